//! Whole chains: their length, their score, and the field that they leave.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use nanoserde::DeJson;
use quadcade::formats::puyo::{puyop_link, read_field};

#[derive(DeJson)]
struct ChainCase {
    field: Vec<String>,
    chains: u32,
    score: u64,
    #[nserde(rename = "final")]
    left: Option<Vec<String>>,
}

fn check(file: &str) {
    for (line, case) in crate::cases::<ChainCase>(file) {
        let mut field = read_field(&case.field.join("\n")).unwrap();
        assert_eq!(read_field(&puyop_link(&field)), Ok(field), "line {line}");
        let chain = field.resolve();
        assert_eq!((chain.links, chain.score), (case.chains, case.score), "line {line}");
        if let Some(left) = case.left {
            assert_eq!(field.to_rows(), left, "line {line}");
        }
    }
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn published_chains_have_the_same_length_and_score() {
    check("puyo/published.jsonl");
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn generated_fields_end_the_same() {
    check("puyo/generated.jsonl");
}
