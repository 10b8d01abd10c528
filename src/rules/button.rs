//! What a player of a falling-block game can do, whatever the device.

use serde::{Deserialize, Serialize};

/// A turn of the falling piece. Its value counts quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[allow(missing_docs)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// What can be pressed. A game ignores those that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[allow(missing_docs)]
pub enum Button {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Turn(Turn),
    Hold,
}

impl Button {
    /// Those whose release can matter.
    pub(crate) const HELD: [Button; 7] = [
        Button::Left,
        Button::Right,
        Button::SoftDrop,
        Button::Turn(Turn::Clockwise),
        Button::Turn(Turn::Anticlockwise),
        Button::Turn(Turn::Half),
        Button::Hold,
    ];

    /// A press that is over before the next tick.
    pub(crate) fn tap(self) -> [Change; 2] {
        [Change::Press(self), Change::Release(self)]
    }
}

/// A button going down or up, between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[allow(missing_docs)]
pub enum Change {
    Press(Button),
    Release(Button),
    /// The changes that follow were made so many moments into the coming tick.
    At(u8),
}

/// How far a piece is turned. For a pair of puyos, it is the partner's side of the pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
pub enum Facing {
    /// As it enters: state 0.
    Up,
    /// A quarter turn clockwise: state R.
    Right,
    /// Upside down: state 2.
    Down,
    /// A quarter turn anticlockwise: state L.
    Left,
}

impl Facing {
    /// All four, clockwise from the first.
    pub const ALL: [Facing; 4] = [Facing::Up, Facing::Right, Facing::Down, Facing::Left];

    /// The facing after `turn`.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Facing {
        Facing::ALL[(self as usize + turn as usize) % 4]
    }

    /// One step that way, as (dx, dy) with y growing upward.
    pub const fn step(self) -> (i32, i32) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}
