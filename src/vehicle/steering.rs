//! Turning the wheels so that all their axles meet at one point, and none scrubs in a slow turn.

use super::state::Vehicle;
use crate::math::Vec2;

impl Vehicle {
    /// A wheel at a distance l ahead of the fixed wheels, which would turn by δ on the centre line, aims at a point
    /// l/tan δ to the side of them. One behind them turns the other way.
    pub(super) fn steer(&mut self) {
        let (forward, right) = (self.def.forward, self.def.forward.cross(self.def.up));
        let place = |position: glam::DVec3| Vec2::new(position.dot(forward), position.dot(right));
        let any_fixed = self.wheels.iter().any(|wheel| wheel.def.max_steer == 0.0);
        let fixed = self.wheels.iter().filter(|wheel| wheel.def.max_steer == 0.0 || !any_fixed);
        let pivot = fixed.clone().map(|wheel| place(wheel.def.position)).sum::<Vec2>() / fixed.count() as f64;
        for wheel in &mut self.wheels {
            let (offset, angle) =
                (place(wheel.def.position) - pivot, self.running.input.steering * wheel.def.max_steer);
            wheel.steer = if angle == 0.0 || offset.x == 0.0 {
                angle
            } else {
                let tangent = libm::tan(angle);
                libm::atan2(offset.x * tangent, offset.x.abs() - offset.y * tangent)
            };
        }
    }
}
