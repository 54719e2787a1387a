"""Finds a hole in one on a mini-golf course made of smooth meshes, and draws it in mini_golf.png.

The ball loops the loop, runs round a curved wall and climbs a ramp to the upper green. That has a mound in the way and
a real cup, which the ball can drop into, lip out of or skip over. The world's settings are the defaults.
"""

import itertools
import math
from typing import NamedTuple

import numpy as np
from matplotlib import patches, pyplot

import carom
import carom.plot

# In metres. The course runs out along x, and comes back on the other side of a fence. Its ends are half circles.
LENGTH, WIDTH, CELL, WALL = 4.0, 1.6, 0.05, 0.2
BALL_RADIUS, CUP_RADIUS, CUP_DEPTH = 0.021, 0.054, 0.1
TEE, CUP = (1.2, 0.55), (0.7, -0.4)
LOOP_X, LOOP_RADIUS, LOOP_WIDTH = 2.0, 0.14, 0.12
# The ramp's foot and top along x, and its rise.
RAMP = (2.6, 1.8, 0.06)
# Half the side of the square of cells that makes way for the cup, in cells.
APRON = 2
# Creases of up to this angle stand for curves. The cup's rim and the foot of each wall stay sharp.
SMOOTH = math.radians(15)

Corner = tuple[float, float, float]


class Course(NamedTuple):
    world: carom.World
    ball: carom.Body
    colours: dict[carom.Body, str]


def ease(share: float) -> float:
    """Rises from 0 to 1 as `share` does, and is level at both ends."""
    return math.sin(math.pi / 2 * min(max(share, 0), 1)) ** 2


def height(x: float, z: float) -> float:
    """The ramp, the mound, and the bank on which the upper green falls back to the tee's level."""
    foot, top, rise = RAMP
    mound = 0.04 * ease(1 - math.hypot(x - 1.3, z + 0.75) / 0.45)
    return rise * ease((foot - x) / (foot - top)) * ease((0.35 - z) / 0.4) + mound


def quads_between(rows: list[list[Corner]]) -> list[list[Corner]]:
    pairs = itertools.pairwise(rows)
    return [[one[k], one[k + 1], other[k + 1], other[k]] for one, other in pairs for k in range(len(one) - 1)]


def mesh(quads: list[list[Corner]]) -> carom.Mesh:
    """Unwelded triangles, as a modelling tool might export them. The ball does not feel their seams."""
    triangles = [(4 * n, 4 * n + k, 4 * n + k + 1) for n in range(len(quads)) for k in (1, 2)]
    return carom.Mesh(np.reshape(quads, (-1, 3)), triangles, smooth_angle=SMOOTH)


def green() -> carom.Mesh:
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
        return [(CUP[0] + reach * x, height(*CUP) + y, CUP[1] + reach * z) for reach, y in profile]

    return mesh(quads + quads_between([spoke(angle) for angle in np.linspace(0, math.tau, 25)]))


def outline() -> list[tuple[float, float]]:
    """The x and z of the outer wall, all the way round."""
    half = [(WIDTH / 2 * (1 - math.sin(turn)), WIDTH / 2 * math.cos(turn)) for turn in np.linspace(0, math.pi, 33)]
    return [*half, *((LENGTH - x, -z) for x, z in half), half[0]]


def loop() -> carom.Mesh:
    """A channel that moves aside as it goes round, so that its way out clears its way in."""

    def rib(turn: float) -> list[Corner]:
        middle = TEE[1] + (LOOP_WIDTH + 0.01) * turn / math.tau
        lip, side = LOOP_RADIUS - 1.5 * BALL_RADIUS, LOOP_WIDTH / 2
        profile = [(lip, -side), (LOOP_RADIUS, -side), (LOOP_RADIUS, side), (lip, side)]
        return [(LOOP_X + r * math.sin(turn), LOOP_RADIUS - r * math.cos(turn), middle + z) for r, z in profile]

    return mesh(quads_between([rib(turn) for turn in np.linspace(0, math.tau, 49)]))


def build() -> Course:
    world = carom.World()
    turf = world.add_material(restitution=0.1, friction=0.6, rolling_resistance=0.065)
    wood = world.add_material(restitution=0.8, friction=0.1)
    steel = world.add_material(restitution=0.1, friction=0.3)
    plastic = world.add_material(restitution=0.7, friction=0.4)

    wall = mesh(quads_between([[(x, -0.02, z), (x, WALL, z)] for x, z in outline()]))
    fence = carom.Hull(list(itertools.product((WIDTH / 2, LENGTH - WIDTH / 2), (-0.02, WALL), (-0.02, 0.02))))
    parts = [(green(), turf, "#58b85c"), (wall, wood, "#b07d48"), (fence, wood, "#b07d48"), (loop(), steel, "#e2574c")]
    colours = {world.add_body(world.add_shape(part), made_of, kind="static"): hue for part, made_of, hue in parts}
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

    # Sweep the pace and the aim until a putt drops. Each is played to rest in one call.
    misses = []
    for speed, degrees in itertools.product(np.arange(3.9, 4.5, 0.01), np.arange(0, -3, -0.25)):
        putt(ball, degrees, speed)
        start, before = world.time, world.clone()
        duration = world.advance_until(start + 20, all_resting=True).time - start
        if math.dist((ball.position.x, ball.position.z), CUP) < CUP_RADIUS:
            break
        misses.append(ball.position)
    else:
        raise SystemExit("no putt dropped")
    title = f"Hole in one at {speed:.2f} m/s, {abs(degrees):g}° to the right, after {len(misses)} misses"
    print(f"{title}; at rest in the cup after {duration:.2f} s")

    world.restore(before)
    recording = carom.plot.record(world, duration, fps=240)
    _, (above, aside) = pyplot.subplots(2, figsize=(10, 6.3), height_ratios=(4, 1), sharex=True, layout="constrained")
    aside.plot(*recording.path(ball)[:, :2].T, color="#1f5c28")
    aside.set(aspect="equal", xlabel="x (m)", ylabel="the ball's y (m)")
    carom.plot.draw(recording, axes=above, view="top", colours=colours)
    x, z = np.meshgrid(np.linspace(0, LENGTH, 161), np.linspace(-WIDTH / 2, WIDTH / 2, 65))
    levels = np.arange(0.005, 0.11, 0.01)
    above.contour(x, -z, np.vectorize(height)(x, z), levels, colors="#1f5c28", linewidths=0.5, zorder=1.2)
    above.plot(*np.transpose([(x, -z) for x, z in outline()]), color="#b07d48", linewidth=4)
    above.add_patch(patches.Circle((CUP[0], -CUP[1]), CUP_RADIUS, color="#17301a", zorder=1.5))
    above.scatter([at.x for at in misses], [-at.z for at in misses], 9, "#ffe08a", label="where misses stopped")
    above.plot(TEE[0], -TEE[1], "s", color="#d33f2f", label="tee")
    above.legend(loc="center right", bbox_to_anchor=(0.78, 0.38))
    above.set_title(title)
    pyplot.savefig("mini_golf.png", dpi=120)


if __name__ == "__main__":
    main()
