//! A reload changes nothing.

use super::chess::{click, wait_for};
use super::practice::OPENER;
use super::screens::openings;
use crate::platform::Input;
use crate::rig::Rig;

/// Whatever `keys` then do, they do alike with a reload and without.
#[track_caller]
fn check_against_reload(rig: &mut Rig, keys: &str) {
    rig.send([Input::FocusLost]);
    let mut reloaded = Rig::new();
    reloaded.storage.documents.borrow_mut().clone_from(&rig.storage.documents.borrow());
    (reloaded.path, reloaded.address) = (rig.path.clone(), rig.address.clone());
    reloaded.reload();
    for key in keys.split(' ') {
        for rig in [&mut *rig, &mut reloaded] {
            rig.tap(key);
            rig.wait(900.0);
        }
        let score = |rig: &Rig| rig.app.status().split("Score").nth(1).map(str::to_owned);
        assert_eq!(
            (reloaded.app.board(), score(&reloaded)),
            (rig.app.board(), score(rig)),
            "after {key}"
        );
    }
}

#[test]
fn every_screen_is_there_in_a_second_tab_and_after_a_reload_and_back_leaves_it() {
    let title = |rig: &Rig| rig.app.status().split('.').next().unwrap().to_owned();
    let place = |rig: &mut Rig| {
        rig.wait(100.0);
        (title(rig), rig.path.clone(), rig.address.clone())
    };
    let mut changed = Vec::new();
    for open in openings() {
        let mut rig = Rig::new();
        open(&mut rig);
        let (before, in_second_tab) = (place(&mut rig), place(&mut rig.duplicate()));
        rig.reload();
        let others = [in_second_tab, place(&mut rig)].into_iter().filter(|it| *it != before);
        changed.extend(others.map(|other| format!("{before:?} became {other:?}")));
        for depth in (1..rig.path.len()).rev() {
            rig.go_back();
            assert_eq!(rig.path.len(), depth, "from {before:?}");
        }
        rig.expect("Menu.");
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}

#[test]
fn a_hold_and_a_move_of_the_falling_piece_stay() {
    let mut rig = Rig::playing("tetris/marathon");
    rig.tap("Space KeyC KeyA KeyA KeyW");
    check_against_reload(&mut rig, "KeyP KeyC Space KeyC Space");
}

#[test]
fn tetris_practice_keeps_its_undo_its_score_its_painting_and_its_fumen() {
    let mut rig = Rig::playing(&format!("tetris/practice?fumen={OPENER}"));
    rig.tap("Space KeyB Space ArrowRight Space Digit2 KeyI KeyT Escape KeyA Space KeyD KeyD Space KeyU KeyC");
    check_against_reload(
        &mut rig,
        "KeyU KeyY Space KeyU KeyU KeyU KeyU KeyU KeyU KeyU KeyU Period Period KeyR",
    );
}

#[test]
fn puyo_practice_keeps_its_undo_and_its_score() {
    let mut rig = Rig::playing("puyo/practice?field=pg0ra09i0");
    for keys in ["KeyA KeyA Space", "KeyD Space", "KeyN", "Space", "KeyU"] {
        rig.tap(keys);
        rig.wait(3000.0);
    }
    check_against_reload(&mut rig, "KeyY KeyU KeyU KeyU Space KeyR");
}

#[test]
fn a_finished_game_against_the_computer_stays_that_and_counts_once() {
    let mut rig = Rig::playing("chess/computer?level=1");
    click(&mut rig, "e2 e4");
    wait_for(&mut rig, "Black played");
    rig.tap("Escape");
    rig.click("White resigns");
    rig.confirm("White resigns");
    rig.reload();
    rig.expect("Chess Computer.");
    rig.expect("Game over");
    assert_eq!(rig.app.context.store.results().tally("chess/computer?level=1").counts, [0, 0, 1]);
}

#[test]
fn a_pgn_keeps_its_players_and_its_list() {
    let mut rig = Rig::new();
    rig.send([Input::File("[White \"Ada\"]\n\n1. a3 *\n\n[White \"Bo\"]\n\n1. h4 1-0\n".into())]);
    rig.tap("ArrowDown Enter");
    rig.reload();
    assert!(rig.find("Bo").is_some());
    rig.go_back();
    rig.expect("Pick a game, of 2");
}

#[test]
fn a_chess_clock_comes_back_paused_where_it_stood() {
    let mut rig = Rig::playing("chess/two-players?clock=1");
    click(&mut rig, "e2 e4");
    rig.wait(4300.0);
    rig.reload();
    rig.wait(9000.0);
    rig.expect("Paused");
    rig.tap("Enter");
    assert!(rig.find("0:56").is_some());
}

#[test]
fn o_still_starts_the_second_round() {
    let mut rig = Rig::playing("tictactoe/two-players");
    rig.tap("Digit1 Digit4 Digit2 Digit5 Digit3");
    rig.reload();
    rig.click("Play again");
    rig.reload();
    rig.expect("O to move");
}

#[test]
fn a_won_marathon_still_offers_to_play_on() {
    let mut rig = Rig::new();
    rig.win_marathon();
    rig.reload();
    rig.expect("Your best yet");
    rig.click("Play on");
    rig.count_down();
    rig.lose();
    assert_eq!(rig.app.context.store.scores().table("tetris/marathon").len(), 1);
}

#[test]
fn a_clock_comes_back_paused_even_before_the_players_first_move() {
    let mut rig = Rig::playing("chess/computer?side=black&clock=5&level=1");
    rig.expect("White played");
    rig.reload();
    rig.expect("Paused");
}
