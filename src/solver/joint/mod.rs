//! Joints between two bodies, or between a body and the world.
//!
//! A joint has a frame on each of its bodies, and its kind says what acts on each of the six axes between the two. A
//! *tie* has one coordinate in their place, such as a length.

mod ballast;
mod def;
mod drive;
mod gather;
pub(super) mod geometry;
mod item;
mod loads;
mod place;
mod posture;
mod rows;
mod snap;
mod store;
mod strain;

pub(super) use ballast::{Ballast, LongArm};
pub use def::{AXES, JointDef, JointKind, JointState, SWING_X, SWING_Y, TWIST};
pub use drive::{Axis, Drive, Motor, Servo, Spring, Steering, Target};
pub use item::Joint;
pub use loads::Loads;
pub use store::Joints;
pub use strain::Strain;
