"""Explosions."""

from typing import NamedTuple

from . import _native as native
from ._body import Body
from ._core import Core
from ._library import defaults, lib
from ._values import Vector, VectorLike, from_axial, number, unsigned

_ALL = 2**64 - 1


class Blown(NamedTuple):
    """What an explosion gives one body: an `impulse` (N·s), and an `angular_impulse` about its centre (N·m·s)."""

    body: Body
    impulse: Vector
    angular_impulse: Vector | float


class WorldBlasts(Core):
    """The part of `World` that sets off explosions."""

    __slots__ = ()

    def _blast(
        self, position: VectorLike, radius: float, strength: float, categories: int, shelters: int
    ) -> native.CaromBlastDef:
        blast = defaults(native.CaromBlastDef, lib.carom_blast_def_init)
        blast.position = self._vec3("position", position)
        blast.radius, blast.strength = number("radius", radius), number("strength", strength)
        blast.categories, blast.shelters = unsigned("categories", categories), unsigned("shelters", shelters)
        return blast

    def explode(
        self, position: VectorLike, radius: float, strength: float, *, categories: int = _ALL, shelters: int = _ALL
    ) -> None:
        """Push the dynamic bodies, and the characters with a mass, on the surfaces that face `position`.

        `strength` is the impulse on a square metre at the centre, in N·s/m², or in a planar world on a metre. It falls
        evenly to nothing at `radius`. Only bodies in `categories` are pushed. Static and kinematic bodies in the
        categories `shelters` protect what is behind them.
        """
        self._call(lib.carom_world_explode, self._blast(position, radius, strength, categories, shelters))

    def blast(
        self, position: VectorLike, radius: float, strength: float, *, categories: int = _ALL, shelters: int = _ALL
    ) -> list[Blown]:
        """What `explode` would give each dynamic or kinematic body that it reaches, by rising id."""
        blast = self._blast(position, radius, strength, categories, shelters)
        return [
            Blown(Body(self, raw.body), self._vector(raw.impulse), from_axial(raw.angular_impulse, self._planar))
            for raw in self._list(lib.carom_world_get_blast, native.CaromBlown, blast)
        ]
