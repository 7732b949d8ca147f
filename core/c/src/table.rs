//! The calls that every game is played by.

use core::any::Any;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use parlor_core::Search;
use parlor_core::dictionary::Dictionary;
use parlor_core::play::{Game, Outcome, Owned, Table, Turn};

use crate::memory::{buffer, bytes, needed, take, too_small};
use crate::status::{Fault, Message, ParlorStatus, Result, given};
use crate::values::{ParlorMove, ParlorSettings};

/// A game's values, to and from C's.
pub trait Translate: Game + 'static {
    fn settings(settings: &ParlorSettings) -> Result<Self::Settings>;
    fn import(made: &ParlorMove) -> Result<Self::Move>;
    fn export(made: &Self::Move) -> Option<ParlorMove>;
}

/// One of the five games. A program links only those that it names.
pub struct ParlorRules(
    fn(&'static mut [u8], Option<Dictionary<'static>>) -> Result<&'static mut dyn Play>,
);

/// A game in play. It lies in the memory that `parlor_open` was given.
pub struct ParlorGame {
    table: &'static mut dyn Play,
    message: Message,
}

/// Who moves next, or how the game ended for the guesser or for Battleship's first player.
#[repr(u8)]
pub enum ParlorTurn {
    NoGame,
    Person,
    Machine,
    Won,
    Lost,
    /// Pseudominion or Scrabble is over. The view has the score.
    Scored,
}

/// Sets `*game` up in `memory`, which needs the game's `PARLOR_..._BYTES`, or more.
///
/// `words` is an image from `parlor dict build`, which is checked here and then read in place. A game
/// without words takes `NULL, 0`. Both must stay where they are for as long as the game is used.
/// There is nothing to close. After an error, `*game` is good only for `parlor_message`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlor_open(
    game: Option<&mut MaybeUninit<*mut ParlorGame>>,
    rules: Option<&ParlorRules>,
    memory: *mut c_void,
    memory_size: usize,
    words: *const u8,
    words_size: usize,
) -> ParlorStatus {
    let open = || {
        let game = given(game)?.write(core::ptr::null_mut());
        // SAFETY: the caller lends both.
        let (mut memory, words) =
            unsafe { (buffer(memory, memory_size)?, bytes(words, words_size)?) };
        let words = (!words.is_empty()).then(|| Dictionary::new(words)).transpose();
        let (room, table) = (take(&mut memory)?, given(rules)?.0(memory, words.unwrap_or(None))?);
        let fault = words.err().map(|error| Fault::new(ParlorStatus::BadWords, &error));
        let Fault(status, message) = fault.unwrap_or(Fault(ParlorStatus::Ok, [0; _]));
        *game = room.write(ParlorGame { table, message });
        Ok(status)
    };
    open().unwrap_or_else(|Fault(status, _)| status)
}

/// Why the latest call failed, such as "'e' has been called already".
#[unsafe(no_mangle)]
pub extern "C" fn parlor_message(game: Option<&ParlorGame>) -> *const c_char {
    game.map_or(
        c"no game is open: an argument was null, or the memory too small".as_ptr(),
        |game| game.message.as_ptr(),
    )
}

/// Starts a new game in place of any other. The machine may have the first turn.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_start(
    game: Option<&mut ParlorGame>,
    settings: Option<&ParlorSettings>,
) -> ParlorStatus {
    call(game, |table| table.start(given(settings)?))
}

/// Who moves next.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_turn(game: Option<&ParlorGame>) -> ParlorTurn {
    match game.map_or(Turn::NoGame, |game| game.table.turn()) {
        Turn::NoGame => ParlorTurn::NoGame,
        Turn::Person => ParlorTurn::Person,
        Turn::Machine => ParlorTurn::Machine,
        Turn::Over(Outcome::Won) => ParlorTurn::Won,
        Turn::Over(Outcome::Lost) => ParlorTurn::Lost,
        Turn::Over(Outcome::Scored(_)) => ParlorTurn::Scored,
    }
}

/// Makes a person's move.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_play(
    game: Option<&mut ParlorGame>,
    made: Option<&ParlorMove>,
) -> ParlorStatus {
    call(game, |table| table.play(given(made)?))
}

/// Works for about `steps` on the machine's move, and makes it once it is found. Views show it.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_think(game: Option<&mut ParlorGame>, steps: u32) -> ParlorStatus {
    call(game, |table| table.think(steps))
}

/// Works for about `steps` on a move for the person, and sets `*hint` once it is found.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_hint(
    game: Option<&mut ParlorGame>,
    steps: u32,
    hint: Option<&mut MaybeUninit<ParlorMove>>,
) -> ParlorStatus {
    call(game, |table| put(hint, table.hint(steps)?))
}

/// Takes back the last move that a person made, and the machine's moves after it.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_undo(game: Option<&mut ParlorGame>) -> ParlorStatus {
    call(game, Play::undo)
}

/// Points `*save` at the `*size` bytes to store. They are good until the game's next call.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_save(
    game: Option<&mut ParlorGame>,
    save: Option<&mut MaybeUninit<*const u8>>,
    size: Option<&mut MaybeUninit<usize>>,
) -> ParlorStatus {
    call(game, |table| {
        let bytes = table.save()?;
        put(save, bytes.as_ptr()).and(put(size, bytes.len()))
    })
}

/// Goes on with a copy of a save, in place of any game. Bytes after its end are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlor_restore(
    game: Option<&mut ParlorGame>,
    save: *const u8,
    size: usize,
) -> ParlorStatus {
    // SAFETY: the caller lends the bytes.
    call(game, |table| table.restore(unsafe { bytes(save, size) }?))
}

impl ParlorRules {
    /// The build fails unless `BYTES`, which the header gives, is enough.
    pub const fn of<G: Translate, const BYTES: usize>() -> Self {
        let holders = needed::<Owned<G, &mut [u8]>>() + needed::<Table<'_, G>>();
        assert!(needed::<ParlorGame>() + holders + G::MEMORY_BYTES <= BYTES);
        Self(|mut memory, words| {
            let (owned, table) = (take::<Owned<G, _>>(&mut memory)?, take(&mut memory)?);
            if memory.len() < G::MEMORY_BYTES {
                return Err(too_small());
            }
            Ok(table.write(owned.write(Owned::new(memory)).table(words)))
        })
    }
}

/// Runs a call's body, and keeps the message of any fault.
fn call(game: Option<&mut ParlorGame>, body: impl FnOnce(&mut dyn Play) -> Result) -> ParlorStatus {
    let Some(game) = game else { return ParlorStatus::BadArgument };
    let Err(Fault(status, message)) = body(game.table) else { return ParlorStatus::Ok };
    game.message = message;
    status
}

/// Sets `view` to what `look` sees of a game, which must be a `G`.
pub fn show<G: Translate, V>(
    game: Option<&mut ParlorGame>,
    view: Option<&mut MaybeUninit<V>>,
    look: impl FnOnce(&mut Table<'static, G>) -> Result<V>,
) -> ParlorStatus {
    call(game, |table| {
        let table = (table as &mut dyn Any).downcast_mut().ok_or_else(Fault::other_game)?;
        put(view, look(table)?)
    })
}

fn put<T>(out: Option<&mut MaybeUninit<T>>, value: T) -> Result {
    given(out)?.write(value);
    Ok(())
}

/// A table of any game.
trait Play: Any {
    fn start(&mut self, settings: &ParlorSettings) -> Result;
    fn turn(&self) -> Turn;
    fn play(&mut self, made: &ParlorMove) -> Result;
    fn think(&mut self, steps: u32) -> Result;
    fn hint(&mut self, steps: u32) -> Result<ParlorMove>;
    fn undo(&mut self) -> Result;
    fn save(&mut self) -> Result<&[u8]>;
    fn restore(&mut self, save: &[u8]) -> Result;
}

impl<G: Translate> Play for Table<'static, G> {
    fn start(&mut self, settings: &ParlorSettings) -> Result {
        Ok(self.start(&G::settings(settings)?, settings.seed)?)
    }

    fn turn(&self) -> Turn {
        self.turn()
    }

    fn play(&mut self, made: &ParlorMove) -> Result {
        Ok(self.play(&G::import(made)?)?)
    }

    fn think(&mut self, steps: u32) -> Result {
        found(self.think(steps)?).map(drop)
    }

    fn hint(&mut self, steps: u32) -> Result<ParlorMove> {
        given(G::export(&found(self.hint(steps)?)?))
    }

    fn undo(&mut self) -> Result {
        Ok(self.undo()?)
    }

    fn save(&mut self) -> Result<&[u8]> {
        Ok(self.save()?)
    }

    fn restore(&mut self, save: &[u8]) -> Result {
        Ok(self.restore(save)?)
    }
}

fn found<T>(search: Search<T>) -> Result<T> {
    match search {
        Search::Working(_) => Err(Fault(ParlorStatus::Working, [0; _])),
        Search::Done(found) => Ok(found),
    }
}
