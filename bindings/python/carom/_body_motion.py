"""Where a body is and how it moves."""

import ctypes
import struct

from . import _native as native
from ._core import Handle
from ._errors import InvalidArgumentError
from ._library import bare, lib
from ._values import Vector, VectorLike, axial, number, quat, vec2, vec3

_get_state, _apply_impulse = bare.carom_body_get_state, bare.carom_body_apply_impulse
_peek_angle = bare.carom_body2d_peek_angle
_peek_angle.restype = ctypes.c_double

# A state is read into an array, which costs less to unpack than a struct's fields.
_State = ctypes.c_double * (ctypes.sizeof(native.CaromBodyState) // ctypes.sizeof(ctypes.c_double))
_STATE_SIZE = ctypes.c_uint32.from_param(ctypes.sizeof(_State))


def _field(name: str, *lengths: int) -> tuple[struct.Struct, ...]:
    """A field of a state: as it is read in three dimensions, and in a planar world."""
    return tuple(struct.Struct(f"{getattr(native.CaromBodyState, name).offset}x{length}d") for length in lengths)


_POSITION, _VELOCITY = _field("position", 3, 2), _field("velocity", 3, 2)
_ROTATION, _ANGULAR_VELOCITY = _field("rotation", 4, 4), _field("angular_velocity", 3, 3)


class BodyMotion(Handle):
    """The part of `Body` that reads and changes its motion. Setting a pose moves it without meeting anything."""

    __slots__ = ()

    def _state(self) -> native.CaromBodyState:
        return self._world._get(lib.carom_body_get_state, native.CaromBodyState, self._id)

    def _read(self, field: tuple[struct.Struct, ...]) -> Vector:
        world, state = self._world, _State()
        if status := _get_state(world._owner, self._raw_id, state, _STATE_SIZE):
            raise world._failure(status)
        return Vector(field[world._planar].unpack_from(state))

    @property
    def position(self) -> Vector:
        """Of its origin, in m."""
        return self._read(_POSITION)

    @position.setter
    def position(self, value: VectorLike) -> None:
        self._call(lib.carom_body_set_position, vec3("position", value, self._world._planar))

    @property
    def rotation(self) -> Vector:
        """From its frame to the world's, as a quaternion x, y, z, w. In a planar world see `angle`."""
        return self._read(_ROTATION)

    @rotation.setter
    def rotation(self, value: VectorLike) -> None:
        self._call(lib.carom_body_set_rotation, quat("rotation", value))

    @property
    def velocity(self) -> Vector:
        """Of its centre of mass, in m/s."""
        return self._read(_VELOCITY)

    @velocity.setter
    def velocity(self, value: VectorLike) -> None:
        self._call(lib.carom_body_set_velocity, vec3("velocity", value, self._world._planar))

    @property
    def angular_velocity(self) -> Vector:
        """About the world's three axes, in rad/s. In a planar world see `spin`."""
        return self._read(_ANGULAR_VELOCITY)

    @angular_velocity.setter
    def angular_velocity(self, value: VectorLike) -> None:
        self._call(lib.carom_body_set_angular_velocity, axial("angular_velocity", value, self._world._planar))

    @property
    def angle(self) -> float:
        """In a planar world, its turn from x towards y, in rad. It reads from -π to π."""
        angle: float = _peek_angle(self._world._owner, self._raw_id)
        if angle != angle:  # NaN. The call that has a status says why.
            self._world._need_planar("angle")
            return self._world._get(lib.carom_body2d_get_state, native.CaromBody2dState, self._id).angle
        return angle

    @angle.setter
    def angle(self, value: float) -> None:
        self._world._need_planar("angle")
        self._call(lib.carom_body2d_set_angle, number("angle", value))

    @property
    def spin(self) -> float:
        """In a planar world, the rate of its `angle`, in rad/s."""
        self._world._need_planar("spin")
        return self._read(_ANGULAR_VELOCITY)[2]

    @spin.setter
    def spin(self, value: float) -> None:
        self._world._need_planar("spin")
        self._call(lib.carom_body2d_set_spin, number("spin", value))

    @property
    def resting(self) -> bool:
        """Whether it is still, or still on a moving support."""
        return bool(self._state().resting)

    def set_pose(self, position: VectorLike, rotation: VectorLike | None = None, *, angle: float | None = None) -> None:
        """Set its `position`, in m, and its `rotation` or `angle` at once. With neither it keeps its turn."""
        if angle is None:
            self._call(lib.carom_body_set_pose, *self._pose(position, rotation))
        else:
            self._call(lib.carom_body2d_set_pose, *self._planar_pose(position, rotation, angle))

    def move_to(
        self,
        position: VectorLike,
        rotation: VectorLike | None = None,
        *,
        arrival_time: float,
        angle: float | None = None,
    ) -> None:
        """Move a kinematic body steadily to `position`, in m, and `rotation` or `angle`, striking what is in its way.

        It arrives at the world time `arrival_time`, in s, and stops there. With neither it keeps its turn.
        """
        time = number("arrival_time", arrival_time)
        if angle is None:
            self._call(lib.carom_body_move_to, *self._pose(position, rotation), time)
        else:
            self._call(lib.carom_body2d_move_to, *self._planar_pose(position, rotation, angle), time)

    def _pose(self, position: VectorLike, rotation: VectorLike | None) -> tuple[native.CaromVec3, native.CaromQuat]:
        turn = self._state().rotation if rotation is None else quat("rotation", rotation)
        return vec3("position", position, self._world._planar), turn

    def _planar_pose(self, position: VectorLike, rotation: object, angle: float) -> tuple[native.CaromVec2, float]:
        self._world._need_planar("angle")
        if rotation is not None:
            raise InvalidArgumentError("give rotation or angle, not both")
        return vec2("position", position), number("angle", angle)

    def apply_impulse(self, impulse: VectorLike, point: VectorLike | None = None) -> None:
        """Strike it with `impulse`, in N·s, at `point` in the world's frame, in m, or else at its centre of mass."""
        world = self._world
        push = vec3("impulse", impulse, world._planar)
        if point is not None:
            self._call(lib.carom_body_apply_impulse_at, push, vec3("point", point, world._planar))
        elif status := _apply_impulse(world._owner, self._raw_id, push):
            raise world._failure(status)

    def apply_angular_impulse(self, impulse: VectorLike | float) -> None:
        """Add `impulse`, in N·m·s, to its angular momentum. In a planar world it is one number."""
        self._call(lib.carom_body_apply_angular_impulse, axial("impulse", impulse, self._world._planar))

    def schedule_impulse(self, time: float, impulse: VectorLike, offset: VectorLike = (0, 0, 0)) -> None:
        """Strike it with `impulse`, in N·s, when the world reaches `time`, in s, even inside a step.

        It acts at `offset` from the centre of mass, along the world's axes, in m.
        """
        vectors = vec3("impulse", impulse, self._world._planar), vec3("offset", offset, self._world._planar)
        self._call(lib.carom_body_schedule_impulse, number("time", time), *vectors)

    def wake(self) -> None:
        """Wake it, with the pile that it lies in."""
        self._call(lib.carom_body_wake)
