//! Closed surfaces, as triangles with their own corners.

use crate::support::{Random, circle, spatial};
use carom::math::{Pose, Vec2, Vec3};
use carom::shape::{Shape, ShapeDef};

pub type Soup = Vec<[Vec3; 3]>;

pub fn mesh_def(soup: &Soup, materials: Vec<u64>) -> ShapeDef {
    let triangles = (0..soup.len() as u32).map(|k| [3 * k, 3 * k + 1, 3 * k + 2]).collect();
    ShapeDef::Mesh { vertices: soup.concat(), triangles, materials }
}

pub fn mesh(soup: &Soup) -> Shape {
    spatial(mesh_def(soup, Vec::new()))
}

pub fn moved(soup: &Soup, pose: &Pose) -> Soup {
    soup.iter().map(|corners| corners.map(|corner| pose.to_world(corner))).collect()
}

fn quad([a, b, c, d]: [Vec3; 4]) -> [[Vec3; 3]; 2] {
    [[a, b, c], [a, c, d]]
}

/// The outside of unit cubes with these lowest corners.
pub fn blocks(cells: &[[i32; 3]]) -> Soup {
    let cells: Vec<_> = cells.iter().map(|cell| Vec3::from_array(cell.map(f64::from))).collect();
    let mut soup = Soup::new();
    for &cell in &cells {
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let [out, u, v] = [Vec3::AXES[axis] * sign, Vec3::AXES[(axis + 1) % 3] * sign, Vec3::AXES[(axis + 2) % 3]];
            if !cells.contains(&(cell + out)) {
                soup.extend(quad([-u - v, u - v, u + v, v - u].map(|corner| cell + 0.5 + (out + corner) * 0.5)));
            }
        }
    }
    soup
}

pub fn box_soup(half: Vec3) -> Soup {
    blocks(&[[0; 3]]).iter().map(|corners| corners.map(|corner| (corner * 2.0 - 1.0) * half)).collect()
}

/// A closed outline of (radius, height), turned about y.
pub fn turned(profile: &[Vec2], steps: usize) -> Soup {
    let at = |k: usize, step: usize| {
        let (point, round) = (profile[k % profile.len()], circle(step as f64 / steps as f64));
        Vec3::new(point.x * round.x, point.y, point.x * round.y)
    };
    let cells = (0..profile.len()).flat_map(|k| (0..steps).map(move |step| (k, step)));
    cells.flat_map(|(k, s)| quad([at(k, s), at(k + 1, s), at(k + 1, s + 1), at(k, s + 1)])).collect()
}

/// Radii of 1 and 0.3.
pub fn torus(steps: usize) -> Soup {
    turned(&(0..steps).map(|k| Vec2::X + circle(k as f64 / steps as f64) * 0.3).collect::<Vec<_>>(), 2 * steps)
}

/// Radius 1 and height 2, with a wall and a floor 0.1 thick.
pub fn cup(steps: usize) -> Soup {
    turned(&[(0.0, 0.0), (1.0, 0.0), (1.0, 2.0), (0.9, 2.0), (0.9, 0.1), (0.0, 0.1)].map(Vec2::from), steps)
}

/// The same surface as a careless exporter writes it: flipped, repeated, with T-junctions and triangles without area.
pub fn spoilt(soup: &Soup, random: &mut Random) -> Soup {
    let mut all = Soup::new();
    for &[a, b, c] in soup {
        let (a, b) = if random.below(2) == 0 { (a, b) } else { (b, a) };
        let split = a.lerp(b, random.range(0.1, 0.9));
        match random.below(6) {
            0 => all.extend([[a, b, c], [c, b, a]]),
            1 => all.extend([[a, split, c], [split, b, c]]),
            2 => all.extend([[a, split, c], [split, b, c], [a, b, split]]),
            3 => all.extend([[a, a, b], [a, b, c]]),
            _ => all.push([a, b, c]),
        }
    }
    all
}
