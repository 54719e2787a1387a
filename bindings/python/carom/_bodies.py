"""Adding and finding bodies."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, SupportsFloat

from . import _native as native
from ._arrays import Rows, Table, column, listed, table
from ._body import Body
from ._body_fields import BodyOptions
from ._body_options import body_definition
from ._core import Core, Handle
from ._errors import InvalidArgumentError
from ._library import lib
from ._materials import Material
from ._shapes import Shape
from ._values import flag, unsigned

if TYPE_CHECKING:
    from typing_extensions import Unpack

# The size of a double and of an id, in bytes. A definition is a whole number of them.
_WORD = 8


class WorldBodies(Core):
    """The part of `World` that adds and finds bodies."""

    __slots__ = ()

    def add_body(self, shape: Shape, material: Material, **options: Unpack[BodyOptions]) -> Body:
        """Add a body. By default it is dynamic, still and at the origin, and its mass comes from the density.

        The keywords are those of `BodyOptions`. Each is described by the attribute of `Body` with its name.
        """
        definition = body_definition(self, options)
        definition.shape = self._id("shape", shape, Shape)
        definition.material = self._id("material", material, Material)
        return Body(self, self._make(lib.carom_body2d_add if self._planar else lib.carom_body_add, definition))

    def add_bodies(
        self,
        shape: Shape | Iterable[Shape],
        material: Material | Iterable[Material],
        positions: Rows,
        *,
        velocities: Rows | None = None,
        rotations: Rows | None = None,
        angular_velocities: Rows | None = None,
        angles: Iterable[SupportsFloat] | None = None,
        spins: Iterable[SupportsFloat] | None = None,
        masses: Iterable[SupportsFloat] | None = None,
        scales: Rows | None = None,
        **options: Unpack[BodyOptions],
    ) -> list[Body]:
        """Add a body at each of `positions` in one call: all of them, or none.

        The plural arguments have a row or number for each body, as numpy arrays or any other sequences; `angles` and
        `spins` take the place of `rotations` and `angular_velocities` in a planar world. `shape`, `material` and
        `user_data` may be one for all or one for each. The other keywords are those of `add_body`, and apply to all.
        """
        shared: dict[str, Any] = dict(options)
        each = isinstance(shared.get("user_data"), Iterable)
        given = [
            ("position", "positions", positions),
            ("velocity", "velocities", velocities),
            ("rotation", "rotations", rotations),
            ("angular_velocity", "angular_velocities", angular_velocities),
            ("angle", "angles", angles),
            ("spin", "spins", spins),
            ("mass", "masses", masses),
            ("scale", "scales", scales),
            ("user_data", "user_data", shared.pop("user_data") if each else None),
        ]
        template = body_definition(self, shared)
        columns = {}
        for field, name, values in given:
            if values is not None or field == "position":
                if field in shared:
                    raise InvalidArgumentError(f"give {field} or {name}, not both")
                columns[field, name] = self._column(type(template), field, name, values)
        count = columns["position", "positions"].rows
        columns["shape", "shape"] = self._ids("shape", shape, Shape, count)
        columns["material", "material"] = self._ids("material", material, Material, count)

        memory = bytearray(bytes(template) * count)
        stride = ctypes.sizeof(template) // _WORD
        for (field, name), values in columns.items():
            if values.rows != count:
                raise InvalidArgumentError(f"{name} has {values.rows} items, but positions has {count}")
            words: Any = memoryview(memory).cast("d") if values.values.typecode == "d" else memoryview(memory).cast("Q")
            first = getattr(type(template), field).offset // _WORD
            for index in range(values.width):
                words[first + index :: stride] = values.column(index)
        ids = (ctypes.c_uint64 * count)()
        add = lib.carom_bodies2d_add if self._planar else lib.carom_bodies_add
        self._call(add, (type(template) * count).from_buffer(memory), count, ids)
        return [Body(self, id) for id in ids]

    def _column(self, layout: type, field: str, name: str, values: object) -> Table:
        if not hasattr(layout, field):
            self._need_planar(name)
            raise InvalidArgumentError(f"{name} is not for a planar world, which takes angles and spins")
        width = getattr(layout, field).size // _WORD
        if width > 1:
            return table(name, values, width)
        result = column(name, values, "Q" if field == "user_data" else "d")
        # The library would take a zero to mean the density's mass.
        if field == "mass" and 0 in result.values:
            raise InvalidArgumentError(f"masses[{result.values.index(0)}] must be positive, but is 0")
        return result

    def _ids(self, name: str, value: object, kind: type[Handle], count: int) -> Table:
        if isinstance(value, Iterable):
            return Table(array("Q", [self._id(f"each {name}", one, kind) for one in listed(name, value)]), 1)
        return Table(array("Q", [self._id(name, value, kind)]) * count, 1)

    def body(self, id: int) -> Body:
        """The body with this id, which may come from the world that this one is a copy of."""
        body = Body(self, unsigned("id", id))
        body._state()
        return body

    def bodies(self) -> list[Body]:
        """Every body, by rising id. That is the order of the rows of `read` and `read_into`."""
        ids = (ctypes.c_uint64 * self.body_count)()
        return [Body(self, id) for id in ids[: self._make(lib.carom_world_get_bodies, ids, len(ids))]]

    @property
    def body_count(self) -> int:
        """How many bodies there are, of every kind."""
        return self._make(lib.carom_world_get_bodies, None, 0)

    def __contains__(self, body: object) -> bool:
        return isinstance(body, Body) and body._world is self and body.exists

    def set_pair_collides(self, a: Body, b: Body, collides: bool | None) -> None:
        """Say whether two bodies collide, whatever their categories and masks. With None those decide again."""
        if collides is None:
            rule: int = native.CAROM_PAIR_FILTERED
        else:
            rule = native.CAROM_PAIR_ALWAYS if flag("collides", collides) else native.CAROM_PAIR_NEVER
        self._call(lib.carom_body_set_pair_rule, self._id("a", a, Body), self._id("b", b, Body), rule)
