//! A player with no device, and ways to measure what it plays.

use std::f64::consts::TAU;
use std::ops::Range;

use crate::audio::{Audio, Cues, Music, Sound, Tune, Volumes, new_band};
use crate::platform::{NewBand, SAMPLE_RATE, SharedMixer, Stereo};

pub const PLAYING: Music = Music::Playing(Tune::Korobeiniki);
/// No tune is louder, which leaves the rest of full scale to the effects.
pub const MUSIC_PEAK: f32 = 0.39;

pub struct Rig {
    pub audio: Audio,
    pub volumes: Volumes,
    pub intensity: u8,
    pub pan: i8,
    mixer: SharedMixer,
}

impl Rig {
    pub fn at(music: u8, effects: u8) -> Rig {
        Rig::with_band(new_band, Volumes { music, effects })
    }

    pub fn with_band(new_band: NewBand, volumes: Volumes) -> Rig {
        let mixer = SharedMixer::new(new_band);
        Rig { audio: Audio::with_speaker(mixer.clone()), volumes, intensity: 0, pan: 0, mixer }
    }

    pub fn frame(&mut self, music: Music, sounds: &[Sound]) {
        let Rig { volumes, intensity, pan, .. } = *self;
        self.audio.play(Cues { sounds: sounds.to_vec(), music, volumes, intensity, pan });
    }

    /// Listens with no frame.
    pub fn listen(&mut self, millis: usize) -> Vec<Stereo> {
        let mut mixer = self.mixer.lock();
        (0..samples_in(millis)).map(|_| mixer.next_sample()).collect()
    }

    /// Runs one frame, and then listens on the left.
    pub fn hear(&mut self, music: Music, millis: usize) -> Vec<f32> {
        self.frame(music, &[]);
        side(&self.listen(millis), 0)
    }

    pub fn hear_until_silent(&mut self) -> Vec<f32> {
        let mut mixer = self.mixer.lock();
        std::iter::from_fn(|| mixer.is_audible().then(|| mixer.next_sample()[0])).collect()
    }
}

pub fn side(samples: &[Stereo], side: usize) -> Vec<f32> {
    samples.iter().map(|sample| sample[side]).collect()
}

pub fn samples_in(millis: usize) -> usize {
    millis * SAMPLE_RATE / 1000
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// Goertzel's measure of the power at one frequency.
pub fn power_at(samples: &[f32], hertz: f64) -> f64 {
    let factor = 2.0 * (TAU * hertz / SAMPLE_RATE as f64).cos();
    let (last, before) = samples.iter().fold((0.0, 0.0), |(last, before), &sample| {
        (f64::from(sample) + factor * last - before, last)
    });
    last * last + before * before - factor * last * before
}

/// The strongest of these pitches, in semitones above C0.
pub fn strongest_key(samples: &[f32], keys: Range<i32>) -> i32 {
    let power = |key| (power_at(samples, 440.0 * (f64::from(key - 57) / 12.0).exp2()), key);
    keys.map(power).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
}

pub fn letter(key: i32) -> &'static str {
    ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"][key as usize % 12]
}

/// The name of the strongest pitch from E4 to B6, which is above the bass.
pub fn strongest_pitch(samples: &[f32]) -> String {
    let key = strongest_key(samples, 52..84);
    format!("{}{}", letter(key), key / 12)
}
