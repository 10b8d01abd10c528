//! `quadcade verify`, and the recorded games that every later release must play the same.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use quadcade::formats::replay;
use quadcade::rules::{puyo, tetris};

/// The exit status, and standard output or else standard error.
fn verify(arguments: &[&str], input: &[u8]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadcade"));
    command
        .arg("verify")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/replays-v1").join(name)
}

#[test]
fn a_recorded_game_of_every_mode_gives_its_recorded_result() {
    let tetris = tetris::Mode::ALL.iter().map(|mode| format!("tetris-{}", mode.name()));
    let puyo = puyo::Mode::ALL.iter().map(|mode| format!("puyo-{}", mode.name()));
    let names = tetris.chain(puyo).filter(|name| !name.ends_with("practice"));
    let mixed = ["tetris-computer-against-puyo", "tetris-three-seats-against-puyo"];
    for name in names.chain(mixed.map(str::to_owned)) {
        let files = ["", "../replays-v2/"].map(|folder| fixture(&format!("{folder}{name}.txt")));
        let file = files.into_iter().find(|file| file.exists()).expect(&name);
        let expected = fs::read_to_string(file.with_extension("json")).unwrap();
        assert_eq!(
            verify(&[file.to_str().unwrap()], b""),
            (0, expected.replace('\r', "")),
            "{name}"
        );
        let link = fs::read_to_string(file).unwrap();
        assert_eq!(replay::write(&replay::read(&link).unwrap()), link.trim_end(), "{name}");
    }
}

#[test]
fn a_link_an_address_and_standard_input_verify_alike() {
    let link = fs::read_to_string(fixture("tetris-dig.txt")).unwrap();
    let expected = verify(&[link.trim_end()], b"");
    assert!(
        expected.1.contains(r#""mode":"dig","seed":"k7m2qx","rules_version":1,"status":"won""#)
    );
    assert_eq!(
        verify(&[&format!("https://example.org/#{}", &link[..19]), &link[19..]], b""),
        expected
    );
    let utf16 = Vec::from_iter(format!("\u{feff}{link}").encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(verify(&["-"], &utf16), expected);
}

#[test]
fn a_fault_is_one_line_that_names_its_cause() {
    let link = fs::read_to_string(fixture("tetris-dig.txt")).unwrap();
    for (arguments, status, cause) in [
        (&[&link[..99]][..], 1, "cut short"),
        (&["no-such-file"], 1, "can't read"),
        (&["-"], 1, "no replay/ link"),
        (&["https://example.org/#tetris/dig"], 1, "no replay/ link"),
        (&[], 2, "not provided: <FILE|LINK>"),
    ] {
        let (code, message) = verify(arguments, b"");
        assert!(
            code == status && message.lines().count() == 1 && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_stored_unfinished_game_is_verified_to_its_last_piece() {
    let (folder, backup) = (tempfile::tempdir().unwrap(), fixture("../backup-v2.json"));
    let mut import = Command::new(env!("CARGO_BIN_EXE_quadcade"));
    import.env("QUADCADE_DATA_DIR", folder.path()).arg("import").arg(backup).output().unwrap();
    let file = folder.path().join("save-215044539201520.json");
    let (status, report) = verify(&[file.to_str().unwrap()], b"");
    assert!(status == 0 && report.contains(r#""pieces":3,"#), "{report}");
}
