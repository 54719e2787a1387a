//! One vehicle's work at a tick.

use super::cast::{Footing, find_footings};
use super::corner::Corner;
use super::drivetrain::{Drivetrain, mean_speed};
use super::sides::Side;
use super::state::{Push, Vehicle};
use super::store::Vehicles;
use crate::broad::Broad;
use crate::math::Vec3;
use crate::scene::Scene;
use crate::solver::Solver;

/// Most passes over the rows. What they leave undone is carried into the next tick, which starts from these forces.
const MAX_PASSES: usize = 24;
/// The passes end once one changes the speeds by less than this share of the vehicle's own, in all,
const CONVERGED: f64 = 3e-5;
/// plus this share of its pace.
const CONVERGED_AT_REST: f64 = 1e-6;

/// What a vehicle may read of its world.
pub struct Road<'a> {
    pub scene: Scene<'a>,
    pub broad: &'a Broad,
    pub solver: &'a Solver,
}

/// Buffers that are kept so that a tick does not allocate. No result depends on them.
#[derive(Default)]
pub struct Workshop {
    found: Vec<u32>,
    footings: Vec<Option<Footing>>,
    /// The chassis, and then each body under it.
    sides: Vec<Side>,
    corners: Vec<Corner>,
}

impl Vehicles {
    /// Works out a vehicle's forces for the tick that is due. Returns whether it must stay awake, however still it is.
    pub fn tick(&mut self, index: u32, road: &Road, work: &mut Workshop) -> bool {
        let (vehicle, Workshop { found, footings, sides, corners }) = (&self[index], work);
        sides.clear();
        sides.reserve(1 + vehicle.wheels.len());
        sides.push(Side::chassis(road, self, vehicle));
        find_footings(road, vehicle, &sides[0].state, found, footings);
        for footing in footings.iter().flatten() {
            if sides.iter().all(|side| side.body != footing.body) {
                sides.push(Side::ground(road, self, vehicle, footing.body));
            }
        }
        self.edit(index, |vehicle| vehicle.run(road, footings, sides, corners));
        self[index].is_restless(road.scene)
    }
}

impl Vehicle {
    fn run(&mut self, road: &Road, footings: &[Option<Footing>], sides: &mut [Side], corners: &mut Vec<Corner>) {
        let period = road.scene.clock.period();
        let speed = self.speed_over(road.scene, footings, sides);
        let mut pedals = self.shift(speed, period);
        if !road.scene.bodies.is_planar() {
            self.steady(&mut pedals);
            self.steer();
        }
        corners.clear();
        let wheels = self.wheels.iter().zip(footings);
        corners.extend(wheels.map(|(wheel, footing)| Corner::new(road.scene, self, wheel, &pedals, *footing, sides)));
        let mut drivetrain = Drivetrain::new(self, &pedals, corners, period);
        corners.iter_mut().zip(&self.wheels).for_each(|(corner, wheel)| corner.warm_start(wheel, sides, period));
        sides[1..].iter_mut().filter(|side| side.is_attached).for_each(|side| side.carry_on(road, self));

        for _ in 0..MAX_PASSES {
            let mut change = 0.0;
            for (at, (wheel, &twin)) in self.wheels.iter().zip(&self.twins).enumerate() {
                let other = &self.wheels[twin as usize].def;
                let bar = if twin as usize == at { 0.0 } else { 0.5 * (wheel.def.anti_roll + other.anti_roll) };
                let far_end = corners[twin as usize].mean_compression(other, period);
                change += corners[at].bear(sides, &wheel.def, (bar, far_end), period);
            }
            change += corners.iter_mut().map(|corner| corner.grip(sides)).sum::<f64>();
            let driven_road = self.driven_road(corners, sides);
            change += drivetrain.solve(corners, driven_road);
            if change < CONVERGED * speed.unwrap_or(0.0).abs() + CONVERGED_AT_REST * self.layout.pace {
                break;
            }
        }

        let mut push = Push::default();
        for (wheel, corner) in self.wheels.iter_mut().zip(corners.iter()) {
            corner.finish(road.scene, wheel, sides, &mut push);
        }
        let rims = mean_speed(corners);
        self.rev(if rims.is_finite() { rims } else { 0.0 }, pedals.throttle, period);
        let state = &sides[0].state;
        (self.running.push, self.running.motion) = (push, [state.velocity, state.spin]);
        self.running.next_tick = road.scene.clock.tick + 1;
    }

    /// Forward, over the ground under the wheels that touch it, in m/s.
    fn speed_over(&self, scene: Scene, footings: &[Option<Footing>], sides: &[Side]) -> Option<f64> {
        let touching = footings.iter().flatten().filter(|footing| footing.compression >= 0.0);
        let velocity = |footing: &Footing| footing.velocity(scene, sides);
        let (sum, count) = (touching.clone().map(velocity).sum::<Vec3>(), touching.count());
        (count > 0).then(|| sum.dot(sides[0].state.rotation * self.def.forward) / count as f64)
    }

    /// The mean speed over the ground of the driven hubs that are on it, and their mean peak slip.
    fn driven_road(&self, corners: &[Corner], sides: &[Side]) -> Option<(f64, f64)> {
        let mut sums = Vec3::ZERO;
        for (corner, wheel) in corners.iter().zip(&self.wheels) {
            if let Some(speed) = corner.road_speed(sides) {
                sums += Vec3::new(speed, wheel.def.peak_slip, 1.0) * corner.drive;
            }
        }
        (sums.z > 0.0).then(|| (sums.x / sums.z, sums.y / sums.z))
    }

    /// Whether its engine or a wheel has yet to run down, or its ground is being moved.
    fn is_restless(&self, scene: Scene) -> bool {
        let is_driven = |body: u32| {
            let body = &scene.bodies[body];
            (!body.is_dynamic() && !body.path.is_still())
                || scene.bodies.extras(body).behaviour.surface_velocity != Vec3::ZERO
        };
        self.running.input.throttle != 0.0
            || self.running.engine_speed > self.def.idle_speed
            || self.wheels.iter().any(|wheel| match wheel.contact {
                Some(contact) => is_driven(contact.bodies[0]),
                None => wheel.spin.is_some_and(|spin| spin != 0.0) && wheel.def.rolling_resistance > 0.0,
            })
    }
}
