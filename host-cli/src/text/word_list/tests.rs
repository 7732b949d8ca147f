use std::cell::RefCell;

use super::*;
use crate::text::built_in::everyday;

fn list(text: &str, columns: &[&str]) -> Result<List> {
    let columns: Vec<String> = columns.iter().map(|&name| name.into()).collect();
    read(&mut Reader::new("list", std::io::Cursor::new(text.to_owned())), &columns)
}

#[track_caller]
fn words(text: &str, columns: &[&str]) -> String {
    let list = list(text, columns).unwrap_or_else(|failure| panic!("{text:?}: {failure}"));
    list.words.iter().map(Word::as_str).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn all_hold_the_fruit(texts: &[&str]) {
    for text in texts {
        assert_eq!(words(text, &[]), "fig lime pear", "{text:?}");
    }
}

#[track_caller]
fn refused(text: &str, message: &str) {
    let failure = list(text, &[]).unwrap_err().to_string();
    assert!(failure.contains(message), "{text:?}: {failure}");
}

#[test]
fn a_line_may_have_more_than_its_word() {
    all_hold_the_fruit(&[
        "Pear\nice cream\nlime\n\nPEAR\ndon't\n fig ",
        "FIG a soft, sweet fruit [n -S]\nLIME\nPEAR <pare=v>, a fruit [v]",
        "FIG: a fruit\r\nLIME LEMON, but green [n]\r\nPEAR - a fruit",
        "fig\tsoft fruit\nlime \t a \"lemon\n\tpear\tsweet fruit",
        "fig\nlime\tgreen fruit\npear\tsweet fruit",
        "fig 120\nlime 1,204 0.5\npear 3.1e-5",
        "3\nfig/SM\nlime/12,34\npear/M po:noun",
        "Fruit\n1. pear\n2. fig\n3) lime",
        "11111 fig\n11112 lime\n11113 pear",
        "- pear\n- fig\n- lime",
        "\"pear\"\n\"fig\"\n\"lime\"",
        "pear fig lime",
    ]);
}

#[test]
fn the_words_may_be_in_any_column_of_a_table() {
    all_hold_the_fruit(&[
        "word,ripe,picked\npear,true,2024-05-01\nfig,false,2024-05-01\nlime,false,2024-05-02",
        "pear,true\nfig,false\nlime,false",
        "\"id\";\"Word\";\"Spanish\"\n1;\"pear\";\"pera\"\n2;\"fig\";\"higo\"\n;;\n3;\"lime\";\"lima\"",
        "21\tpear\n22\tfig\n23\tlime",
        "word,\npear,\nfig,\nlime,",
        "\"pear\", \"fig\", \"lime\"",
        "pear,fig,lime",
        "'pear', 'fig',\n'lime'",
    ]);
}

#[test]
fn a_title_a_header_or_a_total_is_no_word() {
    all_hold_the_fruit(&[
        "word\npear\nfig\nlime",
        "lemma\thits\npear\t3\nfig\t2\nlime\t1",
        "Fruit\tLooks\npear\tlong and green\nfig\tsmall and dark\nlime\tsmall and green",
        "term,meaning\npear,a fruit\nfig,a fruit\nlime,a fruit",
        "Orchard,\n,\nword,count\npear,3\nfig,2\nlime,1\nTotal,6",
        "Orchard\npear,3\nfig,2\nlime,1",
        "FRUIT word list\nPEAR a fruit\nFIG a fruit\nLIME a fruit",
        "FRUIT of the south\nPEAR a fruit [n]\nFIG a fruit [n]\nLIME a fruit [n]",
        "FRUIT of the south\nPEAR\nFIG\nLIME",
    ]);
    assert_eq!(words("word,9\nfig,5\ntotal,2", &[]), "fig total word");
}

#[test]
fn a_phrase_is_no_word() {
    for line in [
        "Orchard Words (2020). 2 words with definitions.",
        "Top 1000 words",
        "A short list",
        "WORD LIST",
        "English/French word list",
        "# fruit",
        "ice cream/M",
        "ice cream\tcold",
        "ice cream 12",
        "DON'T do not",
        "mp3",
        "b-52",
    ] {
        assert!(lines::entry(line).is_none(), "{line:?}");
    }
}

#[test]
fn json_may_have_any_usual_shape() {
    all_hold_the_fruit(&[
        r#"["pear","fig","l\u00edme"]"#,
        r#"{"pear": 1, "fig": 1, "lime": 1}"#,
        r#"{"pear": "a fruit", "fig": "a fruit", "lime": "a fruit"}"#,
        r#"{"pear": {"count": 3}, "fig": {"count": 2}, "lime": {"count": 1}}"#,
        r#"{"name": "fruit", "year": 2024, "author": "nobody", "words": ["pear", "fig", "lime"]}"#,
        r#"{"title": "fruit", "data": {"list": ["pear", "fig", "lime"]}}"#,
        r#"[{"word": "pear", "es": "pera"}, {"word": "fig", "es": "higo"}, {"word": "lime"}]"#,
        r#"[["pear", 3], ["fig", 2], ["lime", 1]]"#,
        "{\"word\": \"pear\"}\n{\"word\": \"fig\"}\n{\"word\": \"lime\"}",
    ]);
}

#[test]
fn a_source_file_gives_its_list_and_no_other_string() {
    all_hold_the_fruit(&[
        "'use strict';\nconst fs = require('fs');\n// \"kiwi\" isn't ripe\nconst FRUIT = [\n  'pear',\n  'fig',\n  'lime',\n];",
        "# It's \"kiwi\"\nFRUIT = (\"pear\", \"fig\",\n    \"lime\")",
        "pub const FRUIT: &[&'static str] = &[\"pear\", /* \"kiwi\", */ \"fig\", \"lime\"];",
        "#include \"kiwi\"\nconst char *fruit[] = {\"pear\", \"fig\", \"lime\"};",
        "export default [{word: 'pear', es: 'pera'}, {word: 'fig', es: 'higo'}, {word: 'lime'}]",
        "FRUIT = {'pear': 3, 'fig': 2, 'lime': 1}",
        "[\"pear\", \"fig\", \"lime\",]",
    ]);
}

#[test]
fn an_ambiguous_list_names_its_columns_and_the_flag_that_picks_them() {
    for (text, first, second) in [
        ("pear,pera\nfig,higo", "1", "2"),
        ("English\tSpanish\npear\tpera\nfig\thigo", "English", "Spanish"),
        (r#"{"answers": ["pear", "fig"], "guesses": ["pera", "higo"]}"#, "answers", "guesses"),
        ("var a=[\"pear\",\"fig\"],b=[\"pera\",\"higo\"];", "1", "2"),
    ] {
        refused(text, &format!("{first} (pear), {second} (pera); pick one or more with --column"));
        assert_eq!(words(text, &[second]), "higo pera");
        assert_eq!(words(text, &["1", second]), "fig higo pear pera");
        assert!(list(text, &["9"]).unwrap_err().to_string().contains("there is no column 9"));
    }
}

#[test]
fn what_is_no_whole_list_is_refused_with_its_cause() {
    refused("word,count", "found none");
    refused("", "list:1:1: expected words of a to z, found none");
    refused("\n[\"pear\", \"fig\", \"li", "list:2:1: a bracket on this line is never closed");
    refused("word,count\n\"pear,3\nfig,2", "list:2:1: a quote is never closed");
    refused("def main():\n    pass\nprint(1)", "most entries are not plain words");
    let latin = read(&mut Reader::new("list", &b"fig\npear\nlim\xf3n"[..]), &[]).unwrap_err();
    assert!(latin.to_string().starts_with("list:3:1:") && latin.to_string().ends_with("as UTF-8"));
    let endless = read(&mut Reader::new("list", std::io::repeat(b'a')), &[]).unwrap_err();
    assert_eq!(endless.to_string(), "list:1:1: expected at most 64 MiB, found more");
}

#[test]
fn accents_are_dropped_and_each_warning_comes_once() {
    let warnings = RefCell::new(Vec::new());
    let text = "piña\nice cream\nAÇAÍ\ncafe\u{301}\ndon't\nfig";
    let list = parse(text, &[], |warning| warnings.borrow_mut().push(warning.to_owned()));
    assert_eq!(
        list.ok().unwrap().words,
        ["acai", "cafe", "fig", "pina"].map(|it| it.parse().unwrap())
    );
    assert_eq!(
        *warnings.borrow(),
        [
            "skipped 2 entries that are no words of 1 to 32 letters, such as 'ice cream'",
            "dropped the accents of 3 words"
        ]
    );
}

#[test]
fn counts_are_kept_but_ranks_and_other_numbers_are_not() {
    for text in [
        "pear 1,200\nfig 30\nFig 4",
        "1200 pear\n34 fig",
        "rank,word,frequency\n1,pear,1200\n2,fig,34",
        "1\tpear\t1200\n2\tfig\t34",
        r#"{"pear": 1200, "fig": 34}"#,
        r#"[{"word": "pear", "count": 1200, "also": ["a b"]}, {"word": "fig", "count": 34}]"#,
    ] {
        assert_eq!(list(text, &[]).unwrap().counts, Some(vec![34.0, 1200.0]), "{text:?}");
    }
    for text in ["pear\nfig", "1. pear\n2. fig", "word,length\npear,4\nfig,3", "pear,1\nfig,1"] {
        assert_eq!(list(text, &[]).unwrap().counts, None, "{text:?}");
    }
}

#[test]
fn one_long_line_holds_as_many_words_as_many_lines() {
    let all: Vec<_> = everyday().iter().map(|word| format!("\"{word}\"")).collect();
    for text in [all.join(","), format!("[{}]", all.join(",")), format!("a=[{}]", all.join(","))] {
        assert_eq!(list(&text, &[]).unwrap().words, everyday());
    }
}
