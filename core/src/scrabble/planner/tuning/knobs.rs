//! Lets the tuner, `examples/tune`, read and turn the planner's constants by name.

extern crate std;

use core::cell::RefCell;
use std::string::String;
use std::vec::Vec;

use super::{GraphKind, Tuning};
use crate::scrabble::Board;

/// A constant's name, such as `beam.width`, and a value for it.
pub type Knob = (String, i32);

std::thread_local! {
    static TURNED: RefCell<Vec<Knob>> = const { RefCell::new(Vec::new()) };
}

/// The constants with which this thread would play on `board`.
pub fn of(board: &Board<'_>) -> Vec<Knob> {
    let tuning = [Tuning::of(GraphKind::of(board))];
    let values = bytemuck::cast_slice(&tuning).iter().copied();
    Tuning::NAMES.iter().copied().map(String::from).zip(values).collect()
}

/// Replaces these constants, and no others, in the games that this thread starts from now on.
pub fn turn(knobs: &[Knob]) {
    TURNED.set(knobs.to_vec());
}

pub(super) fn apply<const N: usize>(mut values: [i32; N]) -> [i32; N] {
    for (name, value) in Tuning::NAMES.iter().zip(&mut values) {
        let knob = TURNED.with_borrow(|knobs| knobs.iter().rfind(|it| it.0 == *name).cloned());
        *value = knob.map_or(*value, |knob| knob.1);
    }
    values
}
