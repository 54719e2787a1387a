//! A ball's way over the facets of a smooth mesh, which needs no search of the mesh.
//!
//! The planes that halve a facet's creases bound its *cell*. A centre that crosses one is as high over the next facet
//! as over the last, so the ball is turned there, on a hill as in a hollow.

use super::{Rail, Scene};
use crate::body::{Body, Foothold};
use crate::detect::{Approach, first_root};
use crate::math::tolerance::SEAM;
use crate::math::{Quat, Vec3, lesser};
use crate::shape::{Border, Mesh};

/// The most facets that one path leads over, and that a ball passes at one instant.
const MOST_FACETS: usize = 8;
/// A ball rolls round the edge of a ridge that is sharper than this, in rad. A cell's corner would lift it by 1.5 % of
/// its radius.
const SHARPEST_RIDGE: f32 = 0.35;
/// One path goes on over facets whose loads differ by under this share.
const SAME_LOAD: f64 = 1e-3;
/// A ball crosses a crease this many tolerances past it, so that it does not cross back. It leaves a rim as it does a
/// sharp face.
const PAST_CREASE: f64 = 0.5;
const PAST_RIM: f64 = 4.0;

/// A ball on one facet, in the mesh's frame.
pub struct Facets<'a> {
    mesh: &'a Mesh,
    rotation: Quat,
    approach: Approach,
    /// Towards the ball: from its facet, and from its other foothold if that is on this mesh too.
    normal: Vec3,
    beside: Option<Vec3>,
    first: u32,
    radius: f64,
    size: f64,
    tolerance: f64,
}

/// A side of a cell.
struct Wall {
    outward: Vec3,
    /// How far the centre is from having passed it, in m.
    left: f64,
    /// The facet beyond, unless the smooth surface ends there.
    next: Option<u32>,
    is_level: bool,
}

impl<'a> Scene<'a> {
    /// `None` unless the `hold` is on a facet. `motion` is the ball's centre, velocity and acceleration.
    #[inline]
    pub fn facets(
        &self,
        ball: &Body,
        hold: &Foothold,
        other: Option<&Foothold>,
        motion: [Vec3; 3],
    ) -> Option<Facets<'a>> {
        let ground = &self.bodies[hold.body];
        let mesh = self.smooth_mesh(ground).filter(|mesh| mesh.has_borders(hold.facet))?;
        let (pose, tolerance) = (ground.outline_at(self.clock.time), self.tolerance(ball, ground));
        let own =
            |vector: Vec3| if pose.rotation == Quat::IDENTITY { vector } else { pose.rotation.conjugate() * vector };
        let [position, velocity, acceleration] =
            [motion[0] - pose.position, motion[1] - ground.path.velocity, motion[2]];
        Some(Facets {
            mesh,
            rotation: pose.rotation,
            approach: Approach { position, velocity, acceleration }.map(own),
            normal: own(hold.normal),
            beside: other.filter(|other| other.body == hold.body).map(|other| own(other.normal)),
            first: hold.facet,
            radius: Self::radius_against_faces(ball, tolerance),
            size: ball.size,
            tolerance,
        })
    }

    /// The rail of the facet that a ball is over now, if it has come there by smooth creases. Unless it `turns`, those
    /// must be all but level.
    #[inline]
    pub fn facet_rail(&self, facets: &Facets, hold: &Foothold, turns: bool) -> Option<Rail> {
        let (facet, &Facets { mesh, radius, approach: Approach { position, velocity, .. }, .. }) =
            (facets.locate(turns)?, facets);
        let (corner, normal) = facets.plane(facet);
        let material = self.bodies.material_of(&self.bodies[hold.body], mesh.material(facet));
        let hold = Foothold { normal: facets.rotation * normal, material, facet, ..*hold };
        let cradle = Rail::tightened(mesh.bend_load(facet, normal, velocity), radius, velocity);
        Some(Rail { cradle: Some(cradle), ..Rail::flat(hold, normal.dot(position - corner) - radius) })
    }
}

impl Facets<'_> {
    /// A corner of a facet, and its normal on the ball's side.
    #[inline]
    fn plane(&self, facet: u32) -> (Vec3, Vec3) {
        let (corner, normal) = self.mesh.plane(facet);
        (corner, if normal.dot(self.approach.position - corner) < 0.0 { -normal } else { normal })
    }

    /// The sides of a facet's cell, but for that along which the ball runs in a trough.
    #[inline]
    fn walls(&self, facet: u32) -> impl Iterator<Item = Wall> {
        let normal = self.plane(facet).1;
        let up = normal.dot(self.mesh.plane(facet).1).signum() as f32;
        self.mesh.borders(facet).filter_map(move |(corner, border @ &Border { outward, next, bend })| {
            let is_rim = next == Border::NONE || bend * up < -SHARPEST_RIDGE;
            let (outward, past) =
                if is_rim { (outward.reject_from_normalized(normal), PAST_RIM) } else { (outward, PAST_CREASE) };
            let is_level = border.is_level();
            let is_other_bank = |beside: Vec3| {
                let beyond = self.plane(next).1;
                beyond.dot(beside) > beyond.dot(normal).max(normal.dot(beside))
            };
            let left = past * self.tolerance - outward.dot(self.approach.position - corner);
            (is_rim || is_level || !self.beside.is_some_and(is_other_bank)).then_some(Wall {
                outward,
                left,
                next: (!is_rim).then_some(next),
                is_level,
            })
        })
    }

    #[inline]
    fn locate(&self, turns: bool) -> Option<u32> {
        let mut facet = self.first;
        for _ in 0..=MOST_FACETS {
            // It counts as there once it is half of the way past.
            let is_passed = |wall: &Wall| match wall.next {
                Some(_) => wall.left < 0.5 * PAST_CREASE * self.tolerance && (turns || wall.is_level),
                None => wall.left < 0.5 * PAST_RIM * self.tolerance,
            };
            // A facet's plane may reach past a rim of another that lies level with it.
            match self.walls(facet).filter(is_passed).min_by_key(|wall| wall.next.is_none()) {
                Some(wall) => facet = wall.next?,
                None => return Some(facet),
            }
        }
        None
    }

    /// How long the ball keeps to its facet's plane and load, if that is under `horizon`.
    pub fn stay(&self, horizon: f64) -> f64 {
        let (Approach { velocity, acceleration, .. }, mesh) = (self.approach, self.mesh);
        let (origin, load) = (self.plane(self.first).0, mesh.bend_load(self.first, self.normal, velocity));
        let (mut facet, mut entered) = (self.first, 0.0);
        for _ in 0..MOST_FACETS {
            let (mut leaves, mut beyond) = (horizon, None);
            for Wall { outward, left, next, is_level } in self.walls(facet) {
                let (speed, rate) = (outward.dot(velocity), outward.dot(acceleration));
                let left = left - (speed + 0.5 * rate * entered) * entered;
                let time = entered + if left > 0.0 { first_root(left, -speed - rate * entered, -rate) } else { 0.0 };
                if time < leaves {
                    (leaves, beyond) = (time, next.filter(|_| is_level));
                }
            }
            let goes_on = |&next: &u32| {
                let rise = |corner: Vec3| self.normal.dot(corner - origin).abs();
                mesh.corners(next).into_iter().all(|corner| rise(corner) < 0.25 * SEAM * self.size)
                    && mesh.material(next) == mesh.material(facet)
                    && (mesh.bend_load(next, self.normal, velocity) - load).abs() <= SAME_LOAD * load.abs()
            };
            let Some(next) = beyond.filter(goes_on) else { return leaves };
            (facet, entered) = (next, leaves);
        }
        lesser(entered, horizon)
    }
}
