//! Contacts of up to four points between any two bodies.
//!
//! The points lie in one plane, so their speeds along the normal follow from three numbers: the parting speed at the
//! middle, and the relative spin about the two tangents. The points are corrected in those terms, and the bodies are
//! updated once for all of them. Friction acts at the middle, with a torque against twisting and one against rolling.

mod prepare;
mod spots;

use super::bodies::Board;
use super::contact::ContactLanes;
use super::wide::{Column, LANES, Lanes, Wide, Wide3};
use super::{Bundle, Face, PUSH_WEIGHT, Sources, Substep};
use crate::solver::cache::fetch;
use fearless_simd::Simd;
use glam::Vec3 as Vec32;

/// Rounds over a face's points in each pass. One leaves a moment that makes tall stacks sway.
const SWEEPS: usize = 2;

#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
struct Point {
    spans: [Column; 2],
    mass: Column,
    gap: Column,
    pressure: Column,
}

/// Sets of three columns are along the normal, the tangent and their cross product, unless they hold a vector.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct Faces {
    used: u8,
    /// The most points in any lane.
    count: u8,
    /// Whether any lane has a drift, and whether any resists rolling.
    drifts: bool,
    rolls: bool,
    /// Every lane has one point, and neither a drift nor a torque.
    spots: bool,
    slots: [[u32; LANES]; 2],
    shares: [Column; 2],
    normal: [Column; 3],
    tangent: [Column; 3],
    arms: [[Column; 3]; 2],
    /// The summed pressure of the points, and the friction.
    force: [Column; 3],
    /// The torque against twisting, and the summed moments of the points.
    moment: [Column; 3],
    /// How the three numbers answer a pressure and two moments: 00, 01, 02, 11, 12, 22.
    answer: [Column; 6],
    /// The effective mass of friction (11, 12, 22), its least eigenvalue, and the effective inertia of twisting.
    grip_mass: [Column; 5],
    /// The twisting spin that a unit of friction gives, along each tangent.
    grip_twist: [Column; 2],
    /// The slip along each tangent that a unit of pressure at the middle gives.
    press_slip: [Column; 2],
    limits: [Column; 3],
    push_speed: Column,
    /// The sum of the points' pressures over the substeps.
    total: Column,
    points: [Point; 4],
    first_gaps: [Column; 4],
    roll: [Column; 2],
    /// A velocity, a spin, and that velocity's rate of change.
    drift: [[Column; 3]; 3],
    /// That velocity in the pass that is running.
    drifting: [Column; 3],
}

/// The last impulses of one lane.
pub struct FaceOutcome {
    pub pressures: [f32; 4],
    pub grip: Vec32,
    pub torque: Vec32,
    /// The least, at the tick's end.
    pub gap: f32,
    /// The sum of its pressures over the substeps.
    pub total: f32,
}

/// The inverse of the greater eigenvalue of a symmetric 2 × 2 matrix.
#[inline(always)]
fn least_mass<S: Simd>(k11: Wide<S>, k12: Wide<S>, k22: Wide<S>) -> Wide<S> {
    let (mean, half) = ((k11 + k22) * 0.5, (k11 - k22) * 0.5);
    (mean + (half * half + k12 * k12).sqrt()).inverse()
}

/// The softness of each lane's contact, and the fastest that it pushes.
struct Spring<S: Simd> {
    rate: Wide<S>,
    give: Wide<S>,
    fastest: Wide<S>,
    /// The greatest impulse with which it is sure to hold.
    bearable: Wide<S>,
    /// The inverse of the time within which a point that is apart may close its gap.
    look: Wide<S>,
}

impl Point {
    /// Corrects the pressure, given the speed at which the point parts. Returns it, and what was added to it.
    #[inline(always)]
    fn press<S: Simd, const RELAX: bool>(
        &mut self,
        lanes: Lanes<S>,
        parting: Wide<S>,
        spring: &Spring<S>,
    ) -> (Wide<S>, Wide<S>) {
        let (old, mass, gap, zero) =
            (lanes.get(&self.pressure), lanes.get(&self.mass), lanes.get(&self.gap), lanes.splat(0.0));

        let mut pressure = (old - mass * (gap.max(zero) * spring.look)) - mass * parting;
        if !RELAX {
            // It is the speed of the push that is bounded, and not the spring, which would then yield to a heavy load
            // for ever.
            let (sprung, pushed) = (pressure - mass * (gap.min(zero) * spring.rate), pressure + mass * spring.fastest);
            let firmness = gap.above(zero).pick(lanes.splat(1.0), lanes.splat(1.0) - spring.give);
            pressure = (sprung * firmness).min(pushed.min(spring.bearable).max(pushed * firmness));
        }
        let pressure = pressure.max(zero);
        lanes.set(&mut self.pressure, pressure);
        (pressure, pressure - old)
    }
}

impl Faces {
    #[inline]
    pub fn outcome(&self, lane: usize) -> FaceOutcome {
        let vector = |columns: &[Column; 3]| Vec32::from_array(columns.each_ref().map(|column| column.0[lane]));
        let (normal, tangent, force) = (vector(&self.normal), vector(&self.tangent), vector(&self.force));
        let across = normal.cross(tangent);
        let mut outcome = FaceOutcome {
            pressures: [0.0; 4],
            grip: tangent * force.y + across * force.z,
            torque: normal * self.moment[0].0[lane],
            gap: Face::NO_GAP,
            total: self.total.0[lane],
        };
        if self.rolls {
            outcome.torque += tangent * self.roll[0].0[lane] + across * self.roll[1].0[lane];
        }
        for (pressure, point) in outcome.pressures.iter_mut().zip(&self.points[..usize::from(self.count)]) {
            *pressure = point.pressure.0[lane];
            outcome.gap = outcome.gap.min(point.gap.0[lane]);
        }
        outcome
    }

    /// A lane's tangent, the sum of its pressures, and its points' gaps at the end.
    pub fn history(&self, lane: usize) -> (Vec32, f32, [f32; 4]) {
        let tangent = Vec32::from_array(self.tangent.each_ref().map(|column| column.0[lane]));
        (tangent, self.total.0[lane], self.points.each_ref().map(|point| point.gap.0[lane]))
    }

    /// Asks for a share of what the outcomes will read. The shares of all lanes make the whole.
    #[inline]
    pub fn prefetch_outcome(&self, lane: usize) {
        let ([n, t, f], [p, q, ..]) = ([&self.normal, &self.tangent, &self.force], &self.points);
        let (twist, total) = (&self.moment[0], &self.total);
        let columns = [
            &n[0],
            &n[1],
            &n[2],
            &t[0],
            &t[1],
            &t[2],
            &f[1],
            &f[2],
            twist,
            total,
            &p.gap,
            &p.pressure,
            &q.gap,
            &q.pressure,
        ];
        fetch(&self.used);
        fetch(columns[lane.min(columns.len() - 1)]);
    }

    #[inline(always)]
    fn contact<S: Simd, const FLAT: bool>(&self, lanes: Lanes<S>, board: &Board) -> ContactLanes<S, FLAT> {
        let (normal, [a, b]) = (lanes.get3(&self.normal), &self.slots);
        let tangent = if FLAT { Face::tangent(normal, true) } else { lanes.get3(&self.tangent) };
        let (zero, one) = (lanes.splat(0.0), lanes.splat(1.0));
        ContactLanes {
            axes: [normal, tangent, if FLAT { Wide3::new(zero, zero, one) } else { normal.cross(tangent) }],
            arms: [lanes.get3(&self.arms[0]), lanes.get3(&self.arms[1])],
            mobility: [
                board.mobility(lanes, a, lanes.get(&self.shares[0])),
                board.mobility(lanes, b, lanes.get(&self.shares[1])),
            ],
            motion: [board.motion(lanes, a), board.motion(lanes, b)],
        }
    }

    #[inline(always)]
    fn speeds<S: Simd, const FLAT: bool>(
        &self,
        lanes: Lanes<S>,
        contact: &ContactLanes<S, FLAT>,
    ) -> (Wide3<S>, Wide3<S>) {
        let [a, b] = &contact.motion;
        let (velocity, spin) = contact.relative((a.velocity, a.spin), (b.velocity, b.spin));
        if self.drifts {
            return (velocity + lanes.get3(&self.drifting), spin + lanes.get3(&self.drift[1]));
        }
        (velocity, spin)
    }

    #[inline(always)]
    fn update_gaps<S: Simd, const FLAT: bool>(
        &mut self,
        lanes: Lanes<S>,
        contact: &ContactLanes<S, FLAT>,
        board: &Board,
        elapsed: f32,
    ) {
        let (a, b) = (board.travel(lanes, &self.slots[0]), board.travel(lanes, &self.slots[1]));
        let (mut shift, mut angle) = contact.relative(a, b);
        if self.drifts {
            shift += (lanes.get3(&self.drift[0]) + lanes.get3(&self.drift[2]) * (0.5 * elapsed)) * elapsed;
            angle += lanes.get3(&self.drift[1]) * elapsed;
        }
        for (point, first) in self.points.iter_mut().zip(&self.first_gaps).take(self.count.into()) {
            let change = shift.x + lanes.get(&point.spans[0]) * angle.y + lanes.get(&point.spans[1]) * angle.z;
            lanes.set(&mut point.gap, lanes.get(first) + change);
        }
    }

    #[inline(always)]
    fn spring<S: Simd>(&self, lanes: Lanes<S>, step: &Substep) -> Spring<S> {
        let both_move = lanes.get(&self.shares[0]).min(lanes.get(&self.shares[1])).above(lanes.splat(0.0));
        Spring {
            rate: both_move.pick(lanes.splat(step.contact.rate), lanes.splat(step.fixed.rate)),
            give: both_move.pick(lanes.splat(step.contact.give), lanes.splat(step.fixed.give)),
            fastest: lanes.get(&self.push_speed),
            bearable: lanes.splat(step.bearable),
            look: lanes
                .get(&self.force[0])
                .above(lanes.splat(0.0))
                .pick(lanes.splat(step.rate), lanes.splat(step.idle_rate)),
        }
    }

    /// Corrects the pressure at each point, and returns the sum.
    #[inline(always)]
    fn press<S: Simd, const RELAX: bool, const FLAT: bool>(
        &mut self,
        lanes: Lanes<S>,
        contact: &mut ContactLanes<S, FLAT>,
        step: &Substep,
    ) -> Wide<S> {
        let (velocity, spin) = self.speeds(lanes, contact);
        let [k00, k01, k02, k11, k12, k22] = &self.answer;
        let answer = [
            Wide3::new(lanes.get(k00), lanes.get(k01), lanes.get(k02)),
            Wide3::new(lanes.get(k01), lanes.get(k11), lanes.get(k12)),
            Wide3::new(lanes.get(k02), lanes.get(k12), lanes.get(k22)),
        ];
        let zero = lanes.splat(0.0);
        let spring = self.spring(lanes, step);
        let (mut speeds, mut sums) = (Wide3::new(velocity.x, spin.y, spin.z), Wide3::new(zero, zero, zero));
        let mut change = sums;
        for _ in 0..SWEEPS.min(self.count.into()) {
            sums = Wide3::new(zero, zero, zero);
            for k in 0..usize::from(self.count) {
                // The two passes take the points in opposite orders, so that neither side of a face is favoured.
                let point = &mut self.points[if RELAX { usize::from(self.count) - 1 - k } else { k }];
                let (u, v) = (lanes.get(&point.spans[0]), lanes.get(&point.spans[1]));
                let (pressure, added) = point.press::<S, RELAX>(lanes, speeds.x + u * speeds.y + v * speeds.z, &spring);
                speeds += (answer[0] + answer[1] * u + answer[2] * v) * added;
                change += Wide3::new(added, u * added, v * added);
                sums += Wide3::new(pressure, u * pressure, v * pressure);
            }
        }
        contact.apply(contact.axes[0] * change.x, contact.axes[1] * change.y + contact.axes[2] * change.z);
        let total = lanes.get(&self.total) + if RELAX { sums.x } else { sums.x * PUSH_WEIGHT };
        lanes.set(&mut self.total, total);
        lanes.set(&mut self.force[0], sums.x);
        lanes.set(&mut self.moment[1], sums.y);
        lanes.set(&mut self.moment[2], sums.z);
        sums.x
    }

    /// Corrects the friction, and returns what was added to it along each tangent.
    #[inline(always)]
    fn grip<S: Simd>(&mut self, lanes: Lanes<S>, slip: Wide3<S>, pressure: Wide<S>) -> (Wide<S>, Wide<S>) {
        let [m11, m12, m22, least, _] = &self.grip_mass;
        let (old_u, old_v) = (lanes.get(&self.force[1]), lanes.get(&self.force[2]));
        let limit = lanes.get(&self.limits[0]) * pressure;
        let u = old_u - (lanes.get(m11) * slip.y + lanes.get(m12) * slip.z);
        let v = old_v - (lanes.get(m12) * slip.y + lanes.get(m22) * slip.z);
        // Where that would not hold, a step along the slip itself leaves the friction opposed to it.
        let slides = (u * u + v * v).above(limit * limit);
        let u = slides.pick(old_u - lanes.get(least) * slip.y, u);
        let v = slides.pick(old_v - lanes.get(least) * slip.z, v);
        let scale = (u * u + v * v).shrink_to(limit);
        let (u, v) = (u * scale, v * scale);
        lanes.set(&mut self.force[1], u);
        lanes.set(&mut self.force[2], v);
        (u - old_u, v - old_v)
    }

    /// Corrects the friction and the two torques.
    #[inline(always)]
    fn rub<S: Simd, const FLAT: bool>(
        &mut self,
        lanes: Lanes<S>,
        contact: &mut ContactLanes<S, FLAT>,
        pressure: Wide<S>,
    ) {
        let (slip, spin) = self.speeds(lanes, contact);
        let (along, athwart) = self.grip(lanes, slip, pressure);
        let (old_twist, limit) = (lanes.get(&self.moment[0]), lanes.get(&self.limits[1]) * pressure);
        // Far from a body's centre, friction and torque stop the same turn. If each saw all of it, they would reverse
        // it.
        let left = spin.x + lanes.get(&self.grip_twist[0]) * along + lanes.get(&self.grip_twist[1]) * athwart;
        let twist = (old_twist - lanes.get(&self.grip_mass[4]) * left).max(-limit).min(limit);
        lanes.set(&mut self.moment[0], twist);
        let impulse = contact.axes[1] * along + contact.axes[2] * athwart;
        contact.apply(impulse, contact.axes[0] * (twist - old_twist));

        if self.rolls {
            let spin = self.speeds(lanes, contact).1;
            let mass = least_mass(lanes.get(&self.answer[3]), lanes.get(&self.answer[4]), lanes.get(&self.answer[5]));
            let (old_u, old_v) = (lanes.get(&self.roll[0]), lanes.get(&self.roll[1]));
            let (u, v) = (old_u - mass * spin.y, old_v - mass * spin.z);
            let scale = (u * u + v * v).shrink_to(lanes.get(&self.limits[2]) * pressure);
            lanes.set(&mut self.roll[0], u * scale);
            lanes.set(&mut self.roll[1], v * scale);
            let torque = contact.axes[1] * (u * scale - old_u) + contact.axes[2] * (v * scale - old_v);
            contact.motion[0].spin -= contact.mobility[0].turn(torque);
            contact.motion[1].spin += contact.mobility[1].turn(torque);
        }
    }
}

impl Bundle for Faces {
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, sources: &Sources, board: &Board, step: &Substep) {
        self.fill(simd, sources, board, step);
    }

    #[inline(always)]
    fn warm_start<S: Simd>(&mut self, simd: S, board: &Board) {
        if board.planar { self.start::<S, true>(simd, board) } else { self.start::<S, false>(simd, board) }
    }

    #[inline(always)]
    fn correct<S: Simd>(&mut self, simd: S, board: &Board, step: &Substep) {
        match (step.relaxes, board.planar) {
            (false, false) => self.pass::<S, false, false>(simd, board, step),
            (true, false) => self.pass::<S, true, false>(simd, board, step),
            (false, true) => self.pass::<S, false, true>(simd, board, step),
            (true, true) => self.pass::<S, true, true>(simd, board, step),
        }
    }
}

impl Faces {
    #[inline(always)]
    fn start<S: Simd, const FLAT: bool>(&self, simd: S, board: &Board) {
        if self.spots {
            return self.warm_start_spots::<S, FLAT>(simd, board);
        }
        for lanes in Lanes::over(simd, self.used) {
            let (mut contact, mut moment) = (self.contact::<S, FLAT>(lanes, board), lanes.get3(&self.moment));
            if self.rolls {
                moment.y += lanes.get(&self.roll[0]);
                moment.z += lanes.get(&self.roll[1]);
            }
            contact.apply(contact.world(lanes.get3(&self.force)), contact.world(moment));
            board.set_motion(lanes, &self.slots[0], contact.motion[0]);
            board.set_motion(lanes, &self.slots[1], contact.motion[1]);
        }
    }

    #[inline(always)]
    fn pass<S: Simd, const RELAX: bool, const FLAT: bool>(&mut self, simd: S, board: &Board, step: &Substep) {
        if self.spots {
            return self.correct_spots::<S, RELAX, FLAT>(simd, board, step);
        }
        for lanes in Lanes::over(simd, self.used) {
            let mut contact = self.contact::<S, FLAT>(lanes, board);
            if self.drifts {
                // In both passes the bodies' velocities are those of the substep's middle.
                let time = step.elapsed + step.duration * if RELAX { -0.5 } else { 0.5 };
                let velocity = lanes.get3(&self.drift[0]) + lanes.get3(&self.drift[2]) * time;
                lanes.set3(&mut self.drifting, velocity);
            }
            if RELAX {
                self.update_gaps(lanes, &contact, board, step.elapsed);
            }
            let pressure = self.press::<S, RELAX, FLAT>(lanes, &mut contact, step);
            // Friction needs no push, so its warm start and one correction a substep are enough.
            if RELAX {
                self.rub(lanes, &mut contact, pressure);
            }
            board.set_motion(lanes, &self.slots[0], contact.motion[0]);
            board.set_motion(lanes, &self.slots[1], contact.motion[1]);
        }
    }
}
