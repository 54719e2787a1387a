"""Bodies of water, and what floats in them."""

import ctypes
from dataclasses import dataclass

from . import _native as native
from ._core import Handle
from ._library import defaults, lib
from ._values import VectorLike, number, wrong_type


@dataclass(frozen=True, slots=True)
class Water:
    """What fills a sensor, so that the dynamic bodies in it float.

    `density` is in kg/m³, or kg/m² in a planar world. A body that floats freely loses its speed through the water at
    the rate `linear_drag`, and its spin at `angular_drag`, in 1/s. `flow` is the velocity of the current, in the
    sensor's frame, in m/s.
    """

    density: float = 1000.0
    linear_drag: float = 2.0
    angular_drag: float = 2.0
    flow: VectorLike = (0.0, 0.0, 0.0)


class BodyWater(Handle):
    """The part of `Body` that holds water, or floats in it."""

    __slots__ = ()

    @property
    def water(self) -> Water | None:
        """What fills it. Set it on a static or kinematic sensor that is a plane, box, hull or convex polygon."""
        raw = self._world._get(lib.carom_body_get_water, native.CaromWaterDef, self._id)
        flow = self._world._vector(raw.flow)
        return Water(raw.density, raw.linear_drag, raw.angular_drag, flow) if raw.density else None

    @water.setter
    def water(self, value: Water | None) -> None:
        raw = None
        if isinstance(value, Water):
            raw = defaults(native.CaromWaterDef, lib.carom_water_def_init)
            raw.flow = self._world._vec3("flow", value.flow)
            for name in ("density", "linear_drag", "angular_drag"):
                setattr(raw, name, number(name, getattr(value, name)))
        elif value is not None:
            raise wrong_type("water", "a carom.Water or None", value)
        self._call(lib.carom_body_set_water, raw)

    @property
    def submerged_share(self) -> float:
        """The share of its volume that is under water, from 0 to 1."""
        share = ctypes.c_double()
        self._call(lib.carom_body_get_submerged_share, share)
        return share.value
