use super::Friends;
use crate::platform::Input;
use crate::rig::Rig;
use crate::tests::fit::check;

/// By keys, from the corner at the player's top left.
fn pick(rig: &mut Rig, is_black: bool, squares: &str) {
    for square in squares.as_bytes().chunks(2) {
        let (file, rank) = (usize::from(square[0] - b'a'), usize::from(square[1] - b'1'));
        let (right, down) = if is_black { (7 - file, rank) } else { (file, 7 - rank) };
        rig.tap(
            &("ArrowLeft ArrowUp ".repeat(7)
                + &"ArrowRight ".repeat(right)
                + &"ArrowDown ".repeat(down)
                + "Enter"),
        );
    }
}

fn play(friends: &mut Friends, index: usize, squares: &str) {
    let is_black = friends[index].app.status().contains("You are Black");
    pick(&mut friends[index], is_black, squares);
    friends.wait(800.0);
}

#[test]
fn a_premove_waits_for_its_turn_and_may_be_a_recapture() {
    let mut friends = Friends::playing("chess/online?clock=3+2", 2);
    play(&mut friends, 0, "e2e4");
    play(&mut friends, 1, "d7d5");
    play(&mut friends, 1, "d8d5");
    friends[1].expect("Premove set");
    check(&mut friends[1], false);
    play(&mut friends, 0, "e4d5");
    friends[0].expect("Black played Qxd5");
    // One that the reply makes illegal is dropped.
    play(&mut friends, 1, "d5e4");
    play(&mut friends, 0, "f1e2");
    play(&mut friends, 1, "e4g2");
    play(&mut friends, 0, "a2a3");
    play(&mut friends, 1, "a7b6");
    play(&mut friends, 0, "h2h3");
    friends[1].expect("Black to move");
}

#[test]
fn offers_are_answered_colours_alternate_and_the_game_is_kept_with_its_names() {
    let mut friends = Friends::playing("chess/online", 2);
    play(&mut friends, 0, "e2e4");
    friends[0].click("Take back");
    friends.wait(800.0);
    friends[1].expect("Allow a take-back?");
    check(&mut friends[1], false);
    friends[1].click("Accept");
    friends.wait(800.0);
    assert!(friends[0].app.board().ends_with("PPPPPPPP\nRNBQKBNR"));
    play(&mut friends, 0, "d2d4");
    friends[1].click("Draw");
    friends.wait(800.0);
    friends[0].tap("Escape");
    friends[0].click("Accept");
    friends.wait(2500.0);
    friends[1].expect("The match is drawn");
    assert_eq!(friends.tally(1, "chess/online"), [0, 1, 0]);
    check(&mut friends[0], false);
    friends[0].tap("ArrowUp");
    friends[0].expect("Say.");
    friends[0].tap("Enter");
    friends[0].click("Good game!");
    friends.wait(800.0);
    friends[1].expect("Good game");
    friends[0].tap("ArrowDown");
    friends.start();
    friends[0].expect("You are Black");

    let mut later = Rig::new();
    later.send([Input::File(friends[0].app.context.store.export().into_bytes())]);
    let [white, black] = later.app.context.store.past_games()[0].players.clone();
    later.click("Chess");
    later.click("Replays");
    check(&mut later, true);
    later.click(&format!("{white} v {black}"));
    later.expect("White played d4");
    assert!(later.written().iter().any(|(line, _)| line.starts_with(&black[..3])));
}

#[test]
fn tic_tac_toe_is_played_by_turns_and_shared_as_a_link() {
    let mut friends = Friends::playing("tictactoe/online", 2);
    for (index, key) in [(1, 9), (0, 1), (0, 8), (1, 4), (0, 2), (1, 5), (0, 3)] {
        check(&mut friends[index], false);
        friends[index].tap(&format!("Digit{key}"));
        friends.wait(800.0);
    }
    friends.wait(2000.0);
    friends[0].expect("You win!");
    check(&mut friends[0], false);
    friends[1].click("Share");
    let link = friends[1].copied_link();
    assert_eq!(link, "tictactoe/two-players?moves=14253");
    let shown = Rig::playing(&link);
    assert_eq!(shown.app.board(), "XXX\nOO.\n...");
    assert!(shown.app.context.store.results().names().is_empty());
    friends[0].click_at(10, 10);
    assert!(friends[0].find("Copy link").is_some(), "{:?}", friends[0].written());
}
