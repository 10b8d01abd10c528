use quadcade::rules::chess::Side::{Black, White};
use quadcade::rules::chess::{Ending, Game, Move};

use super::{START, played};

fn ending(start: &str, moves: &str) -> Option<Ending> {
    played(start, moves).ending()
}

#[test]
fn having_no_move_is_mate_or_stalemate() {
    let start = "7k/8/6K1/8/8/8/8/5Q2 w";
    assert_eq!(ending(start, "Qf8"), Some(Ending::Checkmate { winner: White }));
    assert_eq!(ending(start, "Qf7"), Some(Ending::Stalemate));
    assert_eq!(ending(start, "Qf6"), None);
}

#[test]
fn the_third_occurrence_draws_and_can_be_played_past() {
    let round = "Nc3 Nc6 Nb1 Nb8 ";
    assert_eq!(ending(START, &format!("{round} Nc3 Nc6 Nb1")), None);
    assert_eq!(ending(START, &round.repeat(2)), Some(Ending::Repetition));
    assert_eq!(ending(START, &(round.repeat(2) + "e4")), None);
}

#[test]
fn a_lost_right_makes_another_position() {
    let twice = "Ra2 Kd8 Ra1 Ke8 ".repeat(2);
    assert_eq!(ending("4k3/8/8/8/8/8/8/R3K3 w -", &twice), Some(Ending::Repetition));
    assert_eq!(ending("4k3/8/8/8/8/8/8/R3K3 w Q", &twice), None);
    assert_eq!(ending("4k3/8/8/6pP/8/8/8/R3K3 w - g6", &twice), None);
    assert_eq!(ending("4k3/8/8/6p1/8/8/8/R3K3 w - g6", &twice), Some(Ending::Repetition));
}

#[test]
fn fifty_moves_draw_unless_the_last_mates_or_makes_progress() {
    let start = "7k/8/6K1/8/8/8/P7/5R2 w - - 99 80";
    assert_eq!(ending(start, ""), None);
    assert_eq!(ending(start, "Rf2"), Some(Ending::FiftyMoves));
    assert_eq!(ending(start, "a3"), None);
    assert_eq!(ending(start, "Rf8"), Some(Ending::Checkmate { winner: White }));
}

fn armies(black: &str, white: &str) -> Game {
    played(&format!("7k/{black}/8/8/8/8/{white}/4K3 b"), "")
}

#[test]
fn material_is_insufficient_only_if_no_mate_is_possible() {
    for (black, white) in [("8", "8"), ("8", "N7"), ("b7", "8"), ("b7", "1B1B4")] {
        assert_eq!(armies(black, white).ending(), Some(Ending::InsufficientMaterial));
    }
    for (black, white) in [("8", "P7"), ("8", "NN6"), ("n7", "N7"), ("n7", "B7"), ("b7", "B7")] {
        assert_eq!(armies(black, white).ending(), None, "{black} {white}");
    }
}

#[test]
fn a_flag_loses_only_to_a_side_that_could_mate() {
    for (black, white, winner) in [
        ("q7", "R7", Some(White)),
        ("p7", "N7", Some(White)),
        ("q7", "8", None),
        ("q7", "N7", None),
        ("r7", "B7", None),
    ] {
        let mut game = armies(black, white);
        game.flag(Black);
        assert_eq!(game.ending(), Some(Ending::Timeout { winner }), "{black} {white}");
    }
}

#[test]
fn undo_takes_back_a_resignation_before_a_move() {
    let mut game = played(START, "e4");
    game.resign(Black);
    game.agree_draw();
    assert_eq!(game.ending(), Some(Ending::Resignation { winner: White }));
    assert!(!game.play(game.position().legal_moves()[0]));
    assert!(game.undo() && game == played(START, "e4"));
    game.agree_draw();
    assert_eq!(game.ending(), Some(Ending::Agreement));
    assert!(game.undo() && game.undo() && !game.undo());
    assert_eq!(game, played(START, ""));
}

#[test]
fn an_illegal_move_or_one_past_the_limit_changes_nothing() {
    let mut game = played(START, "");
    assert!(!game.play(Move::default()));
    let round = played(START, "Nc3 Nc6 Nb1 Nb8");
    let accepted = round.moves().iter().cycle().take_while(|&&m| game.play(m)).count();
    assert_eq!((accepted, game.moves().len()), (Game::MAX_PLIES, Game::MAX_PLIES));
}
