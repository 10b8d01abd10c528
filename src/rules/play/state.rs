//! The whole state of play: one field, or the rounds of a match.

use std::sync::Arc;

use super::{Event, Exchange, Game, Setup};
use crate::rules::tetris::{self, Handling, Status};
use crate::rules::versus::{Blow, Contender, Duel, Outcome, Series};
use crate::rules::{Button, Change};

/// Ticks that a round's result stays before the next round.
const BREAK_TICKS: u32 = 150;

/// Something done between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A press or a release at a seat, 0 or 1.
    Change(u8, Change),
    /// The people's handling from here on.
    Handling(Handling),
    /// Continues a won Marathon.
    PlayOn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Fields {
    One(Box<Game>),
    Two(Box<Duel<Game>>),
}

/// A game in progress. A clone plays on exactly as the original does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// Shared, since a seed can be long and a timeline keeps many clones.
    setup: Arc<Setup>,
    handling: Handling,
    ticks: u32,
    pieces: u32,
    fields: Fields,
    series: Series,
    /// A benchmark may try another.
    pub(crate) exchange: Exchange,
    /// The tick on which the round that is shown was counted.
    round_ended_at: Option<u32>,
    events: Vec<(usize, Event)>,
}

impl Fields {
    fn of_round(setup: &Setup, round: u32) -> Fields {
        let game = |seat| setup.game(seat, round);
        match setup.mode.is_versus() {
            true => Fields::Two(Box::new(Duel { seats: [0, 1].map(game) })),
            false => Fields::One(Box::new(game(0))),
        }
    }

    fn games_mut(&mut self) -> &mut [Game] {
        match self {
            Fields::One(game) => std::slice::from_mut(game),
            Fields::Two(duel) => &mut duel.seats,
        }
    }
}

impl Play {
    /// The game at its start.
    pub fn new(setup: Setup) -> Play {
        let mut play = Play {
            handling: setup.handling,
            ticks: 0,
            pieces: 0,
            fields: Fields::of_round(&setup, 0),
            series: Series::default(),
            exchange: Exchange::USUAL,
            round_ended_at: None,
            events: Vec::new(),
            setup: Arc::new(setup),
        };
        play.pass_on_handling();
        play
    }

    /// Acts at once. Says whether the action could matter, so that a record can leave out the rest.
    pub fn apply(&mut self, action: Action) -> bool {
        let (is_over, is_between_rounds) = (self.is_over(), self.round_ended_at.is_some());
        match (action, self.fields.games_mut()) {
            (Action::PlayOn, [Game::Tetris(game)])
                if game.status() == Status::Won && game.setup().mode == tetris::Mode::Marathon =>
            {
                game.play_on()
            }
            _ if is_over => return false,
            (Action::Handling(handling), _) if handling != self.handling => {
                self.handling = handling;
                self.pass_on_handling();
            }
            (
                Action::Change(
                    _,
                    Change::Release(Button::HardDrop | Button::Turn(_) | Button::Hold),
                ),
                _,
            ) => {
                return false;
            }
            (Action::Change(seat, change), games)
                if !is_between_rounds && usize::from(seat) < games.len() =>
            {
                games[usize::from(seat)].apply(change)
            }
            _ => return false,
        }
        self.gather_events();
        true
    }

    /// Lets a sixtieth of a second pass, unless the game is over.
    pub fn tick(&mut self) {
        if self.is_over() {
            return;
        }
        self.ticks += 1;
        match (&mut self.fields, self.round_ended_at) {
            (Fields::One(game), _) => game.tick(),
            (Fields::Two(duel), None) => {
                let blows = match self.setup.is_mixed {
                    true => duel.tick_with(|blows, seats| self.exchange.convert(blows, seats)),
                    false => duel.tick(),
                };
                for (seat, blow) in blows.into_iter().enumerate() {
                    self.events
                        .extend((blow != Blow::default()).then_some((seat, Event::Attacked(blow))));
                }
                if let Some(outcome) = duel.outcome() {
                    self.series.record(outcome);
                    self.round_ended_at = Some(self.ticks);
                    self.events.push((0, Event::RoundEnded(outcome)));
                }
            }
            (Fields::Two(_), Some(ended_at)) if self.ticks - ended_at >= BREAK_TICKS => {
                self.fields = Fields::of_round(&self.setup, self.series.rounds);
                (self.round_ended_at, self.exchange) = (None, self.exchange.afresh());
                self.pass_on_handling();
                self.events.push((0, Event::RoundBegan));
            }
            (Fields::Two(_), Some(_)) => {}
        }
        self.gather_events();
    }

    /// What happened since the last call, in order, each with its seat.
    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        std::mem::take(&mut self.events)
    }

    /// What it began with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Each seat's game: one, or two in a match.
    pub fn games(&self) -> &[Game] {
        match &self.fields {
            Fields::One(game) => std::slice::from_ref(game),
            Fields::Two(duel) => &duel.seats,
        }
    }

    /// Ticks since the start, over all rounds.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The pieces or pairs that the first seat has locked, over all rounds.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// A match's rounds so far.
    pub fn series(&self) -> Series {
        self.series
    }

    /// How the round that is shown ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.fields {
            Fields::Two(duel) if self.round_ended_at.is_some() => duel.outcome(),
            _ => None,
        }
    }

    /// How it stands for the first seat.
    pub fn status(&self) -> Status {
        match (&self.fields, self.series.winner()) {
            (Fields::One(game), _) => game.status(),
            (_, None) => Status::Playing,
            (_, Some(0)) => Status::Won,
            (_, Some(_)) => Status::Lost,
        }
    }

    /// Whether the game or the match has ended.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    pub(super) fn forget_events(&mut self) {
        self.events.clear();
    }

    fn pass_on_handling(&mut self) {
        for game in &mut self.fields.games_mut()[..self.setup.mode.people()] {
            game.set_handling(self.handling);
        }
    }

    fn gather_events(&mut self) {
        for (seat, game) in self.fields.games_mut().iter_mut().enumerate() {
            game.take_events(|event| {
                self.pieces += u32::from(seat == 0 && event.is_lock());
                self.events.push((seat, event));
            });
        }
    }
}
