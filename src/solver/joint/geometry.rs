//! A joint's coordinates and their rates, for the kernels' lanes and for exact reading alike.

use crate::math::{Real, Rotor, Triple};

/// Twist and swing mean less and less as the two axes near opposite ways. This bounds the cosine of half their angle.
const LEAST_ALIGNMENT: f32 = 0.07;
/// Its square is still a normal float.
const TINY: f32 = 1e-15;
/// A cone is at least this wide, in rad.
const NARROWEST: f32 = 1e-4;

/// How a coordinate moves. Its speed is `linear[1]·v_b + angular[1]·ω_b − linear[0]·v_a − angular[0]·ω_a`.
#[derive(Clone, Copy)]
pub struct Jacobian<T> {
    pub linear: [Triple<T>; 2],
    pub angular: [Triple<T>; 2],
}

/// The turn from one frame to another, as a twist about z and then a swing about a line in the xy plane.
#[derive(Clone, Copy)]
pub struct Angles<T> {
    /// The x and y of the swing's angle vector, and the twist to within whole turns, in rad.
    pub values: [T; 3],
    /// The rate of each is the dot product of its row with the relative spin.
    pub rows: [Triple<T>; 3],
}

impl<T: Real> Angles<T> {
    /// `relative` is the second frame as the first sees it, and `axes` are the first's.
    ///
    /// Let the swing be θ about n. A spin along n changes θ alone. One across n turns n, which moves the angle vector
    /// by θ·cot θ of it, and so does one about z, by θ.
    #[inline(always)]
    pub fn new(relative: Rotor<T>, axes: &[Triple<T>; 3]) -> Self {
        let (Triple { x, y, z }, w) = (relative.vector, relative.scalar);
        let (one, tiny, least) = (w.like(1.0), w.like(TINY), w.like(LEAST_ALIGNMENT));
        // Of θ/2.
        let (sine, cosine) = ((x * x + y * y).sqrt().max(tiny), (z * z + w * w).sqrt().max(tiny));
        let (half, scale) = (sine.atan2(cosine), one / (sine * cosine));
        let (along_x, along_y) = ((w * x - y * z) * scale, (w * y + x * z) * scale);
        let (swing_x, swing_y) = ((half + half) * along_x, (half + half) * along_y);
        let tangent = sine / cosine.max(least);
        let across = half * (one / tangent - tangent);
        let (rest_x, rest_y, twist) = ((one - across) * along_x, (one - across) * along_y, z.atan2(w));
        Self {
            values: [swing_x, swing_y, twist + twist],
            rows: [
                Triple::new(across + rest_x * along_x, rest_x * along_y, -swing_y).of(axes),
                Triple::new(rest_y * along_x, across + rest_y * along_y, swing_x).of(axes),
                Triple::new(tangent * along_y, -tangent * along_x, one).of(axes),
            ],
        }
    }

    /// The row of the gap to a cone with these half angles about x and y, and that gap, in rad. It is measured to the
    /// tangent where the swing would cross the cone if it grew or shrank.
    #[inline(always)]
    pub fn cone(&self, half_angles: [T; 2]) -> (Triple<T>, T) {
        let (one, least) = (self.values[0].like(1.0), self.values[0].like(NARROWEST));
        let (narrow_x, narrow_y) = (one / half_angles[0].max(least), one / half_angles[1].max(least));
        // With no swing at all, this picks a side.
        let (x, y) = (self.values[0] * narrow_x + one.like(TINY), self.values[1] * narrow_y);
        let (share, slope_x, slope_y) = ((x * x + y * y).sqrt(), x * narrow_x, y * narrow_y);
        let scale = one / (slope_x * slope_x + slope_y * slope_y).sqrt().max(one.like(TINY));
        (-(self.rows[0] * slope_x + self.rows[1] * slope_y) * scale, (one - share) * (share * scale))
    }
}

/// The ends of a tie, in the world's frame.
#[derive(Clone, Copy)]
pub struct Tie<T> {
    /// From each body's centre of mass to its anchor.
    pub arms: [Triple<T>; 2],
    /// From the first anchor to the second.
    pub span: Triple<T>,
    pub ratio: T,
}

/// The direction and the length of a vector. With no length it points along y.
#[inline(always)]
pub fn heading<T: Real>(vector: Triple<T>) -> (Triple<T>, T) {
    let vector = Triple { y: vector.y + vector.y.like(TINY), ..vector };
    let length = vector.dot(vector).sqrt().max(vector.y.like(TINY));
    (vector * (length.like(1.0) / length), length)
}

impl<T: Real> Tie<T> {
    /// For the length along this `heading` of the span.
    #[inline(always)]
    pub fn distance(&self, heading: Triple<T>) -> Jacobian<T> {
        self.at_anchors([heading, heading])
    }

    /// For a rope with these headings from each sheave to its anchor.
    #[inline(always)]
    pub fn pulley(&self, headings: [Triple<T>; 2]) -> Jacobian<T> {
        self.at_anchors([-headings[0], headings[1] * self.ratio])
    }

    /// Each wheel's angle is that at which it sees the other's anchor go round its axle. So the row holds on any moving
    /// base, and keeps momentum: for wheels in one plane it is the slip of their teeth.
    #[inline(always)]
    pub fn gear(&self, axles: [Triple<T>; 2]) -> Jacobian<T> {
        let (first, second) = (self.bearing(axles[0]) * self.ratio, self.bearing(axles[1]));
        let linear = first + second;
        let angular =
            [self.arms[0].cross(linear) + self.span.cross(first), self.arms[1].cross(linear) - self.span.cross(second)];
        Jacobian { linear: [linear, linear], angular }
    }

    /// The rack's travel past the pinion's anchor along its `way`, less the pinion's turn against the rack.
    #[inline(always)]
    pub fn rack(&self, [axle, way]: [Triple<T>; 2]) -> Jacobian<T> {
        let turn = axle * self.ratio;
        let angular = [self.arms[0].cross(way) + turn, (self.arms[1] - self.span).cross(way) + turn];
        Jacobian { linear: [way, way], angular }
    }

    #[inline(always)]
    fn at_anchors(&self, linear: [Triple<T>; 2]) -> Jacobian<T> {
        Jacobian { linear, angular: [self.arms[0].cross(linear[0]), self.arms[1].cross(linear[1])] }
    }

    /// How far a wheel turns against the span for each metre that the span's far end moves.
    #[inline(always)]
    fn bearing(&self, axle: Triple<T>) -> Triple<T> {
        let across = self.span.cross(axle);
        across * (axle.x.like(1.0) / across.dot(across).max(axle.x.like(TINY)))
    }
}
