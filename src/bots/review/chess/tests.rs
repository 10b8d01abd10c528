use super::*;
use crate::bots::review::reason::{Chess, Reason};
use crate::bots::review::{Mark, Remark, Review};
use crate::formats::{fen, pgn, san};
use crate::rules::chess::{Game, Role};

fn remark(fen: &str, played: &str) -> Remark {
    let mut game = Game::new(fen::read(fen).unwrap());
    assert!(game.play(san::read(game.position(), played).unwrap()));
    Review::finished(Ply::all(game)).remarks[0]
}

const SCHOLAR: &str = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";
const MATE: &str = "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4";
const FORK: &str = "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1";
const LOOSE: &str = "rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";

#[test]
fn each_fault_is_named_for_what_it_does() {
    for (fen, played, reason) in [
        (SCHOLAR, "Nf6", Chess::AllowsMate(1)),
        (
            "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2",
            "Qg5",
            Chess::Hangs(Role::Queen),
        ),
        (MATE, "Qd1", Chess::MissesMate(1)),
        (FORK, "h3", Chess::MissesFork),
        ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1", "h6", Chess::AllowsFork),
        (LOOSE, "Nc3", Chess::MissesCapture(Role::Queen)),
        ("7k/8/8/8/8/8/6Q1/K7 w - - 0 1", "Qg6", Chess::Stalemates),
    ] {
        let remark = remark(fen, played);
        assert_eq!((remark.reason, remark.mark()), (Some(Reason::Chess(reason)), Mark::Blunder));
    }
}

#[test]
fn a_fine_move_is_named_and_loses_nothing() {
    for (fen, played, reason) in [
        (MATE, "Qxf7#", Chess::Mates),
        (FORK, "Nc7+", Chess::Forks),
        (LOOSE, "Nxh4", Chess::Wins(Role::Queen)),
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", "Qg8+", Chess::Sacrifices(Role::Queen)),
    ] {
        let remark = remark(fen, played);
        assert_eq!((remark.reason, remark.loss), (Some(Reason::Chess(reason)), 0.0));
    }
}

#[test]
fn an_opening_is_named_by_its_last_known_position_in_any_order_of_moves() {
    let name = |moves| opening(&pgn::read(moves).unwrap().game);
    assert_eq!(
        name("1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. h4"),
        Some("opening-sicilian-najdorf")
    );
    assert_eq!(name("1. c4 e6 2. Nc3 Nf6 3. d4 Bb4"), Some("opening-nimzo-indian-defence"));
    assert_eq!(opening(&Game::new(fen::read(FORK).unwrap())), None);
}

#[test]
fn a_pass_in_a_record_is_no_fault() {
    let review = Review::finished(Ply::all(pgn::read("1. e4 -- 2. d4").unwrap().game));
    assert_eq!((review.remarks.len(), review.remarks[1].reason), (3, None));
}
