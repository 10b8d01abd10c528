//! An echo that goes from side to side, and is duller each time.

use crate::platform::Stereo;

/// Each repeat's share of the one before.
const FEEDBACK: f32 = 0.55;
/// How far the filter moves toward each sample. It cuts from about 3 kHz.
const BRIGHTNESS: f32 = 0.33;

pub struct Echo {
    line: Vec<Stereo>,
    place: usize,
    dulled: Stereo,
}

impl Echo {
    /// `delay` is in samples.
    pub fn new(delay: usize) -> Echo {
        Echo { line: vec![[0.0; 2]; delay], place: 0, dulled: [0.0; 2] }
    }

    pub fn next(&mut self, input: f32) -> Stereo {
        let slot = &mut self.line[self.place];
        self.dulled[0] += BRIGHTNESS * (slot[0] - self.dulled[0]);
        self.dulled[1] += BRIGHTNESS * (slot[1] - self.dulled[1]);
        let [left, right] = self.dulled;
        *slot = [FEEDBACK * right, FEEDBACK * left + input];
        self.place = if self.place + 1 == self.line.len() { 0 } else { self.place + 1 };
        self.dulled
    }
}
