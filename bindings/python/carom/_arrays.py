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
    """A copy of the caller's rows, end to end."""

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


def _view(value: Any, code: str, dimensions: int) -> memoryview | None:
    """The buffer of `value`, if its bytes can be copied as they are."""
    try:
        view = memoryview(value)
    except (TypeError, ValueError):
        return None
    return view if item_code(view) == code and view.ndim == dimensions and view.nbytes else None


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
    if (view := _view(value, code, 1)) is not None:
        return Table(array(code, view.tobytes()), 1)
    values = listed(name, value)
    return Table(_pack(code, values, (f"{name}[{i}]" for i in range(len(values)))), 1)


def table(name: str, value: Any, width: int | None, code: str = "d") -> Table:
    """A sequence of rows of `width` numbers, or of as many as the first has. A row of 2 may add a z of zero."""
    view = _view(value, code, 2)
    if view is not None and view.shape is not None and width in (None, view.shape[1]):
        return Table(array(code, view.tobytes()), view.shape[1])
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
