"""Advancing a world, and what happened meanwhile."""

import ctypes
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from . import _native as native
from ._body import Body
from ._core import Core
from ._fields import Field
from ._joints import Joint
from ._library import Function, defaults, lib
from ._values import Codes, Vector, flag, number, unsigned

EventKind = Literal[
    "contact_began", "contact_ended", "rested", "woke", "sensor_entered", "sensor_left",
    "field_entered", "field_left", "joint_broke", "vanished",
]  # fmt: skip
StopReason = Literal["time", "impact", "event", "all_resting"]
_EVENT_KINDS: Codes[EventKind] = Codes("CAROM_EVENT_")
_STOP_REASONS: Codes[StopReason] = Codes("CAROM_STOP_")
EVENT_KINDS: tuple[EventKind, ...] = tuple(_EVENT_KINDS.names[code] for code in range(len(_EVENT_KINDS.names)))


def _record(layout: Any) -> type[ctypes.Structure]:
    """The same struct with each vector as an array, which numpy then gives as a column of rows."""
    fields = [(name, ctypes.c_double * 3 if kind is native.CaromVec3 else kind) for name, kind in layout._fields_]
    return type(layout.__name__.removeprefix("Carom"), (ctypes.Structure,), {"_fields_": fields})


_ImpactRecord, _EventRecord = _record(native.CaromImpact), _record(native.CaromEvent)


class Impact(NamedTuple):
    """Two bodies hit each other at `time` (s) and `point` (m).

    `a` has the lower id, and the unit `normal` points from `a` to `b`. `speed` is that of approach (m/s) and `impulse`
    what they exchanged (N·s), both along the normal. `energy_lost` (J) is negative when a kick adds more than is lost.
    `part_a` and `part_b` index a compound's parts as they were given, a mesh's triangles or a chain's segments.
    """

    time: float
    a: Body
    b: Body
    point: Vector
    normal: Vector
    speed: float
    impulse: float
    energy_lost: float
    part_a: int = 0
    part_b: int = 0


class Event(NamedTuple):
    """Anything but an impact that happened at `time` (s). What its `kind` does not use is None, or for `value` zero.

    - "contact_began", "contact_ended": `a` and `b` began or ceased to press on each other. If they met in a hit
      that the solver stopped, which is also reported as an impact, `value` is its speed, in m/s.
    - "rested", "woke": `a` came to rest or began to move.
    - "sensor_entered", "sensor_left": `b` entered or left the sensor `a`. `part_a` and `part_b` are as an `Impact`'s.
    - "field_entered", "field_left": `b` entered or left the `field` of `a`, whose damping absorbed `value` (J).
    - "joint_broke": the force `value` (N) broke the `joint` between `a` and `b`.
    - "vanished": `a` was removed by its impact with `b`. Its `user_data` can still be read.
    """

    time: float
    kind: EventKind
    a: Body | None
    b: Body | None
    joint: Joint | None
    field: Field | None
    value: float
    part_a: int = 0
    part_b: int = 0


class SensorEvent(NamedTuple):
    """At `time` (s), `body` entered the `sensor`, or if not `entered` left it.

    `part_a` is the part that senses and `part_b` that of `body`, numbered as in an `Impact`.
    """

    time: float
    sensor: Body
    body: Body
    entered: bool
    part_a: int = 0
    part_b: int = 0


class Stop(NamedTuple):
    """Why `World.advance_until` stopped, at what `time` (s), and the `impact` or `event` if one stopped it."""

    reason: StopReason
    time: float
    impact: Impact | None
    event: Event | None


def decode_impact(world: Core, raw: native.CaromImpact) -> Impact:
    a, b, point, normal = Body(world, raw.a), Body(world, raw.b), world._vector(raw.point), world._vector(raw.normal)
    return Impact(raw.time, a, b, point, normal, raw.speed, raw.impulse, raw.energy_lost, raw.part_a, raw.part_b)


def decode_events(world: Core, raws: Iterable[native.CaromEvent]) -> list[Event]:
    """Leaves out the kinds that only a newer library knows."""
    return [
        Event(
            raw.time,
            _EVENT_KINDS.names[raw.kind],
            Body(world, raw.a) if raw.a else None,
            Body(world, raw.b) if raw.b else None,
            Joint(world, raw.joint) if raw.joint else None,
            Field(world, raw.field) if raw.field else None,
            raw.value,
            raw.part_a,
            raw.part_b,
        )
        for raw in raws
        if raw.kind in _EVENT_KINDS.names
    ]


class WorldClock(Core):
    """The part of `World` that advances it. Other Python threads run meanwhile."""

    __slots__ = ()

    @property
    def time(self) -> float:
        """The world's time, in s, from zero."""
        time = ctypes.c_double()
        self._call(lib.carom_world_get_time, time)
        return time.value

    def step(self, dt: float) -> None:
        """Advance by `dt` seconds, answering each impact at its own time. Its length does not change the motion."""
        self._call(lib.carom_world_step, number("dt", dt))

    def advance_to(self, time: float) -> None:
        """Advance to `time`, in s, which must not be in the past."""
        self._call(lib.carom_world_advance_to, number("time", time))

    def advance_until(
        self,
        time: float,
        *,
        impact: bool = False,
        events: EventKind | Iterable[EventKind] = (),
        all_resting: bool = False,
        body: Body | None = None,
        categories: int = 0,
        least_speed: float = 0.0,
    ) -> Stop:
        """Advance to `time`, in s, or only to the instant of an `impact`, one of the `events`, or `all_resting`.

        With `body` only its impacts and events count, and with `categories` only those of a body with one of these
        bits. Impacts slower than `least_speed`, in m/s, do not count, nor does anything that is not reported.
        """
        when = defaults(native.CaromStopDef, lib.carom_stop_def_init)
        when.impact, when.all_resting = flag("impact", impact), flag("all_resting", all_resting)
        when.events = sum(1 << kind for kind in _EVENT_KINDS.codes("events", events))
        when.body, when.categories = self._optional_id("body", body, Body), unsigned("categories", categories)
        when.least_speed = number("least_speed", least_speed)
        stop = self._get(lib.carom_world_advance_until, native.CaromStop, number("time", time), when)
        reason = _STOP_REASONS.names[stop.reason]
        hit = decode_impact(self, self._raw_impacts()[stop.index]) if reason == "impact" else None
        event = decode_events(self, [self._raw_events()[stop.index]])[0] if reason == "event" else None
        return Stop(reason, self.time, hit, event)

    def impacts(self) -> list[Impact]:
        """The impacts of the last call that advanced the world, in time order."""
        return [decode_impact(self, raw) for raw in self._raw_impacts()]

    def events(self) -> list[Event]:
        """The other events of that call, in time order. One that an edit raises comes with the next such call."""
        return decode_events(self, self._raw_events())

    def sensor_events(self) -> list[SensorEvent]:
        """Those of `events` in which a body entered or left a sensor."""
        entered, left = native.CAROM_EVENT_SENSOR_ENTERED, native.CAROM_EVENT_SENSOR_LEFT
        return [
            SensorEvent(raw.time, Body(self, raw.a), Body(self, raw.b), raw.kind == entered, raw.part_a, raw.part_b)
            for raw in self._raw_events()
            if raw.kind in (entered, left)
        ]

    def impact_array(self) -> "ctypes.Array[Any]":
        """The `impacts` as a ctypes array, which `numpy.asarray` takes as records with the same names.

        `a` and `b` are ids, and vectors have three numbers.
        """
        return self._array(lib.carom_world_get_impacts, _ImpactRecord, native.CaromImpact)

    def event_array(self) -> "ctypes.Array[Any]":
        """Likewise the `events`. Handles are ids, with zero for none, and `kind` indexes `carom.EVENT_KINDS`."""
        return self._array(lib.carom_world_get_events, _EventRecord, native.CaromEvent)

    def _array(self, function: Function, record: type[ctypes.Structure], layout: Any) -> "ctypes.Array[Any]":
        size = ctypes.sizeof(record)
        records = (record * self._make(function, None, size, 0))()
        count = self._make(function, ctypes.cast(records, ctypes.POINTER(layout)), size, len(records))
        return (record * count).from_buffer(records)

    def _raw_impacts(self) -> list[native.CaromImpact]:
        return self._list(lib.carom_world_get_impacts, native.CaromImpact)

    def _raw_events(self) -> list[native.CaromEvent]:
        return self._list(lib.carom_world_get_events, native.CaromEvent)
