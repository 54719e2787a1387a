//! The `hull`, `mesh` and `polygon` targets: build a shape, weigh it, and let things fall on it and with it.

use crate::abi::*;
use crate::check::Traced;
use crate::input::Input;
use crate::sim::Sim;
use std::ptr::null;

const MOST_POINTS: usize = 48;
const MOST_TRIANGLES: usize = 64;
/// Of each simulation: long enough to land and be handed to the solver.
const TICKS: f64 = 6.0;

/// The faces of a cube whose corner `k` has the bits of `k` as coordinates. Chance would seldom close a mesh.
#[rustfmt::skip]
const CUBE: [[u32; 3]; 12] = [
    [0, 2, 3], [0, 3, 1], [4, 5, 7], [4, 7, 6], [0, 1, 5], [0, 5, 4],
    [2, 6, 7], [2, 7, 3], [0, 4, 6], [0, 6, 2], [1, 3, 7], [1, 7, 5],
];
const TETRAHEDRON: [[u32; 3]; 4] = [[0, 2, 1], [0, 1, 3], [1, 2, 3], [0, 3, 2]];

fn vec3(x: f64, y: f64, z: f64) -> CaromVec3 {
    CaromVec3 { x, y, z }
}

/// Stretches and shifts the points, or leaves them.
fn distort(input: &mut Input, points: &mut [CaromVec3]) {
    if input.flag() {
        let (scale, shift) = (input.sizes(), input.vec3());
        for p in points {
            *p = vec3(p.x * scale.x + shift.x, p.y * scale.y + shift.y, p.z * scale.z + shift.z);
        }
    }
}

pub fn add_hull(sim: &Sim, input: &mut Input, most: usize) -> Option<CaromShapeId> {
    let mut points = input.several(most, Input::vec3);
    distort(input, &mut points);
    add!(sim, carom_shape_add_hull((&points).traced().as_ptr(), points.len() as u64))
}

pub fn add_mesh(sim: &Sim, input: &mut Input, most: usize, materials: &[u64]) -> Option<CaromShapeId> {
    let (mut vertices, mut triangles) = (Vec::new(), Vec::<[u32; 3]>::new());
    while triangles.len() < most {
        let first = vertices.len() as u32;
        let mut append = |faces: &[[u32; 3]]| triangles.extend(faces.iter().map(|face| face.map(|k| first + k)));
        match input.below(8) {
            0 => break,
            1 => {
                append(&TETRAHEDRON);
                vertices.extend([(); 4].map(|()| input.vec3()));
            }
            2 => {
                append(&CUBE);
                let (low, sides) = (input.vec3(), input.sizes());
                let at = |k: u32, low: f64, side: f64| low + f64::from(k & 1) * side;
                let corner = |k| vec3(at(k, low.x, sides.x), at(k >> 1, low.y, sides.y), at(k >> 2, low.z, sides.z));
                vertices.extend((0..8).map(corner));
            }
            3 => {
                append(&[[0, 1, 2]]);
                vertices.extend([(); 3].map(|()| input.vec3()));
            }
            _ if triangles.is_empty() => {}
            4 => triangles.push([(); 3].map(|()| input.code(first))),
            5 => vertices[input.below(first as usize)] = input.vec3(),
            // A peak or a dent in one face, which keeps a closed mesh closed.
            6 => {
                let [a, b, c] = triangles.swap_remove(input.below(triangles.len()));
                triangles.extend([[a, b, first], [b, c, first], [c, a, first]]);
                vertices.push(input.vec3());
            }
            _ => triangles.iter_mut().skip(input.below(most)).for_each(|face| face.swap(0, 1)),
        }
    }
    distort(input, &mut vertices);
    let tags: Option<Vec<u64>> = input.flag().then(|| triangles.iter().map(|_| input.id(materials)).collect());
    let (points, faces) = ((&vertices).traced().as_ptr(), (&triangles).traced().as_ptr().cast::<u32>());
    let tags = tags.as_ref().map_or(null(), |tags| tags.as_ptr());
    add!(sim, carom_shape_add_mesh(points, vertices.len() as u64, faces, triangles.len() as u64, tags))
}

/// A polygon or a chain.
pub fn add_outline(sim: &Sim, input: &mut Input, most: usize) -> Option<CaromShapeId> {
    let form = input.below(8);
    let mut points = input.several(most, |input| vec3(input.number(), input.number(), 0.0));
    // In order of angle they seldom cross.
    if form % 2 == 0 {
        points.sort_by(|a, b| a.y.atan2(a.x).total_cmp(&b.y.atan2(b.x)));
    }
    distort(input, &mut points);
    let points: Vec<_> = points.iter().map(|&CaromVec3 { x, y, .. }| CaromVec2 { x, y }).collect();
    let (count, points) = (points.len() as u64, (&points).traced().as_ptr());
    if form < 6 {
        add!(sim, carom_shape_add_polygon(points, count))
    } else {
        add!(sim, carom_shape_add_chain(points, count, input.code(2)))
    }
}

fn exercise(data: &[u8], planar: bool, build: impl FnOnce(&Sim, &mut Input) -> Option<CaromShapeId>) {
    let sim =
        Sim::new(&CaromWorldDef { planar: planar.into(), ..defaults!(carom_world_def_init) }).expect("plain settings");
    let input = &mut Input::new(data);
    input.planar = planar;
    let Some(shape) = build(&sim, input) else { return };
    get!(carom_shape_get_info(sim.world, shape));
    let springy = CaromMaterialDef { elastic: 0.5, inelastic: 0.5, ..defaults!(carom_material_def_init) };
    let material = add!(sim, carom_material_add(&springy)).expect("a plain material");
    let place = |shape, kind, position, rotation, velocity| {
        let def =
            CaromBodyDef { shape, material, kind, position, rotation, velocity, ..defaults!(carom_body_def_init) };
        add!(sim, carom_body_add(&def))
    };
    let (zero, upright, down) = (CaromVec3::default(), CaromQuat::default(), vec3(0.0, -60.0, 0.0));
    if let Some(body) = place(shape, CAROM_BODY_DYNAMIC, vec3(0.0, 4.0, 0.0), input.quat(), down) {
        let CaromBodyInfo { mass, inertia, .. } = sim.info(body).expect("a new body");
        assert!(mass > 0.0 && inertia.z.z > 0.0, "a solid has mass {mass} and inertia {inertia:?}");
    }
    place(shape, CAROM_BODY_STATIC, zero, upright, zero);
    let floor = add!(sim, carom_shape_add_plane(vec3(0.0, 1.0, 0.0), -2.0_f64)).expect("a plain floor");
    place(floor, CAROM_BODY_STATIC, zero, upright, zero);
    let ball = add!(sim, carom_shape_add_sphere(0.25_f64)).expect("a plain ball");
    place(ball, CAROM_BODY_DYNAMIC, vec3(0.25, 2.0, 0.0), upright, down);
    let ray = CaromQueryDef { position: vec3(0.0, 20.0, 0.0), ..defaults!(carom_query_def_init) };
    list!(carom_world_cast_all(sim.world, &ray, down, f64::INFINITY));
    sim.run(TICKS);
    sim.reloaded();
}

pub fn hull(data: &[u8]) {
    exercise(data, false, |sim, input| add_hull(sim, input, MOST_POINTS));
}

pub fn mesh(data: &[u8]) {
    exercise(data, false, |sim, input| add_mesh(sim, input, MOST_TRIANGLES, &[]));
}

pub fn polygon(data: &[u8]) {
    exercise(data, true, |sim, input| add_outline(sim, input, MOST_POINTS));
}
