//! Shapes, motions and seeded random numbers for the tests.

use carom::detect::{Manifold, Placed, Sweep, Toi, manifolds, separation};
use carom::math::{Pose, Quat, Vec2, Vec3, turn};
use carom::shape::{PartDef, Shape, ShapeDef};
use std::sync::Arc;

pub const GRAVITY: Vec3 = Vec3::new(0.0, -9.81, 0.0);

pub fn v(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::new(x, y, z)
}

pub fn solid(def: ShapeDef) -> Shape {
    Shape::new(&def, false).unwrap()
}

pub fn flat(def: ShapeDef) -> Shape {
    Shape::new(&def, true).unwrap()
}

pub fn ball(radius: f64) -> Shape {
    solid(ShapeDef::Sphere { radius })
}

pub fn cuboid(x: f64, y: f64, z: f64) -> Shape {
    solid(ShapeDef::Box { half_extents: v(x, y, z) })
}

pub fn cube(half: f64) -> Shape {
    cuboid(half, half, half)
}

pub fn hull_cube(half: f64) -> Shape {
    let corner = |k: u32| Vec3::from_array([1, 2, 4].map(|bit| if k & bit == 0 { -half } else { half }));
    solid(ShapeDef::Hull { points: (0..8).map(corner).collect() })
}

pub fn capsule(radius: f64, half_height: f64) -> Shape {
    solid(ShapeDef::Capsule { radius, half_height })
}

pub fn cylinder(radius: f64, half_height: f64) -> Shape {
    solid(ShapeDef::Cylinder { radius, half_height })
}

pub fn ground() -> Shape {
    solid(ShapeDef::Plane { normal: Vec3::Y, offset: 0.0 })
}

/// A mesh in which no two triangles share a vertex index.
pub fn soup(triangles: &[[Vec3; 3]]) -> Shape {
    let indices = (0..triangles.len() as u32).map(|k| [3 * k, 3 * k + 1, 3 * k + 2]).collect();
    solid(ShapeDef::Mesh { vertices: triangles.concat(), triangles: indices, materials: vec![] })
}

/// Squares of side `cell` from −2 to 2 in x and z, at the given heights.
pub fn terrain(cell: f64, height: impl Fn(f64, f64) -> f64) -> Vec<[Vec3; 3]> {
    let count = (4.0 / cell).round() as usize;
    let at = |i: usize, k: usize| {
        let (x, z) = (i as f64 * cell - 2.0, k as f64 * cell - 2.0);
        v(x, height(x, z), z)
    };
    let square = |i, k| [[at(i, k), at(i, k + 1), at(i + 1, k)], [at(i + 1, k), at(i, k + 1), at(i + 1, k + 1)]];
    (0..count * count).flat_map(|n| square(n / count, n % count)).collect()
}

/// A level floor as tools export it: unwelded, half flipped, partly repeated, and with T-junctions.
pub fn messy_floor() -> Shape {
    let mut triangles = Vec::new();
    for (k, [p, q, r]) in terrain(0.25, |_, _| 0.0).into_iter().enumerate() {
        let split = p.lerp(q, 0.3);
        match k % 5 {
            0 => triangles.extend([[p, split, r], [r, q, split]]),
            1 => triangles.extend([[p, q, r], [q, r, p]]),
            2 => triangles.push([p, q, r]),
            _ => triangles.push([r, q, p]),
        }
    }
    soup(&triangles)
}

/// Each kind of level floor, with its top at y = 0.
pub fn floors() -> Vec<(Shape, Pose)> {
    let tile = |k: u32| PartDef {
        shape: Arc::new(cube(0.5)),
        pose: at(f64::from(k / 4) - 1.5, 0.0, f64::from(k % 4) - 1.5),
        material: 0,
        settings: Default::default(),
    };
    vec![
        (ground(), Pose::IDENTITY),
        (cuboid(50.0, 0.5, 50.0), at(0.0, -0.5, 0.0)),
        (hull_cube(2.0), at(0.0, -2.0, 0.0)),
        (messy_floor(), Pose::IDENTITY),
        (solid(ShapeDef::Compound { parts: (0..16).map(tile).collect() }), at(0.0, -0.5, 0.0)),
    ]
}

pub fn at(x: f64, y: f64, z: f64) -> Pose {
    Pose::at(v(x, y, z))
}

pub fn posed(position: Vec3, angle: Vec3) -> Pose {
    Pose { position, rotation: turn(angle) }
}

pub fn touch(a: &Shape, pose_a: Pose, b: &Shape, pose_b: Pose, margin: f64) -> Vec<Manifold> {
    let mut out = Vec::new();
    manifolds(
        &Placed { shape: a, pose: pose_a, sieve: Default::default() },
        &Placed { shape: b, pose: pose_b, sieve: Default::default() },
        margin,
        &mut out,
    );
    out
}

pub fn still(shape: &Shape, pose: Pose) -> Sweep<'_> {
    let (centre, rotation, zero) = (pose.position, pose.rotation, Vec3::ZERO);
    Sweep {
        shape,
        local_centre: zero,
        centre,
        velocity: zero,
        acceleration: zero,
        rotation,
        spin: zero,
        sieve: Default::default(),
    }
}

pub fn moving(shape: &Shape, pose: Pose, velocity: Vec3) -> Sweep<'_> {
    Sweep { velocity, ..still(shape, pose) }
}

pub fn gap_at(a: &Sweep, b: &Sweep, time: f64) -> f64 {
    separation(&a.after(time).placed(), &b.after(time).placed(), f64::INFINITY).unwrap().gap
}

#[track_caller]
pub fn assert_near(found: f64, right: f64, tolerance: f64) {
    assert!((found - right).abs() <= tolerance, "found {found}, but the right value is {right}");
}

#[track_caller]
pub fn assert_at(found: Toi, right: f64, tolerance: f64) {
    assert!(matches!(found, Toi::At(time) if (time - right).abs() <= tolerance), "found {found:?}, not {right}");
}

/// A seeded stream of numbers (SplitMix64).
pub struct Random(pub u64);

impl Random {
    pub fn within(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        low + (high - low) * ((z ^ (z >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    /// In a cube, or if `planar` a square.
    pub fn vector(&mut self, half: f64, planar: bool) -> Vec3 {
        let [x, y, z] = [(); 3].map(|()| self.within(-half, half));
        v(x, y, if planar { 0.0 } else { z })
    }

    pub fn spin(&mut self, most: f64, planar: bool) -> Vec3 {
        if planar { Vec3::Z * self.within(-most, most) } else { self.vector(most, false) }
    }

    pub fn pose(&mut self, spread: f64, planar: bool) -> Pose {
        posed(self.vector(spread, planar), self.spin(3.0, planar))
    }

    /// On a coarse grid and turned by quarters, where ties abound.
    pub fn square_pose(&mut self, planar: bool) -> Pose {
        let mut quarters = |axis: Vec3| turn(axis * self.within(0.0, 4.0).floor() * std::f64::consts::FRAC_PI_2);
        let rotation = quarters(Vec3::Z) * if planar { Quat::IDENTITY } else { quarters(Vec3::X) };
        Pose { position: (self.vector(0.6, planar) * 4.0).round() / 4.0, rotation }
    }

    /// Every convex kind, at most 0.5 from its centre along each axis and at least `thin`, which it reaches along one.
    pub fn convex_defs(&mut self, thin: f64, planar: bool) -> Vec<ShapeDef> {
        let mut size = || self.within(0.2, 0.5);
        let mut defs = vec![
            ShapeDef::Sphere { radius: thin },
            ShapeDef::Capsule { radius: thin, half_height: size() },
            ShapeDef::Box { half_extents: v(size(), thin, size()) },
            ShapeDef::Ellipsoid { radii: v(thin, size(), size()) },
        ];
        if planar {
            let corner = |k: u32| {
                let (sin, cos) = libm::sincos(f64::from(k) * 1.2 + self.within(0.0, 0.5));
                Vec2::new(0.5 * cos, thin * sin)
            };
            defs.push(ShapeDef::Polygon { points: (0..5).map(corner).collect() });
        } else {
            defs.push(ShapeDef::Cylinder { radius: size(), half_height: thin });
            defs.push(ShapeDef::Cylinder { radius: thin, half_height: size() });
            let points = (0..14).map(|_| self.vector(1.0, false) * v(0.5, 0.5, thin)).collect();
            defs.push(ShapeDef::Hull { points });
        }
        defs
    }

    /// The convex kinds, then a compound, a surface and a plane.
    pub fn shapes(&mut self, thin: f64, planar: bool) -> Vec<Shape> {
        let mut defs = self.convex_defs(thin, planar);
        let part = |def: &ShapeDef| PartDef {
            shape: Arc::new(Shape::new(def, planar).unwrap()),
            pose: self.pose(0.3, planar),
            material: 0,
            settings: Default::default(),
        };
        defs.push(ShapeDef::Compound { parts: defs[..3].iter().map(part).collect() });
        let vertices: Vec<_> = (0..5).map(|_| self.vector(0.7, planar)).collect();
        defs.push(match planar {
            true => ShapeDef::Chain { points: vertices.iter().map(|p| p.truncate()).collect(), closed: false },
            false => ShapeDef::Mesh { vertices, triangles: vec![[0, 1, 2], [1, 2, 3], [2, 3, 4]], materials: vec![] },
        });
        defs.push(ShapeDef::Plane { normal: Vec3::Y, offset: -0.1 });
        defs.iter().map(|def| Shape::new(def, planar).unwrap()).collect()
    }
}

/// Every ordered pair but that of the last shape, a plane, with itself.
pub fn pairs(shapes: &[Shape]) -> impl Iterator<Item = (&Shape, &Shape)> {
    shapes.iter().flat_map(|a| shapes.iter().map(move |b| (a, b))).take(shapes.len() * shapes.len() - 1)
}

/// How many rounds a property test runs: `usual`, times `CAROM_ROUNDS` if that is set.
pub fn rounds(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("CAROM_ROUNDS").map_or(1, |factor| factor.parse().unwrap())
}
