"""Geometry without a world. Where vectors have two numbers, shapes are flat and so are the answers."""

import ctypes
import math
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple, SupportsFloat

from . import _native as native
from ._arrays import Rows, column, table
from ._assets import Geometry
from ._errors import InvalidArgumentError
from ._library import check, defaults, lib
from ._queries import turn_about_z
from ._shapes import Shape
from ._values import Codes, Vector, VectorLike, axial, from_vec3, number, numbers, quat, vec2, vec3, wrong_type
from ._world import World

__all__ = [
    "Figure",
    "Meeting",
    "PolygonOverlap",
    "Rebound",
    "Separation",
    "answer_impact",
    "distance",
    "intersect_polygons",
    "intersect_segments",
    "roots",
    "side_of_plane",
    "time_of_impact",
]

Side = Literal["touching", "in_front", "behind"]
Overlap = Literal["apart", "crossing", "a_inside", "b_inside"]
_SIDES: Codes[Side] = Codes("CAROM_SIDE_")
_OVERLAPS: Codes[Overlap] = Codes("CAROM_OVERLAP_")


@dataclass(frozen=True)
class Figure:
    """A shape, such as `Sphere(1)` or a world's `Shape`, in its place. It turns about `position`."""

    shape: Geometry | Shape
    position: VectorLike | None = None
    _: KW_ONLY
    rotation: VectorLike | None = None
    angle: float | None = None
    velocity: VectorLike = (0, 0, 0)
    acceleration: VectorLike = (0, 0, 0)
    angular_velocity: VectorLike | float = (0, 0, 0)

    def _is_flat(self) -> bool:
        if isinstance(self.shape, Shape):
            return self.shape.world.planar
        return self.position is not None and len(numbers("position", self.position, 2, 3)) == 2

    def _encode(self, world: World) -> native.CaromFigureDef:
        figure = defaults(native.CaromFigureDef, lib.carom_figure_def_init)
        shape = self.shape if isinstance(self.shape, Shape) else world.add_shape(self.shape)
        figure.shape = world._id("shape", shape, Shape)
        if self.position is not None:
            figure.position = world._vec3("position", self.position)
        if self.angle is not None:
            if self.rotation is not None:
                raise InvalidArgumentError("give angle or rotation, not both")
            figure.rotation = turn_about_z(self.angle)
        elif self.rotation is not None:
            figure.rotation = quat("rotation", self.rotation)
        figure.velocity = world._vec3("velocity", self.velocity)
        figure.acceleration = world._vec3("acceleration", self.acceleration)
        figure.angular_velocity = axial("angular_velocity", self.angular_velocity, world.planar)
        return figure


class Separation(NamedTuple):
    """The nearest points of two shapes. For an overlap `distance` is minus its depth. `normal` is from a to b."""

    distance: float
    normal: Vector
    point_a: Vector
    point_b: Vector


class Meeting(NamedTuple):
    """When and where two moving shapes meet. `normal` is from a to b."""

    time: float
    point: Vector
    normal: Vector


class Rebound(NamedTuple):
    """The velocities after an impact, the impulse along its normal in N·s, and the energy lost in J."""

    velocity_a: Vector
    velocity_b: Vector
    impulse: float
    energy_lost: float


class PolygonOverlap(NamedTuple):
    """How two polygons lie, and the points that their outlines share, by rising x and then y."""

    kind: Overlap
    points: list[Vector]


def _shapes_for(a: Figure, b: Figure) -> World:
    """The world that holds the figures' shapes: their own, or else an empty one."""
    for name, figure in ("a", a), ("b", b):
        if not isinstance(figure, Figure):
            raise wrong_type(name, "a carom.geometry.Figure", figure)
    if isinstance(a.shape, Shape) != isinstance(b.shape, Shape):
        raise InvalidArgumentError("a and b must both have shapes of one world, or both have descriptions")
    return a.shape.world if isinstance(a.shape, Shape) else World(planar=a._is_flat() or b._is_flat())


def distance(a: Figure, b: Figure) -> Separation:
    """The distance between two shapes, or minus the depth of their overlap."""
    world = _shapes_for(a, b)
    raw = world._get(lib.carom_geometry_find_distance, native.CaromSeparation, a._encode(world), b._encode(world))
    return Separation(raw.distance, *map(world._vector, (raw.normal, raw.point_a, raw.point_b)))


def time_of_impact(a: Figure, b: Figure, duration: float) -> Meeting | None:
    """The first time within `duration` seconds at which two moving shapes touch while closing."""
    world = _shapes_for(a, b)
    figures = a._encode(world), b._encode(world)
    raw = world._get(lib.carom_geometry_find_impact, native.CaromMeeting, *figures, number("duration", duration))
    return Meeting(raw.time, world._vector(raw.point), world._vector(raw.normal)) if raw.found else None


def side_of_plane(
    centre: VectorLike, normal: VectorLike, offset: float = 0.0, *, radius: float = 0.0, tolerance: float = 0.0
) -> Side:
    """Where a point, or a ball, lies against the plane normal·x = offset. Within `tolerance` it is touching."""
    side = ctypes.c_uint32()
    ball = vec3("centre", centre, True), number("radius", radius)
    plane = vec3("normal", normal, True), number("offset", offset)
    check(lib.carom_geometry_find_side(*ball, *plane, number("tolerance", tolerance), side, None))
    return _SIDES.names[side.value]


def intersect_segments(a_from: VectorLike, a_to: VectorLike, b_from: VectorLike, b_to: VectorLike) -> list[Vector]:
    """What two segments in a plane share: nothing, a point, or the two ends of a stretch in the first's direction."""
    ends = vec2("a_from", a_from), vec2("a_to", a_to), vec2("b_from", b_from), vec2("b_to", b_to)
    points, count = (native.CaromVec2 * 2)(), ctypes.c_uint64()
    check(lib.carom_geometry_intersect_segments(*ends, points, len(points), count))
    return [Vector((point.x, point.y)) for point in points[: count.value]]


def intersect_polygons(a: Rows, b: Rows) -> PolygonOverlap:
    """How two polygons lie. Each may be concave and wound either way, but must not cross itself."""
    first, second = (table(name, rows, 2).pointer(native.CaromVec2) for name, rows in (("a", a), ("b", b)))
    kind, count = ctypes.c_uint32(), ctypes.c_uint64()
    given = first, len(first), second, len(second), kind
    check(lib.carom_geometry_intersect_polygons(*given, None, 0, count))
    points = (native.CaromVec2 * count.value)()
    if count.value:
        check(lib.carom_geometry_intersect_polygons(*given, points, len(points), count))
    return PolygonOverlap(_OVERLAPS.names[kind.value], [Vector((point.x, point.y)) for point in points])


def roots(coefficients: Iterable[SupportsFloat], low: float = -math.inf, high: float = math.inf) -> list[float]:
    """The distinct real roots from `low` to `high`, rising, of c[0] + c[1]·t + …, up to a quartic."""
    terms = column("coefficients", coefficients).pointer(ctypes.c_double)
    found, count = (ctypes.c_double * 4)(), ctypes.c_uint64()
    interval = number("low", low), number("high", high)
    check(lib.carom_geometry_find_roots(terms, len(terms), *interval, found, len(found), count))
    return found[: count.value]


def _material(name: str, weights: float | VectorLike, friction: float) -> native.CaromMaterialDef:
    material = defaults(native.CaromMaterialDef, lib.carom_material_def_init)
    if isinstance(weights, Iterable):
        material.elastic, material.inelastic, material.heat = numbers(name, weights, 3)
    elif 0 <= (restitution := number(name, weights)) <= 1:
        material.elastic, material.inelastic = restitution, 1 - restitution
    else:
        raise InvalidArgumentError(f"{name} must be a restitution from 0 to 1 or three weights, but is {restitution}")
    material.friction = number("friction", friction)
    return material


def answer_impact(
    mass_a: float,
    velocity_a: VectorLike,
    material_a: float | VectorLike,
    mass_b: float,
    velocity_b: VectorLike,
    material_b: float | VectorLike,
    normal: VectorLike,
    *,
    friction: float = 0.0,
) -> Rebound:
    """One impact between two bodies that do not turn. One mass may be infinite, and `normal` is from a to b.

    A material is a restitution, or the weights (elastic, inelastic, heat). `friction` is the pair's.
    """
    way, raw = numbers("normal", normal, 2, 3), native.CaromRebound()
    flat = len(way) == 2
    a = number("mass_a", mass_a), vec3("velocity_a", velocity_a, flat), _material("material_a", material_a, friction)
    b = number("mass_b", mass_b), vec3("velocity_b", velocity_b, flat), _material("material_b", material_b, friction)
    check(lib.carom_geometry_answer_impact(*a, *b, native.CaromVec3(*way), raw, ctypes.sizeof(raw)))
    return Rebound(from_vec3(raw.velocity_a, flat), from_vec3(raw.velocity_b, flat), raw.impulse, raw.energy_lost)
