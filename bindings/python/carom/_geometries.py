"""Descriptions of shapes. Lengths are in metres, in the body's frame. `World.add_shape` checks them."""

import ctypes
import math
import reprlib
from collections.abc import Iterable, Sequence, Sized
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, SupportsIndex

from . import _native as native
from ._arrays import Rows, listed, table
from ._core import Core
from ._errors import InvalidArgumentError
from ._library import defaults, lib
from ._materials import Material
from ._shapes import Geometry, Shape
from ._values import VectorLike, flag, number, numbers, quat, vec2, vec3, wrong_type


@dataclass(frozen=True)
class Sphere(Geometry):
    """A ball, or in a planar world a disc."""

    radius: float

    def _add(self, world: Core) -> tuple[int, object]:
        return world._make(lib.carom_shape_add_sphere, number("radius", self.radius)), None


@dataclass(frozen=True)
class Point(Geometry):
    """A point. A dynamic body of this shape must be given a mass."""

    def _add(self, world: Core) -> tuple[int, object]:
        return world._make(lib.carom_shape_add_point), None


@dataclass(frozen=True)
class Plane(Geometry):
    """An endless plane that is solid where normal·x < offset. It cannot be dynamic."""

    normal: VectorLike = (0, 1, 0)
    offset: float = 0.0

    def _add(self, world: Core) -> tuple[int, object]:
        normal, offset = world._vec3("normal", self.normal), number("offset", self.offset)
        return world._make(lib.carom_shape_add_plane, normal, offset), None


@dataclass(frozen=True)
class Box(Geometry):
    """A box that reaches `half_extents` from its centre, or in a planar world a rectangle."""

    half_extents: VectorLike

    def _add(self, world: Core) -> tuple[int, object]:
        return world._make(lib.carom_shape_add_box, world._vec3("half_extents", self.half_extents)), None


@dataclass(frozen=True)
class Capsule(Geometry):
    """A capsule along y. `half_height` leaves out the caps."""

    radius: float
    half_height: float

    def _add(self, world: Core) -> tuple[int, object]:
        radius, half_height = number("radius", self.radius), number("half_height", self.half_height)
        return world._make(lib.carom_shape_add_capsule, radius, half_height), None


@dataclass(frozen=True)
class Cylinder(Geometry):
    """A true cylinder along y. Not for a planar world."""

    radius: float
    half_height: float

    def _add(self, world: Core) -> tuple[int, object]:
        radius, half_height = number("radius", self.radius), number("half_height", self.half_height)
        return world._make(lib.carom_shape_add_cylinder, radius, half_height), None


@dataclass(frozen=True)
class Ellipsoid(Geometry):
    """An ellipsoid with `radii` along its axes, or in a planar world an ellipse."""

    radii: VectorLike

    def _add(self, world: Core) -> tuple[int, object]:
        return world._make(lib.carom_shape_add_ellipsoid, world._vec3("radii", self.radii)), None


@dataclass(frozen=True, eq=False, repr=False)
class _Large(Geometry):
    """A description with arrays, which its repr only counts."""

    def __repr__(self) -> str:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        values["smooth_angle"] = values.get("smooth_angle") or None
        shown = (f"{name}={_counted(value)}" for name, value in values.items() if value is not None)
        return f"{type(self).__name__}({', '.join(shown)})"


def _counted(value: object) -> str:
    longest_vector = 3
    return f"<{len(value)} items>" if isinstance(value, Sized) and len(value) > longest_vector else reprlib.repr(value)


def _add_surface(world: Core, smooth_angle: float, add: Any, *arguments: object) -> int:
    angle = number("smooth_angle", smooth_angle)
    if not 0 <= angle <= math.pi / 2:
        raise InvalidArgumentError(f"smooth_angle is {angle}, but must be from 0 to a right angle, in radians")
    id = world._make(add, *arguments)
    if angle:
        Shape(world, id)._call(lib.carom_shape_set_smooth_angle, angle)
    return id


def _material_ids(world: Core, materials: Iterable[Material | None] | None, count: int, each: str) -> Any:
    if materials is None:
        return None
    given = listed("materials", materials)
    if len(given) != count:
        raise InvalidArgumentError(f"materials must have one item for each {each}, which is {count}, not {len(given)}")
    return (ctypes.c_uint64 * count)(*(world._optional_id("each of materials", one, Material) for one in given))


@dataclass(frozen=True, eq=False, repr=False)
class Hull(_Large):
    """The convex hull of `points`. Not for a planar world."""

    points: Rows

    def _add(self, world: Core) -> tuple[int, object]:
        points = table("points", self.points, 3)
        return world._make(lib.carom_shape_add_hull, points.pointer(native.CaromVec3), points.rows), points


@dataclass(frozen=True, eq=False, repr=False)
class Mesh(_Large):
    """Two-sided triangles, each three indices into `vertices`. Not for a planar world.

    `materials` has one for each triangle, None meaning the body's own. Only a closed mesh can be dynamic. Creases of up
    to `smooth_angle` radians turn a ball without loss or a reported impact.
    """

    vertices: Rows
    triangles: Iterable[Iterable[SupportsIndex]]
    materials: Iterable[Material | None] | None = None
    _: KW_ONLY
    smooth_angle: float = 0

    def _add(self, world: Core) -> tuple[int, object]:
        vertices, triangles = table("vertices", self.vertices, 3), table("triangles", self.triangles, 3, "I")
        materials = _material_ids(world, self.materials, triangles.rows, "triangle")
        arrays = vertices.pointer(native.CaromVec3), vertices.rows, triangles.pointer(ctypes.c_uint32), triangles.rows
        id = _add_surface(world, self.smooth_angle, lib.carom_shape_add_mesh, *arrays, materials)
        return id, (vertices, triangles)


@dataclass(frozen=True, eq=False, repr=False)
class HeightField(_Large):
    """Terrain whose y is `heights[row][column]` at x = column * spacing[0], z = row * spacing[1].

    `materials` has one for each cell, row after row, None meaning the body's own. It cannot be dynamic, and is not for
    a planar world. `smooth_angle` is as a `Mesh`'s.
    """

    heights: Rows
    spacing: VectorLike = (1, 1)
    materials: Iterable[Material | None] | None = None
    _: KW_ONLY
    smooth_angle: float = 0

    def _add(self, world: Core) -> tuple[int, object]:
        heights, spacing = table("heights", self.heights, None), numbers("spacing", self.spacing, 2)
        materials = _material_ids(world, self.materials, max(heights.rows - 1, 0) * (heights.width - 1), "cell")
        grid = heights.pointer(ctypes.c_double), heights.width, heights.rows, native.CaromVec2(*spacing)
        id = _add_surface(world, self.smooth_angle, lib.carom_shape_add_height_field, *grid, materials)
        return id, (heights, spacing)


@dataclass(frozen=True, eq=False, repr=False)
class Polygon(_Large):
    """A solid polygon in a planar world. It may be concave and wound either way, but must not cross itself."""

    points: Rows

    def _add(self, world: Core) -> tuple[int, object]:
        points = table("points", self.points, 2)
        return world._make(lib.carom_shape_add_polygon, points.pointer(native.CaromVec2), points.rows), points


@dataclass(frozen=True, eq=False, repr=False)
class Chain(_Large):
    """Two-sided segments through `points` in a planar world, back to the first if `closed`.

    It cannot be dynamic. `smooth_angle` is as a `Mesh`'s.
    """

    points: Rows
    closed: bool = False
    _: KW_ONLY
    smooth_angle: float = 0

    def _add(self, world: Core) -> tuple[int, object]:
        points, closed = table("points", self.points, 2), flag("closed", self.closed)
        outline = points.pointer(native.CaromVec2), points.rows, closed
        return _add_surface(world, self.smooth_angle, lib.carom_shape_add_chain, *outline), (points, closed)


@dataclass(frozen=True)
class Part:
    """A registered shape, placed in a `Compound`'s frame.

    It is turned by the quaternion `rotation`, or in a planar world by `angle`, in rad. Without a `material` it has the
    body's own.
    """

    shape: Shape
    _: KW_ONLY
    position: VectorLike | None = None
    rotation: VectorLike | None = None
    angle: float | None = None
    material: Material | None = None

    def _encode(self, world: Core, name: str) -> native.CaromPartDef | native.CaromPart2dDef:
        part: native.CaromPartDef | native.CaromPart2dDef
        if world._planar:
            part = defaults(native.CaromPart2dDef, lib.carom_part2d_def_init)
            if self.rotation is not None:
                raise InvalidArgumentError(f"{name} takes an angle in a planar world, not a rotation")
            if self.position is not None:
                part.position = vec2(f"{name}.position", self.position)
            if self.angle is not None:
                part.angle = number(f"{name}.angle", self.angle)
        else:
            part = defaults(native.CaromPartDef, lib.carom_part_def_init)
            if self.angle is not None:
                world._need_planar(f"{name}.angle")
            if self.position is not None:
                part.position = vec3(f"{name}.position", self.position)
            if self.rotation is not None:
                part.rotation = quat(f"{name}.rotation", self.rotation)
        part.shape = world._id(f"{name}.shape", self.shape, Shape)
        part.material = world._optional_id(f"{name}.material", self.material, Material)
        return part


@dataclass(frozen=True, eq=False, repr=False)
class Compound(_Large):
    """One rigid shape made of others. Their shapes may be removed once it is registered."""

    parts: Sequence[Part]

    def _add(self, world: Core) -> tuple[int, object]:
        parts = []
        for index, part in enumerate(listed("parts", self.parts)):
            if not isinstance(part, Part):
                raise wrong_type(f"parts[{index}]", "a carom.Part", part)
            parts.append(part._encode(world, f"parts[{index}]"))
        layout: Any = native.CaromPart2dDef if world._planar else native.CaromPartDef
        add = lib.carom_shape_add_compound2d if world._planar else lib.carom_shape_add_compound
        id = world._make(add, (layout * len(parts))(*parts), len(parts))
        return id, [(part, Shape(world, part.shape)._drawing()) for part in parts]
