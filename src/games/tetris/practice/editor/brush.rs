//! Strokes of paint, each of which is one step to undo.

use crate::games::falling::PracticeLog;
use crate::games::tetris::practice::study::{Study, is_in_reach};
use crate::rules::tetris::Block;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Keys,
    Pointer(u32),
}

struct Stroke {
    hand: Hand,
    block: Option<Block>,
    last: (i32, i32),
    has_painted: bool,
}

pub struct Brush {
    /// With none, it erases.
    pub block: Option<Block>,
    stroke: Option<Stroke>,
}

impl Brush {
    pub fn new() -> Brush {
        Brush { block: Some(Block::Garbage), stroke: None }
    }

    /// A stroke that starts on the brush's own colour erases.
    pub fn press(&mut self, hand: Hand, (x, y): (i32, i32), log: &mut PracticeLog<Study>) {
        let under = log.study().game().field().rows()[y as usize][x as usize];
        let block = self.block.filter(|_| under != self.block);
        self.stroke = Some(Stroke { hand, block, last: (x, y), has_painted: false });
        self.drag(hand, (x, y), log);
    }

    /// Paints all the way to `to`, since a quick hand skips cells between two reports.
    pub fn drag(&mut self, hand: Hand, to: (i32, i32), log: &mut PracticeLog<Study>) {
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.hand == hand) else {
            return;
        };
        let (from, rows, mut cells) =
            (stroke.last, log.study().game().field().rows(), String::new());
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            let along =
                |from: i32, to: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
            let (x, y) = (along(from.0, to.0), along(from.1, to.1));
            if is_in_reach((x, y)) && rows[y as usize][x as usize] != stroke.block {
                cells += &format!(" {x},{y}");
            }
        }
        stroke.last = to;
        if !cells.is_empty() {
            let step =
                if std::mem::replace(&mut stroke.has_painted, true) { "drag" } else { "paint" };
            log.perform(&format!("{step} {}{cells}", stroke.block.map_or('.', Block::letter)));
        }
    }

    pub fn lift(&mut self) {
        self.stroke = None;
    }
}
