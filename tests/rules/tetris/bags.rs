//! The order of the pieces.

use std::collections::HashMap;

use quadcade::rules::random::Seed;
use quadcade::rules::tetris::{Facing, Game, Kind, Mode, Setup};

use super::helpers::*;

fn game(seed: Seed) -> Game {
    Game::new(Setup::new(Mode::Marathon, seed))
}

/// The letters of the next pieces. Each is swapped for an O, so that the stack stays low.
fn deal(game: &mut Game, pieces: usize) -> String {
    let next = |_| {
        let letter = game.falling().kind().letter();
        let x = (0..10).find(|&x| game.field().is_free(x, 0)).unwrap();
        game.put(Kind::O, Facing::Up, (x, 0));
        letter
    };
    (0..pieces).map(next).collect()
}

/// Links, replays and saved games all rest on this. If it fails, they are broken.
#[test]
fn a_seed_always_gives_these_pieces() {
    assert_eq!(Seed::from_text("a"), Seed(0xaf63_dc4c_8601_ec8c));
    assert_eq!(deal(&mut game(Seed::from_text("7")), 28), "ZILSOJTOZSJITLITOJSLZTSZIOLJ");
}

#[test]
fn every_bag_holds_all_seven() {
    for bag in deal(&mut game(Seed(2)), 7 * 40).as_bytes().chunks(7) {
        let mut bag = bag.to_vec();
        bag.sort();
        assert_eq!(bag, b"IJLOSTZ");
    }
}

#[test]
fn a_first_bag_reaches_all_5040_orders_evenly() {
    const EACH: u32 = 20;
    let mut orders: HashMap<Vec<Kind>, u32> = HashMap::new();
    for number in 0..5040 * EACH {
        // Six pieces show at the start, and they leave no choice for the seventh.
        let game = game(Seed::from_text(&number.to_string()));
        let order = std::iter::once(game.falling().kind()).chain(game.previews()).collect();
        *orders.entry(order).or_default() += 1;
    }
    assert_eq!(orders.len(), 5040);
    // For a fair shuffle this is 5,039, give or take 100.
    let chi_squared = orders.values().map(|seen| seen.abs_diff(EACH).pow(2)).sum::<u32>() / EACH;
    assert!(chi_squared < 5500, "{chi_squared}");
}

#[test]
fn previews_show_the_next_five_pieces() {
    let mut game = game(Seed(3));
    for _ in 0..8 {
        let shown = String::from_iter(game.previews().map(Kind::letter));
        assert_eq!(deal(&mut game.clone(), 6)[1..], shown);
        deal(&mut game, 1);
    }
}

#[test]
fn a_game_saved_in_mid_bag_deals_the_same_next_50_as_an_unbroken_one() {
    let unbroken = deal(&mut game(Seed(4)), 53);
    let mut played = game(Seed(4));
    deal(&mut played, 3);
    let mut saved = played.clone();
    deal(&mut played, 9);
    assert_eq!(deal(&mut saved, 50), unbroken[3..]);
}

#[test]
fn the_rest_of_the_bag_is_what_comes_after_the_previews() {
    let mut game = game(Seed(5));
    for dealt in 1..30 {
        let left = game.bag_after_previews();
        assert_eq!(left.len(), (7 - (dealt + 5) % 7) % 7);
        let coming = deal(&mut game.clone(), 6 + left.len());
        let mut coming = Vec::from_iter(coming[6..].chars().filter_map(Kind::from_letter));
        coming.sort();
        assert_eq!(left, coming);
        deal(&mut game, 1);
    }
}
