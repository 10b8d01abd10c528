//! Guideline points, apart from the spins' own.

use quadcade::rules::tetris::{Button, Clear, Event, Facing, Game, Handling, Kind, Spin};

use super::helpers::*;

/// A row with a second gap, which the I in the well does not complete.
const GAPPED: &str = ".XXXXXXXX.";

/// A game whose well takes upright Is, and keeps a row so that no clear is perfect.
fn over_a_well(level: u32, rows: &[&str]) -> Game {
    Game::on_field(marathon(level), field(&[&["X........."], rows].concat()))
}

fn i_into_the_well(game: &mut Game) -> Clear {
    let landing = game.field().landing(piece_at(Kind::I, Facing::Right, (9, 30)));
    game.put(Kind::I, Facing::Right, landing.cells()[0]).unwrap_or_default()
}

fn lock_without_a_clear(game: &mut Game) {
    assert_eq!(game.put(Kind::O, Facing::Up, (0, game.field().height())), None);
}

#[test]
fn plain_clears_score_times_the_level() {
    for (lines, points) in [0, 100, 300, 500, 800].into_iter().enumerate() {
        for level in [1, 7] {
            let mut game = over_a_well(level, &[WELL; 4][..lines]);
            i_into_the_well(&mut game);
            assert_eq!((game.lines(), game.score()), (lines as u32, points * u64::from(level)));
        }
    }
}

#[test]
#[rustfmt::skip]
fn a_perfect_clear_scores_on_top() {
    let points = |facing, rows: &[&str]| {
        let clear = scene_in(marathon(2), facing, rows).drop_piece().unwrap();
        assert!(clear.perfect);
        clear.points
    };
    assert_eq!(points(Facing::Up, &["XXXXXXiiii"]), 2 * (100 + 800));
    assert_eq!(points(Facing::Up, &["XXXXXXXXoo"; 2]), 2 * (300 + 1200));
    assert_eq!(points(Facing::Left, &[
        "XXXXXXXXll",
        "XXXXXXXXXl",
        "XXXXXXXXXl",
    ]), 2 * (500 + 1800));
    assert_eq!(points(Facing::Right, &["XXXXXXXXXi"; 4]), 2 * (800 + 2000));
}

#[test]
fn a_perfect_four_back_to_back_scores_3200_on_top() {
    let mut game = Game::on_field(marathon(1), field(&[WELL; 8]));
    assert_eq!(i_into_the_well(&mut game).points, 800);
    assert_eq!(i_into_the_well(&mut game).points, 1200 + 3200 + 50);
}

#[test]
fn a_combo_adds_50_a_step_times_the_level_until_a_lock_clears_nothing() {
    let mut game = over_a_well(2, &["XXXXXX...."; 5]);
    let single = |game: &mut Game| {
        let clear = game.put(Kind::I, Facing::Up, (6, 0)).unwrap();
        (clear.combo, clear.points)
    };
    assert_eq!([(); 3].map(|()| single(&mut game)), [(0, 200), (1, 300), (2, 400)]);
    lock_without_a_clear(&mut game);
    assert_eq!([(); 2].map(|()| single(&mut game)), [(0, 200), (1, 300)]);
}

#[test]
fn back_to_back_outlasts_a_lock_that_clears_nothing() {
    let mut game = over_a_well(1, &[WELL; 8]);
    assert!(!i_into_the_well(&mut game).back_to_back);
    lock_without_a_clear(&mut game);
    let clear = i_into_the_well(&mut game);
    assert_eq!((clear.back_to_back, clear.points), (true, 1200));
}

#[test]
#[rustfmt::skip]
fn three_lines_with_an_i_after_a_spin_double_are_plain_and_end_back_to_back() {
    let mut game = scene(Facing::Right, &[
        "XXXXt.....",
        "XXX.ttXXXX",
        "XXXXtXXXXX",
        WELL, WELL, WELL, WELL,
        GAPPED,
        WELL, WELL, WELL,
    ]);
    game.tap(CLOCKWISE);
    assert_eq!(game.drop_piece().unwrap().points, 1200);
    let triple = i_into_the_well(&mut game);
    assert_eq!((triple.spin, triple.back_to_back, triple.points), (Spin::None, false, 500 + 50));
    let four = i_into_the_well(&mut game);
    assert_eq!((four.back_to_back, four.points), (false, 800 + 100));
}

/// Turns a T into a mini at the left wall, where the row that it completes (if any) is `y`.
fn mini_at_the_wall(game: &mut Game, y: i32) -> Clear {
    assert!(game.set_piece(piece_at(Kind::T, Facing::Up, (0, y + 1))));
    game.tap(CLOCKWISE);
    game.drop_piece().unwrap()
}

#[test]
fn a_mini_clear_starts_and_continues_back_to_back() {
    let rows = [".XXXXXXXXX", WELL, WELL, WELL, WELL];
    let mut game = Game::on_field(marathon(1), field(&rows));
    assert_eq!(mini_at_the_wall(&mut game, 4).points, 200);
    assert_eq!(i_into_the_well(&mut game).points, 1200 + 50);

    let mut game = Game::on_field(marathon(1), field(&rows));
    assert_eq!(game.put(Kind::I, Facing::Right, (9, 0)).unwrap().points, 800);
    assert_eq!(mini_at_the_wall(&mut game, 0).points, 300 + 50);
}

#[test]
fn a_spin_without_lines_neither_earns_starts_nor_ends_back_to_back() {
    let rows = [&[GAPPED][..], &[WELL; 8]].concat();
    let mut game = Game::on_field(marathon(1), field(&rows));
    i_into_the_well(&mut game);
    assert_eq!(mini_at_the_wall(&mut game, 4).points, 100);
    assert_eq!(i_into_the_well(&mut game).points, 1200);

    let mut game = Game::on_field(marathon(1), field(&rows));
    mini_at_the_wall(&mut game, 8);
    assert_eq!(i_into_the_well(&mut game).points, 800);
}

#[test]
fn a_clear_scores_at_the_level_before_it_and_ten_lines_raise_the_level() {
    let mut game = Game::new(marathon(1));
    (0..4).for_each(|_| drop(game.clear_two_lines()));
    assert_eq!((game.lines(), game.level()), (8, 1));
    (0..4).for_each(|index| drop(game.put(Kind::O, Facing::Up, (2 * index, 0))));
    let before = game.score();
    game.set_piece(piece_at(Kind::O, Facing::Up, (8, 0)));
    game.tap(Button::HardDrop);
    assert_eq!(game.score() - before, 300 + 1200);
    assert_eq!(game.take_events().last(), Some(&Event::LevelUp(2)));
    assert_eq!(game.clear_two_lines().points, 2 * (300 + 1200));
}

#[test]
fn falling_3_rows_then_a_hard_drop_of_16_scores_32() {
    let mut game = falling_t(Handling::default());
    game.wait(3 * 60);
    game.tap(Button::HardDrop);
    assert_eq!(game.score(), 32);
}

#[test]
fn drops_are_not_multiplied_by_the_level() {
    let mut game = Game::new(marathon(9));
    (0..5).for_each(|_| game.tap(Button::SoftDrop));
    assert_eq!(game.score(), 5);
    game.tap(Button::HardDrop);
    assert_eq!(game.score(), 5 + 2 * 14);
}

#[test]
fn a_held_soft_drop_scores_only_the_rows_that_it_falls() {
    let mut game = falling_t(Handling::default());
    game.press(Button::SoftDrop);
    game.ticks_until_lock();
    assert_eq!(game.score(), 19);
}
