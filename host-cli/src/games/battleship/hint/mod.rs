//! `parlor hint battleship`: the gunner's next shot after any clues, and its heat map.
//!
//! People tell less than the gunner expects, and make mistakes. So the [`layouts`] first show
//! whether the clues can be true, and which ship each sinking means. If they cannot be, [`doubt`]
//! chooses the shot.

mod args;
mod clue;
mod doubt;
mod layouts;
mod sea;
mod view;

use itertools::Itertools;
use parlor_core::battleship::{Armor, Motive, Rules, Shot};
use parlor_core::engine::battleship::{Mode, request};

pub use args::HintArgs;
use clue::{Answer, Clue, Naming};
use layouts::Search;
use sea::{SEED, Sea};

use super::client;
use crate::hint::{Advice, Adviser, Position};
use crate::link::Link;
use crate::status::{Failure, Result};

/// Two hits and a miss at each cell of the largest board.
const MOST_CLUES: usize = 3 * 26 * 26;

pub fn hint(args: &HintArgs, adviser: &mut Adviser<'_>) -> Result<()> {
    let sea = args.sea();
    if sea.fleet.len() > sea.board.area() {
        return Err(Failure::bad_input("the fleet has more ships than the board has cells"));
    }
    adviser.advise(&sea, !sea.clues.is_empty())
}

impl Position for Sea {
    const ANSWERS: &'static str = "\
Answer miss, hit or sunk; m, h and s will do. If sinkings are not told, answer hit.
If you fired elsewhere, or to correct an earlier answer, name the cell first: B4=hit.";
    const DEVICE_LIMITS: &'static str =
        "its gunner expects to be told each sinking, and of which ship";

    fn advise(&self) -> Result<Advice> {
        self.check()?;
        let search = &mut Search::new(self);
        if search.is_possible(self) == Some(false) {
            return doubt::advise(self, search);
        } else if self.is_destroyed() {
            return Ok(Advice::won("won", "The whole fleet is sunk."));
        }
        let sea = self.with_ships_named(search);
        let (target, motive, worths) = sea.appraise()?;
        let reason = match motive {
            Motive::SureHit => "is sure to hit: a ship has only one place left",
            Motive::FollowUp => "is the best follow-up: a ship that has been hit may lie there",
            _ => "is the best place to look for the ships that have not been hit",
        };
        let mut advice = view::advice(&sea, target, reason, &worths);
        advice.reasons.extend(sea.clues.iter().filter_map(two_readings));
        Ok(advice)
    }

    fn ask_device(&self, link: &mut Link) -> Result<Option<String>> {
        client::start(link, Mode::Gunner { seed: SEED }, self.rules, self.board, &self.fleet)?;
        let mut aim = link.ask(request::Aim)?.ok();
        for Clue { target, answer } in self.with_ships_named(&mut Search::new(self)).clues {
            let shot = match answer {
                _ if aim.is_none() => break,
                Answer::Miss => Shot::Miss,
                Answer::Hit => Shot::Hit,
                Answer::Sunk(Naming::Number(number)) => Shot::Sunk(number as u16 - 1),
                Answer::Sunk(_) => return Ok(None),
            };
            aim = link.ask(request::Report(target, shot))?.ok().flatten();
        }
        Ok(aim.map(|target| target.to_string()))
    }

    fn hear(&mut self, played: &str, answer: &str) -> Result<()> {
        let clue: Clue = format!("{played}={answer}").parse().map_err(Failure::bad_input)?;
        let corrects = self.fires_once_a_cell();
        match self.clues.iter_mut().find(|earlier| corrects && earlier.target == clue.target) {
            Some(earlier) => *earlier = clue,
            None => self.clues.push(clue),
        }
        Ok(())
    }
}

impl Sea {
    /// Where one hit destroys any cell, people do not fire at one again.
    fn fires_once_a_cell(&self) -> bool {
        self.rules == Rules::Classic && self.fleet.iter().all(|ship| ship.armor() == Armor::P)
    }

    /// Refuses the slips that need no search to be seen.
    fn check(&self) -> Result<()> {
        for (index, &Clue { target, answer }) in self.clues.iter().enumerate() {
            let differs = |earlier: &&Clue| {
                earlier.target == target && [earlier.answer, answer] != [Answer::Miss; 2]
            };
            let (width, height) = (self.board.width(), self.board.height());
            let problem = match (answer, self.clues[..index].iter().find(differs)) {
                _ if index == MOST_CLUES => "is more than any game has".into(),
                _ if !self.board.contains(target) => {
                    format!("is off the {width}x{height} board; see --board")
                }
                (Answer::Sunk(naming), _) if self.ships_named(naming).next().is_none() => {
                    "names no ship of the fleet; see --fleet".into()
                }
                (_, Some(earlier)) if self.fires_once_a_cell() => {
                    format!("is for the same cell as {earlier}; keep only the true one")
                }
                _ => continue,
            };
            return Err(self.blame(index, problem));
        }
        Ok(())
    }

    fn ships_named(&self, naming: Naming) -> impl Iterator<Item = usize> {
        (0..self.fleet.len()).filter(move |&index| naming.fits(index, self.fleet[index]))
    }

    /// Gives its ship's number to each sinking that can only be of one ship, or of its equals.
    fn with_ships_named(&self, search: &mut Search) -> Self {
        let mut sea = self.clone();
        for (index, clue) in self.clues.iter().enumerate() {
            let Answer::Sunk(naming) = clue.answer else { continue };
            let numbered = |ship: usize| Answer::Sunk(Naming::Number(ship + 1));
            let ships = self.ships_named(naming).map(|ship| {
                sea.clues[index].answer = numbered(ship);
                (ship, search.is_possible(&sea))
            });
            let ships = ships.filter(|&(_, is_possible)| is_possible != Some(false)).collect_vec();
            sea.clues[index].answer = match *ships {
                [(only, _)] => numbered(only),
                [(first, Some(true)), ..]
                    if ships.iter().map(|it| self.fleet[it.0]).all_equal() =>
                {
                    numbered(first)
                }
                _ => clue.answer,
            };
        }
        sea
    }
}

/// What to say of a sinking whose number could still be the ship's or its length.
fn two_readings(clue: &Clue) -> Option<String> {
    let Answer::Sunk(Naming::NumberOrLength(told)) = clue.answer else { return None };
    let [length, number] = [Naming::Length(told), Naming::Number(told)]
        .map(|naming| Clue { answer: Answer::Sunk(naming), ..*clue });
    Some(format!(
        "\n{clue} has two readings, and this hint allows for both. Write {length} for a ship of \
         length {told}, or {number} for ship {told} of the fleet."
    ))
}
