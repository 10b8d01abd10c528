use crate::platform::MemoryStorage;
use crate::rig::Rig;

fn mark(rig: &mut Rig, cells: &str) {
    cells.chars().for_each(|cell| rig.tap(&format!("Digit{cell}")));
}

#[test]
fn a_win_a_draw_and_alternating_starts_make_a_tally_that_is_stored() {
    let mut rig = Rig::playing("tictactoe/two-players");
    mark(&mut rig, "11");
    rig.expect("Cell 1 is taken. O to move");
    mark(&mut rig, "42539");
    assert_eq!(rig.app.board(), "XXX\nOO.\n...");
    rig.expect("X wins. Tally: X 1, O 0, draws 0. Winner: X. Congratulations! Play again");
    rig.wait(1000.0);
    rig.tap("Enter");
    mark(&mut rig, "513746829");
    assert_eq!(rig.app.board(), "XXO\nOOX\nXOO");
    rig.expect("Draw");
    let mut rig = Rig::with(rig.storage);
    rig.click("High scores");
    rig.expect("X won 1, O won 0, drawn 1, 20");
}

#[test]
fn cells_are_marked_by_arrows_and_by_clicks() {
    let mut rig = Rig::playing("tictactoe/two-players");
    rig.tap("ArrowDown Enter ArrowUp ArrowUp ArrowLeft Enter");
    rig.click("9");
    assert_eq!(rig.app.board(), "O..\n...\n.XX");
}

#[test]
fn the_computer_takes_its_turn_and_starts_the_second_round() {
    let mut rig = Rig::playing("tictactoe/computer?level=3");
    mark(&mut rig, "12");
    rig.wait(500.0);
    assert_eq!(rig.app.board(), "X..\n.O.\n...");
    for cell in ["2", "4"] {
        mark(&mut rig, cell);
        rig.wait(500.0);
    }
    // This one was meant for a cell.
    rig.tap("Enter");
    rig.expect("O wins. Tally: X 0, O 1, draws 0. Game over. Computer wins");
    rig.wait(1200.0);
    rig.tap("Enter");
    rig.wait(2400.0);
    assert!(rig.app.board().matches('O').count() == 1 && !rig.app.is_moving());
}

#[test]
fn a_round_that_was_left_is_offered_by_the_menu_until_it_is_over() {
    let mut rig = Rig::playing("tictactoe/two-players");
    mark(&mut rig, "1425");
    let mut rig = Rig::with(rig.storage);
    rig.click("Continue Tic-tac-toe Two players");
    mark(&mut rig, "3");
    rig.expect("X wins");
    assert!(Rig::with(rig.storage).written().iter().all(|(line, _)| !line.starts_with("Continue")));
}

#[test]
fn a_saved_round_that_cannot_be_played_is_told_of() {
    for moves in ["X11", "Z5", "X0"] {
        let game = r#""link":"tictactoe/two-players","white_ms":0,"black_ms":0,"counted":false"#;
        let games = format!(r#"{{"version":1,"games":[{{{game},"pgn":"{moves}"}}]}}"#);
        let mut rig = Rig::with(MemoryStorage::holding("games", games));
        rig.start("tictactoe/two-players");
        rig.expect("X to move");
        rig.expect("of its moves is damaged");
    }
}
