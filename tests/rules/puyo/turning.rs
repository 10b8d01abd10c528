//! Turns, kicks and the quick turn. The pivot is red, and its partner green.

use super::helpers::*;

#[track_caller]
fn assert_turns(facing: Facing, before: &[&str], button: Button, after: &[&str]) {
    let mut game = scene(facing, before);
    game.take_events();
    game.tap(button);
    assert_eq!(game.picture(), after);
    assert_eq!(game.take_events().contains(&Event::Turned), before != after);
}

#[test]
fn the_partner_swings_about_the_pivot() {
    for (button, round) in [
        (CLOCKWISE, [(3, 11), (2, 10), (1, 11), (2, 12)]),
        (ANTICLOCKWISE, [(1, 11), (2, 10), (3, 11), (2, 12)]),
    ] {
        let mut game = game_on(Mode::Endless, Field::default());
        for partner in round {
            game.tap(button);
            assert_eq!(game.falling().cells().map(|(x, y, _)| (x, y)), [(2, 11), partner]);
        }
    }
}

#[test]
fn there_is_no_half_turn_and_no_hold() {
    for button in [Button::Turn(Turn::Half), Button::Hold] {
        let rows = ["..g...", "..r...", "......"];
        assert_turns(Facing::Up, &rows, button, &rows);
    }
}

#[test]
fn a_wall_pushes_the_pair_one_column_away() {
    assert_turns(Facing::Up, &[".....g", ".....r"], CLOCKWISE, &["....rg"]);
    assert_turns(Facing::Up, &["g.....", "r....."], ANTICLOCKWISE, &["gr...."]);
    assert_turns(Facing::Down, &["r.....", "g....."], CLOCKWISE, &["gr....", "......"]);
    assert_turns(Facing::Down, &[".....r", ".....g"], ANTICLOCKWISE, &["....rg", "......"]);
}

#[test]
fn so_does_a_puyo() {
    assert_turns(Facing::Up, &["..g...", "..rB.."], CLOCKWISE, &[".rgB.."]);
    assert_turns(Facing::Up, &["..g...", ".#r..."], ANTICLOCKWISE, &[".#gr.."]);
}

#[test]
fn the_floor_or_a_puyo_below_lifts_it_one_row() {
    assert_turns(Facing::Right, &["..rg.."], CLOCKWISE, &["..r...", "..g..."]);
    assert_turns(
        Facing::Left,
        &[".gr...", "..B..."],
        ANTICLOCKWISE,
        &["..r...", "..g...", "..B..."],
    );
}

#[test]
fn the_pivot_is_lifted_into_the_hidden_row_but_never_out_of_it() {
    let tower = |top, height| raised(top, "#.....", height);
    assert_turns(
        Facing::Right,
        &tower(&["rg...."], 12),
        CLOCKWISE,
        &tower(&["r.....", "g....."], 13),
    );
    let mut game = scene(Facing::Right, &tower(&["rg...."], 13));
    for _ in 0..2 {
        game.tap(CLOCKWISE);
        assert_eq!(game.picture(), tower(&["rg...."], 13));
    }
}

#[test]
fn with_no_room_on_either_side_every_second_press_swaps_the_two() {
    for (upright, swapped) in
        [([".#g#..", ".#r#.."], [".#r#..", ".#g#.."]), (["g#....", "r#...."], ["r#....", "g#...."])]
    {
        for button in [CLOCKWISE, ANTICLOCKWISE] {
            let mut game = scene(Facing::Up, &upright);
            for expected in [upright, swapped, swapped, upright] {
                game.tap(button);
                assert_eq!(game.picture(), expected);
            }
        }
    }
}

#[test]
fn the_second_press_must_come_within_20_ticks() {
    for (pause, facing) in [(20, Facing::Down), (21, Facing::Up)] {
        let mut game = scene(Facing::Up, &raised(&["g#....", "r#...."], ".#....", 10));
        game.tap(CLOCKWISE);
        game.wait(pause);
        game.tap(CLOCKWISE);
        assert_eq!(game.falling().facing, facing);
    }
}

#[test]
fn a_pair_locks_on_its_eighth_touchdown() {
    let mut game = scene(Facing::Right, &["..rg.."]);
    for touchdown in 2..=8 {
        game.tap(CLOCKWISE);
        assert_eq!(has_locked(&game), touchdown == 8);
        game.tap(ANTICLOCKWISE);
    }
}

#[test]
fn kicking_off_the_floor_just_before_landing_does_not_stall_for_ever() {
    let mut game = scene(Facing::Right, &["..rg..", "......"]);
    for _ in 0..8 {
        game.ticks_until(|game| game.falling().y == 0);
        game.tap(CLOCKWISE);
        game.tap(ANTICLOCKWISE);
    }
    assert!(has_locked(&game));
}
