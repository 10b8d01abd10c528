//! The notes of each tune.

use super::Tune;
use super::notation::read_tune;
use super::synth::Score;

pub fn score(tune: Tune) -> Score {
    let text = match tune {
        Tune::Korobeiniki => include_str!("../../assets/tunes/korobeiniki.txt"),
        Tune::Puyo => include_str!("../../assets/tunes/jelly-hop.txt"),
    };
    read_tune(text).expect("a tune is well written")
}
