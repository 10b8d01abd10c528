//! Attacks, cancelling and garbage.

use quadcade::rules::tetris::{Facing, Game, Kind, Mode, Rules, Spin};
use quadcade::rules::versus::{Contender, Duel, Outcome};

use super::helpers::*;

#[test]
fn each_clear_sends_what_the_table_says() {
    let rules = Rules::of(Mode::TwoPlayers);
    let attack = |lines, spin| rules.attack(lines, spin, false, 0);
    assert_eq!([1, 2, 3, 4].map(|lines| attack(lines, Spin::None)), [0, 1, 2, 4]);
    assert_eq!([0, 1, 2].map(|lines| attack(lines, Spin::Mini)), [0, 0, 1]);
    assert_eq!([0, 1, 2, 3].map(|lines| attack(lines, Spin::Full)), [0, 2, 4, 6]);
    assert_eq!(rules.attack(4, Spin::None, true, 0), 5);
    let combos = (0..14).map(|combo| rules.attack(1, Spin::None, false, combo));
    assert!(combos.eq([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]));
    assert_eq!(Game::new(setup(Mode::TwoPlayers, 1)).clear_two_lines().attack, 10);
}

/// Each seat has room for two fours in its right-hand well, and a block that outlasts them.
fn duel() -> Duel<Game> {
    let rows = [["X........."].as_slice(), &[WELL; 8]].concat();
    Duel { seats: [(); 2].map(|()| Game::on_field(setup(Mode::TwoPlayers, 1), field(&rows))) }
}

fn send_four(game: &mut Game) {
    game.put(Kind::I, Facing::Right, (9, 0));
}

fn lock_aside(game: &mut Game) {
    game.put(Kind::O, Facing::Up, (1, game.field().height()));
}

fn wait(duel: &mut Duel<Game>, ticks: u32) {
    (0..ticks).for_each(|_| _ = duel.tick());
}

#[test]
fn garbage_waits_30_ticks_then_rises_after_a_lock_that_clears_nothing() {
    let mut duel = duel();
    send_four(&mut duel.seats[0]);
    wait(&mut duel, 30);
    lock_aside(&mut duel.seats[1]);
    assert_eq!((duel.seats[1].incoming(), duel.seats[1].incoming_due()), (4, 0));
    wait(&mut duel, 1);
    lock_aside(&mut duel.seats[1]);
    let rows = duel.seats[1].field().to_rows();
    assert_eq!((duel.seats[1].incoming(), rows.len()), (0, 8 + 2 + 2 + 4));
    assert!(rows[12..].iter().all(|row| *row == rows[12] && row.matches('.').count() == 1));
}

#[test]
fn an_attack_first_cancels_what_waits() {
    let mut duel = duel();
    send_four(&mut duel.seats[0]);
    wait(&mut duel, 40);
    send_four(&mut duel.seats[0]);
    wait(&mut duel, 1);
    assert_eq!(duel.seats[1].incoming(), 4 + 5);
    (0..2).for_each(|_| send_four(&mut duel.seats[1]));
    wait(&mut duel, 1);
    assert_eq!(duel.seats.each_ref().map(Game::incoming), [0, 0]);
    assert_eq!(duel.seats[1].field().height(), 1);
}

#[test]
fn eight_rows_rise_at_most_and_the_rest_keeps_its_hole() {
    let mut game = Game::new(setup(Mode::TwoPlayers, 1));
    game.tray_mut().gather(11);
    game.tray_mut().release();
    game.wait(31);
    lock_aside(&mut game);
    assert_eq!((game.field().garbage_rows(), game.incoming()), (8, 3));
    lock_aside(&mut game);
    let rows = game.field().to_rows();
    assert!(rows[4..].iter().all(|row| *row == rows[14]));
}

#[test]
fn garbage_that_pushes_a_block_past_row_40_ends_the_round() {
    let tower = field(&["X........."; 38]);
    let mut duel = duel();
    duel.seats[1] = Game::on_field(setup(Mode::TwoPlayers, 1), tower);
    send_four(&mut duel.seats[0]);
    wait(&mut duel, 40);
    duel.seats[1].put(Kind::O, Facing::Up, (4, 0));
    assert_eq!(duel.outcome(), Some(Outcome::Winner(0)));
}
