//! The engine on a serial line.
