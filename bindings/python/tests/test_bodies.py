import array
import math

import numpy as np
import pytest
from pytest import approx

import carom

QUARTER_TURN = (0, 0, math.sqrt(0.5), math.sqrt(0.5))


@pytest.mark.parametrize(
    "make",
    [
        tuple,
        list,
        iter,
        np.array,
        lambda v: np.array(v, np.float32),
        lambda v: np.array(v, ">f8"),
        lambda v: [np.int8(x) for x in v],
        lambda v: array.array("d", v),
    ],
)
def test_any_sequence_of_numbers_is_a_vector(space, make):
    ball = space.ball(np.float32(0.5), position=make((1, 2, 3)), mass=np.int64(2), sensor=np.False_)
    ball.velocity = make((4, 5, 6))
    space.world.step(np.float32(0.5))
    x, y, z = ball.position
    assert (x, y, z) == (3, 4.5, 6) == (ball.position.x, ball.position.y, ball.position.z)
    assert space.world.body(np.uint64(ball.id)) == ball


def test_bodies_are_equal_by_world_and_id(space, earth):
    ball, stranger = space.ball(), earth.ball()
    names = {ball: "ours", stranger: "theirs"}
    assert ball.id == stranger.id and ball != stranger and ball != ball.id
    assert names[space.world.body(ball.id)] == "ours" and ball.world is space.world
    assert ball in space.world and stranger not in space.world
    ball.remove()
    assert names[ball] == "ours" and not ball.exists and space.ball() != ball


def test_a_pose_can_be_set_whole_or_in_parts(space):
    box = space.add(carom.Box((1, 2, 3)))
    box.set_pose((1, 2, 3), (0, 0, 5, 5))
    assert box.position == approx((1, 2, 3)) and box.rotation == approx(QUARTER_TURN)
    box.set_pose((0, 0, 1))
    assert box.position == approx((0, 0, 1)) and box.rotation == approx(QUARTER_TURN)
    box.position, box.rotation, box.angular_velocity = (7, 0, 0), (0, 0, 0, 1), (0, 0, math.pi / 2)
    space.world.step(1)
    assert box.position == approx((7, 0, 0)) and box.rotation == approx(QUARTER_TURN, abs=1e-4)


def test_impulses_change_momentum_and_angular_momentum(space):
    ball = space.ball(1, mass=2.5)  # Its inertia is 1.
    ball.apply_impulse((5, 0, 0))
    ball.apply_impulse((5, 0, 0), point=(0, 0.5, 0))
    ball.apply_angular_impulse((3, 0, 0))
    assert ball.velocity == approx((4, 0, 0)) and ball.angular_velocity == approx((3, 0, -2.5))
    ball.schedule_impulse(0.25, (-10, 0, 0), offset=(0, 0.25, 0))
    space.world.step(1)
    assert ball.position == approx((1, 0, 0)) and ball.angular_velocity == approx((3, 0, 0))


def test_forces_add_up(earth):
    ball = earth.ball(1, mass=2.5, acceleration=(1, 0, 0), force=(0, 0, 5), torque=(0, 3, 0), gravity_scale=0.5)
    earth.world.step(2)
    assert ball.velocity == approx((2, -9.81, 4)) and ball.angular_velocity == approx((0, 6, 0), rel=1e-2)


def test_drag_is_exponential(space):
    ball = space.ball(velocity=(1, 0, 0), angular_velocity=(0, 1, 0), linear_drag=0.5, angular_drag=2)
    space.world.step(1)
    assert (ball.velocity.x, ball.angular_velocity.y) == approx((math.exp(-0.5), math.exp(-2)), rel=1e-3)


def test_point_gravity_holds_a_circular_orbit(space):
    moon = space.ball(0.1, position=(10, 0, 0), velocity=(0, 2, 0))
    assert space.ball(1, kind="static", attraction=40).attraction == 40
    space.world.step(5 * math.pi)
    assert moon.position == approx((-10, 0, 0), abs=0.01)


def test_a_kinematic_body_strikes_on_its_way_to_a_target(space):
    bat, ball = space.ball(kind="kinematic"), space.ball(position=(2, 0, 0))
    bat.move_to((4, 0, 0), QUARTER_TURN, arrival_time=2)
    space.world.step(3)
    assert space.world.impacts()[0].time == approx(0.5) and ball.velocity == approx((4, 0, 0))
    assert bat.position == approx((4, 0, 0)) and bat.rotation == approx(QUARTER_TURN)


def test_mass_properties_are_given_or_come_from_the_shape(space):
    ball = space.ball(1, mass=3, centre_of_mass=(0.1, 0, 0), inertia=(2, 3, 4))
    assert (ball.mass, ball.centre_of_mass) == (approx(3), (0.1, 0, 0))
    assert np.array(ball.inertia) == approx(np.diag([2, 3, 4]))
    tensor = np.array([(3, 1, 0), (1, 3, 0), (0, 0, 4)])
    ball.set_mass(5, inertia=tensor)
    assert np.array(ball.inertia) == approx(tensor) and ball.centre_of_mass == (0, 0, 0)
    ball.set_mass(10)
    assert np.array(ball.inertia) == approx(4 * np.eye(3))
    ball.set_mass()
    assert ball.mass == approx(4000 * math.pi / 3)
    ball.shape, ball.material = space.world.add_shape(carom.Box((1, 1, 1))), space.world.add_material(density=2)
    assert ball.mass == approx(16)


SETTINGS = {
    "kind": "kinematic",
    "enabled": False,
    "user_data": 2**64 - 1,
    "locks": {"move_x", "turn_z"},
    "acceleration": (1, 2, 3),
    "force": (4, 5, 6),
    "torque": (7, 8, 9),
    "gravity_scale": 0.5,
    "linear_drag": 0.1,
    "angular_drag": 0.2,
    "category": 1 << 63,
    "mask": 6,
    "on_impact": "pass_through",
    "reports": {"rest"},
    "report_speed": 3,
    "one_way": (0, 1, 0),
    "surface_velocity": (2, 0, 0),
    "kick": 1.5,
}


@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_is_a_keyword_and_an_attribute_and_leaves_the_others(space, name):
    others = {key: value for key, value in SETTINGS.items() if key != name}
    ball = space.ball(**others)
    assert getattr(ball, name) != SETTINGS[name]
    setattr(ball, name, SETTINGS[name])
    assert {key: getattr(ball, key) for key in SETTINGS} == SETTINGS


@pytest.mark.parametrize(
    ("wall", "speed"),
    [({}, -2), ({"kick": 1}, -3), ({"mask": 2}, 2), ({"enabled": False}, 2), ({"one_way": (1, 0, 0)}, 2)],
)
def test_a_wall_answers_as_its_settings_say(space, wall, speed):
    space.add(carom.Box((0.1, 5, 5)), kind="static", position=(2, 0, 0), **wall)
    ball = space.ball(velocity=(2, 0, 0))
    space.world.step(2)
    assert ball.velocity.x == approx(speed)


@pytest.mark.parametrize(("mask", "rule", "hits"), [(1, False, 0), (0, True, 1), (1, None, 1), (0, None, 0)])
def test_a_pair_rule_overrides_the_filters(space, mask, rule, hits):
    a, b = space.ball(velocity=(2, 0, 0), mask=mask), space.ball(position=(2, 0, 0))
    space.world.set_pair_collides(a, b, not hits)
    space.world.set_pair_collides(a, b, rule)
    space.world.step(2)
    assert len(space.world.impacts()) == hits


def test_a_bullet_that_vanishes_hits_only_the_first_target(space):
    bullet = space.ball(velocity=(100, 0, 0), on_impact="vanish")
    first, _ = (space.ball(kind="static", position=(x, 0, 0)) for x in (3, 6))
    space.world.step(1)
    assert [(hit.a, hit.b) for hit in space.world.impacts()] == [(bullet, first)] and not bullet.exists
    assert [(event.a, event.b) for event in space.world.events() if event.kind == "vanished"] == [(bullet, first)]


def test_a_vanished_body_keeps_its_user_data_as_long_as_its_reports(space):
    bullets = [space.ball(position=(0, 2 * k, 0), velocity=(k, 0, 0), on_impact="vanish", user_data=k) for k in (2, 3)]
    space.add(carom.Plane((-1, 0, 0), -2), kind="static")
    space.world.step(1)
    assert [hit.a.user_data for hit in space.world.impacts()] == [3, 2]
    assert [event.a.user_data for event in space.world.clone().events() if event.kind == "vanished"] == [3, 2]
    space.world.step(1)
    with pytest.raises(carom.InvalidIdError):
        _ = bullets[0].user_data


def test_setting_the_mass_keeps_what_was_given_and_scales_the_rest(space):
    given = space.ball(1, centre_of_mass=(0.1, 0, 0), inertia=(3, 4, 5))
    plain = space.ball(1, position=(5, 0, 0))
    given.mass = plain.mass = 5
    assert (given.mass, plain.mass) == approx((5, 5)) and given.centre_of_mass == (0.1, 0, 0)
    assert (given.inertia[1].y, plain.inertia[1].y) == approx((4, 0.4 * 5))


def test_a_crate_sleeps_until_it_is_woken(earth):
    wood = earth.world.add_material()
    earth.floor(wood)
    crate = earth.add(carom.Box((0.5, 0.5, 0.5)), wood, position=(0, 0.6, 0))
    earth.world.step(3)
    assert crate.resting and crate.position.y == approx(0.5, abs=0.01)
    assert {"contact_began", "rested"} <= {event.kind for event in earth.world.events()}
    crate.wake()
    earth.world.step(0.1)
    assert "woke" in {event.kind for event in earth.world.events()}
