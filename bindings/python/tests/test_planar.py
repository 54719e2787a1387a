import math

import numpy as np
import pytest
from pytest import approx

import carom

ELL = [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)]


def test_discs_meet_off_centre_and_report_two_numbers(flat):
    a, b = flat.ball(30, position=(-96, 18), velocity=(20, 0)), flat.ball(30, position=(0, 20, 0), velocity=(0, -10))
    flat.world.step(2)
    (hit,) = flat.world.impacts()
    assert hit.time == approx(1.9269511015) and len(hit.point) == len(hit.normal) == len(a.position) == 2
    assert a.velocity == approx((4.4133194816, 4.6844721480)) and b.velocity == approx((15.5866805184, -14.684472148))
    assert not hasattr(a.position, "z")


@pytest.mark.parametrize(
    ("geometry", "area"),
    [
        (carom.Sphere(2), 4 * math.pi),
        (carom.Box((1, 2)), 8),
        (carom.Capsule(1, 2), 8 + math.pi),
        (carom.Ellipsoid((1, 2)), 2 * math.pi),
        (carom.Polygon(ELL), 3),
        (carom.Polygon(np.array(ELL, float)[::-1]), 3),
        (carom.Polygon([(x, y, 0) for x, y in ELL]), 3),
    ],
)
def test_a_flat_shape_weighs_by_its_area(flat, geometry, area):
    assert flat.add(geometry).mass == approx(1000 * area)


def test_angles_spins_torques_and_inertias_are_plain_numbers(flat):
    disc = flat.ball(1, mass=4, angle=0.5, spin=1)
    disc.apply_angular_impulse(2)
    disc.apply_impulse((4, 0), point=(0, 0.5))
    assert (disc.inertia, disc.spin, disc.angle) == approx((2, 1, 0.5))
    flat.world.step(1)
    assert disc.angle == approx(1.5) and disc.position == approx((1, 0))
    disc.angle, disc.spin, disc.torque = -1, 3, np.float32(2)
    disc.set_mass(2, centre_of_mass=(0, 0), inertia=5)
    assert (disc.angle, disc.spin, disc.torque, disc.inertia) == approx((-1, 3, 2, 5))
    assert flat.world.statistics().angular_momentum == approx(15)
    disc.set_pose((1, 2), angle=2)
    assert (*disc.position, disc.angle) == approx((1, 2, 2))


def test_a_quaternion_about_z_still_serves(flat):
    disc = flat.ball(rotation=(0, 0, 1, 1), angular_velocity=(0, 0, 2))
    assert (disc.angle, disc.spin) == approx((math.pi / 2, 2)) and disc.angular_velocity == (0, 0, 2)


def test_a_kinematic_body_reaches_an_angle(flat):
    flipper = flat.add(carom.Box((1, 0.1)), kind="kinematic")
    flipper.move_to((2, 0), angle=1, arrival_time=2)
    flat.world.step(1)
    assert (*flipper.position, flipper.angle) == approx((1, 0, 0.5))


@pytest.mark.parametrize(("closed", "speed"), [(True, 2), (False, -2)])
def test_only_a_closed_chain_has_its_last_side(flat, closed, speed):
    flat.add(carom.Chain([(-2, -2), (2, -2), (2, 2), (-2, 2)], closed), kind="static")
    disc = flat.ball(velocity=(-2, 0))
    flat.world.step(1)
    assert disc.velocity == approx((speed, 0))


def test_a_compound_turns_its_parts_by_angles(flat):
    ell = flat.world.add_shape(carom.Polygon(ELL))
    body = flat.add(carom.Compound([carom.Part(ell, position=(3, 0), angle=math.pi / 2)]))
    assert body.centre_of_mass == approx((3 - 5 / 6, 5 / 6))


def test_a_disc_rolls_down_a_slope_at_two_thirds_of_free_fall():
    world = carom.World(planar=True)
    rough, normal = world.add_material(), (0.5, math.sqrt(0.75))
    world.add_body(world.add_shape(carom.Plane(normal, 0)), rough, kind="static")
    disc = world.add_body(world.add_shape(carom.Sphere(1)), rough, position=normal)
    world.step(1)
    assert (math.hypot(*disc.velocity), disc.spin) == approx((3.27, -3.27), rel=0.01)
