use oorandom::Rand32;
use parlor_core::play::{Error, Outcome, Owned, Turn};
use parlor_core::scrabble::play::{Grid, MAX_NODES, Move, Scrabble, Settings};
use parlor_core::scrabble::{self, IllegalMove, Placement, Square, Tile};
use parlor_tests::reference::scrabble::games::{built_in_words, node};
use parlor_tests::seeded;
use parlor_tests::table::{Trial, assert_fits, dictionary, hint, started, table};
use proptest::prelude::*;

fn tiles(text: &str) -> impl Iterator<Item = Tile> {
    text.bytes().filter_map(Tile::from_ascii)
}

/// Puts `new` on the last nodes of the walk.
fn spelling(word: &str, new: &str, walk: &[usize]) -> Move {
    let walk = walk.iter().copied().map(node).collect::<Vec<_>>();
    let placed = walk[walk.len() - new.len()..].iter().zip(tiles(new));
    let placements = placed.map(|(&node, tile)| Placement::new(node, tile)).collect::<Vec<_>>();
    Move::Play(scrabble::Move::new(&placements, &walk, word.parse().unwrap()).unwrap())
}

#[test]
fn neither_a_save_nor_an_undo_changes_what_follows() {
    let words =
        built_in_words(20).iter().map(ToString::to_string).chain(["at".into()]).collect::<Vec<_>>();
    let words = Some(dictionary(&words));
    let any_move = &|random: &mut Rand32| {
        let first = random.rand_range(0..30) as usize;
        spelling("at", "AT", &[first, first + 1])
    };
    for seed in 0..seeded(8).cases.into() {
        Trial::<Scrabble> {
            settings: Settings::deal(seed),
            words,
            seed,
            parts: vec![0, 3],
            any_move,
        }
        .assert_undisturbed();
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn a_dealt_grid_is_connected_by_edges_between_neighbours(seed: u64) {
        let grid = Settings::deal(seed).grid;
        let (squares, mut reached) = (grid.squares().collect::<Vec<_>>(), vec![0]);
        for [from, to] in grid.edges().map(|edge| edge.map(scrabble::Node::index)) {
            let [(x, y, _), (right, below, _)] = [squares[from], squares[to]];
            prop_assert_eq!(right - x + below - y, 1);
            prop_assert!(reached.contains(&from));
            reached.push(to);
        }
        reached.dedup();
        prop_assert_eq!(reached.len(), 30);
    }
}

#[test]
fn a_word_scores_refills_the_rack_and_can_be_taken_back() {
    let squares = [1, 2, 3, 4].map(|multiplier| Square::new(multiplier, None).unwrap());
    let grid = Grid::new(2, &squares, 0b0010, 0b1100).unwrap();
    let settings = Settings::new(grid, tiles("OXEEEEEEEEEEEEEEEEEEYZQ"));
    let mut table = started::<Scrabble>(&settings, Some(dictionary(&["ox", "oxy"])), 0);
    let no_edge = IllegalMove::NoEdge(node(2), node(3));
    assert_eq!(table.play(&spelling("ox", "OX", &[2, 3])), Err(Error::Illegal(no_edge)));
    table.play(&spelling("ox", "OX", &[0, 1])).unwrap();
    table.play(&spelling("oxy", "Y", &[0, 1, 3])).unwrap();
    let view = table.view(1).unwrap();
    assert_eq!(
        (view.score, view.words, view.word),
        (17 + 33, 2, Some(("oxy".parse().unwrap(), 33)))
    );
    assert_eq!(view.rack.to_string(), "EEEEEEEEEEEEEEEEEEZQ");
    assert_eq!(
        view.grid.squares().last(),
        Some((1, 1, Square::new(4, tiles("Y").next()).unwrap()))
    );

    table.undo().unwrap();
    table.play(&Move::Finish).unwrap();
    assert_eq!(table.turn(), Turn::Over(Outcome::Scored(17)));
}

#[test]
fn the_least_memory_serves_the_largest_grid_and_longer_words_say_what_they_need() {
    let up_to = |longest| {
        let words = (2..=longest).flat_map(|length| ["a", "b"].map(|it| it.repeat(length)));
        Some(dictionary(&words.collect::<Vec<_>>()))
    };
    let squares = [Square::new(10, None).unwrap(); MAX_NODES];
    let grid = Grid::new(6, &squares, u64::MAX, u64::MAX).unwrap();
    let settings = Settings::new(grid, tiles("AB").collect::<Vec<_>>().repeat(50));
    assert_fits(&settings);
    let Err(Error::OutOfMemory(needed)) = table::<Scrabble>(up_to(32)).start(&settings, 0) else {
        panic!("it fits")
    };
    assert!(needed <= 9 << 10, "{needed}");
    let mut owned = Owned::<Scrabble, _>::new(vec![0; needed as usize]);
    let ends = [table(up_to(15)), owned.table(up_to(32))].map(|mut table| {
        table.start(&settings, 0).unwrap();
        let end = loop {
            if let Err(end) = hint(&mut table, 999).and_then(|it| table.play(&it)) {
                break end;
            }
        };
        assert_eq!(table.play(&Move::Finish).is_ok(), end == Error::Full);
        assert!(matches!(table.turn(), Turn::Over(Outcome::Scored(1000..))));
        assert_fits(&table.view(3).unwrap());
        end
    });
    // The longest words fill the save before they fill the board.
    assert_eq!(ends, [Error::OutOfTurn, Error::Full]);
}
