//! What surrounds any falling-block game: its buttons, and the room that is left for it.

use super::controller::TouchPad;
use super::{Metrics, Rect};
use crate::rules::Button;
use crate::store::TouchButtons;

/// The four buttons over every game, and the room between them.
#[derive(Clone, Copy, Default)]
pub struct TopBar {
    pub back: Rect,
    pub mute: Rect,
    pub restart: Rect,
    pub pause: Rect,
    pub middle: Rect,
}

impl TopBar {
    /// In the window's corners.
    pub fn new(metrics: Metrics) -> TopBar {
        TopBar::over(metrics.safe.inset(2 * metrics.unit), metrics)
    }

    /// Along the top of `area`.
    pub fn over(area: Rect, Metrics { unit, target, .. }: Metrics) -> TopBar {
        let (gap, mut middle) = (2 * unit, Rect { h: target, ..area });
        let [back, mute] = [0, 1].map(|_| Rect { w: target, ..middle.cut_left(target + gap) });
        let [pause, restart] =
            [0, 1].map(|_| Rect { w: target, ..middle.cut_right(target + gap) }.moved(gap, 0));
        TopBar { back, mute, restart, pause, middle }
    }

    pub fn overlaps(&self, area: Rect) -> bool {
        [self.back, self.mute, self.restart, self.pause].iter().any(|button| button.overlaps(area))
    }
}

pub struct Stage {
    /// The room for the game. If `bar` lies over it, a narrow game starts below the bar.
    pub area: Rect,
    pub top: TopBar,
    /// A free strip for the score, for a game that has no room beside its field.
    pub bar: Rect,
    pub pad: TouchPad,
}

impl Stage {
    /// `on_screen` are the buttons to put under the thumbs, if any.
    pub fn new(metrics: Metrics, on_screen: &[Button], placing: TouchButtons) -> Stage {
        let (top, gap) = (TopBar::new(metrics), 2 * metrics.unit);
        let mut area = metrics.safe;
        let pad = if on_screen.is_empty() {
            TouchPad::default()
        } else {
            TouchPad::cut_from(&mut area, metrics, on_screen, placing)
        };
        let under = Rect { y: top.back.bottom() + gap, w: area.x - top.back.x - gap, ..top.back };
        Stage { area, top, bar: if area.x > metrics.safe.x { under } else { top.middle }, pad }
    }

    /// All of `area`, with no buttons.
    pub fn bare(area: Rect) -> Stage {
        Stage { area, top: TopBar::default(), bar: Rect::default(), pad: TouchPad::default() }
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
        if self.top.overlaps(column) {
            column.cut_top(self.top.pause.bottom() + gap - column.y);
        }
        column
    }
}
