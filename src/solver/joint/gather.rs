//! Finds the joints of the held bodies, and picks a kernel for each.

use super::{JointKind, Joints};
use crate::body::State;
use crate::math::Vec3;
use crate::solver::batch::{Batch, Entry, Kind};
use crate::solver::kernel::{Pivots, Row};

use crate::solver::bodies::SolverBodies;
use crate::solver::pace::{FREE_PARTS, Need, mass_tier, shares, tier_of};
use crate::solver::{Context, Held};
use glam::Vec3 as Vec32;
use std::ops::Range;

/// The lanes take a pivot while lever² × the trace of the inverse inertia is under this many inverse masses. A longer
/// arm, or a thinner body, needs doubles and an inertia that turns with it.
const MOST_LEVERAGE: f32 = 100.0;
/// Substeps are added until a longer arm turns by less than this in each, in rad.
const MOST_TURN: f32 = 0.05;

/// Steps are shortened until an arm turns by less than this in each, in rad. Its chord then cuts 3 % off it.
const STEP_TURN: f32 = 0.5;

fn leverage(arm: Vec32, inertia: &Row) -> f32 {
    arm.length_squared() * (inertia.0[0] + inertia.0[3] + inertia.0[5])
}

impl Joints {
    /// Fills `batch` with the joints whose lowest held end is among `slots`.
    pub(in crate::solver) fn gather(
        &self,
        context: &Context,
        held: &[Held],
        solver_bodies: &SolverBodies,
        slots: Range<usize>,
        batch: &mut Batch,
    ) {
        batch.clear();
        for slot in slots {
            for (joint, other) in self.graph.around(held[slot].body) {
                let disabled = || context.bodies.get(other).is_some_and(|other| !other.enabled);
                let other_slot = solver_bodies.slot(other);
                let is_still = |slot: usize| held.get(slot).is_none_or(|held| held.pinned);
                let moves = !is_still(slot) || !is_still(other_slot as usize);
                if other_slot > slot as u32 && moves && (other_slot < solver_bodies.still() || !disabled()) {
                    self.enter(context, solver_bodies, joint, batch);
                }
            }
        }
    }

    #[inline]
    fn enter(&self, context: &Context, solver_bodies: &SolverBodies, index: u32, batch: &mut Batch) {
        let (joint, loads, bodies) = (&self.items[index as usize], &self.loads[index as usize], self.graph.ends(index));
        let slots = bodies.map(|body| solver_bodies.slot(body).min(solver_bodies.still()));
        let end = |side: usize| End::new(context, solver_bodies, bodies[side], slots[side], joint.anchors[side]);
        let (a, b, drive) = (end(0), end(1), &joint.drive);
        let (shares, carried) = (shares(a.inverse_mass, b.inverse_mass), a.carried || b.carried);
        let entry = Entry {
            driven: carried || drive.motor.is_some_and(|motor| motor.speed != 0.0 && motor.max_force > 0.0),
            ..batch.entry(Kind::Joint, slots, index, loads.colour)
        };
        if drive.break_force.is_some() || drive.break_torque.is_some() {
            batch.fragile.push(batch.entries.len() as u32);
        }
        let swing = |end: &End, slot: u32| {
            let radius = solver_bodies.items.get(slot as usize).map_or(1.0, |solver_body| solver_body.radius as f32);
            solver_bodies.attitudes[slot as usize].spin.cross(end.arm).length() / end.arm.length().max(0.5 * radius)
        };
        let rate = context.period as f32 / STEP_TURN;
        let is_fast =
            slots.iter().any(|&slot| solver_bodies.attitudes[slot as usize].spin.length_squared() * rate * rate > 1.0);
        let parts = if is_fast { swing(&a, slots[0]).max(swing(&b, slots[1])) * rate } else { 0.0 };
        let mut need =
            Need::new(slots[0].min(slots[1]), mass_tier(context.substeps, shares, 0.0), parts.min(FREE_PARTS as f32));
        let is_plain = joint.kind == JointKind::Pivot && !drive.acts() && drive.cone.is_none() && !carried;
        let is_short = |end: &End, slot: u32| leverage(end.arm, &solver_bodies.inertia[slot as usize]) < MOST_LEVERAGE;
        if is_plain && is_short(&a, slots[0]) && is_short(&b, slots[1]) {
            let load = Vec3::from_slice(&loads.rigid) * f64::from(a.inverse_mass + b.inverse_mass);
            let rows = Pivots::rows([a.arm, b.arm], (b.centre - a.centre).as_vec3(), shares, load.as_vec3());
            batch.push(Entry { kind: Kind::Pivot, ..entry }, rows);
        } else {
            // A long arm magnifies its body's turning, so that must be followed closely.
            let long = [(&a, slots[0]), (&b, slots[1])].into_iter().filter(|&(end, slot)| !is_short(end, slot));
            let rate = |(end, slot): (&End, u32)| {
                let velocity = |slot: u32| {
                    solver_bodies.items.get(slot as usize).map_or(Vec32::ZERO, |solver_body| solver_body.velocity)
                };
                let swing = velocity(slots[0]).distance(velocity(slots[1])) / end.arm.length();
                swing.max(solver_bodies.attitudes[slot as usize].spin.length())
            };
            let wanted = long.map(rate).fold(0.0, f32::max) * context.period as f32 / MOST_TURN;
            need.tier = need.tier.max(tier_of(context.substeps, wanted));
            batch.push(entry, []);
        }
        batch.need(need);
    }
}

/// One end of a joint. One that is not held counts as centred on its anchor, which may be far from its origin.
struct End {
    centre: Vec3,
    arm: Vec32,
    inverse_mass: f32,
    /// It moves, but is not held.
    carried: bool,
}

impl End {
    #[inline(always)]
    fn new(context: &Context, solver_bodies: &SolverBodies, body: u32, slot: u32, anchor: Vec3) -> Self {
        let Some(solver_body) = solver_bodies.items.get(slot as usize) else {
            return Self::unheld(context, body, anchor);
        };
        let attitude = &solver_bodies.attitudes[slot as usize];
        let local = if attitude.centred { anchor } else { anchor - context.bodies[body].inertia.centre };
        let arm = (attitude.rotation * local).as_vec3();
        Self { centre: solver_body.centre, arm, inverse_mass: solver_body.inverse_mass, carried: false }
    }

    fn unheld(context: &Context, body: u32, anchor: Vec3) -> Self {
        let body = context.bodies.get(body);
        let (state, centre) = body.map_or_else(<(State, Vec3)>::default, |body| {
            (context.state_on_path(body, context.period), body.inertia.centre)
        });
        let carried = state.velocity != Vec3::ZERO || state.spin != Vec3::ZERO;
        Self { centre: state.centre + state.rotation * (anchor - centre), arm: Vec32::ZERO, inverse_mass: 0.0, carried }
    }
}
