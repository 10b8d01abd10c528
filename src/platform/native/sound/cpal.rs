//! The device on Windows and macOS, through cpal.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::SharedMixer;
use super::resampler::Resampler;

const IDLE_CHECK: Duration = Duration::from_secs(1);

/// `None` if there is no device, or it goes away.
pub fn play_until_idle(mixer: &SharedMixer) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    // Windows refuses any rate but the device's own.
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mut resampler = Resampler::to(config.sample_rate.0);
    let source = mixer.clone();
    let fill = move |samples: &mut [f32], _: &_| {
        let mut mixer = source.lock();
        for frame in samples.chunks_mut(channels) {
            // Only the front pair of a surround set plays.
            frame.fill(0.0);
            let [left, right] = resampler.next(|| mixer.next_sample());
            match frame {
                [first, second, ..] => (*first, *second) = (left, right),
                mono => mono.fill((left + right) / 2.0),
            }
        }
    };
    let (report, failures) = mpsc::channel();
    let on_error = move |_| _ = report.send(());
    let stream = device.build_output_stream(&config, fill, on_error, None).ok()?;
    stream.play().ok()?;
    while !mixer.lock().is_idle() {
        if failures.recv_timeout(IDLE_CHECK) != Err(RecvTimeoutError::Timeout) {
            return None;
        }
    }
    Some(())
}
