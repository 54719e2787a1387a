import copy
import multiprocessing
import pickle
import signal
import threading
import time

import numpy as np
import pytest

import carom


@pytest.fixture
def pair(space):
    """Two elastic balls of 1 kg at rest, with 2 m between their surfaces."""
    return space.world, space.ball(mass=1), space.ball(mass=1, position=(3, 0, 0))


@pytest.fixture
def pile(earth):
    """Large enough for two threads to share."""
    earth.world.threads = 2
    stone = earth.world.add_material(friction=0.6)
    earth.floor(stone)
    for k in range(300):
        earth.ball(material=stone, position=(k % 10 + 0.01 * (k // 100), 0.5 + k // 100, k // 10 % 10))
    earth.world.step(0.2)
    return earth.world


def test_a_prediction_is_what_is_then_played(pair):
    world, a, b = pair
    world.step(1)
    before = world.save()
    prediction = world.predict(2, [(a, (2, 0, 0), (0, 0.1, 0))])
    assert world.save() == before
    assert (prediction.start_time, prediction.duration) == (1, 2)
    assert [(hit.time, hit.a, hit.b) for hit in prediction.impacts] == [(pytest.approx(2), a, b)]
    assert prediction.position_at(b, 1.5) == pytest.approx((4, 0, 0))
    assert np.allclose(prediction.line(b), [(3, 0, 0), (5, 0, 0)])

    a.apply_impulse((2, 0, 0), (0, 0.1, 0))
    world.step(2)
    assert (prediction.impacts, prediction.events) == (world.impacts(), world.events())
    assert prediction.state_at(a, 2) == (a.position, a.rotation, a.velocity, a.angular_velocity, a.resting)


def test_a_reused_prediction_changes_only_when_the_call_succeeds(pair):
    world, a, _ = pair
    prediction = world.predict(10)
    assert prediction.impacts == []
    assert world.predict(10, [carom.TrialImpulse(a, (1, 0, 0))], max_impacts=1, reuse=prediction) is prediction
    with pytest.raises(carom.InvalidArgumentError, match=r"impulses\[0\].*NaN"):
        world.predict(1, [(a, (float("nan"), 0, 0))], reuse=prediction)
    with pytest.raises(carom.InvalidIdError, match="another world"):
        world.clone().predict(1, [(a, (1, 0, 0))])
    world.close()
    assert len(prediction.impacts) == 1
    assert prediction.duration == pytest.approx(2)


def test_a_restored_world_has_its_old_bodies_and_shapes(space, pair):
    world, a, b = pair
    saved, shape = world.clone(), a.shape
    b.remove()
    assert world.first_difference(saved) == saved.body(b.id)
    later = space.ball()
    world.step(1)
    world.restore(saved)
    assert world.first_difference(saved) is None
    assert (world.time, b.position) == (0, (3, 0, 0))
    with pytest.raises(carom.InvalidIdError):
        later.remove()
    saved.add_body(shape, space.material, position=(9, 0, 0))
    assert world.clone(reuse=saved).body_count == 2


@pytest.mark.parametrize(
    "duplicate",
    [
        carom.World.clone,
        copy.copy,
        copy.deepcopy,
        lambda world: pickle.loads(pickle.dumps(world)),
        lambda world: carom.World.load(bytearray(world.save()), threads=2),
    ],
)
def test_a_duplicate_is_independent_and_goes_on_the_same(pile, duplicate):
    twin = duplicate(pile)
    twin.step(0.3)
    assert twin.threads == 2
    assert twin.state_hash() != pile.state_hash()
    pile.step(0.3)
    assert twin.state_hash() == pile.state_hash()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_body_is_duplicated_along_with_its_world(pair, duplicate):
    pair[0].cue = pair[1]
    world, a, b = duplicate(pair)
    assert world is not pair[0]
    assert [a, b] == world.bodies()
    assert world.cue == a


def test_a_snapshot_larger_than_the_first_guess_is_whole(earth):
    earth.add(carom.HeightField(np.zeros((120, 120)), (1, 1)), kind="static")
    data = earth.world.save()
    assert len(data) > 120 * 120 * 8
    assert carom.World.load(data).state_hash() == earth.world.state_hash()


def test_bad_snapshots_are_refused(pair):
    data = pair[0].save()
    for bad, cause in [(b"", "truncated"), (data[:-1], "truncated"), (data + b"\0", "oversized"), (b"{}", "not a")]:
        with pytest.raises(carom.SnapshotError, match=cause):
            carom.World.load(bad)
    with pytest.raises(carom.ArgumentTypeError, match="data"):
        carom.World.load("text")


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_world_goes_through_another_process_and_back(pile, method):
    with multiprocessing.get_context(method).Pool(1) as pool:
        returned = pool.apply_async(stepped, (pile,)).get(timeout=120)
    assert returned.state_hash() == stepped(pile).state_hash()


def stepped(world):
    world.step(0.3)
    return world


def test_a_search_fills_arrays_with_each_shots_end(pair):
    world, a, b = pair
    speeds = np.linspace(-1, 2, 301)
    seen = []
    search = world.search_shots(
        a, np.outer(speeds, (1, 0, 0)), max_duration=4, events="rested", threads=2, progress=lambda *n: seen.append(n)
    )
    travel = 4 * speeds
    assert np.allclose(np.asarray(search.positions)[:, :, 0].T, [np.minimum(travel, 2), 3 + np.maximum(travel - 2, 0)])
    assert np.array_equal(np.asarray(search.first_impacts)["b"][151:, 0], np.full(150, b.id))
    assert not np.asarray(search.outcomes)["impact_count"][:150].any()
    assert [(hit.time, hit.b) for hit in search.impacts(300)] == [(pytest.approx(1), b)]
    assert [(event.kind, event.a) for event in search.events(300)] == [("rested", a)]
    assert (len(search), search.bodies, search.reason(0)) == (301, [a, b], "time")
    assert len(seen) > 1 and seen == sorted(seen) and seen[-1] == (301, 301)


def test_a_planar_search_has_two_numbers_to_a_vector_and_can_stop_at_an_event(flat):
    puck = flat.ball(mass=1)
    flat.ball(position=(0, 5), kind="static", sensor=True)
    search = flat.world.search_shots(puck, [(0, 1)], [(0, -0.5)], bodies=[puck], stop_events="sensor_entered")
    assert search.positions[0][0][:] == pytest.approx([0, 4])
    assert search.reason(0) == "event"
    assert len(flat.world.search_shots(puck, [])) == 0


def test_a_bad_shot_is_named_by_its_own_index(pair):
    world, a, _ = pair
    with pytest.raises(carom.InvalidArgumentError, match=r"shots\[70\]: impulse.*NaN"):
        world.search_shots(a, [(1, 0, 0)] * 70 + [(float("nan"), 0, 0)])


def test_a_search_keeps_to_the_state_that_it_began_from(pair):
    world, a, _ = pair
    search = world.search_shots(a, [(-1, 0, 0)] * 30, max_duration=1, progress=lambda *_: world.close())
    assert {end[0][0] for end in search.positions} == {-1}


@pytest.fixture
def ctrl_c():
    """A shell starts its background jobs with SIGINT ignored, and Python then leaves it so."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_other_threads_run_during_a_search_and_ctrl_c_stops_it(pile, ctrl_c):
    done = []

    def interrupt():
        while not done:
            time.sleep(0.01)
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        pile.search_shots(
            pile.bodies()[1], np.ones((100_000, 3)), bodies=[], max_duration=0.1, progress=lambda n, _: done.append(n)
        )
    assert done[-1] < 100_000
