//! Notation: FEN, SAN, PGN and links for chess, and fumen for Tetris.

mod annotations;
mod fen;
mod fumen;
mod links;
mod pgn;
mod random;
mod real_inputs;
mod san;

use std::fmt::{Debug, Display};

#[track_caller]
fn assert_refused(result: Result<impl Debug, impl Display>, cause: &str) {
    let message = result.map_err(|error| error.to_string()).expect_err(cause);
    assert!(message.contains(cause), "{message:?} should say {cause:?}");
}
