//! Shapes as line segments.

use crate::math::{Aabb, Pose, Vec3};
use crate::shape::{Convex, Core, Geometry, Plane, Shape};
use std::f64::consts::FRAC_PI_2;

/// A plane's square has this many cells from its middle to each side.
const PLANE_CELLS: i32 = 5;

pub(super) struct Pen<'a> {
    /// The frame that it draws in.
    pub pose: Pose,
    pub planar: bool,
    /// Segments in a quarter of a circle.
    pub quarter: u32,
    pub draw: &'a mut dyn FnMut(Vec3, Vec3),
}

impl Pen<'_> {
    fn line(&mut self, from: Vec3, to: Vec3) {
        (self.draw)(self.pose.to_world(from), self.pose.to_world(to));
    }

    /// `quarters` of an ellipse, from the end of `first` by way of the end of `second`.
    fn arc(&mut self, centre: Vec3, first: Vec3, second: Vec3, quarters: u32) {
        let (sin, cos) = libm::sincos(FRAC_PI_2 / f64::from(self.quarter));
        let (mut spoke, mut ahead) = (first, second);
        for _ in 0..quarters * self.quarter {
            let from = centre + spoke;
            (spoke, ahead) = (spoke * cos + ahead * sin, ahead * cos - spoke * sin);
            self.line(from, centre + spoke);
        }
    }

    pub fn ellipsoid(&mut self, radii: Vec3) {
        let [x, y, z] = Vec3::AXES.map(|axis| axis * radii);
        self.arc(Vec3::ZERO, x, y, 4);
        if !self.planar {
            self.arc(Vec3::ZERO, y, z, 4);
            self.arc(Vec3::ZERO, z, x, 4);
        }
    }

    pub fn shape(&mut self, shape: &Shape, plane_size: f64) {
        match shape.geometry() {
            Geometry::Convex(convex) => self.convex(convex),
            Geometry::Plane(plane) => self.plane(plane, plane_size),
            Geometry::Mesh(mesh) => mesh.overlapping(&Aabb::EVERYTHING, |id| self.convex(&mesh.convex(id))),
            Geometry::Compound(compound) => {
                for part in compound.parts() {
                    Pen { pose: self.pose.then(&part.pose), draw: self.draw, ..*self }.convex(&part.convex);
                }
            }
        }
    }

    fn plane(&mut self, &Plane { normal, offset }: &Plane, size: f64) {
        let centre = normal * offset;
        if self.planar {
            return self.line(centre - normal.cross(Vec3::Z) * size, centre + normal.cross(Vec3::Z) * size);
        }
        let (u, v) = normal.any_orthonormal_pair();
        for cell in -PLANE_CELLS..=PLANE_CELLS {
            let shift = size * f64::from(cell) / f64::from(PLANE_CELLS);
            self.line(centre + u * shift - v * size, centre + u * shift + v * size);
            self.line(centre + v * shift - u * size, centre + v * shift + u * size);
        }
    }

    /// The straight sides of a capsule or a cylinder, and the rings at their ends.
    fn barrel(&mut self, radius: f64, half_height: f64) {
        let ([x, z], top) = ([Vec3::X * radius, Vec3::Z * radius], Vec3::Y * half_height);
        for &side in &[x, -x, z, -z][..if self.planar { 2 } else { 4 }] {
            self.line(side - top, side + top);
        }
        if !self.planar {
            self.arc(top, z, x, 4);
            self.arc(-top, z, x, 4);
        }
    }

    fn convex(&mut self, &Convex { ref core, radius }: &Convex) {
        match core {
            Core::Point if radius == 0.0 => self.line(Vec3::ZERO, Vec3::ZERO),
            Core::Point => self.ellipsoid(Vec3::splat(radius)),
            Core::Ellipsoid { radii } => self.ellipsoid(*radii),
            Core::Segment { half_height } => {
                self.barrel(radius, *half_height);
                for &side in &[Vec3::X, Vec3::Z][..if self.planar { 1 } else { 2 }] {
                    self.arc(Vec3::Y * *half_height, side * radius, Vec3::Y * radius, 2);
                    self.arc(Vec3::NEG_Y * *half_height, side * radius, Vec3::NEG_Y * radius, 2);
                }
            }
            Core::Cylinder { radius, half_height } => self.barrel(*radius, *half_height),
            Core::Box { polytope, .. } | Core::Hull(polytope) => {
                for edge in polytope.edges() {
                    let [from, to] = edge.vertices.map(|vertex| polytope.vertices()[vertex as usize]);
                    self.line(from, to);
                }
            }
            Core::Triangle(facet) => (0..3).for_each(|k| self.line(facet.corners[k], facet.corners[(k + 1) % 3])),
            Core::Polygon(polygon) => {
                for side in (0..polygon.sides().len()).filter(|&side| !polygon.sides()[side].inner) {
                    let [from, to] = polygon.ends(side);
                    self.line(from, to);
                }
            }
            Core::Link(link) => self.line(link.ends[0], link.ends[1]),
        }
    }
}
