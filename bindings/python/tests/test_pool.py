"""Curves of materials, and the cue."""

import math

import pytest

import carom

# Of a ball of 0.18 kg, for each m/s of a default cue that strikes its centre.
SPEED_SHARE = 1.75 / (1 + 0.18 / 0.54)


def test_a_bounce_reads_both_curves(space):
    bounce, grip = [(1, 0.9), (5, 0.5)], [(0, 0.3), (10, 0.1), (20, 0)]
    material = space.world.add_material(restitution_curve=bounce, friction_curve=grip)
    assert (material.restitution_curve, material.friction_curve) == (bounce, grip)
    assert (material.restitution, material.friction, space.material.friction_curve) == (0.9, 0.3, [])
    space.floor(material)
    ball = space.ball(material=material, position=(0, 1, 0), velocity=(10, -3, 0))
    space.world.step(1)
    assert ball.velocity == pytest.approx((10 - 0.1 * 1.7 * 3, 0.7 * 3, 0))


@pytest.mark.parametrize(
    ("curve", "words"),
    [([], "no points"), ([(1, 0), (0, 0)], "point 1"), ([(k, 0) for k in range(33)], "limit of 32"), (3, "sequence")],
)
def test_a_bad_curve_is_named(space, curve, words):
    with pytest.raises(carom.CaromError, match=words):
        space.world.add_material(friction_curve=curve)


def test_a_cue_gives_speed_squirt_and_miscues(space):
    ball = space.ball(mass=0.18)
    side = ball.stroke(carom.Cue((1, 0, 0), 2, offset=(0.5, 0), end_mass=0.009))
    assert side.squirt == pytest.approx(math.atan(2.5 * 0.5 * math.sqrt(0.75) / (1 + 20 + 2.5 * 0.75)))
    assert not side.miscue
    assert ball.stroke(carom.Cue((1, 0, 0), 2, offset=(0.5, 0), friction=0.2)).miscue
    assert ball.velocity == (0, 0, 0)
    ball.strike(carom.Cue((0, 0, 5), 2, elevation=math.pi / 6))
    assert ball.velocity == pytest.approx((0, -SPEED_SHARE, math.sqrt(3) * SPEED_SHARE))


def test_a_cue_strikes_a_disc(flat):
    disc = flat.ball(mass=0.18)
    assert flat.world.predict(1, [(disc, carom.Cue((0, 1), 1))]).position_at(disc, 1) == pytest.approx((0, SPEED_SHARE))


def test_a_cue_is_predicted_and_searched_as_it_is_played(earth):
    cloth = earth.world.add_material(restitution=0.5, friction=0.2, rolling_resistance=0.05)
    earth.floor(cloth)
    ball = earth.ball(0.03, cloth, position=(0, 0.03, 0), mass=0.18)
    cues = [carom.Cue((1, 0, 0), 1), carom.Cue((1, 0, 1), 2, elevation=1, offset=(0.3, -0.2))]
    foreseen = earth.world.predict(30, [(ball, cues[1])]).position_at(ball, 30)
    search = earth.world.search_shots(ball, iter(cues), bodies=[ball])
    ball.strike(cues[1])
    earth.world.step(30)
    assert ball.position == foreseen == tuple(search.positions[1][0])
    assert ball.position != tuple(search.positions[0][0])


def test_a_bad_cue_is_named(space):
    ball, good = space.ball(), carom.Cue((1, 0, 0), 1)
    with pytest.raises(carom.ArgumentTypeError, match="Cue"):
        ball.strike((1, 0, 0))
    with pytest.raises(carom.InvalidArgumentError, match=r"cues\[1\].*misses"):
        space.world.search_shots(ball, [good, carom.Cue((1, 0, 0), 1, offset=(1, 0))])
    with pytest.raises(carom.InvalidArgumentError, match="not both"):
        space.world.search_shots(ball, [good], [(0, 0, 0)])
