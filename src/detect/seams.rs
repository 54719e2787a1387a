//! The manifolds of one convex solid against a mesh or a compound, without the contacts that its seams would add.
//!
//! Seams are found from the pieces near the solid, so it does not matter how they are welded, wound or repeated. The
//! contacts are taken nearest first. The solid lies wholly on one side of a contact's plane, so a piece that lies
//! wholly on the other side cannot be reached: it only lends its points to that contact. Any other contact on an edge
//! is false if a second piece goes on from that edge towards the solid.

use super::closest::closest;
use super::contact::{Contact, Limits, Pair, Points, SAME_DIRECTION, looks_along};
use super::manifold::{Manifold, ManifoldPoint};
use super::outline::{CUT, meeting};
use super::parts::{Part, with_part};
use super::reduce::reduce;
use super::solid::{Face, Solid};
use crate::math::{Aabb, Mat3, Pose, Vec3};
use crate::shape::{Core, Shape};
use std::cell::Cell;

/// Steps under this share of a coordinate are flush, since modelling tools round to single precision.
const FLUSH: f64 = 2.0 * f32::EPSILON as f64;
/// But a step of this share of the solid's size is always real.
const LARGEST_FLUSH: f64 = 1e-3;

/// A face comes before an edge whose gap is less by this share of a flush step, which is a thousand roundings.
const EDGE_HANDICAP: f64 = 1e-6;

/// A piece surely rises from a contact if the sine of the slope to its centre is over this, which no tie explains.
const STEEP_RISE: f64 = 0.1;

/// A face lends points only if this is under the cosine of its angle to the contact's plane.
const STEEPEST_LENDER: f64 = 0.5;
/// A curved piece lends its own points if its normal's squared distance from the contact's is under this: 2°.
const NEARLY_PARALLEL: f64 = 1e-3;

#[derive(Clone, Copy)]
struct Candidate {
    contact: Contact,
    id: u32,
    material: u64,
    bounds: Aabb,
    /// The index of the group that its points go to.
    group: Option<usize>,
}

/// The pieces of one material that share a normal.
struct Group {
    /// From the pieces to the solid.
    outward: Vec3,
    /// How far the first piece reaches along `outward`.
    level: f64,
    flat: [bool; 2],
    id: u32,
    material: u64,
}

#[derive(Default)]
struct Scratch {
    candidates: Vec<Candidate>,
    groups: Vec<Group>,
    points: Vec<ManifoldPoint>,
}

thread_local! {
    /// Keeps its capacity between calls, and nothing else.
    static SCRATCH: Cell<Option<Scratch>> = const { Cell::new(None) };
}

/// One solid against the pieces of a shape, in that shape's frame.
pub(super) struct Seams<'a> {
    solid: &'a Solid<'a>,
    shape: &'a Shape,
    limits: Limits,
    region: Aabb,
    flush: f64,
}

impl<'a> Seams<'a> {
    /// `bounds` are the solid's.
    pub fn new(solid: &'a Solid<'a>, bounds: Aabb, shape: &'a Shape, limits: Limits) -> Self {
        let flush = (FLUSH * bounds.max.max(-bounds.min).max_element()).min(LARGEST_FLUSH * limits.size);
        Self { solid, shape, limits, region: bounds.padded(limits.margin.max(0.0) + flush), flush }
    }

    /// Visits the manifolds, with the second of their pieces and materials filled in.
    pub fn manifolds(&self, visit: &mut impl FnMut(Manifold)) {
        let mut scratch = SCRATCH.try_with(Cell::take).ok().flatten().unwrap_or_default();
        let Scratch { candidates, groups, points } = &mut scratch;
        candidates.clear();
        groups.clear();
        self.shape.pieces(&self.region, &mut |piece| {
            let part = Part::of(self.shape, piece);
            if let Some(mut contact) = self.pair(&Solid::new(&part, &Pose::IDENTITY)).contact() {
                contact.rank += if contact.manifold.flat[1] { 0.0 } else { EDGE_HANDICAP * self.flush };
                let bounds = part.bounds(&Pose::IDENTITY).padded(self.blur());
                candidates.push(Candidate { contact, id: part.id, material: part.material, bounds, group: None });
            }
        });
        candidates.sort_unstable_by(|x, y| x.contact.rank.total_cmp(&y.contact.rank).then(x.id.cmp(&y.id)));
        for index in 0..candidates.len() {
            self.with_piece(candidates[index].id, |piece| self.assign(index, piece, candidates, groups));
        }
        for (index, group) in groups.iter().enumerate() {
            visit(self.merge(group, candidates.iter().filter(|candidate| candidate.group == Some(index)), points));
        }
        _ = SCRATCH.try_with(|kept| kept.set(Some(scratch)));
    }

    /// How far a contact's point may lie from the feature that it stands for.
    fn blur(&self) -> f64 {
        self.limits.slack + self.flush
    }

    fn pair<'b>(&'b self, piece: &'b Solid<'b>) -> Pair<'b> {
        Pair { solids: [self.solid, piece], limits: self.limits }
    }

    fn with_piece<T>(&self, id: u32, visit: impl FnOnce(&Solid) -> T) -> T {
        with_part(self.shape, id, |part| visit(&Solid::new(part, &Pose::IDENTITY)))
    }

    /// Gives a candidate its true manifold and a group, or leaves it out.
    fn assign(&self, index: usize, piece: &Solid, candidates: &mut [Candidate], groups: &mut Vec<Group>) {
        let Candidate { contact: Contact { manifold: own, .. }, id, material, .. } = candidates[index];
        let cover = groups.iter().find(|group| piece.height(group.outward) <= group.level + self.flush);
        let manifold = if let Some(cover) = cover {
            self.lent(&own, piece, cover.outward)
        } else if self.is_false(&candidates[index], piece, candidates) {
            // The deepest contact is never given up, or a solid sunk in a fold would have none.
            self.on_face(piece, &own).or((index == 0).then_some(own))
        } else {
            Some(own)
        };
        let Some(manifold) = manifold else { return };
        let (outward, level) = (-manifold.normal, piece.height(-manifold.normal));
        let level = cover.map_or(level, |cover| cover.level);
        let is_alike = |group: &Group| group.outward == outward && group.level == level && group.material == material;
        let group = groups.iter().position(is_alike).unwrap_or_else(|| {
            groups.push(Group { outward, level, flat: manifold.flat, id, material });
            groups.len() - 1
        });
        groups[group].flat[1] |= manifold.flat[1] && looks_along(piece.face(outward), outward, SAME_DIRECTION);
        // Which of the pieces in one plane comes first is up to rounding, so the least id names them all.
        if id < groups[group].id && -piece.height(-outward) >= level - self.flush {
            groups[group].id = id;
        }
        (candidates[index].contact.manifold, candidates[index].group) = (manifold, Some(group));
    }

    /// The points that a piece adds to a contact whose plane covers it.
    fn lent(&self, own: &Manifold, piece: &Solid, outward: Vec3) -> Option<Manifold> {
        let apart = own.normal.distance_squared(-outward);
        let adopted = Manifold { normal: -outward, ..*own };
        if self.solid.is_round() {
            return None;
        }
        match piece.face(outward) {
            _ if apart <= SAME_DIRECTION => Some(adopted),
            Some(face) if face.normal.dot(outward) >= STEEPEST_LENDER => self.along(piece, face, outward, own),
            _ => (apart <= NEARLY_PARALLEL).then_some(adopted),
        }
    }

    /// Whether the contact is on an edge or a corner from which another piece rises above the contact's plane.
    fn is_false(&self, candidate: &Candidate, piece: &Solid, all: &[Candidate]) -> bool {
        let manifold = &candidate.contact.manifold;
        let (outward, deepest) = (-manifold.normal, manifold.deepest());
        if looks_along(piece.face(outward), outward, SAME_DIRECTION) {
            return false;
        }
        let origin = deepest.point - outward * (0.5 * deepest.gap);
        let spot = Solid { core: &Core::Point, radius: 0.0, basis: Mat3::IDENTITY, origin, ..*self.solid };
        let level = piece.height(outward) + self.flush;
        let mut near = all.iter().filter(|other| other.bounds.overlaps(&Aabb { min: origin, max: origin }));
        near.any(|other| {
            let rises = |other: &Solid| {
                // A face chosen on a near tie may touch an edge well short of the piece's top.
                let onward = other.centre() - origin;
                let is_steep = onward.dot(outward) > STEEP_RISE * onward.length();
                (is_steep || other.height(outward) > level) && closest(&spot, other, self.blur()).is_some()
            };
            other.id != candidate.id && self.with_piece(other.id, rises)
        })
    }

    /// The contact with the face alone, in place of a false one.
    fn on_face(&self, piece: &Solid, own: &Manifold) -> Option<Manifold> {
        let is_surface = matches!(piece.core, Core::Triangle(_) | Core::Link(_));
        let face = piece.face(if is_surface { self.solid.centre() - piece.centre() } else { -own.normal })?;
        self.along(piece, face, face.normal, own)
    }

    /// The points over a piece's face, along `outward`, in place of its `own` manifold.
    fn along(&self, piece: &Solid, face: Face, outward: Vec3, own: &Manifold) -> Option<Manifold> {
        // What lies much deeper than the pieces overlap is beside the face, not behind it.
        let floor = 2.0 * own.deepest().gap.min(0.0) - 2.0 * self.limits.slack;
        self.pair(piece).along(1, face, outward).filter(|manifold| manifold.deepest().gap >= floor)
    }

    fn merge<'b>(
        &self,
        group: &Group,
        members: impl Iterator<Item = &'b Candidate> + Clone,
        points: &mut Vec<ManifoldPoint>,
    ) -> Manifold {
        points.clear();
        let is_shared = members.clone().nth(1).is_some();
        for member in members {
            // The solid's own corners keep their ids from piece to piece.
            let named = |id: u32| if id < CUT - 1 || self.solid.is_round() { id } else { meeting(id, member.id) };
            let (own, mut all) = (member.contact.manifold.points(), Points::new());
            // A full manifold may have dropped a point that is a corner of the whole patch.
            if is_shared && own.len() == 4 {
                self.with_piece(member.id, |piece| {
                    let face =
                        piece.face(group.outward).filter(|face| face.normal.dot(group.outward) >= STEEPEST_LENDER);
                    face.map(|face| self.pair(piece).over_face(1, face, group.outward, &mut all))
                });
            }
            points.extend(all.iter().chain(own).map(|p| ManifoldPoint { id: named(p.id), ..*p }));
        }
        // Points on a slope that falls away must not crowd out those on the ridge, which bear the load.
        let worth = |p: &ManifoldPoint| {
            let fall = (group.level + 0.5 * p.gap - p.point.dot(group.outward)) / self.blur();
            1.0 / (1.0 + fall * fall)
        };
        let manifold = match is_shared {
            false => Manifold::new(-group.outward, points, group.flat),
            true => Manifold::new(-group.outward, &reduce(points, group.outward, self.limits.slack, worth), group.flat),
        };
        Manifold { pieces: [0, group.id], materials: [0, group.material], ..manifold }
    }
}
