//! A character among things that stand still.

use crate::support::*;
use crate::walker::*;
use carom::query::{Query, QueryFilter};

#[test]
fn it_walks_straight_and_level_over_every_floor_and_its_seams() {
    let tiles = scenes::lattice([9, 1, 5], 1.0, -0.5).map(|p| cube(0.5).at(p).fixed()).collect();
    for (variant, ground) in each_with(FULL_SIZE, grounds(8.0).map(|ground| vec![ground]).into_iter().chain([tiles])) {
        let (mut walker, _) = Walker::among(variant, v(-3.0, 0.0, -1.0), ground);
        let time = walker.tread(v(3.0, 0.0, 1.0), 2.0);
        within(walker.feet(), v(3.0 * time - 3.0, 0.0, time - 1.0), 1e-6);
        within(walker.last.ground_normal, walker.def.up, 1e-6);
    }
}

#[test]
fn it_slides_along_a_wall_of_blocks_and_stops_in_the_corner() {
    for variant in each(FULL_SIZE) {
        let blocks = (0..12).map(|k| cuboid(v(0.5, 2.0, 0.5)).at(v(1.5, 2.0, f64::from(k) - 2.0)).fixed());
        let (mut walker, _) =
            Walker::among(variant, ZERO, blocks.chain([floor(), wall(v(-0.6, 0.0, -0.8), v(1.0, 0.0, 8.0))]));
        let time = walker.tread(v(2.0, 0.0, 3.0), 2.0);
        // A slide may dent the skin by a hundredth, as on the first edge that it comes to.
        within(walker.feet(), v(1.0 - RADIUS - SKIN, 0.0, 3.0 * time), 0.01 * SKIN);
        within(variant.own_vector(walker.last.velocity), 3.0 * Z, 1e-6);
        walker.tread(v(3.0, 0.0, 2.0), 2.0);
        within(walker.feet(), v(0.69, 0.0, 8.0 - 0.5 * (RADIUS + SKIN)), 1e-6);
    }
}

#[test]
fn it_walks_up_and_down_stairs_at_any_pace_without_leaving_them() {
    for (variant, speed) in settings().flat_map(|variant| [0.3, 2.0, 8.0].map(|speed| (variant, speed))) {
        let stairs = (1..=8).map(|k| block([0.28 * f64::from(k), 0.0], [9.0, 0.2 * f64::from(k)]));
        let (mut walker, _) = Walker::among(variant, -X, stairs.chain([floor()]));
        let time = walker.tread(speed * X, 5.0 / speed);
        within(walker.feet(), v(speed * time - 1.0, 1.6, 0.0), 1e-6);
        walker.tread(-speed * X, 5.0 / speed);
        within(walker.feet(), -X, 1e-6);
    }
}

#[test]
fn it_climbs_a_step_up_to_its_step_height_and_no_higher() {
    for (variant, limit) in settings().flat_map(|variant| [0.12, 0.3, 0.6].map(|limit| (variant, limit))) {
        for (height, climbs) in [(limit, true), (limit + 0.01, false)] {
            let (mut walker, _) = Walker::among(variant, ZERO, [floor(), block([1.0, 0.0], [9.0, height])]);
            walker.def.step_height = limit;
            walker.tread(X, 3.0);
            within(walker.feet().y, if climbs { height } else { 0.0 }, 1e-6);
            assert_eq!(walker.feet().x > 1.0, climbs);
        }
    }
}

#[test]
fn it_does_not_step_up_where_there_is_no_room_for_its_head() {
    for variant in settings() {
        let (mut walker, _) =
            Walker::among(variant, ZERO, [floor(), block([1.0, 0.0], [9.0, 0.25]), block([-5.0, 1.9], [9.0, 3.0])]);
        walker.tread(X, 3.0);
        assert!(walker.feet().x < 1.0 && walker.feet().y < 0.1, "{}", walker.feet());
    }
}

#[test]
fn it_climbs_stands_on_and_runs_down_a_slope_under_the_limit() {
    for variant in settings() {
        let (mut walker, _) = Walker::among(variant, -X, [floor(), ramp(44.0)]);
        let time = walker.tread(3.0 * X, 4.0);
        let (top, angle) = (walker.feet(), 44f64.to_radians());
        within(top, v(3.0 * time - 1.0, top.x * angle.tan() + (RADIUS + SKIN) * (1.0 / angle.cos() - 1.0), 0.0), 1e-6);
        walker.tread(ZERO, 2.0);
        within(walker.feet(), top, 1e-9);
        walker.tread(-12.0 * X, 1.5);
        within(walker.feet().y, 0.0, 1e-6);
    }
}

#[test]
fn it_keeps_its_pace_over_the_crests_and_hollows_of_rolling_ground() {
    let height = |x: f64, z: f64| 3.0 * (0.05 * x).sin() * (0.07 * z).cos() + 0.2 * (0.6 * x + z).sin();
    let heights =
        (0..49 * 257).map(|at| height(0.25 * f64::from(at % 257), 26.0 + 0.25 * f64::from(at / 257))).collect();
    let field =
        ShapeDef::HeightField { columns: 257, rows: 49, spacing: Vec2::splat(0.25), heights, materials: vec![] };
    for (lane, speed) in (0..16).flat_map(|lane| [(lane, 12.0), (lane, 5.0)]) {
        let z = 2.0 + 0.5 * f64::from(lane) + 0.03 * f64::from(lane % 3);
        let start = v(2.0, height(2.0, 26.0 + z) + 0.1, z);
        let (mut walker, _) = Walker::among(FULL_SIZE[0], start, [body("hills", field.clone()).fixed()]);
        walker.walk(ZERO, 0.5);
        let time = walker.tread(speed * X, 58.0 / speed);
        within(walker.feet().x, start.x + speed * time, 1e-3);
    }
}

#[test]
fn it_cannot_climb_a_slope_over_the_limit_and_slides_off_one() {
    for variant in settings() {
        let (mut walker, ids) = Walker::among(variant, -X, [floor(), ramp(47.0)]);
        walker.tread(3.0 * X, 2.0);
        within(walker.feet().y, 0.0, 1e-6);
        assert_eq!(walker.last.wall, ids[1]);
        let (mut walker, ids) = Walker::among(variant, v(3.0, 3.5, 0.0), [floor(), ramp(47.0)]);
        walker.watch(ZERO, 3.0, |walker| assert_ne!(walker.last.ground, ids[1]));
        within(walker.feet().y, 0.0, 1e-6);
    }
}

#[test]
fn it_falls_off_a_ledge_and_a_jump_is_a_parabola_until_a_ceiling_stops_it() {
    for variant in settings() {
        let (mut walker, ids) =
            Walker::among(variant, Y, [floor(), block([-9.0, 0.0], [1.0, 1.0]), block([5.0, 2.3], [20.0, 3.0])]);
        let (mut fell, mut apex, mut struck) = (false, 0.0f64, false);
        walker.watch(X, 3.0, |walker| fell |= !walker.is_grounded());
        assert!(fell && walker.last.ground == ids[0]);
        walker.jump(G * 3.0 / 7.0);
        walker.watch(ZERO, 2.0, |walker| apex = apex.max(walker.feet().y));
        near(apex, 0.5 * G * 9.0 / 49.0, 1e-3);
        walker.tread(4.0 * X, 1.0);
        walker.jump(5.0);
        walker.watch(ZERO, 2.0, |walker| {
            at_most(walker.feet().y, 2.3 - 2.0 * STANCE + 1e-6);
            struck |= walker.last.ceiling == ids[2] && walker.last.velocity.length() < 1e-9;
        });
        assert!(struck && walker.is_grounded());
    }
}

#[test]
fn it_gets_out_of_a_floor_and_a_wall_and_can_stand_in_a_steep_crevice() {
    for variant in settings() {
        let (mut walker, _) = Walker::among(variant, -0.5 * Y, [floor(), block([0.1, 0.0], [5.0, 5.0])]);
        walker.walk(ZERO, 0.3);
        within(walker.feet(), (0.1 - RADIUS - SKIN) * X, 1e-6);
        let (mut walker, _) = Walker::among(variant, v(0.2, 2.0, 0.0), [ramp(60.0), ramp(-60.0)]);
        walker.walk(ZERO, 2.0);
        walker.tread(ZERO, 1.0);
        within(walker.feet(), (RADIUS + SKIN) * Y, 1e-3);
    }
}

#[test]
fn it_jumps_up_through_a_one_way_floor_and_ignores_what_it_does_not_collide_with() {
    for variant in settings() {
        let shelf = block([-9.0, 0.9], [9.0, 1.0]).with(|def| def.behaviour.one_way = Y);
        let ghost = block([1.0, 0.0], [2.0, 5.0]).with(|def| def.filter.mask = 2);
        let (mut walker, ids) =
            Walker::among(variant, ZERO, [floor(), shelf, ghost, block([3.0, 0.0], [4.0, 5.0]).sensor()]);
        walker.jump(5.5);
        let time = walker.walk(2.5 * X, 2.0);
        assert_eq!(walker.last.ground, ids[1]);
        within(walker.feet(), v(2.5 * time, 1.0, 0.0), 1e-6);
    }
}

#[test]
fn a_random_run_through_a_jumble_never_enters_anything() {
    for mut rng in seeds(6, 300) {
        let kinds = [
            cube(0.6),
            ball(0.7),
            cylinder(0.5, 0.6),
            capsule(0.2, 1.0),
            ellipsoid(v(1.0, 0.3, 0.6)),
            mesh_box(v(1.0, 0.1, 1.0)),
        ];
        let mut scene: Vec<_> = (0..40)
            .map(|k| kinds[k % 6].clone().at(rng.vector(5.0) * v(1.0, 0.2, 1.0)).turned(rng.rotation()).fixed())
            .collect();
        scene.extend(
            [terrain(24, 0.5, |x, z| 0.4 * x.sin() * z.cos())].into_iter().chain(walls(X, 5.0)).chain(walls(Z, 5.0)),
        );
        let (mut walker, _) = Walker::among(PLAIN, 3.0 * Y, scene);
        let (shape, mut travelled) = (walker.sim.info(walker.body).unwrap().shape, 0.0);
        let filter = QueryFilter { ignore: walker.body, ..QueryFilter::default() };
        for leg in 0..40 {
            if leg % 4 == 0 && walker.is_grounded() {
                walker.jump(5.0);
            }
            let start = walker.feet();
            walker.watch(rng.vector(8.0).with_y(0.0), 0.4, |walker| {
                let query = Query { shape, filter, ..Query::point(walker.last.position) };
                at_least(walker.sim.nearest_point(&query, 100.0).unwrap().unwrap().distance, 0.25 * SKIN);
                at_least(walker.feet().y, -0.4);
            });
            travelled += walker.feet().distance(start);
        }
        at_least(travelled, 20.0);
    }
}
