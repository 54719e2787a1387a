//! Each kind of joint against closed forms.

mod breaking;
mod distance;
mod hinge;
mod input;
mod levers;
mod pivot;
mod rig;
mod slider;
mod weld;
