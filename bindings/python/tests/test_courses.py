"""Random shots on the courses of the mini-golf and marble-run examples. tests/c/pinball.c does the same for pinball.

CAROM_SHOTS=N plays N shots on each course, and CAROM_SEED=S starts from seed S. Each shot depends on its seed alone.
"""

import itertools
import math
import os
import random
import runpy
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import carom

EXAMPLES = Path(__file__).parents[3] / "examples" / "python"
# In s. No shot lasts this long.
LONGEST = 60
# The share of its radius by which a ball may sink into a surface while the solver holds it.
SINK = 0.02
ROUNDING = 1e-9


def example(name: str) -> dict[str, Any]:
    return runpy.run_path(str(EXAMPLES / f"{name}.py"))


def seeds(quick: int) -> Iterator[random.Random]:
    first = int(os.environ.get("CAROM_SEED", 0))
    for seed in range(first, first + int(os.environ.get("CAROM_SHOTS", quick))):
        print(f"seed {seed}")
        yield random.Random(seed)


def energy(totals: carom.Statistics) -> float:
    return totals.kinetic_energy + totals.potential_energy


def play(world: carom.World, ball: carom.Body, radius: float, rng: random.Random) -> NDArray[np.float64]:
    """Play to rest or off the course in uneven frames, beside a prediction made in one piece. Gives the ball's line."""
    prediction, impacts = world.predict(LONGEST), []
    line = np.array(prediction.line(ball, radius / 4))
    legs = np.diff(line, axis=0)
    lengths = np.linalg.norm(legs, axis=1)
    starts, legs, lengths = (each[lengths > 0] for each in (line[:-1], legs, lengths))
    crossed = np.isfinite(world.cast_distances(starts, legs, lengths, ignore=ball))
    assert not crossed.any(), f"it goes through a surface from {starts[crossed][0]}"

    first = lowest = energy(world.statistics())
    in_contacts = ball.mass * 9.81 * SINK * radius
    while not ball.resting and ball.position.y > -1:
        time = world.time + rng.uniform(0, 0.1)
        assert time < LONGEST, f"it does not come to rest, and is at {ball.position}"
        world.advance_to(time)
        impacts += world.impacts()
        state = prediction.state_at(ball, time)
        assert state == (ball.position, ball.rotation, ball.velocity, ball.angular_velocity, ball.resting)
        totals = world.statistics()
        # The solver's contacts are springs, and what they store does not show in the totals.
        limit = min(lowest + in_contacts * (totals.ticks > 0), first) + ROUNDING * first
        assert energy(totals) <= limit, f"by {time} s the energy rose from {lowest} to {energy(totals)}"
        # Between ticks a held ball moves along a chord of its arc, which lies lower than the arc does.
        if totals.held_bodies == 0:
            lowest = min(lowest, energy(totals))
    assert impacts == prediction.impacts
    assert world.statistics().freezes == 0
    return line


def test_random_putts_lose_no_ball_gain_no_energy_and_are_predicted_exactly() -> None:
    golf = example("mini_golf")
    world, ball, _ = golf["build"]()
    fresh, half_width, half_length, upper_green = world.clone(), golf["WIDTH"] / 2, golf["LENGTH"] / 2, 0

    def is_inside(x: float, z: float) -> bool:
        return bool(math.hypot(max(abs(x - half_length) - (half_length - half_width), 0), z) < half_width)

    for rng in seeds(60):
        world.restore(fresh)
        # Half are aimed at the loop.
        golf["putt"](ball, rng.uniform(-1, 1) * rng.choice((3, 180)), rng.uniform(0.2, 4.5))
        line = play(world, ball, golf["BALL_RADIUS"], rng)
        x, y, z = ball.position
        if is_inside(x, z):
            assert y > golf["height"](x, z) - golf["CUP_DEPTH"]
            upper_green += z < 0
        else:
            # A hard putt can jump the wall, as on a real course.
            leg = next(leg for leg in itertools.pairwise(line) if not is_inside(*leg[1][::2]))
            assert next(y for x, y, z in np.linspace(*leg, 100) if not is_inside(x, z)) > golf["WALL"]
            print("over the wall")
    assert upper_green > 0 or "CAROM_SHOTS" in os.environ


def test_random_marbles_reach_the_cup_gain_no_energy_and_are_predicted_exactly() -> None:
    marbles = example("marble_run")
    run, radius = marbles["build"](), marbles["RADIUS"]
    fresh, (ahead, up, right) = run.world.clone(), marbles["axes"](-marbles["SLOPE"], 0)
    for rng in seeds(4):
        run.world.restore(fresh)
        # Half are set on the rails, and half are dropped on them a little askew.
        drop = rng.choice((0, rng.uniform(0, radius))) * (up + rng.uniform(-0.3, 0.3) * right)
        run.marble.position = marbles["TOP"] + rng.uniform(0.05, 0.3) * ahead + drop
        run.marble.velocity = rng.uniform(0, 0.4) * ahead
        run.marble.angular_velocity = [rng.uniform(-20, 20) for _ in range(3)]
        play(run.world, run.marble, radius, rng)
        assert marbles["is_in_cup"](run), f"it ends at {run.marble.position}"
