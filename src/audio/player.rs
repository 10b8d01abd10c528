//! Turns each frame's cues into orders for the speaker, synthesizing each clip once.

use super::synth::Score;
use super::{Cues, Music, Sound, Tune, Volumes, effects, tunes};
use crate::platform::{self, Clip, SAMPLE_RATE, Speaker};

/// The samples of a tune that one frame synthesizes.
const SLICE: usize = SAMPLE_RATE / 2;
/// 3 dB. The ear hears equal ratios as equal steps.
const VOLUME_STEP: f32 = std::f32::consts::FRAC_1_SQRT_2;

pub struct Audio {
    /// Opened by the first cue that can be heard.
    speaker: Option<Box<dyn Speaker>>,
    effects: Vec<(Sound, Clip)>,
    recordings: Vec<Recording>,
    /// The last tune asked for. The first is prepared ahead, so as to start on time.
    tune: Tune,
    is_preparing: bool,
    /// The loop and gain that the speaker was last given.
    looping: (Option<Clip>, f32),
}

/// A tune on its way into a clip.
struct Recording {
    tune: Tune,
    score: Score,
    clip: Clip,
    written: usize,
}

impl Audio {
    pub fn new() -> Audio {
        Audio {
            speaker: None,
            effects: Vec::new(),
            recordings: Vec::new(),
            tune: Tune::Korobeiniki,
            is_preparing: false,
            looping: (None, 0.0),
        }
    }

    #[cfg(test)]
    pub fn with_speaker(speaker: impl Speaker + 'static) -> Audio {
        Audio { speaker: Some(Box::new(speaker)), ..Audio::new() }
    }

    /// Call once a frame.
    pub fn play(&mut self, cues: Cues) {
        let Cues { mut sounds, music, volumes } = cues;
        if volumes.effects == 0 {
            sounds.clear();
        }
        let has_music = matches!(music, Music::Playing(_) | Music::Ready(_)) && volumes.music > 0;
        if self.speaker.is_none() && (has_music || !sounds.is_empty()) {
            self.speaker = Some(platform::open_speaker());
        }
        let Some(mut speaker) = self.speaker.take() else { return };
        if speaker.wake() {
            self.play_effects(&mut *speaker, &sounds, volumes.effects);
            self.play_music(&mut *speaker, music, volumes.music);
            if !self.is_preparing && sounds.is_empty() && volumes.effects > 0 {
                self.prepare_long_effect(&mut *speaker);
            }
        }
        self.speaker = Some(speaker);
    }

    /// Whether more frames are needed to finish synthesizing.
    pub fn is_preparing(&self) -> bool {
        self.is_preparing
    }

    fn play_effects(&mut self, speaker: &mut dyn Speaker, sounds: &[Sound], volume: u8) {
        for (index, &sound) in sounds.iter().enumerate() {
            // Copies that start together would only be louder.
            if !sounds[..index].contains(&sound) {
                let clip = self.effect_clip(speaker, sound);
                speaker.play(clip, gain(volume));
            }
        }
    }

    fn effect_clip(&mut self, speaker: &mut dyn Speaker, sound: Sound) -> Clip {
        if let Some(&(_, clip)) = self.effects.iter().find(|(known, _)| *known == sound) {
            return clip;
        }
        let score = effects::score(sound);
        let clip = speaker.add_clip(score.length);
        speaker.write(clip, 0, &score.render(0, score.length));
        self.effects.push((sound, clip));
        clip
    }

    fn prepare_long_effect(&mut self, speaker: &mut dyn Speaker) {
        let is_missing = |sound: &Sound| self.effects.iter().all(|(known, _)| known != sound);
        if let Some(sound) = effects::LONG.into_iter().find(is_missing) {
            self.effect_clip(speaker, sound);
            self.is_preparing = true;
        }
    }

    fn play_music(&mut self, speaker: &mut dyn Speaker, music: Music, volume: u8) {
        if let Music::Playing(tune) | Music::Ready(tune) = music {
            self.tune = tune;
        }
        let ready = if volume > 0 { self.prepare_tune(speaker) } else { self.looping.0 };
        self.is_preparing = volume > 0 && ready.is_none();
        let looping = match music {
            Music::Off | Music::Ready(_) => (None, 0.0),
            Music::Paused => (self.looping.0, 0.0),
            Music::Playing(_) => (ready, gain(volume)),
        };
        if looping != self.looping {
            self.looping = looping;
            speaker.set_loop(looping.0, looping.1);
        }
    }

    /// Synthesizes one more slice of the tune, and gives its clip once that is whole.
    fn prepare_tune(&mut self, speaker: &mut dyn Speaker) -> Option<Clip> {
        let tune = self.tune;
        let Some(recording) = self.recordings.iter_mut().find(|known| known.tune == tune) else {
            let score = tunes::score(tune);
            let clip = speaker.add_clip(score.length);
            self.recordings.push(Recording { tune, score, clip, written: 0 });
            return None;
        };
        let Recording { score, clip, written, .. } = recording;
        if *written < score.length {
            let samples = score.render(*written, SLICE);
            speaker.write(*clip, *written, &samples);
            *written += samples.len();
        }
        (*written == score.length).then_some(*clip)
    }
}

fn gain(volume: u8) -> f32 {
    if volume == 0 { 0.0 } else { (volume..Volumes::MOST).map(|_| VOLUME_STEP).product() }
}
