//! Sets a game up in the engine, with the dictionary from its flash or else uploaded.

use std::sync::Arc;

use parlor_core::Word;
use parlor_core::engine::Batch;
use parlor_core::engine::scrabble::{
    Reply, Request, Role, WordSource, memory_needed, memory_wanted,
};
use parlor_core::scrabble::{Dictionary, Node, Shape, Square};

use crate::link::{Link, unexpected};
use crate::status::{Failure, Result};

/// A dictionary's image. Clones share it.
#[derive(Clone)]
pub struct Image(Arc<[u8]>);

impl Image {
    /// Compiles words that come in any order.
    pub fn build(mut words: Vec<Word>) -> Result<Self> {
        words.sort_unstable();
        let mut memory = vec![0; Dictionary::memory_to_build(&words) as usize];
        let dictionary = Dictionary::build(&mut memory, &words).map_err(Failure::bad_input)?;
        Ok(Self(dictionary.image().into()))
    }

    pub fn dictionary(&self) -> Result<Dictionary<'_>> {
        Dictionary::new(&self.0).map_err(Failure::unable)
    }
}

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
    link.offer_flash(Arc::clone(&image.0))?;
    let available = link.begin(memory_wanted(shape, &dictionary, words, role))?;

    let mut upload: &[u8] = &[];
    if link.ask(Request::Begin { shape, words, role })? == Reply::NoDictionary {
        upload = dictionary.image();
        let words = WordSource::Upload(upload.len() as u32);
        let needed = memory_needed(shape, &dictionary, words, role);
        if needed > available {
            return Err(Failure::unable(format!(
                "the device's flash does not hold this dictionary, and with it in memory the game \
                 needs {needed} bytes, but the device has {available}; make its image with \
                 `parlor dict build WORDS -o words.img` and flash that (`parlor-sim --flash words.img`)"
            )));
        }
        accepted(link.ask(Request::Begin { shape, words, role })?)?;
    }
    let edges = if shape.is_line() { &[] } else { edges };
    let requests = (Batch::split(upload.iter().copied()).map(Request::Image))
        .chain(Batch::split(squares.iter().copied()).map(Request::Squares))
        .chain(Batch::split(edges.iter().copied()).map(Request::Edges));
    link.upload(requests, accepted)
}

fn accepted(reply: Reply) -> Result<()> {
    if reply == Reply::Accepted { Ok(()) } else { Err(unexpected(reply)) }
}
