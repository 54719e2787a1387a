"""Where a body is and how it moves."""

from . import _native as native
from ._core import Handle
from ._errors import InvalidArgumentError
from ._library import lib
from ._values import Vector, VectorLike, axial, from_quat, from_vec3, number, quat, vec2


class BodyMotion(Handle):
    """The part of `Body` that reads and changes its motion. Setting a pose moves it without meeting anything."""

    __slots__ = ()

    def _state(self) -> native.CaromBodyState:
        return self._world._get(lib.carom_body_get_state, native.CaromBodyState, self._id)

    def _planar_state(self, name: str) -> native.CaromBody2dState:
        self._world._need_planar(name)
        return self._world._get(lib.carom_body2d_get_state, native.CaromBody2dState, self._id)

    @property
    def position(self) -> Vector:
        """Of its origin, in m."""
        return self._world._vector(self._state().position)

    @position.setter
    def position(self, value: VectorLike) -> None:
        self._call(lib.carom_body_set_position, self._world._vec3("position", value))

    @property
    def rotation(self) -> Vector:
        """From its frame to the world's, as a quaternion x, y, z, w. In a planar world see `angle`."""
        return from_quat(self._state().rotation)

    @rotation.setter
    def rotation(self, value: VectorLike) -> None:
        self._call(lib.carom_body_set_rotation, quat("rotation", value))

    @property
    def velocity(self) -> Vector:
        """Of its centre of mass, in m/s."""
        return self._world._vector(self._state().velocity)

    @velocity.setter
    def velocity(self, value: VectorLike) -> None:
        self._call(lib.carom_body_set_velocity, self._world._vec3("velocity", value))

    @property
    def angular_velocity(self) -> Vector:
        """About the world's three axes, in rad/s. In a planar world see `spin`."""
        return from_vec3(self._state().angular_velocity)

    @angular_velocity.setter
    def angular_velocity(self, value: VectorLike) -> None:
        self._call(lib.carom_body_set_angular_velocity, axial("angular_velocity", value, self._world._planar))

    @property
    def angle(self) -> float:
        """In a planar world, its turn from x towards y, in rad. It reads from -π to π."""
        return self._planar_state("angle").angle

    @angle.setter
    def angle(self, value: float) -> None:
        self._world._need_planar("angle")
        self._call(lib.carom_body2d_set_angle, number("angle", value))

    @property
    def spin(self) -> float:
        """In a planar world, the rate of its `angle`, in rad/s."""
        return self._planar_state("spin").spin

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
        return self._world._vec3("position", position), turn

    def _planar_pose(self, position: VectorLike, rotation: object, angle: float) -> tuple[native.CaromVec2, float]:
        self._world._need_planar("angle")
        if rotation is not None:
            raise InvalidArgumentError("give rotation or angle, not both")
        return vec2("position", position), number("angle", angle)

    def apply_impulse(self, impulse: VectorLike, point: VectorLike | None = None) -> None:
        """Strike it with `impulse`, in N·s, at `point` in the world's frame, in m, or else at its centre of mass."""
        push = self._world._vec3("impulse", impulse)
        if point is None:
            self._call(lib.carom_body_apply_impulse, push)
        else:
            self._call(lib.carom_body_apply_impulse_at, push, self._world._vec3("point", point))

    def apply_angular_impulse(self, impulse: VectorLike | float) -> None:
        """Add `impulse`, in N·m·s, to its angular momentum. In a planar world it is one number."""
        self._call(lib.carom_body_apply_angular_impulse, axial("impulse", impulse, self._world._planar))

    def schedule_impulse(self, time: float, impulse: VectorLike, offset: VectorLike = (0, 0, 0)) -> None:
        """Strike it with `impulse`, in N·s, when the world reaches `time`, in s, even inside a step.

        It acts at `offset` from the centre of mass, along the world's axes, in m.
        """
        vectors = self._world._vec3("impulse", impulse), self._world._vec3("offset", offset)
        self._call(lib.carom_body_schedule_impulse, number("time", time), *vectors)

    def wake(self) -> None:
        """Wake it, with the pile that it lies in."""
        self._call(lib.carom_body_wake)
