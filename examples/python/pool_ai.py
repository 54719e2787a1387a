"""A pool player that finds a pot: it tries thousands of shots, picks the most forgiving, and plays it.

It writes the table and the predicted paths to pool_ai.png. Needs numpy and matplotlib.
"""

import os

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Circle, Rectangle

import carom

RADIUS, MASS = 0.028575, 0.17
HALF_X, HALF_Z = 1.27, 0.635
POCKET = 0.06
POCKETS = [(x, z) for x in (-HALF_X, 0, HALF_X) for z in (-HALF_Z, HALF_Z)]
PLACES = [(-0.6, 0.15), (0.55, -0.25), (0.2, 0.3), (0.9, 0.35), (-0.15, -0.4), (-0.95, -0.2)]
COLOURS = ["white", "gold", "royalblue", "red", "purple", "darkorange"]
ANGLES, SPEEDS = 1440, (1.1, 1.9, 3.0)
NOSE = 0.635 * 2 * RADIUS


def lay_table() -> tuple[carom.World, list[carom.Body]]:
    """Gives the world and its balls, the cue ball first. A ball whose centre comes over a pocket touches its sensor."""
    world = carom.World(threads=os.cpu_count() or 1)
    grip = [(slip, 0.009951 + 0.108 * np.exp(-1.088 * slip)) for slip in (0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5)]
    resin = world.add_material(restitution=0.95, friction_curve=grip)
    cloth = world.add_material(restitution=0.5, friction=0.2, rolling_resistance=0.014, spin_resistance=0.03)
    cushion = world.add_material(restitution=0.9, friction=0.14)
    world.set_pair_material(resin, cloth, cloth)
    world.set_pair_material(resin, cushion, cushion)

    world.add_body(world.add_shape(carom.Plane((0, 1, 0), 0)), cloth, kind="static")
    profile = [(0, NOSE), (0, 0.1), (0.05, 0.1), (0.05, 0)]
    for i, k, half in [(1, 0, HALF_X), (-1, 0, HALF_X), (0, 1, HALF_Z), (0, -1, HALF_Z)]:
        ends = (-HALF_X, HALF_X)
        corners = [(i * (half + back) + k * end, y, k * (half + back) + i * end) for back, y in profile for end in ends]
        world.add_body(world.add_shape(carom.Hull(corners)), cushion, kind="static")
    mouth = world.add_shape(carom.Sphere(POCKET - RADIUS))
    for x, z in POCKETS:
        world.add_body(mouth, cloth, kind="static", sensor=True, position=(x, RADIUS, z))
    sphere = world.add_shape(carom.Sphere(RADIUS))
    balls = [world.add_body(sphere, resin, position=(x, RADIUS, z), mass=MASS) for x, z in PLACES]
    world.step(0.1)
    return world, balls


def choose(world: carom.World, balls: list[carom.Body]) -> carom.Cue:
    """The stroke in the middle of the widest run of angles that pot a ball other than the cue ball."""
    angles = np.linspace(0, 2 * np.pi, ANGLES, endpoint=False)
    cues = [carom.Cue((np.cos(angle), 0, np.sin(angle)), speed) for speed in SPEEDS for angle in angles]
    search = world.search_shots(
        balls[0], cues, first_events=1, events="sensor_entered", stop_events="sensor_entered", progress=True
    )
    potted = np.asarray(search.first_events)["b"][:, 0]
    pots = np.isin(potted, [ball.id for ball in balls[1:]])

    edges = np.flatnonzero(np.diff(pots, prepend=False, append=False)).reshape(-1, 2)
    first, end = max(edges, key=lambda run: run[1] - run[0])
    print(
        f"{pots.sum()} of {len(pots)} shots pot a ball; the best has {(end - first) * 360 / ANGLES:g} degrees of room"
    )
    return cues[int(first + end) // 2]


def draw(balls: list[carom.Body], prediction: carom.Prediction) -> None:
    figure, axes = plt.subplots(figsize=(9, 5), layout="constrained")
    axes.add_patch(Rectangle((-HALF_X, -HALF_Z), 2 * HALF_X, 2 * HALF_Z, color="#1f6f43"))
    for pocket in POCKETS:
        axes.add_patch(Circle(pocket, POCKET, color="black"))
    for ball, colour in zip(balls, COLOURS, strict=True):
        line = np.array(prediction.line(ball))[:, ::2]
        axes.plot(*line.T, color=colour, linewidth=1.2)
        axes.add_patch(Circle(line[0], RADIUS, color=colour))
        axes.add_patch(Circle(line[-1], RADIUS, color=colour, fill=False))
    axes.set(aspect="equal", xlim=(-1.35, 1.35), ylim=(-0.72, 0.72))
    axes.set_axis_off()
    figure.savefig("pool_ai.png")


def main() -> None:
    world, balls = lay_table()
    cue = choose(world, balls)

    pot = next(event for event in world.predict(60, [(balls[0], cue)]).events if event.kind == "sensor_entered")
    draw(balls, world.predict(pot.time - world.time, [(balls[0], cue)]))

    balls[0].strike(cue)
    played = world.advance_until(world.time + 60, events="sensor_entered")
    if played.event != pot or pot.b not in balls[1:]:
        raise SystemExit(f"predicted {pot}, but played {played.event}")
    print(f"the {COLOURS[balls.index(pot.b)]} ball drops at {pot.time:.6f} s, as predicted; see pool_ai.png")


if __name__ == "__main__":
    main()
