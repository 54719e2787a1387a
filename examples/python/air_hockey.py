"""Two mallets play air hockey in a planar world, around a spinning star. Writes air_hockey.png and air_hockey.gif."""

import math

from matplotlib import patches, pyplot
from matplotlib.axes import Axes

import carom
import carom.plot

# In metres, from the middle of the table.
HALF_LENGTH, HALF_WIDTH, HALF_GOAL, RAIL = 1.0, 0.55, 0.2, 0.05
PUCK_RADIUS, MALLET_RADIUS = 0.035, 0.055
MALLET_SPEED = 1.6
FRAME, DURATION = 1 / 50, 4.0


def rail(side: int) -> carom.Polygon:
    """One concave polygon from goalpost to goalpost, with bevelled corners."""
    x, y, bevel = HALF_LENGTH, HALF_WIDTH, 0.12
    half = [(x - bevel, y), (x, y - bevel), (x, HALF_GOAL), (x + RAIL, HALF_GOAL), (x + RAIL, y + RAIL)]
    points = half + [(-x, y) for x, y in reversed(half)]
    return carom.Polygon([(x, side * y) for x, y in points])


def star() -> carom.Polygon:
    corners = [(0.05 if k % 2 else 0.14, k * math.pi / 5) for k in range(10)]
    return carom.Polygon([(reach * math.cos(angle), reach * math.sin(angle)) for reach, angle in corners])


def steer(mallet: carom.Body, side: int, puck: carom.Body) -> None:
    """Strike from behind a puck in this half of the table; otherwise guard the goal."""
    (x, y), (own_x, own_y) = puck.position, mallet.position
    if not 0.25 < side * x < side * own_x:
        x, y = side * (HALF_LENGTH - 0.15), 0.4 * y
    # A kinematic body yields to nothing, so it must leave the puck room by the rail.
    room = HALF_WIDTH - MALLET_RADIUS - 2.2 * PUCK_RADIUS
    y = max(-room, min(y, room))
    travel = max(math.hypot(x - own_x, y - own_y) / MALLET_SPEED, FRAME)
    mallet.move_to((x, y), arrival_time=mallet.world.time + travel)


def table(title: str) -> Axes:
    _, axes = pyplot.subplots(figsize=(8, 4.9), layout="constrained")
    axes.plot((0, 0), (-HALF_WIDTH, HALF_WIDTH), color="#e8b4b0", zorder=0)
    for x in (-HALF_LENGTH, 0, HALF_LENGTH):
        axes.add_patch(patches.Arc((x, 0), 0.5, 0.5, angle=90 * x, theta2=180 if x else 360, color="#b4cbe8", zorder=0))
    axes.set_title(title)
    axes.set_axis_off()
    return axes


def main() -> None:
    world = carom.World(gravity=(0, 0), planar=True)
    plastic = world.add_material(restitution=0.9, friction=0.1, density=8)
    colours = {world.add_body(world.add_shape(rail(side)), plastic, kind="static"): "#34495e" for side in (-1, 1)}

    spinner = world.add_body(world.add_shape(star()), plastic, spin=3)
    world.add_pivot(None, spinner, (0, 0))
    disc = world.add_shape(carom.Sphere(PUCK_RADIUS))
    puck = world.add_body(disc, plastic, position=(-0.55, 0.19), mass=0.03, linear_drag=0.15)
    colours |= {spinner: "#f3a712", puck: "#222222"}

    mallet, net = world.add_shape(carom.Sphere(MALLET_RADIUS)), world.add_shape(carom.Box((RAIL / 2, HALF_GOAL)))
    mallets, goals, score = {}, {}, {-1: 0, 1: 0}
    for side, colour in [(-1, "#d33f2f"), (1, "#2e86ab")]:
        mallets[side] = world.add_body(mallet, plastic, kind="kinematic", position=(side * 0.85, 0))
        goal = world.add_body(net, plastic, kind="static", sensor=True, position=(side * (HALF_LENGTH + 1.5 * RAIL), 0))
        goals[goal] = side
        colours |= {mallets[side]: colour, goal: colour}

    recording = carom.plot.Recording(world)
    while world.time < DURATION and not any(score.values()):
        for side, body in mallets.items():
            steer(body, side, puck)
        world.advance_until(world.time + FRAME, impact=True, events="sensor_entered")
        recording.capture()
        for event in world.sensor_events():
            if event.entered and event.body == puck:
                score[-goals[event.sensor]] += 1

    title = f"Red {score[-1]}, blue {score[1]} after {world.time:.2f} s and {len(recording.impacts)} impacts"
    print(f"{title}; the star spins at {spinner.spin:.2f} rad/s")
    carom.plot.draw(recording, "air_hockey.png", axes=table(title), colours=colours)
    carom.plot.animate(recording, "air_hockey.gif", fps=20, axes=table("Air hockey"), colours=colours)


if __name__ == "__main__":
    main()
