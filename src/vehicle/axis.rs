//! One direction in which a wheel pushes the chassis and the ground apart.

use super::sides::Side;
use crate::math::Vec3;

/// A direction in which locks let neither side move still gives by this share of what it would without them. That
/// keeps every division finite.
const LEAST_GIVE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Axis {
    pub direction: Vec3,
    /// The ground's place among the sides. The chassis is the first.
    ground: usize,
    /// Each side's arm, crossed with the direction.
    moments: [Vec3; 2],
    /// Each side's change of spin for a unit of impulse.
    spins: [Vec3; 2],
    /// Added to the speed, in m/s.
    bias: f64,
    /// The change of speed for a unit of impulse, in 1/kg.
    pub give: f64,
    /// On the chassis, over the tick, in N·s.
    pub impulse: f64,
}

impl Axis {
    /// `bias` is added to the relative velocity at `point`. `inverse_mass` is the chassis's.
    pub fn new(sides: &[Side], ground: usize, point: Vec3, direction: Vec3, bias: Vec3, inverse_mass: f64) -> Self {
        let pair = [&sides[0], &sides[ground]];
        let moments = pair.map(|side| (point - side.state.centre).cross(direction));
        let spins = [pair[0].angular * moments[0], pair[1].angular * moments[1]];
        let linear = direction.dot((pair[0].linear + pair[1].linear) * direction);
        let give = (linear + moments[0].dot(spins[0]) + moments[1].dot(spins[1])).max(LEAST_GIVE * inverse_mass);
        Self { direction, ground, moments, spins, bias: bias.dot(direction), give, impulse: 0.0 }
    }

    /// Of the chassis over the ground at the tick's end, in m/s.
    #[inline]
    pub fn speed(&self, sides: &[Side]) -> f64 {
        let (chassis, ground) = (&sides[0], &sides[self.ground]);
        let turning = self.moments[0].dot(chassis.spin) - self.moments[1].dot(ground.spin);
        self.direction.dot(chassis.velocity - ground.velocity) + turning + self.bias
    }

    /// What a `speed` would be without this axis's impulse.
    #[inline]
    pub fn unpushed(&self, speed: f64) -> f64 {
        speed - self.give * self.impulse
    }

    /// Replaces the impulse, and returns by how much that has changed the speed.
    #[inline]
    pub fn set(&mut self, sides: &mut [Side], impulse: f64) -> f64 {
        let change = impulse - std::mem::replace(&mut self.impulse, impulse);
        for (side, spin, change) in [(0, self.spins[0], change), (self.ground, self.spins[1], -change)] {
            let side = &mut sides[side];
            side.velocity += side.linear * self.direction * change;
            side.spin += spin * change;
        }
        change.abs() * self.give
    }
}
