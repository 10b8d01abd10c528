//! What the host decides: who is in the room, its rules, and the match.

use serde::{Deserialize, Serialize};

use crate::formats::link::{RoomGame, RoomOptions};
use crate::formats::text::player_name;
use crate::rules::play::{Online, Player, Setup};
use crate::rules::versus::{MAX_SEATS, Outcome};

/// The start of a member's public key.
pub type Id = [u8; 8];

/// Eight who play, and sixteen who watch.
pub const MOST_MEMBERS: usize = MAX_SEATS + 16;
pub const MOST_REMOVED: usize = 100;
/// A match that has no winner after so many rounds goes to the leader.
pub const MOST_ROUNDS: usize = 200;

/// A place in the room, a person's or the computer's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Member {
    /// The computer's is made up by the host.
    pub id: Id,
    pub name: String,
    /// The computer's level, for a seat that the host's machine plays.
    pub computer: Option<u8>,
    pub is_watching: bool,
    pub plays_puyo: bool,
    pub handicap: u8,
    /// Matches won in this room.
    pub wins: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct State {
    /// It rises with each new host, and `version` with each change.
    pub term: u32,
    pub version: u32,
    pub host: Id,
    /// In the order that they came.
    pub members: Vec<Member>,
    pub options: RoomOptions,
    /// Members say that they are ready by naming this, which changes with each match and with the rules.
    pub ready_call: u16,
    pub removed: Vec<Id>,
    pub is_closed: bool,
    /// The match that is being played, or the last.
    pub game: Option<Match>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Seat {
    pub member: Member,
    /// The machine that writes its logs.
    pub author: Id,
}

/// Where a log is cut off: its entries, and its ticks.
pub type Cut = (u32, u32);

/// Why a seat is out of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Reason {
    Resigned,
    Left,
    Absent,
    Removed,
    BrokeTheRules,
    RanAhead,
    /// Its clock was slow, or it kept attacks waiting.
    Stalled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Forfeit {
    pub seat: u8,
    pub round: u8,
    pub cut: Cut,
    pub reason: Reason,
}

/// A round's end as the host found it. Every machine works it out again from the logs.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct End {
    pub outcome: Outcome,
    /// On a board, so that a deed that crossed the end changes nothing.
    pub cuts: Vec<Cut>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Match {
    pub number: u16,
    /// With the seed filled in.
    pub options: RoomOptions,
    pub seats: Vec<Seat>,
    /// The seat that begins the first round on a board.
    pub first: u8,
    /// From 0. It is the number of `ends`, or one less between rounds.
    pub round: u8,
    /// Since that round began, when this was sent. It is negative in the countdown.
    pub elapsed_ms: i64,
    pub ends: Vec<End>,
    pub forfeits: Vec<Forfeit>,
    /// Whether a host has been replaced in it. That one may have begun a round unheard.
    pub has_changed_host: bool,
}

impl Member {
    fn is_sound(&self) -> bool {
        self.name == player_name(&self.name) && self.handicap <= Online::MOST_HANDICAP
    }

    /// The game that it plays in a room that has `game`.
    pub fn game(&self, game: RoomGame) -> RoomGame {
        match self.plays_puyo {
            _ if !game.is_versus() => game,
            true => RoomGame::Puyo,
            false => RoomGame::Tetris,
        }
    }
}

impl State {
    pub fn new(host: Id, options: RoomOptions) -> State {
        State {
            term: 0,
            version: 0,
            host,
            members: Vec::new(),
            options,
            ready_call: 0,
            removed: Vec::new(),
            is_closed: false,
            game: None,
        }
    }

    /// For one that came from another machine.
    pub fn is_sound(&self) -> bool {
        self.members.len() <= MOST_MEMBERS + MAX_SEATS
            && self.members.iter().all(Member::is_sound)
            && self.options.are_sound()
            && self.removed.len() <= MOST_REMOVED
            && self.game.as_ref().is_none_or(Match::is_sound)
    }

    pub fn member(&self, id: Id) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn people(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.computer.is_none())
    }

    /// Those who play the next match. People come before the computer.
    pub fn seated(&self) -> Vec<&Member> {
        let computers = self.members.iter().filter(|member| member.computer.is_some());
        let willing = self.people().filter(|member| !member.is_watching).chain(computers);
        willing.take(self.options.game.seats()).collect()
    }

    /// The match, while it lasts.
    pub fn running(&self) -> Option<&Match> {
        self.game.as_ref().filter(|game| game.outcome().is_none())
    }
}

impl Match {
    fn is_sound(&self) -> bool {
        let (seats, rounds) = (self.seats.len(), usize::from(self.round));
        let is_end = |end: &End| {
            !matches!(end.outcome, Outcome::Winner(seat) if seat >= seats)
                && end.cuts.len() == if self.options.game.is_on_a_board() { seats } else { 0 }
        };
        self.options.are_sound()
            && (2..=self.options.game.seats()).contains(&seats)
            && self.seats.iter().all(|seat| seat.member.is_sound())
            && self
                .seats
                .iter()
                .all(|seat| seat.member.computer.is_some() || seat.author == seat.member.id)
            && self.first < 2
            && rounds < MOST_ROUNDS
            && (rounds..=rounds + 1).contains(&self.ends.len())
            && self.ends.iter().all(is_end)
            && self.forfeits.len() <= seats
            && self.forfeits.iter().all(|forfeit| usize::from(forfeit.seat) < seats)
            && self.elapsed_ms.unsigned_abs() < 1 << 34
    }

    pub fn seat_of(&self, id: Id) -> Option<usize> {
        self.seats.iter().position(|seat| seat.member.id == id && seat.member.computer.is_none())
    }

    pub fn forfeit(&self, seat: usize) -> Option<&Forfeit> {
        self.forfeits.iter().find(|forfeit| usize::from(forfeit.seat) == seat)
    }

    pub fn is_between_rounds(&self) -> bool {
        self.ends.len() > self.round.into()
    }

    /// The rounds that each seat has won.
    pub fn wins(&self) -> Vec<u32> {
        let wins =
            |seat| self.ends.iter().filter(|end| end.outcome == Outcome::Winner(seat)).count();
        (0..self.seats.len()).map(|seat| wins(seat) as u32).collect()
    }

    /// How it ended, once it has. Draws on a board are so common that they count as rounds played.
    pub fn outcome(&self) -> Option<Outcome> {
        let (wins, rounds) = (self.wins(), usize::from(self.options.rounds));
        let left = Vec::from_iter((0..wins.len()).filter(|&seat| self.forfeit(seat).is_none()));
        let most = wins.iter().copied().max()?;
        let leaders = Vec::from_iter((0..wins.len()).filter(|&seat| wins[seat] == most));
        let longest = if self.options.game.is_on_a_board() { 2 * rounds - 1 } else { MOST_ROUNDS };
        let sole = |seats: &[usize]| {
            if let [seat] = *seats { Outcome::Winner(seat) } else { Outcome::Draw }
        };
        match left.len() {
            _ if !self.is_between_rounds() => None,
            _ if most as usize >= rounds => Some(sole(&leaders)),
            0 | 1 => Some(sole(&left)),
            _ => (self.ends.len() >= longest).then(|| sole(&leaders)),
        }
    }

    /// For a match of Tetris and Puyo.
    pub fn setup(&self) -> Setup {
        let RoomOptions { game, rounds, level, colours, ref seed, .. } = self.options;
        let player = |Seat { member, .. }: &Seat| {
            let mode = member.game(game).mode();
            let level =
                level.filter(|_| mode == game.mode()).map_or(Setup::new(mode, "").level, u32::from);
            Player { name: member.name.clone(), mode, level, handicap: member.handicap }
        };
        let players = self.seats.iter().map(player).collect();
        let online = Online { players, is_race: game == RoomGame::Race };
        Setup {
            tetris: self.options.tetris_rules(),
            rounds_to_win: rounds.into(),
            ..Setup::online(online, seed, colours)
        }
    }
}
