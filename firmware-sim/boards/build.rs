//! Links each board's program with the `memory.x` in its folder.

use std::env;

fn main() {
    let root = env!("CARGO_MANIFEST_DIR");
    // A board's feature, program and folder share its name.
    for board in env::var("CARGO_CFG_FEATURE").unwrap_or_default().split_terminator(',') {
        println!("cargo::rustc-link-arg-bin={board}=-L{root}/{board}");
        println!("cargo::rerun-if-changed={board}/memory.x");
    }
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rustc-link-arg-bins=-T{root}/regions.x");
    println!("cargo::rerun-if-changed=regions.x");
}
