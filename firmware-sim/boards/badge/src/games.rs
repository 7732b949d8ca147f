//! The menu, and the one loop by which any game is played.

use embassy_futures::yield_now;
use parlor_core::Search;
use parlor_core::battleship::play::{self as battleship, Battleship, Level, Opponent};
use parlor_core::dictionary::Dictionary;
use parlor_core::killer_word::play::{self as hangman, Guesser, Hangman, Host};
use parlor_core::play::{Error, Game, Owned, Result, Table, Turn};
use static_cell::ConstStaticCell;

use crate::chip::{self, Badge};
use crate::screens::Screen;

/// The steps that a search takes before other tasks get a turn.
const SLICE: u32 = 1000;

const MENU: &[u8] = b"
1, 2, 3  Battleship: easy, medium or hard
4, 5     Hangman: you guess, and I am fair or cruel
6        Hangman: I guess
In a game, ? lets me move for you, < takes a move back and ! leaves.
";

// An empty game is all zeros, so these take neither flash nor stack.
static SEA: ConstStaticCell<Owned<Battleship, [u8; Battleship::MEMORY_BYTES]>> =
    ConstStaticCell::new(Owned::new([0; _]));
static GALLOWS: ConstStaticCell<Owned<Hangman, [u8; Hangman::MEMORY_BYTES]>> =
    ConstStaticCell::new(Owned::new([0; _]));

pub async fn menu(mut badge: Badge) -> ! {
    let mut sea = SEA.take().table(None);
    let mut gallows = GALLOWS.take().table(Dictionary::new(chip::dictionary()).ok());
    let mut choice = None;
    loop {
        let game = match choice {
            None => resume(&mut badge, &mut sea).or_else(|| resume(&mut badge, &mut gallows)),
            Some(key @ b'1'..=b'3') => {
                let level = [Level::Easy, Level::Medium, Level::Hard][usize::from(key - b'1')];
                start(
                    &mut badge,
                    &mut sea,
                    &battleship::Settings::classic(Opponent::Machine(level)),
                )
            }
            Some(key @ b'4'..=b'6') => {
                let host = [Host::Fair, Host::Cruel, Host::Person][usize::from(key - b'4')];
                let guesser = if host == Host::Person { Guesser::Machine } else { Guesser::Person };
                start(&mut badge, &mut gallows, &hangman::Settings::new(host, guesser))
            }
            Some(_) => None,
        };
        if let Some(game) = game {
            play(&mut badge, game).await;
        }
        badge.console.say(MENU);
        choice = Some(*badge.console.read_line().await.first().unwrap_or(&b'\n'));
    }
}

/// A table refuses the save of another game, as it does a damaged one.
// Neither this nor `start` is inlined, or its locals would stay on the stack during the game.
#[inline(never)]
fn resume<'t>(
    badge: &mut Badge,
    table: &'t mut Table<'_, impl Screen>,
) -> Option<&'t mut dyn Play> {
    table.restore(&badge.saves.load()).ok()?;
    Some(table)
}

#[inline(never)]
fn start<'t, G: Screen>(
    badge: &mut Badge,
    table: &'t mut Table<'_, G>,
    settings: &G::Settings,
) -> Option<&'t mut dyn Play> {
    table.start(settings, badge.seed()).map_err(|error| badge.console.say(excuse(&error))).ok()?;
    Some(table)
}

async fn play(badge: &mut Badge, game: &mut dyn Play) {
    let mut line = None;
    loop {
        match game.step(badge, line.as_deref()) {
            Next::Again => yield_now().await,
            Next::Show => line = None,
            Next::Ask => line = Some(badge.console.read_line().await),
            Next::Leave => return,
        }
    }
}

enum Next {
    Again,
    Show,
    Ask,
    Leave,
}

/// Any game. Behind this trait there is one copy of the `async` code, and not one for each.
trait Play {
    /// Thinks for a slice, obeys the person's line, or without one shows the game.
    fn step(&mut self, badge: &mut Badge, line: Option<&[u8]>) -> Next;
}

impl<G: Screen> Play for Table<'_, G> {
    fn step(&mut self, badge: &mut Badge, line: Option<&[u8]>) -> Next {
        // An error costs the person nothing, but the machine would only meet it again.
        step(self, badge, line).unwrap_or_else(|error| {
            badge.console.say(excuse(&error));
            if self.turn() == Turn::Machine { Next::Leave } else { Next::Show }
        })
    }
}

fn step<G: Screen>(
    table: &mut Table<'_, G>,
    badge: &mut Badge,
    line: Option<&[u8]>,
) -> Result<Next, G> {
    match (table.turn(), line.map(<[u8]>::trim_ascii)) {
        (Turn::Machine, _) => return table.think(SLICE).map(|_| Next::Again),
        (_, None) => {
            if !badge.saves.store(table.save()?) {
                badge.console.say(b"The game could not be saved.\n");
            }
            return G::draw(table, &mut badge.console).map(|()| Next::Ask);
        }
        (_, Some(b"<")) => table.undo()?,
        (Turn::Over(_), _) | (_, Some(b"!")) => return Ok(Next::Leave),
        (_, Some(b"?")) => match table.hint(SLICE)? {
            Search::Working(_) => return Ok(Next::Again),
            Search::Done(hint) => table.play(&hint)?,
        },
        (_, Some(line)) => match G::read(table, line, badge.seed()) {
            Some(made) => table.play(&made)?,
            None => badge.console.say(b"Sorry, that is no move.\n"),
        },
    }
    Ok(Next::Show)
}

/// With `core::fmt`, an error's own `Display` would name the rule.
fn excuse<Illegal>(error: &Error<Illegal>) -> &'static [u8] {
    match error {
        Error::NoWords => b"Sorry, I have no words for that.\n",
        Error::NothingToUndo => b"Sorry, there is no move to take back.\n",
        _ => b"Sorry, the rules forbid that.\n",
    }
}
