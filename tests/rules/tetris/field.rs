//! Reading fields, their edges, and clearing rows.

use quadcade::rules::tetris::{Facing, Field, FieldError, Kind};

use super::helpers::*;

#[test]
fn a_picture_reads_back_the_same() {
    let rows = ["..#.......", "..........", "IOTSZJL#.."];
    assert_eq!(field(&rows).to_rows(), rows);
}

#[test]
fn a_bad_picture_is_refused_with_its_row() {
    assert_eq!(Field::from_rows(&[WELL; 41]), Err(FieldError::TooTall));
    assert_eq!(Field::from_rows(&[WELL, "XX"]), Err(FieldError::WrongWidth { row: 2 }));
    let unknown = FieldError::UnknownLetter { row: 1, letter: 'é' };
    assert_eq!(Field::from_rows(&["é.........", WELL]), Err(unknown));
}

#[test]
fn only_cells_within_ten_by_forty_are_free() {
    let is_free = |(x, y)| Field::default().is_free(x, y);
    assert_eq!([(0, 0), (9, 39)].map(is_free), [true; 2]);
    assert_eq!([(-1, 0), (10, 0), (0, -1), (0, 40)].map(is_free), [false; 4]);
}

#[test]
fn the_ghost_stops_on_the_first_block_in_its_way() {
    let roofed = field(&["X.........", "..........", ".........."]);
    let o_at = |y| piece_at(Kind::O, Facing::Up, (0, y));
    assert_eq!(roofed.landing(o_at(15)), o_at(3));
}

#[test]
#[rustfmt::skip]
fn rows_above_a_clear_come_down_whole() {
    let mut game = scene(Facing::Right, &[
        "X.X......i",
        "XXXXXXXXXi",
        "XX.XXXXXXi",
        "XXXXXXXXXi",
    ]);
    let clear = game.drop_piece().unwrap();
    assert_eq!(Vec::from_iter(clear.rows.iter().map(|(y, _)| *y)), [0, 2]);
    assert_eq!(game.field().to_rows(), [
        "#.#......I",
        "##.######I",
    ]);
}
