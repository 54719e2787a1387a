//! A closed room, cut in two by a thin wall, with random bodies in both halves.

use crate::Rng;
use carom::body::{BodyDef, BodyId, BodyKind, MassDef, Material, MaterialId, ShapeId};
use carom::math::{Pose, Quat, Vec2, Vec3};
use carom::shape::{PartDef, ShapeDef};
use carom::solver::{Drive, JointDef, JointKind};
use carom::world::{Field, World, WorldDef};

/// No body reaches further than this from its origin, in units. Bodies start on a lattice of twice this pitch.
const CELL: f64 = 1.5;

pub struct Scene {
    pub rng: Rng,
    pub world: World,
    /// The size of a body, in metres.
    pub unit: f64,
    /// The room's centre and the half of its side.
    pub origin: Vec3,
    pub half: f64,
    pub speed: f64,
    pub is_edited: bool,
    /// Each dynamic body with the side of the middle wall that it belongs on.
    pub bodies: Vec<(BodyId, f64)>,
    only_balls: bool,
    mass_ratio: f64,
    walls: usize,
    materials: Vec<MaterialId>,
    pub joints: usize,
    pub fields: usize,
}

impl std::fmt::Display for Scene {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { unit, speed, mass_ratio, only_balls, walls, joints, fields, is_edited, .. } = self;
        let (def, away, count) = (self.world.def(), self.origin.length(), self.bodies.len());
        write!(f, "{count} bodies, unit {unit:.1e}, speed {speed:.1e}, ratio {mass_ratio:.0}, {away:.0e} away, ")?;
        write!(f, "g {:.0}, planar {}, balls {only_balls}, ", def.gravity.length(), def.planar)?;
        write!(f, "walls {walls}, joints {joints}, fields {fields}, edits {is_edited}")
    }
}

impl Scene {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng(seed);
        let (planar, only_balls) = (rng.chance(0.2), rng.chance(0.5));
        let gravity = if rng.chance(0.6) { -9.81 * Vec3::Y } else { Vec3::ZERO };
        let world = World::new(&WorldDef { gravity, planar, ..WorldDef::default() }).unwrap();
        let unit = if rng.chance(0.5) { rng.magnitude(1e-3, 1e3) } else { rng.magnitude(0.02, 2.0) };
        let side = if only_balls && rng.chance(0.3) { 6 } else { 2 + 2 * rng.below(2) };
        let mut scene = Self {
            speed: (unit * rng.magnitude(1.0, 3e3)).min(1e3),
            origin: Vec3::ZERO,
            half: side as f64 * CELL * unit,
            is_edited: rng.chance(0.3),
            mass_ratio: if rng.chance(0.3) { rng.magnitude(1.0, 1e4) } else { 3.0 },
            walls: rng.below(3),
            bodies: Vec::new(),
            materials: Vec::new(),
            joints: 0,
            fields: 0,
            rng,
            world,
            unit,
            only_balls,
        };
        if scene.rng.chance(0.25) {
            scene.origin = scene.vector(1e6);
        }
        scene.add_materials();
        scene.add_room();
        let centred = |i: usize| (2.0 * i as f64 + 1.0 - side as f64) * CELL * unit;
        for i in 0..side * side * if planar { 1 } else { side } {
            let z = if planar { 0.0 } else { centred(i / (side * side)) };
            scene.add_body(Vec3::new(centred(i % side), centred(i / side % side), z));
        }
        if scene.rng.chance(0.25) {
            (0..side).for_each(|_| scene.add_joint());
        }
        if scene.rng.chance(0.1) {
            scene.add_field();
        }
        scene
    }

    /// In the plane if the world is planar.
    pub fn vector(&mut self, limit: f64) -> Vec3 {
        let vector = self.rng.vector(limit);
        if self.world.def().planar { vector.with_z(0.0) } else { vector }
    }

    /// About z if the world is planar.
    pub fn axial(&mut self, limit: f64) -> Vec3 {
        self.rng.vector(limit) * if self.world.def().planar { Vec3::Z } else { Vec3::ONE }
    }

    pub fn material(&mut self) -> MaterialId {
        self.materials[self.rng.below(self.materials.len())]
    }

    fn add_materials(&mut self) {
        let is_elastic = self.rng.chance(0.3);
        for _ in 0..3 {
            let rng = &mut self.rng;
            let restitution = if is_elastic { 1.0 } else { rng.between(-0.2, 1.2).clamp(0.0, 1.0) };
            let mut material =
                Material::new(restitution, if is_elastic { 0.0 } else { rng.between(-0.3, 1.0).max(0.0) });
            if !is_elastic {
                (material.heat, material.rolling_resistance) =
                    (rng.between(-1.0, 0.3).max(0.0), rng.between(-0.1, 0.1).max(0.0));
            }
            self.materials.push(self.world.add_material(&material).unwrap());
        }
    }

    fn add_fixed(&mut self, shape: &ShapeDef, offset: Vec3) {
        let def = BodyDef::new(self.world.add_shape(shape).unwrap(), self.material());
        self.world.add_body(&BodyDef { kind: BodyKind::Static, position: self.origin + offset, ..def }).unwrap();
    }

    /// A square across `axis` with no thickness, or a slab a hundredth of a unit thick.
    fn sheet(&self, axis: usize) -> ShapeDef {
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

    fn add_room(&mut self) {
        for axis in 0..if self.world.def().planar { 2 } else { 3 } {
            for normal in [Vec3::AXES[axis], -Vec3::AXES[axis]] {
                let shape = if self.walls == 0 { ShapeDef::Plane { normal, offset: 0.0 } } else { self.sheet(axis) };
                self.add_fixed(&shape, -normal * self.half);
            }
        }
        self.add_fixed(&self.sheet(0), Vec3::ZERO);
    }

    pub fn shape(&mut self) -> ShapeId {
        let unit = self.unit;
        let sizes = (Vec3::splat(0.5) + self.rng.vector(0.3)) * unit;
        let sizes = if self.rng.chance(0.15) { sizes.with_x(0.05 * unit) } else { sizes };
        let (radius, half_height, planar) = (sizes.x, sizes.y * 0.7, self.world.def().planar);
        let def = match if self.only_balls { 0 } else { self.rng.below(9) } {
            0 | 1 => ShapeDef::Sphere { radius },
            2 => ShapeDef::Box { half_extents: sizes },
            3 => ShapeDef::Capsule { radius, half_height },
            4 => ShapeDef::Ellipsoid { radii: sizes },
            5 => ShapeDef::Point,
            6 | 7 if planar => {
                let corner = |k| Vec2::from_angle(f64::from(k) * crate::PI / 3.0) * self.rng.between(0.4, 1.0) * unit;
                ShapeDef::Polygon { points: (0..6).map(corner).collect() }
            }
            6 => ShapeDef::Cylinder { radius, half_height },
            7 => ShapeDef::Hull { points: (0..12).map(|_| self.rng.vector(0.7 * unit)).collect() },
            _ => {
                let parts = [ShapeDef::Box { half_extents: sizes * 0.5 }, ShapeDef::Sphere { radius: 0.4 * unit }];
                let part = |def: &ShapeDef| {
                    let shape = self.world.add_shape(def).unwrap();
                    let (pose, material) = (Pose::at(self.vector(0.3 * unit)), self.material().0);
                    PartDef { shape: self.world.shape(shape).unwrap().clone(), pose, material }
                };
                ShapeDef::Compound { parts: parts.iter().map(part).collect() }
            }
        };
        self.world.add_shape(&def).unwrap()
    }

    /// `offset` is from the room's centre.
    pub fn add_body(&mut self, offset: Vec3) {
        let def = BodyDef::new(self.shape(), self.material());
        let mass = 1000.0 * self.unit.powi(3) * self.rng.magnitude(1.0, self.mass_ratio);
        let def = BodyDef {
            position: self.origin + offset,
            rotation: Quat::from_scaled_axis(self.axial(crate::PI)),
            velocity: self.vector(self.speed / 3f64.sqrt()),
            angular_velocity: self.axial((0.2 * self.speed / self.unit).min(30.0)),
            mass: MassDef { mass: Some(mass), ..MassDef::default() },
            ..def
        };
        self.bodies.push((self.world.add_body(&def).unwrap(), offset.x.signum()));
    }

    /// Joins a body to its nearest neighbour on the same side.
    pub fn add_joint(&mut self) {
        let (a, side) = self.bodies[self.rng.below(self.bodies.len())];
        let place = |body| self.world.pose(body).unwrap().position;
        let others = self.bodies.iter().filter(|&&(b, other)| b != a && other == side).map(|&(b, _)| b);
        let Some(b) = others.min_by(|&p, &q| place(p).distance(place(a)).total_cmp(&place(q).distance(place(a))))
        else {
            return;
        };
        let (from, to) = (place(a), place(b));
        let kind = [JointKind::Pivot, JointKind::Hinge, JointKind::Slider, JointKind::Distance, JointKind::Weld];
        let kind = kind[self.rng.below(kind.len())];
        let limit = match kind {
            JointKind::Hinge => Some([-1.0, 0.5]),
            JointKind::Slider => Some([-self.unit, self.unit]),
            JointKind::Distance => Some([0.0, 1.2 * from.distance(to)]),
            _ => None,
        };
        let drive = Drive { limit: limit.filter(|_| self.rng.chance(0.5)), ..Drive::default() };
        let axis = if kind == JointKind::Slider { self.vector(1.0) } else { self.axial(1.0) };
        let point = if kind == JointKind::Distance { from } else { from.midpoint(to) };
        let def = JointDef { a, b, kind, point, point_b: to, axis, drive, collide: self.rng.chance(0.3) };
        self.world.add_joint(&def).unwrap();
        self.joints += 1;
    }

    fn add_field(&mut self) {
        let body = self.bodies[self.rng.below(self.bodies.len())].0;
        let (mass, rate) =
            (self.world.info(body).unwrap().mass, self.speed / self.unit * self.rng.magnitude(0.1, 100.0));
        let damping = mass * rate * self.rng.between(-0.3, 0.3).max(0.0);
        self.world
            .add_field(body, &Field { radius: CELL * self.unit, stiffness: mass * rate * rate, damping })
            .unwrap();
        self.fields += 1;
    }
}
