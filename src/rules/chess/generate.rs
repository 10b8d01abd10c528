//! Legal moves, found directly: checks and pins narrow each piece's targets.

use super::attacks::{self, FILE_A, FILE_H, RANK_1};
use super::{Castling, Move, MoveList, Position, Role, Side, Square};

const LAST_RANKS: u64 = RANK_1 | RANK_1 << 56;

/// Takes moves a set at a time, so that counting them needs no list.
trait Sink {
    fn one(&mut self, m: Move);
    fn piece(&mut self, from: Square, targets: u64);
    /// Each pawn comes from `step` squares before its target.
    fn pawns(&mut self, step: isize, targets: u64);
}

impl Sink for MoveList {
    fn one(&mut self, m: Move) {
        self.push(m);
    }

    #[inline]
    fn piece(&mut self, from: Square, targets: u64) {
        for to in Square::each(targets) {
            self.push(Move::plain(from, to));
        }
    }

    #[inline]
    fn pawns(&mut self, step: isize, targets: u64) {
        for to in Square::each(targets) {
            let from = Square::from_index(to.index().wrapping_add_signed(-step));
            if to.bit() & LAST_RANKS == 0 {
                self.push(Move::plain(from, to));
            } else {
                for role in [Role::Queen, Role::Knight, Role::Rook, Role::Bishop] {
                    self.push(Move::promoting(from, to, role));
                }
            }
        }
    }
}

struct Count(u32);

impl Sink for Count {
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }

    fn piece(&mut self, _: Square, targets: u64) {
        self.0 += targets.count_ones();
    }

    fn pawns(&mut self, _: isize, targets: u64) {
        self.0 += targets.count_ones();
        if targets & LAST_RANKS != 0 {
            self.0 += 3 * (targets & LAST_RANKS).count_ones();
        }
    }
}

impl Position {
    /// Every legal move. There are none after mate or stalemate.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(true, None, &mut moves);
        moves
    }

    /// The legal moves that capture or promote.
    pub fn legal_captures(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.generate(false, None, &mut moves);
        moves
    }

    /// The captures or, given the [`danger`](Position::danger), all the moves.
    pub(crate) fn list_moves(&self, danger: Option<u64>, moves: &mut MoveList) {
        moves.clear();
        self.generate(danger.is_some(), danger, moves);
    }

    /// The number of ways to play `depth` more plies.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => {
                let mut count = Count(0);
                self.generate(true, None, &mut count);
                count.0.into()
            }
            _ => self.legal_moves().iter().map(|&m| self.play(m).perft(depth - 1)).sum(),
        }
    }

    fn generate(&self, with_quiet: bool, danger: Option<u64>, sink: &mut impl Sink) {
        let us = self.side_to_move;
        let (king, occupied) = (self.king(us), self.occupied());
        let wanted = if with_quiet { !self.by_side(us) } else { self.by_side(us.other()) };
        let steps = attacks::king(king) & wanted;
        if steps != 0 {
            let danger = danger.unwrap_or_else(|| self.danger());
            sink.piece(king, steps & !danger);
            // Castling passes over a square next to the king, so it needs a step to be free.
            if with_quiet && self.checkers == 0 {
                self.castle(danger, sink);
            }
        }
        let answers = match self.checkers {
            0 => u64::MAX,
            one if one & (one - 1) == 0 => one | attacks::between(king, Square::first(one)),
            _ => return,
        };

        let pinned = self.pinned(us);
        let targets = wanted & answers;
        let leeway = |from: Square| {
            if pinned & from.bit() == 0 { targets } else { targets & attacks::line(king, from) }
        };
        for from in Square::each(self.pieces(us, Role::Knight) & !pinned) {
            sink.piece(from, attacks::knight(from) & targets);
        }
        for from in Square::each(self.sliders(us, Role::Bishop)) {
            sink.piece(from, attacks::bishop(from, occupied) & leeway(from));
        }
        for from in Square::each(self.sliders(us, Role::Rook)) {
            sink.piece(from, attacks::rook(from, occupied) & leeway(from));
        }

        let pawns = self.pieces(us, Role::Pawn);
        let pushes = if with_quiet { u64::MAX } else { LAST_RANKS };
        self.move_pawns(pawns & !pinned, answers, pushes, sink);
        for from in Square::each(pawns & pinned) {
            self.move_pawns(from.bit(), answers & attacks::line(king, from), pushes, sink);
        }
        if let Some(passed) = self.en_passant() {
            for from in Square::each(self.en_passant_takers(passed)) {
                sink.one(Move::en_passant(from, passed));
            }
        }
    }

    /// All land within `targets`, and those that take nothing within `pushes` too.
    #[inline]
    fn move_pawns(&self, pawns: u64, targets: u64, pushes: u64, sink: &mut impl Sink) {
        let us = self.side_to_move;
        let (step, third_rank) = match us {
            Side::White => (8, RANK_1 << 16),
            Side::Black => (-8, RANK_1 << 40),
        };
        let (empty, prey) = (!self.occupied(), self.by_side(us.other()) & targets);
        let ahead = attacks::forward(us, pawns);
        let leaps = attacks::forward(us, ahead & empty & third_rank);
        sink.pawns(step - 1, (ahead & !FILE_A) >> 1 & prey);
        sink.pawns(step + 1, (ahead & !FILE_H) << 1 & prey);
        sink.pawns(step, ahead & empty & targets & pushes);
        sink.pawns(2 * step, leaps & empty & targets & pushes);
    }

    #[inline]
    fn castle(&self, danger: u64, sink: &mut impl Sink) {
        for is_short in [true, false] {
            let castling = Castling { side: self.side_to_move, is_short };
            let (from, to) = (castling.king_from(), castling.king_to());
            if self.has_right(castling)
                && attacks::between(from, castling.rook_from()) & self.occupied() == 0
                && (castling.rook_to().bit() | to.bit()) & danger == 0
            {
                sink.one(Move::castling(from, to));
            }
        }
    }

    /// The bishops or the rooks, with the queens.
    #[inline]
    fn sliders(&self, side: Side, role: Role) -> u64 {
        self.pieces(side, role) | self.pieces(side, Role::Queen)
    }

    /// What the other side attacks, through the king, which can't hide in its own shadow.
    #[inline]
    pub(crate) fn danger(&self) -> u64 {
        let them = self.side_to_move.other();
        let occupied = self.occupied() ^ self.pieces(self.side_to_move, Role::King);
        let mut danger =
            attacks::pawns(them, self.pieces(them, Role::Pawn)) | attacks::king(self.king(them));
        for from in Square::each(self.pieces(them, Role::Knight)) {
            danger |= attacks::knight(from);
        }
        for from in Square::each(self.sliders(them, Role::Bishop)) {
            danger |= attacks::bishop(from, occupied);
        }
        for from in Square::each(self.sliders(them, Role::Rook)) {
            danger |= attacks::rook(from, occupied);
        }
        danger
    }

    /// The pieces that stand alone between a side's king and a slider of the other side.
    #[inline]
    pub(crate) fn pinned(&self, side: Side) -> u64 {
        let (king, them) = (self.king(side), side.other());
        let aiming = attacks::diagonals(king) & self.sliders(them, Role::Bishop)
            | attacks::cross(king) & self.sliders(them, Role::Rook);
        Square::each(aiming)
            .map(|slider| attacks::between(king, slider) & self.occupied())
            .filter(|shields| shields & shields.wrapping_sub(1) == 0)
            .fold(0, |pinned, shield| pinned | shield)
    }
}
