//! Matches of any number of seats, each with its own handling.

use quadcade::formats::replay;
use quadcade::rules::play::{Action, Game, Mode, Play, Recording, RuleSet, Setup};
use quadcade::rules::tetris::{self, Handling, Status};
use quadcade::rules::versus::Outcome;
use quadcade::rules::{Button, Change};

use super::players::{recorded, version_of};

const FAST: Handling = Handling::in_ticks(5, 0, 0);
const SLOW: Handling = Handling::in_ticks(20, 5, 5);

fn setup(mode: tetris::Mode, handlings: &[Handling]) -> Setup {
    let mut setup = Setup::new(Mode::Tetris(mode), "7");
    (setup.rules, setup.handlings) = (RuleSet::V1, handlings.to_vec());
    setup
}

fn handlings(play: &Play) -> Vec<Handling> {
    let handling = |game: &Game| match game {
        Game::Tetris(game) => game.setup().handling,
        Game::Puyo(_) => unreachable!(),
    };
    play.games().iter().map(handling).collect()
}

fn top_out(play: &mut Play, seat: u8) {
    while play.games()[usize::from(seat)].status() == Status::Playing {
        play.apply(Action::Change(seat, Change::Press(Button::HardDrop)));
    }
    play.tick();
}

/// The version that the game is written in, once it has been read back unchanged.
fn version(recording: &Recording) -> u8 {
    let link = replay::write(recording.replay());
    assert_eq!(replay::read(&link).as_ref(), Ok(recording.replay()));
    version_of(&link)
}

#[test]
fn the_last_seat_alive_wins_the_round_and_two_rounds_the_match() {
    let mut play = Play::new(setup(tetris::Mode::TwoPlayers, &[FAST; 4]));
    for (round, winner) in [2, 3, 2].into_iter().enumerate() {
        for seat in (0..4).filter(|&seat| seat != winner) {
            assert_eq!((play.outcome(), play.status()), (None, Status::Playing));
            top_out(&mut play, seat);
        }
        assert_eq!(play.outcome(), Some(Outcome::Winner(winner.into())), "round {round}");
        (0..150).for_each(|_| play.tick());
    }
    assert_eq!(play.series().wins, [0, 0, 2, 1]);
    assert_eq!((play.series().winner(), play.status()), (Some(2), Status::Lost));
}

#[test]
fn each_seat_keeps_its_own_handling_from_round_to_round() {
    let mut play = Play::new(setup(tetris::Mode::TwoPlayers, &[FAST, SLOW, FAST]));
    assert!(play.apply(Action::Handling(2, SLOW)));
    assert!(!play.apply(Action::Handling(2, SLOW)) && !play.apply(Action::Handling(3, SLOW)));
    assert_eq!(handlings(&play), [FAST, SLOW, SLOW]);
    (0..2).for_each(|seat| top_out(&mut play, seat));
    (0..150).for_each(|_| play.tick());
    assert_eq!((play.outcome(), handlings(&play)), (None, vec![FAST, SLOW, SLOW]));
}

#[test]
fn the_computer_keeps_the_default_handling() {
    let mut game = Recording::new(setup(tetris::Mode::Computer, &[FAST, FAST]));
    (0..2).for_each(|seat| game.apply(Action::Handling(seat, SLOW)));
    assert_eq!(handlings(game.play()), [SLOW, Handling::default()]);
    assert_eq!(version(&game), 1);
}

#[test]
fn a_game_holds_its_seats_to_what_the_mode_allows() {
    use tetris::Mode::{Computer, Sprint, TwoPlayers};
    for (mode, asked, seats) in
        [(Sprint, 0, 1), (Sprint, 3, 1), (TwoPlayers, 1, 2), (TwoPlayers, 9, 8), (Computer, 9, 8)]
    {
        let game = Recording::new(setup(mode, &vec![FAST; asked]));
        assert_eq!(game.play().games().len(), seats);
        version(&game);
    }
}

#[test]
fn version_2_is_written_only_when_version_1_cannot_hold_the_game() {
    let two_people = |handlings: &[Handling], inputs: &[Option<(u8, Handling)>]| {
        let mut game = Recording::new(setup(tetris::Mode::TwoPlayers, handlings));
        for input in inputs {
            match *input {
                Some((seat, handling)) => game.apply(Action::Handling(seat, handling)),
                None => game.tick(),
            }
        }
        version(&game)
    };
    assert_eq!(two_people(&[FAST, FAST], &[]), 1);
    assert_eq!(two_people(&[FAST, FAST], &[None, Some((0, SLOW)), Some((1, SLOW))]), 1);
    assert_eq!(two_people(&[FAST, FAST], &[Some((0, SLOW)), None, Some((1, SLOW))]), 2);
    assert_eq!(two_people(&[FAST, FAST], &[Some((0, SLOW))]), 2);
    assert_eq!(two_people(&[FAST, FAST], &[Some((1, SLOW))]), 2);
    assert_eq!(two_people(&[FAST, SLOW], &[]), 2);
    assert_eq!(two_people(&[FAST, FAST, FAST], &[]), 2);
    assert_eq!(version(&recorded(0)), 2, "newer rules need it");
}

#[test]
fn a_released_replay_is_played_by_the_first_rules() {
    let link = include_str!("../fixtures/replays-v1/tetris-two-players.txt");
    assert_eq!(replay::read(link).unwrap().setup().rules, RuleSet::V1);
    assert_eq!(RuleSet::from_version(RuleSet::LATEST.version()), Some(RuleSet::LATEST));
}
