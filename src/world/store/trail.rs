//! The paths that bodies are given while a world plays out a prediction.

use crate::body::{Body, Mode, Path};
use crate::limits::MAX_PREDICTED_PATHS;
use crate::world::store::Clock;

/// One path of one body.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub body: u32,
    /// The first world time at which a caller would see it.
    pub from: f64,
    pub path: Path,
    pub until: f64,
    pub mode: Mode,
    pub resting: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// In time order.
    pub legs: Vec<Leg>,
    /// The world time of the first leg for which there was no room.
    pub cut: Option<f64>,
}

impl Trail {
    /// Notes the path that a body has just been given.
    #[cold]
    pub fn note(&mut self, index: u32, body: &Body, clock: &Clock) {
        // A world that is advanced to the time of a tick stops short of the tick itself.
        let follows_tick = clock.tick > 0 && (clock.tick - 1) as f64 / clock.rate == clock.time;
        let from = if follows_tick { clock.time.next_up() } else { clock.time };
        if self.legs.len() == MAX_PREDICTED_PATHS {
            self.cut.get_or_insert(from);
        } else {
            let &Body { path, until, mode, resting, .. } = body;
            self.legs.push(Leg { body: index, from, path, until, mode, resting });
        }
    }
}
