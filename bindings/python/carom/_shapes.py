"""Registered shapes."""

from typing import Literal

from . import _native as native
from ._core import Core, Entry, Handle
from ._library import lib
from ._values import Codes, Vector, unsigned, wrong_type

ShapeKind = Literal[
    "sphere", "point", "plane", "box", "capsule", "cylinder", "ellipsoid",
    "hull", "mesh", "height_field", "compound", "polygon", "chain",
]  # fmt: skip
SHAPE_KINDS: Codes[ShapeKind] = Codes("CAROM_SHAPE_")


class Geometry:
    """The base of `Sphere`, `Box` and the other descriptions that `World.add_shape` takes."""

    def _add(self, world: Core) -> tuple[int, object]:
        """Register it. Gives its id, and what `carom.plot` needs of it that the library does not give back."""
        raise NotImplementedError


class Shape(Handle):
    """A shape that any number of bodies can share. Made by `World.add_shape`. Measures that its kind lacks are zero."""

    __slots__ = ()

    def _info(self) -> native.CaromShapeInfo:
        return self._world._get(lib.carom_shape_get_info, native.CaromShapeInfo, self._id)

    def _drawing(self) -> tuple[native.CaromShapeInfo, object]:
        return self._info(), self._world._entries.get(self._id, Entry()).drawing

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

    def remove(self) -> None:
        """Remove it from the world. That is an error while a body has it."""
        self._call(lib.carom_shape_remove)
        self._world._entries.pop(self._id, None)


class WorldShapes(Core):
    """The part of `World` that registers shapes."""

    __slots__ = ()

    def add_shape(self, geometry: Geometry) -> Shape:
        """Check and register a shape such as `Sphere(0.1)`, for any number of bodies to share. Arrays are copied."""
        if not isinstance(geometry, Geometry):
            raise wrong_type("geometry", "a description such as carom.Sphere(0.1)", geometry)
        id, drawing = geometry._add(self)
        self._entries[id] = Entry(drawing)
        return Shape(self, id)

    def shape(self, id: int) -> Shape:
        """The shape with this id."""
        shape = Shape(self, unsigned("id", id))
        shape._info()
        return shape
