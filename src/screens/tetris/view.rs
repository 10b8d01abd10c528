//! Draws a game: the field, what is held and coming, and the figures.

use super::effects::Effects;
use super::layout::{LABEL_UNITS, LEGEND_UNITS, Layout};
use crate::rules::tetris::{Block, Button, Field, Game, Kind, Piece, Turn};
use crate::ui::keys::{self, Action};
use crate::ui::words::{clock, grouped};
use crate::ui::{Color, Painter, Rect, Style};

/// The frame turns red from this height on.
const DANGER_HEIGHT: i32 = 16;

pub fn draw_field(painter: &mut Painter, layout: &Layout, game: &Game, effects: &Effects) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let is_in_danger = game.field().height() >= DANGER_HEIGHT;
    let edge = if is_in_danger { theme.danger } else { theme.edge };
    painter.plate(layout.field.inset(-2 * unit), theme.cell, edge);
    painter.grid(layout.field, layout.cell);
    if is_in_danger {
        let top = Rect { h: 5 * layout.cell, ..layout.field };
        painter.gradient(top, theme.danger.faded(0.25), theme.danger.faded(0.0));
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

pub fn draw_falling(
    painter: &mut Painter,
    layout: &Layout,
    game: &Game,
    piece: Piece,
    effects: &Effects,
) {
    let theme = painter.theme;
    let color = theme.block(Block::Piece(piece.kind()));
    let squares = |piece: Piece| {
        piece
            .cells()
            .into_iter()
            .filter(|&(_, y)| Layout::shows_row(y))
            .map(|(x, y)| layout.square(x, y))
    };
    let ghost = game.field().landing(piece);
    for square in squares(ghost) {
        painter.ghost_block(square.moved(0, -effects.lift(ghost.bottom(), layout.cell)), color);
    }
    for square in squares(piece) {
        painter.block(square, Block::Piece(piece.kind()));
        // It pales as its lock delay runs out.
        painter.fill(square, theme.light.faded(game.lock_percent() as f32 / 250.0));
    }
}

/// `upcoming` is the piece that a countdown is about to release.
pub fn draw_sides(painter: &mut Painter, layout: &Layout, game: &Game, upcoming: Option<Kind>) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    if let Some(hold) = layout.hold {
        draw_box(painter, layout, hold, "HOLD", &mut game.held().into_iter(), game.can_hold());
    }
    let mut coming = upcoming.into_iter().chain(game.previews()).take(game.setup().mode.previews());
    draw_box(painter, layout, layout.next, "NEXT", &mut coming, true);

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

/// The keys that a newcomer needs.
pub fn draw_legend(painter: &mut Painter, mut area: Rect, has_hold: bool) {
    let unit = painter.metrics.unit;
    for (action, name, labels) in keys::legend() {
        let is_needed = match action {
            Action::Play(Button::Hold) => has_hold,
            Action::Play(button) => button != Button::Turn(Turn::Half),
            _ => false,
        };
        if is_needed {
            let mut row = area.cut_top(LEGEND_UNITS.1 / 7 * unit);
            painter.text(name, row.cut_left(51 * unit), Style::text(unit, painter.theme.dim_text));
            painter.keycaps(&labels, &mut row);
        }
    }
}

/// The number, and the keys too if they have no place of their own.
pub fn draw_countdown(painter: &mut Painter, layout: &Layout, number: u32, has_hold: bool) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    let mut area = layout.field;
    let top = area.cut_top(layout.cell * Field::VISIBLE * 2 / 5);
    let style = Style::display((layout.cell / 2).max(1), theme.accent).centered();
    painter.raised_text(&number.to_string(), top.moved(0, layout.cell), style);
    if layout.legend.is_none() {
        let legend = area.centered(LEGEND_UNITS.0 * unit, LEGEND_UNITS.1 * unit);
        if legend.h <= area.h {
            painter.cover(legend.inset(-4 * unit));
            draw_legend(painter, legend, has_hold);
        }
    }
}
