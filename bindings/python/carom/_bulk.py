"""Reading many bodies in one call."""

import ctypes
from array import array
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from . import _native as native
from ._arrays import item_code, listed
from ._body import Body
from ._core import Core
from ._errors import BufferTooSmallError, InvalidArgumentError
from ._library import lib
from ._values import Vector, unsigned, wrong_type

Quantity = Literal["position", "rotation", "velocity", "angular_velocity", "angle", "spin"]

# The bit of each quantity, and how many numbers it has.
_SPATIAL = {
    "position": (native.CAROM_READ_POSITION, 3),
    "rotation": (native.CAROM_READ_ROTATION, 4),
    "velocity": (native.CAROM_READ_VELOCITY, 3),
    "angular_velocity": (native.CAROM_READ_ANGULAR_VELOCITY, 3),
}
_PLANAR = {
    "position": (native.CAROM_READ_POSITION_2D, 2),
    "angle": (native.CAROM_READ_ANGLE, 1),
    "velocity": (native.CAROM_READ_VELOCITY_2D, 2),
    "spin": (native.CAROM_READ_SPIN, 1),
}


class _Target(NamedTuple):
    """Where the library may write. The view stops the buffer from being resized meanwhile."""

    view: memoryview
    number: Any
    address: int
    stride: int
    rows: int


def _target(out: Any, width: int) -> _Target:
    try:
        view = memoryview(out)
    except (TypeError, ValueError):
        raise wrong_type("out", "a buffer such as a numpy array", out) from None
    number = {"d": ctypes.c_double, "f": ctypes.c_float}.get(item_code(view))
    if isinstance(view.obj, bytearray) and view.itemsize == 1:
        number = ctypes.c_double
    if number is None:
        raise InvalidArgumentError(f"out must hold float64 or float32, but its format is {view.format!r}")
    if view.readonly:
        raise InvalidArgumentError("out is read-only")
    shape, strides, size = view.shape or (), view.strides or (), ctypes.sizeof(number)
    if len(shape) != 1 and shape[1:] != (width,):
        raise InvalidArgumentError(f"out must be flat or have rows of {width} numbers, but its shape is {shape}")
    if view.c_contiguous:
        address = ctypes.addressof((ctypes.c_char * 0).from_buffer(view))
        return _Target(view, number, address, 0, view.nbytes // (width * size))
    # ctypes finds the address only of a buffer without gaps.
    rows_are_whole = width == 1 or strides[1:] == (size,)
    if rows_are_whole and strides[0] >= width * size and hasattr(out, "__array_interface__"):
        stride = unsigned("the stride of out", strides[0], 32)
        return _Target(view, number, out.__array_interface__["data"][0], stride, shape[0])
    raise InvalidArgumentError("out must be in C order, or be a slice of a numpy array that keeps each row together")


class WorldBulk(Core):
    """The part of `World` that reads many bodies at once."""

    __slots__ = ()

    def read_into(self, out: Any, *what: Quantity, bodies: Iterable[Body] | None = None) -> int:
        """Fill `out` with a row for each body, and give the number of rows. This is the fastest way to read poses.

        `out` is any writable buffer of float64 or float32, flat or in rows: a numpy array or some of its columns, an
        `array.array`, a ctypes array. A bytearray takes float64. `what` names the numbers of a row, in this order:
        "position", "rotation", "velocity", "angular_velocity"; or in a planar world "position", "angle", "velocity",
        "spin". The rows are those of `bodies`, or else of `World.bodies()`.
        """
        bits, width = self._row(what)
        target = _target(out, width)
        numbers = ctypes.cast(target.address, ctypes.POINTER(target.number))
        doubles = target.number is ctypes.c_double
        if bodies is None:
            read = lib.carom_world_read_doubles if doubles else lib.carom_world_read_floats
            count = self._make(read, bits, numbers, target.stride, target.rows)
        else:
            ids = array("Q", [self._id("each of bodies", body, Body) for body in listed("bodies", bodies)])
            count = len(ids)
            if count <= target.rows:
                read = lib.carom_bodies_read_doubles if doubles else lib.carom_bodies_read_floats
                self._call(read, (ctypes.c_uint64 * count).from_buffer(ids), count, bits, numbers, target.stride)
        if count > target.rows:
            raise BufferTooSmallError(f"out has room for {target.rows} rows of {width} numbers, but needs {count}")
        return count

    def read(self, *what: Quantity, bodies: Iterable[Body] | None = None) -> list[Vector]:
        """The rows that `read_into` would write, as a list of tuples."""
        width = self._row(what)[1]
        chosen = None if bodies is None else listed("bodies", bodies)
        rows = self._make(lib.carom_world_get_bodies, None, 0) if chosen is None else len(chosen)
        out = array("d", [0.0]) * (rows * width)
        count = self.read_into(out, *what, bodies=chosen)
        return [Vector(out[start : start + width]) for start in range(0, count * width, width)]

    def _row(self, what: tuple[str, ...]) -> tuple[int, int]:
        known = _PLANAR if self._planar else _SPATIAL
        # The library writes in its own order, so any other would be misread.
        if not what or not all(isinstance(name, str) for name in what) or what != tuple(filter(what.count, known)):
            raise InvalidArgumentError(f"what must be some of {tuple(known)}, in that order, not {what}")
        return sum(known[name][0] for name in what), sum(known[name][1] for name in what)
