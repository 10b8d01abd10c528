//! Merges the seats' logs into one replay. No seat takes an attack before the tick that made it, so
//! they can all be played on one clock.

use super::{Deed, Record};
use crate::rules::play::{Act, Action, Recording, Replay, Setup};

/// `rounds` have all ended. `first` becomes the first seat, whose game a replay follows.
pub fn replay_of(setup: &Setup, rounds: &[Vec<Record>], first: usize) -> Replay {
    let mut online = setup.online.clone().expect("it is a match between machines");
    online.players.rotate_left(first);
    let mut turned = Setup::online(online, &setup.seed, setup.colours);
    (turned.rules, turned.tetris, turned.rounds_to_win) =
        (setup.rules, setup.tetris, setup.rounds_to_win);
    let (mut recording, seats) = (Recording::new(turned), setup.seats() as u8);
    let renumber =
        |seat: u8| if seat < seats { (seat + seats - first as u8) % seats } else { seat };
    // If all but one have left, the rounds that the winner still needs take a tick each.
    let last = rounds.last().map_or(&[][..], Vec::as_slice);
    let walkover = Vec::from_iter(last.iter().map(|it| Record { entries: &[], ticks: 0, ..*it }));
    let is_walkover = last.iter().filter(|record| !record.has_left).count() == 1;
    for records in rounds.iter().chain(std::iter::repeat(&walkover).take_while(|_| is_walkover)) {
        if recording.play().is_over() {
            break;
        }
        while recording.play().outcome().is_some() {
            recording.tick();
        }
        let mut unplayed = Vec::from_iter(records.iter().map(|it| it.entries.iter().peekable()));
        for tick in 0.. {
            for (seat, (entries, record)) in (0..).zip(unplayed.iter_mut().zip(records)) {
                while let Some(entry) = entries.next_if(|entry| entry.tick <= tick) {
                    if let Deed::Field(act) = entry.deed {
                        recording.apply(Action::of(seat, act, renumber));
                    }
                }
                if record.has_left && record.ticks == tick {
                    recording.apply(Action::of(seat, Act::Leave, renumber));
                }
            }
            recording.tick();
            recording.take_events();
            if recording.play().outcome().is_some() {
                break;
            }
        }
    }
    recording.replay().clone()
}
