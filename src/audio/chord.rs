//! Chords, which the accompaniment and the effects take their notes from.

use super::pitch::{self, Key, OCTAVE};

/// Each kind's suffix, and its notes in semitones above the root.
static KINDS: [(&str, &[Key]); 8] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("m6", &[0, 3, 7, 9]),
    ("m7b5", &[0, 3, 6, 10]),
    ("sus", &[0, 5, 7]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    root: Key,
    intervals: &'static [Key],
}

impl Chord {
    /// A name such as `C`, `F#m` or `Bbmaj7`.
    pub fn read(name: &str) -> Option<Chord> {
        let (root, suffix) = pitch::split_letter(name)?;
        let &(_, intervals) = KINDS.iter().find(|(known, _)| *known == suffix)?;
        Some(Chord { root: root.rem_euclid(OCTAVE), intervals })
    }

    pub fn transposed(self, semitones: Key) -> Chord {
        Chord { root: (self.root + semitones).rem_euclid(OCTAVE), ..self }
    }

    pub fn has(self, key: Key) -> bool {
        self.intervals.contains(&(key - self.root).rem_euclid(OCTAVE))
    }

    /// Its lowest note that is not under `floor`.
    pub fn at_or_above(self, floor: Key) -> Key {
        (floor..floor + OCTAVE).find(|&key| self.has(key)).unwrap_or(floor)
    }

    /// Its highest note under `ceiling`.
    pub fn below(self, ceiling: Key) -> Key {
        (ceiling - OCTAVE..ceiling).rfind(|&key| self.has(key)).unwrap_or(ceiling)
    }

    pub fn nearest(self, key: Key) -> Key {
        let (below, above) = (self.below(key), self.at_or_above(key));
        if key - below < above - key { below } else { above }
    }

    /// The root (0), third (1) or fifth (2), over the lowest root that is not under `floor`.
    pub fn member(self, index: usize, floor: Key) -> Key {
        floor + (self.root - floor).rem_euclid(OCTAVE) + self.intervals[index]
    }
}

/// Chords that each begin at a sample, in order, and repeat after `length`.
#[derive(Default)]
pub struct Progression {
    pub changes: Vec<(usize, Chord)>,
    pub length: usize,
}

impl Progression {
    pub fn at(&self, place: u64) -> Option<Chord> {
        let place = place.checked_rem(self.length as u64)? as usize;
        let begun = self.changes.partition_point(|&(start, _)| start <= place);
        self.changes[..begun].last().map(|&(_, chord)| chord)
    }
}
