//! Seeded presses, clicks, touches and resizes on every screen. `QUADCADE_MONKEY` sets how many.

use super::rooms::Friends;
use super::screens::{REPLAYS, openings};
use crate::platform::{Input, PointerPhase};
use crate::rig::{Rig, down, up};
use crate::rules::random::{Random, Seed};
use crate::text::{Language, text};

const KEYS: &str = "ArrowLeft ArrowRight ArrowUp ArrowDown ArrowDown Enter Enter Space Space Space Escape KeyA KeyD KeyW KeyC \
    KeyP KeyR KeyU KeyY KeyH KeyN KeyB KeyT KeyF KeyG KeyV KeyM Comma Period Home End Delete Digit1 Digit2 Digit5 Pad1South Pad2East Pad1Start";
const TEXTS: [&str; 7] = [
    REPLAYS[0],
    REPLAYS[1],
    include_str!("../../tests/fixtures/backup-v1.json"),
    "v115@bhA8SeRQJvhAAAA",
    r#"{"handling":{"das":1.3,"arr":0.1,"irs":"hold"}}"#,
    "1. e4 e5 2. Nf3 *\n\n1. d4 *",
    "\u{0}junk",
];
const SIZES: [(i32, i32); 8] =
    [(1, 1), (30, 700), (700, 30), (320, 568), (568, 320), (390, 844), (1280, 720), (1280, 720)];
const INPUTS_A_VISIT: u32 = 400;

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

fn word(random: &mut Random, words: &'static str) -> &'static str {
    pick(random, &Vec::from_iter(words.split_whitespace()))
}

fn act(rig: &mut Rig, random: &mut Random) {
    let screen = rig.metrics.screen;
    let place = (random.below(screen.w as u32) as i32, random.below(screen.h as u32) as i32);
    let phase = pick(
        random,
        &[PointerPhase::Down, PointerPhase::Move, PointerPhase::Up, PointerPhase::Cancel],
    );
    match random.below(200) {
        0 => rig.send([Input::Paste(pick(random, &TEXTS).to_owned())]),
        1 => {
            rig.send([pick(random, &[&Input::FocusLost, &Input::Copy, &Input::Wheel(300)]).clone()])
        }
        2 if random.below(2) == 0 => rig.write("a-7"),
        2 => rig.send([Input::Edited("さくら 김\u{301}\n".repeat(random.below(4) as usize))]),
        3..6 => {
            let (width, height) = pick(random, &SIZES);
            rig.resize(width, height, pick(random, &[1.0, 1.0, 2.625]));
        }
        6..12 => rig.send([down(word(random, KEYS))]),
        12..18 => rig.send([up(word(random, KEYS))]),
        18..28 => rig.point(phase, place.0, place.1),
        28..38 => rig.finger(random.below(3), phase, place),
        38..48 => rig.touch(place),
        48..66 => {
            // Most controls carry words, so aiming at words finds them.
            let lines = rig.written();
            let (_, line) =
                lines.get(random.below(lines.len() as u32) as usize).cloned().unwrap_or_default();
            rig.click_at(line.x, line.y);
        }
        _ => rig.tap(word(random, KEYS)),
    }
    rig.now += pick(random, &[0.0, 16.0, 16.0, 120.0, 400.0]);
}

/// By Escape where that leads back, and otherwise by the button that does.
fn find_the_menu(rig: &mut Rig) {
    rig.resize(1280, 720, 1.0);
    rig.send([Input::FocusLost]);
    for _ in 0..400 {
        if rig.path.len() == 1 {
            return;
        }
        rig.now += 1000.0;
        match [text!("menu"), text!("back")].into_iter().find(|label| rig.find(label).is_some()) {
            Some(label) => rig.click(label),
            None => rig.tap("Escape"),
        }
    }
    panic!("a dead end: {}", rig.app.status());
}

#[test]
fn a_monkey_meets_no_panic_and_no_dead_end() {
    let (mut rig, openings, languages) = (Rig::new(), openings(), Vec::from_iter(Language::all()));
    let visits = std::env::var("QUADCADE_MONKEY").map_or(openings.len(), |inputs| {
        inputs.parse::<usize>().unwrap() / INPUTS_A_VISIT as usize
    });
    for (visit, open) in (0..).zip(openings.iter().cycle().take(visits)) {
        let random = &mut Random::new(Seed(visit));
        rig = Rig::with(rig.storage);
        rig.speak(pick(random, &languages).tag());
        open(&mut rig);
        for count in 0..INPUTS_A_VISIT {
            if count % 4 == 0 {
                rig.look();
            }
            act(&mut rig, random);
        }
        find_the_menu(&mut rig);
    }
}

#[test]
fn monkeys_in_a_room_meet_no_panic() {
    let mut seen = String::new();
    let links = [
        "tetris/online?rival=puyo",
        "puyo/online",
        "tetris/online?race=1",
        "chess/online?clock=1",
        "tictactoe/online",
    ];
    for (seed, link) in (0..).zip(links) {
        let (mut friends, random) = (Friends::playing(link, 3), &mut Random::new(Seed(seed)));
        let address = friends[0].address.clone();
        for count in 0..1200 {
            let rig = &mut friends[count % 3];
            let now = rig.now;
            match random.below(100) {
                0 => rig.reload(),
                1 if rig.address != address => rig.send([Input::Link(address.clone())]),
                _ => {
                    act(rig, random);
                    // The friends' clocks run together.
                    rig.now = now;
                }
            }
            rig.look();
            seen += &rig.app.status();
            friends.wait(34.0);
        }
    }
    for words in ["The match goes on", "Rules", "Seat", "Rematch", "Say"] {
        assert!(seen.contains(words), "they never came to {words}");
    }
}
