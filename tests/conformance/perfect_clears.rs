//! solution-finder's counts of the queues that have a perfect clear.

use std::process::Command;

use nanoserde::DeJson;

#[derive(DeJson)]
struct Case {
    fumen: String,
    pattern: String,
    lines: u32,
    solved: u32,
    of: u32,
}

#[test]
#[ignore = "needs QUADCADE_CONFORMANCE"]
fn solve_gives_the_same_counts() {
    for (line, case) in super::cases::<Case>("tetris/perfect-clears.jsonl") {
        let output = Command::new(env!("CARGO_BIN_EXE_quadcade"))
            .args(["solve", &case.fumen, &case.pattern, "--lines", &case.lines.to_string()])
            .output()
            .unwrap();
        let expected = format!("{}/{}\n", case.solved, case.of);
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "line {line}");
    }
}
