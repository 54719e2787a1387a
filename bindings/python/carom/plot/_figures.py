"""Still pictures and animations."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import pyplot
from matplotlib.animation import AbstractMovieWriter, FFMpegWriter, PillowWriter
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from .._body import Body
from .._errors import InvalidArgumentError
from .._world import World
from ._painter import Painter, View
from ._recording import Frame, Recording, rate
from ._scene import Floats

# What is drawn over what.
_STATIC, _PATHS, _MOVING = 1, 2, 3


class _Stage:
    """A recording's static bodies on an axes that has room for all its paths."""

    def __init__(self, recording: Recording, axes: Axes, view: View, colours: Mapping[Body, Any] | None) -> None:
        self._recording, self._axes = recording, axes
        self._painter = Painter(axes, view, recording._looks, colours or {})
        self._moving = {body for body, look in recording._looks.items() if look.kind != "static"}
        self._paths = {body: self._painter.project(recording.path(body))[:, :2] for body in self._moving}
        self._times = {
            body: np.array([frame.time for frame in recording._frames if body in frame.rows]) for body in self._moving
        }
        poses = _poses(recording._frames[-1])
        self._painter.frame(poses, self._paths)
        self._painter.paint([pose for pose in poses if pose[0] not in self._moving], _STATIC)

    def show(self, frame: Frame, paths: bool) -> list[Artist]:
        """Draw the moving bodies at one frame, with their paths so far."""
        artists = self._painter.paint([pose for pose in _poses(frame) if pose[0] in self._moving], _MOVING)
        if paths:
            bodies = [body for body, look in self._recording._looks.items() if look.kind == "dynamic"]
            lines = [self._paths[body][self._times[body] <= frame.time] for body in bodies]
            colours = [self._painter.colours[body] for body in bodies]
            trails = LineCollection(lines, colors=colours, linewidths=1.3, alpha=0.85, zorder=_PATHS)
            artists.append(self._axes.add_collection(trails, autolim=False))
        return artists


def _poses(frame: Frame) -> list[tuple[Body, Floats]]:
    return list(zip(frame.rows, frame.poses, strict=True))


def draw(
    subject: World | Recording,
    file: str | os.PathLike[str] | None = None,
    *,
    axes: Axes | None = None,
    view: View = "front",
    colours: Mapping[Body, Any] | None = None,
    paths: bool = True,
) -> Axes:
    """Draw a world as it stands, or the end of a recording with the `paths` of its dynamic bodies.

    It draws on `axes`, or on a new figure, and gives the axes. With `file` it also saves the figure, and closes one
    that it made. `view` is "front" (x and y), "top", "side", or the viewer's azimuth and elevation in degrees.
    `colours` gives bodies any of matplotlib's colours. A plane shows only when it is seen edge on.
    """
    recording = subject if isinstance(subject, Recording) else Recording(subject)
    target = axes or pyplot.subplots(figsize=(8, 6), layout="constrained")[1]
    _Stage(recording, target, view, colours).show(recording._frames[-1], paths)
    if file is not None:
        figure: Any = target.figure
        figure.savefig(file, dpi=120, bbox_inches="tight")
        if axes is None:
            pyplot.close(figure)
    return target


def animate(
    recording: Recording,
    file: str | os.PathLike[str],
    *,
    fps: float = 25.0,
    axes: Axes | None = None,
    view: View = "front",
    colours: Mapping[Body, Any] | None = None,
    paths: bool = True,
) -> None:
    """Write a recording to `file` in real time, at `fps` frames a second. The other keywords are those of `draw`.

    A .gif, .webp or .png needs nothing more; a video such as .mp4 needs ffmpeg. Static bodies stand as they do at the
    end.
    """
    writer: AbstractMovieWriter
    frames_a_second: Any = rate(fps)
    if Path(file).suffix.lower() in (".gif", ".webp", ".png"):
        writer = PillowWriter(frames_a_second)
    elif FFMpegWriter.isAvailable():
        writer = FFMpegWriter(frames_a_second)
    else:
        raise InvalidArgumentError(f"file must be a .gif, .webp or .png, since writing {file} needs ffmpeg")
    target = axes or pyplot.subplots(figsize=(8, 6), layout="constrained")[1]
    figure: Any = target.figure
    try:
        stage, times = _Stage(recording, target, view, colours), recording.times
        if axes is None:
            # Labels take about an inch, and the rest of the height follows the scene.
            figure.set_figheight(min(1 + 7 * target.get_data_ratio(), 8))
        with writer.saving(figure, os.fspath(file), dpi=80):
            for time in np.linspace(times[0], times[-1], round((times[-1] - times[0]) * fps) + 1):
                artists = stage.show(recording._frames[np.abs(times - time).argmin()], paths)
                writer.grab_frame()
                # The layout holds from the first frame on, and working it out doubles a frame's cost.
                figure.set_layout_engine("none")
                for artist in artists:
                    artist.remove()
    finally:
        if axes is None:
            pyplot.close(figure)
