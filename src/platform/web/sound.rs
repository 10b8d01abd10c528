//! Web Audio. The page keeps the clips and the browser mixes them. The band plays in a worker, which
//! is another instance of this same wasm. The other halves are `sound.js`, `music.js` and `band.js`.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};

use crate::platform::{Band, MusicOrder, NewBand, Speaker, Stereo};

thread_local! {
    static NEW_BAND: Cell<Option<NewBand>> = const { Cell::new(None) };
    static BAND: RefCell<Option<Box<dyn Band>>> = const { RefCell::new(None) };
    /// What the band last played: the left channel, and then the right.
    static CHANNELS: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

// SAFETY: these take and return only numbers, except that one reads the samples that it is shown.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn quadcade_wake_sound() -> i32;
    safe fn quadcade_set_clip(clip: usize, samples: *const f32, count: usize);
    safe fn quadcade_play_clip(clip: usize, left: f32, right: f32);
    /// A tune of -1 is none.
    safe fn quadcade_set_music(tune: i32, intensity: u32, gain: f32);
    safe fn quadcade_music_place() -> f64;
}

/// The page's own instance needs a band too, for where no worker can start.
pub fn open_speaker(new_band: NewBand) -> Box<dyn Speaker> {
    offer_band(new_band);
    Box::new(WebAudio)
}

pub fn offer_band(new_band: NewBand) {
    NEW_BAND.set(Some(new_band));
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn quadcade_start_band(tune: u8) {
    BAND.set(NEW_BAND.get().map(|new_band| new_band(tune)));
}

/// The address of the next `count` samples of each channel, which is good until the next call.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn quadcade_play_band(intensity: u8, count: usize) -> *const f32 {
    let mut samples = vec![[0.0; 2]; count];
    BAND.with_borrow_mut(|band| band.as_mut().map(|band| band.play(intensity, &mut samples)));
    CHANNELS.with_borrow_mut(|channels| {
        channels.clear();
        for side in 0..2 {
            channels.extend(samples.iter().map(|sample| sample[side]));
        }
        channels.as_ptr()
    })
}

struct WebAudio;

impl Speaker for WebAudio {
    fn wake(&mut self) -> bool {
        quadcade_wake_sound() != 0
    }

    fn set_clip(&mut self, clip: usize, samples: &[f32]) {
        quadcade_set_clip(clip, samples.as_ptr(), samples.len());
    }

    fn play(&mut self, clip: usize, [left, right]: Stereo) {
        quadcade_play_clip(clip, left, right);
    }

    fn set_music(&mut self, MusicOrder { tune, intensity, gain }: MusicOrder) {
        quadcade_set_music(tune.map_or(-1, i32::from), intensity.into(), gain);
    }

    fn music_place(&self) -> u64 {
        quadcade_music_place() as u64
    }
}
