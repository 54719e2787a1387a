//! Each kind of joint against closed forms.

mod breaking;
mod distance;
mod hinge;
mod input;
mod levers;
mod machines;
mod pivot;
mod rig;
mod saving;
mod servos;
mod six_axis;
mod slider;
mod spin;
mod stops;
mod weld;
mod wheel;
