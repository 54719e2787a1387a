//! Plays an ordinary scene at rest and again in uniform motion, and compares the two.
//!
//! The scenes are chaotic, so rounding parts the two runs once things have collided. They must agree closely until
//! then, keep the same laws throughout, and come to rest in about the same time.

mod laws;
mod ride;
mod scene;

use crate::support::*;
use crate::{Outcome, guarded};
use laws::Laws;
use scene::Scene;

/// Scenes in the quick slice: every kind, and every ride, several times.
pub const QUICK: u64 = 36;
/// The runs are compared closely until the first impact, and for at most this long, in s.
const EARLY: f64 = 0.5;
/// How far apart they may be until then, in m. A held body's chord is up to 0.34 mm from its arc.
const EARLY_GAP: f64 = 0.002;
/// A scene is calm while nine in ten of its bodies move over the ground more slowly than this, in m/s. The tenth may be
/// a limb that swings freely.
const CALM_SPEED: f64 = 0.05;
/// It has come to rest once it has been calm for this long, in s.
const CALM_TIME: f64 = 0.5;
/// Every scene is played for at least this long, and the one at rest must come to rest by `LONGEST`, in s.
const SHORTEST: f64 = 3.0;
const LONGEST: f64 = 15.0;

/// What one run of a scene came to.
#[derive(Default)]
struct Run {
    /// After each early frame, the bodies' places in the frame of the ground.
    early: Vec<Vec<Vec3>>,
    /// When it had come to rest, in s.
    end: f64,
    impacts: u64,
}

impl Run {
    /// Plays until the scene comes to rest, which it must by `deadline`. `drift` is added to every velocity.
    fn play(&mut self, scene: &Scene, drift: Vec3, deadline: f64) -> Result<(), String> {
        let mut sim = PLAIN.earth(scene.material);
        let (room, _) = scene.ride.start(&scene.room).carried(drift).add_to(&mut sim);
        let (bodies, _) = scene.contents.clone().carried(drift).add_to(&mut sim);
        let mut laws = Laws::new(scene, &sim, room[0], &bodies);
        let mut last_stir = 0.0;
        for frame in 1.. {
            let time = f64::from(frame) / scene.rate;
            scene.ride.drive(&mut sim, &scene.room, &room, drift, time);
            sim.advance_to(time).unwrap();
            self.impacts = sim.statistics().counters.impacts;
            let carrier = scene.ride.pose(drift, time);
            laws.check(&sim, &carrier).map_err(|fault| format!("frame {frame}: {fault}"))?;

            if time <= EARLY && self.impacts == 0 {
                self.early.push(bodies.iter().map(|&body| carrier.to_local(sim.position(body))).collect());
            }
            let speed_over_ground = |&body: &BodyId| {
                sim.velocity(body).distance(scene.ride.velocity_at(laws::centre(&sim, body), drift, time))
            };
            let stirring = bodies.iter().map(speed_over_ground).filter(|&speed| speed > CALM_SPEED).count();
            if 10 * stirring > bodies.len() || scene.ride.is_shaking(time) {
                last_stir = time;
            }
            if time >= SHORTEST && time - last_stir >= CALM_TIME {
                self.end = time;
                break;
            }
            if time > deadline {
                return Err(format!("it has not come to rest by {deadline:.1} s: {stirring} bodies move"));
            }
        }
        Ok(())
    }
}

fn compare_early(still: &Run, moving: &Run) -> Result<(), String> {
    let (at_rest, in_motion) = (still.early.len(), moving.early.len());
    if at_rest.abs_diff(in_motion) > 1 {
        return Err(format!("the first impact comes after {at_rest} frames at rest, and {in_motion} in motion"));
    }
    for (frame, (right, got)) in (1..).zip(still.early.iter().zip(&moving.early)) {
        let gap = right.iter().zip(got).map(|(right, got)| right.distance(*got)).fold(0.0, f64::max);
        if gap > EARLY_GAP {
            return Err(format!("frame {frame}: in motion a body is {gap:.4} m from its place at rest"));
        }
    }
    Ok(())
}

pub fn play_seed(seed: u64) -> Outcome {
    let (scene, mut still, mut moving) = (Scene::new(seed), Run::default(), Run::default());
    let verdict = guarded(|| {
        still.play(&scene, ZERO, LONGEST).map_err(|fault| format!("at rest, {fault}"))?;
        // Chance may leave something rolling in one run that is stopped at once in the other.
        let deadline = 2.0 * still.end + SHORTEST;
        moving.play(&scene, scene.drift, deadline).map_err(|fault| format!("in motion, {fault}"))?;
        compare_early(&still, &moving)
    });
    let fault = verdict.err().map(|fault| format!("{fault} ({scene})"));
    Outcome { kind: scene.kind, impacts: still.impacts + moving.impacts, fault }
}
