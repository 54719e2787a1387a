//! Worker threads that belong to one world.
