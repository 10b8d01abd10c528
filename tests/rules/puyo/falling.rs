//! Entering, sliding, falling and locking, and the speeds of each mode.

use super::helpers::*;

fn at_level(mode: Mode, level: u32) -> Game {
    let mut setup = Setup::new(mode, Seed(1));
    setup.level = level;
    Game::new(setup)
}

fn ticks_a_row(mut game: Game) -> u32 {
    let y = game.falling().y;
    game.ticks_until(|game| game.falling().y == y - 1);
    game.ticks_until(|game| game.falling().y == y - 2)
}

#[test]
fn a_pair_enters_upright_in_column_3_with_its_pivot_in_row_12() {
    let piece = at_level(Mode::Endless, 1).falling();
    assert_eq!((piece.x, piece.y, piece.facing), (2, 11, Facing::Up));
}

#[test]
fn each_level_has_its_speed() {
    let speeds =
        |mode: Mode| Vec::from_iter(mode.levels().map(|level| ticks_a_row(at_level(mode, level))));
    assert_eq!(speeds(Mode::Endless), [50, 44, 38, 33, 29, 25, 22, 19, 16, 14, 12, 10, 8, 7, 6]);
    assert_eq!(speeds(Mode::Computer), [40, 28, 16, 16, 16]);
    assert_eq!(ticks_a_row(game_on(Mode::TwoPlayers, Field::default())), 16);
}

#[test]
fn solo_games_quicken_with_time_up_to_level_15() {
    for (mode, seconds) in [(Mode::Endless, 30), (Mode::Rocks, 60)] {
        let mut game = at_level(mode, 14);
        game.hover(seconds * SECOND - 1);
        assert_eq!(game.take_events(), [Event::Entered]);
        game.hover(1);
        assert_eq!(game.take_events(), [Event::LevelUp(15)]);
        game.hover(2 * seconds * SECOND);
        assert_eq!(game.take_events(), []);
        assert_eq!(ticks_a_row(game), 6);
    }
}

#[test]
fn a_duel_keeps_its_speed() {
    for mode in [Mode::Computer, Mode::TwoPlayers] {
        let mut game = at_level(mode, 3);
        game.hover(120 * SECOND);
        assert_eq!(game.level(), 3);
    }
}

#[test]
fn in_practice_only_a_drop_moves_or_locks_a_pair() {
    let mut game = at_level(Mode::Practice, 1);
    game.wait(10 * SECOND);
    assert_eq!((game.falling().y, game.percent_above()), (11, 0));
    game.set_piece(piece("RG", Facing::Up, (0, 0)));
    game.wait(10 * SECOND);
    assert_eq!(game.pairs_dealt(), 1);
    game.tap(Button::SoftDrop);
    assert!(has_locked(&game));
}

#[test]
fn a_held_direction_repeats_after_8_ticks_and_then_every_2() {
    let mut game = at_level(Mode::Endless, 1);
    game.apply(Change::Press(Button::Right));
    let ticks = [3, 4, 5].map(|x| game.ticks_until(|game| game.falling().x == x));
    assert_eq!(ticks, [0, 8, 2]);
}

#[test]
fn a_held_direction_stays_charged_for_the_next_pair() {
    let mut game = at_level(Mode::Endless, 1);
    game.set_repeat(400, 0);
    game.apply(Change::Press(Button::Right));
    game.finish_turn();
    game.tick();
    assert_eq!(game.falling().x, 5);
}

#[test]
fn a_puyo_stops_a_slide() {
    let mut game = scene(Facing::Up, &["..g...", "B.r..."]);
    (0..3).for_each(|_| game.tap(Button::Left));
    assert_eq!(game.picture(), [".g....", "Br...."]);
}

#[test]
fn soft_drop_takes_2_ticks_a_row_pays_1_a_row_and_locks_at_once() {
    let mut game = at_level(Mode::Endless, 1);
    game.apply(Change::Press(Button::SoftDrop));
    assert_eq!(game.falling().y, 10);
    assert_eq!((game.ticks_until(has_locked), game.score()), (20, 11));
}

#[test]
fn hard_drop_pays_1_a_row_and_gravity_nothing() {
    let mut game = at_level(Mode::Endless, 1);
    game.ticks_until(|game| game.falling().y == 7);
    game.tap(Button::HardDrop);
    assert_eq!((game.field().height(2), game.score()), (2, 7));
}

#[test]
fn a_pair_rests_16_ticks_and_sliding_along_the_floor_gains_none() {
    let mut game = scene(Facing::Right, &["..rg.."]);
    game.wait(10);
    game.tap(Button::Left);
    assert_eq!(game.ticks_until(has_locked), 6);
}

#[test]
fn sliding_off_a_ledge_gives_a_new_rest() {
    let mut game = scene(Facing::Right, &["rg....", "B....."]);
    game.wait(15);
    game.tap(Button::Right);
    assert_eq!(game.ticks_until(has_locked), 16 + 16);
}

#[test]
#[rustfmt::skip]
fn a_flat_pair_splits_and_groups_are_sought_once_both_halves_rest() {
    let mut game = scene(Facing::Right, &[
        "rr....",
        "R.....",
        "R.....",
        "B.....",
        "B.....",
    ]);
    game.ticks_until(has_locked);
    game.ticks_until(|game| game.piece().is_some());
    assert_eq!(game.field().to_rows(), [
        "R.....",
        "R.....",
        "R.....",
        "B.....",
        "BR....",
    ]);
}

#[test]
fn an_upside_down_pair_lands_partner_first() {
    let mut game = scene(Facing::Down, &["r.....", "g.....", "......"]);
    game.finish_turn();
    assert_eq!(game.field().to_rows(), ["R.....", "G....."]);
}

#[test]
fn what_rests_above_row_13_is_lost_for_good() {
    let mut game = game_on(Mode::Endless, field(&raised(&["GG...."], "##....", 12)));
    game.put("RB", 0);
    assert_eq!(game.field().to_rows()[..2], ["R.....", "GG...."]);
    assert!(!game.field().to_rows().concat().contains('B'));
}

#[test]
fn only_column_3_row_12_ends_the_game() {
    let mut game = game_on(Mode::Endless, field(&raised(&["##.###"; 4], "######", 13)));
    assert!(!game.put("RG", 2).contains(&Event::Lost));
    assert_eq!(game.put("BY", 2).last(), Some(&Event::Lost));
    let ended = game.clone();
    game.wait(SECOND);
    game.tap(Button::HardDrop);
    assert_eq!(game, ended);
}

#[test]
fn a_pop_can_clear_the_entry_in_time() {
    let mut game = game_on(Mode::Endless, field(&raised(&["..R..."; 2], "..#...", 10)));
    game.put("RR", 2);
    assert_eq!((game.is_lost(), game.field().height(2)), (false, 7));
}
