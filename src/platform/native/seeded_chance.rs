//! Stands in for `chance.rs` in tests, so that each is dealt the same games on every run.
//! `QUADCADE_SEED` deals others.

use std::cell::Cell;

use sha2::{Digest, Sha256};

thread_local! {
    static DRAWS: Cell<u64> = const { Cell::new(0) };
}

pub fn fresh_number() -> u64 {
    u64::from_le_bytes(*secret().first_chunk().unwrap())
}

pub fn secret() -> [u8; 32] {
    let seed = std::env::var("QUADCADE_SEED").unwrap_or_default();
    Sha256::digest(format!("{seed} {}", DRAWS.replace(DRAWS.get() + 1))).into()
}
