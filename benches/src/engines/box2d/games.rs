//! The planar game scenes on Box2D, with all its defaults.
//!
//! SAFETY, throughout: as in the parent module. A chain keeps its own copy of its points.

use super::{Box2d, vec2};
use crate::games::*;
use crate::{Engine, G, Settings, State};
use boxdd_sys::ffi::*;
use std::f64::consts::TAU;

pub struct Box2dGame {
    engine: Box2d,
    poses: Vec<b2Transform>,
}

fn transform(position: Vec3, rotation: Quat) -> b2Transform {
    let x = rotation * Vec3::X;
    b2Transform { p: vec2(position.into()), q: b2Rot { c: x.x as f32, s: x.y as f32 } }
}

fn add_part(body: b2BodyId, def: &b2ShapeDef, part: &Part) {
    let at = transform(part.position, part.rotation);
    unsafe {
        match &part.shape {
            &Shape::Ball(radius) => {
                _ = b2CreateCircleShape(body, def, &b2Circle { center: at.p, radius: radius as f32 })
            }
            Shape::Cuboid(half) => {
                b2CreatePolygonShape(body, def, &b2MakeOffsetBox(half.x as f32, half.y as f32, at.p, at.q));
            }
            Shape::Chain(points) => {
                // Box2D's chains are solid on their right.
                let points: Vec<_> = points.iter().rev().map(|&point| vec2(point.into())).collect();
                let mut chain = b2DefaultChainDef();
                (chain.points, chain.count, chain.materials) = (points.as_ptr(), points.len() as i32, &def.material);
                b2CreateChain(body, &chain);
            }
            _ => unreachable!("the planar scenes hold only discs, rectangles and chains"),
        }
    }
}

fn add_body(world: b2WorldId, body: &Body, is_wheel: bool) -> b2BodyId {
    unsafe {
        let mut def = b2DefaultBodyDef();
        def.type_ = match body.kind {
            Kind::Static => b2BodyType_b2_staticBody,
            Kind::Kinematic => b2BodyType_b2_kinematicBody,
            Kind::Dynamic => b2BodyType_b2_dynamicBody,
        };
        b2Transform { p: def.position, q: def.rotation } = transform(body.position, body.rotation);
        (def.linearVelocity, def.angularVelocity) = (vec2(body.velocity.into()), body.spin.z as f32);
        def.allowFastRotation = is_wheel;
        let (id, mut def) = (b2CreateBody(world, &def), b2DefaultShapeDef());
        def.density = body.density as f32;
        (def.material.friction, def.material.restitution) = (body.friction as f32, body.restitution as f32);
        body.parts.iter().for_each(|part| add_part(id, &def, part));
        id
    }
}

fn add_joint(engine: &Box2d, joint: &Joint, game: &Game) {
    // A wheel travels along its frame's x.
    let frame = Quat::from_rotation_z(0.25 * TAU);
    let join = |base: &mut b2JointDef| {
        let local = |body: &Body| transform(body.local(joint.point), body.rotation.inverse() * frame);
        (base.bodyIdA, base.bodyIdB) = (engine.bodies[joint.a], engine.bodies[joint.b]);
        (base.localFrameA, base.localFrameB) = (local(&game.bodies[joint.a]), local(&game.bodies[joint.b]));
    };
    unsafe {
        if let JointKind::Wheel { speed, torque } = joint.kind {
            let mut def = b2DefaultWheelJointDef();
            join(&mut def.base);
            (def.enableSpring, def.enableLimit, def.enableMotor) = (true, true, true);
            [def.hertz, def.dampingRatio] = wheel_spring();
            (def.lowerTranslation, def.upperTranslation) = (-WHEEL_TRAVEL as f32, WHEEL_TRAVEL as f32);
            (def.motorSpeed, def.maxMotorTorque) = (speed as f32, torque as f32);
            b2CreateWheelJoint(engine.world, &def);
        } else {
            let mut def = b2DefaultRevoluteJointDef();
            join(&mut def.base);
            b2CreateRevoluteJoint(engine.world, &def);
        }
    }
}

pub fn load(game: &Game, s: &Settings) -> Box2dGame {
    assert!(game.planar, "Box2D runs only planar scenes");
    let world = unsafe {
        let mut def = b2DefaultWorldDef();
        (def.gravity, def.workerCount) = (vec2([0.0, -G, 0.0]), s.or("threads", 1.0) as i32);
        b2CreateWorld(&def)
    };
    let bodies = game.bodies.iter().enumerate().map(|(i, body)| add_body(world, body, game.is_wheel(i))).collect();
    let engine = Box2d { world, bodies, substeps: s.or("substeps", 4.0) as i32 };
    game.joints.iter().for_each(|joint| add_joint(&engine, joint, game));
    Box2dGame { engine, poses: Vec::with_capacity(game.bodies.len()) }
}

impl GameWorld for Box2dGame {
    fn advance(&mut self, dt: f64) {
        self.engine.step(dt);
    }

    fn copy_poses(&mut self) {
        self.poses.clear();
        self.poses.extend(self.engine.bodies.iter().map(|&body| unsafe { b2Body_GetTransform(body) }));
        std::hint::black_box(&mut self.poses);
    }

    fn set_velocity(&mut self, body: usize, velocity: Vec3) {
        unsafe { b2Body_SetLinearVelocity(self.engine.bodies[body], vec2(velocity.into())) }
    }

    fn send(&mut self, body: usize, position: Vec3, rotation: Quat, dt: f64) {
        unsafe { b2Body_SetTargetTransform(self.engine.bodies[body], transform(position, rotation), dt as f32, true) }
    }

    fn motion(&self, body: usize) -> State {
        self.engine.state(body)
    }

    fn is_awake(&self, body: usize) -> bool {
        unsafe { b2Body_IsAwake(self.engine.bodies[body]) }
    }
}
