//! Carom, through its Rust `World`, with its defaults but for the mixing rules.

mod games;

use crate::games::{Game, GameWorld};
use crate::{Body, Engine, Scene, Settings, Shape, State, V3};
use carom::body::{BodyDef, BodyId, BodyKind, Filter, Material, MaterialId, Mix, ShapeId};
use carom::math::{Vec3, lanes::Simd};
use carom::query::Query;
use carom::shape::ShapeDef;
use carom::solver::{JointDef, JointKind};
use carom::world::{World, WorldDef};

/// Bodies created in one call: few enough that their definitions do not show in the peak memory.
const BATCH: usize = 1024;
/// How many of the latest shapes and materials are searched for one to share. No scene alternates between more.
const RECENT: usize = 8;

pub struct Carom {
    pub(crate) world: World,
    bodies: Vec<BodyId>,
    /// Position and rotation, as a renderer wants them.
    poses: Vec<[f32; 7]>,
}

pub(crate) fn simd(s: &Settings) -> Simd {
    if s.flag("avx2", false) { Simd::Avx2 } else { Simd::Best }
}

fn shape_def(shape: &Shape) -> ShapeDef {
    match shape {
        &Shape::Ball(radius) => ShapeDef::Sphere { radius },
        &Shape::Cuboid(half) => ShapeDef::Box { half_extents: half.into() },
        &Shape::Capsule { radius, half_segment } => ShapeDef::Capsule { radius, half_height: half_segment },
        &Shape::Wall { axis, sign, .. } => ShapeDef::Plane { normal: Vec3::AXES[axis] * sign, offset: 0.0 },
        Shape::Mesh { vertices, triangles } => ShapeDef::Mesh {
            vertices: vertices.iter().map(|&v| v.into()).collect(),
            triangles: triangles.clone(),
            materials: Vec::new(),
        },
    }
}

/// The id kept for `key` among the latest, or else a new one.
fn shared<K: PartialEq, V: Copy>(recent: &mut Vec<(K, V)>, key: K, add: impl FnOnce(&K) -> V) -> V {
    if let Some(&(_, id)) = recent.iter().find(|(known, _)| *known == key) {
        return id;
    }
    let id = add(&key);
    recent.truncate(RECENT - 1);
    recent.insert(0, (key, id));
    id
}

fn material(body: &Body) -> Material {
    Material {
        rolling_resistance: body.material.rolling,
        density: body.density,
        ..Material::new(body.material.restitution, body.material.friction)
    }
}

fn body_def(body: &Body, shape: ShapeId, material: MaterialId, scene: &Scene) -> BodyDef {
    BodyDef {
        kind: if body.fixed { BodyKind::Static } else { BodyKind::Dynamic },
        position: body.position.into(),
        velocity: body.velocity.into(),
        angular_velocity: body.spin.into(),
        filter: if scene.no_collisions { Filter { mask: 0, ..Filter::default() } } else { Filter::default() },
        ..BodyDef::new(shape, material)
    }
}

impl Engine for Carom {
    const NAME: &str = "carom";
    const HAS_ROLLING_RESISTANCE: bool = true;
    const NEEDS_FRAMES: bool = false;

    fn new(scene: &Scene, s: &Settings) -> Self {
        let defaults = WorldDef::default();
        let mut world = World::new(&WorldDef {
            gravity: Vec3::new(0.0, -scene.gravity, 0.0),
            sleep: scene.sleep,
            planar: scene.planar,
            threads: s.or("threads", 1.0) as u32,
            simd: simd(s),
            substeps: s.or("substeps", defaults.substeps.into()) as u32,
            restitution_mix: Mix::Min,
            friction_mix: Mix::Max,
            ..defaults
        })
        .expect("a valid world");

        let (mut shapes, mut materials) = (Vec::new(), Vec::new());
        let mut bodies = Vec::with_capacity(scene.bodies.len());
        for batch in scene.bodies.chunks(BATCH) {
            let mut defs = Vec::with_capacity(batch.len());
            for body in batch {
                let material =
                    shared(&mut materials, material(body), |m| world.add_material(m).expect("a valid material"));
                let shape = shared(&mut shapes, &body.shape, |shape| {
                    let id = world.add_shape(&shape_def(shape)).expect("a valid shape");
                    if scene.smooth_angle > 0.0 && matches!(shape, Shape::Mesh { .. }) {
                        world.set_smooth_angle(id, scene.smooth_angle).expect("a valid angle");
                    }
                    id
                });
                defs.push(body_def(body, shape, material, scene));
            }
            bodies.extend(world.add_bodies(&defs).expect("valid bodies"));
        }
        for joint in &scene.joints {
            let point = Vec3::from(scene.bodies[joint.a].position) + Vec3::from(joint.anchor);
            let def = JointDef {
                a: bodies[joint.a],
                b: bodies[joint.b],
                kind: JointKind::Pivot,
                point,
                ..JointDef::default()
            };
            world.add_joint(&def).expect("a valid joint");
        }
        Self { world, poses: vec![[0.0; 7]; bodies.len()], bodies }
    }

    fn load_game(game: &Game, s: &Settings) -> Box<dyn GameWorld> {
        Box::new(games::load(game, s))
    }

    fn step(&mut self, dt: f64) {
        self.world.step(dt).expect("a valid step");
    }

    fn step_to(&mut self, time: f64, _dt: f64) {
        self.world.advance_to(time).expect("a later time");
    }

    fn read_poses(&mut self) {
        let mut slots = self.poses.iter_mut();
        self.world.for_each_pose(|pose| {
            let (p, q) = (pose.position, pose.rotation);
            *slots.next().expect("a slot for each body") = [p.x, p.y, p.z, q.x, q.y, q.z, q.w].map(|x| x as f32);
        });
        std::hint::black_box(&mut self.poses);
    }

    fn state(&self, body: usize) -> State {
        let state = self.world.state(self.bodies[body]).expect("a live body");
        State {
            position: state.position.into(),
            rotation: state.rotation.to_array(),
            velocity: state.velocity.into(),
            spin: state.angular_velocity.into(),
        }
    }

    fn cast(&self, origin: V3, direction: V3, radius: f64, length: f64) -> Option<f64> {
        let hit = self.world.cast(&Query::ball(origin.into(), radius), direction.into(), length).expect("a valid cast");
        std::hint::black_box(hit).map(|hit| hit.distance)
    }

    fn add_alike(&mut self, bodies: &[Body], scene: &Scene, _: &Settings) {
        let shape = self.world.add_shape(&shape_def(&bodies[0].shape)).expect("a valid shape");
        let material = self.world.add_material(&material(&bodies[0])).expect("a valid material");
        let mut add = |body| self.world.add_body(&body_def(body, shape, material, scene)).expect("a valid body");
        self.bodies.extend(bodies.iter().map(&mut add));
    }

    fn remove_from(&mut self, first: usize) -> usize {
        self.bodies.drain(first..).for_each(|body| self.world.remove_body(body).expect("a live body"));
        self.world.body_count()
    }

    fn set_spin(&mut self, body: usize, spin: V3) {
        self.world.set_angular_velocity(self.bodies[body], spin.into()).expect("a valid spin");
    }
}
