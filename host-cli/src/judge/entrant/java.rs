//! Finds the names that Java insists on, whatever a file is called.

use regex_lite::Regex;

/// A comment, a text block, a string, a character, a brace, or a name with its dots.
const TOKEN: &str = r#"//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]|[\w$.\x{80}-\x{10ffff}]+"#;

/// The name that the file must have, without `.java`, and the full name of the class with `main`.
pub fn names(source: &str) -> (&str, String) {
    let tokens = Regex::new(TOKEN).expect("the pattern is valid");
    let tokens = tokens.find_iter(source).map(|it| it.as_str()).filter(|it| !it.starts_with('/'));
    let (mut package, mut public, mut main) = (String::new(), None, None);
    let (mut class, mut is_public, mut depth, mut previous) = ("Main", false, 0, "");
    for token in tokens {
        match (depth, previous, token) {
            (_, _, "{") => depth += 1,
            (_, _, "}") => depth -= 1,
            (0, _, "public") => is_public = true,
            (0, "package", name) => package = format!("{name}."),
            (0, "class" | "interface" | "enum" | "record", name) => {
                class = name;
                public = public.or(is_public.then_some(name));
            }
            (1, "void", "main") if main.is_none() || public == Some(class) => main = Some(class),
            _ => {}
        }
        previous = token;
    }
    let main = main.unwrap_or(class);
    (public.unwrap_or(main), package + main)
}
