//! The buttons that turn music and effects on and off, wherever they appear.

use super::context::Context;
use crate::store::Settings;
use crate::text::text;
use crate::ui::{Form, Icon, Look, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundButton {
    Music,
    Effects,
    /// Silences both if either can be heard, and otherwise brings both back.
    Mute,
}

impl SoundButton {
    pub fn add_to<A: Copy>(self, form: &mut Form<A>, action: A, rect: Rect, context: &Context) {
        let settings = context.settings();
        let (label, icon) = match (self, settings.music.is_on, settings.effects.is_on) {
            (SoundButton::Music, true, _) => (text!("music-on"), Icon::MUSIC),
            (SoundButton::Music, false, _) => (text!("music-off"), Icon::MUSIC_OFF),
            (SoundButton::Effects, _, true) => (text!("effects-on"), Icon::EFFECTS),
            (SoundButton::Effects, _, false) => (text!("effects-off"), Icon::EFFECTS_OFF),
            (SoundButton::Mute, false, false) => (text!("sound-off"), Icon::EFFECTS_OFF),
            (SoundButton::Mute, ..) => (text!("sound-on"), Icon::EFFECTS),
        };
        form.add(action, rect, label, Look::Icon(icon));
    }

    /// The change that turns over what the player now hears.
    pub fn toggle(self, context: &Context) -> impl Fn(&mut Settings) + use<> {
        let (music, effects) = (context.settings().music.is_on, context.settings().effects.is_on);
        move |settings| match self {
            SoundButton::Music => settings.music.is_on = !music,
            SoundButton::Effects => settings.effects.is_on = !effects,
            SoundButton::Mute => {
                [settings.music.is_on, settings.effects.is_on] = [!(music || effects); 2]
            }
        }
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
    form.add(settings, row, text!("settings"), Look::Button);
    for (button, rect) in [(SoundButton::Music, music), (SoundButton::Effects, effects)] {
        button.add_to(form, sound(button), rect, context);
    }
}
