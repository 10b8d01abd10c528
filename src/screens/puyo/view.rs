//! Draws a game: alone between two columns, or in one seat of two.

use super::animation::Animation;
use super::field_view::{FieldView, HEADROOM};
use super::side_view;
use crate::rules::puyo::{Field, Game};
use crate::screens::Context;
use crate::screens::play::SeatLayout;
use crate::screens::session::solo::{LABEL_UNITS, Solo, draw_box};
use crate::ui::words::{clock, grouped};
use crate::ui::{Painter, Rect, Stage};

/// A field between two columns, and the box for the coming pairs, cut from the right one.
pub fn layout(stage: &Stage, context: &Context) -> (Solo, Rect) {
    let unit = context.metrics.unit;
    let mut solo = Solo::new(context.metrics, stage, Field::WIDTH, Field::VISIBLE, HEADROOM);
    let next =
        solo.right.cut_top((LABEL_UNITS + 2) * unit + 4 * solo.grid.cell.min(solo.right.w * 4 / 5));
    solo.right.cut_top(3 * unit);
    (solo, next)
}

/// Draws the field, its tray and its coming pairs.
pub(super) fn draw_game(painter: &mut Painter, view: &FieldView, next: Rect, context: &Context) {
    let previews = usize::from(context.settings().previews);
    if previews > 0 {
        let inside = draw_box(painter, next, "NEXT");
        side_view::draw_previews(painter, inside, view.game, !view.shows_pair, previews);
    }
    side_view::draw_tray(painter, view.grid, view.game);
    view.draw(painter);
}

impl Animation {
    pub fn draw_solo(
        &self,
        painter: &mut Painter,
        game: &Game,
        stage: &Stage,
        context: &Context,
        is_waiting: bool,
    ) {
        let (solo, next) = layout(stage, context);
        let figures = [
            ("CHAIN", game.best_chain().to_string()),
            ("LEVEL", game.level().to_string()),
            ("TIME", clock(game.ticks())),
        ];
        solo.draw_figures(painter, solo.left, &grouped(game.score()), &figures);
        let shows_aids = context.settings().ghost;
        let view = FieldView {
            grid: solo.grid,
            game,
            animation: self,
            shows_pair: !is_waiting,
            shows_aids,
        };
        draw_game(painter, &view, next, context);
    }

    pub fn draw_seat(
        &self,
        painter: &mut Painter,
        game: &Game,
        seat: &SeatLayout,
        context: &Context,
        is_waiting: bool,
    ) {
        if seat.next.w > 0 {
            let next = Rect { h: seat.next.h.min(3 * seat.next.w), ..seat.next };
            painter.panel(next);
            let (inside, previews) =
                (next.inset(painter.metrics.unit), context.settings().previews);
            side_view::draw_previews(painter, inside, game, is_waiting, previews.into());
        }
        side_view::draw_tray(painter, seat.grid, game);
        let shows_aids = context.settings().ghost && seat.is_a_persons;
        FieldView { grid: seat.grid, game, animation: self, shows_pair: !is_waiting, shows_aids }
            .draw(painter);
    }
}
