"""The vectors that the library gives."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

from ._errors import InvalidArgumentError


class Vector(tuple[float, ...]):
    """A tuple of floats whose items also have names: x, y in a planar world, else x, y, z; a quaternion adds w.

    As for any tuple, `+` joins two and `*` by an int repeats one. All the rest is arithmetic, and gives a `Vec`: `-`,
    `/`, `*` by a float, and `+` with a `Vec`.
    """

    __slots__ = ()

    def _component(self, index: int) -> float:
        if index >= len(self):
            raise AttributeError(f"a vector of {len(self)} numbers has no {'xyzw'[index]}")
        return self[index]

    @property
    def x(self) -> float:
        """The first number."""
        return self._component(0)

    @property
    def y(self) -> float:
        """The second number."""
        return self._component(1)

    @property
    def z(self) -> float:
        """The third number."""
        return self._component(2)

    @property
    def w(self) -> float:
        """The scalar part of a quaternion."""
        return self._component(3)

    @property
    def length(self) -> float:
        """The root of the sum of its squares."""
        return math.hypot(*self)

    def normalised(self) -> Vec:
        """Of unit length, or zero if it was."""
        return self / (self.length or 1.0)

    def dot(self, other: Sequence[float]) -> float:
        """The sum of the products of their numbers."""
        return sum(_paired(operator.mul, self, other))

    def cross(self, other: Sequence[float]) -> Vec | float:
        """By the right-hand rule. That of two planar vectors is the one number about z."""
        if len(self) != len(other) or len(self) not in (2, 3):
            raise InvalidArgumentError(f"a cross product needs two vectors of 2 or 3 numbers, not {self} and {other}")
        z = self[0] * other[1] - self[1] * other[0]
        if len(self) == 2:
            return z
        return Vec((self[1] * other[2] - self[2] * other[1], self[2] * other[0] - self[0] * other[2], z))

    def __pos__(self) -> Vec:
        return Vec(self)

    def __neg__(self) -> Vec:
        return Vec(map(operator.neg, self))

    # Other types, such as numpy's arrays, are left to do the work themselves.
    def __sub__(self, other: Sequence[float]) -> Vec:
        return _paired(operator.sub, self, other) if isinstance(other, (tuple, list)) else NotImplemented

    def __rsub__(self, other: Sequence[float]) -> Vec:
        return _paired(operator.sub, other, self) if isinstance(other, (tuple, list)) else NotImplemented

    def __truediv__(self, divisor: Any) -> Vec:
        if not isinstance(divisor, Real):
            return NotImplemented
        return Vec([each / float(divisor) for each in self])

    def __mul__(self, factor: Any) -> Any:
        if not isinstance(factor, Real):
            return NotImplemented
        if hasattr(factor, "__index__") and not isinstance(self, Vec):
            return tuple(self) * operator.index(factor)
        return Vec([each * float(factor) for each in self])

    __rmul__ = __mul__


class Vec(Vector):
    """A `Vector` whose `+` adds, and whose `*` scales by any number. Make one with `Vec((1, 2, 3))` or `+vector`."""

    __slots__ = ()

    def __add__(self, other: Any) -> Vec:
        return _paired(operator.add, self, other) if isinstance(other, (tuple, list)) else NotImplemented

    __radd__ = __add__


def _paired(combine: Callable[[float, float], float], a: Sequence[float], b: Sequence[float]) -> Vec:
    if len(a) != len(b):
        raise InvalidArgumentError(f"the vectors have {len(a)} and {len(b)} numbers")
    return Vec(map(combine, a, b))
