//! One convex part in motion.

use super::sweep::Sweep;
use crate::detect::convex::parts::Part;
use crate::detect::convex::solid::Solid;
use crate::math::Vec3;
use crate::shape::Core;

/// An offset or a spin with this share across an axis lies along it, but for rounding.
const ALONG_AXIS: f64 = 64.0 * f64::EPSILON;

#[derive(Clone, Copy)]
pub(in crate::detect) struct SweptPart<'a> {
    /// Without its spin if that changes nothing.
    pub sweep: Sweep<'a>,
    part: &'a Part<'a>,
    pub start: Solid<'a>,
    /// How far the core reaches from the centre, if it turns; otherwise zero.
    pub arm: f64,
    /// Which of the core's axes is one of symmetry and passes through the centre.
    symmetry: Option<usize>,
}

impl<'a> SweptPart<'a> {
    #[inline]
    pub fn new(sweep: &Sweep<'a>, part: &'a Part<'a>) -> Self {
        let start = Solid::new(part, &sweep.placed().pose);
        let mut swept = Self { sweep: *sweep, part, start, arm: 0.0, symmetry: None };
        if sweep.spin != Vec3::ZERO {
            let arm = part.arm(sweep.local_centre) - start.radius;
            let is_centred =
                |&k: &usize| start.basis.col(k).cross(start.origin - sweep.centre).length() <= ALONG_AXIS * arm;
            swept.symmetry = symmetry(&start).filter(is_centred);
            let is_idle = swept.lean(&start).length() <= ALONG_AXIS * sweep.spin.length();
            if arm == 0.0 || is_idle || is_sphere(&start, arm) {
                swept.sweep.spin = Vec3::ZERO;
            } else {
                swept.arm = arm;
            }
        }
        swept
    }

    /// The side of it that stops things, as it starts, if it is a piece of a one-sided surface.
    #[inline]
    pub fn front(&self) -> Option<Vec3> {
        self.sweep.shape.front(self.part.id).map(|(_, normal)| self.start.basis * normal)
    }

    #[inline]
    pub fn turns(&self) -> bool {
        self.arm > 0.0
    }

    /// The motion from `time` on, and the solid then.
    #[inline]
    pub fn at(&self, time: f64) -> (Sweep<'a>, Solid<'a>) {
        let now = self.sweep.after(time);
        if self.turns() && time != 0.0 {
            (now, Solid::new(self.part, &now.placed().pose))
        } else {
            (now, Solid { origin: self.start.origin + (now.centre - self.sweep.centre), ..self.start })
        }
    }

    /// The part of the spin that moves the surface of `solid`, which is this part at some time.
    #[inline]
    pub fn lean(&self, solid: &Solid) -> Vec3 {
        self.symmetry.map_or(self.sweep.spin, |k| self.sweep.spin.reject_from_normalized(solid.basis.col(k)))
    }

    /// A bound on the second derivative of a core point's height on an axis that starts as `normal` and turns at `spin`
    /// for `duration`.
    ///
    /// Seen from the body the axis turns at ρ = spin − ω, and its second derivative is ρ × (ρ × n) + (spin × ω) × n.
    /// A symmetric core sweeps the same space if it turns at its lean, whose own rate of change is at most |ω|·|lean|.
    pub fn wobble(&self, solid: &Solid, normal: Vec3, spin: Vec3, duration: f64) -> f64 {
        let own = self.sweep.spin;
        if own == spin {
            return 0.0;
        }
        let (relative, rate) = (spin - own, (spin - own).length());
        let across = relative.cross(normal).length() + rate * spin.cross(normal).length() * duration;
        let mut bound = rate * rate.min(across) + spin.cross(own).length();
        if self.symmetry.is_some() {
            let (lean, turn) = (self.lean(solid).length(), spin.length());
            bound = bound.min((lean + turn) * (lean + turn) + lean * (own.length() + turn));
        }
        let arm = || self.part.convex.radius_about(solid.core.centre()) - solid.radius;
        bound * if self.turns() { self.arm } else { arm() }
    }

    /// The point that [`Self::wobble`] measures from. A part that does not turn uses its own centre, since a mesh's may
    /// be far away.
    pub fn hub(&self, solid: &Solid, time: f64) -> Vec3 {
        if self.turns() { self.sweep.after(time).centre } else { solid.centre() }
    }
}

fn symmetry(solid: &Solid) -> Option<usize> {
    match solid.core {
        Core::Segment { .. } | Core::Cylinder { .. } => Some(1),
        Core::Ellipsoid { radii } => (0..3).find(|k| radii[(k + 1) % 3] == radii[(k + 2) % 3]),
        _ => None,
    }
}

/// Whether an ellipsoid whose reach from the centre is `arm` is a sphere about that centre.
fn is_sphere(solid: &Solid, arm: f64) -> bool {
    matches!(solid.core, Core::Ellipsoid { radii } if radii.min_element() >= arm * (1.0 - ALONG_AXIS))
}
