"""The character mover."""

import math
from typing import NamedTuple

from . import _native as native
from ._body import Body
from ._core import Core
from ._library import defaults, lib
from ._values import Vector, VectorLike, number


class CharacterMove(NamedTuple):
    """How a character will be at the end of its move.

    `velocity` is the one asked for, less what walls, the ground and ceilings stopped. `ground` is None in the air and
    on a slope that is too steep. The ground that it started on carried it at `ground_velocity`, and turned it by `turn`
    radians. `wall` is the last body that deflected its level motion, and `ceiling` the one that stopped its rise.
    `crushed_by` presses into it where it has no room to give way. `struck_by` knocked it in this move, and `knock` is
    the level velocity that blows have left it with, which the library keeps.
    """

    position: Vector
    velocity: Vector
    ground: Body | None
    ground_normal: Vector
    ground_velocity: Vector
    turn: float
    wall: Body | None
    wall_normal: Vector
    ceiling: Body | None
    crushed_by: Body | None
    struck_by: Body | None
    knock: Vector


class WorldCharacters(Core):
    """The part of `World` that walks characters."""

    __slots__ = ()

    def move_character(
        self,
        body: Body,
        velocity: VectorLike,
        dt: float,
        *,
        up: VectorLike = (0, 1, 0),
        max_slope: float = math.pi / 4,
        step_height: float = 0.3,
        snap_distance: float = 0.3,
        skin: float = 0.01,
        push_force: float = 500.0,
        mass: float = 0.0,
    ) -> CharacterMove:
        """Send a kinematic capsule as far along `velocity` as it can walk in the next `dt` seconds; then step by `dt`.

        The velocity is relative to the ground, and includes any fall or jump. It stands on slopes up to `max_slope`
        radians, walks up steps of `step_height` and down ones of `snap_distance`, keeps `skin` from everything, and
        pushes dynamic bodies with at most `push_force` newtons. With a `mass`, in kg, it weighs on what it stands on,
        and heavy bodies knock it aside.
        """
        walker = defaults(native.CaromCharacterDef, lib.carom_character_def_init)
        walker.up = self._vec3("up", up)
        walker.max_slope = number("max_slope", max_slope)
        walker.step_height = number("step_height", step_height)
        walker.snap_distance = number("snap_distance", snap_distance)
        walker.skin = number("skin", skin)
        walker.push_force = number("push_force", push_force)
        walker.mass = number("mass", mass)
        move = self._id("body", body, Body), walker, self._vec3("velocity", velocity), number("dt", dt)
        raw = self._get(lib.carom_character_move, native.CaromCharacterMove, *move)
        ids = raw.ground, raw.wall, raw.ceiling, raw.crushed_by, raw.struck_by
        ground, wall, ceiling, crushed_by, struck_by = (Body(self, id) if id else None for id in ids)
        return CharacterMove(
            self._vector(raw.position),
            self._vector(raw.velocity),
            ground,
            self._vector(raw.ground_normal),
            self._vector(raw.ground_velocity),
            raw.turn,
            wall,
            self._vector(raw.wall_normal),
            ceiling,
            crushed_by,
            struck_by,
            self._vector(raw.knock),
        )
