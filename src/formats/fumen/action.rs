//! A page's piece and flags, packed into one number. Lowest first: the kind (8), the facing (4),
//! the position (240), then a bit each for rise, mirror, colours, comment and no lock.

use super::Page;
use super::cells::{self, BLOCKS, code_of, index_of, place_of};
use super::error::Flaw;
use crate::rules::tetris::{Block, Facing, Field, Kind, Piece, Turn};

const PIECES: usize = 8 * 4 * cells::COUNT;
const FACINGS: [Facing; 4] = [Facing::Down, Facing::Right, Facing::Up, Facing::Left];

const RISES: usize = 1;
const MIRRORS: usize = 2;
/// Guideline colours, not Sega's. Viewers heed it on the first page alone.
const USUAL_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const NO_LOCK: usize = 16;

/// The cell that gives a piece's position. Facings that cover the same cells share it, so for O, I,
/// S and Z it is not always the one that the piece turns about.
fn anchor(piece: Piece) -> (i32, i32) {
    let is_flat = matches!(piece.facing(), Facing::Up | Facing::Down);
    piece.cells()[match (piece.kind(), is_flat) {
        (Kind::T | Kind::J | Kind::L, _) => return (piece.x + 1, piece.y + 1),
        (Kind::I, true) | (Kind::Z, false) => 1,
        (Kind::O | Kind::S, _) | (Kind::I, false) => 2,
        (Kind::Z, true) => 3,
    }]
}

/// Whether `piece` is within the walls and the floor, with its anchor in the field.
pub fn is_writable(piece: Piece) -> bool {
    Field::default().fits(piece) && index_of(anchor(piece)).is_some()
}

/// Fills in a `page` of `count` cells, and says whether a comment follows.
pub fn unpack(action: usize, count: usize, page: &mut Page) -> Result<bool, Flaw> {
    let (flags, position) = (action / 32 / count, action / 32 % count + cells::COUNT - count);
    if flags >= 2 * NO_LOCK {
        return Err(Flaw::Piece);
    }
    if let Some(Block::Piece(kind)) = BLOCKS[action % 8] {
        let mut piece = Piece::spawn(kind);
        while piece.facing() != FACINGS[action / 8 % 4] {
            piece = piece.turned(Turn::Clockwise);
        }
        let (from, to) = (anchor(piece), place_of(position));
        let piece = piece.moved(to.0 - from.0, to.1 - from.1);
        page.piece = Some(is_writable(piece).then_some(piece).ok_or(Flaw::Piece)?);
    }
    page.rises = flags & RISES != 0;
    page.mirrors = flags & MIRRORS != 0;
    page.locks = flags & NO_LOCK == 0;
    Ok(flags & HAS_COMMENT != 0)
}

pub fn pack(page: &Page, is_first: bool, has_comment: bool) -> usize {
    let flags = usize::from(page.rises) * RISES
        + usize::from(page.mirrors) * MIRRORS
        + usize::from(is_first) * USUAL_COLOURS
        + usize::from(has_comment) * HAS_COMMENT
        + usize::from(!page.locks) * NO_LOCK;
    let piece = page.piece.and_then(|piece| {
        let facing = FACINGS.iter().position(|&facing| facing == piece.facing())?;
        Some(code_of(Some(Block::Piece(piece.kind()))) + 8 * facing + 32 * index_of(anchor(piece))?)
    });
    flags * PIECES + piece.unwrap_or(0)
}
