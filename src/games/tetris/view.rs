//! Draws a game: the field, what is held and coming, and the figures.

use super::effects::Effects;
use super::layout::{Layout, shows_row};
use crate::games::falling::solo::draw_box;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::tetris::{Block, Field, Game, Kind, Piece, Rule, Rules, Status};
use crate::text::text;
use crate::ui::{Grid, Painter, Rect};

/// The frame turns red from this height on.
const DANGER_HEIGHT: i32 = 16;
/// A clock in play shows tenths of a second at the finest.
pub const TICKS_A_TENTH: u32 = TICKS_PER_SECOND / 10;
/// The most that [`still_ticks`] stands for, up to the tick after them.
pub const LONGEST_STILL_MS: f32 = (TICKS_A_TENTH + 1) as f32 * 1000.0 / TICKS_PER_SECOND as f32;

/// A fading stack is gone so long after the last clear.
const FADE_TICKS: u32 = 6 * TICKS_PER_SECOND;

/// The end of a game shows any stack.
pub fn stack_opacity(game: &Game) -> f32 {
    match game.rules()[Rule::Stack] {
        _ if game.status() != Status::Playing => 1.0,
        Rules::INVISIBLE => 0.0,
        Rules::FADING => {
            FADE_TICKS.saturating_sub(game.ticks() - game.figures().last_clear_at) as f32
                / FADE_TICKS as f32
        }
        _ => 1.0,
    }
}

/// Between two pieces it will be, for the next.
pub fn is_hold_ready(game: &Game) -> bool {
    game.can_hold() || game.status() == Status::Playing && game.piece().is_none()
}

pub fn is_in_danger(game: &Game) -> bool {
    game.field().height() >= DANGER_HEIGHT
}

pub fn draw_field(painter: &mut Painter, grid: &Grid, game: &Game, effects: &Effects) {
    let theme = painter.theme;
    let is_in_danger = is_in_danger(game);
    let edge = if is_in_danger { theme.danger } else { theme.edge };
    painter.well(grid.field, grid.cell, edge);
    if is_in_danger {
        let top = Rect { h: 5 * grid.cell, ..grid.field };
        painter.gradient(
            top,
            theme.danger.faded(0.15 + 0.25 * effects.pulse(game.ticks())),
            theme.danger.faded(0.0),
        );
    }
    draw_meter(painter, game, grid);
    effects.draw_behind(painter, grid);
    painter.opacity = stack_opacity(game);
    for (y, row) in (0..).zip(game.field().rows()).filter(|(y, _)| shows_row(*y)) {
        let lift = effects.lift(y, grid.cell);
        for (x, block) in (0..).zip(row) {
            if let Some(block) = *block {
                let block = if effects.has_petrified(y) { Block::Garbage } else { block };
                painter.block(grid.square(x, y).moved(0, -lift), block);
            }
        }
    }
    painter.opacity = 1.0;
}

pub fn squares(grid: &Grid, piece: Piece) -> impl Iterator<Item = Rect> {
    piece.cells().into_iter().filter(|&(_, y)| shows_row(y)).map(|(x, y)| grid.square(x, y))
}

pub fn draw_ghost(painter: &mut Painter, grid: &Grid, ghost: Piece, effects: &Effects) {
    let color = painter.theme.block(Block::Piece(ghost.kind()));
    for square in squares(grid, ghost) {
        painter.ghost_block(square.moved(0, -effects.lift(ghost.bottom(), grid.cell)), color);
    }
}

/// The piece pales as its lock delay runs out.
pub fn draw_falling(painter: &mut Painter, grid: &Grid, piece: Piece, lock_percent: u32) {
    for square in squares(grid, piece) {
        painter.block(square, Block::Piece(piece.kind()));
        painter.fill(square, painter.theme.light.faded(lock_percent as f32 / 250.0));
    }
}

/// A place to aim the piece at.
pub fn draw_target(painter: &mut Painter, grid: &Grid, target: Piece) {
    for square in squares(grid, target) {
        painter.opacity = 0.45;
        painter.block(square, Block::Piece(target.kind()));
        painter.opacity = 1.0;
        painter.fill(square.inset(grid.cell * 3 / 8), painter.theme.text);
    }
}

pub fn draw_boxes(painter: &mut Painter, layout: &Layout, game: &Game, coming: Vec<Kind>) {
    let preview_cell = &layout.preview_cell;
    if let Some(hold) = layout.hold {
        let area = draw_box(painter, hold, text!("queue-hold"));
        if let Some(kind) = game.held() {
            draw_preview(painter, area, *preview_cell, kind, is_hold_ready(game));
        }
    }
    if let Some(next) = layout.next {
        let mut area = draw_box(painter, next, text!("queue-next"));
        for kind in coming.into_iter().take(layout.previews) {
            draw_preview(painter, area.cut_top(3 * preview_cell), *preview_cell, kind, true);
        }
    }
}

pub fn draw_preview(painter: &mut Painter, area: Rect, cell: i32, kind: Kind, is_usable: bool) {
    let cells = kind.matrix().cells();
    let (bottom, top) = (cells[0].1, cells[3].1);
    let shape = area.centered(kind.matrix().size() * cell, (top - bottom + 1) * cell);
    for (x, y) in cells {
        let square = Rect::new(shape.x + x * cell, shape.y + (top - y) * cell, cell, cell);
        painter.block(square, if is_usable { Block::Piece(kind) } else { Block::Garbage });
    }
}

/// How many of the coming ticks would leave a game alone looking as it does.
pub fn still_ticks(game: &Game) -> u32 {
    let look = |game: &Game| {
        (
            game.piece(),
            game.lock_percent(),
            game.ticks() / TICKS_A_TENTH,
            game.field().height(),
            game.incoming(),
        )
    };
    let (mut later, mut ticks) = (game.clone(), 0);
    if game.status() == Status::Playing && !is_in_danger(game) {
        later.tick();
        while look(&later) == look(game) && ticks < TICKS_A_TENTH {
            later.tick();
            ticks += 1;
        }
    }
    ticks
}

/// A notch up the field's left side for each row that waits: wide and red once it may rise.
fn draw_meter(painter: &mut Painter, game: &Game, grid: &Grid) {
    let (unit, theme) = (painter.metrics.unit, painter.theme);
    for row in 0..game.incoming().min(Field::VISIBLE as u32) {
        let (width, color) =
            if row < game.incoming_due() { (4, theme.danger) } else { (2, theme.accent) };
        let square = grid.square(0, row as i32);
        painter.fill(
            Rect::new(square.x - width * unit, square.y + 1, width * unit, square.h - 1),
            color,
        );
    }
}
