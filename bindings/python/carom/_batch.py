"""Many copies of one world."""

from __future__ import annotations

import ctypes
import operator
import weakref
from array import array
from collections.abc import Iterable
from itertools import compress
from typing import TYPE_CHECKING, Any

from ._arrays import column, listed
from ._body import Body
from ._bulk import is_for_joints
from ._copies import open_world
from ._core import Core, Owner
from ._errors import ClosedError, InvalidArgumentError
from ._joints import Joint
from ._library import Function, check, failure, lib
from ._rows import Change, Command, Gauge, Quantity, columns, ids_of, to_fill, to_take
from ._values import number, unsigned, wrong_type
from ._world import World

if TYPE_CHECKING:
    from typing_extensions import Self


class _BatchOwner(Owner):
    _destroy = staticmethod(lib.carom_batch_destroy)


class _Loan(Owner):
    """One world of a batch, which keeps the whole alive and destroys nothing."""

    batch: Owner | None

    def __del__(self) -> None:
        # In a cycle of garbage the batch may go first, so another finaliser must find this closed.
        self.value = None


class Batch:
    """Copies of one world, which are stepped across threads. Each goes on bit for bit as a lone world would.

    Its calls take the bodies and joints of the world that it was made from, or of any of its own. `batch[i]` is one of
    its worlds, and `len(batch)` their number. Worlds are chosen by their indices, or by a bool for each.
    """

    def __init__(self, world: World, count: int, threads: int = 1) -> None:
        """Make `count` copies of `world` as it is now. `threads` counts the caller's."""
        owner, source, made = _BatchOwner(), open_world("world", world), ctypes.c_uint32()
        sizes = unsigned("count", count, 32), unsigned("threads", threads, 32)
        check(lib.carom_batch_create(source._owner, *sizes, owner))
        self._owner: Owner | None = owner
        self._call(lib.carom_batch_get_count, made)
        self._count, self._body_count, self._planar = made.value, world.body_count, world.planar
        self._source, self._entries = weakref.ref(world), dict(source._entries)
        self._worlds: dict[int, World] = {}

    def step(self, dt: float) -> None:
        """Advance every world by `dt` seconds."""
        self._call(lib.carom_batch_step, number("dt", dt))

    def reset(self, which: Iterable[int] | None = None) -> None:
        """Put some worlds, or all, back to the state that the batch was made from, its time included."""
        self._call(lib.carom_batch_reset, *self._choose("which", which))

    def read_into(
        self,
        out: Any,
        *what: Quantity | Gauge,
        bodies: Iterable[Body] | None = None,
        joints: Iterable[Joint] | None = None,
        worlds: Iterable[int] | None = None,
    ) -> None:
        """As `World.read_into`, for all the worlds or some. `out` has the shape (worlds, bodies, numbers).

        Without `bodies` the rows are those of all that the batch was made with. What has gone from its world is NaN.
        """
        of_joints, chosen, ids = (
            is_for_joints(bodies, joints),
            self._choose("worlds", worlds),
            self._ids(bodies, joints),
        )
        bits, width = columns("GAUGE" if of_joints else "READ", self._planar, what)
        place = to_fill(out, width, (chosen[1], ids[1]))
        if place.rows < chosen[1] * ids[1]:
            raise InvalidArgumentError(f"out has room for {place.rows} rows, but needs {chosen[1] * ids[1]}")
        read = lib.carom_batch_read_joints if of_joints else lib.carom_batch_read_bodies
        self._call(read, *chosen, *ids, bits, place.address, place.size, place.stride)

    def write_from(
        self,
        values: Any,
        *what: Change | Command,
        bodies: Iterable[Body] | None = None,
        joints: Iterable[Joint] | None = None,
        worlds: Iterable[int] | None = None,
        travel_time: float = 0.0,
    ) -> None:
        """As `World.write_from`, in all of the worlds or none. `values` lie as `read_into` gives them.

        What has gone from its world is passed over.
        """
        seconds, chosen = number("travel_time", travel_time), self._choose("worlds", worlds)
        of_joints, ids = is_for_joints(bodies, joints, seconds), self._ids(bodies, joints)
        bits, width = columns("COMMAND" if of_joints else "WRITE", self._planar, what)
        place = to_take(values, width, chosen[1] * ids[1], (chosen[1], ids[1]))
        arguments = (*chosen, *ids, bits, place.address, place.size, place.stride)
        if of_joints:
            self._call(lib.carom_batch_write_joints, *arguments)
        else:
            self._call(lib.carom_batch_write_bodies, *arguments, seconds)

    def close(self) -> None:
        """Free it, its worlds and its threads. Using it or them then raises `ClosedError`."""
        self._owner = None
        while self._worlds:
            self._worlds.popitem()[1].close()

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> World:
        try:
            index = range(self._count)[operator.index(index)]
        except TypeError:
            raise wrong_type("the index", "an integer", index) from None
        if index not in self._worlds or self._worlds[index].closed:
            world, loan = World.__new__(World), _Loan()
            loan.batch = self._owner
            self._call(lib.carom_batch_get_world, index, loan)
            world._owner, world._entries, world._planar = loan, dict(self._entries), self._planar
            self._worlds[index] = world
        return self._worlds[index]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Batch: {f'{self._count} worlds' if self._owner else 'closed'}>"

    def __reduce__(self) -> Any:
        raise wrong_type("what is pickled or copied", "a world, from which a batch can be made again", self)

    def _call(self, function: Function, *arguments: Any) -> None:
        if status := function(self._owner, *arguments):
            raise failure(status) if self._owner else ClosedError("the batch is closed")

    def _is_own(self, world: Core) -> bool:
        return world is self._source() or (isinstance(world._owner, _Loan) and world._owner.batch is self._owner)

    def _ids(self, bodies: object, joints: object) -> tuple[Any, int]:
        if bodies is None and joints is None:
            return None, self._body_count
        name, given, kind = ("bodies", bodies, Body) if joints is None else ("joints", joints, Joint)
        ids = ids_of(name, given, kind, self._is_own)
        return ids, len(ids)

    def _choose(self, name: str, which: Any) -> tuple[Any, int]:
        if which is None:
            return None, self._count
        given = listed(name, which)
        if given and type(given[0]).__name__ in ("bool", "bool_"):
            if len(given) != self._count:
                raise InvalidArgumentError(f"{name} has {len(given)} bools, but the batch has {self._count} worlds")
            indices = array("I", compress(range(self._count), given))
        else:
            indices = column(name, given, "I").values
        return (ctypes.c_uint32 * len(indices)).from_buffer(indices), len(indices)
