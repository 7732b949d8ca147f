//! The contest's four groups, as its statement describes them, smaller games for debugging,
//! and boards of the other shapes and sizes that the statement allows.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use parlor_core::scrabble::{Node, Square, Tile};

use super::format::Case;
use crate::dice::Dice;
use crate::judge::{Size, Stock, size};
use crate::status::Result;

/// The contest's dictionary has no longer word.
pub const MAX_LETTERS: usize = 15;

type Edges = Vec<[usize; 2]>;

pub const SIZES: &[Size<Case>] = &[
    size("group1", 5, "An empty line of 10,000 nodes, and 10,000 tiles", |dice, stock| {
        game(line(10_000), 100, 0, dice, stock)
    }),
    size("group2", 5, "The same line, with 1% to 5% of its nodes filled", |dice, stock| {
        game(line(10_000), 100, 1 + variant(stock), dice, stock)
    }),
    size("group3", 5, "A tree of 100,000 nodes, and 100,000 tiles", |dice, stock| {
        game(graph(dice, 100_000, 99_999, variant(stock)), 1000, 1 + variant(stock), dice, stock)
    }),
    size("group4", 5, "20,000 to 99,000 nodes, 100,000 edges and 100,000 tiles", |dice, stock| {
        let nodes = [99_000, 90_000, 70_000, 50_000, 20_000][variant(stock)];
        game(graph(dice, nodes, 100_000, variant(stock)), 1000, 1 + variant(stock), dice, stock)
    }),
    size("tiny", 0, "40 nodes, 44 edges and 100 tiles, to take in at a glance", |dice, stock| {
        game(graph(dice, 40, 44, variant(stock)), 1, 5, dice, stock)
    }),
    size("small", 0, "500 nodes, 550 edges and 500 tiles", |dice, stock| {
        game(graph(dice, 500, 550, variant(stock)), 5, 5, dice, stock)
    }),
    size("short-bag", 0, "200 nodes and 100 tiles, so that the rack runs empty", |dice, stock| {
        game(graph(dice, 200, 600, variant(stock)), 1, 5, dice, stock)
    }),
    size("blanks", 0, "Small, with a bag that is one third blanks", |dice, stock| {
        let mut case = game(graph(dice, 500, 550, variant(stock)), 5, 5, dice, stock)?;
        case.bag.iter_mut().filter(|_| dice.percent(33)).for_each(|tile| *tile = Tile::BLANK);
        Ok(case)
    }),
    size("short-line", 0, "A line of 300 nodes, and 10,000 tiles", |dice, stock| {
        game(line(300), 100, variant(stock), dice, stock)
    }),
    size("shuffled-line", 0, "A shuffled line of 2,000 nodes, and 10,000 tiles", |dice, stock| {
        game(shuffled(line(2000), dice), 100, variant(stock), dice, stock)
    }),
    size("small-tree", 0, "A tree of 600 nodes, and 100,000 tiles", |dice, stock| {
        game(graph(dice, 600, 599, variant(stock)), 1000, 2, dice, stock)
    }),
    size("tree", 0, "A tree of 5,000 nodes, and 100,000 tiles", |dice, stock| {
        game(graph(dice, 5000, 4999, variant(stock)), 1000, 2, dice, stock)
    }),
    size("hubs", 0, "A tree of 20,000 nodes with large hubs, and 100,000 tiles", |dice, stock| {
        game(shuffled(hubs(dice, 20_000), dice), 1000, 2, dice, stock)
    }),
    size("grid", 0, "A grid of 70 by 70 nodes, and 100,000 tiles", |dice, stock| {
        game(grid(70), 1000, 2, dice, stock)
    }),
    size("dense", 0, "2,500 nodes, 40,000 edges and 100,000 tiles", |dice, stock| {
        game(graph(dice, 2500, 40_000, 0), 1000, variant(stock), dice, stock)
    }),
    size("near-clique", 0, "400 nodes, 60,000 edges and 100,000 tiles", |dice, stock| {
        game(graph(dice, 400, 60_000, 0), 1000, variant(stock), dice, stock)
    }),
];

/// Which of a group's five cases a seed stands for. Any 20 seeds in a row mix to all 20 cases.
fn variant(stock: &Stock<'_>) -> usize {
    (stock.seed % 5) as usize
}

/// `hundreds` of tiles in the contest's proportions, the first of them dealt onto the graph.
fn game(
    (nodes, edges): (usize, Edges),
    hundreds: usize,
    percent_filled: usize,
    dice: &mut Dice,
    stock: &Stock<'_>,
) -> Result<Case> {
    let words = stock.given.map_or_else(|| stock.words(1..=MAX_LETTERS), |it| Ok(it.to_vec()))?;
    let copies = |tile: Tile| std::iter::repeat_n(tile, hundreds * tile.percent() as usize);
    let mut bag: Vec<Tile> = Tile::all().flat_map(copies).collect();
    dice.shuffle(&mut bag);
    let mut tiles = vec![None; nodes];
    for node in dice.sample(0..nodes, (nodes * percent_filled / 100) as u32) {
        tiles[node] = bag.pop();
    }
    let square = |tile| Square::new(dice.roll(1..=10) as u8, tile).expect("10 is the limit");
    let node = |index| Node::from_index(index).expect("the graph is within the limits");
    let edges = edges.into_iter().map(|ends| ends.map(node)).collect();
    Ok(Case { words, squares: tiles.into_iter().map(square).collect(), edges, bag })
}

fn line(nodes: usize) -> (usize, Edges) {
    (nodes, (1..nodes).map(|node| [node - 1, node]).collect())
}

fn grid(side: usize) -> (usize, Edges) {
    let nodes = side * side;
    let across = (1..nodes).filter(|node| node % side > 0).map(|node| [node - 1, node]);
    (nodes, across.chain((side..nodes).map(|node| [node - side, node])).collect())
}

/// A tree in which each node hangs from an earlier one, picked in proportion to its edges.
fn hubs(dice: &mut Dice, nodes: usize) -> (usize, Edges) {
    let mut edges = vec![[0, 1]];
    for node in 2..nodes {
        edges.push([edges[dice.index(edges.len())][dice.index(2)], node]);
    }
    (nodes, edges)
}

/// The same graph with its nodes and edges in random order.
fn shuffled((nodes, mut edges): (usize, Edges), dice: &mut Dice) -> (usize, Edges) {
    let numbers = dice.sample(0..nodes, nodes as u32);
    dice.shuffle(&mut edges);
    (nodes, edges.into_iter().map(|ends| ends.map(|node| numbers[node])).collect())
}

/// A tree, bushy or stringy by turns, with random edges added and all in random order.
fn graph(dice: &mut Dice, nodes: usize, edge_count: usize, variant: usize) -> (usize, Edges) {
    let tree =
        if variant.is_multiple_of(2) { bushy_tree(dice, nodes) } else { any_tree(dice, nodes) };
    let ordered = |[a, b]: [usize; 2]| [a.min(b), a.max(b)];
    let mut edges: BTreeSet<_> = tree.into_iter().map(ordered).collect();
    while edges.len() < edge_count {
        let [a, b] = ordered([dice.index(nodes), dice.index(nodes)]);
        edges.extend((a != b).then_some([a, b]));
    }
    (nodes, dice.sample(edges, edge_count as u32))
}

/// Each node hangs from any earlier one, and the numbers are shuffled.
fn bushy_tree(dice: &mut Dice, nodes: usize) -> Edges {
    let numbers = dice.sample(0..nodes, nodes as u32);
    (1..nodes).map(|node| [numbers[dice.index(node)], numbers[node]]).collect()
}

/// Every tree equally likely: a random Prüfer sequence, decoded.
fn any_tree(dice: &mut Dice, nodes: usize) -> Edges {
    let mut parents: Vec<usize> = (2..nodes).map(|_| dice.index(nodes)).collect();
    // The highest node is never the lowest leaf, so the last edge leads to it.
    parents.push(nodes - 1);
    let mut children = vec![0; nodes];
    for &parent in &parents {
        children[parent] += 1;
    }
    let mut leaves: BinaryHeap<_> =
        (0..nodes).filter(|&node| children[node] == 0).map(Reverse).collect();
    let hang_a_leaf = |parent: usize| {
        let Reverse(leaf) = leaves.pop()?;
        children[parent] -= 1;
        leaves.extend((children[parent] == 0).then_some(Reverse(parent)));
        Some([leaf, parent])
    };
    parents.into_iter().filter_map(hang_a_leaf).collect()
}
