//! The commands that open no window, run as the real program with no display.

use std::path::Path;
use std::process::Command;

/// The exit status, standard output and standard error.
fn run_in(data: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadcade"));
    let output = command
        .args(arguments)
        .env("QUADCADE_DATA_DIR", data)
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
    let (status, help, _) = run(&["perft", "--help"]);
    assert!(status == 0 && help.contains("quadcade scores [--json]"));
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run(&["perft", "tetris", "IOL"]), (0, "5266\n".to_owned(), String::new()));
    assert_eq!(run(&["perft", "--spins", "tetris", "i, o"]).1, "153\n");
}

#[test]
fn a_wrong_call_is_one_line_and_status_2() {
    assert_fault(run(&["--fast"]), 2, "unknown option \"--fast\"");
    assert_fault(run(&["score"]), 2, "\"score\" is neither a command nor a link");
    assert_fault(run(&["scores", "all"]), 2, "unexpected argument \"all\"");
    assert_fault(run(&["perft", "tetris"]), 2, "needs a game and a queue");
    assert_fault(run(&["perft", "tetris", "IOX"]), 2, "\"X\" is not one of the pieces");
    assert_fault(run(&["perft", "tetris", &"I".repeat(99)]), 2, "1 to 12 pieces");
}

#[test]
fn no_display_is_one_line() {
    // Elsewhere a window would open.
    if std::env::consts::OS == "linux" {
        assert_fault(run(&[]), 1, "there is no display");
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
fn damaged_scores_are_a_fault_and_are_left_where_they_are() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("scores.json");
    std::fs::write(&file, r#"{"a":1,"z":[1,2"#).unwrap();
    assert_fault(run_in(data.path(), &["scores"]), 1, "damaged: it is cut short");
    assert!(file.exists());
}
