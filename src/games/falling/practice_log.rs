//! All that was done in a Practice, as lines. Doing it again gives the same position, score and
//! undo history.

use std::fmt::Write;

use crate::rules::tetris::Handling;
use crate::rules::{Button, Change, Turn};
use crate::shell::{Facts, Stake};
use crate::store::Damage;

const LETTERS: [(&str, Change); 15] = [
    ("l", Change::Press(Button::Left)),
    ("r", Change::Press(Button::Right)),
    ("s", Change::Press(Button::SoftDrop)),
    ("d", Change::Press(Button::HardDrop)),
    ("c", Change::Press(Button::Turn(Turn::Clockwise))),
    ("a", Change::Press(Button::Turn(Turn::Anticlockwise))),
    ("f", Change::Press(Button::Turn(Turn::Half))),
    ("h", Change::Press(Button::Hold)),
    // Soft drop goes first, or letting go of another button would lock a resting pair.
    ("S", Change::Release(Button::SoftDrop)),
    ("L", Change::Release(Button::Left)),
    ("R", Change::Release(Button::Right)),
    ("C", Change::Release(Button::Turn(Turn::Clockwise))),
    ("A", Change::Release(Button::Turn(Turn::Anticlockwise))),
    ("F", Change::Release(Button::Turn(Turn::Half))),
    ("H", Change::Release(Button::Hold)),
];
/// A longer wait takes several numbers, so that a short log never takes long to play.
const MOST_TICKS: u32 = 999;

/// The position of a Practice, and its history.
pub trait Study {
    fn apply(&mut self, change: Change);
    fn tick(&mut self);
    fn set_handling(&mut self, handling: Handling);
    /// Makes one of its own steps, such as `undo`, if the words name one.
    fn perform(&mut self, words: &[&str]) -> Option<()>;
    /// What has happened need not be seen or heard.
    fn forget_events(&mut self);
}

/// A study that is changed only through this, so that the log misses nothing.
pub struct PracticeLog<S> {
    study: S,
    /// What is yet to be saved: whole lines, then presses, then ticks.
    lines: String,
    presses: String,
    ticks: u32,
    handling: Option<Handling>,
    is_begun: bool,
    has_pressed: bool,
    is_save_due: bool,
}

impl<S: Study> PracticeLog<S> {
    /// `opening` is the two lines that `study` was made from.
    pub fn new(study: S, opening: String) -> PracticeLog<S> {
        PracticeLog {
            study,
            is_save_due: !opening.is_empty(),
            lines: opening,
            presses: String::new(),
            ticks: 0,
            handling: None,
            is_begun: false,
            has_pressed: false,
        }
    }

    /// Does again all that follows the first two lines of `log`.
    pub fn restore(mut study: S, log: &str, is_begun: bool) -> Result<PracticeLog<S>, Damage> {
        for (number, line) in (1..).zip(log.lines()).skip(2) {
            perform(&mut study, line).ok_or(Damage::Log(number))?;
            study.forget_events();
        }
        let mut restored = PracticeLog { is_begun, ..PracticeLog::new(study, String::new()) };
        LETTERS[8..].iter().for_each(|&(_, release)| restored.change(release));
        Ok(restored)
    }

    pub fn study(&self) -> &S {
        &self.study
    }

    /// For what is not saved, such as a hint.
    pub fn unlogged(&mut self) -> &mut S {
        &mut self.study
    }

    pub fn change(&mut self, change: Change) {
        let word = match (change, LETTERS.iter().find(|(_, known)| *known == change)) {
            (Change::At(moment), _) => &format!("@{moment}"),
            (_, Some((letter, _))) => *letter,
            _ => return,
        };
        self.flush_ticks();
        self.presses.extend([" ", word]);
        self.has_pressed |= matches!(change, Change::Press(_));
        self.study.apply(change);
    }

    pub fn pass_tick(&mut self) {
        self.ticks += 1;
        if self.ticks == MOST_TICKS {
            self.flush_ticks();
        }
        self.study.tick();
    }

    pub fn set_handling(&mut self, handling: Handling) {
        if self.handling.replace(handling) != Some(handling) {
            self.add_line(&format!(
                "handling {}",
                handling.numbers().map(|it| it.to_string()).join(" ")
            ));
            self.study.set_handling(handling);
        }
    }

    /// See [`Study::perform`].
    pub fn perform(&mut self, step: &str) {
        if perform(&mut self.study, step).is_some() {
            self.add_line(step);
            self.mark_move();
        }
    }

    /// The player has done something that is worth coming back to.
    pub fn mark_move(&mut self) {
        (self.is_begun, self.is_save_due) = (true, true);
    }

    /// See [`Match::take_log`](crate::shell::Match::take_log).
    pub fn take(&mut self, is_stopping: bool) -> Option<String> {
        (self.is_save_due || is_stopping && self.has_pressed).then(|| {
            self.flush_presses();
            (self.is_save_due, self.has_pressed) = (false, false);
            std::mem::take(&mut self.lines)
        })
    }

    /// A Practice is never finished, since undo takes back even its end.
    pub fn facts(&self, is_over: bool) -> Facts {
        Facts {
            mode: "practice",
            is_begun: self.is_begun || is_over,
            is_over,
            is_unfinished: self.is_begun,
            is_timed: false,
            has_undo: true,
            stake: Stake::Nothing,
            panel: None,
            result_delay_ms: 350.0,
        }
    }

    fn add_line(&mut self, line: &str) {
        self.flush_presses();
        self.lines.extend([line, "\n"]);
    }

    fn flush_ticks(&mut self) {
        if self.ticks > 0 {
            let _ = write!(self.presses, " {}", std::mem::take(&mut self.ticks));
        }
    }

    fn flush_presses(&mut self) {
        self.flush_ticks();
        if !self.presses.is_empty() {
            self.lines.extend(["play", &std::mem::take(&mut self.presses), "\n"]);
        }
    }
}

fn perform(study: &mut impl Study, line: &str) -> Option<()> {
    match Vec::from_iter(line.split(' '))[..] {
        ["play", ref words @ ..] => {
            for word in words {
                match LETTERS.iter().find(|(letter, _)| letter == word) {
                    Some(&(_, change)) => study.apply(change),
                    None if word.starts_with('@') => {
                        study.apply(Change::At(word[1..].parse().ok()?))
                    }
                    None => (0..word.parse().ok().filter(|&it| it <= MOST_TICKS)?)
                        .for_each(|_| study.tick()),
                }
            }
        }
        ["handling", ref words @ ..] => {
            let numbers = words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<_>>>()?;
            study.set_handling(Handling::from_numbers(&numbers)?);
        }
        ref words => study.perform(words)?,
    }
    Some(())
}
