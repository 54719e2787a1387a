"""What acts on a joint, on its way to and from the library."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, NamedTuple, TypedDict

from . import _native as native
from ._body_options import unknown_keyword
from ._library import defaults, lib
from ._values import VectorLike, axial, from_axial, from_quat, number, numbers, quat, wrong_type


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


class Target(NamedTuple):
    """Turns a joint the shortest way to a `rotation` of its frame on `b`, seen from its frame on `a`.

    In a planar world that is an angle. `stiffness` is in N·m/rad, `damping` in N·m·s/rad and `max_torque` in N·m. The
    damping seeks the relative `spin`, in rad/s.
    """

    rotation: VectorLike | float
    stiffness: float
    damping: float = 0.0
    max_torque: float = math.inf
    spin: VectorLike | float = (0.0, 0.0, 0.0)


class Hold(NamedTuple):
    """A spring between the two points of a weld or pivot, in place of their lock. It is in N/m, N·s/m and N."""

    stiffness: float
    damping: float = 0.0
    max_force: float = math.inf


class Steering(NamedTuple):
    """Turns a wheel about its strut to an `angle`, in rad, with at most `max_torque`, in N·m."""

    angle: float
    max_torque: float = math.inf


class Axis(NamedTuple):
    """What acts on one axis of a six-axis joint. With nothing it is free, and with equal limits it is locked."""

    limit: tuple[float, float] | None = None
    motor: Motor | tuple[float, float] | None = None
    spring: Spring | tuple[float, float, float] | None = None
    friction: float | None = None


class Drive(TypedDict, total=False):
    """The keywords for what acts on a joint, and for its strength. See the attributes of `Joint`."""

    limit: tuple[float, float] | None
    cone: float | tuple[float, float] | None
    motor: Motor | tuple[float, float] | None
    spring: Spring | tuple[float, float, float] | None
    friction: float | None
    target: Target | None
    hold: Hold | tuple[float, float, float] | None
    steering: Steering | float | None
    break_force: float | None
    break_torque: float | None


# The bits of each keyword, and the plain numbers that it fills.
_PARTS = {
    "limit": (native.CAROM_DRIVE_LIMIT, ("lower", "upper")),
    "cone": (native.CAROM_DRIVE_CONE, ("cone",)),
    "motor": (native.CAROM_DRIVE_MOTOR, ("motor_speed", "motor_max_force")),
    "spring": (native.CAROM_DRIVE_SPRING, ("spring_stiffness", "spring_damping", "spring_rest")),
    "friction": (native.CAROM_DRIVE_FRICTION, ("friction",)),
    "target": (native.CAROM_DRIVE_TARGET, ("target_stiffness", "target_damping", "target_max_torque")),
    "hold": (native.CAROM_DRIVE_HOLD, ("hold_stiffness", "hold_damping", "hold_max_force")),
    "steering": (native.CAROM_DRIVE_STEERING, ("steering_angle", "steering_max_torque")),
    "break_force": (native.CAROM_DRIVE_BREAK_FORCE, ("break_force",)),
    "break_torque": (native.CAROM_DRIVE_BREAK_TORQUE, ("break_torque",)),
}


def turn(name: str, value: Any, planar: bool) -> native.CaromQuat:
    """A quaternion, which in a planar world may be an angle."""
    if not planar or hasattr(value, "__len__"):
        return quat(name, value)
    half = 0.5 * number(name, value)
    return native.CaromQuat(0, 0, math.sin(half), math.cos(half)) if math.isfinite(half) else native.CaromQuat(w=half)


def changed(drive: native.CaromDriveDef, changes: Mapping[str, Any], planar: bool) -> native.CaromDriveDef:
    for name, value in changes.items():
        if name not in _PARTS:
            raise unknown_keyword(name, _PARTS)
        bit, fields = _PARTS[name]
        drive.parts &= ~(bit | (native.CAROM_DRIVE_CONE_Y if name == "cone" else 0))
        if value is None:
            continue
        drive.parts |= bit
        if name == "cone" and hasattr(value, "__len__"):
            drive.parts |= native.CAROM_DRIVE_CONE_Y
            value, drive.cone_y = numbers(name, value, 2)
        elif name == "steering" and not hasattr(value, "__len__"):
            value = Steering(value)
        elif name == "target":
            if not isinstance(value, Target):
                raise wrong_type(name, "a carom.Target", value)
            drive.target_rotation = turn("the target's rotation", value.rotation, planar)
            drive.target_spin = axial("the target's spin", value.spin, planar)
            value = value[1:4]
        values = numbers(name, value, len(fields)) if len(fields) > 1 else [number(name, value)]
        for field, each in zip(fields, values, strict=True):
            setattr(drive, field, each)
    return drive


def new_drive(settings: Mapping[str, Any], planar: bool) -> native.CaromDriveDef:
    return changed(defaults(native.CaromDriveDef, lib.carom_drive_def_init), settings, planar)


def part(drive: native.CaromDriveDef, name: str) -> list[float]:
    """The plain numbers of one keyword, or none if it is not in use."""
    bit, fields = _PARTS[name]
    return [getattr(drive, field) for field in fields] if drive.parts & bit else []


def from_target(drive: native.CaromDriveDef, planar: bool) -> Target | None:
    if not (found := part(drive, "target")):
        return None
    raw = drive.target_rotation
    rotation = 2 * math.atan2(raw.z, raw.w) if planar else from_quat(raw)
    return Target(rotation, found[0], found[1], found[2], from_axial(drive.target_spin, planar))


def to_axis(name: str, value: object) -> native.CaromDriveDef:
    """None stands for an axis that is locked."""
    if not isinstance(value, Axis | None):
        raise wrong_type(name, "a carom.Axis or None", value)
    return new_drive((Axis(limit=(0, 0)) if value is None else value)._asdict(), False)


def from_axis(drive: native.CaromDriveDef) -> Axis:
    limit, motor, spring, friction = (part(drive, name) for name in Axis._fields)
    return Axis(
        (limit[0], limit[1]) if limit else None,
        Motor(*motor) if motor else None,
        Spring(*spring) if spring else None,
        friction[0] if friction else None,
    )
