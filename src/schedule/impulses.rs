//! The impulses that callers have ordered for later times.

use crate::body::BodyId;
use crate::math::Vec3;
use crate::refill::refill_fields;
use crate::sorted::Sorted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scheduled {
    pub time: f64,
    pub body: BodyId,
    pub impulse: Vec3,
    /// From the centre of mass, along the world's axes.
    pub offset: Vec3,
}

/// The bits of a time, which sort as it does, and how many were ordered before.
type Turn = [u64; 2];

#[derive(Clone, Debug, Default)]
pub struct Impulses {
    by_time: Sorted<Turn, Scheduled>,
    by_body: Sorted<(u32, Turn), ()>,
    ordered: u64,
}

refill_fields!(Impulses { by_time, by_body }[ordered]);

impl Impulses {
    #[inline]
    pub fn count(&self) -> usize {
        self.by_time.len()
    }

    /// Infinite if there is none.
    #[inline]
    pub fn earliest(&self) -> f64 {
        self.by_time.first().map_or(f64::INFINITY, |(_, first)| first.time)
    }

    pub fn latest_first(&self) -> Vec<Scheduled> {
        self.by_time.iter().rev().map(|entry| entry.1).collect()
    }

    /// It acts after those that are already ordered for its time.
    pub fn add(&mut self, impulse: Scheduled) {
        let turn = [(impulse.time + 0.0).to_bits(), self.ordered];
        self.ordered += 1;
        self.by_time.set(turn, Some(impulse));
        self.by_body.set((impulse.body.index(), turn), Some(()));
    }

    pub fn take_earliest(&mut self) -> Option<Scheduled> {
        let &(turn, first) = self.by_time.first()?;
        self.remove(first.body.index(), turn)
    }

    pub fn cancel(&mut self, body: u32) {
        while let Some(&((_, turn), ())) = { self.by_body.from((body, [0; 2])).next().filter(|next| next.0.0 == body) }
        {
            self.remove(body, turn);
        }
    }

    fn remove(&mut self, body: u32, turn: Turn) -> Option<Scheduled> {
        self.by_body.set((body, turn), None);
        self.by_time.set(turn, None)
    }
}
