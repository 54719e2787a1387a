//! The chassis and the bodies under it, as one tick's solve sees them.
//!
//! A body that nothing else holds is foreseen exactly. One that is *attached*, by a contact, a joint or another
//! vehicle, meets forces that only the solver will find. Those are taken to go on as they did in the last tick. That is
//! exact in any steady state, so cargo sags the springs in full and nothing creeps on a slope.

use super::state::{Push, Vehicle};
use super::store::Vehicles;
use super::tick::Road;
use crate::body::{Body, Mode, State};
use crate::math::{Mat3, Vec3};
use crate::scene::mean_decay;

/// The load on an attached body of mass m follows the springs' law with a lag of c·h²/m, for damping c and a tick h.
/// Past c/k the lag would undo the damping, so m must be over k·h². This is the margin on that.
const LEAST_MASS: f64 = 1.5;
/// A jointed body moves its neighbours too, and so may be this much lighter.
const JOINTED: f64 = 0.7;
/// A change of velocity is a blow, which will not be repeated, past this many times what weight and wheels could cause.
const BLOW: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub body: u32,
    /// At the start of the tick.
    pub state: State,
    /// At its end, with the impulses so far.
    pub velocity: Vec3,
    pub spin: Vec3,
    /// The changes of those for a unit of impulse.
    pub linear: Vec3,
    pub angular: Mat3,
    pub is_attached: bool,
    /// The share of the wheels' forces that it takes. Under one if it is too light for them.
    pub share: f64,
    /// What it lies on, which takes the rest. [`Body::NONE`] if that is fixed, or is as light.
    pub bearer: u32,
}

impl Side {
    /// A body under its own forces alone.
    fn free(road: &Road, index: u32) -> Self {
        let (scene, period) = (road.scene, road.scene.clock.period());
        let body = &scene.bodies[index];
        let state = body.state_at(scene.clock.time);
        let (linear, angular) = (body.inertia.linear(), body.inertia.angular(state.rotation));
        let (mut velocity, mut spin) = (state.velocity + body.path.acceleration * period, state.spin);
        if body.is_dynamic() {
            let drive = scene.drive(index, &state);
            let after = |now: Vec3, rate: Vec3, drag| now + (rate - now * drag) * (period * mean_decay(drag, period));
            velocity = after(state.velocity, drive.acceleration, drive.linear_drag);
            spin = after(state.spin, angular * drive.torque, drive.angular_drag);
        }
        let is_attached = body.is_dynamic()
            && (matches!(body.mode, Mode::Asleep { .. })
                || body.footing != Body::NONE
                || road.solver.partners(index).next().is_some());
        Self { body: index, state, velocity, spin, linear, angular, is_attached, share: 1.0, bearer: Body::NONE }
    }

    pub fn chassis(road: &Road, vehicles: &Vehicles, vehicle: &Vehicle) -> Self {
        let mut side = Self::free(road, vehicle.chassis);
        if side.is_attached || vehicles.wheels_on(vehicle.chassis) > 0 {
            let (Push { force, torque }, period) = (vehicle.running.push, road.scene.clock.period());
            let [gained, spun] = side.trend(road, vehicle.running.motion, force.length());
            side.velocity = side.state.velocity + gained - side.linear * force * period;
            side.spin = side.state.spin + spun - side.angular * torque * period;
        }
        side
    }

    pub fn ground(road: &Road, vehicles: &Vehicles, vehicle: &Vehicle, index: u32) -> Self {
        let (mut side, body) = (Self::free(road, index), &road.scene.bodies[index]);
        if !body.is_dynamic() {
            return side;
        }
        let own = vehicle.wheels.iter().flat_map(|wheel| wheel.bodies()).filter(|&body| body == index).count() as u32;
        let others = vehicles.wheels_on(index) - own;
        side.is_attached |= others > 0 || vehicles.of_chassis(index).is_some();
        if side.is_attached {
            let period = road.scene.clock.period();
            let least = LEAST_MASS * vehicle.layout.stiffness * period * period;
            side.share = (body.inertia.mass() / (least * if body.joints > 0 { JOINTED } else { 1.0 })).min(1.0);
            if side.share < 1.0 {
                side.bearer = bearer(road, index, vehicle.chassis, least);
            }
            // Every vehicle on it moves it at once, so each counts on only its own part of the mass.
            let scale = side.share * f64::from(own.max(1) + others) / f64::from(own.max(1));
            (side.linear, side.angular) = (side.linear * scale, side.angular * scale);
        }
        side
    }

    /// Has an attached ground go on as it did in the last tick, now that the wheels' last forces have been applied.
    pub fn carry_on(&mut self, road: &Road, vehicle: &Vehicle) {
        let contacts = vehicle.wheels.iter().filter_map(|wheel| wheel.contact.as_ref());
        let own = contacts.filter(|contact| contact.bodies[0] == self.body);
        let force = own.clone().map(|contact| contact.pushes[0].force.length()).sum();
        let [gained, spun] = { own }.next().map_or([Vec3::ZERO; 2], |contact| self.trend(road, contact.motion, force));
        (self.velocity, self.spin) = (self.state.velocity + gained, self.state.spin + spun);
    }

    /// The velocity and spin that it has gained since it had this `motion`, a tick ago, under wheels of this `force`.
    fn trend(&self, road: &Road, motion: [Vec3; 2], force: f64) -> [Vec3; 2] {
        let (bodies, period) = (road.scene.bodies, road.scene.clock.period());
        let body = &bodies[self.body];
        let most = BLOW * period * (bodies.steady_acceleration(body).length() + force * body.inertia.inverse_mass);
        let within = |change: Vec3, most: f64| if change.length() <= most { change } else { Vec3::ZERO };
        // A force at its rim turns a body at about three times the rate at which it moves it, over its radius.
        [within(self.state.velocity - motion[0], most), within(self.state.spin - motion[1], 3.0 * most / body.radius)]
    }
}

/// The heaviest body of at least this `mass` that `ground` is in contact with, unless it touches a fixed one.
fn bearer(road: &Road, ground: u32, chassis: u32, mass: f64) -> u32 {
    let inverse_mass = |body: u32| road.scene.bodies.get(body).map_or(0.0, |body| body.inertia.inverse_mass);
    let partners = road.solver.partners(ground).filter(|&other| other != chassis);
    let heaviest = partners.min_by(|&a, &b| inverse_mass(a).total_cmp(&inverse_mass(b)).then(a.cmp(&b)));
    let can_bear = |&body: &u32| inverse_mass(body) > 0.0 && inverse_mass(body) * mass <= 1.0;
    heaviest.filter(|body| can_bear(body) && road.scene.bodies[*body].enabled).unwrap_or(Body::NONE)
}
