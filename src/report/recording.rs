//! The paths that bodies are given while a world plays out a prediction.

use crate::body::{Body, Mode, Path};
use crate::limits::MAX_PREDICTED_PATHS;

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
pub struct Recording {
    /// In time order.
    pub legs: Vec<Leg>,
    /// The world time of the first leg for which there was no room.
    pub cut: Option<f64>,
    /// The last instant at which a step or an arrival was run.
    pub late: Option<f64>,
}

impl Recording {
    /// Notes the path that a body has just been given.
    #[cold]
    pub fn note(&mut self, index: u32, body: &Body, now: f64) {
        // A world that is advanced to an instant stops short of what is late in it.
        let from = if self.late == Some(now) { now.next_up() } else { now };
        if self.legs.len() == MAX_PREDICTED_PATHS {
            self.cut.get_or_insert(from);
        } else {
            let &Body { path, until, mode, resting, .. } = body;
            self.legs.push(Leg { body: index, from, path, until, mode, resting });
        }
    }
}
