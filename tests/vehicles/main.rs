//! Vehicles against closed forms.

mod braking;
mod cornering;
mod engine;
mod ground;
mod input;
mod parking;
mod pushing;
mod rewind;
mod rig;
mod suspension;
