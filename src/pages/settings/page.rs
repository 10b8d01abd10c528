//! The first page of the settings.

use crate::audio::{Music, Tune};
use crate::platform::Input;
use crate::shell::{Context, Effect, Effects, Games, Request, Reward, Route, Screen, trophies};
use crate::store::{Channel, Choice, Motion, PieceSet, Settings, ThemeName, TouchScheme};
use crate::text::{Language, text};
use crate::ui::words::{sentences, switch};
use crate::ui::{Cursor, Form, Icon, Look, Painter, Rect, Style, page, stepped};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Back,
    Language,
    Music,
    Effects,
    Keys,
    Handling,
    Touch,
    TouchButtons,
    Gamepad,
    Ghost,
    Previews,
    Figures,
    Theme,
    Scenery,
    Skin,
    Patterns,
    Pieces,
    Motion,
    FullScreen,
    Export,
    Import,
    Name,
    Brokers,
}

const SECTIONS: [(&str, &[Item]); 7] = [
    ("settings-language", &[Item::Language]),
    ("settings-sound", &[Item::Music, Item::Effects]),
    (
        "settings-controls",
        &[Item::Keys, Item::Handling, Item::Touch, Item::TouchButtons, Item::Gamepad],
    ),
    ("settings-play", &[Item::Ghost, Item::Previews, Item::Figures]),
    (
        "settings-look",
        &[
            Item::Theme,
            Item::Scenery,
            Item::Skin,
            Item::Patterns,
            Item::Pieces,
            Item::Motion,
            Item::FullScreen,
        ],
    ),
    ("settings-live", &[Item::Name, Item::Brokers]),
    ("settings-data", &[Item::Export, Item::Import]),
];

/// Below the quietest volume comes off. It stops at the ends, so a slip never jumps to the loudest.
fn step_volume(channel: &mut Channel, step: i32) {
    let heard =
        (i32::from(channel.heard()) + step).clamp(0, i32::from(*Settings::VOLUME.end())) as u8;
    *channel = Channel { is_on: heard > 0, volume: if heard > 0 { heard } else { channel.volume } };
}

/// The system's comes before the first, and after the last.
fn step_language(tag: &mut Option<String>, step: i32) {
    let all = Vec::from_iter([None].into_iter().chain(Language::all().map(Some)));
    let now = all.iter().position(|&it| it == Language::nearest(tag.as_deref())).unwrap_or(0);
    let next = all[(now as i32 + step).rem_euclid(all.len() as i32) as usize];
    *tag = next.map(|language| language.tag().to_owned());
}

impl Item {
    fn control(self, context: &Context) -> (&'static str, Look) {
        let settings = context.settings();
        let word = |word: &str| Look::Stepper(word.to_owned());
        let switch = |is_on| Look::Stepper(switch(is_on));
        let volume = |channel: Channel| match channel.heard() {
            0 => word(text!("off")),
            heard => word(&text!("percent", percent = 10 * heard)),
        };
        match self {
            Item::Back => (text!("back"), Look::Button),
            Item::Language if settings.language.is_none() => {
                ("", word(&text!("language-of-system", language = text!("language-name"))))
            }
            Item::Language => ("", word(text!("language-name"))),
            Item::Music => (text!("settings-music"), volume(settings.music)),
            Item::Effects => (text!("settings-effects"), volume(settings.effects)),
            Item::Export => (text!("export"), Look::Link),
            Item::Import => (text!("settings-import"), Look::Link),
            Item::Name => (text!("your-name"), Look::Link),
            Item::Brokers => (text!("servers"), Look::Link),
            Item::Figures => (text!("figures-beside"), Look::Link),
            Item::Keys => (text!("keys"), Look::Link),
            Item::Gamepad => (text!("help-gamepad"), Look::Link),
            Item::TouchButtons => (text!("touch-buttons"), Look::Link),
            Item::Handling => (text!("settings-handling"), Look::Link),
            Item::Touch => (
                text!("settings-touch"),
                word(match settings.touch {
                    TouchScheme::Buttons => text!("settings-buttons"),
                    TouchScheme::Gestures => text!("settings-gestures"),
                }),
            ),
            Item::Ghost => (text!("settings-ghost-piece"), switch(settings.ghost)),
            Item::Previews => (text!("settings-previews"), word(&settings.previews.to_string())),
            Item::Theme => (
                text!("settings-theme"),
                word(match settings.theme {
                    ThemeName::Midnight => text!("settings-midnight"),
                    ThemeName::Handheld => text!("settings-handheld"),
                    ThemeName::Contrast => text!("settings-contrast"),
                }),
            ),
            Item::Scenery => {
                (text!("settings-scenery"), word(Reward::Scene(settings.scenery).name()))
            }
            Item::Skin => (text!("settings-skin"), word(Reward::Skin(settings.skin).name())),
            Item::Patterns if context.theme().needs_patterns => {
                (text!("settings-patterns"), word(text!("settings-always")))
            }
            Item::Patterns => (text!("settings-patterns"), switch(settings.patterns)),
            Item::Pieces => (
                text!("settings-pieces"),
                word(match settings.pieces {
                    PieceSet::Classic => text!("pieces-classic"),
                    PieceSet::Bold => text!("pieces-bold"),
                }),
            ),
            Item::Motion => (
                text!("settings-motion"),
                word(match settings.motion {
                    Motion::Automatic => text!("settings-system"),
                    Motion::Reduced => text!("settings-reduced"),
                    Motion::Full => text!("settings-full"),
                }),
            ),
            Item::FullScreen => (text!("settings-full-screen"), switch(settings.full_screen)),
        }
    }

    fn step(self, settings: &mut Settings, step: i32) {
        match self {
            Item::Language => step_language(&mut settings.language, step),
            Item::Music => step_volume(&mut settings.music, step),
            Item::Effects => step_volume(&mut settings.effects, step),
            Item::Touch => settings.touch = settings.touch.stepped(step),
            Item::Ghost => settings.ghost ^= true,
            Item::Previews => {
                settings.previews = stepped(settings.previews, step, Settings::PREVIEWS)
            }
            Item::Theme => settings.theme = settings.theme.stepped(step),
            Item::Patterns => settings.patterns ^= true,
            Item::Pieces => settings.pieces = settings.pieces.stepped(step),
            Item::Motion => settings.motion = settings.motion.stepped(step),
            _ => {}
        }
    }
}

pub struct SettingsPage {
    games: Games,
    cursor: Cursor,
    has_changed_music: bool,
    tune: Tune,
}

impl SettingsPage {
    /// `tune` is that of the game that is paused under it.
    pub fn new(games: Games, tune: Option<Tune>) -> SettingsPage {
        SettingsPage {
            games,
            cursor: Cursor::on(1),
            has_changed_music: false,
            tune: tune.unwrap_or(Tune::Menu),
        }
    }

    fn next_unlocked<C: Choice>(
        &self,
        from: C,
        step: i32,
        reward: fn(C) -> Reward,
        context: &Context,
    ) -> C {
        let mut values = (1..=C::ALL.len() as i32).map(|steps| from.stepped(steps * step));
        values
            .find(|&it| trophies::is_unlocked(reward(it), self.games, &context.store))
            .unwrap_or(from)
    }

    /// The form, and where each section's heading goes.
    fn form(context: &Context) -> (Form<Item>, Vec<Rect>) {
        let (metrics, unit) = (context.metrics, context.metrics.unit);
        let mut form = page::form(metrics, Item::Back);
        let area = page::column(metrics, 420);
        let count = if area.w >= 320 * unit { 2 } else { 1 };
        let mut columns: Vec<_> =
            (0..count).map(|index| area.column(index, count, 10 * unit)).collect();
        let mut headings = Vec::new();
        for (index, (_, items)) in SECTIONS.iter().enumerate() {
            let column = &mut columns[index * count as usize / SECTIONS.len()];
            headings.push(column.cut_top(14 * unit));
            for &item in items
                .iter()
                .filter(|&&item| item != Item::FullScreen || context.preferences.can_fill_screen)
            {
                let (label, look) = item.control(context);
                form.add(item, column.cut_top(metrics.target), label, look);
                column.cut_top(2 * unit);
            }
            column.cut_top(4 * unit);
        }
        form.end_scrolling(columns.iter().map(|column| column.y).max().unwrap_or(0));
        (form.in_listed_order(), headings)
    }
}

impl Screen for SettingsPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        self.has_changed_music &= *input != Input::FocusLost;
        let Some((item, step)) = effects.operate(&Self::form(context).0, input, &mut self.cursor)
        else {
            return;
        };
        match item {
            Item::Back => effects.back(),
            Item::Name => effects.open(Route::Name),
            Item::Brokers => effects.open(Route::Brokers),
            Item::Figures => effects.open(Route::Figures),
            Item::Keys => effects.open(Route::Keys),
            Item::Gamepad => effects.open(Route::Gamepad),
            Item::TouchButtons => effects.open(Route::TouchButtons),
            Item::Handling => effects.open(Route::Handling),
            Item::Scenery => {
                let next =
                    self.next_unlocked(context.settings().scenery, step, Reward::Scene, context);
                effects.change_settings(move |settings| settings.scenery = next);
            }
            Item::Skin => {
                let next = self.next_unlocked(context.settings().skin, step, Reward::Skin, context);
                effects.change_settings(move |settings| settings.skin = next);
            }
            Item::Export => effects.push(Effect::Export),
            Item::Import => effects.request(Request::OpenFile),
            Item::Patterns if context.theme().needs_patterns => {}
            Item::FullScreen => {
                let is_on = !context.settings().full_screen;
                effects.change_settings(move |settings| settings.full_screen = is_on);
                effects.request(Request::FullScreen(is_on));
            }
            _ => {
                effects.change_settings(move |settings| item.step(settings, step));
                self.has_changed_music |= item == Item::Music;
            }
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (form, headings) = Self::form(context);
        for ((title, items), rect) in SECTIONS.iter().zip(headings) {
            let (unit, mut place) =
                (context.metrics.unit, rect.moved(0, -form.scroll(&self.cursor)));
            if items.contains(&Item::Skin) {
                let sample = place.cut_right(7 * 11 * unit);
                painter.mosaic("IOTSZJL", sample.x, sample.y, 11 * unit);
            }
            // For someone who can't read the heading.
            if items.contains(&Item::Language) {
                let globe = Rect { w: 9 * unit, ..place.cut_left(13 * unit) };
                painter.icon(Icon::GLOBE, globe, unit, painter.theme.accent);
            }
            painter.text(text!(title), place, Style::display(unit, painter.theme.accent));
        }
        page::draw(painter, text!("settings"), &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        sentences([text!("settings"), &Self::form(context).0.describe(&self.cursor)])
    }

    /// The tune plays while its volume is being set.
    fn music(&self, context: &Context) -> Music {
        let is_wanted = Self::form(context).0.focused(&self.cursor) == Some(Item::Music)
            && self.has_changed_music;
        if is_wanted { Music::Playing(self.tune) } else { Music::Paused }
    }
}
