//! What each feature of a board is worth.

/// Points for each one of the feature.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    // The best trigger, and what its chain leaves.
    pub link: i32,
    pub missing_puyo: i32,
    pub trigger_row: i32,
    pub trigger_open_side: i32,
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
    pub entry_crowding: i32,
    pub well: i32,
    pub spike: i32,
    pub squared_step: i32,
    // The moves that led here.
    pub wasted_puyo: i32,
}

pub const TUNED: Weights = Weights {
    link: 1000,
    missing_puyo: -250,
    trigger_row: 100,
    trigger_open_side: 80,
    surplus_puyo: -80,
    leftover_joined: 30,
    leftover_three: 50,
    upright_join: 100,
    flat_join: 120,
    three: 30,
    near_miss: 20,
    rock: -200,
    outer_height: 30,
    inner_height: 10,
    left_height: 5,
    entry_crowding: -200,
    well: -50,
    spike: -50,
    squared_step: -10,
    wasted_puyo: -100,
};
