//! Random rules, played with random handling.

use quadcade::formats::link::{self, Link};
use quadcade::formats::replay;
use quadcade::rules::Change;
use quadcade::rules::play::{Action, Mode, Recording, Setup};
use quadcade::rules::random::{Random, Seed};
use quadcade::rules::tetris::{self, Buffering, Handling, Rule, Values};

use super::players::{BUTTONS, pick};

fn setup(random: &mut Random) -> Setup {
    let mut setup = Setup::new(Mode::Tetris(tetris::Mode::Custom), &random.below(1000).to_string());
    setup.level = 1 + random.below(20);
    for rule in Rule::chosen() {
        let Values { range, named, .. } = rule.values();
        // The small numbers and the ends matter the most.
        let numbers = range
            .clone()
            .take(12)
            .chain(range.clone().next_back())
            .chain(range.skip(random.below(100) as usize).take(2));
        let values =
            numbers.chain(named.iter().flat_map(|it| [it.0; 4])).chain([setup.tetris[rule]; 6]);
        let rules = setup.tetris.with(rule, pick(random, &Vec::from_iter(values)));
        setup.tetris = if rules.are_sound() { rules } else { rules.with(Rule::Lines, 0) };
    }
    setup
}

fn handling(random: &mut Random) -> Handling {
    let [das, arr, dcd] = [(); 3].map(|()| pick(random, &[0, 1, 3, 47, 50, 335, 1000, u16::MAX]));
    let [keeps_charge, guards_hard_drop] = [(); 2].map(|()| random.below(2) == 0);
    let [irs, ihs] = [(); 2].map(|()| pick(random, &Buffering::ALL));
    Handling {
        das,
        arr,
        dcd,
        soft_drop: pick(random, &[0, 1, 6, 40, 255]),
        keeps_charge,
        guards_hard_drop,
        irs,
        ihs,
    }
}

fn games() -> impl Iterator<Item = Recording> {
    (0..400).map(|number| {
        let random = &mut Random::new(Seed(number));
        let mut setup = setup(random);
        setup.handlings = vec![handling(random)];
        let mut live = Recording::new(setup);
        for _ in 0..3000 {
            match random.below(200) {
                0 => live.apply(Action::Handling(0, handling(random))),
                1..20 => live.apply(Action::Change(0, Change::At(random.below(50) as u8))),
                20..45 => live.apply(Action::Change(0, Change::Press(pick(random, &BUTTONS)))),
                45..90 => live.apply(Action::Change(0, Change::Release(pick(random, &BUTTONS)))),
                _ => live.tick(),
            }
            live.take_events();
        }
        live
    })
}

#[test]
fn any_custom_game_reads_back_from_its_link_and_from_its_replay() {
    let (mut pieces, mut ended) = (0, 0);
    for live in games() {
        let mut setup = live.play().setup().clone();
        setup.handlings = vec![Handling::default()];
        let text = link::of_setup(&setup);
        let Ok(Link::Tetris(link)) = text.parse() else { panic!("{text} is refused") };
        assert_eq!(link.setup(), setup, "{text}");
        assert_eq!(link::is_timed(&link::table_of(&setup)), setup.is_timed(), "{text}");

        let read = replay::read(&replay::write(live.replay())).unwrap();
        assert_eq!((&read, &read.simulate()), (live.replay(), live.play()), "{text}");
        (pieces, ended) = (pieces + live.play().pieces(), ended + u32::from(live.play().is_over()));
    }
    assert!(pieces > 3000 && ended > 100, "too tame: {pieces}, {ended}");
}

#[test]
fn a_bad_value_is_refused_by_name() {
    for (link, words) in [
        ("tetris/custom?previews=9", "previews can't be \"9\""),
        ("tetris/custom?kicks=ars", "kicks can't be \"ars\""),
        ("tetris/custom?lines=5&dig=5", "either lines or dig"),
        ("tetris/sprint?lines=0", "lines can't be \"0\""),
        ("tetris/sprint?hold=off", "\"hold\""),
        ("tetris/classic?rules=league", "\"rules\""),
        ("tetris/computer?rounds=0", "rounds \"0\""),
    ] {
        let refusal = link.parse::<Link>().unwrap_err().to_string();
        assert!(refusal.contains(words), "{link}: {refusal}");
    }
}
