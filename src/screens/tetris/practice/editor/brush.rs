//! Strokes of paint, each of which is one step to undo.

use crate::rules::tetris::{Block, Field};
use crate::screens::tetris::practice::study::Study;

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

pub fn is_in_reach((x, y): (i32, i32)) -> bool {
    (0..Field::WIDTH).contains(&x) && (0..Field::VISIBLE).contains(&y)
}

impl Brush {
    pub fn new() -> Brush {
        Brush { block: Some(Block::Garbage), stroke: None }
    }

    /// A stroke that starts on the brush's own colour erases.
    pub fn press(&mut self, hand: Hand, (x, y): (i32, i32), study: &mut Study) {
        let under = study.game().field().rows()[y as usize][x as usize];
        let block = self.block.filter(|_| under != self.block);
        self.stroke = Some(Stroke { hand, block, last: (x, y), has_painted: false });
        self.drag(hand, (x, y), study);
    }

    /// Paints all the way to `to`, since a quick hand skips cells between two reports.
    pub fn drag(&mut self, hand: Hand, to: (i32, i32), study: &mut Study) {
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.hand == hand) else {
            return;
        };
        let (from, mut field) = (stroke.last, study.game().field().clone());
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            let along =
                |from: i32, to: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
            let (x, y) = (along(from.0, to.0), along(from.1, to.1));
            if is_in_reach((x, y)) {
                field.set(x, y, stroke.block);
            }
        }
        stroke.last = to;
        stroke.has_painted |= study.edit(stroke.has_painted, |game| game.set_field(field.clone()));
    }

    pub fn is_down(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn lift(&mut self) {
        self.stroke = None;
    }
}
