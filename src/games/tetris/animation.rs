//! One field as it is seen and heard: alone between two columns, or in one seat of two.

use super::effects::Effects;
use super::layout::Layout;
use super::listing::LISTING;
use super::sounds::sounds_of;
use super::{panel, view, wording};
use crate::audio::Sound;
use crate::games::falling::solo::{LABEL_UNITS, Solo};
use crate::games::falling::{FieldView, Hit, SeatLayout};
use crate::rules::play;
use crate::rules::tetris::{Event, Field, Game, Mode, Piece, Rule, Rules, Status};
use crate::shell::{Context, Listing};
use crate::text::text;
use crate::ui::scenery::Mood;
use crate::ui::{Grid, Painter, Rect, Stage, Style};

#[derive(Default)]
pub struct Animation {
    effects: Effects,
    was_in_danger: bool,
    /// Clears in a row, and the side that the piece was last on.
    streak: u32,
    side: f32,
    report: String,
}

impl Animation {
    pub fn new(game: &Game) -> Animation {
        Animation { report: wording::report(&[], game), ..Animation::default() }
    }

    fn follow_piece(&mut self, game: &Game, events: &[Event]) {
        let side_of =
            |piece: Piece| piece.cells().iter().map(|it| it.0 as f32 - 4.5).sum::<f32>() / 18.0;
        for event in events {
            match (event, game.piece()) {
                (Event::Locked(piece), _) => self.side = side_of(*piece),
                (Event::Shifted | Event::Turned(_), Some(piece)) => {
                    self.side = side_of(piece);
                    let is_at_wall =
                        piece.cells().iter().any(|it| it.0 == 0 || it.0 == Field::WIDTH - 1);
                    if is_at_wall && *event == Event::Shifted {
                        self.effects.impact.add(Hit::Wall(self.side.signum()));
                    }
                }
                _ => {}
            }
        }
        if events.iter().any(|it| matches!(it, Event::Locked(_))) {
            let combo = |it: &Event| {
                if let Event::Cleared(clear) = it { Some(clear.combo + 1) } else { None }
            };
            // It ebbs, so that the music does not change with every piece.
            self.streak =
                events.iter().find_map(combo).unwrap_or(0).max(self.streak.saturating_sub(1));
        }
    }

    fn draw_piece(
        &self,
        painter: &mut Painter,
        game: &Game,
        grid: &Grid,
        shows_ghost: bool,
        is_waiting: bool,
    ) {
        if let Some(piece) = game.piece().filter(|_| !is_waiting) {
            if shows_ghost && game.rules()[Rule::Ghost] > 0 {
                view::draw_ghost(painter, grid, game.field().landing(piece), &self.effects);
            }
            view::draw_falling(painter, grid, piece, game.lock_percent());
        }
        self.effects.draw_in_front(painter, grid);
    }
}

impl FieldView for Animation {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    /// Of the computer's events, only garbage is heard.
    fn take_in(
        &mut self,
        game: &play::Game,
        events: &[&play::Event],
        is_person: bool,
        context: &Context,
    ) -> Vec<Sound> {
        let own = |event: &&play::Event| {
            if let play::Event::Tetris(it) = event { Some(it.clone()) } else { None }
        };
        let events = Vec::from_iter(events.iter().filter_map(own));
        self.effects.advance(context.now, context.is_calm());
        if let play::Game::Tetris(game) = game {
            self.follow_piece(game, &events);
        }
        let mut sounds = Vec::from_iter(sounds_of(&events));
        sounds.retain(|sound| is_person || matches!(sound, Sound::Rocks(_)));
        if let (play::Game::Tetris(game), true) =
            (game, events.iter().any(|it| matches!(it, Event::Locked(_))))
        {
            self.report = wording::report(&events, game);
            let is_in_danger = view::is_in_danger(game);
            if is_person && is_in_danger && !self.was_in_danger && game.status() == Status::Playing
            {
                sounds.push(Sound::Danger);
            }
            self.was_in_danger = is_in_danger;
        }
        events.into_iter().for_each(|event| self.effects.add(event));
        sounds
    }

    fn report(&self) -> &str {
        &self.report
    }

    fn reword(&mut self, game: &play::Game) {
        if let play::Game::Tetris(game) = game {
            self.report = wording::report(&[], game);
        }
    }

    fn board(&self, game: &play::Game, shows_piece: bool) -> String {
        let play::Game::Tetris(game) = game else { return String::new() };
        let seen = if view::stack_opacity(game) > 0.0 { game.field() } else { &Field::default() };
        seen.picture(game.piece().filter(|_| shows_piece))
    }

    /// Each mode starts at another scene, and one with no levels moves on by its lines.
    fn mood(&self, game: &play::Game) -> Mood {
        let play::Game::Tetris(game) = game else { return Mood::default() };
        let (mode, level) = (game.setup().mode, game.level());
        let steps =
            if game.rules().has_levels() { level.saturating_sub(1) } else { game.lines() / 20 };
        Mood {
            stage: steps + Mode::ALL.iter().position(|&it| it == mode).unwrap_or(0) as u32,
            seconds: (game.ticks() / view::TICKS_A_TENTH) as f32 / 10.0,
            energy: self.effects.impact.energy(),
            danger: ((game.field().height() - 11) as f32 / 6.0).clamp(0.0, 1.0),
            level,
            streak: self.streak,
            side: self.side,
            is_solo: false,
        }
    }

    fn is_moving(&self) -> bool {
        self.effects.is_moving()
    }

    fn still_ticks(&self, game: &play::Game) -> u32 {
        match game {
            play::Game::Tetris(game) if self.effects.rests_for(view::LONGEST_STILL_MS) => {
                view::still_ticks(game)
            }
            _ => 0,
        }
    }

    fn solo_layout(&self, game: &play::Game, stage: &Stage, context: &Context) -> Solo {
        let rules = if let play::Game::Tetris(game) = game {
            *game.rules()
        } else {
            Rules::of(Mode::Marathon)
        };
        Layout::of(&rules, stage, context).solo
    }

    fn draw_solo(
        &self,
        painter: &mut Painter,
        game: &play::Game,
        stage: &Stage,
        context: &Context,
        is_waiting: bool,
    ) {
        let play::Game::Tetris(game) = game else { return };
        let layout = Layout::of(game.rules(), stage, context);
        let upcoming = game.piece().filter(|_| is_waiting).map(|piece| piece.kind());
        view::draw_boxes(
            painter,
            &layout,
            game,
            upcoming.into_iter().chain(game.previews()).collect(),
        );
        panel::draw(painter, &layout.solo, game, context.settings());
        let grid = self.effects.impact.sway(layout.solo.grid);
        view::draw_field(painter, &grid, game, &self.effects);
        self.draw_piece(painter, game, &grid, context.settings().ghost, is_waiting);
    }

    fn draw_seat(
        &self,
        painter: &mut Painter,
        game: &play::Game,
        seat: &SeatLayout,
        context: &Context,
        is_waiting: bool,
    ) {
        let play::Game::Tetris(game) = game else { return };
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
                &if head > unit { label.to_uppercase() } else { String::new() },
                area.cut_top(head).moved(0, 2 * unit),
                style,
            );
            let bottom = area.bottom();
            for &kind in kinds.iter().take(room) {
                view::draw_preview(painter, area.cut_top(3 * cell), cell, kind, is_usable);
            }
            bottom
        };
        let upcoming = game.piece().filter(|_| is_waiting).map(|piece| piece.kind());
        let shown = game.rules().previews().min(context.settings().previews.into());
        if seat.next.w > 0 && shown > 0 {
            draw_box(
                seat.next,
                text!("queue-next"),
                &Vec::from_iter(upcoming.into_iter().chain(game.previews()).take(shown)),
                true,
            );
        }
        let mut beside = seat.hold;
        if seat.hold.w > 0 && game.rules().has_hold() {
            let bottom = draw_box(
                seat.hold,
                text!("queue-hold"),
                game.held().as_slice(),
                view::is_hold_ready(game),
            );
            beside.cut_top(bottom + 3 * unit - beside.y);
        }
        let grid = self.effects.impact.sway(seat.grid);
        view::draw_field(painter, &grid, game, &self.effects);
        if !is_waiting {
            panel::draw_for_seat(painter, beside, &seat.grid, game, context.settings());
        }
        self.draw_piece(
            painter,
            game,
            &grid,
            context.settings().ghost && seat.is_a_persons,
            is_waiting,
        );
    }
}
