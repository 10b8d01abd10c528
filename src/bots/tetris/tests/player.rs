//! The player's presses, and the routes that they follow.

use super::game_on;
use crate::bots::jobs::Jobs;
use crate::bots::tetris::routes::Routes;
use crate::bots::tetris::{Aim, Player, Search, Situation, place};
use crate::rules::random::Seed;
use crate::rules::tetris::{Button, Event, Field, Game, Mode, Setup, Spin};
use crate::rules::versus::{Contender, Duel, Outcome};

/// Plays `pieces`, and counts those that locked where, and as, the player last meant them to.
fn play(player: &mut Player, game: &mut Game, pieces: u32) -> u32 {
    let (mut as_chosen, goal) = (0, game.figures().pieces + pieces);
    while !game.has_lost() && game.figures().pieces < goal {
        player
            .act(game, None, &Jobs::answered_at_once())
            .into_iter()
            .for_each(|change| game.apply(change));
        game.tick();
        let (mut locked, mut spin) = (None, Spin::None);
        for event in game.take_events() {
            match event {
                Event::Locked(piece) => locked = Some(piece.cells()),
                Event::Cleared(clear) => spin = clear.spin,
                _ => {}
            }
        }
        let target = player.target().map(|target| (target.piece.cells(), target.spin));
        as_chosen += u32::from(locked.is_some_and(|cells| target == Some((cells, spin))));
    }
    as_chosen
}

#[test]
fn its_presses_reach_what_it_chose_under_any_handling() {
    for soft_drop in [20, 1, 0] {
        let mut setup = Setup::new(Mode::Computer, Seed(4));
        setup.handling.soft_drop = soft_drop;
        let mut game = Game::new(setup);
        assert_eq!(play(&mut Player::new(7, Seed(1)), &mut game, 150), 150);
        assert!(game.figures().spins > 10);
    }
}

#[test]
fn every_placement_that_the_search_knows_has_a_route() {
    let rows = ["XXX....XX.", "X.......X.", "XX..X.....", "X...XX..XX", "X.XXXX...X", "X..XXXX.XX"];
    for queue in ["TI", "SZ", "JL", "OO"] {
        let game = game_on(&rows, queue);
        for placement in Search::glance(&Situation::of(&game), Aim::Attack.values()) {
            let mut played = game.clone();
            assert!(place(&mut played, placement), "{placement:?}");
            let is_there = |event: &Event| matches!(event, Event::Locked(it) if it.cells() == placement.piece.cells());
            assert!(played.take_events().iter().any(is_there));
        }
    }
}

#[test]
fn strong_gravity_closes_routes() {
    let mut setup = Setup::new(Mode::Marathon, Seed(1));
    setup.level = 20;
    let mut game = Game::on_field(setup, Field::from_rows(&["..X......."; 8]).unwrap());
    game.tick();
    let placements = Routes::new(&game, 2).placements();
    assert!(!placements.is_empty() && placements.iter().all(|it| it.piece.cells()[0].0 > 2));
}

#[test]
fn it_chooses_what_it_can_reach_under_strong_gravity() {
    let mut setup = Setup::new(Mode::Marathon, Seed(5));
    setup.level = 20;
    for setup in [setup, Setup::new(Mode::Master, Seed(5))] {
        assert_eq!(play(&mut Player::new(7, Seed(1)), &mut Game::new(setup), 150), 150);
    }
}

#[test]
fn it_finds_the_way_again_when_the_piece_is_pushed() {
    let mut game = game_on(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "TTOOOO");
    let mut player = Player::new(8, Seed(1));
    while player.target().is_none() {
        player
            .act(&game, None, &Jobs::answered_at_once())
            .into_iter()
            .for_each(|change| game.apply(change));
        game.tick();
    }
    let target = player.target();
    game.press(Button::Right);
    game.release(Button::Right);
    assert_eq!(play(&mut player, &mut game, 1), 1);
    assert_eq!(player.target(), target);
}

#[test]
fn a_higher_level_wins_and_the_same_seeds_give_the_same_round() {
    let round = || {
        let game = Game::new(Setup::new(Mode::Computer, Seed(6)));
        let mut duel = Duel { seats: [game.clone(), game] };
        let mut players = [2, 5].map(|level| Player::new(level, Seed(7)));
        while duel.outcome().is_none() {
            for (player, game) in players.iter_mut().zip(&mut duel.seats) {
                player
                    .act(game, None, &Jobs::answered_at_once())
                    .into_iter()
                    .for_each(|change| game.apply(change));
            }
            duel.tick();
        }
        duel
    };
    assert_eq!(round().outcome(), Some(Outcome::Winner(1)));
    assert_eq!(round(), round());
}

#[test]
fn it_goes_on_pressing_in_a_hopeless_game() {
    let mut game = game_on(&["XXXX.XXXX."; 19], &"S".repeat(20));
    play(&mut Player::new(8, Seed(1)), &mut game, 20);
    assert!(game.has_lost());
}
