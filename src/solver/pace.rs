//! How long each island's step is, and into how many substeps it is cut.
//!
//! These are two needs. A step holds its normals and arms still, so it must be short where those turn or bodies pass
//! each other. A substep sets how stiff contacts are, so it must be short under a heavy load or a tall stack.

use super::batch::{Batch, Kind};
use super::bodies::SolverBodies;
use super::islands::Islands;
use super::kernel::CONTACT_FREQUENCY;
use super::{Context, Held, MAX_SUBSTEPS};
use crate::body::Crowd;
use crate::handover::{SMALL_ISLAND, crowd_of};
use crate::math::tolerance::SINK;
use glam::Vec3 as Vec32;

/// Contacts and joints may ask for this many steps in a tick. More are paid for from the shared budget.
pub const FREE_PARTS: u32 = 16;
/// Steps end at arrivals only while there are fewer paces than this, which leaves room in a byte for all on the grid.
const MOST_ARRIVALS: usize = 64;
/// The most that any small island may have.
pub const MOST_PARTS: u32 = 4096;
/// An island's needs count for less in a large cluster, up to one of this many pieces.
const MOST_SHARED: u32 = 16 * SMALL_ISLAND;
/// An island goes without the first tier if it has more than this many bodies for each constraint that asks. Those then
/// sink four times as far, which is still within what a pile tolerates.
const FEW_ASKERS: u32 = SMALL_ISLAND;
/// A large island's bodies times its steps in a tick stay under this.
const STEP_WORK: u32 = 512;
/// Likewise its bodies times the substeps that a stack or a fast joint asks for.
const HASTE_WORK: u32 = 4096;
const MOST_HASTE: u32 = 256;
/// A blow on joints gets no more substeps in a tick than this.
const MOST_ROUNDS: u32 = 16;
/// A column of n bodies buckles once n³·g·h² / size is about 3.15 times the square of the substeps. This leaves a
/// margin.
const BUCKLING: f32 = 2.0;
/// A heap of thin bodies trembles unless it is stiff. These are the substeps that it wants, squared, for each layer of
/// bodies that fall by their size in a tick. Thicker ones want fewer.
const THIN_HEAP: f32 = 50.0;
/// The substeps wanted, squared, for each unit of the ratio of masses.
const SQUARED_SUBSTEPS_PER_RATIO: f32 = 4.0;
/// A small island under a crushing load takes up to this many substeps, until it sinks by under this share of its size.
const MOST_CRUSHING: f32 = 128.0;
const CRUSHED: f32 = 0.1;
/// A load is crushing if it would move a body by this many sizes in a tick, and so sink it that far at
/// [`MAX_SUBSTEPS`]. The step after it has gone needs as many, to take back its warm start.
pub const CRUSHING: f32 =
    CRUSHED * (CONTACT_FREQUENCY * CONTACT_FREQUENCY) as f32 * (MAX_SUBSTEPS * MAX_SUBSTEPS) as f32;
/// A step with less than this share of a whole substep corrects errors too abruptly to guide the next.
const BRIEF: f64 = 0.5;

/// What one constraint asks of the island that `slot` is in.
#[derive(Clone, Copy, Debug)]
pub struct Need {
    pub slot: u32,
    /// How many times the substeps must double.
    pub tier: u8,
    /// Into how many steps a tick must be cut.
    pub parts: f32,
    /// The substeps in a tick that it would like, if its island can afford them.
    pub haste: f32,
    /// Likewise, to pass a blow along its joints. These leave joints as stiff as they were: to stiffen one that is
    /// stretched would fling its bodies.
    pub rounds: f32,
    /// The world time by which the step should end, since a kinematic body may stop there.
    pub arrival: f64,
    pub linkage: Linkage,
}

/// What holds an island's joints besides their locks. The more that does, the more they must be damped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Linkage {
    #[default]
    Loose,
    /// Friction, or a weak motor.
    Rubbing,
    /// A strong motor, or a gear with a spring, that drives other joints.
    Geared,
}

impl Need {
    #[inline]
    pub fn new(slot: u32, tier: u8, parts: f32) -> Self {
        Self { slot, tier, parts, haste: 0.0, rounds: 0.0, arrival: f64::INFINITY, linkage: Linkage::Loose }
    }
}

/// Each body's inverse mass over the sum of the two.
#[inline]
pub fn shares(inverse_a: f32, inverse_b: f32) -> [f32; 2] {
    [inverse_a / (inverse_a + inverse_b), inverse_b / (inverse_a + inverse_b)]
}

/// How many times `base` substeps must double for a constraint with these shares. `squared` is the square of the
/// substeps that it would need if its reduced mass were that of the heavier body.
#[inline]
pub fn mass_tier(base: u32, [a, b]: [f32; 2], squared: f32) -> u8 {
    let (heavy, light) = if a < b { (a, b) } else { (b, a) };
    let is_enough = |substeps: u32| {
        let have = (substeps * substeps) as f32 * heavy;
        substeps >= MAX_SUBSTEPS || heavy == 0.0 || (have >= SQUARED_SUBSTEPS_PER_RATIO * light && have >= squared)
    };
    let mut tier = 0;
    while !is_enough(base << tier) {
        tier += 1;
    }
    tier
}

/// A soft contact sinks by g/ω² under its own weight, and ω rises with the substeps, so small bodies need more of them.
/// `fall` is g·h² over the smaller size.
#[inline]
pub fn contact_tier(base: u32, shares: [f32; 2], fall: f32) -> u8 {
    mass_tier(base, shares, fall * (1.0 / (SINK * CONTACT_FREQUENCY * CONTACT_FREQUENCY)) as f32)
}

/// The substeps that a contact would like, if it needs more than any island is sure to get. `pressed` is its load times
/// the tick squared, over the smaller size.
#[inline]
pub fn crushing_haste([a, b]: [f32; 2], pressed: f32) -> f32 {
    let ratio = if a.min(b) > 0.0 { a.max(b) / a.min(b) } else { 0.0 };
    let sinking = pressed / (CRUSHED * (CONTACT_FREQUENCY * CONTACT_FREQUENCY) as f32);
    (SQUARED_SUBSTEPS_PER_RATIO * ratio).max(sinking).sqrt().min(MOST_CRUSHING)
}

/// How many times `base` substeps must double to reach `wanted`.
pub fn tier_of(base: u32, wanted: f32) -> u8 {
    let mut tier = 0;
    while base << tier < MAX_SUBSTEPS && ((base << tier) as f32) < wanted {
        tier += 1;
    }
    tier
}

/// How short an island's substeps are, and how stiff that makes its joints.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Firmness {
    /// How many times the substeps double, and how many of those leave joints as they were.
    pub tier: u8,
    pub idle: u8,
    pub linkage: Linkage,
}

/// What the islands that are solved together have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    parts: u32,
    pub firmness: Firmness,
    /// Substeps in a tick.
    pub rate: u32,
    /// The world time at which the step ends.
    pub end: f64,
    /// Of the step and of each substep, in s.
    pub duration: f64,
    pub substep: f64,
    pub substeps: u32,
    /// The substep over that of a step which starts on the grid. Contacts are as stiff as they would be in that.
    pub share: f64,
    /// The share by which its last impulses raise the warm starts. A blow in a very short substep is a vast force,
    /// which a longer one would give again for all of its length. So above [`MAX_SUBSTEPS`] they are taken in by
    /// degrees.
    trust: f32,
    /// It is a whole tick, of the least number of substeps.
    pub is_usual: bool,
}

impl Pace {
    fn new(context: &Context, parts: u32, firmness: Firmness, end: f64) -> Self {
        let tier = firmness.tier;
        let rate = (context.substeps << tier).max(2 * parts * u32::from(parts > 1));
        let duration = end - context.clock.time;
        let whole = duration / context.period * f64::from(rate);
        let substeps = ((whole * (1.0 - 1e-3)).ceil() as u32).max(1);
        let (substep, share) = (duration / f64::from(substeps), whole / f64::from(substeps));
        let is_usual = end == context.clock.tick_time && parts == 1 && tier == 0 && context.clock.has_just_ticked();
        let trust = if whole < BRIEF { 0.0 } else { (MAX_SUBSTEPS as f32 / rate as f32).min(1.0) };
        Self { parts, firmness, rate, end, duration, substep, substeps, share, trust, is_usual }
    }

    /// The next warm start, from the `old` one and the `impulses` of the last substep.
    #[inline(always)]
    pub fn warm_start<const N: usize>(&self, old: [f32; N], impulses: [f32; N]) -> [f32; N] {
        let new = impulses.map(|impulse| impulse * (1.0 / self.substep as f32));
        if self.trust == 1.0 {
            return new;
        }
        let falls = |at: usize| self.trust > 0.0 && new[at].abs() < old[at].abs();
        std::array::from_fn(|at| if falls(at) { new[at] } else { old[at] + (new[at] - old[at]) * self.trust })
    }
}

/// What is known of one island, at its root.
#[derive(Clone, Copy)]
struct Demand {
    bodies: u32,
    crowd: Crowd,
    pinned: bool,
    linkage: Linkage,
    tier: u8,
    pace: u8,
    parts: f32,
    haste: f32,
    rounds: f32,
    forces_end: f64,
    arrival: f64,
    /// How many of its contacts could be the joins of a stack.
    joins: u32,
    /// How many of its constraints ask for a tier.
    askers: u32,
}

/// The extent of an island's centres, along gravity and across it, with the sums of its bodies' sizes and falls.
#[derive(Clone, Copy)]
struct Build {
    low: Vec32,
    high: Vec32,
    size: f32,
    fall: f32,
}

#[derive(Default)]
pub struct Paces {
    pub list: Vec<Pace>,
    /// By slot: the index of its pace, and the size of its island.
    of_slots: Vec<(u8, Crowd)>,
    /// The bodies whose steps the shared budget pays for.
    pub price: usize,
    demands: Vec<Demand>,
    builds: Vec<Build>,
}

impl Paces {
    #[inline]
    pub fn index(&self, slot: usize) -> u8 {
        self.of_slots[slot].0
    }

    #[inline]
    pub fn of(&self, slot: usize) -> &Pace {
        &self.list[usize::from(self.index(slot))]
    }

    #[inline]
    pub fn crowd(&self, slot: usize) -> Crowd {
        self.of_slots[slot].1
    }

    /// Whether any body is pinned in the island whose root this is.
    pub fn is_pinned(&self, root: usize) -> bool {
        self.demands[root].pinned
    }

    /// Gives every body and entry its pace.
    pub fn choose(
        &mut self,
        context: &Context,
        held: &[Held],
        solver_bodies: &SolverBodies,
        islands: &Islands,
        batches: &mut [Batch],
    ) {
        let none = Demand {
            bodies: 0,
            crowd: Crowd::Few,
            pinned: false,
            linkage: Linkage::Loose,
            tier: 0,
            pace: 0,
            parts: 1.0,
            haste: 0.0,
            rounds: 0.0,
            forces_end: f64::INFINITY,
            arrival: f64::INFINITY,
            joins: 0,
            askers: 0,
        };
        self.demands.clear();
        self.demands.resize(held.len(), none);
        for (held, &root) in held.iter().zip(&islands.roots) {
            let demand = &mut self.demands[root as usize];

            (demand.bodies, demand.pinned) = (demand.bodies + 1, demand.pinned | held.pinned);
            demand.forces_end = crate::math::lesser(demand.forces_end, held.forces_end);
        }
        for need in batches.iter().flat_map(|batch| &batch.needs) {
            let demand = &mut self.demands[islands.roots[need.slot as usize] as usize];
            (demand.tier, demand.parts) = (demand.tier.max(need.tier), demand.parts.max(need.parts));
            (demand.askers, demand.linkage) =
                (demand.askers + u32::from(need.tier > 0), demand.linkage.max(need.linkage));
            demand.rounds = demand.rounds.max(need.rounds);
            (demand.haste, demand.arrival) =
                (demand.haste.max(need.haste), crate::math::lesser(demand.arrival, need.arrival));
        }
        self.stiffen_stacks(context, solver_bodies, islands, batches);
        self.list.clear();
        self.price = 0;
        for (demand, &[island, cluster]) in
            self.demands.iter_mut().zip(&islands.pieces).filter(|(demand, _)| demand.bodies > 0)
        {
            demand.crowd = crowd_of(island, cluster);
            if demand.tier == 1 && demand.linkage < Linkage::Geared && demand.askers * FEW_ASKERS < demand.bodies {
                demand.tier = 0;
            }
            let firmness = demand.firmness(context.substeps);
            // One fast corner is less of a large pile.
            demand.parts /= (island.max(cluster.min(MOST_SHARED)) as f32 / SMALL_ISLAND as f32).max(1.0).sqrt();
            let can_pay = self.price + demand.bodies as usize <= context.spare;
            let (wanted, parts) = demand.parts(context, if can_pay { MOST_PARTS } else { FREE_PARTS });
            self.price += if wanted > FREE_PARTS { demand.bodies as usize } else { 0 };
            let mut end = context.clock.step_end(parts);
            if (demand.bodies <= STEP_WORK || context.clock.has_just_ticked()) && self.list.len() < MOST_ARRIVALS {
                end = crate::math::lesser(end, demand.arrival);
            }

            let known =
                self.list.iter().position(|pace| (pace.parts, pace.firmness, pace.end) == (parts, firmness, end));
            demand.pace = known.unwrap_or_else(|| {
                self.list.push(Pace::new(context, parts, firmness, end));
                self.list.len() - 1
            }) as u8;
        }
        self.of_slots.clear();
        let of_root = |demand: &Demand| (demand.pace, demand.crowd);
        self.of_slots.extend(islands.roots.iter().map(|&root| of_root(&self.demands[root as usize])));
        if self.list.len() > 1 {
            for entry in batches.iter_mut().flat_map(|batch| &mut batch.entries) {
                entry.pace = self.index(entry.slots[0].min(entry.slots[1]) as usize);
            }
        }
    }

    /// Asks more substeps for each island that is so slender that it would buckle, or of such thin bodies that it would
    /// tremble.
    fn stiffen_stacks(
        &mut self,
        context: &Context,
        solver_bodies: &SolverBodies,
        islands: &Islands,
        batches: &[Batch],
    ) {
        let can_afford = |demand: &Demand| demand.bodies > 2 && demand.bodies * 2 * context.substeps <= HASTE_WORK;
        if context.down == Vec32::ZERO || !self.demands.iter().any(can_afford) {
            return;
        }
        for entry in batches.iter().flat_map(|batch| &batch.entries) {
            if matches!(entry.kind, Kind::Face | Kind::Edge)
                && entry.slots[0].max(entry.slots[1]) < solver_bodies.still()
            {
                self.demands[islands.roots[entry.slots[0] as usize] as usize].joins += 1;
            }
        }
        let planar = context.bodies.is_planar();
        let across =
            if planar { (context.down.cross(Vec32::Z), Vec32::Z) } else { context.down.any_orthonormal_pair() };
        self.builds.clear();
        self.builds
            .resize(solver_bodies.items.len(), Build { low: Vec32::ZERO, high: Vec32::ZERO, size: 0.0, fall: 0.0 });
        for (solver_body, &root) in solver_bodies.items.iter().zip(&islands.roots) {
            let (build, offset) = (
                &mut self.builds[root as usize],
                (solver_body.centre - solver_bodies.items[root as usize].centre).as_vec3(),
            );
            let place = Vec32::new(offset.dot(across.0), offset.dot(context.down), offset.dot(across.1));
            (build.low, build.high) = (build.low.min(place), build.high.max(place));
            (build.size, build.fall) = (build.size + solver_body.size, build.fall + solver_body.fall);
        }
        for (demand, build) in self.demands.iter_mut().zip(&self.builds).filter(|(demand, _)| can_afford(demand)) {
            let (extent, size) = (build.high - build.low, build.size / demand.bodies as f32);
            let layers = (0.5 * extent.y / size).min(demand.joins as f32) + 1.0;
            let is_slender = extent.y > 2.0 * if planar { extent.x } else { extent.x.min(extent.z) };
            let buckling = if is_slender { layers * layers * layers / BUCKLING } else { 0.0 };
            let fall = build.fall / build.size;
            demand.haste = demand.haste.max((buckling.max(THIN_HEAP * (layers - 1.0) * fall) * fall).sqrt());
        }
    }
}

impl Demand {
    /// `base` is the least number of substeps in a tick.
    fn firmness(&self, base: u32) -> Firmness {
        let raised = |mut tier: u8, wanted: f32, most: u32| {
            while ((base << tier) as f32) < wanted && base << (tier + 1) <= most.min(HASTE_WORK / self.bodies) {
                tier += 1;
            }
            tier
        };
        let firm = raised(self.tier, self.haste, MOST_HASTE);
        let tier = raised(firm, self.rounds, MOST_ROUNDS);
        Firmness { tier, idle: tier - firm, linkage: self.linkage }
    }

    /// Into how many steps its constraints cut its tick, up to `most`, and into how many its fields then do. Both are
    /// powers of two.
    fn parts(&self, context: &Context, most: u32) -> (u32, u32) {
        let afforded = if self.bodies > SMALL_ISLAND { (STEP_WORK / self.bodies).max(1) } else { MOST_PARTS };

        let mut parts = 1;
        while (parts as f32) < self.parts && 2 * parts <= afforded.min(most) {
            parts *= 2;
        }
        let own = parts;
        while self.forces_end < f64::INFINITY
            && context.clock.step_end(parts) > self.forces_end
            && 2 * parts <= afforded
        {
            parts *= 2;
        }
        (own, parts)
    }
}
