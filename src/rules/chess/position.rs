//! A valid position, and what a move does to it.

use super::{Castling, Move, Piece, Role, Side, Square, attacks};
use crate::rules::random::Seed;

/// Where the pieces stand, whose turn it is, and the rights and counts that FEN holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    sides: [u64; 2],
    roles: [u64; 6],
    /// The same by square, which a search asks of every move.
    board: [Option<Role>; 64],
    /// Of the pieces alone.
    placement_hash: u64,
    /// The rooks that may still castle.
    pub(super) castling_rooks: u64,
    /// The pieces that attack the king of the side to move.
    pub(super) checkers: u64,
    /// Kept only if the capture is legal, so that positions with the same moves are equal.
    en_passant: Option<Square>,
    pub(super) side_to_move: Side,
    pub(super) halfmove_clock: u16,
    pub(super) fullmove_number: u16,
}

/// The Zobrist key of one feature of a position.
#[inline]
fn key(feature: u64) -> u64 {
    Seed(0).branch(feature).0
}

impl Position {
    pub(super) const EMPTY: Position = Position {
        sides: [0; 2],
        roles: [0; 6],
        board: [None; 64],
        placement_hash: 0,
        castling_rooks: 0,
        checkers: 0,
        en_passant: None,
        side_to_move: Side::White,
        halfmove_clock: 0,
        fullmove_number: 1,
    };

    /// The usual start of a game.
    pub fn start() -> Position {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mut position = Position::EMPTY;
        for (file, role) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
            for (side, pawn_rank) in [(Side::White, 1), (Side::Black, 6)] {
                position.toggle(side, role, Square::new(file, side.home_rank()));
                position.toggle(side, Pawn, Square::new(file, pawn_rank));
            }
        }
        position.castling_rooks = position.by_role(Rook);
        position
    }

    /// Whose turn it is.
    pub fn side_to_move(&self) -> Side {
        self.side_to_move
    }

    /// What stands on a square.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.sides[0] & square.bit() != 0 { Side::White } else { Side::Black };
        self.role_at(square).map(|role| Piece { side, role })
    }

    #[inline]
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        self.board[square.index()]
    }

    /// The squares of one side's pieces of one role.
    pub fn pieces(&self, side: Side, role: Role) -> u64 {
        self.sides[side as usize] & self.roles[role as usize]
    }

    /// The squares of one side's pieces.
    pub fn by_side(&self, side: Side) -> u64 {
        self.sides[side as usize]
    }

    /// The squares of both sides' pieces of one role.
    pub fn by_role(&self, role: Role) -> u64 {
        self.roles[role as usize]
    }

    /// The squares of all the pieces.
    pub fn occupied(&self) -> u64 {
        self.sides[0] | self.sides[1]
    }

    /// Where a side's king stands.
    #[inline]
    pub fn king(&self, side: Side) -> Square {
        Square::first(self.pieces(side, Role::King))
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.checkers != 0
    }

    /// Where a pawn can legally capture en passant.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    pub(crate) fn has_right(&self, castling: Castling) -> bool {
        self.castling_rooks & castling.rook_from().bit() != 0
    }

    /// A Zobrist hash of all that makes two positions a repetition: everything but the two counts.
    #[inline]
    pub fn hash(&self) -> u64 {
        // The rights and the turn share one key. Bit 32 keeps it apart from those of the pieces.
        let rights = self.castling_rooks | self.en_passant.map_or(0, Square::bit);
        self.placement_hash ^ key(rights | (self.side_to_move as u64) << 1 | 1 << 32)
    }

    /// Plies since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock.into()
    }

    /// From 1, rising after each of Black's moves.
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number.into()
    }

    /// The pieces of both sides that attack a square, if only those on `occupied` were there.
    #[inline]
    pub fn attackers_to(&self, square: Square, occupied: u64) -> u64 {
        let [_, knights, bishops, rooks, queens, kings] = self.roles;
        let attackers = attacks::pawn(Side::White, square) & self.pieces(Side::Black, Role::Pawn)
            | attacks::pawn(Side::Black, square) & self.pieces(Side::White, Role::Pawn)
            | attacks::knight(square) & knights
            | attacks::king(square) & kings
            | attacks::bishop(square, occupied) & (bishops | queens)
            | attacks::rook(square, occupied) & (rooks | queens);
        attackers & occupied
    }

    /// What a legal move takes.
    #[inline]
    pub fn captured_by(&self, m: Move) -> Option<Role> {
        if m.is_en_passant() { Some(Role::Pawn) } else { self.role_at(m.to()) }
    }

    /// The position after a move, which must be one of [`legal_moves`](Position::legal_moves).
    #[must_use]
    pub fn play(&self, m: Move) -> Position {
        let (us, from, to) = (self.side_to_move, m.from(), m.to());
        let role = self.role_at(from).unwrap_or(Role::Pawn);
        let mut next = self.pass();
        if let Some(captured) = self.captured_by(m) {
            let square = if m.is_en_passant() { Square::new(to.file(), from.rank()) } else { to };
            next.toggle(us.other(), captured, square);
            next.halfmove_clock = 0;
        }
        next.toggle(us, role, from);
        next.toggle(us, m.promotion().unwrap_or(role), to);
        next.castling_rooks &= !(from.bit() | to.bit());
        if role == Role::King {
            next.castling_rooks &= !(attacks::RANK_1 << (8 * us.home_rank()));
            if m.is_castling() {
                let castling = Castling { side: us, is_short: to > from };
                next.toggle(us, Role::Rook, castling.rook_from());
                next.toggle(us, Role::Rook, castling.rook_to());
            }
        } else if role == Role::Pawn {
            next.halfmove_clock = 0;
            if from.rank().abs_diff(to.rank()) == 2 {
                next.offer_en_passant(Square::from_index(from.index().midpoint(to.index())));
            }
        }
        next.checkers = next.attackers_of_king(us.other());
        next
    }

    /// The position after one of a game's moves, which may be [`Move::NULL`].
    #[must_use]
    pub fn after(&self, m: Move) -> Position {
        if m == Move::NULL { self.pass() } else { self.play(m) }
    }

    /// The position with the other side to move: a null move. It is not for use in check.
    #[must_use]
    #[inline]
    pub fn pass(&self) -> Position {
        Position {
            checkers: 0,
            en_passant: None,
            side_to_move: self.side_to_move.other(),
            halfmove_clock: self.halfmove_clock.saturating_add(1),
            fullmove_number: self.fullmove_number.saturating_add(self.side_to_move as u16),
            ..*self
        }
    }

    /// Whether neither side could ever mate, for lack of pieces.
    #[inline]
    pub fn has_insufficient_material(&self) -> bool {
        !self.has_mating_material(Side::White) && !self.has_mating_material(Side::Black)
    }

    /// Whether a side has the pieces to mate, given all the help that the other can give.
    pub fn has_mating_material(&self, side: Side) -> bool {
        let [pawns, knights, bishops, rooks, queens, kings] = self.roles;
        let (ours, theirs) = (self.by_side(side) & !kings, self.by_side(side.other()) & !kings);
        if ours == 0 || ours & (pawns | rooks | queens) != 0 {
            ours != 0
        } else if ours & knights != 0 {
            // A lone knight needs the king hemmed in, by a piece that can't take the knight.
            ours.count_ones() > 1 || theirs & !queens != 0
        } else {
            let dark = attacks::DARK_SQUARES;
            bishops & dark != 0 && bishops & !dark != 0 || pawns | knights != 0
        }
    }

    #[inline]
    pub(super) fn toggle(&mut self, side: Side, role: Role, square: Square) {
        self.sides[side as usize] ^= square.bit();
        self.roles[role as usize] ^= square.bit();
        let place = &mut self.board[square.index()];
        *place = place.xor(Some(role));
        self.placement_hash ^= key((side as u64) << 9 | (role as u64) << 6 | square.index() as u64);
    }

    #[inline]
    pub(super) fn attackers_of_king(&self, side: Side) -> u64 {
        self.attackers_to(self.king(side), self.occupied()) & self.by_side(side.other())
    }

    /// Notes the square that a pawn has just passed, if it can be taken there.
    pub(super) fn offer_en_passant(&mut self, passed: Square) {
        self.en_passant = (self.en_passant_takers(passed) != 0).then_some(passed);
    }

    /// Two pawns leave one rank, which no test for pins foresees, so each capture is tried.
    pub(super) fn en_passant_takers(&self, passed: Square) -> u64 {
        let (us, them) = (self.side_to_move, self.side_to_move.other());
        let victim = attacks::forward(them, passed.bit());
        let mut takers = attacks::pawn(them, passed) & self.pieces(us, Role::Pawn);
        for from in Square::each(takers) {
            let occupied = self.occupied() ^ from.bit() ^ victim ^ passed.bit();
            if self.attackers_to(self.king(us), occupied) & self.by_side(them) != 0 {
                takers ^= from.bit();
            }
        }
        takers
    }
}
