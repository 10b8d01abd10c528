//! Measures each whole tune. `--nocapture` prints the levels.

use super::rig::*;
use crate::audio::tunes::{self, TUNES};
use crate::audio::{Cues, Tune, new_band};
use crate::platform::{SAMPLE_RATE, Stereo};

fn play(tune: Tune, intensity: u8, count: usize) -> Vec<Stereo> {
    let mut samples = vec![[0.0; 2]; count];
    new_band(tunes::number(tune)).play(intensity, &mut samples);
    samples
}

fn length(tune: Tune) -> usize {
    tunes::sheet(tunes::number(tune)).chords().unwrap().length
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.chunks(4096).map(energy).sum::<f32>() / samples.len() as f32).log10()
}

/// The sharpest corner in the wave, which is what a click is.
fn sharpest(samples: &[Stereo]) -> f32 {
    peak(&Vec::from_iter(samples.windows(3).map(|it| it[0][0] - 2.0 * it[1][0] + it[2][0])))
}

fn check(tune: Tune, intensities: &[u8]) {
    let length = length(tune);
    assert!(length >= 90 * SAMPLE_RATE);
    for &intensity in intensities {
        let samples = play(tune, intensity, length + SAMPLE_RATE);
        let both = samples.as_flattened();
        let (peak, loudness) = (peak(both), decibels(both));
        let seconds = length / SAMPLE_RATE;
        println!("{tune:?}, {seconds} s, intensity {intensity}: peak {peak:.2}, {loudness:.1} dB");
        assert!(peak < MUSIC_PEAK && (-29.0..-21.0).contains(&loudness));
        assert!(both.chunks(SAMPLE_RATE).all(|part| decibels(part) > -45.0), "a silence");

        let balance = decibels(&side(&samples, 0)) - decibels(&side(&samples, 1));
        let width = decibels(&Vec::from_iter(samples.iter().map(|[left, right]| left - right)));
        assert!(balance.abs() < 1.5 && width > loudness - 15.0, "{balance} and {width}");

        let seam = sharpest(&samples[length - 3..length + 3]);
        assert!(seam < 0.005, "a corner of {seam} at the loop");
        let (first, second) = (&samples[..SAMPLE_RATE], &samples[length..]);
        let change = Vec::from_iter(first.iter().zip(second).map(|(a, b)| a[0] - b[0]));
        assert!(decibels(&change[SAMPLE_RATE / 2..]) < decibels(first.as_flattened()) - 6.0);
    }
}

/// A test each, so that they run side by side.
macro_rules! check_each {
    ($($name:ident: $tune:ident),*) => {
        mod is_long_level_wide_and_seamless {
            $(#[test]
            fn $name() {
                super::check(super::Tune::$tune, &[super::Cues::MOST_INTENSITY]);
            })*
        }
    };
}

check_each!(korobeiniki: Korobeiniki, puyo: Puyo, menu: Menu, chess: Chess, tic_tac_toe: TicTacToe,
    study: Study, drive: Drive, night: Night, duel: Duel);

#[test]
#[ignore = "plays an hour of music"]
fn each_whole_tune_is_level_at_every_intensity() {
    for (tune, _) in TUNES {
        check(tune, &[0, 1, 2, 3]);
    }
}

#[test]
fn each_step_of_intensity_adds_to_every_tune() {
    for (tune, _) in TUNES {
        let levels = [0, 1, 2, 3].map(|it| play(tune, it, 3 * SAMPLE_RATE).into_flattened());
        for pair in levels.windows(2) {
            let added = Vec::from_iter(pair[0].iter().zip(&pair[1]).map(|(a, b)| b - a));
            assert!(decibels(&added) > decibels(&pair[0]) - 20.0, "{tune:?}");
            assert!(peak(&pair[1]) < MUSIC_PEAK, "{tune:?}");
        }
    }
}

#[test]
fn every_passage_has_every_layer() {
    for (tune, _) in TUNES {
        let sheet = tunes::sheet(tunes::number(tune));
        for passage in 0..sheet.passage_count() {
            let mut layers =
                Vec::from_iter(sheet.notes(passage).unwrap().0.iter().map(|it| it.layer));
            layers.sort_unstable();
            layers.dedup();
            assert_eq!(layers, [0, 1, 2, 3], "{tune:?}, passage {passage}");
        }
    }
}

#[test]
fn slices_join_into_the_same_samples_as_the_whole() {
    let mut band = new_band(tunes::number(Tune::Korobeiniki));
    let mut slices = vec![[0.0; 2]; 4 * SAMPLE_RATE];
    slices.chunks_mut(1001).for_each(|slice| band.play(2, slice));
    assert!(slices == play(Tune::Korobeiniki, 2, slices.len()));
}
