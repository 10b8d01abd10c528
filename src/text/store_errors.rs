//! The words for trouble with storage, and for what an import did.

use super::catalogue::{text, worded};
use crate::platform::{Report, StorageError};
use crate::store::{Damage, Imported, Notice, SettingsImport, StoreError};

worded!(StorageError {
    Self::Full => text!("error-full"),
    Self::Blocked => text!("error-blocked"),
    Self::NoHome => text!("error-no-home"),
    Self::NotAFolder(path) => text!("error-not-a-folder", path = path),
    Self::System(path, cause) => format!("{path}: {cause}"),
});

fn place(place: &Option<String>) -> &str {
    place.as_deref().unwrap_or(text!("error-it"))
}

worded!(Damage {
    Self::Empty => text!("error-empty"),
    Self::CutShort => text!("error-cut-short"),
    Self::NotJson(line) => text!("error-not-json", line = line),
    Self::Missing(at, member) => text!("error-missing", place = place(at), member = member),
    Self::Invalid(at) => text!("error-invalid", place = place(at)),
    Self::NoVersion => text!("error-no-version"),
    Self::TooLarge(bytes) => text!("error-too-large", megabytes = bytes >> 20),
    Self::TooMany(most, member) => text!("error-too-many", most = most, member = *member),
    Self::LongMode(bytes) => text!("error-long-mode", bytes = bytes),
    Self::NotABackup => text!("error-not-a-backup"),
    Self::Replay(cause) => cause.to_string(),
    Self::MissingPart(part) => text!("error-missing-part", part = part),
    Self::Log(line) => text!("error-log", line = line),
});

worded!(StoreError {
    Self::Storage(cause) => cause.to_string(),
    Self::Damaged(cause) => cause.to_string(),
    Self::Newer(name) => text!("error-newer", name = name),
    Self::Gone => text!("error-gone"),
    Self::Stuck(name, damage, cause) =>
        text!("error-stuck", name = name, damage = damage.to_string(), cause = cause.to_string()),
    Self::In(name, cause) => match **cause {
        Self::Damaged(_) => text!("error-damaged-document", name = name, cause = cause.to_string()),
        _ => text!("error-in-document", name = name, cause = cause.to_string()),
    },
    Self::Merged(name, cause) => text!("error-merged", name = *name, cause = cause.to_string()),
});

worded!(Notice {
    Self::NothingKept(cause) => text!("notice-nothing-kept", cause = cause.to_string()),
    Self::NotAllKept(cause) => text!("notice-not-all-kept", cause = cause.to_string()),
    Self::ScoreNotKept(cause) => text!("notice-score-not-kept", cause = cause.to_string()),
    Self::ReplayNotKept(cause) => text!("notice-replay-not-kept", cause = cause.to_string()),
    Self::GameNotKept(cause) => text!("notice-game-not-kept", cause = cause.to_string()),
    Self::NotKept(name, cause) => text!("notice-not-kept", name = *name, cause = cause.to_string()),
    Self::SetAside(name, damage, aside) =>
        text!("notice-set-aside", name = name, damage = damage.to_string(), aside = aside),
    Self::Forked => text!("notice-forked"),
    Self::NotExported(names) => text!("notice-not-exported", names = names.join(text!("comma"))),
});

worded!(Report {
    Self::Saved(path) => text!("report-saved", path = path),
    Self::NotSaved(name, cause) => text!("report-not-saved", name = name, cause = cause),
    Self::NotOpened(name, cause) => text!("report-not-opened", name = name, cause = cause),
    Self::DropAFile => text!("report-drop-a-file"),
    Self::ChooserRefused => text!("report-chooser-refused"),
    Self::EmptyClipboard => text!("report-empty-clipboard"),
    Self::Copied => text!("link-copied"),
    Self::CopyRefused(_) => text!("report-copy-refused"),
    Self::PasteRefused => text!("report-paste-refused"),
    Self::NotPersistent =>
        text!("report-not-persistent"),
});

worded!(Imported { imported => added(imported) });

fn added(imported: &Imported) -> String {
    let counts = [
        ("imported-scores", imported.scores),
        ("imported-replays", imported.replays),
        ("imported-games", imported.games),
        ("imported-advanced", imported.advanced),
        ("imported-results", imported.results),
        ("imported-customs", imported.customs),
        ("imported-skills", imported.skills),
        ("imported-points", imported.points),
    ];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    let mut parts = Vec::from_iter(counts.map(|(id, count)| text!(id, count = count)));
    if imported.settings == SettingsImport::Taken {
        parts.push(text!("imported-settings").to_owned());
    }
    if parts.is_empty() {
        return text!("imported-nothing").to_owned();
    }
    text!("imported-some", list = parts.join(text!("comma")))
}
