//! Geometry, bounds and mass.
