//! The event loop against a plain simulator that has no queue and no broad phase, and starts again after each impact.

use crate::support::*;

/// Half the size of the room.
const HALF: f64 = 4.0;
/// A ball has a handful of impacts in this time, and each multiplies a rounding error by about ten.
const DURATION: f64 = 0.8;
/// A slower impact between accelerating bodies may begin a lasting contact, which the plain simulator lacks. In m/s.
const SLOW: f64 = 0.5;
const NORMALS: [Vec3; 6] = [X, Vec3::NEG_X, Y, Vec3::NEG_Y, Z, Vec3::NEG_Z];
const WALL_WEIGHTS: [f64; 3] = [1.0, 0.0, 0.0];

#[derive(Clone, Copy)]
struct Ball {
    radius: f64,
    mass: f64,
    /// They sum to one.
    weights: [f64; 3],
    position: Vec3,
    velocity: Vec3,
    acceleration: Vec3,
}

impl Ball {
    fn after(self, t: f64) -> Self {
        let position = self.position + self.velocity * t + self.acceleration * (0.5 * t * t);
        Self { position, velocity: self.velocity + self.acceleration * t, ..self }
    }
}

/// The balls come first, and the walls follow them in the numbering.
struct Plain {
    balls: Vec<Ball>,
    time: f64,
}

impl Plain {
    /// The gap, the normal from `j` to `i`, and the speed of parting, `t` from now.
    fn gap(&self, i: usize, j: usize, t: f64) -> (f64, Vec3, f64) {
        let a = self.balls[i].after(t);
        let Some(b) = self.balls.get(j).map(|b| b.after(t)) else {
            let normal = NORMALS[j - self.balls.len()];
            return (a.position.dot(normal) + HALF - a.radius, normal, a.velocity.dot(normal));
        };
        let normal = (a.position - b.position).normalize();
        (a.position.distance(b.position) - a.radius - b.radius, normal, (a.velocity - b.velocity).dot(normal))
    }

    /// A gap's second derivative is at least minus the relative acceleration, so it stays above that parabola. Going
    /// to the parabola's root again and again never passes the first touch, and closes in on it as Newton's method does.
    fn touch(&self, i: usize, j: usize, horizon: f64) -> Option<f64> {
        let pull = (self.balls[i].acceleration - self.balls.get(j).map_or(ZERO, |b| b.acceleration)).length();
        let mut t = 0.0;
        while t < horizon {
            let (gap, _, parting) = self.gap(i, j, t);
            let root = (parting * parting + 2.0 * pull * gap.max(0.0)).sqrt();
            t += if parting < 0.0 { 2.0 * gap / (root - parting) } else { (root + parting) / pull };
            if parting < 0.0 && gap < 1e-12 {
                return Some(t);
            }
        }
        None
    }

    fn advance(&mut self, t: f64) {
        self.balls.iter_mut().for_each(|ball| *ball = ball.after(t));
        self.time += t;
    }

    fn answer(&mut self, i: usize, j: usize) {
        let (_, normal, parting) = self.gap(i, j, 0.0);
        let a = self.balls[i];
        let Some(&b) = self.balls.get(j) else {
            self.balls[i].velocity -= (1.0 + (a.weights[0] + WALL_WEIGHTS[0]) / 2.0) * parting * normal;
            return;
        };
        let [elastic, _, heat] = [0, 1, 2].map(|k| (a.weights[k] + b.weights[k]) / 2.0);
        let common = (a.mass * a.velocity + b.mass * b.velocity).dot(normal) / (a.mass + b.mass);
        for k in [i, j] {
            let speed = self.balls[k].velocity.dot(normal);
            self.balls[k].velocity += ((1.0 - heat) * common + elastic * (common - speed) - speed) * normal;
        }
    }

    /// Runs for `DURATION`, or to halfway before an impact slower than `slowest`. Returns each impact's time and pair.
    fn run(&mut self, slowest: f64) -> Vec<(f64, usize, usize)> {
        let (count, mut impacts) = (self.balls.len(), Vec::new());
        loop {
            let left = DURATION - self.time;
            let pairs = (0..count).flat_map(|i| (i + 1..count + NORMALS.len()).map(move |j| (i, j)));
            let touches = pairs.filter_map(|(i, j)| Some((self.touch(i, j, left)?, i, j)));
            match touches.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((t, i, j)) if -self.gap(i, j, t).2 >= slowest => {
                    self.advance(t);
                    self.answer(i, j);
                    impacts.push((self.time, i, j));
                }
                next => {
                    self.advance(next.map_or(left, |(t, ..)| t / 2.0));
                    return impacts;
                }
            }
        }
    }
}

fn check_agreement(slowest: f64, mut acceleration: impl FnMut(&mut Rng) -> Vec3, least_elastic: f64) {
    let mut compared = 0;
    for (mut rng, variant) in seeds(60, 1000).zip(ALL.iter().cycle()) {
        let random_ball = |place: Vec3| {
            let (elastic, share) = (rng.between(least_elastic, 1.0), rng.between(0.0, 1.0));
            Ball {
                radius: rng.between(0.2, 0.8),
                mass: rng.between(0.5, 5.0),
                weights: [elastic, (1.0 - elastic) * share, (1.0 - elastic) * (1.0 - share)],
                position: place + rng.vector(0.3),
                velocity: rng.vector(8.0),
                acceleration: acceleration(&mut rng),
            }
        };
        let mut plain = Plain { balls: scenes::lattice([3; 3], 2.5, -2.5).map(random_ball).collect(), time: 0.0 };

        let mut sim = variant.space(weights(WALL_WEIGHTS));
        let spec = |b: &Ball| {
            let spec = ball(b.radius).mass(b.mass).made_of(weights(b.weights)).at(b.position).moving(b.velocity);
            spec.with(|def| def.forces.acceleration = b.acceleration)
        };
        let ids = sim.add_many(plain.balls.iter().map(spec).chain(NORMALS.map(|normal| wall(normal, -HALF * normal))));

        let impacts = plain.run(slowest);
        sim.run_to(plain.time);
        for (hit, &(time, i, j)) in sim.hits.iter().zip(&impacts) {
            assert_eq!((hit.a, hit.b), (ids[i].min(ids[j]), ids[i].max(ids[j])), "at {time} s");
            within(hit.time, time, 1e-7);
        }
        assert_eq!(sim.hits.len(), impacts.len());
        for (ball, &id) in plain.balls.iter().zip(&ids) {
            within(sim.position(id), ball.position, 1e-6);
            within(sim.velocity(id), ball.velocity, 1e-5);
        }
        compared += impacts.len();
    }
    assert!(compared > 1000, "only {compared} impacts were compared");
}

#[test]
fn elastic_balls_agree_with_the_plain_simulator() {
    check_agreement(0.0, |_| ZERO, 1.0);
}

#[test]
fn falling_balls_of_mixed_materials_agree_with_the_plain_simulator() {
    check_agreement(SLOW, |_| -G * Y, 0.7);
}

#[test]
fn balls_with_their_own_accelerations_agree_with_the_plain_simulator() {
    check_agreement(SLOW, |rng| rng.vector(5.0), 0.7);
}
