//! Vehicles: a chassis whose wheels are casts. `docs/vehicles.md` describes the model.
//!
//! At each tick `cast` finds the ground under the wheels, `gearbox`, `stability` and `steering` read the driver's
//! input, and `sides` says how the chassis and each ground would move. `tick` then iterates the rows of `suspension`,
//! `tyre` and `drivetrain` on the velocities at the tick's end, which keeps stiff springs and static friction stable.
//! `patch` turns the result into constant forces, which `push` gives to every step of the solver until the next tick.

mod axis;
mod cast;
mod corner;
mod def;
mod drivetrain;
mod gearbox;
mod patch;
mod push;
mod read;
mod sides;
mod stability;
mod state;
mod steering;
mod store;
mod suspension;
mod tick;
mod tune;
mod tyre;
mod wheel_def;

pub use def::{AUTO, VehicleDef, VehicleInput};
pub use read::{VehicleState, WheelState};
pub use state::{Contact, Push, Running, Vehicle, Wheel};
pub use store::Vehicles;
pub use tick::{Road, Workshop};
pub use tune::tune;
pub use wheel_def::WheelDef;

/// Sets the scale of speeds, and of springs where there is no gravity to tune them to, in m/s².
const STANDARD_GRAVITY: f64 = 9.81;
