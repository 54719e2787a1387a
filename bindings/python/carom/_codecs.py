"""How each type of a body's settings goes to the library and comes back."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from ._core import Core
from ._materials import Material
from ._shapes import Shape
from ._values import Codes, Vector, VectorLike, axial, factors, flag, from_axial, number, unsigned

BodyKind = Literal["dynamic", "static", "kinematic"]
Lock = Literal["move_x", "move_y", "move_z", "turn_x", "turn_y", "turn_z"]
OnImpact = Literal["bounce", "vanish", "pass_through"]
Report = Literal["impacts", "contacts", "rest"]

Read = TypeVar("Read")
Written = TypeVar("Written")


@dataclass(frozen=True)
class Codec(Generic[Read, Written]):
    """How one type of value goes to the library and comes back."""

    encode: Callable[[Core, str, Written], Any]
    decode: Callable[[Core, Any], Read]


def _choice(codes: Codes[Any]) -> Codec[Any, Any]:
    return Codec(lambda _, name, value: codes.code(name, value), lambda _, raw: codes.names[raw])


def _choices(codes: Codes[Any]) -> Codec[Any, Any]:
    return Codec(lambda _, name, value: codes.bits(name, value), lambda _, raw: codes.from_bits(raw))


NUMBER: Codec[float, float] = Codec(lambda _, name, value: number(name, value), lambda _, raw: raw)
FLAG: Codec[bool, bool] = Codec(lambda _, name, value: flag(name, value), lambda _, raw: bool(raw))
BITS: Codec[int, int] = Codec(lambda _, name, value: unsigned(name, value), lambda _, raw: raw)
VECTOR: Codec[Vector, VectorLike] = Codec(Core._vec3, Core._vector)
AXIAL: Codec[Vector | float, VectorLike | float] = Codec(
    lambda world, name, value: axial(name, value, world._planar), lambda world, raw: from_axial(raw, world._planar)
)
SCALE: Codec[Vector, VectorLike | float] = Codec(
    lambda world, name, value: factors(name, value, world._planar), Core._vector
)
SHAPE: Codec[Shape, Shape] = Codec(lambda world, name, value: world._id(name, value, Shape), Shape)
MATERIAL: Codec[Material, Material] = Codec(lambda world, name, value: world._id(name, value, Material), Material)
KIND: Codec[BodyKind, BodyKind] = _choice(Codes("CAROM_BODY_"))
ON_IMPACT: Codec[OnImpact, OnImpact] = _choice(Codes("CAROM_ON_IMPACT_"))
LOCKS: Codec[frozenset[Lock], Lock | Iterable[Lock]] = _choices(Codes("CAROM_LOCK_"))
REPORTS: Codec[frozenset[Report], Report | Iterable[Report]] = _choices(Codes("CAROM_REPORT_"))
