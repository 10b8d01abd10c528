//! The settings page. Every change is stored and applied at once.

mod handling;
mod keys;

use std::ops::RangeInclusive;

use super::{Context, Goto, Request, Screen, page};
use crate::audio::{Music, Tune};
use crate::platform::Input;
use crate::store::{Channel, Choice, Date, Motion, Settings, ThemeName, TouchScheme};
use crate::ui::{Cursor, Form, Look, Painter, Rect, Style};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Back,
    Music,
    Effects,
    Keys,
    Handling,
    Touch,
    Ghost,
    Previews,
    Theme,
    Patterns,
    Motion,
    FullScreen,
    Export,
    Import,
}

const SECTIONS: [(&str, &[Item]); 5] = [
    ("Sound", &[Item::Music, Item::Effects]),
    ("Controls", &[Item::Keys, Item::Handling, Item::Touch]),
    ("Play", &[Item::Ghost, Item::Previews]),
    ("Look", &[Item::Theme, Item::Patterns, Item::Motion, Item::FullScreen]),
    ("Scores and settings", &[Item::Export, Item::Import]),
];

/// `value` moved by `step`, going round its range.
fn stepped(value: u8, step: i32, range: RangeInclusive<u8>) -> u8 {
    let (first, count) = (i32::from(*range.start()), range.len() as i32);
    (first + (i32::from(value) - first + step).rem_euclid(count)) as u8
}

/// Below the quietest volume comes off. It stops at the ends, so a slip never jumps to the loudest.
fn step_volume(channel: &mut Channel, step: i32) {
    let heard =
        (i32::from(channel.heard()) + step).clamp(0, i32::from(*Settings::VOLUME.end())) as u8;
    *channel = Channel { is_on: heard > 0, volume: if heard > 0 { heard } else { channel.volume } };
}

impl Item {
    fn control(self, context: &Context) -> (&'static str, Look) {
        let settings = context.settings();
        let word = |word: &str| Look::Stepper(word.to_owned());
        let switch = |is_on| word(if is_on { "On" } else { "Off" });
        let volume = |channel: Channel| match channel.heard() {
            0 => word("Off"),
            heard => word(&format!("{heard}0%")),
        };
        match self {
            Item::Back => ("Back", Look::Button),
            Item::Music => ("Music", volume(settings.music)),
            Item::Effects => ("Effects", volume(settings.effects)),
            Item::Export => ("Export to a file", Look::Link),
            Item::Import => ("Import from a file", Look::Link),
            Item::Keys => ("Keys", Look::Link),
            Item::Handling => ("Repeat and drop speed", Look::Link),
            Item::Touch => (
                "Touch",
                word(match settings.touch {
                    TouchScheme::Buttons => "Buttons",
                    TouchScheme::Gestures => "Gestures",
                }),
            ),
            Item::Ghost => ("Ghost piece", switch(settings.ghost)),
            Item::Previews => ("Previews", word(&settings.previews.to_string())),
            Item::Theme => (
                "Theme",
                word(match settings.theme {
                    ThemeName::Midnight => "Midnight",
                    ThemeName::Handheld => "Handheld",
                    ThemeName::Contrast => "Contrast",
                }),
            ),
            Item::Patterns if context.theme().needs_patterns => ("Patterns", word("Always")),
            Item::Patterns => ("Patterns", switch(settings.patterns)),
            Item::Motion => (
                "Motion",
                word(match settings.motion {
                    Motion::Automatic => "System",
                    Motion::Reduced => "Reduced",
                    Motion::Full => "Full",
                }),
            ),
            Item::FullScreen => ("Full screen", switch(settings.full_screen)),
        }
    }

    fn step(self, settings: &mut Settings, step: i32) {
        match self {
            Item::Music => step_volume(&mut settings.music, step),
            Item::Effects => step_volume(&mut settings.effects, step),
            Item::Touch => settings.touch = settings.touch.stepped(step),
            Item::Ghost => settings.ghost ^= true,
            Item::Previews => {
                settings.previews = stepped(settings.previews, step, Settings::PREVIEWS)
            }
            Item::Theme => settings.theme = settings.theme.stepped(step),
            Item::Patterns => settings.patterns ^= true,
            Item::Motion => settings.motion = settings.motion.stepped(step),
            Item::FullScreen => settings.full_screen ^= true,
            Item::Back | Item::Keys | Item::Handling | Item::Export | Item::Import => {}
        }
    }
}

pub struct SettingsPage {
    cursor: Cursor,
    has_changed_music: bool,
    tune: Tune,
}

impl SettingsPage {
    /// `tune` is that of the game that is paused under it.
    pub fn new(tune: Option<Tune>) -> SettingsPage {
        SettingsPage {
            cursor: Cursor::on(1),
            has_changed_music: false,
            tune: tune.unwrap_or(Tune::Korobeiniki),
        }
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
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        if page::is_back_key(input) {
            return Some(Goto::Back);
        }
        self.has_changed_music &= *input != Input::FocusLost;
        match context.operate(&Self::form(context).0, input, &mut self.cursor)? {
            (Item::Back, _) => Some(Goto::Back),
            (Item::Keys, _) => Some(Goto::Open(Box::new(keys::KeysPage::new()))),
            (Item::Handling, _) => Some(Goto::Open(Box::new(handling::HandlingPage::new(context)))),
            (Item::Export, _) => {
                let name = format!("quadcade-{}.json", Date::at(86_400 * context.today()));
                context.requests.push(Request::Save { name, text: context.store.export() });
                None
            }
            (Item::Import, _) => {
                context.requests.push(Request::OpenFile);
                None
            }
            (Item::Patterns, _) if context.theme().needs_patterns => None,
            (item, step) => {
                context.change_settings(|settings| item.step(settings, step));
                self.has_changed_music |= item == Item::Music;
                if item == Item::FullScreen {
                    context.requests.push(Request::FullScreen(context.settings().full_screen));
                }
                None
            }
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (form, headings) = Self::form(context);
        for ((title, _), rect) in SECTIONS.iter().zip(headings) {
            let style = Style::display(context.metrics.unit, painter.theme.accent);
            painter.text(title, rect.moved(0, -form.scroll(&self.cursor)), style);
        }
        page::draw(painter, "Settings", &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        format!("Settings. {}.", Self::form(context).0.describe(&self.cursor))
    }

    /// The tune plays while its volume is being set.
    fn music(&self, context: &Context) -> Music {
        let is_wanted = Self::form(context).0.focused(&self.cursor) == Some(Item::Music)
            && self.has_changed_music;
        if is_wanted { Music::Playing(self.tune) } else { Music::Paused }
    }
}
