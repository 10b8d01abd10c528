//! The commands that open no window, run as the real program with no display.

use std::path::Path;
use std::process::Command;

use quadcade::formats::fumen;
use quadcade::rules::tetris::Field;

/// The exit status, standard output and standard error.
fn run_in(data: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadcade"));
    let output = command
        .args(arguments)
        .env("QUADCADE_DATA_DIR", data)
        .env("QUADCADE_RELAYS", "")
        .env_remove("DISPLAY")
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &[&str]) -> (i32, String, String) {
    run_in(tempfile::tempdir().unwrap().path(), arguments)
}

#[track_caller]
fn assert_fault(
    (status, output, errors): (i32, String, String),
    expected_status: i32,
    cause: &str,
) {
    assert_eq!(
        (status, output.as_str(), errors.lines().count()),
        (expected_status, "", 1),
        "{errors}"
    );
    assert!(errors.contains(cause), "{errors}");
}

#[test]
fn help_and_version() {
    assert_eq!(
        run(&["--version"]),
        (0, format!("quadcade {}\n", env!("CARGO_PKG_VERSION")), String::new())
    );
    assert_eq!(run(&["-V"]), run(&["--version"]));
    let (status, help, errors) = run(&["--help"]);
    assert!(status == 0 && errors.is_empty(), "{errors}");
    for part in ["  scores  ", "[LINK|FILE|FEN]", "tetris/marathon", "QUADCADE_DATA_DIR"] {
        assert!(help.contains(part), "{help}");
    }
    assert_eq!([run(&["help"]).1, run(&["-h"]).1], [help.as_str(); 2]);
    let (status, help, _) = run(&["bench", "tetris-match", "--help"]);
    assert!(status == 0 && help.contains("--patience <SECONDS>"), "{help}");
}

#[test]
fn solve_counts_the_queues_that_clear_the_field() {
    let solve = |rows: &[&str], rest: &[&str]| {
        let field = Field::from_rows(rows).unwrap();
        run(&[&["solve", &fumen::write(&[fumen::Page::new(field)])], rest].concat())
    };
    // Only the I fits, and it has to be first or second. A third piece plays no part.
    let well = ["XXXXXXXXX."; 4];
    assert_eq!(solve(&well, &["*"]), (0, "1/7\n".to_owned(), String::new()));
    assert_eq!(solve(&well, &["*p3"]).1, "12/42\n");
    assert_eq!(solve(&["XXXXXXXXXX", "XXXXXX...."], &["[^T];I", "--lines", "2"]).1, "1/6\n");
    assert_eq!(solve(&["XXXXXXXX.."; 2], &["[OT]"]).1.lines().last(), Some("1/2"));
    assert_eq!(solve(&well, &["*p2", "--lines", "3"]).1.lines().last(), Some("0/42"));
    assert_fault(solve(&well, &["*p8"]), 1, "bad pattern: a p there needs a number from 1 to 7");
    assert_fault(solve(&[], &["*!,*,*,*,*"]), 1, "queues");
    assert_fault(solve(&well, &["*", "--lines", "13"]), 2, "13");
    assert_fault(run(&["solve", "v115@!", "*"]), 1, "bad fumen");
}

#[test]
#[cfg(target_os = "linux")]
fn bench_solve_compares_the_counts_and_reports_a_peer_that_fails() {
    let folder = tempfile::tempdir().unwrap();
    let cases = folder.path().join("cases.jsonl");
    let case = |pattern| format!(r#"{{"fumen":"v115@bhF8NeAgH","pattern":"{pattern}","lines":1}}"#);
    std::fs::write(&cases, [case("*"), case("[IO]")].join("\n")).unwrap();
    let bench =
        |script| run(&["bench", "solve", cases.to_str().unwrap(), "--", "sh", "-c", script]);
    let (_, record, errors) = bench("echo 'success = 14.29% (1/7)'");
    assert!(record.starts_with(r#"{"cases":2,"same_counts":1,"#), "{record}{errors}");
    assert_fault(bench("echo done"), 1, "printed no count");
    assert_fault(bench("echo no field >&2; exit 1"), 1, "no field");
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run(&["perft", "tetris", "IOL"]), (0, "5266\n".to_owned(), String::new()));
    assert_eq!(run(&["perft", "--spins", "tetris", "i, o"]).1, "153\n");
}

#[test]
fn perft_starts_on_a_fumens_first_field() {
    // An I lies in 7 places and stands in 10. A block off the floor adds one under it.
    assert_eq!(run(&["perft", "tetris", "I", "--fumen", "v115@bhA8SeAgH"]).1, "17\n");
    assert_eq!(run(&["perft", "--fumen", "v115@RhA8ceAgH", "tetris", "I"]).1, "18\n");
    assert_fault(run(&["perft", "tetris", "I", "--fumen", "v115@Rh"]), 1, "page 1 is cut short");
    assert_fault(run(&["perft", "tetris", "I", "--fumen"]), 2, "value is required for '--fumen");
    assert_fault(run(&["perft", "chess", "1", "--fumen", "v115@vhAAgH"]), 2, "only for tetris");
}

#[test]
fn fumen_prints_each_pages_rows() {
    let rows = "[[\"X.........\"],[\"X..IIII...\"]]\n";
    assert_eq!(run(&["fumen", "v115@bhA8SeRQJvhAAAA"]), (0, rows.to_owned(), String::new()));
    assert_eq!(run(&["fumen", "v115@bhA8Se", "RQJvhAAAA"]).1, rows);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("opener.txt");
    std::fs::write(&file, "\u{feff}v115@bhA8SeRQJ\r\nvhAAAA\r\n").unwrap();
    assert_eq!(run(&["fumen", file.to_str().unwrap()]).1, rows);
    assert_fault(run(&["fumen", "v115@bh*8"]), 1, "bad fumen: character 8 is \"*\"");
    assert_fault(run(&["fumen"]), 2, "not provided: <DATA>");
}

#[test]
fn a_wrong_call_is_one_line_and_status_2() {
    assert_fault(run(&["--fast"]), 2, "quadcade: unexpected argument '--fast' found; see");
    assert_fault(run(&["score"]), 2, "\"score\" is neither a command nor a link");
    assert_fault(run(&["scores", "all"]), 2, "unexpected argument 'all'");
    assert_fault(run(&["scores", "--jsno"]), 2, "a similar argument exists: '--json'");
    assert_fault(run(&["tetris/sprint", "scores"]), 2, "before the command");
    assert_fault(run(&["tetris/sprint", "now"]), 2, "unexpected argument 'now'");
    assert_fault(run(&["perft"]), 2, "tetris, chess");
    assert_fault(run(&["perft", "tetris"]), 2, "not provided: <QUEUE>");
    assert_fault(run(&["perft", "tetris", "IOX"]), 2, "\"X\" is not one of the pieces");
    assert_fault(run(&["perft", "tetris", &"I".repeat(99)]), 2, "1 to 12 pieces");
}

#[test]
fn a_wrong_argument_is_quoted_short_and_without_control_characters() {
    let word = format!("a\n\n\u{7}{}", "b".repeat(5000));
    let flag = format!("--{word}");
    let calls: [&[&str]; 5] = [
        &[&flag],
        &["scores", &word],
        &["bench", &word],
        &["bench", "puyo", "--ms", &word],
        &["bench", "tetris-review", "--aim", &word],
    ];
    for call in calls {
        let outcome = run(call);
        assert!(outcome.2.len() < 200 && !outcome.2.contains('\u{7}'), "{}", outcome.2);
        assert_fault(outcome, 2, "bbb…'");
    }
}

#[test]
fn no_display_is_one_line() {
    // Elsewhere a window would open.
    if std::env::consts::OS == "linux" {
        assert_fault(run(&[]), 1, "there is no display");
        assert_fault(run(&["tetris/sprint?seed=7"]), 1, "there is no display");
        assert_fault(run(&["tetris/nonsense"]), 2, "bad link: there is no mode \"nonsense\"");
    }
}

#[test]
fn scores_are_printed_with_their_dates() {
    let data = tempfile::tempdir().unwrap();
    assert_eq!(run_in(data.path(), &["scores"]).1, "No high scores yet.\n");
    assert_eq!(run_in(data.path(), &["scores", "--json"]).1, "[]\n");
    std::fs::write(data.path().join("scores.json"), include_str!("fixtures/scores-v1.json"))
        .unwrap();
    assert!(
        run_in(data.path(), &["scores"])
            .1
            .contains("  2       5120     21      3     2:03  2026-12-24\n")
    );
    let first = r#"[{"mode":"tetris/marathon","rank":1,"score":184250,"lines":150,"level":16,"#;
    let json = run_in(data.path(), &["scores", "--json"]).1;
    assert!(json.starts_with(first) && json.contains(r#""date":"2026-12-26""#), "{json}");
}

#[test]
fn scores_and_tallies_share_one_json_array() {
    let data = tempfile::tempdir().unwrap();
    let store = |name, text| std::fs::write(data.path().join(name), text).unwrap();
    store("scores.json", include_str!("fixtures/scores-v1.json"));
    store("results.json", include_str!("fixtures/results-v1.json"));
    let json = run_in(data.path(), &["scores", "--json"]).1;
    let rows: Vec<serde_json::Map<_, _>> = serde_json::from_str(&json).unwrap();
    assert_eq!(rows[0]["rank"], 1);
    assert!(rows.last().unwrap().keys().eq(["date", "drawn", "lost", "mode", "won"]), "{json}");
}

#[test]
fn damaged_scores_are_a_fault_and_are_left_where_they_are() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("scores.json");
    std::fs::write(&file, r#"{"a":1,"z":[1,2"#).unwrap();
    assert_fault(run_in(data.path(), &["scores"]), 1, "damaged: it is cut short");
    assert!(file.exists());
}

const TWO_CHAIN: &str = "B.....\nRR....\nRR....\nBBB..Y\n";
const TWO_CHAIN_RESULT: &str = "{\"chains\":2,\"score\":360,\"final\":[\".....Y\"]}\n";

fn chain_of_file(bytes: &[u8]) -> (i32, String, String) {
    run_on_file("chain", bytes)
}

fn run_on_file(command: &str, bytes: &[u8]) -> (i32, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    run(&[command, file.path().to_str().unwrap()])
}

#[test]
fn chain_reads_a_file_in_any_usual_encoding_or_a_link() {
    let windows = format!("\u{feff}{}", TWO_CHAIN.to_lowercase().replace('\n', " \r\n"));
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [TWO_CHAIN.as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(chain_of_file(bytes), (0, TWO_CHAIN_RESULT.to_owned(), String::new()));
    }
    assert_eq!(run(&["chain", "puyop.com/s/o00900900ro4"]).1, TWO_CHAIN_RESULT);
    assert_eq!(chain_of_file(b"RRRR..").1, "{\"chains\":1,\"score\":40,\"final\":[]}\n");
}

#[test]
fn chain_reads_standard_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, TWO_CHAIN).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadcade"));
    let output = command.args(["chain", "-"]).stdin(file.reopen().unwrap()).output().unwrap();
    assert_eq!(output.stdout, TWO_CHAIN_RESULT.as_bytes());
}

#[test]
fn chain_names_the_cause_of_a_fault() {
    assert_fault(chain_of_file(b"RRRR..\nRRG"), 1, "row 2 is 3 cells wide");
    assert_fault(chain_of_file(b""), 1, "it is empty");
    assert_fault(chain_of_file(b"\x89PNG\r\n\x1a\n\0"), 1, "row 1 has the unknown letter");
    assert_fault(chain_of_file(&[b'\n'; 70_000]), 1, "longer than 65536 bytes");
    assert_fault(run(&["chain", "puyop.com/s/9*0"]), 1, "row 1 has \"*\"");
    assert_fault(run(&["chain", "missing.txt"]), 1, "can't read \"missing.txt\"");
    assert_fault(run(&["chain"]), 2, "not provided: <FILE|LINK>");
    assert_fault(run(&["chain", "a", "b"]), 2, "unexpected argument 'b'");
}

#[test]
fn the_puyo_benchmark_prints_moves_that_replay_to_its_chain() {
    use quadcade::rules::puyo::{Field, Piece, Queue};
    use quadcade::rules::{Facing, random::Seed};

    let (status, output, _) =
        run(&["bench", "puyo", "--games", "1", "--seed=7", "--nodes", "2000"]);
    assert_eq!((status, output.lines().count()), (0, 2));
    let (moves, rest) = output.split_once("\"moves\":[[").unwrap().1.split_once("]]").unwrap();
    let (queue, mut field, mut best) = (Queue::new(Seed::from_text("7-1"), 4), Field::default(), 0);
    for (index, entry) in (0..).zip(moves.replace('"', "").split("],[")) {
        let (pair, parts) = (queue.pair(index), entry.split(',').collect::<Vec<_>>());
        assert_eq!(parts[0], format!("{}{}", pair.pivot.letter(), pair.partner.letter()));
        let x = parts[1].parse::<i32>().unwrap() - 1;
        let side = ["up", "right", "down", "left"].iter().position(|&side| side == parts[2]);
        field.place(Piece { x, facing: Facing::ALL[side.unwrap()], ..Piece::spawn(pair) });
        best = best.max(field.resolve().links);
    }
    assert!(best >= 5 && rest.starts_with(&format!(",\"best_chain\":{best},")), "{rest}");
}

#[test]
fn bench_refuses_wrong_calls() {
    assert_fault(run(&["bench"]), 2, "tetris-match");
    assert_fault(run(&["bench", "pong"]), 2, "pong");
    assert_fault(run(&["bench", "puyo", "--games"]), 2, "value is required for '--games");
    assert_fault(run(&["bench", "puyo", "--ms", "0"]), 2, "'--ms <T>': 0 is not in 1..");
    assert_fault(run(&["bench", "puyo", "--ms", "5", "--nodes", "5"]), 2, "cannot be used with");
    assert_fault(run(&["bench", "puyo", "--seed=1", "--seed=2"]), 2, "multiple times");
    assert_fault(run(&["bench", "tetris-levels", "--level", "1"]), 2, "not in 2..=8");
    assert_fault(run(&["bench", "chess-levels", "--level", "9"]), 2, "not in 2..=8");
    assert_fault(
        run(&["bench", "tetris-review", "--aim", "x"]),
        2,
        "attack, survival, speed, score",
    );
    assert_fault(run(&["bench", "mixed", "--table", "2,1"]), 2, "rising numbers");
}

#[test]
fn perft_chess_takes_a_depth_and_a_fen_whole_or_in_words() {
    assert_eq!(run(&["perft", "chess", "3"]), (0, "8902\n".to_owned(), String::new()));
    assert_eq!(run(&["perft", "chess", "0"]).1, "1\n");
    assert_eq!(run(&["perft", "chess", "1", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]).1, "15\n");
    assert_eq!(run(&["perft", "chess", "1", "4k3/8/8/8/8/8/8/4K2R", "w", "-", "-"]).1, "14\n");
    assert_fault(run(&["perft", "chess"]), 2, "not provided: <DEPTH>");
    assert_fault(run(&["perft", "chess", "33"]), 2, "not in 0..=32");
    assert_fault(run(&["perft", "chess", "1", "8/8/8/8/8/8/8/8"]), 1, "White has no king");
}

#[test]
fn pgn_prints_a_line_a_game_from_any_usual_encoding() {
    let text = "[White \"José\"]\r\n[FEN \"k7/8/8/8/8/8/r7/7K w\"]\r\n1. Kg1 Rb2 0-1\r\n";
    let line = r#"{"game":1,"plies":2,"fen":"k7/8/8/8/8/8/1r6/6K1 w - - 2 2","legal":["g1f1","g1h1"],"movetext":"1. Kg1 Rb2 0-1","status":"playing"}"#;
    let latin1 = Vec::from_iter(text.chars().map(|letter| letter as u8));
    let utf16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes));
    for bytes in [text.as_bytes(), &latin1, &utf16] {
        assert_eq!(run_on_file("pgn", bytes), (0, format!("{line}\n"), String::new()));
    }
}

#[test]
fn pgn_gives_the_status_of_the_last_position() {
    for (text, status) in [
        ("f3 e5 g4 Qh4", "checkmate"),
        ("7k/5Q2/8/8/8/8/8/K7 b", "stalemate"),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 1-0", "repetition"),
        ("7k/8/8/8/8/8/8/KR6 b - - 100 90", "fifty-moves"),
        ("7k/8/8/8/8/8/8/KN6 b", "insufficient-material"),
    ] {
        let line = run_on_file("pgn", text.as_bytes()).1;
        assert!(line.ends_with(&format!("\"status\":\"{status}\"}}\n")), "{line}");
    }
}

#[test]
fn pgn_names_the_first_bad_game_and_prints_the_good_ones() {
    let (status, output, errors) = run_on_file("pgn", b"1. e5 *\n1. e4 *\n1. d5 *");
    assert!(output.starts_with("{\"game\":2,") && output.lines().count() == 1, "{output}");
    let cause = "game 1: at White's move 1, \"e5\" is not a legal move (2 games";
    assert_fault((status, String::new(), errors), 1, cause);
    assert_fault(run_on_file("pgn", b""), 1, "no chess game");
    assert_fault(run(&["pgn", "missing.pgn"]), 1, "can't read \"missing.pgn\"");
    assert_fault(run(&["pgn"]), 2, "not provided: <FILE>");
}

#[test]
fn a_game_of_chess_to_open_is_checked_before_any_window() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("game.pgn");
    assert_fault(run(&[file.to_str().unwrap()]), 1, "can't read");
    std::fs::write(&file, "1. e4 e5 2. Ke3").unwrap();
    assert_fault(run(&[file.to_str().unwrap()]), 1, "Ke3");
    assert_fault(run(&["8/8/8/8/8/8/8/8 w - - 0 1"]), 1, "king");
}

#[test]
fn join_names_what_is_wrong_before_it_connects() {
    assert_fault(run(&["join", "tetris/online"]), 1, "live play is off");
    assert_fault(run(&["bench", "live"]), 1, "live play is off");
    assert_fault(run(&["join", "room/0123456789ABCDEFGH"]), 2, "mistyped");
    assert_fault(run(&["join", "tetris/sprint"]), 2, "neither room/CODE nor GAME/online");
    assert_fault(run(&["join", "chess/online?rounds=0"]), 2, "rounds");
}

#[test]
fn verify_checks_a_game_on_a_board_too() {
    let printed = |link| run(&["verify", link]).1;
    assert_eq!(
        printed("chess/two-players?moves=f2f3.e7e5.g2g4.d8h4"),
        "{\"game\":\"chess\",\"plies\":4,\"result\":\"0-1\"}\n"
    );
    assert_eq!(
        printed("tictactoe/two-players?moves=14253"),
        "{\"game\":\"tictactoe\",\"plies\":5,\"result\":\"1-0\"}\n"
    );
    assert_fault(run(&["verify", "tictactoe/two-players?moves=142536"]), 1, "not free cells");
    assert_fault(run(&["verify", "chess/two-players?moves=e2e5"]), 1, "e2e5");
}

fn reviewed(arguments: &[&str]) -> Vec<serde_json::Value> {
    let (status, output, errors) = run(&[&["review"], arguments].concat());
    assert_eq!(status, 0, "{errors}");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn review_marks_each_ply_of_a_link_or_of_a_files_first_game() {
    let lines = reviewed(&["chess/two-players?moves=e4,e5,Bc4,Nc6,Qh5,Nf6,Qxf7"]);
    assert_eq!((lines.len(), &lines[0]["mark"]), (7, &"good".into()));
    for (name, value) in [("move", "g8f6"), ("mark", "blunder"), ("finding", "turning-point")] {
        assert_eq!(lines[5][name], value);
    }
    assert!(
        lines[5]["ply"] == 6
            && lines[5]["loss"].as_f64() > Some(40.0)
            && lines[5]["best"] != "g8f6"
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    let pgn =
        "\u{feff}[White \"#1?\"]\r\n\r\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\r\n\r\n1. d4 *";
    std::fs::write(&file, pgn).unwrap();
    assert_eq!(reviewed(&[file.path().to_str().unwrap()]), lines);
}

#[test]
fn review_has_a_line_for_each_piece_or_pair_of_a_seat() {
    for (name, unit) in [("tetris-dig", "piece"), ("puyo-computer", "pair")] {
        let file = format!("tests/fixtures/replays-v1/{name}.txt");
        let report: serde_json::Value = serde_json::from_str(&run(&["verify", &file]).1).unwrap();
        let lines = reviewed(&[&file]);
        assert!(report["pieces"] == lines.len() && lines[lines.len() - 1][unit] == lines.len());
    }
    let duel = "tests/fixtures/replays-v1/puyo-computer.txt";
    assert_ne!(reviewed(&[duel, "--seat", "2"]), reviewed(&[duel]));
    assert_fault(run(&["review", duel, "--seat", "3"]), 2, "from 1 to 2");
    assert_fault(run(&["review", "no-such.pgn"]), 1, "can't read");
    assert_fault(run(&["review", "tetris/sprint?seed=1"]), 1, "neither a replay nor a game");
}

#[test]
fn puzzles_prints_new_puzzles_that_their_links_name() {
    let print = |arguments: &[&str]| {
        let (status, output, errors) = run(&[&["puzzles"], arguments].concat());
        assert_eq!((status, errors.as_str()), (0, ""));
        let read = |line| serde_json::from_str::<serde_json::Value>(line).unwrap();
        Vec::from_iter(output.lines().map(read))
    };
    let puyo = print(&["puyo", "--count", "9", "--seed", "a b"]);
    assert_eq!(puyo.len(), 9);
    assert_eq!(puyo[8]["link"], "puyo/puzzles?seed=a%20b-9&level=1");
    assert_eq!(puyo[2], print(&["puyo", "--count", "3", "--seed", "a b", "--level", "3"])[2]);
    for puzzle in &puyo {
        use quadcade::rules::puyo::{Field, Puyo};
        let rows = puzzle["field"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let mut field = Field::from_rows(&Vec::from_iter(rows)).unwrap();
        let moves: Vec<(String, i32, String)> =
            serde_json::from_value(puzzle["solution"].clone()).unwrap();
        for (colours, column, side) in moves {
            assert_eq!(field.resolve().links, 0);
            let beside = i32::from(side == "right") - i32::from(side == "left");
            let mut drops = Vec::from_iter(colours.chars().zip([column - 1, column - 1 + beside]));
            drops.rotate_left(usize::from(side == "down"));
            drops.into_iter().for_each(|(it, x)| _ = field.drop(x, Puyo::from_letter(it).unwrap()));
        }
        assert_eq!(puzzle["chain"], field.resolve().links);
    }

    for puzzle in print(&["tetris", "--count", "8"]) {
        use quadcade::formats::fumen::{Quiz, read};
        let pages = read(puzzle["fumen"].as_str().unwrap()).unwrap();
        assert_eq!(Quiz::read(&pages[0].comment).unwrap().queue.len(), pages.len());
        assert!(pages.iter().all(|page| page.field.fits(page.piece.unwrap())));
    }

    let chess = &print(&["chess", "--count", "1"])[0];
    let position = quadcade::formats::fen::read(chess["fen"].as_str().unwrap()).unwrap();
    assert!(position.legal_moves().iter().any(|it| chess["solution"][0] == it.to_string()));

    assert_fault(run(&["puzzles", "tictactoe"]), 2, "tetris, puyo or chess");
    assert_fault(run(&["puzzles", "puyo", "--level", "9"]), 2, "--level");
}
