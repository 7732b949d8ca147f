//! Battleship, against the gunner or a second person.

mod battle;
mod deploy;
mod view;

#[cfg(test)]
mod tests;

use parlor_core::battleship::play::{self as game, Opponent, Settings};
use parlor_core::battleship::{Player, Rules};

use crate::link::Link;
use crate::play::console::{Console, Flow, SPACE};
use crate::play::page::{HEIGHT, Keys, Lines, Page, STRONG, line};
use crate::play::table::Table;
use crate::play::{Screens, Setup};
use battle::Battle;

#[derive(clap::Args)]
pub struct PlayArgs {
    /// Five ships that may lie turned on 10 by 10, in place of P and Q ships
    #[arg(long)]
    classic: bool,

    /// How well the gunner looks for your ships
    #[arg(long, value_enum, default_value_t = Level::Medium)]
    level: Level,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Easy,
    Medium,
    Hard,
}

/// The settings of a game against the gunner.
pub struct BattleshipScreens(Settings);

impl BattleshipScreens {
    pub fn new(args: &PlayArgs) -> Self {
        let gunner = Opponent::Machine(match args.level {
            Level::Easy => game::Level::Easy,
            Level::Medium => game::Level::Medium,
            Level::Hard => game::Level::Hard,
        });
        Self(if args.classic { Settings::classic(gunner) } else { Settings::p_and_q(gunner) })
    }
}

impl Screens for BattleshipScreens {
    fn title(&self) -> &'static str {
        "Battleship"
    }

    fn rules(&self) -> &'static str {
        if self.0.rules == Rules::Classic {
            "Each side hides five ships, across or down, and they may touch. Take turns to fire \
             one shot. You are told of a miss, a hit, or the ship that you have sunk. The first \
             to sink the whole enemy fleet wins."
        } else {
            "Each side hides the same ships. A hit earns another shot. A cell of a P ship takes \
             one hit, and a cell of a Q ship two. You are not told which you hit, and a shot at \
             a destroyed cell misses. Destroy the enemy fleet to win."
        }
    }

    fn play(&self, console: &mut Console<'_>, link: &mut Link, setup: Setup) -> Flow<()> {
        let against_gunner = console.choose([
            ("Against the gunner", "The solver fires back, and never sees your ships."),
            ("Against a second person", "Share the keyboard. The fleets are hidden between turns."),
        ])?;
        let (mut settings, mut dice) = (self.0.clone(), setup.dice());
        if !against_gunner {
            settings.opponent = Opponent::Person;
        }
        let mut table = Table::open(link)?;
        table.start(&settings, setup.seed)?;
        for player in Player::BOTH {
            if !against_gunner {
                console.say(format_args!("{player} lays out a fleet next."));
                hand_over(console, player, look_away(player.enemy()))?;
            } else if player == Player::Two {
                table.think()?;
                break;
            }
            // Each side has its own run of seeds, so no layout that one sees is the other's.
            let seed = u64::from(dice.roll(0..=u32::MAX - 1)) << 32;
            deploy::lay_out(&settings, console, &mut table, player, seed)?;
        }
        Battle::new(settings, table, setup.seed)?.fight(console)
    }
}

/// Waits for `player` to take the keyboard. `body` is what both may see meanwhile.
fn hand_over(console: &mut Console<'_>, player: Player, body: Lines) -> Flow<()> {
    let keys: Keys = match player {
        Player::One => &[("Space", "when only Player-1 is looking")],
        Player::Two => &[("Space", "when only Player-2 is looking")],
    };
    let page = Page { body, keys };
    while console.key(&page)? != SPACE {}
    Ok(())
}

fn look_away(onlooker: Player) -> Lines {
    let mut body = vec!["".into(); HEIGHT / 2];
    body.push(line(format!("{onlooker}, look away!"), STRONG).centered());
    body
}
