//! The impacts and events of one call.

use crate::body::BodyId;
use crate::world::{Event, Impact, Stop, StopWhen};

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub impacts: Vec<Impact>,
    pub events: Vec<Event>,
    /// Events that edits have raised since the last call. The next one reports them first.
    pub pending: Vec<Event>,
    /// The user data of the bodies that vanished, in order of id.
    pub vanished: Vec<(BodyId, u64)>,
    /// What stops the call that is running. `None` between calls.
    pub running: Option<StopWhen>,
    /// The first report that matched it.
    pub stop: Option<Stop>,
}
