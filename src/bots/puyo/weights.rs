//! What each feature of a board is worth.

/// Points for each one of the feature.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    // The best trigger, and what its chain leaves.
    pub link: i32,
    pub missing_puyo: i32,
    pub trigger_row: i32,
    pub surplus_puyo: i32,
    pub leftover_joined: i32,
    pub leftover_three: i32,
    // Groups.
    pub upright_join: i32,
    pub flat_join: i32,
    pub three: i32,
    pub near_miss: i32,
    pub rock: i32,
    // The surface.
    pub outer_height: i32,
    pub inner_height: i32,
    pub left_height: i32,
    pub well: i32,
    pub spike: i32,
    pub squared_step: i32,
    // The moves that led here.
    pub wasted_puyo: i32,
}

/// Tuned for the longest chain, but for `link`, which sets the scale, and `rock`.
pub const TUNED: Weights = Weights {
    link: 1000,
    missing_puyo: -108,
    trigger_row: 188,
    surplus_puyo: -44,
    leftover_joined: 39,
    leftover_three: 148,
    upright_join: 148,
    flat_join: 159,
    three: -83,
    near_miss: 42,
    rock: -200,
    outer_height: 27,
    inner_height: 19,
    left_height: -36,
    well: -76,
    spike: 95,
    squared_step: -25,
    wasted_puyo: -154,
};

/// A beginner's eye: it likes colours to touch, and sees neither chains nor towers.
pub const MATCHING: Weights = Weights {
    link: 0,
    missing_puyo: 0,
    trigger_row: 0,
    surplus_puyo: 0,
    leftover_joined: 0,
    leftover_three: 0,
    upright_join: 100,
    flat_join: 100,
    three: 0,
    near_miss: 0,
    rock: 0,
    outer_height: 0,
    inner_height: 0,
    left_height: 0,
    well: 0,
    spike: 0,
    squared_step: 0,
    wasted_puyo: 0,
};
