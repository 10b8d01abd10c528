//! Games of a fallible level against itself. A move that would tip the game is taken back, so that
//! a game has many slips.

use super::engine::Engine;
use super::slips::{FALLIBLE, Slip, tempting};
use crate::bots::chess::{book_move, limits};
use crate::bots::puzzles::pause::pause;
use crate::rules::chess::{Move, Position, Side};
use crate::rules::random::{Random, Seed};

/// For the search that follows each move.
const NODES: u64 = 150;
/// A move is taken back if it leaves the other side this much: one of the solver's, and one of the
/// rival's. So the solver is kept a little behind, where few moves win.
const TIPPED: [i32; 2] = [300, 0];
/// A move that raises the other side's score by this much, and to this much, is a slip.
const SLIP: i32 = 200;
const DECIDED: i32 = 700;
const LAST_MOVE: u32 = 55;

pub struct Games {
    solver: Side,
    /// Its misjudgements stay out of the judge's memory.
    pub player: Engine,
    position: Position,
    /// In that position, with its score.
    best: Option<(Move, i32)>,
}

impl Games {
    pub fn new(solver: Side) -> Games {
        Games { solver, player: Engine::default(), position: Position::start(), best: None }
    }

    /// Plays one move, of this game or the next. Returns the slip that it was, and another that
    /// could have been played, and loses to a combination of up to `moves`.
    pub async fn play(
        &mut self,
        moves: u32,
        judge: &mut Engine,
        random: &mut Random,
    ) -> [Option<Slip>; 2] {
        pause().await;
        let (before, best, mut slips) = (self.position, self.best, [None, None]);
        let (seed, is_rival) =
            (Seed(random.below(u32::MAX).into()), before.side_to_move() != self.solver);
        if let Some(known) = book_move(&before, LAST_MOVE, seed) {
            (self.position, self.best) = (before.after(known), None);
            return slips;
        }
        if is_rival && moves > 1 {
            slips[1] = tempting(&before, moves, &mut self.player, seed).await;
        }
        let played = self.player.search(&before, limits(FALLIBLE, &before, seed)).await.line[0];
        self.go_to(before.after(played), judge).await;
        if let (Some((best, score)), Some((refutation, lead))) = (best, self.best)
            && lead >= TIPPED[usize::from(is_rival)]
            && best != played
        {
            slips[0] =
                (lead.min(lead + score) >= SLIP).then_some(Slip { before, played, refutation });
            self.go_to(before.after(best), judge).await;
        }
        if self.best.is_none_or(|(_, score)| score.abs() >= DECIDED)
            || self.position.fullmove_number() > LAST_MOVE
        {
            (self.position, self.best) = (Position::start(), None);
        }
        slips
    }

    async fn go_to(&mut self, position: Position, judge: &mut Engine) {
        let report = judge.best(&position, Vec::new(), NODES).await;
        (self.position, self.best) = (position, report.line.first().map(|&it| (it, report.score)));
    }
}
