use super::rig::*;
use crate::audio::Sound::{self, *};
use crate::audio::{Audio, Cues, Music, Tune, Volumes};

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
fn the_loudest_moves_do_not_clip_over_the_loudest_music() {
    let music = peak(&Rig::at(Volumes::MOST, 0).hear(PLAYING, 60_000));
    for (count, ending) in
        (1..=11).flat_map(|count| [Win, GameOver, Danger].map(|end| (count, end)))
    {
        let rewards = [Clear(4), Spin, Combo(count), PerfectClear, LevelUp, ending];
        let sounds = [[Move, Turn, Wedge, Hold, Drop, Lock], rewards].concat();
        let effects = peak(&heard_at(Volumes::MOST, &sounds));
        assert!(music + effects < 1.0, "{music} and {effects}, for {sounds:?}");
    }
}

#[test]
fn two_puyo_fields_at_their_loudest_do_not_clip_over_the_music() {
    let music = peak(&Rig::at(Volumes::MOST, 0).hear(Music::Playing(Tune::Puyo), 41_000));
    for link in 1..=19 {
        let attacker = [Pop(link), Send, Offset, PerfectClear];
        for defender in [[Move, Turn, Drop, Land], [Rocks(30), Danger, LevelUp, GameOver]] {
            let effects = peak(&heard_at(Volumes::MOST, &[attacker, defender].concat()));
            assert!(music + effects < 1.0, "{music} and {effects}, for {link} and {defender:?}");
        }
    }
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
    audio.play(Cues { sounds: vec![], music: Music::Off, volumes: loud });
    assert!(!audio.is_preparing());
    audio.play(Cues { sounds: vec![Go], music: PLAYING, volumes: muted });
    audio.play(Cues { sounds: vec![], music: Music::Paused, volumes: loud });
    assert!(!audio.is_preparing());
}
