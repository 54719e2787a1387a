"""A winch lifts a hook with a crate welded to it. A rope ties the crate to the ground, and tears it off."""

import carom

with carom.World() as world:
    steel, cube = world.add_material(), world.add_shape(carom.Box((0.2, 0.2, 0.2)))
    world.add_body(world.add_shape(carom.Plane()), steel, kind="static")
    crate = world.add_body(cube, steel, position=(0, 0.2, 0), mass=20)
    hook = world.add_body(cube, steel, position=(0, 0.6, 0), mass=20)

    motor = carom.Motor(speed=0.5, max_force=5000)
    winch = world.add_slider(None, hook, hook.position, axis=(0, 1, 0), limit=(0, 2), motor=motor)
    weld = world.add_weld(hook, crate, point=(0, 0.4, 0), break_force=2000)
    world.add_distance(None, crate, (0, 0, 0), crate.position, limit=(0, 1.2))

    world.advance_to(1)
    print(f"the weld carries {abs(weld.force.y):.1f} N, the crate's weight")

    broke = world.advance_until(5, events="joint_broke").event
    if broke is None:
        raise SystemExit("the weld held")
    print(f"it breaks at {broke.time:.2f} s under {broke.value:.0f} N, as the rope comes taut")

    world.advance_to(5)
    print(f"the winch stops at {winch.coordinate:.2f} m, and the crate is back at y = {crate.position.y:.2f}")
