//! The person chooses a word, and Sean guesses it. Then he guesses the killer word.

use parlor_core::engine::killer_word::Request;
use parlor_core::killer_word::LetterOrder;
use parlor_core::{Letter, Word};
use ratatui::text::Line;

use super::round::Round;
use super::view;
use crate::dice::Dice;
use crate::games::killer_word::client;
use crate::link::{Link, unexpected};
use crate::play::console::{Console, Flow, HINT};
use crate::play::page::{FAINT, HEIGHT, PLAIN, Page, WIDTH, capital, labelled, line};
use crate::play::picker::Picker;
use crate::text::{capitals, counted, spaced};

pub fn play(
    console: &mut Console<'_>,
    link: &mut Link,
    list: &[Word],
    dice: &mut Dice,
) -> Flow<()> {
    let letters: Vec<u8> = dice.alphabet(26..=26).into_iter().map(Letter::to_ascii).collect();
    let order = LetterOrder::from_ascii(&letters).expect("a shuffled alphabet is an order");
    let killer = client::killers(link, &[order])?[0];
    let word = choose(console, list, order, (killer.word(), killer.misses()))?;

    let mut round = Round::start(link, word)?;
    console.say(format_args!("Sean is guessing {}.", capitals(&word)));
    while !round.board().is_complete() {
        let mut body = view::scene(&round);
        body.extend([
            "".into(),
            order_line(order),
            view::calls("His calls", &round),
            view::legend(),
        ]);
        console.pause(&Page { body, keys: &[("Enter", "hurry")] })?;
        let letter = round.call(link, Request::LetSeanCall(order))?.map_err(unexpected)?;
        let result = if round.board().is_missed(letter) { "misses" } else { "hits" };
        console.say(format_args!("Sean calls {}, and {result}.", capital(letter)));
    }

    let mut worst = Round::start(link, killer.word())?;
    while !worst.board().is_complete() {
        worst.call(link, Request::LetSeanCall(order))?.map_err(unexpected)?;
    }
    let misses = round.board().misses();
    let cost = format!("Your word cost Sean {}", counted(misses, "point"));
    console.say(if misses == killer.misses() {
        format!("{cost}. No word costs him more!")
    } else {
        format!("{cost}, and the solver's costs him {}.", killer.misses())
    });
    let mut end = view::scene(&round);
    end.extend([view::calls("Your word", &round), view::calls("The solver's", &worst)]);
    end.extend([labelled(view::label("  which is"), capitals(&killer.word())), view::legend()]);
    console.conclude(vec![end])
}

/// Each hint gives away one more letter of the killer word.
fn choose(
    console: &mut Console<'_>,
    list: &[Word],
    order: LetterOrder,
    (killer, misses): (Word, u8),
) -> Flow<Word> {
    let (mut picker, mut revealed) = (Picker::new(list, WIDTH), 0);
    console.say("Type a word that Sean will find hard.");
    loop {
        let mut body =
            vec![order_line(order), picker.prompt(&format!("{} ", view::label("Your word")))];
        body.extend([
            "".into(),
            line(format!(" He knows {}:", counted(list.len(), "word")), FAINT),
        ]);
        body.extend(picker.grid(HEIGHT - body.len(), |word| (word.to_string(), PLAIN)));
        let keys = &[("A-Z ←↑↓→", "pick"), ("Bksp", "erase"), ("Enter", "choose"), ("?", "hint")];
        match console.key(&Page { body, keys })? {
            HINT => {
                revealed = killer.len().min(revealed + 1);
                let start = &killer.as_str()[..revealed];
                picker.seek(start);
                let (start, blanks) = (start.to_uppercase(), "_".repeat(killer.len() - revealed));
                console.say(format_args!("The solver's word costs him {misses}: {start}{blanks}"));
            }
            key => {
                if let Some(word) = picker.press(key, console) {
                    return Ok(word);
                }
            }
        }
    }
}

fn order_line(order: LetterOrder) -> Line<'static> {
    labelled(view::label("Sean's order"), spaced(order.letters().iter().copied().map(capital)))
}
