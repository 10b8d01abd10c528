//! Opening something never overwrites, and a link with moves opens exactly those.

use super::chess::{click, rank, wait_for};
use super::slips::playing;
use crate::formats::replay::{self, Purpose};
use crate::platform::Input;
use crate::rig::Rig;

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[test]
fn a_fen_or_pgn_that_is_pasted_again_leaves_the_game_played_from_it() {
    for text in [START, "4k3/8/8/8/8/8/3PP3/4K3 w", "1. Nf3 Nf6 *"] {
        let mut rig = Rig::playing("chess/two-players");
        click(&mut rig, "a2 a3");
        for (count, squares) in [(2, "e2 e4"), (3, "d2 d4")] {
            rig.send([Input::Paste(text.to_owned())]);
            assert_eq!(rank(&rig, 4), "........");
            rig.tap(if rig.find("8").unwrap().y > 300 { "KeyF" } else { "" });
            click(&mut rig, squares);
            assert_eq!(rig.unfinished(), count, "{text}");
        }
    }
}

#[test]
fn each_continue_link_has_a_game_of_its_own() {
    let links = [3, 5].map(|pieces| {
        let rig = playing("tetris/marathon?seed=1", pieces);
        let store = &rig.app.context.store;
        let log = store.open_save(store.unfinished().next().unwrap().id).unwrap().save.log;
        let mut recorded = replay::read(log.lines().nth(1).unwrap()).unwrap();
        log.lines().skip(2).for_each(|line| replay::append(&mut recorded, line).unwrap());
        replay::link(Purpose::Continue, &recorded)
    });
    let mut rig = Rig::new();
    let stacks = links.clone().map(|link| {
        rig.start(&link);
        rig.tap("Space");
        rig.stack()
    });
    for (link, stack) in links.iter().zip(stacks) {
        rig.start(link);
        assert_eq!(rig.stack(), stack);
    }
}

#[test]
fn a_later_link_replaces_the_earlier_turn_and_the_rematch_starts_afresh() {
    let mut rig = Rig::playing("chess/two-players?moves=f2f3");
    rig.tap("KeyF");
    click(&mut rig, "e7 e5");
    assert_eq!(rig.address, "chess/two-players?moves=f2f3.e7e5");
    rig.start("chess/two-players?moves=f2f3.e7e5.g2g4");
    assert_eq!((rig.unfinished(), rank(&rig, 4)), (1, "......P.".to_owned()));

    rig.start("chess/two-players?moves=f2f3");
    assert_eq!(rank(&rig, 5), "........");
    rig.start("chess/two-players?moves=f2f3.e7e5.g2g4.d8h4");
    rig.wait(1000.0);
    assert_eq!(rig.unfinished(), 0);
    rig.click("Play again");
    assert_eq!(
        (rank(&rig, 2), rig.address),
        ("PPPPPPPP".to_owned(), "chess/two-players".to_owned())
    );
}

#[test]
fn resigning_names_the_player_even_on_the_other_sides_turn() {
    let mut rig = Rig::playing("chess/two-players?moves=e2e4");
    rig.tap("Enter ArrowUp Enter Escape");
    assert!(rig.find("White resigns").is_none());
    rig.click("Black resigns");
    rig.confirm("Black resigns");
    rig.expect("White wins. Black resigned");
    assert_eq!(rig.address, "chess/two-players?moves=e2e4.e7e6.1-0");
}

#[test]
fn the_address_of_a_game_against_the_computer_leads_back_to_that_game() {
    let mut rig = Rig::playing("chess/computer?level=1");
    click(&mut rig, "e2 e4");
    wait_for(&mut rig, "Black played");
    assert!(rig.address.starts_with("chess/computer?level=1&moves=e2e4."));
    let mut tab = Rig::with(rig.storage.clone());
    tab.start(&rig.address);
    tab.expect("Game resumed");
    Rig::playing(&rig.address).expect("sets no record");
}

#[test]
fn text_that_is_nothing_known_says_so() {
    let mut rig = Rig::new();
    rig.send([Input::Paste("Dear Sir".to_owned())]);
    rig.expect("That isn't a link or a file that Quadcade knows.");
}

#[test]
fn a_longer_game_that_opens_alike_is_not_taken_for_the_next_turn() {
    let mut rig = Rig::playing("chess/two-players");
    super::chess::click(&mut rig, "e2 e4");
    rig.start("chess/two-players?moves=e2e4,e7e5,g1f3,b8c6");
    super::chess::click(&mut rig, "f1 b5");
    assert_eq!(rig.unfinished(), 2);
}
