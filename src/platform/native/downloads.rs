//! Files for the player to keep: in Downloads, or else in the current folder.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub fn save(name: &str, text: &str) -> io::Result<PathBuf> {
    let downloads = std::env::home_dir().map(|home| home.join("Downloads"));
    save_in(
        &downloads.filter(|folder| folder.is_dir()).map_or_else(std::env::current_dir, Ok)?,
        name,
        text,
    )
}

/// A file that is there already is never written over: the new one gets a number.
fn save_in(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let mut path = folder.join(name);
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = folder.join(name.replacen('.', &format!("-{number}."), 1));
            }
            file => {
                file?.write_all(text.as_bytes())?;
                break;
            }
        }
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_file_of_one_name_is_kept_beside_the_first() {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] =
            ["one", "two"].map(|text| save_in(folder.path(), "game.pgn", text).unwrap());
        assert_eq!(second, folder.path().join("game-2.pgn"));
        assert_eq!(
            [first, second].map(|path| std::fs::read_to_string(path).unwrap()),
            ["one", "two"]
        );
    }
}
