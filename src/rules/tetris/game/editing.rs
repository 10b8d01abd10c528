//! Setting up a position, for practice and for tests.

use super::{Falling, Game, Status};
use crate::rules::tetris::{Field, Kind, Piece, Rule};

impl Game {
    /// Replaces the falling piece. Refuses one that does not fit.
    pub fn set_piece(&mut self, piece: Piece) -> bool {
        let allowed = self.status == Status::Playing && self.field.fits(piece);
        if allowed {
            self.falling = Falling::new(piece);
            self.lock_if_due();
        }
        allowed
    }

    /// Without gravity, a piece falls only when it is dropped, and only a hard drop locks it.
    pub fn set_gravity(&mut self, has_gravity: bool) {
        self.has_gravity = has_gravity;
        self.falling = Falling {
            spin: self.falling.spin,
            steered: self.falling.steered,
            ..Falling::new(self.falling.piece)
        };
    }

    /// Changes [`Rule::Garbage`] from here on.
    pub fn set_garbage_rate(&mut self, rows_a_minute: u32) {
        self.setup.rules = self.setup.rules.with(Rule::Garbage, rows_a_minute);
    }

    /// Replaces the stack. The falling piece enters again, also in a game that was lost.
    pub fn set_field(&mut self, field: Field) {
        self.field = field;
        self.enter_again(self.falling.piece.kind());
    }

    /// Makes `kinds` the falling piece and those after it. A fresh bag follows them.
    pub fn set_queue(&mut self, kinds: &[Kind]) {
        self.queue.choose(kinds);
        let first = self.queue.deal();
        self.enter_again(first);
    }

    /// What is left of the pieces given to [`Game::set_queue`], the falling one first.
    pub fn chosen_queue(&self) -> Vec<Kind> {
        if self.queue.has_dealt_chosen {
            self.falling_and(self.queue.chosen.len())
        } else {
            Vec::new()
        }
    }

    /// The falling piece, the previews, and the rest of the last one's bag. Given to
    /// [`Game::set_queue`], they keep every bag whole.
    pub fn known_queue(&self) -> Vec<Kind> {
        self.falling_and(self.queue.to_end_of_bag(self.rules().previews()))
    }

    fn falling_and(&self, coming: usize) -> Vec<Kind> {
        let mut kinds = vec![self.falling.piece.kind()];
        kinds.extend((0..coming).map(|skipped| self.queue.peek(skipped)));
        kinds
    }

    /// Replaces the piece that is put aside, and allows a swap.
    pub fn set_held(&mut self, kind: Option<Kind>) {
        (self.held, self.hold_used) = (kind, false);
    }

    fn enter_again(&mut self, kind: Kind) {
        self.status = Status::Playing;
        self.spawn(kind, None);
    }
}
