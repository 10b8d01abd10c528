//! How a move that was played compares with the best one.

use serde::{Deserialize, Serialize};

use super::question::History;
use super::score::{DRAW, is_mate};
use super::{Limits, Memory, Search};
use crate::bots::thinking::{Thinking, Topic};
use crate::rules::chess::{Game, Move};

const NODES_A_SLICE: u64 = 400;
/// For each search: of every move, and then of one that seems to lose.
const NODES_BY_LOOK: [u64; 2] = [18_000, 27_000];
const SUSPECT_LOSS: f32 = 4.0;
const TABLE_KILOBYTES: usize = 512;

/// From 0 to 100 for the side that has `score`, by the curve that lichess fitted to its games.
pub fn winning_chance(score: i32) -> f32 {
    100.0 / (1.0 + (-0.003_682_08 * score.clamp(-1000, 1000) as f32).exp())
}

/// A move and the play expected after it, with the score for the side that makes it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Variation {
    pub score: i32,
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Verdict {
    /// The same as the one played, if that lost nothing.
    pub best: Variation,
    pub played: Variation,
}

impl Verdict {
    pub fn loss(&self) -> f32 {
        winning_chance(self.best.score) - winning_chance(self.played.score)
    }
}

/// Each look searches the position after the move, where no reply is passed over, and then the
/// position before it for the best of the other moves.
pub struct Annotator {
    /// It ends with the move that was played.
    game: Game,
    others: Vec<Move>,
    look: usize,
    search: Option<Search>,
    /// This look's first search, once that has ended.
    played: Option<Variation>,
    verdict: Verdict,
}

impl Annotator {
    fn search(&mut self, memory: Memory) {
        let (all, is_of_others) = (self.game.moves(), self.played.is_some());
        let moves = if is_of_others { self.others.clone() } else { Vec::new() };
        let limits = Limits { nodes: NODES_BY_LOOK[self.look], moves, ..Limits::default() };
        let before = &all[..all.len() - usize::from(is_of_others)];
        self.search = Some(Search::new(self.game.start(), before, limits, memory));
    }

    /// The line of the move that was played, from the opponent's best `reply`.
    fn line_of(&self, reply: Variation) -> Variation {
        let mut moves = self.game.moves()[self.game.moves().len() - 1..].to_vec();
        if self.game.ending().is_some_and(|ending| ending.winner().is_none()) {
            return Variation { score: DRAW, moves };
        }
        moves.extend(reply.moves);
        // A mate is one ply further off from here.
        Variation {
            score: i32::from(is_mate(reply.score)) * reply.score.signum() - reply.score,
            moves,
        }
    }
}

impl Thinking for Annotator {
    const TOPIC: Topic = Topic::ChessVerdict;
    type Question = (History, Move);
    type Answer = Verdict;

    fn begin((history, played): (History, Move)) -> Annotator {
        let (start, moves) = history.read();
        let mut game = Game::new(start);
        moves.into_iter().for_each(|m| _ = game.play_recorded(m));
        // A record may hold a pass, which is no move to find fault with.
        let is_other = |&m: &Move| m != played && played != Move::NULL;
        let others = game.position().legal_moves().iter().copied().filter(is_other).collect();
        assert!(game.play_recorded(played), "it was played");
        let verdict = Verdict::default();
        let mut annotator =
            Annotator { game, others, look: 0, search: None, played: None, verdict };
        annotator.search(Memory::new(TABLE_KILOBYTES));
        annotator
    }

    fn think(&mut self) -> bool {
        let Some(search) = self.search.take_if(|search| search.run(NODES_A_SLICE)) else {
            return self.search.is_none();
        };
        let (report, memory) = search.finish();
        let line = Variation { score: report.score, moves: report.line };
        if let Some(played) = self.played.take() {
            let best = if line.score > played.score { line } else { played.clone() };
            (self.verdict, self.look) = (Verdict { best, played }, self.look + 1);
            if self.verdict.loss() < SUSPECT_LOSS || self.look == NODES_BY_LOOK.len() {
                return true;
            }
        } else if self.others.is_empty() {
            let played = self.line_of(line);
            self.verdict = Verdict { best: played.clone(), played };
            return true;
        } else {
            self.played = Some(self.line_of(line));
        }
        self.search(memory);
        false
    }

    fn answer(self) -> Verdict {
        self.verdict
    }
}
