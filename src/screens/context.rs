//! What every screen shares.

use crate::audio::Sound;
use crate::platform::{self, Input, LocalTime, Preferences};
use crate::rules::random::Seed;
use crate::store::{Date, Entry, Motion, Settings, Store, ThemeName, TouchScheme, Verdict};
use crate::ui::keys::{Action, Bindings, Device, Legend};
use crate::ui::{Atlas, Cursor, Form, Metrics, Theme};

/// What only the window or the page can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    /// Copies a link, as a whole address if there is one.
    CopyLink(String),
    Save {
        name: String,
        text: String,
    },
    /// The clipboard's text comes later, as an input.
    Paste,
    /// Lets the player choose a file, which comes later as `Input::File`, like a dropped one.
    OpenFile,
    FullScreen(bool),
    /// Puts a link in the address, for a reload to open. An empty one is the menu.
    ShowLink(String),
}

pub struct Context {
    /// Milliseconds on a clock that never goes back. During an input, it is that input's time.
    pub now: f64,
    pub metrics: Metrics,
    pub preferences: Preferences,
    pub device: Device,
    pub atlas: Atlas,
    pub store: Store,
    pub bindings: Bindings,
    /// Of keys, gamepad and gestures. Labels are too slow to look up on every frame.
    legends: [Legend; 3],
    seat_legends: [Legend; 2],
    /// What this frame plays.
    pub sounds: Vec<Sound>,
    pub requests: Vec<Request>,
    /// The link that the player opened, until they go to the menu.
    pub opened_link: String,
    /// The link that a reload would open.
    pub address: String,
    /// What to tell the player.
    pub notices: Vec<String>,
    /// The same, where nothing is wrong.
    pub news: Vec<String>,
}

impl Context {
    pub fn new(store: Store, metrics: Metrics, preferences: Preferences) -> Context {
        let bindings = Bindings::new(&store.settings().keys);
        Context {
            now: 0.0,
            metrics,
            preferences,
            device: if preferences.is_touch_first { Device::Touch } else { Device::Keyboard },
            atlas: Atlas::new(),
            legends: Legend::all(&bindings),
            seat_legends: Legend::of_seats(&bindings),
            bindings,
            store,
            sounds: Vec::new(),
            requests: Vec::new(),
            opened_link: String::new(),
            address: String::new(),
            notices: Vec::new(),
            news: Vec::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.store.change_settings(&change);
        self.follow_keys();
    }

    /// Takes up the keys that the settings now have.
    pub fn follow_keys(&mut self) {
        self.bindings = Bindings::new(&self.settings().keys);
        self.legends = Legend::all(&self.bindings);
        self.seat_legends = Legend::of_seats(&self.bindings);
    }

    pub fn theme(&self) -> &'static Theme {
        match self.settings().theme {
            ThemeName::Midnight => &Theme::MIDNIGHT,
            ThemeName::Handheld => &Theme::HANDHELD,
            ThemeName::Contrast => &Theme::CONTRAST,
        }
    }

    pub fn reduces_motion(&self) -> bool {
        match self.settings().motion {
            Motion::Automatic => self.preferences.reduces_motion,
            chosen => chosen == Motion::Reduced,
        }
    }

    /// How far a change that began at `since` has come, from 0 to 1. Reduced motion skips it.
    pub fn progress(&self, since: f64, milliseconds: f64) -> f32 {
        if self.reduces_motion() {
            1.0
        } else {
            ((self.now - since) / milliseconds).clamp(0.0, 1.0) as f32
        }
    }

    /// The seed that a link gave, or else one that won't come again.
    pub fn seed(&self, text: Option<&str>) -> Seed {
        let fresh = || Seed(platform::local_time().unix_millis as u64).branch(self.now.to_bits());
        text.map_or_else(fresh, Seed::from_text)
    }

    /// Copies something, and says so.
    pub fn hand_over(&mut self, request: Request, news: &str) {
        self.requests.push(request);
        self.news.push(news.to_owned());
    }

    pub fn show_link(&mut self, link: String) {
        self.address.clone_from(&link);
        self.requests.push(Request::ShowLink(link));
    }

    pub fn clear_address(&mut self) {
        self.opened_link.clear();
        self.show_link(String::new());
    }

    /// Days since 1970, by UTC.
    pub fn today(&self) -> i64 {
        platform::local_time().unix_millis.div_euclid(86_400_000)
    }

    /// How fingers play, if fingers are what is in use.
    pub fn touch_scheme(&self) -> Option<TouchScheme> {
        (self.device == Device::Touch).then_some(self.settings().touch)
    }

    /// The controls of the device in use. On-screen buttons explain themselves.
    pub fn legend(&self) -> Option<&Legend> {
        let [keys, gamepad, gestures] = &self.legends;
        match (self.device, self.settings().touch) {
            (Device::Keyboard, _) => Some(keys),
            (Device::Gamepad, _) => Some(gamepad),
            (Device::Touch, TouchScheme::Gestures) => Some(gestures),
            (Device::Touch, TouchScheme::Buttons) => None,
        }
    }

    /// The keys of each of two players.
    pub fn seat_legends(&self) -> &[Legend; 2] {
        &self.seat_legends
    }

    /// A high score's entry for a game that ends now.
    pub fn entry(&self, score: u64, level: u32, ticks: u32) -> Entry {
        let LocalTime { unix_millis, utc_offset } = platform::local_time();
        // A later time would be read back as damage.
        let time = (unix_millis / 1000).min(Date::END - 1);
        Entry { score, level, ticks, time, utc_offset, ..Entry::default() }
    }

    pub fn count_result(&mut self, tally: &str, verdict: Verdict) {
        let LocalTime { unix_millis, utc_offset } = platform::local_time();
        self.store.count_result(tally, verdict, unix_millis / 1000 + 60 * i64::from(utc_offset));
    }

    /// What the key that `input` newly presses does for one player.
    pub fn action(&self, input: &Input) -> Option<Action> {
        let Input::KeyDown { key, repeat: false } = input else { return None };
        self.bindings.action(key)
    }

    /// [`Form::handle`], with its sounds.
    pub fn operate<A: Copy>(
        &mut self,
        form: &Form<A>,
        input: &Input,
        cursor: &mut Cursor,
    ) -> Option<(A, i32)> {
        let focus = cursor.focus();
        let chosen = form.handle(input, cursor);
        if chosen.is_some() {
            self.sounds.push(Sound::MenuChoose);
        } else if cursor.focus() != focus && matches!(input, Input::KeyDown { .. }) {
            self.sounds.push(Sound::MenuMove);
        }
        chosen
    }
}
