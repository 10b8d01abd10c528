//! What surrounds any falling-block game: its buttons, and the room that is left for it.

use super::controller::TouchPad;
use super::{Metrics, Rect};
use crate::rules::Button;

pub struct Stage {
    /// The room for the game. If `bar` lies over it, a narrow game starts below the bar.
    pub area: Rect,
    pub music: Rect,
    pub effects: Rect,
    pub restart: Rect,
    pub pause: Rect,
    /// A free strip for the score, for a game that has no room beside its field.
    pub bar: Rect,
    pub pad: TouchPad,
}

impl Stage {
    /// `on_screen` are the buttons to put under the thumbs, if any.
    pub fn new(metrics: Metrics, on_screen: &[Button]) -> Stage {
        let (target, gap) = (metrics.target, 2 * metrics.unit);
        let mut area = metrics.safe;
        let mut bar = Rect { h: target, ..area.inset(gap) };
        let pad = if on_screen.is_empty() {
            TouchPad::default()
        } else {
            TouchPad::cut_from(&mut area, metrics, on_screen)
        };
        let [music, effects] = [0, 1].map(|_| Rect { w: target, ..bar.cut_left(target + gap) });
        let [pause, restart] =
            [0, 1].map(|_| Rect { w: target, ..bar.cut_right(target + gap) }.moved(gap, 0));
        if area.x > metrics.safe.x {
            bar = Rect { y: music.bottom() + gap, w: area.x - music.x - gap, ..music };
        }
        Stage { area, music, effects, restart, pause, bar, pad }
    }

    /// All of `area`, with no buttons.
    pub fn bare(area: Rect) -> Stage {
        let [music, effects, restart, pause, bar] = [Rect::default(); 5];
        Stage { area, music, effects, restart, pause, bar, pad: TouchPad::default() }
    }

    /// The part of the area that the bar and its buttons leave free.
    pub fn below_bar(&self) -> Rect {
        let mut area = self.area;
        if area.overlaps(self.bar) {
            area.cut_top(self.bar.bottom() - area.y);
        }
        area
    }

    /// `column`, starting below any button that would lie over it.
    pub fn clear_of_buttons(&self, mut column: Rect, gap: i32) -> Rect {
        if [self.music, self.effects, self.restart, self.pause]
            .iter()
            .any(|button| button.overlaps(column))
        {
            column.cut_top(self.pause.bottom() + gap - column.y);
        }
        column
    }
}
