//! Everything that is chosen before play begins.

use std::ops::RangeInclusive;

use super::{Game, RuleSet};
use crate::rules::random::Seed;
use crate::rules::tetris::{Handling, Rule, Rules};
use crate::rules::versus::MAX_SEATS;
use crate::rules::{puyo, tetris};

/// A falling-block game and its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Mode {
    Tetris(tetris::Mode),
    Puyo(puyo::Mode),
}

impl Mode {
    /// The names of the game and of the mode, as links have them.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Mode::Tetris(mode) => ("tetris", mode.name()),
            Mode::Puyo(mode) => ("puyo", mode.name()),
        }
    }

    /// The levels that it can start at.
    pub fn levels(self) -> RangeInclusive<u32> {
        match self {
            Mode::Tetris(mode) => mode.start_levels(),
            Mode::Puyo(mode) => mode.levels(),
        }
    }

    /// Whether it is a match.
    pub fn is_versus(self) -> bool {
        match self {
            Mode::Tetris(mode) => mode.is_versus(),
            Mode::Puyo(mode) => mode.is_versus(),
        }
    }

    /// Whether the seats after the first are the computer's.
    pub fn has_computer(self) -> bool {
        matches!(self, Mode::Tetris(tetris::Mode::Computer) | Mode::Puyo(puyo::Mode::Computer))
    }

    /// The numbers of seats that it can have. The first is the usual one.
    pub fn seats(self) -> RangeInclusive<usize> {
        if self.is_versus() { 2..=MAX_SEATS } else { 1..=1 }
    }

    /// [`Setup::people`] with the usual number of seats.
    pub fn people(self) -> usize {
        if self.is_versus() && !self.has_computer() { 2 } else { 1 }
    }

    /// The other game's mode of the same kind of match.
    fn counterpart(self) -> Mode {
        match (self, self.has_computer()) {
            (Mode::Tetris(_), true) => Mode::Puyo(puyo::Mode::Computer),
            (Mode::Tetris(_), false) => Mode::Puyo(puyo::Mode::TwoPlayers),
            (Mode::Puyo(_), true) => Mode::Tetris(tetris::Mode::Computer),
            (Mode::Puyo(_), false) => Mode::Tetris(tetris::Mode::TwoPlayers),
        }
    }
}

/// What a match between machines has besides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Online {
    /// One for each seat.
    pub players: Vec<Player>,
    /// Whether all play Tetris to its goal on the same pieces, with no attacks.
    pub is_race: bool,
}

impl Online {
    /// Each step of a handicap takes a quarter off the attacks that arrive.
    pub const MOST_HANDICAP: u8 = 3;
    /// The longest name, in characters.
    pub const NAME_LENGTH: usize = 16;
}

/// One seat of a match between machines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// Any text.
    pub name: String,
    /// The game's mode of two players, at a level in its range.
    pub mode: Mode,
    /// The speed.
    pub level: u32,
    /// Up to [`Online::MOST_HANDICAP`].
    pub handicap: u8,
}

/// With the actions, all that it takes to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The version of the rules.
    pub rules: RuleSet,
    /// The game and its mode.
    pub mode: Mode,
    /// Any text: see [`Seed::from_text`].
    pub seed: String,
    /// Within [`Mode::levels`].
    pub level: u32,
    /// Puyo's colours, within [`puyo::Setup::COLOURS`].
    pub colours: u8,
    /// Whether the seats after the first play the other game.
    pub is_mixed: bool,
    /// The rules of any seat that plays Tetris.
    pub tetris: Rules,
    /// In a match, within [`Setup::ROUNDS`].
    pub rounds_to_win: u32,
    /// Each seat's key repeat and soft drop at the start, and so the number of seats. A game holds
    /// that to [`Mode::seats`], and the computer to the defaults.
    pub handlings: Vec<Handling>,
    /// For a match between machines, in which each seat takes its attacks as they reach it.
    pub online: Option<Online>,
}

impl Setup {
    /// The numbers of rounds that can win a match.
    pub const ROUNDS: RangeInclusive<u32> = 1..=99;

    /// A match between machines, of two to eight players.
    pub fn online(online: Online, seed: &str, colours: u8) -> Setup {
        let Player { mode, level, .. } = online.players[0];
        let handlings = vec![Handling::default(); online.players.len()];
        Setup { level, colours, handlings, online: Some(online), ..Setup::new(mode, seed) }
    }

    /// The names of the game and of the mode, as links have them.
    pub fn names(&self) -> (&'static str, &'static str) {
        let (game, mode) = self.mode.names();
        (game, if self.online.is_some() { "online" } else { mode })
    }

    /// Whether its rules are sound, and differ from its mode's only where that lets them.
    pub fn has_its_own_rules(&self) -> bool {
        let (usual, rules) = (Setup::new(self.mode, ""), self.tetris);
        let is_allowed = |mode: tetris::Mode| {
            let base = usual.tetris.in_family(if mode.lets_choose(Rule::Family) {
                rules[Rule::Family]
            } else {
                0
            });
            Rule::ALL.into_iter().all(|rule| rules[rule] == base[rule] || mode.lets_choose(rule))
        };
        rules.are_sound()
            && (self.mode.is_versus() || self.rounds_to_win == usual.rounds_to_win)
            && match self.mode {
                _ if self.online.is_some() => true,
                Mode::Tetris(mode) => is_allowed(mode),
                Mode::Puyo(_) => rules == usual.tetris,
            }
    }

    /// Whether the best game is the quickest one, not the one with the most points.
    pub fn is_timed(&self) -> bool {
        !self.mode.is_versus() && self.tetris.is_timed()
    }

    /// The mode by the latest rules, with its usual level, colours, seats and handling.
    pub fn new(mode: Mode, seed: &str) -> Setup {
        let level = match mode {
            Mode::Tetris(mode) => tetris::Setup::new(mode, Seed(0)).level,
            Mode::Puyo(mode) => puyo::Setup::new(mode, Seed(0)).level,
        };
        Setup {
            rules: RuleSet::LATEST,
            mode,
            seed: seed.to_owned(),
            level,
            colours: 4,
            is_mixed: false,
            tetris: Rules::of(if let Mode::Tetris(mode) = mode {
                mode
            } else {
                tetris::Mode::TwoPlayers
            }),
            rounds_to_win: 2,
            handlings: vec![Handling::default(); *mode.seats().start()],
            online: None,
        }
    }

    /// The number of fields.
    pub fn seats(&self) -> usize {
        self.handlings.len()
    }

    /// The people who play: they have the first seats.
    pub fn people(&self) -> usize {
        if self.mode.has_computer() { 1 } else { self.seats() }
    }

    /// With the seats as a game has them, so that equal games have equal records.
    pub(super) fn with_valid_seats(mut self) -> Setup {
        let seats = self.seats().clamp(*self.mode.seats().start(), *self.mode.seats().end());
        self.handlings.truncate(self.people());
        self.handlings.resize(seats, Handling::default());
        self
    }

    /// The seed of a match's round, counted from 0. Each round has new pieces.
    pub fn seed_of_round(&self, round: u32) -> Seed {
        let seed = Seed::from_text(&self.seed);
        if round == 0 { seed } else { seed.branch(u64::MAX - u64::from(round)) }
    }

    /// The mode and level of `seat`. In the other game the computer's level is the one as far up
    /// its range, and a person has the usual speed.
    pub fn seat(&self, seat: usize) -> (Mode, u32) {
        if let Some(Online { players, is_race, .. }) = &self.online {
            let Player { mode, level, .. } = players[seat];
            return (if *is_race { Mode::Tetris(tetris::Mode::Sprint) } else { mode }, level);
        }
        let other = self.mode.counterpart();
        match self.mode.has_computer() {
            _ if seat == 0 || !self.is_mixed => (self.mode, self.level),
            true => {
                let [own_steps, steps] = [self.mode, other].map(|mode| mode.levels().end() - 1);
                (
                    other,
                    1 + (self.level.saturating_sub(1).min(own_steps) * steps + own_steps / 2)
                        / own_steps,
                )
            }
            false => (other, Setup::new(other, "").level),
        }
    }

    /// One seat's game. Seats with the same game get the same pieces.
    pub(crate) fn game(&self, seat: usize, round: u32) -> Game {
        let (seed, (mode, level)) = (self.seed_of_round(round), self.seat(seat));
        match mode {
            Mode::Tetris(mode) => Game::Tetris(tetris::Game::new(tetris::Setup {
                level,
                rules: self.tetris,
                limits_lifts: self.rules.limits_lifts,
                ..tetris::Setup::new(mode, seed)
            })),
            Mode::Puyo(mode) => {
                let usual = puyo::Setup::new(mode, seed);
                Game::Puyo(puyo::Game::new(puyo::Setup { level, colours: self.colours, ..usual }))
            }
        }
    }
}
