import ctypes
import itertools
import math
import os
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import carom
from carom import _library, _native

NAN, INF, ORIGIN = math.nan, math.inf, (0, 0, 0)
TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 0, 1)]


def things(scene):
    world, ball, gone = scene.world, scene.ball(), scene.ball()
    gone.remove()
    return SimpleNamespace(
        world=world,
        material=scene.material,
        ball=ball,
        gone=gone,
        add=lambda **options: world.add_body(ball.shape, scene.material, **options),
        many=lambda positions, **options: world.add_bodies(ball.shape, scene.material, positions, **options),
        shape=world.add_shape,
    )


def refused(it, call, error, message):
    before = it.world.time, it.world.read("position", "velocity"), it.ball.mass
    with pytest.raises(error, match=message) as caught:
        call(it)
    assert isinstance(caught.value, carom.CaromError)
    assert (it.world.time, it.world.read("position", "velocity"), it.ball.mass) == before


BAD_VALUES = [
    (lambda it: it.world.step(NAN), "dt"),
    (lambda it: it.world.step(-1), "dt"),
    (lambda it: it.world.step(10**400), "dt"),
    (lambda it: it.world.advance_to(-1), "time"),
    (lambda it: it.world.advance_until(1, events="slept"), "events must be one of"),
    (lambda it: it.world.add_material(elastic=0), "sum to zero"),
    (lambda it: it.world.add_material(restitution=1.5), "restitution"),
    (lambda it: it.world.add_material(restitution=NAN), "restitution"),
    (lambda it: it.world.add_material(restitution=1, heat=1), "not both"),
    (lambda it: it.world.add_material(friction=-1), "friction"),
    (lambda it: it.shape(carom.Sphere(-1)), "radius"),
    (lambda it: it.shape(carom.Box((1, 1))), "half_extents"),
    (lambda it: it.shape(carom.Plane(ORIGIN)), "normal"),
    (lambda it: it.shape(carom.Hull([])), "points"),
    (lambda it: it.shape(carom.Mesh(TRIANGLE, [(0, 1, 3)])), "triangle"),
    (lambda it: it.shape(carom.Mesh(TRIANGLE, [(0, 1, 2**32 + 2)])), r"triangles\[0\]\[2\]"),
    (lambda it: it.shape(carom.Mesh(TRIANGLE, np.array([(0, 1, -1)]))), "negative"),
    (lambda it: it.shape(carom.Mesh(TRIANGLE, [(0, 1, 2, 0), (1, 2)])), r"triangles\[0\]"),
    (lambda it: it.shape(carom.Mesh(np.zeros((3, 2)), [(0, 1, 2)])), r"vertices\[0\]"),
    (lambda it: it.shape(carom.Mesh(TRIANGLE, [(0, 1, 2)], [])), "one item for each triangle"),
    (lambda it: it.shape(carom.HeightField([[0, 0, 0], [0]])), r"heights\[1\]"),
    (lambda it: it.shape(carom.HeightField([])), "columns|rows|height"),
    (lambda it: it.shape(carom.Polygon([(0, 0), (1, 0), (0, 1)])), "planar"),
    (lambda it: it.shape(carom.Compound([carom.Part(it.ball.shape, angle=1)])), "planar"),
    (lambda it: it.ball.shape.remove(), "body|bodies"),
    (lambda it: it.add(mass=0), "mass"),
    (lambda it: it.add(mass=-1), "mass"),
    (lambda it: it.add(inertia=ORIGIN), "inertia"),
    (lambda it: it.add(position=(0, NAN, 0)), "position"),
    (lambda it: it.add(position=(0, 0)), "position must be a sequence of 3"),
    (lambda it: it.add(position=itertools.count()), "position"),
    (lambda it: it.add(velocity=(INF, 0, 0)), "velocity"),
    (lambda it: it.add(rotation=(0, 0, 0, 0)), "rotation"),
    (lambda it: it.add(kind="fixed"), "'static'"),
    (lambda it: it.add(locks=["x"]), "locks"),
    (lambda it: it.add(user_data=2**64), "user_data"),
    (lambda it: it.add(mask=-1), "mask"),
    (lambda it: it.add(angle=1), "planar"),
    (lambda it: it.ball.spin, "planar"),
    (lambda it: it.ball.set_mass(0), "mass"),
    (lambda it: it.ball.apply_impulse((1, 0, 0), (NAN, 0, 0)), "point"),
    (lambda it: setattr(it.ball, "velocity", (1, 2, 3, 4)), "velocity"),
    (lambda it: it.world.body(2**64 + it.ball.id), "id"),
    (lambda it: it.many([ORIGIN, (NAN, 0, 0)]), "position"),
    (lambda it: it.many([ORIGIN] * 2, velocities=[ORIGIN]), "velocities has 1"),
    (lambda it: it.many([ORIGIN] * 2, masses=[1, -0.0]), r"masses\[1\]"),
    (lambda it: it.many([ORIGIN], masses=[1], mass=1), "not both"),
    (lambda it: it.many([ORIGIN], angles=[1]), "planar"),
    (lambda it: it.world.read("velocity", "position"), "order"),
    (lambda it: it.world.read("angle"), "what"),
    (lambda it: it.world.add_hinge(None, it.ball, ORIGIN, ORIGIN), "axis"),
    (lambda it: it.world.add_hinge(None, it.ball, ORIGIN, limit=(1, -1)), "limit"),
    (lambda it: it.world.add_field(it.ball, 1, -1), "stiffness"),
    (lambda it: carom.World(threads=2**32 + 1), "threads"),
    (lambda it: carom.World(threads=1000), "threads"),
    (lambda it: carom.World(gravity=(0, -9.81)), "gravity"),
]

BAD_TYPES = [
    (lambda it: it.world.step("1"), "dt must be a number"),
    (lambda it: it.world.step(None), "dt must be a number"),
    (lambda it: it.shape(1), "geometry"),
    (lambda it: it.shape(carom.Mesh(TRIANGLE, [(0, 1, 1.5)])), "integer"),
    (lambda it: it.shape(carom.Compound([it.ball.shape])), "Part"),
    (lambda it: it.world.add_body(carom.Sphere(1), it.material), "shape must be a carom.Shape"),
    (lambda it: it.world.add_body(it.ball.shape, it.ball.shape), "material must be a carom.Material"),
    (lambda it: it.add(position="123"), "position"),
    (lambda it: it.add(position={1, 2, 3}), "position"),
    (lambda it: it.add(position=1), "position"),
    (lambda it: it.add(position=(1j, 0, 0)), "position"),
    (lambda it: it.add(sensor="no"), "True or False"),
    (lambda it: it.add(velocty=ORIGIN), "did you mean velocity"),
    (lambda it: it.many(None), "positions"),
    (lambda it: it.world.add_weld(None, it.ball, ORIGIN, limits=(0, 1)), "did you mean limit"),
]

BAD_IDS = [
    (lambda it: it.gone.position, "removed"),
    (lambda it: it.gone.remove(), "removed"),
    (lambda it: it.world.body(it.gone.id), "removed"),
    (lambda it: it.world.read("position", bodies=[it.ball, it.gone]), "removed"),
    (lambda it: it.world.body(0), "zero"),
    (lambda it: it.world.body(it.material.id), "material"),
    (lambda it: it.world.add_body(it.other.ball.shape, it.material), "shape belongs to another world"),
    (lambda it: it.world.add_body(it.ball.shape, it.other.material), "material belongs to another world"),
    (lambda it: it.world.add_pivot(it.other.ball, None, ORIGIN), "a belongs to another world"),
    (lambda it: it.shape(carom.Mesh(TRIANGLE, [(0, 1, 2)], [it.other.material])), "another world"),
]

BAD_IN_A_PLANE = [
    (lambda it: it.add(position=(0, 0, 1)), "plane"),
    (lambda it: it.add(rotation=(1, 0, 0, 1)), "about z"),
    (lambda it: it.add(angular_velocity=(1, 0, 0)), "about z"),
    (lambda it: it.add(rotation=(0, 0, 0, 1), angle=1), "not both"),
    (lambda it: it.add(inertia=0), "inertia"),
    (lambda it: it.many([(0, 0, 1)]), "third"),
    (lambda it: it.many([(0, 0)], rotations=[(0, 0, 0, 1)]), "angles"),
    (lambda it: it.shape(carom.Polygon([(0, 0), (1, 1), (1, 0), (0, 1)])), "cross"),
    (lambda it: it.shape(carom.Cylinder(1, 1)), "planar"),
]


@pytest.mark.parametrize(("call", "message"), BAD_VALUES)
def test_a_bad_value_is_named_and_changes_nothing(space, call, message):
    refused(things(space), call, ValueError, message)


@pytest.mark.parametrize(("call", "message"), BAD_TYPES)
def test_a_wrong_type_is_named_and_changes_nothing(space, call, message):
    refused(things(space), call, TypeError, message)


@pytest.mark.parametrize(("call", "message"), BAD_IDS)
def test_a_stale_or_foreign_handle_is_named_and_changes_nothing(space, earth, call, message):
    it = things(space)
    it.other = things(earth)
    refused(it, call, LookupError, message)


@pytest.mark.parametrize(("call", "message"), BAD_IN_A_PLANE)
def test_a_planar_world_refuses_the_third_dimension(flat, call, message):
    refused(things(flat), call, ValueError, message)


def test_a_misspelt_attribute_is_not_silently_kept(space):
    with pytest.raises(AttributeError):
        space.ball().velocty = ORIGIN


def test_a_missing_library_is_an_import_error_that_names_the_path(tmp_path):
    environment = os.environ | {"CAROM_LIBRARY": str(tmp_path / "absent")}
    result = subprocess.run([sys.executable, "-c", "import carom"], env=environment, capture_output=True, text=True)
    assert "LibraryError" in result.stderr and str(tmp_path / "absent") in result.stderr


def test_a_library_older_than_the_package_is_refused(monkeypatch):
    assert isinstance(_library._load(), ctypes.CDLL)
    monkeypatch.setattr(_native, "CAROM_ABI_VERSION", _native.CAROM_ABI_VERSION + 1)
    with pytest.raises(carom.LibraryError, match="ABI version"):
        _library._load()
