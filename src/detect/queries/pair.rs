//! Checked questions about two shapes that need no world.

use crate::detect::convex::parts::Placed;
use crate::detect::convex::parts::{is_plane, pair_size};
use crate::detect::convex::separation::{Separation, separation};
use crate::detect::times::impact::time_of_impact;
use crate::detect::times::sweep::{Sweep, Toi};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_COORDINATE, MAX_RATE, MAX_SIZE, MAX_STEP};
use crate::math::{Pose, Vec3, tolerance};
use crate::shape::{Shape, Sieve};

/// Most searches for one impact. Each follows a spinning pair through several turns.
const MAX_SEARCHES: usize = 4096;

/// Where a ball lies against a plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaneSide {
    Behind,
    Touching,
    InFront,
}

/// A ball's side of the plane `normal · x = offset`, and the signed distance of its centre. The normal is first given
/// unit length, as a plane shape's is. `margin` widens what counts as touching.
pub fn side_of_plane(centre: Vec3, radius: f64, normal: Vec3, offset: f64, margin: f64) -> Result<(PlaneSide, f64)> {
    let height = error::direction("normal", normal)?.dot(error::vector("centre", centre, MAX_COORDINATE)?);
    let distance = height - error::bounded("offset", offset, MAX_COORDINATE)?;
    let reach = error::non_negative("radius", radius, MAX_SIZE)?
        + error::non_negative("tolerance", margin, MAX_SIZE)?
        + tolerance::touching(radius, centre.abs().max_element());
    let side = match distance {
        _ if distance > reach => PlaneSide::InFront,
        _ if distance < -reach => PlaneSide::Behind,
        _ => PlaneSide::Touching,
    };
    Ok((side, distance))
}

/// A shape as a caller gives it. It turns about its origin.
#[derive(Clone, Copy, Debug)]
pub struct Moving<'a> {
    pub shape: &'a Shape,
    pub pose: Pose,
    pub velocity: Vec3,
    pub acceleration: Vec3,
    pub spin: Vec3,
}

impl<'a> Moving<'a> {
    pub fn still(shape: &'a Shape, pose: Pose) -> Self {
        Self { shape, pose, velocity: Vec3::ZERO, acceleration: Vec3::ZERO, spin: Vec3::ZERO }
    }

    fn checked(&self) -> Result<Sweep<'a>> {
        let sweep = Sweep {
            shape: self.shape,
            sieve: Sieve::All,
            local_centre: Vec3::ZERO,
            centre: error::vector("position", self.pose.position, MAX_COORDINATE)?,
            velocity: error::vector("velocity", self.velocity, MAX_RATE)?,
            acceleration: error::vector("acceleration", self.acceleration, MAX_RATE)?,
            rotation: error::rotation("rotation", self.pose.rotation)?,
            spin: error::vector("angular_velocity", self.spin, MAX_RATE)?,
        };
        let Sweep { centre, velocity, acceleration, rotation, spin, .. } = sweep;
        let across = [centre.z, velocity.z, acceleration.z, rotation.x, rotation.y, spin.x, spin.y];
        if self.shape.is_planar() && across.iter().any(|&part| part != 0.0) {
            return Err(Error::invalid("the shape is planar, so it must lie and move in z = 0 and turn about z"));
        }
        Ok(sweep)
    }
}

fn checked<'a>(a: &Moving<'a>, b: &Moving<'a>) -> Result<[Sweep<'a>; 2]> {
    if a.shape.is_planar() != b.shape.is_planar() {
        return Err(Error::invalid("one of a and b is planar and the other is not"));
    } else if is_plane(a.shape) && is_plane(b.shape) {
        return Err(Error::invalid("a and b are both planes, which have no nearest points"));
    }
    let named = |name: &str, error: Error| Error::new(error.kind, format!("{name}: {error}"));
    Ok([a.checked().map_err(|error| named("a", error))?, b.checked().map_err(|error| named("b", error))?])
}

fn least_gap(a: &Placed, b: &Placed) -> Result<Separation> {
    separation(a, b, f64::INFINITY).ok_or_else(|| Error::invalid("a or b has no surface"))
}

/// The distance between two shapes, or minus the depth of their overlap.
pub fn distance(a: &Moving, b: &Moving) -> Result<Separation> {
    let [a, b] = checked(a, b)?;
    least_gap(&a.placed(), &b.placed())
}

/// When and where two shapes first touch while closing, if they do within `duration`.
pub fn first_impact(a: &Moving, b: &Moving, duration: f64) -> Result<Option<(f64, Separation)>> {
    let (sweeps, mut time) = (checked(a, b)?, 0.0);
    error::non_negative("duration", duration, MAX_STEP)?;
    for _ in 0..MAX_SEARCHES {
        let [a, b] = sweeps.map(|sweep| sweep.after(time));
        let lengths = |sweep: &Sweep| {
            let radius = sweep.shape.radius_about(Vec3::ZERO);
            sweep.centre.abs().max_element() + if radius.is_finite() { radius } else { 0.0 }
        };
        let tolerance = tolerance::touching(pair_size(a.shape, b.shape), lengths(&a) + lengths(&b));
        match time_of_impact(&a, &b, (duration - time).max(0.0), tolerance, 0.0) {
            Toi::Never => return Ok(None),
            Toi::At(more) => {
                return Ok(Some((time + more, least_gap(&a.after(more).placed(), &b.after(more).placed())?)));
            }
            Toi::NotBefore(more) => time += more,
        }
    }
    Err(Error::limit(format!("the shapes turn too much to search past {time} s in one call: shorten duration")))
}
