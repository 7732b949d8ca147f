//! Plays on when no layout agrees with the clues, by supposing that one of them is false.

use super::clue::{Answer, Naming};
use super::layouts::{Effort, Layouts};
use super::sea::Sea;

/// The layouts drawn for one hint. More give steadier chances, and take longer.
const DRAWS: usize = 1000;

/// What the clues still tell.
pub struct Doubt {
    /// The indices of the clues that could be the false one, the likeliest first.
    pub suspects: Vec<usize>,
    /// False if the clues make sense only with sinkings that were not told.
    pub tells_sinkings: bool,
    /// For each cell, row by row, a number in proportion to the chance that a shot there hits.
    pub chances: Vec<f64>,
}

/// What may be the truth, and the index of the clue that is then false.
type Theory<'a> = (Option<usize>, Sea<'a>);

/// Tries the smallest excuses first. Nothing if more than one clue must be false.
pub fn doubt(sea: &Sea<'_>, effort: &mut Effort) -> Option<Doubt> {
    let doubt = weigh(sea, mendings(sea), sea.tells_sinkings(), effort);
    if doubt.is_some() || !sea.tells_sinkings() {
        return doubt;
    }
    weigh(sea, [(None, sea.clone())], false, effort)
        .or_else(|| weigh(sea, mendings(sea), false, effort))
}

/// The sea with each clue in turn put right, in each way.
fn mendings<'a>(sea: &Sea<'a>) -> impl Iterator<Item = Theory<'a>> {
    let sunk = sea.tells_sinkings().then_some(Answer::Sunk(Naming::Nothing));
    (0..sea.clues.len()).rev().flat_map(move |index| {
        [Answer::Miss, Answer::Hit].into_iter().chain(sunk).filter_map(move |answer| {
            let mut mended = sea.clone();
            match sea.clues[index].answer {
                told if told != answer => mended.clues[index].answer = answer,
                // Whoever overlooks a hit does not count it towards the ship's sinking either.
                Answer::Miss => _ = mended.clues.remove(index),
                _ => return None,
            }
            Some((Some(index), mended))
        })
    })
}

/// Each theory counts for as many layouts as agree with it.
fn weigh<'a>(
    sea: &Sea<'_>,
    theories: impl IntoIterator<Item = Theory<'a>>,
    tells_sinkings: bool,
    effort: &mut Effort,
) -> Option<Doubt> {
    let mut possible = Vec::new();
    for (suspect, theory) in theories {
        let Some(mut layouts) = Layouts::new(&theory, tells_sinkings, effort) else { break };
        possible.extend(layouts.draw(effort).map(|first| (suspect, layouts, first)));
    }
    // The hits that each cell has taken, unless it is said to be empty.
    let taken = |cell| {
        sea.answers_at(cell).try_fold(0, |hits, it| (it != Answer::Miss).then_some(hits + 1))
    };
    let cells: Vec<_> = sea.board.cells().map(|cell| (cell, taken(cell))).collect();

    let (mut blame, mut chances) = (vec![0.0; sea.clues.len()], vec![0.0; cells.len()]);
    let each = DRAWS.checked_div(possible.len())?;
    for (suspect, mut layouts, first) in possible {
        let draws: Vec<_> = (0..each).map_while(|_| layouts.draw(effort)).chain([first]).collect();
        for draw in &draws {
            let weight = draw.layouts / draws.len() as f64;
            if let Some(suspect) = suspect {
                blame[suspect] += weight;
            }
            for placed in &draw.ships {
                let armor = sea.fleet[placed.ship].armor().hits();
                for (&(cell, taken), chance) in cells.iter().zip(&mut chances) {
                    if placed.covers(cell) && taken.is_some_and(|hits: u8| hits < armor) {
                        *chance += weight;
                    }
                }
            }
        }
    }
    let mut suspects: Vec<_> = (0..blame.len()).filter(|&clue| blame[clue] > 0.0).collect();
    suspects.sort_by(|&a, &b| blame[b].total_cmp(&blame[a]));
    Some(Doubt { suspects, tells_sinkings, chances })
}
