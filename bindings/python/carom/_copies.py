"""Copies of a world, in memory and as bytes, and comparing them."""

from __future__ import annotations

import ctypes
from copy import deepcopy
from typing import TYPE_CHECKING, Any

from . import _native as native
from ._arrays import as_bytes
from ._body import Body
from ._core import Core
from ._errors import BufferTooSmallError, ClosedError
from ._library import lib
from ._values import unsigned, wrong_type

if TYPE_CHECKING:
    from typing_extensions import Buffer, Self

# A first guess at a snapshot's size, in bytes, with which most worlds are written only once.
_BYTES_A_BODY = 1024
_BYTES_BESIDES = 1 << 16


class WorldCopies(Core):
    """The part of `World` that copies it, and goes back to a copy."""

    __slots__ = ()

    def clone(self, reuse: Self | None = None) -> Self:
        """A copy that shares its shapes, has the same ids and goes on as it would. Keep one to `restore` later.

        `reuse` is an earlier copy to write over and return, which spares the allocation.
        """
        if reuse is not None:
            open_world("reuse", reuse).restore(self)
            return reuse
        copy = type(self).__new__(type(self))._open(lib.carom_world_clone, open_world("the world", self)._owner)
        copy._entries = dict(self._entries)
        return copy

    def restore(self, saved: Self) -> None:
        """Go back to the state of `saved`, a clone or a loaded world. Bodies stay valid if `saved` has them."""
        self._call(lib.carom_world_copy_from, open_world("saved", saved)._owner)
        self._entries, self._planar = dict(saved._entries), saved._planar

    def save(self) -> bytes:
        """A snapshot, which is the same on every platform. Threads and the last call's reports are left out."""
        count = ctypes.c_uint64(_BYTES_BESIDES + _BYTES_A_BODY * self._make(lib.carom_world_get_bodies, None, 0))
        while True:
            data = bytearray(count.value)
            try:
                self._call(lib.carom_world_save, (ctypes.c_uint8 * 0).from_buffer(data), len(data), count)
            except BufferTooSmallError:
                continue
            return bytes(memoryview(data)[: count.value])

    @classmethod
    def load(cls, data: Buffer, threads: int = 1) -> Self:
        """The world that `save` wrote, with the same ids. Bad data raises `SnapshotError`."""
        world = cls.__new__(cls)._open(lib.carom_world_load, *as_bytes("data", data))
        world._call(lib.carom_world_set_threads, unsigned("threads", threads, 32))
        return world

    def state_hash(self) -> int:
        """A 64-bit hash of its time, its settings and all that is in it, whatever its platform, threads or steps."""
        return self._make(lib.carom_world_get_state_hash)

    def first_difference(self, other: Self) -> Body | None:
        """The body with the lowest id that differs between the worlds, as one of whichever world has it, or None."""
        id = self._make(lib.carom_world_find_difference, open_world("other", other)._owner)
        if id == native.CAROM_NONE:
            return None
        exists = ctypes.c_uint32()
        self._call(lib.carom_body_exists, id, exists)
        return Body(self if exists.value else other, id)

    def __reduce__(self) -> tuple[Any, ...]:
        threads = self._get(lib.carom_world_get_def, native.CaromWorldDef).threads
        return type(self).load, (self.save(), threads), vars(self) or None

    def __copy__(self) -> Self:
        twin = self.clone()
        vars(twin).update(vars(self))
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self.clone()
        vars(twin).update(deepcopy(vars(self), memo))
        return twin


def open_world(name: str, value: object) -> WorldCopies:
    if not isinstance(value, WorldCopies):
        raise wrong_type(name, "a carom.World", value)
    if not value._owner:
        raise ClosedError(f"{name} is closed")
    return value
