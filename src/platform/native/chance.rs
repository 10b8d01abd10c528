//! Chance that no seed foretells.

/// A number that no other window will get.
pub fn fresh_number() -> u64 {
    getrandom::u64().expect("the system has a generator")
}

/// From the system's generator, and fit for keys.
pub fn secret() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has a generator");
    bytes
}
