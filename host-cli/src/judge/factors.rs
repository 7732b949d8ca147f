//! A score split into factors, which shows where two solvers differ.

use std::fmt::{self, Display};

use indicatif::HumanCount;

/// A score as a product, or none if it is empty: each factor's name, with its total.
///
/// It keeps a chain of totals, such as 10 moves, 60 letters and 300 points, so that games can be
/// added up. Each factor is a total over the one before: 10 moves x 6 letters a move x 5 points a letter.
#[derive(Clone, Default)]
pub struct Factors(pub Vec<(&'static str, u64)>);

impl Factors {
    /// Makes these the factors of the sum of both scores.
    pub fn add(&mut self, other: &Self) {
        for (index, &(name, total)) in other.0.iter().enumerate() {
            match self.0.get_mut(index) {
                Some((_, own)) => *own += total,
                None => self.0.push((name, total)),
            }
        }
    }

    pub fn values(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.0.iter().scan(1, |before, &(name, total)| {
            Some((name, total as f64 / std::mem::replace(before, total).max(1) as f64))
        })
    }

    /// Each factor's name and its value as text. The first is a whole number.
    pub fn figures(&self) -> impl Iterator<Item = (&'static str, String)> {
        let count =
            self.0.iter().take(1).map(|&(name, total)| (name, HumanCount(total).to_string()));
        count.chain(self.values().skip(1).map(|(name, value)| (name, format!("{value:.2}"))))
    }
}

impl Display for Factors {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms: Vec<_> = self.figures().map(|(name, value)| format!("{value} {name}")).collect();
        out.write_str(&terms.join(" x "))
    }
}
