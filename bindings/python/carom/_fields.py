"""Soft fields."""

from . import _native as native
from ._body import Body
from ._core import Core, Handle
from ._library import defaults, lib
from ._values import number, unsigned


class Field(Handle):
    """A sphere around a body that pushes others away, as a shield does. Made by `World.add_field`."""

    __slots__ = ()

    def _definition(self) -> native.CaromFieldDef:
        return self._world._get(lib.carom_field_get_def, native.CaromFieldDef, self._id)

    def _set(self, name: str, value: float) -> None:
        definition = self._definition()
        setattr(definition, name, number(name, value))
        self._call(lib.carom_field_set_def, definition)

    def _describe(self) -> str:
        return f"radius {self.radius:g}, stiffness {self.stiffness:g}, damping {self.damping:g}"

    @property
    def body(self) -> Body:
        """The body that carries it."""
        return Body(self._world, self._world._make(lib.carom_field_get_body, self._id))

    @property
    def radius(self) -> float:
        """In m."""
        return self._definition().radius

    @radius.setter
    def radius(self, value: float) -> None:
        self._set("radius", value)

    @property
    def stiffness(self) -> float:
        """The force for each metre of overlap, in N/m."""
        return self._definition().stiffness

    @stiffness.setter
    def stiffness(self, value: float) -> None:
        self._set("stiffness", value)

    @property
    def damping(self) -> float:
        """The force against the rate of change of the overlap, in N·s/m."""
        return self._definition().damping

    @damping.setter
    def damping(self, value: float) -> None:
        self._set("damping", value)

    def remove(self) -> None:
        """Remove it."""
        self._call(lib.carom_field_remove)


class WorldFields(Core):
    """The part of `World` that adds soft fields."""

    __slots__ = ()

    def add_field(self, body: Body, radius: float, stiffness: float, damping: float = 0.0) -> Field:
        """Put a field of `radius`, in m, around a body, which can carry one. The body's own shape still collides.

        It pushes with `stiffness`, in N/m, times the overlap, and resists with `damping`, in N·s/m.
        """
        definition = defaults(native.CaromFieldDef, lib.carom_field_def_init)
        definition.radius = number("radius", radius)
        definition.stiffness = number("stiffness", stiffness)
        definition.damping = number("damping", damping)
        return Field(self, self._make(lib.carom_field_add, self._id("body", body, Body), definition))

    def field(self, id: int) -> Field:
        """The field with this id."""
        field = Field(self, unsigned("id", id))
        field._definition()
        return field
