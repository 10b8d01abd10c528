//! Sound and music.

mod cue;

pub use cue::{Cues, Music, Sound, Tune, Volumes};
