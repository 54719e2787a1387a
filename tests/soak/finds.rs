//! The kinds of fault that the soak has found, each in a small scene.

use crate::Rng;
use carom::body::{BodyDef, BodyId, BodyKind, Locks, MassDef, Material};
use carom::math::{Quat, Vec2, Vec3};
use carom::shape::ShapeDef;
use carom::solver::{Drive, JointDef, JointKind, Spring};
use carom::world::{Field, World, WorldDef};

const TICK: f64 = 1.0 / 60.0;
/// The share of the energy by which the solver may be off.
const SLACK: f64 = 0.01;

struct Bench {
    world: World,
    material: Material,
    rng: Rng,
}

/// One for each of `count` seeds, with no friction.
fn benches(count: u64, gravity: f64, restitution: f64) -> impl Iterator<Item = Bench> {
    (0..count).inspect(|seed| println!("seed {seed}")).map(move |seed| Bench {
        world: World::new(&WorldDef { gravity: Vec3::NEG_Y * gravity, ..WorldDef::default() }).unwrap(),
        material: Material::new(restitution, 0.0),
        rng: Rng(seed),
    })
}

impl Bench {
    fn def(&mut self, shape: &ShapeDef, position: Vec3) -> BodyDef {
        let def = BodyDef::new(self.world.add_shape(shape).unwrap(), self.world.add_material(&self.material).unwrap());
        BodyDef { position, ..def }
    }

    fn add(&mut self, shape: &ShapeDef, mass: f64, position: Vec3, velocity: Vec3) -> BodyId {
        let (def, mass) = (self.def(shape, position), MassDef { mass: Some(mass), ..MassDef::default() });
        self.world.add_body(&BodyDef { mass, velocity, ..def }).unwrap()
    }

    fn ball(&mut self, radius: f64, mass: f64, position: Vec3, velocity: Vec3) -> BodyId {
        self.add(&ShapeDef::Sphere { radius }, mass, position, velocity)
    }

    fn fixed(&mut self, shape: &ShapeDef, position: Vec3) -> BodyId {
        let def = self.def(shape, position);
        self.world.add_body(&BodyDef { kind: BodyKind::Static, ..def }).unwrap()
    }

    /// Six planes about the origin.
    fn room(&mut self, half: f64) {
        for normal in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
            self.fixed(&ShapeDef::Plane { normal, offset: 0.0 }, -normal * half);
        }
    }

    /// Between the heights of 0 and `height`, and 60 m across.
    fn hills(&mut self, height: f64) {
        let heights = (0..21 * 21).map(|_| self.rng.between(0.0, height)).collect();
        let (spacing, materials) = (Vec2::splat(3.0), Vec::new());
        let hills = ShapeDef::HeightField { columns: 21, rows: 21, spacing, heights, materials };
        self.fixed(&hills, Vec3::new(-30.0, 0.0, -30.0));
    }

    fn join(&mut self, [a, b]: [BodyId; 2], kind: JointKind, drive: Drive) {
        let (from, to) = (self.position(a), self.position(b));
        let (point, axis) = (if kind == JointKind::Distance { from } else { from.midpoint(to) }, self.rng.vector(1.0));
        self.world.add_joint(&JointDef { a, b, kind, point, point_b: to, axis, drive, ..JointDef::default() }).unwrap();
    }

    fn position(&self, body: BodyId) -> Vec3 {
        self.world.pose(body).unwrap().position
    }

    /// Without gravity, and with springs and fields that start slack, the first kinetic energy is all that there is.
    #[track_caller]
    fn gains_no_energy(&mut self, ticks: usize) {
        let first = self.world.statistics().kinetic_energy;
        for tick in 0..ticks {
            self.world.step(TICK).unwrap();
            let energy = self.world.statistics().kinetic_energy;
            assert!(energy <= first * (1.0 + SLACK), "{energy} J from {first} J in tick {tick}");
        }
    }

    #[track_caller]
    fn stays_above(&mut self, body: BodyId, level: f64, ticks: usize) {
        for tick in 0..ticks {
            self.world.step(TICK).unwrap();
            assert!(self.position(body).y >= level, "at {} in tick {tick}", self.position(body));
        }
    }
}

#[test]
fn small_balls_that_slam_into_a_sliders_limits_stay_together() {
    for mut bench in benches(20, 0.0, 0.0) {
        let velocities = [(); 2].map(|()| bench.rng.vector(4.0));
        let a = bench.ball(0.00015, 2e-4, Vec3::ZERO, velocities[0]);
        let b = bench.ball(0.002, 4e-5, Vec3::X * 0.008, velocities[1]);
        bench.join([a, b], JointKind::Slider, Drive { limit: Some([-0.003, 0.003]), ..Drive::default() });
        bench.gains_no_energy(10);
        // The slider lets them be 11 mm apart, and they move by up to ten times that in a tick.
        assert!(bench.position(a).distance(bench.position(b)) < 0.02);
    }
}

#[test]
fn linkage_that_rattles_in_a_room_gains_no_energy() {
    let kinds = [JointKind::Pivot, JointKind::Hinge, JointKind::Weld];
    for mut bench in benches(12, 0.0, 1.0) {
        bench.room(1.0);
        let mut ball = |x: f64| {
            let (mass, velocity) = (bench.rng.magnitude(1.0, 1e3), bench.rng.vector(300.0));
            bench.ball(0.1, mass, Vec3::new(x, 0.5 * x * x, 0.0), velocity)
        };
        let balls = [-0.75, -0.25, 0.25, 0.75].map(&mut ball);
        for pair in [[balls[0], balls[1]], [balls[1], balls[2]]] {
            let kind = kinds[bench.rng.below(kinds.len())];
            bench.join(pair, kind, Drive::default());
        }
        bench.gains_no_energy(20);
        assert!(balls.iter().all(|&ball| bench.position(ball).abs().max_element() < 1.0));
    }
}

#[test]
fn stiff_spring_gets_no_energy_from_a_bounce_between_ticks() {
    for mut bench in benches(10, 0.0, 1.0) {
        bench.room(2.0);
        let velocity = Vec3::X * bench.rng.between(3.0, 6.0);
        let balls = [0.0, 1.0].map(|x| bench.ball(0.2, 1.0, Vec3::X * x, velocity));
        let spring = Some(Spring { stiffness: bench.rng.magnitude(1e4, 1e5), damping: 0.0, rest: 1.0 });
        bench.join(balls, JointKind::Distance, Drive { spring, ..Drive::default() });
        bench.gains_no_energy(60);
    }
}

#[test]
fn spring_gives_up_the_energy_of_a_stretch_that_the_caller_made() {
    let mut bench = benches(1, 0.0, 0.0).next().unwrap();
    let [a, b] = [0.0, 1.0].map(|x| bench.ball(0.1, 1.0, Vec3::X * x, Vec3::ZERO));
    let spring = Some(Spring { stiffness: 8.0, damping: 0.0, rest: 1.0 });
    bench.join([a, b], JointKind::Distance, Drive { spring, ..Drive::default() });
    bench.world.step(2.0 * TICK).unwrap();
    bench.world.set_position(b, Vec3::X * 1.5).unwrap();
    // At 4 rad/s, all of the ½ × 8 × 0.5² J is kinetic after a quarter of a period.
    bench.world.step(crate::PI / 8.0).unwrap();
    assert!((bench.world.statistics().kinetic_energy - 1.0).abs() < SLACK);
}

#[test]
fn stiff_field_turns_a_tumbling_plank_back_at_the_speed_that_it_came() {
    for mut bench in benches(10, 0.0, 1.0) {
        let carrier = bench.fixed(&ShapeDef::Sphere { radius: 0.1 }, Vec3::ZERO);
        let shape = ShapeDef::Box { half_extents: Vec3::new(0.05, 1.0, 0.05) };
        let (start, speed) = (Vec3::X * bench.rng.between(3.0, 4.0), 5.0);
        let plank = bench.add(&shape, 1.0, start, Vec3::NEG_X * speed);
        bench.world.set_angular_velocity(plank, Quat::from_rotation_x(0.1) * Vec3::Y * 20.0).unwrap();
        bench.world.add_field(carrier, &Field { radius: 1.0, stiffness: 1e6, damping: 0.0 }).unwrap();
        bench.world.step(1.0).unwrap();
        let velocity = bench.world.state(plank).unwrap().velocity;
        assert!(velocity.distance(Vec3::X * speed) < SLACK * speed, "{velocity}");
    }
}

#[test]
fn jointed_balls_gain_no_energy_from_a_stiff_field() {
    for mut bench in benches(10, 0.0, 1.0) {
        bench.room(2.0);
        let carrier = bench.fixed(&ShapeDef::Sphere { radius: 0.1 }, Vec3::ZERO);
        bench.world.add_field(carrier, &Field { radius: 1.0, stiffness: 1e7, damping: 0.0 }).unwrap();
        let velocities = [(); 2].map(|()| bench.rng.vector(30.0));
        let balls = [0, 1].map(|k| bench.ball(0.1, 1.0, Vec3::new(1.5, 0.5 * k as f64, 0.0), velocities[k]));
        bench.join(balls, JointKind::Pivot, Drive::default());
        bench.gains_no_energy(40);
    }
}

#[test]
fn field_does_not_press_a_held_ball_into_a_wall() {
    let mut bench = benches(1, 0.0, 0.0).next().unwrap();
    bench.room(1.0);
    let (ball, other) = (bench.ball(0.01, 1.0, Vec3::NEG_Y * 0.99, Vec3::ZERO), Vec3::new(0.9, -0.99, 0.0));
    let other = bench.ball(0.01, 1.0, other, Vec3::ZERO);
    bench.join([ball, other], JointKind::Distance, Drive { limit: Some([0.0, 2.0]), ..Drive::default() });
    let press = bench.ball(0.01, 1e3, Vec3::NEG_Y * 0.7, Vec3::NEG_Y * 0.5);
    bench.world.add_field(press, &Field { radius: 0.2, stiffness: 1e5, damping: 0.0 }).unwrap();
    // A quarter of its size is the deepest overlap that anything may have.
    bench.stays_above(ball, -0.9925, 60);
}

#[test]
fn fast_jointed_balls_do_not_pass_through_hills() {
    for mut bench in benches(100, 9.81, 0.0) {
        bench.hills(0.1);
        let velocity = bench.rng.vector(300.0).with_y(-30.0);
        let balls = [0.0, 0.5].map(|x| bench.ball(0.01, 1.0, Vec3::new(x, 0.12, 0.0), velocity));
        bench.join(balls, JointKind::Distance, Drive::default());
        bench.stays_above(balls[0], 0.0, 5);
    }
}

#[test]
fn jointed_point_that_slides_over_shallow_creases_stays_on_top() {
    for mut bench in benches(10, 9.81, 0.0) {
        bench.hills(0.03);
        let velocity = bench.rng.vector(5.0).with_y(0.0);
        let points = [0.0, 0.5].map(|x| bench.add(&ShapeDef::Point, 1.0, Vec3::new(x, 0.04, 0.0), velocity));
        bench.join(points, JointKind::Distance, Drive::default());
        bench.stays_above(points[0], 0.0, 240);
    }
}

#[test]
fn point_with_a_lock_bounces_off_a_sheet() {
    for mut bench in benches(20, 9.81, 1.0) {
        bench.hills(0.01);
        let place = bench.rng.vector(10.0).with_y(0.3);
        let point = bench.add(&ShapeDef::Point, 1.0, place, Vec3::NEG_Y * 6.0);
        bench.world.set_locks(point, Locks(0b101)).unwrap();
        bench.stays_above(point, 0.0, 240);
    }
}

#[test]
fn point_that_the_solver_lets_go_on_a_slab_stays_out_of_it() {
    for mut bench in benches(40, 0.0, 0.0) {
        bench.fixed(&ShapeDef::Box { half_extents: Vec3::new(50.0, 0.01, 50.0) }, Vec3::NEG_Y * 0.01);
        let velocity = bench.rng.vector(30.0).with_y(-100.0);
        let points = [0.0, 0.5].map(|x| bench.add(&ShapeDef::Point, 1.0, Vec3::new(x, 0.2 + x, 0.0), velocity));
        bench.join(points, JointKind::Distance, Drive::default());
        bench.world.step(2.0 * TICK).unwrap();
        bench.world.remove_body(points[1]).unwrap();
        bench.world.set_velocity(points[0], Vec3::ZERO).unwrap();
        bench.world.step(2.0 * TICK).unwrap();
        bench.world.set_velocity(points[0], Vec3::NEG_Y).unwrap();
        bench.stays_above(points[0], -0.001, 10);
    }
}

#[test]
fn joint_that_locks_jam_does_not_fling_its_body() {
    for mut bench in benches(10, 0.0, 0.0) {
        let ball = bench.ball(0.1, 1.0, Vec3::ZERO, Vec3::ZERO);
        // All that it can do is to slide along the axis, which takes it next to no way towards its place on x.
        let axis = Vec3::new(bench.rng.magnitude(1e-4, 1e-2), 1.0, 0.0);
        bench.world.add_joint(&JointDef { b: ball, kind: JointKind::Slider, axis, ..JointDef::default() }).unwrap();
        bench.world.set_locks(ball, Locks(1)).unwrap();
        bench.world.set_position(ball, Vec3::X * 0.01).unwrap();
        bench.world.step(3.0 * TICK).unwrap();
        assert!(bench.position(ball).length() < 0.1, "at {}", bench.position(ball));
    }
}

#[test]
fn foil_is_not_pressed_through_a_thin_floor() {
    for mut bench in benches(10, 9.81, 0.0) {
        bench.fixed(&ShapeDef::Box { half_extents: Vec3::new(1.0, 1e-5, 1.0) }, Vec3::ZERO);
        let half = bench.rng.between(5e-5, 1.5e-4);
        let foil = ShapeDef::Box { half_extents: Vec3::new(2e-3, half, 2e-3) };
        let foil = bench.add(&foil, 2e-5, Vec3::Y * (half + 1e-5), Vec3::ZERO);
        let (weight, mass) = (ShapeDef::Box { half_extents: Vec3::splat(1.5e-3) }, bench.rng.magnitude(0.01, 0.2));
        bench.add(&weight, mass, Vec3::Y * (2.0 * half + 1.51e-3), Vec3::NEG_Y * 0.1);
        bench.stays_above(foil, 0.0, 20);
    }
}

#[test]
fn needle_that_spins_about_its_own_axis_stays_on_a_thin_floor() {
    for mut bench in benches(40, 9.81, 0.0) {
        bench.hills(1e-3);
        let needle = ShapeDef::Capsule { radius: 7e-4, half_height: 6e-3 };
        let rotation = Quat::from_rotation_z(bench.rng.between(0.3, 1.4));
        let angular_velocity = rotation * Vec3::Y * bench.rng.between(150.0, 300.0) + bench.rng.vector(20.0);
        let def = BodyDef { rotation, angular_velocity, ..bench.def(&needle, Vec3::Y * 8e-3) };
        let needle = bench.world.add_body(&def).unwrap();
        bench.stays_above(needle, 0.0, 60);
    }
}

#[test]
fn heavy_field_that_traps_a_light_ball_in_a_corner_gains_no_energy() {
    for restitution in [0.0, 1.0] {
        for mut bench in benches(20, 0.0, restitution) {
            bench.room(1.0);
            let place = Vec3::splat(0.95) + bench.rng.vector(0.02);
            bench.ball(0.02, 1.0, place, Vec3::ZERO);
            let (mass, speed) = (bench.rng.magnitude(100.0, 2e3), bench.rng.magnitude(2.0, 20.0));
            let press = bench.ball(0.02, mass, Vec3::splat(0.5), Vec3::splat(speed));
            let stiffness = mass * bench.rng.magnitude(1e5, 1e8);
            bench.world.add_field(press, &Field { radius: 0.4, stiffness, damping: 0.0 }).unwrap();
            bench.gains_no_energy(20);
        }
    }
}

#[test]
fn two_joints_between_the_same_bodies_gain_no_energy() {
    use JointKind::{Hinge, Pivot, Slider, Weld};
    for kinds in [[Weld, Slider], [Weld, Hinge], [Pivot, Slider], [Slider, Hinge]] {
        for mut bench in benches(20, 0.0, 0.0) {
            let mut ball = |x: f64| {
                let (radius, velocity) = (bench.rng.magnitude(0.03, 0.5), bench.rng.vector(8.0));
                bench.ball(radius, 1.0, Vec3::X * x, velocity)
            };
            let balls = [0.0, 2.0].map(&mut ball);
            let spring = Spring { stiffness: bench.rng.magnitude(1e3, 1e7), damping: 0.0, rest: 0.0 };
            let spring = Some(spring).filter(|_| bench.rng.chance(0.5));
            bench.join(balls, kinds[0], Drive::default());
            bench.join(balls, kinds[1], Drive { spring, ..Drive::default() });
            bench.gains_no_energy(60);
        }
    }
}

#[test]
fn fast_top_stays_on_its_tip() {
    for mut bench in benches(40, 9.81, 0.0) {
        bench.room(2.0);
        let (radius, half_height, lean) = (0.018, 0.06, bench.rng.between(0.3, 1.2));
        let (rotation, height) = (Quat::from_rotation_z(lean), radius + half_height * libm::cos(lean));
        let angular_velocity =
            rotation * Vec3::Y * bench.rng.between(300.0, 500.0) + Vec3::Y * bench.rng.between(-90.0, 90.0);
        let def = bench.def(&ShapeDef::Capsule { radius, half_height }, Vec3::Y * (height - 2.0));
        let top = bench.world.add_body(&BodyDef { rotation, angular_velocity, ..def }).unwrap();
        bench.stays_above(top, 0.5 * radius - 2.0, 120);
    }
}
