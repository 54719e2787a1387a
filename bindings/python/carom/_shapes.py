"""Registered shapes."""

import ctypes
from collections.abc import Iterable
from typing import Any, NamedTuple

from . import _native as native
from ._arrays import Rows, table
from ._assets import SHAPE_KINDS, Asset, Geometry, ShapeKind, Site
from ._core import Core, Entry, Handle
from ._library import Function, lib
from ._values import Vector, unsigned


class PartSettings(NamedTuple):
    """What a `Part` was given. A `category` or `mask` of None stands for the body's."""

    sensor: bool
    category: int | None
    mask: int | None
    user_data: int


class Shape(Handle):
    """A shape that any number of bodies can share. Made by `World.add_shape`. Measures that its kind lacks are zero."""

    __slots__ = ()

    def _info(self) -> native.CaromShapeInfo:
        return self._world._get(lib.carom_shape_get_info, native.CaromShapeInfo, self._id)

    def _drawing(self) -> object:
        return self._world._entries.get(self._id, Entry()).drawing

    def _describe(self) -> str:
        radius = self.radius
        return f"{self.kind} of radius {radius:g}" if radius else self.kind

    @property
    def kind(self) -> ShapeKind:
        """Such as "sphere" or "height_field"."""
        return SHAPE_KINDS.names[self._info().kind]

    @property
    def radius(self) -> float:
        """Of a sphere, capsule or cylinder, in m."""
        return self._info().radius

    @property
    def half_height(self) -> float:
        """Of a capsule or cylinder, in m."""
        return self._info().half_height

    @property
    def half_extents(self) -> Vector:
        """Those of a box, or the radii of an ellipsoid, in m."""
        return self._world._vector(self._info().half_extents)

    @property
    def normal(self) -> Vector:
        """Of a plane."""
        return self._world._vector(self._info().normal)

    @property
    def offset(self) -> float:
        """Of a plane, in m."""
        return self._info().offset

    @property
    def smooth_angle(self) -> float:
        """Of a mesh, a height field or a chain, in rad."""
        return self._info().smooth_angle

    @property
    def one_sided(self) -> bool:
        """Whether a mesh, a height field or a chain stops only what is in front of it."""
        return bool(self._info().one_sided)

    @property
    def part_count(self) -> int:
        """Of a compound."""
        return self._info().part_count

    def part(self, index: int) -> PartSettings:
        """The settings of a compound's part, by the index that impacts, events and queries give."""
        raw = self._world._get(lib.carom_shape_get_part, native.CaromPartDef, self._id, unsigned("index", index, 32))
        category, mask = raw.category if raw.has_category else None, raw.mask if raw.has_mask else None
        return PartSettings(bool(raw.sensor), category, mask, raw.user_data)

    def heights(
        self, column: int = 0, row: int = 0, columns: int | None = None, rows: int | None = None
    ) -> list[list[float]]:
        """The rows of a block of a height field's samples, in m. By default it reaches to the far edges."""
        return self._block(lib.carom_shape_get_heights, ctypes.c_double, 0, (column, row, columns, rows))

    def holes(
        self, column: int = 0, row: int = 0, columns: int | None = None, rows: int | None = None
    ) -> list[list[bool]]:
        """Likewise whether each of a block of its cells is a hole."""
        found = self._block(lib.carom_shape_get_holes, ctypes.c_uint8, 1, (column, row, columns, rows))
        return [list(map(bool, cells)) for cells in found]

    def _block(self, get: Function, item: Any, fewer: int, given: tuple[int | None, ...]) -> list[Any]:
        info, names = self._info(), ("column", "row", "columns", "rows")
        block = [unsigned(name, value or 0, 32) for name, value in zip(names, given, strict=True)]
        room = [max(total - fewer - first, 0) for total, first in zip((info.columns, info.rows), block, strict=False)]
        columns, rows = (room[k] if given[2 + k] is None else block[2 + k] for k in (0, 1))
        # The library refuses a block that is too large before it writes.
        values = (item * (min(columns, room[0]) * min(rows, room[1])))()
        self._call(get, *block[:2], columns, rows, values)
        return [values[k * columns : (k + 1) * columns] for k in range(rows)]

    def set_heights(self, heights: Rows, column: int = 0, row: int = 0) -> None:
        """Replace a block of a height field's samples with the rows of `heights`, from `column` and `row` on.

        Every body with this shape changes. What lies on the block wakes, and is lifted if the ground has risen.
        """
        block = table("heights", heights, None, borrow=True)
        first = unsigned("column", column, 32), unsigned("row", row, 32)
        self._call(lib.carom_shape_set_heights, *first, block.width, block.rows, block.pointer(ctypes.c_double))

    def set_holes(self, holes: Iterable[Iterable[bool]], column: int = 0, row: int = 0) -> None:
        """Likewise make a hole of each of a block of its cells that is true, and close the others."""
        block = table("holes", holes, None, "B", borrow=True)
        first = unsigned("column", column, 32), unsigned("row", row, 32)
        self._call(lib.carom_shape_set_holes, *first, block.width, block.rows, block.pointer(ctypes.c_uint8))

    def asset(self) -> Asset:
        """The shape as it is now, to save or to share with another world. Nothing is copied."""
        asset = Asset._empty(self._drawing())
        self._call(lib.carom_shape_get_asset, asset._owner)
        return asset

    def remove(self) -> None:
        """Remove it from the world. That is an error while a body has it."""
        self._call(lib.carom_shape_remove)
        self._world._entries.pop(self._id, None)


class WorldShapes(Core):
    """The part of `World` that registers shapes."""

    __slots__ = ()

    def add_shape(self, geometry: Geometry) -> Shape:
        """Check and register a shape such as `Sphere(0.1)`, for any number of bodies to share. Arrays are copied.

        An `Asset` is already built, so it takes no time to speak of.
        """
        asset = Site(self._planar, self).build(geometry)
        id = self._make(lib.carom_shape_add_asset, asset._owner)
        self._entries[id] = Entry(asset._drawing)
        return Shape(self, id)

    def shape(self, id: int) -> Shape:
        """The shape with this id."""
        shape = Shape(self, unsigned("id", id))
        shape._info()
        return shape
