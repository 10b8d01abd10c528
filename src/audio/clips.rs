//! Knows which effects the speaker has, and synthesizes those that it lacks.

use super::tuning::Tuning;
use super::{Sound, effects, synth};
use crate::platform::Speaker;

/// Each chord needs clips of its own, so there has to be a limit. A tune uses about this many.
pub const MOST_CLIPS: usize = 160;

#[derive(Default)]
pub struct Clips {
    /// Each with its number. The last was the latest to be used.
    kept: Vec<(Sound, Tuning, usize)>,
}

impl Clips {
    /// The clip's number at the speaker.
    pub fn get(&mut self, speaker: &mut dyn Speaker, sound: Sound, tuning: Tuning) -> usize {
        let clip = if let Some(index) = self.find(sound, tuning) {
            self.kept.remove(index).2
        } else {
            let is_full = self.kept.len() == MOST_CLIPS;
            let clip = if is_full { self.kept.remove(0).2 } else { self.kept.len() };
            let mut notes = effects::notes(sound);
            tuning.apply(&mut notes);
            speaker.set_clip(clip, &synth::render(&notes));
            clip
        };
        self.kept.push((sound, tuning, clip));
        clip
    }

    /// Makes one of the long effects, and says whether any was missing.
    pub fn prepare(&mut self, speaker: &mut dyn Speaker) -> bool {
        let is_missing = |sound: &Sound| self.find(*sound, Tuning::Usual).is_none();
        let missing = effects::LONG.into_iter().find(is_missing);
        missing.map(|sound| self.get(speaker, sound, Tuning::Usual)).is_some()
    }

    fn find(&self, sound: Sound, tuning: Tuning) -> Option<usize> {
        self.kept.iter().position(|kept| (kept.0, kept.1) == (sound, tuning))
    }
}
