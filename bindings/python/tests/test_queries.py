import math
from concurrent.futures import ThreadPoolExecutor

import pytest
from pytest import approx

import carom
from carom import geometry
from carom.geometry import Figure


def test_rays_balls_and_shapes_stop_at_the_first_body(space):
    world, far, near = space.world, space.ball(position=(6, 0, 0)), space.ball(position=(3, 0, 0))
    assert world.cast((0, 0, 0), (2, 0, 0)) == (near, 2.5, (2.5, 0, 0), (-1, 0, 0), space.material, 0, 0)
    assert world.cast((0, 0, 0), (1, 0, 0), 2) is None
    assert world.cast((0, 0, 0), (1, 0, 0), radius=0.25, ignore=near).distance == approx(5.25)
    assert world.cast((0, 0, 0), (1, 0, 0), shape=world.add_shape(carom.Box((1, 1, 1)))).distance == approx(1.5)
    assert [hit.body for hit in world.cast_all((0, 0, 0), (1, 0, 0))] == [near, far]
    assert [(hit.body, hit.distance) for hit in world.overlap((4, 0, 0), radius=1)] == [(near, -0.5)]
    assert world.nearest((9, 4, 0)).point == approx((6.3, 0.4, 0))


def test_planar_queries_take_and_give_two_numbers(flat):
    world, wall = flat.world, flat.add(carom.Plane((-1, 0), -5), kind="static")
    hit = world.cast((0, 0), (1, 0), shape=world.add_shape(carom.Box((1, 1))), angle=math.pi / 4)
    assert (hit.body, hit.distance, hit.normal) == (wall, approx(5 - math.sqrt(2)), (-1, 0))
    assert list(world.cast_distances([(0, 0)] * 3, [(1, 0), (4, 3), (0, 1)])) == approx([5, 6.25, math.inf])


def test_batches_from_several_threads_agree_with_single_casts(space):
    for k in range(50):
        space.ball(position=(2 * k, 0, 0))
    origins = [(0.1 * k, 3, 0) for k in range(400)]
    right = [space.world.cast(origin, (0, -1, 0), 2.6) for origin in origins]
    assert any(right) and not all(right)
    with ThreadPoolExecutor(4) as pool:
        batches = pool.map(lambda _: space.world.cast_batch(origins, [(0, -1, 0)] * 400, 2.6), range(8))
        assert all(batch == right for batch in batches)
    assert space.world.cast_batch([], []) == []


def test_a_resting_ball_presses_with_its_weight_and_is_drawn(earth):
    floor, ball = earth.floor(), earth.ball(position=(0, 0.5, 0), mass=2)
    earth.world.step(1)
    (contact,) = earth.world.contacts(ball)
    assert (contact.other, contact.normal, contact.force) == (floor, (0, 1, 0), approx(2 * 9.81))
    (line,) = earth.world.debug_lines("contact", normal_length=2)
    assert (line.end, line.kind, line.body) == (approx((0, 2, 0), abs=1e-9), "contact", ball)
    assert len(earth.world.debug_lines(["shape"], body=ball, segments=8)) == 24


def test_a_character_climbs_a_step_and_stops_at_a_wall(flat):
    flat.floor()
    step = flat.add(carom.Box((5, 0.2)), kind="static", position=(6, 0))
    wall = flat.add(carom.Plane((-1, 0), -3), kind="static")
    walker = flat.add(carom.Capsule(0.3, 0.6), kind="kinematic", position=(0, 0.91))
    for _ in range(40):
        move = flat.world.move_character(walker, (2, -1), 0.05)
        flat.world.step(0.05)
    assert (move.ground, move.wall, move.ceiling) == (step, wall, None)
    assert walker.position == approx((2.69, 1.11))


def test_bad_queries_say_what_is_wrong(space):
    for words, call in [
        ("direction", lambda: space.world.cast((0, 0, 0), (0, 0, 0))),
        ("radious is not one of", lambda: space.world.overlap((0, 0, 0), radious=1)),
        ("directions has 0 items", lambda: space.world.cast_batch([(0, 0, 0)], [])),
        ("kinematic", lambda: space.world.move_character(space.ball(), (0, 0, 0), 0.1)),
        ("crosses itself", lambda: geometry.intersect_polygons([(0, 0), (2, 2), (2, 0), (0, 2)], [(0, 0)])),
    ]:
        with pytest.raises(carom.CaromError, match=words):
            call()


def test_geometry_needs_no_world():
    falling = Figure(carom.Sphere(0.5), (0, 6.5, 0), acceleration=(0, -10, 0))
    assert geometry.distance(falling, Figure(carom.Box((1, 1, 1)))) == (5, (0, -1, 0), (0, 6, 0), (0, 1, 0))
    assert geometry.time_of_impact(falling, Figure(carom.Plane((0, 1, 0), 1)), 2).time == approx(1)
    assert geometry.time_of_impact(falling, Figure(carom.Plane((0, 1, 0), 1)), 0.9) is None
    square = [(0, 0), (2, 0), (2, 2), (0, 2)]
    assert geometry.distance(Figure(carom.Polygon(square)), Figure(carom.Sphere(1), (2.75, 1))).distance == approx(
        -0.25
    )
    assert geometry.intersect_polygons(square, [(1, 1), (1, 3), (3, 1)]) == ("crossing", [(1, 2), (2, 1), (2, 2)])
    assert geometry.intersect_polygons(square, [(0.5, 0.5), (1, 0.5), (1, 1)]) == ("b_inside", [])
    assert geometry.intersect_segments((0, 0), (4, 4), (6, 6), (2, 2)) == [(2, 2), (4, 4)]
    assert geometry.side_of_plane((0, 1, 0), (0, 1, 0), radius=0.5) == "in_front"
    assert geometry.roots([4, 0, -5, 0, 1], low=0) == approx([1, 2])
    after = geometry.answer_impact(1, (20, 0), (1, 2, 3), 1, (0, 0), (1, 2, 3), (1, 0))
    assert (after.velocity_a, after.velocity_b) == (approx((10 / 3, 0)), approx((20 / 3, 0)))
