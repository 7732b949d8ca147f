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

use std::fmt::Display;

use parlor_core::battleship::{Armor, Gunner, Motive, Rules, Shot};
use parlor_core::engine::battleship::{Mode, request};

pub use args::HintArgs;
use clue::{Answer, Clue, Naming};
use layouts::{Effort, is_possible};
use sea::Sea;

use crate::hint::{Advice, Adviser, Position, Standing};
use crate::link::Link;
use crate::status::{Failure, Result};

const SEED: u64 = 0;
/// Two hits and a miss at each cell of the largest board.
const MOST_CLUES: usize = 3 * 26 * 26;

pub fn hint(args: &HintArgs, adviser: &mut Adviser<'_>) -> Result<()> {
    let (fleet, board) = (&args.fleet(), args.board);
    if fleet.len() > board.area() {
        return Err(Failure::bad_input("the fleet has more ships than the board has cells"));
    }
    let sea = Sea { rules: args.rules(), board, fleet, clues: args.clues.clone() };
    adviser.advise(sea, !args.clues.is_empty())
}

impl Position for Sea<'_> {
    const ANSWERS: &'static str = "\
Answer miss, hit or sunk; m, h and s will do. If sinkings are not told, answer hit.
If you fired elsewhere, or to correct an earlier answer, name the cell first: B4=hit.";
    const DEVICE_LIMITS: &'static str =
        "its gunner expects to be told each sinking, and of which ship";

    fn advise(&self) -> Result<Advice> {
        self.check()?;
        let effort = &mut Effort::new(self);
        if !is_possible(self, effort) {
            return self.advise_in_doubt(effort);
        }
        if self.is_destroyed() {
            let reasons = vec!["The whole fleet is sunk.".into()];
            return Ok(Advice { best: "won".into(), reasons, standing: Standing::Won });
        }
        let sea = self.with_ships_named(effort);
        let mut memory = vec![0; Gunner::memory_needed(sea.board, sea.fleet.len()) as usize];
        let mut gunner = Gunner::new(&mut memory, sea.rules, sea.board, sea.fleet, SEED)
            .map_err(Failure::bad_input)?;
        let placements = sea.placements(sea.tells_sinkings());
        let (target, motive, worths) = gunner
            .appraise(sea.hits(), placements.iter().map(|it| (it.ship, it.placement)))
            .map_err(|why| Failure::bad_input(format!("no layout agrees with the clues: {why}")))?;
        let reason = match motive {
            Motive::SureHit => "is sure to hit: a ship has only one place left",
            Motive::FollowUp => "is the best follow-up: a ship that has been hit may lie there",
            _ => "is the best place to look for the ships that have not been hit",
        };
        let mut reasons = view::reasons(&sea, target, reason, &worths.collect::<Vec<_>>());
        reasons.extend(sea.clues.iter().filter_map(two_readings));
        Ok(Advice { best: target.to_string(), reasons, standing: Standing::Open })
    }

    fn ask_device(&self, link: &mut Link) -> Result<Option<String>> {
        super::client::start(
            link,
            Mode::Gunner { seed: SEED },
            self.rules,
            self.board,
            self.fleet,
        )?;
        let mut aim = link.ask(request::Aim)?.ok();
        for Clue { target, answer } in self.with_ships_named(&mut Effort::new(self)).clues {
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

impl Sea<'_> {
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

    fn blame(&self, clue: usize, problem: impl Display) -> Failure {
        Failure::bad_input(format_args!("clue {}, {}, {problem}", clue + 1, self.clues[clue]))
    }

    fn ships_named(&self, naming: Naming) -> impl Iterator<Item = usize> {
        (0..self.fleet.len()).filter(move |&index| naming.fits(index, self.fleet[index]))
    }

    /// Gives its ship's number to each sinking that can only be of one ship, or of its equals.
    fn with_ships_named(&self, effort: &mut Effort) -> Self {
        let mut sea = self.clone();
        for (index, clue) in self.clues.iter().enumerate() {
            let Answer::Sunk(naming) = clue.answer else { continue };
            let numbered = |ship: usize| Answer::Sunk(Naming::Number(ship + 1));
            let mut ships: Vec<usize> = self.ships_named(naming).collect();
            ships.retain(|&ship| {
                sea.clues[index].answer = numbered(ship);
                is_possible(&sea, effort)
            });
            sea.clues[index].answer = match *ships {
                [only] => numbered(only),
                [first, ..]
                    if !effort.is_spent()
                        && ships.iter().all(|&it| self.fleet[it] == self.fleet[first]) =>
                {
                    numbered(first)
                }
                _ => clue.answer,
            };
        }
        sea
    }

    fn advise_in_doubt(&self, effort: &mut Effort) -> Result<Advice> {
        let Some(doubt) = doubt::doubt(self, effort) else { return Err(self.refuse()) };
        let suspects =
            doubt.suspects.iter().map(|&it| format!("{} (clue {})", self.clues[it], it + 1));
        let suspects = suspects.collect::<Vec<_>>().join(", ");
        let mut excuses = Vec::new();
        if doubt.tells_sinkings != self.tells_sinkings() {
            excuses.push("ships sank without that being told".into());
        }
        if !suspects.is_empty() {
            excuses.push(format!("one of these is false, the likeliest first: {suspects}"));
        }
        let why = format!("no layout agrees with the clues, unless {}", excuses.join(", and "));

        let cells = self.board.cells().zip(doubt.chances.iter().copied());
        let best = cells.clone().max_by(|a, b| a.1.total_cmp(&b.1)).filter(|best| best.1 > 0.0);
        let Some((target, most)) = best else {
            return Err(Failure::BadInput(format!("{why}. Then no other cell is left to hit")));
        };
        let worths = cells.map(|(cell, chance)| {
            let least = if self.answers_at(cell).next().is_none() { view::TRACE } else { 0 };
            ((100.0 * chance / most).ceil() as u8).clamp(least, 100)
        });
        let reason = "is the likeliest hit if a clue is wrong, as one must be";
        Ok(Advice {
            best: target.to_string(),
            reasons: view::reasons(self, target, reason, &worths.collect::<Vec<_>>()),
            standing: Standing::Doubted(format!("{why}. If so, the best shot is {target}")),
        })
    }

    /// The failure of clues that no single correction mends.
    fn refuse(&self) -> Failure {
        let counts: Vec<usize> = (0..self.clues.len()).collect();
        let agree = |&count: &usize| {
            let first_few = Self { clues: self.clues[..count].to_vec(), ..*self };
            is_possible(&first_few, &mut Effort::new(self))
        };
        match counts.partition_point(agree).checked_sub(1) {
            None => Failure::bad_input("the fleet does not fit the board"),
            Some(clue) => self.blame(
                clue,
                "contradicts the clues before it, and no single false clue was found to explain them all",
            ),
        }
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
