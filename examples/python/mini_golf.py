"""Finds a hole in one on a mini-golf course made of one mesh, and draws it in mini_golf.png.

The green has a mound in the way and a real cup, which the ball can drop into, lip out of or skip over.
"""

import itertools
import math
from typing import NamedTuple

import numpy as np
from matplotlib import patches, pyplot

import carom
import carom.plot

# In metres. The course runs along x.
LENGTH, WIDTH, CELL = 4.0, 1.6, 0.05
BALL_RADIUS, CUP_RADIUS, CUP_DEPTH = 0.021, 0.054, 0.1
TEE, CUP = (0.35, 0.0), (3.4, -0.4)
# Half the side of the square of cells that makes way for the cup, in cells.
APRON = 2

Corner = tuple[float, float, float]


class Course(NamedTuple):
    world: carom.World
    ball: carom.Body
    colours: dict[carom.Body, str]


def height(x: float, z: float) -> float:
    """A mound and a hollow, each of which ends smoothly in level ground."""
    bumps = [(1.9, -0.1, 0.6, 0.11), (2.75, 0.42, 0.35, -0.03)]
    return sum(
        top * math.cos(math.pi / 2 * min(math.hypot(x - at_x, z - at_z) / radius, 1)) ** 2
        for at_x, at_z, radius, top in bumps
    )


def green() -> carom.Mesh:
    """Unwelded triangles, as a modelling tool might export them. The ball does not feel their seams."""
    quads: list[list[Corner]] = []
    for i in range(round(LENGTH / CELL)):
        for j in range(round(WIDTH / CELL)):
            x, z = i * CELL, j * CELL - WIDTH / 2
            if max(abs(x + CELL / 2 - CUP[0]), abs(z + CELL / 2 - CUP[1])) > APRON * CELL:
                corners = [(x, z), (x, z + CELL), (x + CELL, z + CELL), (x + CELL, z)]
                quads.append([(x, height(x, z), z) for x, z in corners])

    def spoke(angle: float) -> list[Corner]:
        """From the apron's edge to the rim, down the cup's wall, and to the middle of its floor."""
        x, z = math.cos(angle), math.sin(angle)
        edge = APRON * CELL / max(abs(x), abs(z))
        profile = [(edge, 0.0), (CUP_RADIUS, 0.0), (CUP_RADIUS, -CUP_DEPTH), (0.0, -CUP_DEPTH)]
        return [(CUP[0] + reach * x, y, CUP[1] + reach * z) for reach, y in profile]

    spokes = [spoke(angle) for angle in np.linspace(0, 2 * math.pi, 25)]
    for one, other in itertools.pairwise(spokes):
        quads += [[one[k], one[k + 1], other[k + 1], other[k]] for k in range(3)]
    triangles = [(4 * n, 4 * n + k, 4 * n + k + 1) for n in range(len(quads)) for k in (1, 2)]
    return carom.Mesh(np.reshape(quads, (-1, 3)), triangles)


def build() -> Course:
    world = carom.World()
    turf = world.add_material(restitution=0.1, friction=0.6, rolling_resistance=0.065)
    wood = world.add_material(restitution=0.8, friction=0.1)
    plastic = world.add_material(restitution=0.7, friction=0.4)

    colours = {world.add_body(world.add_shape(green()), turf, kind="static"): "#58b85c"}
    side = world.add_shape(carom.Box((LENGTH / 2 + 0.08, 0.1, 0.04)))
    end = world.add_shape(carom.Box((0.04, 0.1, WIDTH / 2)))
    for sign in (-1, 1):
        for shape, x, z in [(side, 0, WIDTH / 2 + 0.04), (end, LENGTH / 2 + 0.04, 0)]:
            rail = world.add_body(shape, wood, kind="static", position=(LENGTH / 2 + sign * x, 0.05, sign * z))
            colours[rail] = "#b07d48"
    ball = world.add_body(world.add_shape(carom.Sphere(BALL_RADIUS)), plastic, mass=0.046)
    return Course(world, ball, colours | {ball: "white"})


def putt(ball: carom.Body, degrees: float, speed: float) -> None:
    """Put the ball on the tee, already rolling."""
    x, z = speed * math.cos(math.radians(degrees)), -speed * math.sin(math.radians(degrees))
    ball.position = (TEE[0], BALL_RADIUS, TEE[1])
    ball.velocity = (x, 0, z)
    ball.angular_velocity = (z / BALL_RADIUS, 0, -x / BALL_RADIUS)


def main() -> None:
    world, ball, colours = build()
    _, axes = pyplot.subplots(figsize=(10, 5.3), layout="constrained")

    # Sweep the aim until a putt drops. Each is played to rest in one call.
    misses = []
    for degrees, speed in itertools.product(range(35, -20, -1), (1.8, 1.9, 2.0, 2.1)):
        putt(ball, degrees, speed)
        start = world.time
        duration = world.advance_until(start + 20, all_resting=True).time - start
        if ball.position.y < -CUP_DEPTH / 2:
            break
        misses.append(ball.position)
    else:
        raise SystemExit("no putt dropped")
    title = f"Hole in one at {speed} m/s, {degrees:g}° to the left, after {len(misses)} misses"
    print(f"{title}; at rest in the cup after {duration:.2f} s")

    putt(ball, degrees, speed)
    carom.plot.draw(carom.plot.record(world, duration), axes=axes, view="top", colours=colours)
    x, z = np.meshgrid(np.linspace(0, LENGTH, 161), np.linspace(-WIDTH / 2, WIDTH / 2, 65))
    levels = np.arange(-0.025, 0.11, 0.015)
    axes.contour(x, -z, np.vectorize(height)(x, z), levels, colors="#1f5c28", linewidths=0.5, zorder=1.2)
    axes.add_patch(patches.Circle((CUP[0], -CUP[1]), CUP_RADIUS, color="#17301a", zorder=1.5))
    axes.scatter([at.x for at in misses], [-at.z for at in misses], 9, "#ffe08a", label="where misses stopped")
    axes.plot(TEE[0], -TEE[1], "s", color="#d33f2f", label="tee")
    axes.legend(loc="lower left", bbox_to_anchor=(0.06, 0.15))
    axes.set_title(title)
    pyplot.savefig("mini_golf.png", dpi=120)


if __name__ == "__main__":
    main()
