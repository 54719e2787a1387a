//! What is due to happen to a body.

use crate::body::Body;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// Nothing but another look ahead.
    Look,
    /// The search for a meeting with its partner got no further.
    Search,
    /// Its box has run out.
    BoxEnd,
    PathEnd,
    /// It is kinematic, and reaches its target. That comes after the caller's edits at that instant.
    Arrival,
    /// It rolls off the face that supports it.
    Unseat,
    Impact,

    /// It begins or ceases to overlap its partner, with which it does not collide.
    Enter,
    Leave,
    /// One of the two enters or leaves a part of the other that is a sensor.
    Visit,
    /// It comes within range of a field.
    Immerse,
}

/// One event of a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Next {
    /// World time. Infinite if there is none.
    pub time: f64,
    pub partner: u32,
    pub due: Due,
}

impl Next {
    pub const NEVER: Self = Self::alone(f64::INFINITY, Due::Look);

    #[inline]
    pub const fn alone(time: f64, due: Due) -> Self {
        Self { time, partner: Body::NONE, due }
    }

    /// Becomes `other` if that is sooner.
    #[inline]
    pub fn keep_sooner(&mut self, other: Self) {
        if other.time < self.time {
            *self = other;
        }
    }
}

/// A body's next event. Until then its box holds it, and it hits nothing that was planned before it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub struct Plan {
    pub time: f64,
    pub partner: u32,
    /// The partner's `stamp` when the event was found. If it has changed, the event is void.
    pub partner_stamp: u32,
    /// Counts the changes of the body's path.
    pub stamp: u32,
    /// How far ahead it looks, in m. Zero until it is first planned.
    pub reach: f32,
    /// A running mean of the neighbours that it finds.
    pub crowd: f32,
    /// Counts its plans, wrapped.
    pub looks: u8,
    pub due: Due,
    /// Whether it is among the world's watchers.
    pub watching: bool,
    /// It is about to land on a pile, so the next tick takes it.
    pub lands: bool,
}

impl Plan {
    pub const IDLE: Self = Self {
        time: f64::INFINITY,
        partner: Body::NONE,
        partner_stamp: 0,
        stamp: 0,
        reach: 0.0,
        crowd: 0.0,
        looks: 0,
        due: Due::Look,
        watching: false,
        lands: false,
    };
}
