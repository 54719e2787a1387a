"""The settings of a body that are more than a plain field."""

import ctypes
from collections.abc import Iterable

from ._body_fields import BodyFields
from ._library import lib
from ._values import Vector, VectorLike, from_vec3, mat3, non_zero, unsigned, vec2, vec3


class BodySettings(BodyFields):
    """The part of `Body` that holds its settings. All but `sensor` can change in play."""

    __slots__ = ()

    @property
    def user_data(self) -> int:
        """An integer of the caller's own, from 0 to 2**64 - 1. A vanished body has it until the world next advances."""
        user_data = ctypes.c_uint64()
        self._call(lib.carom_body_get_user_data, user_data)
        return user_data.value

    @user_data.setter
    def user_data(self, value: int) -> None:
        self._call(lib.carom_body_set_user_data, unsigned("user_data", value))

    @property
    def sensor(self) -> bool:
        """Whether it only reports what enters and leaves it."""
        return bool(self._info().sensor)

    @property
    def mass(self) -> float:
        """In kg; zero unless it is dynamic. Setting it keeps a centre of mass and an inertia that were given."""
        return self._info().mass

    @mass.setter
    def mass(self, value: float | None) -> None:
        self._call(lib.carom_body_set_mass_only, 0.0 if value is None else non_zero("mass", value))

    @property
    def centre_of_mass(self) -> Vector:
        """In its own frame, in m."""
        return self._world._vector(self._info().centre_of_mass)

    @property
    def inertia(self) -> tuple[Vector, Vector, Vector] | float:
        """The tensor about its centre of mass in its own frame, in kg·m². In a planar world it is one number."""
        tensor = self._info().inertia
        return tensor.z.z if self._world._planar else (from_vec3(tensor.x), from_vec3(tensor.y), from_vec3(tensor.z))

    def set_mass(
        self,
        mass: float | None = None,
        *,
        centre_of_mass: VectorLike | None = None,
        inertia: Iterable[VectorLike] | VectorLike | float | None = None,
    ) -> None:
        """Replace its mass properties. Those left out come from the shape and the density.

        `mass` is in kg, and `centre_of_mass` in m in its own frame. `inertia` is in kg·m² about that centre: three
        rows or their diagonal, or in a planar world one number.
        """
        kilograms = 0.0 if mass is None else non_zero("mass", mass)
        vector = vec2 if self._world._planar else vec3
        centre = None if centre_of_mass is None else vector("centre_of_mass", centre_of_mass)
        if self._world._planar:
            moment = 0.0 if inertia is None else non_zero("inertia", inertia)
            self._call(lib.carom_body2d_set_mass, kilograms, centre, moment)
        else:
            self._call(
                lib.carom_body_set_mass, kilograms, centre, None if inertia is None else mat3("inertia", inertia)
            )
