//! Sound on the desktop: a mixer, and a thread that feeds it to the device while it is audible.

#[cfg(any(test, not(target_os = "linux")))]
mod resampler;

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(not(target_os = "linux"))]
#[path = "cpal.rs"]
mod device;

use std::thread;
use std::time::Duration;

use crate::platform::mixer::SharedMixer;
use crate::platform::{NewBand, Speaker};

/// Headphones may be plugged in later.
const RETRY_AFTER: Duration = Duration::from_secs(3);

pub fn open_speaker(new_band: NewBand) -> Box<dyn Speaker> {
    let mixer = SharedMixer::new(new_band);
    let heard = mixer.clone();
    // With no thread there is only silence.
    drop(thread::Builder::new().name("sound".to_owned()).spawn(move || feed_device(&heard)));
    Box::new(mixer)
}

fn feed_device(mixer: &SharedMixer) {
    loop {
        mixer.wait_for_sound();
        if device::play_until_idle(mixer).is_none() {
            thread::sleep(RETRY_AFTER);
            mixer.lock().drop_unheard();
        }
    }
}
