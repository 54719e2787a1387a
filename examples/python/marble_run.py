"""Lets a marble go at the top of a marble run, and draws its way in marble_run.png.

It rolls down two rails, round a bend in a V groove, through a loop and round a funnel, and drops into a cup. The
world's settings are the defaults.
"""

import math
from typing import NamedTuple

import numpy as np
from matplotlib import pyplot
from numpy.typing import NDArray

import carom
import carom.plot

Floats = NDArray[np.float64]

# In metres and radians.
RADIUS, RAIL_RADIUS, RAIL_LENGTH, SLOPE = 0.008, 0.002, 0.4, math.radians(4)
FUNNEL_RADIUS, FUNNEL_DEPTH, RIM, HOLE_RADIUS, CUP_RADIUS = 0.2, 0.08, 0.04, 0.016, 0.04
# Where the marble's centre starts. It sets off along x.
TOP = np.array([0.0, 0.6, 0.0])
# The groove's stretches: length, turns upwards and to the left in degrees, and a shift to the right.
STRETCHES = [
    (0.45, 0, 180, 0.0),  # the bend
    (0.16, -41, 0, 0.0),
    (0.18, 0, 0, 0.0),  # the drop
    (0.10, 45, 0, 0.0),
    (0.32, 360, 0, 0.04),  # the loop
    (0.05, 0, 0, 0.0),
    (0.08, 30, 0, 0.0),
    (0.17, 0, 0, 0.0),  # a climb, which slows it for the funnel
    (0.14, -30, 0, 0.0),
]
# Creases of up to this angle stand for curves. The bottom of the groove stays sharp.
SMOOTH = math.radians(20)


class Run(NamedTuple):
    world: carom.World
    marble: carom.Body
    colours: dict[carom.Body, str]
    # The middle of the cup's floor.
    cup: Floats


def axes(pitch: float, yaw: float) -> Floats:
    """The unit vectors ahead, up and to the right, as rows."""
    right = np.array([math.sin(yaw), 0, math.cos(yaw)])
    ahead = np.array([math.cos(pitch) * math.cos(yaw), math.sin(pitch), -math.cos(pitch) * math.sin(yaw)])
    return np.array([ahead, np.cross(right, ahead), right])


def sheet(rows: list[Floats]) -> carom.Mesh:
    """The smooth surface that joins each row of points to the next."""
    n = len(rows[0])
    corners = [n * row + k for row in range(len(rows) - 1) for k in range(n - 1)]
    triangles = [triangle for v in corners for triangle in ((v, v + 1, v + n), (v + 1, v + n + 1, v + n))]
    return carom.Mesh(np.concatenate(rows), triangles, smooth_angle=SMOOTH)


def groove(centre: Floats) -> tuple[carom.Mesh, Floats]:
    """A right-angled V that carries the marble on from `centre`, and where its centre is at the end."""
    profile = RADIUS * (np.array([(0, 2, -2), (0, 0, 0), (0, 2, 2)]) - (0, math.sqrt(2), 0))
    angles = np.array([-SLOPE, 0])
    rows = [centre + profile @ axes(*angles)]
    for length, up, left, shift in STRETCHES:
        steps = max(1, round(math.hypot(up, left) / 5))
        turn = np.radians([up, left]) / steps
        for step in range(steps):
            ahead, _, right = axes(*(angles + turn / 2))
            aside = shift * (1 - math.cos(math.tau * (step + 0.5) / steps))
            centre, angles = centre + (length * ahead + aside * right) / steps, angles + turn
            rows.append(centre + profile @ axes(*angles))
    return sheet(rows), centre


def lathe(middle: Floats, profile: list[tuple[float, float]]) -> carom.Mesh:
    """The surface made by turning pairs of radius and height about the upright through `middle`."""
    turns = np.linspace(0, math.tau, 49)
    return sheet([middle + np.array([(r * math.cos(a), y, r * math.sin(a)) for r, y in profile]) for a in turns])


def build() -> Run:
    world = carom.World()
    glass = world.add_material(restitution=0.3, friction=0.4, density=2500)
    steel = world.add_material(restitution=0.3, friction=0.4, rolling_resistance=0.002)
    felt = world.add_material(restitution=0.1, friction=0.6, rolling_resistance=0.03)
    colours = {}

    # The rails touch the marble where the groove will, 45° to either side. A capsule lies along its own y.
    ahead, up, right = axes(-SLOPE, 0)
    rail = world.add_shape(carom.Capsule(RAIL_RADIUS, RAIL_LENGTH / 2 + RADIUS))
    half_turn = (math.pi / 2 - SLOPE) / 2
    for side in (-1, 1):
        at = TOP + ahead * (RAIL_LENGTH / 2 - RADIUS) + (side * right - up) * (RADIUS + RAIL_RADIUS) / math.sqrt(2)
        rotation = (0, 0, math.cos(half_turn), -math.sin(half_turn))
        colours[world.add_body(rail, steel, kind="static", position=at, rotation=rotation)] = "#59636e"

    # The groove ends just over the funnel's rim, and points well to one side of the hole.
    track, end = groove(TOP + ahead * RAIL_LENGTH)
    hole = end + np.array([-FUNNEL_RADIUS / 2, -FUNNEL_DEPTH - RIM - 2 * RADIUS, FUNNEL_RADIUS * 0.75])
    cup = hole - np.array([0, 0.08, 0])
    slope = [(HOLE_RADIUS + (FUNNEL_RADIUS - HOLE_RADIUS) * t**1.5, FUNNEL_DEPTH * t) for t in np.linspace(0, 1, 9)]
    funnel = lathe(hole, [(HOLE_RADIUS, -0.03), *slope, (FUNNEL_RADIUS, FUNNEL_DEPTH + RIM)])
    beaker = lathe(cup, [(0, 0), (CUP_RADIUS, 0), (CUP_RADIUS, 0.04)])
    for mesh, material, colour in [(track, steel, "#f0a63c"), (funnel, felt, "#7cc4e8"), (beaker, felt, "#8fd18a")]:
        colours[world.add_body(world.add_shape(mesh), material, kind="static")] = colour

    marble = world.add_body(world.add_shape(carom.Sphere(RADIUS)), glass, position=TOP)
    return Run(world, marble, colours | {marble: "#c2255c"}, cup)


def is_in_cup(run: Run) -> bool:
    x, y, z = np.array(run.marble.position) - run.cup
    return bool(math.hypot(x, z) < CUP_RADIUS and 0 < y < 2 * RADIUS)


def main() -> None:
    run = build()
    duration = run.world.clone().advance_until(60, all_resting=True).time
    recording = carom.plot.record(run.world, duration, fps=240)
    if not is_in_cup(run):
        raise SystemExit(f"the marble ended at {run.marble.position}, not in the cup")
    title = f"The marble is at rest in the cup after {duration:.2f} s"
    print(f"{title}; the solver worked on {run.world.statistics().ticks} ticks")

    _, picture = pyplot.subplots(figsize=(10, 3.6), layout="constrained")
    carom.plot.draw(recording, axes=picture, view=(15, 25), colours=run.colours)
    picture.set_axis_off()
    picture.set_title(title)
    pyplot.savefig("marble_run.png", dpi=120)


if __name__ == "__main__":
    main()
