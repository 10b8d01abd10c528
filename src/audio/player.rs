//! Turns each frame's cues into orders for the speaker.

use super::chord::Progression;
use super::clips::Clips;
use super::synth::side_gains;
use super::tuning::Tuner;
use super::{Cues, Music, Sound, Volumes, new_band, tunes};
use crate::platform::{self, MusicOrder, Speaker};

/// 3 dB. The ear hears equal ratios as equal steps.
const VOLUME_STEP: f32 = std::f32::consts::FRAC_1_SQRT_2;

#[derive(Default)]
pub struct Audio {
    /// Opened by the first cue that can be heard.
    speaker: Option<Box<dyn Speaker>>,
    clips: Clips,
    tuner: Tuner,
    is_preparing: bool,
    /// What the speaker was last told.
    order: MusicOrder,
    /// Whether that tune has left its beginning.
    has_begun: bool,
    chords: Progression,
}

impl Audio {
    pub fn new() -> Audio {
        Audio::default()
    }

    #[cfg(test)]
    pub fn with_speaker(speaker: impl Speaker + 'static) -> Audio {
        Audio { speaker: Some(Box::new(speaker)), ..Audio::new() }
    }

    /// Call once a frame. The music goes on between frames, however far apart they are.
    pub fn play(&mut self, cues: Cues) {
        let Cues { music, volumes, intensity, pan, .. } = cues;
        let mut sounds = Vec::new();
        for sound in cues.sounds {
            // Copies that start together would only be louder.
            if volumes.effects > 0 && !sounds.contains(&sound) {
                sounds.push(sound);
            }
        }
        let has_music = matches!(music, Music::Playing(_) | Music::Ready(_)) && volumes.music > 0;
        if self.speaker.is_none() && (has_music || !sounds.is_empty()) {
            self.speaker = Some(platform::open_speaker(new_band));
        }
        let Some(mut speaker) = self.speaker.take() else { return };
        if speaker.wake() {
            self.play_music(&mut *speaker, music, volumes.music, intensity);
            self.play_effects(&mut *speaker, &sounds, volumes.effects, pan);
            self.is_preparing =
                sounds.is_empty() && volumes.effects > 0 && self.clips.prepare(&mut *speaker);
        }
        self.speaker = Some(speaker);
    }

    /// Whether more frames are needed to finish synthesizing.
    pub fn is_preparing(&self) -> bool {
        self.is_preparing
    }

    fn play_effects(&mut self, speaker: &mut dyn Speaker, sounds: &[Sound], volume: u8, pan: i8) {
        if sounds.is_empty() {
            return;
        }
        let chord =
            if self.order.gain > 0.0 { self.chords.at(speaker.music_place()) } else { None };
        // Eleven places, as the page keeps nodes for each. The far side of the last is 9 dB down.
        let sides = side_gains(pan.clamp(-100, 100) / 20 * 13);
        let gain = gain(volume) * crowd_gain(sounds.len());
        for &sound in sounds {
            let clip = self.clips.get(speaker, sound, self.tuner.tune(sound, chord));
            speaker.play(clip, sides.map(|side| side * gain));
        }
    }

    fn play_music(&mut self, speaker: &mut dyn Speaker, music: Music, volume: u8, intensity: u8) {
        let (tune, gain) = match music {
            Music::Off => (None, 0.0),
            Music::Paused => (self.order.tune, 0.0),
            Music::Ready(tune) => {
                if self.has_begun {
                    self.give(speaker, MusicOrder::default());
                }
                (Some(tunes::number(tune)), 0.0)
            }
            Music::Playing(tune) => (Some(tunes::number(tune)), gain(volume)),
        };
        // A muted tune keeps its place, but no other is synthesized.
        let tune = tune.filter(|_| volume > 0 || tune == self.order.tune);
        self.give(speaker, MusicOrder { tune, intensity, gain });
    }

    fn give(&mut self, speaker: &mut dyn Speaker, order: MusicOrder) {
        if order.tune != self.order.tune {
            let chords = |tune| tunes::sheet(tune).chords().expect("a tune is well written");
            self.chords = order.tune.map(chords).unwrap_or_default();
            self.has_begun = false;
        }
        self.has_begun |= order.gain > 0.0;
        if order != self.order {
            self.order = order;
            speaker.set_music(order);
        }
    }
}

/// Effects on one chord share notes, whose peaks add up. So many in one frame are a step softer.
pub fn crowd_gain(count: usize) -> f32 {
    if count > 5 { VOLUME_STEP } else { 1.0 }
}

fn gain(volume: u8) -> f32 {
    if volume == 0 { 0.0 } else { (volume..Volumes::MOST).map(|_| VOLUME_STEP).product() }
}
