//! Joints and their drives.

use super::Scene;
use crate::abi::*;
use crate::input::Input;

fn drive(input: &mut Input) -> CaromDriveDef {
    let mut def: CaromDriveDef = defaults!(carom_drive_def_init);
    for _ in 0..input.below(4) {
        let part = 1 << input.below(7);
        def.parts |= part;
        match part {
            CAROM_DRIVE_LIMIT => (def.lower, def.upper) = (input.number(), input.number()),
            CAROM_DRIVE_CONE => def.cone = input.size(),
            CAROM_DRIVE_MOTOR => (def.motor_speed, def.motor_max_force) = (input.number(), input.size()),
            CAROM_DRIVE_SPRING => {
                (def.spring_stiffness, def.spring_damping, def.spring_rest) =
                    (input.size(), input.number(), input.number());
            }
            CAROM_DRIVE_BREAK_FORCE => def.break_force = input.size(),
            _ => def.break_torque = input.size(),
        }
    }
    def
}

impl Scene {
    pub(super) fn use_joint(&mut self, input: &mut Input) {
        let Self { sim, joints, bodies, .. } = self;
        match input.below(8) {
            0..4 => {
                let (kind, a, b) = (input.code(5), input.id(bodies), input.id(bodies));
                let (point, point_b, collide) = (input.vec3(), input.vec3(), input.code(2));
                let axis = if kind == CAROM_JOINT_HINGE { input.axial() } else { input.vec3() };
                let def =
                    CaromJointDef { kind, a, b, point, point_b, axis, collide, ..defaults!(carom_joint_def_init) };
                joints.extend(add!(sim, carom_joint_add(&def, &drive(input))));
            }
            4 => _ = edit!(sim, carom_joint_set_drive(input.id(joints), &drive(input))),
            5 => _ = edit!(sim, carom_joint_remove(input.id(joints))),
            6 => _ = get!(carom_joint_get_drive(sim.world, input.id(joints))),
            _ => _ = get!(carom_joint_get_state(sim.world, input.id(joints))),
        }
    }
}
