//! A slip never ends a game.

use super::chess::{click, rank};
use crate::rig::Rig;

pub fn playing(link: &str, pieces: usize) -> Rig {
    let mut rig = Rig::playing(link);
    (0..pieces).for_each(|_| rig.place_tetris_piece());
    rig
}

fn scores(rig: &Rig, table: &str) -> usize {
    rig.app.context.store.scores().table(table).len()
}

#[test]
fn from_ten_pieces_no_single_press_restarts() {
    for slip in [
        "KeyR",
        "Pad1Select",
        "KeyP ArrowDown Space",
        "KeyP KeyR Space",
        "KeyP ArrowDown Space ArrowUp Space",
    ] {
        let mut rig = playing("tetris/marathon?seed=1", 10);
        let stack = rig.stack();
        rig.tap(slip);
        rig.wait(1000.0);
        assert_eq!((rig.stack(), rig.unfinished()), (stack, 1), "{slip}");
    }
}

#[test]
fn holding_the_key_restarts_and_keeps_a_score_that_ranks_with_its_replay() {
    let mut rig = playing("tetris/marathon?seed=1", 10);
    rig.hold("KeyR", 300.0);
    rig.expect("Playing");
    rig.hold("KeyR", 800.0);
    rig.expect("Get ready");
    let store = &rig.app.context.store;
    assert_eq!((scores(&rig, "tetris/marathon"), rig.unfinished()), (1, 0));
    assert_eq!(store.replay_of(&store.replays()[0]).unwrap().simulate().pieces(), 10);
}

#[test]
fn a_short_game_and_a_sprint_ultra_or_dig_restart_at_once() {
    for (link, pieces, kept) in [
        ("tetris/marathon", 9, 0),
        ("tetris/sprint", 12, 0),
        ("tetris/ultra", 12, 1),
        ("tetris/dig", 10, 0),
    ] {
        let mut rig = playing(&format!("{link}?seed=1"), pieces);
        rig.tap("KeyR");
        rig.expect("Get ready");
        assert_eq!((scores(&rig, link), rig.unfinished()), (kept, 0), "{link}");
    }
}

#[test]
fn the_question_can_keep_the_old_game_beside_the_new() {
    let mut rig = playing("tetris/marathon?seed=1", 10);
    rig.tap("KeyP KeyR");
    rig.confirm("Keep this game for later");
    rig.count_down();
    rig.tap("Space");
    assert_eq!((rig.unfinished(), scores(&rig, "tetris/marathon")), (2, 0));
}

#[test]
fn restart_and_then_a_hard_drop_leaves_a_match_of_two_players() {
    let mut rig = Rig::playing("tetris/two-players?seed=1");
    rig.tap(&"Space Enter ".repeat(5));
    let stack = rig.stack();
    rig.tap("KeyR Enter");
    rig.wait(1000.0);
    rig.expect("Playing");
    assert_eq!(rig.stack(), stack);
}

#[test]
fn a_double_click_on_restart_leaves_a_game_of_chess_at_any_size() {
    for (width, height) in [(1280, 720), (390, 844), (568, 320)] {
        let mut rig = Rig::playing("chess/two-players");
        click(&mut rig, "e2 e4");
        rig.resize(width, height, 1.0);
        rig.tap("Escape");
        let button = rig.find("Restart").unwrap();
        for _ in 0..2 {
            rig.click_at(button.x, button.y);
            rig.wait(200.0);
        }
        rig.expect("Restart?");
        assert_eq!(rank(&rig, 4), "....P...");
    }
}

#[test]
fn the_restart_key_leaves_a_won_marathon_to_be_played_on() {
    let mut rig = Rig::new();
    rig.win_marathon();
    rig.wait(2000.0);
    rig.tap("KeyR");
    rig.expect("You win");
}
