//! Cases with answers from other people's programs.
//!
//! They are not part of the project, so these tests are ignored. To run them:
//! `QUADCADE_CONFORMANCE=FOLDER cargo test -- --ignored`.

mod chess;
mod perfect_clears;
mod puyo;
mod tetris;

use std::path::{Path, PathBuf};
use std::{env, fs};

use nanoserde::DeJson;

fn path(file: &str) -> PathBuf {
    let folder = env::var_os("QUADCADE_CONFORMANCE").expect("QUADCADE_CONFORMANCE is not set");
    Path::new(&folder).join(file)
}

fn text(file: &str) -> String {
    let path = path(file);
    let text = fs::read_to_string(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
    assert!(!text.is_empty(), "{} has no cases", path.display());
    text
}

/// The cases of a file that has one a line, each with its line number.
fn cases<Case: DeJson>(file: &str) -> Vec<(usize, Case)> {
    (1..).zip(text(file).lines().map(|line| Case::deserialize_json(line).unwrap())).collect()
}
