//! Pseudominion.
