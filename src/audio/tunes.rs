//! The text of each tune.

use super::Tune;
use super::sheet::Sheet;

pub static TUNES: [(Tune, &str); 9] = [
    (Tune::Korobeiniki, include_str!("../../assets/tunes/korobeiniki.txt")),
    (Tune::Puyo, include_str!("../../assets/tunes/jelly-hop.txt")),
    (Tune::Menu, include_str!("../../assets/tunes/marquee.txt")),
    (Tune::Chess, include_str!("../../assets/tunes/long-diagonal.txt")),
    (Tune::TicTacToe, include_str!("../../assets/tunes/pencil-stub.txt")),
    (Tune::Study, include_str!("../../assets/tunes/still-water.txt")),
    (Tune::Drive, include_str!("../../assets/tunes/fast-lane.txt")),
    (Tune::Night, include_str!("../../assets/tunes/city-lights.txt")),
    (Tune::Duel, include_str!("../../assets/tunes/crossfire.txt")),
];

/// What the speaker knows a tune by.
pub fn number(tune: Tune) -> u8 {
    TUNES.iter().position(|(known, _)| *known == tune).expect("every tune is listed") as u8
}

pub fn sheet(number: u8) -> Sheet<'static> {
    Sheet::read(TUNES[usize::from(number)].1).expect("a tune is well written")
}
