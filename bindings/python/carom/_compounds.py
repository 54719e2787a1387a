"""Shapes that are made of others."""

import ctypes
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from . import _native as native
from ._arrays import listed
from ._assets import Asset, Site
from ._errors import InvalidArgumentError
from ._geometries import Large
from ._library import defaults, lib
from ._materials import Material
from ._shapes import Shape
from ._values import VectorLike, flag, number, quat, unsigned, vec2, vec3, wrong_type


@dataclass(frozen=True)
class Part:
    """A registered shape or an asset, placed in a `Compound`'s frame.

    It is turned by the quaternion `rotation`, or in a planar world by `angle`, in rad. Without a `material`, a
    `category` or a `mask` it has the body's own. A `sensor` weighs nothing and stops nothing, and reports what enters
    and leaves it. `Shape.part` gives back `user_data`, an integer from 0 to 2**64 - 1.
    """

    shape: Shape | Asset
    _: KW_ONLY
    position: VectorLike | None = None
    rotation: VectorLike | None = None
    angle: float | None = None
    material: Material | None = None
    sensor: bool = False
    category: int | None = None
    mask: int | None = None
    user_data: int = 0

    def _asset(self, site: Site, name: str) -> Asset:
        if isinstance(self.shape, Asset):
            return self.shape
        if not isinstance(self.shape, Shape):
            raise wrong_type(f"{name}.shape", "a carom.Shape that the world has made, or a carom.Asset", self.shape)
        world = site.world or self.shape._world
        return Shape(world, world._id(f"{name}.shape", self.shape, Shape)).asset()

    def _encode(self, site: Site, name: str) -> native.CaromPartDef | native.CaromPart2dDef:
        part: native.CaromPartDef | native.CaromPart2dDef
        if site.planar:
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
                raise InvalidArgumentError(f"{name}.angle is only for a planar world")
            if self.position is not None:
                part.position = vec3(f"{name}.position", self.position)
            if self.rotation is not None:
                part.rotation = quat(f"{name}.rotation", self.rotation)
        part.material = site.material(f"{name}.material", self.material)
        part.sensor = flag(f"{name}.sensor", self.sensor)
        part.user_data = unsigned(f"{name}.user_data", self.user_data)
        if self.category is not None:
            part.has_category, part.category = True, unsigned(f"{name}.category", self.category)
        if self.mask is not None:
            part.has_mask, part.mask = True, unsigned(f"{name}.mask", self.mask)
        return part


@dataclass(frozen=True, eq=False, repr=False)
class Compound(Large):
    """One rigid shape made of others. Their shapes may be removed once it is registered."""

    parts: Sequence[Part]

    def _build(self, site: Site) -> Asset:
        parts, assets = [], []
        for index, part in enumerate(listed("parts", self.parts)):
            if not isinstance(part, Part):
                raise wrong_type(f"parts[{index}]", "a carom.Part", part)
            parts.append(part._encode(site, f"parts[{index}]"))
            assets.append(part._asset(site, f"parts[{index}]"))
        layout: Any = native.CaromPart2dDef if site.planar else native.CaromPartDef
        build = lib.carom_asset_build_compound2d if site.planar else lib.carom_asset_build_compound
        arrays = (layout * len(parts))(*parts), (ctypes.c_void_p * len(parts))(*(one._owner.value for one in assets))
        drawing = [(part, (asset._info(), asset._drawing)) for part, asset in zip(parts, assets, strict=True)]
        return Asset._made(build, *arrays, len(parts), drawing=drawing)
