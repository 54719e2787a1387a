//! Casts of rays, balls and shapes.

use super::probe::Loan;
use super::{Best, Hit, Query, QueryFilter, check_reach, sort_by_distance};
use crate::detect::{Cast, Probe};
use crate::error::{self, Error, Result};
use crate::limits::MAX_COORDINATE;
use crate::math::Vec3;
use crate::world::World;

impl World {
    /// The first body that the query's shape meets as it moves along `direction`, for a distance that may be infinite.
    pub fn cast(&self, query: &Query, direction: Vec3, max_distance: f64) -> Result<Option<Hit>> {
        let mut loan = Loan::default();
        let (cast, limit) = self.check_cast(self.probe(query, &mut loan)?, direction, max_distance)?;
        Ok(self.first_hit(&cast, limit, &query.filter))
    }

    /// Replaces `hits` with where the cast first meets each body, nearest first.
    pub fn cast_all(&self, query: &Query, direction: Vec3, max_distance: f64, hits: &mut Vec<Hit>) -> Result<()> {
        let mut loan = Loan::default();
        let (cast, limit) = self.check_cast(self.probe(query, &mut loan)?, direction, max_distance)?;
        hits.clear();
        self.along(&cast.probe.bounds(), cast.direction, limit, |target| {
            let place = self.look(target, &query.filter, |outline| cast.hit(outline, limit));
            hits.extend(place.map(|place| self.hit(target.id, &place)));
            limit
        });
        sort_by_distance(hits);
        Ok(())
    }

    /// Casts the query's shape from each origin, along its direction and for its distance, and gives `visit` the first
    /// hit of each in turn. If any cast is malformed, none is made.
    pub fn cast_batch(
        &self,
        query: &Query,
        casts: impl Iterator<Item = (Vec3, Vec3, f64)> + Clone,
        mut visit: impl FnMut(Option<Hit>),
    ) -> Result<()> {
        let mut loan = Loan::default();
        let probe = self.probe(query, &mut loan)?;
        let checked = casts.enumerate().map(|(index, (origin, direction, max_distance))| {
            let origin = self.def.check_vector("origin", origin, MAX_COORDINATE);
            origin
                .and_then(|origin| self.check_cast(probe.at(origin), direction, max_distance))
                .map_err(|error| Error::new(error.kind, format!("cast {index}: {error}")))
        });
        checked.clone().try_for_each(|cast| cast.map(drop))?;
        checked.flatten().for_each(|(cast, limit)| visit(self.first_hit(&cast, limit, &query.filter)));
        Ok(())
    }

    #[inline]
    fn check_cast<'a>(&self, probe: Probe<'a>, direction: Vec3, max_distance: f64) -> Result<(Cast<'a>, f64)> {
        let direction = error::direction("direction", self.def.check_vector("direction", direction, f64::MAX)?)?;
        // No two places are further apart than this. It keeps a ray that is all but level from meeting a plane at
        // 1e300.
        Ok((Cast { probe, direction }, check_reach("max_distance", max_distance)?.min(4.0 * MAX_COORDINATE)))
    }

    fn first_hit(&self, cast: &Cast, limit: f64, filter: &QueryFilter) -> Option<Hit> {
        let mut best = Best { found: None, limit };
        self.along(&cast.probe.bounds(), cast.direction, limit, |target| {
            best.offer(target.id, self.look(target, filter, |outline| cast.hit(outline, best.limit)));
            best.limit
        });
        best.found.map(|(body, found)| self.hit(body, &found))
    }
}
