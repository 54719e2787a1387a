//! What an explosion would do to each body: a pressure that falls with distance, on the surface that faces it.

use super::QueryFilter;
use crate::body::{BodyId, BodyKind};
use crate::detect::{Cast, Placed, Probe};
use crate::error::{self, Result};
use crate::limits::{MAX_COORDINATE, MAX_MASS, MAX_SIZE, MIN_SIZE};
use crate::math::{Aabb, Vec3};
use crate::shape::{Piece, Sieve};
use crate::world::World;

/// A round piece is taken to have this many sides.
const SIDES: usize = 16;
/// A piece's outline is cut into this many strips each way, and one ray tells whether each patch is sheltered.
const STRIPS: usize = 4;
/// A tile is divided until its sides are this share of its piece's radius, or of the blast's if that is less,
const GRAIN: f64 = 0.25;
/// but into no more than this many along each side.
const MOST_DIVISIONS: f64 = 24.0;
/// What lies within this share of the blast's radius of its centre gives no shelter, since a charge lies on the ground.
const CRATER: f64 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlastDef {
    pub position: Vec3,
    /// At which its push has fallen evenly to nothing, in m.
    pub radius: f64,
    /// The impulse on a square metre that faces it at its centre, in N·s/m². In a plane it is that on a metre.
    pub strength: f64,
    /// Those that it pushes.
    pub categories: u64,
    /// Those of the static and kinematic bodies that shelter what is behind them.
    pub shelters: u64,
}

impl Default for BlastDef {
    fn default() -> Self {
        Self { position: Vec3::ZERO, radius: 0.0, strength: 0.0, categories: u64::MAX, shelters: u64::MAX }
    }
}

/// What a blast gives one body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Blown {
    pub body: BodyId,
    /// In N·s.
    pub impulse: Vec3,
    /// About its centre of mass, in N·m·s.
    pub angular_impulse: Vec3,
}

/// The push on some of a piece's surface, in the piece's frame. Its parts all act along lines from the blast.
#[derive(Clone, Copy, Default)]
struct Patch {
    impulse: Vec3,
    /// The sum of the sizes of the pushes, and of their places times those.
    weight: f64,
    place: Vec3,
}

impl World {
    /// Replaces `blown` with the dynamic and kinematic bodies that a blast reaches, by rising id.
    pub fn blast(&self, def: &BlastDef, blown: &mut Vec<Blown>) -> Result<()> {
        self.def.check_vector("position", def.position, MAX_COORDINATE)?;
        error::positive("radius", def.radius, MIN_SIZE, MAX_SIZE)?;
        error::bounded("strength", def.strength, MAX_MASS)?;
        let mut near = Vec::new();
        self.each_near(&Aabb::around(def.position, Vec3::splat(def.radius)), |index| near.push(index));
        blown.clear();
        for index in near {
            let body = &self.bodies[index];
            if body.kind == BodyKind::Static || body.sensor || !self.bodies.has_solids(body) {
                continue;
            }
            let (shape, pose) = (self.bodies.shapes.get(body.shape), self.scene().pose_of(body));
            // A mesh that is not dynamic, such as a lift's, is a piece of the level.
            if !body.is_dynamic() && shape.size() == f64::INFINITY {
                continue;
            }
            let impulse = self.push_on(index, &Placed::new(self.bodies.shape_of(body), pose), def);
            let angular_impulse = (def.position - body.path.centre_at(self.time())).cross(impulse);
            blown.extend((impulse != Vec3::ZERO).then(|| Blown {
                body: self.bodies.id(index),
                impulse,
                angular_impulse,
            }));
        }
        Ok(())
    }

    fn push_on(&self, index: u32, own: &Placed, def: &BlastDef) -> Vec3 {
        let (sieve, mut impulse) = (Sieve::Query(&self.bodies[index].filter, def.categories), Vec3::ZERO);
        own.shape.pieces(&Aabb::around(own.pose.to_local(def.position), Vec3::splat(def.radius)), &mut |piece| {
            if !sieve.passes(own.shape, piece.id, None) {
                return;
            }
            let frame = own.pose.then(&piece.pose);
            for patch in patches(piece, frame.to_local(def.position), def.radius, self.def.planar) {
                let (direction, length) =
                    (frame.to_world(patch.place / patch.weight) - def.position).normalize_and_length();
                let ray = |from: f64| Cast {
                    probe: Probe::Ball { centre: def.position + direction * from, radius: 0.0 },
                    direction,
                };
                let is_first =
                    || !own.shape.has_pieces() || ray(0.0).hit(own, length).is_none_or(|found| found.piece == piece.id);
                let start = CRATER * def.radius;
                if patch.weight > 0.0
                    && is_first()
                    && !self.is_sheltered(index, &ray(start), length - start, def.shelters)
                {
                    impulse += frame.rotation * patch.impulse * def.strength;
                }
            }
        });
        impulse
    }

    /// Whether a piece of the level stops a ray within `length`. One that the ray starts in does not.
    fn is_sheltered(&self, own: u32, ray: &Cast, length: f64, categories: u64) -> bool {
        let (filter, mut is_stopped) = (QueryFilter { categories, ignore: self.bodies.id(own), sensors: false }, false);
        self.along(&ray.probe.bounds(), ray.direction, length.max(0.0), |target| {
            if !is_stopped && !target.dynamic && self.characters.get(target.id.index()).is_none() {
                let place = self.look(target, &filter, |outline| ray.hit(outline, length));
                is_stopped = place.is_some_and(|place| place.found.distance > 0.0);
            }
            if is_stopped { 0.0 } else { length.max(0.0) }
        });
        is_stopped
    }
}

/// The push of a blast of unit strength at `centre` on the side of a piece that faces it.
fn patches(piece: &Piece, centre: Vec3, radius: f64, planar: bool) -> [Patch; STRIPS * STRIPS] {
    let (middle, mut patches) = (piece.convex.core.centre(), [Patch::default(); STRIPS * STRIPS]);
    let (towards, reach) = ((centre - middle).normalize_or(Vec3::X), piece.convex.radius_about(middle));
    let across = if planar { (towards.cross(Vec3::Z), Vec3::Z) } else { towards.any_orthonormal_pair() };
    let mut add = |point: Vec3, area: Vec3| {
        let (direction, distance) = (point - centre).normalize_and_length();
        let push = -area.dot(direction) * (1.0 - distance / radius);
        if distance < radius && push > 0.0 {
            let strip = |axis: Vec3| {
                ((((point - middle).dot(axis) / reach + 1.0) * 0.5 * STRIPS as f64) as usize).min(STRIPS - 1)
            };
            let Patch { impulse, weight, place } = &mut patches[strip(across.0) * STRIPS + strip(across.1)];
            (*impulse, *weight, *place) = (*impulse + direction * push, *weight + push, *place + point * push);
        }
    };
    piece.convex.skin(towards, SIDES, planar, &mut |corners| {
        let (first, u, v) =
            (corners[0], corners[1] - corners[0], corners.get(2).map_or(Vec3::ZERO, |&last| last - corners[0]));
        let area = if planar { u.cross(Vec3::Z) } else { u.cross(v) * 0.5 };
        if area.dot(centre - first) <= 0.0 {
            return;
        }
        let count = (u.length().max(v.length()) / (GRAIN * reach.min(radius))).ceil().clamp(1.0, MOST_DIVISIONS);
        let at = |i: u32, j: u32, inset: f64| first + (u * (f64::from(i) + inset) + v * (f64::from(j) + inset)) / count;
        for i in 0..count as u32 {
            if planar {
                add(at(i, 0, 0.5), area / count);
                continue;
            }
            // A triangle divides into some that point as it does, and one fewer in each row that point the other way.
            for j in 0..count as u32 - i {
                add(at(i, j, 1.0 / 3.0), area / (count * count));
                if i + j + 1 < count as u32 {
                    add(at(i, j, 2.0 / 3.0), area / (count * count));
                }
            }
        }
    });
    patches
}
