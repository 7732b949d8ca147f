//! The device loop behind a pseudo-terminal.

fn main() {}
