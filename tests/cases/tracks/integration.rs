//! A solid ball among half-spaces, by very short steps. Nothing bounces.

use crate::support::*;

const STEP: f64 = 4e-6;

#[derive(Clone, Copy, Debug)]
pub struct Marble {
    pub centre: Vec3,
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl Marble {
    pub fn spec(&self, radius: f64) -> Spec {
        ball(radius).at(self.centre).moving(self.velocity).spinning(self.spin)
    }

    /// `walls` are normals, each with a point.
    pub fn after(mut self, duration: f64, [radius, friction]: [f64; 2], gravity: Vec3, walls: &[(Vec3, Vec3)]) -> Self {
        // By wall: the impulse along its normal, and along the wall.
        let mut impulses = vec![(0.0, ZERO); walls.len()];
        let mut near = Vec::new();
        for _ in 0..(duration / STEP).round() as u32 {
            self.velocity += gravity * STEP;
            let gap = |(normal, point): (Vec3, Vec3)| normal.dot(self.centre - point) - radius;
            let reach = 4.0 * self.velocity.length() * STEP;
            near.clear();
            near.extend((0..walls.len()).map(|at| (at, gap(walls[at]))).filter(|&(_, gap)| gap <= reach));
            near.iter().for_each(|&(at, _)| impulses[at] = (0.0, ZERO));
            for &(at, gap) in near.iter().cycle().take(if near.len() > 1 { 24 * near.len() } else { 1 }) {
                let (normal, (press, rub)) = (walls[at].0, impulses[at]);
                let new_press = (press - normal.dot(self.velocity) - gap.max(0.0) / STEP).max(0.0);
                let slip = (self.velocity - self.spin.cross(normal) * radius).reject_from(normal);
                let new_rub = (rub - slip / 3.5).clamp_length_max(friction * new_press);
                self.velocity += normal * (new_press - press) + (new_rub - rub);
                self.spin -= normal.cross(new_rub - rub) * (2.5 / radius);
                impulses[at] = (new_press, new_rub);
            }
            self.centre += self.velocity * STEP;
        }
        self
    }
}
