//! The squares that each piece attacks.
//!
//! A slider's line is gathered into one byte by a multiplication, looked up, and spread out again,
//! so that all the tables together take 2.5 KB, and stay in the nearest cache.

use super::{Side, Square};

pub const FILE_A: u64 = 0x0101_0101_0101_0101;
pub const FILE_H: u64 = FILE_A << 7;
pub const RANK_1: u64 = 0xff;
pub const DARK_SQUARES: u64 = 0xaa55_aa55_aa55_aa55;
const LONG_DIAGONAL: u64 = 0x8040_2010_0804_0201;

static KNIGHT: [u64; 64] =
    reach(&[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)], 1);
static KING: [u64; 64] =
    reach(&[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)], 1);
static RISING: [u64; 64] = reach(&[(1, 1), (-1, -1)], 7);
static FALLING: [u64; 64] = reach(&[(1, -1), (-1, 1)], 7);
/// What a slider attacks in a row of eight, by its place and by which of the inner six are taken.
static ROW: [[u8; 64]; 8] = rows();

/// From each square of an empty board, by up to `range` steps in each direction.
const fn reach(directions: &[(i8, i8)], range: i8) -> [u64; 64] {
    let mut table = [0; 64];
    let mut entry = 0;
    while entry < 64 * directions.len() {
        let (from, (right, up)) = (entry % 64, directions[entry / 64]);
        let mut steps = 1;
        while steps <= range {
            let (file, rank) = (from as i8 % 8 + steps * right, from as i8 / 8 + steps * up);
            if matches!((file, rank), (0..8, 0..8)) {
                table[from] |= 1 << (8 * rank + file);
            }
            steps += 1;
        }
        entry += 1;
    }
    table
}

const fn rows() -> [[u8; 64]; 8] {
    let mut table = [[0; 64]; 8];
    let mut entry = 0;
    while entry < 8 * 64 {
        let (place, inner) = (entry / 64, entry % 64);
        let empty = !((inner as u8) << 1);
        let (mut left, mut right) = ((1u8 << place) >> 1, (1u8 << place) << 1);
        while left | right != 0 {
            table[place][inner] |= left | right;
            (left, right) = ((left & empty) >> 1, (right & empty) << 1);
        }
        entry += 1;
    }
    table
}

#[inline]
fn row(place: u8, taken: u64) -> u64 {
    u64::from(ROW[usize::from(place)][taken as usize >> 1 & 63])
}

#[inline]
fn along_diagonal(from: Square, diagonal: u64, occupied: u64) -> u64 {
    let taken = (occupied & diagonal).wrapping_mul(FILE_A) >> 56;
    row(from.file(), taken).wrapping_mul(FILE_A) & diagonal
}

/// The set moved one rank towards the other side.
#[inline]
pub fn forward(side: Side, set: u64) -> u64 {
    match side {
        Side::White => set << 8,
        Side::Black => set >> 8,
    }
}

/// All that a set of pawns attacks.
#[inline]
pub fn pawns(side: Side, set: u64) -> u64 {
    forward(side, (set & !FILE_A) >> 1 | (set & !FILE_H) << 1)
}

#[inline]
pub fn pawn(side: Side, from: Square) -> u64 {
    pawns(side, from.bit())
}

#[inline]
pub fn knight(from: Square) -> u64 {
    KNIGHT[from.index()]
}

#[inline]
pub fn king(from: Square) -> u64 {
    KING[from.index()]
}

#[inline]
pub fn bishop(from: Square, occupied: u64) -> u64 {
    along_diagonal(from, RISING[from.index()], occupied)
        | along_diagonal(from, FALLING[from.index()], occupied)
}

#[inline]
pub fn rook(from: Square, occupied: u64) -> u64 {
    let (file, rank) = (from.file(), from.rank());
    let along_rank = row(file, occupied >> (8 * rank)) << (8 * rank);
    // The long diagonal turns a file into a byte, upside down, and back again.
    let taken = (occupied >> file & FILE_A).wrapping_mul(LONG_DIAGONAL) >> 56;
    let along_file = (row(7 - rank, taken).wrapping_mul(LONG_DIAGONAL) & FILE_H) >> (7 - file);
    along_rank | along_file
}

/// What a bishop attacks on an empty board.
#[inline]
pub fn diagonals(from: Square) -> u64 {
    RISING[from.index()] | FALLING[from.index()]
}

/// The square's rank and file.
#[inline]
pub fn cross(from: Square) -> u64 {
    RANK_1 << (8 * from.rank()) | FILE_A << from.file()
}

/// The whole rank, file or diagonal that two squares share, or nothing.
#[inline]
pub fn line(a: Square, b: Square) -> u64 {
    let (rank, file) = (RANK_1 << (8 * a.rank()), FILE_A << a.file());
    let lines = [rank, file, RISING[a.index()], FALLING[a.index()]];
    lines.into_iter().find(|line| line & b.bit() != 0).map_or(0, |line| line | a.bit())
}

/// The squares strictly between two on a line, or nothing.
#[inline]
pub fn between(a: Square, b: Square) -> u64 {
    line(a, b) & (u64::MAX << a.index() ^ u64::MAX << b.index()) & !(a.bit() | b.bit())
}
