use super::rig::*;
use crate::audio::Sound::{self, *};
use crate::audio::clips::MOST_CLIPS;
use crate::audio::{Audio, Cues, Music, Volumes};

#[rustfmt::skip]
const SOUNDS: [Sound; 37] = [
    MenuMove, MenuChoose, MenuBack, Count, Go, Move, Turn, Wedge, Lock, Drop, Hold, Clear(1), Clear(2),
    Clear(3), Clear(4), Spin, Combo(1), PerfectClear, LevelUp, Danger, GameOver, Win,
    Land, Pop(1), Rocks(1), Rocks(6), Rocks(30), Send, Offset, Undo,
    Place, Capture, Check, Cross, Nought, Refuse, Draw,
];

fn heard_at(volume: u8, sounds: &[Sound]) -> Vec<f32> {
    let mut rig = Rig::at(0, volume);
    rig.frame(Music::Off, sounds);
    rig.hear_until_silent()
}

fn heard(sound: Sound) -> Vec<f32> {
    heard_at(Volumes::MOST, &[sound])
}

#[test]
fn each_effect_is_audible_short_and_its_own() {
    let effects = SOUNDS.map(heard);
    for (index, (sound, samples)) in SOUNDS.iter().zip(&effects).enumerate() {
        assert!((0.05..0.4).contains(&peak(samples)), "{sound:?} peaks at {}", peak(samples));
        assert!(samples.len() <= samples_in(2000), "{sound:?}");
        assert!(!effects[..index].contains(samples), "{sound:?}");
    }
}

#[test]
fn no_effect_starts_or_ends_with_a_click() {
    for sound in SOUNDS {
        let samples = heard(sound);
        assert!(peak(&samples[..4]) < 0.01, "{sound:?}");
        assert!(peak(&samples[samples.len() - 16..]) < 0.001, "{sound:?}");
    }
}

#[test]
fn moving_and_turning_are_the_softest() {
    let loudest = energy(&heard(Move)).max(energy(&heard(Turn)));
    for sound in SOUNDS.into_iter().filter(|sound| ![Move, Turn, MenuMove].contains(sound)) {
        assert!(energy(&heard(sound)) > loudest, "{sound:?}");
    }
}

#[test]
fn each_size_of_clear_is_longer_and_stronger() {
    let clears = [1, 2, 3, 4].map(|rows| heard(Clear(rows)));
    assert!(clears.is_sorted_by(|a, b| a.len() < b.len() && energy(a) < energy(b)));
}

#[test]
fn combos_rise_to_a_top_note() {
    let last_note = |count| strongest_pitch(&heard(Combo(count))[samples_in(200)..]);
    let pitches = Vec::from_iter((1..=12).chain([u8::MAX]).map(last_note));
    assert_eq!(pitches.join(" "), "A4 C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 A6 A6");
}

#[test]
fn each_link_of_a_chain_pops_one_note_higher() {
    let note = |link| strongest_pitch(&heard(Pop(link))[samples_in(60)..]);
    let pitches = Vec::from_iter((1..=20).map(note));
    assert_eq!(pitches.join(" "), "E4 F4 G4 A4 B4 C5 D5 E5 F5 G5 A5 B5 C6 D6 E6 F6 G6 A6 B6 B6");
}

#[test]
fn more_rocks_fall_longer_and_harder() {
    let falls = [1, 6, 30].map(|count| heard(Rocks(count)));
    assert!(falls.is_sorted_by(|a, b| a.len() < b.len() && energy(a) < energy(b)));
}

#[test]
fn the_highest_notes_have_no_overtones_to_alias() {
    for samples in [Combo(u8::MAX), Pop(u8::MAX), PerfectClear, Win].map(heard) {
        let top = (0..400).map(|step| power_at(&samples, 22_000.0 + 5.0 * f64::from(step)));
        let whole = f64::from(energy(&samples)) * samples.len() as f64;
        assert!(top.fold(0.0, f64::max) < whole * 1e-6);
    }
}

#[test]
fn an_effect_is_placed_by_making_the_far_side_softer() {
    let sides = |pan| {
        let mut rig = Rig::at(0, Volumes::MOST);
        rig.pan = pan;
        rig.frame(Music::Off, &[Drop]);
        let samples = rig.listen(300);
        [0, 1].map(|index| (100.0 * peak(&side(&samples, index)) / peak(&heard(Drop))).round())
    };
    assert_eq!(
        [i8::MIN, -100, -40, 0, 40, 100].map(sides),
        [[100., 35.], [100., 35.], [100., 74.], [100., 100.], [74., 100.], [35., 100.]]
    );
}

#[test]
fn an_effect_is_the_same_after_its_clip_has_made_room_for_others() {
    let mut rig = Rig::at(0, Volumes::MOST);
    rig.frame(Music::Off, &[Hold]);
    // Every count is a sound of its own.
    rig.frame(Music::Off, &Vec::from_iter((0..MOST_CLIPS as u8).map(Combo)));
    rig.hear_until_silent();
    for sound in [Hold, Combo(0), Combo(5)] {
        rig.frame(Music::Off, &[sound]);
        assert!(rig.hear_until_silent() == heard(sound), "{sound:?}");
    }
}

#[test]
fn a_crowd_of_effects_is_a_step_softer() {
    // Only the last is still sounding after a second.
    let tail = |sounds: &[Sound]| energy(&heard_at(Volumes::MOST, sounds)[samples_in(1000)..]);
    let crowd = [Move, Turn, Hold, Drop, Lock, Win];
    assert_eq!(tail(&crowd[1..]), tail(&[Win]));
    assert!((tail(&[Win]) / tail(&crowd) - 2.0).abs() < 0.01);
}

#[test]
fn copies_in_one_frame_sound_as_one() {
    assert_eq!(heard_at(Volumes::MOST, &[Move; 9]), heard(Move));
}

#[test]
fn each_step_of_volume_is_3_db_and_the_last_is_silence() {
    let energies =
        Vec::from_iter((1..=Volumes::MOST).map(|volume| energy(&heard_at(volume, &[Go]))));
    assert!(energies.windows(2).all(|pair| (pair[1] / pair[0] - 2.0).abs() < 0.01));
    assert_eq!(heard_at(0, &SOUNDS), [0.0; 0]);
}

#[test]
fn nothing_is_prepared_until_something_is_to_be_heard() {
    let mut audio = Audio::new();
    let (loud, muted) = (Volumes { music: 5, effects: 5 }, Volumes { music: 0, effects: 0 });
    for (sounds, music, volumes) in
        [(vec![], Music::Off, loud), (vec![Go], PLAYING, muted), (vec![], Music::Paused, loud)]
    {
        audio.play(Cues { sounds, music, volumes, intensity: 0, pan: 0 });
        assert!(!audio.is_preparing());
    }
}
