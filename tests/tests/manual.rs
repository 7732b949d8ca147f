//! The manual says what the program does: its `console` examples run, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    files(".").chain(files("docs")).filter(|path| path.extension().is_some_and(|it| it == "md"))
}

#[cfg(unix)]
#[test]
fn each_console_example_prints_what_it_shows() {
    let (scratch, cases) = (tempfile::tempdir().unwrap(), trycmd::TestCases::new());
    let parlor = parlor_tests::programs::parlor_path();
    let path = format!("{}:{}", parlor.parent().unwrap().display(), std::env::var("PATH").unwrap());
    cases.register_bin("parlor", parlor).env("PATH", path);
    for page in pages() {
        // The examples of `NAME.md` run in the folder `NAME.in`.
        let copy = scratch.path().join(page.file_name().unwrap());
        let folder = copy.with_extension("in");
        fs::create_dir(&folder).unwrap();
        for input in files("tests/manual") {
            fs::copy(&input, folder.join(input.file_name().unwrap())).unwrap();
        }
        // trycmd wants an empty line after each output, which a reader can do without.
        let text = fs::read_to_string(&page).unwrap();
        let text = text.replace("\n```\n", "\n\n```\n").replace("\n$ ", "\n\n$ ");
        fs::write(&copy, text.replace("```console\n\n", "```console\n")).unwrap();
        cases.case(copy);
    }
    cases.run();
}

#[test]
fn each_link_leads_to_a_file_and_its_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
    };
    let mut broken = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let prose = text.split("```").step_by(2).collect::<String>();
        let links = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            if !target.exists() || !heading.is_empty() && !has_heading() {
                broken.push(format!("{}: {link}", page.file_name().unwrap().display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
