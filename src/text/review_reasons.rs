//! The words for what a review finds.

use super::catalogue::{text, worded};
use crate::bots::review::reason::{Chess, Puyo, Reason, Tetris};
use crate::rules::chess::Role;

pub fn role(role: Role) -> &'static str {
    text!(
        ["role-pawn", "role-knight", "role-bishop", "role-rook", "role-queen", "role-king"]
            [role as usize]
    )
}

fn message_of(reason: Tetris) -> &'static str {
    match reason {
        Tetris::TopsOut => "fault-tops-out",
        Tetris::MissesPerfectClear => "fault-misses-perfect-clear",
        Tetris::MissesSpinTriple => "fault-misses-spin-triple",
        Tetris::MissesSpinDouble => "fault-misses-spin-double",
        Tetris::BlocksWell => "fault-blocks-well",
        Tetris::MakesHole => "fault-makes-hole",
        Tetris::MissesQuad => "fault-misses-quad",
        Tetris::MissesSpinSingle => "fault-misses-spin-single",
        Tetris::CoversHole => "fault-covers-hole",
        Tetris::LeavesHoleClosed => "fault-leaves-hole-closed",
        Tetris::BreaksBackToBack => "fault-breaks-back-to-back",
        Tetris::MissesClear => "fault-misses-clear",
        Tetris::WastesT => "fault-wastes-t",
        Tetris::BuildsTooHigh => "fault-builds-too-high",
        Tetris::LeavesRoughSurface => "fault-leaves-rough-surface",
        Tetris::PerfectClear => "feat-perfect-clear",
        Tetris::SpinTriple => "feat-spin-triple",
        Tetris::SpinDouble => "feat-spin-double",
        Tetris::Quad => "feat-quad",
        Tetris::OpensHoles => "feat-opens-holes",
    }
}

worded!(Reason {
    Reason::Tetris(kind, reason) => text!(message_of(*reason), piece = kind.letter().to_string()),
    Reason::Puyo(Puyo::Buries(links)) => text!("fault-buries", links = *links),
    Reason::Puyo(Puyo::FiresShort { fired, ready }) => text!("fault-fires-short", fired = *fired, ready = *ready),
    Reason::Puyo(Puyo::MissesAnswer(links)) => text!("fault-misses-answer", links = *links),
    Reason::Puyo(Puyo::HasNoAnswer) => text!("fault-no-answer"),
    Reason::Puyo(Puyo::CrowdsEntry) => text!("fault-crowds-entry"),
    Reason::Puyo(Puyo::Fires(links)) => text!("feat-fires", links = *links),
    Reason::Puyo(Puyo::Answers(links)) => text!("feat-answers", links = *links),
    Reason::Puyo(Puyo::ClearsAll) => text!("feat-clears-all"),
    Reason::Chess(Chess::AllowsMate(moves)) => text!("fault-allows-mate", moves = *moves),
    Reason::Chess(Chess::MissesMate(moves)) => text!("fault-misses-mate", moves = *moves),
    Reason::Chess(Chess::Stalemates) => text!("fault-stalemates"),
    Reason::Chess(Chess::AllowsFork) => text!("fault-allows-fork"),
    Reason::Chess(Chess::Hangs(it)) => text!("fault-hangs", role = role(*it)),
    Reason::Chess(Chess::MissesFork) => text!("fault-misses-fork"),
    Reason::Chess(Chess::MissesCapture(it)) => text!("fault-misses-capture", role = role(*it)),
    Reason::Chess(Chess::LosesMaterial) => text!("fault-loses-material"),
    Reason::Chess(Chess::MissesMaterial) => text!("fault-misses-material"),
    Reason::Chess(Chess::GivesUpLead) => text!("fault-gives-up-lead"),
    Reason::Chess(Chess::WeakensPosition) => text!("fault-weakens"),
    Reason::Chess(Chess::Mates) => text!("feat-mates"),
    Reason::Chess(Chess::Sacrifices(it)) => text!("feat-sacrifices", role = role(*it)),
    Reason::Chess(Chess::Forks) => text!("feat-forks"),
    Reason::Chess(Chess::Wins(it)) => text!("feat-wins", role = role(*it)),
});
