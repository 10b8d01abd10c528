//! Files with the slips and habits that real ones have.

use quadcade::formats::link::{self, Link};
use quadcade::formats::{fen, fumen, pgn};

use super::assert_refused;

fn input(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/inputs/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn moves(text: &str) -> String {
    assert_eq!(pgn::index(text).unwrap().len(), 1, "{text}");
    pgn::movetext(&pgn::read(text).unwrap_or_else(|error| panic!("{text}: {error}")).game)
}

#[test]
fn each_pgn_reads_as_it_was_meant() {
    for (name, meant) in [
        ("zero-numbered", "1. e4 e5 2. Nf3 Nc6 3. d4 d5 *"),
        ("zero-numbered-tagged", "1. e4 Kd7 2. Kd2 *"),
        ("cyrillic-castling", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 5. d3 d6 *"),
        ("spanish-knight", "1. e4 e5 2. Nc3 *"),
        ("german", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *"),
        ("stale-castling", "1. Ra2 *"),
        ("novelty", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *"),
        ("glued-result", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("stray-bracket", "1. e4 e5 2. Nf3 Nc6 *"),
        ("null-move", "1. e4 e5 2. Nf3 -- 3. Nxe5 1-0"),
    ] {
        let text = input(&format!("{name}.pgn"));
        assert_eq!(moves(&text), meant, "{name}");
    }
}

#[test]
fn the_same_game_reads_alike_in_every_dress() {
    for text in [
        "0. e4 e5\n1. Nf3 Nc6\n2. Bb5",
        "01. e4 e5 02. Nf3 Nc6 03. Bb5",
        "My game: e4 e5\nNf3 Nc6 Bb5",
        "1. e4 e5 2. Cf3 Cc6 3. Ab5",
        "1. e4 e5 2. Cf3 Cc6 3. Fb5",
        "1. e4 e5 2. Pf3 Pc6 3. Lb5",
        "1. е4 е5 2. Кf3 Кс6 3. Сb5",
        "1. e4 e5 2. Nf3N Nc6 ± 3. Bb5 Δ",
    ] {
        assert_eq!(moves(text), "1. e4 e5 2. Nf3 Nc6 3. Bb5 *", "{text}");
    }
    assert_eq!(moves("1. e4 d5 2. Nf3 Dxe4 3. Ne51/2-1/2"), "1. e4 d5 2. Nf3 dxe4 3. Ne5 1/2-1/2");
}

#[test]
fn a_null_move_passes_the_turn_in_a_file_and_in_its_link() {
    let game = pgn::read(&input("null-move.pgn")).unwrap().game;
    let Ok(Link::Chess(linked)) = link::chess_link(&game).parse() else { panic!() };
    assert_eq!(linked.game.as_deref(), Some(&game));
    assert_eq!(moves("1. -- e5 2. 0000 @@@@ 3. Nf3"), "1. -- e5 2. -- -- 3. Nf3 *");
    assert_refused(pgn::read("1. e4 f5 2. Qh5+ --"), "not a legal move");
}

#[test]
fn what_would_be_a_guess_is_refused() {
    // A knight in German, and a bishop in Czech.
    assert_refused(pgn::read("1. e4 e5 2. Se2"), "different languages");
    assert_refused(pgn::read("1. e4 e5 2. N f3"), "\"N f3\"");
    assert_refused(pgn::read("1. e4 e5 2. конь Nf3"), "\"конь\" is not a move");
}

#[test]
fn a_position_keeps_only_the_rights_that_its_board_allows() {
    for (text, read) in [
        (input("position.epd").as_str(), "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"),
        ("4k3/8/8/8/8/8/8/R3K3 w KQkq e6 3 9 ;D1 16", "4k3/8/8/8/8/8/8/R3K3 w Q - 3 9"),
    ] {
        assert_eq!(fen::write(&fen::read(text).unwrap()), read);
    }
}

#[test]
fn fumens_read_as_the_usual_editor_reads_them() {
    assert_eq!(
        fumen::read(&input("fumen-run-too-long.txt")).unwrap()[0].field.to_rows(),
        ["#########."; 4]
    );
    assert_eq!(fumen::write(&fumen::read(&input("fumen-v110.txt")).unwrap()), "v115@vhAAgH");
}
