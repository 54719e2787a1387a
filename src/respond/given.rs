//! One impact as a caller describes it, with no world.

use super::answer_pair;
use crate::body::{Curves, Material, Materials, Speeds};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_RATE, MIN_MASS};
use crate::math::Vec3;

/// One of the two bodies in an impact. It does not turn.
#[derive(Clone, Debug)]
pub struct Party {
    /// In kg. Infinite for a body that the impact cannot move.
    pub mass: f64,
    pub velocity: Vec3,
    pub material: Material,
    pub curves: Curves,
}

/// The two velocities afterwards, the impulse along `normal` (which is from `a` to `b`) and the energy lost. The
/// materials mix as they do in a default world. Bodies that are not closing are left as they are.
pub fn answer_impact(a: &Party, b: &Party, normal: Vec3) -> Result<([Vec3; 2], f64, f64)> {
    let mut materials = Materials::new(Materials::DEFAULT_RULES);
    let mut checked = |party: &Party| -> Result<_> {
        if party.mass != f64::INFINITY {
            error::positive("mass", party.mass, MIN_MASS, MAX_MASS)?;
        }
        error::vector("velocity", party.velocity, MAX_RATE)?;
        Ok(materials.add(&party.material, &party.curves)?.index())
    };
    let named = |name: &str, error: Error| Error::new(error.kind, format!("{name}: {error}"));
    let pair = [checked(a).map_err(|error| named("a", error))?, checked(b).map_err(|error| named("b", error))?];
    let normal = error::direction("normal", normal)?;
    if a.mass.min(b.mass) == f64::INFINITY {
        return Err(Error::invalid("a and b both have infinite mass, so neither can give way"));
    } else if (a.velocity - b.velocity).dot(normal) <= 0.0 {
        return Ok(([a.velocity, b.velocity], 0.0, 0.0));
    }
    let surface = materials.surface_at(pair, Speeds::of(b.velocity - a.velocity, normal));
    Ok(answer_pair([1.0 / a.mass, 1.0 / b.mass], [a.velocity, b.velocity], normal, surface))
}
