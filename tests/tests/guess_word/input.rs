use super::command::solve;

#[test]
fn every_spelling_of_a_case_reads_the_same() {
    let expected = solve(&[], "\"secret\"\n[\"wordsy\",\"inputs\",\"secret\"]\n10\n").success();
    for text in [
        r#"secret = "secret", words = ["wordsy","inputs","secret"], allowedGuesses = 10"#,
        r#"Input: secret = "secret", wordlist = ["wordsy", "inputs", "secret"], numguesses = 10"#,
        "secret =\n\"secret\"\nwords =\n[\"wordsy\",\n\"inputs\",\"secret\",]\nallowedGuesses =\n10",
        "secret wordsy inputs secret",
        "secret\nwordsy\ninputs\nsecret\n10\n",
        "secret=secret words=wordsy,inputs,secret allowedGuesses=10",
        "words=wordsy,inputs,secret secret=secret",
        "'secret' ['wordsy', 'inputs', 'secret']",
        "\u{feff}\u{201c}SECRET\u{201d}\r\n\r\n\t[Wordsy,\u{a0}inputs, secret] \r\n",
    ] {
        assert_eq!(solve(&[], text).success(), expected, "{text}");
    }
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    for (text, message) in [
        ("", "1:1: expected the secret, found the end of the input"),
        ("\"ab\"", "1:5: expected a word of the list, found the end of the input"),
        ("\"ab\" []", "1:7: expected a word of the list"),
        ("\"ab\" [\"ab\",\"cd\"", "1:16: expected a word or ']', found the end of the input"),
        ("\"ab\" [\"ab\",\"cd", "1:15: expected a closing quote"),
        (
            "\"ab\" [\"ab\",,\"cd\"]",
            "1:12: expected a word (1 to 16 letters from a to z), found ','",
        ),
        ("ab\nab\ncd\nAB", "4:1: the word 'ab' is repeated; it first stood at line 2, column 1"),
        ("ab ab cde", "1:7: expected a word as long as 'ab', found 'cde'"),
        ("ab [ab c3", "1:8: expected a word (1 to 16 letters from a to z), found 'c3'"),
        ("ab ab abcdefghijklmnopq", "1:7: expected a word (1 to 16 letters"),
        (" xy ab cd", "1:2: the secret 'xy' is not in the list"),
        ("ab ab 0", "1:7: expected the number of guesses allowed (1 to 65535), found '0'"),
        ("ab ab -3", "1:7: expected the number of guesses allowed (1 to 65535), found '-3'"),
        ("ab [ab] cd", "1:9: expected the number of guesses allowed, found 'cd'"),
        ("ab [ab] numguesses =", "1:21: expected the label's value, found the end"),
        ("ab ab 10 cd", "1:10: expected the end of the input, found 'cd'"),
        ("answer = ab ab", "1:1: expected a label (Input, secret, words, wordlist, "),
        ("[ab, ab, cd]", "1:1: expected the secret, found '['"),
        ("ab cd [ab, cd]", "1:1: the secret 'ab' is not in the list"),
        ("ab ab [cd]", "1:7: expected the number of guesses allowed (1 to 65535), found '['"),
    ] {
        let run = solve(&[], text);
        run.fails(2, message);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_bad_opening_is_refused() {
    for (text, message) in [
        ("20001 10\n", "1:1: expected the number of words (1 to 20000)"),
        ("3 10\nab cd\n", "expected word 3 of 3, found the end of the input"),
        ("2 10\nab cd ef\n", "2:7: expected the end of the line, found 'ef'"),
        ("2 10\nab ab\n", "2:4: the word 'ab' is repeated"),
    ] {
        solve(&["--interactive"], text).fails(2, message);
    }
}

#[test]
fn a_list_may_not_pass_20000_words() {
    let letter = |value: u32| char::from(b'a' + (value % 26) as u8);
    let word = |at: u32| [at, at / 26, at / 676, at / 17_576].map(letter).into_iter().chain(['\n']);
    let text: String = [0].into_iter().chain(0..20_001).flat_map(word).collect();
    solve(&[], text).fails(2, "20002:1: expected at most 20000 words");
}
