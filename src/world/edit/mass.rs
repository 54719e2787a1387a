//! What a body's shape, material and kind make of its mass and size.

use crate::body::{Body, BodyKind, Forces, Inertia, Locks, MassDef, MaterialId};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_MASS, MAX_RATE, MAX_SIZE, MIN_MASS};
use crate::math::{Mat3, Vec3};
use crate::shape::Shape;
use crate::world::World;

/// Entries of an inertia tensor that differ by less than this share of its largest are equal.
const ROUNDING: f64 = 1e-12;
/// How far from symmetric a given tensor may be, as a share of its largest entry. It may have been computed in floats.
const ASYMMETRY: f64 = 1e-5;
/// How far a tensor may be from the inverse of its inverse, as a share of its largest entry.
const ROUND_TRIP: f64 = 1e-3;
/// The most that its largest moment may be over its least. This multiplies rounding, which could turn energy negative.
const MOST_RATIO: f64 = 1e12;
/// The share of its largest entry that is otherwise added to each moment. Its square is well above rounding.
const THICKENING: f64 = 1e-6;

impl World {
    /// Sets `body`'s inertia, radius and size from its shape, material and kind, and from `given` and `locks`.
    pub(super) fn fit(&self, body: &mut Body, given: &MassDef, locks: Locks) -> Result<()> {
        error::count("locks", locks.0.into(), Locks::ALL.0.into())?;
        let mass = given.mass.map(|mass| error::positive("mass", mass, MIN_MASS, MAX_MASS)).transpose()?;
        let centre =
            given.centre.map(|centre| self.def.check_vector("centre_of_mass", centre, MAX_SIZE)).transpose()?;
        let tensor = given.inertia.map(|tensor| self.checked_tensor(tensor)).transpose()?;
        let shape: &Shape = self.bodies.shapes.get(body.shape);
        let shared_locks = if self.def.planar { Locks::PLANAR.0 } else { 0 };
        let is_unlocked = locks.0 & !shared_locks == 0;
        body.inertia = Inertia { locks: Locks(locks.0 | shared_locks), ..Inertia::IMMOVABLE };
        if body.kind == BodyKind::Dynamic {
            let density = |tag| {
                let material = if tag == 0 { body.material } else { MaterialId::from_bits(tag).index() };
                self.bodies.materials.items[material as usize].density
            };
            let natural = shape.mass(&density)?;
            if natural.mass == 0.0 && mass.is_none() {
                return Err(Error::invalid(if shape.has_solids() {
                    "mass must be given for a point, which has no volume"
                } else {
                    "mass must be given for a compound of nothing but sensors, which weigh nothing"
                }));
            }
            let mass = error::positive("mass", mass.unwrap_or(natural.mass), MIN_MASS, MAX_MASS)?;
            let scaled = if natural.mass > 0.0 { natural.inertia * (mass / natural.mass) } else { Mat3::ZERO };
            let thickened = scaled / largest_entry(scaled) + Mat3::IDENTITY * THICKENING;
            if tensor.is_none() && scaled != Mat3::ZERO && !is_definite(thickened) {
                return Err(Error::invalid("shape is too slender for its inertia to be worked out; give one"));
            }
            (body.inertia.inverse_tensor, body.inertia.isotropic) = self.inverted(tensor.unwrap_or(scaled));
            (body.inertia.inverse_mass, body.inertia.centre) = (1.0 / mass, centre.unwrap_or(natural.centre));
        }
        let (solid, inertia) = (self.bodies.shape_of(body), &body.inertia);
        let is_plain = inertia.isotropic && inertia.centre == Vec3::ZERO && (is_unlocked || !body.is_dynamic());
        let ball_radius = solid.ball_radius().filter(|_| is_plain);
        body.radius = ball_radius.unwrap_or_else(|| solid.radius_about(inertia.centre));
        (body.ball, body.size) = (ball_radius.is_some(), solid.size());
        Ok(())
    }

    fn checked_tensor(&self, tensor: Mat3) -> Result<Mat3> {
        let mut largest: f64 = 0.0;
        for entry in tensor.to_cols_array() {
            largest = largest.max(error::bounded("inertia", entry, MAX_MASS * MAX_SIZE * MAX_SIZE)?.abs());
        }
        let tensor = if self.def.planar { Mat3::from_diagonal(Vec3::splat(tensor.z_axis.z)) } else { tensor };
        let unit = tensor / largest;
        if !(is_definite(unit) && largest >= MIN_MASS * MIN_MASS && unit.abs_diff_eq(unit.transpose(), ASYMMETRY)) {
            return Err(Error::invalid("inertia must be symmetric and positive definite"));
        }
        Ok((tensor + tensor.transpose()) * 0.5)
    }

    /// The inverse of a tensor, and whether it is the same about every axis. In a plane only the z axis counts.
    fn inverted(&self, tensor: Mat3) -> (Mat3, bool) {
        let even = Mat3::from_diagonal(Vec3::splat(tensor.z_axis.z));
        if tensor == Mat3::ZERO {
            (Mat3::ZERO, true)
        } else if self.def.planar
            || approx::abs_diff_eq!(largest_entry(tensor - even), 0.0, epsilon = ROUNDING * tensor.z_axis.z)
        {
            (Mat3::from_diagonal(Vec3::splat(1.0 / tensor.z_axis.z)), true)
        } else {
            (sound_inverse(tensor), false)
        }
    }

    /// Checks forces, and that they would not accelerate `body` past the limit.
    pub(super) fn check_forces(&self, body: &Body, forces: &Forces) -> Result<()> {
        forces.check()?;
        self.def.check_vector("acceleration", forces.acceleration, MAX_RATE)?;
        self.def.check_vector("force", forces.force, MAX_MASS)?;
        self.def.check_axial("torque", forces.torque, MAX_MASS)?;
        error::vector("the acceleration from gravity_scale", self.def.gravity * forces.gravity_scale, MAX_RATE)?;
        error::vector("the acceleration from force", forces.force * body.inertia.inverse_mass, MAX_RATE)?;
        error::vector("the acceleration from torque", body.inertia.inverse_tensor * forces.torque, MAX_RATE).map(drop)
    }
}

/// An inverse from which the tensor can be had again. A needle may have none, and is then thickened.
fn sound_inverse(tensor: Mat3) -> Mat3 {
    let (inverse, largest) = (tensor.inverse(), largest_entry(tensor));
    if largest_entry(inverse) * largest <= MOST_RATIO && inverse.inverse().abs_diff_eq(tensor, ROUND_TRIP * largest) {
        return inverse;
    }
    (tensor + Mat3::from_diagonal(Vec3::splat(THICKENING * largest))).inverse()
}

/// Whether a tensor whose largest entry is about one is positive definite.
fn is_definite(unit: Mat3) -> bool {
    let minor = unit.x_axis.x * unit.y_axis.y - unit.x_axis.y * unit.y_axis.x;
    unit.x_axis.x > ROUNDING && minor > 0.0 && unit.determinant() > ROUNDING * ROUNDING
}

fn largest_entry(matrix: Mat3) -> f64 {
    matrix.to_cols_array().into_iter().map(f64::abs).fold(0.0, f64::max)
}
