import gc
import pickle

import numpy as np
import pytest

import carom

POSE = "position", "rotation"


@pytest.mark.parametrize("threads", [1, 3])
def test_each_world_has_the_bits_of_a_lone_one(earth, threads):
    earth.floor()
    dull = earth.world.add_material()
    crates = [earth.add(carom.Box((0.3, 0.3, 0.3)), dull, position=(0, 0.3 + 0.6 * k, 0), mass=1) for k in range(4)]
    ball = earth.ball(position=(-3, 2, 0), mass=2)
    earth.world.add_pivot(None, ball, (-1, 3, 0))
    earth.world.step(0.1)
    batch, lone = carom.Batch(earth.world, 30, threads=threads), [earth.world.clone() for _ in range(30)]
    dice = np.random.default_rng(threads)
    for _ in range(40):
        pushes, ended = dice.normal(size=(30, 2, 3)), dice.random(30) < 0.03
        batch.write_from(pushes, "impulse", bodies=[ball, crates[2]])
        batch.step(1 / 45)
        batch.reset(ended)
        for world, rows, has_ended in zip(lone, pushes, ended, strict=True):
            world.write_from(rows, "impulse", bodies=[world.body(ball.id), world.body(crates[2].id)])
            world.step(1 / 45)
            if has_ended:
                world.restore(earth.world)
    poses = np.empty((30, 6, 7))
    batch.read_into(poses, *POSE)
    assert (poses == [world.read(*POSE) for world in lone]).all()
    assert [world.state_hash() for world in batch] == [world.state_hash() for world in lone]
    assert [len(world.impacts()) for world in batch] == [len(world.impacts()) for world in lone]


def test_some_worlds_and_some_columns_can_be_chosen(flat):
    disc = flat.ball(mass=1)
    hinge = flat.world.add_hinge(None, flat.ball(position=(0, 5), mass=1), (0, 5), motor=(0, 100))
    batch, seen = carom.Batch(flat.world, 4), np.zeros((4, 3), np.float32)
    batch.write_from([[[1, 0]], [[2, 0]]], "velocity", bodies=[batch[0].body(disc.id)], worlds=[3, 1])
    batch.write_from(np.arange(4), "motor_speed", joints=[hinge])
    batch.reset([])
    batch.step(1)
    batch.read_into(seen[:, :2], "position", bodies=[disc])
    batch.read_into(seen[:, 2], "speed", joints=[hinge])
    assert seen == pytest.approx(np.array([[0, 0, 0], [2, 0, 1], [0, 0, 2], [1, 0, 3]]), abs=1e-4)


def test_a_body_that_vanished_in_one_world_is_nan_there_and_takes_no_write(space):
    space.ball(position=(3, 0, 0), kind="static")
    bullet = space.ball(on_impact="vanish")
    batch, places = carom.Batch(space.world, 2), np.zeros((2, 1, 3))
    for _ in range(2):
        batch.write_from([[[4, 0, 0]], [[-4, 0, 0]]], "velocity", bodies=[bullet])
        batch.step(1)
    batch.read_into(places, "position", bodies=[bullet])
    assert np.isnan(places[0]).all() and places[1, 0, 0] == pytest.approx(-8)


def test_a_bad_row_in_the_last_world_changes_none(space):
    space.ball()
    batch, rows = carom.Batch(space.world, 50, threads=2), np.ones((50, 1, 3))
    before, late = space.world.state_hash(), space.ball(position=(5, 0, 0))
    rows[-1, 0, 0] = np.nan
    for words, error, call in [
        (r"batch.49.: bodies.0.: velocity", carom.InvalidArgumentError, lambda: batch.write_from(rows, "velocity")),
        (r"shape \(50, 1, 3\)", carom.InvalidArgumentError, lambda: batch.write_from(rows[1:], "velocity")),
        ("shape", carom.InvalidArgumentError, lambda: batch.read_into(np.ones((3, 1, 50)), "velocity")),
        ("has 50", carom.InvalidArgumentError, lambda: batch.reset([50])),
        ("2 bools", carom.InvalidArgumentError, lambda: batch.reset([True, False])),
        ("dt", carom.InvalidArgumentError, lambda: batch.step(-1)),
        ("count", carom.InvalidArgumentError, lambda: carom.Batch(space.world, 0)),
        ("count", carom.LimitError, lambda: carom.Batch(space.world, 1 << 30)),
        ("none of", carom.InvalidIdError, lambda: batch.read_into(rows, "position", bodies=[late])),
        (
            "another",
            carom.InvalidIdError,
            lambda: batch.read_into(rows, "position", bodies=space.world.clone().bodies()),
        ),
        ("a world", carom.ArgumentTypeError, lambda: pickle.dumps(batch)),
    ]:
        with pytest.raises(error, match=words):
            call()
    assert {world.state_hash() for world in batch} == {before}


def test_a_world_keeps_its_batch_alive_until_that_is_closed(space):
    ball = space.ball(velocity=(1, 0, 0))
    world = carom.Batch(space.world, 2)[-1]
    gc.collect()
    world.step(2)
    assert pickle.loads(pickle.dumps(world)).body(ball.id).position == (2, 0, 0)
    with carom.Batch(space.world, 2) as batch:
        world = batch[0]
    for call in (lambda: batch.step(1), lambda: world.step(1), lambda: batch[0]):
        with pytest.raises(carom.ClosedError):
            call()
