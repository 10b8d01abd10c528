//! A game as a player sees it.

use fearless_simd::{Level, dispatch};
use serde::{Deserialize, Serialize};

use super::aims::Aim;
use super::board::Board;
use super::conditions::Conditions;
use super::features;
use super::rival::Rival;
use super::spot::Placement;
use super::state::State;
use crate::bots::network::Feature;
use crate::rules::tetris::{Game, Kind};

/// About how long a practised player takes to steer a piece.
const USUAL_STEERING_TICKS: u32 = 15;

/// All that the bot may know when it places a piece.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Situation {
    pub conditions: Conditions,
    pub board: Board,
    /// The rows at its foot that are garbage.
    pub garbage: u32,
    /// The falling piece, and then the previews.
    pub queue: Vec<Kind>,
    /// What the bag still holds after the queue. Empty if it is used up, or not known.
    pub bag: Vec<Kind>,
    pub held: Option<Kind>,
    pub hold: Hold,
    /// Difficult clears since the last other one. After one, the next is back to back.
    pub difficult: u32,
    /// Locks in a row that have cleared something.
    pub streak: u32,
    /// Rows of garbage that wait.
    pub incoming: u32,
    pub rival: Option<Rival>,
}

/// Whether a piece may be put aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Hold {
    #[default]
    Never,
    /// Not this piece, which has just been swapped in.
    Later,
    Now,
}

impl Situation {
    pub fn of(game: &Game) -> Situation {
        let mut queue = Vec::from_iter(game.piece().map(|piece| piece.kind()));
        queue.extend(game.previews());
        Situation {
            conditions: Conditions::of(game, USUAL_STEERING_TICKS),
            board: Board::from(game.field()),
            garbage: game.field().garbage_rows(),
            queue,
            bag: game.bag_after_previews(),
            held: game.held(),
            hold: match (game.rules().has_hold(), game.can_hold()) {
                (false, _) => Hold::Never,
                (true, false) => Hold::Later,
                (true, true) => Hold::Now,
            },
            difficult: u32::from(game.is_back_to_back()) + game.back_to_back_run(),
            streak: game.combo(),
            incoming: game.incoming(),
            rival: None,
        }
    }

    /// Locks `placement`, after a hold if its kind is not the falling piece's. It has to rest on
    /// the stack, but no way there is looked for.
    pub fn play(&mut self, placement: Placement) -> Result<(), &'static str> {
        let (kind, placement) =
            (placement.piece.kind(), placement.counted_by(&self.conditions.rules));
        let (held, used) = match (&self.queue[..], self.held, self.hold) {
            ([first, ..], held, _) if *first == kind => (held, 1),
            ([first, ..], Some(held), Hold::Now) if held == kind => (Some(*first), 1),
            ([first, second, ..], None, Hold::Now) if *second == kind => (Some(*first), 2),
            _ => return Err("that piece is neither the next nor the one that hold gives"),
        };
        if !self.board.fits(placement.piece) {
            return Err("the piece overlaps the stack");
        }
        if self.board.fits(placement.piece.moved(0, -1)) {
            return Err("the piece is in the air");
        }
        let (mut state, _) = self.root();
        dispatch!(Level::baseline(), simd => state.lock(simd, placement.into(), kind, &self.conditions));
        *self = Situation { held, ..self.at(&state, &self.queue[used..], &self.bag) };
        Ok(())
    }

    /// A later position of the same game, without the garbage that has risen on the way.
    pub(super) fn at(&self, state: &State, queue: &[Kind], bag: &[Kind]) -> Situation {
        Situation {
            board: state.board,
            garbage: state.garbage.into(),
            queue: queue.to_vec(),
            bag: bag.to_vec(),
            held: state.spare,
            hold: if self.hold == Hold::Never { Hold::Never } else { Hold::Now },
            difficult: state.difficult.into(),
            streak: state.streak.into(),
            incoming: state.incoming.into(),
            ..*self
        }
    }

    /// The network's head, and what it is told, when a search comes to this position.
    pub fn features(&self, aim: Aim) -> (usize, Vec<Feature>) {
        let ((state, queue), mut list) = (self.root(), Vec::new());
        features::of_outlook(aim, &self.conditions, queue, &self.bag, &mut |it| list.push(it));
        let (mut rest, has_spins) = (features::List::new(), self.conditions.rules.has_spins());
        dispatch!(Level::baseline(), simd => rest.describe(simd, &state, state.board.outline(simd), has_spins));
        list.extend(rest.iter());
        (aim as usize, list)
    }

    /// The state that a search starts from, and the pieces that follow it.
    ///
    /// With an empty hold the choice is between the first two pieces, just as if the first were
    /// already held.
    pub(super) fn root(&self) -> (State, &[Kind]) {
        let (spare, queue) = match (self.hold, self.held, &self.queue[..]) {
            (Hold::Now, None, [first, rest @ ..]) if !rest.is_empty() => (Some(*first), rest),
            (Hold::Never, _, queue) => (None, queue),
            (_, held, queue) => (held, queue),
        };
        let [difficult, streak, garbage, incoming] =
            [self.difficult, self.streak, self.garbage, self.incoming]
                .map(|it| it.min(u8::MAX.into()) as u8);
        (
            State {
                board: self.board,
                spare,
                difficult,
                streak,
                garbage,
                incoming,
                risen: 0,
                sent: 0,
            },
            queue,
        )
    }

    /// Those pieces with the bag's last one, which a player who counts knows too, and the bag then.
    pub(super) fn known_pieces(&self) -> (Vec<Kind>, &[Kind]) {
        let queue = self.root().1;
        match self.bag[..] {
            [last] if !queue.is_empty() => ([queue, &[last]].concat(), &[]),
            _ => (queue.to_vec(), &self.bag),
        }
    }
}
