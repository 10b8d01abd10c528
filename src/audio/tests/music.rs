use super::rig::*;
use crate::audio::{Music, Tune, Volumes, tunes};

const STEP_MILLIS: usize = 200;
const TUNE_MILLIS: usize = 32 * 8 * STEP_MILLIS;
const PUYO_BEAT_MILLIS: usize = 3 * 140;
const PUYO_MILLIS: usize = 24 * 4 * PUYO_BEAT_MILLIS;
/// Longer than any fade.
const FADE_MILLIS: usize = 30;

fn rig() -> Rig {
    Rig::at(Volumes::MOST, Volumes::MOST)
}

#[test]
fn the_melody_is_korobeiniki() {
    let samples = rig().hear(PLAYING, 8 * 8 * STEP_MILLIS);
    let steps = Vec::from_iter(samples.chunks(samples_in(STEP_MILLIS)).map(strongest_pitch));
    assert_eq!(
        Vec::from_iter(steps.chunks(8).map(|bar| bar[..7].join(" "))),
        [
            "E5 E5 B4 C5 D5 D5 C5",
            "A4 A4 A4 C5 E5 E5 D5",
            "B4 B4 B4 C5 D5 D5 E5",
            "C5 C5 A4 A4 A4 A4 A4",
            "D5 D5 D5 F5 A5 A5 G5",
            "E5 E5 E5 C5 E5 E5 D5",
            "B4 B4 B4 C5 D5 D5 E5",
            "C5 C5 A4 A4 A4 A4 A4",
        ]
    );
}

#[test]
fn a_bass_and_a_hi_hat_play_with_it() {
    let samples = rig().hear(PLAYING, 4 * STEP_MILLIS);
    let steps = Vec::from_iter(samples.chunks(samples_in(STEP_MILLIS)));
    let low_e = 82.4;
    assert!(power_at(steps[1], low_e) > 100.0 * power_at(steps[3], low_e));
    // Each difference of neighbours favours high sounds, until only hiss is left.
    let differences =
        |samples: Vec<f32>, _| Vec::from_iter(samples.windows(2).map(|pair| pair[1] - pair[0]));
    let [without, with] =
        [1, 2].map(|step| energy(&(0..6).fold(steps[step].to_vec(), differences)));
    assert!(with > 100.0 * without, "{with} against {without}");
}

#[test]
fn the_puyo_tune_opens_with_its_hook() {
    let samples = rig().hear(Music::Playing(Tune::Puyo), 4 * PUYO_BEAT_MILLIS);
    let steps = Vec::from_iter(samples.chunks(samples_in(PUYO_BEAT_MILLIS / 3)));
    let notes = [0, 2, 3, 5, 6, 8, 11].map(|step| strongest_pitch(steps[step]));
    assert_eq!(notes.join(" "), "G4 C5 E5 C5 A5 G5 E5");
}

#[test]
fn each_tune_never_falls_silent_and_loops_with_no_seam() {
    for (tune, millis) in [(Tune::Korobeiniki, TUNE_MILLIS), (Tune::Puyo, PUYO_MILLIS)] {
        let samples = rig().hear(Music::Playing(tune), millis + 2000);
        assert!(samples.chunks(samples_in(STEP_MILLIS)).all(|step| peak(step) > 0.02), "{tune:?}");
        let (seam, fade) = (samples_in(millis), samples_in(FADE_MILLIS));
        assert!(peak(&samples[seam - 4..seam + 4]) < 0.01, "{tune:?}");
        assert!(samples[seam + fade..] == samples[fade..samples_in(2000)], "{tune:?}");
    }
}

#[test]
fn slices_join_into_the_same_samples_as_the_whole() {
    let score = tunes::score(Tune::Korobeiniki);
    let slices = Vec::from_iter((0..50).flat_map(|slice| score.render(slice * 1001, 1001)));
    assert!(slices == score.render(0, 50 * 1001));
}

#[test]
fn a_pause_is_silent_and_keeps_the_place() {
    let unbroken = rig().hear(PLAYING, 2000);
    let mut rig = rig();
    rig.hear(PLAYING, 1000);
    rig.frame(Music::Paused, &[]);
    let fade = rig.hear_until_silent().len();
    assert!(fade < samples_in(FADE_MILLIS));
    assert_eq!(peak(&rig.hear(Music::Paused, 700)), 0.0);
    rig.hear(PLAYING, FADE_MILLIS);
    let place = samples_in(1000 + FADE_MILLIS) + fade;
    assert!(unbroken[place..].starts_with(&rig.hear(PLAYING, 500)));
}

#[test]
fn after_being_off_the_tune_starts_from_its_beginning() {
    let mut rig = rig();
    let opening = rig.hear(PLAYING, 1000);
    rig.hear(Music::Off, FADE_MILLIS);
    assert_eq!(peak(&rig.hear(Music::Off, 100)), 0.0);
    assert!(rig.hear(PLAYING, 1000) == opening);
}

#[test]
fn volume_0_is_silent_and_prepares_nothing() {
    let mut rig = Rig::at(0, 0);
    rig.frame(PLAYING, &[]);
    assert!(!rig.audio.is_preparing());
    rig.volumes.music = 1;
    assert!(peak(&rig.hear(PLAYING, 500)) > 0.0);
    rig.volumes.music = 0;
    rig.hear(PLAYING, FADE_MILLIS);
    assert_eq!(peak(&rig.hear(PLAYING, 500)), 0.0);
}
