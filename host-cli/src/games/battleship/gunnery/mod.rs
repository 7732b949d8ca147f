//! Judges a gunner: Parlor hides a fleet, answers the shots, and counts them.

mod fleet;

use itertools::Itertools;
use parlor_core::Search;
use parlor_core::battleship::{Cell, Gunner, Rules, Shot};

use super::Battleship;
use super::format::{cell, row_name};
use crate::games::{Example, Game, LoadScreens, NoFlags, PackageParts, Solve};
use crate::judge::{Dialogue, FaultKind, Limits, Problem, Scoring, Shrinker, Size, Stop, size};
use crate::status::{Failure, Result};
use crate::text::{Reader, counted};
use fleet::HiddenFleet;

/// Battleship with `--gunner`, and perhaps `--classic`.
pub struct Gunnery<const CLASSIC: bool>;

impl<const CLASSIC: bool> Problem for Gunnery<CLASSIC> {
    type Input = HiddenFleet;
    type Record = ();
    type PictureArgs = NoFlags;

    const NAME: &str =
        if CLASSIC { "battleship --gunner --classic" } else { "battleship --gunner" };
    const SIZES: &[Size<HiddenFleet>] = &[if CLASSIC {
        size("classic", 200, "", |dice, _| HiddenFleet::classic(dice))
    } else {
        size("mixed", 200, "", |dice, _| HiddenFleet::mixed(dice))
    }];
    const TIME_LIMIT: u64 = Battleship::TIME_LIMIT;
    const SCORING: Scoring = Scoring::Shots;

    fn read(input: &mut Reader) -> Result<HiddenFleet> {
        HiddenFleet::read(input, if CLASSIC { Rules::Classic } else { Rules::Pq })
    }

    /// No contest has set any.
    fn check_limits(_: &HiddenFleet, _: &mut Limits) -> Result<()> {
        Ok(())
    }

    fn referee(fleet: &HiddenFleet, gunner: &mut Dialogue, (): &mut ()) -> Result<u64, Stop> {
        const TARGET: &str = "a target";
        let (mut memory, mut targets) = (Vec::new(), Vec::new());
        let mut fire = fleet.target(&mut memory)?;
        gunner.tell(fleet.opening());
        for shots in 1..=fleet.allowance() {
            gunner.wait_for(format_args!("shot {shots}"))?;
            let target = cell(gunner.output.token(TARGET)?, TARGET)?;
            gunner.output.end_line()?;
            targets.push(target);
            match fire(target)? {
                Shot::Miss => gunner.tell("miss\n"),
                Shot::Hit => gunner.tell("hit\n"),
                Shot::Sunk(ship) => gunner.tell(format_args!("sunk {}\n", ship + 1)),
                Shot::Won => {
                    gunner.tell("won\n");
                    return gunner.close().map(|()| shots);
                }
            }
        }
        let (shots, cause) = (counted(targets.len(), "shot"), how_wasted(fleet, &targets));
        let reason = format_args!("the fleet is still afloat after {shots}: {cause}");
        Err(gunner.fault(FaultKind::WrongAnswer, reason).into())
    }

    fn forfeit(fleet: &HiddenFleet) -> u64 {
        fleet.allowance() + 1
    }

    fn par(fleet: &HiddenFleet) -> Result<Option<u64>> {
        let HiddenFleet { rules, board, ships, .. } = fleet;
        let mut battle_memory = Vec::new();
        let mut fire = fleet.target(&mut battle_memory)?;
        let mut memory = vec![0; Gunner::memory_needed(*board, ships.len()) as usize];
        let gunner = Gunner::new(&mut memory, *rules, *board, ships, 0);
        let (mut gunner, mut shots) = (gunner.map_err(Failure::unable)?, 0);
        loop {
            let Search::Done(target) = gunner.aim(u32::MAX).map_err(Failure::unable)? else {
                continue;
            };
            shots += 1;
            match fire(target)? {
                Shot::Won => return Ok(Some(shots)),
                shot => gunner.record(target, shot).map_err(Failure::unable)?,
            }
        }
    }

    /// A gunner may be written for one board and one fleet.
    fn shrink(_: &mut Shrinker<HiddenFleet>) {}
}

/// Where the shots of a lost game went.
fn how_wasted(fleet: &HiddenFleet, targets: &[Cell]) -> String {
    let board = fleet.board;
    if let Some(stray) = targets.iter().find(|&&target| !board.contains(target)) {
        let (row, column) = (row_name(board.height() - 1), board.width());
        return format!("{stray} is off the board, which is A1 to {row}{column}");
    }
    let counts = targets.iter().counts();
    let most = targets.iter().max_by_key(|target| counts[target]);
    most.map(|target| format!("{} went to {target}", counts[target])).unwrap_or_default()
}

/// It is Battleship in all but its judging.
impl<const CLASSIC: bool> Game for Gunnery<CLASSIC> {
    type SolveArgs = <Battleship as Game>::SolveArgs;
    type PlayArgs = <Battleship as Game>::PlayArgs;
    type HintArgs = NoFlags;

    const ABOUT: &str = Battleship::ABOUT;
    const EXAMPLE: Example = Battleship::EXAMPLE;
    const PACKAGE: PackageParts = Battleship::PACKAGE;
    const INSTRUCTIONS_PER_STEP: u32 = Battleship::INSTRUCTIONS_PER_STEP;
    const SOLVE: Solve<Self> = Battleship::SOLVE;
    const SCREENS: LoadScreens<Self> = Battleship::SCREENS;
}
