//! Fields against each other. It knows only attacks and trays, so any game can take a seat.

use serde::{Deserialize, Serialize};

/// The most seats in a match.
pub const MAX_SEATS: usize = 8;

/// The attack that waits against one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tray {
    /// From an attack that is still being made, which can't fall yet.
    gathering: u32,
    ready: u32,
}

impl Tray {
    /// All that waits.
    pub fn total(self) -> u32 {
        self.gathering.saturating_add(self.ready)
    }

    /// What may fall at the end of this turn.
    pub fn ready(self) -> u32 {
        self.ready
    }

    /// Adds to an attack that is still being made.
    pub fn gather(&mut self, amount: u32) {
        self.gathering = self.gathering.saturating_add(amount);
    }

    /// The attack is over, and all of it may fall.
    pub fn release(&mut self) {
        *self = Tray { gathering: 0, ready: self.total() };
    }

    /// Cancels what would fall soonest, and returns what is left of `attack`.
    pub fn offset(&mut self, mut attack: u32) -> u32 {
        for waiting in [&mut self.ready, &mut self.gathering] {
            let cancelled = attack.min(*waiting);
            *waiting -= cancelled;
            attack -= cancelled;
        }
        attack
    }

    /// Takes up to `most` of what is ready, to let it fall.
    pub fn take(&mut self, most: u32) -> u32 {
        let taken = self.ready.min(most);
        self.ready -= taken;
        taken
    }
}

/// A game that can take a seat in a match.
pub trait Contender {
    /// Lets a tick pass.
    fn tick(&mut self);

    /// The attack made since the last call.
    fn take_attack(&mut self) -> u32;

    /// Whether more of the same attack may follow.
    fn is_attacking(&self) -> bool;

    /// What waits against it.
    fn tray_mut(&mut self) -> &mut Tray;

    /// Whether it is out.
    fn has_lost(&self) -> bool;
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Outcome {
    /// This seat is the one left.
    Winner(usize),
    /// The last ones went out on the same tick.
    Draw,
}

/// What became of one seat's attack on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttackResult {
    /// The part that cancelled what waited in its own tray.
    pub offset: u32,
    /// The part that reached its target's tray.
    pub sent: u32,
}

/// The seat that `seat` attacks: the next that is still in. One that is out attacks nobody.
pub fn target<C: Contender>(seats: &[C], seat: usize) -> Option<usize> {
    let is_in = |seat: &usize| seats.get(*seat).is_some_and(|game| !game.has_lost());
    Some(seat).filter(is_in)?;
    (seat + 1..seats.len()).chain(0..seat).find(is_in)
}

/// How a round ended, once it has.
pub(crate) fn outcome<C: Contender>(seats: &[C]) -> Option<Outcome> {
    let mut left = (0..seats.len()).filter(|&seat| !seats[seat].has_lost());
    match (left.next(), left.next()) {
        (None, _) => Some(Outcome::Draw),
        (Some(seat), None) => Some(Outcome::Winner(seat)),
        _ => None,
    }
}

/// Ticks the games that are still in, and then exchanges their attacks, so that no seat is ahead.
///
/// `convert` is given a seat, its game and its target's, and what it sent. If the two are different
/// games, it says what arrives.
pub(crate) fn tick<C: Contender>(
    seats: &mut [C],
    mut convert: impl FnMut(usize, [&C; 2], u32) -> Option<u32>,
) -> [AttackResult; MAX_SEATS] {
    let targets: [_; MAX_SEATS] = std::array::from_fn(|seat| target(seats, seat));
    let routes = || (0..MAX_SEATS).filter_map(|seat| Some((seat, targets[seat]?)));
    let mut results = [AttackResult::default(); MAX_SEATS];
    for (seat, _) in routes() {
        let game = &mut seats[seat];
        game.tick();
        let attack = game.take_attack();
        let sent = game.tray_mut().offset(attack);
        results[seat] = AttackResult { offset: attack - sent, sent };
    }
    for (seat, target) in routes() {
        match convert(seat, [&seats[seat], &seats[target]], results[seat].sent) {
            Some(converted) => results[seat].sent = converted,
            None if targets[target] == Some(seat) => {
                let met_in_the_air = results[seat].sent.min(results[target].sent);
                results[seat].sent -= met_in_the_air;
                results[target].sent -= met_in_the_air;
            }
            None => {}
        }
    }
    for (seat, target) in routes() {
        let is_over = !seats[seat].is_attacking();
        let tray = seats[target].tray_mut();
        tray.gather(results[seat].sent);
        if is_over {
            tray.release();
        }
    }
    results
}

/// One round between two games of one kind, with no match around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel<C> {
    /// The two games. Presses go straight to them.
    pub seats: [C; 2],
}

impl<C: Contender> Duel<C> {
    /// Ticks both games and then exchanges their attacks, so that neither seat is ahead.
    pub fn tick(&mut self) -> [AttackResult; 2] {
        let [first, second, ..] = tick(&mut self.seats, |_, _, _| None);
        [first, second]
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        outcome(&self.seats)
    }
}

/// The rounds of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// Rounds won by each seat.
    pub wins: Vec<u32>,
    /// Rounds finished, draws included.
    pub rounds: u32,
    /// Rounds that win the match.
    pub to_win: u32,
}

impl Series {
    /// Before the first round.
    pub fn new(seats: usize, to_win: u32) -> Series {
        Series { wins: vec![0; seats], rounds: 0, to_win }
    }

    /// Counts a finished round.
    pub fn record(&mut self, outcome: Outcome) {
        self.rounds += 1;
        if let Outcome::Winner(seat) = outcome {
            self.wins[seat] += 1;
        }
    }

    /// The seat that has won the match.
    pub fn winner(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.to_win)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Seat {
        attack: u32,
        tray: Tray,
        is_out: bool,
    }

    impl Contender for Seat {
        fn tick(&mut self) {}

        fn take_attack(&mut self) -> u32 {
            std::mem::take(&mut self.attack)
        }

        fn is_attacking(&self) -> bool {
            false
        }

        fn tray_mut(&mut self) -> &mut Tray {
            &mut self.tray
        }

        fn has_lost(&self) -> bool {
            self.is_out
        }
    }

    /// What waits against each seat after one tick. `None` is a seat that is out.
    fn trays<const N: usize>(attacks: [Option<u32>; N]) -> [u32; N] {
        let seat = |attack: Option<u32>| Seat {
            attack: attack.unwrap_or(9),
            is_out: attack.is_none(),
            ..Seat::default()
        };
        let mut seats = attacks.map(seat);
        tick(&mut seats, |_, _, _| None);
        seats.map(|seat| seat.tray.ready())
    }

    #[test]
    fn an_attack_goes_to_the_next_seat_that_is_still_in() {
        assert_eq!(trays([Some(1), Some(2), Some(3)]), [3, 1, 2]);
        assert_eq!(trays([None, Some(1), None, Some(2), Some(3)]), [0, 3, 0, 1, 2]);
    }

    #[test]
    fn the_attacks_of_the_last_two_meet_in_the_air() {
        assert_eq!(trays([Some(5), None, Some(2)]), [0, 0, 3]);
    }
}
