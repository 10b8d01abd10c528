//! Share on every result, and a screen that claims only what happened.

use crate::platform::{Input, Report};
use crate::rig::Rig;
use crate::shell::Request;

#[test]
fn every_result_shares_its_link_in_one_press() {
    for (link, keys, shared) in [
        ("tetris/sprint", "", "race/"),
        ("puyo/endless", "", "race/"),
        ("tetris/two-players", "", "replay/"),
        ("tetris/practice?seed=3", "", "tetris/practice?seed=3"),
        ("tictactoe/two-players", "Digit1 Digit4 Digit2 Digit5 Digit3", "tictactoe/two-players"),
        ("chess/two-players", "", "chess/two-players?moves=f2f3.e7e5.g2g4.d8h4"),
    ] {
        let mut rig = Rig::playing(link);
        rig.tap(keys);
        if link.starts_with("chess") {
            super::chess::click(&mut rig, "f2 f3 e7 e5 g2 g4 d8 h4");
        }
        for _ in 0..200 {
            if rig.app.status().contains("Play again") {
                break;
            }
            rig.tap("Space");
            rig.wait(300.0);
        }
        rig.wait(2000.0);
        rig.click("Share");
        assert!(rig.copied_link().starts_with(shared), "{link}");
        rig.expect("Link copied");
    }
}

#[test]
fn a_refused_copy_is_not_called_copied_and_its_text_is_shown_to_select() {
    let mut rig = Rig::playing("tetris/practice");
    rig.can_copy = false;
    rig.send([Input::Copy, Input::Report(Report::CopyRefused("v115@vhAAgH".to_owned()))]);
    assert!(!rig.app.status().contains("copied"));
    assert!(
        matches!(rig.take_requests().pop(), Some(Request::ShowText { text, .. }) if text == "v115@vhAAgH")
    );
}

#[test]
fn a_notice_leaves_the_top_bar_free() {
    for (width, height) in [(320, 568), (568, 320), (1280, 720)] {
        let mut rig = Rig::playing("tetris/marathon");
        rig.resize(width, height, 1.0);
        rig.send([Input::Paste("what is this".to_owned())]);
        rig.tap("KeyP");
        let pause = crate::ui::TopBar::new(rig.metrics).pause;
        rig.click_at(pause.x + 8, pause.y + 8);
        rig.expect("Paused");
    }
}

#[test]
fn the_result_of_tic_tac_toe_leaves_its_board_in_sight_and_outlasts_a_double_enter() {
    let mut rig = Rig::playing("tictactoe/two-players");
    rig.tap("Digit1 Digit2 Digit9 Digit3 Enter");
    rig.wait(150.0);
    rig.tap("Enter");
    rig.wait(2000.0);
    assert!(rig.find("Draws").is_some() && rig.find("Play again").is_some());
}
