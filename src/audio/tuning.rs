//! Moves an effect's notes onto the chord that is sounding.

use super::Sound;
use super::chord::Chord;
use super::effects::{self, Rung};
use super::pitch::Key;
use super::synth::Note;

/// G7. A bell's overtones would alias above it.
const HIGHEST: Key = 91;
/// A chord's notes are far apart, so a series on them starts this much under its usual pitch.
const HEAD_START: Key = 5;

/// With its sound, all that an effect's samples depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tuning {
    Usual,
    Chord(Chord),
    /// A combo or a link: its note, and the one that may lead up to it.
    Rung {
        key: Key,
        lead_in: Key,
    },
}

/// Remembers the note that each combo and each link last had, so that the next is higher even when
/// the chord has changed.
#[derive(Default)]
pub struct Tuner {
    combos: Vec<Key>,
    links: Vec<Key>,
}

impl Tuner {
    pub fn tune(&mut self, sound: Sound, chord: Option<Chord>) -> Tuning {
        let Some(chord) = chord.filter(|_| effects::follows_chord(sound)) else {
            return Tuning::Usual;
        };
        let Some(Rung { index, above, lowest }) = effects::rung(sound) else {
            return Tuning::Chord(chord);
        };
        let keys = if let Sound::Combo(_) = sound { &mut self.combos } else { &mut self.links };
        keys.truncate(index);
        while keys.len() <= index {
            let floor = keys.last().map_or(lowest - HEAD_START, |last| last + 1);
            // A very long series runs out of the chord's notes, and goes on by semitones.
            let ceiling = HIGHEST - (above + index - keys.len()) as Key;
            keys.push(
                Some(chord.at_or_above(floor)).filter(|&key| key <= ceiling).unwrap_or(floor),
            );
        }
        Tuning::Rung { key: keys[index], lead_in: chord.below(keys[index]) }
    }
}

impl Tuning {
    /// Notes that differed still differ, and in the same direction, so an effect keeps its shape.
    pub fn apply(self, notes: &mut [Note]) {
        let pitched = notes.iter().filter(|note| !note.instrument.is_noisy);
        let written = pitched.fold(0u128, |keys, note| keys | 1 << note.key);
        for note in notes.iter_mut().filter(|note| !note.instrument.is_noisy) {
            note.key = match self {
                Tuning::Usual => note.key,
                Tuning::Chord(chord) => (0..=note.key)
                    .filter(|key| written >> key & 1 == 1)
                    .fold(0, |last, key| chord.nearest(key).max(chord.at_or_above(last + 1))),
                Tuning::Rung { key, .. } if written >> note.key == 1 => key,
                Tuning::Rung { lead_in, .. } => lead_in,
            };
        }
    }
}
