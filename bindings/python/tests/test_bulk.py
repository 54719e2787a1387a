import array
import ctypes
import subprocess
import sys

import numpy as np
import pytest
from pytest import approx

import carom

POSITIONS = np.arange(12.0).reshape(4, 3) * 10


@pytest.fixture
def four(space):
    space.world.add_bodies(space.world.add_shape(carom.Sphere(1)), space.material, POSITIONS, velocity=(1, 2, 3))
    return space.world


def test_each_body_gets_its_own_row(space):
    world, random = space.world, np.random.default_rng(1)
    shapes = [world.add_shape(carom.Sphere(radius)) for radius in (1, 2, 3, 4)]
    materials = [world.add_material() for _ in shapes]
    velocities, spins = random.normal(size=(2, 4, 3))
    bodies = world.add_bodies(
        shapes,
        materials,
        POSITIONS,
        velocities=velocities,
        rotations=np.eye(4, dtype=int),
        angular_velocities=spins.tolist(),
        masses=range(1, 5),
        user_data=np.array([5, 6, 7, 2**63], np.uint64),
        kick=2,
    )
    assert bodies == world.bodies() and world.body_count == 4
    assert [(body.shape, body.material) for body in bodies] == list(zip(shapes, materials, strict=True))
    assert [(body.mass, body.user_data, body.kick) for body in bodies] == [
        (1, 5, 2),
        (2, 6, 2),
        (3, 7, 2),
        (4, 2**63, 2),
    ]
    rows = world.read("position", "rotation", "velocity", "angular_velocity")
    assert np.array(rows) == approx(np.hstack([POSITIONS, np.eye(4), velocities, spins]))


def test_planar_rows_have_angles_and_spins(flat):
    shape = flat.world.add_shape(carom.Sphere(1))
    flat.world.add_bodies(shape, flat.material, [(0, 1), (9, 9)], velocities=np.eye(2), angles=[1, 2], spins=[0.5, -1])
    flat.world.step(1)
    rows = flat.world.read("position", "angle", "velocity", "spin")
    assert np.array(rows) == approx(np.array([(1, 1, 1.5, 1, 0, 0.5), (9, 10, 1, 0, 1, -1)]))


@pytest.mark.parametrize(
    "make",
    [
        lambda: np.zeros((4, 3)),
        lambda: np.zeros((4, 3), np.float32),
        lambda: np.zeros(12),
        lambda: array.array("f", [0] * 12),
        lambda: (ctypes.c_double * 3 * 4)(),
        lambda: memoryview(bytearray(48)).cast("f"),
    ],
)
def test_any_buffer_of_floats_is_filled(four, make):
    out = make()
    assert four.read_into(out, "position") == 4
    assert np.array(out).ravel().tolist() == POSITIONS.ravel().tolist()
    assert four.read_into(out, "position", bodies=four.bodies()[:1:-1]) == 2
    assert np.array(out).ravel().tolist() == POSITIONS[[3, 2, 2, 3]].ravel().tolist()


def test_a_bytearray_takes_doubles(four):
    out = bytearray(96)
    four.read_into(out, "position")
    assert out == POSITIONS.tobytes()


def test_columns_of_a_wider_array_are_filled_and_the_rest_is_left(four):
    instances = np.full((5, 6), -1, np.float32)
    expected = instances.copy()
    expected[:4, 2:5] = POSITIONS
    assert four.read_into(instances[:, 2:5], "position") == 4
    assert (instances == expected).all()


def test_nothing_to_add_or_read_is_no_error(space):
    assert space.world.add_bodies(space.world.add_shape(carom.Point()), space.material, np.zeros((0, 3))) == []
    assert space.world.read("position") == space.world.read("position", bodies=[]) == space.world.bodies() == []
    assert space.world.read_into(np.zeros((0, 3)), "position") == 0


@pytest.mark.parametrize("listed", [False, True])
@pytest.mark.parametrize(
    ("out", "message"),
    [
        (np.zeros((3, 3)), "4"),
        (np.zeros(11), "4"),
        (np.zeros(0), "4"),
        (array.array("d"), "4"),
        (np.zeros((4, 4)), "rows of 3"),
        (np.zeros((4, 3), int), "float64 or float32"),
        (np.zeros((4, 3), np.dtype("d").newbyteorder()), "float64 or float32"),
        (np.zeros((4, 3), order="F"), "C order"),
        (np.zeros((4, 3))[::-1], "C order"),
        (np.zeros(24)[::2], "C order"),
        (np.broadcast_to(0.0, (4, 3)), "read-only"),
        ([0.0] * 12, "buffer"),
    ],
)
def test_an_unfit_buffer_is_refused_and_left_alone(four, out, message, listed):
    with pytest.raises(carom.CaromError, match=message):
        four.read_into(out, "position", bodies=four.bodies() if listed else None)
    assert not np.any(out)


def test_the_package_imports_no_third_party_module():
    program = (
        "import sys, carom; carom.World().read('position'); assert not {'numpy', 'typing_extensions'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)
