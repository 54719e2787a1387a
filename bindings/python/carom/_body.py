"""A body, put together from its parts."""

import ctypes

from ._body_motion import BodyMotion
from ._body_settings import BodySettings
from ._core import brief
from ._cue import BodyCue
from ._library import lib
from ._water import BodyWater


class Body(
    BodyCue,
    BodyMotion,
    BodySettings,
    BodyWater,
):
    """A body in a world. Made by `World.add_body`.

    Its attributes read the world at its present time. Bodies are equal, and hash alike, when their worlds and ids
    are, so one can be a key of a dict even after it is removed.
    """

    __slots__ = ()

    def _describe(self) -> str:
        kind = f"{self.kind} {self.shape.kind}{' sensor' if self.sensor else ''} at {brief(self.position)}"
        velocity = self.velocity
        return f"{kind} moving {brief(velocity)}" if any(velocity) else kind

    @property
    def exists(self) -> bool:
        """False once it is removed or has vanished."""
        exists = ctypes.c_uint32()
        self._call(lib.carom_body_exists, exists)
        return bool(exists.value)

    def remove(self) -> None:
        """Remove it, with its joints and its field."""
        self._call(lib.carom_body_remove)
