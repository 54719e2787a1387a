//! What the shape tests share.

use carom::math::{Aabb, Mat3, Pose, Quat, Vec2, Vec3};
use carom::shape::{Core, MassProperties, PartDef, Shape, ShapeDef, Triangle};
use std::sync::Arc;

/// A seeded linear congruential generator, with Knuth's constants.
pub struct Random(pub u64);

impl Random {
    pub fn range(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        low + (high - low) * ((self.0 >> 11) as f64 / (1u64 << 53) as f64)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.range(0.0, count as f64) as usize
    }

    pub fn vector(&mut self, low: f64, high: f64) -> Vec3 {
        Vec3::new(self.range(low, high), self.range(low, high), self.range(low, high))
    }

    pub fn points(&mut self, count: usize) -> Vec<Vec3> {
        (0..count).map(|_| self.vector(-1.0, 1.0)).collect()
    }

    pub fn direction(&mut self) -> Vec3 {
        let z = self.range(-1.0, 1.0);
        (circle(self.range(0.0, 1.0)) * (1.0 - z * z).sqrt()).extend(z)
    }

    pub fn pose(&mut self) -> Pose {
        Pose {
            position: self.vector(-2.0, 2.0),
            rotation: Quat::from_axis_angle(self.direction(), self.range(0.0, 6.0)),
        }
    }

    pub fn region(&mut self) -> Aabb {
        Aabb::around(self.vector(-1.5, 1.5), self.vector(0.0, 0.8))
    }
}

/// The point of the unit circle after a share of a turn.
pub fn circle(turns: f64) -> Vec2 {
    Vec2::from_angle(turns * std::f64::consts::TAU)
}

pub fn single_precision(point: Vec3) -> Vec3 {
    point.map(|x| f64::from(x as f32))
}

pub fn spatial(def: ShapeDef) -> Shape {
    Shape::new(&def, false).unwrap()
}

pub fn planar(def: ShapeDef) -> Shape {
    Shape::new(&def, true).unwrap()
}

pub fn cuboid(half_extents: Vec3) -> Shape {
    spatial(ShapeDef::Box { half_extents })
}

pub fn part(shape: Shape, pose: Pose, material: u64) -> PartDef {
    PartDef { shape: Arc::new(shape), pose, material, settings: Default::default() }
}

pub fn unit_mass(shape: &Shape) -> MassProperties {
    shape.mass(&|_| 1.0).unwrap()
}

pub fn triangles(shape: &Shape, region: &Aabb) -> Vec<Triangle> {
    let mut all = Vec::new();
    shape.triangles(region, &mut |triangle| all.push(*triangle));
    all
}

pub fn piece_count(shape: &Shape) -> usize {
    let mut count = 0;
    shape.pieces(&Aabb::EVERYTHING, &mut |_| count += 1);
    count
}

/// How many of a shape's hulls, boxes and polygons hold the point, when grown by `margin`.
pub fn pieces_holding(shape: &Shape, point: Vec3, margin: f64) -> usize {
    let mut count = 0;
    shape.pieces(&Aabb::around(point, Vec3::splat(margin.abs())), &mut |piece| {
        let point = piece.pose.to_local(point);
        count += usize::from(match &piece.convex.core {
            Core::Polygon(polygon) => polygon.sides().iter().all(|side| side.normal.dot(point - side.start) <= margin),
            core => core.polytope().unwrap().faces().iter().all(|face| face.normal.dot(point) - face.offset <= margin),
        });
    });
    count
}

#[track_caller]
pub fn assert_near(found: f64, right: f64, tolerance: f64) {
    assert!((found - right).abs() <= tolerance * right.abs(), "{found} should be {right}");
}

#[track_caller]
pub fn assert_same_mass(found: MassProperties, right: MassProperties, tolerance: f64) {
    let moment = right.inertia.diagonal().max_element();
    assert_near(found.mass, right.mass, tolerance);
    assert!(
        found.centre.distance(right.centre) <= tolerance * (moment / right.mass).sqrt(),
        "{found:?} should be {right:?}"
    );
    assert!(found.inertia.abs_diff_eq(right.inertia, tolerance * moment), "{found:?} should be {right:?}");
}

pub fn centred(mass: f64, moments_per_kilogram: Vec3) -> MassProperties {
    MassProperties { mass, centre: Vec3::ZERO, inertia: Mat3::from_diagonal(moments_per_kilogram * mass) }
}
