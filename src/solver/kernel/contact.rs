//! Two bodies seen from the middle of their contact.

use super::bodies::{Mobility, Motion};
use super::wide::Wide3;
use fearless_simd::Simd;

/// The two bodies of each lane, and the axes and arms of their contact.
///
/// In a planar world they are `FLAT`: they move along x and y and turn about z, and the tangent lies in the plane. The
/// methods that every pass calls then leave out the other components.
pub struct ContactLanes<S: Simd, const FLAT: bool> {
    pub axes: [Wide3<S>; 3],
    pub arms: [Wide3<S>; 2],
    pub mobility: [Mobility<S>; 2],
    pub motion: [Motion<S>; 2],
}

impl<S: Simd, const FLAT: bool> ContactLanes<S, FLAT> {
    #[inline(always)]
    pub fn local(&self, vector: Wide3<S>) -> Wide3<S> {
        Wide3::new(self.axes[0].dot(vector), self.axes[1].dot(vector), self.axes[2].dot(vector))
    }

    #[inline(always)]
    pub fn world(&self, local: Wide3<S>) -> Wide3<S> {
        self.axes[0] * local.x + self.axes[1] * local.y + self.axes[2] * local.z
    }

    /// The relative velocity at the middle and the relative spin along the axes, or the same for shifts and angles.
    #[inline(always)]
    pub fn relative(&self, a: (Wide3<S>, Wide3<S>), b: (Wide3<S>, Wide3<S>)) -> (Wide3<S>, Wide3<S>) {
        if FLAT {
            let ([normal, ..], [from, to], zero) = (self.axes, self.arms, a.0.x.like(0.0));
            let (x, y) =
                ((b.0.x - a.0.x) - (b.1.z * to.y - a.1.z * from.y), (b.0.y - a.0.y) + (b.1.z * to.x - a.1.z * from.x));
            let at_middle = Wide3::new(normal.x * x + normal.y * y, normal.x * y - normal.y * x, zero);
            return (at_middle, Wide3::new(zero, zero, b.1.z - a.1.z));
        }
        let at_middle = (b.0 - a.0) + (b.1.cross(self.arms[1]) - a.1.cross(self.arms[0]));
        (self.local(at_middle), self.local(b.1 - a.1))
    }

    #[inline(always)]
    pub fn apply(&mut self, impulse: Wide3<S>, torque: Wide3<S>) {
        self.give(0, -impulse, -(self.arms[0].cross(impulse) + torque));
        self.give(1, impulse, self.arms[1].cross(impulse) + torque);
    }

    /// Likewise without a torque.
    #[inline(always)]
    pub fn push(&mut self, impulse: Wide3<S>) {
        self.give(0, -impulse, -self.arms[0].cross(impulse));
        self.give(1, impulse, self.arms[1].cross(impulse));
    }

    /// Gives one side an impulse and an angular impulse.
    #[inline(always)]
    fn give(&mut self, side: usize, impulse: Wide3<S>, moment: Wide3<S>) {
        let (Motion { velocity, spin, .. }, mobility) = (&mut self.motion[side], &self.mobility[side]);
        if FLAT {
            velocity.x += impulse.x * mobility.linear.x;
            velocity.y += impulse.y * mobility.linear.y;
            spin.z += moment.z * mobility.rows[2].z;
        } else {
            *velocity += impulse.each(mobility.linear);
            *spin += mobility.turn(moment);
        }
    }

    /// The relative velocity at the middle, and the relative spin, that a unit of impulse along `axis` gives.
    #[inline(always)]
    pub fn answer(&self, axis: Wide3<S>) -> (Wide3<S>, Wide3<S>) {
        let [a, b] = &self.mobility;
        let (spin_a, spin_b) = (a.turn(self.arms[0].cross(axis)), b.turn(self.arms[1].cross(axis)));
        (axis.each(a.linear + b.linear) + spin_a.cross(self.arms[0]) + spin_b.cross(self.arms[1]), spin_a + spin_b)
    }

    /// The relative spin that a unit of angular impulse about `axis` gives.
    #[inline(always)]
    pub fn answer_torque(&self, axis: Wide3<S>) -> Wide3<S> {
        self.mobility[0].turn(axis) + self.mobility[1].turn(axis)
    }
}
