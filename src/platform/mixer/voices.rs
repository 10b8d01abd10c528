//! Adds up the music and the clips that are playing.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::music::MusicPlayer;
use crate::platform::{NewBand, SAMPLE_RATE, Stereo};

/// A device is slow to open, so it is kept through gaps shorter than this.
const IDLE_SAMPLES: usize = 3 * SAMPLE_RATE;

pub struct Mixer {
    pub(super) music: MusicPlayer,
    clips: BTreeMap<usize, Arc<[f32]>>,
    voices: Vec<Voice>,
    silent_samples: usize,
}

struct Voice {
    clip: Arc<[f32]>,
    place: usize,
    gains: Stereo,
}

impl Mixer {
    pub fn new(new_band: NewBand) -> Mixer {
        let music = MusicPlayer::new(new_band);
        Mixer { music, clips: BTreeMap::new(), voices: Vec::new(), silent_samples: 0 }
    }

    pub fn set_clip(&mut self, clip: usize, samples: Arc<[f32]>) {
        self.clips.insert(clip, samples);
    }

    pub fn play(&mut self, clip: usize, gains: Stereo) {
        self.voices.push(Voice { clip: self.clips[&clip].clone(), place: 0, gains });
    }

    /// Forgets what a missing device did not play, or it would all come at once.
    pub fn drop_unheard(&mut self) {
        self.voices.clear();
        self.music.cut();
    }

    pub fn is_audible(&self) -> bool {
        !self.voices.is_empty() || self.music.is_audible()
    }

    /// Whether the device may be closed.
    pub fn is_idle(&self) -> bool {
        self.silent_samples >= IDLE_SAMPLES && !self.is_audible()
    }

    pub fn next_sample(&mut self) -> Stereo {
        self.silent_samples =
            if self.is_audible() { 0 } else { self.silent_samples.saturating_add(1) };
        let [mut left, mut right] = self.music.next_sample();
        self.voices.retain_mut(|voice| {
            let Some(sample) = voice.clip.get(voice.place) else { return false };
            left += sample * voice.gains[0];
            right += sample * voice.gains[1];
            voice.place += 1;
            true
        });
        [left, right]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{Band, MusicOrder};

    /// Tune 0 is a steady level on the left, and tune 1 on the right.
    struct Steady(u8);

    impl Band for Steady {
        fn play(&mut self, _: u8, samples: &mut [Stereo]) {
            samples.fill([f32::from(1 - self.0), f32::from(self.0)]);
        }
    }

    fn mixer_with_a_steady_clip() -> Mixer {
        let mut mixer = Mixer::new(|tune| Box::new(Steady(tune)));
        mixer.set_clip(0, vec![1.0; SAMPLE_RATE].into());
        mixer
    }

    fn order(tune: Option<u8>, gain: f32) -> MusicOrder {
        MusicOrder { tune, intensity: 0, gain }
    }

    #[test]
    fn music_starts_pauses_changes_and_stops_with_no_jump_or_overlap() {
        let mut mixer = mixer_with_a_steady_clip();
        let mut heard = vec![[0.0; 2]];
        for (tune, gain, settled) in [
            (Some(0), 1.0, [1.0, 0.0]),
            (Some(0), 0.0, [0.0, 0.0]),
            (Some(0), 0.5, [0.5, 0.0]),
            (Some(1), 0.5, [0.0, 0.5]),
            (None, 0.0, [0.0, 0.0]),
        ] {
            mixer.music.obey(order(tune, gain));
            heard.extend((0..SAMPLE_RATE / 3).map(|_| mixer.next_sample()));
            assert_eq!(heard.last(), Some(&settled));
        }
        for side in 0..2 {
            assert!(heard.windows(2).all(|pair| (pair[1][side] - pair[0][side]).abs() < 0.002));
        }
        assert!(heard.iter().all(|[left, right]| left * right == 0.0));
    }

    #[test]
    fn a_clip_that_is_replaced_plays_on() {
        let mut mixer = mixer_with_a_steady_clip();
        mixer.play(0, [1.0, 0.5]);
        mixer.set_clip(0, [0.25].into());
        mixer.play(0, [1.0, 1.0]);
        assert_eq!([(); 2].map(|()| mixer.next_sample()), [[1.25, 0.75], [1.0, 0.5]]);
    }

    #[test]
    fn the_device_may_rest_only_after_a_long_silence() {
        let mut mixer = mixer_with_a_steady_clip();
        mixer.music.obey(order(Some(0), 0.0));
        mixer.play(0, [1.0; 2]);
        let seconds = (0..10).position(|_| {
            (0..=SAMPLE_RATE).for_each(|_| _ = mixer.next_sample());
            mixer.is_idle()
        });
        assert_eq!(seconds, Some(3));
        mixer.music.obey(order(Some(0), 1.0));
        assert!(!mixer.is_idle());
    }

    #[test]
    fn effects_that_no_device_played_are_not_saved_up() {
        let mut mixer = mixer_with_a_steady_clip();
        mixer.play(0, [1.0; 2]);
        mixer.drop_unheard();
        assert!(!mixer.is_audible());
    }
}
