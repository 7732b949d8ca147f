//! Battles in which the missiles are aimed well enough for something to happen.

use std::ops::RangeInclusive;

use itertools::Itertools;
use parlor_core::Letter;
use parlor_core::battleship::{Armor, Board, Cell, Ship};

use super::format::Case;
use crate::dice::Dice;
use crate::judge::{Size, size};

pub const SIZES: &[Size<Case>] = &[
    size("tiny", 8, "Boards of up to 3 by 3, so that missiles often fall on wrecks", |dice, _| {
        Ok(battle(dice, [1..=3, 1..=3], 1..=2, up_to_3, scattered))
    }),
    size("small", 8, "The sample's 5 by 5, with a few ships", |dice, _| {
        Ok(battle(dice, [5..=5, 5..=5], 2..=4, up_to_3, scattered))
    }),
    size("endings", 8, "Missiles that just suffice, or just run out", |dice, _| {
        Ok(battle(dice, [2..=6, 2..=6], 1..=3, up_to_3, counted_out))
    }),
    size("strays", 8, "Some targets off the board", |dice, _| {
        Ok(battle(dice, [2..=6, 2..=8], 1..=3, up_to_3, stray))
    }),
    size("large", 4, "The exercise's largest board, 9 by 26, crowded with ships", |dice, _| {
        Ok(battle(dice, [9..=9, 26..=26], 40..=120, up_to_3, scattered))
    }),
    size("giants", 2, "The largest board, with a ship that covers much or all of it", |dice, _| {
        Ok(battle(dice, [9..=9, 26..=26], 1..=1, |side| side * 2 / 3..=side, thorough))
    }),
    size("full", 1, "The largest board, with a ship on every cell", |dice, _| {
        Ok(battle(dice, [9..=9, 26..=26], 234..=234, |_| 1..=1, thorough))
    }),
];

/// The lengths that a ship may have along a board's side.
type Reach = fn(u32) -> RangeInclusive<u32>;

fn up_to_3(side: u32) -> RangeInclusive<u32> {
    1..=side.min(3)
}

/// Turns the shots that would sink the enemy, in random order, into a player's missiles.
type Aim = fn(&mut Dice, Board, &mut Vec<Cell>);

fn battle(
    dice: &mut Dice,
    sides: [RangeInclusive<u32>; 2],
    ships: RangeInclusive<u32>,
    reach: Reach,
    aim: Aim,
) -> Case {
    let [width, height] = sides.map(|side| dice.roll(side) as u8);
    let board = Board::new(width, height).expect("the sides are in range");
    let mut case = Case { board, ships: Vec::new(), missiles: Default::default() };
    // A ship that would overlap is left out. The first always fits.
    for _ in 0..dice.roll(ships) {
        let armor = dice.pick(&[Armor::P, Armor::Q]);
        let [across, down] = [width, height].map(|side| dice.roll(reach(side.into())) as u8);
        let ship = Ship::new(armor, across, down).expect("it is no larger than the board");
        let mut free_corner = |player: usize| {
            let taken = &case.missiles[1 - player];
            let is_free = |cell: &Cell| board.contains(*cell) && !taken.contains(cell);
            let fits = |&it: &Cell| cells(ship, it).take_while(is_free).count() == ship.area();
            dice.sample(board.cells().filter(fits), 1).pop()
        };
        let (Some(first), Some(second)) = (free_corner(0), free_corner(1)) else { continue };
        case.ships.push((ship, [first, second]));
        for _ in 0..armor.hits() {
            case.missiles[0].extend(cells(ship, second));
            case.missiles[1].extend(cells(ship, first));
        }
    }
    for missiles in &mut case.missiles {
        dice.shuffle(missiles);
        aim(dice, board, missiles);
    }
    case
}

/// The cells of a ship whose top-left cell is `corner`, as far as row Z.
pub fn cells(ship: Ship, corner: Cell) -> impl Iterator<Item = Cell> {
    let rows = Letter::all().skip(corner.row().index()).take(ship.height().into());
    let columns = corner.column()..corner.column() + u16::from(ship.width());
    rows.cartesian_product(columns).map(|(row, column)| Cell::new(row, column))
}

/// Up to as many again, at random.
fn thorough(dice: &mut Dice, board: Board, missiles: &mut Vec<Cell>) {
    let anywhere: Vec<Cell> = board.cells().collect();
    missiles.extend(dice.list(1..=missiles.len() as u32 + 1, |dice| dice.pick(&anywhere)));
    dice.shuffle(missiles);
}

/// Those, but perhaps too few in all.
fn scattered(dice: &mut Dice, board: Board, missiles: &mut Vec<Cell>) {
    thorough(dice, board, missiles);
    if dice.percent(40) {
        missiles.truncate(1 + dice.index(missiles.len()));
    }
}

/// A few wasted, and then exactly enough, one too few, or only one.
fn counted_out(dice: &mut Dice, board: Board, missiles: &mut Vec<Cell>) {
    let anywhere: Vec<Cell> = board.cells().collect();
    for target in dice.list(0..=3, |dice| dice.pick(&anywhere)) {
        missiles.insert(dice.index(missiles.len()), target);
    }
    let all = missiles.len();
    missiles.truncate(dice.pick(&[all, all, all - 1, 1]).max(1));
}

fn stray(dice: &mut Dice, board: Board, missiles: &mut Vec<Cell>) {
    scattered(dice, board, missiles);
    let rows: Vec<Letter> = Letter::all().take(usize::from(board.height()) + 2).collect();
    for _ in 0..dice.roll(2..=6) {
        let target = Cell::new(dice.pick(&rows), dice.roll(1..=9) as u16);
        missiles.insert(dice.index(missiles.len()), target);
    }
}
