//! Generates, checks and judges.
