//! A ray against one convex part, in closed form.

use crate::math::{Aabb, Vec3};
use crate::shape::{Convex, Core, Facet, Link};

/// A ray that meets a surface more obliquely than this gets no further allowance for rounding at its rim.
const LEAST_COSINE: f64 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ray {
    pub origin: Vec3,
    /// Of unit length.
    pub direction: Vec3,
}

/// The stretch of a ray's whole line that lies in a convex set, as distances from its origin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub enter: f64,
    pub leave: f64,
    /// Outward where it enters, of any length.
    pub normal: Vec3,
}

impl Span {
    const ALL: Self = Self { enter: f64::NEG_INFINITY, leave: f64::INFINITY, normal: Vec3::ZERO };

    #[inline]
    fn within(self, other: Self) -> Self {
        let leave = if other.leave < self.leave { other.leave } else { self.leave };
        Self { leave, ..if other.enter > self.enter { other } else { self } }
    }

    /// Allows `rounding`, so that a ray through an edge is not lost.
    #[inline]
    fn unless_empty(self, rounding: f64) -> Option<Self> {
        (self.enter <= self.leave + rounding).then_some(self)
    }
}

impl Ray {
    #[inline]
    pub fn at(&self, distance: f64) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// The distance and unit normal where it first meets a solid, or zero and its reverse if it starts inside.
    #[inline]
    pub fn hit(&self, span: Span, limit: f64, rounding: f64) -> Option<(f64, Vec3)> {
        if span.enter > limit || (span.leave <= rounding && span.enter < -rounding) || span.leave < -rounding {
            None
        } else if span.enter < -rounding {
            Some((0.0, -self.direction))
        } else {
            Some((if span.enter > 0.0 { span.enter } else { 0.0 }, span.normal.normalize_or(-self.direction)))
        }
    }

    /// `rounding` is how far off a length may be. The set is closed: a ray along its surface meets it.
    #[inline]
    pub fn in_convex(&self, convex: &Convex, rounding: f64) -> Option<Span> {
        match &convex.core {
            Core::Point => self.in_ball(convex.radius, -rounding),
            Core::Segment { half_height } => self.in_capsule(*half_height, convex.radius, -rounding),
            Core::Box { half, .. } => self.in_box(*half, rounding),
            Core::Cylinder { radius, half_height } => {
                let slab = self.in_slab(Vec3::Y, *half_height, rounding)?;
                self.in_tube(*radius, -rounding)?.within(slab).unless_empty(rounding)
            }
            Core::Ellipsoid { radii } => {
                let scale = radii.map(|radius| if radius == 0.0 { 0.0 } else { 1.0 / radius });
                let span = in_round(self.origin * scale, self.direction * scale, 1.0, 0.0)?;
                Some(Span { normal: span.normal * scale, ..span })
            }
            Core::Hull(polytope) => self.under_all(polytope.faces().iter().map(|f| (f.normal, f.offset)), rounding),
            Core::Polygon(polygon) => {
                self.under_all(polygon.sides().iter().map(|side| (side.normal, side.normal.dot(side.start))), rounding)
            }
            Core::Triangle(facet) => self.through_triangle(facet, rounding),
            Core::Link(link) => self.through_link(link, rounding),
        }
    }

    /// The line must come `depth` inside; a negative depth lets it pass just outside.
    #[inline]
    pub fn in_ball(&self, radius: f64, depth: f64) -> Option<Span> {
        in_round(self.origin, self.direction, radius, depth)
    }

    #[inline]
    fn in_tube(&self, radius: f64, depth: f64) -> Option<Span> {
        in_round(self.origin.with_y(0.0), self.direction.with_y(0.0), radius, depth)
    }

    /// `depth` is as for [`Self::in_ball`].
    #[inline]
    pub fn in_capsule(&self, half_height: f64, radius: f64, depth: f64) -> Option<Span> {
        let tube = self.in_tube(radius, depth)?;
        // Where the line crosses the tube beyond an end, it can only cross the capsule in that end's cap.
        let cap = |distance: f64| {
            let height = self.origin.y + self.direction.y * distance;
            (height.abs() > half_height)
                .then(|| in_round(self.origin - Vec3::Y * half_height.copysign(height), self.direction, radius, depth))
        };
        let first = cap(tube.enter).unwrap_or(Some(tube))?;
        Some(Span { leave: cap(tube.leave).unwrap_or(Some(tube))?.leave, ..first })
    }

    #[inline]
    pub fn in_box(&self, half: Vec3, rounding: f64) -> Option<Span> {
        let (mut enter, mut leave, mut face) = (f64::NEG_INFINITY, f64::INFINITY, 0);
        for axis in 0..3 {
            let (start, rate) = (self.origin[axis], self.direction[axis]);
            if rate.abs() > f64::EPSILON {
                let (side, inverse) = (half[axis].copysign(rate), 1.0 / rate);
                let (near, far) = ((-side - start) * inverse, (side - start) * inverse);
                (enter, face) = if near > enter { (near, axis) } else { (enter, face) };
                leave = if far < leave { far } else { leave };
            } else if start.abs() > half[axis] + rounding {
                return None;
            }
        }
        Span { enter, leave, normal: Vec3::AXES[face] * -self.direction[face].signum() }.unless_empty(rounding)
    }

    /// Where `normal · x` is at most `offset`.
    #[inline]
    pub fn under(&self, normal: Vec3, offset: f64, rounding: f64) -> Option<Span> {
        let (height, rate) = (normal.dot(self.origin) - offset, normal.dot(self.direction));
        if rate.abs() <= f64::EPSILON {
            (height <= rounding).then_some(Span::ALL)
        } else if rate < 0.0 {
            Some(Span { enter: -height / rate, normal, ..Span::ALL })
        } else {
            Some(Span { leave: -height / rate, ..Span::ALL })
        }
    }

    #[inline]
    pub fn in_slab(&self, normal: Vec3, half: f64, rounding: f64) -> Option<Span> {
        Some(self.under(normal, half, rounding)?.within(self.under(-normal, half, rounding)?))
    }

    fn under_all(&self, mut planes: impl Iterator<Item = (Vec3, f64)>, rounding: f64) -> Option<Span> {
        planes.try_fold(Span::ALL, |span, (normal, offset)| {
            span.within(self.under(normal, offset, rounding)?).unless_empty(rounding)
        })
    }

    /// Where it crosses a plane, and how far along the plane rounding may have moved that point.
    #[inline]
    fn through_plane(&self, point: Vec3, normal: Vec3, rounding: f64) -> Option<(Span, f64)> {
        let rate = normal.dot(self.direction);
        let distance = normal.dot(point - self.origin) / rate;
        let span = Span { enter: distance, leave: distance, normal: if rate < 0.0 { normal } else { -normal } };
        (rate.abs() > f64::EPSILON).then_some((span, rounding / rate.abs().max(LEAST_COSINE)))
    }

    /// The rim is widened by its rounding, so that no ray slips between two triangles, even at a T-junction.
    #[inline]
    fn through_triangle(&self, &Facet { corners: [a, b, c], normal }: &Facet, rounding: f64) -> Option<Span> {
        let (span, margin) = self.through_plane(a, normal, rounding)?;
        let point = self.at(span.enter);
        let is_within = |from: Vec3, to: Vec3| {
            (to - from).cross(point - from).dot(normal) >= -margin * (to - from).abs().element_sum()
        };
        // The box keeps the margin from reaching far beyond a sharp corner.
        let is_near = || Aabb::of_points([a, b, c]).overlaps(&Aabb::around(point, Vec3::splat(margin)));
        (is_within(a, b) && is_within(b, c) && is_within(c, a) && is_near()).then_some(span)
    }

    fn through_link(&self, &Link { ends: [from, to], normal }: &Link, rounding: f64) -> Option<Span> {
        let (along, length) = (to - from).normalize_and_length();
        let Some((span, margin)) = self.through_plane(from, normal, rounding) else {
            // Along its own line, a link is met at an end.
            let centred = Self { origin: self.origin - from.midpoint(to), ..*self };
            centred.in_slab(normal, 0.0, rounding)?;
            return centred.in_slab(along, 0.5 * length, rounding);
        };
        (-margin..=length + margin).contains(&along.dot(self.at(span.enter) - from)).then_some(span)
    }
}

/// Where `start + rate·t` is within `radius` of the origin, if it comes `depth` nearer than that.
#[inline]
fn in_round(start: Vec3, rate: Vec3, radius: f64, depth: f64) -> Option<Span> {
    let (speed_squared, reach) = (rate.length_squared(), radius - depth);
    if speed_squared < f64::MIN_POSITIVE {
        return (start.length_squared() <= reach * reach).then_some(Span::ALL);
    }
    // Measuring from the nearest approach avoids the difference of two squared distances, which loses a small radius.
    let middle = -start.dot(rate) / speed_squared;
    let nearest = start + rate * middle;
    if nearest.length_squared() > reach * reach {
        return None;
    }
    let half = ((radius * radius - nearest.length_squared()).max(0.0) / speed_squared).sqrt();
    let normal = if radius > 0.0 { nearest - rate * half } else { -rate };
    Some(Span { enter: middle - half, leave: middle + half, normal })
}
