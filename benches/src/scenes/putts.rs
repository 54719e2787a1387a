//! Scene S8: putts over a ridge, round a curved wall and back, against an integration on the true curves.

use super::{Figures, observe::*, parts::*, timing::timed};
use crate::*;
use glam::DVec3;
use std::f64::consts::{PI, TAU};

/// In m. The ball starts at `TEE` along x, beside the wall, which turns through half a circle from x = 0.
const RADIUS: f64 = 0.021;
const TEE: f64 = -1.5;
const BEND: f64 = 0.6;
const FAR_END: f64 = -8.0;
/// In kg. The right path does not depend on it, but Box3D lets rolling resistance pass its limit by a fixed impulse,
/// which at a high rate stops a ball of a golf ball's mass dead.
const MASS: f64 = 46e3;
/// The ridge lies across the way out: where it begins along x, its length and its height, in m. Every putt clears it
/// with ease, since the path of one that barely did would hang on the least error.
const RIDGE: [f64; 3] = [-1.25, 1.0, 0.05];
/// The ball is of `WOOD` too. All have one rolling resistance, since against a mesh Box3D takes only the ball's.
const TURF: Material = Material { friction: 0.49, restitution: 0.0, rolling: 0.065 };
const WOOD: Material = Material { friction: 0.2, ..TURF };

/// In m/s.
const SPEEDS: [f64; 8] = [1.6, 1.8, 2.0, 2.2, 2.4, 2.6, 2.8, 3.0];
const SECONDS: usize = 5;
/// Times a second that the ball's place is compared. Every rate is a multiple of it.
const LOOKS: usize = 30;
const RATES: [usize; 14] = [30, 60, 90, 120, 150, 180, 240, 300, 360, 480, 720, 960, 1440, 1920];
/// The ball may be this share of its path's length from the right place.
const ALLOWED: f64 = 0.02;

/// The height and the slope of the way out. The way back is level.
fn ground(x: f64) -> (f64, f64) {
    let [start, length, height] = RIDGE;
    let (sin, cos) = (TAU * ((x - start) / length).clamp(0.0, 1.0)).sin_cos();
    (0.5 * height * (1.0 - cos), PI * height / length * sin)
}

/// The mesh that joins each of a row of segments to the next.
fn strip(rungs: impl Iterator<Item = [V3; 2]>, material: Material) -> Body {
    let vertices: Vec<_> = rungs.flatten().collect();
    let triangles = (0..vertices.len() as u32 - 2).step_by(2).flat_map(|v| [[v, v + 1, v + 2], [v + 1, v + 3, v + 2]]);
    body(Shape::Mesh { triangles: triangles.collect(), vertices }, [0.0; 3], material)
}

/// The wall's bend has this many `facets`, and the ridge half as many. The ball is body 0.
fn course(speed: f64, facets: usize) -> Scene {
    let ridge = (0..=facets / 2).map(|k| RIDGE[0] + RIDGE[1] * k as f64 / (facets / 2) as f64);
    let (outer, inner) = (2.0 * BEND, 0.5 * BEND);
    let out = [FAR_END].into_iter().chain(ridge).map(|x| [-outer, -inner].map(|z| [x, ground(x).0, z]));
    let turn = [-1.0, 1.0].map(|side| [[outer, 0.0, side * outer], [0.0, 0.0, side * inner]]);
    let turf = out.chain(turn).chain([[outer, inner].map(|z| [FAR_END, 0.0, z])]);
    let bend = (0..=facets).map(|k| (PI * k as f64 / facets as f64).sin_cos()).map(|(s, c)| [BEND * s, -BEND * c]);
    let wall = [[FAR_END, -BEND]].into_iter().chain(bend).chain([[FAR_END, BEND]]);
    let bodies = vec![
        Body { spin: [0.0, 0.0, -speed / RADIUS], ..ball(RADIUS, MASS, [TEE, RADIUS, RADIUS - BEND], speed, WOOD) },
        strip(turf, TURF),
        strip(wall.map(|[x, z]| [0.25, -0.05].map(|y| [x, y, z])), WOOD),
    ];
    Scene { gravity: G, sleep: true, smooth_angle: 0.2, bodies, ..Scene::default() }
}

/// The normal and the gap of a ball at `centre`, against the true ground and the true wall.
fn surfaces(centre: DVec3) -> [(DVec3, f64); 2] {
    let ground = |x: f64| if centre.z < 0.0 { ground(x) } else { (0.0, 0.0) };
    let (mut foot, mut up) = (centre.x, DVec3::Y);
    for _ in 0..4 {
        up = DVec3::new(-ground(foot).1, 1.0, 0.0).normalize();
        foot = centre.x - RADIUS * up.x;
    }
    let above = up.dot(centre - DVec3::new(foot, ground(foot).0, centre.z));
    let (outward, reach) = DVec3::new(centre.x.max(0.0), 0.0, centre.z).normalize_and_length();
    [(up, above - RADIUS), (-outward, BEND - reach - RADIUS)]
}

/// The ball's place at each look, by `steps` equal steps between looks. In each, the impulses of both surfaces are
/// relaxed until they obey Coulomb's law and the limit on rolling resistance. All is per unit of mass.
fn right_path(speed: f64, steps: usize) -> Vec<V3> {
    // m r² / I. `rim` is the spin times the radius.
    const Q: f64 = 2.5;
    const SWEEPS: usize = 8;
    // Friction reaches its limit at this slip, in m/s. Were there no such creep, nothing would decide how two contacts
    // that both hold share the load.
    const CREEP: f64 = 1e-4;
    let dt = 1.0 / (LOOKS * steps) as f64;
    let (mut centre, mut velocity, mut rim) =
        (DVec3::new(TEE, RADIUS, RADIUS - BEND), DVec3::X * speed, DVec3::NEG_Z * speed);
    // Each surface's push, friction and resistance. A step starts from the last one's.
    let mut impulses = [(0.0, DVec3::ZERO, DVec3::ZERO); 2];
    let mut look = || {
        for _ in 0..steps {
            // A step is a chord of the curve, so it is square to the normal at its middle.
            let (here, midway) = (surfaces(centre), surfaces(centre + velocity * (0.5 * dt)));
            let surfaces = [0, 1].map(|side| (midway[side].0, here[side].1));
            velocity.y -= G * dt;
            for ((normal, _), (push, friction, resistance)) in surfaces.into_iter().zip(&mut impulses) {
                *friction = friction.reject_from_normalized(normal);
                velocity += normal * *push + *friction;
                rim += Q * (*resistance - normal.cross(*friction));
            }
            for side in (0..2 * SWEEPS).map(|sweep| sweep % 2) {
                let ((normal, gap), material, old) = (surfaces[side], [TURF, WOOD][side], impulses[side]);
                let push = (old.0 - normal.dot(velocity) - gap / dt).max(0.0);
                let slip = velocity.reject_from_normalized(normal) - rim.cross(normal);
                let grip = material.friction * push;
                let friction = (((1.0 + Q) * old.1 - slip) * grip / ((1.0 + Q) * grip + CREEP)).clamp_length_max(grip);
                velocity += normal * (push - old.0) + friction - old.1;
                rim -= Q * normal.cross(friction - old.1);
                let resistance = (old.2 - rim / Q).clamp_length_max(material.rolling * push);
                rim += Q * (resistance - old.2);
                impulses[side] = (push, friction, resistance);
            }
            centre += velocity * dt;
        }
        centre.to_array()
    };
    (0..SECONDS * LOOKS).map(|_| look()).collect()
}

/// The farthest that `path` is from the `right` one at the same time, over the right one's length.
fn error(path: &[V3], right: &[V3]) -> f64 {
    let length: f64 = right.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
    largest(path.iter().zip(right).map(|(&got, &right)| distance(got, right))) / length
}

fn play<E: Engine>(engine: &mut E, hz: usize, mut look: impl FnMut(&E)) {
    for frame in 1..=SECONDS * hz {
        engine.step_to(frame as f64 / hz as f64, 1.0 / hz as f64);
        if frame % (hz / LOOKS) == 0 {
            look(engine);
        }
    }
}

pub fn putts<E: Engine>(s: &Settings) -> Figures {
    assert!(E::HAS_ROLLING_RESISTANCE, "S8 is not for {}", E::NAME);
    let scenes = SPEEDS.map(|speed| course(speed, s.or("facets", 128.0) as usize));
    let right = SPEEDS.map(|speed| right_path(speed, 500));
    let worst_error = |hz: usize| {
        assert!(hz > 0 && hz.is_multiple_of(LOOKS), "hz must be a multiple of {LOOKS}");
        largest(scenes.iter().zip(&right).map(|(scene, right)| {
            let mut path = Vec::new();
            play(&mut E::new(scene, s), hz, |engine| path.push(engine.state(0).position));
            error(&path, right)
        }))
    };
    let mut rates = if E::NEEDS_FRAMES { RATES.to_vec() } else { vec![LOOKS] };
    if let Some(hz) = s.get("hz") {
        rates = vec![hz as usize];
    }
    // An engine that is never near enough is timed at the rate at which it is nearest.
    let (mut hz, mut least) = (rates[0], f64::INFINITY);
    for rate in rates {
        let error = worst_error(rate);
        if error < least {
            (hz, least) = (rate, error);
        }
        if error <= ALLOWED {
            break;
        }
    }

    let (mut putts, mut wall, mut cpu) = (0.0, 0.0, 0.0);
    while cpu < 300.0 {
        for scene in &scenes {
            let mut engine = E::new(scene, s);
            let (w, c) =
                timed(|| if E::NEEDS_FRAMES { play(&mut engine, hz, |_| {}) } else { engine.step(SECONDS as f64) });
            (putts, wall, cpu) = (putts + 1.0, wall + w, cpu + c);
        }
    }
    let mut figures = vec![("cpu_mean_ms", cpu / putts), ("wall_mean_ms", wall / putts), ("worst_path_error", least)];
    figures.extend(E::NEEDS_FRAMES.then_some(("hz", hz as f64)));
    figures
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_path_of_a_slow_putt_ends_where_rolling_resistance_stops_it() {
        let (speed, path) = (0.4, right_path(0.4, 500));
        let rolled = path[path.len() - 1][0] - TEE;
        assert!((rolled - 0.7 * speed * speed / (TURF.rolling * G)).abs() < 1e-4, "it rolled {rolled} m");
    }

    #[test]
    fn the_right_paths_have_converged() {
        for speed in SPEEDS {
            let change = error(&right_path(speed, 500), &right_path(speed, 2000));
            assert!(change < ALLOWED / 20.0, "from {speed} m/s a quarter of the step changes it by {change}");
        }
    }
}
