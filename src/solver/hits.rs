//! The blows that the solver has taken within a step: reporting them as impacts, and giving them their bounce.

use super::batch::{Batch, Entry, Kind};
use super::bodies::SolverBodies;
use super::body::{SolverBody, Standing};
use super::kernel::{Face, Row};
use super::pace::Paces;
use super::pairs::Pair;
use super::review::place;
use super::substeps::Bundles;
use super::{Context, Held};
use crate::handover::least_hit;
use crate::math::tolerance::SINK;
use crate::report::Impact;
use glam::Vec3 as Vec32;

pub struct Hits<'a> {
    pub context: &'a Context<'a>,
    pub held: &'a [Held],
    pub bundles: &'a Bundles,
    pub paces: &'a Paces,
}

/// Where and when a contact closed.
struct Blow {
    normal: Vec32,
    /// From each body's centre.
    arms: [Vec32; 2],
    /// What a body that is not held adds to the speed of parting there.
    drift: f32,
    /// Of approach, in m/s.
    speed: f32,
    /// From the step's start, in s.
    wait: f32,
    /// Over the reduced mass, in m/s.
    impulse: f32,
}

impl Blow {
    /// For bodies with these velocities and spins.
    fn parting(&self, [a, b]: [[Vec32; 2]; 2]) -> f32 {
        self.normal.dot(b[0] + b[1].cross(self.arms[1]) - a[0] - a[1].cross(self.arms[0])) + self.drift
    }
}

impl Hits<'_> {
    /// Appends a batch's impacts, and changes the velocities with which those that bounce end their step.
    pub fn resolve(
        &self,
        batch: &mut Batch,
        pairs: &[Pair],
        solver_bodies: &mut SolverBodies,
        impacts: &mut Vec<Impact>,
    ) {
        for &(index, restitution, change) in &batch.hits {
            let entry = &batch.entries[index as usize];
            let slots = entry.slots.map(|slot| slot as usize);
            let fixed = SolverBody { size: f32::INFINITY, ..SolverBody::default() };
            let sides = slots.map(|slot| solver_bodies.items.get(slot).copied().unwrap_or(fixed));
            let (rows, size) = (&batch.rows[entry.row as usize..], sides[0].size.min(sides[1].size));
            let pressing = self.context.pressing([&sides[0], &sides[1]], rows[0].low().normalize_or_zero());
            let least = least_hit(size.into(), pressing, self.context.period) as f32;
            let first = [0, 1].map(|side| [sides[side].velocity, solver_bodies.attitudes[slots[side]].spin]);
            let Some(blow) = self.blow(entry, rows, &sides, first, least) else { continue };
            if sides.iter().any(|side| side.standing == Standing::Pinned) {
                continue;
            }
            let softness = sides[0].inverse_mass + sides[1].inverse_mass;
            let unit = [(0, -1.0), (1, 1.0)].map(|(side, sign)| {
                solver_bodies.response(
                    slots[side],
                    blow.arms[side],
                    blow.normal * (sign * sides[side].inverse_mass / softness),
                )
            });
            let answer = blow.parting(unit) - blow.drift;
            let parting =
                blow.parting(slots.map(|slot| [solver_bodies.motion[slot].low(), solver_bodies.motion[slot].high()]));
            // A blow in the last substep is only begun. The next step ends it, unless it bounces.
            let stopping = blow.impulse + (-parting).clamp(0.0, blow.speed) / answer;
            let restitution = if restitution * blow.speed > least { restitution } else { 0.0 };
            // What it bore after the blow was weight.
            let rest = self.paces.list[usize::from(entry.pace)].duration as f32 - blow.wait;
            let mut impulse = (stopping - pressing as f32 * rest).max(stopping.min(blow.speed / answer));
            if restitution > 0.0 && answer > 0.0 {
                let most = stopping * (1.0 + restitution) - blow.impulse;
                let added = ((restitution * blow.speed - parting) / answer).clamp(0.0, most.max(0.0));
                (0..2).for_each(|side| {
                    solver_bodies.motion[slots[side]].add(unit[side][0] * added, unit[side][1] * added)
                });
                impulse = blow.impulse + added;
            }
            if !(impulse > 0.0 && impulse.is_finite()) {
                continue;
            }
            change.into_iter().for_each(|at| batch.changes[at].speed = blow.speed);
            let own = usize::from(slots[1] < slots[0]);
            let (held, [a, b]) = (&self.held[slots[own]], pairs[entry.source as usize].bodies);
            let mut bodies = [if a == held.body { b } else { a }; 2];
            bodies[own] = held.body;
            let ([a, b], wait) = (bodies.map(|body| self.context.bodies.id(body)), f64::from(blow.wait));
            let (impulse, speed) = (f64::from(impulse) / f64::from(softness), f64::from(blow.speed));
            impacts.push(Impact {
                time: (self.context.clock.time + wait).min(self.paces.of(slots[own]).end),
                a,
                b,
                point: held.state.centre + held.state.velocity * wait + blow.arms[own].as_dvec3(),
                normal: blow.normal.as_dvec3().normalize(),
                speed,
                impulse,
                energy_lost: 0.5 * impulse * speed * f64::from(1.0 - restitution),
                parts: [0; 2],
            });
        }
    }

    /// The first of a contact's points to have closed at over the `least` speed, with any that closed along with it.
    /// `first` has each body's velocity and spin at the start.
    fn blow(
        &self,
        entry: &Entry,
        rows: &[Row],
        sides: &[SolverBody; 2],
        first: [[Vec32; 2]; 2],
        least: f32,
    ) -> Option<Blow> {
        let ((bundle, lane), duration) = (place(entry), self.paces.list[usize::from(entry.pace)].duration as f32);
        // What was hit by something else on the way has at least closed its gap.
        let timed = |blow: Blow, gap: f32, left: f32| {
            let speed = (-blow.parting(first)).max((gap - left) / duration);
            (speed > least).then(|| Blow { speed, wait: gap.max(0.0) / speed, ..blow })
        };
        if entry.kind == Kind::Balls {
            let (normal, impulse) = (rows[0].low().normalize_or_zero(), self.bundles.balls[bundle].outcome(lane).1);
            let arms = [normal * sides[0].radius as f32, normal * -sides[1].radius as f32];
            return timed(Blow { normal, arms, drift: 0.0, speed: 0.0, wait: 0.0, impulse }, -entry.depth, 0.0);
        }
        let ((face, drift), (tangent, impulse, last_gaps)) =
            (Face::read(rows), self.bundles.faces[bundle].history(lane));
        let (normal, near) = (face.axis.low(), SINK as f32 * sides[0].size.min(sides[1].size));
        let at = |offset: Vec32| Blow {
            normal,
            arms: [face.arms.low() + offset, face.arms.high() + offset],
            drift: normal.dot(drift.low() + drift.high().cross(offset)),
            speed: 0.0,
            wait: 0.0,
            impulse,
        };
        let offset = |k: usize| face.offset(k, tangent);
        let reached = (0..face.axis.0[3] as usize).filter(|&k| last_gaps[k] < near);
        let blows = reached.filter_map(|k| Some((k, timed(at(offset(k)), face.state.0[k], last_gaps[k].max(0.0))?)));
        let (_, earliest) = blows.clone().min_by(|a, b| a.1.wait.total_cmp(&b.1.wait))?;
        let together = blows.filter(|(_, blow)| (blow.wait - earliest.wait) * blow.speed < near);
        let (sum, count) = together.fold((Vec32::ZERO, 0.0), |(sum, count), (k, _)| (sum + offset(k), count + 1.0));
        Some(Blow { speed: earliest.speed, wait: earliest.wait, ..at(sum / count) })
    }
}
