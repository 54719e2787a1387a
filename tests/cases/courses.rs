//! A golf ball on uneven meshes, along curved walls and in grooves.

use crate::support::*;

const RADIUS: f64 = 0.021;
/// The course is a table of this half size, with skirts down to a floor.
const HALF: f64 = 2.0;
const PITCH: f64 = 0.125;
const FLOOR: f64 = -0.5;
/// The cup is one cell, with upright sides. This is its corner of least x and z.
const CUP: Vec3 = v(1.0, 0.0, 1.0);
const CUP_DEPTH: f64 = 0.1;

/// At the mesh's vertices: a V groove along z, a ridge beside it, and a bowl. The rim of the table is level.
fn height(x: f64, z: f64) -> f64 {
    let tent = |distance: f64| (1.0 - distance.abs() / 0.25).max(0.0);
    let along = ((1.75 - z.abs()) / 0.25).clamp(0.0, 1.0);
    let bowl = (1.0 - ((x - 1.0).powi(2) + (z + 1.0).powi(2)) / 0.36).max(0.0);
    along * (0.05 * tent(x + 0.25) - 0.1 * tent(x + 1.25)) - 0.15 * bowl
}

fn cell_of(position: Vec3) -> Vec3 {
    ((position / PITCH).floor() * PITCH).with_y(0.0)
}

/// The corners of a cell, going round it.
fn cell_corners(cell: Vec3) -> [Vec3; 4] {
    [ZERO, Z, X + Z, X].map(|step| cell + PITCH * step).map(|p| p.with_y(height(p.x, p.z)))
}

/// The height of whatever lies under a position.
fn ground_under(position: Vec3) -> f64 {
    let cell = cell_of(position);
    if position.x.abs().max(position.z.abs()) >= HALF {
        return FLOOR;
    } else if cell == CUP {
        return -CUP_DEPTH;
    }
    let ([a, b, c, d], Vec3 { x, z, .. }) = (cell_corners(cell).map(|p| p.y), (position - cell) / PITCH);
    if z > x { a + (b - a) * z + (c - b) * x } else { a + (d - a) * x + (c - d) * z }
}

fn course() -> Spec {
    let sides = |rim: [Vec3; 4], bottom: f64| {
        (0..4)
            .map(move |i| (rim[i], rim[(i + 1) % 4]))
            .flat_map(move |(a, b)| quad([a, b, b.with_y(bottom), a.with_y(bottom)]))
    };
    let cells = scenes::lattice([32, 1, 32], PITCH, 0.0).map(cell_of).filter(|&cell| cell != CUP);
    let mut triangles: Vec<_> = cells.flat_map(|cell| quad(cell_corners(cell))).collect();
    triangles.extend(sides(cell_corners(CUP), -CUP_DEPTH));
    triangles.extend(quad(cell_corners(CUP).map(|p| p.with_y(-CUP_DEPTH))));
    triangles.extend(sides([-X - Z, Z - X, X + Z, X - Z].map(|p| HALF * p), FLOOR));
    soup(&triangles)
}

/// Plays a putt to its end, and returns where the ball stopped.
fn putt(variant: Variant, from: Vec3, velocity: Vec3) -> Vec3 {
    let mut sim = variant.earth(turf(0.05));
    let [_, _, ball] =
        sim.add_all([course(), wall(Y, FLOOR * Y), ball(RADIUS).at(from + RADIUS * Y).rolling(velocity)]);
    let mut energy = EnergyWatch::new(&sim, RADIUS);
    while !sim.resting(ball) {
        assert!(sim.time() < 60.0, "the ball is still moving: {:?}", sim.state(ball));
        sim.watch_to(sim.time() + 0.5, |sim| {
            energy.look(sim);
            let position = sim.position(ball);
            at_least(position.y - ground_under(position), 0.75 * RADIUS);
        });
    }
    let end = sim.position(ball);
    // In the groove, whose sides slope at 0.4, the centre lies 1.08 radii above the crease.
    // Rolling resistance can also hold it on a rim, with its centre up to 0.05 radii past it.
    let around = [X + Z, X - Z, Z - X, -X - Z].map(|way| ground_under(end + 0.05 * RADIUS * way));
    at_most(end.y - around.into_iter().fold(ground_under(end), f64::max), 1.2 * RADIUS);
    end
}

/// R6
#[test]
fn a_ball_settles_in_a_groove() {
    for (variant, velocity) in each_with(FULL_SIZE, [0.5 * X, v(0.5, 0.0, 0.4)]) {
        within(putt(variant, v(-1.625, 0.0, -0.3), velocity).x, -1.25, 0.02 * RADIUS);
    }
}

/// R6
#[test]
fn a_ball_settles_near_the_bottom_of_a_bowl() {
    for variant in each(FULL_SIZE) {
        within(putt(variant, v(0.25, 0.0, -0.9), 0.5 * X), v(1.0, RADIUS - 0.15, -1.0), PITCH);
    }
}

/// R6
#[test]
fn a_fast_ball_crosses_a_ridge_and_a_slow_one_comes_back() {
    // Rolling up 0.05 m takes 0.84 m/s, before any loss.
    for variant in each(FULL_SIZE) {
        at_least(putt(variant, v(-0.625, 0.0, 0.3), 1.3 * X).x, 0.0);
        at_most(putt(variant, v(-0.625, 0.0, 0.3), 0.7 * X).x, -0.49);
    }
}

/// R6
#[test]
fn a_ball_rolls_off_the_tables_edge_to_the_floor() {
    // The slowest only just reaches the edge, and so rolls round it.
    for (variant, speed) in each_with(FULL_SIZE, [0.43, 0.6, 3.0]) {
        let end = putt(variant, v(1.75, 0.0, 0.3), speed * X);
        within(end.y, FLOOR + RADIUS, 1e-6);
    }
}

/// R6
#[test]
fn a_ball_drops_into_the_cup() {
    for (variant, speed) in each_with(FULL_SIZE, [0.62, 0.9]) {
        let end = putt(variant, v(0.5, 0.0, 1.06), speed * X);
        assert_eq!(cell_of(end), CUP);
        within(end.y, RADIUS - CUP_DEPTH, 0.02 * RADIUS);
    }
}

/// R6
#[test]
fn every_random_putt_ends_at_rest_on_the_course() {
    for mut rng in seeds(100, 10_000) {
        let tee = v(rng.between(0.03, 0.22), 0.0, rng.between(-1.9, 1.9));
        putt(PLAIN, tee, Quat::from_rotation_y(rng.between(0.0, TAU)) * (rng.between(0.2, 3.0) * X));
    }
}

#[test]
fn a_point_that_settles_in_a_groove_stays_above_the_mesh() {
    let mut sim = PLAIN.earth(Material::new(0.3, 0.0));
    let groove = terrain(2, 1.0, |x, _| 0.5 * x.abs());
    let [_, point] = sim.add_all([groove, point(1.0).at(v(0.4, 0.5, 0.1))]);
    sim.watch_to(20.0, |sim| at_least(sim.position(point).y, 0.5 * sim.position(point).x.abs()));
}

/// A wall of `FACETS` to a half circle about the y axis, with a long straight at each end.
const FACETS: u32 = 32;
const BEND: f64 = 0.25;

fn arch() -> Spec {
    let turn = |k: u32| (std::f64::consts::PI * f64::from(k) / f64::from(FACETS)).sin_cos();
    let bend = (0..=FACETS).map(turn).map(|(sin, cos)| BEND * v(sin, 0.0, -cos));
    let line: Vec<_> = [v(-4.0, 0.0, -BEND)].into_iter().chain(bend).chain([v(-4.0, 0.0, BEND)]).collect();
    let faces = line.windows(2).flat_map(|ends| quad([ends[0] - Y, ends[1] - Y, ends[1] + Y, ends[0] + Y]));
    soup(&faces.collect::<Vec<_>>()).smooth(0.2)
}

#[test]
fn a_ball_that_glances_onto_a_smooth_wall_settles_and_runs_round_it() {
    let (restitution, speed) = (0.4, 2.0);
    for (variant, gap) in each_with(ALL, [1e-4, 1e-3, 4e-3]) {
        let mut sim = variant.space(Material::new(restitution, 0.0));
        let [_, ball] = sim.add_all([arch(), ball(RADIUS).at(v(-0.1, 0.01, RADIUS + gap - BEND)).moving(speed * X)]);
        sim.run_to(1.0);
        // On the true circle it meets the wall at the angle at which it last left it.
        let (mut angle, mut right) = ((1.0 - gap / (BEND - RADIUS)).acos(), speed);
        while angle > 1e-9 {
            right *= angle.cos().hypot(restitution * angle.sin());
            angle = (restitution * angle.tan()).atan();
        }
        near(sim.velocity(ball).x, -right, 0.01);
        within(sim.position(ball).z, BEND - RADIUS, 1e-3 * RADIUS);
        at_most(sim.hits.len() as f64, 2.0);
    }
}

#[test]
fn a_slick_ball_keeps_its_energy_through_a_dip_in_a_smooth_groove() {
    // A right-angled V whose bottom is an arc of a circle.
    let rib = |k: i32| {
        let (sin, cos) = (0.1 * f64::from(k)).sin_cos();
        [-0.05_f64, 0.0, 0.05].map(|z| (BEND - z.abs()) * v(sin, -cos, 0.0) + z * Z)
    };
    let faces = (-12..12)
        .flat_map(|k| [0, 1].map(|side| [rib(k)[side], rib(k)[side + 1], rib(k + 1)[side + 1], rib(k + 1)[side]]));
    let faces: Vec<_> = faces.flat_map(quad).collect();
    for variant in each(FULL_SIZE) {
        let mut sim = variant.earth(Material::new(0.0, 0.0));
        let (sin, cos) = 0.85_f64.sin_cos();
        let reach = BEND * 0.05_f64.cos() - RADIUS * (1.0 + 0.05_f64.cos().powi(2)).sqrt();
        let [_, ball] = sim.add_all([soup(&faces).smooth(0.2), ball(RADIUS).at(reach * v(sin, -cos, 0.0))]);
        sim.run_to(0.01);
        let (start, seen) = (sim.energy(), sim.hits.len());
        sim.run_to(0.5);
        at_most(sim.position(ball).x, -0.9 * reach * sin);
        near(sim.energy(), start, 1e-6);
        assert_eq!((sim.hits.len(), sim.statistics().counters.ticks), (seen, 0));
    }
}

#[test]
fn rolling_resistance_holds_a_ball_that_stops_on_a_slope_beside_a_wall() {
    // The slope along the wall is under the resistance, and the one across it barely presses the ball there.
    for (variant, (along, across)) in each_with(FULL_SIZE, [(0.0, 0.046), (0.024, 0.024), (0.055, 0.001)]) {
        let (mut sim, up) = (variant.earth(turf(0.065)), v(-along, 1.0, across).normalize());
        let place = v(0.0, (RADIUS + RADIUS * up.z) / up.y, -RADIUS);
        let side = wall(-Z, ZERO).made_of(Material::new(0.0, 0.07));
        let [_, _, ball] = sim.add_all([wall(up, ZERO), side, ball(RADIUS).at(place).moving(0.3 * v(1.0, along, 0.0))]);
        let mut energy = EnergyWatch::new(&sim, RADIUS);
        sim.watch_to(3.0, |sim| energy.look(sim));
        assert!(sim.resting(ball));
    }
}
