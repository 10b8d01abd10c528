//! Reads a part's notes from text, as `docs/contributing/sound.md` describes. An error is the word
//! at fault.

use super::chord::Progression;
use super::instruments::{self, Instrument};
use super::pitch::{self, Key, OCTAVE};
use super::synth::{Note, SAMPLES_PER_MILLI};

/// The gain of one unit of a part's level.
const LEVEL_GAIN: f32 = 0.01;

/// One instrument's line.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub instrument: &'static Instrument,
    gain: f32,
    /// From -100 on the left to 100 on the right.
    pub pan: i8,
    /// The least intensity at which it is heard.
    pub layer: u8,
    /// Notes that come from the chord are counted up from here.
    floor: Key,
    steps: &'a str,
}

/// What a part is played against. Times are in samples.
pub struct Setting<'a> {
    pub step: usize,
    pub steps_in_bar: usize,
    /// The part repeats until these are over. With none, it plays once.
    pub chords: &'a Progression,
    /// Semitones to add to written pitches. The chords have had theirs.
    pub transposition: Key,
}

/// Parts that play together, with `;` between them.
pub fn read_effect(step_millis: usize, parts: &str) -> Result<Vec<Note>, &str> {
    let (step, chords) = (step_millis * SAMPLES_PER_MILLI, &Progression::default());
    let setting = Setting { step, steps_in_bar: 1, chords, transposition: 0 };
    let mut notes = Vec::new();
    for part in parts.split(';') {
        notes.extend(Part::read(part)?.notes(&setting)?);
    }
    Ok(notes)
}

pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_ascii_start();
    text.split_once(' ').unwrap_or((text, ""))
}

pub fn number(word: &str) -> Result<usize, &str> {
    word.parse().map_err(|_| word)
}

impl<'a> Part<'a> {
    pub fn read(line: &'a str) -> Result<Part<'a>, &'a str> {
        let (name, rest) = first_word(line);
        let (level, steps) = first_word(rest);
        let instrument = instruments::named(name).ok_or(name)?;
        let gain = number(level)? as f32 * LEVEL_GAIN;
        let mut part = Part { instrument, gain, pan: 0, layer: 0, floor: 4 * OCTAVE, steps };
        loop {
            let (word, rest) = first_word(part.steps);
            let up_to = |most, text| number(text).ok().filter(|&it| it <= most).ok_or(word);
            match word.split_at_checked(1) {
                Some(("<", pan)) => part.pan = -(up_to(100, pan)? as i8),
                Some((">", pan)) => part.pan = up_to(100, pan)? as i8,
                Some(("*", layer)) => part.layer = pitch::digit(layer).ok_or(word)?,
                Some(("@", floor)) => part.floor = pitch::read(floor).ok_or(word)?,
                _ => return Ok(part),
            }
            part.steps = rest;
        }
    }

    pub fn notes(&self, setting: &Setting) -> Result<Vec<Note>, &'a str> {
        let Setting { step, steps_in_bar, chords, .. } = *setting;
        let mut notes = Vec::new();
        // Each symbol that is being held, and its note's index.
        let mut held: Vec<(&str, usize)> = Vec::new();
        let mut count = 0;
        loop {
            for word in self.steps.split_ascii_whitespace() {
                if word == "|" {
                    if count % steps_in_bar != 0 {
                        return Err(self.steps);
                    }
                    continue;
                }
                let length = step / word.split(',').count();
                for (index, symbols) in word.split(',').enumerate() {
                    let start = count * step + index * length;
                    if symbols != "-" {
                        held.clear();
                        let struck = symbols.split('+').filter(|symbol| *symbol != ".");
                        held.extend(struck.map(|symbol| (symbol, usize::MAX)));
                    } else if held.is_empty() {
                        return Err(word);
                    }
                    for (symbol, last) in &mut held {
                        let key = self.key(symbol, start, setting).ok_or(word)?;
                        match notes.get_mut(*last) {
                            Some(Note { key: old, length: so_far, .. }) if *old == key => {
                                *so_far += length;
                            }
                            // A held note moves when its chord does.
                            _ => {
                                let Part { instrument, gain, .. } = *self;
                                *last = notes.len();
                                notes.push(Note { instrument, key, gain, start, length });
                            }
                        }
                    }
                }
                count += 1;
            }
            if count == 0 || (chords.length > 0 && count * step > chords.length) {
                return Err(self.steps);
            }
            if count * step >= chords.length {
                return Ok(notes);
            }
        }
    }

    fn key(&self, symbol: &str, time: usize, setting: &Setting) -> Option<Key> {
        if let Some(key) = pitch::read(symbol) {
            // Drums stay as they are when the key changes.
            let is_drum = self.instrument.is_noisy || self.instrument.bend > 0.0;
            return Some(if is_drum { key } else { key + setting.transposition });
        }
        let chord = setting.chords.at(time as u64)?;
        Some(match symbol {
            "r" => chord.member(0, self.floor),
            "t" => chord.member(1, self.floor),
            "f" => chord.member(2, self.floor),
            "o" => chord.member(0, self.floor) + OCTAVE,
            _ => (0..pitch::digit(symbol).filter(|&count| count > 0)?)
                .fold(self.floor - 1, |key, _| chord.at_or_above(key + 1)),
        })
    }
}
