//! A game and its memory in one value.

use super::{Game, State, Table};
use crate::dictionary::Dictionary;

/// Keeps a game and its memory in a static or a struct, and lends them as a [`Table`].
///
/// The memory may be an array, a `&mut [u8]` or a `Vec`. With an array of zeros the whole value is
/// zeros, so a static one takes no flash. Games that take turns with one buffer each borrow it:
///
/// ```
/// use parlor_core::battleship::play::{Battleship, Opponent, Settings};
/// use parlor_core::play::{Game, Owned, Turn};
///
/// let memory = &mut [0; Battleship::MEMORY_BYTES];
/// let mut sea = Owned::<Battleship, _>::new(&mut *memory);
/// sea.table(None).start(&Settings::classic(Opponent::Person), 0)?;
/// assert_eq!(sea.table(None).turn(), Turn::Person);
///
/// memory.fill(0); // It is free again for the next game.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Aligned, so that an array keeps its tables where they are when it is moved.
#[repr(align(8))]
pub struct Owned<G, M> {
    memory: M,
    state: State<G>,
}

impl<G, M> core::fmt::Debug for Owned<G, M> {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        out.debug_struct("Owned").finish_non_exhaustive()
    }
}

impl<G: Game, M: AsMut<[u8]>> Owned<G, M> {
    /// One without a game yet. It needs [`Game::MEMORY_BYTES`] of memory, or more.
    pub const fn new(memory: M) -> Self {
        Self { memory, state: State::Empty }
    }

    /// The game as it was left. A word game must be given the same `words` each time.
    pub fn table<'a>(&'a mut self, words: Option<Dictionary<'a>>) -> Table<'a, G> {
        Table::new(&mut self.state, self.memory.as_mut(), words)
    }
}
