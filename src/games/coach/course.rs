//! A game's lessons, from its file in `assets/courses`.

use super::exercise::{Exercise, Guide, Series, Tries};
use super::medal;
use crate::formats::link::{CoachLink, Topic};
use crate::formats::task::{self, Lines};
use crate::shell::{Context, Dialog};
use crate::store::Progress;
use crate::text::{message, text};

/// Each entry of such a file: the id of the message that names it, and its lines.
pub fn entries(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.split("\n[").skip(1).filter_map(|entry| entry.split_once("]\n"))
}

#[derive(Clone, Copy)]
pub struct Course {
    pub game: &'static str,
    pub file: &'static str,
}

#[derive(Clone, Copy)]
pub struct Lesson {
    course: Course,
    /// Of its title. Its words are `ID-text`.
    id: &'static str,
    lines: &'static str,
}

impl Course {
    pub fn lessons(self) -> impl Iterator<Item = Lesson> {
        entries(self.file).map(move |(id, lines)| Lesson { course: self, id, lines })
    }

    fn mark(self) -> String {
        format!("{}/learn", self.game)
    }

    /// Whether every lesson has a medal but the course has no mark yet, as after an import.
    pub fn lacks_mark(self, progress: &Progress) -> bool {
        progress.mark(&self.mark()) == 0 && self.lessons().all(|it| it.medal(progress) > 0)
    }

    pub fn mark_if_finished(self, progress: &mut Progress) {
        if self.lacks_mark(progress) {
            progress.award(&self.mark(), 1);
        }
    }

    /// How many have a medal, and how many there are.
    pub fn count(self, progress: &Progress) -> (usize, usize) {
        (self.lessons().filter(|it| it.medal(progress) > 0).count(), self.lessons().count())
    }
}

impl Lesson {
    /// In links: its id less `learn-GAME-`.
    pub fn name(self) -> &'static str {
        self.id.splitn(3, '-').nth(2).unwrap_or(self.id)
    }

    pub fn title(self) -> &'static str {
        text!(self.id)
    }

    /// The heading that stands before it, if it begins a chapter.
    pub fn chapter(self) -> Option<&'static str> {
        Lines(self.lines).value("chapter").map(|id| text!(id))
    }

    pub fn link(self) -> String {
        let topic = Topic::Learn { lesson: Some(self.name().to_owned()) };
        CoachLink { game: self.course.game, topic }.write()
    }

    pub fn medal(self, progress: &Progress) -> u32 {
        progress.mark(self.id)
    }

    pub fn exercise(self) -> Exercise {
        let task = task::read(self.course.game, self.lines)
            .unwrap_or_else(|line| panic!("{} has a {line:?}", self.id));
        let wording = move || [self.title().to_owned(), message(&format!("{}-text", self.id), &[])];
        let guide = match Lines(self.lines).value("guide") {
            Some("presses") => Guide::Presses,
            Some(_) => Guide::Outlines,
            None => Guide::None,
        };
        Exercise { guide, ..Exercise::new(wording, task, self) }
    }
}

impl Series for Lesson {
    fn solve(&self, tries: Tries, progress: &mut Progress, _now: i64) {
        progress.award(self.id, medal::earned(tries));
        self.course.mark_if_finished(progress);
    }

    fn result(&self, tries: Tries, context: &Context) -> Dialog {
        let (progress, medal) = (context.store.progress(), medal::earned(tries));
        let (done, count) = self.course.count(progress);
        Dialog {
            title: if done == count { text!("course-done") } else { text!("lesson-done") },
            medal,
            is_triumph: tries.is_clean(),
            figures: vec![
                (text!("medal"), medal::name(medal).to_owned()),
                (text!("lessons"), format!("{done}/{count}")),
            ],
            footnote: medal::advice(self.medal(progress)).to_owned(),
            ..Dialog::default()
        }
    }

    fn next(&self, _context: &Context) -> Option<String> {
        self.course.lessons().skip_while(|it| it.id != self.id).nth(1).map(Lesson::link)
    }
}
