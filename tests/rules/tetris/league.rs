//! The league's spins, surge and garbage.

use quadcade::rules::tetris::{Facing, Game, Kind, Mode, Rules, Setup, Spin, Status};
use quadcade::rules::versus::Contender;

use super::helpers::*;

fn league() -> Setup {
    let mut setup = setup(Mode::TwoPlayers, 1);
    setup.rules = setup.rules.in_family(Rules::LEAGUE);
    setup
}

#[test]
fn any_piece_that_turns_into_a_place_where_it_is_stuck_is_a_mini() {
    let spin = |setup| {
        let mut game = scene_in(
            setup,
            Facing::Right,
            &["...s......", "...ss.....", "XXXXs.XXXX", "XXX..XXXXX"],
        );
        game.tap(CLOCKWISE);
        game.drop_piece().map(|clear| (clear.rows.len(), clear.spin))
    };
    assert_eq!([spin(league()), spin(marathon(1))], [Some((2, Spin::Mini)), Some((2, Spin::None))]);
}

#[test]
fn the_clear_that_ends_a_long_run_sends_a_surge_as_three_attacks() {
    let sent_after = |quads| {
        let mut game = Game::new(league());
        for _ in 0..quads {
            game.set_field(field(&[["J........."].as_slice(), &["JJJJJJJJJ."; 4]].concat()));
            game.put(Kind::I, Facing::Right, (9, 0));
            game.put(Kind::O, Facing::Up, (4, 0));
        }
        while game.take_attack() > 0 {}
        game.set_field(field(&["JJJJJJJJJ."]));
        game.put(Kind::I, Facing::Right, (9, 0));
        Vec::from_iter(std::iter::from_fn(|| Some(game.take_attack()).filter(|&rows| rows > 0)))
    };
    assert_eq!([4, 5, 9].map(sent_after), [vec![], vec![1, 1, 2], vec![3, 3, 2]]);
}

#[test]
fn a_perfect_clear_adds_five_and_a_four_through_garbage_one() {
    let mut game = Game::new(league());
    assert_eq!(game.clear_two_lines().attack, 1 + 5);
    assert!(game.is_back_to_back());

    let mut game = Game::on_field(league(), field(&[WELL; 5]));
    assert_eq!(game.put(Kind::I, Facing::Right, (9, 0)).unwrap().attack, 4 + 1);
}

#[test]
fn garbage_waits_20_ticks_and_there_is_no_lock_out() {
    let mut game = Game::on_field(league(), field(&["XX........"; 20]));
    game.receive_attack();
    game.wait(19);
    assert_eq!(game.incoming_due(), 0);
    game.wait(1);
    assert_eq!(game.incoming_due(), 4);

    let status = |setup| {
        let mut game = Game::on_field(setup, field(&["XX........"; 20]));
        game.put(Kind::O, Facing::Up, (0, 20));
        game.status()
    };
    assert_eq!([league(), marathon(1)].map(status), [Status::Playing, Status::Lost]);
}
