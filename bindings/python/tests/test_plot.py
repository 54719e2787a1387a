import math

import matplotlib
import numpy as np
import pytest
from matplotlib import pyplot
from PIL import Image
from pytest import approx

import carom
import carom.plot

matplotlib.use("Agg")

TURN = (0, 0, math.sqrt(0.5), math.sqrt(0.5))
SQUARE = [(-0.2, -1), (0.2, -1), (0.2, 1), (-0.2, 1)]


def painted(world, body, points, view="front"):
    """Whether each point of the picture is in the body's colour."""
    axes = carom.plot.draw(world, view=view, colours={body: "red"})
    axes.set(xlim=(0, 6), ylim=(0, 4))
    axes.figure.canvas.draw()
    pixels = np.asarray(axes.figure.canvas.buffer_rgba())[::-1]
    spots = axes.transData.transform(points).astype(int)
    pyplot.close(axes.figure)
    return [pixels[y, x, 0] > 100 > pixels[y, x, 1] for x, y in spots]


@pytest.mark.parametrize(
    "geometry",
    [
        carom.Box((0.2, 1, 0.2)),
        carom.Capsule(0.2, 0.8),
        carom.Cylinder(0.2, 1),
        carom.Ellipsoid((0.2, 1, 0.2)),
        carom.Hull([(x, y, z) for x, y in SQUARE for z in (-1, 1)]),
        carom.Mesh([(x, y, 0) for x, y in SQUARE], [(0, 1, 2), (0, 2, 3)]),
    ],
)
def test_a_tall_shape_on_its_side_is_drawn_wide(space, geometry):
    body = space.add(geometry, kind="static", position=(3, 2, 0), rotation=TURN)
    assert painted(space.world, body, [(3.9, 2), (2.1, 2), (4.1, 2), (3, 2.3)]) == [True, True, False, False]


def test_a_planar_compound_is_drawn_where_its_parts_are(flat):
    bar, disc = flat.world.add_shape(carom.Polygon(SQUARE)), flat.world.add_shape(carom.Sphere(0.3))
    parts = [carom.Part(bar, angle=math.pi / 2), carom.Part(disc, position=(0, 2))]
    body = flat.add(carom.Compound(parts), position=(3, 2), angle=math.pi / 2)
    assert painted(flat.world, body, [(3, 2.9), (1, 2.2), (3.9, 2), (5, 2)]) == [True, True, False, False]


def test_from_the_top_z_runs_down_the_picture(space):
    body = space.add(carom.HeightField(np.zeros((2, 3)), (1, 1)), kind="static", position=(1, 0, -3))
    assert painted(space.world, body, [(2.9, 2.1), (3.1, 2.1), (2, 3.1), (2, 1.9)], "top") == [True] + [False] * 3


def test_a_plane_fills_its_solid_side(space):
    body = space.add(carom.Plane((0, 1, 0), 1), kind="static")
    assert painted(space.world, body, [(3, 0.9), (3, 1.1)]) == [True, False]


def test_a_recorded_path_has_a_corner_at_the_bounce(earth):
    earth.floor()
    ball = earth.ball(position=(0, 1.5, 0), velocity=(1, 0, 0))
    recording = carom.plot.record(earth.world, 0.95, fps=10)
    path, bounce = recording.path(ball), math.sqrt(2 / 9.81)
    assert earth.world.time == 0.95 and path[:, 0] == approx(recording.times)
    assert path[path[:, 1].argmin()] == approx((bounce, 0.5, 0))
    assert [hit.time for hit in recording.impacts] == approx([bounce])


def test_an_animation_has_a_frame_for_each_tick_even_when_a_body_vanishes(space, tmp_path):
    space.ball(velocity=(4, 0, 0), on_impact="vanish")
    space.ball(position=(3, 0, 0))
    carom.plot.animate(carom.plot.record(space.world, 1), tmp_path / "hit.gif", fps=5, view=(30, 20))
    with Image.open(tmp_path / "hit.gif") as image:
        assert image.n_frames == 6
    assert pyplot.get_fignums() == []


@pytest.mark.parametrize("planar", [False, True])
def test_a_shape_whose_points_are_unknown_is_drawn_as_wires(planar):
    world = carom.World(planar=planar)
    geometry = carom.Polygon(SQUARE) if planar else carom.Hull([(x, y, z) for x, y in SQUARE for z in (-1, 1)])
    body = world.add_body(world.add_shape(geometry), world.add_material(), position=(3, 2, 0), rotation=TURN)
    world._entries.clear()  # As in a world that was loaded from bytes.
    assert painted(world, body, [(3.5, 2.2), (4, 2), (3.5, 2), (3.2, 2.9)]) == [True, True, False, False]
