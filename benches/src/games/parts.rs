//! Random draws, and the pieces that several game scenes share.

use super::model::*;
use crate::scenes::parts::Rng;
use glam::dvec3;
use std::f64::consts::{FRAC_PI_2, PI, TAU};

impl Rng {
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// Each coordinate is in [-limit, limit].
    pub fn within(&mut self, limit: f64) -> Vec3 {
        self.around([0.0; 3], limit).into()
    }

    /// Uniform on the unit sphere.
    pub fn direction(&mut self) -> Vec3 {
        let (y, (sin, cos)) = (self.between(-1.0, 1.0), self.between(0.0, TAU).sin_cos());
        let across = (1.0 - y * y).sqrt();
        dvec3(across * cos, y, across * sin)
    }

    pub fn rotation(&mut self) -> Quat {
        Quat::from_axis_angle(self.direction(), self.between(0.0, PI))
    }

    fn below(&mut self, count: usize) -> usize {
        (self.unit() * count as f64) as usize
    }

    pub fn choice<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        (1..items.len()).rev().for_each(|i| items.swap(i, self.below(i + 1)));
        items
    }
}

/// Centred in x and z, and layer by layer from `y0` up, so that a count cut short thins only the top.
pub fn layers([nx, ny, nz]: [usize; 3], pitch: f64, y0: f64) -> impl Iterator<Item = Vec3> {
    let centred = move |i: usize, n: usize| (i as f64 - (n - 1) as f64 / 2.0) * pitch;
    (0..nx * ny * nz)
        .map(move |i| dvec3(centred(i / nz % nx, nx), y0 + (i / (nx * nz)) as f64 * pitch, centred(i % nz, nz)))
}

/// From half extents.
pub fn cuboid(x: f64, y: f64, z: f64) -> Shape {
    Shape::Cuboid(dvec3(x, y, z))
}

pub fn capsule(radius: f64, half_height: f64) -> Shape {
    Shape::Capsule { radius, half_height }
}

pub fn cylinder(radius: f64, half_height: f64) -> Shape {
    Shape::Cylinder { radius, half_height }
}

/// The corners lie on a flattened ball.
pub fn rock(rng: &mut Rng, radius: f64, corners: usize) -> Shape {
    Shape::Hull((0..corners).map(|_| radius * dvec3(1.0, 0.7, 1.0) * rng.direction()).collect())
}

/// Lays a shape's y along x.
pub fn across(shape: Shape) -> Part {
    Part { rotation: Quat::from_rotation_z(FRAC_PI_2), ..shape.into() }
}

pub fn placed(shape: Shape, position: Vec3) -> Part {
    Part { position, ..shape.into() }
}

/// A floor at y = 0, and walls at `half` each way in x and z.
pub fn bin(half: f64, height: f64, restitution: f64) -> Vec<Body> {
    let y = height / 2.0;
    let mut slabs = vec![(cuboid(half + 2.0, 1.0, half + 2.0), -Vec3::Y)];
    for out in [-half - 1.0, half + 1.0] {
        slabs.push((cuboid(1.0, y, half + 2.0), dvec3(out, y, 0.0)));
        slabs.push((cuboid(half, y, 1.0), dvec3(0.0, y, out)));
    }
    slabs.into_iter().map(|(shape, position)| Body { restitution, ..Body::fixed(shape, position) }).collect()
}

/// A mesh of `nx` by `nz` squares, centred on the origin.
pub fn terrain(nx: u32, nz: u32, pitch: f64, height: fn(f64, f64) -> f64) -> Body {
    let points = layers([nx as usize + 1, 1, nz as usize + 1], pitch, 0.0);
    let vertices = points.map(|p| p.with_y(height(p.x, p.z))).collect();
    let triangles = (0..nx * nz)
        .map(|cell| cell / nz * (nz + 1) + cell % nz)
        .flat_map(|v| [[v, v + 1, v + nz + 2], [v, v + nz + 2, v + nz + 1]])
        .collect();
    Body::fixed(Shape::Mesh(Mesh { vertices, triangles }), Vec3::ZERO)
}
