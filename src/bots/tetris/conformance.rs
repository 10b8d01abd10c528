//! Placement counts from other programs, read from the folder in `QUADCADE_CONFORMANCE`.

#![allow(clippy::question_mark, reason = "raised by the code that nanoserde derives")]

use std::path::Path;
use std::{env, fs};

use nanoserde::DeJson;

use super::tests::generator::count;

/// Each piece more takes some twenty to forty times as long.
const DEFAULT_DEPTH: usize = 5;

#[derive(DeJson)]
struct Case {
    field: Vec<String>,
    queue: String,
    count: u64,
    count_with_spins: Option<u64>,
}

impl Case {
    fn check(&self) {
        let rows: Vec<&str> = self.field.iter().map(String::as_str).collect();
        assert_eq!(count(&rows, &self.queue, false), self.count, "{} on {rows:#?}", self.queue);
        if let Some(expected) = self.count_with_spins {
            assert_eq!(count(&rows, &self.queue, true), expected, "{} on {rows:#?}", self.queue);
        }
    }
}

fn check_all(wanted: impl Fn(&Case) -> bool) {
    let folder = env::var_os("QUADCADE_CONFORMANCE").expect("QUADCADE_CONFORMANCE is not set");
    let path = Path::new(&folder).join("tetris/perft.jsonl");
    let text = fs::read_to_string(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()));
    let cases = text.lines().map(|line| Case::deserialize_json(line).unwrap());
    let cases: Vec<Case> = cases.filter(wanted).collect();
    assert!(!cases.is_empty(), "{} has no such cases", path.display());
    cases.iter().for_each(Case::check);
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn counts_on_the_empty_field() {
    let depth = env::var("QUADCADE_PERFT_DEPTH").map_or(DEFAULT_DEPTH, |depth| {
        depth.parse().expect("QUADCADE_PERFT_DEPTH is not a number")
    });
    check_all(|case| case.field.is_empty() && case.queue.len() <= depth);
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn counts_on_other_fields() {
    check_all(|case| !case.field.is_empty());
}
