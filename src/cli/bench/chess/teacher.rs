//! Stockfish 15.1's network, as its `export_net` command writes it. Run here, it labels positions
//! with no round trip over UCI.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

use crate::rules::chess::{Piece, Position, Role, Side, Square};

/// The version of the format.
const SIGNATURE: [u8; 4] = 0x7af3_2f20_u32.to_le_bytes();
const WIDTH: usize = 1024;
const FEATURES: usize = 32 * 11 * 64;
/// The later layers come in so many sets, by the pieces on the board.
const SETS: usize = 8;
/// Its output for about a hundredth of a pawn, as Stockfish reports scores.
const CENTIPAWN: i32 = 48;

struct Layer {
    biases: Vec<i32>,
    weights: Vec<i16>,
}

pub struct Teacher {
    simd: Level,
    biases: Vec<i16>,
    rows: Vec<i16>,
    /// For each feature and set, a worth that passes the layers by.
    worths: Vec<i32>,
    sets: Vec<[Layer; 3]>,
    /// By side, the sums of the last position.
    last: Option<Position>,
    sums: [(Vec<i16>, [i32; SETS]); 2],
}

fn take<T, const BYTES: usize>(
    file: &mut &[u8],
    count: usize,
    read: impl Fn([u8; BYTES]) -> T,
) -> Option<Vec<T>> {
    Some(file.split_off(..count * BYTES)?.as_chunks().0.iter().copied().map(read).collect())
}

impl Teacher {
    /// `None` if the file is not such a network.
    pub fn read(file: &[u8]) -> Option<Teacher> {
        let file = &mut file.strip_prefix(&SIGNATURE)?;
        // Hashes stand before the description's length and before each part.
        let description = take(file, 2, u32::from_le_bytes)?[1] as usize;
        file.split_off(..description.checked_add(4)?)?;
        let (biases, rows) = (
            take(file, WIDTH, i16::from_le_bytes)?,
            take(file, FEATURES * WIDTH, i16::from_le_bytes)?,
        );
        let worths = take(file, FEATURES * SETS, i32::from_le_bytes)?;
        let mut set = |_| {
            file.split_off(..4)?;
            let mut layer = |inputs: usize, outputs| {
                let biases = take(file, outputs, i32::from_le_bytes)?;
                Some(Layer {
                    biases,
                    weights: take(file, inputs * outputs, |[byte]| (byte as i8).into())?,
                })
            };
            Some([layer(WIDTH, 16)?, layer(32, 32)?, layer(32, 1)?])
        };
        let sets = (0..SETS).map(&mut set).collect::<Option<_>>()?;
        let sums = [(); 2].map(|()| (biases.clone(), [0; SETS]));
        file.is_empty().then_some(Teacher {
            simd: Level::new(),
            biases,
            rows,
            worths,
            sets,
            last: None,
            sums,
        })
    }

    /// In centipawns for the side to move. It is quickest for a position that is like the last.
    pub fn label(&mut self, position: &Position) -> i32 {
        dispatch!(self.simd, simd => {
            self.update(position, Side::White);
            self.update(position, Side::Black);
            self.last = Some(*position);
            self.output(simd, position) / CENTIPAWN
        })
    }

    #[inline(always)]
    fn update(&mut self, position: &Position, side: Side) {
        let (king, (sums, worths)) = (position.king(side), &mut self.sums[side as usize]);
        let last = self.last.as_ref().filter(|last| last.king(side) == king);
        if last.is_none() {
            sums.copy_from_slice(&self.biases);
            *worths = [0; SETS];
        }
        for square in Square::each(position.occupied() | last.map_or(0, Position::occupied)) {
            let (old, new) =
                (last.and_then(|last| last.piece_at(square)), position.piece_at(square));
            for (piece, sign) in [(old, -1), (new, 1)] {
                let Some(piece) = piece.filter(|_| old != new) else { continue };
                let feature = feature(side, king, piece, square);
                for (sum, weight) in sums.iter_mut().zip(&self.rows[feature * WIDTH..]) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
                for (sum, worth) in worths.iter_mut().zip(&self.worths[feature * SETS..]) {
                    *sum = sum.wrapping_add(worth.wrapping_mul(sign.into()));
                }
            }
        }
    }

    #[inline(always)]
    fn output<S: Simd>(&self, simd: S, position: &Position) -> i32 {
        let (mover, set) =
            (position.side_to_move() as usize, (position.occupied().count_ones() as usize - 1) / 4);
        let (views, [first, second, third]) =
            ([&self.sums[mover], &self.sums[1 - mover]], &self.sets[set.min(SETS - 1)]);
        let mut products = [0; WIDTH];
        for (products, (sums, _)) in products.chunks_exact_mut(WIDTH / 2).zip(views) {
            for ((product, a), b) in products.iter_mut().zip(sums).zip(&sums[WIDTH / 2..]) {
                *product = (a.clamp(&0, &127) * b.clamp(&0, &127)) >> 7;
            }
        }
        let (sums, mut hidden) = (first.apply(simd, &products), [0; 32]);
        let clip = |sum: i32| (sum >> 6).clamp(0, 127) as i16;
        for (index, &sum) in sums[..15].iter().enumerate() {
            (hidden[index], hidden[15 + index]) =
                ((i64::from(sum).pow(2) >> 19).min(127) as i16, clip(sum));
        }
        let output = third.apply(simd, &second.apply(simd, &hidden).map(clip))[0];
        let worth = views[0].1[set.min(SETS - 1)].wrapping_sub(views[1].1[set.min(SETS - 1)]) / 2;
        output
            .wrapping_add((i64::from(sums[15]) * 600 * 16 / (127 * 64)) as i32)
            .wrapping_add(worth)
    }
}

impl Layer {
    #[inline(always)]
    fn apply<S: Simd>(&self, simd: S, inputs: &[i16]) -> [i32; 32] {
        let mut outputs = [0; 32];
        for ((output, bias), row) in
            outputs.iter_mut().zip(&self.biases).zip(self.weights.chunks_exact(inputs.len()))
        {
            let mut sums = i32x16::splat(simd, 0);
            for (weights, inputs) in row.chunks_exact(32).zip(inputs.chunks_exact(32)) {
                sums += i16x32::from_slice(simd, weights)
                    .pairwise_dot_product(i16x32::from_slice(simd, inputs));
            }
            *output = sums.reduce_sum().wrapping_add(*bias);
        }
        outputs
    }
}

/// A side sees the board from its own end, mirrored so that its king is on the right.
#[inline(always)]
fn feature(side: Side, king: Square, piece: Piece, square: Square) -> usize {
    let flip = 56 * side as usize + 7 * usize::from(king.file() < 4);
    let (king, is_theirs) =
        (63 - (king.index() ^ flip), piece.side != side && piece.role != Role::King);
    let kind = 2 * piece.role as usize + usize::from(is_theirs);
    (4 * (king / 8) + king % 8) * 11 * 64 + 64 * kind + (square.index() ^ flip)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::random::{Random, Seed};

    #[test]
    fn a_file_that_is_cut_short_or_claims_too_much_is_refused() {
        let layers = 4 + 16 * (4 + WIDTH) + 32 * (4 + 32) + 4 + 32;
        let length = 16 + 2 * WIDTH * (1 + FEATURES) + 4 * FEATURES * SETS + SETS * layers;
        let (mut file, mut random) = (vec![0; length], Random::new(Seed(1)));
        file[..4].copy_from_slice(&SIGNATURE);
        assert!(Teacher::read(&file).is_some() && Teacher::read(&file[..length - 1]).is_none());
        for bits in 1..26 {
            let (end, claim) = (random.below(1 << bits), u32::MAX >> random.below(32));
            assert!(Teacher::read(&file[..end as usize]).is_none());
            file[8..12].copy_from_slice(&claim.to_le_bytes());
            assert!(Teacher::read(&file[..1 << 20]).is_none());
            file[8..12].fill(0);
        }
    }
}
