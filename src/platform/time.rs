//! The player's calendar time.

/// A moment, with the offset of the player's clock at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    pub unix_millis: i64,
    /// Minutes east of UTC.
    pub utc_offset: i32,
}
