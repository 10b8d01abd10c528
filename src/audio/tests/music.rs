use super::rig::*;
use crate::audio::{Cues, Music, Tune, Volumes};

const STEP_MILLIS: usize = 200;
const INTRO_MILLIS: usize = 2 * 8 * STEP_MILLIS;
/// Longer than the fade of a tune that is over.
const LAST_FADE_MILLIS: usize = 260;
/// Longer than the fade of a pause.
const FADE_MILLIS: usize = 30;

fn rig() -> Rig {
    Rig::at(Volumes::MOST, Volumes::MOST)
}

#[test]
fn the_melody_is_korobeiniki() {
    let samples =
        rig().hear(PLAYING, INTRO_MILLIS + 64 * STEP_MILLIS).split_off(samples_in(INTRO_MILLIS));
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
fn a_layer_fades_in_and_out_while_the_tune_goes_on() {
    let [calm, full] = [0, Cues::MOST_INTENSITY].map(|intensity| {
        let mut rig = rig();
        rig.intensity = intensity;
        rig.hear(PLAYING, 11_000)
    });
    let mut rig = rig();
    let mut heard = Vec::new();
    for (intensity, millis) in [(0, 1100), (Cues::MOST_INTENSITY, 4000), (0, 5900)] {
        rig.intensity = intensity;
        heard.extend(rig.hear(PLAYING, millis));
    }
    let gap = |a: &[f32], b: &[f32], from, to| {
        peak(&Vec::from_iter((samples_in(from)..samples_in(to)).map(|index| a[index] - b[index])))
    };
    for (like, from, to) in [(&calm, 0, 1115), (&full, 4600, 5115), (&calm, 10_500, 11_000)] {
        let (near, apart) = (gap(&heard, like, from, to), gap(&calm, &full, to - 15, to));
        assert!(near < 0.1 * apart, "{near} and {apart} from {from}");
    }
}

#[test]
fn another_tune_starts_from_its_beginning_when_the_last_has_faded() {
    let menu = Music::Playing(Tune::Menu);
    let mut changed = rig();
    changed.hear(PLAYING, 1000);
    let heard = changed.hear(menu, 1000);
    let opening = rig().hear(menu, 500);
    let start = heard.windows(opening.len()).position(|later| later == opening).unwrap();
    assert!((samples_in(200)..samples_in(LAST_FADE_MILLIS)).contains(&start));
    assert!(peak(&heard[start - 48..start]) < 0.002 && peak(&heard[..480]) > 0.02);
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
fn after_being_off_or_ready_the_tune_starts_from_its_beginning() {
    let mut rig = rig();
    let opening = rig.hear(PLAYING, 1000);
    for between in [Music::Off, Music::Ready(Tune::Korobeiniki)] {
        rig.hear(between, LAST_FADE_MILLIS);
        assert_eq!(peak(&rig.hear(between, 100)), 0.0);
        assert!(rig.hear(PLAYING, 1000) == opening);
    }
}

#[test]
fn volume_0_is_silent_and_keeps_the_place() {
    let mut rig = Rig::at(1, 0);
    let opening = rig.hear(PLAYING, 500);
    rig.volumes.music = 0;
    rig.hear(PLAYING, FADE_MILLIS);
    assert_eq!(peak(&rig.hear(PLAYING, 500)), 0.0);
    rig.volumes.music = 1;
    let later = rig.hear(PLAYING, 500);
    assert!(peak(&later) > 0.0 && later != opening);
}

#[test]
fn volume_0_starts_no_band() {
    let mut rig = Rig::with_band(|_| panic!("a band"), Volumes { music: 0, effects: 5 });
    rig.frame(Music::Ready(Tune::Menu), &[]);
    rig.frame(PLAYING, &[]);
}
