//! One round's logs, and what they make.

use super::log::Log;
use super::state::{Cut, Match};
use crate::formats::link::RoomGame;
use crate::rules::live::{BoardGame, Fields, Record, Table};
use crate::rules::versus::Outcome;

pub enum Played {
    Fields(Fields),
    Table(Table),
}

pub struct Round {
    pub index: u8,
    pub logs: Vec<Log>,
    pub played: Played,
}

fn empty_table(game: &Match, round: u8) -> Table {
    let (board, clock) = match game.options.game {
        RoomGame::Chess => (BoardGame::chess(), game.options.clock),
        _ => (BoardGame::TicTacToe(Vec::new()), None),
    };
    let handicaps = [0, 1].map(|seat| game.seats[seat].member.handicap);
    Table::new(board, (usize::from(game.first) + usize::from(round)) % 2, clock, handicaps)
}

fn records<'a>(logs: &'a [Log], game: &Match, round: u8) -> Vec<Record<'a>> {
    let ends = game.ends.get(usize::from(round)).map_or(&[][..], |end| &end.cuts);
    let record = |(seat, log): (usize, &'a Log)| match game.forfeit(seat) {
        Some(forfeit) if forfeit.round == round => log.record(Some(forfeit.cut), true),
        Some(forfeit) if forfeit.round < round => log.record(Some(Cut::default()), true),
        _ => log.record(ends.get(seat).copied(), false),
    };
    logs.iter().enumerate().map(record).collect()
}

impl Round {
    pub fn new(game: &Match, index: u8) -> Round {
        let played = match game.options.game.is_on_a_board() {
            true => Played::Table(empty_table(game, index)),
            false => Played::Fields(Fields::new(game.setup(), index.into())),
        };
        Round {
            index,
            logs: game.seats.iter().map(|_| Log::new(&game.options.seed)).collect(),
            played,
        }
    }

    /// Its logs, less whatever the host has cut off.
    pub fn records(&self, game: &Match) -> Vec<Record<'_>> {
        records(&self.logs, game, self.index)
    }

    /// Follows the logs.
    pub fn run(&mut self, game: &Match) {
        let records = records(&self.logs, game, self.index);
        match &mut self.played {
            Played::Fields(fields) => fields.run(&records),
            Played::Table(table) => *table = empty_table(game, self.index).after(&records),
        }
    }

    pub fn fields(&self) -> Option<&Fields> {
        if let Played::Fields(fields) = &self.played { Some(fields) } else { None }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Played::Table(table) = &self.played { Some(table) } else { None }
    }

    /// By the logs that are here.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.played {
            Played::Fields(fields) => fields.end().map(|(_, outcome)| outcome),
            Played::Table(table) => table.outcome,
        }
    }

    /// Whether more of a seat's log could change anything.
    pub fn needs(&self, seat: usize, game: &Match) -> bool {
        let end = game.ends.get(usize::from(self.index));
        match &self.played {
            Played::Fields(fields) => {
                fields.seats[seat].station.ended_at.is_none() && fields.end().is_none()
            }
            Played::Table(_) => end.is_none_or(|end| !self.logs[seat].reaches(end.cuts[seat])),
        }
    }
}
