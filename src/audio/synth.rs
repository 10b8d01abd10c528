//! Turns notes into samples. A sample depends only on its place, so slices can be made apart.

use std::f32::consts::TAU;

use super::instruments::Instrument;
use crate::platform::SAMPLE_RATE;

pub const SAMPLES_PER_MILLI: usize = SAMPLE_RATE / 1000;

/// A phase counts turns in its high 32 bits, and the part of a turn in its low ones.
const TURN: f32 = (1u64 << 32) as f32;
const VIBRATO_HERTZ: f32 = 5.5;
const LONGEST_RELEASE: usize = 60 * SAMPLES_PER_MILLI;
/// Loudness, brightness and pitch are worked out this many samples apart, and joined by lines.
const STRIDE: usize = 32;

/// Times are in samples.
#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub hertz: f32,
    pub gain: f32,
    pub start: usize,
    pub length: usize,
}

/// Each note has died away by its end, so a score loops with no seam.
#[derive(Default)]
pub struct Score {
    pub notes: Vec<Note>,
    pub length: usize,
}

impl Score {
    /// At most `count` samples, from `offset` on.
    pub fn render(&self, offset: usize, count: usize) -> Vec<f32> {
        let mut samples = vec![0.0; count.min(self.length - offset)];
        for note in &self.notes {
            let end = (note.start + note.length).min(offset + samples.len());
            let start = note.start.max(offset);
            if start < end {
                note.add_to(&mut samples[start - offset..end - offset], start - note.start);
            }
        }
        samples
    }
}

/// A note at one moment.
struct Moment {
    phase: i64,
    loudness: f32,
    sway: f32,
}

impl Note {
    fn add_to(&self, mut samples: &mut [f32], mut age: usize) {
        let Instrument { ratio, is_noisy, .. } = *self.instrument;
        while !samples.is_empty() {
            let skipped = age % STRIDE;
            let (from, to) = (self.moment(age - skipped), self.moment(age - skipped + STRIDE));
            let phase_step = (to.phase - from.phase) / STRIDE as i64;
            let (stride, later) = samples.split_at_mut(samples.len().min(STRIDE - skipped));
            for (sample, index) in stride.iter_mut().zip(skipped as i32..) {
                let share = index as f32 / STRIDE as f32;
                let phase = from.phase + phase_step * i64::from(index);
                let wave = if is_noisy {
                    sine(phase as u32) * noise(phase)
                } else {
                    let sway = between(from.sway, to.sway, share)
                        * sine((phase as u32).wrapping_mul(ratio));
                    sine((phase as u32).wrapping_add_signed(sway as i32))
                };
                *sample += wave * between(from.loudness, to.loudness, share);
            }
            (samples, age) = (later, age - skipped + STRIDE);
        }
    }

    fn moment(&self, age: usize) -> Moment {
        let Instrument { brightness, attack, decay, sustain, bend, vibrato, .. } = *self.instrument;
        let millis = age as f32 / SAMPLES_PER_MILLI as f32;
        let fall = decay / (decay + millis);
        let release = LONGEST_RELEASE.min(self.length / 2);
        let left = self.length.saturating_sub(age + STRIDE);
        let edges = (millis / attack).min(left as f32 / release as f32).min(1.0);

        // A change of pitch is time gained or lost on the steady wave.
        let waver = sine(phase_at(VIBRATO_HERTZ, age) as u32) / (TAU * VIBRATO_HERTZ);
        let seconds_gained = bend * fall * millis / 1000.0 + vibrato * (1.0 - fall) * waver;
        Moment {
            phase: phase_at(self.hertz, age) + (seconds_gained * self.hertz * TURN) as i64,
            loudness: self.gain * edges * between(sustain, 1.0, fall * fall),
            sway: brightness * TURN * between(0.4, 1.0, fall),
        }
    }
}

fn phase_at(hertz: f32, age: usize) -> i64 {
    (hertz * (TURN / SAMPLE_RATE as f32)) as i64 * age as i64
}

fn between(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Within 0.0005 of the true sine, and far quicker.
fn sine(phase: u32) -> f32 {
    let half_turns = phase as i32 as f32 * (2.0 / TURN);
    let square = half_turns * half_turns;
    half_turns * (1.0 - square) * (3.1395 + square * (0.4388 * square - 1.9985))
}

/// A new random level on each turn, reached smoothly.
fn noise(phase: i64) -> f32 {
    let level = |turn: i64| {
        let mixed = (turn as u32).wrapping_mul(0x9e37_79b9);
        (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) as i32 as f32 * (2.0 / TURN)
    };
    between(level(phase >> 32), level((phase >> 32) + 1), phase as u32 as f32 / TURN)
}
