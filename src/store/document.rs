//! What all stored documents share: a version, a size limit, and care for those that can't be read.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::error::{Damage, Notice, StoreError};
use super::json;
use crate::platform::{MAX_DOCUMENT_BYTES, Storage, decode};

pub const MAX_TABLES: usize = 1000;
const MAX_NAME_BYTES: usize = 500;

/// A document of which there is just one.
pub trait Document: Default {
    /// Its name in storage and in messages, a plural.
    const NAME: &'static str;
    const VERSION: u32;

    /// The version has been checked.
    fn from_json(text: &str) -> Result<Self, Damage>;

    fn to_json(&self) -> impl SerJson;

    /// Takes in what `imported` has and this lacks, and counts it. Doing it twice is the same as once.
    fn merge(&mut self, imported: &Self) -> usize;
}

/// The stored document, or an empty one if there is none.
pub fn read<D: Document>(storage: &dyn Storage) -> Result<D, StoreError> {
    let Some(bytes) = storage.read(D::NAME)? else { return Ok(D::default()) };
    Ok(D::from_json(&checked(&bytes, D::NAME, D::VERSION)?)?)
}

/// The text of a document that is within the limit, and of `version` or an earlier one.
pub fn checked(bytes: &[u8], name: &str, version: u32) -> Result<String, StoreError> {
    within_limit(bytes.len())?;
    let text = decode(bytes);
    check_version(&text, name, version)?;
    Ok(text)
}

/// Passes JSON of `version` or an earlier one.
pub fn check_version(text: &str, name: &str, version: u32) -> Result<(), StoreError> {
    #[derive(Deserialize)]
    struct Head<'a> {
        #[serde(borrow)]
        version: &'a RawValue,
    }
    let json: &RawValue = json::read(text)?;
    match Head::deserialize(json).ok().and_then(|head| json::whole::<u32>(head.version)) {
        None | Some(0) => Err(Damage::NoVersion.into()),
        Some(stored) if stored > version => Err(StoreError::Newer(name.to_owned())),
        Some(_) => Ok(()),
    }
}

/// What was `read` from the document `name`. If that is damaged it is moved out of the way, with a
/// notice, and gives `None`. An error means that it must not be written over.
pub fn or_set_aside<T>(
    read: Result<T, StoreError>,
    name: &str,
    storage: &mut dyn Storage,
    notices: &mut Vec<Notice>,
) -> Result<Option<T>, StoreError> {
    let Err(StoreError::Damaged(damage)) = read else { return read.map(Some) };
    match storage.set_aside(name) {
        Ok(aside) => notices.push(Notice::SetAside(name.to_owned(), damage, aside)),
        Err(cause) => return Err(StoreError::Stuck(name.to_owned(), damage, cause)),
    }
    Ok(None)
}

pub fn read_or_set_aside<D: Document>(
    storage: &mut dyn Storage,
    notices: &mut Vec<Notice>,
) -> Result<Option<D>, StoreError> {
    or_set_aside(read(storage), D::NAME, storage, notices)
}

pub fn write<D: Document>(storage: &mut dyn Storage, document: &D) -> Result<(), StoreError> {
    let text = text(document);
    // It would be read back as damaged.
    within_limit(text.len())?;
    Ok(storage.write(D::NAME, &text)?)
}

pub fn within_limit(bytes: usize) -> Result<(), Damage> {
    if bytes > MAX_DOCUMENT_BYTES { Err(Damage::TooLarge(MAX_DOCUMENT_BYTES)) } else { Ok(()) }
}

/// Merging two lists takes the product of their lengths.
pub fn check_count<T>(list: &[T], name: &'static str, most: usize) -> Result<(), Damage> {
    if list.len() > most { Err(Damage::TooMany(most, name)) } else { Ok(()) }
}

/// Passes the name of a table or a tally that is of a sane length.
pub fn check_mode(name: &str) -> Result<(), Damage> {
    if name.len() > MAX_NAME_BYTES { Err(Damage::LongMode(MAX_NAME_BYTES)) } else { Ok(()) }
}

pub fn text<D: Document>(document: &D) -> String {
    document.to_json().serialize_json() + "\n"
}
