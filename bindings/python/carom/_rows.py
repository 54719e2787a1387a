"""The rows of a bulk call: which numbers they hold, whose they are, and where they lie."""

import ctypes
import math
from array import array
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from . import _native as native
from ._arrays import column, item_code, listed, table
from ._core import Core, Handle
from ._errors import InvalidArgumentError, InvalidIdError
from ._values import unsigned, wrong_type

Quantity = Literal["position", "rotation", "velocity", "angular_velocity", "angle", "spin"]
Change = Quantity | Literal["force", "torque", "impulse", "angular_impulse"]
Gauge = Literal[
    "coordinate", "speed", "travel", "travel_speeds", "angles", "angle_speeds", "rotation", "force", "torque"
]
Command = Literal[
    "motor_speed", "motor_max_force", "spring_rest", "steering_angle", "target_rotation", "target_angle", "target_spin"
]  # fmt: skip

# For each prefix of the header's constants: the rest of their names with their widths, in space and in a plane.
_MOTION = {"POSITION": 3, "ROTATION": 4, "VELOCITY": 3, "ANGULAR_VELOCITY": 3}
_PLANAR_MOTION = {"POSITION_2D": 2, "ANGLE": 1, "VELOCITY_2D": 2, "SPIN": 1}
_POSTURE = {"COORDINATE": 1, "SPEED": 1, "TRAVEL": 3, "TRAVEL_SPEEDS": 3, "ANGLES": 3, "ANGLE_SPEEDS": 3, "ROTATION": 4}
_DRIVE = {"MOTOR_SPEED": 1, "MOTOR_MAX_FORCE": 1, "SPRING_REST": 1, "STEERING_ANGLE": 1}
_COLUMNS = {
    "READ": (_MOTION, _PLANAR_MOTION),
    "WRITE": (
        _MOTION | {"FORCE": 3, "TORQUE": 3, "IMPULSE": 3, "ANGULAR_IMPULSE": 3},
        _PLANAR_MOTION | {"FORCE_2D": 2, "TORQUE_2D": 1, "IMPULSE_2D": 2, "ANGULAR_IMPULSE_2D": 1},
    ),
    "GAUGE": (_POSTURE | {"FORCE": 3, "TORQUE": 3}, _POSTURE | {"FORCE_2D": 2, "TORQUE_2D": 1}),
    "COMMAND": (_DRIVE | {"TARGET_ROTATION": 4, "TARGET_SPIN": 3}, _DRIVE | {"TARGET_ANGLE": 1, "TARGET_SPIN_2D": 1}),
}


def columns(prefix: str, planar: bool, what: tuple[str, ...]) -> tuple[int, int]:
    """The bits of some quantities, and how many numbers they have."""
    try:
        return _columns(prefix, planar, what)
    except TypeError:
        raise InvalidArgumentError(f"what must be some names, not {what}") from None


@lru_cache
def _columns(prefix: str, planar: bool, what: tuple[str, ...]) -> tuple[int, int]:
    widths = _COLUMNS[prefix][planar]
    known = {constant.removesuffix("_2D").lower(): constant for constant in widths}
    # The library has its own order, so any other would be misread.
    if not what or what != tuple(filter(what.count, known)):
        raise InvalidArgumentError(f"what must be some of {tuple(known)}, in that order, not {what}")
    bits = sum(getattr(native, f"CAROM_{prefix}_{known[name]}") for name in what)
    return bits, sum(widths[known[name]] for name in what)


def ids_of(
    name: str, handles: Any, kind: type[Handle], is_own: Callable[[Core], bool]
) -> "ctypes.Array[ctypes.c_uint64]":
    """Of some handles, whose worlds must be the caller's own, or of an array of ids."""
    if hasattr(handles, "tolist") and getattr(handles, "dtype", None) != "O":
        ids = column(name, handles, "Q").values
    else:
        handles = listed(name, handles)
        usual = getattr(handles[0], "_world", None) if handles else None
        # One pass does for a list that is all of one world, as most are.
        found = [each._id for each in handles if type(each) is kind and each._world is usual]
        for each in handles[: 1 if len(found) == len(handles) else None]:
            if not isinstance(each, kind):
                raise wrong_type(f"each of {name}", f"a carom.{kind.__name__} that the world has made", each)
            if not is_own(each._world):
                raise InvalidIdError(f"each of {name} must be this world's, but one belongs to another world")
        ids = array("Q", found if len(found) == len(handles) else [each._id for each in handles])
    return (ctypes.c_uint64 * len(ids)).from_buffer(ids)


class Place(NamedTuple):
    """Where rows lie. `size` is that of a number. The view stops the buffer from being resized meanwhile."""

    view: memoryview
    address: int
    size: int
    stride: int
    rows: int


def to_fill(out: Any, width: int, lead: tuple[int, ...] = ()) -> Place:
    """`lead` is how many worlds and how many bodies there are, in a batch."""
    try:
        view = memoryview(out)
    except (TypeError, ValueError):
        raise wrong_type("out", "a buffer such as a numpy array", out) from None
    if not (size := _number_size(view)):
        raise InvalidArgumentError(f"out must hold float64 or float32, but its format is {view.format!r}")
    if view.readonly:
        raise InvalidArgumentError("out is read-only")
    _check_shape("out", view.shape or (), width, lead)
    if (place := _find(out, view, size, width)) is None:
        raise InvalidArgumentError(
            "out must be in C order, or be a slice of a numpy array that keeps each row together"
        )
    return place


def to_take(values: Any, width: int, count: int, lead: tuple[int, ...] = ()) -> Place:
    """Exactly `count` rows. They are copied only if they cannot be used where they lie."""
    try:
        view = memoryview(values)
    except (TypeError, ValueError):
        view = memoryview(b"")
    place = _find(values, view, size, width) if (size := _number_size(view)) and not view.readonly else None
    shape = view.shape or ()
    if place is None or place.address % place.size:
        flat, shape = _flattened("values", values)
        place = Place(memoryview(flat), flat.buffer_info()[0], flat.itemsize, 0, len(flat) // width)
    _check_shape("values", shape, width, lead)
    if place.rows != count or (len(shape) == 1 and place.view.nbytes != count * width * place.size):
        raise InvalidArgumentError(f"values must have {count} rows of {width} numbers, but its shape is {shape}")
    return place


def _number_size(view: memoryview) -> int:
    return 8 if isinstance(view.obj, bytearray) and view.itemsize == 1 else {"d": 8, "f": 4}.get(item_code(view), 0)


def _check_shape(name: str, shape: tuple[int, ...], width: int, lead: tuple[int, ...]) -> None:
    if not lead and len(shape) != 1 and shape[1:] != (width,):
        raise InvalidArgumentError(f"{name} must be flat or have rows of {width} numbers, but its shape is {shape}")
    if lead and 0 not in lead and shape not in ((*lead, width), (lead[0], lead[1] * width), (math.prod(lead) * width,)):
        raise InvalidArgumentError(f"{name} must have the shape {(*lead, width)}, but has {shape}")


def _find(array: Any, view: memoryview, size: int, width: int) -> Place | None:
    """None unless each row is whole, and they are evenly spaced."""
    rows = view.nbytes // (width * size)
    if view.c_contiguous:
        return Place(view, ctypes.addressof((ctypes.c_char * 0).from_buffer(view)), size, 0, rows)
    axes = [axis for axis in zip(view.shape or (), view.strides or (), strict=True) if axis[0] > 1]
    # ctypes finds the address only of a buffer without gaps.
    if not hasattr(array, "__array_interface__") or (width > 1 and axes[-1:] != [(width, size)]):
        return None
    *outer, (length, stride) = axes[:-1] if width > 1 else axes
    if stride < width * size or any(step != length * stride for _, step in outer) or len(outer) > 1:
        return None
    return Place(view, array.__array_interface__["data"][0], size, unsigned("the stride", stride, 32), rows)


def _flattened(name: str, values: Any) -> tuple["array[float]", tuple[int, ...]]:
    """Numbers of any type, in up to three levels of sequences, with their shape."""
    top = values if hasattr(values, "ndim") and values.ndim else listed(name, values)
    if not len(top) or not hasattr(top[0], "__len__"):
        return column(name, top).values, (len(top),)
    if not len(top[0]) or not hasattr(top[0][0], "__len__"):
        found = table(name, top, None)
        return found.values, (found.rows, found.width)
    tables = [table(f"{name}[{at}]", each, len(top[0][0])) for at, each in enumerate(top)]
    if any(each.rows != tables[0].rows for each in tables):
        raise InvalidArgumentError(f"{name} must have as many rows for each world")
    return array("d", b"".join(each.values for each in tables)), (len(tables), tables[0].rows, tables[0].width)
