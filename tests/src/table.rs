//! What must hold for every game in play.

use oorandom::Rand32;
use parlor_core::dictionary::Dictionary;
use parlor_core::engine::MAX_MESSAGE;
use parlor_core::play::{Error, Game, Owned, Table, Turn};
use parlor_core::{Search, Word};

/// A table without a game, in the least memory, which is dirty and lies at an odd address.
pub fn table<G: Game + 'static>(words: Option<Dictionary<'static>>) -> Table<'static, G> {
    let memory = &mut crate::dirty_memory(G::MEMORY_BYTES as u64 + 1).leak()[1..];
    Box::leak(Box::new(Owned::new(memory))).table(words)
}

/// A table at which a game has been started.
pub fn started<G: Game + 'static>(
    settings: &G::Settings,
    words: Option<Dictionary<'static>>,
    seed: u64,
) -> Table<'static, G> {
    let mut table = table(words);
    table.start(settings, seed).unwrap();
    table
}

/// A dictionary of these words, in any order.
pub fn dictionary(words: &[impl AsRef<str>]) -> Dictionary<'static> {
    let words: Vec<Word> = words.iter().map(|word| word.as_ref().parse().unwrap()).collect();
    Dictionary::new(crate::image_of(&words).leak()).unwrap()
}

/// The machine's moves, until the turn is no longer its own.
pub fn let_think<G: Game>(table: &mut Table<'_, G>, slice: u32) -> Vec<G::Move> {
    let mut moves = Vec::new();
    while table.turn() == Turn::Machine {
        if let Search::Done(made) = table.think(slice).unwrap() {
            moves.push(made);
        }
    }
    moves
}

/// The hint, found in slices.
pub fn hint<G: Game>(table: &mut Table<'_, G>, slice: u32) -> Result<G::Move, Error<G::Illegal>> {
    loop {
        if let Search::Done(found) = table.hint(slice)? {
            return Ok(found);
        }
    }
}

/// Plays to the end, with a hint for each of the person's moves.
pub fn follow_hints<G: Game>(table: &mut Table<'_, G>) -> Turn {
    let_think(table, u32::MAX);
    while table.turn() == Turn::Person {
        let found = hint(table, u32::MAX).unwrap();
        table.play(&found).unwrap();
        let_think(table, u32::MAX);
    }
    table.turn()
}

/// A save with a checksum that suits its bytes, as `docs/saves.md` gives it.
pub fn resealed(mut save: Vec<u8>) -> Vec<u8> {
    let length = (save.len() as u16).to_le_bytes();
    save[9..11].copy_from_slice(&length);
    let bit = |crc: u32, _| crc >> 1 ^ if crc & 1 == 1 { 0xEDB8_8320 } else { 0 };
    let crc = !save[9..].iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), bit));
    save[5..9].copy_from_slice(&crc.to_le_bytes());
    save
}

/// One game, to be played at two tables.
pub struct Trial<'a, G: Game> {
    /// What it starts from.
    pub settings: G::Settings,
    /// Those of a word game.
    pub words: Option<Dictionary<'static>>,
    /// For the game, and for what is done to it.
    pub seed: u64,
    /// All that can be looked at.
    pub parts: Vec<G::Part>,
    /// Any move, legal or not.
    pub any_move: &'a dyn Fn(&mut Rand32) -> G::Move,
}

impl<G: Game + 'static> Trial<'_, G> {
    /// Plays at one table undisturbed. Before each move the other is restored, or has a move played
    /// and undone, or is given bad saves. It thinks in short slices. The two must never differ.
    pub fn assert_undisturbed(&self) {
        let random = &mut Rand32::new(self.seed);
        let [mut calm, mut disturbed] =
            [(); 2].map(|()| started(&self.settings, self.words, self.seed));
        assert_eq!(disturbed.undo(), Err(Error::NothingToUndo));
        assert_eq!(calm.settings(), Ok(self.settings.clone()));
        assert_fits(&self.settings);
        for tries in 0.. {
            assert!(tries < 5000, "the game does not end");
            self.disturb(&mut disturbed, random);
            assert_eq!(self.look(&mut disturbed), self.look(&mut calm));
            let slice = 1 + random.rand_range(0..300);
            match calm.turn() {
                Turn::Machine => {
                    assert_eq!(let_think(&mut disturbed, slice), let_think(&mut calm, u32::MAX));
                }
                Turn::Person => {
                    let found = hint(&mut calm, u32::MAX);
                    assert_eq!(hint(&mut disturbed, slice), found);
                    let found = found.ok().filter(|_| random.rand_range(0..3) == 0);
                    let made = found.clone().unwrap_or_else(|| (self.any_move)(random));
                    // The calm table never sees an illegal move.
                    match disturbed.play(&made) {
                        Ok(()) => calm.play(&made).unwrap(),
                        Err(error) => assert_eq!(found, None, "{error}"),
                    }
                }
                _ => break,
            }
        }
        assert_eq!(calm.play(&(self.any_move)(random)), Err(Error::OutOfTurn));
        assert_eq!(calm.think(1), Err(Error::OutOfTurn));
    }

    fn disturb(&self, disturbed: &mut Table<'static, G>, random: &mut Rand32) {
        let mut save = disturbed.save().unwrap().to_vec();
        let at = random.rand_range(0..save.len() as u32) as usize;
        match random.rand_range(0..8) {
            0 => {
                save.extend([0xFF; 9]);
                *disturbed = table(self.words);
                disturbed.restore(&save).unwrap();
            }
            1 => {
                let made = hint(disturbed, u32::MAX).unwrap_or_else(|_| (self.any_move)(random));
                assert_fits(&made);
                if disturbed.play(&made).is_ok() {
                    (0..at % 4).for_each(|_| _ = disturbed.think(5000));
                    disturbed.undo().unwrap();
                }
            }
            2 => assert!(disturbed.restore(&save[..at]).is_err()),
            3 => {
                save[at] ^= 1 << random.rand_range(0..8);
                assert!(disturbed.restore(&save).is_err());
            }
            // With a sound checksum, a changed save may well be another legal game.
            4 => {
                let mut changed = save.clone();
                changed[at] = random.rand_u32() as u8;
                if disturbed.restore(&resealed(changed)).is_ok() {
                    let _ = (self.look(disturbed), disturbed.hint(5000), disturbed.think(5000));
                    disturbed.restore(&save).unwrap();
                }
            }
            5 => _ = disturbed.hint(at as u32),
            _ => {}
        }
    }

    fn look(&self, table: &mut Table<'_, G>) -> (Turn, Vec<G::View>, Vec<u8>) {
        let views: Vec<_> =
            self.parts.iter().map(|part| table.view(part.clone()).unwrap()).collect();
        views.iter().for_each(assert_fits);
        (table.turn(), views, table.save().unwrap().to_vec())
    }
}

/// Leaves room in a message for its tags and a seed.
pub fn assert_fits(value: &impl serde::Serialize) {
    postcard::to_slice(value, &mut [0; MAX_MESSAGE - 16]).unwrap();
}
