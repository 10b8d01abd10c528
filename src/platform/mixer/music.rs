//! Takes the tune from its band a block at a time, and fades it in and out.

use crate::platform::{Band, MusicOrder, NewBand, SAMPLE_RATE, Stereo};

/// The most that the gain changes in one sample: a full fade takes 20 ms.
const FADE_STEP: f32 = 50.0 / SAMPLE_RATE as f32;
/// A tune that is over fades for this many samples.
const LAST_FADE: f32 = SAMPLE_RATE as f32 / 4.0;
/// Short, since the game's thread may be waiting for the mixer.
const BLOCK: usize = 128;

pub struct MusicPlayer {
    new_band: NewBand,
    playing: Option<Performance>,
    /// The next tune waits for this one, so that two keys never sound together.
    leaving: Option<Performance>,
}

struct Performance {
    band: Box<dyn Band>,
    order: MusicOrder,
    block: [Stereo; BLOCK],
    place: u64,
    gain: f32,
    fade_step: f32,
}

impl Performance {
    fn is_audible(&self) -> bool {
        self.gain > 0.0 || self.order.gain > 0.0
    }

    fn next_sample(&mut self) -> Stereo {
        let index = (self.place % BLOCK as u64) as usize;
        if index == 0 {
            self.band.play(self.order.intensity, &mut self.block);
        }
        self.place += 1;
        self.gain = self.order.gain.clamp(self.gain - self.fade_step, self.gain + self.fade_step);
        self.block[index].map(|sample| sample * self.gain)
    }
}

impl MusicPlayer {
    pub fn new(new_band: NewBand) -> MusicPlayer {
        MusicPlayer { new_band, playing: None, leaving: None }
    }

    pub fn obey(&mut self, order: MusicOrder) {
        let old = self.playing.take_if(|playing| playing.order.tune != order.tune);
        if let Some(mut old) = old.filter(|old| old.gain > 0.0) {
            (old.order.gain, old.fade_step) = (0.0, old.gain / LAST_FADE);
            self.leaving = Some(old);
        }
        if let Some(tune) = order.tune {
            let fresh = || Performance {
                band: (self.new_band)(tune),
                order,
                block: [[0.0; 2]; BLOCK],
                place: 0,
                gain: 0.0,
                fade_step: FADE_STEP,
            };
            self.playing.get_or_insert_with(fresh).order = order;
        }
    }

    pub fn place(&self) -> u64 {
        self.playing.as_ref().map_or(0, |playing| playing.place)
    }

    /// Ends every fade-out, which needs a device to run its course.
    pub fn cut(&mut self) {
        self.leaving = None;
        if let Some(playing) = &mut self.playing {
            playing.gain = 0.0;
        }
    }

    pub fn is_audible(&self) -> bool {
        self.leaving.iter().chain(&self.playing).any(Performance::is_audible)
    }

    pub fn next_sample(&mut self) -> Stereo {
        self.leaving.take_if(|leaving| !leaving.is_audible());
        let heard = self.leaving.as_mut().or(self.playing.as_mut());
        heard.filter(|heard| heard.is_audible()).map_or([0.0; 2], Performance::next_sample)
    }
}
