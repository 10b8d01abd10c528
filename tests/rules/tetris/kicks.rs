//! Where a blocked turn puts the piece.

use quadcade::rules::tetris::Facing::{self, Down, Left, Right, Up};
use quadcade::rules::tetris::{Field, Kind, Piece, Turn};

use super::helpers::*;

/// Turns, each from one facing to another, and the offsets that they try.
type TableRow = (&'static [(Facing, Facing)], &'static [(i32, i32)]);

const JLSTZ: [TableRow; 8] = [
    (&[(Up, Right), (Down, Right)], &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    (&[(Right, Up), (Right, Down)], &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    (&[(Up, Left), (Down, Left)], &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
    (&[(Left, Up), (Left, Down)], &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    (&[(Up, Down)], &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)]),
    (&[(Down, Up)], &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)]),
    (&[(Right, Left)], &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)]),
    (&[(Left, Right)], &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)]),
];

const I: [TableRow; 8] = [
    (&[(Up, Right), (Left, Down)], &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (&[(Right, Up), (Down, Left)], &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (&[(Right, Down), (Up, Left)], &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
    (&[(Down, Right), (Left, Up)], &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (&[(Up, Down)], &[(0, 0), (0, 1)]),
    (&[(Down, Up)], &[(0, 0), (0, -1)]),
    (&[(Right, Left)], &[(0, 0), (1, 0)]),
    (&[(Left, Right)], &[(0, 0), (-1, 0)]),
];

/// Twelve full rows, but for the cells of `pieces`.
fn solid_but_for(pieces: [Piece; 3]) -> Field {
    let mut rows = [[b'X'; 10]; 12];
    for (x, y) in pieces.into_iter().flat_map(Piece::cells) {
        rows[11 - y as usize][x as usize] = b'.';
    }
    field(&rows.each_ref().map(|row| str::from_utf8(row).unwrap()))
}

/// Leaves room at every pair of offsets in turn, which shows a missing, extra or misplaced kick.
fn assert_tries_in_order(piece: Piece, to: Facing, offsets: &[(i32, i32)]) {
    let turns = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise];
    let turn = turns.into_iter().find(|&turn| piece.facing().turned(turn) == to).unwrap();
    let kicked = |(dx, dy)| piece.turned(turn).moved(dx, dy);
    for first in (-2..=2).flat_map(|dx| (-2..=2).map(move |dy| (dx, dy))) {
        for &second in offsets.iter().chain([&first]) {
            let field = solid_but_for([piece, kicked(first), kicked(second)]);
            assert_eq!(
                field.turn(piece, turn).map(|turned| turned.piece),
                offsets.iter().copied().map(kicked).find(|&it| field.fits(it)),
                "{piece:?} to {to:?}, with room at {first:?} and {second:?}"
            );
        }
    }
}

fn assert_follows(kind: Kind, table: &[TableRow]) {
    for (turns, offsets) in table {
        for &(from, to) in *turns {
            let mut piece = piece_at(kind, from, (0, 0));
            (piece.x, piece.y) = (3, 4);
            assert_tries_in_order(piece, to, offsets);
        }
    }
}

#[test]
fn j_l_s_t_and_z_take_the_first_offset_that_fits() {
    for kind in [Kind::J, Kind::L, Kind::S, Kind::T, Kind::Z] {
        assert_follows(kind, &JLSTZ);
    }
}

#[test]
fn i_takes_the_first_of_its_own_offsets_that_fits() {
    assert_follows(Kind::I, &I);
}

#[test]
fn o_turns_without_moving() {
    let mut game = scene(Up, &["XooXXXXXX.", "XooXXXXXX."]);
    let before = game.picture();
    for button in [CLOCKWISE, HALF_TURN, ANTICLOCKWISE] {
        game.tap(button);
        assert_eq!(game.picture(), before);
    }
}

#[test]
#[rustfmt::skip]
fn a_wall_pushes_a_turning_piece_out() {
    let mut game = scene(Right, &[
        "t.........",
        "tt........",
        "t.........",
    ]);
    game.tap(CLOCKWISE);
    assert_eq!(game.picture(), [
        "ttt.......",
        ".t........",
    ]);
}

#[test]
#[rustfmt::skip]
fn the_floor_lifts_a_half_turn() {
    let mut game = scene(Up, &[
        ".....l....",
        "...lll....",
    ]);
    game.tap(HALF_TURN);
    assert_eq!(game.picture(), [
        "...lll....",
        "...l......",
    ]);
}

#[test]
fn an_i_at_the_foot_of_a_deep_well_cannot_turn() {
    for facing in [Right, Left] {
        let mut game = scene(facing, &[["XXXX.XXXXX"; 4], ["XXXXiXXXXX"; 4]].concat());
        game.wait(5);
        let before = game.clone();
        game.tap(CLOCKWISE);
        game.tap(ANTICLOCKWISE);
        assert_eq!(game, before);
    }
}
