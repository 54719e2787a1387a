import math

import pytest
from pytest import approx

import carom

ORIGIN, X, Y, Z = (0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)


def test_a_six_axis_joint_moves_only_on_the_axes_that_it_is_given(earth):
    sprung = carom.Axis(spring=carom.Spring(100, 20))
    joint = earth.world.add_six_axis(None, earth.ball(mass=1), ORIGIN, y=sprung)
    joint.set_axis("twist", carom.Axis(motor=(2, 100)))
    earth.world.step(3)
    assert joint.travel == approx((0, -0.0981, 0), abs=1e-3) and joint.angle_speeds == approx((0, 0, 2), abs=1e-3)
    assert (joint.kind, joint.axis("y"), joint.axis("x")) == ("six_axis", sprung, carom.Axis(limit=(0, 0)))


def test_a_wheel_sags_spins_steers_and_brakes(earth):
    wheel = earth.ball(0.5, mass=10)
    joint = earth.world.add_wheel(None, wheel, ORIGIN, axle=Z, strut=Y, spring=(1000, 200, 0), motor=(5, 100))
    joint.steering = 0.4
    earth.world.step(2)
    assert (joint.coordinate, joint.angles.y, joint.angle_speeds.z) == approx((-0.0981, 0.4, 5), abs=1e-3)
    joint.set_drive(motor=None, friction=2)
    earth.world.step(1)
    assert joint.angle_speeds.z == approx(3, abs=0.01) and joint.steering == carom.Steering(0.4, math.inf)


def test_a_gear_turns_a_pinion_that_moves_a_rack(space):
    world, (driver, pinion, rack) = space.world, (space.ball(0.3, position=(x, 0, 0), mass=1) for x in range(3))
    world.add_hinge(None, driver, ORIGIN, Z, motor=(2, 100))
    world.add_hinge(None, pinion, frames=(carom.Frame(X), carom.Frame(ORIGIN)))
    world.add_slider(None, rack, rack.position, Y)
    world.add_gear(driver, pinion, ORIGIN, X, ratio=1.5, axis_a=Z)
    world.add_rack(pinion, rack, X, radius=0.5, axis=Z, way=Y)
    world.step(1)
    assert rack.velocity == approx((0, -1.5, 0), abs=1e-3)


def test_a_pulley_with_a_ratio_of_two_lifts_one_of_two_equal_weights(earth):
    a, b = earth.ball(0.1, mass=1), earth.ball(0.1, position=X, mass=1)
    earth.world.add_pulley(a, b, ORIGIN, X, sheaves=((0, 5, 0), (1, 5, 0)), ratio=2)
    earth.world.step(1)
    assert b.velocity.y == approx(9.81 / 5, rel=0.01)


def test_a_soft_weld_in_a_planar_world_turns_to_an_angle():
    world = carom.World(planar=True)
    box = world.add_body(world.add_shape(carom.Box((0.2, 0.2))), world.add_material(), mass=2)
    weld = world.add_weld(None, box, (0, 0), hold=carom.Hold(200, 40), target=carom.Target(0.7, 20, 2))
    world.step(3)
    assert (box.angle, box.position.y) == approx((0.7, -0.0981), abs=2e-3)
    assert weld.target == approx(carom.Target(0.7, 20, 2, math.inf, 0))


def test_the_parts_of_a_ragdolls_joint_read_back_as_set(space):
    target = carom.Target((0, 1, 0, 0), 1, 2, 3, (4, 5, 6))
    pivot = space.world.add_pivot(None, space.ball(), ORIGIN, X, across=Y, cone=(0.3, 0.9), friction=2, target=target)
    assert (pivot.cone, pivot.friction, pivot.target, pivot.hold) == ((0.3, 0.9), 2, target, None)
    pivot.cone = 0.5
    assert pivot.cone == 0.5


@pytest.mark.parametrize(
    ("words", "call"),
    [
        ("either point or frames", lambda w, b: w.add_hinge(None, b, X, frames=(carom.Frame(X), carom.Frame(X)))),
        ("point must be", lambda w, b: w.add_hinge(None, b)),
        ("carom.Frame", lambda w, b: w.add_hinge(None, b, frames=(X, X))),
        ("carom.Axis", lambda w, b: w.add_six_axis(None, b, X, twist="free")),
        ("carom.Target", lambda w, b: w.add_pivot(None, b, X, target=(0, 0, 0, 1))),
        ("strut lies along", lambda w, b: w.add_wheel(None, b, X, axle=Y)),
        ("side by side", lambda w, b: w.add_gear(None, b, ORIGIN, Y)),
        ("ratio", lambda w, b: w.add_pulley(None, b, X, X, sheaves=(Y, Y), ratio=0)),
        ("only a wheel", lambda w, b: w.add_hinge(None, b, X, steering=0.1)),
    ],
)
def test_a_bad_joint_is_refused_with_its_cause_and_changes_nothing(space, words, call):
    ball = space.ball()
    before = space.world.state_hash()
    with pytest.raises(carom.CaromError, match=words):
        call(space.world, ball)
    assert space.world.state_hash() == before
