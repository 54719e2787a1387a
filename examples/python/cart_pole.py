"""Balancing a pole on a cart: a Gymnasium vector environment on a batch of worlds, and a small learner that solves it.

Needs the `gym` extra. The cart, the pole and the rules are those of Gymnasium's CartPole-v1, at 60 steps a second.
"""

import math
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

import carom

Array = NDArray[Any]

DT, PUSH, HALF_POLE = 1 / 60, 10.0, 0.5
TRACK, LEAN, LONGEST, SOLVED = 2.4, math.radians(12), 500, 475


class CartPoles(VectorEnv[Array, Array, Array]):
    """An observation is the cart's place and speed, and the pole's lean and its rate. Action 1 pushes right."""

    def __init__(self, num_envs: int, threads: int = 1) -> None:
        world = carom.World(planar=True)
        steel = world.add_material()
        self.cart = world.add_body(world.add_shape(carom.Box((0.25, 0.15))), steel, mass=1)
        self.pole = world.add_body(
            world.add_shape(carom.Box((0.05, HALF_POLE))), steel, position=(0, HALF_POLE), mass=0.1
        )
        world.add_slider(None, self.cart, (0, 0), (1, 0))
        world.add_hinge(self.cart, self.pole, (0, 0))
        self.batch = carom.Batch(world, num_envs, threads=threads)

        self.num_envs, self.metadata = num_envs, {"autoreset_mode": AutoresetMode.NEXT_STEP}
        bounds = np.array([2 * TRACK, 100, 2 * LEAN, 100], np.float32)
        self.single_observation_space, self.single_action_space = (
            gym.spaces.Box(-bounds, bounds),
            gym.spaces.Discrete(2),
        )
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.forces, self.states = np.zeros((num_envs, 1, 2)), np.zeros((num_envs, 2, 6), np.float32)
        self.steps, self.ended = np.zeros(num_envs, int), np.zeros(num_envs, bool)

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self.ended[:] = False
        self.restart(np.arange(self.num_envs))
        return self.observe(), {}

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        self.forces[:, 0, 0] = np.where(actions, PUSH, -PUSH)
        self.batch.write_from(self.forces, "force", bodies=[self.cart])
        self.batch.step(DT)
        self.steps += 1
        # An episode that ended in the last step starts again in this one, which earns nothing.
        self.restart(np.flatnonzero(self.ended))
        seen, rewards = self.observe(), (~self.ended).astype(float)
        fallen, timed_out = (abs(seen[:, 0]) > TRACK) | (abs(seen[:, 2]) > LEAN), self.steps >= LONGEST
        self.ended = fallen | timed_out
        return seen, rewards, fallen, timed_out, {}

    def close_extras(self, **kwargs: Any) -> None:
        self.batch.close()

    def restart(self, worlds: Array) -> None:
        x, speed, lean, rate = self.np_random.uniform(-0.05, 0.05, (4, len(worlds)))
        out, up, none = HALF_POLE * np.sin(lean), HALF_POLE * np.cos(lean), np.zeros(len(worlds))
        rows = np.array(
            [[x, none, none, speed, none, none], [x + out, up, -lean, speed + rate * up, -rate * out, -rate]]
        )
        self.batch.reset(worlds)
        self.batch.write_from(rows.transpose(2, 0, 1).copy(), "position", "angle", "velocity", "spin", worlds=worlds)
        self.steps[worlds] = 0

    def observe(self) -> Array:
        self.batch.read_into(self.states, "position", "angle", "velocity", "spin")
        cart, pole = self.states[:, 0], self.states[:, 1]
        return np.stack([cart[:, 0], cart[:, 3], -pole[:, 2], -pole[:, 5]], axis=1)


class CartPole(gym.Env[Array, Any]):
    """One of them, for the tools that take a plain environment."""

    def __init__(self) -> None:
        self.many = CartPoles(1)
        self.observation_space, self.action_space = self.many.single_observation_space, self.many.single_action_space

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self.many.np_random = self.np_random
        return self.many.reset()[0][0], {}

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        seen, reward, fallen, timed_out, info = self.many.step(np.array([action]))
        return seen[0], float(reward[0]), bool(fallen[0]), bool(timed_out[0]), info


def returns(envs: CartPoles, policies: Array, seed: int) -> Array:
    """Plays an episode in each world. A policy is four weights, and pushes by the sign of the weighted sum."""
    (seen, _), total, playing = envs.reset(seed=seed), np.zeros(envs.num_envs), np.ones(envs.num_envs, bool)
    while playing.any():
        seen, rewards, fallen, timed_out, _ = envs.step(((seen * policies).sum(axis=1) > 0).astype(int))
        total += rewards * playing
        playing &= ~(fallen | timed_out)
    return total


def main() -> None:
    check_env(CartPole(), skip_render_check=True)

    # The cross-entropy method: try a policy in each world, and draw the next ones from round the best tenth.
    envs, dice = CartPoles(100), np.random.default_rng(0)
    mean, spread = np.zeros(4), np.ones(4)
    for generation in range(20):
        policies = dice.normal(mean, spread, (envs.num_envs, 4))
        best = policies[np.argsort(returns(envs, policies, generation))[-envs.num_envs // 10 :]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.05
        score = returns(envs, mean, 1000 + generation).mean()
        print(f"generation {generation}: the pole stays up for {score:.0f} of {LONGEST} steps")
        if score >= SOLVED:
            return
    raise SystemExit("it was not solved")


if __name__ == "__main__":
    main()
