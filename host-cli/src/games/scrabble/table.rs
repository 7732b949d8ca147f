//! Sets a game up in the engine, with the dictionary from its flash or else uploaded.

use parlor_core::engine::Batch;
use parlor_core::engine::scrabble::{Role, WordSource, memory_needed, memory_wanted, request};
use parlor_core::scrabble::{Node, Shape, Square};

use crate::dictionary::{Image, not_in_flash};
use crate::link::{Link, unexpected};
use crate::status::{Failure, Result};

/// Starts a game in which the engine has `role`.
pub fn set_up(
    link: &mut Link,
    image: &Image,
    squares: &[Square],
    edges: &[[Node; 2]],
    role: Role,
) -> Result<()> {
    let shape = Shape::of(squares.len(), edges)
        .ok_or_else(|| Failure::bad_input("the graph's size is out of range"))?;
    let dictionary = image.dictionary()?;
    let words = WordSource::Flash(dictionary.digest());
    link.expect_scattered_reads();
    link.offer_flash(image.bytes());
    let available = link.begin(memory_wanted(shape, &dictionary, words, role))?;

    if link.ask(request::Begin { shape, words, role })?.is_err() {
        let words = WordSource::Upload(dictionary.image().len() as u32);
        let needed = memory_needed(shape, &dictionary, words, role);
        if needed > available {
            return Err(not_in_flash(needed, available));
        }
        link.ask(request::Begin { shape, words, role })?.map_err(unexpected)?;
        let pieces = Batch::split(dictionary.image().iter().copied()).map(request::Image);
        link.upload(pieces, |reply| reply.map_err(unexpected))?;
    }
    link.upload(Batch::split(squares.iter().copied()).map(request::Squares), Ok)?;
    let edges = if shape.is_line() { &[] } else { edges };
    link.upload(Batch::split(edges.iter().copied()).map(request::Edges), Ok)
}
