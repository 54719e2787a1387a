//! A closed room, cut in two by a thin wall, with random bodies in both halves.
//!
//! Most scenes are *rough*: any material and any speed, so they soon jam or settle, and the solver does much of the work.
//! The others are *lively*: hundreds of nearly elastic bodies, mostly balls, which have most of the impacts.

use crate::Rng;
use carom::body::{Behaviour, BodyDef, BodyId, BodyKind, FieldId, JointId, MassDef, Material, MaterialId};
use carom::math::{Quat, Vec3};
use carom::shape::ShapeDef;
use carom::world::{World, WorldDef};

/// No body reaches further than this from its origin, in units. Bodies start on a lattice of twice this pitch.
pub const CELL: f64 = 1.5;
/// The share of the scenes that are lively.
const LIVELY: f64 = 0.3;
/// In m/s.
const FASTEST: f64 = 1e3;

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
    /// Whether it may have a source of energy: a motor, a bumper, a moving wall, or bodies put inside each other.
    pub is_driven: bool,
    is_lively: bool,
    /// Each dynamic body with the side of the middle wall that it belongs on.
    pub bodies: Vec<(BodyId, f64)>,
    /// The share of the bodies whose shape is drawn from all kinds. The others are balls.
    pub variety: f64,
    mass_ratio: f64,
    /// Planes, slabs, or sheets.
    pub walls: usize,
    materials: Vec<MaterialId>,
    /// All that were made, though some may be gone.
    pub joints: Vec<JointId>,
    pub fields: Vec<FieldId>,
}

impl std::fmt::Display for Scene {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { unit, speed, mass_ratio, variety, walls, is_edited, is_driven, .. } = self;
        let (def, away, count) = (self.world.def(), self.origin.length(), self.bodies.len());
        write!(f, "{}, {count} bodies, unit {unit:.1e}, speed {speed:.1e}, ratio {mass_ratio:.0}, ", self.kind())?;
        write!(f, "{away:.0e} away, g {:.0}, planar {}, variety {variety:.2}, ", def.gravity.length(), def.planar)?;
        write!(f, "walls {walls}, edits {is_edited}, driven {is_driven}")
    }
}

impl Scene {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng(seed);
        let (is_lively, planar, only_balls) = (rng.chance(LIVELY), rng.chance(0.2), rng.chance(0.5));
        let gravity = if rng.chance(0.6) { -9.81 * Vec3::Y } else { Vec3::ZERO };
        let world = World::new(&WorldDef { gravity, planar, ..WorldDef::default() }).unwrap();
        let unit = if rng.chance(0.5) { rng.magnitude(1e-3, 1e3) } else { rng.magnitude(0.02, 2.0) };
        // Bodies along each edge, the variety of their shapes, and their speed in units a second.
        let (side, variety, pace) = match (is_lively, only_balls) {
            (true, _) => (if planar { 16 } else { 6 }, rng.between(-0.05, 0.05).max(0.0), rng.magnitude(300.0, 2e3)),
            (false, true) => (2 + 2 * rng.below(3), 0.0, rng.magnitude(1.0, 3e3)),
            (false, false) => (2 + 2 * rng.below(2), 1.0, rng.magnitude(1.0, 3e3)),
        };
        let mut scene = Self {
            speed: (unit * pace).min(FASTEST),
            origin: Vec3::ZERO,
            half: side as f64 * CELL * unit,
            is_edited: rng.chance(0.35),
            is_driven: rng.chance(0.25),
            mass_ratio: if rng.chance(0.3) { rng.magnitude(1.0, 1e4) } else { 3.0 },
            walls: rng.below(3),
            bodies: Vec::new(),
            materials: Vec::new(),
            joints: Vec::new(),
            fields: Vec::new(),
            rng,
            world,
            unit,
            variety,
            is_lively,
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
        if side > 2 && scene.is_driven {
            scene.add_stirrer(Vec3::X * (2.0 * CELL * unit));
        }
        if scene.takes_links() && scene.rng.chance(0.25) {
            (0..side).for_each(|_| scene.add_joint());
        }
        if scene.takes_links() && scene.rng.chance(0.1) {
            scene.add_field();
        }
        scene
    }

    /// Whether it may have joints and fields.
    pub fn takes_links(&self) -> bool {
        !self.is_lively
    }

    pub fn kind(&self) -> &'static str {
        match (self.is_lively, self.joints.is_empty(), self.fields.is_empty(), self.variety == 0.0) {
            (true, _, _, true) => "lively balls",
            (true, _, _, false) => "lively shapes",
            (false, true, true, true) => "rough balls",
            (false, true, true, false) => "rough shapes",
            (false, false, true, _) => "joints",
            (false, true, false, _) => "fields",
            (false, false, false, _) => "joints and fields",
        }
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

    pub fn body(&mut self) -> (BodyId, f64) {
        self.bodies[self.rng.below(self.bodies.len())]
    }

    pub fn mass(&mut self) -> MassDef {
        let mass = 1000.0 * self.unit.powi(3) * self.rng.magnitude(1.0, self.mass_ratio);
        MassDef { mass: Some(mass), ..MassDef::default() }
    }

    fn add_materials(&mut self) {
        let is_elastic = self.rng.chance(0.3);
        for _ in 0..3 {
            let mut draw = |low, high| self.rng.between(low, high).clamp(0.0, 1.0);
            let material = match (is_elastic, self.is_lively) {
                (true, _) => Material::new(1.0, 0.0),
                (false, true) => Material::new(draw(0.998, 1.001), draw(-0.002, 0.002)),
                (false, false) => Material {
                    heat: draw(-1.0, 0.3),
                    rolling_resistance: draw(-0.1, 0.1),
                    spin_resistance: Some(draw(-0.1, 0.1)).filter(|&resistance| resistance > 0.0),
                    ..Material::new(draw(-0.2, 1.2), draw(-0.3, 1.0))
                },
            };
            self.materials.push(self.world.add_material(&material).unwrap());
        }
        if self.rng.chance(0.2) {
            self.world.set_pair_material(self.materials[0], self.materials[1], Some(self.materials[2])).unwrap();
        }
    }

    fn fixed(&mut self, shape: &ShapeDef, offset: Vec3) -> BodyDef {
        let def = BodyDef::new(self.world.add_shape(shape).unwrap(), self.material());
        BodyDef { kind: BodyKind::Static, position: self.origin + offset, ..def }
    }

    fn add_fixed(&mut self, shape: &ShapeDef, offset: Vec3) {
        let def = self.fixed(shape, offset);
        self.world.add_body(&def).unwrap();
    }

    fn add_room(&mut self) {
        let planar = self.world.def().planar;
        for axis in 0..if planar { 2 } else { 3 } {
            for normal in [Vec3::AXES[axis], -Vec3::AXES[axis]] {
                if self.walls == 0 {
                    self.add_fixed(&ShapeDef::Plane { normal, offset: 0.0 }, -normal * self.half);
                } else if self.walls == 2 && normal == Vec3::Y && !planar && self.rng.chance(0.5) {
                    let (ground, corner) = self.ground();
                    self.add_fixed(&ground, corner);
                } else {
                    self.add_fixed(&self.sheet(axis), -normal * self.half);
                }
            }
        }
        self.add_fixed(&self.sheet(0), Vec3::ZERO);
        if self.rng.chance(0.1) {
            let def = self.fixed(&ShapeDef::Sphere { radius: 0.5 * self.half }, Vec3::ZERO);
            self.world.add_body(&BodyDef { sensor: true, ..def }).unwrap();
        }
    }

    /// A kinematic paddle, which may also be a bumper or a conveyor. It is too far from the walls to pin a body on them.
    fn add_stirrer(&mut self, offset: Vec3) {
        let def = self.fixed(&ShapeDef::Box { half_extents: Vec3::new(0.6, 0.1, 0.3) * self.unit }, offset);
        let behaviour = Behaviour {
            kick: self.speed * self.rng.between(-0.1, 0.1).max(0.0),
            surface_velocity: Vec3::X * (self.speed * self.rng.between(-0.1, 0.1).max(0.0)),
            ..Behaviour::default()
        };
        let angular_velocity = self.axial(10.0);
        self.world.add_body(&BodyDef { kind: BodyKind::Kinematic, angular_velocity, behaviour, ..def }).unwrap();
    }

    /// A spin for a body of this shape. Nothing can turn a point, so a spinning one would work its joints like a motor.
    pub fn spin(&mut self, shape: carom::body::ShapeId) -> Vec3 {
        let is_point = matches!(self.world.shape(shape).unwrap().def(), ShapeDef::Point);
        self.axial(if is_point && !self.is_driven { 0.0 } else { (0.2 * self.speed / self.unit).min(30.0) })
    }

    /// `offset` is from the room's centre.
    pub fn add_body(&mut self, offset: Vec3) {
        let def = BodyDef::new(self.shape(), self.material());
        let def = BodyDef {
            position: self.origin + offset,
            rotation: Quat::from_scaled_axis(self.axial(crate::PI)),
            velocity: self.vector(self.speed / 3f64.sqrt()),
            angular_velocity: self.spin(def.shape),
            mass: self.mass(),
            ..def
        };
        self.bodies.push((self.world.add_body(&def).unwrap(), offset.x.signum()));
    }
}
