import itertools
import math

import numpy as np
import pytest
from pytest import approx

import carom

CUBE = list(itertools.product((-1, 1), repeat=3))
SQUARE = [(-5, 0, -5), (5, 0, -5), (5, 0, 5), (-5, 0, 5)]
RAMP = [(x, y, z) for x, y in ((0, 0), (4, 0), (8, 3)) for z in (0, 4)]
TETRAHEDRON = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)], [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)]


@pytest.mark.parametrize(
    ("geometry", "kind", "volume"),
    [
        (carom.Sphere(2), "sphere", 32 * math.pi / 3),
        (carom.Box((1, 2, 3)), "box", 48),
        (carom.Capsule(1, 2), "capsule", 16 * math.pi / 3),
        (carom.Cylinder(1, 2), "cylinder", 4 * math.pi),
        (carom.Ellipsoid((0.5, 0.3, 0.2)), "ellipsoid", 0.04 * math.pi),
        (carom.Hull(CUBE), "hull", 8),
        (carom.Mesh(*TETRAHEDRON), "mesh", 1 / 6),
    ],
)
def test_a_solid_weighs_its_volume_of_water(space, geometry, kind, volume):
    body = space.add(geometry)
    assert (body.shape.kind, body.mass) == (kind, approx(1000 * volume))


def test_a_shape_gives_its_measures_until_it_is_removed(space):
    geometries = carom.Capsule(1, 2), carom.Box((1, 2, 3)), carom.Plane((1, 0, 0), 4)
    capsule, box, plane = map(space.world.add_shape, geometries)
    assert (capsule.radius, capsule.half_height, box.half_extents) == (1, 2, (1, 2, 3))
    assert (plane.normal, plane.offset, space.world.shape(box.id)) == ((1, 0, 0), 4, box)
    box.remove()
    with pytest.raises(carom.InvalidIdError, match="removed"):
        space.world.shape(box.id)


def test_a_point_swaps_velocities_with_a_ball_of_its_mass(space):
    point, ball = space.add(carom.Point(), position=(-5, 0, 0), velocity=(4, 0, 0), mass=2), space.ball(1, mass=2)
    space.world.step(2)
    assert (space.world.impacts()[0].time, point.velocity.x, ball.velocity.x) == approx((1, 0, 4))


@pytest.mark.parametrize(
    "make",
    [
        lambda rows, _: rows,
        lambda rows, _: (iter(row) for row in rows),
        lambda rows, _: np.array(rows),
        lambda rows, _: list(np.array(rows)),
        lambda rows, native: np.array(rows, native),
        lambda rows, native: np.array(rows, native, order="F"),
        lambda rows, native: np.array(rows, np.dtype(native).newbyteorder()),
        lambda rows, native: np.repeat(np.array(rows, native), 2, axis=1)[:, ::2],
    ],
)
def test_a_mesh_comes_from_any_arrays_with_a_material_for_each_triangle(space, make):
    materials = [None, space.world.add_material(restitution=0.5)]
    space.add(carom.Mesh(make(SQUARE, "d"), make([(0, 1, 2), (0, 2, 3)], "I"), materials), kind="static")
    balls = [space.ball(position=(x, 1.5, -x), velocity=(0, -4, 0)) for x in (2, -2)]
    space.world.step(1)
    assert [ball.velocity.y for ball in balls] == approx([4, 3])


@pytest.mark.parametrize("make", [list, np.array])
def test_a_height_field_has_columns_along_x_and_rows_along_z(space, make):
    soft = space.world.add_material(restitution=0.5)
    heights = make([[0.0, 0.0, 1.0, 1.0], [0.0, 0.0, 1.0, 1.0]])
    space.add(carom.HeightField(heights, spacing=(2, 10), materials=[None, None, soft]), kind="static")
    balls = [space.ball(position=(x, 3.5, 8), velocity=(0, -4, 0)) for x in (1, 5)]
    space.world.step(1)
    assert [hit.time for hit in space.world.impacts()] == approx([0.5, 0.75])
    assert [ball.velocity.y for ball in balls] == approx([4, 3])


def test_a_compound_places_turns_and_weighs_its_parts(space):
    rod, lead = space.world.add_shape(carom.Box((1, 0.5, 0.5))), space.world.add_material(density=3000)
    parts = [carom.Part(rod), carom.Part(rod, position=(4, 0, 0), rotation=(0, 0, 1, 1), material=lead)]
    hammer = space.add(carom.Compound(parts))
    assert hammer.mass == approx(8000) and hammer.centre_of_mass == approx((3, 0, 0))
    assert hammer.inertia[0][0] == approx((2000 * 2 + 6000 * 5) / 12)


@pytest.mark.parametrize(
    ("planar", "ramp"),
    [
        (False, lambda angle: carom.HeightField([[0, 0, 3]] * 2, (4, 4), smooth_angle=angle)),
        (False, lambda angle: carom.Mesh(RAMP, [(0, 1, 2), (1, 2, 3), (2, 3, 4), (3, 4, 5)], smooth_angle=angle)),
        (True, lambda angle: carom.Chain([(0, 0), (4, 0), (8, 3)], smooth_angle=angle)),
    ],
)
@pytest.mark.parametrize(("angle", "speed", "impacts"), [(0, 4, 1), (0.6, 4, 1), (0.7, 5, 0)])
def test_a_crease_under_the_smooth_angle_turns_a_ball_without_loss(planar, ramp, angle, speed, impacts):
    world = carom.World(gravity=(0, 0, 0), planar=planar)
    with pytest.raises(carom.InvalidArgumentError, match="smooth_angle"):
        world.add_shape(ramp(20))
    slick, shape = world.add_material(friction=0), world.add_shape(ramp(angle))
    world.add_body(shape, slick, kind="static")
    start = (1, 0.5, 0 if planar else 2)
    ball = world.add_body(world.add_shape(carom.Sphere(0.5)), slick, position=start, velocity=(5, 0, 0))
    world.step(1)
    assert (ball.velocity.x, ball.velocity.y) == approx((0.8 * speed, 0.6 * speed))
    assert (shape.smooth_angle, len(world.impacts())) == (angle, impacts)
