//! Debug lines: the world as segments that any renderer can draw.

use super::wireframe::Pen;
use crate::body::BodyId;
use crate::error::{self, Result};
use crate::limits::{MAX_SIZE, MIN_SIZE};
use crate::math::{Pose, Vec3};
use crate::world::World;

/// The fewest and most segments of a circle.
const SEGMENTS: (f64, f64) = (4.0, 1024.0);

/// What a line belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Shape,
    /// The shape of a sensor.
    Sensor,
    /// From a point of contact along its normal.
    Contact,
    Joint,
    Field,
}

impl LineKind {
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub from: Vec3,
    pub to: Vec3,
    pub kind: LineKind,
    pub body: BodyId,
}

/// What to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinesDef {
    /// The [`LineKind::bit`] of each kind.
    pub kinds: u32,
    /// In a full circle. It is rounded up to a multiple of four.
    pub segments: u32,
    /// If not none, only this body's lines are drawn.
    pub body: BodyId,
    /// Half the side of the square that stands for a plane, in m.
    pub plane_size: f64,
    /// Of a contact's line, in m.
    pub normal_length: f64,
}

impl Default for LinesDef {
    fn default() -> Self {
        let kinds = 2 * LineKind::Field.bit() - 1;
        Self { kinds, segments: 24, body: BodyId::NONE, plane_size: 10.0, normal_length: 0.1 }
    }
}

impl World {
    /// Visits the lines of the enabled bodies, by rising body.
    pub fn debug_lines(&self, def: &LinesDef, visit: &mut dyn FnMut(Line)) -> Result<()> {
        error::count("kinds", def.kinds as usize, LinesDef::default().kinds as usize)?;
        error::positive("segments", def.segments.into(), SEGMENTS.0, SEGMENTS.1)?;
        error::positive("plane_size", def.plane_size, MIN_SIZE, MAX_SIZE)?;
        error::non_negative("normal_length", def.normal_length, MAX_SIZE)?;
        let bodies = match def.body {
            BodyId::NONE => 0..self.bodies.all().len() as u32,
            body => self.bodies.slots().check("body", body).map(|index| index..index + 1)?,
        };
        for index in bodies.filter(|&index| self.bodies[index].enabled) {
            self.draw_body(index, def, visit);
        }
        Ok(())
    }

    fn draw_body(&self, index: u32, def: &LinesDef, visit: &mut dyn FnMut(Line)) {
        let (body, id, now) = (&self.bodies[index], self.bodies.id(index), self.time());
        let wants = |kind: LineKind| def.kinds & kind.bit() != 0;
        let mut draw = |kind, from, to| visit(Line { from, to, kind, body: id });
        let mut outline = |kind, pose, figure: &dyn Fn(&mut Pen)| {
            if wants(kind) {
                let (planar, quarter) = (self.def.planar, def.segments.div_ceil(4));
                figure(&mut Pen { pose, planar, quarter, draw: &mut |from, to| draw(kind, from, to) });
            }
        };
        let (kind, centre) = (if body.sensor { LineKind::Sensor } else { LineKind::Shape }, body.path.centre_at(now));
        let (shape, pose) = (self.bodies.shape_of(body), self.scene().pose_of(body));
        if shape.has_solids() {
            outline(kind, pose, &|pen| pen.shape(shape, def.plane_size));
        }
        outline(LineKind::Sensor, pose, &|pen| {
            shape.sensors().iter().for_each(|sensor| pen.shape(sensor, def.plane_size))
        });
        if self.bodies.field_radius(body) > 0.0 {
            outline(LineKind::Field, Pose::at(centre), &|pen| {
                pen.ellipsoid(Vec3::splat(self.bodies.field_radius(body)))
            });
        }
        if wants(LineKind::Contact) && !body.sensor && (body.is_dynamic() || def.body == id) {
            // In a drawing of all, a contact is drawn once: with its dynamic body, or the first of two.
            let is_own = |other: u32| def.body == id || other > index || !self.bodies[other].is_dynamic();
            self.each_contact(
                index,
                |other| is_own(other) && !self.bodies[other].sensor,
                |contact| {
                    draw(LineKind::Contact, contact.point, contact.point + contact.normal * def.normal_length);
                },
            );
        }
        for (joint, _) in self.solver.joints().around(index).filter(|_| wants(LineKind::Joint)) {
            let state = self.solver.joints().state(joint, &self.bodies, now);
            draw(LineKind::Joint, centre, if state.a == id { state.point_a } else { state.point_b });
            if state.a == id || state.a == BodyId::NONE {
                draw(LineKind::Joint, state.point_a, state.point_b);
            }
        }
    }
}
