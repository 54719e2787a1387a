"""Projects bodies onto matplotlib axes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import to_rgba

from .._body import Body
from .._errors import InvalidArgumentError
from .._values import numbers
from ._scene import CIRCLE, Floats, Look, Piece, place

View = Literal["front", "top", "side"] | tuple[float, float]

_VIEWS = {"front": (0.0, 0.0), "top": (0.0, 90.0), "side": (90.0, 0.0)}
_LABELS = {"front": ("x (m)", "y (m)"), "top": ("x (m)", "-z (m)"), "side": ("-z (m)", "y (m)")}
_PALETTE = ("#e4572e", "#2e86ab", "#f3a712", "#7b5ea7", "#29a36a", "#d6538c")
_COLOURS = {"static": "#aeb6bf", "kinematic": "#5d6d7e"}
# From over the viewer's left shoulder, and low enough that gentle slopes show.
_LIGHT = np.array([-0.55, 0.45, 0.7])
# Half the size of the polygon that stands for a plane, in widths of the view.
_PLANE_REACH = 10.0


class Painter:
    """Draws bodies on one axes, from one direction."""

    def __init__(self, axes: Axes, view: View, looks: Mapping[Body, Look], colours: Mapping[Body, Any]) -> None:
        if isinstance(view, str) and view not in _VIEWS:
            raise InvalidArgumentError(f"view must be one of {tuple(_VIEWS)} or two angles, not {view!r}")
        around, up = np.radians(_VIEWS[view] if isinstance(view, str) else numbers("view", view, 2))
        right = np.array([np.cos(around), 0, -np.sin(around)])
        near = np.array([np.sin(around) * np.cos(up), np.sin(up), np.cos(around) * np.cos(up)])
        self._basis = np.stack([right, np.cross(near, right), near], axis=1)
        self._axes, self._looks = axes, looks
        dynamic = [body for body, look in looks.items() if look.kind == "dynamic"]
        own = {body: _COLOURS.get(look.kind) for body, look in looks.items()}
        own |= {body: _PALETTE[index % len(_PALETTE)] for index, body in enumerate(dynamic)}
        self.colours = {body: np.array(to_rgba(colours.get(body, colour))) for body, colour in own.items()}
        axes.set_aspect("equal")
        if isinstance(view, str):
            axes.set(xlabel=_LABELS[view][0], ylabel=_LABELS[view][1])
        else:
            axes.set(xticks=[], yticks=[])

    def project(self, points: Floats) -> Floats:
        """To right, up and towards the viewer, from two or three coordinates."""
        projected: Floats = points @ self._basis[: points.shape[-1]]
        return projected

    def _pieces(self, poses: Iterable[tuple[Body, Floats]]) -> Iterator[tuple[Body, Piece, Floats]]:
        for body, pose in poses:
            for piece in self._looks[body].pieces:
                yield body, piece, self.project(place(piece.points, pose))

    def frame(self, poses: list[tuple[Body, Floats]], paths: Mapping[Body, Floats]) -> None:
        """Fit the view to the bodies and to their paths."""
        spots = []
        for body, piece, points in self._pieces(poses):
            if piece.style != "plane":
                flat = points.reshape(-1, 3)[:, :2]
                spots += [flat - piece.radius, flat + piece.radius]
                if body in paths:
                    reach = np.linalg.norm(piece.points, axis=-1).max() + piece.radius
                    spots += [paths[body] - reach, paths[body] + reach]
        spots += paths.values()
        everything = np.concatenate(spots or [np.zeros((1, 2))])
        for _, piece, points in self._pieces(poses):
            if piece.style == "plane" and (normal := _edge_on(points)) is not None:
                middle = everything.mean(axis=0)
                everything = np.vstack([everything, middle - normal * np.dot(middle - points[0, :2], normal)])
        low, high = everything.min(axis=0), everything.max(axis=0)
        margin = 0.04 * (high - low).max() or 1.0
        self._axes.set(xlim=(low[0] - margin, high[0] + margin), ylim=(low[1] - margin, high[1] + margin))

    def paint(self, poses: Iterable[tuple[Body, Floats]], layer: int) -> list[Artist]:
        """Draw bodies, the farthest first."""
        polygons: list[tuple[float, Floats, Floats, Floats]] = []
        artists: list[Artist] = []
        for body, piece, points in self._pieces(poses):
            colour, sensor = self.colours[body], self._looks[body].sensor
            fill, rim = colour * (1, 1, 1, 0.25 if sensor else 1), colour * (0.55, 0.55, 0.55, 1)
            flat, depth = points[..., :2], float(points[..., 2].mean())
            match piece.style:
                case "ball":
                    polygons.append((depth, flat + CIRCLE * piece.radius, fill, rim))
                case "convex":
                    polygons.append((depth, _silhouette(flat), fill, rim))
                case "polygon":
                    polygons.append((depth, flat, fill, rim))
                case "faces":
                    # An edge in the face's own colour closes the hairline between neighbours.
                    shades = fill * _brightness(points)
                    polygons += zip(points[..., 2].mean(axis=1), flat, shades, shades, strict=True)
                case "wires":
                    wires = LineCollection(list(flat), colors=[tuple(colour)], linewidths=2, zorder=layer)
                    artists.append(self._axes.add_collection(wires, autolim=False))
                case "plane":
                    if (normal := _edge_on(points)) is not None:
                        polygons.append((-np.inf, self._half_plane(flat[0], normal), fill, rim))
                case style:
                    mark = {"line": "-", "dot": "o", "cross": "x"}[style]
                    artists += self._axes.plot(*flat.T, mark, color=colour, linewidth=3, markersize=4, zorder=layer)
        if polygons:
            _, outlines, fills, rims = zip(*sorted(polygons, key=lambda polygon: polygon[0]), strict=True)
            collection = PolyCollection(outlines, facecolors=fills, edgecolors=rims, linewidths=0.7, zorder=layer)
            artists.append(self._axes.add_collection(collection, autolim=False))
        return artists

    def _half_plane(self, point: Floats, normal: Floats) -> Floats:
        limits = np.array([self._axes.get_xlim(), self._axes.get_ylim()])
        along, reach = np.array([-normal[1], normal[0]]), _PLANE_REACH * np.ptp(limits, axis=1).max()
        middle = point + along * np.dot(limits.mean(axis=1) - point, along)
        corners: Floats = middle + reach * np.array([along, -along, -along - normal, along - normal])
        return corners


def _edge_on(plane: Floats) -> Floats | None:
    """A plane's normal, if it is seen edge on. From elsewhere it would cover the whole picture."""
    normal = plane[1] - plane[0]
    return normal[:2] if abs(normal[2]) < 1e-6 else None


def _brightness(faces: Floats) -> Floats:
    """Factors for the red, green, blue and alpha of each face, lit on the side that is seen."""
    normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    lengths = np.maximum(np.linalg.norm(normals, axis=1), np.finfo(float).tiny)
    light = np.clip(normals @ _LIGHT * np.copysign(1, normals[:, 2]) / lengths, 0, 1)
    return np.column_stack([0.5 + 0.5 * light] * 3 + [np.ones(len(faces))])


def _silhouette(points: Floats) -> Floats:
    """The convex hull, as its lower and upper chains."""
    ordered = sorted(points.tolist())
    outline: list[list[float]] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[list[float]] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append([x, y])
        outline += chain[:-1]
    return np.array(outline)
