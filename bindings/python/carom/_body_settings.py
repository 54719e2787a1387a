"""A body's settings, each of which is both an attribute and a keyword of `World.add_body`."""

import ctypes
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar, overload

from . import _native as native
from ._core import Core, Handle
from ._library import Function, lib
from ._materials import Material
from ._shapes import Shape
from ._values import (
    Codes,
    Vector,
    VectorLike,
    axial,
    factors,
    flag,
    from_axial,
    from_vec3,
    mat3,
    non_zero,
    number,
    unsigned,
    vec2,
    vec3,
)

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


_NUMBER: Codec[float, float] = Codec(lambda _, name, value: number(name, value), lambda _, raw: raw)
_FLAG: Codec[bool, bool] = Codec(lambda _, name, value: flag(name, value), lambda _, raw: bool(raw))
_BITS: Codec[int, int] = Codec(lambda _, name, value: unsigned(name, value), lambda _, raw: raw)
_VECTOR: Codec[Vector, VectorLike] = Codec(Core._vec3, Core._vector)
_AXIAL: Codec[Vector | float, VectorLike | float] = Codec(
    lambda world, name, value: axial(name, value, world._planar), lambda world, raw: from_axial(raw, world._planar)
)
_SCALE: Codec[Vector, VectorLike | float] = Codec(
    lambda world, name, value: factors(name, value, world._planar), Core._vector
)
_SHAPE: Codec[Shape, Shape] = Codec(lambda world, name, value: world._id(name, value, Shape), Shape)
_MATERIAL: Codec[Material, Material] = Codec(lambda world, name, value: world._id(name, value, Material), Material)
_KIND: Codec[BodyKind, BodyKind] = _choice(Codes("CAROM_BODY_"))
_ON_IMPACT: Codec[OnImpact, OnImpact] = _choice(Codes("CAROM_ON_IMPACT_"))
_LOCKS: Codec[frozenset[Lock], Lock | Iterable[Lock]] = _choices(Codes("CAROM_LOCK_"))
_REPORTS: Codec[frozenset[Report], Report | Iterable[Report]] = _choices(Codes("CAROM_REPORT_"))


class Setting(Generic[Read, Written]):
    """The field of `CaromBodyInfo` with the attribute's name. `fields` lists what a `setter` of several takes."""

    def __init__(self, codec: Codec[Read, Written], setter: Function, doc: str, fields: tuple[str, ...] = ()) -> None:
        self.codec, self._setter, self._fields = codec, setter, fields
        self.__doc__ = doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, body: None, owner: type) -> "Setting[Read, Written]": ...
    @overload
    def __get__(self, body: "BodySettings", owner: type) -> Read: ...
    def __get__(self, body: "BodySettings | None", owner: type) -> "Read | Setting[Read, Written]":
        return self if body is None else self.codec.decode(body._world, getattr(body._info(), self._name))

    def __set__(self, body: "BodySettings", value: Written) -> None:
        raw = self.codec.encode(body._world, self._name, value)
        if self._fields:
            info = body._info()
            setattr(info, self._name, raw)
            body._call(self._setter, *(getattr(info, field) for field in self._fields))
        else:
            body._call(self._setter, raw)


_DRAGS = ("linear_drag", "angular_drag")
_FILTER = ("category", "mask")
_REPORTING = ("reports", "report_speed")


class BodySettings(Handle):
    """The part of `Body` that holds its settings. All but `sensor` can change in play."""

    __slots__ = ()

    def _info(self) -> native.CaromBodyInfo:
        return self._world._get(lib.carom_body_get_info, native.CaromBodyInfo, self._id)

    kind = Setting(_KIND, lib.carom_body_set_kind, "What moves it: forces, nothing, or the caller.")
    shape = Setting(_SHAPE, lib.carom_body_set_shape, "Its shape. Mass properties that were not given follow it.")
    scale = Setting(_SCALE, lib.carom_body_set_scale, "Multiplies each coordinate of its shape. Below zero it mirrors.")
    material = Setting(_MATERIAL, lib.carom_body_set_material, "Its material.")
    enabled = Setting(_FLAG, lib.carom_body_set_enabled, "A disabled body stands still and meets nothing.")
    locks = Setting(_LOCKS, lib.carom_body_set_locks, "The world's axes along or about which it cannot move.")
    acceleration = Setting(_VECTOR, lib.carom_body_set_acceleration, "Its own, added to gravity, in m/s².")
    force = Setting(_VECTOR, lib.carom_body_set_force, "Acts at its centre of mass until it is set again, in N.")
    torque = Setting(_AXIAL, lib.carom_body_set_torque, "Acts until it is set again, in N·m. One number if planar.")
    gravity_scale = Setting(_NUMBER, lib.carom_body_set_gravity_scale, "Multiplies gravity and point gravity.")
    linear_drag = Setting(_NUMBER, lib.carom_body_set_drag, "Velocity decays as exp(-drag * t), in 1/s.", _DRAGS)
    angular_drag = Setting(_NUMBER, lib.carom_body_set_drag, "Spin decays as exp(-drag * t), in 1/s.", _DRAGS)
    attraction = Setting(_NUMBER, lib.carom_body_set_attraction, "GM of its pull on other dynamic bodies, in m³/s².")
    category = Setting(_BITS, lib.carom_body_set_filter, "The 64 bits of the categories that it is in.", _FILTER)
    mask = Setting(_BITS, lib.carom_body_set_filter, "The categories that it collides with, if they agree.", _FILTER)
    on_impact = Setting(_ON_IMPACT, lib.carom_body_set_on_impact, "What becomes of it when it hits another.")
    reports = Setting(_REPORTS, lib.carom_body_set_reports, "What it asks to have reported.", _REPORTING)
    report_speed = Setting(_NUMBER, lib.carom_body_set_reports, "It asks for no slower impacts, in m/s.", _REPORTING)
    one_way = Setting(_VECTOR, lib.carom_body_set_one_way, "The only side, in its frame, that stops others; or zero.")
    surface_velocity = Setting(_VECTOR, lib.carom_body_set_surface_velocity, "Of its skin, in its frame, in m/s.")
    kick = Setting(_NUMBER, lib.carom_body_set_kick, "Added to the parting speed of each impact, in m/s.")

    @property
    def user_data(self) -> int:
        """An integer of the caller's own, from 0 to 2**64 - 1. A vanished body has it until the world next advances."""
        user_data = ctypes.c_uint64()
        self._call(lib.carom_body_get_user_data, user_data)
        return user_data.value

    @user_data.setter
    def user_data(self, value: int) -> None:
        self._call(lib.carom_body_set_user_data, unsigned("user_data", value))

    @property
    def sensor(self) -> bool:
        """Whether it only reports what enters and leaves it."""
        return bool(self._info().sensor)

    @property
    def mass(self) -> float:
        """In kg; zero unless it is dynamic. Setting it keeps a centre of mass and an inertia that were given."""
        return self._info().mass

    @mass.setter
    def mass(self, value: float | None) -> None:
        self._call(lib.carom_body_set_mass_only, 0.0 if value is None else non_zero("mass", value))

    @property
    def centre_of_mass(self) -> Vector:
        """In its own frame, in m."""
        return self._world._vector(self._info().centre_of_mass)

    @property
    def inertia(self) -> tuple[Vector, Vector, Vector] | float:
        """The tensor about its centre of mass in its own frame, in kg·m². In a planar world it is one number."""
        tensor = self._info().inertia
        return tensor.z.z if self._world._planar else (from_vec3(tensor.x), from_vec3(tensor.y), from_vec3(tensor.z))

    def set_mass(
        self,
        mass: float | None = None,
        *,
        centre_of_mass: VectorLike | None = None,
        inertia: Iterable[VectorLike] | VectorLike | float | None = None,
    ) -> None:
        """Replace its mass properties. Those left out come from the shape and the density.

        `mass` is in kg, and `centre_of_mass` in m in its own frame. `inertia` is in kg·m² about that centre: three
        rows or their diagonal, or in a planar world one number.
        """
        kilograms = 0.0 if mass is None else non_zero("mass", mass)
        vector = vec2 if self._world._planar else vec3
        centre = None if centre_of_mass is None else vector("centre_of_mass", centre_of_mass)
        if self._world._planar:
            moment = 0.0 if inertia is None else non_zero("inertia", inertia)
            self._call(lib.carom_body2d_set_mass, kilograms, centre, moment)
        else:
            self._call(
                lib.carom_body_set_mass, kilograms, centre, None if inertia is None else mat3("inertia", inertia)
            )
