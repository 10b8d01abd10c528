//! What each of the game's events sounds like.

use crate::audio::Sound;
use crate::rules::tetris::{Event, Spin};

pub fn sounds_of(events: &[Event]) -> Vec<Sound> {
    let mut sounds = Vec::new();
    for event in events {
        match event {
            Event::Shifted => sounds.push(Sound::Move),
            Event::Turned(Spin::None) => sounds.push(Sound::Turn),
            Event::Turned(_) => sounds.push(Sound::Wedge),
            Event::Dropped { .. } => sounds.push(Sound::Drop),
            // A hard drop's thud is its lock's as well.
            Event::Locked(_) if sounds.last() == Some(&Sound::Drop) => {}
            Event::Locked(_) => sounds.push(Sound::Lock),
            Event::Held => sounds.push(Sound::Hold),
            Event::Cleared(clear) => {
                let parts = [
                    (!clear.rows.is_empty(), Sound::Clear(clear.rows.len().min(4) as u8)),
                    (clear.spin != Spin::None, Sound::Spin),
                    (clear.combo > 0, Sound::Combo(clear.combo.min(255) as u8)),
                    (clear.perfect, Sound::PerfectClear),
                ];
                sounds.extend(
                    parts.into_iter().filter(|(applies, _)| *applies).map(|(_, sound)| sound),
                );
            }
            Event::Cancelled(_) => sounds.push(Sound::Offset),
            Event::Rose(rows) => sounds.push(Sound::Rocks(3 * *rows as u8)),
            Event::Misplayed { .. } | Event::Split => {}
            Event::Swept => sounds.push(Sound::Undo),
            Event::LevelUp(_) => sounds.push(Sound::LevelUp),
            Event::Won => sounds.push(Sound::Win),
            Event::Lost => sounds.push(Sound::GameOver),
        }
    }
    sounds
}
