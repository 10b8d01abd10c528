//! Reads one finger's stroke as drags, a tap or a flick.

use crate::platform::{Pointer, PointerPhase};
use crate::rules::{Button, Turn};

const LONGEST_TAP_MS: f64 = 350.0;
/// A flick covers this many cells, mostly up or down, in the last moments before the finger lifts.
const FLICK_CELLS: i32 = 2;
const FLICK_MS: f64 = 130.0;

pub(super) struct Stroke {
    pub finger: u32,
    began: f64,
    start: (i32, i32),
    /// Where the finger would be if it had moved only as far as the piece has.
    anchor: (i32, i32),
    has_travelled: bool,
    /// Its latest times and places, never empty.
    trail: Vec<(f64, i32, i32)>,
}

impl Stroke {
    pub fn begin(Pointer { id, x, y, .. }: Pointer, now: f64) -> Stroke {
        Stroke {
            finger: id,
            began: now,
            start: (x, y),
            anchor: (x, y),
            has_travelled: false,
            trail: vec![(now, x, y)],
        }
    }

    /// The buttons that this part of the stroke taps.
    pub fn follow(
        &mut self,
        Pointer { phase, x, y, .. }: Pointer,
        now: f64,
        cell: i32,
        middle: i32,
    ) -> Vec<Button> {
        // One older point is kept: a finger at rest sends none, and that is where it set off from.
        let old = self.trail.partition_point(|&(time, ..)| now - time > FLICK_MS);
        self.trail.drain(..old.saturating_sub(1));
        let (_, from_x, from_y) = self.trail[0];
        let (dx, dy) = (x - from_x, y - from_y);
        // A thumb swings in an arc: up to 40 degrees off still counts.
        let is_vertical = 5 * dy.abs() > 6 * dx.abs();
        self.has_travelled |= (x - self.start.0).abs().max((y - self.start.1).abs()) > cell / 2;
        match phase {
            PointerPhase::Move => self.drag(now, x, y, cell.max(1), is_vertical),
            PointerPhase::Up if is_vertical && dy.abs() >= FLICK_CELLS * cell => {
                vec![if dy > 0 { Button::HardDrop } else { Button::Hold }]
            }
            PointerPhase::Up if !self.has_travelled && now - self.began <= LONGEST_TAP_MS => {
                vec![Button::Turn(if x < middle { Turn::Anticlockwise } else { Turn::Clockwise })]
            }
            _ => Vec::new(),
        }
    }

    /// Drift across the way that the finger is going moves nothing.
    fn drag(&mut self, now: f64, x: i32, y: i32, cell: i32, is_vertical: bool) -> Vec<Button> {
        let (_, last_x, last_y) = self.trail[self.trail.len() - 1];
        self.trail.push((now, x, y));
        if is_vertical {
            self.anchor.0 += x - last_x;
        } else {
            self.anchor.1 += y - last_y;
        }
        self.anchor.1 = self.anchor.1.min(y);
        let (columns, rows) = ((x - self.anchor.0) / cell, (y - self.anchor.1) / cell);
        self.anchor = (self.anchor.0 + columns * cell, self.anchor.1 + rows * cell);
        let mut taps = vec![
            if columns < 0 { Button::Left } else { Button::Right };
            columns.unsigned_abs() as usize
        ];
        taps.resize(taps.len() + rows as usize, Button::SoftDrop);
        taps
    }
}
