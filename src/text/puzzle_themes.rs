//! The words for what a puzzle is about.

use super::catalogue::{text, worded};
use crate::bots::puzzles::Theme;

worded!(Theme {
    Theme::Mate(moves) => text!("motif-mate", moves = *moves),
    Theme::Fork => text!("motif-fork"),
    Theme::Pin => text!("motif-pin"),
    Theme::Skewer => text!("motif-skewer"),
    Theme::Discovered => text!("motif-discovered"),
    Theme::HangingPiece => text!("motif-hanging-piece"),
    Theme::Promotion => text!("motif-promotion"),
    Theme::Sacrifice => text!("motif-sacrifice"),
    Theme::WinsMaterial => text!("motif-wins-material"),
});
