"""Joints."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict

from . import _native as native
from ._body import Body
from ._body_options import unknown_keyword
from ._core import Core, Handle
from ._library import defaults, lib
from ._values import Codes, Vector, VectorLike, flag, from_axial, number, numbers, unsigned

if TYPE_CHECKING:
    from typing_extensions import Unpack

JointKind = Literal["pivot", "hinge", "slider", "distance", "weld"]
_KINDS: Codes[JointKind] = Codes("CAROM_JOINT_")


class Motor(NamedTuple):
    """Seeks a `speed` of a joint's coordinate, in m/s or rad/s, with at most `max_force`, in N or N·m."""

    speed: float
    max_force: float


class Spring(NamedTuple):
    """Pulls a joint's coordinate to `rest`, in m or rad.

    `stiffness` is in N/m or N·m/rad, and `damping` in N·s/m or N·m·s/rad.
    """

    stiffness: float
    damping: float = 0.0
    rest: float = 0.0


class Drive(TypedDict, total=False):
    """The keywords for a joint's limits, motor, spring and strength. See the attributes of `Joint`."""

    limit: tuple[float, float] | None
    cone: float | None
    motor: Motor | tuple[float, float] | None
    spring: Spring | tuple[float, float, float] | None
    break_force: float | None
    break_torque: float | None


# The bit of each keyword, and the fields that it fills.
_PARTS = {
    "limit": (native.CAROM_DRIVE_LIMIT, ("lower", "upper")),
    "cone": (native.CAROM_DRIVE_CONE, ("cone",)),
    "motor": (native.CAROM_DRIVE_MOTOR, ("motor_speed", "motor_max_force")),
    "spring": (native.CAROM_DRIVE_SPRING, ("spring_stiffness", "spring_damping", "spring_rest")),
    "break_force": (native.CAROM_DRIVE_BREAK_FORCE, ("break_force",)),
    "break_torque": (native.CAROM_DRIVE_BREAK_TORQUE, ("break_torque",)),
}


def _changed(drive: native.CaromDriveDef, changes: Mapping[str, Any]) -> native.CaromDriveDef:
    for name, value in changes.items():
        if name not in _PARTS:
            raise unknown_keyword(name, _PARTS)
        bit, fields = _PARTS[name]
        drive.parts &= ~bit
        if value is not None:
            drive.parts |= bit
            values = numbers(name, value, len(fields)) if len(fields) > 1 else [number(name, value)]
            for field, each in zip(fields, values, strict=True):
                setattr(drive, field, each)
    return drive


class Joint(Handle):
    """A joint between two bodies, or a body and the world. Made by `World.add_hinge` and the like.

    Its limit, motor and spring act on its `coordinate`. They and its strength can be set in play; None takes one away.
    """

    __slots__ = ()

    def _state(self) -> native.CaromJointState:
        return self._world._get(lib.carom_joint_get_state, native.CaromJointState, self._id)

    def _drive(self) -> native.CaromDriveDef:
        return self._world._get(lib.carom_joint_get_drive, native.CaromDriveDef, self._id)

    def _part(self, name: str) -> list[float]:
        drive, (bit, fields) = self._drive(), _PARTS[name]
        return [getattr(drive, field) for field in fields] if drive.parts & bit else []

    def _describe(self) -> str:
        state = self._state()
        a, b = (f"body {id:#x}" if id else "the world" for id in (state.a, state.b))
        return f"{self.kind} from {a} to {b}, at {state.coordinate:g}"

    @property
    def kind(self) -> JointKind:
        """What it allows."""
        return _KINDS.names[self._state().kind]

    @property
    def a(self) -> Body | None:
        """The first body, or None for the world."""
        return Body(self._world, end) if (end := self._state().a) else None

    @property
    def b(self) -> Body | None:
        """The second body, or None for the world."""
        return Body(self._world, end) if (end := self._state().b) else None

    @property
    def coordinate(self) -> float:
        """A hinge's angle or a pivot's twist (rad), a slider's travel or a distance joint's length (m)."""
        return self._state().coordinate

    @property
    def speed(self) -> float:
        """The rate of the coordinate, in rad/s or m/s."""
        return self._state().speed

    @property
    def force(self) -> Vector:
        """What it exerted on `b` over the last tick, in N."""
        return self._world._vector(self._state().force)

    @property
    def torque(self) -> Vector | float:
        """What it exerted on `b` over the last tick, about `point_b`, in N·m. In a planar world it is one number."""
        return from_axial(self._state().torque, self._world._planar)

    @property
    def point_a(self) -> Vector:
        """Its end on `a`, in the world's frame, in m."""
        return self._world._vector(self._state().point_a)

    @property
    def point_b(self) -> Vector:
        """Its end on `b`, in the world's frame, in m."""
        return self._world._vector(self._state().point_b)

    @property
    def limit(self) -> tuple[float, float] | None:
        """The least and the greatest coordinate."""
        return (part[0], part[1]) if (part := self._part("limit")) else None

    @limit.setter
    def limit(self, value: tuple[float, float] | None) -> None:
        self.set_drive(limit=value)

    @property
    def cone(self) -> float | None:
        """The half angle of the cone within which a pivot's axis swings, in rad."""
        return part[0] if (part := self._part("cone")) else None

    @cone.setter
    def cone(self, value: float | None) -> None:
        self.set_drive(cone=value)

    @property
    def motor(self) -> Motor | None:
        """What drives the coordinate."""
        return Motor(*part) if (part := self._part("motor")) else None

    @motor.setter
    def motor(self, value: Motor | tuple[float, float] | None) -> None:
        self.set_drive(motor=value)

    @property
    def spring(self) -> Spring | None:
        """What pulls the coordinate back."""
        return Spring(*part) if (part := self._part("spring")) else None

    @spring.setter
    def spring(self, value: Spring | tuple[float, float, float] | None) -> None:
        self.set_drive(spring=value)

    @property
    def break_force(self) -> float | None:
        """A greater force breaks it, in N."""
        return part[0] if (part := self._part("break_force")) else None

    @break_force.setter
    def break_force(self, value: float | None) -> None:
        self.set_drive(break_force=value)

    @property
    def break_torque(self) -> float | None:
        """A greater torque breaks it, in N·m."""
        return part[0] if (part := self._part("break_torque")) else None

    @break_torque.setter
    def break_torque(self, value: float | None) -> None:
        self.set_drive(break_torque=value)

    def set_drive(self, **changes: Unpack[Drive]) -> None:
        """Set several of the limits, motor, spring and strength at once, and keep the others."""
        self._call(lib.carom_joint_set_drive, _changed(self._drive(), changes))

    def remove(self) -> None:
        """Remove it."""
        self._call(lib.carom_joint_remove)


class WorldJoints(Core):
    """The part of `World` that joins bodies.

    Either body may be None, for the world. Points (m) and axes are in the world's frame, with the bodies as they stand.
    The two collide with each other only with `collide=True`. The other keywords are attributes of `Joint`: limit, cone,
    motor, spring, break_force and break_torque.
    """

    __slots__ = ()

    def add_pivot(
        self,
        a: Body | None,
        b: Body | None,
        point: VectorLike,
        axis: VectorLike | None = None,
        *,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Make two bodies share `point` and turn freely. `cone` and the twist are about `axis`, by default y."""
        return self._add_joint("pivot", a, b, collide, drive, point=point, **_given(axis))

    def add_hinge(
        self,
        a: Body | None,
        b: Body | None,
        point: VectorLike,
        axis: VectorLike | None = None,
        *,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Let `b` only turn about `axis` through `point` of `a`. The axis is by default y, and if planar always z."""
        return self._add_joint("hinge", a, b, collide, drive, point=point, **_given(axis))

    def add_slider(
        self,
        a: Body | None,
        b: Body | None,
        point: VectorLike,
        axis: VectorLike,
        *,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Let `b` only move along `axis` through `point` of `a`."""
        return self._add_joint("slider", a, b, collide, drive, point=point, axis=axis)

    def add_distance(
        self,
        a: Body | None,
        b: Body | None,
        point_a: VectorLike,
        point_b: VectorLike,
        *,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Join `point_a` of `a` to `point_b` of `b`: by a rod, by a rope with `limit=(0, length)`, or by a `spring`."""
        return self._add_joint("distance", a, b, collide, drive, point=point_a, point_b=point_b)

    def add_weld(
        self, a: Body | None, b: Body | None, point: VectorLike, *, collide: bool = False, **drive: Unpack[Drive]
    ) -> Joint:
        """Make two bodies move as one, joined at `point`."""
        return self._add_joint("weld", a, b, collide, drive, point=point)

    def joint(self, id: int) -> Joint:
        """The joint with this id."""
        joint = Joint(self, unsigned("id", id))
        joint._state()
        return joint

    def _add_joint(
        self, kind: JointKind, a: Body | None, b: Body | None, collide: bool, drive: Drive, **vectors: VectorLike
    ) -> Joint:
        definition = defaults(native.CaromJointDef, lib.carom_joint_def_init)
        definition.kind = _KINDS.code("kind", kind)
        definition.a, definition.b = self._optional_id("a", a, Body), self._optional_id("b", b, Body)
        definition.collide = flag("collide", collide)
        for name, vector in vectors.items():
            setattr(definition, name, self._vec3(name, vector))
        parts = _changed(defaults(native.CaromDriveDef, lib.carom_drive_def_init), drive)
        return Joint(self, self._make(lib.carom_joint_add, definition, parts))


def _given(axis: VectorLike | None) -> dict[str, VectorLike]:
    return {} if axis is None else {"axis": axis}
