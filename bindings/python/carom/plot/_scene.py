"""What a body looks like in its own frame."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _native as native
from .._arrays import Table
from .._assets import SHAPE_KINDS
from .._body import Body
from .._codecs import BodyKind
from .._shapes import Shape

Floats = NDArray[np.float64]

# Enough sides for a circle that fills a figure to look round.
_TURN = np.linspace(0, 2 * np.pi, 48, endpoint=False)
CIRCLE = np.stack([np.cos(_TURN), np.sin(_TURN)], axis=1)
_LATITUDES = np.linspace(-np.pi / 2, np.pi / 2, 25)
_GLOBE = np.array([(x * np.cos(up), np.sin(up), z * np.cos(up)) for up in _LATITUDES for x, z in CIRCLE[::2]])
_CORNERS = np.array(list(itertools.product((-1.0, 1.0), repeat=3)))
_SIDES = np.array([(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])


class Piece(NamedTuple):
    """Rows of x, y, z, and how to draw them.

    - "ball": a circle of `radius` about the one point
    - "convex": their silhouette
    - "faces": a stack of polygons, shaded by their slopes
    - "polygon", "line": joined in order
    - "wires": a stack of separate segments
    - "plane": a point on it, and one a unit along its normal
    - "dot", "cross": a mark of a fixed size
    """

    style: Literal["ball", "convex", "faces", "polygon", "line", "wires", "plane", "dot", "cross"]
    points: Floats
    radius: float = 0.0


class Look(NamedTuple):
    kind: BodyKind
    sensor: bool
    pieces: list[Piece]


def looks(bodies: Iterable[Body]) -> dict[Body, Look]:
    shapes: dict[Shape, list[Piece]] = {}
    result = {}
    for body in bodies:
        shape = body.shape
        if shape not in shapes:
            drawing = shape.heights() if shape.kind == "height_field" else shape._drawing()
            shapes[shape] = _pieces(shape._info(), drawing, body.world.planar)
            if shape.kind == "height_field":
                shapes[shape] = [Piece("faces", shapes[shape][0].points[~np.ravel(shape.holes())])]
        pieces, scale = shapes[shape], np.array([*body.scale, 1.0][:3])
        if pieces[0].style == "cross":
            pieces = _wires(body) or pieces
        elif np.any(scale != 1):
            pieces = [_scaled(piece, scale, body.world.planar) for piece in pieces]
        result[body] = Look(body.kind, body.sensor, pieces)
    return result


def place(points: Floats, pose: Sequence[float] | Floats) -> Floats:
    """Move points by x, y and an angle, or by x, y, z and a quaternion."""
    if len(pose) == 3:
        pose = (pose[0], pose[1], 0, 0, 0, np.sin(pose[2] / 2), np.cos(pose[2] / 2))
    x, y, z, w = np.asarray(pose[3:]) / np.linalg.norm(pose[3:])
    cross = np.array([(0, z, -y), (-z, 0, x), (y, -x, 0)])
    placed: Floats = points @ (np.eye(3) + 2 * w * cross + 2 * cross @ cross) + np.asarray(pose[:3])
    return placed


def _scaled(piece: Piece, scale: Floats, planar: bool) -> Piece:
    if piece.style == "ball":
        return Piece("convex", (piece.points + (_flat(CIRCLE) if planar else _GLOBE) * piece.radius) * scale)
    if piece.style == "plane":
        point, normal = piece.points[0] * scale, (piece.points[1] - piece.points[0]) / scale
        return Piece("plane", np.stack([point, point + normal / np.linalg.norm(normal)]))
    return piece._replace(points=piece.points * scale)


def _wires(body: Body) -> list[Piece]:
    """The body's debug lines in its own frame. A disabled body has none."""
    ends = np.array([line[:2] for line in body.world.debug_lines(("shape", "sensor"), body=body)])
    if not ends.size:
        return []
    offsets = ends - np.array(body.position)
    if body.world.planar:
        return [Piece("wires", place(_flat(offsets.reshape(-1, 2)), (0, 0, -body.angle)).reshape(-1, 2, 3))]
    x, y, z, w = body.rotation
    return [Piece("wires", place(offsets, (0, 0, 0, -x, -y, -z, w)))]


def _rows(table: Table) -> NDArray[Any]:
    return np.array(table.values).reshape(-1, table.width)


def _flat(points: Floats) -> Floats:
    return np.pad(points, ((0, 0), (0, 1)))


def _pieces(info: native.CaromShapeInfo, drawing: Any, planar: bool) -> list[Piece]:
    origin, up = np.zeros((1, 3)), np.array([0, info.half_height, 0])
    extents = np.array([info.half_extents.x, info.half_extents.y, info.half_extents.z])
    globe = _flat(CIRCLE) if planar else _GLOBE
    match SHAPE_KINDS.names.get(info.kind):
        case "sphere":
            return [Piece("ball", origin, info.radius)]
        case "point":
            return [Piece("dot", origin)]
        case "plane":
            normal = np.array([info.normal.x, info.normal.y, info.normal.z])
            length = np.linalg.norm(normal)
            return [Piece("plane", np.outer([info.offset / length, info.offset / length + 1], normal / length))]
        case "box":
            return [Piece("convex", _CORNERS * extents) if planar else Piece("faces", (_CORNERS * extents)[_SIDES])]
        case "capsule":
            return [Piece("convex", globe * info.radius + np.where(globe[:, 1:2] < 0, -up, up))]
        case "cylinder":
            ring = _flat(CIRCLE)[:, (0, 2, 1)] * info.radius
            return [Piece("convex", np.concatenate([ring - up, ring + up]))]
        case "ellipsoid":
            return [Piece("convex", globe * extents)]
        case "hull" if drawing:
            return [Piece("convex", _rows(drawing))]
        case "mesh" if drawing:
            return [Piece("faces", _rows(drawing[0])[_rows(drawing[1])])]
        case "height_field" if drawing:
            heights, along_x, along_z = np.array(drawing), info.spacing.x, info.spacing.y
            row, column = np.indices(heights.shape)
            grid = np.stack([column * along_x, heights, row * along_z], axis=2)
            cells = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
            return [Piece("faces", cells.reshape(-1, 4, 3))]
        case "polygon" if drawing:
            return [Piece("polygon", _flat(_rows(drawing)))]
        case "chain" if drawing:
            points = _flat(_rows(drawing[0]))
            return [Piece("line", np.concatenate([points, points[:1]]) if drawing[1] else points)]
        case "compound" if drawing:
            return [
                piece._replace(points=place(piece.points, _pose(part)))
                for part, (part_info, part_drawing) in drawing
                for piece in _pieces(part_info, part_drawing, planar)
            ]
    # The library does not give arrays back, so they are unknown in a world that was loaded from bytes.
    return [Piece("cross", origin)]


def _pose(part: native.CaromPartDef | native.CaromPart2dDef) -> tuple[float, ...]:
    if isinstance(part, native.CaromPart2dDef):
        return part.position.x, part.position.y, part.angle
    at, turn = part.position, part.rotation
    return at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w
