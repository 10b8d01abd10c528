//! `quadcade tbp`, and the benchmarks that seat other bots, run as the real program.

use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_quadcade");
const SUGGEST: &str = r#"{"type":"suggest"}"#;

/// What the bot says after its `info`, up to the end of its input.
fn answers(messages: &[&str]) -> Vec<String> {
    answers_with(&[], messages)
}

fn answers_with(flags: &[&str], messages: &[&str]) -> Vec<String> {
    let mut command = Command::new(PROGRAM);
    let mut bot = command
        .arg("tbp")
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    bot.stdin.take().unwrap().write_all(messages.join("\r\n").as_bytes()).unwrap();
    let output = bot.wait_with_output().unwrap();
    assert!(output.status.success());
    let mut lines =
        Vec::from_iter(String::from_utf8(output.stdout).unwrap().lines().map(String::from));
    assert!(lines.remove(0).starts_with(r#"{"type":"info","name":"Quadcade""#));
    lines
}

/// `rows` are from the floor up.
fn start(hold: &str, queue: &str, rows: &[&str]) -> String {
    let row = |y: usize| {
        let cells = rows.get(y).unwrap_or(&"..........").chars();
        Vec::from_iter(cells.map(|cell| if cell == '.' { "null" } else { "\"G\"" })).join(",")
    };
    let board = Vec::from_iter((0..40).map(row)).join("],[");
    let queue = Vec::from_iter(queue.chars().map(String::from));
    let runs = r#""combo":0,"back_to_back":true"#;
    format!(r#"{{"type":"start","hold":{hold},"queue":{queue:?},{runs},"board":[[{board}]]}}"#)
}

fn flat(kind: char, x: i32, y: i32) -> String {
    let location = format!(r#"{{"type":"{kind}","orientation":"north","x":{x},"y":{y}}}"#);
    format!(r#"{{"location":{location},"spin":"none"}}"#)
}

fn play(kind: char, x: i32, y: i32) -> String {
    format!(r#"{{"type":"play","move":{}}}"#, flat(kind, x, y))
}

#[track_caller]
fn assert_suggests(answer: &str, first: &str) {
    assert!(answer.starts_with(&format!(r#"{{"type":"suggestion","moves":[{first}"#)), "{answer}");
}

#[test]
fn it_suggests_a_spin_double_when_the_stack_is_high() {
    let mut rows = vec![".XXXXXXXXX"; 16];
    rows.extend(["XXXX.XXXXX", "XXX...XXXX", "XXXX......"]);
    let position = start("\"T\"", "OSZJLO", &rows);
    let said = answers(&[r#"{"type":"rules","randomizer":"new"}"#, &position, SUGGEST]);
    assert_eq!(said[0], r#"{"type":"ready"}"#);
    let spin = r#"{"location":{"type":"T","orientation":"south","x":4,"y":17},"spin":"full"}"#;
    assert_suggests(&said[1], spin);
}

#[test]
fn it_keeps_a_long_combo_going_only_if_combos_count() {
    // An upright I on the right clears one row and spoils the well, so only a combo makes it pay.
    let rows = ["XXXXXXXXX.", "XXXXX....."];
    let in_combo = start("\"O\"", "I", &rows).replace("\"combo\":0", "\"combo\":11");
    let column = |flags: &[&str]| {
        let said = answers_with(flags, &[&in_combo, SUGGEST]);
        serde_json::from_str::<serde_json::Value>(&said[0]).unwrap()["moves"][0]["location"]["x"]
            .take()
    };
    assert_eq!(column(&[]), 9);
    assert_ne!(column(&["tetris/custom?combos=off"]), 9);
}

#[test]
fn it_follows_holds_and_new_pieces() {
    let new_piece = r#"{"type":"new_piece","piece":"S"}"#;
    let position = start("null", "IOO", &["XXXX......"]);
    // The first O is played through an empty hold, which leaves the I there.
    let said = answers(&[
        &position,
        &play('O', 4, 0),
        SUGGEST,
        &play('I', 7, 0),
        SUGGEST,
        new_piece,
        SUGGEST,
    ]);
    assert_eq!(said.len(), 3, "{said:?}");
    assert!(said[0].contains(r#""type":"I""#) && !said[2].contains(r#""type":"I""#));
    assert_suggests(&said[1], "]");
    assert_suggests(&said[2], r#"{"location""#);
}

#[test]
fn unknown_messages_and_blank_lines_are_ignored_and_quit_ends_it() {
    let late = r#"{"type":"rules"}"#;
    assert!(answers(&[r#"{"type":"chat","x":[1]}"#, " ", r#"{"type":"quit"}"#, late]).is_empty());
}

#[test]
fn unknown_attributes_and_other_spellings_are_taken() {
    let more = r#"{"x":{"y":[1]},"randomizer":{"type":"general_bag","filled_bag":{}},"#;
    let position = start("null", "iO", &[]).replacen('{', more, 1).replace(":0", ":null");
    let played = play('I', 4, 0).replace(":4", r#":4.0,"z":1"#);
    let rules = "\u{feff}{\"type\":\"rules\",\"randomizer\":{}}";
    let said = answers(&[rules, &position, &played, r#"{"hurry":true,"type":"suggest"}"#]);
    assert_eq!((said.len(), &*said[0]), (2, r#"{"type":"ready"}"#), "{said:?}");
    assert_suggests(&said[1], r#"{"location":{"type":"O""#);
}

#[test]
fn a_bad_message_gets_an_error_and_changes_nothing() {
    let position = start("null", "IO", &["X........."]);
    let cases = [
        ("{\"type\":", "malformed_message", "bad JSON"),
        ("[]", "malformed_message", "with a type"),
        (r#"["quit"]"#, "malformed_message", "with a type"),
        (r#"{"type":"play"}"#, "malformed_message", "missing field `move`"),
        (&"[".repeat(100_000), "malformed_message", "bad JSON"),
        (&start("null", &"I".repeat(10_001), &[]), "malformed_message", "at most 10000"),
        (&play('I', 4, 0).replace(":4", ":4.5"), "malformed_message", "not a whole number"),
        (&play('I', 4, 0).replace(":4", ":1e30"), "malformed_message", "outside the field"),
        (&play('I', 4, 0).replace("north", &"\\n".repeat(999)), "malformed_message", "unknown"),
        (&"x".repeat(2 << 20), "malformed_message", "a line is over"),
        (r#"{"type":"new_piece","piece":"Q"}"#, "malformed_message", "a piece is"),
        (r#"{"type":"start","queue":[],"board":[[null]]}"#, "malformed_message", "board is"),
        (&position.replace("\"combo\":0", "\"combo\":-1"), "malformed_message", "combo is"),
        (&play('I', 9, 0), "malformed_message", "outside the field"),
        (&play('T', 4, 0), "illegal_move", "neither the next"),
        (&play('I', 1, 0), "illegal_move", "overlaps"),
        (&play('I', 4, 3), "illegal_move", "in the air"),
    ];
    for (message, reason, detail) in cases {
        let said = answers(&[&position, message, &play('I', 4, 0), SUGGEST]);
        assert!(
            said[0].starts_with(&format!(r#"{{"type":"error","reason":"{reason}""#)),
            "{said:?}"
        );
        assert!(said[0].contains(detail), "{said:?}");
        assert!(said[0].len() < 200 && !said[0].contains("\\n"), "{said:?}");
        assert_suggests(&said[1], r#"{"location":{"type":"O""#);
    }
}

#[test]
fn suggest_and_play_need_a_game() {
    let stop = r#"{"type":"stop"}"#;
    let said = answers(&[SUGGEST, &start("null", "IO", &[]), stop, SUGGEST, &play('I', 4, 0)]);
    assert_eq!(said.iter().filter(|line| line.contains(r#""reason":"out_of_order""#)).count(), 3);
}

/// CPU time is read from Linux's `/proc`.
#[cfg(target_os = "linux")]
mod seating {
    use super::*;

    /// The exit status, and all that it printed.
    fn bench(arguments: &[&str]) -> (i32, String) {
        let output = Command::new(PROGRAM).arg("bench").args(arguments).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), text)
    }

    /// A match against a bot that runs `on_suggest` when it is asked for a move.
    fn against_mock(on_suggest: &str, patience: &str) -> (i32, String) {
        let script = format!(
            r#"echo '{{"type":"info","name":"Mock"}}'
            while read -r line; do case "$line" in
                *rules*) echo '{{"type":"ready"}}';;
                *suggest*) {on_suggest};;
            esac; done"#
        );
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, script).unwrap();
        let path = file.path().to_str().unwrap();
        bench(&["tetris-match", "sh", path, "--ms", "1", "--games", "1", "--patience", patience])
    }

    fn suggesting(moves: &str) -> String {
        format!(r#"echo '{{"type":"suggestion","moves":[{moves}]}}'"#)
    }

    #[test]
    fn it_can_be_seated_beside_itself() {
        let (status, text) = bench(&[
            "tetris-attack",
            PROGRAM,
            "tbp",
            "--ms",
            "1",
            "--games",
            "2",
            "--pieces",
            "20",
        ]);
        assert_eq!((status, text.matches(r#""losses":0,"pieces":40,"#).count()), (0, 2), "{text}");
    }

    #[test]
    fn a_bot_that_is_seated_without_combos_sends_less_for_the_same_moves() {
        // The script makes the moves of one recorded game, whatever it is told.
        let moves = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/tbp-moves.jsonl");
        let attack = |flags: &[&str]| {
            let terms = ["tetris-attack", "--ms", "1", "--games", "1", "--pieces", "60"];
            let command = ["--", "sh", "-c", r#"cat "$0"; exec cat > /dev/null"#, moves];
            let (status, text) = bench(&[&terms, flags, &command].concat());
            assert_eq!(status, 0, "{text}");
            let line: serde_json::Value =
                serde_json::from_str(text.lines().nth(1).unwrap()).unwrap();
            assert_eq!(line["pieces"], 60);
            line["attack_a_piece"].as_f64().unwrap()
        };
        assert!(attack(&["--no-combos"]) < attack(&[]));
    }

    #[test]
    fn a_bot_with_no_move_forfeits() {
        let (status, text) = against_mock(&suggesting(""), "60");
        assert!(status == 0 && text.ends_with("{\"wins\":1,\"losses\":0,\"draws\":0}\n"), "{text}");
    }

    #[test]
    fn a_bot_is_told_the_rules_and_the_position() {
        let heard = tempfile::NamedTempFile::new().unwrap();
        let script = r#"echo '{"type":"info"}'; echo '{"type":"ready"}'; head -n 3 > "$0""#;
        let (status, _) =
            bench(&["tetris-match", "sh", "--", "-c", script, heard.path().to_str().unwrap()]);
        let heard = std::fs::read_to_string(heard).unwrap();
        let lines = Vec::from_iter(heard.lines());
        assert_eq!((status, lines[0]), (1, r#"{"type":"rules","randomizer":"seven_bag"}"#));
        let position: serde_json::Value = serde_json::from_str(lines[1]).unwrap();
        assert!(lines[1].starts_with(r#"{"type":"start","hold":null,"queue":[""#), "{heard}");
        assert!(
            lines[1].contains(r#""combo":0,"back_to_back":false,"randomizer":{"type":"seven_"#)
        );
        assert_eq!(position["board"], serde_json::json!(vec![[(); 10]; 40]));
        assert_eq!(lines[2], SUGGEST);
    }

    #[test]
    fn a_bot_that_fails_is_named_with_the_cause() {
        let cases = [
            ("exit", "60", "Mock has stopped"),
            (":", "2", "Mock sent no suggestion within 2 s"),
            ("echo hello", "60", "which is not JSON"),
            (r#"echo '{"type":"error","reason":"tired"}'"#, "60", "tired"),
            (&suggesting(&flat('T', 4, 9)), "60", "Mock played an illegal move"),
            (&suggesting("{}"), "60", "Mock sent a bad move"),
        ];
        for (on_suggest, patience, cause) in cases {
            let (status, text) = against_mock(on_suggest, patience);
            assert!(status == 1 && text.lines().count() == 1 && text.contains(cause), "{text}");
        }
        assert!(bench(&["tetris-match", "./no-such-bot"]).1.contains("can't start"));
        assert_eq!(bench(&["tetris-match"]).0, 2);
    }
}
