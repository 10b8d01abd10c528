//! What a position is worth with no search: the network's score, and what is known of endings.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd, dispatch};

use super::endgame::{self, FULL_SCALE};
use crate::bots::network::{Design, Feature, Network, Sums};
use crate::rules::chess::{Piece, Position, Role, Side, Square};

pub const BLOCKS: usize = 4;
/// A feature for each piece on each square and one that is always there, and a head for each four
/// pieces on the board.
pub const DESIGN: Design = Design { features: ALWAYS + 1, heads: 8, one: 127, scale: 300 };
const ALWAYS: usize = 12 * 64;

static NETWORK: LazyLock<Network<BLOCKS>> =
    LazyLock::new(|| Network::read(DESIGN, include_bytes!("../../../assets/networks/chess.bin")));

/// A side sees the board from its own end, mirrored so that its king is on the left.
#[derive(Clone, Copy, PartialEq, Eq)]
struct View {
    side: Side,
    flip: usize,
}

impl View {
    #[inline(always)]
    fn of(position: &Position, side: Side) -> View {
        View { side, flip: 56 * side as usize + 7 * usize::from(position.king(side).file() >= 4) }
    }

    #[inline(always)]
    fn feature(self, Piece { side, role }: Piece, square: Square) -> usize {
        64 * (role as usize + 6 * usize::from(side != self.side)) + (square.index() ^ self.flip)
    }
}

/// The head that scores a position, and its features with the side to move's view first.
pub fn features(position: &Position) -> (usize, Vec<Feature>) {
    let mover = position.side_to_move();
    let views = [mover, mover.other()].map(|side| View::of(position, side));
    let pieces = Square::each(position.occupied()).filter_map(|square| {
        position.piece_at(square).map(|piece| views.map(|view| view.feature(piece, square)))
    });
    (head(position), pieces.chain([[ALWAYS; 2]]).collect())
}

#[inline(always)]
fn head(position: &Position) -> usize {
    ((position.occupied().count_ones() as usize - 1) / 4).min(DESIGN.heads - 1)
}

/// It keeps the sums of the last position, which in a search differs from the next by few pieces.
pub struct Evaluator {
    simd: Level,
    last: Option<Position>,
    /// By side.
    sums: [Sums<BLOCKS>; 2],
}

impl Evaluator {
    pub fn new() -> Evaluator {
        Evaluator { simd: Level::new(), last: None, sums: [Sums::ZERO; 2] }
    }

    /// For the side to move.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let score = dispatch!(self.simd, simd => self.score(simd, position));
        let mover = position.side_to_move();
        let (leader, sign) = if score >= 0 { (mover, 1) } else { (mover.other(), -1) };
        let lead = endgame::chase(position, leader).unwrap_or(score.abs());
        sign * lead * endgame::prospects(position, leader) / FULL_SCALE
    }

    #[inline(always)]
    fn score<S: Simd>(&mut self, simd: S, position: &Position) -> i32 {
        let network = &*NETWORK;
        for &side in &Side::ALL {
            let (view, sums) = (View::of(position, side), &mut self.sums[side as usize]);
            let last = self.last.as_ref().filter(|last| View::of(last, side) == view);
            let (mut adder, mut changed) = (sums.load(simd), u64::MAX);
            if let Some(last) = last {
                changed = differences(last, position);
                for square in Square::each(changed & last.occupied()) {
                    adder.remove(network, view.feature(piece_on(last, square), square));
                }
            } else {
                adder = Sums::ZERO.load(simd);
                adder.add(network, ALWAYS);
            }
            for square in Square::each(changed & position.occupied()) {
                adder.add(network, view.feature(piece_on(position, square), square));
            }
            adder.store(sums);
        }
        self.last = Some(*position);
        let mover = position.side_to_move() as usize;
        network
            .score(head(position), [self.sums[mover].load(simd), self.sums[1 - mover].load(simd)])
    }
}

#[inline(always)]
fn piece_on(position: &Position, occupied: Square) -> Piece {
    position.piece_at(occupied).unwrap_or(Piece { side: Side::White, role: Role::Pawn })
}

#[inline(always)]
fn differences(before: &Position, after: &Position) -> u64 {
    let mut changed = before.by_side(Side::White) ^ after.by_side(Side::White);
    for &role in &Role::ALL {
        changed |= before.by_role(role) ^ after.by_role(role);
    }
    changed
}
