//! What an impact does; sliding and rolling; the push of a soft field. All are plain functions of values.

mod ball;
mod course;
mod field;
mod friction;
mod given;
mod groove;
mod group;
mod plastic;
mod pressed;
mod rehearsal;
mod rolling;
mod single;

pub use ball::{Ball, Bounce};
pub use field::{FieldLaw, FieldStep};
pub use given::{Party, answer_impact};
pub use groove::{Bank, Groove, weights};
pub use group::{Group, ImpactContact, ImpulseBody, Row};
pub use rolling::{Glide, LONGEST_STRETCH, Roller};
pub use single::answer_pair;
