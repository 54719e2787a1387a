"""Throws a ball, prints its bounces, and draws its path in first_bounce.png."""

import carom
import carom.plot

with carom.World() as world:
    rubber = world.add_material(restitution=0.75, friction=0.5)
    world.add_body(world.add_shape(carom.Plane(normal=(0, 1, 0), offset=0)), rubber, kind="static")
    ball = world.add_body(world.add_shape(carom.Sphere(0.1)), rubber, position=(0, 2, 0), velocity=(1.5, 0, 0))

    recording = carom.plot.record(world, 3.5)
    for hit in recording.impacts:
        print(f"bounce at {hit.time:.6f} s, x = {hit.point.x:.3f} m, at {hit.speed:.3f} m/s")
    print(ball)

    carom.plot.draw(recording, "first_bounce.png")
