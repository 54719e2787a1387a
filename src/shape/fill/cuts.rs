//! Where it is worth trying to cut a hollow solid.

use super::patch::Patch;
use crate::math::{Aabb, Mat3, Vec3};
use crate::shape::Plane;

/// How many of the hollowest faces are looked at.
const FACES: usize = 8;
/// Shards whose normals have a larger cosine are parallel: 1.4 mrad, well above rounding in single precision.
const PARALLEL: f64 = 1.0 - 1e-6;
/// A face is part of a curve if another's normal, not parallel, has a larger cosine with its own: 40°.
const GENTLE: f64 = 0.766;
/// A face that is part of no curve is cut along if it has this share of the hollowness.
const WALL_SHARE: f64 = 0.05;
/// Each squaring doubles the power of a matrix; 2¹⁰ parts eigenvalues that differ by a hundredth.
const SQUARINGS: usize = 10;

/// Planes to try, in two ranks: the second is for when none of the first will do.
///
/// The first are walls, whose own planes part blocky shapes exactly. The second run along the normals, as a curve
/// must be cut, since a slanting cut leaves thin wedges. `depths` are the shards', and `tolerance` is a length.
pub(super) fn trials(patch: &Patch, depths: &[f64], tolerance: f64) -> [Vec<Plane>; 2] {
    let total = patch.hollowness(depths);
    let mut shards: Vec<_> = patch.shards.iter().zip(depths).map(|(s, depth)| (s.area * depth / total, s)).collect();
    shards.sort_by(|a, b| b.0.total_cmp(&a.0));

    let mut faces: Vec<(Plane, f64)> = Vec::new();
    for &(share, shard) in &shards {
        let holds = |plane: &Plane| {
            plane.normal.dot(shard.normal) > PARALLEL
                && (plane.normal.dot(shard.centre) - plane.offset).abs() <= tolerance
        };
        if let Some(face) = faces.iter_mut().find(|face| holds(&face.0)) {
            face.1 += share;
        } else if faces.len() < FACES {
            faces.push((through(shard.normal, shard.centre), share));
        }
    }
    let in_curve = |plane: &Plane| {
        shards
            .iter()
            .any(|(share, s)| *share > f64::EPSILON.sqrt() && (GENTLE..PARALLEL).contains(&plane.normal.dot(s.normal)))
    };
    let walls = faces.iter().filter(|(plane, share)| *share >= WALL_SHARE && !in_curve(plane)).map(|face| face.0);

    let middle: Vec3 = shards.iter().map(|(share, shard)| shard.centre * *share).sum();
    // How the normals change with place. Along a hollow they turn against the way that one moves.
    let bending = shards.iter().fold(Mat3::ZERO, |sum, (share, shard)| {
        let offset = (shard.centre - middle) * *share;
        sum + Mat3::from_cols(shard.normal * offset.x, shard.normal * offset.y, shard.normal * offset.z)
    });
    let longest = Vec3::AXES[Aabb::of_points(patch.points.iter().copied()).size().max_position()];
    let halving =
        lowest_axis(bending + bending.transpose()).into_iter().chain([longest]).map(|axis| through(axis, middle));
    // The plane midway between two faces runs through the crease where they meet.
    let mitres = faces.iter().skip(1).filter_map(|(other, _)| {
        let (normal, offset) = (faces[0].0.normal - other.normal, faces[0].0.offset - other.offset);
        (faces[0].0.normal.dot(other.normal) < PARALLEL)
            .then(|| Plane { normal: normal.normalize(), offset: offset / normal.length() })
    });
    [walls.collect(), halving.chain(mitres).collect()]
}

fn through(normal: Vec3, point: Vec3) -> Plane {
    Plane { normal, offset: normal.dot(point) }
}

/// A unit eigenvector for the lowest eigenvalue of a symmetric matrix, which a shift turns into the largest.
fn lowest_axis(matrix: Mat3) -> Option<Vec3> {
    let norm = |m: Mat3| m.to_cols_array().iter().map(|x| x * x).sum::<f64>().sqrt();
    let shifted = Mat3::IDENTITY - matrix / norm(matrix);
    let power = (0..SQUARINGS).fold(shifted, |m, _| m * m / norm(m * m));
    power.col(power.diagonal().max_position()).try_normalize()
}
