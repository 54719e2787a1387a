"""Reading and writing many bodies or joints in one call."""

import ctypes
from array import array
from collections.abc import Iterable
from typing import Any

from ._arrays import listed
from ._body import Body
from ._core import Core, Handle
from ._errors import BufferTooSmallError, InvalidArgumentError
from ._joints import Joint
from ._library import lib
from ._rows import Change, Command, Gauge, Quantity, columns, ids_of, to_fill, to_take
from ._values import Vector, number


def is_for_joints(bodies: object, joints: object, travel_time: float = 0.0) -> bool:
    if joints is not None and (bodies is not None or travel_time):
        raise InvalidArgumentError(f"give {'a travel_time' if bodies is None else 'bodies'} or joints, not both")
    return joints is not None


class WorldBulk(Core):
    """The part of `World` that reads and writes many bodies or joints at once."""

    __slots__ = ()

    def read_into(
        self,
        out: Any,
        *what: Quantity | Gauge,
        bodies: Iterable[Body] | None = None,
        joints: Iterable[Joint] | None = None,
    ) -> int:
        """Fill `out` with a row for each body, and give the number of rows. This is the fastest way to read poses.

        `out` is any writable buffer of float64 or float32, flat or in rows: a numpy array or some of its columns, an
        `array.array`, a ctypes array. A bytearray takes float64. `what` names the numbers of a row, in this order:
        "position", "rotation", "velocity", "angular_velocity"; or in a planar world "position", "angle", "velocity",
        "spin". The rows are those of `bodies`, or else of `World.bodies()`.

        With `joints` the rows are theirs, and `what` is from "coordinate", "speed", "travel", "travel_speeds",
        "angles", "angle_speeds", "rotation", "force" and "torque".
        """
        bits, width = columns("GAUGE" if is_for_joints(bodies, joints) else "READ", self._planar, what)
        place = to_fill(out, width)
        doubles = place.size == ctypes.sizeof(ctypes.c_double)
        numbers = ctypes.cast(place.address, ctypes.POINTER(ctypes.c_double if doubles else ctypes.c_float))
        if bodies is None and joints is None:
            read = lib.carom_world_read_doubles if doubles else lib.carom_world_read_floats
            count = self._make(read, bits, numbers, place.stride, place.rows)
        else:
            ids = self._listed("bodies", bodies, Body) if joints is None else self._listed("joints", joints, Joint)
            count = len(ids)
            if count <= place.rows and joints is None:
                read = lib.carom_bodies_read_doubles if doubles else lib.carom_bodies_read_floats
                self._call(read, ids, count, bits, numbers, place.stride)
            elif count <= place.rows:
                self._call(lib.carom_joints_read, ids, count, bits, numbers, place.size, place.stride)
        if count > place.rows:
            raise BufferTooSmallError(f"out has room for {place.rows} rows of {width} numbers, but needs {count}")
        return count

    def read(
        self, *what: Quantity | Gauge, bodies: Iterable[Body] | None = None, joints: Iterable[Joint] | None = None
    ) -> list[Vector]:
        """The rows that `read_into` would write, as a list of tuples."""
        name, given = ("joints", joints) if is_for_joints(bodies, joints) else ("bodies", bodies)
        width = columns("READ" if joints is None else "GAUGE", self._planar, what)[1]
        chosen: Any = given if given is None or hasattr(given, "tolist") else listed(name, given)
        rows = self._make(lib.carom_world_get_bodies, None, 0) if chosen is None else len(chosen)
        out = array("d", [0.0]) * (rows * width)
        count = self.read_into(out, *what, **{name: chosen})
        return [Vector(out[start : start + width]) for start in range(0, count * width, width)]

    def write_from(
        self,
        values: Any,
        *what: Change | Command,
        bodies: Iterable[Body] | None = None,
        joints: Iterable[Joint] | None = None,
        travel_time: float = 0.0,
    ) -> None:
        """Change each body by its row of `values`: all of them, or none. It is the mirror of `read_into`.

        `values` is an array or any nested sequence. After the names that `read_into` takes, `what` may have "force",
        "torque", "impulse" and "angular_impulse". With a `travel_time`, in s, each pose is a target that a kinematic
        body reaches by then.

        With `joints` the rows change their drives, and `what` is from "motor_speed", "motor_max_force", "spring_rest",
        "steering_angle", "target_rotation" (in a planar world "target_angle") and "target_spin".
        """
        seconds = number("travel_time", travel_time)
        if is_for_joints(bodies, joints, seconds):
            (bits, width), ids = columns("COMMAND", self._planar, what), self._listed("joints", joints, Joint)
            place = to_take(values, width, len(ids))
            return self._call(lib.carom_joints_write, ids, len(ids), bits, place.address, place.size, place.stride)
        bits, width = columns("WRITE", self._planar, what)
        chosen = None if bodies is None else self._listed("bodies", bodies, Body)
        count = self._make(lib.carom_world_get_bodies, None, 0) if chosen is None else len(chosen)
        place = to_take(values, width, count)
        self._call(lib.carom_bodies_write, chosen, count, bits, place.address, place.size, place.stride, seconds)

    def _listed(self, name: str, handles: object, kind: type[Handle]) -> "ctypes.Array[ctypes.c_uint64]":
        return ids_of(name, handles, kind, lambda world: world is self)
