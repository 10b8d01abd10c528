//! Draws a game: the field, what is held and coming, and the figures.

use super::effects::Effects;
use super::layout::{LABEL_UNITS, Layout};
use crate::rules::tetris::{Block, Game, Kind, Piece};

use crate::ui::words::{clock, grouped};
use crate::ui::{Color, Painter, Rect, Style};

/// The frame turns red from this height on.
const DANGER_HEIGHT: i32 = 16;

pub fn is_in_danger(game: &Game) -> bool {
    game.field().height() >= DANGER_HEIGHT
}

pub fn draw_field(painter: &mut Painter, layout: &Layout, game: &Game, effects: &Effects) {
    let theme = painter.theme;
    let is_in_danger = is_in_danger(game);
    let edge = if is_in_danger { theme.danger } else { theme.edge };
    painter.well(layout.field, layout.cell, edge);
    if is_in_danger {
        let top = Rect { h: 5 * layout.cell, ..layout.field };
        painter.gradient(
            top,
            theme.danger.faded(0.15 + 0.25 * effects.pulse(game.ticks())),
            theme.danger.faded(0.0),
        );
    }
    effects.draw_behind(painter, layout);
    for (y, row) in (0..).zip(game.field().rows()).filter(|(y, _)| Layout::shows_row(*y)) {
        let lift = effects.lift(y, layout.cell);
        for (x, block) in (0..).zip(row) {
            if let Some(block) = *block {
                let block = if effects.has_petrified(y) { Block::Garbage } else { block };
                painter.block(layout.square(x, y).moved(0, -lift), block);
            }
        }
    }
}

fn squares(layout: &Layout, piece: Piece) -> impl Iterator<Item = Rect> {
    piece
        .cells()
        .into_iter()
        .filter(|&(_, y)| Layout::shows_row(y))
        .map(|(x, y)| layout.square(x, y))
}

pub fn draw_ghost(painter: &mut Painter, layout: &Layout, ghost: Piece, effects: &Effects) {
    let color = painter.theme.block(Block::Piece(ghost.kind()));
    for square in squares(layout, ghost) {
        painter.ghost_block(square.moved(0, -effects.lift(ghost.bottom(), layout.cell)), color);
    }
}

/// The piece pales as its lock delay runs out.
pub fn draw_falling(painter: &mut Painter, layout: &Layout, piece: Piece, lock_percent: u32) {
    for square in squares(layout, piece) {
        painter.block(square, Block::Piece(piece.kind()));
        painter.fill(square, painter.theme.light.faded(lock_percent as f32 / 250.0));
    }
}

/// `upcoming` is the piece that a countdown is about to release.
pub fn draw_sides(painter: &mut Painter, layout: &Layout, game: &Game, upcoming: Option<Kind>) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    if let Some(hold) = layout.hold {
        draw_box(painter, layout, hold, "HOLD", &mut game.held().into_iter(), game.can_hold());
    }
    if let Some(next) = layout.next {
        let mut coming = upcoming.into_iter().chain(game.previews()).take(layout.previews);
        draw_box(painter, layout, next, "NEXT", &mut coming, true);
    }

    let lines = match game.goal() {
        Some(goal) if layout.is_wide => format!("{}/{goal}", game.lines()),
        _ => game.lines().to_string(),
    };
    let figures =
        [("LEVEL", game.level().to_string()), ("LINES", lines), ("TIME", clock(game.ticks()))];
    let mut draw_figure = |name: &str, value: &str, area: Rect, color: Color| {
        if layout.is_wide {
            painter.panel(area);
        }
        painter.figure(
            name,
            value,
            if layout.is_wide { area.inset_by(3 * unit, unit) } else { area },
            color,
        );
    };
    draw_figure("SCORE", &grouped(game.score()), layout.score, theme.accent);
    for ((name, value), area) in figures.iter().zip(layout.figures) {
        draw_figure(name, value, area, theme.text);
    }
}

fn draw_box(
    painter: &mut Painter,
    layout: &Layout,
    mut area: Rect,
    label: &str,
    kinds: &mut dyn Iterator<Item = Kind>,
    is_usable: bool,
) {
    let (unit, cell) = (painter.metrics.unit, layout.preview_cell);
    painter.panel(area);
    painter.text(
        label,
        area.cut_top(LABEL_UNITS * unit).moved(0, unit),
        Style::text(unit, painter.theme.dim_text).centered(),
    );
    for kind in kinds {
        let cells = kind.matrix().cells();
        let (bottom, top) = (cells[0].1, cells[3].1);
        let shape =
            area.cut_top(3 * cell).centered(kind.matrix().size() * cell, (top - bottom + 1) * cell);
        for (x, y) in cells {
            let square = Rect::new(shape.x + x * cell, shape.y + (top - y) * cell, cell, cell);
            painter.block(square, if is_usable { Block::Piece(kind) } else { Block::Garbage });
        }
    }
}
