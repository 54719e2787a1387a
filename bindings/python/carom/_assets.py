"""Shapes that are built apart from any world."""

from __future__ import annotations

import ctypes
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from . import _native as native
from ._arrays import as_bytes
from ._core import Core, Owner
from ._library import Function, check, lib
from ._materials import Material
from ._values import Codes, flag, vec3, wrong_type

if TYPE_CHECKING:
    from typing_extensions import Buffer

ShapeKind = Literal[
    "sphere", "point", "plane", "box", "capsule", "cylinder", "ellipsoid",
    "hull", "mesh", "height_field", "compound", "polygon", "chain",
]  # fmt: skip
SHAPE_KINDS: Codes[ShapeKind] = Codes("CAROM_SHAPE_")


class _AssetOwner(Owner):
    _destroy = staticmethod(lib.carom_asset_destroy)


class Site(NamedTuple):
    """What a shape is built for: one `world`, or any that is `planar` or not."""

    planar: bool
    world: Core | None = None

    def vec3(self, name: str, value: object) -> native.CaromVec3:
        return vec3(name, value, self.planar)

    def material(self, name: str, value: object) -> int:
        if value is None:
            return native.CAROM_NONE
        if not isinstance(value, Material):
            raise wrong_type(name, "a carom.Material that the world has made", value)
        return (self.world or value._world)._id(name, value, Material)

    def build(self, geometry: object) -> Asset:
        if not isinstance(geometry, Geometry):
            raise wrong_type("geometry", "a description such as carom.Sphere(0.1)", geometry)
        return geometry._build(self)


class Geometry:
    """The base of `Sphere`, `Box` and the other descriptions that `World.add_shape` takes."""

    def _build(self, site: Site) -> Asset:
        raise NotImplementedError


class Asset(Geometry):
    """A shape that is ready built, which `World.add_shape` adds to any number of worlds without copying it.

    It never changes, so any threads may build and use assets at once. It can be pickled. Materials that it names are
    kept as their ids, which each of those worlds must have.
    """

    _owner: _AssetOwner
    # What `carom.plot` needs of it that the library does not give back.
    _drawing: object

    def __init__(self, geometry: Geometry, *, planar: bool = False, solid: bool = False) -> None:
        """Check and build a description, for worlds that are `planar` or not. Other Python threads run meanwhile.

        With `solid`, a mesh's mass and hulls are found now, which its first dynamic body would otherwise wait for.
        """
        built = Site(flag("planar", planar)).build(geometry)
        if flag("solid", solid):
            check(lib.carom_asset_prepare_solid(built._owner))
        self._owner, self._drawing = built._owner, built._drawing

    @classmethod
    def _empty(cls, drawing: object = None) -> Asset:
        asset = cls.__new__(cls)
        asset._owner, asset._drawing = _AssetOwner(), drawing
        return asset

    @classmethod
    def _made(cls, make: Function, *arguments: Any, drawing: object = None) -> Asset:
        asset = cls._empty(drawing)
        check(make(*arguments, asset._owner))
        return asset

    def _build(self, site: Site) -> Asset:
        return self

    def _info(self) -> native.CaromShapeInfo:
        info = native.CaromShapeInfo()
        check(lib.carom_asset_get_info(self._owner, info, ctypes.sizeof(info)))
        return info

    @property
    def kind(self) -> ShapeKind:
        """Such as "sphere" or "height_field"."""
        return SHAPE_KINDS.names[self._info().kind]

    @property
    def planar(self) -> bool:
        """Whether it is for planar worlds."""
        return bool(self._info().planar)

    def save(self) -> bytes:
        """The asset as bytes, which are the same on every platform."""
        count = ctypes.c_uint64()
        check(lib.carom_asset_save(self._owner, None, 0, count))
        # Another thread may find its hulls meanwhile, which makes it longer.
        while True:
            data = (ctypes.c_uint8 * count.value)()
            if (status := lib.carom_asset_save(self._owner, data, len(data), count)) != _TOO_SMALL:
                check(status)
                return bytes(data)

    @classmethod
    def load(cls, data: Buffer) -> Asset:
        """The asset that `save` wrote. Bad data raises `SnapshotError`."""
        return cls._made(lib.carom_asset_load, *as_bytes("data", data))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).load, (self.save(),)

    def __repr__(self) -> str:
        return f"<Asset: {'planar ' if self.planar else ''}{self.kind}>"


_TOO_SMALL = native.CAROM_ERROR_BUFFER_TOO_SMALL
