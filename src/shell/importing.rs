//! Files that change what is stored, and open nothing: a backup, or TETR.IO's settings.

use super::context::Context;
use super::effects::{Effect, Effects};
use super::route::Route;
use crate::formats::ttc::{self, Ttc};
use crate::store::{Backup, SettingsImport};
use crate::text::text;
use crate::ui::keys::{Action, Bindings};
use crate::ui::words::sentences;

/// Of the keys that were left out, a notice names so many.
const MOST_NAMED: usize = 5;

pub fn is_meant(text: &str) -> bool {
    Backup::is_meant(text) || ttc::is_meant(text)
}

pub fn import(text: &str, context: &mut Context, effects: &mut Effects) {
    if !Backup::is_meant(text) {
        return match ttc::read(text, context.settings().handling) {
            Ok(ttc) => take_over(ttc, context.bindings.clone(), effects),
            Err(cause) => effects.warn(text!("import-refused", cause = cause.to_string())),
        };
    }
    match Backup::read(text).map(|backup| context.store.import(&backup)) {
        Ok(Ok(imported)) => {
            effects.push(Effect::Tell(imported.to_string()));
            if let SettingsImport::Offered(settings) = imported.settings {
                context.offered_settings = Some(*settings);
                effects.open(Route::OfferedSettings);
            }
        }
        Ok(Err(cause)) => effects.warn(text!("import-cut-short", cause = cause.to_string())),
        Err(cause) => effects.warn(text!("import-refused", cause = cause.to_string())),
    }
}

fn take_over(
    Ttc { handling, keys, unknown: mut left_out }: Ttc,
    mut bindings: Bindings,
    effects: &mut Effects,
) {
    let had_none = bindings.without_keys();
    for (button, keys) in &keys {
        left_out.extend(bindings.replace(button.map_or(Action::Restart, Action::Play), keys));
    }
    let changes = bindings.changes();
    effects.change_settings(move |settings| {
        (settings.handling, settings.keys) = (handling, changes.clone())
    });
    let more = (left_out.len() > MOST_NAMED).then(|| "…".to_owned());
    left_out.truncate(MOST_NAMED);
    left_out.extend(more);
    let skipped =
        (!left_out.is_empty()).then(|| text!("ttc-skipped", keys = left_out.join(text!("comma"))));
    let mut bare = bindings.without_keys();
    bare.retain(|name| !had_none.contains(name));
    let bare =
        (!bare.is_empty()).then(|| text!("ttc-unbound", actions = bare.join(text!("comma"))));
    let taken = if keys.is_empty() { text!("ttc-taken-handling") } else { text!("ttc-taken") };
    effects.push(Effect::Tell(sentences([
        taken,
        &skipped.unwrap_or_default(),
        &bare.unwrap_or_default(),
    ])));
}
