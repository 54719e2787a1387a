//! What a ball runs on, as it stands now: a face, an edge or a corner.

use super::{SAME_DIRECTION, SAME_SURFACE, Scene};
use crate::body::{Body, Foothold};
use crate::detect::{self, Bend, Feature, first_root};
use crate::math::tolerance::SEAM;
use crate::math::{Aabb, Vec3};
use crate::shape::{Geometry, Mesh, Triangle};

/// A ball is put back on its rail from up to this share of its size away.
pub const RAIL_MARGIN: f64 = 2.0 * SEAM;
/// A path round an edge strays from it by under half of this share of the ball's size.
const STRAY: f64 = SEAM;
/// The normal of a rail stays within this cosine, 3°, of that with which a path on it began.
const SAME_RAIL: f64 = 0.9986;

/// The curve of a ball's centre has at least this share of the radius of the hollow that it rolls in.
const TIGHTEST: f64 = 0.1;

/// In the world's frame.
#[derive(Clone, Copy, Debug)]
pub struct Rail {
    pub hold: Foothold,
    pub gap: f64,
    pub bend: Bend,
    /// On a smooth surface, the acceleration with which that turns the ball.
    pub cradle: Option<f64>,
}

impl Rail {
    #[inline(always)]
    pub fn flat(hold: Foothold, gap: f64) -> Self {
        Self { hold, gap, bend: Bend::Flat, cradle: None }
    }

    /// The `load` of a smooth surface on a ball of this `radius`, whose centre goes round a tighter curve in a hollow.
    #[inline]
    pub(super) fn tightened(load: f64, radius: f64, velocity: Vec3) -> f64 {
        if load == 0.0 { load } else { load / (1.0 - radius * load / velocity.length_squared()).max(TIGHTEST) }
    }

    /// As a support keeps it: with whether it is flat.
    #[inline]
    pub fn footing(self) -> (Foothold, bool) {
        (self.hold, self.bend == Bend::Flat)
    }

    /// The rate at which its normal turns under a ball of this relative `velocity`.
    #[inline(always)]
    pub fn swing(&self, velocity: Vec3) -> Vec3 {
        let along = velocity.reject_from_normalized(self.hold.normal);
        match self.bend {
            Bend::Flat => Vec3::ZERO,
            Bend::Line { axis, radius, .. } => along.reject_from_normalized(axis) / radius,
            Bend::Point { radius } => along / radius,
        }
    }

    /// The acceleration with which such a ball must fall to keep to it.
    #[inline(always)]
    pub fn fall(&self, velocity: Vec3) -> f64 {
        self.swing(velocity).dot(velocity)
    }

    /// What its curve adds to the ball's load, as an acceleration.
    #[inline(always)]
    pub fn extra_load(&self, velocity: Vec3) -> f64 {
        self.cradle.unwrap_or_else(|| -self.fall(velocity))
    }

    /// How long one path of a ball of this `size` can keep to it, by its relative motion. It goes `past` an edge's end.
    #[inline(always)]
    pub fn stay(&self, [velocity, acceleration]: [Vec3; 2], [size, past]: [f64; 2]) -> f64 {
        let (radius, along) = match self.bend {
            Bend::Flat => return f64::INFINITY,
            Bend::Point { radius } => (radius, f64::INFINITY),
            Bend::Line { axis, radius, ends: [behind, ahead] } => {
                let (speed, rate) = (axis.dot(velocity), axis.dot(acceleration));
                let reaches = |end: f64, way: f64| first_root(end.max(0.0) + past, -speed * way, -rate * way);
                (radius, reaches(ahead, 1.0).min(reaches(-behind, -1.0)))
            }
        };
        let angle = (STRAY * size / radius).sqrt();
        along.min(first_root(angle, -self.swing(velocity).length(), -self.swing(acceleration).length()))
    }
}

impl<'a> Scene<'a> {
    /// A body's mesh, if some of its creases may be smooth.
    #[inline]
    pub fn smooth_mesh(&self, body: &Body) -> Option<&'a Mesh> {
        match (body.radius < f64::INFINITY).then(|| self.bodies.shape_of(body).geometry()) {
            Some(Geometry::Mesh(mesh)) if mesh.smoothing().angle > 0.0 => Some(mesh),
            _ => None,
        }
    }

    /// The angle through which the smooth `mesh` of the `ground` turns a ball as it crosses the face that it touches at
    /// `point`, with this `normal` and relative `velocity`. It is zero unless the surface is hollow that way.
    pub fn turn_of_face(&self, ground: &Body, mesh: &Mesh, [point, normal, velocity]: [Vec3; 3], margin: f64) -> f64 {
        let pose = ground.outline_at(self.clock.time);
        let [normal, velocity] = [normal, velocity].map(|vector| pose.rotation.conjugate() * vector);
        let (heading, mut most) = (velocity.reject_from_normalized(normal).normalize_or_zero(), 0.0_f64);
        let region = Aabb::around(pose.to_local(point), Vec3::splat(margin));
        self.bodies.shape_of(ground).triangles(&region, &mut |&Triangle { corners: [p, q, r], id, .. }| {
            let spread = |way: Vec3| Vec3::new(way.dot(q - p), way.dot(r - q), way.dot(p - r)).abs().max_element();
            // Its longest chord along the heading. A chain's link has no area.
            let doubled_area = (q - p).cross(r - p).length();
            let chord = if doubled_area > 0.0 { doubled_area / spread(normal.cross(heading)) } else { spread(heading) };
            most = most.max(mesh.cradle(id, normal, heading).map_or(0.0, |curvature| curvature * chord));
        });
        most.min(mesh.smoothing().angle)
    }

    /// The rail that goes on from a `hold`, for a ball that now has this `centre` and `velocity`.
    pub fn rail(&self, ball: &Body, hold: &Foothold, [centre, velocity]: [Vec3; 2]) -> Option<Rail> {
        let ground = &self.bodies[hold.body];
        let (pose, velocity) = (ground.outline_at(self.clock.time), velocity - ground.path.velocity);
        if let Some((normal, level)) = self.steady_plane(ground) {
            return Some(Rail::flat(*hold, normal.dot(centre - pose.position) - level - ball.radius));
        }
        if let Some(rail) = self
            .facets(ball, hold, None, [centre, velocity + ground.path.velocity, Vec3::ZERO])
            .and_then(|facets| self.facet_rail(&facets, hold, false))
            && rail.gap.abs() <= RAIL_MARGIN * ball.size
            && rail.hold.normal.dot(hold.normal) >= SAME_RAIL
        {
            return Some(rail);
        }
        let (tolerance, to_own) = (self.tolerance(ball, ground), pose.rotation.conjugate());
        let (hint, heading, radius) =
            (to_own * hold.normal, to_own * velocity, Self::radius_against_faces(ball, tolerance));
        // Of those that touch alike, a face leads farther than an edge, and an edge than a corner.
        let lead = |feature: &Feature| match feature.bend {
            Bend::Flat if feature.normal.dot(hint) >= SAME_DIRECTION => {
                let is_same = self.bodies.material_of(ground, feature.material) == hold.material;
                (3 + u8::from(is_same), 0.0)
            }
            Bend::Flat => (2, 0.0),
            Bend::Line { axis, ends, .. } => (1, ends[usize::from(axis.dot(heading) > 0.0)] * axis.dot(heading)),
            Bend::Point { .. } => (0, 0.0),
        };
        let (mut best, within) = (None::<Feature>, [radius + RAIL_MARGIN * ball.size + tolerance, 2.0 * tolerance]);
        let has_exceptions = |body: &Body| self.bodies.extras(body).exceptions > 0;
        let sieve = self.bodies.sieve_unless(ground, ball, || has_exceptions(ground) && has_exceptions(ball));
        detect::features((self.bodies.shape_of(ground), sieve), pose.to_local(centre), within, &mut |new| {
            let is_better = |old: Feature| {
                let is_tie =
                    (new.distance - old.distance).abs() <= 2.0 * tolerance || lead(&new).0.max(lead(&old).0) > 2;
                if !is_tie {
                    new.distance < old.distance
                } else if new.normal.dot(old.normal) >= SAME_SURFACE {
                    lead(&new) > lead(&old)
                } else {
                    new.normal.dot(hint) > old.normal.dot(hint)
                }
            };
            if new.normal.dot(hint) >= SAME_RAIL && best.is_none_or(is_better) {
                best = Some(new);
            }
        });
        let Feature { normal, distance, bend, id, material } = best?;

        let cradle = self.smooth_mesh(ground).and_then(|mesh| mesh.cradle(id, normal, heading));
        let cradle = cradle.map(|load| Rail::tightened(load, radius, heading));
        let facet = if cradle.is_some() && bend == Bend::Flat { id } else { Foothold::NO_FACET };
        let bend = match bend {
            Bend::Line { axis, radius, ends } => Bend::Line { axis: pose.rotation * axis, radius, ends },
            bend => bend,
        };
        let hold = Foothold {
            normal: pose.rotation * normal,
            material: self.bodies.material_of(ground, material),
            facet,
            ..*hold
        };
        Some(Rail { hold, gap: distance - radius, bend, cradle })
    }
}
