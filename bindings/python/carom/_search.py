"""Playing many trial shots at once."""

import ctypes
import sys
from array import array
from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import Any

from . import _native as native
from ._arrays import Rows, listed, table
from ._body import Body
from ._copies import WorldCopies
from ._core import Core
from ._cue import Cue, cue_trials
from ._errors import CaromError, InvalidArgumentError, LimitError
from ._events import _EVENT_KINDS, _STOP_REASONS, Event, EventKind, Impact, StopReason, decode_events, decode_impact
from ._library import defaults, lib
from ._values import number, unsigned, wrong_type

Progress = Callable[[int, int], object]

# Shots are played in batches of about this many seconds, between which Ctrl-C and progress get their turn.
_BATCH_TIME = 0.1
# A batch is at most this many times the last, since a few cheap shots say little about the rest.
_BATCH_GROWTH = 4
# Most elements in one table of results: a few gigabytes.
_MOST_ELEMENTS = 1 << 26


class ShotSearch:
    """How each shot of `World.search_shots` ended, by its index.

    `positions[shot][body][axis]` is where each of `bodies` ended, in m; one that vanished is where it did. `outcomes`
    has each shot's `duration`, `reason`, `impact_count` and `event_count`. `first_impacts[shot]` and
    `first_events[shot]` are rows of structs that name bodies by id, with zeros after the last. All four are ctypes
    arrays, which `numpy.asarray` wraps without a copy.
    """

    __slots__ = ("_world", "bodies", "first_events", "first_impacts", "outcomes", "positions")

    def __init__(self, world: Core, shots: int, bodies: list[Body], impacts: int, events: int) -> None:
        if max(shots, 1) * max(len(bodies), impacts, events) > _MOST_ELEMENTS:
            raise LimitError(f"a table of results would pass the limit of {_MOST_ELEMENTS} elements")
        self._world = world
        self.bodies = bodies
        self.positions: Any = (ctypes.c_double * 3 * len(bodies) * shots)()
        self.outcomes: Any = (native.CaromShotOutcome * shots)()
        self.first_impacts: Any = (native.CaromImpact * impacts * shots)()
        self.first_events: Any = (native.CaromEvent * events * shots)()

    def __len__(self) -> int:
        return len(self.outcomes)

    def reason(self, shot: int) -> StopReason:
        """What ended a shot: "all_resting", "time" if that ran out, or the "event" that was to stop it."""
        return _STOP_REASONS.names[self.outcomes[shot].reason]

    def impacts(self, shot: int) -> list[Impact]:
        """A shot's first impacts, with world times."""
        return [decode_impact(self._world, raw) for raw in self.first_impacts[shot][: self.outcomes[shot].impact_count]]

    def events(self, shot: int) -> list[Event]:
        """A shot's first events of the chosen kinds, with world times."""
        return decode_events(self._world, self.first_events[shot][: self.outcomes[shot].event_count])

    def __repr__(self) -> str:
        return f"<ShotSearch: {len(self)} shot{'s' * (len(self) != 1)}>"

    def _drop_z(self) -> None:
        values = array("d", bytes(self.positions))
        del values[2::3]
        self.positions = (ctypes.c_double * 2 * len(self.bodies) * len(self)).from_buffer(values)


def _print_progress(done: int, total: int) -> None:
    print(f"\r{done} of {total} shots", end="\n" if done == total else "", file=sys.stderr, flush=True)


def _from_row(rows: Any, row: int, layout: Any) -> Any:
    """A pointer to a row of a ctypes array."""
    return ctypes.cast(ctypes.addressof(rows) + row * ctypes.sizeof(rows._type_), ctypes.POINTER(layout))


class WorldSearch(WorldCopies):
    """The part of `World` that tries many shots."""

    __slots__ = ()

    def search_shots(
        self,
        body: Body,
        impulses: Rows | Iterable[Cue],
        points: Rows | None = None,
        *,
        bodies: Iterable[Body] | None = None,
        max_duration: float = 60.0,
        first_impacts: int = 4,
        first_events: int = 4,
        events: EventKind | Iterable[EventKind] = (),
        stop_events: EventKind | Iterable[EventKind] = (),
        threads: int = 0,
        progress: bool | Progress = False,
    ) -> ShotSearch:
        """Strike `body` with each row of `impulses` (N·s) in its own copy of the world, and play that until all rests.

        `points` has a row for each shot, in the world's frame (m); without it they go through the centre of mass. Both
        may be numpy arrays. A shot also ends at one of `stop_events`, or after `max_duration` seconds. Kept of each are
        the final positions of `bodies` (by default `World.bodies()`), its `first_impacts`, and its `first_events` of
        the kinds in `events` (by default all). In place of rows, `impulses` may have a `Cue` for each shot.

        It runs on `threads` threads, or else the world's own, while other Python threads go on, and Ctrl-C stops it.
        `progress` is True to print a count, or a function that is given the shots done and their total.
        """
        shots = self._shots(self._id("body", body, Body), impulses, points)
        chosen = self._all_bodies() if bodies is None else list(listed("bodies", bodies))
        ids = (ctypes.c_uint64 * len(chosen))(*(self._id("each of bodies", one, Body) for one in chosen))
        definition = defaults(native.CaromSearchDef, lib.carom_search_def_init)
        definition.threads = unsigned("threads", threads, 32)
        definition.max_duration = number("max_duration", max_duration)
        definition.first_impacts = unsigned("first_impacts", first_impacts, 32)
        definition.first_events = unsigned("first_events", first_events, 32)
        definition.events = sum(1 << kind for kind in _EVENT_KINDS.codes("events", events))
        stop = defaults(native.CaromStopDef, lib.carom_stop_def_init)
        stop.events = sum(1 << kind for kind in _EVENT_KINDS.codes("stop_events", stop_events))
        if not callable(progress) and not isinstance(progress, bool):
            raise wrong_type("progress", "True, False or a function", progress)
        report = progress if callable(progress) else _print_progress if progress else None
        search = ShotSearch(self, len(shots), chosen, definition.first_impacts, definition.first_events)
        # Between batches the world could be changed, by `progress` or by another thread.
        start = self.clone()

        def play(first: int, end: int) -> None:
            tables = []
            for rows, layout in [
                (search.outcomes, native.CaromShotOutcome),
                (search.first_impacts, native.CaromImpact),
                (search.first_events, native.CaromEvent),
            ]:
                tables += [_from_row(rows, first, layout), ctypes.sizeof(layout)]
            batch = _from_row(shots, first, native.CaromTrialImpulse), end - first
            positions = _from_row(search.positions, first, native.CaromVec3)
            start._call(lib.carom_world_search_shots, definition, stop, *batch, ids, len(ids), positions, *tables)

        definition.threads = definition.threads or self._get(lib.carom_world_get_def, native.CaromWorldDef).threads
        start._call(lib.carom_world_set_threads, definition.threads)
        _play_in_batches(play, len(shots), definition.threads, report)
        if self._planar:
            search._drop_z()
        return search

    def _all_bodies(self) -> list[Body]:
        ids = (ctypes.c_uint64 * self._make(lib.carom_world_get_bodies, None, 0))()
        return [Body(self, id) for id in ids[: self._make(lib.carom_world_get_bodies, ids, len(ids))]]

    def _shots(self, body: int, impulses: Rows | Iterable[Cue], points: Rows | None) -> Any:
        """An array of `CaromTrialImpulse`, filled a column at a time."""
        given = list(impulses) if isinstance(impulses, Iterator) else impulses
        if isinstance(given, (list, tuple)) and given and isinstance(given[0], Cue):
            if points is not None:
                raise InvalidArgumentError("give cues or points, not both: a cue has its own offset")
            return cue_trials(self, body, given)
        layout, width = native.CaromTrialImpulse, 2 if self._planar else 3
        pushes = table("impulses", given, width)
        columns = [(layout.impulse.offset, pushes)]
        if points is not None:
            places = table("points", points, width)
            if places.rows != pushes.rows:
                raise InvalidArgumentError(f"points has {places.rows} rows, but impulses has {pushes.rows}")
            columns.append((layout.point.offset, places))
        words = array("d", bytes(layout(body, at_point=points is not None))) * pushes.rows
        for offset, rows in columns:
            for axis in range(width):
                words[offset // words.itemsize + axis :: ctypes.sizeof(layout) // words.itemsize] = rows.column(axis)
        return (layout * pushes.rows).from_buffer(words)


def _play_in_batches(play: Callable[[int, int], None], total: int, threads: int, report: Progress | None) -> None:
    done, size = 0, threads
    while True:
        end, began = min(done + size, total), perf_counter()
        try:
            play(done, end)
        except CaromError:
            if not done:
                raise
            break
        pace = (end - done) / max(perf_counter() - began, 1e-6)
        done, size = end, max(threads, min(int(pace * _BATCH_TIME), size * _BATCH_GROWTH))
        if report:
            report(done, total)
        if done == total:
            return
    # The library checks every shot before it plays any, so this fails at once, and names the shot by its true index.
    play(0, total)
