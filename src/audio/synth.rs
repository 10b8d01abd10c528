//! Turns notes into samples. A sample depends only on its place, so slices can be made apart.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::instruments::Instrument;
use super::pitch::{self, Key};
use crate::platform::{SAMPLE_RATE, Stereo};

pub const SAMPLES_PER_MILLI: usize = SAMPLE_RATE / 1000;

/// A phase counts turns in its high 32 bits, and the part of a turn in its low ones.
const TURN: f32 = (1u64 << 32) as f32;
const VIBRATO_HERTZ: f32 = 5.5;
const RELEASE: usize = 60 * SAMPLES_PER_MILLI;
/// Loudness, brightness and pitch are worked out this many samples apart, and joined by lines.
const STRIDE: usize = 32;

const SINE_BITS: usize = 13;
const SINE_PEAK: f32 = 32_000.0;
/// One turn. Working each sample out takes about twice as long as looking it up.
static SINES: LazyLock<[i16; 1 << SINE_BITS]> = LazyLock::new(|| {
    std::array::from_fn(|index| (sine((index as u32) << (32 - SINE_BITS)) * SINE_PEAK) as i16)
});

/// Times are in samples.
#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub key: Key,
    pub gain: f32,
    pub start: usize,
    /// As written. The instrument may ring on.
    pub length: usize,
}

/// The notes together in one channel, up to the end of the last.
pub fn render(notes: &[Note]) -> Vec<f32> {
    let end = |note: &Note| note.start + note.duration();
    let mut samples = vec![0.0; notes.iter().map(end).max().unwrap_or(0)];
    for note in notes {
        note.add_to(&mut samples[note.start..end(note)], 0);
    }
    samples
}

/// For a place from -100 on the left to 100 on the right. Only the far side changes, so that no
/// place is nearer to clipping than the middle.
pub fn side_gains(pan: i8) -> Stereo {
    let pan = f32::from(pan) / 100.0;
    [1.0 - pan.max(0.0), 1.0 + pan.min(0.0)]
}

/// A note at one moment.
struct Moment {
    phase: i64,
    /// These two are for each unit of [`SINES`].
    loudness: f32,
    sway: i32,
}

impl Note {
    /// It has died away by then.
    pub fn duration(&self) -> usize {
        self.length + self.instrument.ring * SAMPLES_PER_MILLI
    }

    /// Adds the part of the note that begins `age` samples into it.
    pub fn add_to(&self, mut samples: &mut [f32], mut age: usize) {
        let hertz = pitch::hertz(self.key);
        let mut to = self.moment(hertz, age - age % STRIDE);
        while !samples.is_empty() {
            let skipped = age % STRIDE;
            let from = std::mem::replace(&mut to, self.moment(hertz, age - skipped + STRIDE));
            let wave = self.stride(&from, &to);
            let (stride, later) = samples.split_at_mut(samples.len().min(STRIDE - skipped));
            for (sample, wave) in stride.iter_mut().zip(&wave[skipped..]) {
                *sample += wave;
            }
            (samples, age) = (later, age - skipped + STRIDE);
        }
    }

    fn stride(&self, from: &Moment, to: &Moment) -> [f32; STRIDE] {
        let Instrument { ratio, is_noisy, .. } = *self.instrument;
        let phase_step = (to.phase - from.phase) / STRIDE as i64;
        let sway_step = (to.sway - from.sway) / STRIDE as i32;
        let loudness_step = (to.loudness - from.loudness) / STRIDE as f32;
        let (mut phase, mut sway, mut loudness) = (from.phase as u32, from.sway, from.loudness);
        let sines = &*SINES;
        let sine = |phase: u32| sines[(phase >> (32 - SINE_BITS)) as usize];
        let mut wave = [0.0; STRIDE];
        for sample in &mut wave {
            let shift = sway.wrapping_mul(sine(phase.wrapping_mul(ratio)).into());
            *sample = f32::from(sine(phase.wrapping_add_signed(shift))) * loudness;
            phase = phase.wrapping_add(phase_step as u32);
            sway = sway.wrapping_add(sway_step);
            loudness += loudness_step;
        }
        if is_noisy {
            for (sample, index) in wave.iter_mut().zip(0..) {
                *sample *= noise(from.phase + phase_step * index);
            }
        }
        wave
    }

    fn moment(&self, hertz: f32, age: usize) -> Moment {
        let Instrument { brightness, attack, decay, sustain, bend, vibrato, .. } = *self.instrument;
        let millis = age as f32 / SAMPLES_PER_MILLI as f32;
        let fall = decay / (decay + millis);
        let release = RELEASE.min(self.length / 2).max(self.duration() - self.length);
        let left = self.duration().saturating_sub(age + STRIDE);
        let edges = (millis / attack).min(left as f32 / release as f32).min(1.0);

        // A change of pitch is time gained or lost on the steady wave.
        let waver = sine(phase_at(VIBRATO_HERTZ, age) as u32) / (TAU * VIBRATO_HERTZ);
        let seconds_gained = bend * fall * millis / 1000.0 + vibrato * (1.0 - fall) * waver;
        Moment {
            phase: phase_at(hertz, age) + (seconds_gained * hertz * TURN) as i64,
            loudness: self.gain * edges * between(sustain, 1.0, fall * fall) / SINE_PEAK,
            sway: (brightness * between(0.4, 1.0, fall) * (TURN / SINE_PEAK)) as i32,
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
