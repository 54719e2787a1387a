//! What a ball slides or rolls on.

use super::Body;
use crate::math::Vec3;

/// How a ball moves over its support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Sliding,
    Rolling,
    /// Its centre stays put, but it spins about the normal.
    Spinning,
    Stopped,
}

/// One place at which a static or kinematic body bears a ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foothold {
    /// Its index.
    pub body: u32,
    /// The index of its material there.
    pub material: u32,
    /// From it to the ball, as the ball's path began.
    pub normal: Vec3,
}

/// A ball's one or two footholds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Support {
    /// These three are the first.
    pub body: u32,
    pub material: u32,
    pub normal: Vec3,
    /// The second, whose body is [`Body::NONE`] if there is none.
    pub side: Foothold,
    /// Whether each is on a flat face.
    pub flat: [bool; 2],
    pub phase: Phase,
}

impl Support {
    /// On one or two footholds, each with whether it is flat.
    #[inline(always)]
    pub fn on(footings: &[(Foothold, bool)], phase: Phase) -> Self {
        let none = (Foothold { body: Body::NONE, material: 0, normal: Vec3::ZERO }, true);
        let ((Foothold { body, material, normal }, flat), side) =
            (footings[0], footings.get(1).copied().unwrap_or(none));
        Self { body, material, normal, side: side.0, flat: [flat, side.1], phase }
    }

    #[inline(always)]
    pub fn main(&self) -> Foothold {
        Foothold { body: self.body, material: self.material, normal: self.normal }
    }

    #[inline(always)]
    pub fn is_one_face(&self) -> bool {
        self.flat[0] && self.side.body == Body::NONE
    }

    /// As [`Self::on`] takes them.
    #[inline(always)]
    pub fn footings(&self) -> impl Iterator<Item = (Foothold, bool)> + Clone + use<> {
        [(self.main(), self.flat[0]), (self.side, self.flat[1])]
            .into_iter()
            .take(1 + usize::from(self.side.body != Body::NONE))
    }

    #[inline(always)]
    pub fn holds(&self) -> impl Iterator<Item = Foothold> + Clone + use<> {
        self.footings().map(|(hold, _)| hold)
    }

    #[inline(always)]
    pub fn is_on(&self, body: u32) -> bool {
        self.body == body || self.side.body == body
    }
}
