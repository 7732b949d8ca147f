//! Makes well-formed requests, in any order and with any values.
//!
//! Requests drawn blindly are nearly all refused at the door. These are a script's, disturbed
//! in a few places, so that the odd request meets a game that is well under way.

use oorandom::Rand64;
use parlor_core::engine::{MAX_MESSAGE, Request};
use serde_json::{Value, json};

use super::scripts::{self, SCRIPTS};

/// The requests of `script`, after a disturbance for each seed.
pub fn disturbed(script: &[Value], seeds: impl IntoIterator<Item = u128>) -> Vec<Request> {
    let mut lines = script.to_vec();
    for seed in seeds {
        Disturber(Rand64::new(seed)).disturb(&mut lines);
    }
    scripts::requests(&lines)
}

/// Strings that no script has: the other variants of its enums, and words at the limits.
const STRANGERS: &str = "First Random LeastZero Overlap Minimax Entropy Won NotListed Fair \
    Easy Hard Silent a zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz";

struct Disturber(Rand64);

impl Disturber {
    fn below(&mut self, bound: usize) -> usize {
        self.0.rand_range(0..bound as u64) as usize
    }

    fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    fn disturb(&mut self, lines: &mut Vec<Value>) {
        let (here, there) = (self.below(lines.len()), self.below(lines.len()));
        match self.below(12) {
            0 if lines.len() > 1 => drop(lines.remove(here)),
            1 => lines.swap(here, there),
            2 => lines.insert(here, self.any_line().clone()),
            3 => lines.insert(here, json!({"Continue": null})),
            4 => lines.extend_from_within(here..),
            5 => lines.insert(here.max(there), lines[here.min(there)].clone()),
            6..9 => lines.insert(here.max(there), self.changed(&lines[here.min(there)])),
            _ => lines[here] = self.changed(&lines[here]),
        }
    }

    fn any_line(&mut self) -> &'static Value {
        let script = self.pick(&SCRIPTS);
        self.pick(script)
    }

    /// `line` with another value somewhere, if one is found that keeps it a request.
    fn changed(&mut self, line: &Value) -> Value {
        let attempt = |_| {
            let mut line = line.clone();
            self.change(&mut line);
            serde_json::from_value::<Request>(line.clone()).is_ok().then_some(line)
        };
        (0..20).find_map(attempt).unwrap_or_else(|| line.clone())
    }

    fn change(&mut self, value: &mut Value) {
        match value {
            Value::Object(fields) => {
                let field = self.below(fields.len());
                self.change(fields.values_mut().nth(field).unwrap());
            }
            Value::Array(items) if !items.is_empty() && self.below(3) > 0 => {
                let item = self.below(items.len());
                self.change(&mut items[item]);
            }
            Value::Array(items) => {
                let bound = *self.pick(&[4, 40, MAX_MESSAGE]);
                *items = items.iter().cycle().take(self.below(bound)).cloned().collect();
            }
            Value::Bool(flag) => *flag = !*flag,
            _ if self.below(8) == 0 => *value = Value::Null,
            Value::String(_) => *value = self.any_string(),
            _ => *value = self.number_near(value.as_u64().unwrap_or(0)).into(),
        }
    }

    fn any_string(&mut self) -> Value {
        let line = self.any_line().to_string();
        let quoted = line.split('"').skip(1).step_by(2);
        (*self.pick(&quoted.chain(STRANGERS.split(' ')).collect::<Vec<_>>())).into()
    }

    fn number_near(&mut self, number: u64) -> u64 {
        let width = *self.pick(&[4, 5, 8, 8, 16, 16, 32, 32, 64]);
        let all_ones = u64::MAX >> (64 - width);
        match self.below(5) {
            0 => self.below(3) as u64,
            1 => number.wrapping_add(self.below(7) as u64).wrapping_sub(3),
            2 => all_ones - self.below(2) as u64,
            _ => (self.0.rand_u64() & all_ones) >> self.below(width),
        }
    }
}
