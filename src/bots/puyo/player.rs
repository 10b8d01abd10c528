//! The computer in one seat of a match: it thinks a little on every tick, and presses buttons.

use super::board::Board;
use super::levels::Level;
use super::routes::Routes;
use super::search::Search;
use super::tactics;
use crate::rules::puyo::{Game, Pair, Piece, Placement};
use crate::rules::random::{Random, Seed};
use crate::rules::{Button, Change, Facing};

/// The computer in one seat of a match.
pub struct Player {
    level: Level,
    seed: Seed,
    search: Option<Search>,
    /// The number of the pair that it last saw enter, and the tick on which it did.
    pair: u32,
    entered_at: u32,
    next_press_at: u32,
    target: Option<Placement>,
    is_dropping: bool,
    slices_left: u32,
}

impl Player {
    /// A player of `level`, from 1 to 5. Its guesses and slips come from `seed`.
    pub fn new(level: u32, seed: Seed) -> Player {
        Player {
            level: Level::numbered(level),
            seed,
            search: None,
            pair: 0,
            entered_at: 0,
            next_press_at: 0,
            target: None,
            is_dropping: false,
            slices_left: u32::MAX,
        }
    }

    /// Limits its thinking to that of two ticks until the next call, so that a slow frame, which
    /// runs many ticks, is not made slower still.
    pub fn begin_frame(&mut self) {
        self.slices_left = 2;
    }

    /// Called once before every tick. Returns the presses to apply to `own`.
    pub fn act(&mut self, own: &Game, rival: &Game) -> Vec<Change> {
        let is_new_pair = own.pairs_dealt() != self.pair;
        if self.is_dropping && (own.piece().is_none() || is_new_pair) {
            self.is_dropping = false;
            return vec![Change::Release(Button::SoftDrop)];
        }
        if let Some(piece) = own.piece() {
            if is_new_pair {
                self.meet(piece, own);
            }
            if !self.is_dropping && own.ticks() >= self.next_press_at {
                return self.steer(piece, own, rival);
            }
        }
        if let Some(search) =
            self.search.as_mut().filter(|_| !own.is_lost() && self.slices_left > 0)
        {
            self.slices_left -= 1;
            search.think(self.level.nodes_a_tick);
        }
        Vec::new()
    }

    /// Goes on with the search that it began a pair ago, unless rocks have changed the field.
    fn meet(&mut self, piece: Piece, own: &Game) {
        (self.pair, self.entered_at, self.target) = (own.pairs_dealt(), own.ticks(), None);
        self.next_press_at = own.ticks() + self.level.reaction_ticks;
        let (board, [next, last]) = (Board::new(own.field()), own.previews());
        match &mut self.search {
            Some(search) if search.is_about(&board, piece.pair) => search.reveal(last),
            _ => _ = self.start_search(board, &[piece.pair, next, last], own),
        }
    }

    fn start_search(&mut self, board: Board, pairs: &[Pair], own: &Game) -> &mut Search {
        let seed = self.seed.branch(own.ticks().into());
        self.search.insert(Search::new(board, pairs, own.setup().colours, self.level.breadth, seed))
    }

    fn steer(&mut self, piece: Piece, own: &Game, rival: &Game) -> Vec<Change> {
        let routes = Routes::new(own, self.level.tap_ticks);
        if self.target.is_none_or(|target| routes.to(target).is_none()) {
            self.choose(piece, &routes, own, rival);
        }
        self.next_press_at = own.ticks() + self.level.tap_ticks;
        match self.target.and_then(|target| routes.to(target)?.first()) {
            Some(&button) => button.tap().to_vec(),
            None if own.ticks() < self.entered_at + self.level.dawdle_ticks => Vec::new(),
            None => {
                self.is_dropping = true;
                vec![Change::Press(Button::SoftDrop)]
            }
        }
    }

    /// Settles on a placement within reach, and turns its thoughts to the next pair.
    fn choose(&mut self, piece: Piece, routes: &Routes, own: &Game, rival: &Game) {
        let mut board = Board::new(own.field());
        if self.target.is_some() {
            // The way there has closed, and the search has moved on: a glance has to do.
            self.start_search(board, &[piece.pair], own).think(1);
        }
        let is_in_reach = |placement| routes.to(placement).is_some();
        let mut random = Random::new(self.seed.branch(!u64::from(self.pair)));
        let best = if random.below(100) < self.level.slips {
            let facing = Facing::ALL[random.below(4) as usize];
            Some(Placement { x: piece.x, facing }).filter(|&slip| is_in_reach(slip))
        } else {
            let aim = tactics::aim(&self.level, own, rival);
            self.search.as_ref().and_then(|search| search.best(aim, &is_in_reach))
        };
        let target = best.unwrap_or(piece.placement());
        self.target = Some(target);
        board.place(piece.pair, target);
        board.resolve();
        self.start_search(board, &own.previews(), own);
    }
}
