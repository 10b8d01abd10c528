//! A player with no device, and ways to measure what it plays.

use std::f64::consts::TAU;

use crate::audio::{Audio, Cues, Music, Sound, Tune, Volumes};
use crate::platform::{SAMPLE_RATE, SharedMixer};

pub const PLAYING: Music = Music::Playing(Tune::Korobeiniki);

pub struct Rig {
    pub audio: Audio,
    pub volumes: Volumes,
    mixer: SharedMixer,
}

impl Rig {
    pub fn at(music: u8, effects: u8) -> Rig {
        let mixer = SharedMixer::default();
        Rig {
            audio: Audio::with_speaker(mixer.clone()),
            volumes: Volumes { music, effects },
            mixer,
        }
    }

    pub fn frame(&mut self, music: Music, sounds: &[Sound]) {
        self.audio.play(Cues { sounds: sounds.to_vec(), music, volumes: self.volumes });
    }

    /// Runs frames for as long as the player asks for them, and then listens.
    pub fn hear(&mut self, music: Music, millis: usize) -> Vec<f32> {
        self.frame(music, &[]);
        while self.audio.is_preparing() {
            self.frame(music, &[]);
        }
        let mut mixer = self.mixer.lock();
        (0..samples_in(millis)).map(|_| mixer.next_sample()).collect()
    }

    pub fn hear_until_silent(&mut self) -> Vec<f32> {
        let mut mixer = self.mixer.lock();
        std::iter::from_fn(|| mixer.is_audible().then(|| mixer.next_sample())).collect()
    }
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

/// The name of the strongest pitch from E4 to B6, which is above the bass.
pub fn strongest_pitch(samples: &[f32]) -> String {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let power = |key: usize| power_at(samples, 440.0 * ((key as f64 - 57.0) / 12.0).exp2());
    let key = (52..84).max_by(|&a, &b| power(a).total_cmp(&power(b))).unwrap();
    format!("{}{}", NAMES[key % 12], key / 12)
}
