//! The whole state of play: one field, or the rounds of a match.

use std::sync::Arc;

use super::{Act, Event, Exchange, Game, Setup, Station, judge};
use crate::rules::Change;
use crate::rules::tetris::{self, Handling, Status, Totals};
use crate::rules::versus::{self, AttackResult, Contender, Outcome, Series};

/// Something done between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A press or a release at a seat, counted from 0.
    Change(u8, Change),
    /// A person's handling from here on. At the computer's seat it does nothing.
    Handling(u8, Handling),
    /// Continues a won Marathon.
    PlayOn,
    /// Between machines, the first seat takes the second's next attack.
    Receive(u8, u8),
    /// Between machines, the first seat attacks the second from here on.
    Aim(u8, u8),
    /// Between machines, this seat is out of the round.
    Leave(u8),
}

impl Action {
    /// `act` at `seat`. `renumber` gives each seat the number that it has here.
    pub(crate) fn of(seat: u8, act: Act, renumber: impl Fn(u8) -> u8) -> Action {
        let seat = renumber(seat);
        match act {
            Act::Change(change) => Action::Change(seat, change),
            Act::Handling(handling) => Action::Handling(seat, handling),
            Act::Receive(from) => Action::Receive(seat, renumber(from)),
            Act::Aim(target) => Action::Aim(seat, renumber(target)),
            Act::Leave => Action::Leave(seat),
        }
    }

    fn as_act(self) -> Option<(u8, Act)> {
        Some(match self {
            Action::Change(seat, change) => (seat, Act::Change(change)),
            Action::Handling(seat, handling) => (seat, Act::Handling(handling)),
            Action::Receive(seat, from) => (seat, Act::Receive(from)),
            Action::Aim(seat, target) => (seat, Act::Aim(target)),
            Action::Leave(seat) => (seat, Act::Leave),
            Action::PlayOn => return None,
        })
    }
}

/// A game in progress. A clone plays on exactly as the original does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// Shared, since a seed can be long and a timeline keeps many clones.
    setup: Arc<Setup>,
    handlings: Vec<Handling>,
    ticks: u32,
    /// Those that each seat has locked.
    pieces: Vec<u32>,
    /// Each seat's, of the rounds before this one.
    earlier: Vec<Totals>,
    games: Vec<Game>,
    /// One for each seat, in a match between machines.
    stations: Vec<Station>,
    series: Series,
    /// A benchmark may try another.
    pub(crate) exchange: Exchange,
    /// The tick on which the round that is shown was counted.
    round_ended_at: Option<u32>,
    events: Vec<(usize, Event)>,
}

impl Play {
    /// The game at its start.
    pub fn new(setup: Setup) -> Play {
        let setup = setup.with_valid_seats();
        let mut play = Play {
            handlings: setup.handlings.clone(),
            ticks: 0,
            pieces: vec![0; setup.seats()],
            earlier: vec![Totals::default(); setup.seats()],
            games: Vec::new(),
            stations: Vec::new(),
            series: Series::new(setup.seats(), setup.rounds_to_win),
            exchange: Exchange::by(setup.rules.exchange),
            round_ended_at: None,
            events: Vec::new(),
            setup: Arc::new(setup),
        };
        play.begin_round();
        play
    }

    /// Acts at once. Says whether the action could matter, so that a record can leave out the rest.
    pub fn apply(&mut self, action: Action) -> bool {
        let (is_over, is_between_rounds) = (self.is_over(), self.round_ended_at.is_some());
        match (action, &mut self.games[..]) {
            (Action::PlayOn, [Game::Tetris(game)])
                if game.status() == Status::Won && game.setup().mode == tetris::Mode::Marathon =>
            {
                game.play_on()
            }
            _ if is_over => return false,
            (Action::Change(seat, Change::Release(button)), games)
                if !games.get(usize::from(seat)).is_some_and(|it| it.heeds_release(button)) =>
            {
                return false;
            }
            _ if !self.stations.is_empty() => {
                if is_between_rounds || self.apply_at_station(action).is_none() {
                    return false;
                }
            }
            (Action::Handling(seat, handling), games) => {
                let seat = usize::from(seat);
                if seat >= self.setup.people() || self.handlings[seat] == handling {
                    return false;
                }
                self.handlings[seat] = handling;
                games[seat].set_handling(handling);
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
        match self.round_ended_at {
            _ if !self.setup.mode.is_versus() => self.games[0].tick(),
            None => self.tick_round(),
            Some(ended_at) if self.ticks - ended_at >= self.setup.rules.break_ticks => {
                self.begin_round();
                self.events.push((0, Event::RoundBegan));
            }
            Some(_) => {}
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

    /// Each seat's game.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The seat that `seat` attacks now.
    pub fn target(&self, seat: usize) -> Option<usize> {
        self.stations
            .get(seat)
            .map(|station| station.aim)
            .or_else(|| versus::target(&self.games, seat))
    }

    /// Ticks since the start, over all rounds.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The pieces or pairs that the first seat has locked, over all rounds.
    pub fn pieces(&self) -> u32 {
        self.pieces[0]
    }

    /// Those that all its people have locked.
    pub fn pieces_by_people(&self) -> u32 {
        self.pieces[..self.setup.people()].iter().sum()
    }

    /// Over all rounds, for a seat that plays Tetris.
    pub fn totals(&self, seat: usize) -> Option<Totals> {
        let Game::Tetris(game) = self.games.get(seat)? else { return None };
        Some(self.earlier[seat].joined(game.totals(), u32::saturating_add))
    }

    /// A match's rounds so far.
    pub fn series(&self) -> &Series {
        &self.series
    }

    /// How the round that is shown ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.round_ended_at.and_then(|_| self.judge())
    }

    /// How it stands for the first seat.
    pub fn status(&self) -> Status {
        match (&self.games[..], self.series.winner()) {
            ([game], _) => game.status(),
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

    fn begin_round(&mut self) {
        self.earlier =
            (0..self.earlier.len()).map(|seat| self.totals(seat).unwrap_or_default()).collect();
        let (setup, round) = (&self.setup, self.series.rounds);
        self.games = (0..setup.seats()).map(|seat| setup.game(seat, round)).collect();
        for (game, &handling) in self.games.iter_mut().zip(&self.handlings).take(setup.people()) {
            game.set_handling(handling);
        }
        let online = (0..setup.seats()).filter(|_| setup.online.is_some());
        self.stations = online.map(|seat| Station::new(setup, seat)).collect();
        (self.round_ended_at, self.exchange) = (None, self.exchange.afresh());
    }

    fn judge(&self) -> Option<Outcome> {
        match &self.stations[..] {
            [] => versus::outcome(&self.games),
            stations => judge(stations.iter()).map(|(_, outcome)| outcome),
        }
    }

    fn apply_at_station(&mut self, action: Action) -> Option<()> {
        let (seat, act) = action.as_act()?;
        let (seat, stations) = (usize::from(seat), &mut self.stations);
        let station = stations.get(seat).filter(|station| station.ended_at.is_none())?;
        let attack = match act {
            Act::Receive(from) => Some(stations.get(usize::from(from))?.attack_on(station)?),
            Act::Aim(target) if usize::from(target) >= stations.len() => return None,
            _ => None,
        };
        stations[seat].act(&mut self.games[seat], act, attack, &self.setup);
        Some(())
    }

    fn tick_round(&mut self) {
        let convert = |seat, [from, to]: [&Game; 2], sent| {
            self.exchange.convert(seat, from, matches!(to, Game::Puyo(_)), sent)
        };
        let mut attacks = match self.stations.is_empty() {
            true => versus::tick(&mut self.games, convert),
            false => Default::default(),
        };
        for (station, game) in self.stations.iter_mut().zip(&mut self.games) {
            attacks[station.seat()] = station.tick(game, &self.setup);
        }
        for (seat, attack) in attacks.into_iter().enumerate() {
            if attack != AttackResult::default() {
                self.events.push((seat, Event::Attacked(attack)));
            }
        }
        if let Some(outcome) = self.judge() {
            self.series.record(outcome);
            self.round_ended_at = Some(self.ticks);
            self.events.push((0, Event::RoundEnded(outcome)));
        }
    }

    fn gather_events(&mut self) {
        for (seat, game) in self.games.iter_mut().enumerate() {
            game.take_events(|event| {
                self.pieces[seat] += u32::from(event.is_lock());
                self.events.push((seat, event));
            });
        }
    }
}
