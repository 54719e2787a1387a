"""Casts, overlaps, nearest points and contacts."""

import ctypes
import math
from array import array
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, SupportsFloat, TypedDict

from . import _native as native
from ._arrays import Rows, column, table
from ._body import Body
from ._core import Core
from ._errors import ArgumentTypeError, InvalidArgumentError
from ._library import defaults, lib
from ._materials import Material
from ._shapes import Shape
from ._values import Vector, VectorLike, flag, number, quat, unsigned

if TYPE_CHECKING:
    from typing_extensions import Unpack


class QueryOptions(TypedDict, total=False):
    """The keywords of every query. With none it is a point, or a ray, that sees every enabled body but sensors.

    `radius` makes it a ball, or with `half_height` a capsule along y. `half_extents` make it a box, and `shape` any
    solid. It is turned by `rotation`, or in a planar world by `angle`. It sees the bodies and parts whose category
    shares a bit with `categories`, apart from `ignore`, and with `sensors` those too.
    """

    radius: float
    half_height: float
    half_extents: VectorLike
    shape: Shape | None
    rotation: VectorLike
    angle: float
    categories: int
    ignore: Body | None
    sensors: bool


class Hit(NamedTuple):
    """The place on a body that a query found.

    `distance` is how far a cast went, or else the gap, which is negative for an overlap. `normal` points out of the
    body. `part` is the index of a mesh's triangle, a chain's segment or a compound's part as it was given. `piece`
    differs from it in counting a compound's convex pieces.
    """

    body: Body
    distance: float
    point: Vector
    normal: Vector
    material: Material
    piece: int
    part: int = 0


class Contact(NamedTuple):
    """One place where a body touches `other`, with the `normal` out of that body and the `force` along it in N.

    `part` is the body's own and `other_part` the other's, numbered as in a `Hit`.
    """

    other: Body
    point: Vector
    normal: Vector
    gap: float
    force: float
    part: int = 0
    other_part: int = 0


_PLAIN_QUERY = bytes(defaults(native.CaromQueryDef, lib.carom_query_def_init))


def turn_about_z(angle: object) -> native.CaromQuat:
    half = 0.5 * number("angle", angle)
    if not math.isfinite(half):
        raise InvalidArgumentError(f"angle must be finite, but is {half}")
    return native.CaromQuat(0, 0, math.sin(half), math.cos(half))


class WorldQueries(Core):
    """The part of `World` that says where things are now. Any number of threads may ask at once."""

    __slots__ = ()

    def _query(self, options: QueryOptions) -> native.CaromQueryDef:
        query = native.CaromQueryDef.from_buffer_copy(_PLAIN_QUERY)
        if not options:
            return query
        if unknown := options.keys() - QueryOptions.__annotations__:
            raise ArgumentTypeError(
                f"{min(unknown)} is not one of the keywords {', '.join(QueryOptions.__annotations__)}"
            )
        query.radius = number("radius", options.get("radius", 0))
        if "half_height" in options:
            query.half_height = number("half_height", options["half_height"])
        if "half_extents" in options:
            query.half_extents = self._vec3("half_extents", options["half_extents"])
        query.shape = self._optional_id("shape", options.get("shape"), Shape)
        query.categories = unsigned("categories", options.get("categories", query.categories))
        query.ignore = self._optional_id("ignore", options.get("ignore"), Body)
        query.sensors = flag("sensors", options.get("sensors", False))
        if "angle" in options:
            self._need_planar("angle")
            if "rotation" in options:
                raise InvalidArgumentError("give angle or rotation, not both")
            query.rotation = turn_about_z(options["angle"])
        elif "rotation" in options:
            query.rotation = quat("rotation", options["rotation"])
        return query

    def _query_at(self, name: str, position: VectorLike, options: QueryOptions) -> native.CaromQueryDef:
        query = self._query(options)
        query.position = self._vec3(name, position)
        return query

    def _hit(self, raw: native.CaromHit) -> Hit:
        point, normal = self._vector(raw.point), self._vector(raw.normal)
        return Hit(Body(self, raw.body), raw.distance, point, normal, Material(self, raw.material), raw.piece, raw.part)

    def _vectors(self, name: str, rows: Rows) -> "ctypes.Array[native.CaromVec3]":
        if self._planar:
            rows = [(*row, 0.0) for row in zip(*map(table(name, rows, 2).column, (0, 1)), strict=True)]
        vectors: ctypes.Array[native.CaromVec3] = table(name, rows, 3).pointer(native.CaromVec3)
        return vectors

    def cast(
        self,
        origin: VectorLike,
        direction: VectorLike,
        max_distance: float = math.inf,
        **options: "Unpack[QueryOptions]",
    ) -> Hit | None:
        """The first body that a ray, ball or shape meets along `direction`, which may have any length.

        What it starts inside, it meets at a distance of zero.
        """
        way = self._vec3("direction", direction), number("max_distance", max_distance)
        raw = self._get(lib.carom_world_cast, native.CaromHit, self._query_at("origin", origin, options), *way)
        return self._hit(raw) if raw.body else None

    def cast_all(
        self,
        origin: VectorLike,
        direction: VectorLike,
        max_distance: float = math.inf,
        **options: "Unpack[QueryOptions]",
    ) -> list[Hit]:
        """Where a cast first meets each body on its way, nearest first."""
        way = self._vec3("direction", direction), number("max_distance", max_distance)
        query = self._query_at("origin", origin, options)
        return [self._hit(raw) for raw in self._list(lib.carom_world_cast_all, native.CaromHit, query, *way)]

    def _cast_batch(
        self, origins: Rows, directions: Rows, max_distance: float | Iterable[SupportsFloat], options: QueryOptions
    ) -> "ctypes.Array[native.CaromHit]":
        starts, ways = self._vectors("origins", origins), self._vectors("directions", directions)
        if not isinstance(max_distance, Iterable):
            max_distance = array("d", [number("max_distance", max_distance)]) * len(starts)
        lengths = column("max_distance", max_distance).pointer(ctypes.c_double)
        for name, count in ("directions", len(ways)), ("max_distance", len(lengths)):
            if count != len(starts):
                raise InvalidArgumentError(f"{name} has {count} items, but origins has {len(starts)}")
        hits, size = (native.CaromHit * len(starts))(), ctypes.sizeof(native.CaromHit)
        self._call(lib.carom_world_cast_batch, self._query(options), starts, ways, lengths, len(starts), hits, size)
        return hits

    def cast_batch(
        self,
        origins: Rows,
        directions: Rows,
        max_distance: float | Iterable[SupportsFloat] = math.inf,
        **options: "Unpack[QueryOptions]",
    ) -> list[Hit | None]:
        """The first hit of each of many casts, in one call. `max_distance` is one for all, or one for each."""
        hits = self._cast_batch(origins, directions, max_distance, options)
        return [self._hit(raw) if raw.body else None for raw in hits]

    def cast_distances(
        self,
        origins: Rows,
        directions: Rows,
        max_distance: float | Iterable[SupportsFloat] = math.inf,
        **options: "Unpack[QueryOptions]",
    ) -> "array[float]":
        """Only the distances of `cast_batch`, with infinity for a miss. It suits a lidar, and numpy can wrap it."""
        hits = self._cast_batch(origins, directions, max_distance, options)
        return array("d", [raw.distance if raw.body else math.inf for raw in hits])

    def overlap(self, position: VectorLike, margin: float = 0.0, **options: "Unpack[QueryOptions]") -> list[Hit]:
        """The bodies that touch or overlap a point, ball or shape, or are within `margin` of it, deepest first."""
        query, margin = self._query_at("position", position, options), number("margin", margin)
        return [self._hit(raw) for raw in self._list(lib.carom_world_overlap, native.CaromHit, query, margin)]

    def nearest(
        self, position: VectorLike, max_distance: float = math.inf, **options: "Unpack[QueryOptions]"
    ) -> Hit | None:
        """The nearest point of any body to a point, ball or shape."""
        query, reach = self._query_at("position", position, options), number("max_distance", max_distance)
        raw = self._get(lib.carom_world_find_nearest, native.CaromHit, query, reach)
        return self._hit(raw) if raw.body else None

    def contacts(
        self, body: Body, *, categories: int = 2**64 - 1, ignore: Body | None = None, sensors: bool = False
    ) -> list[Contact]:
        """The places where `body` touches others now."""
        query = self._query({"categories": categories, "ignore": ignore, "sensors": sensors})
        found = self._list(lib.carom_body_get_contacts, native.CaromContact, self._id("body", body, Body), query)
        return [self._contact(raw) for raw in found]

    def _contact(self, raw: native.CaromContact) -> Contact:
        point, normal = self._vector(raw.point), self._vector(raw.normal)
        return Contact(Body(self, raw.other), point, normal, raw.gap, raw.force, raw.part, raw.other_part)
