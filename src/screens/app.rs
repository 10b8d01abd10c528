//! The stack of screens, with the menu at the bottom.

use super::menu::Home;
use super::notices::Notices;
use super::{Context, Goto, Request, Screen, backdrop, catalogue, chess, import, sound_buttons};
use crate::audio::{Cues, Sound, Volumes};
use crate::formats::chess_text::ChessText;
use crate::formats::text::decode;
use crate::platform::{Bitmap, Input, Picture, Pointer, PointerPhase, Preferences, TimedInput};
use crate::store::Store;
use crate::ui::keys::{self, Action, Device};
use crate::ui::{Metrics, Painter};

const SCREEN_CHANGE_MS: f64 = 160.0;

/// The whole arcade as inputs in, and quads and cues out. It needs no window.
pub struct App {
    pub(super) context: Context,
    stack: Vec<Box<dyn Screen>>,
    screen_changed: f64,
    notices: Notices,
}

impl App {
    pub fn new(store: Store, metrics: Metrics, preferences: Preferences) -> App {
        let context = Context::new(store, metrics, preferences);
        App {
            stack: vec![Box::new(Home::new(&context))],
            context,
            screen_changed: f64::MIN,
            notices: Notices::default(),
        }
    }

    pub fn texture(&self) -> &Bitmap {
        &self.context.atlas.bitmap
    }

    /// Each input acts at its own time, so the frame rate makes no difference to a game.
    pub fn update(&mut self, now: f64, inputs: &[TimedInput], metrics: Metrics) {
        self.context.metrics = metrics;
        for TimedInput { time, input } in inputs {
            self.advance_to(time.min(now));
            self.handle(input);
        }
        self.advance_to(now);
        if let Some(screen) = self.stack.last_mut() {
            screen.think(&mut self.context);
        }
        for notice in
            self.context.store.take_notices().into_iter().chain(self.context.notices.drain(..))
        {
            self.notices.add(notice);
        }
        self.context.news.drain(..).for_each(|news| self.notices.add_news(news));
        self.notices.advance(self.context.now);
    }

    pub fn open_chess(&mut self, text: ChessText) {
        self.stack.push(chess::open_text(text, &mut self.context));
    }

    pub fn draw(&self, picture: &mut Picture) {
        self.paint(&mut self.painter(picture));
    }

    pub fn take_cues(&mut self) -> Cues {
        let settings = self.context.settings();
        let volumes = Volumes { music: settings.music.heard(), effects: settings.effects.heard() };
        Cues {
            music: self.top().music(&self.context),
            volumes,
            sounds: std::mem::take(&mut self.context.sounds),
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    pub fn status(&self) -> String {
        self.top().describe(&self.context) + &self.notices.describe()
    }

    pub fn board(&self) -> String {
        self.top().board()
    }

    pub fn is_moving(&self) -> bool {
        self.top().is_moving(&self.context) || self.notices.is_showing() || self.arrival() < 1.0
    }

    /// While it is moving, the milliseconds for which frames would all the same show nothing new.
    pub fn still_for(&self) -> f64 {
        let is_covered = self.notices.is_showing() || self.arrival() < 1.0;
        if is_covered { 0.0 } else { (self.top().still_until() - self.context.now).max(0.0) }
    }

    pub(super) fn painter<'a>(&'a self, picture: &'a mut Picture) -> Painter<'a> {
        let context = &self.context;
        let mut painter = Painter::new(&context.atlas, context.theme(), context.metrics, picture);
        painter.patterns = context.settings().patterns;
        painter
    }

    pub(super) fn paint(&self, painter: &mut Painter) {
        backdrop::draw(painter);
        self.top().draw(painter, &self.context);
        if self.arrival() < 1.0 {
            // It starts half clear, so that the first frame already shows the new screen.
            painter.fill(
                painter.metrics.screen,
                painter.theme.backdrop.faded(0.6 * (1.0 - self.arrival())),
            );
        }
        self.notices.draw(painter, &self.context);
    }

    fn arrival(&self) -> f32 {
        self.context.progress(self.screen_changed, SCREEN_CHANGE_MS)
    }

    fn top(&self) -> &dyn Screen {
        self.stack[self.stack.len() - 1].as_ref()
    }

    fn advance_to(&mut self, time: f64) {
        self.context.now = self.context.now.max(time);
        if let Some(screen) = self.stack.last_mut() {
            screen.advance(&mut self.context);
        }
    }

    fn handle(&mut self, input: &Input) {
        let (told, goto) = (self.context.notices.len(), self.route(input));
        if matches!(input, Input::Paste(_) | Input::File(_)) {
            self.notices.replace_refusal(self.context.notices.get(told).cloned());
        }
        let Some(goto) = goto else { return };
        self.screen_changed = self.context.now;
        match goto {
            Goto::Open(screen) => self.stack.push(screen),
            Goto::Play(link) => match catalogue::open(&link, &mut self.context) {
                Ok(screen) => self.stack.extend(screen),
                Err(error) => self.notices.add(format!("Bad link: {error}.")),
            },

            Goto::Begin(screen) => {
                self.stack
                    .truncate(self.stack.iter().take_while(|screen| screen.is_menu()).count());
                self.stack.push(screen);
            }
            Goto::Back => {
                self.context.sounds = vec![Sound::MenuBack];
                self.stack.truncate(1.max(self.stack.len() - 1));

                if let Some(screen) = self.stack.iter_mut().rfind(|screen| !screen.is_page()) {
                    screen.return_to(&mut self.context);
                }
            }
        }
    }

    /// Acts on what is the same on every screen, and hands the rest to the one on top.
    fn route(&mut self, input: &Input) -> Option<Goto> {
        let is_mute = |key| {
            self.context.bindings.action(key) == Some(Action::Mute) && !self.top().takes_every_key()
        };
        match input {
            Input::Link(link) => return self.follow(link),
            Input::Preferences(preferences) => self.context.preferences = *preferences,
            Input::File(bytes) => return self.import(bytes),
            Input::News(news) => self.notices.add_news(news.clone()),
            Input::Trouble(notice) => self.notices.add(notice.clone()),
            Input::LeftFullScreen => {
                self.context.change_settings(|settings| settings.full_screen = false)
            }
            Input::KeyDown { key, repeat: false } if is_mute(key) => {
                sound_buttons::toggle_all(&mut self.context)
            }
            _ if self.notices.is_dismissed_by(input, &self.context) => return None,
            _ => {}
        }
        let goto = self.stack.last_mut()?.handle(input, &mut self.context);
        // Afterwards, since the layout can change with it, and the press was meant for the old one.
        self.context.device = device_of(input).unwrap_or(self.context.device);
        goto
    }

    /// A file opens on whatever screen it arrives. A game in play is paused, not lost.
    fn import(&mut self, bytes: &[u8]) -> Option<Goto> {
        self.route(&Input::FocusLost);
        import::open(decode(bytes), &mut self.context)
    }

    fn follow(&mut self, link: &str) -> Option<Goto> {
        // A game is paused before it is left, which is when it stores what it must.
        self.route(&Input::FocusLost);
        self.stack.truncate(1);
        link.clone_into(&mut self.context.opened_link);
        Some(Goto::Play(link.to_owned()))
    }
}

fn device_of(input: &Input) -> Option<Device> {
    match input {
        Input::KeyDown { key, .. } if keys::pad_button(key).is_some() => Some(Device::Gamepad),
        Input::KeyDown { .. } => Some(Device::Keyboard),
        Input::Pointer(Pointer { is_touch: true, phase: PointerPhase::Down, .. }) => {
            Some(Device::Touch)
        }
        _ => None,
    }
}
