//! Shapes in motion, and which of their parts can meet.

use super::advance::SweptParts;
use super::part::SweptPart;
use crate::detect::convex::nearest::on_segment;
use crate::detect::convex::parts;
use crate::detect::convex::parts::Placed;
use crate::math::{Aabb, Pose, Quat, Vec3, turn};
use crate::shape::{Shape, Sieve, box_entry};

/// A shape's motion from time 0: its centre follows a parabola, and it turns about that centre at a steady spin.
#[derive(Clone, Copy, Debug)]
pub struct Sweep<'a> {
    pub shape: &'a Shape,
    /// As [`Placed::sieve`].
    pub sieve: Sieve<'a>,
    /// The centre in the shape's frame.
    pub local_centre: Vec3,
    pub centre: Vec3,
    pub velocity: Vec3,
    pub acceleration: Vec3,
    pub rotation: Quat,
    /// In the world's axes, in radians a second.
    pub spin: Vec3,
}

/// The answer of a search in time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Toi {
    /// Not within the horizon.
    Never,
    At(f64),
    /// The search ran out of steps, and nothing happens before this time, which is positive. Ask again from there.
    NotBefore(f64),
}

impl Toi {
    #[inline]
    fn time(self) -> f64 {
        match self {
            Self::Never => f64::INFINITY,
            Self::At(time) | Self::NotBefore(time) => time,
        }
    }
}

impl<'a> Sweep<'a> {
    /// The same motion, with `time` as its start.
    #[inline]
    pub fn after(&self, time: f64) -> Self {
        let is_turned = time != 0.0 && self.spin != Vec3::ZERO;
        Self {
            centre: self.centre + (self.velocity + self.acceleration * (0.5 * time)) * time,
            velocity: self.velocity + self.acceleration * time,
            rotation: if is_turned { turn(self.spin * time) * self.rotation } else { self.rotation },
            ..*self
        }
    }

    /// Where the shape is at the start.
    #[inline]
    pub fn placed(&self) -> Placed<'a> {
        let pose = Pose { position: self.centre - self.rotation * self.local_centre, rotation: self.rotation };
        Placed { shape: self.shape, pose, sieve: self.sieve }
    }

    /// The velocity at the start of the body's point that is then at `point`.
    #[inline]
    pub(in crate::detect) fn velocity_at(&self, point: Vec3) -> Vec3 {
        self.velocity + self.spin.cross(point - self.centre)
    }

    /// A bound on how far the centre moves within `duration`.
    #[inline]
    pub(in crate::detect) fn travel(&self, duration: f64) -> f64 {
        (self.velocity.length() + 0.5 * self.acceleration.length() * duration) * duration
    }

    /// A bound on how far turning moves a point `arm` from the centre within `duration`. The arm may be infinite.
    #[inline]
    pub(in crate::detect) fn swing(&self, arm: impl FnOnce() -> f64, duration: f64) -> f64 {
        let angle = self.spin.length() * duration;
        if angle == 0.0 { 0.0 } else { angle.min(2.0) * arm() }
    }

    #[inline]
    pub(in crate::detect) fn radius(&self) -> f64 {
        self.shape.radius_about(self.local_centre)
    }
}

/// Two sweeps as seen from the first one's centre, which keeps the digits of bodies that are far away or fast.
/// Only the second may be a plane.
#[derive(Clone, Copy)]
pub(in crate::detect) struct Sweeps<'a>(pub [Sweep<'a>; 2]);

impl<'a> Sweeps<'a> {
    /// Nothing for two planes.
    #[inline]
    pub fn new(a: &Sweep<'a>, b: &Sweep<'a>) -> Option<Self> {
        let (a, b) = if parts::goes_second(a.shape, b.shape) { (b, a) } else { (a, b) };
        let (centre, velocity) = (b.centre - a.centre, b.velocity - a.velocity);
        (!parts::is_plane(a.shape)).then_some(Self([
            Sweep { centre: Vec3::ZERO, velocity: Vec3::ZERO, acceleration: Vec3::ZERO, ..*a },
            Sweep { centre, velocity, acceleration: b.acceleration - a.acceleration, ..*b },
        ]))
    }

    #[inline]
    pub fn after(&self, time: f64) -> Self {
        Self([self.0[0].after(time), self.0[1].after(time)])
    }

    #[inline]
    pub fn has_point(&self) -> bool {
        self.0.iter().any(|sweep| sweep.shape.ball_radius() == Some(0.0))
    }

    /// Whether the bounding spheres stay more than `reach` apart.
    #[inline]
    pub fn spheres_miss(&self, horizon: f64, reach: f64) -> bool {
        let [a, b] = &self.0;
        let nearest = on_segment(Vec3::ZERO, [b.centre, b.centre + chord(b, horizon) * horizon]);
        nearest.length() > a.radius() + b.radius() + sag(b, horizon).length() + reach
    }

    /// The earliest answer of `search`, over the pairs of parts that may come within `reach` between `from` and
    /// `horizon` later. It is given each pair with the time by which it must answer.
    #[inline]
    pub fn earliest(
        &self,
        from: f64,
        horizon: f64,
        reach: f64,
        search: &mut dyn FnMut(&SweptParts, f64) -> Toi,
    ) -> Toi {
        let [a, b] = &self.after(from).0;
        let mut first = Toi::Never;
        let near_b = || entry(b, |pose| b.shape.bounds(pose), b.radius(), a, horizon, reach);
        parts::search(a.shape, horizon, near_b, &mut |of_a| {
            let swept = SweptPart::new(&self.0[0], of_a);
            let left = horizon.min(first.time());
            let near_part = || entry(a, |pose| of_a.bounds(pose), of_a.arm(a.local_centre), b, left, reach);
            parts::search(b.shape, left, near_part, &mut |of_b| {
                let meets =
                    |own: &Sweep, id, other: &Sweep, its| own.sieve.passes(own.shape, id, Some((other.shape, its)));
                if first.time() > 0.0 && meets(a, of_a.id, b, of_b.id) && meets(b, of_b.id, a, of_a.id) {
                    let found =
                        search(&SweptParts([swept, SweptPart::new(&self.0[1], of_b)]), horizon.min(first.time()));
                    first = if found.time() < first.time() { found } else { first };
                }
                first.time()
            });
            first.time()
        });
        first
    }
}

/// The mean velocity over `duration`.
#[inline]
fn chord(sweep: &Sweep, duration: f64) -> Vec3 {
    sweep.velocity + sweep.acceleration * (0.5 * duration)
}

/// How far the parabola strays from its chord.
#[inline]
fn sag(sweep: &Sweep, duration: f64) -> Vec3 {
    sweep.acceleration * (0.125 * duration * duration)
}

/// For a box in the frame of `target`, a time before which something of `part` cannot come within `reach` of it. That
/// something has the given `bounds` at a pose, and lies within `arm` of the centre.
fn entry<B: FnOnce(&Pose) -> Aabb>(
    swept: &Sweep,
    bounds: B,
    arm: f64,
    target: &Sweep,
    horizon: f64,
    reach: f64,
) -> impl Fn(&Aabb) -> f64 + use<B> {
    let (frame, unturn) = (target.placed().pose, target.rotation.conjugate());
    let seen = Sweep {
        centre: frame.to_local(swept.centre),
        velocity: unturn * (swept.velocity - target.velocity),
        acceleration: unturn * (swept.acceleration - target.acceleration),
        ..*swept
    };
    let turned = bounds(&frame.relative(&swept.placed().pose)).padded(swept.swing(|| arm, horizon));
    let sphere = Aabb::around(seen.centre, Vec3::splat(arm));
    let farthest = || swept.centre.distance(target.centre) + seen.travel(horizon) + arm;
    let (padding, sag) = (reach + target.swing(farthest, horizon), sag(&seen, horizon));
    let start = Aabb {
        min: turned.min.max(sphere.min) - sag.max(Vec3::ZERO) - padding,
        max: turned.max.min(sphere.max) - sag.min(Vec3::ZERO) + padding,
    };
    box_entry(start, chord(&seen, horizon))
}
