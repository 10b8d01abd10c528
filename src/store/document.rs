//! What all stored documents share: a version, a size limit, and care for those that can't be read.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::json;
use crate::formats::text::decode;
use crate::platform::{MAX_DOCUMENT_BYTES, Storage};

pub const MAX_TABLES: usize = 1000;
const MAX_NAME_BYTES: usize = 100;

pub trait Document: Default {
    /// Its name in storage and in messages, a plural.
    const NAME: &'static str;
    const VERSION: u32;

    /// The version has been checked.
    fn from_json(text: &str) -> Result<Self, String>;

    fn to_json(&self) -> impl SerJson;

    /// Takes in what `imported` has and this lacks. Doing it twice is the same as once.
    fn merge(&mut self, imported: &Self);
}

pub enum Trouble {
    Damaged(String),
    /// It may be sound, so it stays as it is: storage failed, or a newer version wrote it.
    Untouchable(String),
}

impl Trouble {
    pub fn cause(self) -> String {
        let (Trouble::Damaged(cause) | Trouble::Untouchable(cause)) = self;
        cause
    }
}

/// The stored document, or an empty one if there is none.
pub fn read<D: Document>(storage: &dyn Storage) -> Result<D, Trouble> {
    let Some(bytes) = storage.read(D::NAME).map_err(Trouble::Untouchable)? else {
        return Ok(D::default());
    };
    let text = decode(&bytes);
    check(&text, bytes.len(), D::NAME, D::VERSION)?;
    D::from_json(&text).map_err(Trouble::Damaged)
}

/// What must hold before a document is read: its size in `bytes`, and its version.
pub fn check(text: &str, bytes: usize, name: &str, version: u32) -> Result<(), Trouble> {
    within_limit(bytes).map_err(Trouble::Damaged)?;
    check_version(text, name, version)
}

/// Passes JSON of `version` or an earlier one.
pub fn check_version(text: &str, name: &str, version: u32) -> Result<(), Trouble> {
    #[derive(Deserialize)]
    struct Head<'a> {
        #[serde(borrow)]
        version: &'a RawValue,
    }
    let json: &RawValue = json::read(text).map_err(Trouble::Damaged)?;
    match Head::deserialize(json).ok().and_then(|head| json::whole::<u32>(head.version)) {
        None | Some(0) => Err(Trouble::Damaged("it has no format version".to_owned())),
        Some(stored) if stored > version => Err(Trouble::Untouchable(format!(
            "the saved {name} are from a newer version of Quadcade"
        ))),
        Some(_) => Ok(()),
    }
}

/// Like [`read`], but a damaged document is moved out of the way, with a notice, and gives `None`.
pub fn read_or_set_aside<D: Document>(
    storage: &mut dyn Storage,
    notices: &mut Vec<String>,
) -> Result<Option<D>, String> {
    match read(storage) {
        Ok(document) => Ok(Some(document)),
        Err(Trouble::Untouchable(cause)) => Err(cause),
        Err(Trouble::Damaged(cause)) => {
            notices.push(set_aside(storage, D::NAME, D::NAME, &cause)?);
            Ok(None)
        }
    }
}

/// Moves a damaged document out of the way, and returns the notice that says so.
pub fn set_aside(
    storage: &mut dyn Storage,
    document: &str,
    name: &str,
    damage: &str,
) -> Result<String, String> {
    match storage.set_aside(document) {
        Ok(aside) => {
            Ok(format!("The saved {name} were damaged ({damage}) and are set aside as {aside}."))
        }
        Err(cause) => {
            Err(format!("the saved {name} are damaged ({damage}) and can't be set aside: {cause}"))
        }
    }
}

pub fn write<D: Document>(storage: &mut dyn Storage, document: &D) -> Result<(), String> {
    let text = text(document);
    // It would be read back as damaged.
    within_limit(text.len())?;
    storage.write(D::NAME, &text)
}

pub fn within_limit(bytes: usize) -> Result<(), String> {
    if bytes > MAX_DOCUMENT_BYTES {
        return Err(format!("it is over {} MB", MAX_DOCUMENT_BYTES >> 20));
    }
    Ok(())
}

/// Merging two lists takes the product of their lengths.
pub fn check_count<T>(list: &[T], name: &str, most: usize) -> Result<(), String> {
    if list.len() > most { Err(format!("it has over {most} {name}")) } else { Ok(()) }
}

/// Passes the name of a table or a tally that is of a sane length.
pub fn check_mode(name: &str) -> Result<(), String> {
    match name.len() {
        ..=MAX_NAME_BYTES => Ok(()),
        _ => Err(format!("a mode is over {MAX_NAME_BYTES} bytes")),
    }
}

pub fn text<D: Document>(document: &D) -> String {
    document.to_json().serialize_json() + "\n"
}
