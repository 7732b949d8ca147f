use parlor_core::Word;
use parlor_core::dictionary::Dictionary;
use parlor_tests::device::Device;
use parlor_tests::list_file;
use parlor_tests::programs::{Run, parlor};
use parlor_tests::reference::guess_word::{matches, random_list};

use super::{SAMPLE, word};

fn hint_among(list: &[&str], arguments: &[&str]) -> Run {
    let file = list_file(list);
    parlor(&[&["hint", "guess-word", "--words", file.to_str().unwrap()], arguments].concat(), "")
}

fn hint(arguments: &[&str]) -> Run {
    hint_among(&SAMPLE.split(' ').chain(["ox"]).collect::<Vec<_>>(), arguments)
}

#[test]
#[cfg_attr(windows, ignore = "the simulator needs Unix")]
fn following_the_hints_wins_in_memory_in_flash_and_on_a_device() {
    let (list, device) = (random_list(3, 120, 5, 9), Device::simulator(&["--memory", "8KiB"]));
    let (texts, secret): (Vec<_>, _) = (list.iter().map(Word::as_str).collect(), list[50]);
    for flags in [&[][..], &["--memory", "1KiB"], &["--port", device.port()]] {
        let (mut clues, mut left) = (Vec::<String>::new(), list.clone());
        while clues.last() != Some(&format!("{secret}=5")) {
            let arguments: Vec<&str> =
                clues.iter().map(String::as_str).chain(flags.iter().copied()).collect();
            let output = hint_among(&texts, &arguments).success();
            assert!(
                left.len() == 1 || output.contains(&format!("\n{} words left", left.len())),
                "{output}"
            );
            assert!(left.len() < 3 || output.contains("\nRunners-up: "), "{output}");
            let guess = word(output.lines().next().unwrap());
            left.retain(|word| matches(&guess, word) == matches(&guess, &secret));
            clues.push(format!("{guess}={}", matches(&guess, &secret)));
            assert!(clues.len() <= 8, "{clues:?}");
        }
    }
}

#[test]
fn any_earlier_guesses_are_taken_in_any_order() {
    assert_eq!(hint(&["ACCKZZ=2"]).success(), "eiowzz\nIt is the only word left.\n");
    assert_eq!(hint(&["nosuch=-1", "acckzz=2", "ccbazz=2"]), hint(&["acckzz=2"]));
    assert!(hint(&["eiowzz=6", "acckzz=2"]).success().starts_with("eiowzz\nThat is the secret"));
}

#[test]
fn a_clue_that_cannot_hold_is_named() {
    hint(&["acckzz=2", "ccbazz=3"])
        .fails(2, "ccbazz=3 fits no word of the list that fits the clues before it");
    hint(&["acckzz=5"]).fails(2, "acckzz=5 fits no word");
    hint(&["eiowzz=6", "acckzz=3"]).fails(2, "acckzz=3 does not fit eiowzz=6");
    hint(&["nosuch=1"]).fails(2, "nosuch=1 has a word that is not in the list");
    hint(&["acckzz=2", "ox=1"]).fails(2, "ox=1 is not of 6 letters");
    hint(&["acckzz=2", "--allowance", "1"]).fails(2, "acckzz=2 took the last guess");
    hint(&["acckzz=7"]).fails(2, "expected 0 to 6 matches");
    hint(&["acckzz"]).fails(2, "such as slate=2");
    hint(&[]).fails(2, "--length");
}

fn built_in(clues: &str) -> String {
    let arguments = ["hint", "guess-word"].into_iter().chain(clues.split_whitespace());
    parlor(&arguments.collect::<Vec<_>>(), "").success()
}

#[test]
fn a_guess_from_the_built_in_words_is_one_that_people_know() {
    let output = built_in("slate=2 crane=0");
    let guess = output.lines().next().unwrap();
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let build = ["dict", "build", "--built-in", "--fit", "48KiB", "-o", file.to_str().unwrap()];
    parlor(&build, "").success();
    let commonest = std::fs::read(&file).unwrap();
    assert!(Dictionary::new(&commonest).unwrap().contains(&word(guess)), "{output}");
    assert!(!output.contains("shits") && !output.contains("sluts"), "{output}");
}

#[test]
fn following_the_hints_finds_an_everyday_word_even_after_a_guess_that_is_not_listed() {
    for (secret, first) in [("friday", "qwerty"), ("tiger", "xyzzy")].map(|it| (word(it.0), it.1)) {
        let (mut guess, mut clues) = (word(first), Vec::new());
        while guess != secret {
            clues.push(format!("{guess}={}", matches(&guess, &secret)));
            guess = word(built_in(&clues.join(" ")).lines().next().unwrap());
            assert!(clues.len() < 12, "{clues:?}");
        }
    }
}

#[test]
fn a_list_with_counts_is_weighed_by_them_and_may_lack_the_secret() {
    let list = ["bat 1", "cat 2", "hat 90", "hut 3", "dog 1"];
    let output = hint_among(&list, &["dog=0"]).success();
    assert!(output.starts_with("hat\n") && output.ends_with("left: hat hut cat bat\n"), "{output}");
    // The secret is `hot`. Each word that is not yet guessed would have given one match less.
    let output = hint_among(&list, &["dog=1", "hat=2"]).success();
    assert!(
        output.contains("\nThe word is not in the list") && output.ends_with(": hut cat bat\n")
    );
}
