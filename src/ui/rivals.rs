//! The characters that stand for the computer's levels.

use super::{Color, Icon, Painter, Rect};
use crate::text::text;

/// The weakest first: its picture, the id of its name, and its colour.
const CAST: [(Icon, &str, u32); 8] = [
    (Icon::HEADS[0], "rival-chick", 0xffd84a),
    (Icon::HEADS[1], "rival-frog", 0x6fdc62),
    (Icon::HEADS[2], "rival-rabbit", 0xffb4d2),
    (Icon::HEADS[3], "rival-cat", 0x9cc4ff),
    (Icon::HEADS[4], "rival-bear", 0xd8a06c),
    (Icon::HEADS[5], "rival-fox", 0xff8f45),
    (Icon::HEADS[6], "rival-owl", 0xc09cff),
    (Icon::HEADS[7], "rival-robot", 0xbfe9f2),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feeling {
    Calm,
    Glad,
    Worried,
    Hurt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rival(usize);

impl Rival {
    /// The side of a face, in pixels of its scale.
    pub const SIDE: i32 = 14;

    /// Of a game that has so many `levels`. The last is the same in all of them.
    pub fn of(level: u32, levels: u32) -> Rival {
        let (level, levels) = (level.clamp(1, levels.max(2)) as usize, levels.max(2) as usize);
        Rival((level - 1) * (CAST.len() - 1) / (levels - 1))
    }

    pub fn name(self) -> &'static str {
        text!(CAST[self.0].1)
    }
}

impl Painter<'_> {
    /// As large as fits in `area`.
    pub fn rival(&mut self, rival: Rival, feeling: Feeling, area: Rect) {
        let ((head, _, rgb), theme) = (CAST[rival.0], self.theme);
        let scale = (area.w.min(area.h) / Rival::SIDE).max(1);
        self.icon(
            head,
            area,
            scale,
            if theme.needs_patterns { theme.button } else { Color::hex(rgb) },
        );
        self.icon(
            Icon::FEELINGS[feeling as usize],
            area.moved(0, 2 * scale),
            scale,
            Color::hex(0xffffff),
        );
    }
}
