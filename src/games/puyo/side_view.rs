//! Draws what stands around a field: the tray of rocks and the coming pairs.

use crate::rules::puyo::{Field, Game, Pair, Puyo};
use crate::ui::{Grid, Icon, Painter, Pose, Rect, Style};

/// What each of the tray's icons is worth.
const ICONS: [u32; 6] = [720, 360, 180, 30, 6, 1];
const MOST_ICONS: usize = 6;

/// The worth of each icon that shows `rocks`, largest first.
fn icons(mut rocks: u32) -> Vec<u32> {
    let next = || {
        let worth = ICONS.into_iter().find(|&worth| worth <= rocks)?;
        rocks -= worth;
        Some(worth)
    };
    std::iter::from_fn(next).take(MOST_ICONS).collect()
}

/// The waiting rocks as icons and as a number, or else an all clear that is yet to be paid.
pub fn draw_tray(painter: &mut Painter, grid: Grid, game: &Game) {
    let (unit, theme, tray) = (painter.metrics.unit, painter.theme, game.tray());
    let mut strip = Rect { w: grid.field.w, ..grid.square(0, Field::HEIGHT) };
    if game.has_all_clear() {
        let mark =
            Rect { w: grid.field.w, ..grid.square(0, Field::VISIBLE) }.cut_left(2 * grid.cell);
        painter.icon(Icon::STAR, mark, (grid.cell / 14).max(1), theme.accent);
    }
    if tray.total() == 0 {
        return;
    }
    // The number turns red once the rocks may fall.
    let style = Style::display(
        unit.max(grid.cell / 16),
        if tray.ready() > 0 { theme.danger } else { theme.text },
    );
    painter.text(&tray.total().to_string(), strip.cut_right(strip.w / 4), style.right());
    let side = strip.w / MOST_ICONS as i32;
    for worth in icons(tray.total()) {
        let (square, scale) = (strip.cut_left(side).centered(side, side), (side / 10).max(1));
        match worth {
            1 => painter.puyo(square.inset(side / 5), Puyo::Rock, Pose::default()),
            6 => painter.puyo(square, Puyo::Rock, Pose::default()),
            30 => painter.boulder(square),
            180 => painter.icon(Icon::STAR, square, scale, theme.accent),
            360 => painter.icon(Icon::MOON, square, scale, theme.accent),
            _ => painter.icon(Icon::CROWN, square, scale, theme.accent),
        }
    }
}

/// The two coming pairs down the middle of `area`, the second smaller. `is_waiting` counts the
/// pair that a countdown is about to release as the first.
pub fn draw_previews(
    painter: &mut Painter,
    mut area: Rect,
    game: &Game,
    is_waiting: bool,
    count: usize,
) {
    let side = preview_side(area);
    let upcoming = game.piece().filter(|_| is_waiting).map(|piece| piece.pair);
    for (Pair { pivot, partner }, side) in
        upcoming.into_iter().chain(game.previews()).zip([side, side * 3 / 4]).take(count)
    {
        area.cut_top(side / 6);
        for colour in [partner, pivot] {
            painter.puyo(
                area.cut_top(side).centered(side, side),
                Puyo::Coloured(colour),
                Pose::default(),
            );
        }
    }
}

fn preview_side(area: Rect) -> i32 {
    (area.h / 4).min(area.w * 4 / 5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tray_shows_the_six_largest_icons() {
        assert_eq!(icons(7), [6, 1]);
        assert_eq!(icons(1297), [720, 360, 180, 30, 6, 1]);
        assert_eq!(icons(59), [30, 6, 6, 6, 6, 1]);
        assert_eq!(icons(0), [0; 0]);
    }
}
