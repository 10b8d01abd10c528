//! The names shown on screen, in one place: some are their owners' trademarks.

pub const ARCADE: &str = "Quadcade";
pub const TETRIS: &str = "Tetris";
pub const PUYO: &str = "Puyo";
pub const CHESS: &str = "Chess";
pub const TIC_TAC_TOE: &str = "Tic-tac-toe";
