//! Documents as files in the user's data folder. quad-storage is not used here: it writes in the
//! current folder, panics on a damaged file, and a kill can leave its file half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;

use crate::platform::{MAX_DOCUMENT_BYTES, Storage, StorageError};

const SCRATCH: &str = ".writing-";
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

pub fn open_storage() -> Box<dyn Storage> {
    let chosen = std::env::var_os("QUADCADE_DATA_DIR").filter(|path| !path.is_empty());
    let usual = || {
        Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("quadcade"))
    };
    Box::new(Folder(chosen.map(PathBuf::from).or_else(usual)))
}

pub fn storage_in(folder: PathBuf) -> Box<dyn Storage> {
    Box::new(Folder(Some(folder)))
}

struct Folder(Option<PathBuf>);

impl Folder {
    /// Runs `work` on the folder, and names its failure.
    fn attempt<T>(&self, work: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, StorageError> {
        let folder = self.0.as_ref().ok_or(StorageError::NoHome)?;
        work(folder).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => StorageError::NotAFolder(folder.display().to_string()),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::Full,
            _ => StorageError::System(folder.display().to_string(), error.to_string()),
        })
    }

    fn replace(
        &self,
        name: &str,
        text: &str,
        sync: fn(&File) -> io::Result<()>,
    ) -> Result<(), StorageError> {
        self.attempt(|folder| {
            fs::create_dir_all(folder)?;
            let scratch = scratch_file(folder);
            let written = File::create(&scratch)
                .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| sync(&file)))
                .and_then(|()| fs::rename(&scratch, file(folder, name)));
            if written.is_err() {
                let _ = fs::remove_file(&scratch);
            }
            // Makes the rename itself last. Windows can't open a folder, and needs no such step.
            let _ = File::open(folder).and_then(|folder| sync(&folder));
            written
        })
    }
}

fn file(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.json"))
}

/// Each process has its own, so that two windows never write into one file.
fn scratch_file(folder: &Path) -> PathBuf {
    folder.join(format!("{SCRATCH}{}", std::process::id()))
}

/// Removes what a killed game left. A newer file may be that of a window that is saving now.
fn sweep(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten() {
        if entry.file_name().to_string_lossy().starts_with(SCRATCH)
            && entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
        {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.attempt(|folder| match File::open(file(folder, name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            opened => {
                let mut bytes = Vec::new();
                opened?.take(MAX_DOCUMENT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
                Ok(Some(bytes))
            }
        })
    }

    fn names(&self) -> Result<Vec<String>, StorageError> {
        self.attempt(|folder| match fs::read_dir(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            entries => {
                let files = entries?.flatten().filter_map(|it| it.file_name().into_string().ok());
                Ok(files.filter_map(|file| Some(file.strip_suffix(".json")?.to_owned())).collect())
            }
        })
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.replace(name, text, File::sync_all)
    }

    fn write_quickly(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.replace(name, text, |_| Ok(()))
    }

    fn remove(&mut self, name: &str) -> Result<bool, StorageError> {
        self.attempt(|folder| match fs::remove_file(file(folder, name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            removed => removed.map(|()| true),
        })
    }

    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        self.attempt(|folder| {
            let mut number = 1;
            while file(folder, &format!("{name}.damaged-{number}")).try_exists()? {
                number += 1;
            }
            let aside = format!("{name}.damaged-{number}");
            fs::rename(file(folder, name), file(folder, &aside))?;
            Ok(file(folder, &aside).display().to_string())
        })
    }

    fn location(&self, name: &str) -> String {
        self.0
            .as_ref()
            .map_or_else(|| name.to_owned(), |folder| file(folder, name).display().to_string())
    }

    fn check_writable(&mut self) -> Result<(), StorageError> {
        self.attempt(|folder| {
            fs::create_dir_all(folder)?;
            let _ = sweep(folder);
            let written = fs::write(scratch_file(folder), "?");
            written.and(fs::remove_file(scratch_file(folder)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let name =
            |entry: io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
        let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(name).collect();
        names.sort();
        names
    }

    #[test]
    fn a_document_is_written_into_a_new_folder_and_leaves_nothing_else() {
        let temporary = tempfile::tempdir().unwrap();
        let path = temporary.path().join("new/deeper");
        let mut folder = Folder(Some(path.clone()));
        assert_eq!(folder.read("scores"), Ok(None));
        folder.check_writable().unwrap();
        folder.write("scores", "old").unwrap();
        folder.write("scores", "new").unwrap();
        assert_eq!(folder.read("scores"), Ok(Some(b"new".to_vec())));
        assert_eq!(names_in(&path), ["scores.json"]);
        assert_eq!(folder.names().unwrap(), ["scores"]);
    }

    #[test]
    fn a_failed_write_leaves_the_old_document() {
        let temporary = tempfile::tempdir().unwrap();
        let mut folder = Folder(Some(temporary.path().to_owned()));
        folder.write("scores", "old").unwrap();
        fs::create_dir(scratch_file(temporary.path())).unwrap();
        assert!(folder.write("scores", "new").is_err());
        assert_eq!(folder.read("scores"), Ok(Some(b"old".to_vec())));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_named_and_leaves_the_old_document() {
        let temporary = tempfile::tempdir().unwrap();
        let mut folder = Folder(Some(temporary.path().to_owned()));
        folder.write("scores", "old").unwrap();
        std::os::unix::fs::symlink("/dev/full", scratch_file(temporary.path())).unwrap();
        assert_eq!(folder.write("scores", "new"), Err(StorageError::Full));
        assert_eq!(folder.read("scores"), Ok(Some(b"old".to_vec())));
        assert_eq!(names_in(temporary.path()), ["scores.json"]);
    }

    #[test]
    fn only_what_a_killed_game_left_long_ago_is_swept_up() {
        let temporary = tempfile::tempdir().unwrap();
        for (name, hours) in [(".writing-a", 2), (".writing-b", 0), ("scores.json", 2)] {
            let then = std::time::SystemTime::now() - hours * ABANDONED_AFTER;
            File::create(temporary.path().join(name)).unwrap().set_modified(then).unwrap();
        }
        Folder(Some(temporary.path().to_owned())).check_writable().unwrap();
        assert_eq!(names_in(temporary.path()), [".writing-b", "scores.json"]);
    }

    #[test]
    fn each_damaged_document_gets_a_name_of_its_own() {
        let temporary = tempfile::tempdir().unwrap();
        let mut folder = Folder(Some(temporary.path().to_owned()));
        for text in ["first", "second"] {
            folder.write("scores", text).unwrap();
            let aside = folder.set_aside("scores").unwrap();
            assert_eq!(fs::read_to_string(aside).unwrap(), text);
        }
        assert_eq!(names_in(temporary.path()), ["scores.damaged-1.json", "scores.damaged-2.json"]);
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_named_with_the_cause() {
        let temporary = tempfile::NamedTempFile::new().unwrap();
        let error = Folder(Some(temporary.path().to_owned())).check_writable().unwrap_err();
        assert_eq!(error, StorageError::NotAFolder(temporary.path().display().to_string()));
    }
}
