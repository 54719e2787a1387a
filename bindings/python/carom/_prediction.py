"""Seeing what is about to happen."""

import ctypes
from collections.abc import Iterable
from typing import NamedTuple

from . import _native as native
from ._arrays import listed
from ._body import Body
from ._core import Core
from ._cue import Cue
from ._events import Event, Impact, decode_events, decode_impact
from ._library import Function, Struct, check, lib
from ._values import Vector, VectorLike, from_axial, from_quat, number, unsigned, wrong_type


class TrialImpulse(NamedTuple):
    """An `impulse` (N·s) to try on a `body`, at `point` in the world's frame (m) or else at its centre of mass."""

    body: Body
    impulse: VectorLike
    point: VectorLike | None = None


class PredictedState(NamedTuple):
    """A body at one moment of a prediction. In a planar world `angular_velocity` is the one number about z."""

    position: Vector
    rotation: Vector
    velocity: Vector
    angular_velocity: Vector | float
    resting: bool


class _Pointer(ctypes.c_void_p):
    """Destroys a native prediction when the last reference to it goes."""

    # The module's globals may be gone when the interpreter exits.
    _destroy = staticmethod(lib.carom_prediction_destroy)

    def __del__(self) -> None:
        address, self.value = self.value, None
        self._destroy(address)


class Prediction:
    """The impacts and paths of a stretch of a world's future, from `World.predict`.

    Later changes to the world do not reach it. Its bodies are the world's own. Impacts and events have world times,
    and paths are sampled by the time since the start.
    """

    __slots__ = ("_events", "_impacts", "_pointer", "_world")

    def __init__(self, world: Core) -> None:
        self._pointer = _Pointer()
        check(lib.carom_prediction_create(self._pointer))
        self._take(world)

    def _take(self, world: Core) -> None:
        self._world = world
        self._impacts: list[Impact] | None = None
        self._events: list[Event] | None = None

    def _number(self, function: Function) -> float:
        result = ctypes.c_double()
        check(function(self._pointer, result))
        return result.value

    def _list(self, function: Function, layout: type[Struct], *arguments: object) -> list[Struct]:
        count = ctypes.c_uint64()
        check(function(self._pointer, None, *arguments, 0, count))
        results = (layout * count.value)()
        check(function(self._pointer, results, *arguments, len(results), count))
        return results[: count.value]

    @property
    def start_time(self) -> float:
        """The world time at which it starts, in s."""
        return self._number(lib.carom_prediction_get_start_time)

    @property
    def duration(self) -> float:
        """How far it reaches, in s: as far as was asked, or to its last impact if their number ended it."""
        return self._number(lib.carom_prediction_get_duration)

    @property
    def impacts(self) -> list[Impact]:
        """What `World.impacts` would give, in time order."""
        if self._impacts is None:
            raws = self._list(lib.carom_prediction_get_impacts, native.CaromImpact, ctypes.sizeof(native.CaromImpact))
            self._impacts = [decode_impact(self._world, raw) for raw in raws]
        return self._impacts

    @property
    def events(self) -> list[Event]:
        """What `World.events` would give, in time order."""
        if self._events is None:
            raws = self._list(lib.carom_prediction_get_events, native.CaromEvent, ctypes.sizeof(native.CaromEvent))
            self._events = decode_events(self._world, raws)
        return self._events

    def state_at(self, body: Body, time: float) -> PredictedState:
        """A body as it will be `time` seconds after the start, up to `duration`. One that has vanished stays put."""
        world, raw = self._world, native.CaromBodyState()
        id, size = world._id("body", body, Body), ctypes.sizeof(raw)
        check(lib.carom_prediction_get_state(self._pointer, id, number("time", time), raw, size))
        position, velocity = world._vector(raw.position), world._vector(raw.velocity)
        spin = from_axial(raw.angular_velocity, world._planar)
        return PredictedState(position, from_quat(raw.rotation), velocity, spin, bool(raw.resting))

    def position_at(self, body: Body, time: float) -> Vector:
        """Where a body's origin will be `time` seconds after the start, in m."""
        return self.state_at(body, time).position

    def line(self, body: Body, tolerance: float = 0.001) -> list[Vector]:
        """An aim line: the corners of a line within `tolerance` metres of the body's course. Each impact is one."""
        id, tolerance = self._world._id("body", body, Body), number("tolerance", tolerance)
        points = self._list(
            lambda pointer, *rest: lib.carom_prediction_get_line(pointer, id, tolerance, *rest), native.CaromVec3
        )
        return [self._world._vector(point) for point in points]

    def __reduce__(self) -> str:
        raise TypeError("a prediction cannot be copied or pickled; copy its world and predict again")

    def __repr__(self) -> str:
        count = len(self.impacts)
        return f"<Prediction: {count} impact{'s' * (count != 1)} in {self.duration:g} s from {self.start_time:g} s>"


class WorldPrediction(Core):
    """The part of `World` that looks ahead."""

    __slots__ = ()

    def predict(
        self,
        duration: float,
        impulses: Iterable[TrialImpulse | tuple[Body, VectorLike | Cue] | tuple[Body, VectorLike, VectorLike]] = (),
        *,
        max_impacts: int = 0,
        reuse: Prediction | None = None,
    ) -> Prediction:
        """What `impulses` and then a step of `duration` seconds would bring about, bit for bit. Nothing is changed.

        Each of `impulses` is `(body, impulse)`, `(body, impulse, point)` or `(ball, cue)`. Unless `max_impacts` is
        zero, it ends at the instant of that many reported impacts. `reuse` is an earlier prediction to write over and
        return.
        """
        trials = [self._trial(f"impulses[{i}]", trial) for i, trial in enumerate(listed("impulses", impulses))]
        if reuse is not None and not isinstance(reuse, Prediction):
            raise wrong_type("reuse", "a carom.Prediction", reuse)
        prediction = reuse or Prediction(self)
        raws, most = (native.CaromTrialImpulse * len(trials))(*trials), unsigned("max_impacts", max_impacts, 32)
        self._call(lib.carom_world_predict, number("duration", duration), raws, len(raws), most, prediction._pointer)
        prediction._take(self)
        return prediction

    def _trial(self, name: str, value: object) -> native.CaromTrialImpulse:
        if not isinstance(value, (tuple, list)) or len(value) not in (2, 3):
            raise wrong_type(name, "(body, impulse) or (body, impulse, point) or (ball, cue)", value)
        if len(value) == 2 and isinstance(value[0], Body) and isinstance(value[1], Cue):
            value = (value[0], *value[0].stroke(value[1])[:2])
        body, impulse, point = TrialImpulse(*value)
        raw = native.CaromTrialImpulse(self._id(f"{name}.body", body, Body), self._vec3(f"{name}.impulse", impulse))
        if point is not None:
            raw.point, raw.at_point = self._vec3(f"{name}.point", point), True
        return raw
