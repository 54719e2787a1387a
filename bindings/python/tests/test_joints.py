import math

import pytest
from pytest import approx

import carom

ORIGIN, X, Z = (0, 0, 0), (1, 0, 0), (0, 0, 1)


def test_a_pendulum_swings_to_the_other_side_in_half_its_period(earth):
    x, y = math.sin(math.radians(5)), -math.cos(math.radians(5))
    bob = earth.ball(0.01, position=(x, y, 0))
    pivot = earth.world.add_pivot(earth.ball(0.01, kind="static"), bob, ORIGIN)
    earth.world.step(2.0071 / 2)
    assert bob.position == approx((-x, y, 0), abs=2e-3) and earth.world.joint(pivot.id) == pivot


def test_a_motor_turns_a_hinge_to_its_limit(space):
    wheel = space.ball(mass=1)
    hinge = space.world.add_hinge(None, wheel, ORIGIN, Z, motor=carom.Motor(speed=2, max_force=100), limit=(-1, 1))
    space.world.step(0.25)
    assert (hinge.kind, hinge.a, hinge.b, hinge.speed) == ("hinge", None, wheel, approx(2, rel=0.01))
    space.world.step(1)
    assert hinge.coordinate == approx(1, abs=0.02)


def test_a_spring_on_a_slider_settles_at_its_rest(space):
    block = space.ball(mass=1)
    slider = space.world.add_slider(None, block, ORIGIN, X, spring=carom.Spring(100, damping=20, rest=0.5))
    space.world.step(3)
    assert slider.coordinate == approx(0.5, abs=0.01) and block.position == approx((0.5, 0, 0), abs=0.01)


def test_a_rope_goes_taut_and_carries_the_weight(earth):
    weight = earth.ball(0.1, position=(0, -1, 0), mass=2)
    rope = earth.world.add_distance(None, weight, ORIGIN, weight.position, limit=(0, 2))
    earth.world.step(2)
    assert rope.point_a == ORIGIN and rope.point_b == approx((0, -2, 0), abs=0.01)
    assert rope.force == approx((0, 2 * 9.81, 0), abs=0.1)


def test_a_weld_holds_a_torque_until_it_is_weakened(earth):
    arm = earth.ball(0.5, position=(0.5, 0, 0), mass=2)
    weld = earth.world.add_weld(None, arm, ORIGIN)
    earth.world.step(0.4)
    assert weld.torque == approx((0, 0, 9.81), abs=0.1)
    weld.break_force = 10
    event = earth.world.advance_until(1, events="joint_broke").event
    assert (event.joint, event.a, event.b, event.value) == (weld, None, arm, approx(2 * 9.81, rel=0.02))
    with pytest.raises(carom.InvalidIdError):
        weld.remove()


def test_each_part_of_a_drive_is_set_and_cleared_alone(space):
    pivot = space.world.add_pivot(None, space.ball(), ORIGIN, X)
    parts = {"limit": (-1, 2), "cone": 0.5, "motor": (1, 2), "spring": (3, 4, 0.5), "break_force": 5, "break_torque": 6}
    expected = dict.fromkeys(parts)
    for name, value in [*parts.items(), *expected.items()]:
        setattr(pivot, name, value)
        expected[name] = value
        assert {name: getattr(pivot, name) for name in parts} == expected


@pytest.mark.parametrize("collide", [False, True])
def test_joined_bodies_collide_only_when_asked(space, collide):
    a, b = space.ball(velocity=X), space.ball(position=(2, 0, 0))
    space.world.add_distance(a, b, a.position, b.position, limit=(0, 10), collide=collide)
    space.world.step(1.5)
    assert b.velocity.x == approx(1 if collide else 0, abs=0.01)


def test_a_removed_joint_lets_go(flat):
    disc = flat.ball(position=(1, 0))
    hinge = flat.world.add_hinge(None, disc, (0, 0))
    assert hinge.point_b == approx((0, 0)) and hinge.torque == 0
    hinge.remove()
    disc.velocity = (1, 0)
    flat.world.step(1)
    assert disc.position == approx((2, 0))


def test_a_field_throws_a_ball_back_after_half_a_period(space):
    ship = space.ball(0.1, kind="static")
    field = space.world.add_field(ship, 0.5, 1)
    field.radius, field.stiffness = 1, 100
    ball = space.ball(0.1, position=(2.1, 0, 0), velocity=(-2, 0, 0), mass=1)
    space.world.step(1)
    entered, left = (event for event in space.world.events() if event.field == field)
    assert (entered.kind, entered.a, entered.b, left.kind) == ("field_entered", ship, ball, "field_left")
    assert (entered.time, left.time - entered.time, ball.velocity.x) == approx((0.5, math.pi / 10, 2), rel=0.01)
    field.damping = 3
    assert (field.body, field.radius, field.stiffness, field.damping) == (ship, 1, 100, 3)
    assert space.world.field(field.id) == field
    field.remove()
    with pytest.raises(carom.InvalidIdError):
        space.world.field(field.id)
