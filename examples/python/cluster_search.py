"""A shot search spread over a Dask cluster, with the same results as in one process. Needs the `cluster` extra.

It starts a cluster on this machine. To use your own, give its scheduler's address as the argument.
"""

import sys
from typing import Any

import numpy as np
from distributed import Client
from numpy.typing import NDArray

import carom

connect: Any = Client  # Dask has no types for it.

HOLE, RADIUS, MASS = (4.0, 0.0), 0.021, 0.045


def lay_course() -> tuple[carom.World, carom.Body]:
    """A walled green, with a post between the ball and the hole."""
    world = carom.World()
    turf = world.add_material(restitution=0.7, friction=0.4, rolling_resistance=0.08)
    for normal, offset in [((0, 1, 0), 0), ((1, 0, 0), -1), ((-1, 0, 0), -5), ((0, 0, 1), -1), ((0, 0, -1), -1)]:
        world.add_body(world.add_shape(carom.Plane(normal, offset)), turf, kind="static")
    world.add_body(world.add_shape(carom.Cylinder(0.3, 0.2)), turf, kind="static", position=(2, 0, 0))
    return world, world.add_body(world.add_shape(carom.Sphere(RADIUS)), turf, position=(0, RADIUS, 0), mass=MASS)


def play(impulses: NDArray[Any], world: carom.World, ball_id: int) -> NDArray[Any]:
    """Where each shot ends. A world travels as its snapshot, and a body as its id."""
    ball = world.body(ball_id)
    return np.array(world.search_shots(ball, impulses, bodies=[ball]).positions)[:, 0]


def main() -> None:
    world, ball = lay_course()
    aims = [(angle, speed) for angle in np.linspace(0, 1, 100) for speed in np.linspace(3, 8, 40)]
    impulses = np.array([(MASS * speed * np.cos(angle), 0, MASS * speed * np.sin(angle)) for angle, speed in aims])

    local = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with connect(sys.argv[1]) if len(sys.argv) > 1 else connect(**local) as client:
        shared = client.scatter(world, broadcast=True)
        ends = np.concatenate(
            client.gather(client.map(play, np.array_split(impulses, 16), world=shared, ball_id=ball.id))
        )

    if not np.array_equal(ends, play(impulses, world, ball.id)):
        raise SystemExit("the cluster's results differ from this process's")
    misses = np.linalg.norm(ends[:, ::2] - HOLE, axis=1)
    angle, speed = aims[misses.argmin()]
    print(f"{speed:.2f} m/s at {np.degrees(angle):.1f}° ends {1000 * misses.min():.0f} mm from the hole")


if __name__ == "__main__":
    main()
