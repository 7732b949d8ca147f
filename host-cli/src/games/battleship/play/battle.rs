//! The shooting, and the comparison with the gunner after it.

use parlor_core::battleship::play::{Battleship, Move, Opponent, Settings, View};
use parlor_core::battleship::{Player, Shot, Sight, Turn};

use super::hand_over;
use super::view::{self, Aim, BOARD_WIDTH};
use crate::link::unexpected;
use crate::play::console::{Console, Flow, HINT, NOTHING_TO_UNDO, UNDO};
use crate::play::page::{FAINT, Keys, Lines, Page, beside, labelled, line};
use crate::play::table::Table;
use crate::play::terminal::Key;
use crate::status::Result;
use crate::text::counted;

/// Between two people a shot stays, so the last key is left out.
const KEYS: Keys =
    &[("←↑↓→", "aim"), ("D 4", "by name"), ("Enter", "fire"), ("?", "hint"), ("Bksp", "undo")];

pub struct Battle<'l> {
    game: Settings,
    table: Table<'l, Battleship>,
    seed: u64,
    /// The gunner is the second player.
    against_gunner: bool,
    aims: [Aim; 2],
    /// Each owner's board, as it was last seen.
    views: [View; 2],
}

impl<'l> Battle<'l> {
    pub fn new(game: Settings, mut table: Table<'l, Battleship>, seed: u64) -> Result<Self> {
        let (aims, views) = ([Aim::new(game.board); 2], views(&mut table, |_| false)?);
        Ok(Self {
            against_gunner: game.opponent != Opponent::Person,
            game,
            table,
            seed,
            aims,
            views,
        })
    }

    pub fn fight(&mut self, console: &mut Console<'_>) -> Flow<()> {
        let mut seated = self.against_gunner.then_some(Player::One);
        console.say(if self.against_gunner {
            "Aim with the arrows or type a cell, then fire with Enter."
        } else {
            "Both fleets are ready. Now hand over."
        });
        loop {
            self.look(seated)?;
            match self.views[0].turn {
                Turn::Fire(player) if self.is_gunner(player) => {
                    console.pause(&self.page(None))?;
                    self.table.think()?;
                    self.report(console, player)?;
                }
                Turn::Fire(player) if seated == Some(player) => self.take_turn(console, player)?,
                Turn::Fire(player) => {
                    self.look(None)?;
                    hand_over(console, player, self.page(None).body)?;
                    console.say(format_args!("{player}, it is your shot."));
                    seated = Some(player);
                }
                Turn::Won(winner) => return self.conclude(console, winner),
                turn => return Err(unexpected(turn).into()),
            }
        }
    }

    /// Returns once the person has fired, or has taken a shot back.
    fn take_turn(&mut self, console: &mut Console<'_>, player: Player) -> Flow<()> {
        loop {
            let key = console.key(&self.page(Some(player)))?;
            let aim = &mut self.aims[player.index()];
            match (key, self.views[player.enemy().index()].damage.last) {
                (HINT, _) => {
                    let hint = self.table.hint()?;
                    let Move::Fire(target) = hint else { return Err(unexpected(hint).into()) };
                    aim.go_to(target);
                    console.say(format_args!("The gunner would fire at {target}. Enter fires."));
                }
                (Key::Enter, _) => match self.table.try_move(&Move::Fire(aim.cell()))? {
                    Ok(()) => return Ok(self.report(console, player)?),
                    Err(error) => console.warn(format_args!("Not there: {error}.")),
                },
                (UNDO, _) if !self.against_gunner => {
                    console.warn("Between two people, a shot stays.");
                }
                (UNDO, None) => console.warn(NOTHING_TO_UNDO),
                (UNDO, Some((target, _))) => {
                    self.table.undo()?;
                    aim.go_to(target);
                    console.say(format_args!("Your shot at {target} is taken back."));
                    return Ok(());
                }
                _ => aim.press(key, console),
            }
        }
    }

    /// Tells what the shot that `player` has just fired did.
    fn report(&mut self, console: &mut Console<'_>, player: Player) -> Result<()> {
        let View { damage, turn, .. } = self.table.view(&(player.enemy(), Sight::Enemy))?;
        let (target, shot) = damage.last.ok_or_else(|| unexpected(damage))?;
        let result = match shot {
            Shot::Miss => "a miss.".into(),
            Shot::Sunk(ship) => {
                format!("it sank the {}!", view::ship_name(&self.game, ship.into()))
            }
            Shot::Hit | Shot::Won => "a hit!".into(),
        };
        let next = match turn {
            Turn::Fire(next) if self.is_gunner(next) => "",
            Turn::Fire(next) if next == player => " Fire again.",
            _ if self.against_gunner => " Your shot.",
            _ => " Now hand over.",
        };
        console.say(format_args!("{} fired at {target}: {result}{next}", self.name(player)));
        Ok(())
    }

    fn conclude(&mut self, console: &mut Console<'_>, winner: Player) -> Flow<()> {
        self.views = views(&mut self.table, |_| true)?;
        let mut end = self.boards(None);
        console.busy(
            &Page { body: end.clone(), keys: &[] },
            "The solver is shooting at the same ships",
        )?;
        let mut results = [Lines::new(), Lines::new()];
        for player in Player::BOTH {
            let shots = self.shots(player);
            let column = &mut results[player.enemy().index()];
            column.push(labelled(format!("{} fired", self.name(player)), shots));
            if !self.is_gunner(player) {
                let par = counted(self.par(player)?, "shot");
                column.push(labelled("The solver would need", par));
            }
        }
        let [left, right] = results;
        end.push("".into());
        end.extend(beside(left, BOARD_WIDTH, right));
        let shots = self.shots(winner);
        console.say(format_args!("{} won the battle, with {shots}!", self.name(winner)));
        console.conclude(vec![end])
    }

    fn shots(&self, player: Player) -> String {
        counted(self.views[player.enemy().index()].damage.shots, "shot")
    }

    /// The shots in which the gunner at its best sinks the fleet that `player` fired at.
    fn par(&mut self, player: Player) -> Result<usize> {
        let (mut range, fleet) = (self.game.clone(), &self.views[player.enemy().index()].layout);
        range.opponent = Opponent::Silent;
        self.table.start(&range, self.seed)?;
        Player::BOTH.iter().try_for_each(|_| self.table.play(&Move::Fleet(fleet.clone())))?;
        Ok(self.table.play_out()?.len())
    }

    /// Fetches both boards, with the ships only of whoever is at the keyboard.
    fn look(&mut self, seated: Option<Player>) -> Result<()> {
        self.views = views(&mut self.table, |owner| seated == Some(owner))?;
        Ok(())
    }

    fn page(&self, aiming: Option<Player>) -> Page {
        let [left, right] = (self.views.each_ref())
            .map(|it| vec![view::last_shot(it.damage), view::fleet(&self.game, it.damage)]);
        let mut body = self.boards(aiming);
        body.extend(beside(left, BOARD_WIDTH, right));
        body.push(line(view::legend(&self.game), FAINT));
        Page { body, keys: &KEYS[..KEYS.len() - usize::from(!self.against_gunner)] }
    }

    fn boards(&self, aiming: Option<Player>) -> Lines {
        let [left, right] = Player::BOTH.map(|owner| {
            let heading = match (self.against_gunner, owner) {
                (true, Player::One) => "Your fleet".into(),
                _ => format!("{}'s fleet", self.name(owner)),
            };
            let aim =
                aiming.filter(|&player| player != owner).map(|player| self.aims[player.index()]);
            let marked = aim.map(|aim| vec![aim.index()]).unwrap_or_default();
            view::board(&self.game, &heading, &self.views[owner.index()], &marked)
        });
        beside(left, BOARD_WIDTH, right)
    }

    fn is_gunner(&self, player: Player) -> bool {
        self.against_gunner && player == Player::Two
    }

    fn name(&self, player: Player) -> String {
        match (self.against_gunner, player) {
            (true, Player::One) => "You".into(),
            (true, Player::Two) => "The gunner".into(),
            (false, _) => player.to_string(),
        }
    }
}

fn views(
    table: &mut Table<'_, Battleship>,
    is_revealed: impl Fn(Player) -> bool,
) -> Result<[View; 2]> {
    let sight = |owner| if is_revealed(owner) { Sight::Owner } else { Sight::Enemy };
    let [first, second] = Player::BOTH.map(|owner| table.view(&(owner, sight(owner))));
    Ok([first?, second?])
}
