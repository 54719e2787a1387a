//! All of a world's joints.

use super::def::{AXES, SWING_X, SWING_Y};
use super::posture::{JointRow, Posture, situation};
use super::{Axis, Drive, Joint, JointDef, JointKind, JointState, Loads, Target};
use crate::body::{Bodies, BodyId, JointId, Slots};
use crate::error::{self, Error, Result};
use crate::math::{tolerance::SINK, turn_between};
use crate::solver::graph::{Graph, NONE};
use std::sync::Arc;

/// An angle counts as at its limit within this, in rad. A length does within a held body's sink.
const AT_LIMIT: f64 = 1e-3;

#[derive(Clone, Debug, Default)]
pub struct Joints {
    pub slots: Slots<4>,
    pub items: Vec<Joint>,
    pub loads: Vec<Loads>,
    /// A joint's edge has its index.
    pub graph: Graph,
}

crate::refill::refill_fields!(Joints { slots, items, loads, graph } []);

impl Joints {
    pub fn add(&mut self, def: &JointDef, bodies: &Bodies, time: f64, planar: bool) -> Result<JointId> {
        let end = |name, id| if id == BodyId::NONE { Ok(NONE) } else { bodies.slots().check(name, id) };
        let ends = [end("a", def.a)?, end("b", def.b)?];
        if ends[0] == ends[1] {
            let cause = if ends[0] == NONE { "both the world" } else { "the same body" };
            return Err(Error::invalid(format!("a joint needs two bodies, but a and b are {cause}")));
        }
        let joint = Joint::new(def, situation(ends, bodies, time), planar)?;
        for body in ends.into_iter().filter(|&body| body != NONE) {
            error::count("the count of a body's joints", usize::from(bodies[body].joints) + 1, u16::MAX.into())?;
        }
        self.slots.check_room(1)?;
        let id = self.slots.insert(&mut self.items, joint);
        self.loads.resize(self.items.len(), Loads::default());
        self.loads[id.index() as usize] = Loads::default();
        self.graph.insert(id.index(), ends);
        Ok(id)
    }

    pub fn remove(&mut self, joint: u32) {
        self.graph.remove(joint);
        self.slots.release(joint);
    }

    /// Says whether that is a change.
    pub fn set_drive(&mut self, joint: u32, drive: &Drive) -> Result<bool> {
        let item = &self.items[joint as usize];
        drive.check(item.kind)?;
        Ok(item.drive != *drive && self.edit(joint, |item| item.drive = *drive))
    }

    /// Likewise for one axis of a six-axis joint.
    pub fn set_axis(&mut self, joint: u32, at: usize, axis: &Axis) -> Result<bool> {
        axis.check()?;
        let edit = |item: &mut Joint| item.axes.iter_mut().for_each(|axes| Arc::make_mut(axes)[at] = *axis);
        Ok(self.axis(joint, at)? != *axis && self.edit(joint, edit))
    }

    pub fn axis(&self, joint: u32, at: usize) -> Result<Axis> {
        let Some(axes) = &self.items[joint as usize].axes else {
            return Err(Error::invalid("only a six-axis joint has settings for each axis: use its drive"));
        };
        axes.get(at).copied().ok_or_else(|| Error::invalid(format!("axis is {at}, but a joint has only {AXES}")))
    }

    fn edit(&mut self, joint: u32, change: impl FnOnce(&mut Joint)) -> bool {
        let (item, loads) = (&mut self.items[joint as usize], &mut self.loads[joint as usize]);
        let parts = item.parts;
        change(item);
        item.refresh();
        if item.parts != parts {
            loads.warm = Default::default();
        }
        true
    }

    fn posture(&self, joint: u32, bodies: &Bodies, time: f64) -> (Posture, [JointRow; AXES], Option<JointRow>) {
        let item = &self.items[joint as usize];
        let posture = Posture::new(item, situation(self.graph.ends(joint), bodies, time));
        let (rows, cone) = posture.rows(item, self.loads[joint as usize].counted(item, time));
        (posture, rows, cone)
    }

    pub fn state(&self, joint: u32, bodies: &Bodies, time: f64) -> JointState {
        let (item, loads) = (&self.items[joint as usize], &self.loads[joint as usize]);
        let (posture, rows, _) = self.posture(joint, bodies, time);
        let main = item.main_axis().map_or_else(JointRow::default, |axis| rows[axis]);
        let rows = if item.kind.is_tie() { Default::default() } else { rows };
        JointState {
            a: item.bodies[0],
            b: item.bodies[1],
            kind: item.kind,
            coordinate: main.value,
            speed: posture.speed(&main),
            coordinates: rows.map(|row| row.value),
            speeds: rows.map(|row| posture.speed(&row)),
            rotation: posture.relative(),
            force: loads.force,
            torque: loads.torque,
            point_a: posture.point(0),
            point_b: posture.point(1),
            drive: item.drive,
        }
    }

    /// The most energy that the joint's springs and motors could give in the next `duration`, in J.
    pub(in crate::solver) fn supply(&self, joint: u32, bodies: &Bodies, time: f64, duration: f64) -> f64 {
        let item = &self.items[joint as usize];
        if !item.is_powered {
            return 0.0;
        }
        let ((posture, rows, _), drive) = (self.posture(joint, bodies, time), &item.drive);
        let stored = |stiffness: f64, stretch: f64| 0.5 * stiffness * stretch * stretch;
        let of_axis = |at: usize| {
            let (motor, spring) = (item.axis(at).motor.unwrap_or_default(), item.axis(at).spring.unwrap_or_default());
            motor.max_force * motor.speed.abs() * duration + stored(spring.stiffness, rows[at].value - spring.rest)
        };
        let turning = drive.target.map_or(0.0, |Target { rotation, spin, servo }| {
            let error = turn_between(rotation.normalize(), posture.relative()).length();
            stored(servo.stiffness, error) + stored(servo.damping * duration, spin.length())
        });
        let holding = drive.hold.map_or(0.0, |hold| stored(hold.stiffness, posture.span.length()));
        let steering =
            drive.steering.map_or(0.0, |steering| steering.max_torque * (steering.angle - rows[SWING_Y].value).abs());
        (0..AXES).map(of_axis).sum::<f64>() + turning + holding + steering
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

    /// Visits the rows that the joint locks at an instant, and those of the limits that it has reached. The flag says
    /// that the row's speed is kept at zero, and not only from falling below it.
    pub fn rows(&self, joint: u32, bodies: &Bodies, time: f64, visit: &mut dyn FnMut(JointRow, bool)) {
        let (item, (_, rows, cone)) = (&self.items[joint as usize], self.posture(joint, bodies, time));
        let dynamic = self.ends(joint).into_iter().filter(|&body| body != NONE && bodies[body].is_dynamic());
        let sink = SINK * dynamic.map(|body| bodies[body].size).reduce(f64::min).unwrap_or(0.0);
        for (at, row) in rows.into_iter().enumerate() {
            let Some([lower, upper]) = item.axis(at).limit else { continue };
            let near = if at >= SWING_X || item.kind == JointKind::Gear { AT_LIMIT } else { sink };
            if lower == upper || row.value <= lower + near {
                visit(row, lower == upper);
            }
            if lower < upper && row.value >= upper - near {
                visit(row.reversed(), false);
            }
        }
        cone.into_iter().filter(|row| row.value <= AT_LIMIT).for_each(|row| visit(row, false));
    }
}
