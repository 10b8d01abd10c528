//! Picking a move: by two presses, by a drag, or by keys, and then the piece to promote to.

use super::layout::BoardPlace;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::rules::chess::{Move, Position, Role, Side, Square};
use crate::rules::highest_first;
use crate::ui::keys::{self, Command};

pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

#[derive(Clone, Copy)]
struct Grip {
    pointer: u32,
    start: (i32, i32),
    now: (i32, i32),
    /// A press that ends where it began puts an already chosen piece back down.
    was_selected: bool,
}

/// What a press came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Nothing,
    Move(Move),
    /// A move that the player dragged into place, which need not slide.
    Dropped(Move),
    /// A square that the chosen piece can't go to.
    Refused,
}

pub struct Hand {
    /// The square that the keys are on.
    pub focus: Square,
    pub selected: Option<Square>,
    /// Where a pawn is going while its new piece is chosen, and the choice that has the focus.
    pub promoting: Option<(Square, usize)>,
    /// Whether it picks a premove, for the side that is not to move.
    pub is_early: bool,
    /// The move that waits for its turn.
    pub premove: Option<Move>,
    grip: Option<Grip>,
}

impl Hand {
    pub fn new(focus: Square) -> Hand {
        Hand { focus, selected: None, promoting: None, is_early: false, premove: None, grip: None }
    }

    /// Puts down whatever is held, and says whether anything was.
    pub fn let_go(&mut self) -> bool {
        let was_holding = self.selected.is_some();
        *self = Hand { is_early: self.is_early, premove: self.premove, ..Hand::new(self.focus) };
        was_holding
    }

    /// Puts down whatever is held and withdraws the premove, and says whether there was either.
    pub fn cancel(&mut self) -> bool {
        self.let_go() | self.premove.take().is_some()
    }

    /// Follows a pointer, or a key that moves or chooses.
    pub fn take(&mut self, input: &Input, board: BoardPlace, position: &Position) -> Pick {
        match input {
            &Input::Pointer(pointer) => return self.point(pointer, board, position),
            Input::KeyDown { key, repeat } => match keys::command(key) {
                Some(Command::Move { dx, dy }) => self.steer(dx, dy, board),
                Some(Command::Choose) if !repeat => return self.confirm(position),
                _ => {}
            },
            _ => {}
        }
        Pick::Nothing
    }

    /// After a move, a piece that is in the hand stays there, unless it has just been taken.
    pub fn hold_on(&mut self, position: &Position) {
        let held = self.selected.and_then(|square| position.piece_at(square));
        if held.is_none_or(|piece| piece.side != self.side(position)) {
            self.let_go();
        }
    }

    /// Gives up the premove once its turn has come, and returns it if it is legal.
    pub fn take_premove(&mut self, position: &Position) -> Option<Move> {
        let is_due = !self.is_early;
        let key = |m: Move| (m.from(), m.to(), m.promotion());
        // The same squares may have become a capture in passing, or have ceased to be one.
        let wanted = key(self.premove.take_if(|_| is_due)?);
        position.legal_moves().iter().copied().find(|&m| key(m) == wanted)
    }

    /// The square of each choice of promotion: down the file from where the pawn arrives.
    pub fn promotion_square(to: Square, index: usize) -> Square {
        Square::new(to.file(), if to.rank() == 7 { 7 - index as u8 } else { index as u8 })
    }

    /// Where the held piece is, once it has been dragged from its place.
    pub fn dragged_to(&self, cell: i32) -> Option<(i32, i32)> {
        let Grip { start, now, .. } = self.grip?;
        ((now.0 - start.0).abs().max((now.1 - start.1).abs()) > cell / 5).then_some(now)
    }

    /// Moves the focus by (dx, dy) as it is seen, with y growing down.
    pub fn steer(&mut self, dx: i32, dy: i32, board: BoardPlace) {
        let (dx, dy) = if board.is_flipped { (-dx, dy) } else { (dx, -dy) };
        let step = |from: u8, by: i32| (i32::from(from) + by).clamp(0, 7) as u8;
        match &mut self.promoting {
            Some((to, index)) => {
                *index = (*index as i32 + dx + if to.rank() == 7 { -dy } else { dy }).rem_euclid(4)
                    as usize
            }
            None => {
                self.focus = Square::new(step(self.focus.file(), dx), step(self.focus.rank(), dy))
            }
        }
    }

    /// Enter, on the square or the promotion that has the focus.
    pub fn confirm(&mut self, position: &Position) -> Pick {
        let square =
            self.promoting.map_or(self.focus, |(to, index)| Hand::promotion_square(to, index));
        if self.selected == Some(square) && self.promoting.is_none() {
            self.let_go();
            return Pick::Nothing;
        }
        self.choose(square, position)
    }

    pub fn point(&mut self, pointer: Pointer, board: BoardPlace, position: &Position) -> Pick {
        let (place, under) = ((pointer.x, pointer.y), board.square_at(pointer.x, pointer.y));
        match (pointer.phase, self.grip.filter(|grip| grip.pointer == pointer.id), under) {
            (PointerPhase::Down, _, Some(square)) => {
                let was_selected = self.selected == Some(square) && self.promoting.is_none();
                self.focus = square;
                let pick = self.choose(square, position);
                let is_lifted = self.selected == Some(square) && self.promoting.is_none();
                self.grip = is_lifted.then_some(Grip {
                    pointer: pointer.id,
                    start: place,
                    now: place,
                    was_selected,
                });
                return pick;
            }
            (PointerPhase::Down, _, None) => drop(self.let_go()),
            (PointerPhase::Move, Some(grip), _) => self.grip = Some(Grip { now: place, ..grip }),
            (PointerPhase::Up, Some(_), Some(square)) if under != self.selected => {
                (self.grip, self.focus) = (None, square);
                return match self.move_to(square, position) {
                    Some(Pick::Move(m)) => Pick::Dropped(m),
                    pick => pick.unwrap_or(Pick::Refused),
                };
            }
            (PointerPhase::Up, Some(Grip { was_selected: true, .. }), _) => drop(self.let_go()),
            (PointerPhase::Up | PointerPhase::Cancel, Some(_), _) => self.grip = None,
            _ => {}
        }
        Pick::Nothing
    }

    fn choose(&mut self, square: Square, position: &Position) -> Pick {
        if let Some((to, _)) = self.promoting {
            // A press anywhere else cancels.
            let role = (0..4)
                .find(|&index| Hand::promotion_square(to, index) == square)
                .map(|index| PROMOTIONS[index]);
            let chosen =
                self.moves(position).into_iter().find(|m| m.to() == to && m.promotion() == role);
            self.let_go();
            return chosen.map_or(Pick::Nothing, Pick::Move);
        }
        if let Some(pick) = self.move_to(square, position) {
            return pick;
        }
        if position.piece_at(square).is_some_and(|piece| piece.side == self.side(position)) {
            self.selected = Some(square);
            return Pick::Nothing;
        }
        if self.let_go() { Pick::Refused } else { Pick::Nothing }
    }

    /// `None` if the chosen piece can't go there.
    fn move_to(&mut self, square: Square, position: &Position) -> Option<Pick> {
        // Many players castle by putting the king on its rook.
        let rook_of = |m: &Move| Square::new(if m.to().file() > 4 { 7 } else { 0 }, m.to().rank());
        let m = self
            .moves(position)
            .into_iter()
            .find(|m| m.to() == square || (m.is_castling() && rook_of(m) == square))?;
        if m.promotion().is_some() {
            self.promoting = Some((square, 0));
            return Some(Pick::Nothing);
        }
        self.let_go();
        Some(Pick::Move(m))
    }

    pub fn side(&self, position: &Position) -> Side {
        if self.is_early { position.side_to_move().other() } else { position.side_to_move() }
    }

    /// The legal moves of the chosen piece. A premove is one that any reply would make legal.
    pub fn moves(&self, position: &Position) -> Vec<Move> {
        let Some(from) = self.selected else { return Vec::new() };
        let of_piece = |position: &Position| {
            Vec::from_iter(position.legal_moves().iter().copied().filter(|m| m.from() == from))
        };
        if !self.is_early {
            return of_piece(position);
        }
        let mut moves = Vec::from_iter(
            position.legal_moves().iter().flat_map(|&reply| of_piece(&position.play(reply))),
        );
        highest_first(&mut moves, |m| {
            -8 * m.to().index() as i64 - m.promotion().map_or(0, |role| role as i64)
        });
        moves.dedup_by_key(|m| (m.to(), m.promotion()));
        moves
    }
}
