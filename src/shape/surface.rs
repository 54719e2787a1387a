//! Checks and builds meshes, height fields and chains. No vertex is ever moved.

use super::build::check_points;
use super::mesh::Element;
use super::{Bvh, Mesh};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_SIZE, MAX_TRIANGLES, MIN_SIZE};
use crate::math::{Aabb, Vec2, Vec3};

/// With a smaller sine at its widest corner, a triangle's normal would be mostly rounding.
const LEAST_SINE: f64 = 64.0 * f64::EPSILON;
/// A triangle or link shorter than this, in metres, counts as a point; products of its lengths could underflow.
const LEAST_LENGTH: f64 = 1e-6 * MIN_SIZE;

pub(super) fn mesh(vertices: &[Vec3], triangles: &[[u32; 3]], materials: &[u64]) -> Result<Mesh> {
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
    let (vertices, joined) = join_equal(vertices);
    let mut elements: Vec<_> =
        triangles.iter().map(|corners| triangle(&vertices, corners.map(|v| joined[v as usize]))).collect();
    for repeat in repeats(elements.iter().map(|element| element.corners)) {
        elements[repeat].normal = Vec3::ZERO;
    }
    assemble(vertices, elements, materials.to_vec(), false)
        .ok_or_else(|| Error::invalid("a mesh needs at least one triangle with area, but has none"))
}

/// Each cell is two triangles, which meet on its diagonal from low x and z to high x and z.
pub(super) fn height_field(columns: u32, rows: u32, spacing: Vec2, heights: &[f64], materials: &[u64]) -> Result<Mesh> {
    if columns < 2 || rows < 2 {
        return Err(Error::invalid(format!(
            "a height field needs at least 2 columns and 2 rows, but has {columns} and {rows}"
        )));
    }
    let cells = (columns as usize - 1).saturating_mul(rows as usize - 1);
    error::count("the number of triangles", cells.saturating_mul(2), MAX_TRIANGLES)?;
    if heights.len() != (columns * rows) as usize {
        let count = heights.len();
        return Err(Error::invalid(format!("heights must have {columns} × {rows} samples, but has {count}")));
    }
    check_materials(materials, cells, "cell")?;
    for (step, samples) in [(spacing.x, columns), (spacing.y, rows)] {
        error::positive("spacing", step, MIN_SIZE, MAX_SIZE / f64::from(samples - 1))?;
    }
    check_points("heights", heights.iter().map(|&height| Vec3::splat(height)), MAX_SIZE)?;
    let vertex = |(v, &height): (u32, &f64)| {
        Vec3::new(f64::from(v % columns) * spacing.x, height, f64::from(v / columns) * spacing.y)
    };
    let vertices: Vec<_> = (0..).zip(heights).map(vertex).collect();
    let elements = (0..rows - 1)
        .flat_map(|row| (0..columns - 1).map(move |column| row * columns + column))
        .flat_map(|v| [[v, v + columns, v + columns + 1], [v, v + columns + 1, v + 1]])
        .map(|corners| triangle(&vertices, corners))
        .collect();
    assemble(vertices, elements, materials.iter().flat_map(|&tag| [tag; 2]).collect(), false)
        .ok_or_else(|| Error::invalid("heights are too steep for their spacing: no triangle has area"))
}

pub(super) fn chain(points: &[Vec2], closed: bool) -> Result<Mesh> {
    let count = error::count("the number of points", points.len(), MAX_TRIANGLES)? as u32;
    let vertices: Vec<_> = points.iter().map(|point| point.extend(0.0)).collect();
    check_points("points", vertices.iter().copied(), MAX_SIZE)?;
    let link = |from: u32| {
        let to = (from + 1) % count;
        let along = vertices[to as usize] - vertices[from as usize];
        let normal = if along.length() < LEAST_LENGTH { Vec3::ZERO } else { along.cross(Vec3::Z).normalize() };
        Element { corners: [from, to, to], normal }
    };
    let elements = (0..count.saturating_sub(u32::from(!closed || count == 2))).map(link).collect();
    assemble(vertices, elements, Vec::new(), true)
        .ok_or_else(|| Error::invalid("a chain needs at least 2 distinct points"))
}

fn check_materials(materials: &[u64], count: usize, each: &str) -> Result<()> {
    if materials.is_empty() || materials.len() == count {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "materials must be empty or have one for each {each} ({count}), but has {}",
        materials.len()
    )))
}

/// The distinct places, and for each vertex the index of its place.
fn join_equal(vertices: &[Vec3]) -> (Vec<Vec3>, Vec<u32>) {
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

/// The positions of the triangles that have an earlier one's corners, in any order.
pub(super) fn repeats(triangles: impl Iterator<Item = [u32; 3]>) -> Vec<usize> {
    let mut order: Vec<_> = triangles.zip(0u32..).collect();
    order.iter_mut().for_each(|triangle| triangle.0.sort_unstable());
    order.sort_unstable();
    order.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| pair[1].1 as usize).collect()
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
    Element { corners, normal: if has_area { cross / cross.length() } else { Vec3::ZERO } }
}

/// Leaves out the elements without a normal. `None` if that is all of them.
fn assemble(vertices: Vec<Vec3>, elements: Vec<Element>, materials: Vec<u64>, chain: bool) -> Option<Mesh> {
    let kept = (0..).zip(&elements).filter(|(_, element)| element.normal != Vec3::ZERO);
    let bvh = Bvh::new(kept.map(|(id, element)| (id, Aabb::of_points(element.corners.map(|v| vertices[v as usize])))));
    (!bvh.items().is_empty()).then_some(Mesh {
        vertices,
        elements,
        materials,
        bvh,
        chain,
        smoothing: Default::default(),
    })
}
