//! An adapter for each engine.

#[cfg(feature = "peers")]
pub mod box2d;
#[cfg(feature = "peers")]
pub mod box3d;
#[cfg(feature = "carom")]
pub mod carom;
#[cfg(feature = "peers")]
pub mod rapier;

/// Mixes friction for Box2D and Box3D.
#[cfg(feature = "peers")]
extern "C" fn larger(a: f32, _: u64, b: f32, _: u64) -> f32 {
    a.max(b)
}

/// Mixes restitution for Box2D and Box3D.
#[cfg(feature = "peers")]
extern "C" fn smaller(a: f32, _: u64, b: f32, _: u64) -> f32 {
    a.min(b)
}
