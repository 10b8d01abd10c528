//! What the arcade puts out for a frame: its picture, its sound, its page text, and whether it rests.

use super::app::App;
use super::stack::Top;
use crate::audio::{Cues, Music, Tune, Volumes};
use crate::platform::{Bitmap, Picture};
use crate::store::PieceSet;
use crate::ui::scenery::{Mood, Scene};
use crate::ui::{Painter, TopBar, eased};

const SCREEN_CHANGE_MS: f64 = 160.0;
const SCENE_CHANGE_MS: f64 = 900.0;
/// In units, how far a page slides in from.
const SLIDE_UNITS: f32 = 14.0;
/// The longest that a room goes without a frame.
const ROOM_FRAME_MS: f64 = 100.0;

impl App {
    pub fn texture(&self) -> &Bitmap {
        &self.context.atlas.bitmap
    }

    fn mood(&self) -> Mood {
        match self.stack.top() {
            Top::Page(page) => page.mood(),
            Top::Match(session) => session.play.mood(),
        }
    }

    pub(super) fn set_scene(&mut self) {
        let scenes = self.stack.game().map_or(&[Scene::Arcade][..], |game| game.scenes());
        let fade_ms = if self.arrival() < 1.0 { SCREEN_CHANGE_MS } else { SCENE_CHANGE_MS };
        self.backdrop.show(
            scenes[self.mood().stage as usize % scenes.len()],
            fade_ms,
            &self.context,
        );
        self.backdrop.time_frame(self.context.now, self.is_moving() && self.still_for() == 0.0);
        if self.depth.0 != self.stack.depth() {
            self.depth = (self.stack.depth(), self.stack.depth() < self.depth.0);
        }
    }

    pub fn draw(&self, picture: &mut Picture) {
        self.paint(&mut self.painter(picture));
    }

    pub fn take_cues(&mut self) -> Cues {
        let settings = self.context.settings();
        let volumes = Volumes { music: settings.music.heard(), effects: settings.effects.heard() };
        let music = match self.stack.top() {
            Top::Page(page) => match page.music(&self.context) {
                Music::Paused if !self.stack.holds_play() => Music::Playing(Tune::Menu),
                own => own,
            },
            Top::Match(session) => session.music(),
        };
        let sounds = std::mem::take(&mut self.effects.sounds);
        let mood = self.mood();
        Cues { music, volumes, sounds, intensity: mood.intensity(), pan: (60.0 * mood.side) as i8 }
    }

    pub fn status(&self) -> String {
        let screen = match self.stack.top() {
            Top::Page(page) => page.describe(&self.context),
            Top::Match(session) => session.describe(&self.context),
        };
        screen + &self.notices.describe()
    }

    pub fn board(&self) -> String {
        match self.stack.top() {
            Top::Page(page) => page.board(),
            Top::Match(session) => session.play.board(),
        }
    }

    pub fn is_moving(&self) -> bool {
        self.dispatcher.needs_frames()
            || self.is_covered()
            || self.is_top_moving()
            || self.stack.room_place().is_some()
    }

    fn is_top_moving(&self) -> bool {
        match self.stack.top() {
            Top::Page(page) => page.is_moving(&self.context),
            Top::Match(session) => session.is_moving(&self.context),
        }
    }

    /// While it is moving, the milliseconds for which frames would all the same show nothing new.
    pub fn still_for(&self) -> f64 {
        match self.stack.top() {
            _ if self.is_covered() || self.dispatcher.needs_frames() => 0.0,
            _ if !self.is_top_moving() => ROOM_FRAME_MS,
            Top::Match(session) => (session.still_until() - self.context.now).max(0.0),
            Top::Page(_) => 0.0,
        }
    }

    pub fn painter<'a>(&'a self, picture: &'a mut Picture) -> Painter<'a> {
        let context = &self.context;
        let mut painter = Painter::new(&context.atlas, context.theme(), context.metrics, picture);
        painter.patterns = context.settings().patterns;
        painter.has_bold_pieces = context.settings().pieces == PieceSet::Bold;
        painter.skin = context.settings().skin;
        painter
    }

    pub fn paint(&self, painter: &mut Painter) {
        self.backdrop.draw(painter, self.mood(), &self.context);
        let way = if self.depth.1 { -SLIDE_UNITS } else { SLIDE_UNITS };
        let slide = if self.context.is_calm() { 0.0 } else { way * (1.0 - eased(self.arrival())) };
        match self.stack.top() {
            Top::Page(page) => painter
                .shifted(slide as i32 * painter.metrics.unit, |it| page.draw(it, &self.context)),
            Top::Match(session) => session.draw(painter, &self.context),
        }
        if self.arrival() < 1.0 {
            // It starts half clear, so that the first frame already shows the new screen.
            painter.fill(
                painter.metrics.screen,
                painter.theme.backdrop.faded(0.6 * (1.0 - self.arrival())),
            );
        }
        self.notices.draw(painter, self.top_bar(), &self.context);
    }

    pub(super) fn top_bar(&self) -> Option<TopBar> {
        match self.stack.top() {
            Top::Page(page) => page.top_bar(&self.context),
            Top::Match(session) => {
                (!session.is_veiled(&self.context)).then(|| session.play.top_bar(&self.context))
            }
        }
    }

    fn arrival(&self) -> f32 {
        self.context.progress(self.screen_changed, SCREEN_CHANGE_MS)
    }

    fn is_covered(&self) -> bool {
        self.notices.is_showing() || self.arrival() < 1.0 || self.backdrop.is_fading()
    }
}
