//! A hidden fleet: its text, its random layouts, and the shots at it.

use std::fmt::{self, Display};

use parlor_core::battleship::{
    Armor, Battle, Board, Cell, PlaceError, Placement, Player, Rules, Ship, Shot, Turn,
};

use crate::dice::Dice;
use crate::games::battleship::format::{cell, fleet_text, read_board, read_ship, read_ships};
use crate::status::{Failure, Result};
use crate::text::Reader;

const TURNED: &str = "turned";

/// A fleet with a legal layout.
#[derive(Clone)]
pub struct HiddenFleet {
    pub rules: Rules,
    pub board: Board,
    pub ships: Vec<Ship>,
    placements: Vec<Placement>,
}

impl HiddenFleet {
    /// Reads the gunner's opening, with each ship's place at the end of its line.
    pub fn read(input: &mut Reader, rules: Rules) -> Result<Self> {
        const PLACE: &str = "the ship's place";
        let board = read_board(input)?;
        let lines = read_ships(input, board, |input| {
            let (ship, corner) = (read_ship(input)?, cell(input.token(PLACE)?, PLACE)?);
            let place = input.place();
            match input.token_on_line()? {
                None => Ok((ship, Placement::at(corner), place)),
                Some(token) if token.is(TURNED) => Ok((ship, Placement::turned_at(corner), place)),
                Some(token) => Err(token.unexpected("'turned' or the end of the line")),
            }
        })?;
        let (ships, placements, places): (_, _, Vec<_>) = lines.into_iter().collect();
        let fleet = Self { rules, board, ships, placements };
        if let Err((ship, error)) = fleet.deploy(&mut Vec::new())? {
            let problem = format_args!("ship {} cannot lie there: {error}", ship + 1);
            return Err(input.error_at(places[ship], problem));
        }
        input.finish().map(|()| fleet)
    }

    pub fn classic(dice: &mut Dice) -> Result<Self> {
        Self::hide(dice, Rules::Classic, Board::CLASSIC, Ship::CLASSIC_FLEET.into())
    }

    /// Four ships of up to 3 by 2 fit the smallest of these boards.
    pub fn mixed(dice: &mut Dice) -> Result<Self> {
        let board = Board::new(dice.roll(6..=9) as u8, dice.roll(6..=12) as u8);
        let ships = dice.list(2..=4, |dice| {
            let (armor, mut sides) = (dice.pick(&[Armor::P, Armor::Q]), [1..=3, 1..=2]);
            dice.shuffle(&mut sides);
            let [width, height] = sides.map(|side| dice.roll(side) as u8);
            Ship::new(armor, width, height).expect("the sides are in range")
        });
        Self::hide(dice, Rules::Pq, board.expect("the sides are in range"), ships)
    }

    /// Draws all the places afresh until they fit, so that every layout is equally likely.
    fn hide(dice: &mut Dice, rules: Rules, board: Board, ships: Vec<Ship>) -> Result<Self> {
        let mut choices: Vec<_> = board.cells().map(Placement::at).collect();
        if rules == Rules::Classic {
            choices.extend(board.cells().map(Placement::turned_at));
        }
        let mut fleet = Self { rules, board, ships, placements: Vec::new() };
        loop {
            fleet.placements = fleet.ships.iter().map(|_| dice.pick(&choices)).collect();
            if fleet.deploy(&mut Vec::new())?.is_ok() {
                return Ok(fleet);
            }
        }
    }

    /// Enough to fire at each cell until it answers `miss`.
    pub fn allowance(&self) -> u64 {
        3 * self.board.area() as u64
    }

    /// What a gunner is told.
    pub fn opening(&self) -> String {
        fleet_text(self.board, self.ships.iter().map(|&ship| (ship, String::new())))
    }

    /// The unharmed fleet, as a function that answers each shot up to the one that wins.
    pub fn target<'m>(
        &self,
        memory: &'m mut Vec<u8>,
    ) -> Result<impl FnMut(Cell) -> Result<Shot> + use<'m>> {
        let mut battle = self.deploy(memory)?.map_err(|(_, error)| Failure::unable(error))?;
        Ok(move |target| {
            let shot = battle.fire(target).map_err(Failure::unable)?;
            if battle.turn() == Turn::Pass(Player::Two) {
                battle.pass().map_err(Failure::unable)?;
            }
            Ok(shot)
        })
    }

    /// A battle in which only Player-1 has missiles, or the first ship that cannot lie so.
    fn deploy<'m>(
        &self,
        memory: &'m mut Vec<u8>,
    ) -> Result<Result<Battle<'m>, (usize, PlaceError)>> {
        memory.resize(Battle::memory_needed(self.board, self.ships.len()) as usize, 0);
        let battle = Battle::new(memory, self.rules, self.board, &self.ships);
        let mut battle = battle.map_err(Failure::unable)?;
        battle.ration([u32::MAX, 0]);
        for (ship, &placement) in self.placements.iter().enumerate() {
            if let Err(error) = Player::BOTH.iter().try_for_each(|&it| battle.place(it, placement))
            {
                return Ok(Err((ship, error)));
            }
        }
        Ok(Ok(battle))
    }
}

impl Display for HiddenFleet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |at: &Placement| {
            let turned = if at.is_turned() { format!(" {TURNED}") } else { String::new() };
            format!(" {}{turned}", at.corner())
        };
        let ships = self.ships.iter().copied().zip(self.placements.iter().map(place));
        out.write_str(&fleet_text(self.board, ships))
    }
}
