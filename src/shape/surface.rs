//! Checks and builds meshes and chains. No vertex is ever moved.

use super::build::check_points;
use super::mesh::{Element, Elements, Store};
use super::{Bvh, Mesh};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_SIZE, MAX_TRIANGLES, MIN_SIZE};
use crate::math::{Aabb, Vec2, Vec3};
use std::sync::Arc;

/// With a smaller sine at its widest corner, a triangle's normal would be mostly rounding.
const LEAST_SINE: f64 = 64.0 * f64::EPSILON;
/// A triangle or link shorter than this, in metres, counts as a point; products of its lengths could underflow.
const LEAST_LENGTH: f64 = 1e-6 * MIN_SIZE;

pub(super) fn check_mesh(vertices: &[Vec3], triangles: &[[u32; 3]], materials: &[u64]) -> Result<()> {
    error::count("the number of vertices", vertices.len(), MAX_TRIANGLES)?;
    error::count("the number of triangles", triangles.len(), MAX_TRIANGLES)?;
    check_materials(materials, triangles.len(), "triangle")?;
    check_points("vertices", vertices.iter().copied(), MAX_SIZE)?;
    for (triangle, corners) in triangles.iter().enumerate() {
        if let Some(index) = corners.iter().find(|&&index| index as usize >= vertices.len()) {
            let count = vertices.len();
            return Err(Error::invalid(format!(
                "triangles[{triangle}] has index {index}, out of range for {count} vertices"
            )));
        }
    }
    Ok(())
}

pub(super) fn mesh(vertices: &[Vec3], triangles: &[[u32; 3]], materials: &[u64]) -> Result<Mesh> {
    check_mesh(vertices, triangles, materials)?;
    let (vertices, joined) = join_equal(vertices);
    let mut elements = elements(&vertices, &joined, triangles);
    for [first, repeat] in repeats(elements.iter().map(|element| element.corners)) {
        elements[first].two_faced |= elements[first].normal.dot(elements[repeat].normal) < 0.0;
        elements[repeat].normal = Vec3::ZERO;
    }
    let bvh = tree(&vertices, &elements)
        .ok_or_else(|| Error::invalid("a mesh needs at least one triangle with area, but has none"))?;
    Ok(assemble(vertices, elements, bvh, materials, false))
}

/// `joined` has the index among the `places` of each vertex that the `triangles` name.
pub(super) fn elements(places: &[Vec3], joined: &[u32], triangles: &[[u32; 3]]) -> Vec<Element> {
    triangles.iter().map(|corners| triangle(places, corners.map(|v| joined[v as usize]))).collect()
}

pub(super) fn chain(points: &[Vec2], closed: bool) -> Result<Mesh> {
    let count = error::count("the number of points", points.len(), MAX_TRIANGLES)? as u32;
    let vertices: Vec<_> = points.iter().map(|point| point.extend(0.0)).collect();
    check_points("points", vertices.iter().copied(), MAX_SIZE)?;
    let link = |from: u32| {
        let to = (from + 1) % count;
        let along = vertices[to as usize] - vertices[from as usize];
        let normal = if along.length() < LEAST_LENGTH { Vec3::ZERO } else { along.cross(Vec3::Z).normalize() };
        Element { corners: [from, to, to], two_faced: false, normal }
    };
    let elements: Vec<_> = (0..count.saturating_sub(u32::from(!closed || count == 2))).map(link).collect();
    let bvh = tree(&vertices, &elements).ok_or_else(|| Error::invalid("a chain needs at least 2 distinct points"))?;
    Ok(assemble(vertices, elements, bvh, &[], true))
}

/// The distinct materials, rising.
pub(super) fn distinct(materials: &[u64]) -> Vec<u64> {
    let mut distinct: Vec<_> = materials.chunk_by(u64::eq).map(|run| run[0]).collect();
    distinct.sort_unstable();
    distinct.dedup();
    distinct.shrink_to_fit();
    distinct
}

pub(super) fn check_materials(materials: &[u64], count: usize, each: &str) -> Result<()> {
    if materials.is_empty() || materials.len() == count {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "materials must be empty or have one for each {each} ({count}), but has {}",
        materials.len()
    )))
}

/// The distinct places, and for each vertex the index of its place.
pub(super) fn join_equal(vertices: &[Vec3]) -> (Vec<Vec3>, Vec<u32>) {
    // Adding zero turns −0 into +0.
    let mut order: Vec<_> =
        vertices.iter().map(|&vertex| (vertex + 0.0).to_array().map(f64::to_bits)).zip(0u32..).collect();
    order.sort_unstable();
    let (mut places, mut joined) = (Vec::new(), vec![0; vertices.len()]);
    for same in order.chunk_by(|a, b| a.0 == b.0) {
        same.iter().for_each(|&(_, vertex)| joined[vertex as usize] = places.len() as u32);
        places.push(vertices[same[0].1 as usize]);
    }
    (places, joined)
}

/// For each triangle that has an earlier one's corners, in any order: the positions of the first such, and its own.
pub(super) fn repeats(triangles: impl Iterator<Item = [u32; 3]>) -> Vec<[usize; 2]> {
    let mut order: Vec<_> = triangles.zip(0u32..).collect();
    order.iter_mut().for_each(|triangle| triangle.0.sort_unstable());
    order.sort_unstable();
    let alike = order.chunk_by(|a, b| a.0 == b.0);
    alike.flat_map(|same| same[1..].iter().map(|repeat| [same[0].1 as usize, repeat.1 as usize])).collect()
}

/// Its normal is zero if it has no area.
fn triangle(vertices: &[Vec3], corners: [u32; 3]) -> Element {
    let [a, b, c] = corners.map(|corner| vertices[corner as usize]);
    let edges = [b - a, c - b, a - c];
    // The two shorter edges lose the fewest digits on a sliver.
    let longest = Vec3::from_array(edges.map(Vec3::length_squared)).max_position();
    let (u, v) = (edges[(longest + 1) % 3], edges[(longest + 2) % 3]);
    let (cross, shortest) = (u.cross(v), u.length().min(v.length()));
    let has_area = shortest >= LEAST_LENGTH && cross.length() > LEAST_SINE * u.length() * v.length();
    Element { corners, two_faced: false, normal: if has_area { cross / cross.length() } else { Vec3::ZERO } }
}

/// The box of an element, unless it has no normal.
pub(super) fn bounds(vertices: &[Vec3], element: &Element) -> Option<Aabb> {
    (element.normal != Vec3::ZERO).then(|| Aabb::of_points(element.corners.map(|v| vertices[v as usize])))
}

/// Leaves out the elements without a normal. `None` if that is all of them.
fn tree(vertices: &[Vec3], elements: &[Element]) -> Option<Bvh> {
    let bvh = Bvh::new((0..).zip(elements).filter_map(|(id, element)| Some((id, bounds(vertices, element)?))));
    (!bvh.items().is_empty()).then_some(bvh)
}

pub(super) fn assemble(vertices: Vec<Vec3>, items: Vec<Element>, bvh: Bvh, materials: &[u64], chain: bool) -> Mesh {
    let (centre, corners) = (bvh.bounds().centre(), bvh.items().iter().flat_map(|&id| items[id as usize].corners));
    let radius = corners.map(|v| vertices[v as usize].distance_squared(centre)).fold(0.0, f64::max).sqrt();
    let all = Elements { vertices, items, materials: materials.to_vec(), palette: distinct(materials), bvh, radius };
    Mesh::new(Store::Listed(Arc::new(all)), chain)
}
