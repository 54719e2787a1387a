//! Adding, moving and changing bodies.

use super::Scene;
use crate::abi::*;
use crate::input::Input;
use std::ptr::null;

const MOST_AT_ONCE: usize = 3;

impl Scene {
    fn body_def(&self, input: &mut Input) -> CaromBodyDef {
        let (shape, material) = (input.id(&self.shapes), input.id(&self.materials));
        let mut def = CaromBodyDef { shape, material, position: input.vec3(), ..defaults!(carom_body_def_init) };
        for _ in 0..input.below(6) {
            match input.below(26) {
                0..3 => def.velocity = input.vec3(),
                3..5 => def.angular_velocity = input.axial(),
                5 => def.rotation = input.quat(),
                6..8 => def.kind = input.code(3),
                8 => def.mass = input.size(),
                9 => (def.has_centre_of_mass, def.centre_of_mass) = (1, input.vec3()),
                10 => def.inertia = input.inertia(),
                11 => def.locks = input.code(64),
                12 => def.acceleration = input.vec3(),
                13 => def.force = input.vec3(),
                14 => def.torque = input.axial(),
                15 => def.gravity_scale = input.number(),
                16 => (def.linear_drag, def.angular_drag) = (input.number(), input.number()),
                17 => (def.category, def.mask) = (input.code(4).into(), input.code(4).into()),
                18 => def.sensor = input.code(2),
                19 => def.enabled = input.code(2),
                20 => def.on_impact = input.code(3),
                21 => (def.reports, def.report_speed) = (input.code(8), input.number()),
                22 => def.one_way = input.vec3(),
                23 => def.surface_velocity = input.vec3(),
                24 if input.flag() => def.attraction = input.number(),
                24 => def.kick = input.size(),
                // An older caller's struct, or a wrong size.
                _ => def.size = def.size.min(input.byte().into()),
            }
        }
        def
    }

    pub(super) fn add_body(&mut self, input: &mut Input) {
        let mut ids = [CAROM_NONE; MOST_AT_ONCE];
        match input.below(16) {
            0..13 => ids[0] = add!(self.sim, carom_body_add(&self.body_def(input))).unwrap_or_default(),
            13 => {
                let defs = input.several(MOST_AT_ONCE, |input| self.body_def(input));
                edit!(self.sim, carom_bodies_add((&defs).traced().as_ptr(), defs.len() as u64, ids.as_mut_ptr()));
            }
            form => {
                let def = CaromBody2dDef {
                    shape: input.id(&self.shapes),
                    material: input.id(&self.materials),
                    position: input.vec2(),
                    angle: input.number(),
                    velocity: input.vec2(),
                    spin: input.number(),
                    mass: input.number(),
                    inertia: input.number(),
                    ..defaults!(carom_body2d_def_init)
                };
                match form {
                    14 => edit!(self.sim, carom_body2d_add(&def, ids.as_mut_ptr())),
                    _ => edit!(self.sim, carom_bodies2d_add([def; 2].as_ptr(), 2_u64, ids.as_mut_ptr())),
                };
            }
        }
        self.bodies.extend(ids.into_iter().filter(|&id| id != CAROM_NONE));
    }

    pub(super) fn move_body(&mut self, input: &mut Input) {
        let (sim, body, now) = (&self.sim, input.id(&self.bodies), self.sim.time());
        match input.below(13) {
            0 => edit!(sim, carom_body_set_velocity(body, input.vec3())),
            1 => edit!(sim, carom_body_set_angular_velocity(body, input.axial())),
            2 => edit!(sim, carom_body_set_pose(body, input.vec3(), input.quat())),
            3 => edit!(sim, carom_body_set_position(body, input.vec3())),
            4 => edit!(sim, carom_body_set_rotation(body, input.quat())),
            5 => edit!(sim, carom_body_apply_impulse(body, input.vec3())),
            6 => edit!(sim, carom_body_apply_impulse_at(body, input.vec3(), input.vec3())),
            7 => edit!(sim, carom_body_apply_angular_impulse(body, input.axial())),
            8 => edit!(sim, carom_body_schedule_impulse(body, now + input.number(), input.vec3(), input.vec3())),
            9 => edit!(sim, carom_body_move_to(body, input.vec3(), input.quat(), now + input.number())),
            10 => edit!(sim, carom_body_wake(body)),
            11 => edit!(sim, carom_world_set_gravity(input.vec3())),
            _ => edit!(sim, carom_body_remove(body)),
        };
    }

    pub(super) fn set_body(&mut self, input: &mut Input) {
        let (sim, body) = (&self.sim, input.id(&self.bodies));
        match input.below(20) {
            0 => edit!(sim, carom_body_set_kind(body, input.code(3))),
            1 => edit!(sim, carom_body_set_shape(body, input.id(&self.shapes))),
            2 => edit!(sim, carom_body_set_material(body, input.id(&self.materials))),
            3 => edit!(sim, carom_body_set_enabled(body, input.code(2))),
            4 => edit!(sim, carom_body_set_user_data(body, input.bits())),
            5 if input.flag() => edit!(sim, carom_body_set_mass_only(body, input.number())),
            5 => edit!(sim, carom_body_set_mass(body, input.number(), null::<CaromVec3>(), null::<CaromMat3>())),
            6 => edit!(sim, carom_body_set_mass(body, input.size(), &input.vec3(), &input.inertia())),
            7 => edit!(sim, carom_body_set_locks(body, input.code(64))),
            8 => edit!(sim, carom_body_set_acceleration(body, input.vec3())),
            9 => edit!(sim, carom_body_set_force(body, input.vec3())),
            10 => edit!(sim, carom_body_set_torque(body, input.axial())),
            11 => edit!(sim, carom_body_set_gravity_scale(body, input.number())),
            12 => edit!(sim, carom_body_set_drag(body, input.number(), input.number())),
            13 => edit!(sim, carom_body_set_attraction(body, input.number())),
            14 => edit!(sim, carom_body_set_filter(body, u64::from(input.code(4)), u64::from(input.code(4)))),
            15 => edit!(sim, carom_body_set_pair_rule(body, input.id(&self.bodies), input.code(3))),
            16 => edit!(sim, carom_body_set_on_impact(body, input.code(3))),
            17 => edit!(sim, carom_body_set_one_way(body, input.vec3())),
            18 => edit!(sim, carom_body_set_surface_velocity(body, input.vec3())),
            _ if input.flag() => edit!(sim, carom_body_set_kick(body, input.number())),
            _ => edit!(sim, carom_body_set_reports(body, input.code(8), input.number())),
        };
        sim.info(body);
        call!(carom_body_get_user_data(sim.world, body, &mut 0_u64));
    }

    pub(super) fn use_planar_body(&mut self, input: &mut Input) {
        let (sim, body, now) = (&self.sim, input.id(&self.bodies), self.sim.time());
        match input.below(11) {
            0 => edit!(sim, carom_body2d_set_pose(body, input.vec2(), input.number())),
            1 => edit!(sim, carom_body2d_set_position(body, input.vec2())),
            2 => edit!(sim, carom_body2d_set_angle(body, input.number())),
            3 => edit!(sim, carom_body2d_set_velocity(body, input.vec2())),
            4 => edit!(sim, carom_body2d_set_spin(body, input.number())),
            5 => edit!(sim, carom_body2d_apply_impulse(body, input.vec2())),
            6 => edit!(sim, carom_body2d_apply_impulse_at(body, input.vec2(), input.vec2())),
            7 => edit!(sim, carom_body2d_apply_angular_impulse(body, input.number())),
            8 => edit!(sim, carom_body2d_move_to(body, input.vec2(), input.number(), now + input.number())),
            9 => edit!(sim, carom_body2d_set_mass(body, input.size(), &input.vec2(), input.number())),
            _ => get!(carom_body2d_get_state(sim.world, body)).is_some(),
        };
    }
}
