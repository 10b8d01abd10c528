//! Links as people paste them.

use quadcade::formats::link::{Link, MAX_LINK_BYTES};
use quadcade::rules::tetris::Mode;

fn read(text: &str) -> (Mode, Option<String>, Option<u32>) {
    match text.parse() {
        Ok(Link::Tetris(start)) => (start.mode, start.seed, start.level),
        other => panic!("{text} gave {other:?}"),
    }
}

fn refusal(text: &str) -> String {
    text.parse::<Link>().unwrap_err().to_string()
}

#[test]
fn a_link_reads_the_same_however_it_arrives() {
    for text in [
        "tetris/classic?seed=7&level=3",
        "#tetris/classic?level=3&seed=7",
        " /Tetris/CLASSIC/?Seed=7&level=3&\r\n",
        "index.html#tetris/classic?seed=7&level=3",
        "https://example.org/arcade/?from=chat#tetris/classic?seed=7&level=3",
        "tetris%2Fclassic%3Fseed%3D7%26level%3D3",
    ] {
        assert_eq!(read(text), (Mode::Classic, Some("7".to_owned()), Some(3)), "{text}");
    }
}

#[test]
fn a_seed_is_any_text() {
    for (written, seed) in
        [("caf%C3%A9%20%26", "café &"), ("café", "café"), ("100%", "100%"), ("a#b=c?:", "a#b=c?:")]
    {
        assert_eq!(read(&format!("tetris/marathon?seed={written}")).1.as_deref(), Some(seed));
    }
}

#[test]
fn what_is_left_out_has_a_default() {
    assert_eq!(read("tetris"), (Mode::Marathon, None, None));
    assert_eq!(read("tetris/classic?seed="), (Mode::Classic, None, None));
    for text in ["", "#", "https://example.org/arcade/", "index.html?x=1"] {
        assert_eq!(text.parse(), Ok(Link::Menu), "{text}");
    }
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    assert!(refusal("pong/solo").starts_with("there is no game \"pong\""));
    assert!(refusal("tetris:classic").starts_with("there is no game"));
    assert!(
        refusal("tetris/maraton")
            .starts_with("there is no mode \"maraton\" (try marathon, classic")
    );
    assert!(refusal("tetris/marathon?sede=1").starts_with("there is no option \"sede\""));
    for level in ["0", "21", "-1", "two", "", "99999999999"] {
        assert_eq!(
            refusal(&format!("tetris/marathon?level={level}")),
            format!("level \"{level}\" is not a number from 1 to 20")
        );
    }
    assert!(refusal(&"x".repeat(MAX_LINK_BYTES + 1)).contains("longer than"));
    assert!(!refusal("tetris/a%0Ab").contains('\n'));
}
