use crate::platform::Input;
use crate::rig::Rig;

#[track_caller]
fn wait_while(rig: &mut Rig, words: &str) {
    for _ in 0..1000 {
        if !rig.app.status().contains(words) {
            return;
        }
        rig.wait(50.0);
    }
    panic!("it is still {words}");
}

pub fn review(rig: &mut Rig) {
    rig.click("Review");
    rig.expect("Reviewing");
    wait_while(rig, "Reviewing");
}

/// At the finished review of a game that was lost by dropping every piece where it entered.
pub fn reviewed_tower(link: &str) -> Rig {
    let mut rig = Rig::playing(link);
    rig.lose();
    rig.wait(1000.0);
    review(&mut rig);
    rig
}

/// The same for a game that White has won by the scholar's mate.
pub fn reviewed_chess() -> Rig {
    let mut rig = Rig::new();
    rig.send([Input::Paste("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#".to_owned())]);
    rig.tap("KeyP");
    review(&mut rig);
    rig
}

/// From the review, to the verdict on the move that `make` makes.
pub fn try_again(rig: &mut Rig, make: impl FnOnce(&mut Rig)) {
    rig.click("Try it again");
    rig.expect("Find a better move");
    make(rig);
    wait_while(rig, "Find a better move");
    wait_while(rig, "Judging");
}

fn piece_on_show(rig: &Rig) -> usize {
    rig.app.status().split("Piece ").nth(1).unwrap().split(',').next().unwrap().parse().unwrap()
}

#[test]
fn a_review_is_by_the_modes_aim_and_leads_with_an_early_turning_point() {
    for (mode, aim) in
        [("marathon", "safety"), ("sprint", "speed"), ("ultra", "score"), ("computer", "attack")]
    {
        let rig = reviewed_tower(&format!("tetris/{mode}?seed=7"));
        rig.expect(&format!("rated for {aim}"));
        rig.expect("Turning point: Piece ");
        rig.expect("fault 1 of 4. The ");
        assert!(mode == "computer" || piece_on_show(&rig) <= 7, "{}", rig.app.status());
    }
}

#[test]
fn the_better_line_is_played_out_and_then_rests_where_it_began() {
    let mut rig = reviewed_tower("tetris/sprint?seed=7");
    let first = rig.app.board();
    rig.wait(2900.0);
    rig.expect("Better 2/");
    assert!(rig.app.is_moving() && rig.app.board() != first);
    rig.wait(7000.0);
    assert!(!rig.app.is_moving() && rig.app.board() == first);
    rig.tap("ArrowDown Enter");
    rig.expect("Better ");
}

#[test]
fn a_fault_is_tried_again_from_its_own_position_and_leads_back() {
    let mut rig = reviewed_tower("tetris/sprint?seed=7");
    rig.tap("ArrowRight");
    rig.expect("fault 2 of 4");
    let piece = piece_on_show(&rig);
    try_again(&mut rig, |rig| {
        rig.wait(30_000.0);
        assert_eq!(rig.stack().matches(char::is_uppercase).count(), 4 * (piece - 1));
        rig.tap("Space");
    });
    rig.expect("No better");
    try_again(&mut rig, |rig| {
        rig.reload();
        rig.place_tetris_piece();
    });
    rig.expect("Better. ");
    rig.click("Play on from here");
    rig.count_down();
    assert_eq!(rig.stack().matches(char::is_uppercase).count(), 4 * (piece - 1));
    rig.tap("KeyP");
    rig.click("Back");
    rig.expect("Review. ");
}

#[test]
fn each_seat_of_a_mixed_match_is_reviewed_as_its_own_game() {
    let mut rig = Rig::playing("puyo/computer?rival=tetris&seed=7");
    rig.wait(6000.0);
    rig.lose();
    rig.wait(1000.0);
    review(&mut rig);
    rig.expect("rated for chains");
    rig.expect("Turning point: Pair ");
    try_again(&mut rig, |rig| rig.tap("KeyA KeyA Space"));
    rig.expect("Better. ");
    rig.tap("Escape");
    rig.click("You");
    rig.expect("rated for attack");
    rig.reload();
    rig.expect("rated for attack");
    rig.go_back();
    rig.expect("Game over");
}

#[test]
fn chess_has_its_opening_each_sides_faults_and_a_board_to_try_on() {
    let mut rig = reviewed_chess();
    rig.expect("Bishop's Opening");
    rig.expect("Accuracy: White ");
    rig.expect("Best moment: 4. Qxf7#");
    rig.click("White");
    rig.expect("Turning point: 3... Nf6, fault 1 of 1. It allows mate in 1");
    // The keys start on the knight, and Black is at the bottom.
    try_again(&mut rig, |rig| rig.tap("ArrowUp Enter ArrowUp Enter"));
    rig.expect("Better. ");
    rig.tap("Escape");
    let graph = rig.find("100").unwrap();
    rig.click_at(graph.right() + 10, graph.y);
    rig.expect("Good move: 1. e4");
    rig.tap("ArrowRight");
    rig.expect("Good move: 1... e5");
}

#[test]
fn the_bot_plays_in_the_menu_and_then_rests() {
    let mut rig = Rig::new();
    let first = rig.picture();
    rig.wait(3000.0);
    assert!(rig.app.is_moving() && rig.picture() != first);
    rig.wait(15_000.0);
    assert!(!rig.app.is_moving());
    assert_eq!(rig.app.take_cues().sounds, []);

    let settings = r#"{"version":1,"motion":"reduced"}"#;
    assert!(
        !Rig::with(crate::platform::MemoryStorage::holding("settings", settings)).app.is_moving()
    );
}

#[test]
fn a_hint_in_practice_marks_the_place_that_clears_four_lines() {
    let mut rig = Rig::playing("tetris/practice?fumen=v115@9gI8AeI8AeI8AeI8KeAgH&seed=7");
    rig.tap("KeyB Digit2 Delete KeyI KeyO Escape");
    let unmarked = rig.picture();
    rig.tap("KeyH");
    rig.wait(400.0);
    rig.expect("Hint: I from column 10");
    assert!(rig.picture() != unmarked && !rig.app.is_moving());
}
