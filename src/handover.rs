//! Who answers for a pair: the queue, which finds an impact at its exact time, or the solver, which takes steps.
//!
//! [`owner`] is asked as a body is planned, as the solver finds a manifold, and after an impact. It depends on the
//! pair's facts alone, none of which changes if the whole scene moves steadily.

use crate::body::{Body, Crowd, Mode};
use crate::math::lesser;
use crate::math::tolerance::{SINK, TOUCH};

/// More convex pieces than this, in islands that lie close together, are a *pile*. It cannot be solved again for every
/// blow.
pub const SMALL_ISLAND: u32 = 32;
/// Up to this many have their hard blows answered exactly, however dull those are.
const FEW_PIECES: u32 = 3;
/// A blow is hard from this many times the least speed of a hit.
const HARD: f64 = 4.0;
/// In a pile, a chord may stray by this share of the body's size before its step is ended early.
pub const PILE_SINK: f64 = 0.1;
/// A bounce is too small to follow if its way out lasts less than a tick. However hard the pair is pressed, it is
/// judged as under at most this acceleration, in m/s², so that no brisk bounce is swallowed.
const STANDARD_GRAVITY: f64 = 9.81;
/// With a restitution of one nothing ever ends the bouncing, so only a way out shorter than this is dropped, in
/// seconds.
pub const ELASTIC_WINDOW: f64 = 1e-4;
/// A body's impacts in one tick from which a slow one hands its pair to the solver, for a ball and for other shapes.
const CHATTER: [u16; 2] = [8, 4];
/// Likewise for an impact at any speed that loses energy, and for any impact of a held body.
const HAMMERING: u16 = 24;
/// Likewise in a pile.
const PILE_HAMMERING: u16 = 8;
/// A solid is dull up to this restitution: it keeps a sixteenth of its energy.
const DULL: f64 = 0.25;
/// It is slow if its bounce would take it under this share of its size in a tick.
const SLOW_BOUNCE: f64 = 0.25;
/// It is a bullet if it travels more than this many of its own bounding radii in a tick.
const BULLET_TRAVEL: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Queue,
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Static or kinematic.
    Fixed,
    /// In flight or asleep.
    Free,
    Supported,
    Held,
}

/// What matters of one body.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub role: Role,
    pub ball: bool,
    /// That of its island, if it is held.
    pub crowd: Crowd,
    /// Since the last tick.
    pub impacts: u16,
}

impl Side {
    #[inline]
    pub fn of(body: &Body, impacts: u16) -> Self {
        let role = match body.mode {
            _ if !body.is_dynamic() => Role::Fixed,
            Mode::Held(_) => Role::Held,
            Mode::Supported(_) => Role::Supported,
            _ => Role::Free,
        };
        Self { role, ball: body.ball, crowd: if role == Role::Held { body.crowd } else { Crowd::Few }, impacts }
    }

    #[inline]
    fn is_solved(&self) -> bool {
        matches!(self.role, Role::Fixed | Role::Held)
    }

    #[inline]
    pub fn chatters(&self) -> bool {
        self.impacts >= CHATTER[usize::from(!self.ball)]
    }

    /// Whether it has had so many impacts that the solver takes all of its pairs until the tick, without bounces.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.impacts >= if self.crowd == Crowd::Pile { PILE_HAMMERING } else { HAMMERING }
    }
}

/// When the question is asked.
#[derive(Clone, Copy, Debug)]
pub enum Meeting {
    /// They have yet to meet. `radius` is the smaller bounding radius, in m.
    Ahead { radius: f64 },
    /// They already press on each other.
    Lasting,

    /// They touch at the instant of an impact, which has been answered. `was_hit` says that it passed between them.
    Answered { was_hit: bool },
}

#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub sides: [Side; 2],
    pub meeting: Meeting,
    /// Along the normal, in m/s: of approach, or once an impact is answered, of parting.
    pub speed: f64,
    /// The acceleration that presses them together, in m/s².
    pub pressing: f64,
    pub restitution: f64,
    /// One of them kicks or vanishes, whatever the speed.
    pub reacts: bool,
    /// The smaller one's, in m.
    pub size: f64,
    /// Between ticks, in s.
    pub period: f64,
}

#[inline(always)]
pub fn owner(facts: &Facts) -> Owner {
    let &Facts { sides: [a, b], meeting, speed, restitution, reacts, size, period, .. } = facts;
    let is_solved = match (meeting, a.is_solved() & b.is_solved()) {
        (Meeting::Lasting, _) | (Meeting::Answered { .. }, true) => true,
        (Meeting::Answered { was_hit }, false) => outruns_events(facts, was_hit),

        (Meeting::Ahead { .. }, true) => {
            let crowd = a.crowd.max(b.crowd);
            let is_hard = (crowd == Crowd::Few) & (speed > HARD * least_hit(size, facts.pressing, period));
            let is_exact = is_hard | (bounces(facts) & ((a.ball & b.ball) | (crowd < Crowd::Pile)));
            !(reacts | is_exact) | a.is_spent() | b.is_spent()
        }
        (Meeting::Ahead { radius }, false) => {
            let (solid, other) = if a.is_solved() { (b, a) } else { (a, b) };
            let is_dull = restitution <= DULL || restitution * speed * period < SLOW_BOUNCE * size;
            other.crowd == Crowd::Pile && !solid.ball && !reacts && is_dull && speed * period < BULLET_TRAVEL * radius
        }
    };
    if is_solved { Owner::Solver } else { Owner::Queue }
}

/// The crowd of an island of so many pieces, which lies in a `cluster` of so many.
#[inline]
pub fn crowd_of(island: u32, cluster: u32) -> Crowd {
    if cluster > SMALL_ISLAND {
        Crowd::Pile
    } else if island > FEW_PIECES {
        Crowd::Small
    } else {
        Crowd::Few
    }
}

/// The speed of approach from which a pair of the solver's hits, rather than presses, in m/s.
#[inline(always)]
pub fn least_hit(size: f64, pressing: f64, period: f64) -> f64 {
    crate::math::greater(SINK * size / period, lesser(pressing, STANDARD_GRAVITY) * period)
}

/// Whether a pair that the solver could take would part fast enough to tell.
#[inline(always)]
pub fn bounces(facts: &Facts) -> bool {
    facts.restitution * facts.speed > least_hit(facts.size, facts.pressing, facts.period)
}

/// Whether a pair that parts at `speed` and is pressed together at `pressing` is back too soon to follow.
#[inline]
pub fn is_lasting(speed: f64, pressing: f64, elastic: bool, period: f64) -> bool {
    pressing > 0.0 && speed < lesser(pressing, STANDARD_GRAVITY) * if elastic { ELASTIC_WINDOW } else { period }
}

/// Whether a pair that has just been answered would raise more events than are worth following.
#[inline]
fn outruns_events(facts: &Facts, was_hit: bool) -> bool {
    let &Facts { sides: [a, b], speed, pressing, restitution, size, period, .. } = facts;
    let (chatters, one_held) =
        (was_hit && (a.chatters() || b.chatters()), a.role == Role::Held || b.role == Role::Held);
    let (is_slow, elastic) = (speed * period < SINK * size, !one_held && restitution == 1.0);
    let rattles = !elastic || speed <= TOUCH * size || !(a.ball || b.ball);
    // What presses two balls on a face together is their spin, which soon dies. So their bounces are followed for as
    // long as they are too few to chatter.
    let patience = if a.role == Role::Supported && b.role == Role::Supported { CHATTER[0].into() } else { 1.0 };
    let is_pressed =
        pressing > TOUCH * size && speed > -TOUCH * size && is_lasting(speed * patience, pressing, elastic, period);
    is_pressed
        || (was_hit && is_slow && one_held)
        || (chatters && ((is_slow && rattles) || (a.impacts.max(b.impacts) >= HAMMERING && !elastic)))
}
