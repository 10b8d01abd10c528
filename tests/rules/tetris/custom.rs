//! The rules that can be changed, and the modes that are made of them.

use quadcade::rules::tetris::{Button, Event, Facing, Game, Kind, Mode, Rule, Rules, Status};

use super::helpers::*;

#[test]
fn a_piece_enters_after_its_delays_and_locks_after_its_own() {
    let setup = custom(&[
        (Rule::Entry, 5),
        (Rule::Clear, 7),
        (Rule::Lock, 9),
        (Rule::Gravity, Rules::INSTANT),
    ]);
    let ticks_to_enter = |game: &mut Game| {
        (1..).find(|_| {
            game.tick();
            game.piece().is_some()
        })
    };
    let mut game = Game::on_field(setup, field(&[WELL]));
    assert_eq!((game.falling().bottom(), game.ticks_until_lock()), (1, 9));
    assert_eq!(ticks_to_enter(&mut game), Some(5));
    game.put(Kind::I, Facing::Right, (9, 0));
    assert_eq!(ticks_to_enter(&mut game), Some(12));
}

#[test]
fn each_randomizer_deals_its_own_way() {
    let has_whole_bags = |randomizer, size: usize| {
        let mut game = Game::new(custom(&[(Rule::Randomizer, randomizer)]));
        let kinds = Vec::from_iter((0..140).map(|_| {
            let kind = game.falling().kind();
            game.set_field(field(&[]));
            game.drop_piece();
            kind
        }));
        kinds.chunks(size).all(|bag| {
            Kind::ALL.iter().all(|kind| bag.iter().filter(|it| *it == kind).count() == size / 7)
        })
    };
    let found = [0, 1, 2].map(|randomizer| [7, 14].map(|size| has_whole_bags(randomizer, size)));
    assert_eq!(found, [[true, true], [false, true], [false, false]]);
}

#[test]
fn garbage_comes_at_its_rate_and_is_as_messy_as_it_is_set() {
    let holes = |messiness| {
        let mut game = Game::new(custom(&[
            (Rule::Garbage, 60),
            (Rule::Messiness, messiness),
            (Rule::Gravity, 0),
        ]));
        game.wait(239);
        assert_eq!(game.incoming(), 0);
        game.wait(31);
        game.drop_piece();
        let rows = game.field().to_rows();
        let mut holes =
            Vec::from_iter(rows.iter().filter(|row| row.contains('#')).map(|row| row.find('.')));
        holes.dedup();
        holes.len()
    };
    assert_eq!([0, 100].map(holes), [1, 4]);
}

#[test]
fn a_long_dig_keeps_ten_rows_on_the_field_until_they_run_out() {
    for (rows, status) in [(18, Status::Won), (Rules::ENDLESS, Status::Playing)] {
        let mut game = Game::new(custom(&[(Rule::Dig, rows)]));
        for dug in 0..18 {
            assert_eq!(game.field().garbage_rows(), (rows - dug).min(10));
            let mut stack = game.field().to_rows();
            stack.retain(|row| row.contains('#'));
            game.set_field(field(&Vec::from_iter(stack.iter().map(String::as_str))));
            game.put(
                Kind::I,
                Facing::Right,
                (stack[0].find('.').unwrap() as i32, stack.len() as i32 - 1),
            );
            if game.status() == Status::Playing {
                game.put(Kind::O, Facing::Up, (0, 17));
            }
        }
        assert_eq!((game.status(), game.progress()), (status, 18));
    }
}

#[test]
fn zen_sweeps_a_full_field_and_plays_on() {
    let mut game = Game::new(setup(Mode::Zen, 1));
    (0..100).for_each(|_| game.tap(Button::HardDrop));
    assert!(game.take_events().contains(&Event::Swept));
    assert_eq!((game.status(), game.figures().pieces), (Status::Playing, 100));
}

#[test]
fn survivals_garbage_rises_unasked_ever_faster_and_its_score_is_the_seconds() {
    let (mut game, mut rises) = (Game::new(setup(Mode::Survival, 1)), Vec::new());
    while game.status() == Status::Playing {
        game.tick();
        rises.extend(game.take_events().contains(&Event::Rose(1)).then_some(game.ticks()));
    }
    assert!(rises[0] == 240 && rises[9] - rises[8] < 200, "{rises:?}");
    assert_eq!(game.score(), u64::from(game.ticks() / 60));
}

#[test]
fn masters_lock_delay_shrinks_with_the_level() {
    let delays = [1, 11, 20].map(|level| Game::new(setup(Mode::Master, level)).ticks_until_lock());
    assert_eq!(delays, [30, 20, 11]);
}
