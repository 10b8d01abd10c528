//! Links as chat programs leave them, and links that are damaged.

use quadcade::formats::link::Link;
use quadcade::formats::replay::{self, MAX_REPLAY_BYTES, MAX_TICKS, Purpose, ReplayError};
use quadcade::rules::play::{Mode, Recording, Setup, Timeline};
use quadcade::rules::random::{Random, Seed};
use quadcade::rules::tetris;

use super::players::*;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn short_link() -> String {
    let mut recording = Recording::new(setup(1));
    feed(&mut recording, &inputs(1)[..300]);
    replay::write(recording.replay())
}

/// The envelope as the manual describes it.
fn sealed(version: u8, body: &str) -> String {
    let hash = |text: &str| format!("{:016x}", Seed::from_text(text).branch(0).0);
    let head = format!("{version:02x}{:06x}", body.len());
    let text = format!("{head}{}{body}", &hash(&head)[..4]);
    format!("replay/{text}{}", &hash(&text)[..8])
}

fn body_of(link: &str) -> &str {
    &link["replay/".len() + 12..link.len() - 8]
}

#[test]
fn a_link_survives_chat_programs() {
    let link = short_link();
    let expected = Link::Replay(Purpose::Watch, Box::new(replay::read(&link).unwrap()));
    let address = format!("https://example.org/race/quadcade/?from=chat#{link}");
    let encoded = |text: &str| String::from_iter(text.bytes().map(|byte| format!("%{byte:02X}")));
    let mut variants = vec![encoded(&address), encoded(&encoded(&link)), link.replace('_', "\\_")];
    for text in [&link, &address] {
        for (before, after) in [
            ("  ", " \n"),
            ("", "."),
            ("(", ")."),
            ("<", ">"),
            ("[a](", ")"),
            ("Beat this: ", " ok?"),
            ("A race/replay link: ", " 1. Win #race"),
            ("\u{feff}\"", "\""),
        ] {
            variants.push(format!("{before}{text}{after}"));
        }
        for (place, joint) in
            (1..text.len()).zip(["\n", "\r\n", "%0A", " ", "\n> ", "\u{200b}"].iter().cycle())
        {
            variants.push(format!("{}{joint}{}", &text[..place], &text[place..]));
        }
    }
    for variant in variants {
        assert_eq!(variant.parse().as_ref(), Ok(&expected), "{variant:?}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = short_link();
    for length in "replay/".len()..link.len() {
        for tail in ["", ".", "…", ")"] {
            let read = replay::read(&format!("{}{tail}", &link[..length]));
            assert!(matches!(read, Err(ReplayError::CutShort(_))), "{length}{tail}: {read:?}");
        }
    }
    let followed = format!("{} and good luck with that one", &link[..link.len() - 12]);
    assert_eq!(replay::read(&followed), Err(ReplayError::CutShort(0)));
    let message = link[..link.len() - 30].parse::<Link>().unwrap_err().to_string();
    assert_eq!(message, "the replay is cut short by 30 characters or more");
}

#[test]
fn a_link_with_any_character_changed_says_so() {
    let link = short_link();
    for place in "replay/".len()..link.len() {
        for &digit in DIGITS.iter().filter(|&&digit| digit != link.as_bytes()[place]) {
            let mut altered = link.clone().into_bytes();
            altered[place] = digit;
            let read = replay::read(str::from_utf8(&altered).unwrap());
            assert_eq!(read, Err(ReplayError::Altered), "{} at {place}", digit as char);
        }
    }
    assert_eq!(
        replay::read(&format!("{}!{}", &link[..40], &link[41..])),
        Err(ReplayError::Altered)
    );
}

#[test]
fn a_link_from_a_newer_version_says_so() {
    let link = short_link();
    assert_eq!(sealed(2, body_of(&link)), link);
    assert_eq!(replay::read(&sealed(3, "whatever")), Err(ReplayError::Newer(3)));
    // A body of version 2 starts with the version of its rules.
    assert!(matches!(replay::read(&sealed(2, "8hatever")), Err(ReplayError::Newer(3..))));
}

#[test]
fn more_than_a_day_or_4_mb_is_refused() {
    let mut idle =
        Recording::new(Setup::new(Mode::Puyo(quadcade::rules::puyo::Mode::Practice), ""));
    (0..MAX_TICKS).for_each(|_| idle.tick());
    assert!(replay::read(&replay::write(idle.replay())).is_ok());
    idle.tick();
    assert_eq!(replay::read(&replay::write(idle.replay())), Err(ReplayError::TooLong));
    assert_eq!(replay::read(&"replay/".repeat(MAX_REPLAY_BYTES / 6)), Err(ReplayError::TooLarge));
}

#[test]
fn each_purpose_has_its_link() {
    let game = Recording::new(Setup::new(Mode::Tetris(tetris::Mode::Dig), "7"));
    for (purpose, prefix) in
        [(Purpose::Watch, "replay/"), (Purpose::Race, "race/"), (Purpose::Continue, "continue/")]
    {
        let link = replay::link(purpose, game.replay());
        assert!(link.starts_with(prefix));
        assert_eq!(link.parse(), Ok(Link::Replay(purpose, Box::new(game.replay().clone()))));
    }
}

#[test]
fn a_forged_body_is_refused_or_plays_without_a_panic() {
    let (random, mut played) = (&mut Random::new(Seed(1)), 0);
    for number in (0..13).chain(42..70) {
        let mut recording = Recording::new(setup(number));
        feed(&mut recording, &inputs(number)[..600]);
        let link = replay::write(recording.replay());
        for _ in 0..150 {
            let mut body = body_of(&link).as_bytes().to_vec();
            let reach = pick(random, &[30, body.len() as u32]);
            body[random.below(reach) as usize] = pick(random, DIGITS);
            match replay::read(&sealed(version_of(&link), str::from_utf8(&body).unwrap())) {
                Ok(forged) => played += u32::from(Timeline::new(forged).end().moment() > 0),
                Err(ReplayError::Newer(_)) => assert_eq!(version_of(&link), 2),
                Err(error) => {
                    assert!(matches!(error, ReplayError::Impossible | ReplayError::TooLong))
                }
            }
        }
    }
    assert!(played > 500, "only {played} were read");
}

#[test]
fn a_long_link_is_told_from_chess_whatever_follows_it() {
    let link = replay::write(recorded(6).replay()) + &"A".repeat(5000);
    assert!(replay::is_meant(&format!("{link}1. Good luck")));
    assert!(!replay::is_meant("[Site \"https://example.org/replay/12345\"]\n\n1. e4 *"));
}
