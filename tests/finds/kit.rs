//! Short ways to make a scene.

use carom::body::{BodyDef, BodyKind, Material};
use carom::math::Vec3;
use carom::shape::ShapeDef;
use carom::world::{World, WorldDef};

pub const TICK: f64 = 1.0 / 60.0;

pub fn world() -> World {
    World::new(&WorldDef::default()).unwrap()
}

pub fn planar() -> World {
    World::new(&WorldDef { planar: true, ..WorldDef::default() }).unwrap()
}

pub fn solid(world: &mut World, shape: &ShapeDef) -> BodyDef {
    BodyDef::new(world.add_shape(shape).unwrap(), world.add_material(&Material::default()).unwrap())
}

pub fn ball(world: &mut World, radius: f64) -> BodyDef {
    solid(world, &ShapeDef::Sphere { radius })
}

pub fn cube(world: &mut World, half: f64) -> BodyDef {
    solid(world, &ShapeDef::Box { half_extents: Vec3::splat(half) })
}

/// Adds a static plane at a height of -0.5 m.
pub fn floored(mut world: World) -> World {
    let floor = solid(&mut world, &ShapeDef::Plane { normal: Vec3::Y, offset: -0.5 });
    world.add_body(&BodyDef { kind: BodyKind::Static, ..floor }).unwrap();
    world
}
