"""A porter walks from a quay onto a raft, which sinks under the load. Then a charge clears the crates off the quay."""

import carom

DT = 1 / 60


def main() -> None:
    world = carom.World()
    wood, cube = world.add_material(density=400), world.add_shape(carom.Box((0.5, 0.5, 0.5)))
    sea = world.add_body(world.add_shape(carom.Plane()), wood, kind="static", sensor=True)
    sea.water = carom.Water()

    # The quay, the raft and the crates are all the one cube.
    world.add_body(cube, wood, kind="static", position=(-3, -0.8, 0), scale=(6, 2, 4))
    raft = world.add_body(cube, wood, position=(1.55, 0.03, 0), scale=(3, 0.3, 3))
    crates = [world.add_body(cube, wood, position=(-4, 0.45, z), scale=0.5) for z in (-1.2, -0.6, 0.6, 1.2)]
    porter = world.add_body(world.add_shape(carom.Capsule(0.3, 0.6)), wood, kind="kinematic", position=(-2, 1.11, 0))
    print(f"the raft starts with {raft.mass / 9000:.3f} m under water")

    rise = 0.0
    for frame in range(1200):
        if frame == 600:
            print(f"with a porter of 90 kg it has {0.3 * raft.submerged_share:.3f} m")
            world.explode((-4, 0.3, 0), radius=5, strength=2500)
        pace = 1.5 if porter.position.x < raft.position.x else 0
        rise = world.move_character(porter, (pace, rise - 9.81 * DT, 0), DT, mass=90).velocity.y
        world.step(DT)
    afloat = sum(crate.submerged_share > 0 for crate in crates)
    print(f"{afloat} of {len(crates)} crates were blown into the sea")


if __name__ == "__main__":
    main()
