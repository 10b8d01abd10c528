//! Effects over a tune. The band is silent here, so that they are heard alone.

use std::collections::BTreeSet;

use super::rig::*;
use crate::audio::Sound::{self, *};
use crate::audio::chord::Chord;
use crate::audio::player::crowd_gain;
use crate::audio::tuning::Tuner;
use crate::audio::{Music, Volumes, effects, synth, tunes};
use crate::platform::{Band, Stereo};

/// Korobeiniki's first bars are Am, Am and E7, E7, Am, E7, Am, Dm and C.
const BAR_MILLIS: usize = 1600;

struct Silence;

impl Band for Silence {
    fn play(&mut self, _: u8, _: &mut [Stereo]) {}
}

fn rig() -> Rig {
    Rig::with_band(|_| Box::new(Silence), Volumes { music: 5, effects: 5 })
}

/// The effect's pitch after `from` milliseconds.
fn key_of(rig: &mut Rig, music: Music, sound: Sound, from: usize) -> i32 {
    rig.frame(music, &[sound]);
    strongest_key(&side(&rig.listen(400), 0)[samples_in(from)..], 40..96)
}

fn every_chord() -> Vec<Chord> {
    let mut chords = Vec::new();
    for number in 0..tunes::TUNES.len() as u8 {
        for (_, chord) in tunes::sheet(number).chords().unwrap().changes {
            if !chords.contains(&chord) {
                chords.push(chord);
            }
        }
    }
    chords
}

#[test]
fn effects_land_on_the_chord_that_is_sounding() {
    let mut rig = rig();
    rig.hear(PLAYING, 4 * BAR_MILLIS);
    for chord in ["E G# B D", "A C E", "D F A", "C E G"] {
        for (sound, from) in [(Move, 0), (Clear(1), 60), (Combo(3), 200), (Pop(2), 60)] {
            let heard = letter(key_of(&mut rig, PLAYING, sound, from));
            assert!(chord.split(' ').any(|note| note == heard), "{sound:?} is {heard} in {chord}");
        }
    }
}

#[test]
fn in_a_pause_an_effect_has_its_usual_pitch() {
    let mut rig = rig();
    rig.hear(PLAYING, 2 * BAR_MILLIS);
    let heard = [PLAYING, Music::Paused].map(|music| letter(key_of(&mut rig, music, Move, 0)));
    assert_eq!(heard, ["G#", "A"]);
}

#[test]
fn combos_and_links_rise_through_changes_of_chord() {
    for (sound, count, from) in [(Combo as fn(u8) -> Sound, 11, 200), (Pop, 19, 60)] {
        let mut rig = rig();
        rig.hear(PLAYING, BAR_MILLIS);
        let keys = Vec::from_iter((1..=count).map(|it| key_of(&mut rig, PLAYING, sound(it), from)));
        assert!(keys.is_sorted_by(|a, b| a < b), "{keys:?}");
    }
}

#[test]
fn in_every_chord_an_effect_keeps_its_shape() {
    for chord in every_chord() {
        for sound in [Turn, Lock, Hold, Spin, Clear(4), PerfectClear, Combo(8), Pop(8)] {
            let mut usual = effects::notes(sound);
            usual.retain(|note| !note.instrument.is_noisy);
            let mut tuned = usual.clone();
            Tuner::default().tune(sound, Some(chord)).apply(&mut tuned);
            assert!(tuned.iter().all(|note| chord.has(note.key)), "{sound:?} in {chord:?}");
            let moves = BTreeSet::from_iter(usual.iter().zip(&tuned).map(|(a, b)| (a.key, b.key)));
            assert!(moves.iter().is_sorted_by(|a, b| a.1 < b.1), "{sound:?} in {chord:?}");
        }
    }
}

#[test]
fn the_loudest_moves_do_not_clip_over_the_loudest_music() {
    let tetris = [Move, Turn, Wedge, Hold, Drop, Lock, Clear(4), Spin, Combo(4), PerfectClear];
    let attack = [Pop(6), Send, Offset, PerfectClear];
    let frames: [(&[Sound], &[Sound]); 7] = [
        (&[Drop, Lock, Clear(4)], &[Combo(4), PerfectClear]),
        (&[Drop, Lock, Hold], &[Spin, Clear(3)]),
        (&tetris, &[LevelUp, Win]),
        (&tetris, &[LevelUp, GameOver]),
        (&tetris, &[LevelUp, Danger]),
        (&attack, &[Move, Turn, Drop, Land]),
        (&attack, &[Rocks(30), Danger, LevelUp, GameOver]),
    ];
    let mut loudest = 0.0;
    for chord in every_chord().into_iter().map(Some).chain([None]) {
        let mut rendered: Vec<(Sound, Vec<f32>)> = Vec::new();
        for (some, others) in frames {
            let mut sum = vec![0.0; samples_in(2000)];
            for &sound in some.iter().chain(others) {
                if rendered.iter().all(|(known, _)| *known != sound) {
                    let mut notes = effects::notes(sound);
                    Tuner::default().tune(sound, chord).apply(&mut notes);
                    rendered.push((sound, synth::render(&notes)));
                }
                let (_, samples) = rendered.iter().find(|(known, _)| *known == sound).unwrap();
                sum.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
            }
            loudest = (peak(&sum) * crowd_gain(some.len() + others.len())).max(loudest);
        }
    }
    println!("The loudest frame's effects peak at {loudest:.2}");
    assert!(MUSIC_PEAK + loudest < 1.0);
}
