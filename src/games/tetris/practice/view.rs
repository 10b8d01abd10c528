//! Draws the position, in play and in the editor alike.

use super::study::Study;
use crate::games::tetris::effects::Effects;
use crate::games::tetris::layout::Layout;
use crate::games::tetris::view;
use crate::shell::Context;
use crate::text::text;
use crate::ui::{Painter, Rect, Stage, Style};

/// In units, the widths that words beside the game may have.
const LEAST_BESIDE: i32 = 70;
const MOST_BESIDE: i32 = 130;
/// Over the field, a comment must leave the stack in sight. The tools' page has the whole of it.
const LINES_OVER_FIELD: i32 = 4;

pub fn draw(painter: &mut Painter, layout: &Layout, study: &Study, effects: &Effects, ghost: bool) {
    let (grid, game) = (&layout.solo.grid, study.game());
    view::draw_boxes(painter, layout, game, game.previews().collect());
    view::draw_field(painter, grid, game, effects);
    if let Some(goal) = study.goal() {
        view::draw_target(painter, grid, goal);
    }
    if let Some(piece) = game.piece() {
        if ghost {
            view::draw_ghost(painter, grid, game.field().landing(piece), effects);
        }
        view::draw_falling(painter, grid, piece, game.lock_percent());
    }
}

/// The last note, and the page's number and comment: beside the game, or else under the new piece.
pub fn draw_words(
    painter: &mut Painter,
    layout: &Layout,
    stage: &Stage,
    study: &Study,
    context: &Context,
) {
    let (unit, theme, solo) = (painter.metrics.unit, painter.theme, &layout.solo);
    let (mut number, mut comment) = (String::new(), String::new());
    if let Some(mark) = study.bookmark().filter(|mark| mark.is_on_page) {
        comment = mark.comment();
        if study.has_pages() {
            number = text!("page-of", page = mark.index + 1, count = mark.pages.len());
        }
    }

    let (field, style) = (solo.grid.field, Style::text(unit, theme.text));
    let width = (solo.left.x - stage.area.x - 12 * unit).min(MOST_BESIDE * unit);
    let beside = Rect { x: solo.left.x - 6 * unit - width, w: width, ..field };
    let (mut area, mut style, most) = match width >= LEAST_BESIDE * unit {
        true => (stage.clear_of_buttons(beside, 3 * unit), style.right(), field.h / (16 * unit)),
        false => (field.inset_by(unit, 2 * solo.grid.cell), style.centered(), LINES_OVER_FIELD),
    };
    let advice = study.advice();
    let texts = [(&advice, theme.accent), (&number, theme.dim_text), (&comment, theme.text)];
    for (text, color) in texts {
        style.color = color;
        let lines = context.atlas.wrap(text, area.w, style);
        for (count, &line) in (1..=most).zip(&lines) {
            let is_cut = count == most && lines.len() as i32 > most;
            let ellipsis = if is_cut { "…" } else { "" };
            let line = painter.shortened(&format!("{line}{ellipsis}"), area.w, style);
            painter.rimmed_text(&line, area.cut_top(style.leading()), style);
        }
    }
}
