//! The depth of an overlap, by expanding a polytope inside the difference of two cores.

use super::closest::Closest;
use super::simplex::{Foot, Simplex, Vertex};
use super::solid::Solid;
use crate::math::Vec3;
use arrayvec::ArrayVec;
use std::cell::Cell;

/// Enough for polytopes to finish, and for curved shapes to come within reach of Newton's method.
const MAX_VERTICES: usize = 128;
/// A closed surface of triangles has under two faces a vertex.
const MAX_FACES: usize = 2 * MAX_VERTICES;

/// For curved shapes the expansion finds the depth to this share of itself, and Newton's method does the rest.
const CURVED_PRECISION: f64 = 1e-5;

/// The witness is on a face whose normal has at least this cosine with the best axis.
const NEAR_AXIS: f64 = 0.9;

thread_local! {
    /// These take 16 KB, a quarter of a small stack. They hold nothing between calls.
    static POLYTOPE: Cell<Option<(Vec<Vertex>, Vec<Face>)>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
struct Face {
    corners: [u8; 3],
    outward: Vec3,
    distance: f64,
}

impl Face {
    fn new(vertices: &[Vertex], corners: [u8; 3]) -> Option<Self> {
        let [p, q, r] = corners.map(|corner| vertices[corner as usize].at);
        let outward = (q - p).cross(r - p).try_normalize()?;
        Some(Self { corners, outward, distance: outward.dot(p) })
    }
}

struct Search<'a> {
    a: &'a Solid<'a>,
    b: &'a Solid<'a>,
    best: Closest,
    noise: f64,
    /// A depth may be too great by this much more, in m.
    precision: f64,
}

/// The axis of least overlap. `simplex` holds the origin or all but reaches it, and `best` is the best axis so far.
pub(in crate::detect) fn deepest(
    a: &Solid,
    b: &Solid,
    simplex: &Simplex,
    best: Closest,
    [noise, precision]: [f64; 2],
) -> Closest {
    let mut search = Search { a, b, best, noise, precision };
    // A thread that is ending has none to lend.
    let kept = POLYTOPE.try_with(Cell::take).ok().flatten();
    let mut polytope = kept.unwrap_or_else(|| (Vec::with_capacity(MAX_VERTICES), Vec::with_capacity(MAX_FACES)));
    let (vertices, faces) = &mut polytope;
    vertices.clear();
    vertices.extend(simplex.vertices().iter().copied());
    if vertices.len() < 4 {
        search.best.on_a = simplex.nearest.on_a;
    }
    if search.inflate(vertices) {
        if a.planar {
            search.expand_polygon(vertices);
        } else {
            search.expand_polytope(vertices, faces);
        }
    }
    _ = POLYTOPE.try_with(|kept| kept.set(Some(polytope)));
    search.best
}

impl Search<'_> {
    /// The farthest point of the difference along `outward`, which is also tried as the axis.
    fn probe(&mut self, outward: Vec3) -> Vertex {
        let vertex = Vertex::lowest(self.a, self.b, -outward);
        let gap = -vertex.at.dot(outward);
        if gap > self.best.gap {
            (self.best.gap, self.best.normal) = (gap, -outward);
        }
        vertex
    }

    /// How near the bounds on the depth must be.
    fn enough(&self) -> f64 {
        if self.a.is_curved() || self.b.is_curved() {
            self.noise.max(CURVED_PRECISION * -self.best.gap).max(self.precision)
        } else {
            self.noise
        }
    }

    /// Adds vertices until they span the space. Fails if the difference is flat, and then its normal is the axis.
    fn inflate(&mut self, vertices: &mut Vec<Vertex>) -> bool {
        let needed = if self.a.planar { 3 } else { 4 };
        while vertices.len() < needed {
            let first = vertices[0].at;
            let across = match vertices[1..] {
                [] => self.best.normal,
                [second] => square_to(second.at - first, self.a.planar),
                _ => (vertices[1].at - first).cross(vertices[2].at - first).normalize_or(self.best.normal),
            };
            let [up, down] = [across, -across].map(|outward| self.probe(outward));
            let (above, below) = ((up.at - first).dot(across), (first - down.at).dot(across));
            if above.max(below) <= self.noise {
                return false;
            }
            vertices.push(if above >= below { up } else { down });
        }
        true
    }

    fn expand_polygon(&mut self, ring: &mut Vec<Vertex>) {
        if (ring[1].at - ring[0].at).cross(ring[2].at - ring[0].at).z < 0.0 {
            ring.swap(1, 2);
        }
        let side = |ring: &[Vertex], k: usize| (ring[k % ring.len()], ring[(k + 1) % ring.len()]);
        while ring.len() < MAX_VERTICES {
            let sides = (0..ring.len()).filter_map(|k| {
                let (from, to) = side(ring, k);
                let outward = (to.at - from.at).cross(Vec3::Z).try_normalize()?;
                Some((k, outward, outward.dot(from.at)))
            });
            let Some((k, outward, distance)) = sides.min_by(|x, y| x.2.total_cmp(&y.2)) else { break };
            let vertex = self.probe(outward);
            if vertex.at.dot(outward) - distance <= self.enough() {
                break;
            }
            ring.insert(k + 1, vertex);
        }
        self.aim(ring);
        self.take_witness(
            (0..ring.len()).map(|k| side(ring, k)).map(|(from, to)| Foot::on_segment(&[from, to], [0, 1])),
        );
    }

    fn expand_polytope(&mut self, vertices: &mut Vec<Vertex>, faces: &mut Vec<Face>) {
        let [p, q, r, s] = [0, 1, 2, 3].map(|k| vertices[k].at);
        if (q - p).cross(r - p).dot(s - p) > 0.0 {
            vertices.swap(1, 2);
        }
        let first = [[0, 1, 2], [0, 3, 1], [1, 3, 2], [2, 3, 0]];
        faces.clear();
        faces.extend(first.into_iter().filter_map(|corners| Face::new(vertices, corners)));
        while let Some(&nearest) = faces.iter().min_by(|x, y| x.distance.total_cmp(&y.distance)) {
            let vertex = self.probe(nearest.outward);
            let done = vertex.at.dot(nearest.outward) - nearest.distance <= self.enough();
            if done || vertices.len() == MAX_VERTICES {
                break;
            }
            vertices.push(vertex);
            if self.attach(vertices, faces).is_none() {
                break;
            }
        }
        self.aim(vertices);
        let inward = self.best.normal;
        let near = faces.iter().filter(|face| -face.outward.dot(inward) >= NEAR_AXIS);
        let corners = near.map(|face| face.corners.map(|corner| vertices[corner as usize]));
        self.take_witness(corners.map(|corners| Foot::on_triangle(&corners, [0, 1, 2])));
    }

    /// Replaces the faces that the last vertex sees. Changes nothing if rounding has spoilt the surface.
    fn attach(&self, vertices: &[Vertex], faces: &mut Vec<Face>) -> Option<()> {
        let newest = vertices.len() - 1;
        let is_seen = |face: &Face| vertices[newest].at.dot(face.outward) - face.distance > 0.5 * self.noise;
        let mut rim = ArrayVec::<[u8; 2], MAX_VERTICES>::new();
        for face in faces.iter().filter(|face| is_seen(face)) {
            let [p, q, r] = face.corners;
            for [from, to] in [[p, q], [q, r], [r, p]] {
                match rim.iter().position(|&edge| edge == [to, from]) {
                    Some(shared) => _ = rim.swap_remove(shared),
                    None => rim.try_push([from, to]).ok()?,
                }
            }
        }
        let old = faces.len();
        let fan = rim.iter().map_while(|&[from, to]| Face::new(vertices, [from, to, newest as u8]));
        faces.extend(fan.take(MAX_FACES - old));
        if faces.len() < old + rim.len() {
            faces.truncate(old);
            return None;
        }
        faces.retain(|face| !is_seen(face));

        Some(())
    }

    /// Moves the origin to its foot on the best axis. Several faces may be as near, and only one holds that foot.
    fn aim(&self, vertices: &mut [Vertex]) {
        vertices.iter_mut().for_each(|vertex| vertex.at -= self.best.normal * self.best.gap);
    }

    fn take_witness(&mut self, boundary: impl Iterator<Item = Foot>) {
        if let Some(foot) = boundary.reduce(Foot::nearer) {
            self.best.on_a = foot.nearest.on_a;
        }
    }
}

/// Some unit vector square to `direction`, in the plane if `planar`.
fn square_to(direction: Vec3, planar: bool) -> Vec3 {
    let direction = direction.normalize_or(Vec3::X);
    if planar { Vec3::Z.cross(direction) } else { direction.any_orthonormal_vector() }
}
