//! The whole arcade as inputs in, and quads, cues and requests out. It needs no window.

use serde::Deserialize;

use super::backdrop::Backdrop;
use super::claims::Claims;
use super::context::Context;
use super::dispatcher::Dispatcher;
use super::effects::{Effect, Effects, Request};
use super::importing;
use super::notices::Notices;
use super::opening::Opener;
use super::pads;
use super::room::socket_event;
use super::route::Route;
use super::session::Session;
use super::site::Site;
use super::sound_buttons::SoundButton;
use super::stack::{Stack, Top};
use crate::audio::Sound;
use crate::platform::{Input, Pointer, PointerPhase, Preferences, Report, TimedInput, decode};
use crate::store::{Date, Settings, Store};
use crate::text::text;
use crate::ui::keys::{self, Action, Device, Tool};
use crate::ui::scenery::Scene;
use crate::ui::{Metrics, page};

/// What [`Input::Path`] holds.
#[derive(Default, Deserialize)]
struct HistoryEntry {
    path: Vec<Route>,
    link: String,
}

pub struct App {
    pub context: Context,
    pub(super) stack: Stack,
    pub(super) effects: Effects,
    requests: Vec<Request>,
    pub(super) dispatcher: Dispatcher,
    pub(super) notices: Notices,
    pub(super) backdrop: Backdrop,
    pub(super) screen_changed: f64,
    /// The depth of the stack, and whether the last change of it went back.
    pub(super) depth: (usize, bool),
    /// What the browser was last given, unless it must be told again.
    shown: Option<(Vec<Route>, String)>,
    shown_panel: Option<Tool>,
    has_moved: bool,
    /// Since the focus was lost, another window may have written to storage.
    was_away: bool,
    claims: Claims,
    copy_news: &'static str,
}

impl App {
    pub fn new(
        opener: Opener,
        store: Store,
        site: Site,
        metrics: Metrics,
        preferences: Preferences,
    ) -> App {
        let context = Context::new(store, site, metrics, preferences);
        App {
            stack: Stack::new(opener, &context),
            context,
            effects: Effects::default(),
            requests: Vec::new(),
            dispatcher: Dispatcher::default(),
            notices: Notices::default(),
            backdrop: Backdrop::new(Scene::Arcade),
            screen_changed: f64::MIN,
            depth: (1, false),
            shown: None,
            shown_panel: None,
            has_moved: false,
            was_away: false,
            claims: Claims::default(),
            copy_news: "",
        }
    }

    /// Each input acts at its own time, so the frame rate makes no difference to a game.
    pub fn update(&mut self, now: f64, inputs: &[TimedInput], metrics: Metrics) {
        self.context.metrics = metrics;
        for TimedInput { time, input } in inputs {
            if self.dispatcher.hear(input, &self.context.jobs) {
                continue;
            }
            self.advance_to(time.min(now));
            if let Some((socket, event)) = socket_event(input) {
                self.stack.room().into_iter().for_each(|room| room.hear(socket, &event));
                continue;
            }
            if matches!(input, Input::Paste(_) | Input::File(_)) {
                self.notices.expect_refusal();
            }
            let mapped =
                pads::mapped(input, &self.context).filter(|_| !self.stack.shows_pad_setup());
            self.handle(mapped.as_ref().unwrap_or(input));
            self.apply_effects();
            self.notices.stop_expecting();
        }
        self.advance_to(now);
        for session in self.stack.matches.values_mut() {
            session.think(&mut self.context, &mut self.effects);
            self.has_moved |= session.take_change();
        }
        if let Top::Page(page) = self.stack.top_mut() {
            page.think(&self.context);
        }
        let is_covered = self.stack.room_on_top().is_none();
        if let Some(room) = self.stack.room() {
            self.has_moved |= room.end_frame(is_covered, &mut self.context, &mut self.effects);
        }
        self.apply_effects();
        self.requests.extend(self.dispatcher.end_frame(&self.context.jobs).map(Request::ToWorker));
        self.claims.guard_storage(
            &self.stack,
            &mut self.context,
            &mut self.notices,
            &mut self.requests,
        );
        self.claims.follow_play(&self.stack, &self.context, &mut self.requests);
        self.claims.follow_language(&mut self.stack, &mut self.context, &mut self.requests);
        let was_edited = inputs.iter().any(|it| matches!(it.input, Input::Edited(_)));
        self.claims.follow_typing(&self.stack, was_edited, &self.context, &mut self.requests);
        self.show_path();
        for notice in self.context.store.take_notices() {
            self.notices.add(notice.to_string());
        }
        self.notices.advance(self.context.now);
        self.set_scene();
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn advance_to(&mut self, time: f64) {
        self.context.now = self.context.now.max(time);
        for session in self.stack.matches.values_mut() {
            session.advance(&mut self.context, &mut self.effects);
        }
        let is_covered = self.stack.room_on_top().is_none();
        if let Some(room) = self.stack.room() {
            room.run(is_covered, &self.context, &mut self.effects);
        }
        if let Top::Page(page) = self.stack.top_mut() {
            page.advance(&self.context, &mut self.effects);
        }
    }

    /// Acts on what is the same on every screen, and hands the rest to the one on top.
    fn handle(&mut self, input: &Input) {
        let bar = self.top_bar();
        let (context, effects) = (&mut self.context, &mut self.effects);
        if std::mem::replace(&mut self.was_away, *input == Input::FocusLost) && !self.was_away {
            context.store.refresh();
            context.follow_settings();
        }
        let takes_every_key = match self.stack.top() {
            Top::Page(page) => page.takes_every_key(),
            Top::Match(session) => session.play.takes_every_key(),
        };
        match input {
            Input::Link(link) => {
                self.stack.truncate(1, context, effects);
                effects.open(Route::Link(link.clone()));
                (self.shown, self.has_moved) = (None, true);
            }
            Input::Path(entry) => {
                let HistoryEntry { path, link } = serde_json::from_str(entry).unwrap_or_default();
                self.stack.follow(&path, &link, context, effects);
                (self.shown, self.has_moved, self.screen_changed) = (None, true, context.now);
            }
            Input::File(bytes) if takes_every_key => effects.open(Route::Text(decode(bytes))),
            Input::File(bytes) => return self.handle(&Input::Paste(decode(bytes))),
            Input::Preferences(preferences) => context.preferences = preferences.clone(),
            Input::Report(report) => self.follow_report(report),
            Input::Letters(seen) => {
                let seen = seen.clone();
                let learn = move |settings: &mut Settings| {
                    seen.iter().for_each(|(place, letter)| {
                        keys::learn(&mut settings.letters, place, *letter)
                    })
                };
                let mut learned = context.settings().clone();
                learn(&mut learned);
                if learned != *context.settings() {
                    effects.change_settings(learn);
                }
            }
            Input::UnmappedPad(number, name) => {
                let is_known = context.unmapped_pads.values().any(|known| known == name);
                context.unmapped_pads.insert(*number, name.clone());
                if !is_known
                    && !context.settings().pads.contains_key(name)
                    && !self.stack.shows_pad_setup()
                {
                    effects.open(Route::PadSetup(name.clone()));
                }
            }
            Input::LeftFullScreen => {
                effects.change_settings(|settings| settings.full_screen = false)
            }
            _ if self.notices.is_dismissed_by(input, bar, context) => {}
            _ => {
                if context.action(input) == Some(Action::Mute) && !takes_every_key {
                    effects.change_settings(SoundButton::Mute.toggle(context));
                }
                let is_taken = match self.stack.top_mut() {
                    Top::Match(session) => session.handle(input, context, effects),
                    Top::Page(page) if page::is_back_key(input) && !page.takes_back_key() => false,
                    Top::Page(page) => match input {
                        Input::Paste(text) if !takes_every_key => {
                            !importing::is_meant(text) && page.paste(text, effects)
                        }
                        _ => {
                            page.handle(input, context, effects);
                            true
                        }
                    },
                };
                match input {
                    _ if is_taken => {}
                    Input::Paste(text) => effects.open(Route::Text(text.clone())),
                    _ => effects.back(),
                }
            }
        }
        // Afterwards, since the layout can change with it, and the press was meant for the old one.
        self.context.device = device_of(input).unwrap_or(self.context.device);
    }

    fn follow_report(&mut self, report: &Report) {
        let mut show = |advice, text: &str| {
            self.requests.push(Request::ShowText { advice, text: text.to_owned() })
        };
        match report {
            Report::NotPersistent => self.context.may_be_deleted = true,
            Report::Copied => self.notices.add_news(self.copy_news.to_owned()),
            Report::CopyRefused(text) => show(text!("report-copy-refused"), text),
            Report::PasteRefused => show(text!("report-paste-refused"), ""),
            Report::Saved(_) | Report::DropAFile => self.notices.add_news(report.to_string()),
            trouble => self.notices.add(trouble.to_string()),
        }
    }

    fn apply_effects(&mut self) {
        while !self.effects.list.is_empty() {
            for effect in std::mem::take(&mut self.effects.list) {
                self.apply(effect);
            }
        }
        self.context.follow_settings();
    }

    fn apply(&mut self, effect: Effect) {
        let (context, effects) = (&mut self.context, &mut self.effects);
        let mut has_moved = false;
        match effect {
            Effect::Open(route) => has_moved = self.stack.open(route, context, effects),
            Effect::Replace(route) => {
                self.stack.back(context, effects);
                effects.open(route);
                has_moved = true;
            }
            Effect::Back if self.stack.is_home() => {}
            Effect::Back => {
                self.stack.back(context, effects);
                (effects.sounds, has_moved) = (vec![Sound::MenuBack], true);
                if self.stack.is_home() {
                    context.typed_seed.clear();
                }
            }
            Effect::ShowRoom => {
                self.stack.truncate(
                    self.stack.room_place().map_or(usize::MAX, |place| place + 1),
                    context,
                    effects,
                );
                has_moved = true;
            }
            Effect::Request(request) => self.requests.push(request),
            Effect::Warn(words) => self.notices.add(words),
            Effect::Withdraw(words) => self.notices.withdraw(&words),
            Effect::Tell(words) => self.notices.add_news(words),
            Effect::TellIfCopied(news) => self.copy_news = news,
            Effect::ChangeSettings(change) => context.store.change_settings(&change),
            Effect::ChangeProgress(change) => context.store.change_progress(&change),
            Effect::SetSeed(seed) => context.typed_seed = seed,
            Effect::Export => {
                let name = format!("quadcade-{}.json", Date::at(context.local_seconds()));
                self.requests.push(Request::Save { name, text: context.store.export() });
            }
            Effect::DeleteReplay(game) => {
                context.store.delete_replay(&game);
                context.store.refresh();
            }
            Effect::Delete(id) => {
                match Session::load(self.stack.opener.games, id, context) {
                    Ok(session) => session.delete(context),
                    Err(_) => context.store.delete_save(id),
                }
                context.store.refresh();
            }
        }
        if has_moved {
            (self.has_moved, self.screen_changed) = (true, context.now);
        }
    }

    fn show_path(&mut self) {
        let panel = match self.stack.top() {
            Top::Match(session) => session.play.facts().panel,
            Top::Page(_) => None,
        };
        if std::mem::take(&mut self.has_moved)
            | (std::mem::replace(&mut self.shown_panel, panel) != panel)
        {
            let now = (self.stack.path(), self.stack.link());
            if self.shown.as_ref() != Some(&now) {
                let path = serde_json::to_string(&now.0).expect("a route is plain data");
                self.requests.push(Request::ShowPath { path, link: now.1.clone() });
                self.shown = Some(now);
            }
        }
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
