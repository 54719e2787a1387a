//! The definitions of a vehicle and of its wheels.

use super::guard::guard;
use super::sized::{Def, init_def};
use super::status::CaromStatus;
use super::value::{CaromFlag, CaromVec3};
use crate::vehicle::{AUTO, VehicleDef, WheelDef};

/// In a vehicle's or a wheel's definition: work this value out from the chassis and the wheels' positions.
pub const CAROM_AUTO: f64 = -1.0;
const _: () = assert!(CAROM_AUTO == AUTO);

/// A vehicle's axes, engine, gearbox and differential. Start from `carom_vehicle_def()`, which suits any mass and size.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromVehicleDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Whether only the caller changes gear. Default no.
    pub manual: CaromFlag,
    /// In the chassis's frame. Default (1, 0, 0).
    pub forward: CaromVec3,
    /// In the chassis's frame, at right angles to forward. Default (0, 1, 0).
    pub up: CaromVec3,
    /// The wheels meet only bodies whose category shares a bit with this, and that the chassis would collide with.
    /// Default all.
    pub mask: u64,
    /// Whether each wheel is a ray, which has no width and jolts at edges, and not a ball. Default no.
    pub rays: CaromFlag,
    /// Whether the brakes keep the wheels from locking. Default yes.
    pub anti_lock: CaromFlag,
    /// Whether the engine keeps the wheels from spinning. Default yes.
    pub traction_control: CaromFlag,
    /// Whether it runs wide at the limit instead of spinning, unless the handbrake is on. Default yes.
    pub stability_control: CaromFlag,
    /// In N m. Default `CAROM_AUTO`: a pull of 0.7 of the weight in first gear.
    pub engine_torque: f64,
    /// Shares of that torque at even steps from no speed to the engine's greatest.
    pub torque_curve: [f64; 9],
    /// In rad/s. Default 90.
    pub idle_speed: f64,
    /// In rad/s. Default 680.
    pub max_engine_speed: f64,
    /// The share of its torque with which the engine drags at its greatest speed, off the throttle. Default 0.15.
    pub engine_braking: f64,
    /// Turns of the engine for one of the gearbox, falling from first gear, and then zeros. Default six, from 3.2 to
    /// 0.75.
    pub gear_ratios: [f64; 12],
    /// Likewise in reverse, and also positive. Default 3.2.
    pub reverse_ratio: f64,
    /// Turns of the gearbox for one of the wheels. Default `CAROM_AUTO`: 56 m/s in top gear for a wheelbase of 2.6 m.
    pub final_drive: f64,
    /// If above zero, it replaces the final drive with that at which top gear ends at this speed, in m/s. It reads
    /// back as zero.
    pub top_speed: f64,
    /// The share of the engine's greatest speed at which an automatic gearbox shifts up, to 0.95. Default 0.88.
    pub shift_point: f64,
    /// For which a shift cuts the drive, in s. Default `CAROM_AUTO`: 0.2 for a wheelbase of 2.6 m.
    pub shift_time: f64,
    /// The share of a wheel's drive that the differential can move to wheels that slip less. Zero is open. From 1 it
    /// also resists the difference of speed that a turn needs. Default 0.4.
    pub differential_lock: f64,
}

/// A wheel with its suspension, brakes and tyre. Start from `carom_wheel_def()`, and set the position.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct CaromWheelDef {
    /// Of this struct, in bytes.
    pub size: u32,
    /// Zero.
    pub padding: u32,
    /// Of its centre, half way through its travel, in the chassis's frame, in m.
    pub position: CaromVec3,
    /// In m. Default `CAROM_AUTO`: 0.13 of the wheelbase, or more if the chassis needs it to clear the ground.
    pub radius: f64,
    /// From where it hangs, with a slack spring, to the bump stop, in m. Default `CAROM_AUTO`: 0.1 of the wheelbase.
    pub travel: f64,
    /// In N/m. Default `CAROM_AUTO`: the chassis sags by half of the travel.
    pub stiffness: f64,
    /// In N s/m. Default `CAROM_AUTO`: half of critical.
    pub damping: f64,
    /// Force for each metre by which it is more compressed than the wheel across from it, in N/m. The pair takes its
    /// mean. Default `CAROM_AUTO`: half of the stiffness if it steers, and 0.3 if not.
    pub anti_roll: f64,
    /// About its axle, in kg m^2. Default `CAROM_AUTO`: 2.5 % of the mass that it carries, at its rim.
    pub inertia: f64,
    /// In rad, up to 1.5. Default `CAROM_AUTO`: 0.6 for the front wheels, and zero for the others.
    pub max_steer: f64,
    /// Its weight in the sharing of the drive; zero if it is not driven. Default 1.
    pub drive: f64,
    /// In N m. Default `CAROM_AUTO`: enough to lock it.
    pub brake_torque: f64,
    /// In N m. Default `CAROM_AUTO`: enough to lock a back wheel, and zero for the others.
    pub handbrake_torque: f64,
    /// The tyre's coefficient, which mixes with the ground's as a material's does. Default 1.
    pub friction: f64,
    /// Force against rolling, over the load. It mixes likewise. Default 0.015.
    pub rolling_resistance: f64,
    /// The share of its grip that it keeps in a full skid. Default 1.
    pub sliding_grip: f64,
    /// The slip along the wheel, as a share of its speed, at which the tyre gives all its grip. Default 0.1.
    pub peak_slip: f64,
    /// Likewise across it. Default `CAROM_AUTO`: 0.12 if it steers and 0.07 if not, which keeps a vehicle stable.
    pub peak_side_slip: f64,
}

/// Implements [`Def`] and both conversions for a struct whose `numbers` and `flags` are those of the engine's own.
macro_rules! twin {
    ($raw:ident = $engine:ident, numbers: [$($number:ident),*], flags: [$($flag:ident),*] $(, $padding:ident)?) => {
        // SAFETY: a `repr(C)` struct of numbers that starts with its size.
        unsafe impl Def for $raw {}

        impl Default for $raw {
            fn default() -> Self {
                $engine::default().into()
            }
        }

        impl From<$engine> for $raw {
            fn from(def: $engine) -> Self {
                let size = size_of::<Self>() as u32;
                Self { size, $($padding: 0,)? $($number: def.$number.into(),)* $($flag: def.$flag.into(),)* }
            }
        }

        impl From<$raw> for $engine {
            fn from(def: $raw) -> Self {
                Self { $($number: def.$number.into(),)* $($flag: def.$flag != 0,)* }
            }
        }
    };
}

twin! {
    CaromVehicleDef = VehicleDef,
    numbers: [
        forward, up, mask, engine_torque, torque_curve, idle_speed, max_engine_speed, engine_braking, gear_ratios,
        reverse_ratio, final_drive, top_speed, shift_point, shift_time, differential_lock
    ],
    flags: [rays, manual, anti_lock, traction_control, stability_control]
}

twin! {
    CaromWheelDef = WheelDef,
    numbers: [
        position, radius, travel, stiffness, damping, anti_roll, inertia, max_steer, drive, brake_torque,
        handbrake_torque, friction, rolling_resistance, sliding_grip, peak_slip, peak_side_slip
    ],
    flags: [],
    padding
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_vehicle_def_init(def: *mut CaromVehicleDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}

/// Fills `def` with the defaults. `size` is `sizeof *def`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_wheel_def_init(def: *mut CaromWheelDef, size: u32) -> CaromStatus {
    guard(|| init_def(def, size))
}
