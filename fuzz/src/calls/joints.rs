//! Joints and their drives.

use super::Scene;
use crate::abi::*;
use crate::input::Input;

fn drive(input: &mut Input) -> CaromDriveDef {
    let mut def: CaromDriveDef = defaults!(carom_drive_def_init);
    for _ in 0..input.below(4) {
        let part = 1 << input.below(12);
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
            CAROM_DRIVE_CONE_Y => def.cone_y = input.size(),
            CAROM_DRIVE_FRICTION => def.friction = input.size(),
            CAROM_DRIVE_TARGET => {
                (def.target_rotation, def.target_spin) = (input.quat(), input.axial());
                (def.target_stiffness, def.target_damping, def.target_max_torque) =
                    (input.size(), input.size(), input.size());
            }
            CAROM_DRIVE_HOLD => {
                (def.hold_stiffness, def.hold_damping, def.hold_max_force) = (input.size(), input.size(), input.size())
            }
            CAROM_DRIVE_STEERING => (def.steering_angle, def.steering_max_torque) = (input.number(), input.size()),
            _ => def.break_torque = input.size(),
        }
    }
    def
}

impl Scene {
    pub(super) fn use_joint(&mut self, input: &mut Input) {
        let Self { sim, joints, bodies, .. } = self;
        match input.below(10) {
            0..4 => {
                let (kind, a, b) = (input.code(10), input.id(bodies), input.id(bodies));
                let (point, point_b, collide) = (input.vec3(), input.vec3(), input.code(2));
                let axis = if kind == CAROM_JOINT_SLIDER { input.vec3() } else { input.axial() };
                let mut def =
                    CaromJointDef { kind, a, b, point, point_b, axis, collide, ..defaults!(carom_joint_def_init) };
                if kind > CAROM_JOINT_WELD {
                    (def.across, def.axis_b, def.ratio) = (input.vec3(), input.vec3(), input.size());
                    (def.sheave_a, def.sheave_b) = (input.vec3(), input.vec3());
                }
                if input.below(4) == 1 {
                    (def.own_frames, def.rotation_a, def.rotation_b) = (1, input.quat(), input.quat());
                }
                joints.extend(if kind == CAROM_JOINT_SIX_AXIS {
                    let axes: [_; 6] = std::array::from_fn(|_| drive(input));
                    add!(sim, carom_joint_add_six_axis(&def, &drive(input), axes.as_ptr()))
                } else {
                    add!(sim, carom_joint_add(&def, &drive(input)))
                });
            }
            4 => _ = edit!(sim, carom_joint_set_drive(input.id(joints), &drive(input))),
            5 => _ = edit!(sim, carom_joint_remove(input.id(joints))),
            7 => _ = edit!(sim, carom_joint_set_axis(input.id(joints), input.code(6), &drive(input))),
            8 => _ = get!(carom_joint_get_axis(sim.world, input.id(joints), input.code(6))),
            6 => _ = get!(carom_joint_get_drive(sim.world, input.id(joints))),
            _ => _ = get!(carom_joint_get_state(sim.world, input.id(joints))),
        }
    }
}
