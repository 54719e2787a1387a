//! Finding a pair's manifolds anew, and caching them.

use super::Narrow;
use super::contact::{NearPair, Side};
use super::sweep::Sweep;
use crate::body::{Crowd, Id, MaterialId};
use crate::detect::{self, Heading, Manifold, Placed};
use crate::math::tolerance::{FLUSH, SINK};
use crate::math::{Pose, Quat, Vec3, turn};
use crate::shape::Geometry;
use crate::solver::batch::Batch;
use crate::solver::body::Form;
use crate::solver::manifold::{CachedManifold, Stance};
use crate::solver::pairs::Pair;
use glam::Vec3 as Vec32;

/// Manifolds on a flat face are reused until the pair has moved by this share of the smaller size.
const FLAT_PLAY: f32 = 0.02;
/// Elsewhere the normal turns as they move, so they are found again sooner.
const CURVED_PLAY: f32 = 0.004;
/// And those of a pair that is apart, until it has moved by this share of its gap.
const GAP_PLAY: f32 = 0.3;
/// Manifolds are looked for this share of the smaller size farther than needed, so that they can be reused.
const SPARE_MARGIN: f32 = 0.05;
/// Two compounds are searched this many times as far, since it costs the queue dearly if the solve speeds them past
/// their margin.
const COMPOUND_MARGIN: f32 = 1.2;
/// The manifolds of a body that rocks are found ahead of time by at most this turn, in rad.
const MOST_LEAD: f32 = 0.05;
/// Those of a cylinder on its rim, by at most what moves that this share of its size.
const RIM_LEAD: f32 = 0.2;
/// A cylinder that rocks on its rim by under this in a tick, in rad, needs no lead.
const SLOW_ROCKING: f32 = 0.2;
/// A thin ellipsoid of least radius c, pressed by an acceleration a, rocks at √(5a / c) rad/s. That is 1.4 rad in a
/// tick when a tick's fall is this many times its bulge, and it is unstable from 2 rad.
const QUICK_ROCKING: f64 = 0.8;
/// A normal within this cosine of one that bears a load is the same contact going on, and so not a hidden edge.
const UNTURNED: f32 = 0.999;
/// Among many pieces, manifolds are looked for up to this many of the rider's radii away. The queue searches beyond.
const FARTHEST: f32 = 2.0;
/// In a pile, a plane will do for a rider that slides along it by under this share of its radius before they meet.
const PILE_SLIP: f64 = 0.25;
/// A fast rider is allowed to stray from its heading by this share of its travel, before the queue must search for it.
const SWERVE: f32 = 0.1;
/// A shape that its neighbour hides is looked at again within this share of the size, as it may not be hidden by then.
const HIDDEN_ROOM: f32 = 0.5;
/// A point stands off by this share of its size. It could not tell which side of a face it had sunk to.
const POINT_SKIN: f64 = 2.0 * SINK;

/// What a search has shown, besides its manifolds.
#[derive(Clone, Copy, Default)]
pub struct Clearance {
    /// No other manifold lies within this gap.
    pub gap: f32,
    /// That gap is from all of the way on which the rider is heading, and not from where it starts.
    pub is_heading: bool,
    /// Manifolds within it were left out, as hidden by a neighbour or as passed by unless the rider is turned aside.
    pub omits: bool,
}

impl Narrow<'_> {
    /// Appends the pair's new cached manifolds to the batch's fresh ones, with the warm starts of its old ones.
    /// `motion` is the rider's over the tick, in the base's frame, and the share `look` of it is searched. It also
    /// returns how the rider has moved from where they were found.
    pub(super) fn find_manifolds(
        &self,
        contact: &NearPair,
        pair: &Pair,
        mut stance: Stance,
        (motion, look): ([Vec32; 2], f32),
        batch: &mut Batch,
    ) -> (Clearance, [Vec32; 2]) {
        let ([base, rider], [found, others, later]) = (contact.sides, &mut batch.found);
        let (to_base, mut centre, mut rotation) =
            (base.attitude.frame().conjugate(), rider.body.centre, rider.attitude.frame());
        // A compound that stands on three points cannot rock.
        let feet = || self.chains.of(pair).flat_map(|cached| cached.loads).filter(|&load| load > 0.0).count();
        let rocks = contact
            .sides
            .iter()
            .any(|side| side.attitude.form == Form::Rocking && (side.attitude.pieces == 1 || feet() < 3));
        let rocking = |cached: &CachedManifold| {
            contact.rim_rocking((to_base.conjugate() * cached.normal.as_dvec3()).as_vec3(), cached.load())
        };
        let on_rim = if contact.has_rim() {
            self.chains.of(pair).map(rocking).fold(0.0, f32::max) * self.context.period as f32
        } else {
            0.0
        };
        let leads = rocks || on_rim > SLOW_ROCKING;
        let (mut moved, mut distance) = ([Vec32::ZERO; 2], 0.0);
        if leads && contact.touching {
            // The point of contact wanders as the body rocks. An arm from the tick's start would lag, and so drive
            // the rocking; one from its middle does not.
            let most =
                if rocks { MOST_LEAD } else { MOST_LEAD.min(RIM_LEAD * contact.size / rider.body.radius as f32) };
            let lead = (1.0 / on_rim).min(0.5).min(most / (motion[1].length() + motion[0].length() / contact.size));
            let [shift, angle] = motion.map(|part| to_base.conjugate() * (part * lead).as_dvec3());
            centre += shift;
            (stance.offset, moved[0]) = (to_base * (centre - base.body.centre), -motion[0] * lead);
            if rider.attitude.radius > 0.0 {
                rotation = turn(angle) * rotation;
                (stance.rotation, moved[1]) = ((to_base * rotation).as_quat(), -motion[1] * lead);
            }
            distance = moved[0].length() + moved[1].length() * rider.attitude.radius;
        }
        let farthest = FARTHEST * (rider.body.radius as f32).max(contact.size) + contact.fall;
        if stance.margin > farthest && contact.sides.iter().any(|side| self.has_pieces(side)) {
            stance.margin = farthest;
        }
        stance.margin += SPARE_MARGIN * contact.size;
        if contact.sides.iter().all(|side| side.attitude.pieces > 1) {
            stance.margin *= COMPOUND_MARGIN;
        }
        // How far what presses the pair together would move it in a tick, in m.
        let mut pressed = 0.0;
        if rocks {
            let load: f32 = self.chains.of(pair).map(CachedManifold::load).sum();
            pressed = contact.fall.max(load * (self.context.period * self.context.period) as f32);
            stance.margin += (pressed - contact.fall).min(contact.size);
        }

        // What runs fast past many pieces needs only those in its way, and would not use its manifolds twice.
        let (travel, slack) = (motion[0].length() * look, stance.margin - motion[0].length() * look);
        let has_pieces = contact.sides.iter().any(|side| self.has_pieces(side));
        let heading = (travel > slack && slack > 0.0 && look == 1.0 && !leads && has_pieces).then(|| Heading {
            travel: to_base.conjugate() * motion[0].as_dvec3(),
            near: (slack + SWERVE * travel).into(),
        });
        stance.margin += if heading.is_some() { SWERVE * travel } else { 0.0 };
        let (start, sure) = (centre, heading.map_or(stance.margin, |heading| heading.near as f32));
        let goes_on = |manifold: &Manifold| {
            let normal = (to_base * manifold.normal).as_vec3();
            self.chains.of(pair).any(|cached| cached.load() > 0.0 && cached.normal.dot(normal) > UNTURNED)
        };
        let sieve = self.context.bodies.sieve(base.index, rider.index);
        let of_base = Placed { sieve, ..self.placed(base, base.body.centre, base.attitude.frame()) };
        // Two convex solids need no manifold while a plane parts them all the way.
        let mut passing = (!has_pieces && !leads).then(|| Heading {
            travel: to_base.conjugate() * (motion[0] * look).as_dvec3(),
            near: (slack - SPARE_MARGIN * contact.size).into(),
        });
        let old =
            self.chains.first(pair).map(|cached| cached.normal).filter(|&normal| !has_pieces && normal != Vec32::ZERO);
        let guess = old.map(|normal| (to_base.conjugate() * normal.as_dvec3()).normalize());
        let mut omits = false;
        let mut find = |centre: Vec3, rotation: Quat, margin: f64, found: &mut Vec<Manifold>| {
            let placed = [of_base, self.placed(rider, centre, rotation)];
            found.clear();
            let heading = heading.map(|whole| Heading { travel: whole.travel - (centre - start), ..whole });
            let clear =
                detect::manifolds_ahead(&placed[0], &placed[1], margin, (heading.or(passing.take()), guess), found);
            if let Some(fixed) = contact.sides.iter().position(|side| side.slot == self.solver_bodies.still())
                && !found.iter().all(goes_on)
            {
                let all = found.len();
                self.drop_hidden(contact, &placed, fixed, margin, found, others);
                omits |= found.len() < all;
            }
            clear
        };
        let clear = find(centre, rotation, stance.margin.into(), found);

        if found.is_empty() && heading.is_none() {
            let normal = (to_base * clear.normal).as_vec3();
            let gap = clear.gap as f32;
            stance = Stance {
                margin: if omits { gap.min(HIDDEN_ROOM * contact.size) } else { gap },
                play: Stance::APART,
                ..stance
            };
            batch.fresh.push(CachedManifold { stance, normal, ..CachedManifold::EMPTY });
            return (Clearance { gap: gap - distance, is_heading: false, omits }, moved);
        }
        let [shift, angle] = motion.map(|part| to_base.conjugate() * (part * look).as_dvec3());
        let (size, margin) = (contact.size.into(), stance.margin.into());
        let is_piled = contact.sides.iter().all(|side| side.body.inverse_mass == 0.0 || side.body.crowd == Crowd::Pile);
        let skin = if base.body.radius.min(rider.body.radius) == 0.0 { POINT_SKIN * size } else { 0.0 };
        let sweep = Sweep {
            centre,
            rotation,
            shift,
            angle: if rider.attitude.radius > 0.0 { angle } else { Vec3::ZERO },
            size,
            skin,
            margin,
            least_slip: if is_piled { PILE_SLIP * rider.body.radius } else { 0.0 },
        };
        let (present, ahead, is_sure) = if base.body.radius < f64::INFINITY {
            sweep.refine(found, later, &mut find)
        } else {
            (found.len(), 0.0, true)
        };
        let (known, ahead) = (if is_sure { sure - distance } else { 0.0 }, ahead as f32 * look);
        let clearance = Clearance { gap: known, is_heading: heading.is_some(), omits: omits || ahead > 0.0 };
        if found.is_empty() {
            batch.fresh.push(CachedManifold { stance: Stance { play: 0.0, ..stance }, ..CachedManifold::EMPTY });
            return (clearance, moved);
        }
        let (first, flat) = (batch.fresh.len(), found.iter().all(|manifold| manifold.flat[0] || manifold.flat[1]));
        stance.play = if leads || heading.is_some() || ahead > 0.0 || known == 0.0 {
            0.0
        } else {
            let gap = found.iter().map(|manifold| manifold.deepest().gap).fold(f64::INFINITY, crate::math::lesser);
            (contact.size * if flat { FLAT_PLAY } else { CURVED_PLAY }).max(GAP_PLAY * gap as f32)
        };
        batch.fresh.extend(found.iter().enumerate().map(|(at, manifold)| {
            let material = |side: usize| match manifold.materials[side] {
                0 => contact.sides[side].body.material,
                tag => MaterialId::index(Id(tag)),
            };
            let mut cached = CachedManifold {
                normal: (to_base * manifold.normal).as_vec3(),
                materials: [material(0), material(1)],
                count: manifold.count,
                flat: manifold.flat.contains(&true),
                ahead: if at < present { 0.0 } else { ahead },
                stance,
                ..CachedManifold::EMPTY
            };
            // Rocking that is too quick for the tick would grow, so such a body stands on its brim as on a flat foot.
            let foot = if f64::from(pressed) > QUICK_ROCKING * manifold.bulge { manifold.bulge } else { 0.0 };
            let least = manifold.deepest().gap;
            for (k, point) in manifold.points().iter().enumerate() {
                // One that is apart is taken on the rider's surface, where it will touch.
                let on_rider = point.point + manifold.normal * (0.5 * point.gap.max(0.0));
                [cached.points[0][k], cached.points[1][k], cached.points[2][k]] =
                    (to_base * (on_rider - centre)).as_vec3().into();
                (cached.gaps[k], cached.ids[k]) =
                    (((point.gap - foot).max(least) - skin) as f32, (point.id ^ point.id >> 16) as u16);
            }
            cached
        }));
        for cached in self.chains.of(pair).filter(|cached| cached.load() > 0.0 || cached.touched) {
            cached.bequeath(&mut batch.fresh[first..]);
        }
        (clearance, moved)
    }

    #[inline]
    fn placed(&self, side: Side, centre: Vec3, rotation: Quat) -> Placed<'_> {
        let body = &self.context.bodies[side.index];
        let pose =
            if side.attitude.centred { Pose { position: centre, rotation } } else { body.pose(centre, rotation) };
        Placed::new(self.context.bodies.shape_of(body), pose)
    }

    /// Drops the manifolds on edges of side `fixed` that lie flush with another shape that is not dynamic.
    fn drop_hidden(
        &self,
        contact: &NearPair,
        placed: &[Placed; 2],
        fixed: usize,
        margin: f64,
        found: &mut Vec<Manifold>,
        others: &mut Vec<Manifold>,
    ) {
        let (held, bodies) = (contact.sides[1 - fixed], self.context.bodies);
        if self.grounds[held.index as usize] < 2 || matches!(placed[fixed].shape.geometry(), Geometry::Plane(_)) {
            return;
        }
        let step = FLUSH * f64::from(held.body.size);
        for (_, other) in self.graph.around(held.index) {
            if found.is_empty()
                || other == contact.sides[fixed].index
                || self.solver_bodies.slot(other) < self.solver_bodies.still()
            {
                continue;
            }
            let (sieve, other) = (bodies.sieve(other, held.index), &bodies[other]);
            if !bodies.hides_seams(other) {
                continue;
            }
            let neighbour =
                Placed { shape: bodies.shape_of(other), pose: other.outline_at(self.context.clock.time), sieve };
            detect::drop_hidden((placed, fixed), neighbour, [margin, step], found, others);
        }
    }
}
