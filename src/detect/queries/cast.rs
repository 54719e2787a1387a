//! How far a ray, a ball or a shape goes in a straight line before it meets another shape.

use super::probe::{Found, Probe, ball_part};
use super::ray::Ray;
use crate::detect::convex::closest::{Closest, closest_or_bound};
use crate::detect::convex::nearest::is_over;
use crate::detect::convex::parts::Placed;
use crate::detect::convex::parts::{self, Part};
use crate::detect::convex::separation::rough_axis;
use crate::detect::convex::solid::Solid;
use crate::math::{Aabb, Pose, Vec3, tolerance};
use crate::shape::{Convex, Core, Geometry, Shape, box_entry};

/// Flat faces need a few steps. A graze of curved ones quarters the gap at each.
const MAX_STEPS: usize = 64;
/// How many rough axes are tried before the exact search.
const ROUGH_STEPS: usize = 2;
/// A slide needs the gap of a curved shape to this share of its skin.
const SKIN_PRECISION: f64 = 1e-5;
/// A slide passes what it would dent by less than this share of its skin, such as the seams of a mesh stored as floats.
const SKIN_SLACK: f64 = 0.01;

/// A probe that moves without turning.
///
/// A point meets whatever it touches. Anything larger must go on to sink in by the tolerance, so it slides along a
/// floor and over its seams. A probe that starts inside a shape meets it at a distance of zero.
#[derive(Clone, Copy, Debug)]
pub struct Cast<'a> {
    pub probe: Probe<'a>,
    /// Of unit length.
    pub direction: Vec3,
}

/// What counts as meeting.
#[derive(Clone, Copy)]
struct Rule {
    /// The gap to stop at. A slide that starts nearer stops only where it would come nearer still.
    skin: Option<f64>,
    /// How much further the gap must be going to fall.
    tolerance: f64,
}

impl Cast<'_> {
    /// The first touch within `limit`, which may be infinite. The limit does not change the bits of the answer.
    #[inline]
    pub fn hit(&self, target: &Placed, limit: f64) -> Option<Found> {
        let Probe::Ball { centre, radius } = self.probe else { return self.shape_hit(target, limit, None) };
        let magnitude = centre.abs().max(target.pose.position.abs()).max_element();
        let ray = Ray { origin: centre, direction: self.direction };
        let found = match target.shape.geometry() {
            Geometry::Convex(convex) => ball_hit(&ray, radius, convex, &target.pose, target, limit, magnitude),
            Geometry::Plane(_) if radius > 0.0 => return self.shape_hit(target, limit, None),
            Geometry::Plane(plane) => {
                let (local, rounding) = (seen_from(&ray, &target.pose), tolerance::touching(0.0, magnitude));
                let hit = local.hit(local.under(plane.normal, plane.offset, rounding)?, limit, rounding);
                hit.map(|(distance, normal)| touch(&ray, 0.0, distance, target.pose.rotation * normal))
            }
            Geometry::Mesh(_) | Geometry::Compound(_) => return pieces_hit(&ray, radius, target, limit, magnitude),
        };
        found.filter(|found| found.distance <= limit)
    }

    /// Where the gap falls to `skin`, or from a start nearer than that, where it falls at all. The probe is no point.
    pub fn slide(&self, target: &Placed, limit: f64, skin: f64) -> Option<Found> {
        self.shape_hit(target, limit, Some(skin))
    }

    /// Works in the target's frame.
    fn shape_hit(&self, target: &Placed, limit: f64, skin: Option<f64>) -> Option<Found> {
        let direction = target.pose.rotation.conjugate() * self.direction;
        let magnitude = self.probe.position().abs().max(target.pose.position.abs()).max_element();
        let mut best = None::<Found>;
        let mut cast_part = |own: &Part, pose: &Pose| {
            let (swept, gap) = (Solid::new(own, pose), skin.unwrap_or(0.0));
            let ahead = || box_entry(own.bounds(pose).padded(gap + self.probe.tolerance()), direction);
            parts::search(target.shape, best.map_or(limit, |best| best.distance), ahead, &mut |part| {
                let sieved = if let Probe::Shape(placed) = &self.probe { Some((placed.shape, own.id)) } else { None };
                if !is_met(target, part.id, sieved, || swept.centre()) {
                    return best.map_or(limit, |best| best.distance);
                }
                let fixed = Solid::new(part, &Pose::IDENTITY);
                let lengths = magnitude + swept.reach() + fixed.reach() + fixed.origin.abs().max_element();
                let tolerance = tolerance::touching(self.probe.size().min(target.shape.size()), lengths);
                let rule = Rule { skin, tolerance: tolerance.max(SKIN_SLACK * gap) };
                let may_meet = !stays_clear(&swept, &fixed, direction, best.map_or(limit, |best| best.distance), rule);
                if let Some(found) = may_meet.then(|| advance(&swept, &fixed, direction, [0.0, limit], rule)).flatten()
                {
                    Found { piece: part.id, material: part.material, ..found }.keep_in(&mut best);
                }
                best.map_or(limit, |best| best.distance)
            });
            best.map_or(limit, |best| best.distance)
        };
        match self.probe {
            Probe::Ball { centre, radius } => {
                let convex = Convex { core: Core::Point, radius };
                cast_part(&ball_part(&convex, target.shape), &Pose::at(target.pose.to_local(centre)));
            }
            Probe::Shape(Placed { shape, pose, .. }) => {
                let local = target.pose.relative(&pose);
                let behind = || {
                    let bounds = target.shape.bounds(&pose.relative(&target.pose));
                    let padding = skin.unwrap_or(0.0) + self.probe.tolerance();
                    box_entry(bounds.padded(padding), pose.rotation.conjugate() * -self.direction)
                };
                parts::search(shape, limit, behind, &mut |own| cast_part(own, &local));
            }
        }
        best.map(|found| placed(found, &target.pose))
    }
}

#[inline]
fn seen_from(ray: &Ray, pose: &Pose) -> Ray {
    Ray { origin: pose.to_local(ray.origin), direction: pose.rotation.conjugate() * ray.direction }
}

#[inline]
fn placed(found: Found, pose: &Pose) -> Found {
    Found { point: pose.to_world(found.point), normal: pose.rotation * found.normal, ..found }
}

#[inline]
fn touch(ray: &Ray, radius: f64, distance: f64, normal: Vec3) -> Found {
    Found { distance, point: ray.at(distance) - normal * radius, normal, piece: 0, material: 0 }
}

/// Whether a `piece` of the target stops a probe, or one piece of it, whose centre has this `start` in the target's
/// frame.
#[inline(always)]
fn is_met(target: &Placed, piece: u32, own: Option<(&Shape, u32)>, start: impl FnOnce() -> Vec3) -> bool {
    target.sieve.passes(target.shape, piece, own)
        && !(target.shape.is_one_sided() && target.shape.is_behind(piece, start()))
}

/// A ray or a ball against a mesh or a compound.
fn pieces_hit(ray: &Ray, radius: f64, target: &Placed, limit: f64, magnitude: f64) -> Option<Found> {
    let local = seen_from(ray, &target.pose);
    let padding = tolerance::touching(radius, magnitude + target.shape.radius_about(Vec3::ZERO));
    let ahead = box_entry(Aabb::around(local.origin, Vec3::splat(radius + padding)), local.direction);
    let (mut best, mut limit) = (None::<Found>, limit);
    target.shape.search(limit, ahead, &mut |piece| {
        let found = ball_hit(&local, radius, piece.convex, &piece.pose, target, limit, magnitude);
        // A ray that starts on a face is in front of it, if that is the way that it goes in.
        let start = || local.origin - local.direction * padding;
        if let Some(found) = found.filter(|found| found.distance <= limit && is_met(target, piece.id, None, start)) {
            Found { piece: piece.id, material: piece.material, ..found }.keep_in(&mut best);
            limit = found.distance;
        }
        limit
    });
    best.map(|found| placed(found, &target.pose))
}

/// A ray or a ball against a convex piece of `target` that lies at `pose`.
#[inline(always)]
fn ball_hit(
    ray: &Ray,
    radius: f64,
    convex: &Convex,
    pose: &Pose,
    target: &Placed,
    limit: f64,
    magnitude: f64,
) -> Option<Found> {
    let is_turned = !matches!(convex.core, Core::Point | Core::Triangle(_) | Core::Link(_));
    let local = if is_turned { seen_from(ray, pose) } else { Ray { origin: ray.origin - pose.position, ..*ray } };
    let outward = |normal: Vec3| if is_turned { pose.rotation * normal } else { normal };
    let far = match &convex.core {
        Core::Triangle(facet) => facet.corners[0].abs().max_element(),
        Core::Link(link) => link.ends[0].abs().max_element(),
        _ => 0.0,
    };
    let lengths = magnitude + far + local.origin.abs().max_element();
    if radius == 0.0 {
        let rounding = tolerance::touching(0.0, lengths);
        let (distance, normal) = local.hit(local.in_convex(convex, rounding)?, limit, rounding)?;
        return Some(touch(ray, 0.0, distance, outward(normal)));
    }
    // The centre is a ray against the piece grown by the radius. That is known for a round piece, and otherwise
    // bounded.
    let tolerance = tolerance::touching(radius, lengths).min(0.5 * radius);
    let (span, is_exact) = match &convex.core {
        Core::Point => (local.in_ball(radius + convex.radius, tolerance)?, true),
        Core::Segment { half_height } => (local.in_capsule(*half_height, radius + convex.radius, tolerance)?, true),
        Core::Box { half, .. } => {
            let span = local.in_box(*half + radius, -tolerance)?;
            (span, (local.at(span.enter).abs() * (Vec3::ONE - span.normal.abs())).cmple(*half).all())
        }
        Core::Triangle(facet) => {
            let centred = Ray { origin: local.origin - facet.corners[0], ..local };
            let span = centred.in_slab(facet.normal, radius, -tolerance)?;
            (span, is_over(local.at(span.enter), facet.corners, facet.normal, 0.0))
        }
        core => (
            Ray { origin: local.origin - core.centre(), ..local }
                .in_ball(2.0 * radius + convex.radius_about(core.centre()), 0.0)?,
            false,
        ),
    };
    if span.enter > limit || span.leave < 0.0 {
        return None;
    } else if is_exact && span.enter > tolerance {
        return Some(touch(ray, radius, span.enter, outward(span.normal.normalize_or(-local.direction))));
    }
    let (ball, part) = (Convex { core: Core::Point, radius }, ball_part(convex, target.shape));
    let swept = Solid::new(&ball_part(&ball, target.shape), &Pose::at(local.origin));
    let (range, rule) = ([span.enter.max(0.0), limit], Rule { skin: None, tolerance });
    let found = advance(&swept, &Solid::new(&part, &Pose::IDENTITY), local.direction, range, rule)?;
    Some(Found { point: pose.position + outward(found.point), normal: outward(found.normal), ..found })
}

/// Whether a few cheap axes show that a solid with no closed form for its gap meets another only beyond `limit`, if at
/// all.
fn stays_clear(swept: &Solid, fixed: &Solid, direction: Vec3, limit: f64, rule: Rule) -> bool {
    if matches!(swept.core, Core::Point | Core::Segment { .. }) || fixed.plane.is_some() {
        return false;
    }
    let (level, mut clear) = (rule.skin.unwrap_or(0.0), 0.0);
    let face = fixed.face(swept.centre() - fixed.centre()).filter(|_| matches!(fixed.core, Core::Triangle(_)));
    let mut axis = face.map(|face| (-swept.height(-face.normal) - fixed.height(face.normal), -face.normal));
    for _ in 0..ROUGH_STEPS {
        let rough = || rough_axis(&Solid { origin: swept.origin + direction * clear, ..*swept }, fixed, f64::INFINITY);
        let Some((gap, normal)) = axis.take().filter(|axis| axis.0 > level - 0.5 * rule.tolerance).or_else(rough)
        else {
            break;
        };
        let closing = normal.dot(direction);
        if closing <= 0.0 {
            return gap > level - 0.5 * rule.tolerance;
        }
        clear += (gap - level - rule.tolerance).max(0.0) / closing;
        if clear > limit {
            return true;
        }
    }
    false
}

/// Newton's method on the gap, between a distance that is known to be clear and a limit.
///
/// The signed gap of two convex solids is convex along a straight move. So no tangent reaches a level later than the
/// gap does, and once the gap stops falling it never will again.
fn advance(swept: &Solid, fixed: &Solid, direction: Vec3, [from, limit]: [f64; 2], rule: Rule) -> Option<Found> {
    let sample = |distance: f64| {
        let moved = Solid { origin: swept.origin + direction * distance, ..*swept };
        closest_or_bound(&moved, fixed, f64::INFINITY, SKIN_PRECISION * rule.skin.unwrap_or(0.0)).ok()
    };
    let (mut ahead, mut distance, mut now): (_, _, Closest) = (from, from, sample(from)?);
    let level = rule.skin.map_or(0.0, |skin| skin.min(now.gap));
    for _ in 0..MAX_STEPS {
        let (gap, closing) = (now.gap - level, now.normal.dot(direction));
        if closing > f64::EPSILON {
            distance = distance.max(ahead + gap / closing);
        }
        if distance > limit {
            return None;
        } else if gap <= -rule.tolerance {
            // A slide goes on along its normal. Only that where it stops is sure to lead clear: this one may lie past
            // the crest of a graze.
            if rule.skin.is_some() {
                now = sample(distance)?;
            }
            break;
        } else if closing <= f64::EPSILON {
            return None;
        }
        let next = ahead + (gap + 2.0 * rule.tolerance) / closing;
        // So far along a plane that rounding has swallowed the tolerance, the tangent was the answer.
        if next == ahead || fixed.plane.is_some() {
            now = sample(distance)?;
            break;
        }
        (ahead, now) = (next, sample(next)?);
    }
    Some(Found { distance, point: now.on_b(), normal: -now.normal, piece: 0, material: 0 })
}
