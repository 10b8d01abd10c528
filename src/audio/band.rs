//! Plays a tune as a stream of stereo samples. It holds only the notes of one passage.

use super::echo::Echo;
use super::sheet::{PlacedNote, Sheet};
use super::synth::side_gains;
use super::{Cues, tunes};
use crate::platform::{Band, SAMPLE_RATE, Stereo};

const LAYERS: usize = Cues::MOST_INTENSITY as usize + 1;
/// The change in a layer's gain in one sample. It comes in half a second, and goes in two.
const RISE: f32 = 2.0 / SAMPLE_RATE as f32;
const FALL: f32 = 0.5 / SAMPLE_RATE as f32;
/// The most samples that are mixed at once.
const BLOCK: usize = 512;

/// `tune` is from [`tunes::number`].
pub fn new_band(tune: u8) -> Box<dyn Band> {
    Box::new(Performance::new(tunes::sheet(tune)))
}

pub struct Performance {
    sheet: Sheet<'static>,
    next_passage: usize,
    /// The samples that are left of this passage.
    remaining: usize,
    /// Each note that is not over, and its age in samples, which is negative before it starts.
    notes: Vec<(PlacedNote, isize)>,
    /// None at first, since a tune starts with its layers in place.
    gains: Option<[f32; LAYERS]>,
    echo: Echo,
}

impl Performance {
    pub fn new(sheet: Sheet<'static>) -> Performance {
        let echo = Echo::new(sheet.echo_delay());
        Performance { sheet, next_passage: 0, remaining: 0, notes: Vec::new(), gains: None, echo }
    }

    /// Notes of the last passage ring on into this one, so a loop has no seam.
    fn begin_passage(&mut self) {
        let (notes, length) = self.sheet.notes(self.next_passage).expect("a tune is well written");
        self.notes.extend(notes.into_iter().map(|it| (it, -(it.note.start as isize))));
        self.next_passage = (self.next_passage + 1) % self.sheet.passage_count();
        self.remaining = length;
    }

    fn play_block(&mut self, intensity: u8, samples: &mut [Stereo]) {
        let count = samples.len();
        let wanted = std::array::from_fn(|layer| f32::from(layer <= usize::from(intensity)));
        let from = self.gains.unwrap_or(wanted);
        let to: [f32; LAYERS] = std::array::from_fn(|layer| {
            wanted[layer]
                .clamp(from[layer] - FALL * count as f32, from[layer] + RISE * count as f32)
        });
        self.gains = Some(to);

        samples.fill([0.0; 2]);
        let mut sent = [0.0; BLOCK];
        self.notes.retain_mut(|(PlacedNote { note, pan, layer }, age)| {
            let before = std::mem::replace(age, *age + count as isize);
            if *age <= 0 {
                return true;
            }
            let (from, to) = (from[usize::from(*layer)], to[usize::from(*layer)]);
            if from > 0.0 || to > 0.0 {
                let mut wave = [0.0; BLOCK];
                note.add_to(&mut wave[(-before).max(0) as usize..count], before.max(0) as usize);
                let ([left, right], echo) = (side_gains(*pan), note.instrument.echo);
                let (mut gain, slope) = (from, (to - from) / count as f32);
                for ((sample, sent), wave) in samples.iter_mut().zip(&mut sent).zip(&wave) {
                    gain += slope;
                    sample[0] += wave * gain * left;
                    sample[1] += wave * gain * right;
                    *sent += wave * gain * echo;
                }
            }
            *age < note.duration() as isize
        });
        for (sample, &sent) in samples.iter_mut().zip(&sent) {
            let [left, right] = self.echo.next(sent);
            *sample = [sample[0] + left, sample[1] + right];
        }
    }
}

impl Band for Performance {
    fn play(&mut self, intensity: u8, mut samples: &mut [Stereo]) {
        while !samples.is_empty() {
            if self.remaining == 0 {
                self.begin_passage();
            }
            let (block, later) = samples.split_at_mut(samples.len().min(self.remaining).min(BLOCK));
            self.play_block(intensity, block);
            self.remaining -= block.len();
            samples = later;
        }
    }
}
