//! What was wrong with a move, or fine about it.

use crate::rules::chess::Role;
use crate::rules::tetris::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Tetris(Kind, Tetris),
    Puyo(Puyo),
    Chess(Chess),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tetris {
    TopsOut,
    MissesPerfectClear,
    MissesSpinTriple,
    MissesSpinDouble,
    BlocksWell,
    MakesHole,
    MissesQuad,
    MissesSpinSingle,
    CoversHole,
    LeavesHoleClosed,
    BreaksBackToBack,
    MissesClear,
    WastesT,
    BuildsTooHigh,
    LeavesRoughSurface,
    // The rest are fine moments.
    PerfectClear,
    SpinTriple,
    SpinDouble,
    Quad,
    OpensHoles,
}

/// The numbers are the links of chains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puyo {
    Buries(u32),
    FiresShort { fired: u32, ready: u32 },
    MissesAnswer(u32),
    HasNoAnswer,
    CrowdsEntry,
    // The rest are fine moments.
    Fires(u32),
    Answers(u32),
    ClearsAll,
}

/// The numbers are the moves until mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chess {
    AllowsMate(i32),
    MissesMate(i32),
    Stalemates,
    AllowsFork,
    Hangs(Role),
    MissesFork,
    MissesCapture(Role),
    LosesMaterial,
    MissesMaterial,
    GivesUpLead,
    WeakensPosition,
    // The rest are fine moments.
    Mates,
    Sacrifices(Role),
    Forks,
    Wins(Role),
}
