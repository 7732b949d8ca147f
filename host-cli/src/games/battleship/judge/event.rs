//! What a line of a replay says happened. The exercise's editions word the same events differently.

use parlor_core::battleship::{Cell, Player};

/// No edition has a sentence for a draw, so these are what solvers come up with.
const DRAW_WORDS: &[&str] = &["peace", "draw", "drawn", "tie", "tied", "truce", "stalemate"];
const WIN_WORDS: &[&str] = &["won", "wins", "winner"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Fired {
        player: Player,
        target: Cell,
        hit: bool,
    },
    /// The turn reached a player without missiles.
    Passed(Player),
    Won(Player),
    Draw,
}

impl Event {
    /// The events that a line states. A prompt, an echo of the input or a banner states none.
    pub fn all_in(line: &str) -> Vec<Self> {
        let is_prompt = |text: &str| text.trim_end().ends_with([':', '?']);
        let line = line.to_ascii_lowercase();
        if is_prompt(&line) {
            return Vec::new();
        }
        // Prompts that do not end their line run into the first event.
        let start = line.rmatch_indices("player").find(|&(at, _)| is_prompt(&line[..at]));
        let events = start.map(|(at, _)| Self::stated(&line[at..])).unwrap_or_default();
        if events.is_empty() { Self::stated(&line) } else { events }
    }

    fn stated(text: &str) -> Vec<Self> {
        let text = text.replace("player", " player ").replace([',', ';'], " , ");
        let words = text.split(|it: char| !it.is_ascii_alphanumeric() && it != ',');
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let says = |any: &[&str]| words.iter().any(|word| any.contains(word));
        let player = (0..words.len()).find_map(|at| player_at(&words, at));
        let target = words.iter().find_map(|word| word.parse::<Cell>().ok());
        let (hit, miss) = (says(&["hit", "hits"]), says(&["miss", "missed", "misses"]));
        let is_a_count = words.windows(2).any(|pair| pair == ["no", "of"]);
        let is_denied = says(&["no", "not", "out", "nobody", "none", "neither"]) && !is_a_count;
        let is_empty_handed = is_denied && says(&["missile", "missiles"]);
        let wins = (0..words.len()).filter_map(|at| winner(&words, at)).map(Self::Won);

        match (player, target) {
            (Some(player), Some(target)) if hit != miss && !is_denied => {
                [Self::Fired { player, target, hit }].into_iter().chain(wins).collect()
            }
            (_, None) if says(DRAW_WORDS) => vec![Self::Draw],
            (Some(_), None) if says(WIN_WORDS) && !says(&["neither"]) => wins.collect(),
            (_, None) if is_denied && says(WIN_WORDS) => vec![Self::Draw],
            (None, None) if is_empty_handed && says(&["both"]) => vec![Self::Draw],
            (Some(player), None) if is_empty_handed => vec![Self::Passed(player)],
            _ => Vec::new(),
        }
    }
}

fn player_at(words: &[&str], at: usize) -> Option<Player> {
    match words.get(at..)? {
        ["player", "1", ..] => Some(Player::One),
        ["player", "2", ..] => Some(Player::Two),
        _ => None,
    }
}

/// Who has won, if the word at `at` says that somebody has.
fn winner(words: &[&str], at: usize) -> Option<Player> {
    if !WIN_WORDS.contains(&words[at]) || words[..at].ends_with(&["not"]) {
        return None;
    }
    let named_next = match words[at..] {
        ["winner", "is", ..] | ["won", "by", ..] => player_at(words, at + 2),
        ["winner", ..] => player_at(words, at + 1),
        _ => None,
    };
    named_next.or_else(|| (0..at).rev().chain(at..words.len()).find_map(|at| player_at(words, at)))
}
