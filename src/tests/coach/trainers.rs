use super::hands::{go_on, open, press};
use crate::bots::solving::tetris::finesse;
use crate::formats::fumen::{self, Page};
use crate::formats::task::read_pieces;
use crate::platform::Input;
use crate::rig::Rig;
use crate::rules::tetris::Field;
use crate::tests::fit::check;

const KEYS: [(&str, &str); 7] = [
    ("Move left", "KeyA"),
    ("Move right", "KeyD"),
    ("Turn right", "KeyW"),
    ("Turn left", "KeyZ"),
    ("Lower it", "KeyS"),
    ("Set it aside", "KeyC"),
    ("Drop it", "Space"),
];

/// Follows the hints to the result, and returns the keys that they named.
fn follow_hints(rig: &mut Rig) -> String {
    let mut keys = String::new();
    while !rig.app.status().contains("Clean builds") {
        let named = KEYS.iter().find(|it| rig.app.status().contains(it.0)).map(|it| it.1);
        rig.tap(named.unwrap_or("KeyH"));
        keys.extend(named.map(|key| format!("{key} ")));
        assert!(keys.len() < 2000 && (named.is_some() || rig.app.status().contains("Hint")));
    }
    keys
}

#[test]
fn every_opener_can_be_built_from_its_hints_whatever_the_seed() {
    for name in ["tki", "pco", "mko", "dt-cannon", "ajanba", "pelican"] {
        for seed in 0..3 {
            let mut rig = Rig::new();
            open(&mut rig, &format!("tetris/openers?opener={name}&seed={seed}"));
            follow_hints(&mut rig);
            rig.expect("Clean builds 0/5");
        }
    }
}

#[test]
fn the_page_names_just_the_openers_that_its_bag_allows() {
    let mut allowed = 0;
    for seed in 0..8 {
        let mut rig = Rig::new();
        open(&mut rig, &format!("tetris/openers?seed={seed}"));
        check(&mut rig, true);
        let is_allowed = rig.app.status().contains("It allows TKI");
        rig.click("TKI");
        assert_eq!(rig.address == format!("tetris/openers?opener=tki&seed={seed}"), is_allowed);
        allowed += usize::from(is_allowed);
    }
    assert!((1..8).contains(&allowed));
}

#[test]
fn the_outlines_go_after_two_clean_builds_and_five_learn_it() {
    let link = "tetris/openers?opener=tki&seed=1";
    let mut rig = Rig::new();
    open(&mut rig, link);
    let keys = follow_hints(&mut rig);
    for builds in 1..=5 {
        open(&mut rig, link);
        assert_eq!(rig.app.status().contains("from memory"), builds > 2);
        assert_eq!(rig.app.status().contains("Hint"), builds <= 2);
        rig.tap(&keys);
        rig.expect(&format!("Clean builds {builds}/5"));
    }
    rig.expect("Learned");
    go_on(&mut rig);
    rig.tap("KeyH");
    assert_eq!(rig.app.context.store.progress().mark("opener-tki"), 4);
}

#[test]
fn a_pasted_fumen_becomes_a_drill_by_its_pages_or_by_its_colours() {
    let (mut field, mut pages) = (Field::default(), Vec::new());
    for piece in read_pieces(&field, "In1 In5 On9 Tn2").unwrap() {
        pages.push(Page::new(field.clone()));
        pages.last_mut().unwrap().piece = Some(piece);
        field.place(piece);
        field.clear_full_rows();
    }
    let picture = |rows: &[&str]| vec![Page::new(Field::from_rows(rows).unwrap())];
    let coloured = picture(&["..ZZ......", "TTTZZLLLOO", "XTXXXLXXOO"]);
    for (pages, last_row) in [(pages, ".TTT....OO"), (coloured, "..ZZ......")] {
        let mut rig = Rig::new();
        open(&mut rig, "tetris/openers");
        rig.send([Input::Paste(fumen::write(&pages))]);
        rig.reload();
        follow_hints(&mut rig);
        assert!(rig.app.board().ends_with(last_row), "{}", rig.app.board());
    }
    let mut rig = Rig::new();
    open(&mut rig, "tetris/openers");
    rig.send([Input::Paste(fumen::write(&picture(&["TTT......."])))]);
    rig.expect("the fumen has no pieces that can be played");
}

#[test]
fn finesse_deals_what_was_misplayed_until_it_is_played_right() {
    let mut rig = Rig::playing("tetris/sprint?seed=1");
    let first =
        rig.app.board().chars().find(char::is_ascii_lowercase).unwrap().to_ascii_uppercase();
    rig.tap(&("KeyA ".repeat(6) + "Space"));
    rig.lose();
    let (worst, mut rounds) = (format!("{first}n1"), 0);
    open(&mut rig, "tetris/finesse");
    check(&mut rig, false);
    while rig.address.contains(&worst) {
        for word in rig.address.clone().split_once('=').unwrap().1.split('-') {
            if word == worst && rounds == 0 {
                rig.tap(&("KeyA ".repeat(6) + "Space"));
                rig.expect("6 presses");
                rig.wait(1200.0);
                rig.expect("Wall ←");
            }
            press(&mut rig, &finesse(read_pieces(&Field::default(), word).unwrap()[0]));
            rig.tap("Space");
        }
        rig.expect(if rounds == 0 { "Finesse faults 1" } else { "Flawless" });
        go_on(&mut rig);
        rounds += 1;
    }
    assert!((2..=4).contains(&rounds), "{rounds}");
}
