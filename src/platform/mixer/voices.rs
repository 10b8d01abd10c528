//! Adds up the clips that are playing.

use crate::platform::{Clip, SAMPLE_RATE};

/// The most that a gain changes in one sample: a full fade takes 20 ms.
const FADE_STEP: f32 = 50.0 / SAMPLE_RATE as f32;
/// A device is slow to open, so it is kept through gaps shorter than this.
const IDLE_SAMPLES: usize = 3 * SAMPLE_RATE;

#[derive(Default)]
pub struct Mixer {
    clips: Vec<Vec<f32>>,
    /// Effects, and a loop that is fading for good.
    passing: Vec<Voice>,
    looping: Option<Voice>,
    silent_samples: usize,
}

struct Voice {
    clip: Clip,
    place: usize,
    gain: f32,
    wanted_gain: f32,
}

impl Voice {
    fn is_audible(&self) -> bool {
        self.gain > 0.0 || self.wanted_gain > 0.0
    }

    /// The next sample, or `None` once the clip has ended or faded out.
    fn next(&mut self, clips: &[Vec<f32>]) -> Option<f32> {
        let sample = clips[self.clip.0].get(self.place).filter(|_| self.is_audible())?;
        self.place += 1;
        self.gain = self.wanted_gain.clamp(self.gain - FADE_STEP, self.gain + FADE_STEP);
        Some(sample * self.gain)
    }
}

impl Mixer {
    pub fn add_clip(&mut self, length: usize) -> Clip {
        self.clips.push(vec![0.0; length]);
        Clip(self.clips.len() - 1)
    }

    pub fn write(&mut self, clip: Clip, offset: usize, samples: &[f32]) {
        self.clips[clip.0][offset..][..samples.len()].copy_from_slice(samples);
    }

    pub fn play(&mut self, clip: Clip, gain: f32) {
        self.passing.push(Voice { clip, place: 0, gain, wanted_gain: gain });
    }

    pub fn set_loop(&mut self, clip: Option<Clip>, gain: f32) {
        if let Some(old) = self.looping.take_if(|voice| Some(voice.clip) != clip) {
            self.passing.push(Voice { wanted_gain: 0.0, ..old });
        }
        if let Some(clip) = clip {
            let fresh = Voice { clip, place: 0, gain: 0.0, wanted_gain: 0.0 };
            self.looping.get_or_insert(fresh).wanted_gain = gain;
        }
    }

    /// Forgets what a missing device did not play, or it would all come at once.
    pub fn drop_unheard(&mut self) {
        self.passing.clear();
        if let Some(voice) = &mut self.looping {
            voice.gain = 0.0;
        }
    }

    pub fn is_audible(&self) -> bool {
        self.passing.iter().chain(&self.looping).any(Voice::is_audible)
    }

    /// Whether the device may be closed.
    pub fn is_idle(&self) -> bool {
        self.silent_samples >= IDLE_SAMPLES && !self.is_audible()
    }

    pub fn next_sample(&mut self) -> f32 {
        self.silent_samples =
            if self.is_audible() { 0 } else { self.silent_samples.saturating_add(1) };
        let mut sum = 0.0;
        self.passing
            .retain_mut(|voice| voice.next(&self.clips).inspect(|sample| sum += sample).is_some());
        if let Some(voice) = &mut self.looping {
            sum += voice.next(&self.clips).unwrap_or(0.0);
            voice.place %= self.clips[voice.clip.0].len();
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixer_with_a_steady_clip() -> (Mixer, Clip) {
        let mut mixer = Mixer::default();
        let clip = mixer.add_clip(SAMPLE_RATE);
        mixer.write(clip, 0, &vec![1.0; SAMPLE_RATE]);
        (mixer, clip)
    }

    #[test]
    fn a_loop_starts_pauses_and_stops_with_no_jump() {
        let (mut mixer, clip) = mixer_with_a_steady_clip();
        let mut heard = vec![0.0];
        for (clip, gain) in [(Some(clip), 1.0), (Some(clip), 0.0), (Some(clip), 0.5), (None, 0.0)] {
            mixer.set_loop(clip, gain);
            heard.extend((0..SAMPLE_RATE / 10).map(|_| mixer.next_sample()));
            assert_eq!(heard.last(), Some(&gain));
        }
        assert!(heard.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.002));
    }

    #[test]
    fn the_device_may_rest_only_after_a_long_silence() {
        let (mut mixer, clip) = mixer_with_a_steady_clip();
        mixer.set_loop(Some(clip), 0.0);
        mixer.play(clip, 1.0);
        let seconds = (0..10).position(|_| {
            (0..=SAMPLE_RATE).for_each(|_| _ = mixer.next_sample());
            mixer.is_idle()
        });
        assert_eq!(seconds, Some(3));
        mixer.set_loop(Some(clip), 1.0);
        assert!(!mixer.is_idle());
    }

    #[test]
    fn effects_that_no_device_played_are_not_saved_up() {
        let (mut mixer, clip) = mixer_with_a_steady_clip();
        mixer.play(clip, 1.0);
        mixer.drop_unheard();
        assert!(!mixer.is_audible());
    }
}
