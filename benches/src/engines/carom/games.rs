//! The game scenes on Carom, with all its defaults.

use super::Carom;
use crate::games::{self, Game, GameWorld, Kind, Part, Shape, WHEEL_DAMPING, WHEEL_STIFFNESS, WHEEL_TRAVEL};
use crate::{Engine, Settings, State};
use carom::body::{BodyDef, BodyId, BodyKind, Material, MaterialId, ShapeId};
use carom::math::{Pose, Quat, Vec2, Vec3};
use carom::shape::{PartDef, ShapeDef};
use carom::solver::{Drive, JointDef, JointKind, Motor, Spring};
use carom::world::{World, WorldDef};

fn shape_def(shape: &Shape) -> ShapeDef {
    match shape.clone() {
        Shape::Ball(radius) => ShapeDef::Sphere { radius },
        Shape::Capsule { radius, half_height } => ShapeDef::Capsule { radius, half_height },
        Shape::Cylinder { radius, half_height } => ShapeDef::Cylinder { radius, half_height },
        Shape::Cuboid(half_extents) => ShapeDef::Box { half_extents },
        Shape::Hull(points) => ShapeDef::Hull { points },
        Shape::Mesh(mesh) => {
            ShapeDef::Mesh { vertices: mesh.vertices, triangles: mesh.triangles, materials: Vec::new() }
        }
        Shape::Chain(points) => {
            ShapeDef::Chain { points: points.iter().map(|p| p.truncate()).collect(), closed: false }
        }
        Shape::HeightField { side, spacing, heights } => {
            let spacing = Vec2::splat(spacing);
            ShapeDef::HeightField { columns: side, rows: side, spacing, heights, materials: Vec::new() }
        }
    }
}

fn find<K: PartialEq, V: Copy>(known: &[(K, V)], key: K) -> Option<V> {
    known.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
}

/// Shares equal shapes and materials between bodies, as a game would.
struct Loader<'a> {
    world: World,
    pieces: Vec<(&'a Shape, ShapeId)>,
    compounds: Vec<(&'a [Part], ShapeId)>,
    materials: Vec<(Material, MaterialId)>,
}

impl<'a> Loader<'a> {
    fn material(&mut self, density: f64, friction: f64, restitution: f64) -> MaterialId {
        let material = Material { density, ..Material::new(restitution, friction) };
        find(&self.materials, material).unwrap_or_else(|| {
            let id = self.world.add_material(&material).expect("a valid material");
            self.materials.push((material, id));
            id
        })
    }

    fn piece(&mut self, shape: &'a Shape) -> ShapeId {
        find(&self.pieces, shape).unwrap_or_else(|| {
            let id = self.world.add_shape(&shape_def(shape)).expect("a valid shape");
            self.pieces.push((shape, id));
            id
        })
    }

    fn shape(&mut self, parts: &'a [Part]) -> ShapeId {
        let pose = |part: &Part| Pose { position: part.position, rotation: part.rotation };
        if let [part] = parts
            && pose(part) == Pose::IDENTITY
        {
            return self.piece(&part.shape);
        }
        find(&self.compounds, parts).unwrap_or_else(|| {
            let part_def = |part: &'a Part| {
                let piece = self.piece(&part.shape);
                PartDef {
                    shape: self.world.shape(piece).expect("a live shape").clone(),
                    pose: pose(part),
                    material: 0,
                    settings: Default::default(),
                }
            };
            let def = ShapeDef::Compound { parts: parts.iter().map(part_def).collect() };
            let id = self.world.add_shape(&def).expect("a valid compound");
            self.compounds.push((parts, id));
            id
        })
    }

    fn body(&mut self, body: &'a games::Body) -> BodyId {
        let def = BodyDef {
            kind: match body.kind {
                Kind::Static => BodyKind::Static,
                Kind::Kinematic => BodyKind::Kinematic,
                Kind::Dynamic => BodyKind::Dynamic,
            },
            position: body.position,
            rotation: body.rotation,
            velocity: body.velocity,
            angular_velocity: body.spin,
            ..BodyDef::new(self.shape(&body.parts), self.material(body.density, body.friction, body.restitution))
        };
        self.world.add_body(&def).expect("a valid body")
    }

    fn joint(&mut self, joint: &games::Joint, bodies: &[BodyId]) {
        let (kind, across, drive) = match joint.kind {
            games::JointKind::Pivot { cone, twist, friction } => {
                let drive = Drive { limit: Some([-twist, twist]), cone: Some(cone), friction, ..Drive::default() };
                (JointKind::Pivot, Vec3::ZERO, drive)
            }
            games::JointKind::Hinge { limit, friction } => {
                let motor = (friction > 0.0).then_some(Motor { speed: 0.0, max_force: friction });
                (JointKind::Hinge, Vec3::ZERO, Drive { limit, motor, ..Drive::default() })
            }
            games::JointKind::Wheel { speed, torque } => {
                let spring = Some(Spring { stiffness: WHEEL_STIFFNESS, damping: WHEEL_DAMPING, rest: 0.0 });
                let (limit, motor) = (Some([-WHEEL_TRAVEL, WHEEL_TRAVEL]), Some(Motor { speed, max_force: torque }));
                (JointKind::Wheel, Vec3::Y, Drive { limit, motor, spring, ..Drive::default() })
            }
        };
        let (a, b, point, axis) = (bodies[joint.a], bodies[joint.b], joint.point, joint.axis);
        self.world
            .add_joint(&JointDef { a, b, kind, point, axis, across, drive, ..JointDef::default() })
            .expect("a valid joint");
    }
}

pub fn load(game: &Game, s: &Settings) -> Carom {
    let defaults = WorldDef::default();
    let (threads, substeps) = (s.or("threads", 1.0) as u32, s.or("substeps", defaults.substeps.into()) as u32);
    let world = World::new(&WorldDef { threads, substeps, simd: super::simd(s), planar: game.planar, ..defaults })
        .expect("a valid world");
    let mut loader = Loader { world, pieces: Vec::new(), compounds: Vec::new(), materials: Vec::new() };
    let bodies: Vec<_> = game.bodies.iter().map(|body| loader.body(body)).collect();
    game.joints.iter().for_each(|joint| loader.joint(joint, &bodies));
    Carom { poses: vec![[0.0; 7]; loader.world.body_count()], world: loader.world, bodies }
}

impl GameWorld for Carom {
    fn advance(&mut self, dt: f64) {
        self.step(dt);
    }

    fn copy_poses(&mut self) {
        self.read_poses();
    }

    fn set_velocity(&mut self, body: usize, velocity: Vec3) {
        self.world.set_velocity(self.bodies[body], velocity).expect("a valid velocity");
    }

    fn send(&mut self, body: usize, position: Vec3, rotation: Quat, dt: f64) {
        self.world
            .move_to(self.bodies[body], Pose { position, rotation }, self.world.time() + dt)
            .expect("a valid target");
    }

    fn motion(&self, body: usize) -> State {
        self.state(body)
    }

    fn is_awake(&self, body: usize) -> bool {
        !self.world.state(self.bodies[body]).expect("a live body").resting
    }

    fn freezes(&self) -> u64 {
        self.world.statistics().counters.freezes
    }
}
