use super::Friends;
use crate::formats::replay;
use crate::platform::Input;
use crate::rig::{Rig, down};
use crate::tests::fit::check;

fn replayed_winner(rig: &Rig) -> String {
    let store = &rig.app.context.store;
    let play = store.replay_of(&store.replays()[0]).unwrap().simulate();
    play.setup().online.as_ref().unwrap().players[play.series().winner().unwrap()].name.clone()
}

#[test]
fn a_match_is_won_kept_tallied_and_played_again_in_one_press() {
    let mut friends = Friends::playing("tetris/online?rival=puyo", 2);
    for _ in 0..2 {
        friends.top_out(1);
        friends.wait(5000.0);
    }
    friends[0].expect("You win!");
    friends[1].expect("Game over");
    let winner = replayed_winner(&friends[0]);
    assert_eq!(replayed_winner(&friends[1]), winner);
    friends[1].expect(&format!("{winner} wins, 2 to 0"));
    check(&mut friends[1], false);

    friends[1].click("Share");
    assert!(replay::read_link(&friends[1].copied_link()).unwrap().1.simulate().is_over());
    friends[1].click("Replay");
    check(&mut friends[1], false);
    friends[1].reload();
    friends[1].go_back();
    friends.wait(2000.0);
    assert_eq!(
        [friends.tally(0, "tetris/online"), friends.tally(1, "puyo/online")],
        [[1, 0, 0], [0, 0, 1]]
    );
    friends.start();
    friends[0].expect("Playing");
    friends[1].expect("Playing");
}

#[test]
fn a_press_shows_in_its_own_frame_with_the_players_handling_and_no_network() {
    let mut friends = Friends::playing("tetris/online", 2);
    friends.network.cut_off.push(1);
    friends[1]
        .app
        .context
        .store
        .change_settings(&|it| (it.handling.das, it.handling.arr) = (100, 0));
    friends.wait(6000.0);
    friends[0].expect("Reconnecting");
    let column = friends[1].column().unwrap();
    friends[1].send([down("KeyA")]);
    assert_eq!(friends[1].column(), Some(column - 1));
    friends.wait(70.0);
    assert_eq!(friends[1].column(), Some(0));
}

#[test]
fn settings_a_reload_and_back_cost_no_match() {
    let mut friends = Friends::playing("tetris/online?rounds=1", 2);
    friends[0].tap("Space Space Escape");
    check(&mut friends[0], false);
    friends[0].click("Settings");
    friends.wait(3000.0);
    assert!(!friends[1].app.status().contains("Reconnecting"));
    friends[0].tap("Escape");
    let stack = friends[0].stack();
    friends[0].reload();
    friends.wait(3000.0);
    assert_eq!(friends[0].stack(), stack);

    // With a key down, and no word of warning.
    friends[1].send([down("KeyA")]);
    friends.wait(300.0);
    friends[1] = friends[1].duplicate();
    friends.wait(2000.0);
    friends[1].tap("Space");
    friends.wait(500.0);
    assert!(friends[1].column() > Some(0));

    friends[1].go_back();
    friends[1].expect("Your seat waits");
    friends.wait(5000.0);
    friends[1].send([Input::Link("tetris/online".to_owned())]);
    friends.wait(3000.0);
    friends.top_out(0);
    friends[1].expect("You win!");
    assert_eq!(replayed_winner(&friends[0]), replayed_winner(&friends[1]));
}

#[test]
fn leaving_a_match_is_asked_about_and_counts_as_a_loss() {
    let mut friends = Friends::playing("puyo/online", 2);
    friends[1].tap("Escape");
    friends[1].click("Leave room");
    friends[1].expect("You lose this match");
    friends[1].confirm("Leave room");
    friends.wait(3000.0);
    friends[0].expect("You win!");
    friends[0].expect("Resigned");
    friends[1].expect("Menu.");
    assert_eq!(friends.tally(1, "puyo/online"), [0, 0, 1]);
    assert_eq!(replayed_winner(&friends[1]), replayed_winner(&friends[0]));
}

#[test]
fn the_result_says_when_the_friend_has_left() {
    let mut friends = Friends::playing("puyo/online?rounds=1", 2);
    friends.top_out(1);
    friends.wait(3000.0);
    assert!(!friends[0].app.status().contains("Left"));
    friends[1].go_back();
    friends.wait(3000.0);
    friends[0].expect(": Left.");
}

#[test]
fn a_crowd_has_targets_knock_outs_placings_and_a_late_watcher() {
    let mut friends = Friends::meet("tetris/online?rounds=1", 3);
    friends[0].app.context.store.change_settings(&|it| it.name = "W".repeat(16));
    (0..5).for_each(|_| friends[0].click("Add a computer"));
    friends.wait(1000.0);
    friends[1].expect("8 players");
    friends[0].focus("Ready");
    friends.start();
    for aim in ["Aim: attacker", "Aim: WWW"] {
        friends[1].tap("KeyR");
        friends[1].expect(aim);
    }
    friends.top_out(2);
    friends[2].expect("Knocked out, in place 8");
    friends.add(Rig::new(), &friends[0].address.clone());
    friends.wait(1000.0);
    friends[3].expect("Watching");
    assert_eq!(friends[3].stack(), friends[0].stack());
    for rig in &mut friends.rigs {
        assert!(rig.find("#8").is_some());
        check(rig, false);
    }
}

#[test]
fn a_race_goes_to_the_first_to_clear_forty_lines() {
    let mut friends = Friends::playing("tetris/online?race=1&seed=1", 2);
    assert_eq!(friends[0].app.board(), friends[1].app.board());
    while friends[1].column().is_some() {
        friends[1].place_tetris_piece();
        friends.wait(120.0);
    }
    friends.wait(2000.0);
    friends[1].expect("You win!");
    friends[0].expect("Finished in");
}

#[test]
fn a_custom_game_is_played_in_a_room_with_the_computer_too() {
    let mut friends =
        Friends::meet("tetris/online?rounds=1&rules=league&hold=off&entry=8&gravity=instant", 2);
    friends[1].click("Rules");
    friends[1].expect("League, Gravity Instant, Entry delay 8 F, Hold Off");
    friends[1].tap("Escape");
    friends[0].click("Add a computer");
    friends.wait(1000.0);
    (0..2).for_each(|index| friends[index].click("Ready"));
    friends.wait(4000.0);
    while friends[1].column().is_none() {
        friends.wait(20.0);
    }
    let board = friends[1].app.board();
    assert!(board.lines().rev().take(8).any(|row| row.contains(char::is_lowercase)), "{board}");
    friends[1].tap("KeyC");
    assert_eq!(friends[1].app.board(), board);
    friends.wait(40_000.0);
    friends[0].expect("APM");
    check(&mut friends[0], false);
}
