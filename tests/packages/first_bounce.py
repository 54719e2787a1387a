"""A first program, for a clean environment that has only the installed package."""

import sys
from pathlib import Path

import carom

package = Path(carom.__file__).resolve().parent
assert package.is_relative_to(Path(sys.prefix).resolve()), f"carom was imported from {package}"
assert (package / "py.typed").exists()

world = carom.World()
rubber = world.add_material(restitution=0.8)
world.add_body(world.add_shape(carom.Plane(normal=(0, 1, 0), offset=0)), rubber, kind="static")
world.add_body(world.add_shape(carom.Sphere(0.1)), rubber, position=(0, 2.1, 0))
world.step(3)
for hit in world.impacts():
    print(f"bounce at {hit.time:.6f} s, {hit.speed:.3f} m/s")
