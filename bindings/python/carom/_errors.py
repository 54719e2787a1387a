"""The exceptions. A call that raises one has changed nothing."""


class CaromError(Exception):
    """The base of every error that Carom raises."""


class InvalidArgumentError(CaromError, ValueError):
    """A value is malformed or out of range, or the call does not apply to the object."""


class ArgumentTypeError(InvalidArgumentError, TypeError):
    """An argument is of the wrong type, or a keyword is unknown."""


class InvalidIdError(CaromError, LookupError):
    """A body, shape, material, joint or field was removed, or belongs to another world."""


class LimitError(CaromError, ValueError):
    """A count or magnitude is past one of the library's limits."""


class SnapshotError(CaromError, ValueError):
    """Snapshot bytes are truncated, corrupt or from a newer release."""


class BufferTooSmallError(CaromError, ValueError):
    """An array has too little room for the result."""


class BusyError(CaromError, RuntimeError):
    """Another thread is changing the world, or is reading the world that this call would change."""


class BrokenWorldError(CaromError, RuntimeError):
    """A fault in the library stopped this call or an earlier one. The world can now only be closed."""


class ClosedError(CaromError, ValueError):
    """The world was closed."""


class LibraryError(CaromError, ImportError):
    """The native library is missing, or is older than this package."""
