//! The person's game, key by key.

use parlor_core::scrabble::play::{Move, Scrabble, Settings};
use parlor_core::scrabble::{IllegalMove, Rack, Tile};
use parlor_core::{Letter, Word};

use super::draft::Draft;
use super::record::Record;
use super::view;
use crate::play::page::step;
use crate::play::{Console, Key, Page, Pressed, Screen, Table, take_turns};
use crate::status::Result;
use crate::text::{capitals, counted};

const FINISH: Key = Key::Char('.');

/// Plays until the board is full or the person has had enough.
pub fn play(
    console: &mut Console,
    table: &mut Table<'_, Scrabble>,
    game: &Settings,
    words: &[Word],
) -> Result<Record> {
    table.start(game, console.seed)?;
    let (record, rack) = (Record::new(game.grid.clone(), Vec::new()), Rack::new([]));
    let draft = Draft::default();
    let mut speller = Speller { words, record, rack, draft, cursor: 0, last_key: None };
    take_turns(console, table, &mut speller)?;
    speller.look(table)?;
    Ok(speller.record)
}

struct Speller<'w> {
    words: &'w [Word],
    record: Record,
    /// Without the tiles of the draft.
    rack: Rack,
    draft: Draft,
    cursor: usize,
    last_key: Option<Key>,
}

impl Speller<'_> {
    /// Catches up with the table, where one word may have been played or taken back.
    fn look(&mut self, table: &mut Table<'_, Scrabble>) -> Result<()> {
        let mut words = std::mem::take(&mut self.record.words);
        let view = table.view(&(words.len() as u8))?;
        words.extend(view.word.map(|(word, points)| (word, points.into())));
        words.truncate(view.words.into());
        (self.record, self.rack) = (Record::new(view.grid, words), view.rack);
        self.draft.tiles.iter().for_each(|&(_, tile)| _ = self.rack.remove(tile));
        Ok(())
    }

    /// What the draft would score, if it is legal. It is played and taken back.
    fn worth(&self, table: &mut Table<'_, Scrabble>) -> Result<Option<u16>> {
        let Ok(play) = self.draft.to_move() else { return Ok(None) };
        let Ok(()) = table.try_move(&Move::Play(play))? else { return Ok(None) };
        let scored = table.view(&(self.record.words.len() as u8))?.word;
        table.undo()?;
        Ok(scored.map(|(_, points)| points))
    }

    fn spell(&mut self, letter: Letter) -> Result<(), String> {
        let wanted = Tile::from(letter);
        let node = self.next_node(wanted);
        let node = node.ok_or(format!("No node next to this one is empty or holds {wanted}."))?;
        let from_rack = [wanted, Tile::BLANK].into_iter().find(|it| self.rack.tiles().contains(it));
        let tile = match self.tile(node) {
            Some(held) if held == wanted || held == Tile::BLANK => None,
            Some(held) => return Err(format!("This node holds {held}. Type {held}, or move on.")),
            None => Some(from_rack.ok_or(format!("Your rack has no {wanted} and no blank."))?),
        };
        self.draft.tiles.extend(tile.map(|tile| (node, tile)));
        self.draft.walk.push(node);
        self.draft.text.push(letter.to_ascii().into());
        self.cursor = node;
        Ok(())
    }

    /// The cursor's node or, if that has just been spelt, a neighbour that suits `wanted`.
    fn next_node(&self, wanted: Tile) -> Option<usize> {
        if self.draft.walk.last() != Some(&self.cursor) {
            return Some(self.cursor);
        }
        let holding = |tile| self.record.neighbours(self.cursor).find(|&it| self.tile(it) == tile);
        [Some(wanted), None, Some(Tile::BLANK)].into_iter().find_map(holding)
    }

    fn tile(&self, node: usize) -> Option<Tile> {
        self.record.squares.get(node)?.tile().or(self.draft.tile(node))
    }
}

impl Screen<Scrabble> for Speller<'_> {
    fn page(&mut self, table: &mut Table<'_, Scrabble>) -> Result<Page> {
        self.look(table)?;
        let mut body = view::board(&self.record, &self.draft, Some(self.cursor));
        body.extend(view::hand(&self.rack, &self.draft, self.worth(table)?, self.words));
        let message = match self.record.words.last() {
            _ if self.has_text() => {
                "Enter plays the word. Tab keeps the last tile, but off the walk."
            }
            Some((word, points)) => {
                &format!("{} scores {}.", capitals(word), counted(*points, "point"))
            }
            None => "Go to a node and type a word. To steer it, use the arrows between letters.",
        };
        let keys = "←↑↓→ move  A-Z spell  Enter play  . finish";
        Ok(Page::new(view::with_scores(body, &self.record), message, keys))
    }

    fn press(&mut self, key: Key) -> Pressed<Move> {
        let is_repeated = self.last_key.replace(key) == Some(key);
        match key {
            FINISH if is_repeated => return Ok(Some(Move::Finish)),
            FINISH => return Err("Press . again to end your game and see the solver's.".into()),
            Key::Enter if self.draft.text.is_empty() => return Err("Spell a word first.".into()),
            Key::Enter => {
                let play = self.draft.to_move().map_err(|rule| format!("Not allowed: {rule}."))?;
                self.draft = Draft::default();
                return Ok(Some(Move::Play(play)));
            }
            Key::Arrow(arrow) => {
                let nodes = self.record.squares.len();
                self.cursor = step(self.cursor, arrow, self.record.columns(), nodes);
            }
            Key::Backspace => {
                self.draft.erase();
                self.cursor = self.draft.walk.last().copied().unwrap_or(self.cursor);
            }
            Key::Tab => _ = (self.draft.walk.pop(), self.draft.text.pop()),
            _ => self.spell(key.letter().ok_or("Type a letter. A blank stands in for any.")?)?,
        }
        Ok(None)
    }

    fn hold(&mut self, made: &Move) -> Option<String> {
        self.last_key = None;
        let Move::Play(play) = made else { return None };
        self.draft = Draft::of(play);
        self.cursor = *self.draft.walk.last()?;
        Some(capitals(play.word()).to_string())
    }

    fn has_text(&self) -> bool {
        !self.draft.walk.is_empty() || !self.draft.tiles.is_empty()
    }

    /// The move stays in hand. The screen does not number its nodes, so the cursor goes to the one
    /// at fault.
    fn explain(&mut self, made: &Move, rule: IllegalMove) -> String {
        self.hold(made);
        let (node, fault) = match rule {
            IllegalMove::NoEdge(_, node) => (node, "no edge leads to the node in brackets"),
            IllegalMove::BlankChanges(node) => {
                (node, "the blank in brackets stands for two letters")
            }
            rule => return rule.to_string(),
        };
        self.cursor = node.index();
        fault.into()
    }
}
