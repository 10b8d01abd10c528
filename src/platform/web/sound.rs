//! Web Audio. The page keeps the clips and the browser mixes them, so playing takes no script.
#![allow(unsafe_code)]

use crate::platform::{Clip, SAMPLE_RATE, Speaker};

// SAFETY: these take and return only numbers, except that one reads the samples that it is shown.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn quadcade_wake_sound() -> i32;
    safe fn quadcade_add_clip(length: usize, sample_rate: usize) -> usize;
    safe fn quadcade_write_clip(clip: usize, offset: usize, samples: *const f32, count: usize);
    safe fn quadcade_play_clip(clip: usize, gain: f32);
    /// A clip of -1 is none.
    safe fn quadcade_set_loop(clip: isize, gain: f32);
}

pub fn open_speaker() -> Box<dyn Speaker> {
    Box::new(WebAudio)
}

struct WebAudio;

impl Speaker for WebAudio {
    fn wake(&mut self) -> bool {
        quadcade_wake_sound() != 0
    }

    fn add_clip(&mut self, length: usize) -> Clip {
        Clip(quadcade_add_clip(length, SAMPLE_RATE))
    }

    fn write(&mut self, clip: Clip, offset: usize, samples: &[f32]) {
        quadcade_write_clip(clip.0, offset, samples.as_ptr(), samples.len());
    }

    fn play(&mut self, clip: Clip, gain: f32) {
        quadcade_play_clip(clip.0, gain);
    }

    fn set_loop(&mut self, clip: Option<Clip>, gain: f32) {
        quadcade_set_loop(clip.map_or(-1, |clip| clip.0 as isize), gain);
    }
}
