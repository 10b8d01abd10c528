//! Sound and music, all synthesized from notes.

mod band;
mod chord;
mod clips;
mod cue;
mod echo;
mod effects;
mod instruments;
mod notation;
mod pitch;
mod player;
mod sheet;
mod synth;
#[cfg(test)]
mod tests;
mod tunes;
mod tuning;

pub use band::new_band;
pub use cue::{Cues, Music, Sound, Tune, Volumes};
pub use player::Audio;
