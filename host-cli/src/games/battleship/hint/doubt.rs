//! Plays on when no layout agrees with the clues, by supposing that one of them is false.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::clue::{Answer, Naming};
use super::layouts::Search;
use super::sea::Sea;
use super::view;
use crate::hint::{Advice, Standing};
use crate::status::{Failure, Result};

/// What may be the truth, and the index of the clue that is then false.
type Theory = (Option<usize>, Sea);

/// The shot that is worth most over all the theories that some layout agrees with.
pub fn advise(sea: &Sea, search: &mut Search) -> Result<Advice> {
    // The smallest excuse first.
    let untold = Sea { hides_sinkings: true, ..sea.clone() };
    let excuses = [mendings(sea), vec![(None, untold.clone())], mendings(&untold)];
    let mut possible = excuses.into_iter().map(|theories| {
        theories.into_iter().filter(|(_, it)| search.is_possible(it) == Some(true)).collect_vec()
    });
    let theories = possible.find(|it| !it.is_empty()).ok_or_else(|| contradiction(sea))?;
    let untried = if search.is_spent() { ", or one that the search had no time for" } else { "" };
    let why = describe(sea, &theories) + untried;

    let mut sums = vec![0; sea.board.area()];
    for (.., worths) in theories.iter().flat_map(|(_, theory)| theory.appraise()) {
        for ((sum, worth), cell) in sums.iter_mut().zip(worths).zip(sea.board.cells()) {
            *sum += if sea.answers_at(cell).contains(&Answer::Miss) { 0 } else { u32::from(worth) };
        }
    }
    let best = sea.board.cells().zip(&sums).min_by_key(|it| Reverse(it.1)).filter(|it| *it.1 > 0);
    let Some((target, &most)) = best else {
        return Err(Failure::BadInput(format!("{why}. Then no other cell is left to hit")));
    };
    let worths = sums.iter().map(|sum| (100 * sum).div_ceil(most) as u8).collect_vec();
    let reason = "is the best shot if a clue is wrong, as one must be";
    let standing = Standing::Doubted(format!("{why}. If so, the best shot is {target}"));
    Ok(Advice { standing, ..view::advice(sea, target, reason, &worths) })
}

/// The sea with each clue in turn put right, in each way. The latest clue comes first.
fn mendings(sea: &Sea) -> Vec<Theory> {
    let sunk = sea.tells_sinkings().then_some(Answer::Sunk(Naming::Nothing));
    let ways =
        iproduct!((0..sea.clues.len()).rev(), [Answer::Miss, Answer::Hit].into_iter().chain(sunk));
    let mend = |(index, answer): (usize, Answer)| {
        let mut mended = sea.clone();
        match sea.clues[index].answer {
            told if told != answer => mended.clues[index].answer = answer,
            // Whoever overlooks a hit does not count it towards the ship's sinking either.
            Answer::Miss => _ = mended.clues.remove(index),
            _ => return None,
        }
        Some((Some(index), mended))
    };
    ways.filter_map(mend).collect()
}

fn describe(sea: &Sea, theories: &[Theory]) -> String {
    let suspects = theories.iter().filter_map(|theory| theory.0).dedup();
    let suspects = suspects.map(|it| format!("{} (clue {})", sea.clues[it], it + 1)).join(", ");
    let excuses = [
        theories[0].1.hides_sinkings.then(|| "ships sank without that being told".into()),
        theories[0].0.map(|_| format!("one of these is false: {suspects}")),
    ];
    format!("no layout agrees with the clues, unless {}", excuses.iter().flatten().join(", and "))
}

/// The failure of clues that no single correction mends.
fn contradiction(sea: &Sea) -> Failure {
    let agree = |&count: &usize| {
        let first_few = Sea { clues: sea.clues[..count].to_vec(), ..sea.clone() };
        Search::new(sea).is_possible(&first_few) != Some(false)
    };
    match (0..sea.clues.len()).collect_vec().partition_point(agree).checked_sub(1) {
        None => Failure::bad_input("the fleet does not fit the board"),
        Some(clue) => {
            sea.blame(clue, "contradicts the clues before it, and no one false clue explains that")
        }
    }
}
