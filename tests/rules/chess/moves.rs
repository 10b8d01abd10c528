use quadcade::formats::fen;
use quadcade::rules::chess::{Position, Role, Side, Square};

use super::{START, played, position};

/// The legal moves whose coordinates start with `from`, in order.
fn moves_from(position: &Position, from: &str) -> String {
    let mut moves = Vec::from_iter(position.legal_moves().iter().map(ToString::to_string));
    moves.retain(|m| m.starts_with(from));
    moves.sort();
    moves.join(" ")
}

fn after(start: &str, moves: &str) -> String {
    fen::write(played(start, moves).position())
}

#[test]
fn the_start_has_its_well_known_counts() {
    assert_eq!(Position::start(), position(START));
    assert_eq!(
        [0, 1, 2, 3, 4].map(|depth| Position::start().perft(depth)),
        [1, 20, 400, 8902, 197_281]
    );
}

#[test]
fn a_pinned_piece_keeps_to_its_line() {
    let pins = position("4r2k/8/8/b7/7q/4R3/3N1P2/4K3 w");
    assert_eq!(moves_from(&pins, "e3"), "e3e2 e3e4 e3e5 e3e6 e3e7 e3e8");
    assert_eq!(moves_from(&pins, "d2") + &moves_from(&pins, "f2"), "");
}

#[test]
fn check_is_met_by_taking_blocking_or_stepping_off_the_line() {
    assert_eq!(moves_from(&position("k7/8/8/8/8/1N6/6PP/r5K1 w"), ""), "b3a1 b3c1 g1f2");
    assert_eq!(moves_from(&position("k7/8/8/8/8/1N3n2/6PP/r5K1 w"), ""), "g1f2", "double check");
}

#[test]
fn castling_needs_a_free_and_safe_path_for_the_king() {
    for (third_rank, first_rank, castles) in [
        ("8", "R3K2R", 2),
        ("1r5r", "R3K2R", 2),
        ("8", "RN2K2R", 1),
        ("3r4", "R3K2R", 1),
        ("6r1", "R3K2R", 1),
        ("4r3", "R3K2R", 0),
    ] {
        let text = format!("4k3/8/8/8/8/{third_rank}/8/{first_rank} w KQ");
        let found = position(&text).legal_moves().iter().filter(|m| m.is_castling()).count();
        assert_eq!(found, castles, "{text}");
    }
}

#[test]
fn a_right_to_castle_goes_with_its_king_or_rook() {
    let start = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq";
    assert_eq!(after(start, "O-O O-O-O"), "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
    assert_eq!(after(start, "Ke2 Rb8 Ke1 Ra8"), "r3k2r/8/8/8/8/8/8/R3K2R w k - 4 3");
    assert_eq!(after(start, "Rxa8"), "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1");
}

#[test]
fn en_passant_is_open_for_one_move() {
    let start = "7k/5p2/8/4P3/8/8/8/K7 b";
    let open = *played(start, "f5").position();
    let capture = *open.legal_captures().first().unwrap();
    assert!(capture.is_en_passant() && open.captured_by(capture) == Some(Role::Pawn));
    assert_eq!(fen::write(&open.play(capture)), "7k/8/5P2/8/8/8/8/K7 b - - 0 2");
    assert_eq!(moves_from(played(start, "f5 Kb1 Kg8").position(), "e5"), "e5e6");
}

#[test]
fn en_passant_may_end_a_check_but_not_uncover_one() {
    let checked = played("7k/5p2/8/4P3/6K1/8/8/8 b", "f5");
    assert_eq!(moves_from(checked.position(), "e5"), "e5f6");
    assert_eq!(after("7k/5p2/8/r3P2K/8/8/8/8 b", "f5"), "7k/8/8/r3Pp1K/8/8/8/8 w - - 0 2");
}

#[test]
fn a_pawn_promotes_to_any_of_four() {
    let start = "7k/8/8/8/8/7K/p7/8 b";
    assert_eq!(moves_from(&position(start), "a2"), "a2a1b a2a1n a2a1q a2a1r");
    assert_eq!(position(start).legal_captures().len(), 4);
    assert_eq!(after(start, "a1=N"), "7k/8/8/8/8/7K/8/n7 w - - 0 2");
}

#[test]
fn the_hash_tells_turn_and_rights_apart_but_not_the_counts() {
    let hash = |rest| position(&format!("4k3/8/8/3pP3/8/8/8/R3K3 {rest}")).hash();
    assert_eq!(hash("w - - 0 1"), hash("w - - 9 30"));
    for other in ["b", "w Q", "w - d6"] {
        assert_ne!(hash("w"), hash(other), "{other}");
    }
    assert_eq!(position("4k3/8/8/3pP3/8/8/8/R3K3 w - d6").pass().hash(), hash("b"));
}

#[test]
fn attackers_are_seen_through_pieces_that_are_lifted() {
    let battery = position("7k/8/2n5/8/8/4R3/4R3/K7 w");
    let [e2, e3, e5, c6] = [(4, 1), (4, 2), (4, 4), (2, 5)].map(|(x, y)| Square::new(x, y));
    assert_eq!(battery.attackers_to(e5, battery.occupied()), e3.bit() | c6.bit());
    assert_eq!(battery.attackers_to(e5, battery.occupied() ^ e3.bit()), e2.bit() | c6.bit());
    assert_eq!(battery.king(Side::Black).to_string(), "h8");
}
