//! The presses that bring the falling piece to a placement, by the game's own moves and turns.

use super::spot::Placement;
use crate::rules::tetris::{Field, Game, Piece, Rules, Spin};
use crate::rules::{Button, Turn};

/// The quarter turns come first.
pub const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half];

/// A button to tap, and where the piece should be by then.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub from: Piece,
    pub button: Button,
}

/// A position that the piece can be brought to.
#[derive(Clone, Copy)]
struct Stop {
    piece: Piece,
    spin: Spin,
    /// The index of the stop before, and the button that leads here from it.
    before: usize,
    button: Button,
}

/// A breadth-first search from where the piece is now, taken only as far as it is asked to go.
pub struct Routes<'a> {
    field: &'a Field,
    rules: &'a Rules,
    turns: &'a [Turn],
    /// Whether a tap of soft drop goes one row rather than to the floor.
    can_stop_in_the_air: bool,
    /// The rows that gravity takes between two presses.
    sag: u32,
    stops: Vec<Stop>,
    /// A bit for each row, by spin, facing and column.
    seen: [[[u64; 16]; 4]; 3],
}

impl<'a> Routes<'a> {
    /// For presses that are `tap_ticks` apart.
    pub fn new(game: &'a Game, tap_ticks: u32) -> Routes<'a> {
        let mut routes = Routes {
            field: game.field(),
            rules: game.rules(),
            turns: &TURNS,
            can_stop_in_the_air: game.setup().handling.soft_drop != 0,
            sag: game.rows_fallen_in(tap_ticks),
            stops: Vec::new(),
            seen: [[[0; 16]; 4]; 3],
        };
        if let Some(piece) = game.piece() {
            routes.add(Stop { piece, spin: game.spin(), before: 0, button: Button::HardDrop });
        }
        routes
    }

    /// The steps to `target`, the hard drop included, last first.
    pub fn to(mut self, target: Placement) -> Option<Vec<Step>> {
        let mut index = self.explore(|placement| placement == target)?;
        let mut steps = vec![Step { from: self.stops[index].piece, button: Button::HardDrop }];
        while index > 0 {
            let Stop { piece, before, button, .. } = self.stops[index];
            let from = self.stops[before].piece;
            let is_by_rows = button == Button::SoftDrop && self.can_stop_in_the_air;
            for row in (0..if is_by_rows { from.y - piece.y } else { 1 }).rev() {
                steps.push(Step { from: from.moved(0, -row), button });
            }
            index = before;
        }
        Some(steps)
    }

    /// Every placement within reach.
    pub fn placements(mut self) -> Vec<Placement> {
        let mut placements = Vec::new();
        self.explore(|placement| {
            if !placements.contains(&placement) {
                placements.push(placement);
            }
            false
        });
        placements
    }

    /// The first stop whose hard drop `is_wanted`. Stops in mid-air are slow, so they come last.
    fn explore(&mut self, mut is_wanted: impl FnMut(Placement) -> bool) -> Option<usize> {
        let (mut index, mut lowered) = (0, 0);
        loop {
            while let Some(&Stop { piece, spin, .. }) = self.stops.get(index) {
                let landed = self.field.landing(piece);
                let spin = if landed == piece { spin } else { Spin::None };
                if is_wanted(Placement { piece: landed, spin }) {
                    return Some(index);
                }
                self.branch(index, landed);
                index += 1;
            }
            let piece = self.stops.get(lowered).filter(|_| self.can_stop_in_the_air)?.piece;
            self.shift(lowered, Button::SoftDrop, piece.moved(0, -1));
            lowered += 1;
        }
    }

    fn branch(&mut self, before: usize, landed: Piece) {
        let piece = self.stops[before].piece;
        for &turn in self.turns {
            if let Some(turned) = self.field.turn_by(self.rules.kicks(), piece, turn) {
                let spin = self.rules.spin_of(turned, self.field);
                self.arrive(Stop { piece: turned.piece, spin, before, button: Button::Turn(turn) });
            }
        }
        self.shift(before, Button::Left, piece.moved(-1, 0));
        self.shift(before, Button::Right, piece.moved(1, 0));
        if landed != piece {
            self.shift(before, Button::SoftDrop, landed);
        }
    }

    fn shift(&mut self, before: usize, button: Button, piece: Piece) {
        if self.field.fits(piece) {
            self.arrive(Stop { piece, spin: Spin::None, before, button });
        }
    }

    /// Adds `stop`, as gravity will have left it by the next press.
    fn arrive(&mut self, mut stop: Stop) {
        for _ in 0..self.sag {
            if !self.field.fits(stop.piece.moved(0, -1)) {
                break;
            }
            (stop.piece, stop.spin) = (stop.piece.moved(0, -1), Spin::None);
        }
        self.add(stop);
    }

    fn add(&mut self, stop: Stop) {
        // A matrix can reach this far past the left wall and the floor.
        const OVERLAP: i32 = 3;
        let Stop { piece, spin, .. } = stop;
        let columns = &mut self.seen[spin as usize][piece.facing() as usize];
        let (rows, row) = (&mut columns[(piece.x + OVERLAP) as usize], 1 << (piece.y + OVERLAP));
        if *rows & row == 0 {
            *rows |= row;
            self.stops.push(stop);
        }
    }
}

/// The buttons to tap for `placement` with no time passing, hold included, if it is within reach.
pub fn buttons_to(game: &Game, placement: Placement) -> Option<Vec<Button>> {
    buttons_by(&TURNS, game, placement)
}

/// The same, with no other turns than these.
pub fn buttons_by(turns: &[Turn], game: &Game, placement: Placement) -> Option<Vec<Button>> {
    let (mut played, mut buttons) = (game.clone(), Vec::new());
    if played.piece().is_some_and(|piece| piece.kind() != placement.piece.kind()) {
        played.press(Button::Hold);
        buttons.push(Button::Hold);
    }
    let steps = Routes { turns, ..Routes::new(&played, 0) }.to(placement)?;
    for step in steps.iter().rev() {
        // So long a way can spend the lock delay.
        (played.piece() == Some(step.from)).then_some(())?;
        step.button.tap().into_iter().for_each(|change| played.apply(change));
        buttons.push(step.button);
    }
    Some(buttons)
}

/// Plays `placement` at once by real presses. If it is out of reach, the game is left as it was
/// and the answer is false.
pub fn place(game: &mut Game, placement: Placement) -> bool {
    let buttons = buttons_to(game, placement);
    buttons.iter().flatten().flat_map(|&button| button.tap()).for_each(|change| game.apply(change));
    buttons.is_some()
}
