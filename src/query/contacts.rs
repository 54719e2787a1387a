//! What a body touches now.

use super::{QueryFilter, with_buffer};
use crate::body::BodyId;
use crate::detect::{self, Manifold, Placed};
use crate::error::Result;
use crate::math::Vec3;
use crate::math::tolerance::{LEAST_SIZE, SEAM};
use crate::world::World;
use std::cell::Cell;

/// A pair that the solver is pressing together may be apart by this share of the smaller size between two ticks.
const SOLVED_GAP: f64 = 0.1;

thread_local! {
    static MANIFOLDS: Cell<Vec<Manifold>> = const { Cell::new(Vec::new()) };
}

/// One place where a body touches another: a point, an edge or a face.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contact {
    pub other: BodyId,
    /// The middle of the place.
    pub point: Vec3,
    /// Out of the other body.
    pub normal: Vec3,
    /// In m; negative for an overlap.
    pub gap: f64,
    /// Along the normal, in N. Two bodies that touch in several places share their force evenly among them.
    pub force: f64,
    /// The body's own and the other's, as [`crate::report::Impact::parts`].
    pub parts: [u32; 2],
}

impl World {
    /// Replaces `contacts` with those of a body, by the other's rising id.
    pub fn contacts(&self, id: BodyId, filter: &QueryFilter, contacts: &mut Vec<Contact>) -> Result<()> {
        let index = self.bodies.slots().check("body", id)?;
        contacts.clear();
        let is_seen = |other: u32| {
            let mut filters = self.bodies.filters(&self.bodies[other]);
            filter.sees(&self.target(other)) && filters.any(|own| own.category & filter.categories != 0)
        };
        self.each_contact(index, is_seen, |contact| contacts.push(contact));
        Ok(())
    }

    pub(super) fn each_contact(&self, index: u32, wanted: impl Fn(u32) -> bool, mut visit: impl FnMut(Contact)) {
        let body = &self.bodies[index];
        if !body.enabled {
            return;
        }
        let own = Placed::new(self.bodies.shape_of(body), self.present_pose(body));
        let widest = SOLVED_GAP * body.depth().max(LEAST_SIZE);
        self.each_near(&own.shape.bounds(&own.pose).padded(widest), |other| {
            let neighbour = &self.bodies[other];
            let is_passing = !(body.sensor || neighbour.sensor) && self.bodies.is_overlapping(index, other);
            if !wanted(other) || !self.bodies.may_meet(index, other) || is_passing {
                return;
            }
            let size = Some(body.size.min(neighbour.size)).filter(|size| size.is_finite()).unwrap_or(LEAST_SIZE);
            let (solved, touching) =
                (self.solved_force(index, other), SEAM * size + self.scene().tolerance(body, neighbour));
            let force = solved.unwrap_or_else(|| self.support_force(index, other) + self.support_force(other, index));
            let placed = Placed {
                shape: self.bodies.shape_of(neighbour),
                pose: self.present_pose(neighbour),
                sieve: self.bodies.sieve(other, index),
            };
            with_buffer(&MANIFOLDS, |manifolds| {
                let margin = if solved.is_some() { touching + SOLVED_GAP * size } else { touching };
                detect::manifolds(&placed, &own, margin, manifolds);
                let least = manifolds.iter().map(|manifold| manifold.deepest().gap).fold(f64::INFINITY, f64::min);
                let level = least.max(0.0) + touching;
                manifolds.retain(|manifold| manifold.deepest().gap <= level);
                for manifold in manifolds.iter() {
                    let points = manifold.points().iter().filter(|point| point.gap <= level);
                    // A manifold on a mesh has the name of only one of its triangles.
                    let parts = [
                        self.bodies.part_at(body, own.pose, self.bodies.sieve(index, other), manifold.deepest().point),
                        self.bodies.part_at(neighbour, placed.pose, placed.sieve, manifold.deepest().point),
                    ];
                    visit(Contact {
                        other: self.bodies.id(other),
                        point: points.clone().map(|point| point.point).sum::<Vec3>() / points.count() as f64,
                        normal: manifold.normal,
                        gap: manifold.deepest().gap,
                        force: force / manifolds.len() as f64,
                        parts,
                    });
                }
            });
        });
    }

    /// The normal force between two bodies, if the solver has them touching.
    fn solved_force(&self, a: u32, b: u32) -> Option<f64> {
        Some(self.solver.load(a, b)? / (self.bodies[a].inertia.inverse_mass + self.bodies[b].inertia.inverse_mass))
    }

    /// What it takes of `ground` to hold a ball to its path, if that is its support.
    fn support_force(&self, ball: u32, ground: u32) -> f64 {
        let body = &self.bodies[ball];
        body.support().map_or(0.0, |support| {
            let push = body.path.acceleration - self.scene().drive(ball, &body.state_at(self.time())).acceleration;
            let normals = [support.normal, support.side.normal];
            let along = normals.map(|normal| push.dot(normal));
            let loads = if support.holds().count() == 2 { crate::respond::weights(normals, along) } else { along };
            let own = support.holds().zip(loads).filter(|(hold, _)| hold.body == ground);
            body.inertia.mass() * own.fold(0.0, |sum, (_, load)| sum + load.max(0.0))
        })
    }
}
