use crate::platform::{Input, PointerPhase};
use crate::rig::Rig;
use crate::shell::Request;

const PROMOTION: &str = "chess/two-players?fen=7k/P7/8/8/8/8/8/K7_w_-_-_0_1";

/// The middle of a square, found from the coordinates that are drawn in the board's corners.
pub fn place(rig: &Rig, square: &str) -> (i32, i32) {
    let (file, rank) = (rig.find(&square[..1]).unwrap(), rig.find(&square[1..]).unwrap());
    (file.x - 20, rank.y + 20)
}

pub fn click(rig: &mut Rig, squares: &str) {
    for square in squares.split(' ') {
        let (x, y) = place(rig, square);
        rig.click_at(x, y);
    }
}

pub fn rank(rig: &Rig, rank: usize) -> String {
    rig.app.board().lines().nth(8 - rank).unwrap().to_owned()
}

pub fn wait_for(rig: &mut Rig, words: &str) {
    for _ in 0..2000 {
        if rig.app.status().contains(words) {
            return;
        }
        rig.wait(16.0);
    }
    rig.expect(words);
}

#[test]
fn a_mate_by_clicks_names_its_winner_and_reason() {
    let mut rig = Rig::playing("chess/two-players");
    click(&mut rig, "g1");
    rig.expect("Selected g1, white knight, to go to f3 h3");
    click(&mut rig, "f2 f3 e7 e5 g2 g4 d8 h4");
    rig.expect("Black played Qh4#: queen d8 to h4, check. Black wins. Checkmate. Play again");
    rig.wait(1000.0);
    rig.click("Play again");
    assert_eq!(rank(&rig, 2), "PPPPPPPP");
}

#[test]
fn a_piece_is_dragged_and_an_illegal_drop_puts_it_back() {
    let mut rig = Rig::playing("chess/two-players");
    for (to, expected) in [("e5", "........"), ("e4", "....P...")] {
        let (from, to) = (place(&rig, "e2"), place(&rig, to));
        rig.point(PointerPhase::Down, from.0, from.1);
        rig.point(PointerPhase::Move, to.0, to.1);
        rig.point(PointerPhase::Up, to.0, to.1);
        assert_eq!(rank(&rig, 4), expected);
    }
}

#[test]
fn the_keys_alone_move_flip_look_back_and_undo() {
    let mut rig = Rig::playing("chess/two-players");
    rig.tap("Enter ArrowUp ArrowUp Enter KeyF ArrowDown ArrowDown ArrowDown ArrowRight Space KeyW KeyW Space");
    rig.expect("Black played d5: pawn d7 to d5. White to move");
    rig.tap("Comma");
    assert_eq!(rank(&rig, 5), "........");
    rig.tap("Period KeyU KeyU");
    assert_eq!(rank(&rig, 2), "PPPPPPPP");
}

#[test]
fn en_passant_is_labelled_and_castling_moves_the_rook() {
    let mut rig = Rig::playing("chess/two-players?moves=e4,a6,Nf3,a5,Be2,h6,e5,d5");
    click(&mut rig, "e5 d6");
    rig.expect("takes pawn, en passant");
    assert!(rig.find("En passant").is_some());
    click(&mut rig, "h6 h5 e1 h1");
    assert_eq!(rank(&rig, 1), "RNBQ.RK.");
}

#[test]
fn a_promotion_is_picked_or_cancelled() {
    let mut rig = Rig::playing(PROMOTION);
    click(&mut rig, "a7 a8");
    rig.expect("Promote to queen");
    rig.tap("Escape");
    click(&mut rig, "a7 a8 e4");
    assert_eq!(rank(&rig, 7), "P.......");
    click(&mut rig, "a7 a8 a7");
    assert_eq!(rank(&rig, 8), "R......k");
    rig.tap("KeyU");
    click(&mut rig, "a7 a8");
    rig.tap("ArrowUp Enter");
    rig.expect("becomes knight. Draw. Insufficient material");
}

#[test]
fn the_game_and_its_clocks_are_there_after_a_restart_by_link_or_by_menu() {
    let mut rig = Rig::playing("chess/two-players?clock=1");
    click(&mut rig, "e2 e4");
    rig.wait(5500.0);
    click(&mut rig, "c7 c5");
    rig.wait(2500.0);
    rig.send([Input::FocusLost]);
    rig.wait(9000.0);
    rig.expect("Paused");
    for link in ["chess/two-players?clock=1", "Chess/two-players/?level=3&clock=01", ""] {
        let mut rig = Rig::with(rig.storage.clone());
        rig.send([Input::Link(link.to_owned())]);
        if link.is_empty() {
            rig.click("Chess");
            rig.click("Continue");
        }
        rig.expect("Paused");
        rig.tap("Enter");
        assert!(
            ["0:55", "0:58", "e4", "c5"].iter().all(|text| rig.find(text).is_some()),
            "{:?}",
            rig.written()
        );
    }
}

#[test]
fn a_flag_falls() {
    let mut rig = Rig::playing("chess/two-players?clock=1");
    click(&mut rig, "e2 e4");
    rig.wait(61_000.0);
    rig.expect("White wins. Out of time");
}

#[test]
fn the_computer_answers_hints_and_is_tallied_once_by_level() {
    let mut rig = Rig::playing("chess/computer?level=1&side=black");
    wait_for(&mut rig, "Black to move");
    rig.tap("KeyU Enter ArrowUp Enter");
    wait_for(&mut rig, "Black played");
    wait_for(&mut rig, "Black to move");
    rig.tap("KeyH");
    wait_for(&mut rig, "Hint: ");
    rig.tap("Escape");
    rig.click("Offer draw");
    rig.expect("Draw declined");
    for _ in 0..2 {
        rig.tap("Escape");
        assert!(rig.find("White resigns").is_none());
        rig.click("Black resigns");
        rig.confirm("Black resigns");
        rig.expect("Game over. White wins. Black resigned");
        rig.tap("KeyU");
        rig = Rig::with(rig.storage);
        rig.start("chess/computer?level=1&side=black");
    }
    let mut rig = Rig::with(rig.storage);
    rig.click("High scores");
    rig.expect("Chess Computer. Level 1: won 0, drawn 0, lost 1, 20");
}

#[test]
fn undo_against_the_computer_goes_back_to_the_players_turn() {
    let mut rig = Rig::playing("chess/computer?level=1");
    let start = rig.app.board();
    click(&mut rig, "e2 e4");
    wait_for(&mut rig, "Black played");
    rig.tap("KeyU");
    assert_eq!(rig.app.board(), start);
}

#[test]
fn the_result_is_still_there_after_the_game_is_saved() {
    let mut rig = Rig::playing("chess/two-players");
    click(&mut rig, "f2 f3 e7 e5 g2 g4 d8 h4");
    rig.wait(3000.0);
    rig.click("PGN, FEN");
    rig.click("Save PGN");
    assert!(rig.find("Play again").is_some());
}

#[test]
fn a_copied_link_or_pgn_carries_the_game_to_someone_else() {
    let mut rig = Rig::playing("chess/two-players");
    click(&mut rig, "d2 d4 g8 f6 c2 c4");
    for item in ["Copy link", "Copy PGN", "Copy FEN", "Save PGN"] {
        rig.tap("Escape");
        rig.click("Share");
        rig.click(item);
        rig.wait(5000.0);
        let mut friend = Rig::new();
        friend.send([match rig.take_requests().pop().unwrap() {
            Request::CopyLink(link) => Input::Link(link),
            Request::Copy(text) | Request::Save { text, .. } => Input::File(text.into_bytes()),
            other => panic!("{other:?}"),
        }]);
        assert_eq!(friend.app.board(), rig.app.board(), "{item}");
    }
}

#[test]
fn one_of_several_games_is_picked_and_a_bad_one_leaves_the_game_in_progress() {
    let mut rig = Rig::playing("chess/two-players");
    click(&mut rig, "e2 e4");
    let board = rig.app.board();
    rig.send([Input::Paste("1. e4 e5 2. Ke3".to_owned())]);
    rig.expect("Ke3");
    assert_eq!(rig.app.board(), board);
    rig.wait(10_000.0);

    rig.send([Input::Paste(
        "[White \"A\"]\n\n1. a3 *\n\n[White \"Ève\"]\n\n1. h4 1-0\n".to_owned(),
    )]);
    rig.tap("ArrowDown");
    rig.expect("Pick a game, of 2. 2. Ève");
    rig.tap("Enter");
    assert_eq!(rank(&rig, 4), ".......P");
    rig.expect("White wins. As recorded");
    assert!(rig.find("Ève").is_some());
    rig.start("chess/two-players");
    assert_eq!(rig.app.board(), board);
}

#[test]
fn what_the_command_line_has_read_opens_over_the_menu() {
    for (text, words) in [
        ("\u{feff} 7k/P7/8/8/8/8/8/K7 b\r\n", "Black to move"),
        ("1. e4 e5 *", "White to move"),
        ("1. e4 *\n1. d4 *", "Pick a game, of 2"),
    ] {
        let mut rig = Rig::new();
        rig.send([Input::File(text.into())]);
        rig.expect(words);
    }
}

#[test]
fn a_window_that_was_away_takes_up_the_moves_made_in_another() {
    let mut first = Rig::playing("chess/two-players");
    click(&mut first, "e2 e4");
    first.send([Input::FocusLost]);
    let mut second = Rig::with(first.storage.clone());
    second.start("chess/two-players");
    click(&mut second, "e7 e5");
    click(&mut first, "a7 a6");
    assert_eq!(first.app.board(), second.app.board());
}

#[test]
fn a_new_game_asks_first_and_a_finished_one_stays_in_the_address() {
    let mut rig = Rig::playing("chess/two-players");
    click(&mut rig, "e2 e4");
    rig.tap("Escape");
    rig.click("Restart");
    assert_eq!(rank(&rig, 4), "....P...");
    rig.confirm("Give this game up");
    click(&mut rig, "f2 f3 e7 e5 g2 g4 d8 h4");
    assert_eq!(Rig::playing(&rig.address).app.board(), rig.app.board());
    rig.start("chess/two-players");
    assert_eq!(rank(&rig, 2), "PPPPPPPP");
}

#[test]
fn a_pause_takes_none_of_the_computers_time_to_think() {
    let mut rig = Rig::playing("chess/computer?level=8&clock=5");
    click(&mut rig, "h2 h3");
    rig.tap("KeyP");
    rig.now += 60_000.0;
    rig.tap("KeyP");
    rig.wait(200.0);
    rig.expect("Thinking");
}

#[test]
fn small_turns_of_a_wheel_add_up_to_one_step() {
    let mut rig = Rig::playing("chess/two-players?moves=e4,e5,Nf3");
    rig.send(vec![Input::Wheel(-10); 5]);
    rig.expect("Black played e5");
}

#[test]
fn a_gamepad_takes_back_a_mate() {
    let mut rig = Rig::playing("chess/two-players");
    click(&mut rig, "f2 f3 e7 e5 g2 g4 d8 h4");
    rig.wait(1000.0);
    rig.tap("Pad1Select");
    rig.expect("White played g4: pawn g2 to g4. Black to move");
    rig.tap("KeyY");
    rig.expect("Black wins");
}
