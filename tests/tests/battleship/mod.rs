//! Battleship: the rules, the gunner, the requests and the command.

mod command;
mod gunner;
mod hint;
mod play;
mod requests;
mod rules;

use parlor_core::battleship::{Cell, Rules};
use proptest::prelude::*;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn either_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![Just(Rules::Pq), Just(Rules::Classic)]
}
