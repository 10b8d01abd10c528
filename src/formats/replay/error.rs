//! What is refused, and why.

use crate::rules::TICKS_PER_SECOND;

/// The latest version of the format.
pub const FORMAT_VERSION: u8 = 2;
/// The longest game that is read: a day.
pub const MAX_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;
/// The longest text that is read.
pub const MAX_REPLAY_BYTES: usize = 4 << 20;

/// Why a replay can't be read. It displays as one line that names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// The text holds no replay link.
    Missing,
    /// This many characters are missing, at least. 0 if the words after it hide how many.
    CutShort(usize),
    /// It does not match its checksum.
    Altered,
    /// Its format or its rules have this version, which is later than this release knows.
    Newer(u8),
    /// It is over [`MAX_TICKS`].
    TooLong,
    /// It is over [`MAX_REPLAY_BYTES`].
    TooLarge,
    /// It matches its checksum, but no game could have written it.
    Impossible,
}

impl std::error::Error for ReplayError {}
