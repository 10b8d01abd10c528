use quadcade::formats::pgn::{self, MAX_NESTING, MAX_PGN_BYTES, MAX_TAG_BYTES, MAX_TAGS, Record};
use quadcade::rules::chess::{Ending, Side};

use crate::assert_refused;

/// Each game's moves, or why it was refused.
fn games(text: &str) -> Vec<String> {
    let read = |summary: pgn::Summary| match pgn::read(&text[summary.range]) {
        Ok(record) => pgn::movetext(&record.game),
        Err(error) => error.to_string(),
    };
    pgn::index(text).unwrap().into_iter().map(read).collect()
}

#[test]
fn untidy_files_read_like_a_clean_one() {
    for text in [
        "e4 d5 e5 f5 exf6",
        "Game 1 of 6\nPage 1\n[pgn][Event \"?\"] **1. e4** d5 [Diagram] 2. e5 f5 3. exf6[/pgn]",
        "\u{feff}[Event \"?\"]\r\n\r\n1.e4 d5\r\n\r\n2.e5 f5\r\n3.exf6 e.p.\r\n\x1a",
        "[Event \"?\"]\r; old Mac\r1. e4 d5 2. e5 f5 3. exf6e.p. *",
        "[White Ada][Black “Bo”] [Variant \"Standard\"]1. e4 1... d5 2. e5 2. … f5 3. exf6 ep",
        "1) e2-e4, d7-d5\n2) e4-e5, f7-f5\n3) e5xf6",
        "1\te4\td5\n2\u{a0}e5\u{a0}f5\n3exf6",
        "{a (} 1. e4!$1 {[%clk 0:01]\n[Event \"x\"]\n} d5 +/- 2. e5 ; } 1-0\n% skip\nf5 [%eval 1] 3. ♙xf6 ∞",
        "1. e4 (1. d4 {)} d5 (1... -- 2. c4) 1-0) d5 2. e5(2. exd5)2... f5 3. exf6",
        "My game (of 2024)\n\n```\n1. e4 d5 2. e5 f5 3. exf6 *\n```\nSent from my phone",
    ] {
        assert_eq!(games(text), ["1. e4 d5 2. e5 f5 3. exf6 *"], "{text}");
    }
}

#[test]
fn games_are_told_apart_by_tags_results_or_numbers() {
    for text in [
        "[Event \"a\"]\n1. e4 e5\n[Event \"b\"]\n1. d4",
        "[Event \"a\"] 1. e4 e5 * \u{feff}[Event \"b\"] 1. d4 *",
        "1. e4 e5 * 1. d4 *",
        "1. e4 e5\n\n1. d4",
        "e4 e5 *\nd4 *",
    ] {
        assert_eq!(games(text), ["1. e4 e5 *", "1. d4 *"], "{text}");
    }
    assert_eq!(games("[Event \"a\"]\n\n[Event \"b\"]\n1. d4"), ["*", "1. d4 *"]);
}

#[test]
fn a_bad_game_spoils_no_others() {
    for (moves, cause) in [
        ("1. e4 e4", "at Black's move 1, \"e4\" is not a legal move"),
        ("1. e4 {oops", "at Black's move 1, a { is never closed"),
        ("1. e4 e5 (1... c5", "at White's move 2, a ( is never closed"),
    ] {
        let text = format!("[Event \"a\"]\n{moves}\n\n[Event \"b\"]\n1. d4 {{fine}} *");
        assert_eq!(games(&text), [cause, "1. d4 *"]);
    }
}

#[test]
fn the_index_names_each_game() {
    let text = "[White \"A \\\"B\\\"\"]\n[black \"C\\\"]\n[Date \"1999.01.02\"]\n\n1. e4 ½–½\n";
    let game = &pgn::index(text).unwrap()[0];
    assert_eq!([&game.white, &game.black], ["A \"B\"", "C\\"]);
    assert_eq!([&game.result, &game.date], ["1/2-1/2", "1999.01.02"]);
    assert_eq!(&text[game.range.clone()], text.trim_end());
}

#[test]
fn a_game_starts_from_its_fen_with_or_without_the_tag() {
    let fen = "4k3/8/8/8/8/8/8/R3K3 b Q - 3 20";
    for text in [format!("[FEN \"{fen}\"] 20... Kf8 21. O-O-O"), format!("{fen}\nKf8 0-0-0")] {
        assert_eq!(games(&text), ["20... Kf8 21. O-O-O *"]);
    }
}

#[test]
fn a_result_that_the_board_does_not_explain_is_declared() {
    let (white, black) = (Side::White, Side::Black);
    let repeated = "Nf3 Nf6 Ng1 Ng8 ".repeat(2);
    for (text, ending) in [
        ("[Result \"1-0\"] 1. e4", Ending::Recorded { winner: Some(white) }),
        ("[Termination \"Normal\"] 1. e4 1/2-1/2", Ending::Recorded { winner: None }),
        ("[Termination \"Abandoned\"] 1. e4 0-1", Ending::Recorded { winner: Some(black) }),
        ("[Termination \"Bo won by resignation\"] e4 1-0", Ending::Resignation { winner: white }),
        ("[Termination \"Game drawn by agreement\"] 1. e4 1/2-1/2", Ending::Agreement),
        ("[Termination \"Time forfeit\"] 1. e4 0-1", Ending::Timeout { winner: Some(black) }),
        ("1. f3 e5 2. g4 Qh4 1-0", Ending::Checkmate { winner: black }),
        (&format!("{repeated} 1/2-1/2"), Ending::Repetition),
        (&format!("{repeated} 0-1"), Ending::Recorded { winner: Some(black) }),
    ] {
        let record = pgn::read(text).unwrap();
        assert_eq!(record.game.ending(), Some(ending), "{text}");
        assert_eq!(pgn::read(&pgn::write(&record)).unwrap().game, record.game, "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        ("", "no chess game"),
        ("Dear Bo, see you at 7", "no chess game"),
        ("1. Nc3 e5 2. Sf3", "at White's move 2, \"Sf3\" is not a move"),
        ("1. e4 e5 2. ♘ f3", "\"♘\" is not a move"),
        ("1,2,3", "no chess game"),
        ("[FEN \"4k3/8\n1. e4", "a [ is not closed"),
        ("[Variant \"Atomic\"] 1. e4", "the variant \"Atomic\""),
        ("[Variant \"Chess960\"][FEN \"nonsense\"]", "the variant \"Chess960\""),
        ("[FEN \"8/8/8/8/8/8/8/4K3 w\"]", "in the FEN, Black has no king"),
        ("[Event \"a\"]\n[White \"cut sho", "a [ is not closed"),
    ] {
        assert_refused(pgn::read(text), cause);
    }
}

#[test]
fn the_limits_are_as_stated() {
    let nested = |depth| format!("1. e4 {}{} e5", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(games(&nested(MAX_NESTING)), ["1. e4 e5 *"]);
    assert_refused(pgn::index(&nested(MAX_NESTING + 1)), &format!("than {MAX_NESTING} deep"));
    assert_refused(
        pgn::index(&" ".repeat(MAX_PGN_BYTES + 1)),
        &format!("{} MB", MAX_PGN_BYTES >> 20),
    );
    assert_refused(
        pgn::index(&"1 e4 *".repeat(pgn::MAX_GAMES + 1)),
        &format!("{} games", pgn::MAX_GAMES),
    );
    assert_refused(pgn::read(&"[A \"\"]".repeat(MAX_TAGS + 1)), &format!("{MAX_TAGS} tags"));
    let long_tag = format!("[A \"{}\"]", "a".repeat(MAX_TAG_BYTES));
    assert_refused(pgn::read(&long_tag), &format!("{MAX_TAG_BYTES} bytes"));
    assert_refused(pgn::read(&"Nf3 Nf6 Ng1 Ng8 ".repeat(5001)), "longer than 20000 plies");
}

#[test]
fn export_has_the_seven_tags_first_and_escapes_names() {
    let game = pgn::read("4k3/8/8/8/8/8/8/R3K3 b Q\nKf8 1-0").unwrap().game;
    let tags = [("ECO", "A00"), ("White", "\"] \\ 1-0\n[Black \"x"), ("Result", "*"), ("a b]", "")];
    let tags = tags.map(|(name, value)| (name.to_owned(), value.to_owned())).to_vec();
    let text = pgn::write(&Record { tags, ..Record::of(game) });
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "\"] \\ 1-0 [Black \"x"]
[Black "?"]
[Result "1-0"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"]
[ECO "A00"]
[a_b_ ""]

1... Kf8 1-0

"#;
    assert_eq!(text, expected);
    assert_eq!(pgn::read(&text).unwrap().tag("white"), Some("\"] \\ 1-0 [Black \"x"));
}
