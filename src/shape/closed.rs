//! The volume that a closed mesh encloses, however its triangles are wound.

use super::mass::{MassProperties, Moments};
use super::weld::{self, Use};
use super::{Bvh, Mesh, box_entry};
use crate::error::{self, Error, Result};
use crate::limits::{MAX_PARTS, MAX_SOLID_TRIANGLES, MIN_SIZE};
use crate::math::{Aabb, Mat3, Vec3};

/// Most triangles tested against rays to find which shells lie within which: about a second's work.
const MAX_TESTS: usize = 1 << 25;
/// A solid thinner than this share of its diagonal is flat. It leaves every solid thick enough to have a hull.
const LEAST_ASPECT: f64 = 1e-8;
const NONE: u32 = u32::MAX;

/// The directions of the rays that vote on what is inside. Their slopes are none that a model would have.
const RAYS: [Vec3; 3] =
    [Vec3::new(0.8731, 0.4177, 0.2514), Vec3::new(-0.3359, 0.7873, -0.5171), Vec3::new(0.2293, -0.6091, -0.7592)];

/// A closed mesh, sorted into lumps. A lump is an outer shell with the shells of its cavities.
#[derive(Debug)]
pub(super) struct Closed {
    /// Over the triangles that bound the volume, which need not be those that the mesh keeps.
    bvh: Bvh,
    /// By triangle id; `NONE` for a triangle that bounds nothing.
    lump: Vec<u32>,
    /// By triangle id: whether it is wound to face the inside.
    flipped: Vec<bool>,
    /// At unit density, under the tag of the body's own material: those of triangles are only skin.
    pub mass: (u64, MassProperties),
}

impl Closed {
    /// Fails, saying why, unless the mesh, which was given as `triangles` of `vertices`, encloses a volume.
    pub fn new(mesh: &Mesh, vertices: &[Vec3], triangles: &[[u32; 3]]) -> Result<Self> {
        error::count("the number of triangles in a solid mesh", triangles.len(), MAX_SOLID_TRIANGLES)?;
        // A sliver may close a crack, or lie on top of a T-junction. Shells that share a face are told apart only by
        // their indices.
        Self::from_uses(mesh, &weld::by_place(mesh, true), &mesh.vertices).or_else(|error| {
            Self::from_uses(mesh, &weld::by_place(mesh, false), &mesh.vertices)
                .or_else(|_| Self::from_uses(mesh, &weld::as_indexed(triangles), vertices))
                .map_err(|_| error)
        })
    }

    /// The ends of `uses` are indices of `vertices`.
    fn from_uses(mesh: &Mesh, uses: &[Use], vertices: &[Vec3]) -> Result<Self> {
        let refuse = |edge: &[Use], why: &str| {
            let ([a, b], id) = (edge[0].ends.map(|end| vertices[end as usize]), edge[0].triangle);
            Error::invalid(format!(
                "a mesh must be closed to be dynamic or part of a compound, \
                 but triangle {id}'s edge from {a} to {b} {why}"
            ))
        };
        if let Some(edge) = weld::by_edge(uses).find(weld::is_loose) {
            return Err(refuse(edge, if edge.len() == 1 { "is open" } else { "has an odd number of triangles" }));
        }
        let (shell, flipped, shells) = wind_alike(mesh, uses);
        let mut turns = vec![0; shells];
        for edge in weld::by_edge(uses) {
            for one in edge {
                turns[shell[one.triangle as usize] as usize] +=
                    if one.forward == flipped[one.triangle as usize] { 1 } else { -1 };
            }
            if edge.iter().any(|one| turns[shell[one.triangle as usize] as usize] != 0) {
                return Err(refuse(edge, "has no one inside and outside"));
            }
        }
        error::count("the number of shells in a solid mesh", shells, MAX_PARTS)?;
        let bounding = (0..).zip(&shell).filter(|(_, shell)| **shell != NONE);
        let bvh = Bvh::new(bounding.map(|(id, _)| (id, mesh.bounds_of(id))));
        let mut closed = Self { bvh, lump: shell, flipped, mass: (0, MassProperties::ZERO) };
        closed.sort_shells(mesh, shells)?;

        let (mut moments, mut area) = (Moments::about(mesh.bvh().bounds().centre()), 0.0);
        for (_, _, [a, b, c]) in closed.triangles(mesh) {
            moments.add_cone([a, b, c]);
            area += 0.5 * (b - a).cross(c - a).length();
        }
        closed.mass.1 = moments.solid();
        // Volume over area is half a plate's thickness, and a third of a ball's radius.
        if closed.mass.1.mass <= area * (MIN_SIZE / 4.0).max(LEAST_ASPECT * mesh.bvh().bounds().size().length()) {
            return Err(Error::invalid(
                "a mesh must enclose a volume to be dynamic or part of a compound, but is flat",
            ));
        }
        // Where a shell passes through itself, some volume counts as negative. Sylvester's test finds the worst.
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = closed.mass.1.inertia;
        if x.x <= 0.0 || x.cross(y).z <= 0.0 || x.cross(y).dot(z) <= 0.0 {
            return Err(Error::invalid("a mesh that passes through itself so far has no meaningful inertia"));
        }
        Ok(closed)
    }

    /// Each triangle's id, lump, and corners anticlockwise from outside.
    pub fn triangles(&self, mesh: &Mesh) -> impl Iterator<Item = (u32, u32, [Vec3; 3])> {
        self.bvh.items().iter().map(|&id| {
            let [a, b, c] = mesh.corners(id);
            (id, self.lump[id as usize], if self.flipped[id as usize] { [a, c, b] } else { [a, b, c] })
        })
    }

    pub fn contains(&self, mesh: &Mesh, lump: u32, point: Vec3) -> bool {
        self.lumps_around(mesh, point, &mut 0).contains(&lump)
    }

    /// In rising order, the lumps that most rays from `point` cross an odd number of times. Adds its work to
    /// `tests`.
    fn lumps_around(&self, mesh: &Mesh, point: Vec3, tests: &mut usize) -> Vec<u32> {
        let mut votes = Vec::new();
        for ray in RAYS {
            let (entry, mut crossed) = (box_entry(Aabb { min: point, max: point }, ray), Vec::new());
            self.bvh.filter(
                |bounds| entry(bounds).is_finite(),
                |id| {
                    *tests += 1;
                    crossed.extend(crosses(mesh.corners(id), point, ray).then(|| self.lump[id as usize]));
                },
            );
            votes.extend(tally(crossed, |times| times % 2 == 1));
        }
        tally(votes, |times| 2 * times > RAYS.len())
    }

    /// Given that `lump` holds each triangle's shell, turns outer shells outward and cavities inward, and joins them.
    fn sort_shells(&mut self, mesh: &Mesh, shells: usize) -> Result<()> {
        let mut extents: Vec<Option<Extent>> = vec![None; shells];
        for (_, shell, corners) in self.triangles(mesh) {
            extents[shell as usize]
                .get_or_insert(Extent { tips: [corners[0]; 6], base: corners[0], volume: 0.0 })
                .add(corners);
        }
        let extents: Vec<_> = extents.into_iter().flatten().collect();
        let boxes: Vec<_> = extents.iter().map(|extent| Aabb::of_points(extent.tips)).collect();
        let volume = |shell: &u32| extents[*shell as usize].volume.abs();
        let mut tests = 0;
        let enclosing = |own: u32| {
            let could_hold =
                |other: &u32| volume(other) > volume(&own) && boxes[*other as usize].contains(&boxes[own as usize]);
            let mut around: Vec<_> = (0..shells as u32).filter(could_hold).collect();
            for tip in extents[own as usize].tips {
                if !around.is_empty() {
                    let here = self.lumps_around(mesh, tip, &mut tests);
                    around.retain(|shell| here.binary_search(shell).is_ok());
                }
            }
            if tests > MAX_TESTS {
                return Err(Error::limit("a solid mesh has too many shells within shells to tell which are cavities"));
            }
            // A shell within an odd number of others is a cavity of the smallest.
            Ok(around.iter().copied().min_by(|a, b| volume(a).total_cmp(&volume(b))).filter(|_| around.len() % 2 == 1))
        };
        let cavity_of = (0..shells as u32).map(enclosing).collect::<Result<Vec<_>>>()?;
        for (lump, flipped) in self.lump.iter_mut().zip(&mut self.flipped).filter(|(lump, _)| **lump != NONE) {
            let outer = cavity_of[*lump as usize];
            *flipped ^= (extents[*lump as usize].volume < 0.0) != outer.is_some();
            *lump = outer.unwrap_or(*lump);
        }
        Ok(())
    }
}

/// How far a shell reaches, and six times its signed volume.
#[derive(Clone)]
struct Extent {
    /// The lowest and the highest vertex along each axis.
    tips: [Vec3; 6],
    base: Vec3,
    volume: f64,
}

impl Extent {
    fn add(&mut self, corners: [Vec3; 3]) {
        let [a, b, c] = corners;
        self.volume += (a - self.base).dot((b - a).cross(c - a));
        for (corner, axis) in corners.into_iter().flat_map(|corner| [0, 1, 2].map(|axis| (corner, axis))) {
            if corner[axis] < self.tips[axis][axis] {
                self.tips[axis] = corner;
            } else if corner[axis] > self.tips[axis + 3][axis] {
                self.tips[axis + 3] = corner;
            }
        }
    }
}

/// Spreads one winding over each shell of adjoining triangles. Gives, by triangle id, the shell and whether the
/// triangle must be flipped, and then the number of shells.
fn wind_alike(mesh: &Mesh, uses: &[Use]) -> (Vec<u32>, Vec<bool>, usize) {
    let mut links = Vec::new();
    for edge in weld::by_edge(uses) {
        // Where more than two triangles meet, either pairing could be right, so nothing is passed on.
        if let [a, b] = edge {
            links.extend([
                (a.triangle, b.triangle, a.forward == b.forward),
                (b.triangle, a.triangle, a.forward == b.forward),
            ]);
        }
    }
    links.sort_unstable();
    let (mut shell, mut flipped) = (vec![NONE; mesh.elements.len()], vec![false; mesh.elements.len()]);
    let (mut shells, mut waiting) = (0, Vec::new());
    for seed in uses.iter().map(|one| one.triangle) {
        if shell[seed as usize] != NONE {
            continue;
        }
        shell[seed as usize] = shells;
        waiting.push(seed);
        while let Some(id) = waiting.pop() {
            let own = links[links.partition_point(|link| link.0 < id)..].iter().take_while(|link| link.0 == id);
            for &(_, other, opposed) in own {
                if shell[other as usize] == NONE {
                    (shell[other as usize], flipped[other as usize]) = (shells, flipped[id as usize] != opposed);
                    waiting.push(other);
                }
            }
        }
        shells += 1;
    }
    (shell, flipped, shells as usize)
}

/// Whether a ray passes through a triangle: it is then a mix of the three ways to the corners, in positive shares.
fn crosses(corners: [Vec3; 3], origin: Vec3, ray: Vec3) -> bool {
    let [a, b, c] = corners.map(|corner| corner - origin);
    let volume = a.dot((b - a).cross(c - a));
    [a.cross(b), b.cross(c), c.cross(a)].iter().all(|side| side.dot(ray) * volume > 0.0)
}

/// In rising order, the values whose number of occurrences passes `test`.
fn tally(mut values: Vec<u32>, test: impl Fn(usize) -> bool) -> Vec<u32> {
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).filter(|same| test(same.len())).map(|same| same[0]).collect()
}
