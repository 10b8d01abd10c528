//! Against the computer: increments, premoves, help, and the choice of level and pieces.

use super::analysis::movetext;
use super::chess::{click, rank, wait_for};
use crate::platform::Input;
use crate::rig::Rig;
use crate::store::{Save, SaveHead};

const HELPED: &str = "chess/computer?help=1&level=1";
const PLAIN: &str = "chess/computer?level=1";

/// A game that counts, in which Qxf7 mates.
fn about_to_win() -> Rig {
    let mut rig = Rig::new();
    let log = format!("{PLAIN}\ne2e4\ne7e5\nf1c4\nb8c6\nd1h5\ng8f6\n");
    let head =
        SaveHead { mode: "chess/computer".to_owned(), is_listed: true, ..SaveHead::default() };
    let mut game = rig.app.context.store.new_save(Save { head, log });
    rig.app.context.store.keep_save(&mut game);
    rig.start("games");
    rig.tap("Enter");
    rig
}

fn tallies(rig: &Rig) -> [[u32; 3]; 2] {
    [PLAIN, HELPED].map(|name| rig.duplicate().app.context.store.results().tally(name).counts)
}

#[test]
fn a_win_with_no_help_is_a_plain_win() {
    let mut rig = about_to_win();
    click(&mut rig, "h5 f7");
    rig.expect("You win! White wins. Checkmate");
    assert_eq!(tallies(&rig), [[1, 0, 0], [0; 3]]);
    rig.wait(1000.0);
    rig.tap("KeyU");
    click(&mut rig, "h5 f7");
    assert_eq!(tallies(&rig), [[1, 0, 0], [0; 3]]);
}

#[test]
fn a_win_with_a_hint_is_marked_even_after_a_reload() {
    let mut rig = about_to_win();
    rig.tap("KeyH");
    wait_for(&mut rig, "Hint: Qxf7#");
    rig.reload();
    click(&mut rig, "h5 f7");
    rig.expect("You win! White wins, with help");
    assert_eq!(tallies(&rig), [[0; 3], [1, 0, 0]]);
}

#[test]
fn a_loss_that_is_taken_back_and_won_counts_once_as_a_win_with_help() {
    let mut rig = about_to_win();
    rig.tap("Escape");
    rig.click("White resigns");
    rig.confirm("White resigns");
    assert_eq!(tallies(&rig), [[0, 0, 1], [0; 3]]);
    for _ in 0..2 {
        rig.reload();
        rig.tap("KeyU");
        click(&mut rig, "h5 f7");
        rig.expect("White wins, with help");
        assert_eq!(tallies(&rig), [[0; 3], [1, 0, 0]]);
    }
    rig.start("");
    rig.click("High scores");
    rig.expect("Computer, with help. Level 1: won 1, drawn 0, lost 0");
}

#[test]
fn each_move_adds_the_increment_and_its_clock_goes_into_the_pgn() {
    for clock in ["5+3", "5%2B3"] {
        let mut rig = Rig::playing(&format!("chess/computer?level=1&clock={clock}"));
        click(&mut rig, "e2 e4");
        assert!(rig.find("5:03").is_some());
        wait_for(&mut rig, "Black played");
        rig.wait(10_000.0);
        click(&mut rig, "a2 a3");
        assert!(rig.address.starts_with("chess/computer?level=1&clock=5+3&moves="));
        rig.reload();
        rig.tap("Enter");
        let moves = movetext(&mut rig);
        assert!(moves.starts_with("1. e4 { [%clk 0:05:03] } 1... "), "{moves}");
        assert!(moves.contains("{ [%clk 0:05:03] } 2. a3 { [%clk 0:04:56] }"), "{moves}");
    }
}

#[test]
fn a_premove_is_played_at_once_if_it_is_legal_and_can_be_withdrawn() {
    let mut rig = Rig::playing(PLAIN);
    click(&mut rig, "e2 e4 g1 f3");
    rig.expect("Premove set");
    assert_eq!(rank(&rig, 3), "........");
    wait_for(&mut rig, "White played Nf3");
    click(&mut rig, "h2 h3");
    rig.tap("Escape");
    wait_for(&mut rig, "White to move");
    assert_eq!(rank(&rig, 3), ".....N..");

    // The reply gives check, so the pawn may not move.
    let mut rig = Rig::playing("chess/computer?level=4&fen=3r2k1/8/8/8/8/8/P7/3Q2K1_w");
    click(&mut rig, "a2 a3 a3 a4");
    wait_for(&mut rig, "Black played Rxd1+");
    rig.wait(1000.0);
    rig.expect("White to move");
    assert_eq!(rank(&rig, 3), "P.......");
}

#[test]
fn the_chess_page_rates_each_level_and_offers_increments() {
    let mut rig = Rig::new();
    rig.click("Chess");
    rig.focus("Computer level");
    rig.expect("Computer level 2 (900)");
    rig.tap("ArrowRight");
    rig.expect("Computer level 3 (1200)");
    rig.focus("Clock");
    rig.tap("ArrowRight ArrowRight ArrowDown Enter");
    assert_eq!(rig.address, "chess/computer?level=3&clock=2+1");
}

#[test]
fn the_bold_pieces_are_chosen_in_the_settings_and_stay() {
    let board = |rig: &mut Rig| {
        rig.start("chess/two-players");
        format!("{:?}", rig.picture().quads)
    };
    let mut rig = Rig::new();
    let classic = board(&mut rig);
    assert!(board(&mut rig) == classic);
    rig.send([Input::Link(String::new())]);
    rig.click("Settings");
    rig.click("Classic");
    rig.expect("Chess pieces");
    rig.reload();
    assert!(board(&mut rig) != classic);
}
