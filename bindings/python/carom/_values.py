"""Numbers, vectors and names, on their way to and from the library.

These checks are the ones that the library cannot make, since ctypes would wrap or truncate the value first.
"""

import ctypes
import operator
import reprlib
from array import array
from collections.abc import Iterable
from itertools import islice
from typing import Any, Generic, SupportsFloat, TypeVar

from . import _native as native
from ._errors import ArgumentTypeError, InvalidArgumentError, LimitError
from ._vectors import Vector as Vector

VectorLike = Iterable[SupportsFloat]
Name = TypeVar("Name", bound=str)

# These can be iterated, but not as numbers in an order.
NOT_SEQUENCES = (str, bytes, set, frozenset, dict)


def wrong_type(name: str, wanted: str, value: object) -> ArgumentTypeError:
    return ArgumentTypeError(f"{name} must be {wanted}, not {reprlib.repr(value)}")


def number(name: str, value: Any) -> float:
    if type(value) is float:
        return value
    try:
        return ctypes.c_double(value).value
    except (TypeError, ValueError):
        raise wrong_type(name, "a number", value) from None
    except OverflowError:
        raise LimitError(f"{name} is too large for a double") from None


def non_zero(name: str, value: Any) -> float:
    """A mass or inertia. The library reads zero as "not given", which in Python is None."""
    result = number(name, value)
    if result == 0:
        raise InvalidArgumentError(f"{name} must be positive, but is 0")
    return result


def unsigned(name: str, value: Any, bits: int = 64) -> int:
    try:
        result = operator.index(value)
    except TypeError:
        raise wrong_type(name, "an integer", value) from None
    if result < 0 or result >> bits:
        raise InvalidArgumentError(
            f"{name} must be from 0 to 2**{bits} - 1, but is {'negative' if result < 0 else 'more'}"
        )
    return result


def flag(name: str, value: Any) -> bool:
    try:
        if value in (False, True):
            return bool(value)
    except ValueError:  # An array compares item by item.
        pass
    raise wrong_type(name, "True or False", value)


def items(name: str, value: Any, *lengths: int) -> tuple[Any, ...]:
    """The items of a short sequence that has one of the `lengths`, which are in rising order."""
    try:
        # One more than fits shows that it is too long, even if it never ends.
        result = None if isinstance(value, NOT_SEQUENCES) else tuple(islice(value, lengths[-1] + 1))
    except TypeError:
        result = None
    if result is not None and len(result) in lengths:
        return result
    wanted = f"a sequence of {' or '.join(map(str, lengths))} numbers"
    if result is None:
        raise wrong_type(name, wanted, value)
    raise InvalidArgumentError(f"{name} must be {wanted}, not {reprlib.repr(value)}")


def numbers(name: str, value: Any, *lengths: int) -> list[float]:
    try:
        if isinstance(value, (tuple, list)) and len(value) in lengths:
            return array("d", value).tolist()
    except (TypeError, ValueError, OverflowError):
        pass  # What follows names the item at fault.
    return [number(f"each item of {name}", item) for item in items(name, value, *lengths)]


def vec2(name: str, value: Any) -> native.CaromVec2:
    x, y, *z = numbers(name, value, 2, 3)
    if any(z):
        raise InvalidArgumentError(f"{name} must lie in the plane, but has z = {z[0]}")
    return native.CaromVec2(x, y)


def vec3(name: str, value: Any, planar: bool = False) -> native.CaromVec3:
    if isinstance(value, (tuple, list)) and 3 - planar <= len(value) <= 3:
        try:
            return native.CaromVec3(*value)
        except (TypeError, ValueError, OverflowError):
            pass  # What follows names the item at fault.
    return native.CaromVec3(*(numbers(name, value, 2, 3) if planar else numbers(name, value, 3)))


def axial(name: str, value: Any, planar: bool) -> native.CaromVec3:
    """A spin or torque, which in a planar world may be the one number about z."""
    if planar and (not isinstance(value, Iterable) or getattr(value, "ndim", None) == 0):
        return native.CaromVec3(0, 0, number(name, value))
    return vec3(name, value)


def factors(name: str, value: Any, planar: bool) -> native.CaromVec3:
    """A scale, which may be one number for every axis. In a planar world z does not count."""
    if not isinstance(value, Iterable) or getattr(value, "ndim", None) == 0:
        value = (number(name, value),) * 3
    return vec3(name, value, planar)


def quat(name: str, value: Any) -> native.CaromQuat:
    return native.CaromQuat(*numbers(name, value, 4))


def mat3(name: str, value: Any) -> native.CaromMat3:
    """An inertia tensor, from its three rows or its diagonal."""
    rows = items(name, value, 3)
    if isinstance(rows[0], Iterable):
        table = [numbers(f"each row of {name}", row, 3) for row in rows]
    else:
        table = [[moment if i == j else 0.0 for j in range(3)] for i, moment in enumerate(numbers(name, rows, 3))]
    if not any(map(any, table)):
        raise InvalidArgumentError(f"{name} must be positive, but is 0")
    return native.CaromMat3(*(native.CaromVec3(*column) for column in zip(*table, strict=True)))


def from_vec3(raw: native.CaromVec3, planar: bool = False) -> Vector:
    return Vector((raw.x, raw.y) if planar else (raw.x, raw.y, raw.z))


def from_axial(raw: native.CaromVec3, planar: bool) -> Vector | float:
    return raw.z if planar else from_vec3(raw)


def from_quat(raw: native.CaromQuat) -> Vector:
    return Vector((raw.x, raw.y, raw.z, raw.w))


class Codes(Generic[Name]):
    """The header's constants with one prefix, by the rest of their names in lower case."""

    def __init__(self, prefix: str) -> None:
        found = {
            name.removeprefix(prefix).lower(): code for name, code in vars(native).items() if name.startswith(prefix)
        }
        self._codes: dict[str, int] = found
        self.names: dict[int, Name] = {code: name for name, code in found.items()}  # type: ignore[misc]

    def code(self, name: str, value: object) -> int:
        if isinstance(value, str) and value in self._codes:
            return self._codes[value]
        choices = ", ".join(map(repr, self._codes))
        raise InvalidArgumentError(f"{name} must be one of {choices}, not {reprlib.repr(value)}")

    def codes(self, name: str, values: object) -> set[int]:
        """Of one name or any number of them."""
        if isinstance(values, str) or not isinstance(values, Iterable):
            return {self.code(name, values)}
        return {self.code(f"each of {name}", value) for value in values}

    def bits(self, name: str, values: object) -> int:
        return sum(self.codes(name, values))

    def from_bits(self, bits: int) -> frozenset[Name]:
        return frozenset(name for bit, name in self.names.items() if bits & bit)
