//! The person's game, key by key.

use parlor_core::play::Error;
use parlor_core::scrabble::play::{Move, Scrabble, View};
use parlor_core::scrabble::{IllegalMove, Tile};
use parlor_core::{Letter, Word};

use super::draft::{Draft, Step};
use super::{Record, graph, view};
use crate::link::unexpected;
use crate::play::console::{Console, Flow, HINT, NOTHING_TO_UNDO, UNDO};
use crate::play::page::{Cursor, Keys, Page, capital};
use crate::play::table::Table;
use crate::play::terminal::Key;
use crate::status::Result;
use crate::text::{capitals, counted};

const FINISH: Key = Key::Char('.');
const KEYS: Keys = &[
    ("←↑↓→", "move"),
    ("A-Z", "spell"),
    ("Bksp", "undo"),
    ("Enter", "play"),
    ("?", "hint"),
    (".", "finish"),
];

pub struct Turns<'a> {
    table: Table<'a, Scrabble>,
    words: &'a [Word],
    view: View,
    record: Record,
    /// The moves so far, to be put back in hand by undo.
    played: Vec<Draft>,
    draft: Draft,
    cursor: Cursor,
}

impl<'a> Turns<'a> {
    pub fn at(mut table: Table<'a, Scrabble>, words: &'a [Word]) -> Result<Self> {
        let view = table.view(&0)?;
        let record = Record::new(&view.grid, Vec::new());
        let cursor = Cursor::new(view.grid.width().into(), record.squares.len());
        Ok(Self { table, words, view, record, played: Vec::new(), draft: Draft::default(), cursor })
    }

    /// Plays until the board is full or the person has had enough.
    pub fn play(mut self, console: &mut Console<'_>) -> Flow<Record> {
        console.say("Go to a node and type a word. To steer it, use the arrows between letters.");
        let mut last_key = None;
        while !self.table.is_over() {
            let key = console.key(&self.page()?)?;
            match (key, key.letter()) {
                (FINISH, _) if last_key == Some(FINISH) => self.table.play(&Move::Finish)?,
                (FINISH, _) => console.warn("Press . again to end your game and see the solver's."),
                (HINT, _) => self.hint(console)?,
                (Key::Enter, _) => self.submit(console)?,
                (Key::Arrow(right, down), _) => self.cursor.step(right, down),
                (UNDO, _) => self.undo(console)?,
                (Key::Tab, _) => self.leave_off_walk(console),
                (_, Some(letter)) => self.spell(letter, console),
                _ => console.warn("Type a letter. A blank stands in if the rack lacks it."),
            }
            last_key = Some(key);
        }
        Ok(self.record)
    }

    fn spell(&mut self, letter: Letter, console: &mut Console<'_>) {
        let (name, wanted) = (capital(letter), Tile::from(letter));
        let Some(node) = self.next_node(wanted) else {
            return console
                .warn(format_args!("No node next to this one is empty or holds {name}."));
        };
        let rack = self.draft.rest_of(&self.view.rack);
        let from_rack = [wanted, Tile::BLANK].into_iter().find(|tile| rack.tiles().contains(tile));
        let tile = match (self.tile(node), from_rack) {
            (Some(held), _) if held == wanted || held == Tile::BLANK => None,
            (Some(held), _) => {
                return console
                    .warn(format_args!("This node holds {held}. Type {held}, or move on."));
            }
            (None, None) => {
                return console.warn(format_args!("Your rack has no {name} and no blank."));
            }
            (None, tile) => tile,
        };
        self.draft.steps.push(Step { node, tile, letter: Some(letter) });
        self.cursor.index = node;
        console.say("Enter plays the word. Tab keeps the last tile, but off the walk.");
    }

    /// The cursor's node or, if that has just been spelt, a neighbour that suits `wanted`.
    fn next_node(&self, wanted: Tile) -> Option<usize> {
        let here = self.cursor.index;
        if self.draft.walk().last() != Some(&here) {
            return Some(here);
        }
        let around = graph::neighbours(&self.view.grid, here);
        let holding = |tile| around.clone().find(|&node| self.tile(node) == tile);
        [Some(wanted), None, Some(Tile::BLANK)].into_iter().find_map(holding)
    }

    fn tile(&self, node: usize) -> Option<Tile> {
        self.record.squares.get(node)?.tile().or(self.draft.tile(node))
    }

    /// Takes back a letter, or else a word. That goes back in hand, so a key too many loses nothing.
    fn undo(&mut self, console: &mut Console<'_>) -> Result<()> {
        if let Some(undone) = self.draft.steps.pop() {
            self.cursor.index = self.draft.walk().pop().unwrap_or(undone.node);
        } else if let Some(draft) = self.played.pop() {
            self.table.undo()?;
            self.look()?;
            console.say(format_args!("{} is taken back.", draft.text().to_uppercase()));
            self.hold(draft);
        } else {
            console.warn(NOTHING_TO_UNDO);
        }
        Ok(())
    }

    fn hold(&mut self, draft: Draft) {
        (self.cursor.index, self.draft) = (draft.walk().pop().unwrap_or_default(), draft);
    }

    /// Fetches the board and the rack, and the last word that was played.
    fn look(&mut self) -> Result<()> {
        let last = self.played.len().saturating_sub(1);
        self.view = self.table.view(&(last as u8))?;
        let mut words = std::mem::take(&mut self.record.words);
        words.truncate(last);
        words.extend(self.view.word.map(|(word, points)| (word, points.into())));
        self.record = Record::new(&self.view.grid, words);
        Ok(())
    }

    fn leave_off_walk(&mut self, console: &mut Console<'_>) {
        match self.draft.steps.last_mut().filter(|step| step.tile.is_some()) {
            Some(step) => step.letter = None,
            None => console
                .warn("Type a letter on an empty node first; Tab then keeps it off the walk."),
        }
    }

    fn hint(&mut self, console: &mut Console<'_>) -> Flow<()> {
        console.busy(&self.page()?, "Thinking")?;
        if let Move::Play(play) = self.table.hint()? {
            self.hold(Draft::of(&play));
            let word = capitals(play.word());
            console.say(format_args!("The solver would play {word}. Enter plays it."));
        } else {
            console.say("The solver finds no move. Press . twice to finish.");
        }
        Ok(())
    }

    fn try_draft(&mut self) -> Result<Result<(), Error<IllegalMove>>> {
        match self.draft.to_move() {
            Ok(play) => self.table.try_move(&Move::Play(play)),
            Err(illegal) => Ok(Err(Error::Illegal(illegal))),
        }
    }

    fn submit(&mut self, console: &mut Console<'_>) -> Result<()> {
        match self.try_draft()? {
            Ok(()) => {
                self.played.push(std::mem::take(&mut self.draft));
                self.look()?;
                let (word, points) = self.view.word.ok_or_else(|| unexpected("no word"))?;
                console.say(format_args!(
                    "{} scores {}.",
                    capitals(&word),
                    counted(points, "point")
                ));
            }
            Err(Error::Illegal(illegal)) => console.warn(self.explain(illegal)),
            Err(error) => console.warn(format_args!("Not allowed: {error}.")),
        }
        Ok(())
    }

    /// What the draft would score, if it is legal. It is played and taken back.
    fn worth(&mut self) -> Result<Option<u16>> {
        if self.try_draft()?.is_err() {
            return Ok(None);
        }
        let scored = self.table.view(&(self.played.len() as u8))?.word;
        self.table.undo()?;
        Ok(scored.map(|(_, points)| points))
    }

    /// The screen does not number its nodes, so the cursor goes to the one at fault.
    fn explain(&mut self, illegal: IllegalMove) -> String {
        let word = self.draft.text().to_uppercase();
        if let IllegalMove::NoEdge(_, node) | IllegalMove::BlankChanges(node) = illegal {
            self.cursor.index = node.index();
        }
        match illegal {
            _ if word.is_empty() => "Spell a word first, or press ? for a hint.".into(),
            IllegalMove::NotAWord => format!("{word} is not in the word list."),
            IllegalMove::PlayedBefore => format!("You have played {word} already."),
            IllegalMove::NoTiles | IllegalMove::NoNewTile => {
                "The word must use a new tile from your rack.".into()
            }
            IllegalMove::NoEdge(..) => {
                "The walk jumps to the node in brackets without an edge.".into()
            }
            IllegalMove::BlankChanges(_) => {
                "The blank in brackets cannot be two letters in one word.".into()
            }
            illegal => format!("Not allowed: {illegal}."),
        }
    }

    fn page(&mut self) -> Result<Page> {
        let (worth, rack) = (self.worth()?, self.draft.rest_of(&self.view.rack));
        let mut body =
            view::board(&self.view.grid, &self.record, &self.draft, Some(self.cursor.index));
        body.extend(view::hand(&rack, &self.draft, worth, self.words));
        Ok(Page { body: view::with_scores(body, &self.record), keys: KEYS })
    }
}
