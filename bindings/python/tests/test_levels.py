import math
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from pytest import approx

import carom

# A tetrahedron of 1 m³ without its floor.
OPEN = carom.Mesh([(0, 0, 0), (1, 0, 0), (0, 2, 0), (0, 0, 3)], [(0, 2, 1), (0, 3, 2), (1, 2, 3)])


def test_parts_are_named_as_they_were_given(space):
    cube = space.world.add_shape(carom.Box((0.5, 0.5, 0.5)))
    parts = [
        carom.Part(cube, position=(4, 0, 0), category=2),
        carom.Part(carom.Asset(carom.Sphere(0.5)), position=(2, 0, 0), sensor=True),
        carom.Part(cube, mask=1, user_data=7),
    ]
    rack = space.add(carom.Compound(parts))
    assert rack.mass == approx(2000)
    space.ball(position=(6, 0, 0), velocity=(-1, 0, 0), mask=1)
    space.world.step(5.1)
    [hit], entry = space.world.impacts(), space.world.sensor_events()[0]
    assert (hit.time, hit.part_a, hit.part_b) == (approx(5), 2, 0)
    assert (entry.time, entry.part_a) == (approx(3), 1)
    assert rack.shape.part_count == 3
    assert rack.shape.part(hit.part_a) == carom.PartSettings(sensor=False, category=None, mask=1, user_data=7)
    assert space.world.cast((0, 5, 0), (0, -1, 0)).part == 2


def test_a_scale_is_one_factor_or_one_for_each_axis(space, flat):
    assert space.add(OPEN, scale=(-2, 1, 3)).mass == approx(6000)
    disc = flat.ball(1, scale=2)
    assert (disc.mass, disc.scale) == (approx(4000 * math.pi), (2, 2))
    disc.scale = (1, 3)
    assert disc.mass == approx(3000 * math.pi)
    many = flat.world.add_bodies(disc.shape, flat.material, [(9, 0), (19, 0)], scales=[(1, 2), (3, 2)])
    assert [body.scale for body in many] == [(1, 2), (3, 2)]
    with pytest.raises(carom.InvalidArgumentError, match="scale"):
        space.ball(scale=(1, 0, 1))


def test_an_asset_is_built_on_a_thread_pickled_and_shared(space, earth, flat):
    with ThreadPoolExecutor(1) as pool:
        asset = pickle.loads(pickle.dumps(pool.submit(carom.Asset, OPEN, solid=True).result()))
    assert (asset.kind, asset.planar) == ("mesh", False)
    assert earth.add(space.add(asset).shape.asset()).mass == approx(1000)
    with pytest.raises(carom.InvalidArgumentError, match="planar"):
        flat.add(asset)
    with pytest.raises(carom.SnapshotError, match="truncated"):
        carom.Asset.load(asset.save()[:-1])
    with pytest.raises(carom.InvalidArgumentError, match="thin box"):
        carom.Asset(carom.Mesh(OPEN.vertices, [(0, 1, 2)]), solid=True)


@pytest.mark.parametrize("make", [list, np.array, lambda rows: np.array(rows, np.float32).T.copy().T])
def test_terrain_has_holes_one_side_and_edits(space, make):
    field = carom.HeightField(make([[0.0, 0, 0], [0, 0, 1]]), holes=np.array([[True, False]]), one_sided=True)
    shape, cast = space.add(field, kind="static").shape, space.world.cast
    assert shape.one_sided and cast((0.5, 5, 0.4), (0, -1, 0)) is None and cast((1.5, -5, 0.4), (0, 1, 0)) is None
    shape.set_holes([[False, True]])
    shape.set_heights(make([[2.0], [2.0]]), column=1)
    assert cast((0.5, 5, 0.4), (0, -1, 0)).distance == approx(4)
    assert (shape.heights(), shape.heights(1, 1, columns=1)) == ([[0, 2, 0], [0, 2, 1]], [[2]])
    assert shape.holes() == [[False, True]]
    with pytest.raises(carom.InvalidArgumentError, match="not within"):
        shape.heights(columns=2**32 - 1)
    with pytest.raises(carom.InvalidArgumentError, match="1 rows of 2"):
        space.add(carom.HeightField(field.heights, holes=[[True]]))


def test_a_query_takes_a_box_or_a_capsule(space):
    floor = space.floor()
    assert space.world.cast((0, 5, 0), (0, -1, 0), half_extents=(1, 2, 1)).distance == approx(3)
    [hit] = space.world.overlap((0, 1, 0), radius=0.5, half_height=1)
    assert (hit.body, hit.distance) == (floor, approx(-0.5))


def test_a_raft_bears_a_character_by_sinking(earth):
    sea, raft = earth.floor(sensor=True), earth.add(carom.Box((1, 0.2, 1)), mass=400, position=(0, 0.1, 0))
    assert sea.water is None
    sea.water = carom.Water(linear_drag=3)
    assert sea.water == carom.Water(1000, 3, 2, (0, 0, 0))
    hero = earth.add(carom.Capsule(0.3, 0.6), kind="kinematic", position=(0, 1.21, 0))
    for _ in range(600):
        move = earth.world.move_character(hero, (0, -1, 0), 1 / 60, mass=80)
        earth.world.step(1 / 60)
    assert raft.submerged_share == approx(480 / 1600, rel=0.01)
    assert (move.ground, move.crushed_by, move.struck_by, move.knock) == (raft, None, None, (0, 0, 0))


def test_a_blast_pushes_on_the_side_that_faces_it(space):
    crate, blast = space.add(carom.Box((0.5, 0.5, 0.5)), mass=10), ((-500, 0, 0), 1000, 200)
    [blown] = space.world.blast(*blast)
    assert (blown.body, blown.impulse) == (crate, approx((100, 0, 0), abs=0.2))
    assert space.world.blast(*blast, categories=2) == []
    space.world.explode(*blast)
    assert crate.velocity == approx((10, 0, 0), abs=0.02)
