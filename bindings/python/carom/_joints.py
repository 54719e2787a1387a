"""Joints."""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING, Literal

from . import _native as native
from ._body import Body
from ._core import Handle
from ._drive import Axis, Drive, Hold, Motor, Spring, Steering, Target, changed, from_axis, from_target, part, to_axis
from ._library import bare, lib
from ._values import Codes, Vector, from_axial, from_quat, from_vec3, numbers

if TYPE_CHECKING:
    from typing_extensions import Unpack

JointKind = Literal["pivot", "hinge", "slider", "distance", "weld", "six_axis", "wheel", "gear", "rack", "pulley"]
KINDS: Codes[JointKind] = Codes("CAROM_JOINT_")
AxisName = Literal["x", "y", "z", "swing_x", "swing_y", "twist"]
AXES: Codes[AxisName] = Codes("CAROM_AXIS_")

_set_motor, _as_double = bare.carom_joint_set_motor, ctypes.c_double.from_param


class Joint(Handle):
    """A joint between two bodies, or a body and the world. Made by `World.add_hinge` and the like.

    Its limit, motor and spring act on its `coordinate`. All that acts on it can be set in play; None takes it away.
    """

    __slots__ = ()

    def _state(self) -> native.CaromJointState:
        return self._world._get(lib.carom_joint_get_state, native.CaromJointState, self._id)

    def _drive(self) -> native.CaromDriveDef:
        return self._world._get(lib.carom_joint_get_drive, native.CaromDriveDef, self._id)

    def _part(self, name: str) -> list[float]:
        return part(self._drive(), name)

    def _describe(self) -> str:
        state = self._state()
        a, b = (f"body {id:#x}" if id else "the world" for id in (state.a, state.b))
        return f"{self.kind} from {a} to {b}, at {state.coordinate:g}"

    @property
    def kind(self) -> JointKind:
        """What it allows."""
        return KINDS.names[self._state().kind]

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
        """An angle or twist (rad), a travel or length (m), or the slip of a gear or rack, as its kind has."""
        return self._state().coordinate

    @property
    def speed(self) -> float:
        """The rate of the coordinate, in rad/s or m/s."""
        return self._state().speed

    @property
    def travel(self) -> Vector:
        """Along the x, y and z of its frame on `a`, in m."""
        return from_vec3(self._state().travel)

    @property
    def travel_speeds(self) -> Vector:
        """The rates of `travel`, in m/s."""
        return from_vec3(self._state().travel_speeds)

    @property
    def angles(self) -> Vector:
        """The swings about that x and y, and the twist about z, in rad. A wheel's are its lean, steering and spin."""
        return from_vec3(self._state().angles)

    @property
    def angle_speeds(self) -> Vector:
        """The rates of `angles`, in rad/s."""
        return from_vec3(self._state().angle_speeds)

    @property
    def rotation(self) -> Vector:
        """Of its frame on `b`, seen from its frame on `a`."""
        return from_quat(self._state().rotation)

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
        return (found[0], found[1]) if (found := self._part("limit")) else None

    @limit.setter
    def limit(self, value: tuple[float, float] | None) -> None:
        self.set_drive(limit=value)

    @property
    def cone(self) -> float | tuple[float, float] | None:
        """The half angle within which its axis swings, in rad, or for an elliptic cone those about its x and y."""
        drive = self._drive()
        if drive.parts & native.CAROM_DRIVE_CONE_Y:
            return drive.cone, drive.cone_y
        return found[0] if (found := part(drive, "cone")) else None

    @cone.setter
    def cone(self, value: float | tuple[float, float] | None) -> None:
        self.set_drive(cone=value)

    @property
    def motor(self) -> Motor | None:
        """What drives the coordinate."""
        return Motor(*found) if (found := self._part("motor")) else None

    @motor.setter
    def motor(self, value: Motor | tuple[float, float] | None) -> None:
        if value is None:
            return self.set_drive(motor=None)
        try:
            speed, max_force = value if isinstance(value, tuple) else numbers("motor", value, 2)
            status = _set_motor(self._world._owner, self._raw_id, _as_double(speed), _as_double(max_force))
        except (TypeError, ValueError, OverflowError):
            numbers("motor", value, 2)  # It names the fault.
            raise
        if status:
            raise self._world._failure(status)

    @property
    def spring(self) -> Spring | None:
        """What pulls the coordinate back."""
        return Spring(*found) if (found := self._part("spring")) else None

    @spring.setter
    def spring(self, value: Spring | tuple[float, float, float] | None) -> None:
        self.set_drive(spring=value)

    @property
    def friction(self) -> float | None:
        """The most with which it resists moving, in N or N·m: about any axis for a pivot, or as a wheel's brake."""
        return found[0] if (found := self._part("friction")) else None

    @friction.setter
    def friction(self, value: float | None) -> None:
        self.set_drive(friction=value)

    @property
    def target(self) -> Target | None:
        """What turns a pivot, hinge, weld or six-axis joint to an orientation."""
        return from_target(self._drive(), self._world._planar)

    @target.setter
    def target(self, value: Target | None) -> None:
        self.set_drive(target=value)

    @property
    def hold(self) -> Hold | None:
        """What makes the point of a weld or pivot soft."""
        return Hold(*found) if (found := self._part("hold")) else None

    @hold.setter
    def hold(self, value: Hold | tuple[float, float, float] | None) -> None:
        self.set_drive(hold=value)

    @property
    def steering(self) -> Steering | None:
        """What steers a wheel. Without it the wheel is locked straight."""
        return Steering(*found) if (found := self._part("steering")) else None

    @steering.setter
    def steering(self, value: Steering | float | None) -> None:
        self.set_drive(steering=value)

    @property
    def break_force(self) -> float | None:
        """A greater force breaks it, in N."""
        return found[0] if (found := self._part("break_force")) else None

    @break_force.setter
    def break_force(self, value: float | None) -> None:
        self.set_drive(break_force=value)

    @property
    def break_torque(self) -> float | None:
        """A greater torque breaks it, in N·m."""
        return found[0] if (found := self._part("break_torque")) else None

    @break_torque.setter
    def break_torque(self, value: float | None) -> None:
        self.set_drive(break_torque=value)

    def set_drive(self, **changes: Unpack[Drive]) -> None:
        """Set several of its settings at once, and keep the others."""
        self._call(lib.carom_joint_set_drive, changed(self._drive(), changes, self._world._planar))

    def axis(self, name: AxisName) -> Axis:
        """What acts on one axis of a six-axis joint."""
        code = AXES.code("name", name)
        return from_axis(self._world._get(lib.carom_joint_get_axis, native.CaromDriveDef, self._id, code))

    def set_axis(self, name: AxisName, axis: Axis | None) -> None:
        """Replace what acts on one axis of a six-axis joint. None locks it."""
        self._call(lib.carom_joint_set_axis, AXES.code("name", name), to_axis("axis", axis))

    def remove(self) -> None:
        """Remove it."""
        self._call(lib.carom_joint_remove)
