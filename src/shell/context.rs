//! What every screen can read.

use std::collections::BTreeMap;

use super::site::Site;
use crate::bots::jobs::Jobs;
use crate::platform::{self, Input, LocalTime, Preferences};
use crate::rules::Button;
use crate::rules::random::Seed;
use crate::store::{Motion, Names, Scenery, Settings, Store, ThemeName, TouchScheme};
use crate::text::{self, Language};
use crate::ui::keys::{Action, Bindings, Device, Legend};
use crate::ui::{Atlas, Metrics, Sheet, Stage, Theme};

pub struct Context {
    /// Milliseconds on a clock that never goes back. During an input, it is that input's time.
    pub now: f64,
    pub metrics: Metrics,
    pub preferences: Preferences,
    pub language: Language,
    pub device: Device,
    pub atlas: Atlas,
    pub store: Store,
    pub site: Site,
    /// For asking the bots.
    pub jobs: Jobs,
    pub bindings: Bindings,
    /// Of keys, gamepad and gestures. Labels are too slow to look up on every frame.
    legends: [Legend; 3],
    seat_legends: [Legend; 2],
    /// The keys and the letters that the bindings were made from.
    keys: (Vec<(String, Vec<String>)>, Names),
    /// By their numbers, the names of the gamepads that have no standard mapping.
    pub unmapped_pads: BTreeMap<u8, String>,
    /// The seed that was typed in the menu, if any.
    pub typed_seed: String,
    /// An imported file's, until the player takes them or leaves them.
    pub offered_settings: Option<Settings>,
    /// Whether the browser has refused to promise that what is stored will stay.
    pub may_be_deleted: bool,
}

fn language_of(settings: &Settings, preferences: &Preferences) -> Language {
    let wanted = settings.language.as_deref().into_iter().chain(preferences.languages.split(' '));
    Language::nearest(wanted).unwrap_or(Language::ENGLISH)
}

impl Context {
    pub fn new(store: Store, site: Site, metrics: Metrics, preferences: Preferences) -> Context {
        let language = language_of(store.settings(), &preferences);
        text::speak(language);
        let keys = (store.settings().keys.clone(), store.settings().letters.clone());
        let bindings = Bindings::new(&keys.0, &keys.1);
        Context {
            now: 0.0,
            metrics,
            language,
            device: if preferences.is_touch_first { Device::Touch } else { Device::Keyboard },
            preferences,
            atlas: Atlas::new(),
            legends: Legend::all(&bindings),
            seat_legends: Legend::of_seats(&bindings),
            bindings,
            keys,
            unmapped_pads: BTreeMap::new(),
            store,
            site,
            jobs: Jobs::default(),
            typed_seed: String::new(),
            offered_settings: None,
            may_be_deleted: false,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.store.settings()
    }

    /// The list of brokers: the player's own, or else the site's.
    pub fn brokers(&self) -> &str {
        self.settings().brokers.as_ref().unwrap_or(&self.site.brokers)
    }

    /// Takes up the language and the keys that the settings now have.
    pub(super) fn follow_settings(&mut self) {
        let Settings { keys, letters, .. } = self.store.settings();
        let language = language_of(self.store.settings(), &self.preferences);
        if (self.language, &self.keys.0, &self.keys.1) != (language, keys, letters) {
            self.language = language;
            text::speak(language);
            self.bindings = Bindings::new(keys, letters);
            self.keys = (keys.clone(), letters.clone());
            self.legends = Legend::all(&self.bindings);
            self.seat_legends = Legend::of_seats(&self.bindings);
        }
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

    /// Whether nothing flies, shakes or drifts for show.
    pub fn is_calm(&self) -> bool {
        self.reduces_motion() || self.settings().scenery == Scenery::Off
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
        text.map_or_else(|| Seed(platform::fresh_number()).branch(0), Seed::from_text)
    }

    /// A seed for a link, short enough to read out.
    pub fn fresh_seed_text(&self) -> String {
        (self.seed(None).0 % 1_000_000_000).to_string()
    }

    /// Seconds since 1970 on the player's own clock.
    pub fn local_seconds(&self) -> i64 {
        let LocalTime { unix_millis, utc_offset } = platform::local_time();
        unix_millis / 1000 + 60 * i64::from(utc_offset)
    }

    /// Days since 1970, by UTC.
    pub fn today(&self) -> i64 {
        platform::local_time().unix_millis.div_euclid(86_400_000)
    }

    /// How fingers play, if fingers are what is in use.
    pub fn touch_scheme(&self) -> Option<TouchScheme> {
        (self.device == Device::Touch).then_some(self.settings().touch)
    }

    /// The room for a game that has `buttons`, with those on the screen if fingers use them.
    pub fn stage(&self, buttons: &[Button]) -> Stage {
        let on_screen =
            if self.touch_scheme() == Some(TouchScheme::Buttons) { buttons } else { &[] };
        Stage::new(self.metrics, on_screen, self.settings().touch_buttons)
    }

    /// An empty page, whose back button chooses `back`.
    pub fn sheet<A: Copy>(&self, back: A) -> Sheet<'_, A> {
        Sheet::new(back, &self.atlas, self.metrics)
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

    /// What the key that `input` newly presses does for one player.
    pub fn action(&self, input: &Input) -> Option<Action> {
        let Input::KeyDown { key, repeat: false } = input else { return None };
        self.bindings.action(key)
    }
}
