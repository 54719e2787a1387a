"""Adding joints to a world."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from . import _native as native
from ._body import Body
from ._core import Core
from ._drive import Axis, Drive, new_drive, to_axis, turn
from ._errors import ArgumentTypeError
from ._joints import KINDS, Joint, JointKind
from ._library import defaults, lib
from ._values import VectorLike, flag, items, number, unsigned, wrong_type

if TYPE_CHECKING:
    from typing_extensions import Unpack

Y, Z = (0, 1, 0), (0, 0, 1)


class Frame(NamedTuple):
    """A joint's frame in a body's own. Its z is the joint's axis. In a planar world `rotation` may be an angle."""

    position: VectorLike
    rotation: VectorLike | float = (0.0, 0.0, 0.0, 1.0)


Frames = tuple[Frame, Frame]
# By the names that a caller gives them, the field that each vector fills.
_FIELDS = {"point_a": "point", "axis_a": "axis", "axle": "axis", "strut": "across", "way": "axis_b"}
_POINTS = ("point", "point_a", "point_b")


class WorldJoints(Core):
    """The part of `World` that joins bodies.

    Either body may be None, for the world. Points (m) and axes are in the world's frame, with the bodies as they stand.
    In their place, `frames` gives the joint's `Frame` in each body's own, so that they may stand in any pose.
    The two collide with each other only with `collide=True`. The other keywords are attributes of `Joint`: limit, cone,
    motor, spring, friction, target, hold, steering, break_force and break_torque.
    """

    __slots__ = ()

    def add_pivot(
        self,
        a: Body | None,
        b: Body | None,
        point: VectorLike | None = None,
        axis: VectorLike | None = None,
        *,
        across: VectorLike | None = None,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Make two bodies share `point` and turn freely. `cone` and the twist are about `axis`, by default y.

        `across` is the frame's y, which an elliptic cone needs.
        """
        return self._add_joint(self._join("pivot", a, b, frames, collide, point=point, axis=axis, across=across), drive)

    def add_hinge(
        self,
        a: Body | None,
        b: Body | None,
        point: VectorLike | None = None,
        axis: VectorLike | None = None,
        *,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Let `b` only turn about `axis` through `point` of `a`. The axis is by default y, and if planar always z."""
        return self._add_joint(self._join("hinge", a, b, frames, collide, point=point, axis=axis), drive)

    def add_slider(
        self,
        a: Body | None,
        b: Body | None,
        point: VectorLike | None = None,
        axis: VectorLike | None = None,
        *,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Let `b` only move along `axis` through `point` of `a`. The axis is by default y."""
        return self._add_joint(self._join("slider", a, b, frames, collide, point=point, axis=axis), drive)

    def add_distance(
        self,
        a: Body | None,
        b: Body | None,
        point_a: VectorLike | None = None,
        point_b: VectorLike | None = None,
        *,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Join `point_a` of `a` to `point_b` of `b`: by a rod, by a rope with `limit=(0, length)`, or by a `spring`."""
        return self._add_joint(self._join("distance", a, b, frames, collide, point_a=point_a, point_b=point_b), drive)

    def add_weld(
        self,
        a: Body | None,
        b: Body | None,
        point: VectorLike | None = None,
        *,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Make two bodies move as one, joined at `point`. With a `hold` and a `target` it is soft, as for grabbing."""
        return self._add_joint(self._join("weld", a, b, frames, collide, point=point), drive)

    def add_six_axis(
        self,
        a: Body | None,
        b: Body | None,
        point: VectorLike | None = None,
        axis: VectorLike | None = None,
        *,
        across: VectorLike | None = None,
        x: Axis | None = None,
        y: Axis | None = None,
        z: Axis | None = None,
        swing_x: Axis | None = None,
        swing_y: Axis | None = None,
        twist: Axis | None = None,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Join two bodies in a frame whose z is `axis`, by default z, and whose y is `across`.

        Each of its six axes is locked unless it is given an `Axis`.
        """
        axis = Z if axis is None and frames is None else axis
        definition = self._join("six_axis", a, b, frames, collide, point=point, axis=axis, across=across)
        given = {"x": x, "y": y, "z": z, "swing_x": swing_x, "swing_y": swing_y, "twist": twist}
        axes = (native.CaromDriveDef * len(given))(*(to_axis(name, value) for name, value in given.items()))
        return Joint(self, self._make(lib.carom_joint_add_six_axis, definition, new_drive(drive, self._planar), axes))

    def add_wheel(
        self,
        chassis: Body | None,
        wheel: Body | None,
        point: VectorLike | None = None,
        *,
        axle: VectorLike | None = None,
        strut: VectorLike | None = None,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Let `wheel` spin about `axle`, by default z, and travel and steer along and about `strut`, by default y.

        Its `spring` and `limit` act along the strut. Its `motor`, and its `friction` as a brake, act about the axle.
        """
        if frames is None:
            axle, strut = Z if axle is None else axle, Y if strut is None else strut
        definition = self._join("wheel", chassis, wheel, frames, collide, point=point, axle=axle, strut=strut)
        return self._add_joint(definition, drive)

    def add_gear(
        self,
        a: Body | None,
        b: Body | None,
        point_a: VectorLike | None = None,
        point_b: VectorLike | None = None,
        *,
        ratio: float = 1.0,
        axis_a: VectorLike | None = None,
        axis_b: VectorLike | None = None,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Turn `b` back by `ratio` for each turn of `a`, about axles through the two points. Each needs its own hinge.

        `axis_a` is by default y, and `axis_b` the same as that. A negative ratio turns both one way, as a belt does.
        """
        axis_b = axis_a if axis_b is None else axis_b
        definition = self._join(
            "gear", a, b, frames, collide, point_a=point_a, point_b=point_b, axis_a=axis_a, axis_b=axis_b
        )
        definition.ratio = number("ratio", ratio)
        return self._add_joint(definition, drive)

    def add_rack(
        self,
        pinion: Body | None,
        rack: Body | None,
        point: VectorLike | None = None,
        *,
        radius: float,
        axis: VectorLike | None = None,
        way: VectorLike | None = None,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Move `rack` along `way` by `radius` metres for each radian that `pinion` turns about `axis` through `point`.

        The pinion needs its own hinge, and the rack its own slider. Both directions are by default y.
        """
        definition = self._join("rack", pinion, rack, frames, collide, point=point, point_b=point, axis=axis, way=way)
        definition.ratio = number("radius", radius)
        return self._add_joint(definition, drive)

    def add_pulley(
        self,
        a: Body | None,
        b: Body | None,
        point_a: VectorLike | None = None,
        point_b: VectorLike | None = None,
        *,
        sheaves: tuple[VectorLike, VectorLike],
        ratio: float = 1.0,
        frames: Frames | None = None,
        collide: bool = False,
        **drive: Unpack[Drive],
    ) -> Joint:
        """Run a rope from `point_a` over two fixed `sheaves` to `point_b`. It pulls `ratio` times as hard on `b`."""
        definition = self._join("pulley", a, b, frames, collide, point_a=point_a, point_b=point_b)
        definition.sheave_a, definition.sheave_b = (
            self._vec3("each of sheaves", at) for at in items("sheaves", sheaves, 2)
        )
        definition.ratio = number("ratio", ratio)
        return self._add_joint(definition, drive)

    def joint(self, id: int) -> Joint:
        """The joint with this id."""
        joint = Joint(self, unsigned("id", id))
        joint._state()
        return joint

    def _join(
        self,
        kind: JointKind,
        a: Body | None,
        b: Body | None,
        frames: Frames | None,
        collide: bool,
        **vectors: VectorLike | None,
    ) -> native.CaromJointDef:
        definition = defaults(native.CaromJointDef, lib.carom_joint_def_init)
        definition.kind = KINDS.code("kind", kind)
        definition.a, definition.b = self._optional_id("a", a, Body), self._optional_id("b", b, Body)
        definition.collide = flag("collide", collide)
        for name, vector in vectors.items():
            if frames is not None and vector is not None:
                raise ArgumentTypeError(f"give either {name} or frames, not both")
            if vector is not None or (frames is None and name in _POINTS):
                setattr(definition, _FIELDS.get(name, name), self._vec3(name, vector))
        if frames is not None:
            first, second = (self._frame(frame) for frame in items("frames", frames, 2))
            (definition.point, definition.rotation_a), (definition.point_b, definition.rotation_b) = first, second
            definition.own_frames = True
        return definition

    def _frame(self, frame: object) -> tuple[native.CaromVec3, native.CaromQuat]:
        if not isinstance(frame, Frame):
            raise wrong_type("each of frames", "a carom.Frame", frame)
        return self._vec3("a frame's position", frame.position), turn(
            "a frame's rotation", frame.rotation, self._planar
        )

    def _add_joint(self, definition: native.CaromJointDef, drive: Drive) -> Joint:
        return Joint(self, self._make(lib.carom_joint_add, definition, new_drive(drive, self._planar)))
