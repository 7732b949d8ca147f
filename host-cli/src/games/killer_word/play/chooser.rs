//! The person chooses a word, and Sean guesses it. Then he guesses the killer word.

use parlor_core::killer_word::LetterOrder;
use parlor_core::killer_word::play::{Guesser, Hangman, Host, Move, Settings};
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
use crate::play::table::Table;
use crate::text::{capitals, counted, spaced};

pub fn play(
    console: &mut Console<'_>,
    table: &mut Table<'_, Hangman>,
    list: &[Word],
    dice: &mut Dice,
) -> Flow<()> {
    let letters: Vec<u8> = dice.alphabet(26..=26).into_iter().map(Letter::to_ascii).collect();
    let order = LetterOrder::from_ascii(&letters).expect("a shuffled alphabet is an order");
    let link = &mut Link::local();
    client::load(link, list)?;
    let killer = client::killers(link, &[order])?[0];
    let word = choose(console, list, order, (killer.word(), killer.misses()))?;

    let mut settings = Settings::new(Host::Person, Guesser::Sean(order));
    settings.misses = Letter::COUNT as u8;
    table.start(&settings, 0)?;
    table.play(&Move::Choose(word))?;
    let mut round = Round::at(table, list)?;
    console.say(format_args!("Sean is guessing {}.", capitals(&word)));
    while !table.is_over() {
        let mut body = view::scene(&round);
        body.extend([
            "".into(),
            order_line(order),
            view::calls("His calls", &round),
            view::legend(),
        ]);
        console.pause(&Page { body, keys: &[("Enter", "hurry")] })?;
        let made = table.think()?;
        let Move::Call(letter) = made else { return Err(unexpected(made).into()) };
        round = Round::at(table, list)?;
        let result = if round.board.is_missed(letter) { "misses" } else { "hits" };
        console.say(format_args!("Sean calls {}, and {result}.", capital(letter)));
    }

    table.start(&settings, 0)?;
    table.play(&Move::Choose(killer.word()))?;
    table.play_out()?;
    let worst = Round::at(table, list)?;
    let misses = round.board.misses();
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
