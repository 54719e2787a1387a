//! Assertions.

use super::*;
use carom::math::tolerance::SINK;

/// The tolerance of every result that has a closed form.
pub const EXACT: f64 = 1e-9;

pub trait Quantity: Copy + std::fmt::Debug + std::ops::Sub<Output = Self> {
    fn size(self) -> f64;
}

impl Quantity for f64 {
    fn size(self) -> f64 {
        self.abs()
    }
}

impl Quantity for Vec3 {
    fn size(self) -> f64 {
        self.length()
    }
}

/// `limit` has the values' unit.
#[track_caller]
pub fn within<T: Quantity>(got: T, right: T, limit: f64) {
    let error = (got - right).size();
    assert!(error <= limit, "got {got:?}, not {right:?}: off by {error:.3e}, where {limit:.3e} is allowed");
}

/// `tolerance` is relative, or absolute where the right value is zero.
#[track_caller]
pub fn near<T: Quantity>(got: T, right: T, tolerance: f64) {
    within(got, right, if right.size() == 0.0 { tolerance } else { tolerance * right.size() });
}

#[track_caller]
pub fn exact<T: Quantity>(got: T, right: T) {
    near(got, right, EXACT);
}

#[track_caller]
pub fn at_most(got: f64, limit: f64) {
    assert!(got <= limit, "got {got:?}, which is over {limit:?}");
}

#[track_caller]
pub fn at_least(got: f64, limit: f64) {
    assert!(got >= limit, "got {got:?}, which is under {limit:?}");
}

/// `limit` is in radians.
#[track_caller]
pub fn same_rotation(got: Quat, right: Quat, limit: f64) {
    let apart = 2.0 * (got * right.conjugate()).xyz().length();
    assert!(apart <= limit, "got {got:?}, not {right:?}: {apart:.3e} rad apart");
}

/// The impacts so far are these and no others: each a time and two bodies.
#[track_caller]
pub fn hits_are(sim: &Sim, right: &[(f64, BodyId, BodyId)]) {
    let got: Vec<_> =
        sim.hits.iter().take(right.len() + 3).map(|hit| (hit.time, hit.a.index(), hit.b.index())).collect();
    assert!(sim.hits.len() == right.len(), "{} impacts, not {}: {got:?}", sim.hits.len(), right.len());
    for (hit, &(time, a, b)) in sim.hits.iter().zip(right) {
        assert!((hit.a, hit.b) == (a.min(b), a.max(b)), "the wrong pair at {time} s: {got:?}");
        exact(hit.time, time);
    }
}

/// No body has needed the last resort.
#[track_caller]
pub fn never_froze(sim: &Sim) {
    let freezes = sim.statistics().counters.freezes;
    assert!(freezes == 0, "{freezes} freezes by {} s", sim.time());
}

/// Compares without printing thousands of numbers.
#[track_caller]
pub fn same_bits(a: &Sim, b: &Sim) {
    let (ours, theirs) = (a.bits(), b.bits());
    assert_eq!(ours.len(), theirs.len());
    for (index, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
        assert!(
            *ours == theirs,
            "body {index}: {:?} against {:?}",
            ours.map(f64::from_bits),
            theirs.map(f64::from_bits)
        );
    }
    assert!(a.hits == b.hits, "the impacts differ");
    assert!(a.log == b.log, "the events differ");
}

/// The deepest overlap between balls that all have the given radius, as a share of it.
pub fn deepest_overlap(sim: &Sim, balls: &[BodyId], radius: f64) -> f64 {
    let centres: Vec<_> = balls.iter().map(|&ball| sim.position(ball)).collect();
    assert!(centres.iter().all(|centre| centre.is_finite()));
    let pairs = (0..centres.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    2.0 - pairs.map(|(i, j)| centres[i].distance(centres[j])).fold(f64::INFINITY, f64::min) / radius
}

/// Checks, each time it looks, that the energy has not risen.
pub struct EnergyWatch {
    start: f64,
    lowest: f64,
    rounding: f64,
    /// The solver's contacts are springs that may sink by `SINK` of a body's size. What they store and give back does
    /// not show in the bodies' states, so once the solver has run, the energy may lie this far above its lowest.
    in_contacts: f64,
}

impl EnergyWatch {
    /// `size` is that of the bodies, such as a radius.
    pub fn new(sim: &Sim, size: f64) -> Self {
        let gravity = sim.variant.own_vector(sim.def().gravity).length();
        let weight = gravity * sim.dynamic().map(|body| sim.mass(body)).sum::<f64>();
        let start = sim.energy();
        let rounding = EXACT * start.abs().max(sim.kinetic_energy());
        Self { start, lowest: start, rounding, in_contacts: weight * SINK * size }
    }

    #[track_caller]
    pub fn look(&mut self, sim: &Sim) {
        let has_solved = sim.statistics().counters.ticks > 0 || sim.statistics().held > 0;
        let stored = if has_solved { self.in_contacts } else { 0.0 };
        let (now, limit) = (sim.energy(), (self.lowest + stored).min(self.start) + self.rounding);
        assert!(
            now <= limit,
            "at {} s the energy rose from {} to {now} (at first {})",
            sim.time(),
            self.lowest,
            self.start
        );
        self.lowest = self.lowest.min(now);
    }
}
