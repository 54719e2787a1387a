"""A world, put together from its parts, with its settings and its life."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from . import _native as native
from ._blasts import WorldBlasts
from ._bodies import WorldBodies
from ._bulk import WorldBulk
from ._character import WorldCharacters
from ._copies import WorldCopies
from ._errors import CaromError
from ._events import WorldClock
from ._fields import WorldFields
from ._joining import WorldJoints
from ._library import defaults, lib
from ._lines import WorldLines
from ._materials import WorldMaterials
from ._prediction import WorldPrediction
from ._queries import WorldQueries
from ._search import WorldSearch
from ._shapes import WorldShapes
from ._values import Codes, Vector, VectorLike, flag, from_axial, number, unsigned, vec3
from ._vehicles import WorldVehicles

if TYPE_CHECKING:
    from typing_extensions import Self

Mix = Literal["mean", "min", "max", "product", "geometric_mean"]
Simd = Literal["best", "sse2", "avx2", "avx512", "neon"]
_MIXES: Codes[Mix] = Codes("CAROM_MIX_")
_SIMD: Codes[Simd] = Codes("CAROM_SIMD_")


class Statistics(NamedTuple):
    """Counts since a world was made, and totals over its enabled dynamic bodies.

    `events` counts entries taken from the queue, and `ticks` those on which the solver had work. `freezes` counts the
    times that the last resort took a body's own motion for the rest of a step, which only extreme input causes.
    Energies are in J, potential energy being zero at the origin. `momentum` is in kg·m/s, and `angular_momentum` in
    kg·m²/s about the origin.
    """

    events: int
    impacts: int
    freezes: int
    ticks: int
    dropped_reports: int
    bodies: int
    free_bodies: int
    supported_bodies: int
    held_bodies: int
    resting_bodies: int
    kinetic_energy: float
    potential_energy: float
    momentum: Vector
    angular_momentum: Vector | float


class World(
    WorldMaterials,
    WorldShapes,
    WorldBodies,
    WorldBulk,
    WorldJoints,
    WorldFields,
    WorldBlasts,
    WorldVehicles,
    WorldPrediction,
    WorldSearch,
    WorldCopies,
    WorldQueries,
    WorldCharacters,
    WorldLines,
    WorldClock,
):
    """A simulation with its materials, shapes, bodies, joints, fields and vehicles.

    It is freed by `close`, at the end of a `with` block, or when nothing refers to it or to anything in it. It takes
    one writer or many readers at a time, and a clash of threads raises `BusyError`.
    """

    def __init__(
        self,
        gravity: VectorLike = (0, -9.81, 0),
        sleep: bool = True,
        threads: int = 1,
        planar: bool = False,
        *,
        tick_rate: float = 60.0,
        substeps: int = 4,
        simd: Simd = "best",
        restitution_mix: Mix = "mean",
        friction_mix: Mix = "geometric_mean",
        resistance_mix: Mix = "max",
    ) -> None:
        """Make an empty world at time zero.

        `gravity` is in m/s². With `sleep`, piles that have settled cost nothing. `threads` counts the caller's.
        A `planar` world keeps all motion in the xy plane, with flat shapes and vectors of two numbers. Lasting contacts
        and joints are solved at least `tick_rate` times a second, with at least `substeps` substeps a tick. The mixes
        say how a pair's coefficient follows from its two materials. Results depend on neither `threads` nor `simd`.
        """
        definition = defaults(native.CaromWorldDef, lib.carom_world_def_init)
        definition.planar = flag("planar", planar)
        definition.gravity = vec3("gravity", gravity, bool(planar))
        definition.sleep = flag("sleep", sleep)
        definition.threads = unsigned("threads", threads, 32)
        definition.tick_rate = number("tick_rate", tick_rate)
        definition.substeps = unsigned("substeps", substeps, 32)
        definition.simd = _SIMD.code("simd", simd)
        definition.restitution_mix = _MIXES.code("restitution_mix", restitution_mix)
        definition.friction_mix = _MIXES.code("friction_mix", friction_mix)
        definition.resistance_mix = _MIXES.code("resistance_mix", resistance_mix)
        self._open(lib.carom_world_create, definition)

    def close(self) -> None:
        """Free the world and end its threads. Using it or its bodies then raises `ClosedError`; closing again does not.

        A call that another thread has begun runs to its end, and the world is freed then.
        """
        self._owner = None
        self._entries = {}

    @property
    def closed(self) -> bool:
        """Whether it has been closed."""
        return not self._owner

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        try:
            count = self.body_count
            description = f"{'planar, ' if self._planar else ''}{count} {'body' if count == 1 else 'bodies'}"
            return f"<World: {description} at {self.time:g} s>"
        except CaromError as error:
            return f"<World: {error}>"

    def _definition(self) -> native.CaromWorldDef:
        return self._get(lib.carom_world_get_def, native.CaromWorldDef)

    @property
    def gravity(self) -> Vector:
        """In m/s². It can be set."""
        return self._vector(self._definition().gravity)

    @gravity.setter
    def gravity(self, value: VectorLike) -> None:
        self._call(lib.carom_world_set_gravity, self._vec3("gravity", value))

    @property
    def threads(self) -> int:
        """How many threads work on a step, the caller's included. It can be set."""
        return self._definition().threads

    @threads.setter
    def threads(self, value: int) -> None:
        self._call(lib.carom_world_set_threads, unsigned("threads", value, 32))

    @property
    def planar(self) -> bool:
        """Whether all motion is in the xy plane."""
        return self._planar

    @property
    def sleep(self) -> bool:
        """Whether piles and jointed bodies that have settled are put to sleep."""
        return bool(self._definition().sleep)

    @property
    def tick_rate(self) -> float:
        """The least rate at which lasting contacts and joints are solved, in ticks per second of world time."""
        return self._definition().tick_rate

    @property
    def substeps(self) -> int:
        """The least number of solver substeps in a tick."""
        return self._definition().substeps

    def statistics(self) -> Statistics:
        """Its counts, energy and momentum, which takes a pass over every body."""
        raw = self._get(lib.carom_world_get_statistics, native.CaromStatistics)
        values = {name: getattr(raw, name) for name in Statistics._fields}
        values["momentum"] = self._vector(raw.momentum)
        values["angular_momentum"] = from_axial(raw.angular_momentum, self._planar)
        return Statistics(**values)
