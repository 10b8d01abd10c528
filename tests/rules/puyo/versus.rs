//! Attacks, offsets, rounds and matches.

use quadcade::rules::puyo::{Purse, target_points};
use quadcade::rules::versus::{AttackResult, Duel, Outcome, Series, Tray};

use super::helpers::*;

fn idle() -> Game {
    game_on(Mode::TwoPlayers, Field::default())
}

/// Ticks until `seat` has its next pair or the round ends, and sums that seat's attacks.
fn play_turn(duel: &mut Duel<Game>, seat: usize) -> AttackResult {
    let mut sum = AttackResult::default();
    duel.seats[seat].tap(Button::HardDrop);
    while duel.seats[seat].piece().is_none() && duel.outcome().is_none() {
        let attack = duel.tick()[seat];
        sum = AttackResult { offset: sum.offset + attack.offset, sent: sum.sent + attack.sent };
    }
    sum
}

#[test]
fn five_lone_pops_send_0_1_0_1_0() {
    let mut game = game_on(Mode::TwoPlayers, field(&[".....B"]));
    let sent = [(); 5].map(|()| {
        game.put("RR", 0);
        game.put("RR", 0);
        game.take_attack()
    });
    assert_eq!(sent, [0, 1, 0, 1, 0]);
}

#[test]
fn the_remainder_of_one_link_counts_toward_the_next() {
    let mut purse = Purse::default();
    let sent = [1500, 320].map(|points| {
        purse.earn(points);
        purse.spend(70)
    });
    assert_eq!(sent, [21, 5]);
}

#[test]
fn points_for_drops_count_toward_the_next_pop() {
    let mut game = game_on(Mode::TwoPlayers, field(&["RR...."]));
    for x in [3, 4, 5] {
        game.set_piece(piece("GB", Facing::Up, (x, 10)));
        game.finish_turn();
    }
    assert_eq!((game.score(), game.take_attack()), (30, 0));
    game.put("RR", 0);
    assert_eq!(game.take_attack(), 1);
}

#[test]
fn an_attack_first_cancels_what_waits() {
    for (links, offset, sent, still_due) in [(2, 5, 0, 15), (4, 20, 12, 0)] {
        for seat in [0, 1] {
            let mut duel = Duel { seats: [idle(), idle()] };
            duel.seats[seat] = stairs(links);
            duel.seats[seat].receive(20);
            assert_eq!(play_turn(&mut duel, seat), AttackResult { offset, sent });
            assert_eq!(rocks_on(duel.seats[seat].field()), still_due);
            assert_eq!(duel.seats[1 - seat].tray().ready(), sent);
        }
    }
}

#[test]
fn what_would_fall_soonest_is_cancelled_first() {
    let mut tray = Tray::default();
    tray.gather(4);
    tray.release();
    tray.gather(10);
    assert_eq!((tray.offset(3), tray.ready(), tray.total()), (0, 1, 11));
    assert_eq!((tray.offset(13), tray.total()), (2, 0));
}

#[test]
fn rocks_show_in_the_tray_but_fall_only_once_the_chain_has_ended() {
    let mut duel = Duel { seats: [stairs(5), idle()] };
    duel.seats[0].tap(Button::HardDrop);
    for _ in 0..2 * SECOND {
        duel.tick();
    }
    play_turn(&mut duel, 1);
    assert_eq!((duel.seats[1].tray().total(), rocks_on(duel.seats[1].field())), (5, 0));
    play_turn(&mut duel, 0);
    assert_eq!((duel.seats[1].tray().ready(), rocks_on(duel.seats[1].field())), (69, 0));
    play_turn(&mut duel, 1);
    assert_eq!((duel.seats[1].tray().total(), rocks_on(duel.seats[1].field())), (39, 30));
}

#[test]
fn attacks_made_on_the_same_tick_cancel_so_that_neither_seat_is_ahead() {
    let mut duel = Duel { seats: [stairs(3), stairs(3)] };
    duel.seats[1].tap(Button::HardDrop);
    assert_eq!(play_turn(&mut duel, 0).sent, 0);
    assert_eq!(duel.seats[0], duel.seats[1]);
    assert_eq!((duel.seats[0].score(), rocks_on(duel.seats[0].field())), (1000, 0));
}

#[test]
fn an_all_clear_adds_30_rocks_to_the_first_link_of_the_next_chain() {
    let mut game = game_on(Mode::TwoPlayers, field(&["RR...."]));
    game.put("RR", 2);
    assert_eq!(game.take_attack(), 0);
    for (colours, x) in [("GG", 0), ("GB", 0), ("BB", 1), ("BY", 2)] {
        game.put(colours, x);
    }
    game.set_piece(piece("GY", Facing::Up, (1, 2)));
    let sent = [1, 2].map(|link| {
        game.ticks_until(|game| game.links() == link);
        game.take_attack()
    });
    assert_eq!((sent, game.score(), game.has_all_clear()), ([1 + 30, 4], 400, false));
}

#[test]
fn from_96_seconds_the_target_falls_every_16() {
    let targets = [70, 52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1];
    for (step, pair) in (0..).zip(targets.windows(2)) {
        let tick = (96 + 16 * step) * SECOND;
        assert_eq!([target_points(tick - 1), target_points(tick)], pair);
    }
    assert_eq!([0, u32::MAX].map(target_points), [70, 1]);
}

#[test]
fn late_in_a_round_the_same_chain_sends_more() {
    let mut game = stairs(2);
    game.hover(112 * SECOND);
    game.put("RP", 0);
    assert_eq!(game.take_attack(), 360 / 35);
}

#[test]
fn the_seat_that_is_left_wins_and_the_round_stops() {
    for loser in [0, 1] {
        let mut duel = Duel { seats: [idle(), idle()] };
        duel.seats[loser] = game_on(Mode::TwoPlayers, field(&["..#..."; 11]));
        assert_eq!(duel.outcome(), None);
        play_turn(&mut duel, loser);
        assert_eq!(duel.outcome(), Some(Outcome::Winner(1 - loser)));
        let ended = duel.clone();
        duel.tick();
        assert_eq!(duel, ended);
    }
}

#[test]
fn going_out_on_the_same_tick_is_a_draw() {
    let mut duel = Duel { seats: [idle(), idle()] };
    for _ in 0..60 * SECOND {
        duel.tick();
    }
    assert_eq!(duel.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_match_is_first_to_two() {
    let mut series = Series::new(2, 2);
    let winners =
        [Outcome::Winner(0), Outcome::Draw, Outcome::Winner(1), Outcome::Winner(1)].map(|round| {
            series.record(round);
            series.winner()
        });
    assert_eq!(winners, [None, None, None, Some(1)]);
    assert_eq!((series.wins, series.rounds), (vec![1, 2], 4));
}
