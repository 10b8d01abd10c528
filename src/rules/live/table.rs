//! A board game between two machines: both logs in order of time, less whatever was not allowed
//! when its turn came.

use serde::{Deserialize, Serialize};

use super::{Deed, Entry, Offer, Record};
use crate::rules::TICKS_PER_SECOND;
use crate::rules::chess::{self, Move, Position, Side};
use crate::rules::highest_first;
use crate::rules::tictactoe::{self, Mark};
use crate::rules::versus::Outcome;

/// The most delay that a clock forgives on one move.
pub const MOST_LAG_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Clock {
    pub minutes: u8,
    /// Seconds that each move adds.
    pub increment: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardGame {
    Chess(Box<chess::Game>),
    /// The cells that were marked, X's first.
    TicTacToe(Vec<usize>),
}

impl BoardGame {
    pub fn chess() -> BoardGame {
        BoardGame::Chess(Box::new(chess::Game::new(Position::start())))
    }

    pub fn code_of(m: Move) -> u16 {
        let promotion = m.promotion().map_or(0, |role| role as usize);
        (m.from().index() | m.to().index() << 6 | promotion << 12) as u16
    }

    pub fn marks(cells: &[usize]) -> tictactoe::Board {
        let mut board = tictactoe::Board::new(Mark::X);
        cells.iter().for_each(|&cell| _ = board.play(cell));
        board
    }

    pub fn plies(&self) -> usize {
        match self {
            BoardGame::Chess(game) => game.moves().len(),
            BoardGame::TicTacToe(cells) => cells.len(),
        }
    }

    fn play(&mut self, code: u16) -> bool {
        match self {
            BoardGame::Chess(game) => {
                let moves = game.position().legal_moves();
                moves
                    .iter()
                    .find(|&&m| BoardGame::code_of(m) == code)
                    .is_some_and(|&m| game.play(m))
            }
            BoardGame::TicTacToe(cells) => {
                let is_free = code < 9 && BoardGame::marks(cells).play(code.into());
                cells.extend(is_free.then_some(usize::from(code)));
                is_free
            }
        }
    }

    fn undo(&mut self) {
        match self {
            BoardGame::Chess(game) => _ = game.undo(),
            BoardGame::TicTacToe(cells) => _ = cells.pop(),
        }
    }

    /// Once it has ended, the side that has won, from 0 for the one that began.
    fn winner(&self) -> Option<Option<usize>> {
        match self {
            BoardGame::Chess(game) => Some(game.ending()?.winner().map(|side| side as usize)),
            BoardGame::TicTacToe(cells) => Some(match BoardGame::marks(cells).outcome()? {
                tictactoe::Outcome::Win { mark, .. } => Some(mark as usize),
                tictactoe::Outcome::Draw => None,
            }),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: BoardGame,
    /// The seat that moves first.
    pub first: usize,
    /// The ticks that each seat had left when the turn began.
    clocks: Option<[u32; 2]>,
    increment: u32,
    pub turn_began: u32,
    /// With the seat that made it.
    pub offer: Option<(usize, Offer)>,
    pub outcome: Option<Outcome>,
}

impl Table {
    /// Each step of a seat's handicap gives it half as much time again.
    pub fn new(game: BoardGame, first: usize, clock: Option<Clock>, handicaps: [u8; 2]) -> Table {
        let ticks = |clock: Clock, handicap| {
            30 * TICKS_PER_SECOND * u32::from(clock.minutes) * (2 + u32::from(handicap))
        };
        Table {
            game,
            first,
            clocks: clock.map(|clock| handicaps.map(|handicap| ticks(clock, handicap))),
            increment: clock.map_or(0, |clock| u32::from(clock.increment) * TICKS_PER_SECOND),
            turn_began: 0,
            offer: None,
            outcome: None,
        }
    }

    /// Plays both logs from the start.
    pub fn after(mut self, records: &[Record]) -> Table {
        let entries = records
            .iter()
            .enumerate()
            .flat_map(|(seat, it)| it.entries.iter().map(move |entry| (seat, *entry)));
        let mut entries = Vec::from_iter(entries);
        // Within a tick, the first seat's stay first.
        highest_first(&mut entries, |(_, entry)| -i64::from(entry.tick));
        for (seat, entry) in entries {
            if self.outcome.is_none() {
                self.apply(seat, entry);
            }
        }
        let mover = self.to_move();
        if self.outcome.is_none()
            && self.time_left(mover, records[mover].ticks.saturating_sub(MOST_LAG_TICKS)) == Some(0)
        {
            self.lose(mover, chess::Game::flag);
        }
        if let Some(seat) =
            records.iter().position(|it| it.has_left).filter(|_| self.outcome.is_none())
        {
            self.lose(seat, chess::Game::resign);
        }
        self
    }

    pub fn to_move(&self) -> usize {
        (self.first + self.game.plies()) % 2
    }

    /// 0 for the seat that began.
    pub fn side_of(&self, seat: usize) -> usize {
        (seat + self.first) % 2
    }

    /// In ticks. The clocks start with the first move.
    pub fn time_left(&self, seat: usize, tick: u32) -> Option<u32> {
        let is_running = seat == self.to_move() && self.game.plies() > 0 && self.outcome.is_none();
        let spent = if is_running { tick.saturating_sub(self.turn_began) } else { 0 };
        Some(self.clocks?[seat].saturating_sub(spent))
    }

    /// Whether `seat` has a move to take back.
    pub fn has_moved(&self, seat: usize) -> bool {
        self.game.plies() > self.side_of(seat)
    }

    fn apply(&mut self, seat: usize, Entry { tick, deed }: Entry) {
        match deed {
            Deed::Move { ply, code, lag }
                if seat == self.to_move() && usize::from(ply) == self.game.plies() =>
            {
                let left =
                    self.time_left(seat, tick.saturating_sub(MOST_LAG_TICKS.min(lag.into())));
                if left == Some(0) {
                    return self.lose(seat, chess::Game::flag);
                }
                if self.game.play(code) {
                    self.set_clock(seat, left.map(|left| left + self.increment));
                    self.offer.take_if(|offer| *offer != (seat, Offer::Draw));
                    self.turn_began = tick;
                    self.settle(None);
                }
            }
            Deed::Resign => {
                self.stop_clock(tick);
                self.lose(seat, chess::Game::resign)
            }
            Deed::Offer(offer) if offer == Offer::Draw || self.has_moved(seat) => {
                self.offer = Some((seat, offer))
            }
            Deed::Accept(offer) if self.offer == Some((1 - seat, offer)) => {
                self.accept(1 - seat, offer, tick)
            }
            Deed::Decline => _ = self.offer.take_if(|(maker, _)| *maker != seat),
            _ => {}
        }
    }

    fn accept(&mut self, maker: usize, offer: Offer, tick: u32) {
        self.offer = None;
        self.stop_clock(tick);
        if offer == Offer::Draw {
            if let BoardGame::Chess(game) = &mut self.game {
                game.agree_draw();
            }
            return self.settle(Some(Outcome::Draw));
        }
        self.game.undo();
        if self.to_move() != maker {
            self.game.undo();
        }
        self.turn_began = tick;
    }

    fn stop_clock(&mut self, tick: u32) {
        self.set_clock(self.to_move(), self.time_left(self.to_move(), tick));
    }

    fn set_clock(&mut self, seat: usize, left: Option<u32>) {
        if let Some((clocks, left)) = self.clocks.as_mut().zip(left) {
            clocks[seat] = left;
        }
    }

    /// In chess a flag may be a draw, so the game has the last word.
    fn lose(&mut self, seat: usize, how: fn(&mut chess::Game, Side)) {
        let side = Side::ALL[self.side_of(seat)];
        if let BoardGame::Chess(game) = &mut self.game {
            how(game, side);
            if matches!(game.ending(), Some(chess::Ending::Timeout { .. })) {
                self.set_clock(seat, Some(0));
            }
        }
        self.settle(Some(Outcome::Winner(1 - seat)));
    }

    fn settle(&mut self, otherwise: Option<Outcome>) {
        let of_side = |side: Option<usize>| {
            side.map_or(Outcome::Draw, |side| Outcome::Winner((side + self.first) % 2))
        };
        self.outcome = self.game.winner().map(of_side).or(otherwise);
    }
}
