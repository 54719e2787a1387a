//! All of a world's joints.

use super::geometry::{Joint, MAX_ROWS};
use super::{Drive, JointDef, JointKind, JointRow, JointState};
use crate::body::{Bodies, BodyId, JointId, Slots, State};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MAX_RATE, MIN_SIZE};
use crate::math::tolerance::SINK;
use crate::math::{Quat, Vec3};
use crate::solver::graph::{Graph, NONE};
use crate::solver::schedule::UNCOLOURED;

/// An angle counts as at its limit within this, in rad. A length does within a held body's sink.
const AT_LIMIT: f64 = 1e-3;

/// What a joint did in the last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Loads {
    pub colour: u8,
    /// The mean force on the second body, in N, and the torque about its anchor, in N·m.
    pub force: Vec3,
    pub torque: Vec3,
    /// The warm starts, in N or N·m: of each rigid row,
    pub rigid: [f64; MAX_ROWS],
    /// and of the spring, the motor, the lower and upper limits and the cone.
    pub driving: [f64; 5],
    /// The coordinate at the tick's end, from which an angle counts its whole turns.
    pub coordinate: f64,
}

impl Loads {
    /// A joint with a spring has a rigid row to spare. Its place holds the part of the spring's energy that came from
    /// errors of the solve, and is not to be given out, in J.
    pub(super) const UNPAID: usize = MAX_ROWS - 1;

    /// Takes in the impulse and the angular impulse of a step that was this `share` of a tick.
    pub(in crate::solver) fn add_step(&mut self, [impulse, angular]: [Vec3; 2], share: f64, period: f64) {
        let kept = (1.0 - share).max(0.0);
        let (force, torque) = (self.force * kept + impulse / period, self.torque * kept + angular / period);
        (self.force, self.torque) = if (force + torque).is_finite() { (force, torque) } else { Default::default() };
    }

    #[inline]
    pub(in crate::solver) fn breaks(&self, joint: &Joint) -> bool {
        let exceeds = |load: Vec3, limit: Option<f64>| limit.is_some_and(|limit| load.length() > limit);
        exceeds(self.force, joint.drive.break_force) || exceeds(self.torque, joint.drive.break_torque)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Joints {
    pub slots: Slots<4>,
    pub items: Vec<Joint>,
    pub loads: Vec<Loads>,
    /// A joint's edge has its index.
    pub graph: Graph,
}

crate::refill::refill_fields!(Joints { slots, items, loads, graph } []);

impl Joint {
    /// The load past which its warm start would take a body beyond the limit on speed or spin in a `tick`.
    pub fn most_load(&self, bodies: &Bodies, tick: f64) -> f64 {
        let ends = self.bodies.into_iter().zip(self.anchors).filter(|&(body, _)| body != BodyId::NONE);
        let yields = ends.map(|(body, anchor)| {
            let inertia = &bodies[body.index()].inertia;
            let turning = inertia.inverse_tensor.abs().to_cols_array().into_iter().fold(0.0, f64::max);
            inertia.inverse_mass + turning * (1.0 + anchor.distance(inertia.centre))
        });
        MAX_RATE / (tick * yields.sum::<f64>())
    }
}

impl Joints {
    pub fn add(&mut self, def: &JointDef, bodies: &Bodies, time: f64, planar: bool) -> Result<JointId> {
        let end = |name, id| if id == BodyId::NONE { Ok(NONE) } else { bodies.slots().check(name, id) };
        let ends = [end("a", def.a)?, end("b", def.b)?];
        if ends[0] == ends[1] {
            let cause = if ends[0] == NONE { "both the world" } else { "the same body" };
            return Err(Error::invalid(format!("a joint needs two bodies, but a and b are {cause}")));
        }
        let (points, axis) = placement(def, planar)?;
        def.drive.check(def.kind)?;
        let length = points[0].distance(points[1]);
        if def.kind == JointKind::Distance && !def.drive.acts() && length < MIN_SIZE {
            return Err(Error::invalid("a rod needs a length, but point and point_b are the same: use a pivot"));
        }
        for body in ends.into_iter().filter(|&body| body != NONE) {
            error::count("the count of a body's joints", usize::from(bodies[body].joints) + 1, u16::MAX.into())?;
        }
        self.slots.check_room(1)?;

        let ((centres, states), frame) = (situation(ends, bodies, time), Quat::from_rotation_arc(Vec3::Z, axis));
        let local = |side: usize| states[side].rotation.conjugate();
        let joint = Joint {
            anchors: [0, 1].map(|side| local(side) * (points[side] - states[side].centre) + centres[side]),
            kind: def.kind,
            collide: def.collide,
            drive: def.drive,
            frames: [0, 1].map(|side| local(side) * frame),
            length,
            bodies: [def.a, def.b],
        };
        let id = self.slots.insert(&mut self.items, joint);
        self.loads.resize(self.items.len(), Loads::default());
        let coordinate = if def.kind == JointKind::Distance { length } else { 0.0 };
        self.loads[id.index() as usize] = Loads { colour: UNCOLOURED, coordinate, ..Loads::default() };
        self.graph.insert(id.index(), ends);
        Ok(id)
    }

    /// Accepts the coordinates at which the caller has put a body's joints, so that their springs may use that energy.
    pub fn note_placed(&mut self, body: u32, bodies: &Bodies, time: f64) {
        let Self { items, loads, graph, .. } = self;
        for (joint, _) in graph.around(body) {
            let (item, loads) = (&items[joint as usize], &mut loads[joint as usize]);
            let (centres, states) = situation(graph.ends(joint), bodies, time);
            loads.coordinate = item.coordinate(&item.posture(centres, &states), loads.coordinate).1;
        }
    }

    pub fn remove(&mut self, joint: u32) {
        self.graph.remove(joint);
        self.slots.release(joint);
    }

    pub fn set_drive(&mut self, joint: u32, drive: &Drive) -> Result<()> {
        let (item, loads) = (&mut self.items[joint as usize], &mut self.loads[joint as usize]);
        drive.check(item.kind)?;
        let limited = drive.limit.is_some();
        let kept = [drive.spring.is_some(), drive.motor.is_some(), limited, limited, drive.cone.is_some()];
        for (load, kept) in loads.driving.iter_mut().zip(kept) {
            *load = if kept { *load } else { 0.0 };
        }
        if item.drive.spring != drive.spring {
            loads.rigid[Loads::UNPAID] = 0.0;
        }
        item.drive = *drive;
        Ok(())
    }

    pub fn state(&self, joint: u32, bodies: &Bodies, time: f64) -> JointState {
        let (item, loads) = (&self.items[joint as usize], &self.loads[joint as usize]);
        let (centres, states) = situation(self.graph.ends(joint), bodies, time);
        let posture = item.posture(centres, &states);
        let (row, coordinate) = item.coordinate(&posture, loads.coordinate);
        JointState {
            a: item.bodies[0],
            b: item.bodies[1],
            kind: item.kind,
            coordinate,
            speed: row.speed(&states),
            force: loads.force,
            torque: loads.torque,
            point_a: states[0].centre + posture.arms[0],
            point_b: states[1].centre + posture.arms[1],
            drive: item.drive,
        }
    }

    /// The indices of the joint's bodies. [`NONE`] is the world.
    pub fn ends(&self, joint: u32) -> [u32; 2] {
        self.graph.ends(joint)
    }

    /// The joints that hold a body, each with its other end.
    pub fn around(&self, body: u32) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.graph.around(body)
    }

    /// The joints that hold a body.
    pub fn of(&self, body: u32) -> impl Iterator<Item = u32> + '_ {
        self.graph.around(body).map(|(joint, _)| joint)
    }

    #[inline]
    pub fn holds(&self, body: u32) -> bool {
        self.graph.first(body) != NONE
    }

    /// Visits the joint's rigid constraints at an instant, and the limits that it has reached.
    pub fn rows(&self, joint: u32, bodies: &Bodies, time: f64, visit: &mut dyn FnMut(JointRow)) {
        let (item, ends) = (&self.items[joint as usize], self.graph.ends(joint));
        let (centres, states) = situation(ends, bodies, time);
        let rows = item.rows(&item.posture(centres, &states), self.loads[joint as usize].coordinate);
        rows.rows[..rows.rigid].iter().for_each(|row| visit(*row));
        let mut bound = |row: &JointRow, sign: f64| {
            visit(JointRow { linear: row.linear * sign, angular: row.angular.map(|axis| axis * sign), one_sided: true })
        };
        if let Some([lower, upper]) = item.drive.limit {
            let dynamic = ends.into_iter().filter(|&body| body != NONE && bodies[body].is_dynamic());
            let size = dynamic.map(|body| bodies[body].size).reduce(f64::min).unwrap_or(0.0);
            let near = if matches!(item.kind, JointKind::Pivot | JointKind::Hinge) { AT_LIMIT } else { SINK * size };
            if rows.values[rows.rigid] <= lower + near {
                bound(&rows.rows[rows.rigid], 1.0);
            }
            if rows.values[rows.rigid] >= upper - near {
                bound(&rows.rows[rows.rigid], -1.0);
            }
        }
        if item.drive.cone.is_some_and(|cone| rows.values[rows.count - 1] >= cone - AT_LIMIT) {
            bound(&rows.rows[rows.count - 1], -1.0);
        }
    }
}

/// The checked anchors and axis of a new joint.
fn placement(def: &JointDef, planar: bool) -> Result<([Vec3; 2], Vec3)> {
    let in_plane = |name: &str, value: Vec3| {
        if planar && value.z != 0.0 {
            return Err(Error::invalid(format!("{name} has z = {}, but the world is planar", value.z)));
        }
        Ok(value)
    };
    let point = |name, value| in_plane(name, error::vector(name, value, MAX_COORDINATE)?);
    let first = point("point", def.point)?;
    Ok(match def.kind {
        JointKind::Distance => ([first, point("point_b", def.point_b)?], Vec3::Y),
        JointKind::Slider => ([first; 2], in_plane("axis", error::direction("axis", def.axis)?)?),
        JointKind::Pivot | JointKind::Hinge if !planar => ([first; 2], error::direction("axis", def.axis)?),
        _ => ([first; 2], Vec3::Z),
    })
}

/// Each end's centre of mass in its own frame, and its state.
fn situation(ends: [u32; 2], bodies: &Bodies, time: f64) -> ([Vec3; 2], [State; 2]) {
    let ends = ends.map(|body| bodies.get(body));
    (
        ends.map(|body| body.map_or(Vec3::ZERO, |body| body.inertia.centre)),
        ends.map(|body| body.map_or_else(State::default, |body| body.state_at(time))),
    )
}
