//! Small copies of what the search for impacts reads most, so that it touches few cache lines.

use crate::body::Body;
use crate::math::{Quat, Vec3};

/// A body's path in one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Track {
    pub start: f64,
    pub centre: Vec3,
    pub velocity: Vec3,
    /// Holds the body and its field. Rounded up.
    pub radius: f32,
    pub bend: Bend,
    pub held: bool,
    /// Its pose is its centre with no rotation, and stays so.
    pub upright: bool,
    /// False for a freed slot.
    pub used: bool,
}

/// A path's acceleration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bend {
    None,
    Gravity,
    /// See the body.
    Other,
}

impl Track {
    #[inline]
    pub fn of(body: &Body, radius: f64, gravity: Vec3) -> Self {
        let path = &body.path;
        Self {
            start: path.start,
            centre: path.centre,
            velocity: path.velocity,
            radius: radius as f32 * (1.0 + 2.0 * f32::EPSILON),
            bend: match path.acceleration {
                Vec3::ZERO => Bend::None,
                acceleration if acceleration == gravity => Bend::Gravity,
                _ => Bend::Other,
            },
            held: body.is_held(),
            upright: path.rotation == Quat::IDENTITY && !path.turns() && body.inertia.centre == Vec3::ZERO,
            used: true,
        }
    }

    /// The centre, velocity and acceleration at `time`. The body is read only if the track cannot tell.
    #[inline(always)]
    pub fn motion<'a>(&self, time: f64, gravity: Vec3, body: impl FnOnce() -> &'a Body) -> [Vec3; 3] {
        let t = time - self.start;
        let acceleration = match self.bend {
            Bend::None => return [self.centre + self.velocity * t, self.velocity, Vec3::ZERO],
            Bend::Gravity => gravity,
            Bend::Other => body().path.acceleration,
        };
        [self.centre + (self.velocity + acceleration * (0.5 * t)) * t, self.velocity + acceleration * t, acceleration]
    }
}

/// A body that is a plane. Planes have no box, so each body checks all of them.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    pub body: u32,
    /// In the world, at the start of its path.
    pub normal: Vec3,
    pub offset: f64,
    pub moves: bool,
}

impl Wall {
    /// Whether the plane may reach into a box with this centre and these half extents.
    #[inline]
    pub fn may_touch(&self, centre: Vec3, half: Vec3) -> bool {
        self.moves || self.normal.dot(centre) - self.normal.abs().dot(half) <= self.offset
    }
}
