//! Vehicles and their wheels.

use super::Scene;
use crate::abi::*;
use crate::input::Input;

fn settings(input: &mut Input) -> CaromVehicleDef {
    let mut def: CaromVehicleDef = defaults!(carom_vehicle_def_init);
    for _ in 0..input.below(4) {
        match input.below(12) {
            0 => (def.forward, def.up) = (input.vec3(), input.vec3()),
            1 => (def.rays, def.manual, def.mask) = (input.code(2), input.code(2), input.bits()),
            2 => (def.anti_lock, def.traction_control, def.stability_control) = (0, input.code(2), input.code(2)),
            3 => def.engine_torque = input.size(),
            4 => def.torque_curve[input.below(9)] = input.number(),
            5 => (def.idle_speed, def.max_engine_speed) = (input.number(), input.size()),
            6 => def.gear_ratios[input.below(12)] = input.number(),
            7 => (def.reverse_ratio, def.final_drive) = (input.size(), input.size()),
            8 => def.top_speed = input.size(),
            9 => (def.shift_point, def.shift_time) = (input.size(), input.number()),
            10 => def.engine_braking = input.size(),
            _ => def.differential_lock = input.size(),
        }
    }
    def
}

fn wheel(input: &mut Input) -> CaromWheelDef {
    let mut def = CaromWheelDef { position: input.vec3(), ..defaults!(carom_wheel_def_init) };
    for _ in 0..input.below(4) {
        let numbers = [
            &mut def.radius,
            &mut def.travel,
            &mut def.stiffness,
            &mut def.damping,
            &mut def.anti_roll,
            &mut def.inertia,
            &mut def.max_steer,
            &mut def.drive,
            &mut def.brake_torque,
            &mut def.handbrake_torque,
            &mut def.friction,
            &mut def.rolling_resistance,
            &mut def.sliding_grip,
            &mut def.peak_slip,
            &mut def.peak_side_slip,
        ];
        *numbers[input.below(numbers.len())] = if input.flag() { input.size() } else { input.number() };
    }
    def
}

impl Scene {
    pub(super) fn use_vehicle(&mut self, input: &mut Input) {
        let Self { sim, vehicles, bodies, .. } = self;
        match input.below(12) {
            0..4 => {
                let (chassis, def, wheels) = (input.id(bodies), settings(input), input.several(6, wheel));
                vehicles.extend(add!(sim, carom_vehicle_add(chassis, &def, wheels.as_ptr(), wheels.len() as u64)));
            }
            4..7 => {
                let [throttle, steering] = [(); 2].map(|()| input.number());
                let [brake, handbrake] = [(); 2].map(|()| f64::from(input.code(2)));
                edit!(sim, carom_vehicle_set_input(input.id(vehicles), throttle, brake, handbrake, steering));
            }
            7 => _ = edit!(sim, carom_vehicle_set_gear(input.id(vehicles), (input.code(8) as i32).wrapping_sub(1))),
            8 => _ = edit!(sim, carom_vehicle_set_def(input.id(vehicles), &settings(input))),
            9 => _ = edit!(sim, carom_vehicle_set_wheel_def(input.id(vehicles), input.code(6), &wheel(input))),
            10 => _ = edit!(sim, carom_vehicle_remove(input.id(vehicles))),
            _ => {
                let vehicle = input.id(vehicles);
                get!(carom_vehicle_get_state(sim.world, vehicle));
                list!(carom_vehicle_get_wheels(sim.world, vehicle));
            }
        }
    }
}
