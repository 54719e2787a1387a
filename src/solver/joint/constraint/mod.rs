//! Any joint through a tick's substeps, in doubles.
//!
//! The rigid rows are solved as one block. Eliminating them leaves the coordinate with the inertia that it really has,
//! such as a door's about its hinge, so a lone joint's spring, motor and limits are met in one correction.

mod correct;
mod energy;

use super::geometry::{Joint, MAX_ROWS, Posture, Rows};
use super::{Ballast, Joints, Loads};
use crate::body::{Inertia, State};
use crate::math::{Mat3, Quat, Vec3, turn};
use crate::solver::batch::Entry;
use crate::solver::kernel::{Board, Pass, Substep, WILD_TURN};
use crate::solver::pace::Pace;
use crate::solver::{Context, Held};

/// An inverse mass under this share of what the row would have alone and without locks is rounding.
const SINGULAR: f64 = 1e-13;
/// The lanes never turn a body's inertia, and corrections that disagree about it amplify each other. So a joint
/// constraint goes back to theirs once the body has turned by a quarter of a radian. This is the cosine of half that.
const SHARED_TURN: f64 = 0.992;

/// Indices into the driving impulses.
const SPRING: usize = 0;
const MOTOR: usize = 1;
const LOWER: usize = 2;
const UPPER: usize = 3;
const CONE: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct JointConstraint {
    joint: Joint,
    slots: [u32; 2],
    /// `None` for an end that is not held.
    inertias: [Option<Inertia>; 2],
    /// Whether a kernel in lanes moves the end too.
    shared: [bool; 2],
    centres: [Vec3; 2],
    /// With a margin: the heavier end's mass, and its inertia about any point of the joint.
    hefts: [f64; 2],
    /// From centre to centre by way of the anchors, at the tick's start, in m.
    span: f64,
    /// A greater load is no warm start, but the wreck of a solve.
    most_load: f64,
    first: [State; 2],
    /// Of a substep, in s.
    duration: f64,
    rows: Rows,
    /// Each end's change of velocity and of spin for a unit of impulse and of angular impulse.
    linear: [Vec3; 2],
    angular: [Mat3; 2],
    /// The lower triangle of the inverse effective mass, with the rigid rows eliminated. Their diagonal is inverted.
    matrix: [[f64; MAX_ROWS]; MAX_ROWS],
    /// What the curvature of each row's path adds to its speed over the next substep.
    bends: [f64; MAX_ROWS],
    rigid: [f64; MAX_ROWS],
    driving: [f64; 5],
    coordinate: f64,
    posture: Posture,
    /// The second end's impulse, and its angular impulse about the anchor, so far.
    totals: [Vec3; 2],
    /// The work of the spring and of the motor so far, in J, counting only the substeps in which they gave energy.
    work: [f64; 2],
    /// The energy that the spring and its ends have as the tick starts, in J. A solve that diverges cannot inflate it.
    first_energy: f64,
    /// The spring's energy at the end of the last tick's solve, as far as it was paid for, in J.
    first_stored: f64,
    /// An impact has stretched the spring since, or an end turns too fast to follow. Its work may then be unpaid for.
    is_rough: bool,
}

impl JointConstraint {
    pub fn prepare(
        &mut self,
        context: &Context,
        held: &[Held],
        (joints, ballast): (&Joints, &Ballast),
        entry: &Entry,
        board: &Board,
        pace: &Pace,
    ) {
        let duration = pace.substep;
        let (bodies, loads) = (joints.graph.ends(entry.source), &joints.loads[entry.source as usize]);
        for (side, (body, slot)) in bodies.into_iter().zip(entry.slots).enumerate() {
            let (body, held) = (context.bodies.get(body), held.get(slot as usize));
            let on_path = || body.map_or_else(State::default, |body| context.state_on_path(body, pace.duration));
            self.first[side] = held.map_or_else(on_path, |held| held.state);
            self.centres[side] = body.map_or(Vec3::ZERO, |body| body.inertia.centre);
            self.inertias[side] =
                held.map(|held| context.inertia(held)).map(|own| ballast.on(slot, &own).unwrap_or(own));
            self.shared[side] = ballast.is_shared(slot);
            self.linear[side] = self.inertias[side].map_or(Vec3::ZERO, |inertia| inertia.linear());
        }
        (self.joint, self.slots, self.duration) = (joints.items[entry.source as usize], entry.slots, duration);
        self.rigid = loads.rigid.map(|load| load * duration);
        self.driving = loads.driving.map(|load| load * duration);
        (self.coordinate, self.totals, self.work) = (loads.coordinate, [Vec3::ZERO; 2], [0.0; 2]);
        self.aim(&self.first.clone());
        self.weigh();
        self.most_load = self.joint.most_load(context.bodies, context.period);
        self.open_account(loads);
        self.lead(&self.moving(board, self.first));
    }

    pub fn run(&mut self, pass: Pass, board: &Board, step: &Substep) {
        match pass {
            Pass::WarmStart => _ = self.apply(board, &self.impulses()),
            Pass::Solve => _ = self.correct(board, self.moving(board, self.first), Some(step)),
            Pass::Relax => {
                let mut states = self.moving(board, self.placed(board, step.elapsed.into()));
                let before = self.coordinate;
                self.aim(&states);
                let speed = (self.coordinate - before) / self.duration;
                states = self.correct(board, states, None);
                self.lead(&states);
                self.count_work(speed, &states);
                let (impulse, [_, angular]) = self.sum(&self.impulses());
                self.totals[0] += impulse;
                self.totals[1] += angular - self.posture.arms[1].cross(impulse);
                if self.is_wild(&states) {
                    (self.rigid, self.driving) = Default::default();
                }
            }
        }
    }

    /// Keeps what the step came to.
    pub fn store(&self, loads: &mut Loads, pace: &Pace, period: f64) {
        loads.add_step(self.totals, pace.duration / period, period);
        if !pace.is_brief {
            loads.rigid = self.rigid.map(|impulse| impulse / self.duration);
            loads.driving = self.driving.map(|impulse| impulse / self.duration);
        }
        loads.coordinate = self.joint.coordinate(&self.posture, self.coordinate).1;
        if self.joint.drive.spring.is_some() {
            loads.rigid[Loads::UNPAID] = self.stored(self.coordinate) - self.paid();
        }
        if loads.rigid.iter().chain(&loads.driving).any(|load| load.abs() >= self.most_load) {
            (loads.rigid, loads.driving) = Default::default();
        }
        if !(loads.force + loads.torque + loads.coordinate).is_finite() {
            *loads = Loads::default();
        }
    }

    /// Whether an arm swings too far in a substep for the last impulses to be any guide to the next.
    fn is_wild(&self, states: &[State; 2]) -> bool {
        (0..2).any(|side| {
            let Some(inertia) = &self.inertias[side] else { return false };
            let turn = states[side].spin * self.duration;
            if turn.length_squared() < WILD_TURN * WILD_TURN {
                return false;
            }
            let rows = self.rows.rows[..self.rows.count].iter().filter(|row| row.linear != Vec3::ZERO);
            let axes = rows.map(|row| row.angular[side]);
            let swing: f64 = axes.clone().map(|axis| axis.dot(turn) * axis.dot(turn)).sum();
            // Both squared. A wheel on its axle has no arm to swing.
            let arm = axes.map(Vec3::length_squared).fold(0.0, f64::max);
            let gyration = inertia.inverse_mass / inertia.inverse_tensor.z_axis.z;
            swing > WILD_TURN * WILD_TURN * arm.max(gyration)
        })
    }

    /// The ends where they stand `elapsed` into the tick.
    fn placed(&self, board: &Board, elapsed: f64) -> [State; 2] {
        std::array::from_fn(|side| {
            let (first, turned) = (self.first[side], board.body(self.slots[side]).1);
            let (shift, turn) = match self.inertias[side] {
                Some(_) => {
                    let turn = turned.high().extend(turned.0[3]).as_dvec4();
                    (turned.low().as_dvec3(), Quat::from_vec4(turn.normalize()))
                }
                None => (first.velocity * elapsed, turn(first.spin * elapsed)),
            };
            State { centre: first.centre + shift, rotation: turn * first.rotation, ..first }
        })
    }

    /// `states` with the velocities that the held ends have now.
    fn moving(&self, board: &Board, mut states: [State; 2]) -> [State; 2] {
        for (side, state) in states.iter_mut().enumerate().filter(|(side, _)| self.inertias[*side].is_some()) {
            let motion = board.body(self.slots[side]).0;
            (state.velocity, state.spin) = (motion.low().as_dvec3(), motion.high().as_dvec3());
        }
        states
    }

    /// Finds the rows for ends in these states, and eliminates the rigid ones.
    fn aim(&mut self, states: &[State; 2]) {
        self.posture = self.joint.posture(self.centres, states);
        self.rows = self.joint.rows(&self.posture, self.coordinate);
        let Rows { rows, values, rigid, count } = &self.rows;
        if self.joint.drive.acts() {
            self.coordinate = values[*rigid];
        }
        self.angular = [0, 1].map(|side| {
            let (first, now) = (self.first[side].rotation, states[side].rotation);
            let rotation = if self.shared[side] && first.dot(now).abs() < SHARED_TURN { first } else { now };
            self.inertias[side].map_or(Mat3::ZERO, |own| own.angular(rotation))
        });
        let (linear, k) = (self.linear[0] + self.linear[1], &mut self.matrix);
        let traces = self.angular.map(|inverse| inverse.x_axis.x + inverse.y_axis.y + inverse.z_axis.z);
        let mut least = [0.0; MAX_ROWS];
        for (i, row) in rows[..*count].iter().enumerate() {
            let (moved, turned) = (row.linear * linear, [0, 1].map(|side| self.angular[side] * row.angular[side]));
            for (entry, other) in k[i].iter_mut().zip(&rows[..=i]) {
                *entry = moved.dot(other.linear) + turned[0].dot(other.angular[0]) + turned[1].dot(other.angular[1]);
            }
            let turning = traces[0] * row.angular[0].length_squared() + traces[1] * row.angular[1].length_squared();
            least[i] = SINGULAR * (linear.element_sum() * row.linear.length_squared() + turning);
        }
        for p in 0..*rigid {
            k[p][p] = if k[p][p] > least[p] { 1.0 / k[p][p] } else { 0.0 };
            let column: [f64; MAX_ROWS] = std::array::from_fn(|i| k[i][p]);
            for i in p + 1..*count {
                let factor = column[i] * column[p];
                k[i][p] = factor;
                k[i][p + 1..=i].iter_mut().zip(&column[p + 1..]).for_each(|(entry, other)| *entry -= factor * other);
            }
        }
        for i in *rigid..*count {
            k[i][i] = if k[i][i] > least[i] { k[i][i] } else { 0.0 };
        }
    }

    /// Looks a substep ahead. Aiming along the chord of a swing rather than its tangent keeps the swing's energy.
    fn lead(&mut self, states: &[State; 2]) {
        let h = self.duration;
        self.bends = [0.0; MAX_ROWS];
        if states.iter().all(|state| state.spin.length_squared() * h * h < 1.0) {
            let ahead = states.map(|state| State {
                centre: state.centre + state.velocity * h,
                rotation: turn(state.spin * h) * state.rotation,
                ..state
            });
            let values = self.joint.rows(&self.joint.posture(self.centres, &ahead), self.coordinate).values;
            for (i, row) in self.rows.rows[..self.rows.count].iter().enumerate() {
                self.bends[i] = (values[i] - self.rows.values[i]) / h - row.speed(states);
            }
        }
    }

    /// Each row's impulse in this substep.
    fn impulses(&self) -> [f64; MAX_ROWS] {
        let (mut impulses, driving) = (self.rigid, &self.driving);
        if self.joint.drive.acts() {
            impulses[self.rows.rigid] = driving[SPRING] + driving[MOTOR] + driving[LOWER] - driving[UPPER];
        }
        if self.joint.drive.cone.is_some() {
            impulses[self.rows.count - 1] = -driving[CONE];
        }
        impulses
    }

    /// The impulse on the second end, and the angular impulse for each.
    fn sum(&self, impulses: &[f64; MAX_ROWS]) -> (Vec3, [Vec3; 2]) {
        let rows = self.rows.rows[..self.rows.count].iter().zip(impulses);
        rows.fold(Default::default(), |(linear, [a, b]), (row, &impulse)| {
            (linear + row.linear * impulse, [a + row.angular[0] * impulse, b + row.angular[1] * impulse])
        })
    }

    /// Each end's change of velocity and of spin from these impulses.
    fn effect(&self, impulses: &[f64; MAX_ROWS]) -> [State; 2] {
        let (linear, angular) = self.sum(impulses);
        [(0, -1.0), (1, 1.0)].map(|(side, sign)| State {
            velocity: self.linear[side] * linear * sign,
            spin: self.angular[side] * angular[side] * sign,
            ..State::default()
        })
    }

    fn apply(&self, board: &Board, impulses: &[f64; MAX_ROWS]) -> [State; 2] {
        let effect = self.effect(impulses);
        for (slot, change) in self.slots.into_iter().zip(&effect) {
            board.nudge(slot, change.velocity.as_vec3(), change.spin.as_vec3());
        }
        effect
    }
}
