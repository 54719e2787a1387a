//! The vehicles, whole: they have nothing in the cache.

use super::table::Table;
use crate::body::{Body, Id};
use crate::error::Result;
use crate::limits::{MAX_MASS, MAX_RATE};
use crate::snapshot::mirror::{FINITE, Mirror, V2, V3, check_unit, mirror};
use crate::snapshot::{about, require};
use crate::vehicle::{Contact, Push, Running, Vehicle, VehicleDef, VehicleInput, Wheel, WheelDef};
use crate::world::World;
use serde::{Deserialize, Serialize};

/// No wheel is left with a greater force, or a greater speed over its ground.
const MAX_FORCE: f64 = MAX_MASS * MAX_RATE;
const MAX_SPEED: f64 = MAX_RATE * MAX_RATE;

mirror! {
    struct DefForm = VehicleDef {
        forward: V3,
        up: V3,
        mask: u64,
        rays: bool,
        manual: bool,
        anti_lock: bool,
        traction_control: bool,
        stability_control: bool,
        engine_torque: f64,
        torque_curve: [f64; 9],
        idle_speed: f64,
        max_engine_speed: f64,
        engine_braking: f64,
        gear_ratios: [f64; 12],
        reverse_ratio: f64,
        final_drive: f64,
        top_speed: f64,
        shift_point: f64,
        shift_time: f64,
        differential_lock: f64,
    }
    struct InputForm = VehicleInput {
        throttle: f64,
        brake: f64,
        handbrake: f64,
        steering: f64,
    }
    struct PushForm = Push {
        force: V3,
        torque: V3,
    }
    struct RunningForm = Running {
        input: InputForm,
        gear: i32,
        shift_left: f64,
        engine_speed: f64,
        next_tick: u64,
        motion: [V3; 2],
        push: PushForm,
    }
    struct WheelDefForm = WheelDef {
        position: V3,
        radius: f64,
        travel: f64,
        stiffness: f64,
        damping: f64,
        anti_roll: f64,
        inertia: f64,
        max_steer: f64,
        drive: f64,
        brake_torque: f64,
        handbrake_torque: f64,
        friction: f64,
        rolling_resistance: f64,
        sliding_grip: f64,
        peak_slip: f64,
        peak_side_slip: f64,
    }
    // Its bodies and its material are indices.
    struct ContactForm = Contact {
        bodies: [u32; 2],
        pushes: [PushForm; 2],
        material: u32,
        normal: V3,
        motion: [V3; 2],
        load: f64 = MAX_FORCE,
        traction: V2 = MAX_FORCE,
        velocity: V2 = MAX_SPEED,
    }
    struct WheelForm = Wheel {
        def: WheelDefForm = FINITE,
        angle: f64,
        steer: f64,
        spin: Option<f64>,
        compression: [f64; 2],
        coupling: f64 = MAX_FORCE,
        contact: Option<ContactForm> = FINITE,
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct VehicleForm {
    chassis: u64,
    def: DefForm,
    running: RunningForm,
    wheels: Vec<WheelForm>,
}

impl VehicleForm {
    pub fn of(world: &World, index: u32) -> Self {
        let Vehicle { chassis, def, running, wheels, .. } = &world.vehicles[index];
        let chassis = world.bodies.id(*chassis).0;
        Self { chassis, def: Mirror::of(def), running: Mirror::of(running), wheels: Mirror::of(wheels) }
    }

    /// `None` for a world that has never had a vehicle.
    pub fn table(world: &World) -> Option<Table<Self>> {
        let slots = world.vehicles.slots();
        (!slots.generations.is_empty()).then(|| Table::of(slots, |index| Self::of(world, index)))
    }

    /// `enabled` is by body.
    fn read(&self, world: &World, enabled: &[bool]) -> Result<Vehicle> {
        let chassis = world.bodies.slots().check("chassis", Id(self.chassis))?;
        require(world.vehicles.of_chassis(chassis).is_none(), "its chassis has another vehicle")?;
        let (running, wheels): (Running, Vec<Wheel>) =
            (self.running.read("running", FINITE)?, self.wheels.read("wheels", MAX_RATE)?);
        require(running.shift_left >= 0.0 && running.engine_speed >= 0.0, "its engine runs backwards")?;
        require(running.next_tick <= world.schedule.clock().tick + 1, "it has run at a tick that is yet to come")?;
        let is_ground = |body: u32| body != chassis && enabled.get(body as usize) == Some(&true);
        for contact in wheels.iter().filter_map(|wheel| wheel.contact) {
            let [ground, bearer] = contact.bodies;
            let is_borne = is_ground(ground) && (bearer == Body::NONE || is_ground(bearer));
            require(is_borne && enabled[chassis as usize] && contact.load >= 0.0, "a wheel stands on no body")?;
            require(world.bodies.materials.slots.is_used(contact.material), "a wheel stands on no material")?;
            check_unit("the normal under a wheel", contact.normal.length_squared())?;
        }
        Vehicle::new(chassis, &self.def.read("def", FINITE)?, running, wheels, world.def.planar)
    }
}

/// Gives a world that has just been built its vehicles. `enabled` is by body.
pub fn add_all(table: &Table<VehicleForm>, enabled: &[bool], world: &mut World) -> Result<()> {
    world.vehicles.restore_slots(table.slots("vehicles")?);
    world.vehicles.cover(enabled.len());
    for (index, form) in table.indexed() {
        let vehicle = form.read(world, enabled).map_err(about("vehicle", index))?;
        world.vehicles.set(index, vehicle);
    }
    Ok(())
}
