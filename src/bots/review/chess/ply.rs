//! A move of a game, and what its loss comes to.

use std::rc::Rc;

use super::reasons;
use crate::bots::chess::{Annotator, History, Verdict, winning_chance};
use crate::bots::review::progress::Move;
use crate::bots::review::reason::Reason;
use crate::bots::review::remark::{Mark, Place, Remark};
use crate::rules::chess::{self, Game, Position};

#[derive(Clone)]
pub struct Ply {
    pub game: Rc<Game>,
    /// The moves before it.
    pub index: usize,
    /// The game's own, or one that is tried in its place.
    pub played: chess::Move,
}

impl Ply {
    pub fn all(game: Game) -> Vec<Ply> {
        let game = Rc::new(game);
        let ply = |(index, &played)| Ply { game: game.clone(), index, played };
        game.moves().iter().enumerate().map(ply).collect()
    }

    pub fn before(&self) -> &Position {
        self.game.position_at(self.index)
    }

    /// The opponent's move that led here.
    pub fn last_move(&self) -> Option<chess::Move> {
        Some(self.game.moves()[self.index.checked_sub(1)?]).filter(|&it| it != chess::Move::NULL)
    }
}

impl Move for Ply {
    type Judge = Annotator;

    fn question(&self) -> (History, chess::Move) {
        (History::of(&self.game, self.index), self.played)
    }

    fn remark(&self, verdict: &Verdict) -> Remark {
        let (before, loss) = (self.before(), verdict.loss());
        let side = before.side_to_move();
        let is_recapture = self.last_move().is_some_and(|last| {
            last.to() == self.played.to()
                && self.game.position_at(self.index - 1).captured_by(last).is_some()
        });
        let is_best = loss < 1.0 && self.played != chess::Move::NULL;
        let feat = is_best.then(|| reasons::feat(before, &verdict.played, is_recapture)).flatten();
        let fault = (Mark::of(loss) > Mark::Good).then(|| reasons::fault(before, verdict));
        Remark {
            place: Place {
                seat: side as usize,
                number: before.fullmove_number(),
                left: (self.game.moves().len().saturating_sub(1 + self.index) / 2) as u32,
                is_lost: self.game.ending().and_then(|it| it.winner()) == Some(side.other()),
            },
            standing: winning_chance(verdict.best.score),
            loss,
            merit: feat.map_or(0, |(_, merit)| merit),
            reason: fault.or(feat.map(|(feat, _)| feat)).map(Reason::Chess),
            is_too_late: false,
        }
    }
}
