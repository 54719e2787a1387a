//! Finds the joints of the held bodies, and picks a kernel for each.

use super::{JointKind, Joints};
use crate::body::State;
use crate::math::Vec3;
use crate::solver::batch::{Batch, Entry, Kind};
use crate::solver::kernel::{Pivots, Row};
use crate::solver::movers::Movers;
use crate::solver::schedule::{shares, tier};
use crate::solver::{Held, Scene};
use glam::Vec3 as Vec32;
use std::ops::Range;

/// The lanes take a pivot while lever² × the trace of the inverse inertia is under this many inverse masses. A longer
/// lever, or a thinner body, needs doubles and an inertia that turns with it.
const MOST_LEVERAGE: f32 = 100.0;

/// The state of a joint's end at the tick, and its centre of mass in its own frame. What is not held follows its path.
pub(super) fn end(scene: &Scene, held: &[Held], body: u32, slot: u32) -> (State, Vec3) {
    let Some(body) = scene.bodies.items.get(body as usize) else { return Default::default() };
    let on_path = || State {
        velocity: body.path.velocity_at(scene.time + 0.5 * scene.duration),
        ..body.path.state_at(scene.time)
    };
    (held.get(slot as usize).map_or_else(on_path, |held| held.state), body.inertia.centre)
}

fn leverage(lever: Vec32, inertia: &Row) -> f32 {
    lever.length_squared() * (inertia.0[0] + inertia.0[3] + inertia.0[5])
}

impl Joints {
    /// Fills `batch` with the joints whose lowest held end is among `slots`.
    pub(in crate::solver) fn gather(
        &self,
        scene: &Scene,
        held: &[Held],
        movers: &Movers,
        slots: Range<usize>,
        batch: &mut Batch,
    ) {
        batch.clear();
        for slot in slots {
            for (joint, other) in self.graph.around(held[slot].body) {
                let disabled = || scene.bodies.items.get(other as usize).is_some_and(|other| !other.enabled);
                let other_slot = movers.slot(other);
                if other_slot > slot as u32 && (other_slot < movers.still() || !disabled()) {
                    self.enter(scene, held, movers, joint, batch);
                }
            }
        }
    }

    #[inline]
    fn enter(&self, scene: &Scene, held: &[Held], movers: &Movers, index: u32, batch: &mut Batch) {
        let (joint, loads, bodies) = (&self.items[index as usize], &self.loads[index as usize], self.graph.ends(index));
        let slots = bodies.map(|body| movers.slot(body).min(movers.still()));
        let ends = [end(scene, held, bodies[0], slots[0]), end(scene, held, bodies[1], slots[1])];
        let inverse = slots.map(|slot| movers.items.get(slot as usize).map_or(0.0, |mover| mover.inverse_mass));
        let shares = shares(inverse[0], inverse[1]);
        let moves =
            |side: usize| inverse[side] == 0.0 && (ends[side].0.velocity, ends[side].0.spin) != Default::default();
        let carried = moves(0) || moves(1);
        let entry = Entry {
            tier: tier(scene.substeps, shares, 0.0),
            driven: carried || joint.drive.motor.is_some_and(|motor| motor.speed != 0.0 && motor.max_force > 0.0),
            ..batch.entry(Kind::Link, slots, index, loads.colour)
        };
        if joint.kind == JointKind::Pivot && !joint.drive.acts() && joint.drive.cone.is_none() && !carried {
            let lever = |side: usize| ends[side].0.rotation * (joint.anchors[side] - ends[side].1);
            let (mut levers, mut offset) = ([lever(0), lever(1)], ends[1].0.centre - ends[0].0.centre);
            // An end that is not held counts as centred on its anchor, which may be far from its origin.
            for (side, sign) in [(0, -1.0), (1, 1.0)] {
                if inverse[side] == 0.0 {
                    offset += std::mem::take(&mut levers[side]) * sign;
                }
            }
            let levers = levers.map(|lever| lever.as_vec3());
            if (0..2).all(|side| leverage(levers[side], &movers.inertia[slots[side] as usize]) < MOST_LEVERAGE) {
                let load = Vec3::from_slice(&loads.rigid) * f64::from(inverse[0] + inverse[1]);
                let rows = Pivots::rows(levers, offset.as_vec3(), shares, load.as_vec3());
                return batch.push(Entry { kind: Kind::Pivot, ..entry }, &rows);
            }
        }
        batch.push(entry, &[]);
    }
}
