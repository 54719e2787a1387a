//! Box2D through its raw C API.
//!
//! SAFETY, throughout: every id comes from the world that `Box2d` owns, and definitions start from Box2D's defaults.

mod games;

use super::{larger, smaller};
use crate::games::{Game, GameWorld};
use crate::*;
use boxdd_sys::ffi::*;

pub struct Box2d {
    world: b2WorldId,
    bodies: Vec<b2BodyId>,
    substeps: i32,
}

fn vec2([x, y, _]: V3) -> b2Vec2 {
    b2Vec2 { x: x as f32, y: y as f32 }
}

fn array(v: b2Vec2) -> V3 {
    [v.x.into(), v.y.into(), 0.0]
}

fn add(world: b2WorldId, body: &Body, s: &Settings) -> b2BodyId {
    unsafe {
        let mut def = b2DefaultBodyDef();
        def.type_ = if body.fixed { b2BodyType_b2_staticBody } else { b2BodyType_b2_dynamicBody };
        def.position = vec2(body.position);
        def.linearVelocity = vec2(body.velocity);
        def.angularVelocity = body.spin[2] as f32;
        def.isBullet = s.is_bullet(body);
        def.allowFastRotation = s.flag("tuned", false) && matches!(body.shape, Shape::Ball(_));
        def.enableContactRecycling = s.flag("recycle", true);
        let id = b2CreateBody(world, &def);

        let mut def = b2DefaultShapeDef();
        def.density = body.density as f32;
        def.material.friction = body.material.friction as f32;
        def.material.restitution = body.material.restitution as f32;
        def.material.rollingResistance = body.material.rolling as f32;
        match body.shape {
            Shape::Ball(r) => b2CreateCircleShape(id, &def, &b2Circle { center: vec2([0.0; 3]), radius: r as f32 }),
            Shape::Cuboid([x, y, _]) => b2CreatePolygonShape(id, &def, &b2MakeBox(x as f32, y as f32)),
            _ => unreachable!("the planar scenes hold only discs and rectangles"),
        };
        id
    }
}

impl Engine for Box2d {
    const NAME: &str = "box2d";
    const HAS_ROLLING_RESISTANCE: bool = true;

    fn new(scene: &Scene, s: &Settings) -> Self {
        assert!(scene.planar, "Box2D runs only planar scenes");
        unsafe {
            let mut def = b2DefaultWorldDef();
            def.gravity = vec2([0.0, -scene.gravity, 0.0]);
            def.enableSleep = scene.sleep;
            def.enableContinuous = s.flag("continuous", true);
            def.workerCount = s.or("threads", 1.0) as i32;
            def.frictionCallback = Some(larger);
            def.restitutionCallback = Some(smaller);
            if s.flag("tuned", false) {
                def.restitutionThreshold = 0.0;
                def.maximumLinearSpeed = 1e5;
            }
            let world = b2CreateWorld(&def);
            let bodies = scene.bodies.iter().map(|body| add(world, &body.boxed(), s)).collect();
            Self { world, bodies, substeps: s.or("substeps", 4.0) as i32 }
        }
    }

    fn load_game(game: &Game, s: &Settings) -> Box<dyn GameWorld> {
        Box::new(games::load(game, s))
    }

    fn step(&mut self, dt: f64) {
        unsafe { b2World_Step(self.world, dt as f32, self.substeps) }
    }

    fn state(&self, body: usize) -> State {
        let id = self.bodies[body];
        unsafe {
            let turn = b2Body_GetRotation(id);
            let (sin, cos) = (f64::from(turn.s.atan2(turn.c)) / 2.0).sin_cos();
            State {
                position: array(b2Body_GetPosition(id)),
                rotation: [0.0, 0.0, sin, cos],
                velocity: array(b2Body_GetLinearVelocity(id)),
                spin: [0.0, 0.0, b2Body_GetAngularVelocity(id).into()],
            }
        }
    }

    fn set_spin(&mut self, body: usize, spin: V3) {
        unsafe { b2Body_SetAngularVelocity(self.bodies[body], spin[2] as f32) }
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        unsafe { b2DestroyWorld(self.world) }
    }
}
