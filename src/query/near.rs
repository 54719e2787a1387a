//! What overlaps a shape, and what is nearest to it.

use super::probe::Loan;
use super::{Best, FOUND, Hit, Query, check_reach, sort_by_distance, with_buffer};
use crate::error::Result;
use crate::math::Aabb;
use crate::shape::box_distance;
use crate::world::World;

impl World {
    /// Visits, by rising index, the enabled bodies that may reach into `region`. Every plane is among them.
    pub(crate) fn each_near(&self, region: &Aabb, mut visit: impl FnMut(u32)) {
        with_buffer(&FOUND, |found| {
            self.broad.find(region, found);
            found.extend(self.broad.walls().iter().map(|wall| wall.body));
            found.sort_unstable();
            found.iter().for_each(|&body| visit(body));
        });
    }

    /// Replaces `hits` with the bodies that touch the query's shape or are within `margin` of it, deepest first.
    pub fn overlap(&self, query: &Query, margin: f64, hits: &mut Vec<Hit>) -> Result<()> {
        let mut loan = Loan::default();
        let probe = self.probe(query, &mut loan)?;
        let within = check_reach("margin", margin)? + probe.tolerance();
        hits.clear();
        self.each_near(&probe.bounds().padded(within), |body| {
            let target = self.target(body);
            let place = self.look(&target, &query.filter, |outline| probe.nearest(outline, within));
            hits.extend(place.map(|place| self.hit(target.id, &place)));
        });
        sort_by_distance(hits);
        Ok(())
    }

    /// The nearest point of any body to the query's shape, within a distance that may be infinite.
    pub fn nearest_point(&self, query: &Query, max_distance: f64) -> Result<Option<Hit>> {
        let mut loan = Loan::default();
        let probe = self.probe(query, &mut loan)?;
        let within = check_reach("max_distance", max_distance)? + probe.tolerance();
        let (bounds, extent) = (probe.bounds(), self.broad.extent());
        let (apart, mut best) = (box_distance(bounds), Best { found: None, limit: within });
        let offer = |best: &mut Best, body: u32| {
            let target = self.target(body);
            // A search that was cut short at the best so far could round otherwise than a full one.
            let limit = (best.limit.max(0.0) + probe.size()).min(within);
            best.offer(target.id, self.look(&target, &query.filter, |outline| probe.nearest(outline, limit)));
        };
        self.broad.walls().iter().for_each(|wall| offer(&mut best, wall.body));
        // Each round takes the boxes up to twice as far as the last, until the best so far is nearer than the rest.
        let (mut searched, mut reach) = (None, apart(&extent).max(0.0) + 0.5 * self.broad.finest_cell());
        with_buffer(&FOUND, |found| {
            while searched.is_none_or(|searched| searched < best.limit) {
                reach = if bounds.padded(reach).contains(&extent) { f64::INFINITY } else { reach };
                reach = reach.min(best.limit.max(0.0));
                self.broad.find(&bounds.padded(reach), found);
                for &body in found.iter() {
                    let distance = apart(&self.broad.boxes()[body as usize]);
                    if searched.is_none_or(|searched| distance > searched) && distance <= reach.min(best.limit) {
                        offer(&mut best, body);
                    }
                }
                (searched, reach) = (Some(reach), 2.0 * reach);
            }
        });
        Ok(best.found.map(|(body, found)| self.hit(body, &found)))
    }
}
