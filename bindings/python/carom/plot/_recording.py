"""The poses of a world's bodies over time."""

import math
from typing import NamedTuple

import numpy as np

from .._body import Body
from .._errors import InvalidArgumentError
from .._events import Impact
from .._values import number
from .._world import World
from ._scene import Floats, Look, looks

# A frame with more impacts than this is too busy for their corners to show, and a capture for each would be slow.
_CORNERS_A_FRAME = 4


class Frame(NamedTuple):
    """A row of position and rotation, or of position and angle, for each body that existed at `time`."""

    time: float
    rows: dict[Body, int]
    poses: Floats


class Recording:
    """Poses and impacts, captured as a world is played. `record` fills one for you.

    It starts with the world as it stands. Call `capture` once after each step.
    """

    def __init__(self, world: World) -> None:
        self.world = world
        self.impacts: list[Impact] = []
        self._frames: list[Frame] = []
        self._looks: dict[Body, Look] = {}
        self._add_frame()

    def capture(self) -> None:
        """Keep the present poses, and the impacts of the step that has just ended."""
        self.impacts += self.world.impacts()
        self._add_frame()

    def _add_frame(self) -> None:
        world, bodies = self.world, self.world.bodies()
        poses = np.empty((len(bodies), 3 if world.planar else 7))
        world.read_into(poses, "position", "angle" if world.planar else "rotation")
        if self._frames and bodies == list(self._frames[-1].rows):
            rows = self._frames[-1].rows
        else:
            rows = {body: row for row, body in enumerate(bodies)}
            # A body may be gone by the time that it is drawn.
            self._looks.update(looks([body for body in bodies if body not in self._looks]))
        self._frames.append(Frame(world.time, rows, poses))

    @property
    def times(self) -> Floats:
        """The world's time at each capture, in s."""
        return np.array([frame.time for frame in self._frames])

    def path(self, body: Body) -> Floats:
        """A row with the body's position, in m, for each capture at which it existed."""
        width = 2 if self.world.planar else 3
        positions = [frame.poses[frame.rows[body], :width] for frame in self._frames if body in frame.rows]
        return np.array(positions).reshape(-1, width)

    def __repr__(self) -> str:
        span = f"from {self._frames[0].time:g} to {self._frames[-1].time:g} s"
        return f"<Recording: {len(self._frames)} captures and {len(self.impacts)} impacts {span}>"


def rate(fps: float) -> float:
    if not 0 < number("fps", fps) < math.inf:
        raise InvalidArgumentError(f"fps must be positive and finite, but is {fps}")
    return float(fps)


def record(world: World, duration: float, fps: float = 60.0) -> Recording:
    """Advance the world by `duration` seconds, capturing it `fps` times a second.

    It is also captured at the first few impacts of each frame, which keeps the corners of paths sharp.
    """
    if not 0 <= number("duration", duration) < math.inf:
        raise InvalidArgumentError(f"duration must be finite and not negative, but is {duration}")
    recording, start = Recording(world), world.time
    for frame in range(1, math.ceil(duration * rate(fps)) + 1):
        end = start + min(frame / fps, duration)
        for _ in range(_CORNERS_A_FRAME):
            reason = world.advance_until(end, impact=True).reason
            recording.capture()
            if reason == "time":
                break
        else:
            world.advance_to(end)
            recording.capture()
    return recording
