//! Sets a game up in the engine, with the dictionary from its flash or else uploaded.

use parlor_core::engine::scrabble::{Role, memory_needed, memory_wanted, request};
use parlor_core::engine::{WordSource, batches_of};
use parlor_core::scrabble::{Node, Settings, Shape, Square};

use crate::dictionary::{Image, not_in_flash};
use crate::link::{Link, unexpected};
use crate::status::{Failure, Result};

/// Starts a game for the engine's player.
pub fn set_up(
    link: &mut Link,
    image: &Image,
    squares: &[Square],
    edges: &[[Node; 2]],
    settings: Settings,
) -> Result<()> {
    let shape = shape(squares, edges)?;
    let dictionary = image.dictionary()?;
    let words = WordSource::Flash(image.offer(link)?);
    link.expect_scattered_reads();
    let available = link.begin(memory_wanted(shape, &dictionary, words, settings))?;
    let role = Role::Player(settings);
    if link.ask(request::Begin { shape, words, role })?.is_err() {
        let words = WordSource::Upload(dictionary.image().len() as u32);
        let needed = memory_needed(shape, &dictionary, words);
        if needed > available {
            return Err(not_in_flash(needed, available));
        }
        link.ask(request::Begin { shape, words, role })?.map_err(unexpected)?;
        let pieces = batches_of(dictionary.image().iter().copied()).map(request::Image);
        link.upload(pieces, |reply| reply.map_err(unexpected))?;
    }
    link.upload(batches_of(squares.iter().copied()).map(request::Squares), Ok)?;
    let edges = if shape.is_line() { &[] } else { edges };
    link.upload(batches_of(edges.iter().copied()).map(request::Edges), Ok)
}

pub fn shape(squares: &[Square], edges: &[[Node; 2]]) -> Result<Shape> {
    Shape::of(squares.len(), edges)
        .ok_or_else(|| Failure::bad_input("the graph's size is out of range"))
}
