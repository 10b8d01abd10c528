//! One seat of a match between machines. Its game depends only on its own acts and on the attacks
//! that it has taken, so each seat can run on a clock of its own.

use serde::{Deserialize, Serialize};

use super::{Exchange, Game, Mode, Setup};
use crate::rules::highest_first;
use crate::rules::tetris::{Handling, Status};
use crate::rules::versus::{AttackResult, Contender, Outcome};
use crate::rules::{Change, TICKS_PER_SECOND};

/// A round that lasts this long is a draw, or in a race goes to the leader.
pub const MOST_ROUND_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

/// What a seat does between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Act {
    Change(Change),
    Handling(Handling),
    /// Takes the next attack of this seat, if it has made one.
    Receive(u8),
    /// Attacks this seat from here on.
    Aim(u8),
    /// It is out, though its field may stand.
    Leave,
}

/// A link of a Puyo chain is an attack of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub tick: u32,
    /// In the target's own units.
    pub amount: u32,
    /// How many of its target's attacks the sender had taken by then.
    seen: usize,
    is_last: bool,
}

/// What has passed between a seat and one other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Front {
    sent: Vec<Attack>,
    /// What is left of each, after the attacks that crossed it on the way.
    uncancelled: Vec<u32>,
    taken: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Station {
    seat: usize,
    pub ticks: u32,
    /// The first tick that it did not play to the end.
    pub ended_at: Option<u32>,
    pub has_finished: bool,
    has_left: bool,
    /// Whether it is in a race that goes to the highest score, and so waits for every seat.
    pub is_for_score: bool,
    /// In a race, its score or else how far it has come.
    standing: Option<u64>,
    pub aim: usize,
    pub last_attacker: Option<usize>,
    /// A chain goes to one seat, however the aim moves meanwhile.
    chain_target: Option<usize>,
    fronts: Vec<Front>,
    exchange: Exchange,
    /// What a handicap has left over, in quarters.
    remainder: u32,
}

fn plays_puyo(setup: &Setup, seat: usize) -> bool {
    matches!(setup.seat(seat).0, Mode::Puyo(_))
}

impl Station {
    pub fn new(setup: &Setup, seat: usize) -> Station {
        let is_race = setup.online.as_ref().is_some_and(|online| online.is_race);
        Station {
            seat,
            ticks: 0,
            ended_at: None,
            has_finished: false,
            has_left: false,
            is_for_score: is_race && !setup.tetris.is_timed(),
            standing: is_race.then_some(0),
            aim: (seat + 1) % setup.seats(),
            last_attacker: None,
            chain_target: None,
            fronts: vec![Front::default(); setup.seats()],
            exchange: Exchange::by(setup.rules.exchange),
            remainder: 0,
        }
    }

    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The first of its attacks that `target` has yet to take, of those made by `target`'s tick.
    pub fn attack_on(&self, target: &Station) -> Option<Attack> {
        let next = self.fronts[target.seat].sent.get(target.fronts[self.seat].taken);
        next.copied().filter(|attack| attack.tick <= target.ticks)
    }

    pub fn attacks_made(&self) -> usize {
        self.fronts.iter().map(|front| front.sent.len()).sum()
    }

    pub fn attacks_taken(&self) -> usize {
        self.fronts.iter().map(|front| front.taken).sum()
    }

    /// For [`Act::Receive`], `attack` is [`Station::attack_on`] this seat.
    pub fn act(&mut self, game: &mut Game, act: Act, attack: Option<Attack>, setup: &Setup) {
        match (act, attack) {
            _ if self.ended_at.is_some() => {}
            (Act::Change(change), _) => game.apply(change),
            (Act::Handling(handling), _) => game.set_handling(handling),
            (Act::Receive(from), Some(attack)) => self.take(game, from.into(), attack, setup),
            (Act::Aim(seat), _)
                if usize::from(seat) < self.fronts.len() && usize::from(seat) != self.seat =>
            {
                self.aim = seat.into()
            }
            (Act::Leave, _) => (self.ended_at, self.has_left) = (Some(self.ticks + 1), true),
            (Act::Receive(_) | Act::Aim(_), _) => {}
        }
        self.note_end(game, self.ticks + 1);
    }

    pub fn tick(&mut self, game: &mut Game, setup: &Setup) -> AttackResult {
        if self.ended_at.is_some() {
            return AttackResult::default();
        }
        game.tick();
        self.ticks += 1;
        self.note_end(game, self.ticks);
        let (attack, is_last) = (game.take_attack(), !game.is_attacking());
        let (left, target) =
            (game.tray_mut().offset(attack), self.chain_target.unwrap_or(self.aim));
        let amount =
            self.exchange.convert(0, game, plays_puyo(setup, target), left).unwrap_or(left);
        if amount > 0 || is_last && self.chain_target.is_some() {
            let front = &mut self.fronts[target];
            front.sent.push(Attack { tick: self.ticks, amount, seen: front.taken, is_last });
            front.uncancelled.push(amount);
        }
        self.chain_target =
            (!is_last && (left > 0 || self.chain_target.is_some())).then_some(target);
        AttackResult { offset: attack - left, sent: amount }
    }

    /// Attacks of one game that have crossed on the way cancel, and both sides work out the same.
    fn take(&mut self, game: &mut Game, from: usize, attack: Attack, setup: &Setup) {
        let (front, mut amount) = (&mut self.fronts[from], attack.amount);
        front.taken += 1;
        if plays_puyo(setup, from) == plays_puyo(setup, self.seat) {
            for own in front.uncancelled.iter_mut().skip(attack.seen) {
                let met = amount.min(*own);
                (amount, *own) = (amount - met, *own - met);
            }
        }
        let handicap = setup.online.as_ref().map_or(0, |online| online.players[self.seat].handicap);
        let quarters =
            amount.saturating_mul(4 - u32::from(handicap)).saturating_add(self.remainder);
        (self.remainder, self.last_attacker) = (quarters % 4, Some(from));
        game.tray_mut().gather(quarters / 4);
        if attack.is_last {
            game.tray_mut().release();
        }
    }

    fn note_end(&mut self, game: &Game, tick: u32) {
        if self.ended_at.is_some() || tick > MOST_ROUND_TICKS {
            return;
        }
        if let (Some(standing), Game::Tetris(game)) = (&mut self.standing, game) {
            *standing = if self.is_for_score { game.score() } else { game.progress().into() };
        }
        if game.status() != Status::Playing {
            (self.ended_at, self.has_finished) = (Some(tick), game.status() == Status::Won);
        }
    }

    /// Whether it is further ahead in a race. One that has left is last.
    pub fn leads(&self, other: &Station) -> bool {
        (!self.has_left, self.standing) > (!other.has_left, other.standing)
    }
}

/// The tick on which a round ended, and how, once every seat that is still in has reached it.
pub fn judge<'a>(stations: impl Iterator<Item = &'a Station> + Clone) -> Option<(u32, Outcome)> {
    let ends = stations.clone().filter_map(|station| station.ended_at);
    let mut ends =
        Vec::from_iter(ends.filter(|&end| end < MOST_ROUND_TICKS).chain([MOST_ROUND_TICKS]));
    highest_first(&mut ends, |&end| -i64::from(end));
    for end in ends {
        let has_ended = |station: &&Station| station.ended_at.is_some_and(|own| own <= end);
        if stations.clone().any(|station| station.ended_at.is_none() && station.ticks < end) {
            return None;
        }
        let such =
            |holds: &dyn Fn(&&Station) -> bool| Vec::from_iter(stations.clone().filter(holds));
        let (finishers, left) =
            (such(&|it| has_ended(it) && it.has_finished), such(&|it| !has_ended(it)));
        let present = such(&|it| !(has_ended(it) && it.has_left));
        let is_open = !left.is_empty() && end < MOST_ROUND_TICKS;
        let rivals = match stations.clone().any(|it| it.is_for_score) {
            true if is_open && present.len() > 1 => continue,
            true => present,
            false if !finishers.is_empty() => finishers,
            false if is_open && left.len() > 1 => continue,
            false if left.is_empty() => {
                such(&|it| it.ended_at == Some(end) && it.standing.is_some())
            }
            false => left,
        };
        let mut leaders = rivals.iter().filter(|it| !rivals.iter().any(|other| other.leads(it)));
        return Some(match (leaders.next(), leaders.next()) {
            (Some(one), None) => (end, Outcome::Winner(one.seat)),
            _ => (end, Outcome::Draw),
        });
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::play::{Action, Online, Play, Player};
    use crate::rules::random::{Random, Seed};
    use crate::rules::tetris::Rule;
    use crate::rules::{Button, puyo, tetris};

    /// The first seat drops so many pieces at once, and the second one.
    fn race(rules: &[(Rule, u32)], drops: usize) -> Option<(u32, Outcome)> {
        let player = Player {
            name: String::new(),
            mode: Mode::Tetris(tetris::Mode::TwoPlayers),
            level: 1,
            handicap: 0,
        };
        let mut setup = Setup::online(Online { players: vec![player; 2], is_race: true }, "", 4);
        setup.tetris = rules
            .iter()
            .fold(setup.tetris.with(Rule::Gravity, 0), |rules, it| rules.with(it.0, it.1));
        let mut play = Play::new(setup);
        for seat in [vec![0; drops], vec![1]].concat() {
            play.apply(Action::Change(seat, Change::Press(Button::HardDrop)));
        }
        while play.outcome().is_none() {
            play.tick();
        }
        play.outcome().map(|outcome| (play.ticks(), outcome))
    }

    #[test]
    fn a_race_for_points_waits_for_every_seat_and_one_for_lines_does_not() {
        assert_eq!(race(&[(Rule::Seconds, 5)], 50), Some((300, Outcome::Winner(0))));
        assert_eq!(race(&[(Rule::Seconds, 3600)], 0), Some((MOST_ROUND_TICKS, Outcome::Winner(1))));
        assert_eq!(race(&[(Rule::Lines, 5)], 50), Some((1, Outcome::Winner(1))));
        assert_eq!(race(&[(Rule::Lines, 5), (Rule::Seconds, 5)], 2), Some((300, Outcome::Draw)));
    }

    #[test]
    fn attacks_that_cross_cancel_by_the_same_amount_on_both_sides() {
        let player = Player {
            name: String::new(),
            mode: Mode::Puyo(puyo::Mode::TwoPlayers),
            level: 1,
            handicap: 0,
        };
        let setup = Setup::online(Online { players: vec![player; 2], is_race: false }, "", 4);
        let mut cancelled_in_all = 0;
        for seed in 0..200 {
            let mut random = Random::new(Seed(seed));
            let (mut stations, mut games) = (
                [0, 1].map(|seat| Station::new(&setup, seat)),
                [0, 1].map(|seat| setup.game(seat, 0)),
            );
            let mut sent = [0, 0];
            for step in 0..200 {
                let seat = if step < 30 { random.below(2) as usize } else { step % 2 };
                if step < 30 && random.below(2) == 0 {
                    let (front, amount) =
                        (&mut stations[seat].fronts[1 - seat], 1 + random.below(9));
                    front.sent.push(Attack { tick: 0, amount, seen: front.taken, is_last: true });
                    front.uncancelled.push(amount);
                    sent[seat] += amount;
                } else {
                    let attack = stations[1 - seat].attack_on(&stations[seat]);
                    stations[seat].act(
                        &mut games[seat],
                        Act::Receive(1 - seat as u8),
                        attack,
                        &setup,
                    );
                }
            }
            let cancelled = [0, 1].map(|seat| sent[seat] - games[1 - seat].tray_mut().total());
            assert_eq!(cancelled[0], cancelled[1], "seed {seed}");
            cancelled_in_all += cancelled[0];
        }
        assert!(cancelled_in_all > 0);
    }
}
