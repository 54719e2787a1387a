import math
from array import array

import numpy as np
import pytest

import carom


def heap(scene):
    """A floor, and balls and boxes that lie on it, fall and sleep."""
    scene.floor()
    dull = scene.world.add_material()
    shapes = carom.Sphere(0.3), carom.Box((0.3, 0.3, 0.3))
    bodies = [scene.add(shapes[k % 2], dull, position=(k, 0.3 + 9 * (k % 3 == 0), 0), mass=2) for k in range(12)]
    scene.world.step(1)
    return bodies


@pytest.mark.parametrize("name", ["position", "rotation", "velocity", "angular_velocity", "force", "torque", "impulse"])
def test_a_bulk_write_gives_the_bits_of_single_calls(earth, name):
    bodies, twin = heap(earth), earth.world.clone()
    rows = np.random.default_rng(1).uniform(0.5, 5, (len(bodies), 4 if name == "rotation" else 3))
    rows /= np.linalg.norm(rows, axis=1, keepdims=True) if name == "rotation" else 1
    earth.world.write_from(rows, name, bodies=bodies)
    for body, row in zip(bodies, rows, strict=True):
        twin.body(body.id).apply_impulse(row) if name == "impulse" else setattr(twin.body(body.id), name, row)
    for world in (earth.world, twin):
        world.step(0.5)
    assert earth.world.state_hash() == twin.state_hash()


def test_what_was_read_can_be_written_back_with_the_static_bodies(earth):
    heap(earth)
    what = "position", "rotation", "velocity", "angular_velocity"
    before = np.array(earth.world.read(*what))
    earth.world.step(2)
    earth.world.write_from(before, *what)
    assert np.array(earth.world.read(*what)) == pytest.approx(before, abs=1e-12)


ROWS = np.array([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
FORMS = {
    "floats": ROWS.astype(np.float32),
    "integers": ROWS.astype(int),
    "lists": ROWS.tolist(),
    "flat": array("d", ROWS.ravel()),
    "columns": np.hstack([ROWS, ROWS])[:, 3:],
    "by column": np.asfortranarray(ROWS),
    "backwards": ROWS[::-1].copy()[::-1],
    "read-only": np.frombuffer(ROWS.tobytes()).reshape(2, 3),
    "misaligned": np.frombuffer(bytearray(b"0" + ROWS.tobytes()), offset=1).reshape(2, 3),
    "big-endian": ROWS.astype(">f8"),
}


@pytest.mark.parametrize("form", FORMS)
def test_rows_come_in_any_form(flat, form):
    discs = [flat.ball(position=(5 * k, 0)) for k in range(2)]
    flat.world.write_from(FORMS[form], "velocity", "spin", bodies=np.array([disc.id for disc in discs], np.uint64))
    assert [(*disc.velocity, disc.spin) for disc in discs] == [(1, 2, 3), (4, 5, 6)]


def test_planar_forces_and_impulses_follow_newton(flat):
    disc = flat.ball(mass=2, inertia=4)
    flat.world.write_from([[2, 0, 8, 0, 6, 2]], "force", "torque", "impulse", "angular_impulse")
    flat.world.step(1)
    assert (*disc.velocity, disc.spin) == pytest.approx((1, 3, 2.5))


def test_bad_rows_are_refused_whole(space):
    world = space.world
    balls = world.add_bodies(world.add_shape(carom.Sphere(0.5)), space.material, [(2 * k, 0, 0) for k in range(300)])
    before, late = world.state_hash(), np.ones((300, 3))
    late[-1, 1] = math.inf
    for words, error, values, what, keywords in [
        ("bodies.299.*velocity", carom.InvalidArgumentError, late, "velocity", {}),
        ("too many bodies", carom.LimitError, np.zeros((300, 3)), "position", {}),
        ("300 rows", carom.InvalidArgumentError, late[:2], "velocity", {}),
        ("1 rows", carom.InvalidArgumentError, [1, 2, 3, 4], "velocity", {"bodies": balls[:1]}),
        ("rows of 4", carom.InvalidArgumentError, late, "rotation", {}),
        ("a number", carom.ArgumentTypeError, [[1, 2, None]], "force", {"bodies": balls[:1]}),
        ("a sequence", carom.ArgumentTypeError, None, "force", {}),
        ("another world", carom.InvalidIdError, late, "force", {"bodies": world.clone().bodies()}),
        ("carom.Joint", carom.ArgumentTypeError, [1], "motor_speed", {"joints": balls[:1]}),
        ("some of", carom.InvalidArgumentError, late, "motor_speed", {}),
        ("travel_time", carom.InvalidArgumentError, np.ones((300, 3)), "velocity", {"travel_time": 1}),
    ]:
        with pytest.raises(error, match=words):
            world.write_from(values, what, **keywords)
    assert world.state_hash() == before


def test_joints_are_driven_and_read_in_rows(flat):
    discs = [flat.ball(position=(5 * k, 0), mass=1) for k in range(3)]
    hinges = [flat.world.add_hinge(None, disc, disc.position, spring=(50, 5, 0)) for disc in discs]
    hinges[2].set_drive(spring=None, target=carom.Target(0, 50, 5))
    flat.world.write_from([0.5, -1], "spring_rest", joints=hinges[:2])
    flat.world.write_from([2], "target_angle", joints=hinges[2:])
    discs[0].force = (3, 0)
    flat.world.step(0.9)
    rows = np.array(flat.world.read("coordinate", "force", joints=hinges))
    assert rows == pytest.approx(np.array([[0.5, -3, 0], [-1, 0, 0], [2, 0, 0]]), abs=0.01)


def test_impacts_and_events_come_as_records(space):
    gate, target = space.ball(position=(3, 0, 0), kind="static", sensor=True), space.ball(position=(9, 0, 0))
    shot = space.ball(velocity=(4, 0, 0))
    assert len(np.asarray(space.world.impact_array())) == 0
    space.world.step(2.5)
    hits, events = np.asarray(space.world.impact_array()), np.asarray(space.world.event_array())
    assert (hits["a"].tolist(), hits["b"].tolist()) == ([target.id], [shot.id])
    assert (hits["time"][0], *hits["point"][0]) == pytest.approx((2, 8.5, 0, 0))
    left = events[events["kind"] == carom.EVENT_KINDS.index("sensor_left")]
    assert (left["time"][0], left["a"].tolist()) == (pytest.approx(1), [gate.id])


def test_vectors_do_arithmetic_and_are_still_tuples(space):
    ball = space.ball(position=(1, 2, 3), velocity=(0, 3, 4))
    place, velocity = ball.position, ball.velocity
    assert place + velocity == (1, 2, 3, 0, 3, 4)
    assert place * 2 == 2 * place == (1, 2, 3, 1, 2, 3)
    assert place + velocity * 0.5 == 0.5 * velocity + place == (1, 3.5, 5)
    assert +place + velocity == place + carom.Vec(velocity) == (1, 5, 7)
    assert (place - (1, 1, 1)) * 2 == -2 * ((1, 1, 1) - place) == (0, 2, 4)
    assert (velocity.length, velocity.normalised(), (-velocity / 2).z) == (5, (0, 0.6, 0.8), -2)
    assert (place.dot(velocity), place.cross(velocity)) == (18, tuple(np.cross(place, velocity)))
    assert isinstance(place - np.ones(3), np.ndarray) and isinstance(place * np.ones(3), np.ndarray)
    ball.position += velocity * 1.0
    assert ball.position == (1, 5, 7)
    with pytest.raises(carom.InvalidArgumentError, match="3 and 2"):
        place - (1, 2)
