//! Convex polyhedra with polygonal faces, and how their features adjoin.

use super::mass::{MassProperties, Moments};
use super::{Bvh, Triangle};
use crate::math::{Aabb, Mat3, Pose, Vec3, greater};

/// Up to this many vertices or faces, looking at each is quicker than following edges or a tree.
const FEW: usize = 32;

/// How many face normals, spread over the faces, are tried as the thinnest direction.
const THICKNESS_TRIALS: usize = 256;

/// A convex polygon on the plane `normal · x = offset`.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// Outward, of unit length.
    pub normal: Vec3,
    pub offset: f64,
    first: u32,
    count: u32,
}

/// An edge, listed once. It runs from its first vertex to its second anticlockwise round its first face.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub vertices: [u32; 2],
    pub faces: [u32; 2],
}

/// A convex polyhedron with volume.
#[derive(Clone, Debug, Default)]
pub struct Polytope {
    vertices: Vec<Vec3>,
    /// The same, four at a time by axis, if they are few. The last is repeated to fill its four.
    fours: Vec<[[f64; 4]; 3]>,
    faces: Vec<Face>,
    edges: Vec<Edge>,
    /// Every face's vertices in turn.
    corners: Vec<u32>,
    /// Every vertex's neighbours in turn, and beside them the face to the left of the way there.
    neighbours: Vec<u32>,
    fans: Vec<u32>,
    first_neighbour: Vec<u32>,
    /// Where a climb may go from each vertex in turn: along edges and across faces. Empty with few vertices.
    steps: Vec<u32>,
    first_step: Vec<u32>,
    /// The farthest vertex towards each corner of a cube, where a climb starts.
    starts: [u32; 8],
    /// Over the faces, when there are many.
    bvh: Option<Bvh>,
    centre: Vec3,
    radius: f64,
    size: f64,
    volume: f64,
}

impl Polytope {
    /// Joins faces, each an outward normal and an anticlockwise loop. They must close, and use every vertex.
    /// `exact` are the triangles of the vertices' exact hull, which only a polytope with many vertices needs.
    pub(super) fn new<L: AsRef<[u32]>>(vertices: Vec<Vec3>, faces: &[(Vec3, L)], exact: &[[u32; 3]]) -> Self {
        let mut all = Self { vertices, ..Self::default() };
        if all.vertices.len() <= FEW {
            all.fours = all.vertices.chunks(4).map(four).collect();
        }
        let mut leaving = Vec::new();
        for (face, (normal, corners)) in faces.iter().enumerate() {
            let (corners, first) = (corners.as_ref(), all.corners.len());
            let offset = corners.iter().map(|&v| normal.dot(all.vertices[v as usize])).fold(f64::MIN, f64::max);
            all.faces.push(Face { normal: *normal, offset, first: first as u32, count: corners.len() as u32 });
            all.corners.extend(corners);
            for (k, &from) in corners.iter().enumerate() {
                leaving.push(([from, corners[(k + 1) % corners.len()]], face as u32));
            }
        }
        leaving.sort_unstable();
        all.neighbours = leaving.iter().map(|way| way.0[1]).collect();
        all.fans = leaving.iter().map(|way| way.1).collect();
        all.first_neighbour = first_of_each(leaving.iter().map(|way| way.0[0]), all.vertices.len());
        if all.vertices.len() > FEW {
            let diagonals = exact.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
            let mut steps: Vec<_> = leaving.iter().map(|way| way.0).chain(diagonals).collect();
            steps.sort_unstable();
            steps.dedup();
            all.steps = steps.iter().map(|step| step[1]).collect();
            all.first_step = first_of_each(steps.iter().map(|step| step[0]), all.vertices.len());
        }
        for &([from, to], face) in leaving.iter().filter(|way| way.0[0] < way.0[1]) {
            let (_, other_face) = leaving[leaving.partition_point(|way| way.0 < [to, from])];
            all.edges.push(Edge { vertices: [from, to], faces: [face, other_face] });
        }
        all.starts = std::array::from_fn(|octant| all.scan(cube_corner(octant)) as u32);
        all.bvh = (faces.len() > FEW)
            .then(|| Bvh::new((0..faces.len()).map(|face| (face as u32, Aabb::of_points(all.face_points(face))))));
        let mass = all.mass();
        (all.centre, all.volume) = (mass.centre, mass.mass);
        all.radius = all.vertices.iter().map(|vertex| vertex.distance(all.centre)).fold(0.0, f64::max);
        all.size = 0.5 * all.thickness();
        all
    }

    /// The box with these half extents.
    pub(super) fn cuboid(half: Vec3) -> Self {
        let faces = [
            (Vec3::X, [1, 3, 7, 5]),
            (Vec3::NEG_X, [0, 4, 6, 2]),
            (Vec3::Y, [2, 6, 7, 3]),
            (Vec3::NEG_Y, [0, 1, 5, 4]),
            (Vec3::Z, [4, 5, 7, 6]),
            (Vec3::NEG_Z, [0, 2, 3, 1]),
        ];
        Self { centre: Vec3::ZERO, ..Self::new((0..8).map(|octant| cube_corner(octant) * half).collect(), &faces, &[]) }
    }

    /// Gives a [`Self::cuboid`] other half extents.
    pub(super) fn resize_cuboid(&mut self, half: Vec3) {
        self.vertices.iter_mut().enumerate().for_each(|(octant, vertex)| *vertex = cube_corner(octant) * half);
        self.fours.iter_mut().zip(self.vertices.chunks(4)).for_each(|(own, some)| *own = four(some));
        self.faces.iter_mut().for_each(|face| face.offset = face.normal.abs().dot(half));
        (self.radius, self.size, self.volume) = (half.length(), half.min_element(), 8.0 * half.element_product());
    }

    pub(super) fn volume(&self) -> f64 {
        self.volume
    }

    #[inline]
    pub fn vertices(&self) -> &[Vec3] {
        &self.vertices
    }

    #[inline]
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    #[inline]
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// A face's vertices, anticlockwise from outside.
    #[inline]
    pub fn face_vertices(&self, face: usize) -> &[u32] {
        &self.corners[self.faces[face].first as usize..][..self.faces[face].count as usize]
    }

    /// The places of [`Self::face_vertices`].
    #[inline]
    pub fn face_points(&self, face: usize) -> impl ExactSizeIterator<Item = Vec3> + Clone {
        self.face_vertices(face).iter().map(|&vertex| self.vertices[vertex as usize])
    }

    /// The vertices one edge away.
    #[inline]
    pub fn neighbours(&self, vertex: usize) -> &[u32] {
        &self.neighbours[self.first_neighbour[vertex] as usize..self.first_neighbour[vertex + 1] as usize]
    }

    /// The faces that meet at a vertex.
    #[inline]
    pub fn vertex_faces(&self, vertex: usize) -> &[u32] {
        &self.fans[self.first_neighbour[vertex] as usize..self.first_neighbour[vertex + 1] as usize]
    }

    /// The centre of volume.
    #[inline]
    pub fn centre(&self) -> Vec3 {
        self.centre
    }

    /// The distance from the centre to the farthest vertex.
    #[inline]
    pub fn radius(&self) -> f64 {
        self.radius
    }

    /// Half the least thickness across a face.
    #[inline]
    pub fn size(&self) -> f64 {
        self.size
    }

    /// The index of a vertex that lies farthest along `direction`.
    #[inline]
    pub fn support(&self, direction: Vec3) -> usize {
        if self.vertices.len() <= FEW {
            return self.scan_fours(direction);
        }
        self.support_from(self.starts[direction.cmpgt(Vec3::ZERO).bitmask() as usize] as usize, direction)
    }

    /// As [`Self::support`], by climbing along edges from a vertex, such as the last answer.
    pub fn support_from(&self, mut best: usize, direction: Vec3) -> usize {
        if self.vertices.len() <= FEW {
            return self.scan_fours(direction);
        }
        let mut height = self.vertices[best].dot(direction);
        loop {
            let from = best;
            for &next in &self.steps[self.first_step[from] as usize..self.first_step[from + 1] as usize] {
                let along = self.vertices[next as usize].dot(direction);
                if along > height {
                    (best, height) = (next as usize, along);
                }
            }
            if best == from {
                return best;
            }
        }
    }

    /// As [`Self::scan`], with no branch that depends on the direction.
    #[inline]
    fn scan_fours(&self, Vec3 { x, y, z }: Vec3) -> usize {
        let (mut heights, mut tops) = ([[0.0; 4]; FEW / 4], [f64::NEG_INFINITY; 4]);
        for (heights, [xs, ys, zs]) in heights.iter_mut().zip(&self.fours) {
            for k in 0..4 {
                heights[k] = xs[k] * x + ys[k] * y + zs[k] * z;
                tops[k] = greater(heights[k], tops[k]);
            }
        }
        let (top, mut best) = (greater(greater(tops[0], tops[1]), greater(tops[2], tops[3])), 0);
        for (index, &height) in heights.as_flattened()[..self.vertices.len()].iter().enumerate().rev() {
            best = std::hint::select_unpredictable(height == top, index, best);
        }
        best
    }

    #[inline]
    fn scan(&self, direction: Vec3) -> usize {
        let (mut best, mut height) = (0, f64::NEG_INFINITY);
        for (index, vertex) in self.vertices.iter().enumerate() {
            let along = vertex.dot(direction);
            if along > height {
                (best, height) = (index, along);
            }
        }
        best
    }

    fn thickness(&self) -> f64 {
        let across = |face: &Face| face.offset - face.normal.dot(self.vertices[self.support(-face.normal)]);
        // The face nearest the centre is within a factor of two of the thinnest, so it is always tried.
        let depth = |face: &Face| face.offset - face.normal.dot(self.centre);
        let nearest = self.faces.iter().min_by(|a, b| depth(a).total_cmp(&depth(b)));
        let spread = self.faces.iter().step_by(self.faces.len().div_ceil(THICKNESS_TRIALS));
        spread.chain(nearest).map(across).fold(f64::INFINITY, f64::min)
    }

    pub(super) fn bounds(&self, pose: &Pose) -> Aabb {
        let rotation = Mat3::from_quat(pose.rotation);
        let turned = if self.vertices.len() <= FEW {
            Aabb::of_points(self.vertices.iter().map(|&vertex| rotation * vertex))
        } else {
            let axes = [0, 1, 2].into_iter().flat_map(|axis| [rotation.row(axis), -rotation.row(axis)]);
            Aabb::of_points(axes.map(|axis| rotation * self.vertices[self.support(axis)]))
        };
        Aabb { min: turned.min + pose.position, max: turned.max + pose.position }
    }

    /// At unit density.
    pub(super) fn mass(&self) -> MassProperties {
        let mut moments = Moments::about(self.vertices[0]);
        for face in 0..self.faces.len() {
            self.fan(face).for_each(|triangle| moments.add_cone(triangle.corners));
        }
        moments.solid()
    }

    pub(super) fn triangle_ids(&self) -> usize {
        self.corners.len()
    }

    #[inline]
    fn fan(&self, face: usize) -> impl Iterator<Item = Triangle> {
        let (Face { normal, first, .. }, corners) = (self.faces[face], self.face_vertices(face));
        (2..corners.len()).map(move |k| Triangle {
            corners: [0, k - 1, k].map(|k| self.vertices[corners[k] as usize]),
            normal,
            id: first + k as u32,
            material: 0,
        })
    }

    pub(super) fn triangles(&self, region: &Aabb, visit: &mut impl FnMut(&Triangle)) {
        let mut face = |face: u32| {
            self.fan(face as usize).filter(|triangle| triangle.bounds().overlaps(region)).for_each(|t| visit(&t));
        };
        match &self.bvh {
            Some(bvh) => bvh.overlapping(region, face),
            None => (0..self.faces.len() as u32).for_each(&mut face),
        }
    }
}

/// Where each of `count` keys starts in a sorted list of them, and last the list's length.
fn first_of_each(keys: impl Iterator<Item = u32>, count: usize) -> Vec<u32> {
    let mut first = vec![0; count + 1];
    keys.for_each(|key| first[key as usize + 1] += 1);
    (0..count).for_each(|key| first[key + 1] += first[key]);
    first
}

fn cube_corner(octant: usize) -> Vec3 {
    Vec3::from_array([1, 2, 4].map(|bit| if octant & bit == 0 { -1.0 } else { 1.0 }))
}

/// Up to four vertices by axis, with the last repeated.
fn four(some: &[Vec3]) -> [[f64; 4]; 3] {
    [0, 1, 2].map(|axis| [0, 1, 2, 3].map(|k| some[k.min(some.len() - 1)][axis]))
}
