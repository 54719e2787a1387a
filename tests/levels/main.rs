//! What levels and props are made of: parts, instances, terrain, assets, exported models, water and explosions.

// Right values are compared within a tolerance, so the platform's sin and cos will do.
#![allow(clippy::disallowed_methods)]

#[allow(dead_code, unused_imports, reason = "shared with the cases, which use all of it")]
#[path = "../cases/support/mod.rs"]
mod support;

mod assets;
mod blasts;
mod instances;
mod parts;
mod props;
mod rewinding;
mod sides;
mod terrain;
mod water;

use carom::query::{Hit, Query};
use support::*;

/// A compound whose parts all have the body's material.
fn joined(parts: impl IntoIterator<Item = Spec>) -> Spec {
    compound(parts.into_iter().map(|part| (part, MaterialId::NONE)))
}

fn ray(sim: &Sim, origin: Vec3, direction: Vec3) -> Option<Hit> {
    sim.cast(&Query::point(origin), direction, 100.0).unwrap()
}
