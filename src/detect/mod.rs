//! When and where two shapes touch.
