//! Reading a vehicle and its wheels.

use super::guard::{CaromWorld, read};
use super::planar;
use super::sized::{OutArray, OutStruct};
use super::status::CaromStatus;
use super::value::{CaromBodyId, CaromFlag, CaromMaterialId, CaromQuat, CaromVec3, CaromVehicleId};
use crate::body::Id;
use crate::vehicle::{VehicleInput, VehicleState, WheelState};

/// A vehicle at the world's time.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromVehicleState {
    /// The body that the wheels are under.
    pub chassis: CaromBodyId,
    /// As it was last set.
    pub throttle: f64,
    /// As it was last set.
    pub brake: f64,
    /// As it was last set.
    pub handbrake: f64,
    /// As it was last set.
    pub steering: f64,
    /// Forward, over the ground that the wheels are on, or through the world if they are on none, in m/s.
    pub speed: f64,
    /// In rad/s.
    pub engine_speed: f64,
    /// -1 for reverse, 0 for neutral, or a forward gear counted from 1.
    pub gear: i32,
    /// Whether a shift has cut the drive.
    pub shifting: CaromFlag,
    /// How many wheels it has.
    pub wheel_count: u32,
    /// How many of them are on the ground.
    pub wheels_on_ground: u32,
}

impl From<VehicleState> for CaromVehicleState {
    fn from(state: VehicleState) -> Self {
        let VehicleInput { throttle, brake, handbrake, steering } = state.input;
        Self {
            chassis: state.chassis.0,
            throttle,
            brake,
            handbrake,
            steering,
            speed: state.speed,
            engine_speed: state.engine_speed,
            gear: state.gear,
            shifting: state.shifting.into(),
            wheel_count: state.wheels,
            wheels_on_ground: state.wheels_on_ground,
        }
    }
}

/// A wheel's pose at the world's time, and its contact at the last tick. In the air, all from `ground` on is zero.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C)]
pub struct CaromWheelState {
    /// Of its centre, in the world's frame, in m.
    pub position: CaromVec3,
    /// In the world's frame. It is the chassis's when the wheel is neither steered nor rolled.
    pub rotation: CaromQuat,
    /// In a planar world, that rotation from x towards y, in rad. Otherwise zero.
    pub planar_angle: f64,
    /// By which it has rolled forward, in rad, from 0 to 2 pi.
    pub angle: f64,
    /// By which it is steered to the right, in rad.
    pub steer: f64,
    /// Forward, in rad/s.
    pub spin: f64,
    /// Of its spring, from zero to its travel, in m.
    pub compression: f64,
    /// What it stands on.
    pub ground: CaromBodyId,
    /// Of the ground there.
    pub material: CaromMaterialId,
    /// Where it touches, in m.
    pub point: CaromVec3,
    /// Out of the ground.
    pub normal: CaromVec3,
    /// Along the normal, in N.
    pub load: f64,
    /// Of the ground on the tyre, forward, in N.
    pub forward_force: f64,
    /// Likewise to the right.
    pub side_force: f64,
    /// The rim's speed less the hub's, over the hub's: -1 when locked going forward, and positive in wheelspin.
    pub slip: f64,
    /// Of the hub's course, to the right of the wheel's plane, in rad.
    pub slip_angle: f64,
    /// At which the tread slides over the ground, in m/s. It suits skid marks and sound.
    pub slip_speed: f64,
}

impl CaromWheelState {
    fn of(state: WheelState, is_planar: bool) -> Self {
        Self {
            position: state.pose.position.into(),
            rotation: state.pose.rotation.into(),
            planar_angle: if is_planar { planar::angle(state.pose.rotation) } else { 0.0 },
            angle: state.angle,
            steer: state.steer,
            spin: state.spin,
            compression: state.compression,
            ground: state.ground.0,
            material: state.material.0,
            point: state.point.into(),
            normal: state.normal.into(),
            load: state.load,
            forward_force: state.traction.x,
            side_force: state.traction.y,
            slip: state.slip,
            slip_angle: state.slip_angle,
            slip_speed: state.slip_speed,
        }
    }
}

/// Gives a vehicle's input, speed, engine speed and gear. `size` is `sizeof *state`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_get_state(
    world: *const CaromWorld,
    vehicle: CaromVehicleId,
    state: *mut CaromVehicleState,
    size: u32,
) -> CaromStatus {
    read(world, |world| OutStruct::new("state", state, size)?.put(&world.vehicle_state(Id(vehicle))?.into()))
}

/// Gives a vehicle's wheels, in the order in which they were given, and their `count`. `size` is `sizeof *wheels`. With
/// `wheels` null and `capacity` zero it only counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_get_wheels(
    world: *const CaromWorld,
    vehicle: CaromVehicleId,
    wheels: *mut CaromWheelState,
    size: u32,
    capacity: u64,
    count: *mut u64,
) -> CaromStatus {
    read(world, |world| {
        let states = world.wheel_states(Id(vehicle))?.map(|state| CaromWheelState::of(state, world.def().planar));
        OutArray::new("wheels", wheels, size, capacity, count)?.put(states.len(), states)
    })
}
