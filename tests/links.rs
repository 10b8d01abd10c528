//! Links as people paste them.

use quadcade::formats::fumen;
use quadcade::formats::link::{Link, MAX_LINK_BYTES, PuyoLink};
use quadcade::rules::puyo;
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
        refusal("tetris/maraton").starts_with("there is no mode \"maraton\" (try marathon, sprint")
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

#[test]
fn a_fumen_opens_in_practice_with_or_without_a_link_around_it() {
    const DATA: &str =
        "v115@vhCAgWuAUYHDBQDxRA1dE6B0XHDBQpjRASom2AwngH?BFbcRAF2DfEkUL6Bl/K+BQYAAAAAAAAPAA";
    let encoded = DATA.replace('@', "%40").replace('+', "%2B").replace('?', "%3F");
    for (text, page) in [
        (format!("tetris/practice?fumen={DATA}&page=2"), Some(2)),
        (format!("https://example.org/#tetris/practice?page=3&fumen={encoded})."), Some(3)),
        (format!("tetris/practice?fumen=https://example.org/#?d={DATA}"), None),
        (format!("https://fumen.zui.jp/?{DATA}"), None),
        (DATA.to_owned(), None),
    ] {
        let Ok(Link::Tetris(start)) = text.parse() else { panic!("{text} is refused") };
        assert_eq!((start.mode, start.page), (Mode::Practice, page));
        assert_eq!(start.fumen, Some(fumen::read(DATA).unwrap()), "{text}");
    }
    assert_eq!(refusal("tetris/practice?fumen=v115@vh"), "in the fumen, page 1 is cut short");
    assert_eq!(refusal("tetris?fumen=v115@vhAAgH"), "only tetris/practice starts from a fumen");
    assert!(refusal("tetris/practice?page=0").contains("not a number from 1"));
}

fn read_puyo(text: &str) -> PuyoLink {
    match text.parse() {
        Ok(Link::Puyo(start)) => start,
        other => panic!("{text} gave {other:?}"),
    }
}

#[test]
fn every_puyo_mode_has_a_link() {
    use puyo::Mode::*;
    let modes = ["", "endless", "rocks", "practice", "computer", "Two-Players"];
    assert_eq!(
        modes.map(|mode| read_puyo(&format!("puyo/{mode}"))),
        [Endless, Endless, Rocks, Practice, Computer, TwoPlayers].map(PuyoLink::new)
    );
}

#[test]
fn a_puyo_link_may_give_colours_and_a_field() {
    let start = read_puyo("puyo/practice?seed=7&level=15&colours=5&field=9i0");
    assert_eq!((start.seed.as_deref(), start.level, start.colours), (Some("7"), Some(15), Some(5)));
    assert_eq!(start.field.unwrap().to_rows(), ["RRGG.."]);
    assert_eq!(read_puyo("puyo?colors=3").colours, Some(3));
}

#[test]
fn a_bad_puyo_link_is_refused_with_its_cause() {
    for (text, cause) in [
        ("puyo/computer?level=6", "level \"6\" is not a number from 1 to 5"),
        ("puyo/rocks?level=16", "level \"16\" is not a number from 1 to 15"),
        ("puyo?colours=2", "colours \"2\" is not a number from 3 to 5"),
        ("puyo/endless?field=9i0", "only puyo/practice starts from a field"),
        ("puyo/practice?field=9*0", "in the field, row 1 has \"*\", which is not a puyop digit"),
        ("tetris?colours=4", "there is no option \"colours\" (try seed, level, rules)"),
    ] {
        assert_eq!(refusal(text), cause);
    }
}
