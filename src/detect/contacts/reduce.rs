//! The choice of up to four points that stand for a whole patch of contact.

use super::manifold::ManifoldPoint;
use crate::math::Vec3;
use arrayvec::ArrayVec;

/// Breaks ties between equally deep points in favour of a corner. No likely edge is square to it.
const SKEW: Vec3 = Vec3::new(0.793, 0.517, 0.322);

/// In a tilted patch, depths tie only within this share of their range. That tells a rim's lowest point from the next,
/// which could not hold up a load over it.
const TILTED_TIE: f64 = 0.03;

/// The deepest point and those that span the most area with it. Points within `slack` of each other, or of the line
/// through two others, count as one. `worth` scales what each point adds, from 0 to 1.
pub(in crate::detect) fn reduce(
    points: &[ManifoldPoint],
    normal: Vec3,
    slack: f64,
    worth: impl Fn(&ManifoldPoint) -> f64,
) -> ArrayVec<ManifoldPoint, 4> {
    let mut chosen = ArrayVec::new();
    let [deepest, highest] =
        points.iter().fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], p| [low.min(p.gap), high.max(p.gap)]);
    let tie = if highest - deepest > 2.0 * slack { slack.min(TILTED_TIE * (highest - deepest)) } else { slack };
    let Some(first) = best(points, |p| (p.gap <= deepest + tie).then(|| p.point.dot(SKEW))) else { return chosen };
    chosen.push(first);
    let offset = |p: &ManifoldPoint| (p.point - first.point).reject_from_normalized(normal);
    let beyond = |measure: f64, least: f64, p: &ManifoldPoint| (measure > least).then(|| measure * worth(p));
    let Some(second) = best(points, |p| beyond(offset(p).length_squared(), slack * slack, p)) else { return chosen };
    chosen.push(second);
    let across = normal.cross(offset(&second)).normalize();
    let [left, right] = [across, -across].map(|side| best(points, |p| beyond(offset(p).dot(side), slack, p)));
    chosen.extend(left.into_iter().chain(right));
    if let (Some(third), None) | (None, Some(third)) = (left, right) {
        // The first two lie along the border, so a fourth can only be outside one of the triangle's other sides.
        let sign = if left.is_some() { 1.0 } else { -1.0 };
        let sides = [(first, third), (third, second)]
            .map(|(from, to)| (from.point, normal.cross(to.point - from.point).normalize_or_zero() * sign));
        let outside = |p: &ManifoldPoint| sides.map(|(from, outward)| (p.point - from).dot(outward));
        chosen.extend(best(points, |p| beyond(outside(p)[0].max(outside(p)[1]), slack, p)));
    }
    chosen
}

/// The point that lies farthest outside the `chosen` ones, seen along the `normal`, if that is by over `least`.
#[inline]
pub(in crate::detect) fn outlier(
    points: &[ManifoldPoint],
    chosen: &[ManifoldPoint],
    normal: Vec3,
    least: f64,
) -> Option<ManifoldPoint> {
    let middle = chosen.iter().map(|p| p.point).sum::<Vec3>() / chosen.len() as f64;
    best(points, |p| {
        let offset = (p.point - middle).reject_from_normalized(normal);
        let way = (offset.length_squared() > least * least).then(|| offset.normalize())?;
        chosen.iter().map(|q| (p.point - q.point).dot(way)).reduce(f64::min).filter(|&outside| outside > least)
    })
}

#[inline]
fn best(points: &[ManifoldPoint], score: impl Fn(&ManifoldPoint) -> Option<f64>) -> Option<ManifoldPoint> {
    let scored = points.iter().filter_map(|point| Some((point, score(point)?)));
    scored.reduce(|x, y| if y.1 > x.1 { y } else { x }).map(|(point, _)| *point)
}
