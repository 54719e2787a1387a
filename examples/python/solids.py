"""Drops one of each solid into a valley made from a height field, and prints where they end up."""

import carom

with carom.World() as world:
    earth = world.add_material(restitution=0.2, friction=0.8, rolling_resistance=0.2)
    wood = world.add_material(restitution=0.3, density=600)
    iron = world.add_material(restitution=0.3, density=7800)

    # The first sample lies at the body's origin, so the body is moved to centre the valley.
    heights = [[0.02 * (x * x + z * z) for x in range(-6, 7)] for z in range(-6, 7)]
    world.add_body(world.add_shape(carom.HeightField(heights)), earth, kind="static", position=(-6, 0, -6))

    handle = carom.Part(world.add_shape(carom.Capsule(radius=0.03, half_height=0.3)))
    head = carom.Part(world.add_shape(carom.Box((0.12, 0.05, 0.05))), position=(0, 0.35, 0), material=iron)
    solids = {
        "crate": carom.Box((0.2, 0.2, 0.2)),
        "barrel": carom.Cylinder(radius=0.2, half_height=0.3),
        "pebble": carom.Ellipsoid((0.25, 0.1, 0.15)),
        "shard": carom.Hull([(0, 0, 0), (0.4, 0, 0), (0, 0.3, 0), (0, 0, 0.5)]),
        "hammer": carom.Compound([handle, head]),
    }
    bodies = {
        name: world.add_body(world.add_shape(solid), wood, position=(x, 2, 0.5), angular_velocity=(2, 0, 1))
        for x, (name, solid) in enumerate(solids.items(), start=-2)
    }

    world.step(5)
    print(f"{len(world.impacts())} impacts in {world.time:.0f} s")
    for name, body in bodies.items():
        x, y, z = body.position
        print(f"the {name}, of {body.mass:.1f} kg, lies at ({x:.2f}, {y:.2f}, {z:.2f})")
