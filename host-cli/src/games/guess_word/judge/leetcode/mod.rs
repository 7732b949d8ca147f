//! What LeetCode puts around a solution to Guess the Word.

use regex_lite::Regex;

use crate::judge::LeetCode;

pub const LEETCODE: LeetCode = LeetCode {
    method: "findSecretWord",
    gave_up: "it returned without finding the secret",
    files: &[
        ("harness.cpp", include_str!("harness.cpp")),
        ("harness.cjs", include_str!("harness.cjs")),
        ("harness.py", include_str!("harness.py")),
        ("Harness.java", include_str!("Harness.java")),
        ("Master.java", include_str!("Master.java")),
        ("javafx/util/Pair.java", include_str!("Pair.java")),
    ],
    adapt_java,
};

const JAVA_IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.function.*; import java.util.regex.*; import java.util.stream.*; \
    import javafx.util.*; ";

/// A file from someone's own project may have a package, and a stub of `Master` to compile against.
fn adapt_java(source: &str) -> String {
    let edits = [
        (r"(?m)^[ \t]*package [\w. ]+;", ""),
        (
            r"(?s)\bclass\s+Master\b.*?\bint\s+guess\s*\((?:\s*final)?\s*String\s+(\w+)\s*\)\s*\{",
            "$0 if (true) return Harness.guess($1);",
        ),
        // On the first line, so that the lines keep their numbers.
        (r"\A", JAVA_IMPORTS),
    ];
    edits.iter().fold(source.into(), |source, (pattern, edit)| {
        Regex::new(pattern).expect("the pattern is valid").replace_all(&source, *edit).into()
    })
}
