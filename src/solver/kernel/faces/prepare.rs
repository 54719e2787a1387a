//! Fills a bundle from the rows of its manifolds.

use super::{Faces, least_mass};
use crate::solver::cache::fetch;
use crate::solver::kernel::contact::ContactLanes;
use crate::solver::kernel::{Board, Face, Lanes, Row, Sources, Substep, Wide3};
use fearless_simd::Simd;

/// An inverse mass under this share of the free one means that locks forbid the motion.
const LOCKED: f32 = 1e-6;

impl Faces {
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, sources: &Sources, board: &Board, step: &Substep) {
        (self.slots, self.used) = (sources.slots, sources.used);
        (self.count, self.drifts, self.rolls) = (0, false, false);
        let mut twists = false;
        for rows in &sources.rows[..usize::from(self.used)] {
            rows.get(4).inspect(|&spans| fetch(spans));
            self.count = self.count.max(rows[0].0[3] as u8);
            self.drifts |= rows[0].0[6] != 0.0;
            self.rolls |= rows[2].0[3] != 0.0;
            twists |= rows[1].0[7] != 0.0;
        }
        self.spots = self.count == 1 && !(twists || self.drifts || self.rolls);
        for lanes in Lanes::over(simd, self.used) {
            let [x, y, z, _, share_a, share_b, ..] = lanes.gather(|k| sources.rows[k][0]);
            let normal = Wide3::new(x, y, z);
            let (arm_a, friction, arm_b, twisting) = Wide3::split(lanes.gather(|k| sources.rows[k][1]));
            let (grip, rolling, torque, push_speed) = Wide3::split(lanes.gather(|k| sources.rows[k][2]));
            lanes.set(&mut self.shares[0], share_a);
            lanes.set(&mut self.shares[1], share_b);
            lanes.set3(&mut self.normal, normal);
            lanes.set3(&mut self.tangent, Face::tangent(normal, board.planar));
            lanes.set3(&mut self.arms[0], arm_a);
            lanes.set3(&mut self.arms[1], arm_b);
            lanes.set3(&mut self.limits, Wide3::new(friction, twisting, rolling));
            lanes.set(&mut self.push_speed, push_speed);
            lanes.set(&mut self.total, lanes.splat(0.0));

            let contact = self.contact(lanes, board);
            let (grip, torque) = (contact.local(grip) * step.duration, contact.local(torque) * step.duration);
            lanes.set3(&mut self.force, grip);
            lanes.set(&mut self.moment[0], torque.x);
            if self.rolls {
                lanes.set(&mut self.roll[0], torque.y);
                lanes.set(&mut self.roll[1], torque.z);
            }
            if self.drifts {
                let drift = |rows: &[Row], at: usize| if rows[0].0[6] != 0.0 { rows[at] } else { Row::ZERO };
                let (velocity, _, spin, _) = Wide3::split(lanes.gather(|k| drift(sources.rows[k], 5)));
                let (acceleration, ..) = Wide3::split(lanes.gather(|k| drift(sources.rows[k], 6)));
                lanes.set3(&mut self.drift[2], contact.local(acceleration));
                lanes.set3(&mut self.drift[0], contact.local(velocity));
                lanes.set3(&mut self.drift[1], contact.local(spin));
            }
            self.prepare_points(lanes, sources, &contact, step.duration);
            self.prepare_friction(lanes, &contact);
            if self.spots {
                lanes.set(&mut self.moment[0], lanes.splat(0.0));
            }
        }
    }

    #[inline(always)]
    fn prepare_points<S: Simd>(
        &mut self,
        lanes: Lanes<S>,
        sources: &Sources,
        contact: &ContactLanes<S, false>,
        duration: f32,
    ) {
        let [normal, tangent, across] = contact.axes;
        let ((velocity, spin), about_tangent) = (contact.answer(normal), contact.answer_torque(tangent));
        let (k00, k01, k02) = (normal.dot(velocity), tangent.dot(spin), across.dot(spin));
        let (k11, k12) = (tangent.dot(about_tangent), across.dot(about_tangent));
        let k22 = across.dot(contact.answer_torque(across));
        for (column, value) in self.answer.iter_mut().zip([k00, k01, k02, k11, k12, k22]) {
            lanes.set(column, value);
        }
        let (mut spans, state) = ([lanes.splat(0.0); 8], lanes.gather(|k| sources.rows[k][3]));
        if self.count > 1 {
            spans = lanes.gather(|k| *if sources.rows[k][0].0[3] > 1.0 { &sources.rows[k][4] } else { &Row::ZERO });
        }
        let mut sums = Wide3::new(lanes.splat(0.0), lanes.splat(0.0), lanes.splat(0.0));
        for (k, point) in self.points.iter_mut().enumerate().take(self.count.into()) {
            let (u, v, pressure) = (spans[k], spans[4 + k], state[4 + k] * duration);
            let inverse_mass = k00 + (k01 * u + k02 * v + k12 * u * v) * 2.0 + k11 * u * u + k22 * v * v;
            lanes.set(&mut point.spans[0], u);
            lanes.set(&mut point.spans[1], v);
            lanes.set(&mut point.mass, inverse_mass.inverse_above(lanes.splat(LOCKED)));
            lanes.set(&mut point.gap, state[k]);
            lanes.set(&mut point.pressure, pressure);
            lanes.set(&mut self.first_gaps[k], state[k]);
            sums += Wide3::new(pressure, u * pressure, v * pressure);
        }
        lanes.set(&mut self.force[0], sums.x);
        lanes.set(&mut self.moment[1], sums.y);
        lanes.set(&mut self.moment[2], sums.z);
    }

    #[inline(always)]
    fn prepare_friction<S: Simd>(&mut self, lanes: Lanes<S>, contact: &ContactLanes<S, false>) {
        let [normal, tangent, across] = contact.axes;
        let (along, athwart) = (contact.answer(tangent), contact.answer(across));
        let (k11, k12, k22) = (tangent.dot(along.0), across.dot(along.0), across.dot(athwart.0));
        lanes.set(&mut self.grip_twist[0], normal.dot(along.1));
        lanes.set(&mut self.grip_twist[1], normal.dot(athwart.1));
        lanes.set(&mut self.press_slip[0], normal.dot(along.0));
        lanes.set(&mut self.press_slip[1], normal.dot(athwart.0));
        // A little is added to the diagonal, since locks may leave only one way to slide.
        let extra = (k11 + k22) * 1e-4;
        let scale = ((k11 + extra) * (k22 + extra) - k12 * k12).inverse();
        let twist = normal.dot(contact.answer_torque(normal)).inverse();
        let masses = [(k22 + extra) * scale, -k12 * scale, (k11 + extra) * scale, least_mass(k11, k12, k22), twist];
        for (column, value) in self.grip_mass.iter_mut().zip(masses) {
            lanes.set(column, value);
        }
    }
}
