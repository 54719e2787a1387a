//! Which pairs are near.
