use parlor_core::dictionary::Dictionary;
use parlor_tests::device::Device;
use parlor_tests::list_file;
use parlor_tests::programs::{Run, parlor};
use tempfile::NamedTempFile;

const WORDS: [&str; 6] = ["potato", "tomato", "garlic", "pepper", "fig", "coconut"];

fn hint(arguments: &[&str]) -> Run {
    let file = list_file(&WORDS);
    parlor(&[&["hint", "killer-word", "--words", file.to_str().unwrap()], arguments].concat(), "")
}

fn built_in(arguments: &str) -> String {
    let arguments = ["hint", "hangman"].into_iter().chain(arguments.split(' '));
    parlor(&arguments.collect::<Vec<_>>(), "").success()
}

#[test]
fn the_first_line_is_the_letter_and_the_last_has_the_words_left() {
    let expected = "a\nRunners-up: o (2), t (2), c (1), g (1)\n\
                    'a' is least likely to miss: it is in 3 of the 3 words left.\n\
                    Words left: garlic potato tomato\n";
    assert_eq!(hint(&["______", "--missed", "e"]).success(), expected);
    assert_eq!(hint(&[". . . . . .", "--missed", "E, z", "--missed", "e"]).success(), expected);
}

#[test]
fn a_letter_on_the_board_stands_nowhere_else() {
    assert!(hint(&["__t_t_"]).success().ends_with("Words left: potato\n"));
    assert!(hint(&["__t___"]).success().contains("not in the list: none fits __t___"));
}

#[test]
fn a_clue_that_cannot_hold_is_named() {
    hint(&["_o___o", "--missed", "zo"]).fails(2, "--missed has 'o', but _o___o shows it");
    hint(&["a_", "--missed", "bcdefghijklmnopqrstuvwxyz"]).fails(2, "every letter is called");
    hint(&[]).fails(2, "expected the word so far");
    hint(&["fig"]).fails(2, "no blank left");
    hint(&["f1_"]).fails(2, "found '1'");
    hint(&[&"_".repeat(33)]).fails(2, "1 to 32 letters");
}

#[test]
fn a_list_with_counts_is_weighed_by_them() {
    let file = list_file(&["bat 1", "bar 1", "bay 1", "cow 7"]);
    let output = built_in(&format!("___ --words {}", file.to_str().unwrap()));
    assert!(output.starts_with("c\nRunners-up: o (70%), w (70%), a (30%), b (30%)\n"), "{output}");
    assert!(output.ends_with("Words left: cow bar bat bay\n"), "{output}");
}

#[test]
fn common_built_in_words_count_most_and_come_first() {
    let output = built_in("c_t");
    assert!(
        output.contains("Words left: cat cut cot") || output.contains("Words left: cut cat"),
        "{output}"
    );
    // Of `whisk`, `whish`, `whist` and `whiss`, people know the first.
    assert!(built_in("whis_").starts_with('k'));
    for (board, word) in [("monda_", "monday"), ("feb____y", "february"), ("fra_ce", "france")] {
        assert!(built_in(board).contains(&format!("Words left: {word}")), "{board}");
    }
}

#[test]
fn no_built_in_word_that_offends_is_shown() {
    for (board, word) in
        [("_unt", "cunt"), ("_uck", "fuck"), ("_igger", "nigger"), ("_ago", "dago")]
    {
        let output = built_in(board);
        assert!(output.contains("Words left") && !output.contains(word) && !output.contains("..."));
    }
}

#[test]
fn a_word_is_left_out_with_its_forms_but_not_with_its_look_alikes() {
    let is_shown = |word: &str| built_in(&word.replace(&word[..1], "_")).contains(word);
    assert!(!"shit shitting turds wetbacks dagoes gypped".split(' ').any(is_shown));
    assert!("assess cocktail tested pudding spicy welfare title".split(' ').all(is_shown));
}

#[test]
fn a_word_that_is_not_listed_still_gets_a_letter() {
    let news = "\nThe word is not in the list";
    assert!(built_in("floofi_g").starts_with(&format!("n{news}")));
    assert!(built_in(&"_".repeat(32)).contains(news));
    assert!(hint(&["zebr_"]).success().starts_with(&format!("a{news}")));
}

#[test]
#[cfg_attr(windows, ignore = "the simulator needs Unix")]
fn a_device_gives_the_same_hint_or_says_that_it_has_no_weights() {
    let device = Device::simulator(&["--memory", "8KiB"]);
    assert_eq!(hint(&["_o___o", "--port", device.port()]), hint(&["_o___o"]));

    let file = list_file(&["bat 1", "bar 1", "cow 7"]);
    for place in [format!("--port {}", device.port()), "--memory 1KiB".into()] {
        let output = built_in(&format!("___ --words {} {place}", file.to_str().unwrap()));
        assert!(output.starts_with("a\n") && output.contains("no weights. This computer's is c."));
    }
}

#[test]
#[cfg_attr(windows, ignore = "the simulator needs Unix")]
fn a_device_plays_on_the_commonest_words_that_fit_its_flash() {
    let blank = ["hint", "killer-word", "_______"];
    Device::simulator(&["--memory", "1KiB"]).parlor(&blank, "").fails(3, "--built-in");

    let file = NamedTempFile::new().unwrap().into_temp_path();
    let path = file.to_str().unwrap();
    parlor(&["dict", "build", "--built-in", "--fit", "microbit", "-o", path], "").success();
    let image = std::fs::read(path).unwrap();
    assert!((98_000..=98_304).contains(&image.len()), "{}", image.len());
    let dictionary = Dictionary::new(&image).unwrap();
    let has = |word: &str| dictionary.contains(&word.parse().unwrap());
    assert!(["water", "zebra", "giraffe"].map(has) == [true; 3] && !has("geits") && !has("bitch"));

    let device = Device::simulator(&["--memory", "1KiB", "--flash", path]);
    assert!(device.parlor(&blank, "").success().starts_with("e\n"));
    let guess = device.parlor(&["hint", "guess-word", "slate=2"], "").success();
    assert!(has(guess.lines().next().unwrap()) && !guess.contains("has none"), "{guess}");
}
