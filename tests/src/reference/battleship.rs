//! Battleship word for word: a fleet is a list of cells, and each cell counts its hits.

use std::collections::{BTreeMap, VecDeque};

use oorandom::Rand32;
use parlor_core::battleship::{Armor, Board, Cell, Placement, Rules, Ship, Shot};

/// What both players know.
#[derive(Clone, Debug)]
pub struct Game {
    /// Which game is played.
    pub rules: Rules,
    /// The size of each board.
    pub board: Board,
    /// Each player's fleet.
    pub ships: Vec<Ship>,
}

impl Game {
    /// Five ships on ten by ten.
    pub fn classic() -> Self {
        Self { rules: Rules::Classic, board: Board::CLASSIC, ships: Ship::CLASSIC_FLEET.into() }
    }

    /// The game with this board, and a fleet written like `Q1x1 P2x1`.
    pub fn of(rules: Rules, width: u8, height: u8, fleet: &str) -> Self {
        let ship = |text: &str| {
            let armor = if text.starts_with('Q') { Armor::Q } else { Armor::P };
            let (width, height) = text[1..].split_once('x').unwrap();
            Ship::new(armor, width.parse().unwrap(), height.parse().unwrap()).unwrap()
        };
        let ships = fleet.split_whitespace().map(ship).collect();
        Self { rules, board: Board::new(width, height).unwrap(), ships }
    }

    /// A game with sides up to `side` and up to `most_ships` ships, which has a layout.
    pub fn random(random: &mut Rand32, rules: Rules, side: u32, most_ships: u32) -> Self {
        let up_to = |random: &mut Rand32, most: u32| random.rand_range(1..most + 1) as u8;
        loop {
            let board = Board::new(up_to(random, side), up_to(random, side)).unwrap();
            let ships = (0..up_to(random, most_ships)).map(|_| {
                let armor = [Armor::P, Armor::Q][random.rand_range(0..2) as usize];
                Ship::new(armor, up_to(random, 3), up_to(random, 3)).unwrap()
            });
            let game = Self { rules, board, ships: ships.collect() };
            if (0..8).any(|_| game.try_layout(random).is_some()) {
                return game;
            }
        }
    }

    /// The cells of a ship that lies so, if all are on the board.
    pub fn cells(&self, ship: Ship, placement: Placement) -> Option<Vec<Cell>> {
        let (mut width, mut height) = (ship.width(), ship.height());
        if placement.is_turned() {
            (width, height) = (height, width);
        }
        let corner = placement.corner();
        let (left, top) = (corner.column() as u8 - 1, corner.row().index() as u8);
        let rows = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
        rows.map(|(x, y)| self.board.cell(x, y)).collect()
    }

    /// Every way in which a ship may lie alone.
    pub fn placements(&self, ship: Ship) -> Vec<Placement> {
        let turns = self.rules == Rules::Classic && ship.width() != ship.height();
        let turned = self.board.cells().filter(|_| turns).map(Placement::turned_at);
        let all = self.board.cells().map(Placement::at).chain(turned);
        all.filter(|&placement| self.cells(ship, placement).is_some()).collect()
    }

    /// A legal layout, each as likely as any other.
    pub fn random_layout(&self, random: &mut Rand32) -> Vec<Placement> {
        std::iter::repeat_with(|| self.try_layout(random)).flatten().next().unwrap()
    }

    fn try_layout(&self, random: &mut Rand32) -> Option<Vec<Placement>> {
        let ways: &[fn(Cell) -> Placement] = match self.rules {
            Rules::Classic => &[Placement::at, Placement::turned_at],
            _ => &[Placement::at],
        };
        let corners: Vec<Cell> = self.board.cells().collect();
        let mut pick = |count: usize| random.rand_range(0..count as u32) as usize;
        let layout = self.ships.iter().map(|&ship| {
            let fits = |placement: &Placement| self.cells(ship, *placement).is_some();
            ways.iter().map(|way| way(corners[0])).find(fits)?;
            std::iter::repeat_with(|| ways[pick(ways.len())](corners[pick(corners.len())]))
                .find(fits)
        });
        layout.collect::<Option<Vec<_>>>().filter(|layout| self.hide(layout).is_some())
    }

    /// The fleet that lies so, if that is legal.
    pub fn hide(&self, layout: &[Placement]) -> Option<HiddenFleet> {
        let mut live = BTreeMap::new();
        for (number, (&ship, &placement)) in (0..).zip(self.ships.iter().zip(layout)) {
            let hits = if ship.armor() == Armor::Q { 2 } else { 1 };
            for cell in self.cells(ship, placement)? {
                if live.insert(cell, (number, hits)).is_some() {
                    return None;
                }
            }
        }
        Some(HiddenFleet { rules: self.rules, live })
    }
}

/// One player's ships, which answer shots.
#[derive(Clone, Debug)]
pub struct HiddenFleet {
    rules: Rules,
    /// Each live cell's ship, and the hits that it still takes.
    live: BTreeMap<Cell, (u16, u8)>,
}

impl HiddenFleet {
    /// Whether a shot there would hit.
    pub fn is_live(&self, target: Cell) -> bool {
        self.live.contains_key(&target)
    }

    /// Takes a shot.
    pub fn answer(&mut self, target: Cell) -> Shot {
        let Some((ship, hits)) = self.live.remove(&target) else { return Shot::Miss };
        if hits > 1 {
            self.live.insert(target, (ship, hits - 1));
        }
        if self.live.is_empty() {
            Shot::Won
        } else if self.rules == Rules::Classic && self.live.values().all(|&(s, _)| s != ship) {
            Shot::Sunk(ship)
        } else {
            Shot::Hit
        }
    }
}

/// The lines of a replay.
pub fn replay(mut fleets: [HiddenFleet; 2], missiles: &[Vec<Cell>; 2]) -> Vec<String> {
    let mut missiles = missiles.clone().map(VecDeque::from);
    let (mut player, mut lines) = (0, Vec::new());
    while missiles.iter().any(|left| !left.is_empty()) {
        let name = format!("Player-{}", player + 1);
        let Some(target) = missiles[player].pop_front() else {
            lines.push(format!("{name} has no more missiles left to launch"));
            player = 1 - player;
            continue;
        };
        let shot = fleets[1 - player].answer(target);
        let result = if shot == Shot::Miss { "miss" } else { "hit" };
        lines.push(format!("{name} fires a missile with target {target} which got {result}"));
        match shot {
            Shot::Won => return [lines, vec![format!("{name} won the battle")]].concat(),
            Shot::Miss => player = 1 - player,
            _ => {}
        }
    }
    [lines, vec!["Peace Declared".into()]].concat()
}
