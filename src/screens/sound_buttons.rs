//! The two buttons that turn music and effects on and off, wherever they appear.

use super::Context;
use crate::ui::{Form, Icon, Look, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundButton {
    Music,
    Effects,
}

impl SoundButton {
    pub fn add_to<A: Copy>(self, form: &mut Form<A>, action: A, rect: Rect, context: &Context) {
        let settings = context.settings();
        let (label, icon) = match (self, settings.music.is_on, settings.effects.is_on) {
            (SoundButton::Music, true, _) => ("Music on", Icon::MUSIC),
            (SoundButton::Music, false, _) => ("Music off", Icon::MUSIC_OFF),
            (SoundButton::Effects, _, true) => ("Effects on", Icon::EFFECTS),
            (SoundButton::Effects, _, false) => ("Effects off", Icon::EFFECTS_OFF),
        };
        form.add(action, rect, label, Look::Icon(icon));
    }

    pub fn toggle(self, context: &mut Context) {
        let (music, effects) = (context.settings().music.is_on, context.settings().effects.is_on);
        context.change_settings(|settings| match self {
            SoundButton::Music => settings.music.is_on = !music,
            SoundButton::Effects => settings.effects.is_on = !effects,
        });
    }
}

/// Fills `row` with the way to the settings, and both buttons.
pub fn add_settings_row<A: Copy>(
    form: &mut Form<A>,
    mut row: Rect,
    settings: A,
    sound: fn(SoundButton) -> A,
    context: &Context,
) {
    let (side, gap) = (context.metrics.target, 3 * context.metrics.unit);
    let [effects, music] =
        [0, 1].map(|_| Rect { w: side, ..row.cut_right(side + gap) }.moved(gap, 0));
    form.add(settings, row, "Settings", Look::Button);
    for (button, rect) in [(SoundButton::Music, music), (SoundButton::Effects, effects)] {
        button.add_to(form, sound(button), rect, context);
    }
}

/// The mute key: silences both if either can be heard, and otherwise brings both back.
pub fn toggle_all(context: &mut Context) {
    let is_on = !(context.settings().music.is_on || context.settings().effects.is_on);
    context.change_settings(|settings| {
        (settings.music.is_on, settings.effects.is_on) = (is_on, is_on)
    });
}
