//! Inertia that is lent for a tick to a body whose arm is far longer than itself.
//!
//! A force F on an arm r turns the body back into line as a spring of stiffness F·r would. On a small body that spring
//! rings faster than substeps can follow, and an impulse that straightens the joint spins it by radians in a substep.
//! Ballast slows just that turning. It is of order h², so it is slight beside the m·r² with which the body swings.

use super::{JointKind, Joints};
use crate::body::Inertia;
use crate::math::{Mat3, Vec3};
use crate::solver::batch::{Batch, Entry, Kind};
use crate::solver::{Context, Held};

/// The inertia wanted, over F·r·h². The ringing is stable from a quarter; the rest is for a load that rises in the tick.
const PER_LOAD: f64 = 8.0;
/// The inertia wanted, over the reduced mass times (v·h)². If all the energy of the ends' relative speed v went into one
/// body's spin, it would then turn by a quarter of a radian in a substep.
const PER_SPEED: f64 = 16.0;

#[derive(Default)]
pub struct Ballast {
    /// By slot, in the body's frame, in kg·m². Slots past the end have none.
    added: Vec<Mat3>,
    /// By slot: whether a kernel in lanes moves it too. Those see its inertia as it was at the tick's start.
    shared: Vec<bool>,
}

impl Ballast {
    /// Starts afresh for `held` bodies with these constraints.
    pub fn reset(&mut self, held: usize, batches: &[Batch]) {
        self.added.clear();
        self.shared.clear();
        self.shared.resize(held + 1, false);
        for entry in batches.iter().flat_map(|batch| &batch.entries).filter(|entry| entry.kind != Kind::Joint) {
            entry.slots.into_iter().for_each(|slot| self.shared[slot as usize] = true);
        }
    }

    pub fn is_shared(&self, slot: u32) -> bool {
        self.shared[slot as usize]
    }

    /// Adds what a joint's ends lack for substeps of length `h`.
    pub fn add(&mut self, context: &Context, held: &[Held], joints: &Joints, entry: &Entry, h: f64) {
        let (joint, ends) = (&joints.items[entry.source as usize], entry.slots.map(|slot| held.get(slot as usize)));
        let inertia = |end: &Held| &context.bodies[end.body].inertia;
        // Elsewhere the joint ties the body's turning to the motion of some mass, so it cannot ring.
        let can_fold = match joint.kind {
            JointKind::Pivot | JointKind::Hinge => ends.iter().all(Option::is_some),
            JointKind::Distance => true,
            JointKind::Slider | JointKind::Weld => false,
        };
        if !can_fold {
            return;
        }
        let [a, b] = ends.map(|end| end.map_or(Vec3::ZERO, |end| end.state.velocity));
        let mass = 1.0 / ends.iter().flatten().map(|end| inertia(end).inverse_mass).sum::<f64>();
        let force = joints.loads[entry.source as usize].force.length();
        for (side, end) in ends.into_iter().enumerate() {
            let Some(own) = end.filter(|end| !end.pinned).map(inertia) else { continue };
            let arm = joint.anchors[side] - own.centre;
            let reach = (PER_SPEED * h * h * a.distance_squared(b)).min(arm.length_squared());
            let wanted = PER_LOAD * h * h * force * arm.length() + mass * reach;
            let (along, inverse) = (arm.normalize_or_zero(), own.inverse_tensor);
            // The sum of the two inverse inertias across the arm.
            let across = inverse.x_axis.x + inverse.y_axis.y + inverse.z_axis.z - along.dot(inverse * along);
            if wanted * across > 2.0 {
                let slot = entry.slots[side] as usize;
                self.added.resize(self.added.len().max(slot + 1), Mat3::ZERO);
                // To the lanes, the one light axis would stay behind as the body turned.
                let along = if self.shared[slot] { Vec3::ZERO } else { along };
                let outer = Mat3::from_cols(along * along.x, along * along.y, along * along.z);
                self.added[slot] += (Mat3::IDENTITY - outer) * (wanted - 2.0 / across);
            }
        }
    }

    /// The inertia of the body in `slot` with its ballast, if it has any.
    pub fn on(&self, slot: u32, own: &Inertia) -> Option<Inertia> {
        let added = self.added.get(slot as usize).filter(|added| **added != Mat3::ZERO)?;
        // (I + B)⁻¹ = (1 + I⁻¹B)⁻¹ I⁻¹, in which no mass, however extreme, is cubed.
        let inverse = (Mat3::IDENTITY + own.inverse_tensor * *added).inverse() * own.inverse_tensor;
        let inverse_tensor = (inverse + inverse.transpose()) * 0.5;
        inverse_tensor.is_finite().then_some(Inertia { inverse_tensor, isotropic: false, ..*own })
    }
}
