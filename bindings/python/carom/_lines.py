"""Debug lines."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from . import _native as native
from ._body import Body
from ._core import Core
from ._library import defaults, lib
from ._values import Codes, Vector, number, unsigned

LineKind = Literal["shape", "sensor", "contact", "joint", "field"]
_KINDS: Codes[LineKind] = Codes("CAROM_LINE_")


class Line(NamedTuple):
    """A segment to draw, with what it shows and whose it is."""

    start: Vector
    end: Vector
    kind: LineKind
    body: Body


class WorldLines(Core):
    """The part of `World` that draws it."""

    __slots__ = ()

    def debug_lines(
        self,
        kinds: LineKind | Iterable[LineKind] | None = None,
        *,
        body: Body | None = None,
        segments: int = 24,
        plane_size: float = 10.0,
        normal_length: float = 0.1,
    ) -> list[Line]:
        """The enabled bodies' shapes, contacts, joints and fields as lines; or only some `kinds`, or one `body`'s.

        A circle has `segments` lines. A plane is a square that reaches `plane_size` from its middle, and a contact is
        its normal, `normal_length` long.
        """
        wanted = defaults(native.CaromLinesDef, lib.carom_lines_def_init)
        if kinds is not None:
            wanted.kinds = _KINDS.bits("kinds", kinds)
        wanted.body = self._optional_id("body", body, Body)
        wanted.segments = unsigned("segments", segments, 32)
        wanted.plane_size = number("plane_size", plane_size)
        wanted.normal_length = number("normal_length", normal_length)
        return [
            Line(self._vector(raw.start), self._vector(raw.end), _KINDS.names[raw.kind], Body(self, raw.body))
            for raw in self._list(lib.carom_world_get_lines, native.CaromLine, wanted)
        ]
