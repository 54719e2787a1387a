//! Gaps, manifolds and times of impact, against closed forms, an independent library and dense sampling.

mod kit;
mod manifolds;
mod planar;
mod sampling;
mod seams;
mod separation;
mod times;
