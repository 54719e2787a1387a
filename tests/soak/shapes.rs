//! Random shapes for bodies and for walls.

use crate::scene::Scene;
use carom::body::ShapeId;
use carom::math::{Pose, Vec2, Vec3};
use carom::shape::{PartDef, ShapeDef};

/// Samples along each side of a height field.
const SAMPLES: u32 = 7;

impl Scene {
    /// A square across `axis` with no thickness, or a slab a hundredth of a unit thick.
    pub fn sheet(&self, axis: usize) -> ShapeDef {
        let (planar, half) = (self.world.def().planar, 1.5 * self.half);
        let [u, v] = [1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3] * half);
        if self.walls == 1 {
            ShapeDef::Box { half_extents: u + v + Vec3::AXES[axis] * (0.005 * self.unit) }
        } else if planar {
            ShapeDef::Chain { points: vec![(u + v).truncate(), Vec2::ZERO, -(u + v).truncate()], closed: false }
        } else {
            let triangles = vec![[4, 0, 1], [4, 1, 2], [4, 3, 2], [4, 3, 0]];
            ShapeDef::Mesh { vertices: vec![u + v, u - v, -u - v, v - u, Vec3::ZERO], triangles, materials: Vec::new() }
        }
    }

    /// A floor with low hills, and the place of its first sample from the room's centre.
    pub fn ground(&mut self) -> (ShapeDef, Vec3) {
        let heights = (0..SAMPLES * SAMPLES).map(|_| self.rng.between(0.0, 0.1) * self.unit).collect();
        let spacing = Vec2::splat(3.0 * self.half / f64::from(SAMPLES - 1));
        let ground = ShapeDef::HeightField { columns: SAMPLES, rows: SAMPLES, spacing, heights, materials: Vec::new() };
        (ground, Vec3::new(-1.5, -1.0, -1.5) * self.half)
    }

    pub fn shape(&mut self) -> ShapeId {
        let unit = self.unit;
        let sizes = (Vec3::splat(0.5) + self.rng.vector(0.3)) * unit;
        let sizes = if self.rng.chance(0.15) { sizes.with_x(0.05 * unit) } else { sizes };
        let (radius, half_height, planar) = (sizes.x, sizes.y * 0.7, self.world.def().planar);
        let def = match if self.rng.chance(self.variety) { self.rng.below(10) } else { 0 } {
            0 | 1 => ShapeDef::Sphere { radius },
            2 => ShapeDef::Box { half_extents: sizes },
            3 => ShapeDef::Capsule { radius, half_height },
            4 => ShapeDef::Ellipsoid { radii: sizes },
            5 => ShapeDef::Point,
            6..=8 if planar => {
                let corner = |k| Vec2::from_angle(f64::from(k) * crate::PI / 3.0) * self.rng.between(0.4, 1.0) * unit;
                ShapeDef::Polygon { points: (0..6).map(corner).collect() }
            }
            6 => ShapeDef::Cylinder { radius, half_height },
            7 => ShapeDef::Hull { points: (0..12).map(|_| self.rng.vector(0.7 * unit)).collect() },
            8 => octahedron(sizes),
            _ => {
                let parts = [ShapeDef::Box { half_extents: sizes * 0.5 }, ShapeDef::Sphere { radius: 0.4 * unit }];
                let part = |def: &ShapeDef| {
                    let shape = self.world.add_shape(def).unwrap();
                    let (pose, material) = (Pose::at(self.vector(0.3 * unit)), self.material().0);
                    PartDef {
                        shape: self.world.shape(shape).unwrap().clone(),
                        pose,
                        material,
                        settings: Default::default(),
                    }
                };
                ShapeDef::Compound { parts: parts.iter().map(part).collect() }
            }
        };
        self.world.add_shape(&def).unwrap()
    }
}

/// As a closed mesh.
fn octahedron(radii: Vec3) -> ShapeDef {
    let vertices = [1.0, -1.0].into_iter().flat_map(|sign| Vec3::AXES.map(|axis| axis * radii * sign)).collect();
    let triangles = vec![[0, 1, 2], [1, 3, 2], [3, 4, 2], [4, 0, 2], [1, 0, 5], [3, 1, 5], [4, 3, 5], [0, 4, 5]];
    ShapeDef::Mesh { vertices, triangles, materials: Vec::new() }
}
