//! The mixer between two threads: the game's gives it orders, and the device's takes its samples.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::voices::Mixer;
use crate::platform::{MusicOrder, NewBand, Speaker, Stereo};

#[derive(Clone)]
pub struct SharedMixer {
    mixer: Arc<Mutex<Mixer>>,
    ordered: Arc<Condvar>,
}

impl SharedMixer {
    pub fn new(new_band: NewBand) -> SharedMixer {
        SharedMixer { mixer: Arc::new(Mutex::new(Mixer::new(new_band))), ordered: Arc::default() }
    }

    /// A dead sound thread must not take the game with it.
    pub fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn wait_for_sound(&self) {
        drop(self.ordered.wait_while(self.lock(), |mixer| !mixer.is_audible()));
    }
}

impl Speaker for SharedMixer {
    fn wake(&mut self) -> bool {
        true
    }

    fn set_clip(&mut self, clip: usize, samples: &[f32]) {
        let samples = samples.into();
        self.lock().set_clip(clip, samples);
    }

    fn play(&mut self, clip: usize, gains: Stereo) {
        self.lock().play(clip, gains);
        self.ordered.notify_one();
    }

    fn set_music(&mut self, order: MusicOrder) {
        self.lock().music.obey(order);
        self.ordered.notify_one();
    }

    fn music_place(&self) -> u64 {
        self.lock().music.place()
    }
}
