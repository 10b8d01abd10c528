//! The kinds that mistakes are counted in.

use super::catalogue::text;
use crate::bots::review::reason::{Chess, Puyo, Reason, Tetris};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FaultKind {
    /// Its name in links.
    pub game: &'static str,
    /// Of its title.
    id: &'static str,
}

const fn kind(game: &'static str, id: &'static str) -> FaultKind {
    FaultKind { game, id }
}

impl FaultKind {
    pub const ALL: [FaultKind; 14] = [
        kind("tetris", "kind-holes"),
        kind("tetris", "kind-surface"),
        kind("tetris", "kind-height"),
        kind("tetris", "kind-clears"),
        kind("tetris", "kind-spins"),
        kind("puyo", "kind-buried"),
        kind("puyo", "kind-fired-short"),
        kind("puyo", "kind-defence"),
        kind("puyo", "kind-crowding"),
        kind("chess", "kind-mates"),
        kind("chess", "kind-lost-pieces"),
        kind("chess", "kind-forks"),
        kind("chess", "kind-missed-wins"),
        kind("chess", "kind-position"),
    ];

    /// `reason` is a fault's.
    pub fn of(reason: Reason) -> FaultKind {
        let id = match reason {
            Reason::Tetris(_, reason) => match reason {
                Tetris::MakesHole | Tetris::CoversHole | Tetris::LeavesHoleClosed => "kind-holes",
                Tetris::BlocksWell | Tetris::LeavesRoughSurface => "kind-surface",
                Tetris::TopsOut | Tetris::BuildsTooHigh => "kind-height",
                Tetris::MissesSpinSingle
                | Tetris::MissesSpinDouble
                | Tetris::MissesSpinTriple
                | Tetris::WastesT => "kind-spins",
                _ => "kind-clears",
            },
            Reason::Puyo(Puyo::Buries(_)) => "kind-buried",
            Reason::Puyo(Puyo::FiresShort { .. }) => "kind-fired-short",
            Reason::Puyo(Puyo::CrowdsEntry) => "kind-crowding",
            Reason::Puyo(_) => "kind-defence",
            Reason::Chess(reason) => match reason {
                Chess::AllowsMate(_) | Chess::MissesMate(_) | Chess::Stalemates => "kind-mates",
                Chess::Hangs(_) | Chess::LosesMaterial => "kind-lost-pieces",
                Chess::AllowsFork | Chess::MissesFork => "kind-forks",
                Chess::MissesCapture(_) | Chess::MissesMaterial => "kind-missed-wins",
                _ => "kind-position",
            },
        };
        FaultKind::ALL.into_iter().find(|kind| kind.id == id).expect("each is listed")
    }

    /// In storage.
    pub fn name(self) -> &'static str {
        self.id.trim_start_matches("kind-")
    }

    pub fn title(self) -> &'static str {
        text!(self.id)
    }

    pub fn title_of(name: &str) -> &'static str {
        FaultKind::ALL.into_iter().find(|kind| kind.name() == name).map_or("", FaultKind::title)
    }
}
