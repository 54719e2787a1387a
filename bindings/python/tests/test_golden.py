"""The scene of tests/rewind/everything.rs gives the hash in tests/data/golden.txt."""

from pathlib import Path

import carom

GOLDEN = Path(__file__).parents[3] / "tests/data/golden.txt"


def space():
    """Gives the world and its edit."""
    world = carom.World()
    stone = world.add_material(restitution=0, friction=0.6, rolling_resistance=0.05)
    rubber = world.add_material(restitution=0.75)
    world.set_pair_material(stone, rubber, world.add_material(elastic=1, inelastic=2, heat=1))

    points = [(0.3, 0.3, 0.3), (0.3, -0.3, -0.3), (-0.3, 0.3, -0.3), (-0.3, -0.3, 0.3)]
    geometries = [
        carom.Plane((0, 1, 0), 0),
        carom.HeightField([(0.5, 0.3, 0.5), (0.3, 0, 0.3), (0.5, 0.3, 0.5)], (2, 2)),
        carom.Box((1, 0.1, 1)),
        carom.Point(),
        carom.Sphere(0.25),
        carom.Box((0.25, 0.25, 0.25)),
        carom.Capsule(0.15, 0.2),
        carom.Cylinder(0.2, 0.2),
        carom.Ellipsoid((0.3, 0.15, 0.2)),
        carom.Hull(points),
        carom.Mesh(points, [(0, 1, 2), (0, 3, 1), (0, 2, 3), (1, 3, 2)]),
    ]
    ground, hills, slab, dot, *solids = map(world.add_shape, geometries)
    sphere, cube, capsule = solids[:3]
    parts = [carom.Part(cube, position=(-0.25, 0, 0)), carom.Part(sphere, position=(0.25, 0, 0), material=rubber)]
    solids.append(world.add_shape(carom.Compound(parts)))

    def add(shape, material, *position, **options):
        return world.add_body(shape, material, position=position, **options)

    add(ground, stone, 0, 0, 0, kind="static")
    pile = []
    for i in range(180):
        x, y, z = i % 6, i // 36, i // 6 % 6
        pile.append(add(sphere if i % 5 else cube, stone, x * 0.52 + y * 0.02, 0.26 + y * 0.52, z * 0.52))
    add(hills, rubber, 10, 0.1, 0, kind="static")
    for k, solid in enumerate(solids):
        add(solid, rubber, 11 + k % 3, 1.5, 1 + k // 3, angular_velocity=(1, 2, 3))
    add(cube, stone, -20, 0.25, 0)
    add(cube, stone, -20, 0.75, 0)

    lift = add(slab, stone, -10, 0.1, 0, kind="kinematic", surface_velocity=(0.5, 0, 0))
    add(sphere, stone, -10, 0.45, 0)
    add(slab, rubber, 20, 1, 0, kind="static", one_way=(0, 1, 0), kick=1)
    add(sphere, rubber, 20, 0.3, 0, velocity=(0, 6, 0))
    add(sphere, rubber, 20.75, 3, 0.75, on_impact="pass_through")
    add(dot, rubber, -5, 0.3, 0, velocity=(100, 0, 0), mass=5, on_impact="vanish")

    add(cube, stone, 30, 0.25, 0, kind="static", sensor=True)
    shield = add(sphere, stone, 32.5, 0.25, 0, kind="static")
    roller = add(sphere, stone, 29, 0.25, 0, velocity=(3, 0, 0), mass=1, linear_drag=0.1, angular_drag=0.1)
    driven = {"torque": (0, 2, 0), "gravity_scale": 0, "locks": "move_x"}
    top = add(capsule, stone, 30, 0.5, 0.39, category=2, mask=2, user_data=7, **driven)
    sleeper = add(sphere, rubber, 2, 4, 2, enabled=False)
    links = [add(cube, stone, 40 + k, 3, 0, mass=1) for k in range(5)]

    lift.move_to((-10, 1, 0), arrival_time=1.5)
    world.add_field(shield, 1.5, 20, 0.5)
    roller.schedule_impulse(1.21, (0, 0, 0.2), (0, 0.1, 0))
    world.set_pair_collides(top, roller, True)
    world.add_hinge(None, links[0], (39.5, 3, 0), (0, 0, 1), motor=(1, 50))
    world.add_pivot(links[0], links[1], (40.5, 3, 0), (0, 0, 1), cone=0.5)
    world.add_slider(links[1], links[2], (41.5, 3, 0), (0, 0, 1), limit=(-0.1, 0.1))
    world.add_distance(links[2], links[3], (42.5, 3, 0), (43, 3, 0), spring=(200, 1, 0.5))
    world.add_weld(links[3], links[4], (43.5, 3, 0), break_force=15)

    def edit():
        pile[0].apply_impulse((50, 200, 0), (0, 0.4, 0.1))
        pile[1].remove()
        pile[2].remove()
        add(sphere, rubber, 1, 4, 1)
        sleeper.enabled = True

    return world, edit


def plane():
    world = carom.World(planar=True)
    wood = world.add_material(restitution=0.5, friction=0.4)
    bowl = world.add_shape(carom.Chain([(-4, 4), (-2, 0), (2, 0), (4, 4)], closed=True))
    arrow = world.add_shape(carom.Polygon([(0, 0.5), (-0.5, -0.5), (0, -0.2), (0.5, -0.5)]))
    disc = world.add_shape(carom.Sphere(0.25))
    world.add_body(bowl, wood, kind="static")
    sun = world.add_body(disc, wood, kind="static", position=(0.1, 1))
    bodies = [world.add_body(disc if k % 2 else arrow, wood, position=(k - 1.5, 2.5)) for k in range(4)]
    sun.attraction = 2
    world.add_pivot(bodies[0], bodies[1], (-1, 2.5))

    def edit():
        world.gravity = (1, -5)

    return world, edit


def test_the_scene_gives_the_golden_hash():
    found = 0
    for world, edit in (space(), plane()):
        for frame in range(1, 121):
            world.step(1 / 60)
            if frame == 30:
                edit()
        found ^= world.state_hash() ^ int.from_bytes(world.save()[-8:], "little")
    assert f"{found:016x}\n" == GOLDEN.read_text()
