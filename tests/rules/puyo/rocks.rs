//! How rocks fall from the tray, and the showers of the Rocks mode.

use std::collections::BTreeSet;

use super::helpers::*;

#[test]
#[rustfmt::skip]
fn ready_rocks_wait_for_a_placement_and_fall_even_if_it_splits() {
    let mut game = scene(Facing::Right, &[
        "rg....",
        "B.....",
    ]);
    game.receive(6);
    game.wait(10);
    assert_eq!(rocks_on(game.field()), 0);
    game.finish_turn();
    assert_eq!(game.field().to_rows(), [
        "#.....",
        "R#....",
        "BG####",
    ]);
}

#[test]
fn a_rock_with_no_room_is_lost_and_does_not_wait() {
    let mut game = game_on(Mode::TwoPlayers, field(&["#....."; 13]));
    game.receive(6);
    game.put("RG", 5);
    assert_eq!((rocks_on(game.field()), game.tray().total()), (13 + 5, 0));
}

#[test]
fn at_most_30_fall_in_a_turn() {
    let mut game = game_on(Mode::TwoPlayers, Field::default());
    game.receive(37);
    game.put("RG", 0);
    assert_eq!((rocks_on(game.field()), game.tray().total()), (30, 7));
    game.put("RG", 5);
    assert_eq!((rocks_on(game.field()), game.tray().total()), (37, 0));
}

#[test]
fn whole_rows_fall_first_and_the_rest_in_any_distinct_columns() {
    let tops = BTreeSet::from_iter((0..200).map(|seed| {
        let mut field = Field::default();
        field.drop_rocks(14, Seed(seed));
        let rows = field.to_rows();
        assert_eq!(rows[1..], ["######"; 2]);
        rows[0].clone()
    }));
    assert_eq!(tops.len(), 15, "the ways to choose two columns of six");
}

#[test]
fn rocks_fall_after_the_chain_and_can_end_the_game() {
    let mut game = stairs(2);
    game.receive(6);
    game.finish_turn();
    assert_eq!(game.field().to_rows(), ["#.....", "P#####"]);

    let mut game = game_on(Mode::TwoPlayers, field(&["..#..."; 11]));
    game.receive(6);
    assert_eq!(game.put("RG", 0).last(), Some(&Event::Lost));
}

#[test]
fn showers_of_three_come_ever_sooner_down_to_every_2_seconds() {
    let mut game = game_on(Mode::Rocks, Field::default());
    let gaps = Vec::from_iter((0..44).map(|showers| {
        let start = game.ticks();
        while game.tray().ready() == 3 * showers {
            assert!(game.ticks() - start < 60 * SECOND);
            game.hover(1);
        }
        game.ticks() - start
    }));
    assert_eq!(gaps[..4], [360, 720, 705, 690]);
    assert_eq!(gaps[40..], [135, 120, 120, 120]);
}

#[test]
fn no_other_mode_has_showers() {
    for &mode in Mode::ALL {
        let mut game = game_on(mode, Field::default());
        game.hover(7 * SECOND);
        game.put("RG", 0);
        assert_eq!(rocks_on(game.field()), if mode == Mode::Rocks { 3 } else { 0 });
    }
}
