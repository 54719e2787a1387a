//! Puts a mesh together from flat and turned pieces, as a level editor would.

use crate::games::model::{Mesh, Quat, Vec3};
use glam::dvec3;
use std::collections::HashMap;
use std::f64::consts::TAU;

/// Corners are snapped to a grid of this pitch, in m, and those that then meet are welded.
const SNAP: f64 = 1e-4;

#[derive(Default)]
pub struct Builder {
    pub mesh: Mesh,
    /// With `rotation`, the frame that pieces are given in.
    pub origin: Vec3,
    pub rotation: Quat,
    indices: HashMap<[i64; 3], u32>,
}

impl Builder {
    fn vertex(&mut self, point: Vec3) -> u32 {
        let steps = ((self.origin + self.rotation * point) / SNAP).round();
        *self.indices.entry(steps.to_array().map(|x| x as i64)).or_insert_with(|| {
            self.mesh.vertices.push(steps * SNAP);
            self.mesh.vertices.len() as u32 - 1
        })
    }

    /// A convex polygon, anticlockwise from its front, as a fan from its first corner.
    pub fn face(&mut self, corners: &[Vec3]) {
        let indices: Vec<_> = corners.iter().map(|&corner| self.vertex(corner)).collect();
        self.mesh.triangles.extend(indices[1..].windows(2).map(|pair| [indices[0], pair[0], pair[1]]));
    }

    /// A parallelogram that faces along `u` × `v`, in `counts` tiles along each, whose inner corners `shift` moves.
    pub fn rough(&mut self, corner: Vec3, u: Vec3, v: Vec3, [nu, nv]: [usize; 2], mut shift: impl FnMut() -> Vec3) {
        let mut point = |i: usize, j: usize| {
            let flat = corner + u * (i as f64 / nu as f64) + v * (j as f64 / nv as f64);
            if (1..nu).contains(&i) && (1..nv).contains(&j) { flat + shift() } else { flat }
        };
        let rows: Vec<Vec<_>> = (0..=nu).map(|i| (0..=nv).map(|j| point(i, j)).collect()).collect();
        for (i, j) in (0..nu).flat_map(|i| (0..nv).map(move |j| (i, j))) {
            self.face(&[rows[i][j], rows[i + 1][j], rows[i + 1][j + 1], rows[i][j + 1]]);
        }
    }

    pub fn tiles(&mut self, corner: Vec3, u: Vec3, v: Vec3, counts: [usize; 2]) {
        self.rough(corner, u, v, counts, || Vec3::ZERO);
    }

    pub fn panel(&mut self, corner: Vec3, u: Vec3, v: Vec3) {
        self.tiles(corner, u, v, [1, 1]);
    }

    /// A box that stands on the floor, and so has no bottom.
    pub fn block(&mut self, least: Vec3, size: Vec3) {
        let (x, y, z) = (size.x * Vec3::X, size.y * Vec3::Y, size.z * Vec3::Z);
        for (offset, u, v) in [(y, z, x), (z, x, y), (Vec3::ZERO, y, x), (x, y, z), (Vec3::ZERO, z, y)] {
            self.panel(least + offset, u, v);
        }
    }

    /// Turns a profile of (radius, height) about the vertical through `foot`.
    pub fn lathe(&mut self, foot: Vec3, profile: &[(f64, f64)], sides: u32) {
        let point = |(radius, y): (f64, f64), side: u32| {
            foot + Quat::from_rotation_y(TAU * f64::from(side) / f64::from(sides)) * dvec3(radius, y, 0.0)
        };
        for pair in profile.windows(2) {
            for i in 0..sides {
                self.face(&[point(pair[0], i), point(pair[0], i + 1), point(pair[1], i + 1), point(pair[1], i)]);
            }
        }
    }
}
