//! How play is going, for the scenery and the music to answer.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mood {
    /// Counts through the game's scenes.
    pub stage: u32,
    /// Of play. The scene moves by them, so it rests when the game does.
    pub seconds: f32,
    /// From 0 to 1, just after a big clear.
    pub energy: f32,
    /// From 0 to 1, as the stack nears the top.
    pub danger: f32,
    pub level: u32,
    /// Clears in a row, or links of a chain.
    pub streak: u32,
    /// Of the piece, from -1 at the left wall to 1 at the right.
    pub side: f32,
    /// Whether one field stands alone, which leaves the sides of a wide window free of text.
    pub is_solo: bool,
}

impl Mood {
    /// The layers that the music gains: with the level, for a streak, and in danger.
    pub fn intensity(self) -> u8 {
        let by_level = (self.level / 5).min(2) + self.streak.saturating_sub(1).min(2);
        (by_level + 2 * u32::from(self.danger > 0.5)).min(3) as u8
    }
}
