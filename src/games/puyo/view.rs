//! Draws a game: alone between two columns, or in one seat of two.

use super::animation::Animation;
use super::field_picture::{FieldPicture, HEADROOM};
use super::listing::LISTING;
use super::{side_view, wording};
use crate::audio::Sound;
use crate::games::falling::solo::{LABEL_UNITS, Solo, draw_box};
use crate::games::falling::{FieldView, SeatLayout};
use crate::rules::TICKS_PER_SECOND;
use crate::rules::play::{Event, Game};
use crate::rules::puyo::Field;
use crate::shell::{Context, Listing};
use crate::text::text;
use crate::ui::scenery::Mood;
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
pub(super) fn draw_game(painter: &mut Painter, view: &FieldPicture, next: Rect, context: &Context) {
    let previews = usize::from(context.settings().previews);
    if previews > 0 {
        let inside = draw_box(painter, next, text!("queue-next"));
        side_view::draw_previews(painter, inside, view.game, !view.shows_pair, previews);
    }
    side_view::draw_tray(painter, view.grid, view.game);
    view.draw(painter);
}

impl FieldView for Animation {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn take_in(
        &mut self,
        game: &Game,
        events: &[&Event],
        is_person: bool,
        context: &Context,
    ) -> Vec<Sound> {
        let Game::Puyo(game) = game else { return Vec::new() };
        let own =
            |event: &&Event| if let Event::Puyo(it) = event { Some(it.clone()) } else { None };
        let sounds =
            self.follow(&Vec::from_iter(events.iter().filter_map(own)), game, is_person, context);
        if events
            .iter()
            .any(|event| matches!(event, Event::Attacked(it) if it.offset > 0 && it.sent > 0))
        {
            self.say(text!("counter").to_owned());
        }
        sounds
    }

    fn report(&self) -> &str {
        &self.report
    }

    fn reword(&mut self, game: &Game) {
        if let Game::Puyo(game) = game {
            self.report = wording::figures(game);
        }
    }

    fn board(&self, game: &Game, shows_piece: bool) -> String {
        if let Game::Puyo(game) = game { wording::board(game, shows_piece) } else { String::new() }
    }

    fn mood(&self, game: &Game) -> Mood {
        let Game::Puyo(game) = game else { return Mood::default() };
        let column =
            game.piece().map(|it| it.x).or(self.link().and_then(|it| Some(it.1.cells.first()?.0)));
        let threat =
            game.field().height(Field::ENTRY.0) + game.tray().total().min(30) as i32 / Field::WIDTH;
        Mood {
            stage: game.level().saturating_sub(1),
            seconds: game.ticks() as f32 / TICKS_PER_SECOND as f32,
            energy: self.impact.energy(),
            danger: ((threat - 7) as f32 / 4.0).clamp(0.0, 1.0),
            level: game.level(),
            streak: game.links(),
            side: column.map_or(0.0, |x| (x as f32 - 2.5) / 2.5),
            is_solo: false,
        }
    }

    fn is_moving(&self) -> bool {
        Animation::is_moving(self)
    }

    fn solo_layout(&self, _game: &Game, stage: &Stage, context: &Context) -> Solo {
        layout(stage, context).0
    }

    fn draw_solo(
        &self,
        painter: &mut Painter,
        game: &Game,
        stage: &Stage,
        context: &Context,
        is_waiting: bool,
    ) {
        let Game::Puyo(game) = game else { return };
        let (solo, next) = layout(stage, context);
        let figures = [
            (text!("chain"), game.best_chain().to_string()),
            (text!("level"), game.level().to_string()),
            (text!("time"), clock(game.ticks())),
        ];
        solo.draw_figures(painter, solo.left, &grouped(game.score()), &figures);
        let shows_aids = context.settings().ghost;
        let view = FieldPicture {
            grid: self.impact.sway(solo.grid),
            game,
            animation: self,
            shows_pair: !is_waiting,
            shows_aids,
        };
        draw_game(painter, &view, next, context);
    }

    fn draw_seat(
        &self,
        painter: &mut Painter,
        game: &Game,
        seat: &SeatLayout,
        context: &Context,
        is_waiting: bool,
    ) {
        let Game::Puyo(game) = game else { return };
        if seat.next.w > 0 {
            let next = Rect { h: seat.next.h.min(3 * seat.next.w), ..seat.next };
            painter.panel(next);
            let (inside, previews) =
                (next.inset(painter.metrics.unit), context.settings().previews);
            side_view::draw_previews(painter, inside, game, is_waiting, previews.into());
        }
        side_view::draw_tray(painter, seat.grid, game);
        let shows_aids = context.settings().ghost && seat.is_a_persons;
        FieldPicture {
            grid: self.impact.sway(seat.grid),
            game,
            animation: self,
            shows_pair: !is_waiting,
            shows_aids,
        }
        .draw(painter);
    }
}
