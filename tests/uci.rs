//! The chess engine and its benchmarks, run as the real program. Nothing here is timed.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_quadcade");
const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - -";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).env_remove("DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Standard output, or else the fault.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut process = start(arguments);
    process.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = process.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn uci(input: impl AsRef<[u8]>) -> String {
    run(&["uci"], input).unwrap()
}

fn best_moves(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.strip_prefix("bestmove ")?.split(' ').next()).collect()
}

/// A figure from the last `info` line.
fn last_figure(output: &str, name: &str) -> u64 {
    let info = output.lines().rfind(|line| line.starts_with("info")).unwrap();
    info.split(' ').skip_while(|&word| word != name).nth(1).unwrap().parse().unwrap()
}

#[test]
fn introduces_itself() {
    let output = uci("uci\r\nsetoption name hash value 1\nucinewgame\n joho \t isready\nquit\n");
    assert!(output.starts_with("id name Quadcade") && output.contains("\nid author "));
    assert!(output.ends_with("uciok\nreadyok\n"), "{output}");
}

#[test]
fn a_byte_order_mark_does_not_hide_the_first_command() {
    assert_eq!(uci("\u{feff}isready\r\n"), "readyok\n");
}

#[test]
fn answers_every_kind_of_go() {
    let limits = [
        "depth 3",
        "nodes 1",
        "movetime 0",
        "mate 1",
        "wtime 900 btime 1 winc 10 binc 10 movestogo 3",
        "wtime -5 btime -5 movestogo 0",
        "infinite",
        "depth soon",
    ];
    for limit in limits {
        let output = uci(format!("position fen {MATE_IN_ONE} 0 1\ngo {limit}\n"));
        assert_eq!(best_moves(&output), ["a1a8"], "go {limit}");
        assert!(output.contains("score mate 1 "), "{output}");
    }
}

#[test]
fn keeps_to_its_limits() {
    assert_eq!(last_figure(&uci("go depth 4\n"), "depth"), 4);
    assert!((5000..5500).contains(&last_figure(&uci("go nodes 5000\n"), "nodes")));
    assert_eq!(best_moves(&uci("go searchmoves h2h4 depth 3\n")), ["h2h4"]);
    assert_eq!(best_moves(&uci("go wtime 200 btime 999999999\n")).len(), 1);
}

#[test]
fn follows_the_moves_given() {
    let output = uci("position startpos moves f2f3 e7e5 g2g4\ngo depth 2\n\
                      position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 2\n\
                      position fen 8/5P1k/5K2/8/8/8/8/8 w - - 0 1\ngo nodes 20000\n");
    assert_eq!(best_moves(&output), ["d8h4", "0000", "f7f8r"]);
}

#[test]
fn an_endless_search_answers_isready_and_waits_for_its_end() {
    for (position, go, end) in [
        ("startpos".to_owned(), "infinite", "stop"),
        (format!("fen {MATE_IN_ONE}"), "infinite", "stop"),
        ("startpos".to_owned(), "ponder depth 2", "ponderhit"),
        ("startpos".to_owned(), "depth 60", "quit"),
    ] {
        let mut process = start(&["uci"]);
        let mut input = process.stdin.take().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut ask = |request: &str| {
            writeln!(input, "{request}").unwrap();
            lines.find(|line| !line.starts_with("info")).unwrap()
        };
        assert_eq!(ask(&format!("position {position}\ngo {go}\nisready")), "readyok");
        assert!((0..20).all(|_| ask("isready") == "readyok"));
        assert!(ask(end).starts_with("bestmove "));
        // `wait` closes the input that the process holds.
        process.stdin = Some(input);
        assert!(process.wait().unwrap().success());
    }
}

#[test]
fn malformed_lines_change_nothing() {
    let mut input = Vec::new();
    input.extend(
        b"\xff\xfe\0\n\nstop\nposition\nposition fen\nposition fen 8/8/8/8/8/8/8/8 w - -\n",
    );
    input.extend(b"position startpos moves e2e5\nsetoption\nsetoption name Hash value -1\n");
    input.extend(format!("position fen {MATE_IN_ONE}\n").bytes());
    input.extend(vec![b'x'; 3 << 20]);
    input.extend(b"\ngo depth 99999999999999999999999 nodes 500");
    let output = uci(input);
    assert_eq!(output.matches("info string").count(), 7, "{output}");
    assert_eq!(best_moves(&output), ["a1a8"]);
}

#[test]
fn a_match_can_be_played_in_pieces() {
    let play = |first, games| {
        let limits = ["--nodes", "200", "--first", first, "--games", games];
        run(&[&["bench", "chess-match", PROGRAM, "uci"][..], &limits].concat(), "").unwrap()
    };
    let (whole, piece) = (play("1", "2"), play("2", "1"));
    assert_eq!(whole.lines().nth(1), piece.lines().next());
    // The same player on both sides of one opening plays the same game twice.
    assert!(whole.ends_with("\"points\":1.0}}\n"), "{whole}");
}

#[test]
fn a_match_names_what_is_wrong_with_the_opponent() {
    let fault = |words: &[&str]| run(&[&["bench", "chess-match"], words].concat(), "").unwrap_err();
    assert!(fault(&["./no-such-engine"]).contains("can't start"));
    assert!(fault(&[PROGRAM, "help"]).contains("has stopped"));
    assert!(fault(&[PROGRAM, "uci", "--options", "Elo=1"]).contains("has no option"));
}

#[test]
fn a_suite_counts_what_is_solved() {
    let suite = |text: String| run(&["bench", "chess-suite", "-", "--nodes", "500"], text);
    let text = format!("{0} bm Ra8#; id \"a\";\n{0} bm Ra7 Kf1;\n{0} am Ra7;\n", MATE_IN_ONE);
    assert_eq!(suite(text).unwrap(), "{\"positions\":3,\"solved\":2,\"missed\":[2]}\n");
    assert!(suite(format!("{MATE_IN_ONE} bm Qa8;")).unwrap_err().contains("bad position 1"));
}

#[test]
fn tuning_reads_self_play_and_writes_a_network() {
    let folder = tempfile::tempdir().unwrap();
    let [positions, teacher, network] = ["positions.txt", "teacher.nnue", "chess.bin"]
        .map(|name| folder.path().join(name).display().to_string());
    let tune = |text: &str, weights: &[u8]| {
        std::fs::write(&positions, text).and(std::fs::write(&teacher, weights)).unwrap();
        run(
            &[
                "bench",
                "chess-tune",
                &positions,
                &teacher,
                &network,
                "--rounds",
                "2",
                "--samples",
                "500",
            ],
            "",
        )
    };
    // A network of the teacher's shape, with every weight 0.
    let mut blank = vec![
        0;
        12 + 4
            + 2 * 1024
            + 22_528 * (2 * 1024 + 4 * 8)
            + 8 * (4 + 16 * (4 + 1024) + 33 * (4 + 32))
    ];
    blank[..4].copy_from_slice(&0x7af3_2f20_u32.to_le_bytes());
    let text = run(&["bench", "chess-self-play", "--games", "2", "--nodes", "200"], "").unwrap();
    tune(&text, &blank).unwrap();
    assert_eq!(
        std::fs::read(&network).unwrap().len(),
        include_bytes!("../assets/networks/chess.bin").len()
    );
    assert!(tune(&text, &blank[..1000]).unwrap_err().contains("is not Stockfish"));
    assert!(tune("nonsense", &[]).unwrap_err().contains("line 1"));
}

#[test]
fn never_answers_for_the_position_before() {
    let stale = include_str!("fixtures/inputs/uci-stale-position.txt");
    let output = uci(format!("{stale}position startpos moves e2e5\ngo depth 1\n"));
    let [first, second] = best_moves(&output)[..] else { panic!("{output}") };
    assert!(first.contains(['7', '8']) && second == "0000", "{output}");
}

#[test]
fn takes_a_bots_usual_options_and_names_a_move_to_ponder() {
    let options = "setoption name Move Overhead value 100\nsetoption name Threads value 4\n";
    let output = uci(format!("uci\n{options}go depth 4\n"));
    assert!(output.contains("name Move Overhead type spin") && output.contains("name Threads"));
    assert!(!output.contains("no such option") && output.contains(" ponder "), "{output}");
}
