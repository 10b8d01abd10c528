//! Reads a tune from text: its named blocks, and the order in which they are played. An error is
//! the word at fault.

use super::chord::{Chord, Progression};
use super::instruments;
use super::notation::{Part, Setting, first_word, number};
use super::pitch::Key;
use super::synth::{Note, SAMPLES_PER_MILLI};

#[derive(Default)]
pub struct Sheet<'a> {
    /// In samples.
    step: usize,
    steps_in_bar: usize,
    echo_steps: usize,
    blocks: Vec<Block<'a>>,
    passages: Vec<&'a str>,
}

struct Block<'a> {
    name: &'a str,
    chords: Option<&'a str>,
    parts: Vec<Part<'a>>,
}

/// Blocks that play together.
struct Passage<'a> {
    chords: Progression,
    parts: Vec<Part<'a>>,
    transposition: Key,
}

/// A note with its part's place and layer.
#[derive(Clone, Copy)]
pub struct PlacedNote {
    pub note: Note,
    pub pan: i8,
    pub layer: u8,
}

impl<'a> Sheet<'a> {
    pub fn read(text: &'a str) -> Result<Sheet<'a>, &'a str> {
        let mut sheet = Sheet::default();
        for line in text.split('\n').map(str::trim_ascii) {
            match first_word(line) {
                ("" | "#", _) => {}
                ("step", millis) => sheet.step = number(millis)? * SAMPLES_PER_MILLI,
                ("bar", steps) => sheet.steps_in_bar = number(steps)?,
                ("echo", steps) => sheet.echo_steps = number(steps)?,
                ("play", passages) => sheet.passages.extend(passages.split_ascii_whitespace()),
                ("block", name) => sheet.blocks.push(Block { name, chords: None, parts: vec![] }),
                ("chords", bars) => sheet.blocks.last_mut().ok_or(line)?.chords = Some(bars),
                _ => sheet.blocks.last_mut().ok_or(line)?.parts.push(Part::read(line)?),
            }
        }
        let settings = [
            ("step", sheet.step),
            ("bar", sheet.steps_in_bar),
            ("echo", sheet.echo_steps),
            ("play", sheet.passages.len()),
        ];
        settings.iter().find(|(_, value)| *value == 0).map_or(Ok(sheet), |(name, _)| Err(name))
    }

    /// In samples.
    pub fn echo_delay(&self) -> usize {
        self.echo_steps * self.step
    }

    pub fn chords(&self) -> Result<Progression, &'a str> {
        let mut whole = Progression::default();
        for word in &self.passages {
            let Progression { changes, length } = self.passage(word)?.chords;
            whole.changes.extend(changes.iter().map(|&(at, chord)| (whole.length + at, chord)));
            whole.length += length;
        }
        Ok(whole)
    }

    pub fn passage_count(&self) -> usize {
        self.passages.len()
    }

    /// One passage's notes, timed from its beginning, and its length.
    pub fn notes(&self, passage: usize) -> Result<(Vec<PlacedNote>, usize), &'a str> {
        let Passage { chords, parts, transposition } = self.passage(self.passages[passage])?;
        let Sheet { step, steps_in_bar, .. } = *self;
        let setting = Setting { step, steps_in_bar, chords: &chords, transposition };
        let mut notes = Vec::new();
        for part @ Part { pan, layer, .. } in parts {
            notes.extend(part.notes(&setting)?.iter().map(|&note| PlacedNote { note, pan, layer }));
        }
        Ok((notes, chords.length))
    }

    /// A word such as `verse:flute+band^2`.
    fn passage(&self, word: &'a str) -> Result<Passage<'a>, &'a str> {
        let (names, semitones) = word.split_once('^').unwrap_or((word, "0"));
        let transposition = number(semitones)? as Key;
        let (mut bars, mut parts) = (None, Vec::new());
        for name in names.split('+') {
            let (name, swap) = name.split_once(':').unwrap_or((name, ""));
            let block = self.blocks.iter().find(|block| block.name == name).ok_or(name)?;
            bars = bars.or(block.chords);
            let first = parts.len();
            parts.extend_from_slice(&block.parts);
            if !swap.is_empty() {
                parts.get_mut(first).ok_or(name)?.instrument =
                    instruments::named(swap).ok_or(swap)?;
            }
        }
        let mut chords = Progression::default();
        let bar_length = self.step * self.steps_in_bar;
        for bar in bars.ok_or(word)?.split_ascii_whitespace() {
            let length = bar_length / bar.split(',').count();
            for (index, name) in bar.split(',').enumerate() {
                let chord = Chord::read(name).ok_or(name)?.transposed(transposition);
                chords.changes.push((chords.length + index * length, chord));
            }
            chords.length += bar_length;
        }
        Ok(Passage { chords, parts, transposition })
    }
}
