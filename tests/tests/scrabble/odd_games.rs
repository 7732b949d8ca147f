//! Games that are nothing like the contest's.

use oorandom::Rand32;
use parlor_core::scrabble::{Node, Square, Tile};
use parlor_core::{Letter, Word};
use parlor_tests::reference::scrabble::games::{Game, node};
use proptest::prelude::*;

#[derive(Clone, Copy, Debug)]
enum Graph {
    NoEdges,
    Line,
    ShuffledLine,
    Ring,
    Star,
    Clique,
    Tree,
    Components,
    LoopsOnly,
    LoopsAndRepeats,
}

#[derive(Clone, Copy, Debug)]
enum Words {
    None,
    OneLetter,
    Short,
    Mixed,
    VeryLong,
    OneLetterRepeated,
    /// Of letters that no tile has.
    Unplayable,
}

#[derive(Clone, Copy, Debug)]
enum Tiles {
    FewLetters,
    HalfBlanks,
    OnlyBlanks,
    OnlyQs,
    Any,
}

/// A few numbers from which a game is made, so that a failure prints short.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    graph: Graph,
    nodes: usize,
    words: Words,
    tiles: Tiles,
    filled_percent: u32,
    bag_percent: usize,
    seed: u64,
}

/// Games with a number of nodes in the range.
pub fn recipes(nodes: impl Strategy<Value = usize>) -> impl Strategy<Value = Recipe> {
    use proptest::sample::select;
    use {Graph as G, Tiles as T, Words as W};
    let graphs = select(vec![
        G::NoEdges,
        G::Line,
        G::ShuffledLine,
        G::Ring,
        G::Star,
        G::Clique,
        G::Tree,
        G::Components,
        G::LoopsOnly,
        G::LoopsAndRepeats,
    ]);
    let words = prop_oneof![
        select(vec![W::Short, W::Mixed]),
        select(vec![W::None, W::OneLetter, W::VeryLong, W::OneLetterRepeated, W::Unplayable]),
    ];
    let tiles = select(vec![T::FewLetters, T::HalfBlanks, T::OnlyBlanks, T::OnlyQs, T::Any]);
    let (filled, bag) =
        (select(vec![0, 0, 5, 50, 95, 100]), select(vec![0, 10, 100, 100, 300, 2000]));
    (graphs, nodes, words, tiles, filled, bag, any::<u64>()).prop_map(
        |(graph, nodes, words, tiles, filled_percent, bag_percent, seed)| Recipe {
            graph,
            nodes,
            words,
            tiles,
            filled_percent,
            bag_percent,
            seed,
        },
    )
}

/// The letters of most words and tiles: few enough that words are easily made.
const ALPHABET: &[u8] = b"AEQSZ";

fn pick<T: Copy>(random: &mut Rand32, items: &[T]) -> T {
    items[random.rand_range(0..items.len() as u32) as usize]
}

impl Recipe {
    pub fn game(self) -> Game {
        let random = &mut Rand32::new(self.seed);
        let square = |_| {
            let tile = (random.rand_range(0..100) < self.filled_percent).then(|| self.tile(random));
            Square::new(random.rand_range(1..11) as u8, tile).unwrap()
        };
        Game {
            squares: (0..self.nodes).map(square).collect(),
            bag: (0..self.nodes * self.bag_percent / 100).map(|_| self.tile(random)).collect(),
            words: self.words(random),
            edges: self.edges(random),
        }
    }

    fn tile(self, random: &mut Rand32) -> Tile {
        let choices: &[u8] = match self.tiles {
            Tiles::FewLetters => ALPHABET,
            Tiles::HalfBlanks => b"AEQS____",
            Tiles::OnlyBlanks => b"_",
            Tiles::OnlyQs => b"Q",
            Tiles::Any => b"AAAABCDEEEEFGHIJKLMNOPQQRSSSTUVWZZ_",
        };
        Tile::from_ascii(pick(random, choices)).unwrap()
    }

    fn words(self, random: &mut Rand32) -> Vec<Word> {
        let (count, lengths, letters) = match self.words {
            Words::None => (0, 1..2, ALPHABET),
            Words::OneLetter => (9, 1..2, ALPHABET),
            Words::Short => (60, 1..5, ALPHABET),
            Words::Mixed => (600, 1..12, ALPHABET),
            Words::VeryLong => (40, 19..33, &b"AQ"[..]),
            Words::OneLetterRepeated => (60, 1..33, &b"Q"[..]),
            Words::Unplayable => (30, 2..8, &b"XY"[..]),
        };
        let word = |_| {
            let len = random.rand_range(lengths.clone());
            Word::from_letters((0..len).filter_map(|_| Letter::from_ascii(pick(random, letters))))
        };
        let mut words: Vec<Word> = (0..count).map(word).map(Result::unwrap).collect();
        words.sort();
        words
    }

    fn edges(self, random: &mut Rand32) -> Vec<[Node; 2]> {
        let (count, later) = (self.nodes, 1..self.nodes);
        let mut below = |bound: usize| random.rand_range(0..bound as u32) as usize;
        let pairs: Vec<[usize; 2]> = match self.graph {
            Graph::NoEdges => Vec::new(),
            Graph::Line => later.map(|b| [b - 1, b]).collect(),
            Graph::ShuffledLine => {
                let mut labels: Vec<_> = (0..count).collect();
                later.for_each(|last| labels.swap(last, below(last + 1)));
                labels.array_windows().copied().collect()
            }
            Graph::Ring => (0..count).map(|a| [a, (a + 1) % count]).collect(),
            Graph::Star => later.map(|b| [b, 0]).collect(),
            // Any nodes past the sixtieth stay apart.
            Graph::Clique => (0..count.min(60)).flat_map(|a| (0..a).map(move |b| [a, b])).collect(),
            Graph::Tree => later.map(|b| [below(b), b]).collect(),
            Graph::Components => {
                later.filter(|b| b % 7 != 0).map(|b| [b - 1 - below(b % 7), b]).collect()
            }
            Graph::LoopsOnly => (0..count).map(|a| [a, a]).collect(),
            Graph::LoopsAndRepeats => {
                (0..4 * count).map(|a| [a / 4, (a / 4 + below(3)) % count]).collect()
            }
        };
        pairs.into_iter().map(|pair| pair.map(node)).collect()
    }
}
