//! A task of chess, with the replies of the other side.

use super::standing::{Miss, Standing};
use crate::rules::chess::{Move, Position, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The solution's moves, or a mate on the way.
    Line,
    /// Within so many moves.
    Mate(u32),
    /// Every piece but the king, within so many moves. The other side moves only out of check.
    Captures(u32),
    /// One move that a review finds no fault with.
    Sound,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// The solver is to move.
    pub position: Position,
    pub goal: Goal,
    /// With the replies, of which a pass is [`Move::NULL`]. The solver's move is the last.
    pub solution: Vec<Move>,
}

/// One try at a [`Task`].
#[derive(Clone, Debug)]
pub struct Run {
    task: Task,
    position: Position,
    moves: Vec<Move>,
    standing: Standing,
}

fn is_mate(position: &Position) -> bool {
    position.is_check() && position.legal_moves().is_empty()
}

impl Run {
    pub fn new(task: Task) -> Run {
        Run { position: task.position, task, moves: Vec::new(), standing: Standing::Open }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// With the replies.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether every move so far was the solution's.
    pub fn follows_solution(&self) -> bool {
        self.task.solution.starts_with(&self.moves)
    }

    /// Makes a legal move of the solver's, or the [`reply`](Run::reply).
    pub fn play(&mut self, m: Move) {
        self.position = self.position.after(m);
        self.moves.push(m);
        if self.moves.len() % 2 == 1 {
            self.standing = self.judge();
        } else if self.position.legal_moves().is_empty() {
            self.standing = Standing::Missed(Miss::WrongMove);
        }
    }

    /// The other side's move, when it is due.
    pub fn reply(&self) -> Option<Move> {
        (self.standing == Standing::Open && self.moves.len() % 2 == 1).then_some(())?;
        match self.task.solution.get(self.moves.len()).filter(|_| self.follows_solution()) {
            Some(&reply) => Some(reply),
            None if matches!(self.task.goal, Goal::Captures(_)) && !self.position.is_check() => {
                Some(Move::NULL)
            }
            None => self.position.legal_moves().iter().copied().max_by_key(|&m| self.defence(m)),
        }
    }

    /// First it avoids a mate in one, then it takes, and then its king keeps to the middle.
    fn defence(&self, m: Move) -> (bool, bool, u8) {
        let (side, after) = (self.position.side_to_move(), self.position.after(m));
        let is_safe = !after.legal_moves().iter().any(|&next| is_mate(&after.after(next)));
        let (king, from_edge) = (after.king(side), |line: u8| line.min(7 - line));
        let (file, rank) = (from_edge(king.file()), from_edge(king.rank()));
        (is_safe, self.position.captured_by(m).is_some(), 4 * file.min(rank) + file.max(rank))
    }

    fn judge(&self) -> Standing {
        let (position, made) = (&self.position, self.moves.len().div_ceil(2) as u32);
        let side = position.side_to_move();
        let is_bare = position.by_side(side) == position.pieces(side, Role::King);
        Standing::Missed(match self.task.goal {
            _ if is_mate(position) || self.moves == self.task.solution => return Standing::Met,
            Goal::Captures(_) if is_bare => return Standing::Met,
            Goal::Sound => return Standing::Unjudged,
            Goal::Line if !self.follows_solution() => Miss::WrongMove,
            Goal::Mate(_) if position.legal_moves().is_empty() => Miss::Stalemate,
            Goal::Mate(moves) | Goal::Captures(moves) if made >= moves => Miss::OutOfMoves,
            _ => return Standing::Open,
        })
    }
}
