//! Writes the log of a seat that this machine plays, a person's or the computer's.

use super::round::{Played, Round};
use super::state::Match;
use crate::bots::chess;
use crate::bots::jobs::{Job, Jobs};
use crate::bots::seat::Computer;
use crate::bots::tictactoe;
use crate::rules::live::{BoardGame, Deed, Fields, MOST_LAG_TICKS, Offer, Table};
use crate::rules::play::{Act, MOST_ROUND_TICKS};
use crate::rules::random::Seed;
use crate::rules::tetris::Handling;

/// An instant reply is hard to follow.
const REPLY_TICKS: u32 = 27;
/// The computer can't play all the ticks of a long stall at once, and sits those out.
const MOST_TICKS_THOUGHT: u32 = 30;

/// Whom a seat attacks, among more than two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aiming {
    #[default]
    Random,
    /// Whoever attacked it last.
    Attacker,
    Seat(usize),
}

/// How this machine plays the computer's seats.
#[derive(Clone)]
pub struct Computers {
    pub jobs: Jobs,
    /// The computer's level, if it plays for this machine's player too.
    pub autoplay: Option<u8>,
}

impl Computers {
    /// For a machine that shows no window.
    pub fn at_once(autoplay: Option<u8>) -> Computers {
        Computers { jobs: Jobs::answered_at_once(), autoplay }
    }
}

enum MoveJob {
    Chess(Job<chess::Search>),
    TicTacToe(Job<tictactoe::Choice>),
}

pub struct Driver {
    pub seat: usize,
    /// The computer's, if it plays.
    level: Option<u32>,
    seed: Seed,
    computer: Option<Computer>,
    /// With the plies of the board that it thinks about.
    job: Option<(usize, MoveJob)>,
    jobs: Jobs,
    /// The handling that the log has.
    handling: Option<Handling>,
    /// The plies of the board, and the tick at which this machine first had them.
    seen: (usize, u32),
}

impl Driver {
    pub fn new(game: &Match, seat: usize, computers: &Computers) -> Driver {
        let level = game.seats[seat].member.computer.or(computers.autoplay);
        let most = game.seats[seat].member.game(game.options.game).levels();
        Driver {
            seat,
            level: level.map(|level| level.clamp(1, most).into()),
            seed: Seed::from_text(&game.options.seed).branch(game.round.into()).branch(seat as u64),
            computer: None,
            job: None,
            jobs: computers.jobs.clone(),
            handling: None,
            seen: (0, 0),
        }
    }

    /// Whether its seat is in play, with the game as far as its own log.
    pub fn can_act(&self, round: &Round, game: &Match) -> bool {
        let is_in = match &round.played {
            Played::Fields(fields) => {
                let field = &fields.seats[self.seat];
                field.station.ended_at.is_none()
                    && field.has_caught_up(round.records(game)[self.seat])
            }
            Played::Table(_) => true,
        };
        is_in
            && round.outcome().is_none()
            && game.forfeit(self.seat).is_none()
            && !game.is_between_rounds()
    }

    pub fn write(&self, deed: Deed, round: &mut Round, game: &Match) {
        if round.table().is_some() {
            // An answer comes after what it answers, however the two clocks differ.
            let last = round.records(game)[1 - self.seat]
                .entries
                .last()
                .map_or(0, |it| it.tick.saturating_add(1));
            let log = &mut round.logs[self.seat];
            log.ticks = log.ticks.max(last.min(log.ticks + MOST_LAG_TICKS));
        }
        round.logs[self.seat].push(deed);
        round.run(game);
    }

    pub fn set_handling(&mut self, handling: Handling, round: &mut Round, game: &Match) {
        if round.fields().is_some()
            && self.can_act(round, game)
            && self.handling.replace(handling) != Some(handling)
        {
            self.write(Deed::Field(Act::Handling(handling)), round, game);
        }
    }

    /// The deed for a move on `table`.
    pub fn move_of(&self, table: &Table, code: u16) -> Deed {
        let lag = self.seen.1.saturating_sub(table.turn_began).min(MOST_LAG_TICKS) as u8;
        Deed::Move { ply: table.game.plies() as u16, code, lag }
    }

    /// Brings its seat up to `tick`, on the way to `last_tick`.
    pub fn advance(
        &mut self,
        tick: u32,
        last_tick: u32,
        aiming: Aiming,
        round: &mut Round,
        game: &Match,
    ) {
        if let Some(table) = round.table() {
            if self.seen.0 != table.game.plies() {
                self.seen = (table.game.plies(), tick);
            }
            let (is_flagging, can_act) =
                (table.time_left(self.seat, tick) == Some(0), self.can_act(round, game));
            let log = &mut round.logs[self.seat];
            log.ticks = log.ticks.max(if can_act { tick } else { 0 });
            if is_flagging && can_act {
                round.run(game);
            }
            return;
        }
        while round.logs[self.seat].ticks < tick.min(MOST_ROUND_TICKS) && self.can_act(round, game)
        {
            let (Some(fields), now) = (round.fields(), round.logs[self.seat].ticks) else { break };
            let is_thinking = last_tick - now <= MOST_TICKS_THOUGHT;
            for act in self.acts(fields, aiming, is_thinking) {
                round.logs[self.seat].push(Deed::Field(act));
            }
            round.logs[self.seat].ticks += 1;
            round.run(game);
        }
    }

    /// What it does before its next tick, besides a person's presses.
    fn acts(&mut self, fields: &Fields, aiming: Aiming, is_thinking: bool) -> Vec<Act> {
        let (own, rivals) = (&fields.seats[self.seat], fields.rivals(self.seat));
        let wanted = match aiming {
            Aiming::Random => None,
            Aiming::Attacker => own.station.last_attacker,
            Aiming::Seat(seat) => Some(seat),
        };
        let chance = self.seed.branch(own.station.attacks_made() as u64).0 as usize;
        let target = wanted
            .filter(|seat| rivals.contains(seat))
            .or(rivals.get(chance % rivals.len().max(1)).copied());
        let mut acts = Vec::from_iter(
            target.filter(|&seat| seat != own.station.aim).map(|seat| Act::Aim(seat as u8)),
        );
        let attackers =
            fields.seats.iter().filter(|other| other.station.attack_on(&own.station).is_some());
        acts.extend(attackers.map(|other| Act::Receive(other.station.seat() as u8)));
        if let Some(level) = self.level.filter(|_| is_thinking) {
            let computer =
                self.computer.get_or_insert_with(|| Computer::at(&own.game, level, self.seed));
            let changes =
                computer.act_on(&own.game, target.map(|seat| &fields.seats[seat].game), &self.jobs);
            acts.extend(changes.into_iter().map(Act::Change));
        }
        acts
    }

    /// Whether it has a move to work out.
    pub fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// On a board, asks for the computer's move, and plays it once it has come.
    pub fn think(&mut self, tick: u32, round: &mut Round, game: &Match) {
        let (Some(level), Some(table)) =
            (self.level, round.table().filter(|_| self.can_act(round, game)))
        else {
            self.job = None;
            return;
        };
        let (plies, waited) = (table.game.plies(), tick.saturating_sub(self.seen.1));
        let deed = match (table.offer, &table.game) {
            (Some((maker, Offer::TakeBack)), _) if maker != self.seat => {
                Some(Deed::Accept(Offer::TakeBack))
            }
            (Some((maker, Offer::Draw)), _) if maker != self.seat => Some(Deed::Decline),
            _ if table.to_move() != self.seat => None,
            (_, board) => {
                self.job.take_if(|(known, _)| *known != plies);
                let (_, job) = self.job.get_or_insert_with(|| match board {
                    BoardGame::Chess(board) => (
                        plies,
                        MoveJob::Chess(
                            self.jobs.ask(chess::Question::new(board, level, self.seed)),
                        ),
                    ),
                    BoardGame::TicTacToe(cells) => {
                        let question =
                            (BoardGame::marks(cells), level, self.seed.branch(plies as u64));
                        (plies, MoveJob::TicTacToe(self.jobs.ask(question)))
                    }
                });
                let is_short_of_time =
                    table.time_left(self.seat, tick).is_some_and(|left| waited > left / 30);
                let code = match job {
                    MoveJob::Chess(job) if is_short_of_time && job.answer().is_none() => {
                        return job.hurry();
                    }
                    MoveJob::Chess(job) => job.answer().flatten().map(BoardGame::code_of),
                    MoveJob::TicTacToe(job) => job.answer().flatten().map(|cell| cell as u16),
                };
                code.filter(|_| waited >= REPLY_TICKS || is_short_of_time)
                    .map(|code| self.move_of(table, code))
            }
        };
        if let Some(deed) = deed {
            self.job = None;
            self.write(deed, round, game);
        }
    }
}
