"""Striking a ball with a cue."""

import ctypes
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from . import _native as native
from ._core import Core, Handle
from ._library import defaults, lib
from ._values import Vector, VectorLike, number, numbers, wrong_type


@dataclass(frozen=True, slots=True)
class Cue:
    """A cue and how it is swung: towards `direction`, of which only the level part counts, at `speed`, in m/s.

    `elevation` is how far the butt is raised, in rad. `offset` is where the tip touches, as seen along the shaft: to
    the right of and above the ball's centre, in radii. `end_mass` is the mass that the tip has across the shaft, which
    causes squirt. `restitution` and `friction` are the tip's. What is None is as for a pool cue with a chalked tip: a
    `mass` of 0.54 kg, an `end_mass` of 0.007 kg, a `restitution` of 0.75 and a `friction` of 0.7.
    """

    direction: VectorLike
    speed: float
    _: KW_ONLY
    elevation: float = 0.0
    offset: VectorLike = (0.0, 0.0)
    mass: float | None = None
    end_mass: float | None = None
    restitution: float | None = None
    friction: float | None = None


class Stroke(NamedTuple):
    """What a cue does to a ball: an `impulse` (N·s) at a `point` in the world's frame (m).

    `squirt` is the angle from the shaft to the impulse, towards the player's left, in rad. `miscue` says that the tip
    slid off.
    """

    impulse: Vector
    point: Vector
    squirt: float
    miscue: bool


def _encode(world: Core, name: str, cue: object) -> native.CaromCueDef:
    if not isinstance(cue, Cue):
        raise wrong_type(name, "a carom.Cue", cue)
    raw = defaults(native.CaromCueDef, lib.carom_cue_def_init)
    raw.direction = world._vec3(f"{name}.direction", cue.direction)
    raw.offset = native.CaromVec2(*numbers(f"{name}.offset", cue.offset, 2))
    raw.speed, raw.elevation = number(f"{name}.speed", cue.speed), number(f"{name}.elevation", cue.elevation)
    for field in ("mass", "end_mass", "restitution", "friction"):
        if (value := getattr(cue, field)) is not None:
            setattr(raw, field, number(f"{name}.{field}", value))
    return raw


def cue_trials(world: Core, ball: int, cues: Sequence[object]) -> Any:
    """An array with a `CaromTrialImpulse` for each of `cues`."""
    raws = (native.CaromCueDef * len(cues))(*(_encode(world, f"cues[{i}]", cue) for i, cue in enumerate(cues)))
    trials = (native.CaromTrialImpulse * len(cues))()
    world._call(lib.carom_cue_get_trials, ball, raws, len(raws), trials)
    return trials


class BodyCue(Handle):
    """The part of `Body` that a cue strikes."""

    __slots__ = ()

    def strike(self, cue: Cue) -> Stroke:
        """Strike it with a cue. It must be a dynamic sphere. If that drives it into its support, it bounces off."""
        raw = native.CaromStroke()
        self._call(lib.carom_cue_strike, _encode(self._world, "cue", cue), raw, ctypes.sizeof(raw))
        return self._decode_stroke(raw)

    def stroke(self, cue: Cue) -> Stroke:
        """What `strike` would do, without doing it."""
        world = self._world
        return self._decode_stroke(
            world._get(lib.carom_cue_get_stroke, native.CaromStroke, self._id, _encode(world, "cue", cue))
        )

    def _decode_stroke(self, raw: native.CaromStroke) -> Stroke:
        return Stroke(self._world._vector(raw.impulse), self._world._vector(raw.point), raw.squirt, bool(raw.miscue))
