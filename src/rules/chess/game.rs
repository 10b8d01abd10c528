//! A game: its moves so far, and how it ended.

use super::{Move, Position, Side};

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The side to move is in check and has no move.
    Checkmate {
        /// Who gave mate.
        winner: Side,
    },
    /// The side to move has no move, and is not in check.
    Stalemate,
    /// The position has come about for the third time.
    Repetition,
    /// Each side has made fifty moves with no capture or pawn move.
    FiftyMoves,
    /// Neither side has the pieces to mate.
    InsufficientMaterial,
    /// One side gave up.
    Resignation {
        /// The other side.
        winner: Side,
    },
    /// The players agreed to a draw.
    Agreement,
    /// One side's time ran out.
    Timeout {
        /// The other side, if it has the pieces to mate.
        winner: Option<Side>,
    },
    /// A file or a link gives the result, but not the reason.
    Recorded {
        /// Nobody, in a draw.
        winner: Option<Side>,
    },
}

impl Ending {
    /// Nobody, in a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Ending::Checkmate { winner } | Ending::Resignation { winner } => Some(winner),
            Ending::Timeout { winner } | Ending::Recorded { winner } => winner,
            _ => None,
        }
    }
}

/// A starting position and the legal moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// An ending that the board doesn't show.
    declared: Option<Ending>,
}

impl Game {
    /// The most plies in a game: more than the 17,697 that tournament rules make possible.
    pub const MAX_PLIES: usize = 20_000;

    /// A game with no moves yet.
    pub fn new(start: Position) -> Game {
        Game { positions: vec![start], moves: Vec::new(), declared: None }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        self.position_at(0)
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        self.position_at(self.moves.len())
    }

    /// The position after `ply` moves, or after the last if there are fewer.
    pub fn position_at(&self, ply: usize) -> &Position {
        &self.positions[ply.min(self.moves.len())]
    }

    /// The moves of both sides, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Plays a legal move, even past a draw that could have been claimed.
    ///
    /// It refuses any move after a resignation, agreement or flag, or past [`Game::MAX_PLIES`].
    pub fn play(&mut self, m: Move) -> bool {
        self.position().legal_moves().contains(&m) && self.append(m)
    }

    /// Plays a move of a written game, which may be [`Move::NULL`] unless the king is in check.
    pub fn play_recorded(&mut self, m: Move) -> bool {
        if m == Move::NULL { !self.position().is_check() && self.append(m) } else { self.play(m) }
    }

    fn append(&mut self, m: Move) -> bool {
        let is_allowed = self.declared.is_none() && self.moves.len() < Game::MAX_PLIES;
        if is_allowed {
            self.positions.push(self.position().after(m));
            self.moves.push(m);
        }
        is_allowed
    }

    /// Takes back a resignation, agreement or flag if there is one, or else the last move.
    pub fn undo(&mut self) -> bool {
        self.declared.take().is_some()
            || self.moves.pop().and_then(|_| self.positions.pop()).is_some()
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.declared.or_else(|| self.ending_on_board())
    }

    /// What the last position comes to, whatever the players and their clocks did.
    pub fn ending_on_board(&self) -> Option<Ending> {
        let position = self.position();
        if position.legal_moves().is_empty() {
            let winner = position.side_to_move().other();
            Some(if position.is_check() { Ending::Checkmate { winner } } else { Ending::Stalemate })
        } else if position.has_insufficient_material() {
            Some(Ending::InsufficientMaterial)
        } else if self.occurrences() >= 3 {
            Some(Ending::Repetition)
        } else if position.halfmove_clock() >= 100 {
            Some(Ending::FiftyMoves)
        } else {
            None
        }
    }

    fn occurrences(&self) -> usize {
        let last = self.position();
        let since_progress = self.positions.iter().rev().take(last.halfmove_clock() as usize + 1);
        since_progress.filter(|earlier| earlier.hash() == last.hash()).count()
    }

    /// `side` gives up, unless the game is over.
    pub fn resign(&mut self, side: Side) {
        self.end(Ending::Resignation { winner: side.other() });
    }

    /// The players agree to a draw, unless the game is over.
    pub fn agree_draw(&mut self) {
        self.end(Ending::Agreement);
    }

    /// `side` runs out of time, unless the game is over. It is a draw if the other can't mate.
    pub fn flag(&mut self, side: Side) {
        let can_mate = self.position().has_mating_material(side.other());
        self.end(Ending::Timeout { winner: can_mate.then_some(side.other()) });
    }

    fn end(&mut self, ending: Ending) {
        if self.ending().is_none() {
            self.declared = Some(ending);
        }
    }

    /// Takes a record's word for the result, unless the board settles it or says the same.
    pub(crate) fn record_ending(&mut self, recorded: Ending) {
        self.declared = match self.ending_on_board() {
            None => Some(recorded),
            Some(Ending::Repetition | Ending::FiftyMoves) => recorded.winner().map(|_| recorded),
            Some(_) => None,
        };
    }
}
