//! What an impact does; sliding and rolling.
