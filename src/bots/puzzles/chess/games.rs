//! Games of a fallible level against itself. A slip that loses is taken back, so a game stays
//! close and has many.

use super::engine::Engine;
use crate::bots::chess::{Report, book_move, limits};
use crate::bots::puzzles::pause::pause;
use crate::rules::chess::{Move, Position};
use crate::rules::random::{Random, Seed};

/// For the search that follows each move.
const NODES: u64 = 500;
/// A move that leaves the other side this much is a slip.
const SLIP: i32 = 200;
/// With a lead like this, too many moves win.
const DECIDED: i32 = 350;
const LAST_MOVE: u32 = 55;

/// A move that seems to lose.
pub struct Slip {
    pub before: Position,
    pub played: Move,
    /// Of the position after it.
    pub report: Report,
}

pub struct Games {
    level: u32,
    /// Its misjudgements stay out of the other engine's memory.
    pub player: Engine,
    position: Position,
    /// In that position.
    best: Option<Move>,
}

impl Games {
    pub fn new(level: u32) -> Games {
        Games { level, player: Engine::default(), position: Position::start(), best: None }
    }

    /// Plays one move, of this game or the next.
    pub async fn play(&mut self, judge: &mut Engine, random: &mut Random) -> Option<Slip> {
        pause().await;
        let (before, seed) = (self.position, Seed(random.below(u32::MAX).into()));
        if let Some(known) = book_move(&before, LAST_MOVE, seed) {
            (self.position, self.best) = (before.after(known), None);
            return None;
        }
        let played = self.player.search(&before, limits(self.level, &before, seed)).await.line[0];
        self.position = before.after(played);
        let mut report = judge.best(&self.position, Vec::new(), NODES).await;
        let slip = (report.score >= SLIP).then(|| Slip { before, played, report: report.clone() });
        if let Some(best) = self.best.filter(|&best| slip.is_some() && best != played) {
            self.position = before.after(best);
            report = judge.best(&self.position, Vec::new(), NODES).await;
        }
        self.best = report.line.first().copied();
        if self.best.is_none()
            || report.score.abs() >= DECIDED
            || self.position.fullmove_number() > LAST_MOVE
        {
            self.position = Position::start();
        }
        slip
    }
}
