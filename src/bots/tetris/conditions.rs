//! The rules of a game, as a search needs them.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::shape::{centre, shapes};
use crate::rules::tetris::{Game, Kind, Mode, Rules};

/// Over a stack no higher than this, every piece turns and slides freely where it starts.
const LOW_STACK: i32 = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Conditions {
    pub rules: Rules,
    /// Sega's points, and a stack that loses as soon as it reaches the top.
    pub is_classic: bool,
    pub has_half_turns: bool,
    /// The rows that a piece falls before a player has steered it.
    pub fall: u8,
    /// Whether a piece starts one row below its spawn or not at all, as other programs count
    /// placements. In the game it has to fit where it spawns, and steps down if it can.
    pub starts_below_spawn: bool,
}

/// The Guideline's, with no gravity.
impl Default for Conditions {
    fn default() -> Conditions {
        let rules = Rules::of(Mode::Computer);
        Conditions {
            rules,
            is_classic: false,
            has_half_turns: false,
            fall: 0,
            starts_below_spawn: false,
        }
    }
}

/// How a piece's moves begin.
#[derive(Clone, Copy)]
pub enum Start {
    /// There is room to bring it over any column in any facing.
    Free,
    /// Facing up, with its centre in this cell. Once grounded, it falls after every move.
    At {
        x: usize,
        y: u32,
        is_grounded: bool,
    },
    Blocked,
}

impl Conditions {
    /// With no gravity. Few frontends have half turns, but those with the league's rules do.
    pub fn untimed(mode: Mode, rules: Rules) -> Conditions {
        let (is_classic, has_half_turns) = (mode == Mode::Classic, rules.are_league());
        Conditions { rules, is_classic, has_half_turns, ..Conditions::default() }
    }

    /// For a player who takes `ticks` to steer a piece.
    pub fn of(game: &Game, ticks: u32) -> Conditions {
        Conditions {
            rules: *game.rules(),
            is_classic: game.setup().mode == Mode::Classic,
            has_half_turns: true,
            fall: game.rows_fallen_in(ticks).min(u8::MAX.into()) as u8,
            starts_below_spawn: false,
        }
    }

    #[inline(always)]
    pub fn start(&self, board: &Board, height: i32, kind: Kind) -> Start {
        match height + i32::from(self.fall) <= LOW_STACK {
            true => Start::Free,
            false => self.cramped_start(board, kind),
        }
    }

    fn cramped_start(&self, board: &Board, kind: Kind) -> Start {
        let spawned = shapes(kind)[0].spawned;
        let fits = |rows: i32| board.fits(spawned.moved(0, -rows));
        if !fits(self.starts_below_spawn.into()) {
            return Start::Blocked;
        }
        let fallen = (1..=1 + i32::from(self.fall)).take_while(|&rows| fits(rows)).count() as i32;
        let (x, y) = centre(spawned.moved(0, -fallen));
        let is_grounded = self.fall > 0 && fallen <= self.fall.into();
        Start::At { x: x as usize, y: y as u32, is_grounded }
    }
}
