//! A body, described in one expression.

use super::*;
use carom::shape::{PartDef, PartFilter, PartSettings, Shape};
use std::sync::Arc;

#[derive(Clone)]
pub struct Spec {
    pub name: &'static str,
    pub shape: ShapeDef,
    pub material: Option<Material>,
    pub smooth_angle: f64,
    pub one_sided: bool,
    pub def: BodyDef,
}

impl std::fmt::Debug for Spec {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

pub fn body(name: &'static str, shape: ShapeDef) -> Spec {
    Spec { name, shape, material: None, smooth_angle: 0.0, one_sided: false, def: BodyDef::default() }
}

pub fn ball(radius: f64) -> Spec {
    body("ball", ShapeDef::Sphere { radius })
}

pub fn point(mass: f64) -> Spec {
    body("point", ShapeDef::Point).mass(mass)
}

pub fn cuboid(half_extents: Vec3) -> Spec {
    body("box", ShapeDef::Box { half_extents })
}

pub fn cube(half: f64) -> Spec {
    cuboid(Vec3::splat(half))
}

pub fn capsule(radius: f64, half_height: f64) -> Spec {
    body("capsule", ShapeDef::Capsule { radius, half_height })
}

pub fn cylinder(radius: f64, half_height: f64) -> Spec {
    body("cylinder", ShapeDef::Cylinder { radius, half_height })
}

pub fn ellipsoid(radii: Vec3) -> Spec {
    body("ellipsoid", ShapeDef::Ellipsoid { radii })
}

/// Bits 0, 1 and 2 of a corner's index say whether it is on the positive side in x, y and z.
pub fn corners(half: Vec3) -> Vec<Vec3> {
    (0..8).map(|i| half * Vec3::from_array([1, 2, 4].map(|bit| if i & bit == 0 { -1.0 } else { 1.0 }))).collect()
}

pub fn hull_box(half: Vec3) -> Spec {
    body("hull", ShapeDef::Hull { points: corners(half) })
}

/// A box as a closed mesh that faces outwards. It is dynamic.
pub fn mesh_box(half: Vec3) -> Spec {
    let faces = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    let triangles = faces.iter().flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]).collect();
    body("closed mesh", ShapeDef::Mesh { vertices: corners(half), triangles, materials: Vec::new() })
}

/// Each part is placed as its spec says, and has the material given, or the body's for `MaterialId::NONE`. Likewise
/// it has the body's filter where its own is the default.
pub fn compound(parts: impl IntoIterator<Item = (Spec, MaterialId)>) -> Spec {
    let part = |(spec, material): (Spec, MaterialId)| PartDef {
        shape: Arc::new(Shape::new(&spec.shape, false).unwrap()),
        pose: Pose { position: spec.def.position, rotation: spec.def.rotation },
        material: material.0,
        settings: PartSettings {
            sensor: spec.def.sensor,
            user_data: spec.def.user_data,
            filter: PartFilter {
                category: Some(spec.def.filter.category).filter(|&bits| bits != 1),
                mask: Some(spec.def.filter.mask).filter(|&bits| bits != u64::MAX),
            },
        },
    };
    body("compound", ShapeDef::Compound { parts: parts.into_iter().map(part).collect() })
}

/// A static plane through `point`.
pub fn wall(normal: Vec3, point: Vec3) -> Spec {
    body("plane", ShapeDef::Plane { normal, offset: 0.0 }).at(point).fixed()
}

pub fn floor() -> Spec {
    wall(Y, ZERO)
}

/// Two walls that face each other along `axis`, `half` either side of the origin.
pub fn walls(axis: Vec3, half: f64) -> [Spec; 2] {
    [wall(axis, -half * axis), wall(-axis, half * axis)]
}

/// A static mesh whose triangles share no vertices.
pub fn soup(triangles: &[[Vec3; 3]]) -> Spec {
    let indices = (0..triangles.len() as u32).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]).collect();
    body("mesh", ShapeDef::Mesh { vertices: triangles.concat(), triangles: indices, materials: Vec::new() }).fixed()
}

/// Two triangles that share the diagonal from the first corner to the third.
pub fn quad([a, b, c, d]: [Vec3; 4]) -> [[Vec3; 3]; 2] {
    [[a, b, c], [a, c, d]]
}

/// A static, welded mesh of `n` by `n` squares, centred on the origin.
pub fn terrain(n: u32, pitch: f64, height: impl Fn(f64, f64) -> f64) -> Spec {
    let side = n as usize + 1;
    let vertices = scenes::lattice([side, 1, side], pitch, 0.0).map(|p| p.with_y(height(p.x, p.z))).collect();
    let firsts = (0..n * n).map(|cell| cell / n * (n + 1) + cell % n);
    let triangles = firsts.flat_map(|i| [[i, i + 1, i + n + 2], [i, i + n + 2, i + n + 1]]).collect();
    body("mesh", ShapeDef::Mesh { vertices, triangles, materials: Vec::new() }).fixed()
}

/// Likewise, as a height field.
pub fn height_field(n: u32, pitch: f64, height: impl Fn(f64, f64) -> f64) -> Spec {
    let (side, first) = (n + 1, -0.5 * pitch * f64::from(n));
    let at = |index: u32| first + pitch * f64::from(index);
    let heights = (0..side * side).map(|i| height(at(i % side), at(i / side))).collect();
    let shape = ShapeDef::HeightField {
        columns: side,
        rows: side,
        spacing: Vec2::splat(pitch),
        heights,
        materials: Vec::new(),
    };
    body("height field", shape).at(v(first, 0.0, first)).fixed()
}

/// Every sort of level ground at y = 0, reaching at least `half` from the origin.
pub fn grounds(half: f64) -> [Spec; 4] {
    let slab = cuboid(v(half, 0.5, half)).at(-0.5 * Y).fixed();
    [floor(), terrain(8, half / 4.0, |_, _| 0.0), slab, height_field(8, half / 4.0, |_, _| 0.0)]
}

impl Spec {
    pub fn with(mut self, change: impl FnOnce(&mut BodyDef)) -> Self {
        change(&mut self.def);
        self
    }

    pub fn at(self, position: Vec3) -> Self {
        self.with(|def| def.position = position)
    }

    pub fn turned(self, rotation: Quat) -> Self {
        self.with(|def| def.rotation = rotation)
    }

    /// Turns the body, with its position and motion, about the origin.
    pub fn swung(self, turn: Quat) -> Self {
        let BodyDef { position, rotation, velocity, angular_velocity, .. } = self.def;
        self.at(turn * position).turned(turn * rotation).moving(turn * velocity).spinning(turn * angular_velocity)
    }

    pub fn moving(self, velocity: Vec3) -> Self {
        self.with(|def| def.velocity = velocity)
    }

    pub fn spinning(self, spin: Vec3) -> Self {
        self.with(|def| def.angular_velocity = spin)
    }

    /// Gives a ball a velocity, and the spin with which it rolls on level ground.
    pub fn rolling(self, velocity: Vec3) -> Self {
        let ShapeDef::Sphere { radius } = self.shape else { panic!("only a ball rolls") };
        self.moving(velocity).spinning(Y.cross(velocity) / radius)
    }

    pub fn mass(self, mass: f64) -> Self {
        self.with(|def| def.mass.mass = Some(mass))
    }

    pub fn fixed(self) -> Self {
        self.with(|def| def.kind = BodyKind::Static)
    }

    pub fn kinematic(self) -> Self {
        self.with(|def| def.kind = BodyKind::Kinematic)
    }

    pub fn smooth(self, smooth_angle: f64) -> Self {
        Self { smooth_angle, ..self }
    }

    pub fn sensor(self) -> Self {
        self.with(|def| def.sensor = true)
    }

    pub fn made_of(self, material: Material) -> Self {
        Self { material: Some(material), ..self }
    }
}

/// The same shape with every length multiplied by `k`.
pub fn scaled(shape: &ShapeDef, k: f64) -> ShapeDef {
    let mut shape = shape.clone();
    match &mut shape {
        ShapeDef::Point => {}
        ShapeDef::Sphere { radius: length } | ShapeDef::Plane { offset: length, .. } => *length *= k,
        ShapeDef::Box { half_extents: size } | ShapeDef::Ellipsoid { radii: size } => *size *= k,
        ShapeDef::Capsule { radius, half_height } | ShapeDef::Cylinder { radius, half_height } => {
            (*radius, *half_height) = (*radius * k, *half_height * k);
        }
        ShapeDef::Hull { points } | ShapeDef::Mesh { vertices: points, .. } => points.iter_mut().for_each(|p| *p *= k),
        ShapeDef::Polygon { points } | ShapeDef::Chain { points, .. } => points.iter_mut().for_each(|p| *p *= k),
        ShapeDef::HeightField { spacing, heights, .. } => {
            *spacing *= k;
            heights.iter_mut().for_each(|height| *height *= k);
        }
        ShapeDef::Compound { parts } => {
            for part in parts {
                part.pose.position *= k;
                part.shape = Arc::new(Shape::new(&scaled(part.shape.def(), k), part.shape.is_planar()).unwrap());
            }
        }
    }
    shape
}
