//! The planes, which have no boxes.

use super::Broad;
use crate::body::Bodies;
use crate::math::Vec3;
use crate::shape::Geometry;

/// A body that is a plane. Planes have no box, so each body checks all of them.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub body: u32,
    /// In the world, at the start of its path.
    pub normal: Vec3,
    pub offset: f64,
    pub moves: bool,
}

impl Wall {
    /// Whether the plane may be within `distance` of a point.
    #[inline]
    pub fn is_within(&self, point: Vec3, distance: f64) -> bool {
        self.moves | (self.normal.dot(point) - distance <= self.offset)
    }

    /// Whether the plane may reach into a box with this centre and these half extents.
    #[inline]
    pub fn may_touch(&self, centre: Vec3, half: Vec3) -> bool {
        self.is_within(centre, self.normal.abs().dot(half))
    }
}

impl Broad {
    #[inline]
    pub fn walls(&self) -> &[Wall] {
        &self.walls
    }

    /// Keeps the list of planes, and that of fixed bodies, true for this body.
    pub fn refresh_kind(&mut self, bodies: &Bodies, index: u32) {
        let fixed = !bodies[index].is_dynamic() && !bodies[index].sensor && !bodies.has_sensor_parts(&bodies[index]);
        if std::mem::replace(&mut self.fixed[index as usize], fixed) != fixed {
            self.set(index, &{ self.boxes[index as usize] }, 0.0);
        }
        let place = self.walls.binary_search_by_key(&index, |wall| wall.body);
        if let Ok(at) = place {
            self.walls.remove(at);
        }
        let body = &bodies[index];
        if let (true, Geometry::Plane(plane)) = (body.enabled, bodies.shapes.get(body.shape).geometry()) {
            let (Ok(at) | Err(at), normal) = (place, body.path.rotation * plane.normal);
            let offset = plane.offset + normal.dot(body.path.centre);
            self.walls.insert(at, Wall { body: index, normal, offset, moves: body.moves() });
        }
    }
}
