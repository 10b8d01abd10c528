//! Checks that the text on a screen fits: in every window, and in every language on a small phone.

use crate::platform::MemoryStorage;
use crate::rig::Rig;
use crate::text::{Language, speak};
use crate::ui::Line;

pub const WINDOWS: [(i32, i32, f32); 14] = [
    (320, 568, 1.0),
    (640, 1136, 2.0),
    (568, 320, 1.0),
    (390, 844, 1.0),
    (1170, 2532, 3.0),
    (1081, 2169, 2.625),
    (844, 390, 1.0),
    (2532, 1170, 3.0),
    (500, 500, 1.0),
    (768, 1024, 1.0),
    (800, 600, 1.0),
    (1280, 720, 1.0),
    (2560, 1440, 1.0),
    (3840, 2160, 2.0),
];
const FOR_LANGUAGES: [(i32, i32, f32); 4] =
    [(320, 568, 1.0), (640, 1136, 2.0), (1136, 640, 2.0), (1280, 720, 1.0)];

/// The lines that run off the side, out of their place or into another, or off the bottom of a
/// screen that does not scroll.
pub fn misfits(rig: &Rig, scrolls: bool) -> Vec<String> {
    let (lines, screen, mut faults) = (rig.lines(), rig.metrics.screen, Vec::new());
    for (index, Line { text, rect, room, .. }) in lines.iter().enumerate() {
        let is_on_screen = rect.x >= 0
            && rect.right() <= screen.w
            && rect.y >= 0
            && (scrolls || rect.bottom() <= screen.h);
        let other = lines[..index].iter().find(|other| other.rect.overlaps(*rect));
        faults.extend((!is_on_screen).then(|| format!("{text:?} runs off the screen")));
        faults.extend((rect.w > *room).then(|| format!("{text:?} is wider than its place")));
        faults.extend(other.map(|other| format!("{text:?} overlaps {:?}", other.text)));
    }
    faults
}

/// The lines that end in an ellipsis.
fn shortened(rig: &Rig) -> Vec<String> {
    let lines = rig.lines().into_iter().filter(|line| line.text.ends_with('…'));
    lines.map(|line| format!("{:?} is cut short", line.text)).collect()
}

/// On an upright phone, the words that have had to take less than three quarters of the usual size of type.
fn shrunk(rig: &Rig) -> Vec<String> {
    let (unit, is_upright) = (rig.metrics.unit, rig.metrics.screen.h > rig.metrics.screen.w);
    let lines = rig.lines().into_iter().filter(|line| {
        is_upright
            && line.text.contains(char::is_alphabetic)
            && line.scale < line.wanted_scale.min(unit * 3 / 4)
    });
    let width = |line: &Line| (line.rect.w / line.scale, line.room / unit);
    lines
        .map(|line| format!("{:?} has to shrink (width, room: {:?})", line.text, width(&line)))
        .collect()
}

fn opened_anew(rig: &Rig, language: Language) -> Rig {
    let storage = MemoryStorage::default();
    storage.documents.replace(rig.storage.documents.borrow().clone());
    let mut other = Rig::with(storage);
    other.speak(language.tag());
    other.go_to(&rig.path, &rig.address);
    other
}

/// The screen that is open. It is left at a desktop's size, in English.
#[track_caller]
pub fn check(rig: &mut Rig, scrolls: bool) {
    let mut faults = Vec::new();
    let mut note = |rig: &Rig, found: Vec<String>| {
        let (tag, screen) = (rig.app.context.language.tag(), rig.metrics.screen);
        faults.extend(found.iter().map(|it| format!("{tag} {}x{}: {it}", screen.w, screen.h)));
    };
    for (width, height, density) in WINDOWS {
        rig.resize(width, height, density);
        assert!(!rig.lines().is_empty());
        note(rig, misfits(rig, scrolls));
    }
    // A page is worded as it opens, so it is also opened anew. A question then gives way to the
    // page under it, which may scroll.
    for is_anew in [false, true] {
        // A player's own text may be too long in any language.
        let mut cut_in_english = [0; FOR_LANGUAGES.len()];
        for language in Language::all() {
            let mut other = is_anew.then(|| opened_anew(rig, language));
            let shown = other.as_mut().unwrap_or(rig);
            shown.speak(language.tag());
            for ((width, height, density), allowed) in
                FOR_LANGUAGES.into_iter().zip(&mut cut_in_english)
            {
                shown.resize(width, height, density);
                let cut = shortened(shown);
                *allowed = if language == Language::ENGLISH { cut.len() } else { *allowed };
                let cut = if cut.len() > *allowed { cut } else { Vec::new() };
                note(shown, [misfits(shown, scrolls || is_anew), shrunk(shown), cut].concat());
            }
        }
        rig.speak("en");
    }
    speak(Language::ENGLISH);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for (width, height) in [(0, 0), (1, 1), (40, 900), (900, 40)] {
        rig.resize(width, height, 1.0);
        rig.lines();
    }
    rig.resize(1280, 720, 1.0);
}
