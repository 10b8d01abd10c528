//! Endless and Rocks: one player, for a high score.

use super::animation::Animation;
use super::field_view::{FieldView, HEADROOM};
use super::{LISTING, side_view, wording};
use crate::audio::Sound;
use crate::formats::link::Start;
use crate::rules::Change;
use crate::rules::puyo::{Event, Field, Game, Mode, Setup};
use crate::screens::Context;
use crate::screens::catalogue::Listing;
use crate::screens::dialog::Dialog;
use crate::screens::session::solo::{LABEL_UNITS, Solo, draw_box};
use crate::screens::session::{Places, Round};
use crate::store::Entry;
use crate::ui::words::{clock, grouped};
use crate::ui::{Painter, Rect, Stage};

/// A field between two columns, and the box for the coming pairs, cut from the right one.
pub(super) fn layout(stage: &Stage, context: &Context) -> (Solo, Rect) {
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

pub struct SoloRound {
    start: Start<Mode>,
    game: Game,
    animation: Animation,
    place: Option<usize>,
}

impl SoloRound {
    pub fn new(start: Start<Mode>, setup: Setup) -> SoloRound {
        let game = Game::new(setup);
        SoloRound { start, animation: Animation::new(&game), game, place: None }
    }
}

impl Round for SoloRound {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn mode(&self) -> &'static str {
        self.start.mode.name()
    }

    fn again(&self, context: &Context) -> Box<dyn Round> {
        super::round(self.start.clone(), context)
    }

    fn apply(&mut self, _seat: usize, change: Change) {
        self.game.apply(change);
    }

    fn tick(&mut self) {
        self.game.tick();
    }

    fn follow_events(&mut self, context: &mut Context) -> bool {
        super::follow_handling(&mut self.game, context);
        let (events, game) = (self.animation.follow(&mut self.game, true, context), &self.game);
        if events.contains(&Event::Lost) {
            context.sounds.push(Sound::GameOver);
            let entry = Entry {
                chain: Some(game.best_chain()),
                ..context.entry(game.score(), game.level(), game.ticks())
            };
            self.place = context.store.record(&self.table(), entry, None);
        }
        events.iter().any(|event| matches!(event, Event::Locked(_)))
    }

    fn is_over(&self) -> bool {
        self.game.is_lost()
    }

    fn result(&self, context: &Context) -> Dialog {
        let game = &self.game;
        let figures = vec![
            ("Score", game.score()),
            ("Best chain", game.best_chain().into()),
            ("Level", game.level().into()),
        ];
        Dialog::game_over(figures, self.place, context)
    }

    /// Fewer colours make an easier game, so each number has its own table.
    fn table(&self) -> String {
        match self.game.setup().colours {
            4 => format!("puyo/{}", self.start.mode.name()),
            colours => format!("puyo/{}?colours={colours}", self.start.mode.name()),
        }
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        Places::of(&layout(stage, context).0, stage, context)
    }

    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, is_waiting: bool) {
        let ((solo, next), game) = (layout(stage, context), &self.game);
        let figures = [
            ("CHAIN", game.best_chain().to_string()),
            ("LEVEL", game.level().to_string()),
            ("TIME", clock(game.ticks())),
        ];
        solo.draw_figures(painter, solo.left, &grouped(game.score()), &figures);
        let view = FieldView {
            grid: solo.grid,
            game,
            animation: &self.animation,
            shows_pair: !is_waiting,
            shows_aids: context.settings().ghost,
        };
        draw_game(painter, &view, next, context);
    }

    fn report(&self) -> String {
        self.animation.report.clone()
    }

    fn board(&self, obeys_keys: bool) -> String {
        wording::board(&self.game, obeys_keys)
    }

    fn is_moving(&self) -> bool {
        self.animation.is_moving()
    }
}
