import math

import pytest
from pytest import approx

import carom

G = 9.81


def test_a_dropped_ball_hits_the_floor_at_its_exact_time():
    world = carom.World(gravity=(0, -9.81, 0), sleep=True, threads=1, planar=False)
    rubber = world.add_material(elastic=8, inelastic=1, heat=1, friction=0.5, rolling_resistance=0)
    steel = world.add_material(restitution=0.6)
    world.set_pair_material(rubber, steel, steel)
    floor = world.add_body(world.add_shape(carom.Plane(normal=(0, 1, 0), offset=0)), steel, kind="static")
    ball = world.add_body(world.add_shape(carom.Sphere(0.1)), rubber, position=(0, 2, 0), velocity=(1, 0, 0), mass=0.5)

    world.step(1 / 60)
    assert world.impacts() == []
    world.advance_to(1)
    (hit,) = world.impacts()
    time = math.sqrt(2 * 1.9 / G)
    assert (world.time, hit.a, hit.b) == (1, floor, ball)
    assert (hit.time, hit.speed, hit.impulse) == approx((time, G * time, 0.5 * 1.6 * G * time))
    assert hit.point == approx((time, 0, 0)) and hit.normal == (0, 1, 0)
    # Friction makes a solid ball roll, which takes 2/7 of the energy of its sliding.
    assert hit.energy_lost == approx(0.5 * G * 1.9 * (1 - 0.6**2) + 0.25 * 2 / 7)


@pytest.mark.parametrize(
    ("weights", "speeds"),
    [
        ({"elastic": 1}, (0, 20)),
        ({}, (10, 10)),
        ({"heat": 1}, (0, 0)),
        ({"elastic": 1, "inelastic": 2, "heat": 3}, (10 / 3, 20 / 3)),
        ({"restitution": 0.5}, (5, 15)),
    ],
)
def test_weights_share_out_a_head_on_hit(space, weights, speeds):
    material = space.world.add_material(**weights)
    a, b = space.ball(30, material, position=(-100, 0, 0), velocity=(20, 0, 0)), space.ball(30, material)
    space.world.step(2.5)
    assert space.world.impacts()[0].time == approx(2)
    assert (a.velocity.x, b.velocity.x) == approx(speeds, abs=1e-9)


@pytest.mark.parametrize(
    ("mix", "restitution"), [("mean", 0.5), ("min", 0.2), ("max", 0.8), ("product", 0.16), ("geometric_mean", 0.4)]
)
def test_a_pair_mixes_again_once_its_own_material_is_cleared(mix, restitution):
    world = carom.World(gravity=(0, 0, 0), restitution_mix=mix)
    soft, hard = world.add_material(restitution=0.2), world.add_material(restitution=0.8)
    world.set_pair_material(soft, hard, world.add_material())
    world.set_pair_material(soft, hard, None)
    world.add_body(world.add_shape(carom.Plane()), soft, kind="static")
    ball = world.add_body(world.add_shape(carom.Sphere(1)), hard, position=(0, 2, 0), velocity=(0, -10, 0))
    world.step(1)
    assert ball.velocity.y == approx(10 * restitution)


def test_a_material_reads_back_with_weights_that_sum_to_one(space):
    it = space.world.add_material(elastic=2, heat=6, rolling_resistance=0.1, density=50)
    assert (it.elastic, it.restitution, it.inelastic, it.heat) == (0.25, 0.25, 0, 0.75)
    assert (it.friction, it.rolling_resistance, it.spin_resistance, it.density) == (0.5, 0.1, 0.1, 50)
    assert space.world.add_material(spin_resistance=0.3).spin_resistance == 0.3
    assert space.world.material(it.id) == it


def test_settings_read_back_and_gravity_changes_in_play(earth):
    world = carom.World(sleep=False, threads=2, tick_rate=120, substeps=8)
    assert (world.sleep, world.threads, world.tick_rate, world.substeps, world.planar) == (False, 2, 120, 8, False)
    world.threads = 1
    assert (world.threads, world.gravity) == (1, (0, -G, 0))
    ball = earth.ball()
    earth.world.step(1)
    earth.world.gravity = (2, 0, 0)
    earth.world.step(1)
    assert ball.position == approx((1, -1.5 * G, 0))


def test_statistics_total_energy_and_momentum(earth):
    earth.ball(position=(0, 5, 0), velocity=(3, 0, 0), mass=2)
    earth.floor()
    totals = earth.world.statistics()
    assert (totals.bodies, totals.free_bodies) == (2, 1)
    assert (totals.kinetic_energy, totals.potential_energy) == approx((9, 10 * G))
    assert totals.momentum == approx((6, 0, 0)) and totals.angular_momentum == approx((0, 0, -30))


def test_a_sensor_reports_a_fast_ball_entering_and_leaving_in_one_step(space):
    gate = space.add(carom.Box((0.1, 1, 1)), kind="static", sensor=True, position=(4.1, 0, 0))
    ball = space.ball(0.25, velocity=(100, 0, 0))
    space.world.step(0.1)
    entered, left = space.world.sensor_events()
    assert (entered.time, left.time) == approx((0.0375, 0.0445), abs=1e-7)
    assert (entered.sensor, entered.body, entered.entered, left.entered) == (gate, ball, True, False)
    assert gate.sensor and not ball.sensor


def test_advancing_stops_at_the_first_impact_that_matches(space):
    balls = [space.ball(position=(3 * k, 0, 0), category=1 << k) for k in range(4)]
    balls[0].velocity = (10, 0, 0)
    stop = space.world.advance_until(9, impact=True, body=balls[2])
    assert (stop.reason, stop.impact.a, stop.impact.b, stop.event) == ("impact", balls[1], balls[2], None)
    assert stop.time == space.world.time == approx(0.4)
    assert space.world.advance_until(9, impact=True, categories=8).time == approx(0.6)
    balls[3].velocity = (-10, 0, 0)
    assert space.world.advance_until(9, impact=True, least_speed=11) == ("time", 9, None, None)


@pytest.mark.parametrize("when", [{"events": "rested"}, {"events": ["joint_broke", "rested"]}, {"all_resting": True}])
def test_advancing_stops_when_a_rolling_ball_does(earth, when):
    cloth = earth.world.add_material(rolling_resistance=0.014)
    earth.floor(cloth)
    ball = earth.ball(0.1, cloth, position=(0, 0.1, 0), velocity=(0.25, 0, 0), angular_velocity=(0, 0, -2.5))
    stop = earth.world.advance_until(60, **when)
    assert stop.time == approx(0.25 / 0.0981) and ball.position.x == approx(0.3185524975) and ball.resting
    assert (stop.event.kind, stop.event.a) == ("rested", ball) if "events" in when else stop.reason == "all_resting"


def test_reprs_say_what_things_are(space):
    ball = space.ball(position=(1, 2, 3), velocity=(0.5, 0, 0))
    assert repr(space.world) == "<World: 1 body at 0 s>"
    assert repr(ball).endswith("dynamic sphere at (1, 2, 3) moving (0.5, 0, 0)>")
    assert "sphere of radius 0.5" in repr(ball.shape) and "elastic 1" in repr(ball.material)
    assert "radius 2" in repr(space.world.add_field(ball, 2, 10))
    assert "pivot from the world to body" in repr(space.world.add_pivot(None, ball, (0, 0, 0)))
    assert repr(carom.Hull([(0, 0, 0)] * 500)) == "Hull(points=<500 items>)"
    ball.remove()
    assert repr(ball).endswith("removed>")
    space.world.close()
    assert "closed" in repr(ball) and "closed" in repr(space.world)
