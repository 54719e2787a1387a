//! Scenes with known answers, run through the `World`. A doc comment gives a case's label, such as B1.
//!
//! Units are SI, with y up. Unless a test says otherwise its tolerance is [`support::EXACT`], which is relative, or
//! absolute where the right value is zero. Set `CAROM_LONG` to run the random tests at their full counts.

// Right values are compared within a tolerance, so the platform's sin and cos will do.
#![allow(clippy::disallowed_methods)]

mod all_pairs;
mod animated;
mod bad_input;
mod between_ticks;
mod bouncing;
mod bounded_work;
mod coins;
mod conservation;
mod courses;
mod crashes;
mod crushing;
mod determinism;
mod edits;
mod fields;
mod filters;
mod forces;
mod grazing;
mod impacts;
mod jointed;
mod kinematic;
mod materials;
mod piles;
mod planar;
mod reactions;
mod reference;
mod reports;
mod rolling;
mod scales;
mod sensors;
mod settling;
mod shared_blows;
mod shortcuts;
mod sleep;
mod solids;
mod stacking;
mod support;
mod tracks;
mod uniform_motion;
