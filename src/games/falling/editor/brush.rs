//! Strokes of paint, each of which is one step to undo.

use super::edited::{EMPTY, Edited};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Keys,
    Pointer(u32),
}

struct Stroke {
    hand: Hand,
    letter: char,
    last: (i32, i32),
    has_painted: bool,
}

pub struct Brush {
    pub letter: char,
    stroke: Option<Stroke>,
}

impl Brush {
    pub fn new(letter: char) -> Brush {
        Brush { letter, stroke: None }
    }

    /// A stroke that starts on the brush's own colour erases.
    pub fn press(&mut self, hand: Hand, cell: (i32, i32), edited: &mut dyn Edited) {
        let letter = if edited.letter_at(cell) == self.letter { EMPTY } else { self.letter };
        self.stroke = Some(Stroke { hand, letter, last: cell, has_painted: false });
        self.drag(hand, cell, edited);
    }

    /// Paints all the way to `to`, since a quick hand skips cells between two reports.
    pub fn drag(&mut self, hand: Hand, to: (i32, i32), edited: &mut dyn Edited) {
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.hand == hand) else {
            return;
        };
        let (from, mut cells) = (stroke.last, String::new());
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        for step in 0..=steps {
            let along =
                |from: i32, to: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
            let (x, y) = (along(from.0, to.0), along(from.1, to.1));
            if edited.kit().reaches((x, y)) && edited.letter_at((x, y)) != stroke.letter {
                cells += &format!(" {x},{y}");
            }
        }
        stroke.last = to;
        if !cells.is_empty() {
            let step =
                if std::mem::replace(&mut stroke.has_painted, true) { "drag" } else { "paint" };
            edited.edit(&format!("{step} {}{cells}", stroke.letter));
        }
    }

    pub fn lift(&mut self) {
        self.stroke = None;
    }
}
