"""Descriptions of shapes. Lengths are in metres, in the body's frame. `World.add_shape` checks them."""

import ctypes
import math
import reprlib
from collections.abc import Iterable, Sized
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, SupportsIndex

from . import _native as native
from ._arrays import Rows, listed, table
from ._assets import SHAPE_KINDS, Asset, Geometry, Site
from ._errors import InvalidArgumentError
from ._library import defaults, lib
from ._materials import Material
from ._values import VectorLike, flag, number, numbers


def _primitive(site: Site, kind: str, **measures: object) -> Asset:
    size, code = ctypes.sizeof(native.CaromFigureDef), SHAPE_KINDS.code("kind", kind)
    return Asset._made(lib.carom_asset_build_primitive, native.CaromFigureDef(size, code, site.planar, **measures))


@dataclass(frozen=True)
class Sphere(Geometry):
    """A ball, or in a planar world a disc."""

    radius: float

    def _build(self, site: Site) -> Asset:
        return _primitive(site, "sphere", radius=number("radius", self.radius))


@dataclass(frozen=True)
class Point(Geometry):
    """A point. A dynamic body of this shape must be given a mass."""

    def _build(self, site: Site) -> Asset:
        return _primitive(site, "point")


@dataclass(frozen=True)
class Plane(Geometry):
    """An endless plane that is solid where normal·x < offset. It cannot be dynamic."""

    normal: VectorLike = (0, 1, 0)
    offset: float = 0.0

    def _build(self, site: Site) -> Asset:
        return _primitive(site, "plane", normal=site.vec3("normal", self.normal), offset=number("offset", self.offset))


@dataclass(frozen=True)
class Box(Geometry):
    """A box that reaches `half_extents` from its centre, or in a planar world a rectangle."""

    half_extents: VectorLike

    def _build(self, site: Site) -> Asset:
        return _primitive(site, "box", half_extents=site.vec3("half_extents", self.half_extents))


@dataclass(frozen=True)
class Capsule(Geometry):
    """A capsule along y. `half_height` leaves out the caps."""

    radius: float
    half_height: float

    def _build(self, site: Site) -> Asset:
        radius, half_height = number("radius", self.radius), number("half_height", self.half_height)
        return _primitive(site, "capsule", radius=radius, half_height=half_height)


@dataclass(frozen=True)
class Cylinder(Geometry):
    """A true cylinder along y. Not for a planar world."""

    radius: float
    half_height: float

    def _build(self, site: Site) -> Asset:
        radius, half_height = number("radius", self.radius), number("half_height", self.half_height)
        return _primitive(site, "cylinder", radius=radius, half_height=half_height)


@dataclass(frozen=True)
class Ellipsoid(Geometry):
    """An ellipsoid with `radii` along its axes, or in a planar world an ellipse."""

    radii: VectorLike

    def _build(self, site: Site) -> Asset:
        return _primitive(site, "ellipsoid", half_extents=site.vec3("radii", self.radii))


@dataclass(frozen=True, eq=False, repr=False)
class Large(Geometry):
    """A description with arrays, which its repr only counts."""

    def __repr__(self) -> str:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        values.update({name: values.get(name) or None for name in ("smooth_angle", "one_sided")})
        shown = (f"{name}={_counted(value)}" for name, value in values.items() if value is not None)
        return f"{type(self).__name__}({', '.join(shown)})"


def _counted(value: object) -> str:
    longest_vector = 3
    return f"<{len(value)} items>" if isinstance(value, Sized) and len(value) > longest_vector else reprlib.repr(value)


def _surface(given: "Mesh | HeightField | Chain") -> native.CaromSurfaceDef:
    surface = defaults(native.CaromSurfaceDef, lib.carom_surface_def_init)
    surface.one_sided = flag("one_sided", given.one_sided)
    surface.smooth_angle = angle = number("smooth_angle", given.smooth_angle)
    if not 0 <= angle <= math.pi / 2:
        raise InvalidArgumentError(f"smooth_angle is {angle}, but must be from 0 to a right angle, in radians")
    return surface


def _material_ids(site: Site, materials: Iterable[Material | None] | None, count: int, each: str) -> Any:
    if materials is None:
        return None
    given = listed("materials", materials)
    if len(given) != count:
        raise InvalidArgumentError(f"materials must have one item for each {each}, which is {count}, not {len(given)}")
    return (ctypes.c_uint64 * count)(*(site.material("each of materials", one) for one in given))


@dataclass(frozen=True, eq=False, repr=False)
class Hull(Large):
    """The convex hull of `points`. Not for a planar world."""

    points: Rows

    def _build(self, site: Site) -> Asset:
        points = table("points", self.points, 3)
        return Asset._made(lib.carom_asset_build_hull, points.pointer(native.CaromVec3), points.rows, drawing=points)


@dataclass(frozen=True, eq=False, repr=False)
class Mesh(Large):
    """Triangles, each three indices into `vertices`. Not for a planar world.

    `materials` has one for each triangle, None meaning the body's own. Creases of up to `smooth_angle` radians turn a
    ball without loss or a reported impact. If it is `one_sided`, a triangle stops only what is on the side from which
    its corners run anticlockwise. A dynamic body has the solid that the mesh looks like, closed or not.
    """

    vertices: Rows
    triangles: Iterable[Iterable[SupportsIndex]]
    materials: Iterable[Material | None] | None = None
    _: KW_ONLY
    smooth_angle: float = 0
    one_sided: bool = False

    def _build(self, site: Site) -> Asset:
        vertices, triangles = table("vertices", self.vertices, 3), table("triangles", self.triangles, 3, "I")
        materials = _material_ids(site, self.materials, triangles.rows, "triangle")
        arrays = vertices.pointer(native.CaromVec3), vertices.rows, triangles.pointer(ctypes.c_uint32), triangles.rows
        build = lib.carom_asset_build_mesh
        return Asset._made(build, *arrays, materials, _surface(self), drawing=(vertices, triangles))


@dataclass(frozen=True, eq=False, repr=False)
class HeightField(Large):
    """Terrain whose y is `heights[row][column]` at x = column * spacing[0], z = row * spacing[1].

    `materials` has one for each cell, row after row, None meaning the body's own. It cannot be dynamic, and is not for
    a planar world. `holes[row][column]` is true for each cell that is left out. `smooth_angle` and `one_sided` are as
    a `Mesh`'s, and its front is its top.
    """

    heights: Rows
    spacing: VectorLike = (1, 1)
    materials: Iterable[Material | None] | None = None
    _: KW_ONLY
    holes: Iterable[Iterable[bool]] | None = None
    smooth_angle: float = 0
    one_sided: bool = False

    def _build(self, site: Site) -> Asset:
        heights, spacing = table("heights", self.heights, None, borrow=True), numbers("spacing", self.spacing, 2)
        cells = max(heights.rows - 1, 0), heights.width - 1
        materials, holes = _material_ids(site, self.materials, cells[0] * cells[1], "cell"), None
        if self.holes is not None:
            given = table("holes", self.holes, None, "B", borrow=True)
            if (given.rows, given.width) != cells:
                raise InvalidArgumentError(f"holes must have {cells[0]} rows of {cells[1]}, one for each cell")
            holes = given.pointer(ctypes.c_uint8)
        grid = heights.pointer(ctypes.c_double), heights.width, heights.rows, native.CaromVec2(*spacing)
        return Asset._made(lib.carom_asset_build_height_field, *grid, materials, holes, _surface(self))


@dataclass(frozen=True, eq=False, repr=False)
class Polygon(Large):
    """A solid polygon in a planar world. It may be concave and wound either way, but must not cross itself."""

    points: Rows

    def _build(self, site: Site) -> Asset:
        points = table("points", self.points, 2)
        return Asset._made(lib.carom_asset_build_polygon, points.pointer(native.CaromVec2), points.rows, drawing=points)


@dataclass(frozen=True, eq=False, repr=False)
class Chain(Large):
    """Segments through `points` in a planar world, back to the first if `closed`.

    It cannot be dynamic. `smooth_angle` and `one_sided` are as a `Mesh`'s. Its front is on its right, as it runs.
    """

    points: Rows
    closed: bool = False
    _: KW_ONLY
    smooth_angle: float = 0
    one_sided: bool = False

    def _build(self, site: Site) -> Asset:
        points, closed = table("points", self.points, 2), flag("closed", self.closed)
        outline = points.pointer(native.CaromVec2), points.rows, closed
        return Asset._made(lib.carom_asset_build_chain, *outline, _surface(self), drawing=(points, closed))
