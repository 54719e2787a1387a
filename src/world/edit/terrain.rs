//! Changing a height field in play. Only the bodies near the change are disturbed.

use crate::body::{Body, ShapeId, State};
use crate::detect::{Cast, Placed, Probe};
use crate::error::Result;
use crate::math::tolerance::SINK;
use crate::math::{Aabb, Vec3};
use crate::shape::{Block, Grid, Shape};
use crate::world::World;
use std::sync::Arc;

/// The solver remembers how far a body is from the ground for up to this many of its radii.
const REMEMBERED: f64 = 3.0;

impl World {
    /// Replaces a block of a height field's samples, which are listed row by row.
    pub fn set_heights(&mut self, id: ShapeId, block: &Block, heights: &[f64]) -> Result<()> {
        self.edit_terrain(id, |grid| grid.set_heights(block, heights))
    }

    /// Makes a hole of each cell in a block whose byte is not zero, and closes the others.
    pub fn set_holes(&mut self, id: ShapeId, block: &Block, holes: &[u8]) -> Result<()> {
        self.edit_terrain(id, |grid| grid.set_holes(block, holes))
    }

    fn edit_terrain(&mut self, id: ShapeId, edit: impl FnOnce(&mut Grid) -> Result<Block>) -> Result<()> {
        let shapes = &self.bodies.shapes;
        let index = shapes.slots.check("shape", id)?;
        let (shape, cells) = shapes.get(index).edited(edit)?;
        let changed =
            shapes.get(index).checked_grid()?.bounds_of(&cells).union(&shape.checked_grid()?.bounds_of(&cells));
        let users = self.bodies.slots().indices().filter(|&body| shapes.original(self.bodies[body].shape) == index);
        let users = users.take(shapes.users[index as usize] as usize);
        let users: Vec<_> = users.map(|body| (body, shapes.get(self.bodies[body].shape).clone())).collect();
        self.bodies.shapes.replace(index, Arc::new(shape))?;
        users.iter().for_each(|(body, before)| self.reshape_ground(*body, before, &changed));
        Ok(())
    }

    /// Takes up a change to a body's height field. It was as `before`, and has `changed` only within that box of its
    /// own.
    fn reshape_ground(&mut self, index: u32, before: &Shape, changed: &Aabb) {
        let (old, shapes) = (self.bodies[index], &self.bodies.shapes);
        let scale = shapes.scale(old.shape).unwrap_or(Vec3::ONE);
        self.bodies.refit(index, &Body { radius: shapes.get(old.shape).radius_about(Vec3::ZERO), ..old });
        self.bodies.shapes.prune();
        self.bodies.refresh_track(index);
        self.lookup.forget();
        if !old.enabled {
            return;
        }
        let (pose, bounds) = (self.scene().pose_of(&old), self.scene().swept_box(&self.bodies[index], 0.0));
        let (region, up) = (changed.scaled(scale).transformed(&pose), pose.rotation * (Vec3::Y * scale.y.signum()));
        let mut near = Vec::new();
        self.broad.find(&bounds.union(&self.broad.boxes()[index as usize]), &mut near);
        self.broad.set(index, &bounds, 0.0);
        self.request_plan(index);
        let margin = |other: u32| REMEMBERED * self.bodies[other].radius;
        near.retain(|&other| {
            other != index && self.broad.boxes()[other as usize].padded(margin(other)).overlaps(&region)
        });
        near.sort_unstable();
        for other in near {
            let is_loose = self.bodies[other].is_dynamic() || self.characters.get(other).is_some();
            let lift = if is_loose { self.lift_onto(other, (index, before), &region, up) } else { 0.0 };
            if self.bodies[other].is_dynamic() || lift > 0.0 {
                self.rebuild(other, |_, state| State { centre: state.centre + up * lift, ..state });
            } else {
                self.request_plan(other);
            }
        }
    }

    /// How far along `up` a body must go to be on top of the `ground`, if it was over that as it was `before`. The
    /// ground has changed within `region`.
    fn lift_onto(&self, index: u32, (ground, before): (u32, &Shape), region: &Aabb, up: Vec3) -> f64 {
        let (scene, body) = (self.scene(), &self.bodies[index]);
        let (own, under, centre) =
            (scene.placed(body), scene.placed(&self.bodies[ground]), body.path.centre_at(self.time()));
        let plumb = Cast { probe: Probe::Ball { centre, radius: 0.0 }, direction: -up };
        let is_solid = !body.sensor && !self.bodies[ground].sensor && self.bodies.may_meet(index, ground);
        if !is_solid || plumb.hit(&Placed::new(before, under.pose), f64::INFINITY).is_none() {
            return 0.0;
        }
        let height = (region.centre() - centre).dot(up) + 0.5 * region.size().dot(up.abs()) + body.radius + body.size;
        let fall = Cast { probe: Probe::of(own).at(own.pose.position + up * height), direction: -up };
        let lift = fall.hit(&under, height).map_or(0.0, |found| height - found.distance);
        if lift > SINK * body.size { lift } else { 0.0 }
    }
}
