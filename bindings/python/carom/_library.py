"""Loads the native library, and turns its statuses into exceptions."""

import ctypes
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from . import _errors as errors
from . import _native as native

Struct = TypeVar("Struct", bound=ctypes.Structure)
Function = Callable[..., int]

_FILE_NAME = {"win32": "carom.dll", "darwin": "libcarom.dylib"}.get(sys.platform, "libcarom.so")

_ERRORS: dict[int, type[errors.CaromError]] = {
    native.CAROM_ERROR_INVALID_ARGUMENT: errors.InvalidArgumentError,
    native.CAROM_ERROR_INVALID_ID: errors.InvalidIdError,
    native.CAROM_ERROR_LIMIT: errors.LimitError,
    native.CAROM_ERROR_BAD_SNAPSHOT: errors.SnapshotError,
    native.CAROM_ERROR_BUFFER_TOO_SMALL: errors.BufferTooSmallError,
    native.CAROM_ERROR_BUSY: errors.BusyError,
    native.CAROM_ERROR_BROKEN: errors.BrokenWorldError,
}


def _load() -> ctypes.CDLL:
    path = os.path.abspath(os.environ.get("CAROM_LIBRARY") or Path(__file__).with_name(_FILE_NAME))
    try:
        library = ctypes.CDLL(path)
        # The version comes first, since an older library lacks functions that `declare` looks up.
        version = library.carom_library_get_abi_version()
        if version >= native.CAROM_ABI_VERSION:
            native.declare(library)
            return library
    except (OSError, AttributeError) as error:
        raise errors.LibraryError(
            f"cannot load the Carom library from {path}: {error}. Install the package with pip, or build the library "
            f"with cargo and set CAROM_LIBRARY to the path of {_FILE_NAME}"
        ) from None
    raise errors.LibraryError(f"{path} has ABI version {version}, but this package needs {native.CAROM_ABI_VERSION}")


lib = _load()

# The same library, for the commonest calls. It keeps the GIL, which is quicker than to drop it and take it again.
# It checks and converts no argument, so each must be a ctypes object of the very type that C takes.
bare = ctypes.PyDLL(lib._name, handle=lib._handle)


def failure(status: int) -> errors.CaromError:
    """The exception for the call that has just failed on this thread."""
    return _ERRORS.get(status, errors.CaromError)(lib.carom_error_get_message().decode(errors="replace"))


def check(status: int) -> None:
    """Raise unless a call succeeded."""
    if status:
        raise failure(status)


def defaults(layout: type[Struct], init: Function) -> Struct:
    """A definition as its `init` function fills it."""
    definition = layout()
    check(init(definition, ctypes.sizeof(layout)))
    return definition
