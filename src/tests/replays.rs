use crate::platform::{Input, PointerPhase};
use crate::rig::Rig;
use crate::shell::Request;

/// At its result.
pub fn sprint(milliseconds_a_piece: f64) -> Rig {
    let mut rig = Rig::playing("tetris/sprint?seed=7");
    rig.finish_tetris(milliseconds_a_piece);
    rig.expect("Finished!");
    rig
}

fn link_of(rig: &mut Rig) -> String {
    rig.click("Replay");
    rig.click("Copy link");
    rig.copied_link()
}

fn watching(link: &str) -> Rig {
    let mut rig = Rig::new();
    rig.send([Input::Link(link.to_owned())]);
    rig
}

#[test]
fn a_sprint_is_ranked_by_time_and_a_lost_one_is_only_kept_as_a_replay() {
    let mut rig = sprint(100.0);
    rig.expect("Your best yet. New trophy: Sprinter.");
    rig.tap("KeyR");
    rig.count_down();
    rig.finish_tetris(50.0);
    rig.expect("Your best yet");
    rig.click("Figures");
    rig.expect("Splits against best: 10 lines 0:01.");
    rig.expect("(-5.");
    rig.tap("Escape KeyR");
    rig.count_down();
    rig.lose();
    let store = &rig.app.context.store;
    assert_eq!((store.scores().table("tetris/sprint").len(), store.replays().len()), (2, 3));
}

#[test]
fn a_replay_plays_to_the_field_and_result_of_its_game() {
    let mut played = sprint(100.0);
    let (stack, result) = (played.stack(), played.app.status());
    let mut rig = watching(&link_of(&mut played));
    rig.wait(5000.0);
    rig.expect("Replay of Tetris Sprint. Playing");
    rig.click("1×");
    rig.wait(3000.0);
    assert_eq!(rig.stack(), stack);
    rig.expect(&result[result.find("Finished").unwrap()..result.find("Your best").unwrap()]);
}

#[test]
fn a_replay_pauses_steps_and_seeks() {
    let mut rig = watching(&link_of(&mut sprint(100.0)));
    rig.tap("Space Home Period Period Period Comma");
    rig.wait(500.0);
    rig.expect("Paused at 0:00 of 0:10, piece 2");
    assert_eq!(rig.stack().matches(char::is_uppercase).count(), 8);
    let y = rig.find("0:10").unwrap().y;
    rig.point(PointerPhase::Down, 700, y);
    rig.point(PointerPhase::Move, 640, 0);
    rig.expect("Paused at 0:05");
    rig.point(PointerPhase::Up, 640, 0);
    rig.tap("ArrowUp ArrowLeft");
    rig.expect("Paused at 0:00");
    rig.tap("End");
    rig.expect("The end");
}

#[test]
fn playing_on_from_a_replay_sets_no_record() {
    let mut rig = watching(&link_of(&mut sprint(100.0)));
    rig.tap("End");
    rig.click("Play on");
    rig.expect("The game is over here");
    rig.tap(&"Comma ".repeat(9));
    let stack = rig.stack();
    rig.click("Play on");
    rig.count_down();
    assert_eq!(rig.stack(), stack);
    rig.finish_tetris(20.0);
    rig.expect("Finished!");
    rig.expect("no record");
    assert!(rig.app.context.store.scores().table("tetris/sprint").is_empty());
    rig.tap("KeyR");
    assert_eq!(rig.stack(), stack);
}

#[test]
fn a_race_has_the_same_pieces_and_shows_the_lead() {
    let mut friend = sprint(100.0);
    let stack = friend.stack();
    let mut rig = watching(&link_of(&mut friend));
    rig.click("Race");
    rig.count_down();
    rig.wait(2000.0);
    rig.expect("Ghost race, lead -");
    rig.finish_tetris(20.0);
    assert_eq!(rig.stack(), stack);
    rig.expect("You win by 6.");
    rig.click("Race best");
    rig.count_down();
    rig.finish_tetris(100.0);
    rig.expect("Ghost wins by 6.");
    rig.tap("Escape");
    rig.expect("Replay of");
}

#[test]
fn a_high_score_and_a_late_game_open_their_replays() {
    let mut rig = Rig::with(sprint(20.0).storage);
    rig.click("High scores");
    rig.tap("ArrowDown Enter");
    rig.expect("Replay of Tetris Sprint");
    rig.tap("Escape Escape");
    rig.click("Puyo");
    rig.click("Replays");
    rig.click("Tetris Sprint");
    rig.expect("Replay of Tetris Sprint");
}

#[test]
fn a_saved_file_opens_on_any_screen_and_a_cut_one_says_so() {
    let mut played = Rig::playing("puyo/computer");
    played.lose();
    played.wait(1000.0);
    played.click("Replay");
    played.tap("End");
    played.click_at(1270, 20);
    let saved = |request| if let Request::Save { text, .. } = request { Some(text) } else { None };
    let text = played.take_requests().into_iter().find_map(saved).unwrap();

    let mut rig = Rig::playing("chess/two-players");
    rig.send([Input::File(text.as_bytes()[..60].to_vec())]);
    rig.expect("cut short");
    rig.send([Input::File(text.into_bytes())]);
    rig.tap("End");
    rig.expect("Pip wins, 2 to 0");
    assert_eq!(rig.stack(), played.stack());
}

#[test]
fn a_seed_typed_in_the_menu_is_played_and_shown() {
    let mut rig = Rig::new();
    rig.click("Tetris");
    rig.click("Set a seed");
    rig.tap("KeyM KeyA");
    rig.write("max");
    rig.tap("Backspace");
    rig.click("7");
    rig.click("Done");
    rig.click("Ultra");
    rig.count_down();
    assert_eq!(rig.app.board(), Rig::playing("tetris/ultra?seed=ma7").app.board());
    rig.tap("KeyP");
    rig.expect("Seed ma7");
}

#[test]
fn the_daily_has_the_dates_pieces_and_counts_a_streak() {
    let mut rig = Rig::playing("tetris/daily?seed=1999-01-01");
    rig.lose();
    rig.expect("sets no record. Seed 1999-01-01. Play again");
    rig.start("tetris/daily");
    let date = crate::store::Date::at(86_400 * rig.app.context.today());
    rig.lose();
    rig.expect(&format!("Seed {date}, streak 1"));
}
