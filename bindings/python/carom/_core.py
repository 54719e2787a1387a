"""What the parts of a world, and of the things in it, stand on: the native pointer, and calls through it."""

import ctypes
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar, cast

from . import _native as native
from ._errors import CaromError, ClosedError, InvalidArgumentError, InvalidIdError
from ._library import Function, Struct, check, failure, lib
from ._values import Vector, from_vec3, vec3, wrong_type

if TYPE_CHECKING:
    from ._world import World

AnyCore = TypeVar("AnyCore", bound="Core")

_as_argument = ctypes.c_uint64.from_param


class Owner(ctypes.c_void_p):
    """Destroys a native world when the last reference to it goes.

    Only the world and the calls in progress refer to it. So closing a world is dropping a reference, and cannot free
    memory under another thread's call.
    """

    # The module's globals may be gone when the interpreter exits.
    _destroy: Function = staticmethod(lib.carom_world_destroy)

    def __del__(self) -> None:
        # Another finaliser in the same cycle of garbage may yet call the world, and must find it closed.
        address, self.value = self.value, None
        self._destroy(address)


@dataclass(frozen=True, eq=False, slots=True)
class Entry:
    """One registration of a shape or material. Worlds that hold the same entry mean the same thing by its id."""

    drawing: object = None


class Core:
    """The base of each part of `World`."""

    __slots__ = ("__weakref__", "_entries", "_owner", "_planar")

    _entries: dict[int, Entry]
    _owner: Owner | None
    _planar: bool

    def _open(self: AnyCore, create: Function, *arguments: Any) -> AnyCore:
        """Take the native world that `create` writes to its last argument."""
        owner = Owner()
        check(create(*arguments, owner))
        self._owner, self._entries = owner, {}
        self._planar = bool(self._get(lib.carom_world_get_def, native.CaromWorldDef).planar)
        return self

    def _failure(self, status: int) -> CaromError:
        """The library refuses the null pointer of a closed world."""
        return failure(status) if self._owner else ClosedError("the world is closed")

    def _call(self, function: Function, *arguments: Any) -> None:
        """Call a function that takes the world first."""
        # No local names the owner, since a traceback would keep it alive.
        if status := function(self._owner, *arguments):
            raise self._failure(status)

    def _make(self, function: Function, *arguments: Any) -> int:
        """Call a function that ends by giving an id or a count."""
        result = ctypes.c_uint64()
        self._call(function, *arguments, result)
        return result.value

    def _get(self, function: Function, layout: type[Struct], *arguments: Any) -> Struct:
        """Call a function that ends with a struct to fill and its size."""
        result = layout()
        self._call(function, *arguments, result, ctypes.sizeof(layout))
        return result

    def _list(self, function: Function, layout: type[Struct], *arguments: Any) -> list[Struct]:
        """Call a function that ends with an array of structs, their size, its capacity and a count."""
        size = ctypes.sizeof(layout)
        capacity = self._make(function, *arguments, None, size, 0)
        if not capacity:
            return []
        results = (layout * capacity)()
        return results[: self._make(function, *arguments, results, size, capacity)]

    def _id(self, name: str, value: object, kind: "type[Handle]") -> int:
        """The id of `value`, which must be a `kind` of this world."""
        if not isinstance(value, kind):
            raise wrong_type(name, f"a carom.{kind.__name__} that the world has made", value)
        if value._world is not self:
            entry = self._entries.get(value._id)
            if entry is None or entry is not value._world._entries.get(value._id):
                raise InvalidIdError(f"{name} belongs to another world")
        return value._id

    def _optional_id(self, name: str, value: object, kind: "type[Handle]") -> int:
        return native.CAROM_NONE if value is None else self._id(name, value, kind)

    def _vec3(self, name: str, value: object) -> native.CaromVec3:
        return vec3(name, value, self._planar)

    def _vector(self, raw: native.CaromVec3) -> Vector:
        return from_vec3(raw, self._planar)

    def _need_planar(self, name: str) -> None:
        if not self._planar:
            raise InvalidArgumentError(f"{name} is only for a planar world")


class Handle:
    """Names one thing in one world, and keeps that world alive. Handles are equal when their worlds and ids are."""

    __slots__ = ("_id", "_raw_id", "_world")

    def __init__(self, world: Core, id: int) -> None:
        self._world = world
        self._id = id
        self._raw_id = _as_argument(id)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._world, self._id)

    @property
    def id(self) -> int:
        """Its 64-bit id, which also names it in a copy of the world."""
        return self._id

    @property
    def world(self) -> "World":
        """The world that it belongs to."""
        return cast("World", self._world)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Handle):
            return NotImplemented
        return self._id == other._id and self._world is other._world

    def __hash__(self) -> int:
        # Without the world's address, a set of bodies iterates in the same order on every run.
        return hash(self._id)

    def __repr__(self) -> str:
        try:
            description = self._describe()
        except InvalidIdError:
            description = "removed"
        except CaromError as error:
            description = str(error)
        return f"<{type(self).__name__} {self._id:#x}: {description}>"

    def _describe(self) -> str:
        raise NotImplementedError

    def _call(self, function: Function, *arguments: Any) -> None:
        if status := function(self._world._owner, self._id, *arguments):
            raise self._world._failure(status)


def brief(vector: Vector) -> str:
    """A vector to six figures, for a repr."""
    return f"({', '.join(f'{value:g}' for value in vector)})"
