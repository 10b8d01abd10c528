//! Brings samples to a device's own rate, along straight lines between them.

use crate::platform::{SAMPLE_RATE, Stereo};

pub struct Resampler {
    step: f64,
    /// How far the next sample lies from `before` toward `after`.
    share: f64,
    before: Stereo,
    after: Stereo,
}

impl Resampler {
    pub fn to(rate: u32) -> Resampler {
        let step = SAMPLE_RATE as f64 / f64::from(rate);
        Resampler { step, share: 2.0, before: [0.0; 2], after: [0.0; 2] }
    }

    pub fn next(&mut self, mut source: impl FnMut() -> Stereo) -> Stereo {
        while self.share >= 1.0 {
            (self.before, self.after) = (self.after, source());
            self.share -= 1.0;
        }
        let sample = [0, 1].map(|side| {
            self.before[side] + (self.after[side] - self.before[side]) * self.share as f32
        });
        self.share += self.step;
        sample
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ramp_keeps_its_speed_at_any_rate() {
        for (rate, expected) in
            [(48_000, [0.0, 1.0, 2.0]), (96_000, [0.0, 0.5, 1.0]), (32_000, [0.0, 1.5, 3.0])]
        {
            let (mut resampler, mut ramp) = (Resampler::to(rate), (0u8..).map(f32::from));
            let mut source = || ramp.next().map(|level| [level, -level]).unwrap();
            let heard = [(); 3].map(|()| resampler.next(&mut source));
            assert_eq!(heard, expected.map(|level| [level, -level]));
        }
    }
}
