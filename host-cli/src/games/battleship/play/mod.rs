//! Battleship, against the gunner or a second person.

mod battle;
mod deploy;
mod view;

use parlor_core::battleship::Player;
use parlor_core::battleship::play::{self as game, Opponent, Settings};

use crate::dice::Dice;
use crate::link::Link;
use crate::play::page::{HEIGHT, STRONG, line};
use crate::play::{Console, Screens, Table};
use crate::status::Result;

const CLASSIC_RULES: &str = "\
    Each side hides five ships, across or down, and they may touch. Take turns to fire one shot. \
    You are told of a miss, a hit, or the ship that you have sunk. The first to sink the whole \
    enemy fleet wins.";
const P_AND_Q_RULES: &str = "\
    Each side hides the same ships. A hit earns another shot. A cell of a P ship takes one hit, and \
    a cell of a Q ship two. You are not told which you hit, and a shot at a destroyed cell misses. \
    Destroy the enemy fleet to win.";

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

pub fn screens(args: &PlayArgs) -> Screens {
    let gunner = Opponent::Machine(match args.level {
        Level::Easy => game::Level::Easy,
        Level::Medium => game::Level::Medium,
        Level::Hard => game::Level::Hard,
    });
    let (game, rules) = if args.classic {
        (Settings::classic(gunner), CLASSIC_RULES)
    } else {
        (Settings::p_and_q(gunner), P_AND_Q_RULES)
    };
    Box::new(move |console, link| {
        console.heading = ("Battleship", rules);
        play(console, link, game.clone())
    })
}

fn play(console: &mut Console, link: &mut Link, mut game: Settings) -> Result<()> {
    let against_gunner = console.choose([
        ("Against the gunner", "The solver fires back, and never sees your ships."),
        ("Against a second person", "Share the keyboard. The fleets are hidden between turns."),
    ])?;
    if !against_gunner {
        game.opponent = Opponent::Person;
    }
    let (mut table, mut dice) = (Table::open(link)?, Dice::new(console.seed));
    table.start(&game, console.seed)?;
    for player in Player::BOTH {
        if !against_gunner {
            let mut body = vec!["".into(); HEIGHT / 2];
            body.push(line(format!("{}, look away!", player.enemy()), STRONG).centered());
            view::hand_over(console, player, &body)?;
        } else if player == Player::Two {
            table.think()?;
            break;
        }
        deploy::lay_out(&game, console, &mut table, player, &mut dice)?;
    }
    battle::fight(&game, console, &mut table)
}
