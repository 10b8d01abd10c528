//! One field as it is seen and heard: alone between two columns, or in one seat of two.

use super::effects::Effects;
use super::layout::Layout;
use super::sounds::sounds_of;
use super::{panel, view, wording};
use crate::audio::Sound;
use crate::rules::tetris::{Event, Field, Game};
use crate::screens::Context;
use crate::screens::play::SeatLayout;
use crate::screens::session::solo::LABEL_UNITS;
use crate::ui::{Grid, Painter, Rect, Stage, Style};

#[derive(Default)]
pub struct Animation {
    effects: Effects,
    was_in_danger: bool,
    /// The last event, for a screen reader.
    pub report: String,
}

impl Animation {
    pub fn new(game: &Game) -> Animation {
        Animation { report: wording::report(&[], game), ..Animation::default() }
    }

    /// Takes in the game's events, and sounds them. Of the computer's, only garbage is heard.
    pub fn follow(
        &mut self,
        events: Vec<Event>,
        game: &Game,
        is_person: bool,
        context: &mut Context,
    ) {
        self.effects.advance(context.now, context.reduces_motion());
        let sounds = sounds_of(&events).into_iter();
        context.sounds.extend(sounds.filter(|sound| is_person || matches!(sound, Sound::Rocks(_))));
        if events.iter().any(|event| matches!(event, Event::Locked(_))) {
            self.report = wording::report(&events, game);
            let is_in_danger = view::is_in_danger(game);
            if is_person && is_in_danger && !self.was_in_danger && game.piece().is_some() {
                context.sounds.push(Sound::Danger);
            }
            self.was_in_danger = is_in_danger;
        }
        events.into_iter().for_each(|event| self.effects.add(event));
    }

    pub fn is_moving(&self) -> bool {
        self.effects.is_moving()
    }

    /// How many of the coming ticks would leave `game`, played alone, looking as it does.
    pub fn still_ticks(&self, game: &Game) -> u32 {
        if self.effects.rests_for(view::LONGEST_STILL_MS) { view::still_ticks(game) } else { 0 }
    }

    pub fn draw_solo(
        &self,
        painter: &mut Painter,
        game: &Game,
        stage: &Stage,
        context: &Context,
        is_waiting: bool,
    ) {
        let layout = Layout::of(game.setup().mode, stage, context);
        let upcoming = game.piece().filter(|_| is_waiting).map(|piece| piece.kind());
        view::draw_boxes(painter, &layout, game, upcoming);
        panel::draw(painter, &layout.solo, game);
        self.draw_field(painter, game, &layout.solo.grid, context.settings().ghost, is_waiting);
    }

    pub fn draw_seat(
        &self,
        painter: &mut Painter,
        game: &Game,
        seat: &SeatLayout,
        context: &Context,
        is_waiting: bool,
    ) {
        let unit = painter.metrics.unit;
        let cell = ((seat.next.w - 3 * unit) / 4).min(seat.grid.cell * 3 / 4).max(1);
        let mut draw_box = |area: Rect, label: &str, kinds: &[_], is_usable| {
            let head = unit * if area.w >= 25 * unit { LABEL_UNITS - 2 } else { 1 };
            let room = ((area.h - head - unit) / (3 * cell)).max(1) as usize;
            let mut area =
                Rect { h: 3 * cell * kinds.len().clamp(1, room) as i32 + head + unit, ..area };
            painter.panel(area);
            let style = Style::text(unit, painter.theme.dim_text).centered();
            painter.text(
                if head > unit { label } else { "" },
                area.cut_top(head).moved(0, 2 * unit),
                style,
            );
            for &kind in kinds.iter().take(room) {
                view::draw_preview(painter, area.cut_top(3 * cell), cell, kind, is_usable);
            }
        };
        let upcoming = game.piece().filter(|_| is_waiting).map(|piece| piece.kind());
        let shown = game.setup().mode.previews().min(context.settings().previews.into());
        if seat.next.w > 0 && shown > 0 {
            draw_box(
                seat.next,
                "NEXT",
                &Vec::from_iter(upcoming.into_iter().chain(game.previews()).take(shown)),
                true,
            );
        }
        if seat.hold.w > 0 && game.setup().mode.has_hold() {
            draw_box(seat.hold, "HOLD", game.held().as_slice(), game.can_hold());
        }
        self.draw_field(
            painter,
            game,
            &seat.grid,
            context.settings().ghost && seat.is_a_persons,
            is_waiting,
        );
        draw_meter(painter, game, &seat.grid);
    }

    fn draw_field(
        &self,
        painter: &mut Painter,
        game: &Game,
        grid: &Grid,
        shows_ghost: bool,
        is_waiting: bool,
    ) {
        view::draw_field(painter, grid, game, &self.effects);
        if let Some(piece) = game.piece().filter(|_| !is_waiting) {
            if shows_ghost {
                view::draw_ghost(painter, grid, game.field().landing(piece), &self.effects);
            }
            view::draw_falling(painter, grid, piece, game.lock_percent());
        }
        self.effects.draw_in_front(painter, grid);
    }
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
