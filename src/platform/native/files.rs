//! Files that the player names: in the system's chooser, by dropping them, or by pasting a path.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::platform::{Input, Report};

/// The same as the longest PGN that the game reads.
const MOST_MEGABYTES: u64 = 64;

/// Its bytes, or why they can't be had.
pub fn read(path: &Path) -> Input {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take((MOST_MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MOST_MEGABYTES << 20 {
            return Err(io::Error::other(format!("it is over {MOST_MEGABYTES} MB")));
        }
        Ok(bytes)
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    read()
        .map_or_else(|error| Input::Report(Report::NotOpened(name, error.to_string())), Input::File)
}

/// The file that `text` names, as file managers copy and drag one, or else the text itself.
pub fn pasted(text: String) -> Input {
    let line = text.lines().find(|line| !line.starts_with('#')).unwrap_or_default();
    let line = line.trim().trim_matches(['"', '\'']);
    let path = match line.strip_prefix("file://") {
        // With a fragment, it is a link to a page on this computer.
        Some(address) if !address.contains('#') => {
            let path = percent_encoding::percent_decode_str(address).decode_utf8_lossy();
            let path = path.trim_start_matches("localhost");
            Some(PathBuf::from(path.strip_prefix('/').filter(|_| cfg!(windows)).unwrap_or(path)))
        }
        _ => Some(PathBuf::from(line)).filter(|path| path.is_absolute() && path.is_file()),
    };
    path.map_or(Input::Paste(text), |path| read(&path))
}

/// Waits for the system's chooser.
pub fn choose() -> Input {
    rfd::FileDialog::new().pick_file().map_or(Input::Report(Report::DropAFile), |path| read(&path))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_path_or_file_address_opens_its_file_and_other_text_stays_text() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("my game.pgn"), "1. e4").unwrap();
        let folder = folder.path().display();
        for text in
            [format!("'{folder}/my game.pgn'\n"), format!("file://{folder}/my%20game.pgn\r\n")]
        {
            assert_eq!(pasted(text), Input::File("1. e4".into()));
        }
        assert!(matches!(pasted(format!("file://{folder}")), Input::Report(Report::NotOpened(..))));
        assert_eq!(pasted("/tetris/sprint".to_owned()), Input::Paste("/tetris/sprint".to_owned()));
    }
}
