//! The answer to one impact between two bodies that do not turn.

use super::{Group, ImpactContact, ImpulseBody};
use crate::body::Surface;
use crate::math::{Mat3, Vec3};

/// Returns the two velocities afterwards, the impulse along the normal and the energy lost.
///
/// An inverse mass of zero stands for a static or kinematic body. `normal` is a unit vector from the first to the
/// second.
pub fn answer_pair(
    inverse_masses: [f64; 2],
    velocities: [Vec3; 2],
    normal: Vec3,
    surface: Surface,
) -> ([Vec3; 2], f64, f64) {
    let mut group = Group::default();
    group.bodies.extend([0, 1].map(|side| ImpulseBody {
        linear: Vec3::splat(inverse_masses[side]),
        angular: Mat3::ZERO,
        velocity: velocities[side],
        spin: Vec3::ZERO,
    }));
    group.add_contact([0, 1], normal, ImpactContact::new([Vec3::ZERO; 2], surface));
    let lost = group.answer();
    ([group.bodies[0].velocity, group.bodies[1].velocity], group.rows[0].impulse, lost)
}
