//! What can go wrong with stored data, and what the player is told of it.

use crate::formats::replay::ReplayError;
use crate::platform::StorageError;

/// What is wrong with a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    Empty,
    CutShort,
    /// From this line on.
    NotJson(usize),
    /// A place in quotes, or none for the whole, lacks this member.
    Missing(Option<String>, String),
    Invalid(Option<String>),
    NoVersion,
    /// The limit, in bytes.
    TooLarge(usize),
    /// The limit, and the member that is over it.
    TooMany(usize, &'static str),
    /// The limit, in bytes.
    LongMode(usize),
    NotABackup,
    Replay(ReplayError),
    /// A saved game lacks this part of its log.
    MissingPart(u32),
    /// A saved game's log goes wrong at this line, from 1.
    Log(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    Storage(StorageError),
    Damaged(Damage),
    /// A newer release wrote this document. It may be sound, so it stays as it is.
    Newer(String),
    /// It is no longer stored.
    Gone,
    /// A damaged document is in the way, and can't be moved.
    Stuck(String, Damage, StorageError),
    /// The trouble is with this document.
    In(String, Box<StoreError>),
    /// This document and its imported twin are over a limit together.
    Merged(&'static str, Damage),
}

impl StoreError {
    pub(super) fn within(self, name: &str) -> StoreError {
        StoreError::In(name.to_owned(), Box::new(self))
    }
}

impl From<StorageError> for StoreError {
    fn from(error: StorageError) -> StoreError {
        StoreError::Storage(error)
    }
}

impl From<Damage> for StoreError {
    fn from(damage: Damage) -> StoreError {
        StoreError::Damaged(damage)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    NothingKept(StoreError),
    NotAllKept(StoreError),
    ScoreNotKept(StoreError),
    ReplayNotKept(StoreError),
    GameNotKept(StoreError),
    /// The document of this name.
    NotKept(&'static str, StoreError),
    /// A document, what is wrong with it, and where it is now.
    SetAside(String, Damage, String),
    /// Two windows played one game in different ways, and it is now two games.
    Forked,
    /// These documents can't be read.
    NotExported(Vec<String>),
}
