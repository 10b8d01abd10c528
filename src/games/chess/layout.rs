//! Where the board and its panel go: in one column, or side by side.

use crate::rules::chess::Square;
use crate::ui::{Metrics, Rect, TopBar};

/// The width and height of the two lines on how the game stands.
const MESSAGE_UNITS: (i32, i32) = (96, 23);

/// The board on the screen.
#[derive(Clone, Copy)]
pub struct BoardPlace {
    pub rect: Rect,
    /// Black is at the bottom.
    pub is_flipped: bool,
    /// The room under it for the letters of the files. A low window has none.
    pub margin: i32,
}

impl BoardPlace {
    pub fn cell(self) -> i32 {
        (self.rect.w / 8).max(1)
    }

    /// From a file and rank to a column and row, or back.
    fn turned(self, across: i32, along: i32) -> (i32, i32) {
        if self.is_flipped { (7 - across, along) } else { (across, 7 - along) }
    }

    pub fn square(self, square: Square) -> Rect {
        let ((column, row), cell) =
            (self.turned(square.file().into(), square.rank().into()), self.cell());
        Rect::new(self.rect.x + column * cell, self.rect.y + row * cell, cell, cell)
    }

    pub fn square_at(self, x: i32, y: i32) -> Option<Square> {
        let (file, rank) =
            self.turned((x - self.rect.x) / self.cell(), (y - self.rect.y) / self.cell());
        self.rect.contains(x, y).then(|| Square::new(file as u8, rank as u8))
    }
}

pub struct Layout {
    pub board: BoardPlace,
    pub top: TopBar,
    pub message: Rect,
    /// The far player's strip, and the near one's.
    pub players: [Rect; 2],
    pub moves: Rect,
    pub buttons: Rect,
}

impl Layout {
    pub fn new(metrics: Metrics, is_flipped: bool) -> Layout {
        let Metrics { unit, target, safe, .. } = metrics;
        let (gap, least_panel) = (2 * unit, 5 * target + 8 * unit);
        let margin = if safe.h >= 260 * unit { 11 * unit } else { 0 };
        let place = |rect: Rect| BoardPlace { rect, is_flipped, margin };
        let is_wide = safe.w > safe.h;
        let strip = unit * if safe.h >= 300 * unit { 20 } else { 14 };
        // An icon over a word needs more height than a finger does.
        let tools = if safe.h >= 300 * unit { target.max(26 * unit) } else { target };
        let (mut column, side);
        let mut board = Rect::default();
        if is_wide {
            let mut room = safe.inset(gap.max(safe.h / 40));
            room.cut_bottom((margin - room.y + safe.y).max(0));
            side = room.h.min(room.w - least_panel - 2 * gap).max(8) / 8 * 8;
            let panel = (room.w - side - 2 * gap).min(170 * unit);
            column = room.centered(side + 2 * gap + panel, side.max(room.h.min(190 * unit)));
            board = column.cut_left(side).centered(side, side);
            column.cut_left(2 * gap);
        } else {
            side = safe
                .w
                .min(
                    safe.h
                        - 2 * (target + strip + 2 * gap)
                        - (16 + MESSAGE_UNITS.1) * unit
                        - margin,
                )
                .max(8)
                / 8
                * 8;
            column = safe.centered(side.max(least_panel).min(safe.w), safe.h).inset(gap);
        }
        let top = TopBar::over(column.cut_top(target), metrics);
        let message = if top.middle.w >= MESSAGE_UNITS.0 * unit {
            top.middle
        } else {
            column.cut_top(MESSAGE_UNITS.1 * unit)
        };
        let buttons = column.cut_bottom(tools);
        column = column.inset_by(0, gap);
        if !is_wide {
            column.cut_top(((column.h - side - 2 * strip - 70 * unit) / 2).max(0));
        }
        let far = column.cut_top(strip);
        let near = if is_wide {
            column.cut_bottom(strip)
        } else {
            board = column.cut_top(side).centered(side, side);
            column.cut_top(margin);
            column.cut_top(strip)
        };
        Layout {
            board: place(board),
            top,
            message: message.inset_by(unit, 0),
            players: [far, near],
            moves: column,
            buttons,
        }
    }
}
