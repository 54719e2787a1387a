//! Finding the ground under each wheel.

use super::state::Vehicle;
use super::tick::Road;
use super::wheel_def::WheelDef;
use crate::body::State;
use crate::detect::{Cast, Found, Placed, Probe};
use crate::math::{Aabb, Pose, Vec3};
use crate::shape::{Filter, Sieve};

/// A cast starts this many radii above the bump stop, so that it can tell how far a hard landing has passed that.
const HEADROOM: f64 = 0.5;
/// The cosine of 75°. A surface that is steeper than that to the strut is a wall, which only the chassis meets.
const STEEPEST: f64 = 0.26;
/// A ball is wider than its wheel. A touch further round its side than this sine may be one that the wheel would miss.
const SIDEWAYS: f64 = 0.5;
/// A falling wheel looks ahead by its fall in a tick, up to this many radii.
const FARTHEST: f64 = 32.0;
/// The ground is looked at again, a tick further on, if its slope would use up this share of the travel by then.
const SUDDEN: f64 = 0.1;

/// What a wheel has under it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing {
    pub body: u32,
    pub material: u32,
    pub point: Vec3,
    /// Out of the ground.
    pub normal: Vec3,
    /// Of the spring, in m. It is negative if the wheel has yet to land.
    pub compression: f64,
}

/// The line that a wheel's centre moves on, in the world.
struct Strut<'a> {
    wheel: &'a WheelDef,
    rays: bool,
    origin: Vec3,
    up: Vec3,
    right: Vec3,
    /// Of the chassis at the origin, in m/s.
    velocity: Vec3,
}

impl Strut<'_> {
    /// From the origin to where the wheel hangs, in m.
    fn length(&self) -> f64 {
        self.wheel.travel + HEADROOM * self.wheel.radius
    }

    /// Likewise to where it will hang after `period`, if it moves at `velocity`.
    fn reach(&self, velocity: Vec3, period: f64) -> f64 {
        self.length() + (-velocity.dot(self.up) * period).clamp(0.0, FARTHEST * self.wheel.radius)
    }

    fn bounds(&self, period: f64) -> Aabb {
        let end = self.origin - self.up * self.reach(self.velocity, period);
        Aabb::of_points([self.origin, end]).padded(self.wheel.radius)
    }

    /// How far the wheel's centre gets from `origin`. A ray stands in where a ball's touch cannot be a tyre's.
    fn meet(&self, origin: Vec3, target: &Placed, limit: f64) -> Option<Found> {
        let radius = self.wheel.radius;
        let cast = |radius, limit| {
            Cast { probe: Probe::Ball { centre: origin, radius }, direction: -self.up }.hit(target, limit)
        };
        let is_ground = |found: &Found| found.distance > 0.0 && found.normal.dot(self.up) >= STEEPEST;
        if !self.rays {
            let found = cast(radius, limit)?;
            if is_ground(&found) && found.normal.dot(self.right).abs() <= SIDEWAYS {
                return Some(found);
            }
        }
        let found = cast(0.0, limit + radius / STEEPEST).filter(is_ground)?;
        let distance = found.distance - radius / found.normal.dot(self.up);
        (distance <= limit).then_some(Found { distance, ..found })
    }

    /// The normal of the slope that the wheel will really climb as it moves by `shift` in this tick.
    ///
    /// The edge of a kerb is steep, but only for a few centimetres. Taken for a whole tick's travel, it would throw a
    /// fast vehicle into the air.
    fn mean_normal(&self, found: &Found, target: &Placed, shift: Vec3) -> Vec3 {
        let level = shift.reject_from_normalized(self.up);
        let rise = -level.dot(found.normal) / found.normal.dot(self.up);
        if rise <= SUDDEN * self.wheel.travel {
            return found.normal;
        }
        let later = self.meet(self.origin + level, target, found.distance.max(0.0) + self.length());
        let climb = later.map_or(0.0, |later| found.distance - later.distance).clamp(0.0, rise);
        let chord = (level + self.up * climb).normalize_or_zero();
        let normal = found.normal.reject_from_normalized(chord).normalize_or_zero();
        if normal.dot(self.up) >= STEEPEST { normal } else { found.normal }
    }
}

/// Replaces `footings` with one for each wheel. `state` is the chassis's, and `found` is working space.
pub(super) fn find_footings(
    road: &Road,
    vehicle: &Vehicle,
    state: &State,
    found: &mut Vec<u32>,
    footings: &mut Vec<Option<Footing>>,
) {
    let (Road { scene, broad, .. }, def) = (road, &vehicle.def);
    let (bodies, period) = (scene.bodies, scene.clock.period());
    let pose: Pose = bodies[vehicle.chassis].pose(state.centre, state.rotation);
    let (up, right) = (pose.rotation * def.up, pose.rotation * def.forward.cross(def.up));
    let struts = vehicle.wheels.iter().map(|wheel| {
        let wheel = &wheel.def;
        let origin = pose.to_world(wheel.position) + up * (0.5 * wheel.travel + HEADROOM * wheel.radius);
        Strut { wheel, rays: def.rays, origin, up, right, velocity: state.velocity_at(origin) }
    });
    broad.find(&struts.clone().fold(Aabb::EMPTY, |all, strut| all.union(&strut.bounds(period))), found);
    found.sort_unstable();
    found.extend(broad.walls().iter().map(|wall| wall.body));
    footings.clear();
    footings.resize(vehicle.wheels.len(), None);
    let own = bodies[vehicle.chassis].filter;
    let tyres = Filter { mask: own.mask & def.mask, ..own };
    for &index in found.iter() {
        let body = &bodies[index];
        if body.sensor
            || bodies.filters(body).all(|filter| filter.category & def.mask == 0)
            || !bodies.may_meet(vehicle.chassis, index)
        {
            continue;
        }
        let ground = body.state_at(scene.clock.time);
        let sieve = if bodies.is_parted(body) { Sieve::Pair(&body.filter, &tyres) } else { Sieve::All };
        let target = Placed { shape: bodies.shape_of(body), pose: body.pose(ground.centre, ground.rotation), sieve };
        let way = ground.rotation * bodies.extras(body).behaviour.one_way;
        for (strut, footing) in struts.clone().zip(footings.iter_mut()) {
            if !broad.boxes()[index as usize].overlaps(&strut.bounds(period)) {
                continue;
            }
            let velocity = strut.velocity - ground.velocity_at(strut.origin);
            let Some(hit) = strut.meet(strut.origin, &target, strut.reach(velocity, period)) else { continue };
            let compression = strut.length() - hit.distance;
            let is_stopped = way == Vec3::ZERO || hit.normal.dot(way) > 0.0;
            if is_stopped && footing.is_none_or(|best| compression > best.compression) {
                let normal = strut.mean_normal(&hit, &target, velocity * period);
                let material = bodies.material_of(body, hit.material);
                *footing = Some(Footing { body: index, material, point: hit.point, normal, compression });
            }
        }
    }
}
