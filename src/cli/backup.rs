//! `quadcade export` and `quadcade import`

use super::Fault;
use super::input::read_text;
use crate::platform;
use crate::store::{Backup, MAX_BACKUP_BYTES, Store};

pub(super) fn export() -> Result<String, Fault> {
    let storage = platform::open_storage();
    // A backup that silently lacked the scores would be worse than none.
    Store::peek(storage.as_ref()).map_err(Fault::Failed)?;
    let mut store = Store::open(storage);
    let text = store.export();
    store.take_notices().iter().for_each(|notice| eprintln!("quadcade: {notice}"));
    Ok(text)
}

pub(super) fn import(file: &str) -> Result<String, Fault> {
    let backup = Backup::read(&read_text(file, MAX_BACKUP_BYTES)?);
    let backup = backup.map_err(|cause| Fault::Failed(format!("nothing was imported: {cause}")))?;
    let imported = Store::open(platform::open_storage()).import(&backup);
    imported.map_err(|cause| Fault::Failed(format!("not all was imported: {cause}")))?;
    Ok("Imported.\n".to_owned())
}
