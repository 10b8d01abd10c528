//! However a game is recorded, stopped or entered, it is the unbroken game.

use quadcade::formats::replay;
use quadcade::rules::play::{Recording, Timeline};
use quadcade::rules::random::{Random, Seed};

use super::players::*;

const GAMES: u64 = 78;

#[test]
fn a_replay_read_back_from_its_link_equals_its_live_game() {
    let (mut ended, mut rounds, mut pieces) = (0, 0, 0);
    for number in 0..GAMES {
        let live = recorded(number);
        let read = replay::read(&replay::write(live.replay())).unwrap();
        assert_eq!(&read, live.replay(), "game {number}");
        assert_eq!(&read.simulate(), live.play(), "game {number}");
        ended += u32::from(live.play().is_over());
        rounds += live.play().series().rounds;
        pieces += live.play().pieces();
    }
    assert!(ended > 20 && rounds > 10 && pieces > 1000, "too tame: {ended}, {rounds}, {pieces}");
}

#[test]
fn resuming_at_any_point_equals_the_unbroken_game() {
    for number in 0..GAMES {
        let (inputs, random) = (inputs(number), &mut Random::new(Seed(number)));
        let (mut resumed, mut rest) = (Recording::new(setup(number)), &inputs[..]);
        while !rest.is_empty() {
            let stretch;
            (stretch, rest) = rest.split_at(rest.len().min(random.below(1500) as usize));
            feed(&mut resumed, stretch);
            resumed = Recording::resume(&replay::read(&replay::write(resumed.replay())).unwrap());
        }
        assert_eq!(resumed, recorded(number), "game {number}");
    }
}

#[test]
fn seeking_to_any_tick_or_piece_equals_the_unbroken_game() {
    for number in 0..GAMES {
        let (states, timeline) =
            (unbroken(number), Timeline::new(recorded(number).replay().clone()));
        let (end, random) = (states.last().unwrap(), &mut Random::new(Seed(number)));
        for tick in
            [0, end.ticks(), u32::MAX].into_iter().chain((0..20).map(|_| random.below(end.ticks())))
        {
            let expected = states.iter().rfind(|state| state.ticks() <= tick).unwrap();
            assert_eq!(timeline.at_tick(tick).play(), expected, "game {number}, tick {tick}");
        }
        for count in 0..=end.pieces() + 1 {
            let expected = states.iter().find(|state| state.pieces() >= count).unwrap_or(end);
            assert_eq!(timeline.at_piece(count).play(), expected, "game {number}, piece {count}");
        }
    }
}

#[test]
fn playing_on_from_any_piece_starts_from_that_very_position() {
    for number in 0..GAMES {
        let timeline = Timeline::new(recorded(number).replay().clone());
        let place = timeline.at_piece(timeline.end().play().pieces() / 2);
        let branch = Recording::resume(&timeline.replay().up_to(&place));
        assert_eq!(branch.play(), place.play(), "game {number}");
    }
}
