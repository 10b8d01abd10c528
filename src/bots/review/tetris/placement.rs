//! A placement, and what its loss comes to.

use super::reasons::Comparison;
use crate::bots::review::progress::Move;
use crate::bots::review::reason::Reason;
use crate::bots::review::remark::{Place, Remark};
use crate::bots::review::turns::Turn;
use crate::bots::tetris::{Aim, Judge, Placement, Situation, Verdict};
use crate::rules::play::{self, Game};
use crate::rules::tetris::{self, Event, Field, Spin};

/// The last pieces of a game that is won, whose stack never has to be cleared.
const FINISH_PIECES: u32 = 6;
/// Those of a game that is lost, which are never what lost it.
const LAST_GASPS: u32 = 5;
/// Nobody is blamed for missing a perfect clear that takes more pieces than this.
const PIECES_IN_SIGHT: usize = 3;
const LASTING_HOLES: i32 = 3;

#[derive(Clone)]
pub struct Placed {
    pub place: Place,
    pub aim: Aim,
    /// These two are as the piece entered.
    pub situation: Situation,
    pub field: Field,
    pub placement: Placement,
    is_in_the_finish: bool,
}

impl Placed {
    /// `None` unless it is a turn of Tetris whose piece has locked.
    pub fn of(turn: &Turn) -> Option<Placed> {
        let (
            Game::Tetris(game),
            Some(Game::Tetris(locked)),
            [play::Event::Tetris(Event::Locked(piece)), rest @ ..],
        ) = (&turn.entry, &turn.locked, &turn.events[..])
        else {
            return None;
        };
        let spin = rest.iter().find_map(|event| match event {
            play::Event::Tetris(Event::Cleared(clear)) => Some(clear.spin),
            _ => None,
        });
        // Sealing cells off can be the way to a large attack, but only for a player who goes on to it.
        let own_holes = |field: &Field| field.sealed_cells() - field.garbage_rows() as i32;
        let has_holes = |later: &tetris::Game| {
            own_holes(later.field()) >= own_holes(game.field()) + LASTING_HOLES
        };
        let has_lasted = has_holes(locked)
            && matches!(turn.sequel.as_deref(), Some(Game::Tetris(it)) if has_holes(it));
        Some(Placed {
            place: turn.place,
            aim: if has_lasted { Aim::Survival } else { Aim::of(game.setup().mode, game.rules()) },
            situation: Situation {
                rival: turn.rival.filter(|_| !has_lasted),
                ..Situation::of(game)
            },
            field: game.field().clone(),
            placement: Placement { piece: *piece, spin: spin.unwrap_or(Spin::None) },
            is_in_the_finish: turn.is_won && turn.place.left < FINISH_PIECES,
        })
    }

    /// Whether `line` owes its worth to a distant perfect clear.
    fn needs_far_sight(&self, line: &[Placement]) -> bool {
        let mut field = self.field.clone();
        let is_clear = |placement: &Placement| {
            field.place(placement.piece);
            field.clear_full_rows();
            field.height() == 0
        };
        line.iter().position(is_clear).is_some_and(|index| index >= PIECES_IN_SIGHT)
    }
}

impl Move for Placed {
    type Judge = Judge;

    fn question(&self) -> (Situation, Aim, Placement) {
        (self.situation.clone(), self.aim, self.placement)
    }

    fn remark(&self, verdict: &Verdict) -> Remark {
        let better = verdict.line.first().copied().unwrap_or(self.placement);
        let comparison = Comparison::new(&self.field, &self.situation, self.placement, better);
        let standing = comparison.standing();
        let (sealed, roofed) = comparison.harm();
        let slips = verdict.loss as f32 / self.aim.margin_of_error() as f32;
        // Where the field itself shows no harm, the search needs stronger grounds.
        let is_plain = match sealed + roofed {
            0 => false,
            1 => slips >= 3.0,
            _ => slips >= if sealed >= 2 { 1.0 } else { 2.0 },
        };
        let is_excused = verdict.builds_for_score || self.needs_far_sight(&verdict.line);
        let least = if matches!(self.aim, Aim::Attack | Aim::Score) { 5.0 } else { 2.5 };
        let counts = (is_plain || slips >= least && !is_excused) && !self.is_in_the_finish;
        let fault = counts.then(|| comparison.fault(self.aim)).flatten();
        let feat = comparison.feat().filter(|_| fault.is_none());
        // What loses games is harm to the stack, so a missed chance counts for only so much. A
        // position that is lost already has little left to lose.
        let percent = 20.0 * slips / (slips + 8.0) + (5 * sealed + 2 * roofed).min(40) as f32;
        Remark {
            place: self.place,
            standing,
            loss: if fault.is_some() { (standing * percent / 100.0).max(5.0) } else { 0.0 },
            merit: feat.map_or(0, |(_, merit)| merit),
            reason: fault
                .or(feat.map(|(feat, _)| feat))
                .map(|it| Reason::Tetris(self.placement.piece.kind(), it)),
            is_too_late: self.place.is_lost && self.place.left < LAST_GASPS,
        }
    }
}
