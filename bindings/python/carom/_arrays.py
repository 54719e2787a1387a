"""Long arrays, from buffers or nested sequences, without numpy."""

import ctypes
import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from ._errors import InvalidArgumentError
from ._values import NOT_SEQUENCES, VectorLike, items, number, unsigned, wrong_type

Rows = Iterable[VectorLike]

_NATIVE_ORDER = "@=" + ("<" if sys.byteorder == "little" else ">")


class Table(NamedTuple):
    """The caller's rows, end to end. They are a copy, unless they were borrowed for one call."""

    values: "array[Any]"
    width: int

    @property
    def rows(self) -> int:
        return len(self.values) // self.width

    def column(self, index: int) -> "array[Any]":
        return self.values[index :: self.width]

    def pointer(self, layout: Any) -> Any:
        """The rows as a ctypes array of `layout`, which shares their memory."""
        return (layout * (len(self.values) * self.values.itemsize // ctypes.sizeof(layout))).from_buffer(self.values)


def item_code(view: memoryview) -> str:
    """The `array` type code of a buffer's items, if they are in this machine's byte order."""
    return view.format.lstrip(_NATIVE_ORDER)


def listed(name: str, value: Any) -> Sequence[Any]:
    """The items of any sequence. An array's own `tolist` is many times faster than iterating over it."""
    result = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(result, NOT_SEQUENCES) or not isinstance(result, Iterable):
        raise wrong_type(name, "a sequence", value)
    return result if isinstance(result, (list, tuple)) else list(result)


def as_bytes(name: str, data: Any) -> tuple[Any, int]:
    """A pointer to the bytes of any buffer, which keeps them alive, and their count."""
    try:
        own = data if isinstance(data, bytes) else memoryview(data).tobytes()
    except (TypeError, ValueError):
        raise wrong_type(name, "bytes", data) from None
    return ctypes.cast(ctypes.c_char_p(own), ctypes.POINTER(ctypes.c_uint8)), len(own)


def _from_buffer(value: Any, code: str, dimensions: int, borrow: bool = False) -> Table | None:
    """The numbers of a buffer, unless they must be looked at one by one. To `borrow` may spare their copy."""
    try:
        view = memoryview(value)
        if view.shape is None or view.ndim != dimensions or not view.nbytes or isinstance(value, NOT_SEQUENCES):
            return None
        own: Any = item_code(view)
        flat: Any = (view if view.c_contiguous else memoryview(view.tobytes())).cast("B").cast(own)
        if own != code:
            flat = array(code, flat)
        elif flat.readonly or not borrow or ctypes.addressof(ctypes.c_char.from_buffer(flat)) % flat.itemsize:
            flat, source = array(code), flat
            flat.frombytes(source.cast("B"))
    except (TypeError, ValueError, OverflowError, NotImplementedError):
        return None
    return Table(flat, view.shape[1] if dimensions == 2 else 1)


def _pack(code: str, values: Iterable[Any], names: Iterator[str]) -> "array[Any]":
    values = list(values)
    try:
        return array(code, values)
    except (TypeError, ValueError, OverflowError):
        # Once more, slowly, to name the item at fault.
        bits = 8 * array(code).itemsize
        pairs = zip(names, values, strict=True)
        return array(code, [number(*pair) if code == "d" else unsigned(*pair, bits) for pair in pairs])


def column(name: str, value: Any, code: str = "d") -> Table:
    """A sequence of numbers, as doubles or as unsigned integers of the `array` type `code`."""
    if (result := _from_buffer(value, code, 1)) is not None:
        return result
    values = listed(name, value)
    return Table(_pack(code, values, (f"{name}[{i}]" for i in range(len(values)))), 1)


def table(name: str, value: Any, width: int | None, code: str = "d", *, borrow: bool = False) -> Table:
    """A sequence of rows of `width` numbers, or of as many as the first has. A row of 2 may add a z of zero."""
    result = _from_buffer(value, code, 2, borrow)
    if result is not None and width in (None, result.width):
        return result
    rows = listed(name, value)
    if width is None:
        width = max(len(listed(f"{name}[0]", rows[0])), 1) if rows else 1
    if not all(type(row) in (list, tuple) and len(row) == width for row in rows):
        rows = [_row(f"{name}[{i}]", row, width) for i, row in enumerate(rows)]
    names = (f"{name}[{i}][{j}]" for i in range(len(rows)) for j in range(width))
    return Table(_pack(code, chain.from_iterable(rows), names), width)


def _row(name: str, value: Any, width: int) -> tuple[Any, ...]:
    if width != 2:
        return items(name, value, width)
    x, y, *z = items(name, value, 2, 3)
    if z and number(f"{name}[2]", z[0]):
        raise InvalidArgumentError(f"{name} must be 2 numbers, but has a third, {z[0]}")
    return x, y
