//! Shapes, spawning and turning in the open.

use quadcade::rules::tetris::{Facing, Field, Game, Kind, Piece, Turn};

use super::helpers::*;

fn drawn(piece: Piece, columns: std::ops::Range<i32>, top: i32, bottom: i32) -> Vec<String> {
    let cell = |x, y| if piece.cells().contains(&(x, y)) { piece.kind().letter() } else { '.' };
    (bottom..=top).rev().map(|y| columns.clone().map(|x| cell(x, y)).collect()).collect()
}

/// Pictures of the same height, side by side.
fn in_a_row(pictures: &[Vec<String>]) -> Vec<String> {
    let line = |y: usize| Vec::from_iter(pictures.iter().map(|rows| rows[y].as_str())).join(" ");
    (0..pictures[0].len()).map(line).collect()
}

fn four_facings(kind: Kind) -> Vec<String> {
    let mut piece = Piece::spawn(kind);
    let Piece { x, y, .. } = piece;
    let size = piece.matrix().size();
    in_a_row(&Facing::ALL.map(|facing| {
        assert_eq!(piece.facing(), facing);
        let picture = drawn(piece, x..x + size, y + size - 1, y);
        piece = piece.turned(Turn::Clockwise);
        picture
    }))
}

#[test]
#[rustfmt::skip]
fn pieces_spawn_in_columns_3_to_6_of_rows_20_and_21() {
    assert_eq!(in_a_row(&Kind::ALL.map(|kind| drawn(Piece::spawn(kind), 3..7, 21, 20))), [
        ".... .OO. .T.. .SS. ZZ.. J... ..L.",
        "IIII .OO. TTT. SS.. .ZZ. JJJ. LLL.",
    ]);
}

#[test]
#[rustfmt::skip]
fn a_turn_rotates_the_matrix_about_its_centre() {
    assert_eq!(four_facings(Kind::I), [
        ".... ..I. .... .I..",
        "IIII ..I. .... .I..",
        ".... ..I. IIII .I..",
        ".... ..I. .... .I..",
    ]);
    assert_eq!(four_facings(Kind::J), [
        "J.. .JJ ... .J.",
        "JJJ .J. JJJ .J.",
        "... .J. ..J JJ.",
    ]);
    assert_eq!(four_facings(Kind::O), [
        "OO OO OO OO",
        "OO OO OO OO",
    ]);
}

#[test]
fn half_and_anticlockwise_turns_are_two_and_three_clockwise_ones() {
    for kind in Kind::ALL {
        for facing in Facing::ALL {
            let piece = piece_at(kind, facing, (4, 4));
            let twice = piece.turned(Turn::Clockwise).turned(Turn::Clockwise);
            assert_eq!(piece.turned(Turn::Half), twice);
            assert_eq!(piece.turned(Turn::Anticlockwise), twice.turned(Turn::Clockwise));
        }
    }
}

#[test]
fn a_new_piece_steps_down_one_row_if_it_fits() {
    let first_on = |field: Field| Game::on_field(marathon(1), field).falling();
    let spawned = Piece::spawn(first_on(Field::default()).kind());
    assert_eq!(first_on(Field::default()), spawned.moved(0, -1));
    assert_eq!(first_on(field(&[WELL; 20])), spawned);
}

#[test]
fn letters_name_kinds_in_either_case() {
    assert_eq!(String::from_iter(Kind::ALL.map(Kind::letter)), "IOTSZJL");
    assert_eq!(['t', 'T', 'X'].map(Kind::from_letter), [Some(Kind::T), Some(Kind::T), None]);
}
