//! How a try at a task has gone.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Met,
    Missed(Miss),
    /// The goal is a sound move. This is not the solution's, so only a review can tell.
    Unjudged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    OutOfPieces,
    OutOfPairs,
    OutOfMoves,
    ToppedOut,
    /// A piece is not where the shape has one.
    Misplaced,
    CoversCell,
    Misplayed {
        pressed: u32,
        needed: u32,
    },
    /// The pairs ran out, and the longest chain had so many links.
    ShortChain(u32),
    RocksFell,
    WrongMove,
    Stalemate,
}
