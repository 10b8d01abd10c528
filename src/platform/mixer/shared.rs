//! The mixer between two threads: the game's gives it orders, and the device's takes its samples.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::voices::Mixer;
use crate::platform::{Clip, Speaker};

#[derive(Clone, Default)]
pub struct SharedMixer {
    mixer: Arc<Mutex<Mixer>>,
    ordered: Arc<Condvar>,
}

impl SharedMixer {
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

    fn add_clip(&mut self, length: usize) -> Clip {
        self.lock().add_clip(length)
    }

    fn write(&mut self, clip: Clip, offset: usize, samples: &[f32]) {
        self.lock().write(clip, offset, samples);
    }

    fn play(&mut self, clip: Clip, gain: f32) {
        self.lock().play(clip, gain);
        self.ordered.notify_one();
    }

    fn set_loop(&mut self, clip: Option<Clip>, gain: f32) {
        self.lock().set_loop(clip, gain);
        self.ordered.notify_one();
    }
}
