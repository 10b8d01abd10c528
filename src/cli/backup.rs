//! `quadcade export` and `quadcade import`

use super::Fault;
use super::input::read_text;
use crate::platform;
use crate::store::{Backup, MAX_BACKUP_BYTES, SettingsImport, Store};

pub(super) fn export() -> Result<String, Fault> {
    let storage = platform::open_storage();
    // A backup that silently lacked the scores would be worse than none.
    Store::peek(storage.as_ref()).map_err(Fault::of)?;
    let mut store = Store::open(storage);
    let text = store.export();
    store.take_notices().iter().for_each(|notice| eprintln!("quadcade: {notice}"));
    Ok(text)
}

pub(super) fn import(file: &str, takes_settings: bool) -> Result<String, Fault> {
    let backup = Backup::read(&read_text(file, MAX_BACKUP_BYTES)?);
    let backup = backup.map_err(|cause| Fault::Failed(format!("nothing was imported: {cause}")))?;
    let mut store = Store::open(platform::open_storage());
    let imported = store.import(&backup);
    let mut imported =
        imported.map_err(|cause| Fault::Failed(format!("not all was imported: {cause}")))?;
    let mut advice = "";
    if let SettingsImport::Offered(theirs) = &imported.settings {
        if takes_settings {
            store.change_settings(&|settings| *settings = settings.taking(theirs));
            imported.settings = SettingsImport::Taken;
        } else {
            advice =
                "Your settings differ from the file's, and stay. --settings takes the file's.\n";
        }
    }
    store.take_notices().iter().for_each(|notice| eprintln!("quadcade: {notice}"));
    Ok(format!("{imported}\n{advice}"))
}
