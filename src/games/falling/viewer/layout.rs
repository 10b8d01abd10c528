//! Where a replay's controls go, and the room that they leave for its game.

use crate::store::TouchButtons;
use crate::ui::{Metrics, Rect, Stage};

pub struct Layout {
    pub stage: Stage,
    pub seek: Rect,
    /// Back a piece, play or pause, on a piece, and speed.
    pub transport: [Rect; 4],
    /// What can be done with the replay.
    pub uses: Vec<Rect>,
}

impl Layout {
    /// The controls lie under the game, or beside it in a low window.
    pub fn new(metrics: Metrics, uses: usize) -> Layout {
        let (Metrics { unit, target, safe, .. }, uses) = (metrics, uses as i32);
        let (gap, mut stage) = (3 * unit, Stage::new(metrics, &[], TouchButtons::USUAL));
        let is_low = safe.w > safe.h && safe.h < 12 * target;
        let is_one_row = !is_low && safe.w >= 330 * unit;
        let mut deck = if is_low {
            let mut side = stage.area.cut_right(4 * (target + gap) + gap);
            stage.bar = Rect { w: stage.area.right() - stage.bar.x - gap, ..stage.bar };
            side.cut_top(stage.top.pause.bottom() - side.y);
            side.inset(gap)
        } else {
            let strip =
                stage.area.cut_bottom(if is_one_row { 2 } else { 3 } * (target + gap) - gap);
            strip.centered((strip.w - 2 * gap).min(420 * unit), strip.h).moved(0, -unit)
        };
        let seek = deck.cut_top(target - if is_low { 0 } else { gap });
        deck.cut_top(if is_low { gap } else { 0 });
        let row = Rect { h: target, ..deck };
        let buttons = if is_one_row {
            let buttons = deck.cut_left(deck.w * 2 / 5);
            deck.cut_left(3 * gap);
            Rect { h: target, ..buttons }
        } else {
            deck.cut_top(target + gap);
            row
        };
        let across = if is_low { 2 } else { uses };
        let place = |index| {
            Rect { h: target, ..deck.moved(0, index / across * (target + gap)) }.column(
                index % across,
                across,
                gap,
            )
        };
        Layout {
            seek,
            transport: [0, 1, 2, 3].map(|index| buttons.column(index, 4, gap)),
            uses: (0..uses).map(place).collect(),
            stage,
        }
    }
}

/// The line of the seek bar, between its two times.
pub fn track(seek: Rect, unit: i32) -> Rect {
    seek.centered(seek.w - 56 * unit, 3 * unit)
}
