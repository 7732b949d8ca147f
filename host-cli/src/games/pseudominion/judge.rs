//! Judges Pseudominion: the score, and the line of play if one is given.

use parlor_core::pseudominion::{self as rules, Card, CardNumber, Goal, MAX_CARDS};

use super::client::Client;
use super::format::Case;
use super::sizes::Input;
use super::{Pseudominion, sizes};
use crate::games::NoFlags;
use crate::judge::{CaseFile, Dialogue, FaultKind, Limits, Problem, Scoring, Shrinker, Size, Stop};
use crate::link::Link;
use crate::status::{Failure, Result};
use crate::text::{Reader, first_few};

/// With more cards than this, editing them one by one costs more runs than it saves.
const FEW_CARDS: usize = 24;

impl Problem for Pseudominion {
    type Input = Input;
    type Record = ();
    type PictureArgs = NoFlags;

    const NAME: &str = "pseudominion";
    const SIZES: &[Size<Input>] = sizes::SIZES;
    const TIME_LIMIT: u64 = 10;
    const IS_LARGE: Option<fn(&Input) -> bool> = Some(|file| {
        file.0
            .iter()
            .any(|case| case.cards().len() > 40 && case.cards().iter().any(|card| card.draws > 1))
    });
    const SCORING: Scoring = Scoring::Cases;

    fn read(input: &mut Reader) -> Result<Input> {
        CaseFile::read(input, Case::read)
    }

    fn check_limits(_: &Input, text: &mut Limits) -> Result<()> {
        for _ in 0..text.number("the number of cases", 1..=100)? {
            let hand = text.number("the number of cards in the hand", 1..=80)?;
            (0..hand).try_for_each(|_| check_card(text))?;
            let deck = text.number("the number of cards in the deck", 0..=80 - hand)?;
            (0..deck).try_for_each(|_| check_card(text))?;
        }
        Ok(())
    }

    fn referee(file: &Input, solver: &mut Dialogue, (): &mut ()) -> Result<u64, Stop> {
        let link = &mut Link::local();
        let mut client = Client::new(link);
        file.referee(solver, |number, case, solver| {
            let right = client.solve(case, Goal::Score)?.score;
            let found = solver.output.number("the score", 0..=u32::MAX)?;
            if found != right {
                let why = if found > right {
                    "no line of play scores that much".into()
                } else {
                    let plays = client.solve(case, Goal::Line)?.line;
                    format!("a better line plays cards {}", first_few(&plays))
                };
                let reason = format!("case {number}: expected {right}, found {found}: {why}");
                let fault = solver.fault(FaultKind::WrongAnswer, reason);
                return Err(fault.cut_if(right.to_string().starts_with(&found.to_string())).into());
            }
            solver.output.end_line()?;
            match solver.output.skip_blank()? {
                Some(b'P' | b'p') => check_line(number, case, right, solver),
                _ => Ok(()),
            }
        })
    }

    fn shrink(shrinker: &mut Shrinker<Input>) {
        CaseFile::shrink(shrinker, shrink_case);
    }
}

fn check_card(text: &mut Limits) -> Result<()> {
    let bonuses = [("a card's draws", 2), ("a card's score", 50), ("a card's turns", 50)];
    bonuses.into_iter().try_for_each(|(bonus, most)| text.number(bonus, 0..=most).map(drop))
}

/// Replays a line `Play: 1 3 2`, as `parlor solve --moves` prints it.
fn check_line(number: u64, case: &Case, right: u32, solver: &mut Dialogue) -> Result<(), Stop> {
    solver.expect("Play:")?;
    let cards = case.cards();
    let mut game = rules::Game::new(&cards, case.hand.len()).map_err(Failure::unable)?;
    while !solver.output.at_line_end()? {
        let card = solver.output.number("a card's number", 1..=MAX_CARDS as u32)?;
        if let Err(error) = game.play(CardNumber::from_index(card as u16 - 1)) {
            let reason = format_args!("case {number}: {error}");
            return Err(solver.fault(FaultKind::IllegalMove, reason).into());
        }
    }
    let score = game.position().score();
    if score != right {
        let reason = format_args!("case {number}: the line of play scores {score}, not {right}");
        return Err(solver.fault(FaultKind::WrongAnswer, reason).cut_if(true).into());
    }
    Ok(solver.output.end_line()?)
}

fn shrink_case(shrinker: &mut Shrinker<Case>) {
    let piles: [fn(&mut Case) -> &mut Vec<Card>; 2] =
        [|case| &mut case.deck, |case| &mut case.hand];
    for pile in piles {
        shrinker.remove(pile);
    }
    // Holding the top card from the start may free the card that drew it.
    shrinker.attempt(|case| case.hand.extend(case.deck.drain(..case.deck.len().min(1))));
    if shrinker.best().cards().len() > FEW_CARDS {
        return;
    }
    for pile in piles {
        shrinker.remove_pairs(pile);
        shrinker.within(pile, |pile| {
            for index in 0..pile.best().len() {
                pile.within(|cards| &mut cards[index], shrink_card);
            }
        });
    }
}

fn shrink_card(shrinker: &mut Shrinker<Card>) {
    let bonuses = |card: Card| [card.draws, card.score, card.turns];
    for bonus in 0..3 {
        shrinker.lower(bonuses(*shrinker.best())[bonus].into(), 0, |card, value| {
            let mut lowered = bonuses(*card);
            lowered[bonus] = value as u16;
            *card = Card::new(lowered[0], lowered[1], lowered[2]);
        });
    }
}
