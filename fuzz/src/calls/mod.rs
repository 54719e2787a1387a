//! The `calls` target: the bytes choose a world's settings, and then one call after another.

mod assets;
mod bodies;
mod bulk;
mod cues;
mod joints;
mod levels;
mod queries;
mod time;
mod vehicles;

use crate::abi::*;
use crate::input::Input;
use crate::sim::Sim;

/// These keep a scene small, so that a slow call is a fault.
const MOST_CALLS: usize = 64;
const MOST_BODIES: usize = 16;

/// A world and every id that it has given, the stale ones included.
struct Scene {
    sim: Sim,
    saved: Option<Sim>,
    materials: Vec<u64>,
    shapes: Vec<u64>,
    bodies: Vec<u64>,
    joints: Vec<u64>,
    fields: Vec<u64>,
    vehicles: Vec<u64>,
}

fn settings(input: &mut Input) -> CaromWorldDef {
    let mut def = CaromWorldDef { planar: input.planar.into(), ..defaults!(carom_world_def_init) };
    for _ in 0..input.below(4) {
        match input.below(8) {
            0 => def.gravity = input.vec3(),
            1 => def.sleep = input.code(2),
            2 => def.tick_rate = input.size(),
            3 => def.substeps = input.code(34),
            4 => def.simd = input.code(5),
            5 => def.restitution_mix = input.code(5),
            6 => def.friction_mix = input.code(5),
            _ => def.resistance_mix = input.code(5),
        }
    }
    def
}

impl Scene {
    /// Starts with a few shapes, a springy material and a floor, so that a short input already makes things meet.
    fn new(input: &mut Input) -> Option<Self> {
        input.planar = input.flag();
        let sim = Sim::new(&settings(input))?;
        // An old world has a coarse clock. A day passes at once while it is empty.
        if input.below(8) == 7 {
            call!(carom_world_step(sim.world, 86_400.0_f64));
        }
        let springy = CaromMaterialDef { elastic: 0.9, inelastic: 0.1, ..defaults!(carom_material_def_init) };
        let dull: CaromMaterialDef = defaults!(carom_material_def_init);
        let materials = vec![add!(sim, carom_material_add(&springy))?, add!(sim, carom_material_add(&dull))?];
        let shapes = vec![
            add!(sim, carom_shape_add_plane(CaromVec3 { x: 0.0, y: 1.0, z: 0.0 }, -0.5_f64))?,
            add!(sim, carom_shape_add_capsule(0.25_f64, 0.25_f64))?,
            add!(sim, carom_shape_add_box(CaromVec3 { x: 0.5, y: 0.5, z: 0.5 }))?,
            add!(sim, carom_shape_add_sphere(0.5_f64))?,
        ];
        let floor = CaromBodyDef {
            kind: CAROM_BODY_STATIC,
            shape: shapes[0],
            material: materials[1],
            ..defaults!(carom_body_def_init)
        };
        let bodies = vec![add!(sim, carom_body_add(&floor))?];
        Some(Self {
            sim,
            saved: None,
            materials,
            shapes,
            bodies,
            joints: Vec::new(),
            fields: Vec::new(),
            vehicles: Vec::new(),
        })
    }

    fn make_call(&mut self, input: &mut Input) {
        match input.below(23) {
            0..3 => self.advance(input),
            3..6 if self.bodies.len() < MOST_BODIES => self.add_body(input),
            3..7 => self.move_body(input),
            7..9 => self.set_body(input),
            9 => self.use_planar_body(input),
            10 => self.use_shape(input),
            11 => self.use_material_or_field(input),
            12 => self.use_joint(input),
            13 => self.query(input),
            14 => self.use_geometry(input),
            15 => self.rewind(input),
            18 => self.use_cue(input),
            19..21 => self.use_level(input),
            21.. => self.use_bulk(input),
            _ => self.use_vehicle(input),
        }
    }
}

pub fn run(data: &[u8]) {
    let input = &mut Input::new(data);
    let Some(mut scene) = Scene::new(input) else { return };
    for _ in 0..MOST_CALLS {
        if !input.is_empty() {
            scene.make_call(input);
        }
    }
    scene.sim.run(2.5);
    scene.sim.reloaded();
    if let Some(folder) = std::env::var_os("CAROM_SNAPSHOTS") {
        let path = std::path::Path::new(&folder).join(format!("{:016x}", scene.sim.hash()));
        std::fs::write(path, scene.sim.save().unwrap_or_default()).expect("CAROM_SNAPSHOTS names a folder");
    }
}
