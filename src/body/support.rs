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
    /// The face of a smooth mesh on which the ball's path began, or [`Self::NO_FACET`].
    pub facet: u32,
    /// From it to the ball, as that path began.
    pub normal: Vec3,
}

impl Foothold {
    pub const NO_FACET: u32 = u32::MAX;

    #[inline(always)]
    pub fn new(body: u32, material: u32, normal: Vec3) -> Self {
        Self { body, material, facet: Self::NO_FACET, normal }
    }

    #[inline(always)]
    pub fn is_on_facet(&self) -> bool {
        self.facet != Self::NO_FACET
    }
}

/// A ball's one or two footholds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Support {
    /// These four are the first.
    pub body: u32,
    pub material: u32,
    pub facet: u32,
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
        let none = (Foothold::new(Body::NONE, 0, Vec3::ZERO), true);
        let ((Foothold { body, material, facet, normal }, flat), side) =
            (footings[0], footings.get(1).copied().unwrap_or(none));
        Self { body, material, facet, normal, side: side.0, flat: [flat, side.1], phase }
    }

    #[inline(always)]
    pub fn main(&self) -> Foothold {
        Foothold { body: self.body, material: self.material, facet: self.facet, normal: self.normal }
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
