"""Times calls from Python beside pymunk's, and prints a Markdown table. It needs pymunk and numpy."""

import time
import timeit
from collections.abc import Callable
from typing import Any

import numpy as np
import pymunk
import pymunk.batch

import carom

BODIES, WORLDS, ROUNDS, DT, PUSH = 500, 2048, 9, 1 / 60, 10.0

# What is timed, the statement for Carom, and that for pymunk.
CALLS = [
    ("read a position", "body.position", "body.position"),
    ("read an angle", "body.angle", "body.angle"),
    (
        "set a force",
        "body.force = (1.0, 2.0); body.force = (2.0, 1.0)",
        "body.force = (1.0, 2.0); body.force = (2.0, 1.0)",
    ),
    ("apply an impulse", "body.apply_impulse((1e-9, 0.0))", "body.apply_impulse_at_local_point((1e-9, 0.0))"),
    ("set a motor", "joint.motor = (1.0, 50.0); joint.motor = (2.0, 50.0)", "joint.rate = 1.0; joint.rate = 2.0"),
    (
        "cast a ray",
        "world.cast((3.0, 5.0), (0.0, -1.0), 10.0)",
        "space.segment_query_first((3.0, 5.0), (3.0, -5.0), 0, seen)",
    ),
    ("write 500 velocities", "world.write_from(speeds, 'velocity')", "write(space, field, buffer)"),
    (
        "the same, to a list of bodies",
        "world.write_from(speeds, 'velocity', bodies=bodies)",
        "write(space, field, buffer)",
    ),
]


def row_in_carom() -> dict[str, Any]:
    world = carom.World(gravity=(0, 0), planar=True)
    bodies = world.add_bodies(
        world.add_shape(carom.Sphere(0.5)), world.add_material(), [(3 * x, 0) for x in range(BODIES)]
    )
    joint = world.add_hinge(None, bodies[-1], bodies[-1].position, motor=(1, 50))
    world.step(DT)
    return {"world": world, "bodies": bodies, "body": bodies[-2], "joint": joint, "speeds": np.full((BODIES, 2), 0.5)}


def row_in_pymunk() -> dict[str, Any]:
    space, buffer, speeds = pymunk.Space(), pymunk.batch.Buffer(), np.full(2 * BODIES, 0.5)
    for x in range(BODIES):
        body = pymunk.Body(1, 1)
        body.position = (3 * x, 0)
        space.add(body, pymunk.Circle(body, 0.5))
    joint = pymunk.SimpleMotor(space.static_body, body, 1)
    space.add(joint)
    space.step(DT)
    buffer.set_float_buf(speeds)
    writing = {"write": pymunk.batch.set_space_bodies, "field": pymunk.batch.BodyFields.VELOCITY, "buffer": buffer}
    return {"space": space, "body": body, "joint": joint, "seen": pymunk.ShapeFilter(), "speeds": speeds} | writing


def cart_poles_in_carom(threads: int) -> Callable[[], int]:
    world = carom.World(planar=True)
    stuff = world.add_material()
    cart = world.add_body(world.add_shape(carom.Box((0.25, 0.15))), stuff, mass=1)
    pole = world.add_body(world.add_shape(carom.Box((0.05, 0.5))), stuff, position=(0, 0.5), mass=0.1)
    world.add_slider(None, cart, (0, 0), (1, 0))
    world.add_hinge(cart, pole, (0, 0))
    pole.spin = 0.1
    batch, forces, seen = (
        carom.Batch(world, WORLDS, threads=threads),
        np.zeros((WORLDS, 1, 2)),
        np.zeros((WORLDS, 2, 6)),
    )
    dice = np.random.default_rng(1)

    def play() -> int:
        for _ in range(20):
            lean = seen[:, 1, 2] + 0.3 * seen[:, 1, 5] + dice.normal(0, 0.1, WORLDS)
            forces[:, 0, 0] = np.where(lean > 0, -PUSH, PUSH)
            batch.write_from(forces, "force", bodies=[cart])
            batch.step(DT)
            batch.read_into(seen, "position", "angle", "velocity", "spin", bodies=[cart, pole])
        batch.reset()
        return 20 * WORLDS

    return play


def cart_pole_in_pymunk() -> Callable[[], int]:
    space, cart = pymunk.Space(), pymunk.Body(1, float("inf"))
    pole = pymunk.Body(0.1, pymunk.moment_for_box(0.1, (0.1, 1)))
    space.gravity, pole.position, pole.angular_velocity = (0, -9.81), (0, 0.5), 0.1
    hinge = pymunk.PivotJoint(cart, pole, (0, 0))
    hinge.collide_bodies = False
    space.add(cart, pymunk.Poly.create_box(cart, (0.5, 0.3)), pole, pymunk.Poly.create_box(pole, (0.1, 1)), hinge)
    space.add(pymunk.GrooveJoint(space.static_body, cart, (-1e6, 0), (1e6, 0), (0, 0)))

    def play() -> int:
        seen = (0.0, 0.0, 0.0, 0.0)
        for _ in range(20_000):
            cart.force = (-PUSH if seen[2] + 0.3 * seen[3] > 0 else PUSH, 0)
            space.step(DT)
            seen = (cart.position.x, cart.velocity.x, pole.angle, pole.angular_velocity)
        return 20_000

    return play


def rate(play: Callable[[], int]) -> float:
    start = time.perf_counter()
    return play() / (time.perf_counter() - start)


def main() -> None:
    print("| call | Carom, µs | pymunk, µs | ratio of costs |\n|---|---|---|---|")
    for name, ours, theirs in CALLS:
        timers = timeit.Timer(ours, globals=row_in_carom()), timeit.Timer(theirs, globals=row_in_pymunk())
        calls, each = (200 if "write" in ours else 10_000), ours.count(";") + 1
        times = np.min([[timer.timeit(calls) for timer in timers] for _ in range(ROUNDS)], axis=0) * 1e6 / calls / each
        print(f"| {name} | {times[0]:.2f} | {times[1]:.2f} | {times[0] / times[1]:.1f} |")
    games = cart_pole_in_pymunk(), cart_poles_in_carom(1), cart_poles_in_carom(2)
    loop, one, two = np.max([[rate(play) for play in games] for _ in range(ROUNDS)], axis=0)
    print(f"\ncart-pole steps a second: pymunk's loop {loop:.0f}; a batch {one:.0f}, or {one / loop:.1f} times that")
    print(f"on two threads {two:.0f}, or {two / one:.2f} times one")


main()
