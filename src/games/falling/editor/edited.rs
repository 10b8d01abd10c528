//! What a game gives the editor. Paints go by their letters, as they do in the log.

use crate::games::falling::solo::Solo;
use crate::shell::Context;
use crate::ui::{Painter, Rect, Stage};

/// The letter of an empty cell, and of the eraser.
pub const EMPTY: char = '.';
/// The letter of garbage, or of a rock. It can be painted, but never dealt.
pub const GREY: char = '#';

pub struct Kit {
    /// The columns and rows that can be painted.
    pub size: (i32, i32),
    /// The paints that can also be dealt. Each letter is its paint's key.
    pub letters: &'static str,
    /// How many of them make one piece of the queue.
    pub letters_a_piece: usize,
    pub first_paint: char,
    pub grey_key: &'static str,
    /// Messages: the names of `letters` together and of the grey paint, and the advice for an
    /// empty queue.
    pub letters_name: &'static str,
    pub grey_name: &'static str,
    pub queue_advice: &'static str,
    /// The message for what the shoulder buttons step through.
    pub steps_name: &'static str,
    pub has_hold: bool,
}

impl Kit {
    pub fn reaches(&self, (x, y): (i32, i32)) -> bool {
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    /// A cell of a stroke in the log, which is written `X,Y`.
    pub fn read_cell(&self, word: &str) -> Option<(i32, i32)> {
        let (x, y) = word.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?)).filter(|&cell| self.reaches(cell))
    }
}

/// Where the game's parts are.
pub struct Frame {
    pub solo: Solo,
    pub next: Option<Rect>,
    pub hold: Option<Rect>,
}

pub trait Edited {
    fn kit(&self) -> &'static Kit;

    fn letter_at(&self, cell: (i32, i32)) -> char;

    /// The letters that were asked for, from the falling piece on.
    fn queue(&self) -> String;

    fn held(&self) -> char {
        EMPTY
    }

    /// `paint LETTER X,Y ...`; `drag`, which adds the same to the last step; `clear`;
    /// `queue LETTERS`; or `hold LETTER`.
    fn edit(&mut self, step: &str);

    /// A paint, as a screen reader says it.
    fn name(&self, letter: char) -> String;

    fn frame(&self, stage: &Stage, context: &Context) -> Frame;

    fn draw_position(&self, painter: &mut Painter, stage: &Stage, context: &Context);

    /// On its button in the palette.
    fn draw_paint(&self, painter: &mut Painter, face: Rect, letter: char);
}
