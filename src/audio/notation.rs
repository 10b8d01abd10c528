//! Reads notes from text, as `docs/contributing/sound.md` describes. An error is the word at fault.

use super::instruments;
use super::synth::{Note, SAMPLES_PER_MILLI, Score};

/// The gain of one unit of a part's level.
const LEVEL_GAIN: f32 = 0.01;
const C0_HERTZ: f32 = 16.351_598;
const SEMITONE: f32 = 1.059_463_1;

/// Passages that follow one another, each a `step` line and then its parts.
pub fn read_tune(text: &str) -> Result<Score, &str> {
    let mut score = Score::default();
    let mut passage = None;
    for line in text.split('\n').map(str::trim_ascii) {
        if let Some(millis) = line.strip_prefix("step ") {
            passage = Some((score.length, millis.parse().map_err(|_| millis)?));
        } else if !line.is_empty() && !line.starts_with('#') {
            let (start, step_millis) = passage.ok_or(line)?;
            add_part(&mut score, start, step_millis, line)?;
        }
    }
    Ok(score)
}

/// One passage, with `;` between its parts.
pub fn read_effect(step_millis: usize, parts: &str) -> Result<Score, &str> {
    let mut score = Score::default();
    parts.split(';').try_for_each(|part| add_part(&mut score, 0, step_millis, part))?;
    Ok(score)
}

fn add_part<'a>(
    score: &mut Score,
    start: usize,
    step_millis: usize,
    part: &'a str,
) -> Result<(), &'a str> {
    let mut words = part.split_ascii_whitespace().filter(|word| *word != "|");
    let (name, level) = words.next().zip(words.next()).ok_or(part)?;
    let instrument = instruments::named(name).ok_or(name)?;
    let gain = level.parse::<usize>().map_err(|_| level)? as f32 * LEVEL_GAIN;
    let step = step_millis * SAMPLES_PER_MILLI;
    let mut time = start;
    let mut is_sounding = false;
    let mut unread = words.clone();
    while let Some(word) = unread.next() {
        if word == ":|" {
            if start < time && time < score.length {
                unread = words.clone();
            }
            continue;
        }
        let length = step / word.split(',').count();
        for (index, symbol) in word.split(',').enumerate() {
            match (symbol, score.notes.last_mut()) {
                (".", _) => is_sounding = false,
                ("-", Some(held)) if is_sounding => held.length += length,
                _ => {
                    let (hertz, start) = (hertz(symbol).ok_or(word)?, time + index * length);
                    score.notes.push(Note { instrument, hertz, gain, start, length });
                    is_sounding = true;
                }
            }
        }
        time += step;
    }
    score.length = score.length.max(time);
    Ok(())
}

/// The frequency of a pitch such as `A4`, `G#5` or `Bb2`.
pub fn hertz(pitch: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *pitch.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let degree = b"C D EF G A B".iter().position(|name| *name == letter)? as i32;
    let semitones = 12 * char::from(octave).to_digit(10)? as i32 + degree + accidental;
    Some((0..semitones).fold(C0_HERTZ, |hertz, _| hertz * SEMITONE))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each note's frequency, and its start and length in milliseconds.
    fn notes(text: &str) -> Vec<(u32, usize, usize)> {
        let summary = |note: &Note| {
            let [start, length] = [note.start, note.length].map(|time| time / SAMPLES_PER_MILLI);
            (note.hertz.round() as u32, start, length)
        };
        read_tune(text).unwrap().notes.iter().map(summary).collect()
    }

    #[test]
    fn a_step_is_a_note_a_hold_a_rest_or_several_of_them() {
        assert_eq!(
            notes("# why\r\nstep 100\r\nlead 5 A4 - . | G#5,Bb2 -,.\r\n"),
            [(440, 0, 200), (831, 300, 50), (117, 350, 100)]
        );
    }

    #[test]
    fn parts_play_together_and_passages_in_turn() {
        assert_eq!(
            notes("step 10\nlead 5 A4 - - -\nbass 5 A2 . :|\n\nstep 30\nlead 5 A5"),
            [(440, 0, 40), (110, 0, 10), (110, 20, 10), (880, 40, 30)]
        );
    }

    #[test]
    fn an_error_is_the_word_at_fault() {
        for (text, word) in [
            ("lead 5 A4", "lead 5 A4"),
            ("step fast", "fast"),
            ("step 9\nkazoo 5 A4", "kazoo"),
            ("step 9\nlead A4 A4", "A4"),
            ("step 9\nlead 5 H4", "H4"),
            ("step 9\nlead 5 A4 . -", "-"),
        ] {
            assert_eq!(read_tune(text).err(), Some(word));
        }
    }
}
