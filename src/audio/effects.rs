//! The notes of each effect, at its usual pitch. Most are from A minor and C major.

use super::Sound;
use super::notation::read_effect;
use super::pitch::{self, Key};
use super::synth::Note;

/// Made ahead, since they are the longest, and come in a frame with many others.
pub const LONG: [Sound; 2] = [Sound::GameOver, Sound::Win];

const COMBO_SCALE: [&str; 12] =
    ["G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6"];

const CHAIN_SCALE: [&str; 19] = [
    "E4", "F4", "G4", "A4", "B4", "C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6", "D6", "E6", "F6",
    "G6", "A6", "B6",
];

/// An effect's place in a series that rises.
pub struct Rung {
    /// From 0.
    pub index: usize,
    /// How many more there are above it.
    pub above: usize,
    /// The usual pitch of the series' first.
    pub lowest: Key,
}

pub fn rung(sound: Sound) -> Option<Rung> {
    let (count, scale) = match sound {
        Sound::Combo(count) => (count, &COMBO_SCALE[1..]),
        Sound::Pop(link) => (link, &CHAIN_SCALE[..]),
        _ => return None,
    };
    let count = usize::from(count).clamp(1, scale.len());
    Some(Rung { index: count - 1, above: scale.len() - count, lowest: pitch::read(scale[0])? })
}

/// Warnings are meant to clash, and an ending has a key of its own.
pub fn follows_chord(sound: Sound) -> bool {
    use Sound::{Check, Count, Danger, Draw, GameOver, Go, Refuse, Rocks, Win};
    !matches!(sound, Count | Go | Check | Danger | Refuse | Rocks(_) | GameOver | Win | Draw)
}

/// Rewards that come with a clear begin with rests, so that each is heard by itself.
#[rustfmt::skip]
pub fn notes(sound: Sound) -> Vec<Note> {
    let written;
    let (step_millis, parts) = match sound {
        Sound::MenuMove => (50, "blip 12 E5"),
        Sound::MenuChoose => (55, "pluck 18 A4 E5 - -"),
        Sound::MenuBack => (55, "pluck 15 E4 A3 - -"),
        Sound::Count => (130, "lead 14 E4"),
        Sound::Go => (350, "lead 11 A4; lead 7 E5"),
        Sound::Place => (45, "drum 18 E3 -; noise 6 E6"),
        Sound::Capture => (40, "drum 20 A3 D3 -; noise 9 A6 E5"),
        Sound::Check => (70, "bell 11 . B5 F6 - -"),
        Sound::Cross => (65, "noise 9 A6 . E7; blip 12 A4 . C5"),
        Sound::Nought => (60, "noise 7 E6 A6 E6; flute 10 E4 G4 E4"),
        Sound::Refuse => (70, "bass 12 C3 . C3"),
        Sound::Draw => (150, "lead 11 . . E5 D5 E5 - -; flute 7 . . A4 G4 A4 - -"),
        Sound::Move => (35, "blip 9 A4"),
        Sound::Turn => (65, "chirp 10 A5"),
        Sound::Wedge => (40, "chirp 11 A5 E6 -; noise 6 A6"),
        Sound::Lock => (80, "drum 17 A2; noise 7 A5"),
        Sound::Drop => (70, "drum 25 D2 - -; noise 12 E5 -"),
        Sound::Hold => (45, "blip 14 E5 C5 G5 -"),
        Sound::Clear(..=1) => (55, "bell 14 C5 E5 - -"),
        Sound::Clear(2) => (55, "bell 15 C5 E5 G5 - - -; pluck 5 C4 - - -"),
        Sound::Clear(3) => (55, "bell 15 C5 E5 G5 C6 - - - -; pluck 8 C4 - - G4 - - - -"),
        Sound::Clear(4..) => (55, "bell 14 C5 E5 G5 C6 E6 G6 - - - - - - -; lead 7 C4 - G4 - - C5 - - - - - - -; bass 8 . . C3 - - - - - - - -; noise 6 . . . . . C8 - - - -"),
        Sound::Spin => (32, "chirp 13 . A4 E5 A5 E5 A5 E6 - - -"),
        Sound::Combo(count) => {
            let top = usize::from(count).clamp(1, COMBO_SCALE.len() - 1);
            written = format!("pluck 14 . . . {} {} - - -", COMBO_SCALE[top - 1], COMBO_SCALE[top]);
            (50, &*written)
        }
        Sound::PerfectClear => (75, "bell 11 . . . . . . C6 G5 E6 C6 G6 E6 C7 - - - - -; flute 6 . . . . . . E5 - - G5 - - C6 - - - - -"),
        Sound::LevelUp => (80, "lead 11 . . . . . G4 C5 E5 G5 . E5 G5 - -"),
        Sound::Danger => (110, "flute 12 F4 E4 . F4 E4; bass 8 B2 - . B2 -"),
        Sound::GameOver => (170, "lead 14 . E5 C5 B4 G#4 A4 - - - -; flute 7 . C5 A4 F4 E4 C4 - - - -; bass 13 . A2 - E2 - A1 - - - -"),
        Sound::Win => (115, "lead 11 . . . . . E5 A5 C#6 E6 - C#6 E6 - - - - -; pluck 7 . . . . . C#5 E5 A5 C#6 - A5 C#6 - - - - -; bass 9 . . . . . A2 - - E3 - - A2 - - - - -"),
        Sound::Land => (45, "drum 17 G3 - .; chirp 7 . G4 -"),
        Sound::Pop(link) => {
            let pitch = CHAIN_SCALE[usize::from(link).clamp(1, CHAIN_SCALE.len()) - 1];
            written = format!("chirp 13 {pitch}; noise 7 G6; bell 16 . {pitch} - - - - -");
            (55, &*written)
        }
        Sound::Rocks(..=5) => (55, "drum 17 E2 - G2 -; noise 9 C5 . E5"),
        Sound::Rocks(6..=17) => (55, "drum 21 D2 - F2 C2 - -; noise 12 A4 C5 . G4 -"),
        Sound::Rocks(18..) => (60, "drum 25 C2 - E2 A1 - D2 G1 - - -; noise 14 F4 A4 E4 - G4 D4 - -; bass 8 . . . C2 - - - - -"),
        Sound::Send => (35, "chirp 10 . . . . G5 C6 E6 G6 -; noise 4 . . . . C7 E7 G7 C8"),
        Sound::Offset => (45, "bell 11 . . . G6 D6 - - -; noise 8 . . . E7 -"),
        Sound::Undo => (45, "chirp 12 G5 E5 C5 -"),
    };
    read_effect(step_millis, parts).expect("an effect is well written")
}
