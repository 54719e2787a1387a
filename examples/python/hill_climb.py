"""A buggy on two sprung wheels climbs rolling hills in a planar world, and brakes at the top."""

import math

import carom

RADIUS, TOP = 0.4, 90


def height(x: float) -> float:
    """A level start, and then bumps on a slope of one in five."""
    return 0.2 * x + 0.5 * (1 - math.cos(0.5 * x)) if x > 0 else 0.0


with carom.World(planar=True) as world:
    earth, rubber = world.add_material(friction=0.9), world.add_material(friction=1.2)
    ground = carom.Chain([(x / 2, height(x / 2)) for x in range(-20, 2 * TOP + 60)])
    world.add_body(world.add_shape(ground), earth, kind="static")

    chassis = world.add_body(world.add_shape(carom.Box((1.3, 0.2))), earth, position=(-5, 0.8), mass=250)
    tyre, wheels = world.add_shape(carom.Sphere(RADIUS)), []
    for x in (-6.1, -3.9):
        wheel = world.add_body(tyre, rubber, position=(x, RADIUS), mass=20)
        spring = carom.Spring(stiffness=15_000, damping=1_500)
        wheels.append(world.add_wheel(chassis, wheel, wheel.position, spring=spring, limit=(-0.2, 0.2)))

    # Clockwise is negative, and drives it to the right.
    for joint in wheels:
        joint.motor = carom.Motor(speed=-6 / RADIUS, max_force=300)
    while chassis.position.x < TOP and world.time < 60:
        world.step(1 / 60)
    if chassis.position.x < TOP:
        raise SystemExit("it did not reach the top")
    print(f"it climbs {chassis.position.y:.0f} m in {world.time:.1f} s")

    for joint in wheels:
        joint.set_drive(motor=None, friction=600)
    world.step(6)
    if not chassis.resting:
        raise SystemExit("the brakes did not hold")
    print(f"the brakes hold it at x = {chassis.position.x:.1f} m, tilted by {math.degrees(chassis.angle):.0f} degrees")
