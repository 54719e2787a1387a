//! The parts of bodies: which of them meet, what is in those that sense, and which one lies at a point.

use super::{Bodies, Body, BodyKind, Filter};
use crate::detect::{Placed, Probe};
use crate::math::{Pose, Vec3};
use crate::shape::{Geometry, PartFilter, Shape, ShapeDef, Sieve};

/// Set in the part of a visit where that is kept under its visitor.
const REVERSED: u32 = 1 << 31;

/// A body's stay in a part of another that is a sensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub host: u32,
    /// As the caller numbered it.
    pub part: u32,
    pub visitor: u32,
}

impl Bodies {
    /// Whether any of a body's parts senses, or has a filter of its own.
    #[inline(always)]
    pub fn is_parted(&self, body: &Body) -> bool {
        body.extras != 0 && self.extras(body).parted
    }

    /// Keeps what [`Self::is_parted`] and [`Self::outer_radius`] say true of a body's shape.
    pub(super) fn note_parts(&mut self, index: u32) {
        let (body, shape) = (&self[index], self.shapes.get(self[index].shape));
        let parted = shape.filters() != [PartFilter::NONE] || !shape.sensors().is_empty();
        if parted || self.is_parted(body) {
            let radius =
                shape.sensors().iter().map(|sensor| sensor.radius_about(body.inertia.centre)).fold(0.0, f64::max);
            self.edit_extras(index, |extras| (extras.parted, extras.sensor_radius) = (parted, radius));
        }
    }

    #[inline(always)]
    pub fn has_sensor_parts(&self, body: &Body) -> bool {
        body.extras != 0 && self.extras(body).sensor_radius > 0.0
    }

    /// False for a body all of whose parts are sensors.
    #[inline]
    pub fn has_solids(&self, body: &Body) -> bool {
        !self.is_parted(body) || self.shapes.get(body.shape).has_solids()
    }

    /// The distinct filters of a body's solid parts.
    pub fn filters<'a>(&'a self, body: &'a Body) -> impl Iterator<Item = Filter> + 'a {
        self.shapes.get(body.shape).filters().iter().map(|own| own.over(&body.filter))
    }

    /// Which of the pieces of `a` meet `b`.
    #[inline(always)]
    pub fn sieve(&self, a: u32, b: u32) -> Sieve<'_> {
        self.sieve_unless(&self[a], &self[b], || self.exceptions().get(a, b).is_some())
    }

    /// Likewise, where `is_excepted` tells whether the pair has an exception to its filters.
    #[inline(always)]
    pub fn sieve_unless<'a>(&self, first: &'a Body, second: &'a Body, is_excepted: impl FnOnce() -> bool) -> Sieve<'a> {
        let sifts = (self.is_parted(first) || self.is_parted(second)) && !is_excepted();
        if sifts { Sieve::Pair(&first.filter, &second.filter) } else { Sieve::All }
    }

    /// Whether the parts of `host` that sense may see `visitor`. Their filters have the last word.
    #[inline]
    pub fn senses(&self, host: u32, visitor: u32) -> bool {
        let (first, second) = (&self[host], &self[visitor]);
        self.has_sensor_parts(first)
            && (first.enabled && second.enabled && !second.sensor && self.has_solids(second))
            && (first.kind != BodyKind::Static || second.kind != BodyKind::Static)
            && self.exceptions().get(host, visitor).unwrap_or_else(|| !self.is_joined(host, visitor))
    }

    /// The visits that the two could pay each other, each with the part's shape.
    pub fn possible_visits(&self, a: u32, b: u32) -> impl Iterator<Item = (Visit, &Shape)> {
        [(a, b), (b, a)].into_iter().filter(|&(host, visitor)| self.senses(host, visitor)).flat_map(
            |(host, visitor)| {
                let sensors = self.shapes.get(self[host].shape).sensors().iter();
                sensors.map(move |sensor| (Visit { host, part: sensor.label(0).part, visitor }, sensor))
            },
        )
    }

    /// The part's shape, unless the visit is one that cannot be.
    pub fn sensor_of(&self, visit: &Visit) -> Option<&Shape> {
        let sensors = self.shapes.get(self[visit.host].shape).sensors();
        let at = sensors.binary_search_by_key(&visit.part, |sensor| sensor.label(0).part).ok()?;
        self.senses(visit.host, visit.visitor).then_some(&sensors[at])
    }

    pub fn is_visiting(&self, visit: &Visit) -> bool {
        self.relations.visits.get([visit.host, visit.visitor, visit.part]).is_some()
    }

    pub fn set_visiting(&mut self, &Visit { host, part, visitor }: &Visit, is_inside: bool) {
        for key in [[host, visitor, part], [visitor, host, part | REVERSED]] {
            self.relations.visits.set(key, is_inside.then_some(()));
        }
    }

    /// By rising host, visitor and part.
    pub fn visits(&self) -> impl Iterator<Item = Visit> {
        let forwards = self.relations.visits.iter().filter(|(key, ())| key[2] & REVERSED == 0);
        forwards.map(|&([host, visitor, part], ())| Visit { host, part, visitor })
    }

    /// Those that a body pays or is paid.
    pub fn visits_of(&self, body: u32) -> impl Iterator<Item = Visit> {
        let own = self.relations.visits.from([body, 0, 0]).take_while(move |(key, ())| key[0] == body);
        own.map(|&([first, second, part], ())| match part & REVERSED {
            0 => Visit { host: first, part, visitor: second },
            _ => Visit { host: second, part: part & !REVERSED, visitor: first },
        })
    }

    /// Whether a body is a compound or a surface, whose parts a caller can tell apart.
    #[inline]
    pub fn has_named_parts(&self, body: &Body) -> bool {
        !body.ball && {
            let shape = self.shapes.get(body.shape);
            match shape.geometry() {
                Geometry::Compound(_) => matches!(shape.def(), ShapeDef::Compound { .. }),
                geometry => matches!(geometry, Geometry::Mesh(_)),
            }
        }
    }

    /// The part, triangle or link of a body at a `pose` that is nearest to `point`, among those that the `sieve`
    /// passes.
    pub fn part_at(&self, body: &Body, pose: Pose, sieve: Sieve, point: Vec3) -> u32 {
        let (shape, spot) = (self.shapes.get(body.shape), Probe::Ball { centre: point, radius: 0.0 });
        let found = self.has_named_parts(body).then(|| spot.nearest(&Placed { shape, pose, sieve }, f64::INFINITY));
        found.flatten().map_or(0, |found| shape.label(found.piece).part)
    }

    /// Likewise where the `piece` of what it collides as is known. The hulls of a mesh are not its parts.
    #[inline]
    pub fn part_of(&self, body: &Body, pose: impl FnOnce() -> Pose, piece: u32, point: Vec3) -> u32 {
        let shape = self.shapes.get(body.shape);
        match shape.geometry() {
            Geometry::Mesh(_) if body.is_dynamic() => self.part_at(body, pose(), Sieve::All, point),
            _ => shape.label(piece).part,
        }
    }
}
