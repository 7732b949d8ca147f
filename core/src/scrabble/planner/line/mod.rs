//! Plans a line.
