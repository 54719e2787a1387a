//! A ball that runs between two surfaces, as paths of constant acceleration.
//!
//! Everything is per unit of mass. With normals n₁ and n₂ the ball's way is t, square to both. Each contact's friction
//! is α t + β (t × n). Spins are times the radius, and q = m r²/I, so a friction f changes the spin at the rate −q n ×
//! f.

use super::Glide;
use super::rolling::{INSTANT, NOISE, STEP_ANGLE, without_noise};
use crate::body::{Phase, Surface};
use crate::math::{Vec2, Vec3};

/// Sweeps over the two frictions, unless both hold.
const SWEEPS: usize = 12;
/// They stop once one changes neither by this share of their limits.
const SETTLED: f64 = 1e-6;
/// Beside one that slides, a contact that holds may creep by this share of what its friction does in the least path.
const CREEP: f64 = 0.01;

/// One of the two surfaces.
#[derive(Clone, Copy, Debug)]
pub struct Bank {
    /// Towards the ball.
    pub normal: Vec3,
    pub surface: Surface,
    /// The velocity of its skin.
    pub skin: Vec3,
    /// The acceleration with which the ball must fall towards it to keep to its curve.
    pub fall: f64,
    /// What a smooth curve adds to the load, beyond the force that holds the ball to its path.
    pub extra_load: f64,
}

/// A ball between two surfaces whose normals differ, at one instant. It neither leaves them nor presses into them.
#[derive(Clone, Copy, Debug)]
pub struct Groove {
    pub banks: [Bank; 2],
    pub radius: f64,
    /// q, which is positive.
    pub turnability: f64,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// From all other forces and torques.
    pub acceleration: Vec3,
    pub spin_rate: Vec3,
    /// Friction is found for a path of this duration, in s, so a slide ends within that.
    pub least: f64,
}

/// The weights of two unit normals in the vector whose dot products with them are given.
pub fn weights([a, b]: [Vec3; 2], [along_a, along_b]: [f64; 2]) -> [f64; 2] {
    // The sum and the difference keep their digits when the normals are nearly alike or opposite.
    let (even, odd) = ((along_a + along_b) / (a + b).length_squared(), (along_a - along_b) / (a - b).length_squared());
    [even + odd, even - odd]
}

/// What the surfaces do to the ball.
struct Forces {
    /// Each α and β.
    frictions: [Vec2; 2],
    loads: [f64; 2],
    both_hold: bool,
    acceleration: Vec3,
    rim_rate: Vec3,
}

impl Groove {
    /// Its next path, or else the side of the one bank that it may stay on.
    pub fn glide(&self) -> Result<Glide, usize> {
        // The end of a slip may be all that presses it to a bank.
        self.gripped().glide_on().or_else(|_| self.glide_on())
    }

    /// Itself without the slips that friction would end within the least path. A longer path would overshoot their end.
    fn gripped(&self) -> Self {
        let (way, q, pushes) = (self.way(), self.turnability, self.pushes(self.acceleration));
        let most = [0, 1].map(|side| {
            self.banks[side].surface.friction * (pushes[side] + self.banks[side].extra_load).max(0.0) * self.least
        });
        let slips = self.slips(self.velocity, self.spin * self.radius, true);
        let alone = |side: usize| {
            std::array::from_fn(|own| if own == side { -slips[side] / Vec2::new(1.0 + q, q) } else { Vec2::ZERO })
        };
        let mut choices = self
            .both_held(slips, most)
            .into_iter()
            .chain([0, 1].into_iter().filter(|&side| most[side] > 0.0).map(alone));
        let Some(impulses) =
            choices.find(|impulses| (0..2).all(|side| impulses[side].length_squared() <= most[side] * most[side]))
        else {
            return *self;
        };
        Self {
            velocity: self.velocity + way * (impulses[0].x + impulses[1].x),
            spin: self.spin - self.in_world(way, impulses).1 * (q / self.radius),
            ..*self
        }
    }

    /// The frictions that end both `slips`, or their rates, if any can. They share the part across the way as their
    /// limits, `most`, do.
    fn both_held(&self, slips: [Vec2; 2], most: [f64; 2]) -> Option<[Vec2; 2]> {
        let (q, apart, sum) = (self.turnability, self.apart(), most[0] + most[1]);
        (sum > 0.0 && (slips[0].y - slips[1].y).abs() <= CREEP * sum).then(|| {
            let (even, odd) =
                ((slips[0].x + slips[1].x) / (2.0 + q * (2.0 - apart)), (slips[0].x - slips[1].x) / (q * apart));
            let across = 0.5 * (slips[0].y + slips[1].y) / (q * sum);
            [-Vec2::new(0.5 * (even + odd), across * most[0]), -Vec2::new(0.5 * (even - odd), across * most[1])]
        })
    }

    fn glide_on(&self) -> Result<Glide, usize> {
        let (rim, way, q) = (self.spin * self.radius, self.way(), self.turnability);
        let free = self.forces(self.spin_rate * self.radius);
        // Resistance opposes the spin, or at rest the spin that would begin.
        let most = |about: Vec3| {
            let each = self.banks.iter().zip(free.loads).map(|(bank, load)| {
                let (twist, roll) = (about.dot(bank.normal), about.cross(bank.normal).length());
                Vec2::new(twist * bank.surface.spin_resistance, roll * bank.surface.rolling_resistance).length()
                    * load.max(0.0)
            });
            q * each.sum::<f64>()
        };
        let braking = most(rim.normalize_or_zero());
        let slowing = if braking > 0.0 { braking + (-free.rim_rate.dot(rim.normalize())).max(0.0) } else { 0.0 };
        let is_still = rim.length() <= slowing * self.least;
        if is_still && rim.dot(free.rim_rate) < 0.0 {
            // It turns back within the least path. Resistance to the new spin would drive the old, so it stops first.
            let speed = way.dot(self.velocity - self.banks[0].skin);
            let velocity = self.velocity - way * if speed.abs() <= slowing * self.least { speed } else { 0.0 };
            return Self { velocity, spin: Vec3::ZERO, ..*self }.glide_on();
        }
        let about = if is_still { free.rim_rate } else { rim }.normalize_or_zero();
        let resisted = (most(about) > 0.0).then(|| self.forces(self.spin_rate * self.radius - about * most(about)));
        let forces = resisted.as_ref().unwrap_or(&free);
        let firmer = usize::from(forces.loads[1] > forces.loads[0]);
        if forces.loads[1 - firmer] < 0.0 {
            return Err(firmer);
        }
        let slips = self.slips(self.velocity, rim, true);
        let scale = self.acceleration.abs().max_element();
        let is_steady =
            forces.both_hold && slips.iter().all(|slip| slip.length() <= scale * INSTANT + NOISE * rim.length());
        // What the sweeps leave over has no direction that resistance could oppose.
        let is_idle = || free.rim_rate.length() <= SETTLED * most(about);
        let is_braked = is_still && (without_noise(forces.rim_rate, scale).dot(about) <= 0.0 || is_idle());
        // A ball that does not turn needs no friction from a bank that it barely touches.
        let grip: f64 = self.banks.iter().zip(forces.loads).map(|(bank, load)| bank.surface.friction * load).sum();
        let to_stop = way.dot((self.velocity - self.banks[0].skin) / self.least + self.acceleration);
        if is_braked && (forces.both_hold || to_stop.abs() <= grip) {
            let velocity = self.velocity - way * way.dot(self.velocity - self.banks[0].skin);
            if self.slips(velocity, Vec3::ZERO, true).iter().all(|slip| slip.length() <= scale * INSTANT) {
                let (spin, acceleration, spin_rate) = (Vec3::ZERO, Vec3::ZERO, Vec3::ZERO);
                return Ok(Glide {
                    phase: Phase::Stopped,
                    velocity,
                    spin,
                    acceleration,
                    spin_rate,
                    duration: f64::INFINITY,
                });
            }
        }
        // Resistance can keep a ball from turning as it skids, but cannot turn it backwards.
        let rim_rate = if is_braked { forces.rim_rate - about * about.dot(forces.rim_rate) } else { forces.rim_rate };
        let mut duration = match resisted {
            Some(_) if !is_still => lasts(rim, forces.rim_rate),
            _ => f64::INFINITY,
        };
        if !is_steady {
            let rates = self.slips(forces.acceleration, rim_rate, false);
            for (side, (slip, rate)) in slips.into_iter().zip(rates).enumerate() {
                let (grip, left) = (self.banks[side].surface.friction * forces.loads[side], slip + rate * self.least);
                let creep = CREEP * grip * self.least;
                let time = if left.length() > creep {
                    lasts(slip.extend(0.0), rate.extend(0.0))
                } else {
                    creep / rate.length()
                };
                duration = if grip > 0.0 { duration.min(time) } else { duration };
            }
            // In a shallow crease the sweeps may not settle. What they leave must do no work.
            let power = |slips: [Vec2; 2]| forces.frictions[0].dot(slips[0]) + forces.frictions[1].dot(slips[1]);
            if power(rates) > INSTANT * scale * scale {
                duration = duration.min(-2.0 * power(slips) / power(rates));
                if -2.0 * power(slips) < self.least * power(rates) {
                    return Err(firmer);
                }
            }
        }

        let (acceleration, rim_rate) = (without_noise(forces.acceleration, scale), without_noise(rim_rate, scale));
        let travels = acceleration != Vec3::ZERO || self.velocity != self.banks[0].skin;
        let phase = match (travels, is_steady) {
            (true, true) => Phase::Rolling,
            (true, false) => Phase::Sliding,
            _ if rim != Vec3::ZERO || rim_rate != Vec3::ZERO => Phase::Spinning,
            _ => Phase::Stopped,
        };
        let (velocity, spin, spin_rate) = (self.velocity, self.spin, rim_rate / self.radius);
        Ok(Glide { phase, velocity, spin, acceleration, spin_rate, duration: duration.max(self.least) })
    }

    fn way(&self) -> Vec3 {
        self.banks[0].normal.cross(self.banks[1].normal).normalize()
    }

    /// One less the cosine between the normals.
    fn apart(&self) -> f64 {
        0.5 * self.banks[0].normal.distance_squared(self.banks[1].normal)
    }

    /// What the banks must add along their normals to keep the ball to them against this `pull`.
    fn pushes(&self, pull: Vec3) -> [f64; 2] {
        weights(self.banks.map(|bank| bank.normal), self.banks.map(|bank| -bank.fall - bank.normal.dot(pull)))
    }

    /// Each of two `frictions` as a vector, and the sum of their n × f.
    fn in_world(&self, way: Vec3, frictions: [Vec2; 2]) -> ([Vec3; 2], Vec3) {
        let normals = self.banks.map(|bank| bank.normal);
        let each = [0, 1].map(|side| way * frictions[side].x + way.cross(normals[side]) * frictions[side].y);
        (each, normals[0].cross(each[0]) + normals[1].cross(each[1]))
    }

    /// Each contact's slip along the way and across it, for a motion, or for its rates if it is not `against_skins`.
    fn slips(&self, linear: Vec3, rim: Vec3, against_skins: bool) -> [Vec2; 2] {
        let way = self.way();
        self.banks.map(|Bank { normal, skin, .. }| {
            // What falls across the way only turns with the curve.
            let slip = if against_skins { linear - skin } else { way * way.dot(linear) } - rim.cross(normal);
            Vec2::new(way.dot(slip), way.cross(normal).dot(slip))
        })
    }

    /// The frictions that oppose the slips with which the least path ends. `driven` is the rate of spin without them.
    fn forces(&self, driven: Vec3) -> Forces {
        let (way, normals, q) = (self.way(), self.banks.map(|bank| bank.normal), self.turnability);
        let (slips, rates) =
            (self.slips(self.velocity, self.spin * self.radius, true), self.slips(self.acceleration, driven, false));
        let excess = [0, 1].map(|side| slips[side] / self.least + rates[side]);
        let with = |frictions: [Vec2; 2], both_hold: bool| {
            let (each, moment) = self.in_world(way, frictions);
            let pull = self.acceleration + each[0] + each[1];
            let pushes = self.pushes(pull);
            Forces {
                frictions,
                loads: [0, 1].map(|side| pushes[side] + self.banks[side].extra_load),
                both_hold,
                acceleration: pull + normals[0] * pushes[0] + normals[1] * pushes[1],
                rim_rate: driven - moment * q,
            }
        };
        let grips =
            |forces: &Forces| [0, 1].map(|side| self.banks[side].surface.friction * forces.loads[side].max(0.0));
        let (forces, apart) = (with([Vec2::ZERO; 2], false), self.apart());

        let [first, second] = grips(&forces);
        if let Some(held) = self.both_held(excess, [first, second]).map(|frictions| with(frictions, true))
            && held.frictions.iter().zip(grips(&held)).all(|(friction, grip)| friction.length_squared() <= grip * grip)
        {
            return held;
        }
        // What a unit of each β adds to the two loads.
        let leans = [0, 1].map(|side| weights(normals, normals.map(|normal| -normal.dot(way.cross(normals[side])))));
        let (mut frictions, steps) = ([Vec2::ZERO; 2], Vec2::new(1.0 + q, q).recip());
        for _ in 0..SWEEPS {
            let last = frictions;
            for side in 0..2 {
                let load = forces.loads[side] + leans[0][side] * frictions[0].y + leans[1][side] * frictions[1].y;
                let (grip, own, other) =
                    (self.banks[side].surface.friction * load.max(0.0), frictions[side], frictions[1 - side]);
                let left = excess[side]
                    + Vec2::new((1.0 + q) * (own.x + other.x) - q * apart * other.x, q * (own.y + other.y));
                // Where it cannot hold, a step along the slip itself leaves the friction opposed to that.
                let held = own - left * steps;
                frictions[side] = if held.length_squared() <= grip * grip {
                    held
                } else {
                    (own - left * steps.x).clamp_length_max(grip)
                };
            }
            if (0..2).all(|side| frictions[side].abs_diff_eq(last[side], SETTLED * (first + second))) {
                break;
            }
        }
        with(frictions, false)
    }
}

/// How long a vector that changes at a steady `rate` keeps its direction to within the step angle.
fn lasts(vector: Vec3, rate: Vec3) -> f64 {
    let (heading, length) = vector.normalize_and_length();
    let closing = rate.cross(heading).length() / STEP_ANGLE - rate.dot(heading);
    if length > 0.0 && closing > NOISE * rate.length() / STEP_ANGLE { length / closing } else { f64::INFINITY }
}
