//! A game as a player sees it.

use super::board::Board;
use super::evaluation::{Outlook, features};
use super::spot::Placement;
use super::state::State;
use crate::rules::tetris::{Game, Kind, Rule};

/// All that the bot may know when it places a piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Situation {
    pub board: Board,
    /// The falling piece, and then the previews.
    pub queue: Vec<Kind>,
    /// What the bag still holds after the queue. Empty if it is used up, or not known.
    pub bag: Vec<Kind>,
    pub held: Option<Kind>,
    pub hold: Hold,
    pub has_spins: bool,
    /// Whether clears in a row earn more.
    pub has_combos: bool,
    pub back_to_back: bool,
    /// Locks in a row that have cleared something.
    pub streak: u32,
    /// Rows of garbage that wait.
    pub incoming: u32,
}

/// Whether a piece may be put aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hold {
    #[default]
    Never,
    /// Not this piece, which has just been swapped in.
    Later,
    Now,
}

impl Situation {
    pub fn of(game: &Game) -> Situation {
        let rules = game.rules();
        let mut queue = Vec::from_iter(game.piece().map(|piece| piece.kind()));
        queue.extend(game.previews());
        Situation {
            board: Board::from(game.field()),
            queue,
            bag: game.bag_after_previews(),
            held: game.held(),
            hold: match (rules.has_hold(), game.can_hold()) {
                (false, _) => Hold::Never,
                (true, false) => Hold::Later,
                (true, true) => Hold::Now,
            },
            has_spins: rules.has_spins(),
            has_combos: rules[Rule::Combos] > 0,
            back_to_back: game.is_back_to_back(),
            streak: game.combo(),
            incoming: game.incoming(),
        }
    }

    /// Locks `placement`, after a hold if its kind is not the falling piece's. It has to rest on
    /// the stack, but no way there is looked for.
    pub fn play(&mut self, placement: Placement) -> Result<(), &'static str> {
        let kind = placement.piece.kind();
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
        state.lock(placement.into(), kind);
        self.queue.drain(..used);
        (self.board, self.held, self.back_to_back) = (state.board, held, state.back_to_back);
        (self.streak, self.incoming) = (state.streak.into(), state.incoming.into());
        if self.hold == Hold::Later {
            self.hold = Hold::Now;
        }
        Ok(())
    }

    /// Tells `add` the index of each weight that applies here, and how many times it does.
    pub fn features(&self, add: &mut impl FnMut(usize, i32)) {
        let (state, queue) = self.root();
        features(&state, Outlook::new(queue, &self.bag, self.has_spins), add);
    }

    /// The state that a search starts from, and the pieces that follow it.
    ///
    /// With an empty hold the choice is between the first two pieces, just as if the first were
    /// already held.
    pub(super) fn root(&self) -> (State, &[Kind]) {
        let (spare, queue) = match (self.hold, self.held, &self.queue[..]) {
            (Hold::Now, None, [first, rest @ ..]) if !rest.is_empty() => (Some(*first), rest),
            (_, held, queue) => (held, queue),
        };
        let state = State {
            board: self.board,
            spare,
            back_to_back: self.back_to_back,
            has_combos: self.has_combos,
            streak: self.streak.min(State::LONGEST_STREAK.into()) as u8,
            incoming: self.incoming.min(u8::MAX.into()) as u8,
            risen: 0,
        };
        (state, queue)
    }
}
