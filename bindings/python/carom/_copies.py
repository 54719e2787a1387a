"""Copies of a world."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._core import Core
from ._errors import ClosedError
from ._library import lib
from ._values import wrong_type

if TYPE_CHECKING:
    from typing_extensions import Self


class WorldCopies(Core):
    """The part of `World` that copies it, and goes back to a copy."""

    __slots__ = ()

    def clone(self, reuse: Self | None = None) -> Self:
        """A copy that shares its shapes, has the same ids and goes on as it would. Keep one to `restore` later.

        `reuse` is an earlier copy to write over and return, which spares the allocation.
        """
        if reuse is not None:
            _world("reuse", reuse).restore(self)
            return reuse
        copy = type(self).__new__(type(self))._open(lambda *out: self._call(lib.carom_world_clone, *out))
        copy._entries = dict(self._entries)
        return copy

    def restore(self, saved: Self) -> None:
        """Go back to the state of `saved`, a clone or a loaded world. Bodies stay valid if `saved` has them."""
        self._call(lib.carom_world_copy_from, _world("saved", saved)._owner)
        self._entries, self._planar = dict(saved._entries), saved._planar

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.clone()


def _world(name: str, value: object) -> WorldCopies:
    if not isinstance(value, WorldCopies):
        raise wrong_type(name, "a carom.World", value)
    if not value._owner:
        raise ClosedError(f"{name} is closed")
    return value
