//! Judges Killer Word: a wrong word is played out, to say what it costs.

use parlor_core::Word;

use super::client;
use super::explain::replay;
use super::format::Case;
use super::sizes::Input;
use super::{KillerWord, shrink, sizes};
use crate::games::NoFlags;
use crate::judge::{CaseFile, Dialogue, FaultKind, Limits, Problem, Scoring, Shrinker, Size, Stop};
use crate::link::Link;
use crate::status::Result;
use crate::text::Reader;

impl Problem for KillerWord {
    type Input = Input;
    type Record = ();
    type PictureArgs = NoFlags;

    const NAME: &str = "killer-word";
    const SIZES: &[Size<Input>] = sizes::SIZES;
    const TIME_LIMIT: u64 = 10;
    const IS_LARGE: Option<fn(&Input) -> bool> =
        Some(|file| file.0.iter().any(|case| case.words.len() > 100));
    const SCORING: Scoring = Scoring::Cases;

    fn read(input: &mut Reader) -> Result<Input> {
        CaseFile::read(input, Case::read)
    }

    fn check_limits(_: &Input, text: &mut Limits) -> Result<()> {
        for _ in 0..text.number("the number of cases", 1..=10)? {
            let words = text.number("the number of words", 1..=10_000)?;
            let orders = text.number("the number of letter orders", 1..=100)?;
            (0..words).try_for_each(|_| text.word(10))?;
            text.skip_lines(orders as usize)?;
        }
        Ok(())
    }

    fn referee(file: &Input, solver: &mut Dialogue, (): &mut ()) -> Result<u64, Stop> {
        let link = &mut Link::local();
        file.referee(solver, |number, case, solver| {
            let killers = client::solve(link, case)?;
            for (place, (&order, &killer)) in (1..).zip(case.orders.iter().zip(&killers)) {
                let found = solver
                    .output
                    .word(format_args!("the word for order {place}"), Word::MAX_LEN)?;
                let right = killer.word();
                if found != right {
                    let listed = case.words.contains(&found);
                    let (cost, table) = listed.then(|| replay(&case.words, found, order)).unzip();
                    let why = why(cost, killer.misses());
                    let reason = format!(
                        "case {number}, order {place}: expected '{right}', found '{found}', {why}"
                    );
                    let mut fault = solver.fault(FaultKind::WrongAnswer, reason);
                    fault.detail = table.unwrap_or_default();
                    return Err(fault.cut_if(right.as_str().starts_with(found.as_str())).into());
                }
            }
            Ok(solver.output.end_line()?)
        })
    }

    fn shrink(shrinker: &mut Shrinker<Input>) {
        CaseFile::shrink(shrinker, shrink::round);
    }
}

/// What is wrong with a word of this `cost`, or of none, when the killer costs `most`.
fn why(cost: Option<u8>, most: u8) -> String {
    match cost {
        None => "which is not in the dictionary".into(),
        Some(cost) if cost == most => format!("which also costs {most}, but comes later"),
        Some(cost) => format!("which costs {cost}, not {most}"),
    }
}
