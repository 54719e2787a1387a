//! The game scenes on Box3D, with all its defaults.
//!
//! SAFETY, throughout: as in the parent module. A shape keeps its own copy of a hull.

use super::{Box3d, vec3};
use crate::games::*;
use crate::{Engine, G, Settings, State};
use boxddd_sys::ffi::*;
use std::f64::consts::{FRAC_PI_2, TAU};

/// Box3D's cylinder is a prism, here of this many sides.
const CYLINDER_SIDES: u32 = 16;

pub struct Box3dGame {
    engine: Box3d,
    poses: Vec<b3Transform>,
}

fn vector(v: Vec3) -> b3Vec3 {
    vec3(v.into())
}

fn transform(position: Vec3, rotation: Quat) -> b3Transform {
    b3Transform { p: vector(position), q: b3Quat { v: vector(rotation.xyz()), s: rotation.w as f32 } }
}

fn add_hull(body: b3BodyId, def: &b3ShapeDef, points: &[Vec3], at: b3Transform) -> b3ShapeId {
    let points: Vec<_> = points.iter().copied().map(vector).collect();
    unsafe {
        let hull = b3CreateHull(points.as_ptr(), points.len() as i32, points.len() as i32);
        assert!(!hull.is_null());
        let shape = b3CreateTransformedHullShape(body, def, hull, at, vector(Vec3::ONE));
        b3DestroyHull(hull);
        shape
    }
}

fn add_part(engine: &mut Box3d, body: b3BodyId, def: &b3ShapeDef, part: &Part) {
    let at = transform(part.position, part.rotation);
    unsafe {
        match &part.shape {
            &Shape::Ball(radius) => b3CreateSphereShape(body, def, &b3Sphere { center: at.p, radius: radius as f32 }),
            &Shape::Capsule { radius, half_height } => {
                let end = |y: f64| vector(part.position + part.rotation * (y * Vec3::Y));
                let capsule =
                    b3Capsule { center1: end(-half_height), center2: end(half_height), radius: radius as f32 };
                b3CreateCapsuleShape(body, def, &capsule)
            }
            &Shape::Cylinder { radius, half_height } => {
                let angles = (0..CYLINDER_SIDES).map(|i| TAU * f64::from(i) / f64::from(CYLINDER_SIDES));
                let edge =
                    |a: f64| [-half_height, half_height].map(|y| Vec3::new(radius * a.cos(), y, radius * a.sin()));
                add_hull(body, def, &angles.flat_map(edge).collect::<Vec<_>>(), at)
            }
            Shape::Cuboid(half) => {
                let hull = b3MakeTransformedBoxHull(half.x as f32, half.y as f32, half.z as f32, at);
                b3CreateHullShape(body, def, (&raw const hull).cast())
            }
            Shape::Hull(points) => add_hull(body, def, points, at),
            Shape::Mesh(mesh) => {
                let vertices = mesh.vertices.iter().copied().map(vector).collect();
                engine.add_mesh(body, def, vertices, &mesh.triangles, true)
            }
            Shape::HeightField { .. } | Shape::Chain(_) => {
                unreachable!("no scene for Box3D has a height field or a chain")
            }
        };
    }
}

fn add_body(engine: &mut Box3d, body: &Body, is_wheel: bool) {
    unsafe {
        let mut def = b3DefaultBodyDef();
        def.type_ = match body.kind {
            Kind::Static => b3BodyType_b3_staticBody,
            Kind::Kinematic => b3BodyType_b3_kinematicBody,
            Kind::Dynamic => b3BodyType_b3_dynamicBody,
        };
        b3Transform { p: def.position, q: def.rotation } = transform(body.position, body.rotation);
        (def.linearVelocity, def.angularVelocity) = (vector(body.velocity), vector(body.spin));
        // Box3D's cap on spin would brake the cars.
        def.allowFastRotation = is_wheel;
        let id = b3CreateBody(engine.world, &def);
        engine.bodies.push(id);

        let mut def = b3DefaultShapeDef();
        def.density = body.density as f32;
        def.baseMaterial.friction = body.friction as f32;
        def.baseMaterial.restitution = body.restitution as f32;
        body.parts.iter().for_each(|part| add_part(engine, id, &def, part));
    }
}

fn add_joint(engine: &Box3d, joint: &Joint, game: &Game) {
    // Every kind turns about its frame's z, and a wheel travels along its x.
    let frame = match joint.kind {
        JointKind::Wheel { .. } => Quat::from_rotation_z(FRAC_PI_2),
        _ => Quat::from_rotation_arc(Vec3::Z, joint.axis),
    };
    let join = |base: &mut b3JointDef| {
        let local = |body: &Body| transform(body.local(joint.point), body.rotation.inverse() * frame);
        (base.bodyIdA, base.bodyIdB) = (engine.bodies[joint.a], engine.bodies[joint.b]);
        (base.localFrameA, base.localFrameB) = (local(&game.bodies[joint.a]), local(&game.bodies[joint.b]));
    };
    unsafe {
        match joint.kind {
            JointKind::Pivot { cone, twist, friction } => {
                let mut def = b3DefaultSphericalJointDef();
                join(&mut def.base);
                (def.enableConeLimit, def.coneAngle) = (true, cone as f32);
                (def.enableTwistLimit, def.lowerTwistAngle, def.upperTwistAngle) = (true, -twist as f32, twist as f32);
                (def.enableMotor, def.maxMotorTorque) = (friction > 0.0, friction as f32);
                b3CreateSphericalJoint(engine.world, &def)
            }
            JointKind::Hinge { limit, friction } => {
                let mut def = b3DefaultRevoluteJointDef();
                join(&mut def.base);
                def.enableLimit = limit.is_some();
                [def.lowerAngle, def.upperAngle] = limit.unwrap_or_default().map(|angle| angle as f32);
                (def.enableMotor, def.maxMotorTorque) = (friction > 0.0, friction as f32);
                b3CreateRevoluteJoint(engine.world, &def)
            }
            JointKind::Wheel { speed, torque } => {
                let mut def = b3DefaultWheelJointDef();
                join(&mut def.base);
                (def.enableSuspensionSpring, def.enableSuspensionLimit) = (true, true);
                [def.suspensionHertz, def.suspensionDampingRatio] = wheel_spring();
                (def.lowerSuspensionLimit, def.upperSuspensionLimit) = (-WHEEL_TRAVEL as f32, WHEEL_TRAVEL as f32);
                (def.enableSpinMotor, def.spinSpeed, def.maxSpinTorque) = (true, speed as f32, torque as f32);
                b3CreateWheelJoint(engine.world, &def)
            }
        };
    }
}

pub fn load(game: &Game, s: &Settings) -> Box3dGame {
    let world = unsafe {
        // An earlier scene in this process may have changed the unit.
        b3SetLengthUnitsPerMeter(1.0);
        let mut def = b3DefaultWorldDef();
        def.gravity = vec3([0.0, -G, 0.0]);
        def.workerCount = s.or("threads", 1.0) as u32;
        b3CreateWorld(&def)
    };
    let mut engine = Box3d { world, bodies: Vec::new(), meshes: Vec::new(), substeps: s.or("substeps", 4.0) as i32 };
    for (i, body) in game.bodies.iter().enumerate() {
        add_body(&mut engine, body, game.is_wheel(i));
    }
    game.joints.iter().for_each(|joint| add_joint(&engine, joint, game));
    Box3dGame { engine, poses: Vec::with_capacity(game.bodies.len()) }
}

impl GameWorld for Box3dGame {
    fn advance(&mut self, dt: f64) {
        self.engine.step(dt);
    }

    fn copy_poses(&mut self) {
        self.poses.clear();
        self.poses.extend(self.engine.bodies.iter().map(|&body| unsafe { b3Body_GetTransform(body) }));
        std::hint::black_box(&mut self.poses);
    }

    fn set_velocity(&mut self, body: usize, velocity: Vec3) {
        unsafe { b3Body_SetLinearVelocity(self.engine.bodies[body], vector(velocity)) }
    }

    fn send(&mut self, body: usize, position: Vec3, rotation: Quat, dt: f64) {
        unsafe { b3Body_SetTargetTransform(self.engine.bodies[body], transform(position, rotation), dt as f32, true) }
    }

    fn motion(&self, body: usize) -> State {
        self.engine.state(body)
    }

    fn is_awake(&self, body: usize) -> bool {
        unsafe { b3Body_IsAwake(self.engine.bodies[body]) }
    }
}
