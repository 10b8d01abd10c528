//! The Super Rotation System, with half turns, and what makes a turn a spin.

use super::{Facing, Field, Kind, Piece, Turn};

/// How tightly a T is wedged by the turn that brought it there.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Deserialize,
    serde::Serialize,
)]
pub enum Spin {
    /// Not a spin.
    #[default]
    None,
    /// Three corners are filled, but only one of the two beside the nub.
    Mini,
    /// Three corners are filled, with both beside the nub or after the farthest kick.
    Full,
}

/// The offsets that a turn tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kicks {
    /// It turns on the spot, or not at all.
    None,
    /// The Guideline's.
    Srs,
    /// The same, but with the I's alike on the left and on the right.
    SrsPlus,
}

/// A turn that fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turned {
    /// The piece, turned and kicked.
    pub piece: Piece,
    /// The spin it would be if it locked there.
    pub spin: Spin,
}

/// The index of the quarter-turn kick that makes any spin a full one.
pub(crate) const FARTHEST_KICK: usize = 4;

/// Clockwise from the top left, so that a facing's nub lies between its index and the next.
const T_CORNERS: [(i32, i32); 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];

impl Kicks {
    /// The offsets that a turn tries, in order.
    pub(crate) const fn offsets(
        self,
        kind: Kind,
        from: Facing,
        turn: Turn,
    ) -> &'static [(i32, i32)] {
        match (self, kind) {
            (Kicks::None, _) => &[(0, 0)],
            (Kicks::SrsPlus, Kind::I) => symmetric_kicks(from, turn),
            _ => kicks(kind, from, turn),
        }
    }
}

const fn kicks(kind: Kind, from: Facing, turn: Turn) -> &'static [(i32, i32)] {
    use Facing::{Down, Left, Right, Up};
    match (kind, turn) {
        (Kind::O, _) => &[(0, 0)],
        (Kind::I, Turn::Half) => half_turn_kicks(from).split_at(2).0,
        (_, Turn::Half) => half_turn_kicks(from),
        (Kind::I, _) => match (from, from.turned(turn)) {
            (Up, Right) | (Left, Down) => &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
            (Right, Up) | (Down, Left) => &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
            (Right, Down) | (Up, Left) => &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
            _ => &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
        },
        _ => match (from, from.turned(turn)) {
            (_, Right) => &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
            (Right, _) => &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
            (_, Left) => &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
            _ => &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        },
    }
}

const fn symmetric_kicks(from: Facing, turn: Turn) -> &'static [(i32, i32)] {
    use Facing::{Down, Left, Right, Up};
    match (from, from.turned(turn)) {
        (Up, Right) => &[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
        (Right, Up) => &[(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)],
        (Right, Down) => &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        (Down, Right) => &[(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)],
        (Down, Left) => &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        (Left, Down) => &[(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)],
        (Left, Up) => &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
        (Up, Left) => &[(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)],
        _ => kicks(Kind::I, from, turn),
    }
}

const fn half_turn_kicks(from: Facing) -> &'static [(i32, i32)] {
    match from {
        Facing::Up => &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        Facing::Down => &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        Facing::Right => &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        Facing::Left => &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    }
}

impl Field {
    /// [`Field::turn_by`] the Guideline's kicks.
    pub fn turn(&self, piece: Piece, turn: Turn) -> Option<Turned> {
        self.turn_by(Kicks::Srs, piece, turn)
    }

    /// Whether `piece` can move neither left, right, up nor down.
    pub fn is_stuck(&self, piece: Piece) -> bool {
        Facing::ALL.map(Facing::step).into_iter().all(|(dx, dy)| !self.fits(piece.moved(dx, dy)))
    }

    /// Turns `piece` with the first kick that fits, if any does.
    pub fn turn_by(&self, system: Kicks, piece: Piece, turn: Turn) -> Option<Turned> {
        let offsets = system.offsets(piece.kind(), piece.facing(), turn);
        let on_the_spot = piece.turned(turn);
        let (kick, piece) = offsets
            .iter()
            .map(|&(dx, dy)| on_the_spot.moved(dx, dy))
            .enumerate()
            .find(|&(_, kicked)| self.fits(kicked))?;
        Some(Turned { piece, spin: self.spin(piece, turn != Turn::Half && kick == FARTHEST_KICK) })
    }

    fn spin(&self, piece: Piece, by_farthest_kick: bool) -> Spin {
        if piece.kind() != Kind::T {
            return Spin::None;
        }
        let filled = T_CORNERS.map(|(x, y)| !self.is_free(piece.x + x, piece.y + y));
        let nub = piece.facing() as usize;
        if filled.iter().filter(|&&corner| corner).count() < 3 {
            Spin::None
        } else if by_farthest_kick || (filled[nub] && filled[(nub + 1) % 4]) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}
