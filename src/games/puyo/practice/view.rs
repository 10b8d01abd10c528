//! Draws a field that stands still, and the marks that explain its chain.

use super::chain::{Chain, numbers};
use crate::games::falling::solo::Solo;
use crate::games::puyo::animation::Animation;
use crate::rules::puyo::{Field, Link, Puyo};
use crate::ui::{Grid, Icon, Painter, Pose, Rect, Stage, Style};

/// Its puyos may be in the air. Those of `popping` look as if they were about to burst.
pub fn draw_still(painter: &mut Painter, grid: Grid, field: &Field, popping: Option<&Link>) {
    let theme = painter.theme;
    painter.well(grid.field, grid.cell, theme.edge);
    let entry = grid.square(Field::ENTRY.0, Field::ENTRY.1);
    painter.icon(Icon::CROSS, entry, (grid.cell / 16).max(1), theme.danger.faded(0.45));
    for (x, y) in (0..Field::WIDTH).flat_map(|x| (0..Field::HEIGHT).map(move |y| (x, y))) {
        let Some(puyo) = field.get(x, y) else { continue };
        let is_popping = popping.is_some_and(|link| link.cells.contains(&(x, y, puyo)));
        let glow = if is_popping { 0.45 } else { 0.0 };
        painter.opacity = if y < Field::VISIBLE { 1.0 } else { 0.45 };
        painter.puyo(
            grid.square(x, y),
            puyo,
            Pose { glow, is_popping, ..Pose::in_field(field, x, y) },
        );
    }
    painter.opacity = 1.0;
}

/// A puyo that is yet to be put there.
pub fn draw_faint(painter: &mut Painter, square: Rect, puyo: Puyo) {
    painter.opacity = 0.5;
    painter.puyo(square.inset(square.w / 7), puyo, Pose::default());
    painter.opacity = 1.0;
}

fn number_scale(square: Rect) -> i32 {
    // The smallest type is for cells that can hold no other.
    ((square.w + 12) / 22).max(if square.w < 26 { 1 } else { 2 })
}

/// Marks a puyo that sets the chain off.
pub fn draw_bolt(painter: &mut Painter, mut square: Rect) {
    let (theme, scale) = (painter.theme, (square.w / 21).max(1));
    let plate = square.cut_bottom(11 * scale).cut_right(9 * scale);
    painter.fill(plate, theme.accent);
    painter.icon(Icon::BOLT, plate, scale, theme.on_accent);
}

/// A number has a plate of its own, so that it reads alike on every colour. It keeps to a corner,
/// since the face tells the colour too.
pub fn draw_number(painter: &mut Painter, mut square: Rect, number: u32, is_first: bool) {
    let (theme, scale, digits) = (painter.theme, number_scale(square), number.to_string());
    let (ground, ink) =
        if is_first { (theme.accent, theme.on_accent) } else { (theme.cell, theme.text) };
    let style = Style::text(scale, ink).centered();
    let width = painter.width(&digits, style).max(5 * scale) + 2 * scale;
    let plate = square.cut_bottom(9 * scale).cut_right(width);
    painter.fill(plate, ground);
    painter.text(&digits, plate, style);
}

/// Numbers the chain's puyos, which are where `animation` has them.
pub fn draw_numbers(painter: &mut Painter, grid: Grid, chain: &Chain, animation: &Animation) {
    for (x, y, number) in numbers(chain.field, 1) {
        if !chain.is_trigger(x, y) {
            let above = (animation.descent(x, y).above * grid.cell as f32) as i32;
            draw_number(painter, grid.square(x, y).moved(0, -above), number, number == 1);
        }
    }
}

pub fn draw_trigger(painter: &mut Painter, grid: Grid, chain: &Chain) {
    let Some(trigger) = chain.trigger else { return };
    let top = chain.field.height(trigger.x);
    for y in top - trigger.count..top {
        let square = grid.square(trigger.x, y);
        draw_faint(painter, square, Puyo::Coloured(trigger.colour));
        draw_bolt(painter, square);
    }
}

/// In the row of the tray, which Practice has no other use for.
pub fn draw_caption(painter: &mut Painter, solo: &Solo, stage: &Stage, chain: &Chain) {
    let (unit, row) = (painter.metrics.unit, solo.grid.square(0, Field::HEIGHT));
    let mut line = Rect { x: solo.left.x, w: solo.right.right() - solo.left.x, ..row };
    if stage.top.overlaps(line) {
        line = line.centered(line.w.min(stage.top.middle.w), line.h);
    }
    painter.text(&chain.words()[0], line, Style::text(unit, painter.theme.accent).centered());
}
