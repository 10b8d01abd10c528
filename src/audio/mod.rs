//! Sound and music, all synthesized from notes.

mod cue;
mod effects;
mod instruments;
mod notation;
mod player;
mod synth;
#[cfg(test)]
mod tests;
mod tunes;

pub use cue::{Cues, Music, Sound, Tune, Volumes};
pub use player::Audio;
