//! The review of a pair in Puyo.

use super::progress::Move;
use super::reason::{Puyo, Reason};
use super::remark::{Place, Remark};
use super::turns::Turn;
use crate::bots::puyo::{Board, Judge, Verdict, held_chain};
use crate::rules::play::{self, Game};
use crate::rules::puyo::{Event, Field, Pair, Piece, Placement, target_points};

const ENTRY: usize = Field::ENTRY.0 as usize;
/// Fewer rocks than this are dug out rather than answered.
const HARMFUL_ROCKS: u32 = 12;
/// The last pairs of a lost game, which are never what lost it.
const LAST_GASPS: u32 = 2;
const POINTS_A_LINK: u32 = 6;

#[derive(Clone)]
pub struct Dropped {
    pub place: Place,
    /// As the pair entered.
    pub field: Field,
    /// That pair, and the previews.
    pub pairs: [Pair; 3],
    pub placement: Placement,
    /// The rocks that waited as it locked, and those that fell before the next pair.
    pub waiting: u32,
    fallen: u32,
    points_a_rock: u32,
    /// About the longest chain that the previews really fired or left ready.
    regained: u32,
    is_too_late: bool,
}

impl Dropped {
    /// `None` unless it is a turn of Puyo whose pair has locked.
    pub fn of(turn: &Turn) -> Option<Dropped> {
        let (Game::Puyo(game), Some(Game::Puyo(locked))) = (&turn.entry, &turn.locked) else {
            return None;
        };
        let (pair, [next, last]) = (game.piece()?.pair, game.previews());
        let fallen = turn.events.iter().map(|event| match event {
            play::Event::Puyo(Event::RocksFell { count, .. }) => *count,
            _ => 0,
        });
        Some(Dropped {
            place: turn.place,
            field: *game.field(),
            pairs: [pair, next, last],
            placement: Placement::all()
                .find(|&it| with_pair(*game.field(), pair, it) == *locked.field())?,
            waiting: locked.tray().total(),
            fallen: fallen.sum(),
            points_a_rock: target_points(locked.ticks()),
            regained: match turn.sequel.as_deref() {
                Some(Game::Puyo(later)) => {
                    held_chain(&Board::new(later.field())).max((later.popped() - game.popped()) / 4)
                }
                _ => u32::MAX,
            },
            is_too_late: turn.place.is_lost && turn.place.left < LAST_GASPS,
        })
    }

    /// What would have been better, for a fault.
    pub fn better(&self, verdict: &Verdict) -> Vec<Placement> {
        match (self.fault(verdict), verdict.strongest) {
            (Some((Puyo::MissesAnswer(_), _)), Some((placement, ..))) => vec![placement],
            (None | Some((Puyo::HasNoAnswer, _)), _) => Vec::new(),
            _ => verdict.best.placements.clone(),
        }
    }

    /// The field once the pair has been put at `placement` and all has popped, with the links and points.
    fn after(&self, placement: Placement) -> (Board, u32, u32) {
        let mut board = Board::new(&self.field);
        board.place(self.pairs[0], placement);
        let shot = board.resolve_scored(0);
        (board, shot.links, shot.score)
    }

    /// With the points that it loses.
    fn fault(&self, verdict: &Verdict) -> Option<(Puyo, u32)> {
        let (board, fired, score) = self.after(self.placement);
        let (links, most) = verdict.strongest.map_or((0, 0), |(_, links, score)| (links, score));
        let unanswered = (most.saturating_sub(score) / self.points_a_rock).min(self.waiting);
        // A chain that could be dug out again is kept only if it was.
        let kept = verdict.kept.min(self.regained).max(fired).max(held_chain(&board));
        let ready = verdict.held.min(verdict.best.links);
        let lost = ready.saturating_sub(kept);
        let crowding = |board: &Board| {
            let heights = board.heights();
            (heights[ENTRY] - 5)
                .min(heights[ENTRY] - 3 - heights.iter().sum::<i32>() / Field::WIDTH)
        };
        let least_crowding = verdict.best.placements.first().map(|&it| crowding(&self.after(it).0));
        let is_hit = self.fallen >= HARMFUL_ROCKS;
        if is_hit && unanswered >= HARMFUL_ROCKS / 2 {
            Some((Puyo::MissesAnswer(links), 10 + unanswered.min(60) / 2))
        } else if is_hit
            && fired == 0
            && Board::new(&self.field).rocks().count() < HARMFUL_ROCKS as i32
        {
            Some((Puyo::HasNoAnswer, 5 + self.fallen / 3))
        // Under attack, a short chain now is better than a long one too late.
        } else if lost >= 2 && 3 * lost >= ready && (fired == 0 || self.waiting == 0) {
            let reason =
                if fired > 0 { Puyo::FiresShort { fired, ready } } else { Puyo::Buries(ready) };
            Some((reason, POINTS_A_LINK * lost))
        } else {
            let least = least_crowding?.max(crowding(&Board::new(&self.field))).max(0);
            (crowding(&board) > least).then(|| (Puyo::CrowdsEntry, 3 + 3 * crowding(&board) as u32))
        }
    }

    fn feat(&self) -> Option<(Puyo, u32)> {
        match self.after(self.placement) {
            (_, 0, _) => None,
            (board, links, _) if board == Board::default() => {
                Some((Puyo::ClearsAll, 10 * links.max(5)))
            }
            (_, 1, _) => None,
            (_, links, _) if self.waiting >= HARMFUL_ROCKS && self.fallen == 0 => {
                Some((Puyo::Answers(links), 10 * links + 15))
            }
            (_, links, _) => Some((Puyo::Fires(links), 10 * links)),
        }
    }
}

/// `field` with a pair put down on it, before anything pops.
pub fn with_pair(mut field: Field, pair: Pair, Placement { x, facing }: Placement) -> Field {
    field.place(Piece { x, facing, ..Piece::spawn(pair) });
    field
}

impl Move for Dropped {
    type Judge = Judge;

    fn question(&self) -> (Board, [Pair; 3], Placement) {
        (Board::new(&self.field), self.pairs, self.placement)
    }

    fn remark(&self, verdict: &Verdict) -> Remark {
        let (board, fault) = (Board::new(&self.field), self.fault(verdict));
        let feat = self.feat().filter(|_| fault.is_none());
        let harm = board.rocks().count() + 8 * (board.heights()[ENTRY] - 9).max(0);
        let standing = (55 + 4 * verdict.held as i32 - harm).clamp(0, 100) as f32;
        Remark {
            place: self.place,
            standing,
            loss: fault.map_or(0.0, |(_, loss)| (loss as f32).min(standing).max(5.0)),
            merit: feat.map_or(0, |(_, merit)| merit),
            reason: fault.or(feat).map(|(reason, _)| Reason::Puyo(reason)),
            is_too_late: self.is_too_late,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::review::Review;
    use crate::rules::Facing::{Right, Up};
    use crate::rules::puyo::Colour::{self, Blue, Purple, Red};

    /// A red in the first column sets off four links. A blue on the third takes the last two away.
    const STAIRS: [&str; 6] = ["..B...", "..B...", ".GBY..", ".RGBY.", ".RGBY.", "#RGBY."];

    fn reason(
        rows: &[&str],
        [pivot, partner]: [Colour; 2],
        placement: Placement,
        rocks: u32,
    ) -> Option<Puyo> {
        let spare = Pair { pivot: Purple, partner: Red };
        let played = Dropped {
            place: Place::default(),
            field: Field::from_rows(rows).unwrap(),
            pairs: [Pair { pivot, partner }, spare, spare],
            placement,
            waiting: rocks,
            fallen: rocks,
            points_a_rock: 70,
            regained: 0,
            is_too_late: false,
        };
        let Reason::Puyo(reason) = Review::finished(vec![played]).remarks[0].reason? else {
            unreachable!()
        };
        Some(reason)
    }

    #[test]
    fn each_fault_is_named_for_what_it_does() {
        let at = |x, facing| Placement { x, facing };
        assert_eq!(reason(&STAIRS, [Blue, Purple], at(5, Up), 0), None);
        assert_eq!(reason(&STAIRS, [Red, Purple], at(0, Up), 0), Some(Puyo::Fires(4)));
        assert_eq!(reason(&STAIRS, [Purple, Blue], at(0, Up), 0), Some(Puyo::Buries(4)));
        assert_eq!(reason(&STAIRS, [Red, Purple], at(5, Up), 30), Some(Puyo::MissesAnswer(4)));
        assert_eq!(reason(&[], [Red, Purple], at(0, Right), 30), Some(Puyo::HasNoAnswer));
        let short = reason(&STAIRS, [Blue, Purple], at(2, Up), 0);
        assert_eq!(short, Some(Puyo::FiresShort { fired: 1, ready: 4 }));
        let tower = ["..R...", "..G..."].repeat(4);
        assert_eq!(reason(&tower, [Blue, Purple], at(2, Up), 0), Some(Puyo::CrowdsEntry));
    }
}
