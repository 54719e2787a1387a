//! The manifolds of one convex solid against a mesh or a compound, without the contacts that its seams would add.
//!
//! Seams are found from the pieces near the solid, so it does not matter how they are welded, wound or repeated. The
//! pieces are taken nearest first. The solid lies wholly on one side of a contact's plane, so a piece that lies wholly
//! on the other side cannot be reached: it only lends its points to that contact. Any other contact on an edge is false
//! if a second piece goes on from that edge towards the solid.

use super::brim::Brim;
use super::contact::{Limits, Pair, Points, SAME_DIRECTION, looks_along};
use super::groups::{Group, Groups};
use super::manifold::Manifold;
use super::sunk;
use crate::detect::convex::closest::{Closest, closest};
use crate::detect::convex::cull::{Cull, Heading};
use crate::detect::convex::nearest;
use crate::detect::convex::parts::with_part;
use crate::detect::convex::solid::{Face, Solid};
use crate::math::{Aabb, Mat3, Vec3};
use crate::shape::{Core, Shape, Slabs};
use std::cell::Cell;

/// Steps under this share of a coordinate are flush, since modelling tools round to single precision.
const FLUSH: f64 = 2.0 * f32::EPSILON as f64;
/// But a step of this share of the solid's size is always real.
const LARGEST_FLUSH: f64 = 1e-3;
/// A face comes before an edge whose gap is less by this share of a flush step, which is a thousand roundings.
const EDGE_HANDICAP: f64 = 1e-6;
/// A face lends points only if this is under the cosine of its angle to the contact's plane.
const STEEPEST_LENDER: f64 = 0.5;
/// Any other piece lends its own points if its normal's squared distance from the contact's is under this: 2°.
const NEARLY_PARALLEL: f64 = 1e-3;

/// A piece that may be within the margin.
#[derive(Clone, Copy)]
struct Candidate {
    id: u32,
    material: u64,
    bounds: Aabb,
    /// The best axis, once it has been looked for.
    axis: Option<Closest>,
    /// The gap, plus what the axis to be used loses to the best one. The lowest is the surest.
    rank: f64,
    /// The piece's face, if it gives the best axis or ties with it.
    face: Option<Face>,
    /// The solid will pass it by. It is listed only to tell false contacts from true ones.
    is_passed: bool,
}

#[derive(Default)]
struct Scratch {
    candidates: Vec<Candidate>,
    order: Vec<u32>,
    groups: Groups,
}

thread_local! {
    /// Keeps its capacity between calls, and nothing else.
    static SCRATCH: Cell<Option<Box<Scratch>>> = const { Cell::new(None) };
}

/// One solid against the pieces of a shape, in that shape's frame.
pub(in crate::detect) struct Seams<'a> {
    solid: &'a Solid<'a>,
    shape: &'a Shape,
    limits: Limits,
    region: Aabb,
    slabs: Option<Slabs>,
    flush: f64,
    heading: Option<Heading>,
}

impl<'a> Seams<'a> {
    /// `bounds` are the solid's.
    pub fn new(solid: &'a Solid<'a>, bounds: Aabb, shape: &'a Shape, limits: Limits, heading: Option<Heading>) -> Self {
        let flush = (FLUSH * bounds.max.max(-bounds.min).max_element()).min(LARGEST_FLUSH * limits.size);
        let Heading { travel, near } = heading.unwrap_or(Heading { travel: Vec3::ZERO, near: limits.margin.max(0.0) });
        let region = Aabb { min: bounds.min + travel.min(Vec3::ZERO), max: bounds.max + travel.max(Vec3::ZERO) }
            .padded(near + flush);
        let slabs = solid.core.half_extents().map(|half| Slabs {
            centre: solid.origin + travel * 0.5,
            axes: solid.basis,
            half: half + solid.unturn(travel).abs() * 0.5 + (solid.radius + near + flush),
        });
        Self { solid, shape, limits, region, slabs, flush, heading }
    }

    /// Visits the manifolds with the pieces that it `meets`, with the second of their pieces and materials filled in.
    pub fn manifolds(&self, meets: impl Fn(u32) -> bool, visit: &mut dyn FnMut(&mut Manifold)) {
        let mut scratch = SCRATCH.try_with(Cell::take).ok().flatten().unwrap_or_default();
        let Scratch { candidates, order, groups } = &mut *scratch;
        if self.gather(meets, candidates) {
            sunk::manifold(self.solid, self.shape, &self.region, self.flush).iter_mut().for_each(&mut *visit);
        }
        order.clear();
        // A round solid takes no points from the pieces that were not ranked.
        let counts =
            |candidate: &Candidate| candidate.axis.is_some() || !(self.solid.is_round() || candidate.is_passed);
        order.extend((0..candidates.len() as u32).filter(|&k| counts(&candidates[k as usize])));
        order.sort_unstable_by(|&x, &y| {
            candidates[x as usize].rank.total_cmp(&candidates[y as usize].rank).then(x.cmp(&y))
        });
        groups.reset(self.limits.slack, self.flush);
        for may_wait in [true, false] {
            order.retain(|&index| {
                let candidate = &candidates[index as usize];
                self.with_piece(candidate.id, |piece| match groups.cover(piece) {
                    Some(cover) => {
                        self.lend(candidate, piece, cover, groups);
                        false
                    }
                    None => self.lead(candidate, piece, candidates, groups, may_wait),
                })
            });
        }
        groups.manifolds(
            (self.solid.most_points(), self.limits.size),
            |id, outward| self.with_piece(id, |piece| piece.height(outward)),
            &mut |manifold| {
                self.add_brim(candidates, manifold);
                visit(manifold);
            },
        );
        _ = SCRATCH.try_with(|kept| kept.set(Some(scratch)));
    }

    #[inline]
    fn pair<'b>(&'b self, piece: &'b Solid<'b>) -> Pair<'b> {
        Pair { solids: [self.solid, piece], limits: self.limits }
    }

    #[inline]
    fn with_piece<T>(&self, id: u32, visit: impl FnOnce(&Solid) -> T) -> T {
        with_part(self.shape, id, |part| visit(&Solid::unmoved(part)))
    }

    /// Lists and ranks the pieces. Those under a triangle that the solid squarely touches come last without a search.
    /// Returns whether it has left out any whose back is to the solid.
    fn gather(&self, meets: impl Fn(u32) -> bool, candidates: &mut Vec<Candidate>) -> bool {
        candidates.clear();
        let mut floor = None::<Closest>;
        let (cull, margin) = (Cull::new(self.solid), self.limits.margin.max(0.0) + 2.0 * self.limits.slack);
        let (has_backs, mut sees_back) = (self.shape.is_one_sided(), false);
        self.shape.crossing(&self.region, self.slabs.as_ref(), |id| {
            let is_behind = has_backs && self.shape.is_behind(id, self.solid.centre());
            sees_back |= is_behind;
            if is_behind || !meets(id) {
                return;
            }
            with_part(self.shape, id, |part| {
                let is_passed = match (&part.convex.core, &self.heading) {
                    (Core::Triangle(facet), Some(heading)) => cull.passes(facet, heading),
                    (Core::Triangle(facet), None) if cull.drops(facet, margin) => return,
                    _ => false,
                };
                let (solid, material) = (Solid::unmoved(part), part.material);
                let (mut axis, mut face, mut rank) = (None, None, f64::INFINITY);
                if !is_passed && let Some((towards, found)) = self.pair(&solid).triangle_axis() {
                    if found.gap > self.limits.margin {
                        return;
                    }
                    if self.pair(&solid).is_square_on(&found) {
                        (axis, face, rank) = (Some(found), Some(towards), found.gap);
                        floor = floor.filter(|floor| floor.gap <= found.gap).or(axis);
                    }
                }
                candidates.push(Candidate { id, material, bounds: part.own_bounds(), axis, rank, face, is_passed });
            })
        });
        let floor = floor.map(|floor| (-floor.normal, self.flush - floor.on_b().dot(floor.normal)));
        candidates.retain_mut(|candidate| {
            candidate.axis.is_some()
                || candidate.is_passed
                || self.with_piece(candidate.id, |piece| match floor {
                    Some((outward, level)) if piece.height(outward) <= level => true,
                    _ => self.rank(candidate, piece).is_some() || candidate.is_passed,
                })
        });
        sees_back
    }

    /// Finds a candidate's axis, unless the piece is past the margin or will be passed by.
    fn rank(&self, candidate: &mut Candidate, piece: &Solid) -> Option<Closest> {
        let axis = self.pair(piece).best_axis()?;
        if self.heading.is_some_and(|heading| heading.keeps_clear(axis.gap, axis.normal)) {
            candidate.is_passed = true;
            return None;
        }
        let face = piece.face(-axis.normal).map(|face| {
            let gap = -self.solid.height(-face.normal) - piece.height(face.normal);
            (face, axis.gap - gap)
        });
        let face = face.filter(|&(face, loss)| match self.solid.is_round() {
            true => looks_along(Some(face), -axis.normal, SAME_DIRECTION),
            false => loss <= self.limits.tie(axis.gap),
        });
        candidate.rank = axis.gap + face.map_or(EDGE_HANDICAP * self.flush, |(_, loss)| loss);
        (candidate.axis, candidate.face) = (Some(axis), face.map(|(face, _)| face));
        candidate.axis
    }

    /// Adds the solid's brim to its one point, wherever there is a face under it.
    #[inline]
    fn add_brim(&self, candidates: &[Candidate], manifold: &mut Manifold) {
        if manifold.count > 1 {
            return;
        }
        let (outward, margin) = (-manifold.normal, self.limits.margin);
        let mut brim = Brim::of(self.solid, manifold.normal, margin - manifold.points[0].gap);
        for candidate in candidates {
            if brim.is_empty() {
                return;
            }
            self.with_piece(candidate.id, |piece| brim.lower_onto(piece, outward, margin, manifold));
        }
    }

    /// Adds the points of a piece to the contact whose plane covers it.
    fn lend(&self, candidate: &Candidate, piece: &Solid, cover: Group, groups: &mut Groups) {
        if self.solid.is_round() {
            return;
        }
        let (outward, mut points) = (cover.outward, Points::new());
        let mut group = Group { id: candidate.id, material: candidate.material, ..cover };
        if let Some(face) = piece.face(outward).filter(|face| face.normal.dot(outward) >= STEEPEST_LENDER) {
            let flat = self.pair(piece).over_face(1, face, outward, &mut points);
            group.flat[1] = flat[1] && looks_along(Some(face), outward, SAME_DIRECTION);
        } else if let Ok(own) = self.pair(piece).contact()
            && own.normal.distance_squared(-outward) <= NEARLY_PARALLEL
        {
            points.extend(own.points().iter().copied());
        }
        groups.add(group, piece, &points);
    }

    /// Starts a contact with a piece that none covers. A piece whose face promised a gap that it does not have was
    /// ranked too soon: if it `may_wait` it is left for later, and the result is true.
    fn lead(
        &self,
        candidate: &Candidate,
        piece: &Solid,
        all: &[Candidate],
        groups: &mut Groups,
        may_wait: bool,
    ) -> bool {
        let mut candidate = *candidate;
        let Some(axis) = candidate.axis.or_else(|| self.rank(&mut candidate, piece)) else { return false };
        if self.solid.is_round() {
            // The deepest contact is never given up, or a solid sunk in a fold would have none.
            if candidate.face.is_some() || groups.is_empty() || !self.is_false(candidate.id, piece, &axis, all) {
                let group = self.group(&candidate, piece, -axis.normal, [false, candidate.face.is_some()]);
                groups.add(group, piece, &[axis.point()]);
            }
            return false;
        }
        let Some(face) = candidate.face else {
            self.lead_by_edge(&candidate, piece, &axis, all, groups);
            return false;
        };
        let mut points = Points::new();
        let flat = self.pair(piece).over_face(1, face, face.normal, &mut points);
        if points.iter().any(|point| point.gap <= axis.gap + self.limits.tie(axis.gap)) {
            groups.add(self.group(&candidate, piece, face.normal, flat), piece, &points);
        } else if axis.gap <= 0.0 || self.solid.is_curved() || self.solid.radius > 0.0 {
            // Only separating axes give a mere lower bound, and only for solids that are apart.
            self.lead_by_edge(&candidate, piece, &axis, all, groups);
        } else if may_wait {
            return true;
        } else if let Some(axis) = closest(self.solid, piece, self.limits.margin) {
            self.lead_by_edge(&candidate, piece, &axis, all, groups);
        }
        false
    }

    /// Starts a contact on an edge or a corner, or if that is a false one, on the face alone.
    fn lead_by_edge(
        &self,
        candidate: &Candidate,
        piece: &Solid,
        axis: &Closest,
        all: &[Candidate],
        groups: &mut Groups,
    ) {
        if self.is_false(candidate.id, piece, axis, all) {
            let is_surface = matches!(piece.core, Core::Triangle(_) | Core::Link(_));
            if let Some(face) = piece.face(if is_surface { self.solid.centre() - piece.centre() } else { -axis.normal })
            {
                let mut points = Points::new();
                let flat = self.pair(piece).over_face(1, face, face.normal, &mut points);
                // What lies much deeper than the two overlap is beside the face, not behind it.
                let floor = 2.0 * (axis.gap.min(0.0) - self.limits.slack);
                if !points.is_empty() && points.iter().all(|point| point.gap >= floor) {
                    return groups.add(self.group(candidate, piece, face.normal, flat), piece, &points);
                }
            }
            if !groups.is_empty() {
                return;
            }
        }
        let Ok(own) = self.pair(piece).contact() else { return };
        // For solids that are apart, the nearest points may lie on other features than the best axis came from.
        let has_moved = own.normal.distance_squared(axis.normal) > NEARLY_PARALLEL && !groups.is_empty();
        let nearest = has_moved.then(|| closest(self.solid, piece, f64::INFINITY)).flatten();
        if !nearest.is_some_and(|nearest| self.is_false(candidate.id, piece, &nearest, all)) {
            groups.add(self.group(candidate, piece, -own.normal, own.flat), piece, own.points());
        }
    }

    #[inline]
    fn group(&self, candidate: &Candidate, piece: &Solid, outward: Vec3, flat: [bool; 2]) -> Group {
        let (level, gap) = (piece.height(outward), candidate.axis.map_or(0.0, |axis| axis.gap));
        // The face that stands in for a false contact may have the solid hanging down past its edge.
        let covers = -self.solid.height(-outward) - level >= gap.min(0.0) - 2.0 * self.limits.tie(gap);
        Group { outward, level, covers, flat, id: candidate.id, material: candidate.material }
    }

    /// Whether the axis is that of an edge or a corner from which another piece rises above the contact's plane.
    fn is_false(&self, id: u32, piece: &Solid, axis: &Closest, all: &[Candidate]) -> bool {
        let (outward, origin) = (-axis.normal, axis.on_b());
        if looks_along(piece.face(outward), outward, SAME_DIRECTION) {
            return false;
        }
        let spot = Solid { core: &Core::Point, radius: 0.0, basis: Mat3::IDENTITY, origin, ..*self.solid };
        // On a curve, a place is known only to the root of the error in its gap.
        let is_curved = self.solid.is_curved() || piece.is_curved();
        let near =
            self.flush + if is_curved { (8.0 * self.limits.precision() * self.solid.reach()).sqrt() } else { 0.0 };
        let (level, around) = (piece.height(outward) + self.flush, Aabb::around(origin, Vec3::splat(near)));
        let holds_spot = |other: &Solid| match other.core {
            Core::Triangle(facet) => nearest::distance_to_triangle(other.unturn(origin - other.origin), facet) <= near,
            _ => closest(&spot, other, near).is_some(),
        };
        let mut others = all.iter().filter(|other| other.id != id && other.bounds.overlaps(&around));
        others.any(|other| self.with_piece(other.id, |other| other.height(outward) > level && holds_spot(other)))
    }
}
