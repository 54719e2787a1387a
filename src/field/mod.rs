//! Soft fields, and the pairs that they are pushing apart.

mod push;

use crate::body::{Bodies, Body, FieldId, PairMap, Relation, Slots};
use crate::error::{self, Result};
use crate::limits::{MAX_MASS, MAX_SIZE, MIN_MASS, MIN_SIZE};
use crate::math::Vec3;
use crate::refill::refill_fields;
use crate::respond::FieldLaw;
use crate::schedule::Queue;

/// A sphere about a body's centre of mass that repels other bodies in proportion to their overlap with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    /// In m.
    pub radius: f64,
    /// In N/m.
    pub stiffness: f64,
    /// In N·s/m.
    pub damping: f64,
}

impl Field {
    pub fn check(&self) -> Result<()> {
        error::positive("radius", self.radius, MIN_SIZE, MAX_SIZE)?;
        error::positive("stiffness", self.stiffness, MIN_MASS, MAX_MASS)?;
        error::non_negative("damping", self.damping, MAX_MASS).map(drop)
    }
}

/// Two bodies that a field, or both of theirs, is pushing apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Immersion {
    /// The lower first.
    pub bodies: [u32; 2],
    /// World time of the next step. Infinite for a freed slot.
    pub time: f64,
    /// On the second body until then, in N.
    pub force: Vec3,
    /// The second body's centre from the first's, and the energy in the spring, at the last step.
    pub position: Vec3,
    pub stored: f64,
    /// By damping so far, in J. It is negative while the field stores more than was put in.
    pub absorbed: f64,
    /// The tick interval that `steps` counts in, wrapped.
    pub steps_tick: u32,
    pub steps: u32,
}

impl Immersion {
    pub const VACANT: Self = Self {
        bodies: [0; 2],
        time: f64::INFINITY,
        force: Vec3::ZERO,
        position: Vec3::ZERO,
        stored: 0.0,
        absorbed: 0.0,
        steps_tick: 0,
        steps: 0,
    };
}

#[derive(Clone, Debug, Default)]
pub struct Fields {
    slots: Slots<5>,
    /// With the body that carries each.
    items: Vec<(u32, Field)>,
    immersions: Vec<Immersion>,
    free_immersions: Vec<u32>,
    /// The index of each pair's immersion.
    pairs: PairMap<u32>,
    /// The immersions by time.
    queue: Queue,
}

refill_fields!(Fields { slots, items, immersions, free_immersions, pairs, queue } []);

impl Fields {
    pub fn slots(&self) -> &Slots<5> {
        &self.slots
    }

    /// A field, after the body that carries it.
    pub fn get(&self, index: u32) -> (u32, Field) {
        self.items[index as usize]
    }

    pub fn add(&mut self, bodies: &mut Bodies, body: u32, field: &Field) -> FieldId {
        let id = self.slots.insert(&mut self.items, (body, *field));
        self.set(bodies, id.index(), body, field);
        id
    }

    pub fn set(&mut self, bodies: &mut Bodies, index: u32, body: u32, field: &Field) {
        self.items[index as usize] = (body, *field);
        bodies.edit_extras(body, |extras| extras.field = Some((index, field.radius)));
    }

    /// Removes the field that a body carries, if any.
    pub fn remove(&mut self, bodies: &mut Bodies, body: u32) {
        if let Some((index, _)) = bodies.extras(&bodies[body]).field {
            bodies.edit_extras(body, |extras| extras.field = None);
            self.slots.release(index);
        }
    }

    /// Makes room for the fields that had these slots, each of which must then be [set](Self::set).
    pub fn restore_slots(&mut self, slots: Slots<5>) {
        self.items.resize(slots.generations.len(), (Body::NONE, Field { radius: 0.0, stiffness: 0.0, damping: 0.0 }));
        self.slots = slots;
    }

    /// By index, vacant ones included; the indices that are free; and the index of each pair's.
    pub fn immersions(&self) -> (&[Immersion], &Vec<u32>, &PairMap<u32>) {
        (&self.immersions, &self.free_immersions, &self.pairs)
    }

    /// Takes the first two of what [`Self::immersions`] gives.
    pub fn restore_immersions(&mut self, immersions: Vec<Immersion>, free: Vec<u32>) {
        let live = || (0..).zip(&immersions).filter(|(_, immersion)| immersion.time < f64::INFINITY);
        live().for_each(|(index, immersion)| self.queue.set(index, immersion.time));
        self.pairs = PairMap::of(live().map(|(index, immersion)| (immersion.bodies, index)));
        (self.immersions, self.free_immersions) = (immersions, free);
    }

    /// The time of the next step. Infinite if there is none.
    #[inline]
    pub fn earliest(&self) -> f64 {
        self.queue.earliest()
    }

    /// Likewise among a body's immersions.
    pub fn next_step_of(&self, body: u32) -> f64 {
        let times = self.pairs.partners(body).map(|(_, immersion)| self.immersions[immersion as usize].time);
        times.fold(f64::INFINITY, f64::min)
    }

    /// The sum of the forces on a body, in N.
    pub fn force_on(&self, body: u32) -> Vec3 {
        let force =
            |(other, at): (u32, u32)| self.immersions[at as usize].force * if other < body { 1.0 } else { -1.0 };
        self.pairs.partners(body).map(force).sum()
    }

    fn set_time(&mut self, immersion: u32, time: f64) {
        self.immersions[immersion as usize].time = time;
        self.queue.set(immersion, time);
    }

    /// Brings the next step of each of a body's immersions forward to `time`.
    #[inline]
    pub fn hasten(&mut self, body: u32, time: f64) {
        if self.immersions.is_empty() {
            return;
        }
        for (_, immersion) in self.pairs.partners(body) {
            self.immersions[immersion as usize].time = time;
            self.queue.set(immersion, time);
        }
    }

    #[inline]
    fn field_of(&self, bodies: &Bodies, body: &Body) -> Option<(u32, Field)> {
        let (index, _) = bodies.extras(body).field?;
        Some((index, self.items[index as usize].1))
    }

    /// The spring between two bodies, if they have one.
    pub fn law(&self, bodies: &Bodies, a: u32, b: u32) -> Option<FieldLaw> {
        let (first, second) = (&bodies[a], &bodies[b]);
        let alone = |field: Field, other: &Body| {
            let Field { radius, stiffness, damping } = field;
            other.is_dynamic().then_some(FieldLaw { range: radius + other.radius, stiffness, damping })
        };
        let law = match (self.field_of(bodies, first), self.field_of(bodies, second)) {
            (None, None) => None,
            (Some((_, field)), None) => alone(field, second),
            (None, Some((_, field))) => alone(field, first),
            (Some((_, p)), Some((_, q))) => {
                // In series each takes a share of the overlap, and damps by the square of its share.
                let share = q.stiffness / (p.stiffness + q.stiffness);
                let damping = p.damping * share * share + q.damping * (1.0 - share) * (1.0 - share);
                Some(FieldLaw { range: p.radius + q.radius, stiffness: p.stiffness * share, damping })
            }
        };
        law.filter(|_| !first.sensor && !second.sensor && bodies.intended_relation(a, b) != Relation::None)
    }
}
