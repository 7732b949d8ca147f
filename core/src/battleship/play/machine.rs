//! The machine's layouts and shots, and the hints.
//!
//! One gunner serves both players. It learns a player's answers by firing their shots again, at a
//! spare copy of the enemy's board, and goes on from there for as long as it stays with that player.

use oorandom::Rand32;

use super::{Battleship, FLAG, Layout, Level, Opponent};
use crate::battleship::{
    Cell, Gunner, GunnerState, Motive, Player, Scatter, Sight, Square, Waters,
};
use crate::effort::StepsLeft;
use crate::play::{Error, Lent, Result};
use crate::{Progress, Search};

/// What a shot costs at most: a hit looks at the whole board, to see what is still afloat.
const STEPS_PER_SHOT: usize = 100;

/// The search that the spare board and the gunner's memory are in use for.
#[allow(clippy::large_enum_variant, reason = "there is no heap to put it on")]
pub(super) enum Thought {
    None,
    Scatter(Scatter),
    /// `heard` counts the shots of both players that the gunner has been through.
    Aim {
        player: Player,
        heard: usize,
        gunner: GunnerState,
    },
}

impl Level {
    /// How many of 100 shots go to any untried cell, while no ship is wounded.
    const fn percent_careless(self) -> u32 {
        match self {
            Self::Easy => 100,
            Self::Medium => 70,
            Self::Hard => 0,
        }
    }
}

impl Battleship {
    pub(super) fn scatter_at_once(&mut self, seed: u64, memory: &mut [u8]) -> Result<Layout, Self> {
        let (_, mut spare, _) = self.carve(memory)?;
        self.thought = Thought::None;
        spare.scatter_at_once(seed)?;
        Ok(spare.placements().collect())
    }

    pub(super) fn scatter(
        &mut self,
        player: Player,
        Lent { memory, seed, .. }: Lent<'_>,
        steps: &mut u32,
    ) -> Result<Search<Layout>, Self> {
        let (_, mut spare, _) = self.carve(memory)?;
        let mut search = if let Thought::Scatter(search) = self.thought {
            search
        } else {
            // Mixed, or a person who scatters by the game's own seed would get the machine's layout.
            let mut random = Rand32::new_inc(seed, player.index() as u64);
            Scatter::new(u64::from(random.rand_u32()) << 32 | u64::from(random.rand_u32()))
        };
        self.thought = Thought::None;
        let found = spare.scatter(&mut search, steps)?;
        self.thought = Thought::Scatter(search);
        Ok(found.map(|()| spare.placements().collect()))
    }

    pub(super) fn aim(
        &mut self,
        mover: Player,
        Lent { memory, seed, moves, .. }: Lent<'_>,
        steps: &mut u32,
    ) -> Result<Search<Cell>, Self> {
        let (battle, mut spare, mut arena) = self.carve(memory)?;
        let (mut heard, state) = match self.thought {
            Thought::Aim { player, heard, gunner } if player == mover => (heard, gunner),
            _ => {
                spare.copy_layout(battle.waters(mover.enemy()));
                (0, GunnerState::new(seed.wrapping_add(mover.index() as u64)))
            }
        };
        let gunner = &mut Gunner::resume(&mut arena, spare.fleet, &state)?;
        let fired = usize::from(self.damage[0].shots + self.damage[1].shots);
        let shots = &moves[moves.len() - fired..];
        while gunner.revise(steps) == Search::Done(()) && *steps > 0 && heard < fired {
            if (shots[heard] >= FLAG) == (mover == Player::Two) {
                let target = self.read_cell(shots[heard])?;
                gunner.record(target, spare.fire(target)).map_err(|_| Error::Damaged)?;
                steps.spend(STEPS_PER_SHOT);
            }
            heard += 1;
        }
        let aimed = if heard == fired {
            gunner.aim_within(steps).map_err(|_| Error::Damaged)?
        } else {
            Search::Working(Progress::new(0, 0))
        };
        self.thought = Thought::Aim { player: mover, heard, gunner: gunner.state };
        Ok(aimed.map(|best| match (self.settings.opponent, mover, gunner.motive()) {
            (Opponent::Machine(level), Player::Two, Some(Motive::Hunt)) => {
                let random = Rand32::new_inc(seed, 2 + fired as u64);
                careless_shot(level, &spare, random).unwrap_or(best)
            }
            _ => best,
        }))
    }
}

/// Any untried cell, as often as the level has it.
fn careless_shot(level: Level, enemy: &Waters<'_>, mut random: Rand32) -> Option<Cell> {
    let untried = || (0..).zip(enemy.squares(Sight::Enemy, 0)).filter(|it| it.1 == Square::Blank);
    let is_careless = random.rand_range(0..100) < level.percent_careless();
    let count = Some(untried().count() as u32).filter(|&count| is_careless && count > 0)?;
    enemy.fleet.board.cell_at(untried().nth(random.rand_range(0..count) as usize)?.0)
}
