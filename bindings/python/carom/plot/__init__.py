"""Pictures and animations of worlds, drawn with matplotlib, which the `plot` extra installs.

The view is orthographic. Moving bodies are drawn over static ones, and nearer faces over farther ones.
"""

from importlib.util import find_spec

if find_spec("matplotlib") is None:
    raise ModuleNotFoundError("carom.plot needs matplotlib: install it, or Carom's plot extra", name="matplotlib")

from ._figures import animate, draw
from ._recording import Recording, record

__all__ = ["Recording", "animate", "draw", "record"]
