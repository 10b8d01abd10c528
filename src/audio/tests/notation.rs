use super::rig::letter;
use crate::audio::sheet::Sheet;
use crate::audio::synth::SAMPLES_PER_MILLI;

const HEAD: &str = "# why\r\nstep 10\r\nbar 4\necho 1\n";

/// The first passage's notes, each with its start and length in milliseconds.
fn notes(text: &str) -> Result<String, String> {
    let text = format!("{HEAD}{text}");
    let (notes, _) = Sheet::read(&text)?.notes(0)?;
    let words = notes.iter().map(|placed| placed.note).map(|note| {
        let [start, length] = [note.start, note.length].map(|time| time / SAMPLES_PER_MILLI);
        format!("{}{}@{start}+{length}", letter(note.key), note.key / 12)
    });
    Ok(Vec::from_iter(words).join(" "))
}

fn part(chords: &str, part: &str) -> Result<String, String> {
    notes(&format!("play a\nblock a\nchords {chords}\n{part}"))
}

#[test]
fn a_step_is_a_note_a_hold_a_rest_or_several_of_them() {
    assert_eq!(
        part("C C", "lead 5 A4 - . . | G#5,Bb2 -,. C4+E4 -").unwrap(),
        "A4@0+20 G#5@40+5 A#2@45+10 C4@60+20 E4@60+20"
    );
}

#[test]
fn a_part_repeats_and_takes_its_notes_from_each_chord() {
    assert_eq!(
        part("C Am", "bass 5 @E2 r t f o").unwrap(),
        "C3@0+10 E3@10+10 G3@20+10 C4@30+10 A2@40+10 C3@50+10 E3@60+10 A3@70+10"
    );
    assert_eq!(part("C,F", "pad 5 @B3 1+2 - - -").unwrap(), "C4@0+40 E4@0+20 F4@20+20");
}

#[test]
fn blocks_play_together_and_all_but_drums_change_key() {
    let text = "play a+b^2\nblock a\nchords C\nlead 5 E4 - r -\nblock b\ndrum 5 A1 . . .";
    assert_eq!(notes(text).unwrap(), "F#4@0+20 D4@20+20 A1@0+10");
}

#[test]
fn an_error_is_the_word_at_fault() {
    for (chords, line, word) in [
        ("C", "kazoo 5 A4", "kazoo"),
        ("C", "lead A4 A4", "A4"),
        ("C", "lead 5 H4", "H4"),
        ("C", "lead 5 <101 A4", "<101"),
        ("C", "lead 5 A4 . - .", "-"),
        ("C", "lead 5 A4 . .", "A4 . ."),
        ("C", "lead 5 A4 | . . .", "A4 | . . ."),
        ("Cwhat", "lead 5 A4", "Cwhat"),
    ] {
        assert_eq!(part(chords, line), Err(word.into()));
    }
    assert_eq!(notes("play b\nblock a"), Err("b".into()));
    assert_eq!(notes("block a"), Err("play".into()));
}
