//! Perft counts, files as other programs save them, and rules that programs have got wrong.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use std::collections::HashMap;
use std::process::Command;

use nanoserde::DeJson;
use quadcade::formats::{fen, san};
use quadcade::rules::chess::{Ending, Game};

const MAX_NODES: u64 = 5_000_000;

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn perft_counts_are_the_same() {
    for line in crate::text("chess/perft.epd").lines().filter(|line| !line.trim().is_empty()) {
        let (start, counts) = line.split_once(';').unwrap();
        let position = fen::read(start).unwrap();
        for count in counts.split_terminator(';') {
            let (depth, nodes) = count.trim().trim_start_matches('D').split_once(' ').unwrap();
            let nodes: u64 = nodes.trim().parse().unwrap();
            if nodes <= MAX_NODES {
                assert_eq!(position.perft(depth.parse().unwrap()), nodes, "{start}, {depth} deep");
            }
        }
    }
}

#[derive(DeJson)]
struct FileCase {
    file: String,
    games: Option<usize>,
    plies: Option<usize>,
    fen: Option<String>,
    error: Option<bool>,
}

#[derive(DeJson)]
struct Report {
    plies: usize,
    fen: String,
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn files_have_the_same_games() {
    for (_, case) in crate::cases::<FileCase>("chess/pgn.jsonl") {
        let path = crate::path("chess/pgn").join(&case.file);
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadcade"));
        let output = command.arg("pgn").arg(path).output().unwrap();
        let [printed, fault] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        if case.error == Some(true) {
            let is_refused = output.status.code() == Some(1) && fault.contains("not a legal move");
            assert!(is_refused, "{}", case.file);
            continue;
        }
        assert!(output.status.success(), "{}: {fault}", case.file);
        let first = Report::deserialize_json(printed.lines().next().unwrap()).unwrap();
        let found = (Some(printed.lines().count()), Some(first.plies), Some(first.fen));
        assert_eq!(found, (case.games, case.plies, case.fen), "{}", case.file);
    }
}

#[derive(DeJson)]
struct RuleCase {
    id: String,
    fen: String,
    moves_san: Vec<String>,
    expect: Expected,
    final_fen: String,
}

#[derive(DeJson)]
struct Expected {
    legal: Option<Vec<String>>,
    illegal: Option<Vec<String>>,
    san_of: Option<HashMap<String, String>>,
    parses_to: Option<HashMap<String, String>>,
    rejects_san: Option<Vec<String>>,
    threefold: Option<bool>,
    insufficient: Option<bool>,
    fifty: Option<bool>,
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn rules_that_others_got_wrong_hold() {
    for (_, case) in crate::cases::<RuleCase>("chess/cases.jsonl") {
        let (id, expect) = (case.id, case.expect);
        let mut game = Game::new(fen::read(&case.fen).unwrap());
        for text in &case.moves_san {
            assert!(game.play(san::read(game.position(), text).unwrap()), "{id}");
        }
        let position = game.position();
        // This settles the expected castling rights and halfmove clock too.
        assert_eq!(fen::write(position), case.final_fen, "{id}");
        let find =
            |text: &str| position.legal_moves().iter().copied().find(|m| m.to_string() == text);
        assert!(expect.legal.iter().flatten().all(|text| find(text).is_some()), "{id}");
        assert!(expect.illegal.iter().flatten().all(|text| find(text).is_none()), "{id}");
        for (coordinates, name) in expect.san_of.iter().flatten() {
            assert_eq!(&san::write(position, find(coordinates).unwrap()), name, "{id}");
        }
        for (text, coordinates) in expect.parses_to.iter().flatten() {
            assert_eq!(&san::read(position, text).unwrap().to_string(), coordinates, "{id}");
        }
        for text in expect.rejects_san.iter().flatten() {
            assert!(san::read(position, text).is_err(), "{id}");
        }
        for (holds, ending) in [
            (expect.threefold, Ending::Repetition),
            (expect.insufficient, Ending::InsufficientMaterial),
            (expect.fifty, Ending::FiftyMoves),
        ] {
            assert!(holds.is_none_or(|holds| holds == (game.ending() == Some(ending))), "{id}");
        }
    }
}
