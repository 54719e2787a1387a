//! Points of a flattened ellipsoid that a small turn would bring down.
//!
//! A solver moves each point of a manifold in a straight line. That serves a ball with one point, but the lowest point
//! of a thin ellipsoid runs across it as it tilts. So it also offers points round its brim, as a box offers the corners
//! of a face. They are points of its surface, so they only forbid what the solid itself would.

use super::manifold::{Manifold, ManifoldPoint};
use super::outline::Outline;
use crate::detect::convex::solid::Solid;
use crate::math::Vec3;
use crate::shape::Core;
use arrayvec::ArrayVec;

/// The brim is where the unit sphere that was stretched into the ellipsoid is 60° from its flattest pole. That is most
/// of the way out, and half way up.
const BRIM_SINE: f64 = 0.866_025_403_784_438_6;
const BRIM_COSINE: f64 = 0.5;

/// A point counts if the surface on the way to it is this many times flatter than a ball of the same height. On a
/// rounder one, its straight line would cut the ground during mere rolling, and make a bump.
const FLATTER: f64 = 2.0;

/// A face bears the brim if the cosine of its angle to the contact's plane is at least this: 2°.
const LEVEL: f64 = 0.9994;

#[derive(Default)]
pub(in crate::detect) struct Brim {
    /// With their ids.
    points: ArrayVec<(Vec3, u32), 3>,
    bulge: f64,
}

/// On the unit sphere, the pole of the flat side that is nearest to `unit`, and the ways from it to the brim's points.
fn layout(radii: Vec3, unit: Vec3, planar: bool) -> (Vec3, ArrayVec<Vec3, 3>) {
    let (long, thin) = (radii.max_position(), radii.min_position());
    let middle = radii.element_sum() - radii[long] - radii[thin];
    if planar || middle * middle < FLATTER * radii[thin] * radii[thin] {
        // An ellipse or a spindle is flat along its length only.
        let (along, next) = (Vec3::AXES[long], if planar { usize::from(long == 0) } else { (long + 1) % 3 });
        let pole = unit.reject_from_normalized(along).normalize_or(Vec3::AXES[next]);
        return (pole, [along, -along].into_iter().collect());
    }
    let pole = Vec3::AXES[thin] * 1.0_f64.copysign(unit[thin]);
    let leaning = unit.reject_from_normalized(pole);
    let lean = leaning.normalize_or(Vec3::AXES[long]);
    // The points surround the lowest one while that is near the pole, and move aside as it nears the brim.
    let along = (1.0 - leaning.length()).min(0.5);
    let (ahead, aside) = (lean * along, pole.cross(lean) * (1.0 - along * along).sqrt());
    (pole, [-lean, ahead + aside, ahead - aside].into())
}

impl Brim {
    /// The brim of a solid that meets something along the unit `direction`, as far as it is within `room` of the
    /// solid's farthest point that way. Only an ellipsoid has one.
    #[inline]
    pub fn of(solid: &Solid, direction: Vec3, room: f64) -> Self {
        let Core::Ellipsoid { radii } = *solid.core else { return Self::default() };
        let (unit, height) = (radii * solid.unturn(direction)).normalize_and_length();
        let (pole, ways) = layout(radii, unit, solid.planar);
        let points = ways.iter().zip(0..).filter_map(|(&way, id)| {
            let on_sphere = pole * BRIM_COSINE + way * BRIM_SINE;
            let rise = height * (1.0 - on_sphere.dot(unit));
            let run_squared = (radii * (on_sphere - unit)).length_squared() - rise * rise;
            // A circle of radius r rises by x² / 2r. A point nearer than the height adds nothing to the lowest one.
            let counts = rise <= room && run_squared > height * height.max(2.0 * FLATTER * rise);
            counts.then(|| (solid.place(radii * on_sphere), id))
        });
        Self { points: points.collect(), bulge: (radii * pole).length() * (1.0 - BRIM_COSINE) }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.points.is_empty()
    }

    /// Moves the points that lie over a face of `ground` into a manifold that has only the nearest point and others of
    /// this brim. `outward` is its normal, out of the ground.
    pub fn lower_onto(&mut self, ground: &Solid, outward: Vec3, margin: f64, manifold: &mut Manifold) {
        if self.is_empty() {
            return;
        }
        let Some(face) = ground.face(outward).filter(|face| face.normal.dot(outward) >= LEVEL) else { return };
        let mut frame = Outline::default();
        frame.add_face(ground, face, face.normal, 0.0);
        let (level, slant) = (ground.height(face.normal), face.normal.dot(outward));
        self.points.retain(|&mut (at, id)| {
            let gap = (at.dot(face.normal) - level) / slant;
            let lands = (manifold.points[0].gap..=margin).contains(&gap) && frame.surrounds(at, outward);
            if lands {
                manifold.points[usize::from(manifold.count)] =
                    ManifoldPoint { point: at - outward * (0.5 * gap), gap, id };
                (manifold.count, manifold.bulge) = (manifold.count + 1, self.bulge);
            }
            !lands
        });
    }
}
