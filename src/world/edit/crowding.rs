//! The limit on bodies in one place, whose pairs would take time and memory in proportion to the square of their
//! number.

use crate::body::Body;
use crate::error::{Error, Result};
use crate::limits::{MAX_COINCIDENT, MAX_COINCIDENT_GHOSTS};
use crate::math::{Aabb, Vec3};
use crate::world::World;

/// What a body counts for against [`MAX_COINCIDENT_GHOSTS`], among its like.
fn weight(body: &Body) -> usize {
    if !body.enabled || !body.is_dynamic() || body.filter.mask == 0 {
        0
    } else if body.sensor || body.radius == 0.0 || !body.filter.accepts(&body.filter) {
        1
    } else {
        MAX_COINCIDENT_GHOSTS / MAX_COINCIDENT
    }
}

fn refuse_if_over(total: usize, place: Vec3) -> Result<()> {
    if total <= MAX_COINCIDENT_GHOSTS {
        return Ok(());
    }
    Err(Error::limit(format!(
        "position {place} would hold too many bodies: the limit in one place is {MAX_COINCIDENT} that collide with each \
         other, or {MAX_COINCIDENT_GHOSTS} that do not"
    )))
}

impl World {
    /// Checks that `body` may be put where its path says. `index` is its own, if it is in the world already.
    pub(super) fn check_crowding(&mut self, body: &Body, index: u32) -> Result<()> {
        let (now, own) = (self.time(), weight(body));
        if own == 0 || self.broad.most_at_a_point() < MAX_COINCIDENT {
            return Ok(());
        }
        let centre = body.path.centre_at(now);
        self.broad.find(&Aabb::around(centre, Vec3::ZERO), &mut self.scratch.found);
        if self.scratch.found.len() < MAX_COINCIDENT {
            return Ok(());
        }
        let others = self.scratch.found.iter().filter(|&&other| other != index).map(|&other| &self.bodies[other]);
        let here = others.filter(|other| other.path.centre_at(now).distance(centre) < body.size.min(other.size));
        refuse_if_over(own + here.map(|other| weight(other).min(own)).sum::<usize>(), centre)
    }
}

/// Bodies that are about to be put somewhere together, by the cell of about their own size that each lies in.
#[derive(Default)]
pub(super) struct Arrivals(Vec<(i32, [i64; 3], u32)>);

impl Arrivals {
    pub fn add(&mut self, body: &Body) {
        if let weight @ 1.. = weight(body) {
            let scale = libm::frexp(body.size).1;
            let cell = body.path.centre.to_array().map(|x| libm::ldexp(x, -scale).round() as i64);
            self.0.push((scale, cell, weight as u32));
        }
    }

    pub fn check(mut self) -> Result<()> {
        self.0.sort_unstable();
        self.0.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).try_for_each(|cell| {
            let place = Vec3::from_array(cell[0].1.map(|x| libm::ldexp(x as f64, cell[0].0)));
            refuse_if_over(cell.iter().map(|body| body.2 as usize).sum(), place)
        })
    }
}
