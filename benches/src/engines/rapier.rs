//! Rapier.

use crate::{Body, Engine, Scene, Settings, Shape, State, V3};
use rapier3d::parry::query::ShapeCastOptions;
use rapier3d::prelude::*;
use std::hint::black_box;

pub struct Rapier {
    world: PhysicsWorld,
    bodies: Vec<RigidBodyHandle>,
}

fn vector(v: V3) -> Vector {
    Vector::from_array(v.map(|x| x as f32))
}

fn array(v: Vector) -> V3 {
    v.to_array().map(f64::from)
}

fn collider(body: &Body, tuned: bool) -> ColliderBuilder {
    match &body.shape {
        &Shape::Ball(r) => ColliderBuilder::ball(r as f32),
        &Shape::Cuboid([x, y, z]) => ColliderBuilder::cuboid(x as f32, y as f32, z as f32),
        &Shape::Capsule { radius, half_segment } => ColliderBuilder::capsule_y(half_segment as f32, radius as f32),
        &Shape::Wall { axis, sign, .. } => {
            ColliderBuilder::new(SharedShape::halfspace(Vector::AXES[axis] * sign as f32))
        }
        Shape::Mesh { vertices, triangles } => {
            let flags = if tuned { TriMeshFlags::FIX_INTERNAL_EDGES } else { TriMeshFlags::empty() };
            let vertices = vertices.iter().copied().map(vector).collect();
            ColliderBuilder::trimesh_with_flags(vertices, triangles.clone(), flags).expect("a valid mesh")
        }
    }
    .density(body.density as f32)
    .friction(body.material.friction as f32)
    .friction_combine_rule(CoefficientCombineRule::Max)
    .restitution(body.material.restitution as f32)
    .restitution_combine_rule(CoefficientCombineRule::Min)
}

impl Engine for Rapier {
    const NAME: &str = "rapier";
    const HAS_ROLLING_RESISTANCE: bool = false;

    fn new(scene: &Scene, s: &Settings) -> Self {
        assert!(!scene.planar, "this Rapier has no planar worlds");
        let tuned = s.flag("tuned", false);
        let mut world = PhysicsWorld::new();
        world.gravity = vector([0.0, -scene.gravity, 0.0]);
        #[cfg(feature = "parallel")]
        world.configure_thread_pool(s.or("threads", 1.0) as usize).expect("a thread pool");

        // `unit` scales the slop and margins only: speeds keep their values in m/s.
        let unit = s.or("unit", 1.0) as f32;
        let p = &mut world.integration_parameters;
        p.normalized_allowed_linear_error *= unit;
        p.normalized_prediction_distance *= unit;
        p.normalized_contact_recycle_distance *= unit;
        p.normalized_max_corrective_velocity = s.or("push", 3.0) as f32;
        p.num_solver_iterations = s.or("substeps", 4.0) as usize;
        p.max_ccd_substeps = s.or("ccd_substeps", 1.0) as usize;
        p.contact_recycling = s.flag("recycle", true);
        p.warmstart_joints = s.flag("warm_joints", false);
        if tuned {
            p.normalized_max_linear_velocity = 1e5;
            p.min_ccd_dt = 1e-6;
        }

        let (planes, soft_ccd) = (s.flag("planes", true), s.or("soft_ccd", 0.0) as f32);
        let mut bodies = Vec::new();
        for body in &scene.bodies {
            let body = if planes { body } else { &body.boxed() };
            let rigid = if body.fixed { RigidBodyBuilder::fixed() } else { RigidBodyBuilder::dynamic() }
                .translation(vector(body.position))
                .linvel(vector(body.velocity))
                .angvel(vector(body.spin))
                .can_sleep(scene.sleep)
                .ccd_enabled(s.is_bullet(body))
                .soft_ccd_prediction(if body.fixed { 0.0 } else { soft_ccd })
                .allow_fast_rotation(tuned && matches!(body.shape, Shape::Ball(_)));
            let groups = if scene.no_collisions { InteractionGroups::none() } else { InteractionGroups::all() };
            bodies.push(world.insert(rigid, collider(body, tuned).collision_groups(groups)).0);
        }
        for joint in &scene.joints {
            let anchor = vector(joint.anchor);
            let ball = SphericalJointBuilder::new().local_anchor1(anchor).local_anchor2(-anchor);
            world.insert_impulse_joint(bodies[joint.a], bodies[joint.b], ball);
        }
        Self { world, bodies }
    }

    fn step(&mut self, dt: f64) {
        self.world.integration_parameters.dt = dt as f32;
        self.world.step();
    }

    fn state(&self, body: usize) -> State {
        let body = &self.world.bodies[self.bodies[body]];
        State {
            position: array(body.translation()),
            rotation: body.rotation().to_array().map(f64::from),
            velocity: array(body.linvel()),
            spin: array(body.angvel()),
        }
    }

    fn cast(&self, origin: V3, direction: V3, radius: f64, length: f64) -> Option<f64> {
        let (origin, direction, filter) = (vector(origin), vector(direction), QueryFilter::default());
        let distance = if radius == 0.0 {
            let hit = self.world.cast_ray_and_get_normal(&Ray::new(origin, direction), length as f32, true, filter);
            black_box(hit)?.1.time_of_impact
        } else {
            let (pose, options) =
                (Pose::from_translation(origin), ShapeCastOptions::with_max_time_of_impact(length as f32));
            black_box(self.world.cast_shape(&pose, direction, &Ball::new(radius as f32), options, filter))?
                .1
                .time_of_impact
        };
        Some(distance.into())
    }

    fn add_alike(&mut self, bodies: &[Body], _: &Scene, _: &Settings) {
        let shared = collider(&bodies[0], false);
        let mut add = |body: &Body| {
            self.world.insert(RigidBodyBuilder::dynamic().translation(vector(body.position)), shared.clone()).0
        };
        self.bodies.extend(bodies.iter().map(&mut add));
    }

    fn remove_from(&mut self, first: usize) -> usize {
        self.bodies.drain(first..).for_each(|body| _ = self.world.remove_body(body));
        self.world.bodies.len()
    }

    fn set_spin(&mut self, body: usize, spin: V3) {
        self.world.bodies[self.bodies[body]].set_angvel(vector(spin), false);
    }
}
