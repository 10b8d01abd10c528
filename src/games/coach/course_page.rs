//! The list of a course's lessons, with their medals.

use super::course::{Course, Lesson};
use super::medal;
use crate::formats::link::{CoachLink, Topic};
use crate::platform::Input;
use crate::shell::{Context, Effects, Route, Screen};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Look, Painter, Rect, Sheet, Tone};

pub struct CoursePage {
    course: Course,
    cursor: Cursor,
}

impl CoursePage {
    pub fn new(course: Course) -> CoursePage {
        CoursePage { course, cursor: Cursor::on(1) }
    }

    /// With each lesson's medal and place. The back button chooses no lesson.
    fn sheet<'a>(&self, context: &'a Context) -> (Sheet<'a, Option<Lesson>>, Vec<(u32, Rect)>) {
        let (mut sheet, progress, mut medals) =
            (context.sheet(None), context.store.progress(), Vec::new());
        let (done, count) = self.course.count(progress);
        sheet.paragraph(&text!("course-progress", done = done, count = count), Tone::Dim);
        if let Some(next) = self.course.lessons().find(|it| it.medal(progress) == 0) {
            let label = if done == 0 { text!("course-start") } else { text!("continue") };
            sheet.control(Some(next), label, Look::Detailed(next.title().to_owned()));
        }
        let columns = sheet.columns(3);
        for (index, lesson) in self.course.lessons().enumerate() {
            if lesson.chapter().is_some() {
                sheet.go_to(&columns, (index + 1) * columns.len() / (count + 1));
            }
            sheet.paragraph(lesson.chapter().unwrap_or_default(), Tone::Accent);
            medals.push((
                lesson.medal(progress),
                sheet.control(Some(lesson), lesson.title(), Look::Link),
            ));
        }
        (sheet, medals)
    }
}

impl Screen for CoursePage {
    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        let course = self.course;
        if course.lacks_mark(context.store.progress()) {
            effects.change_progress(move |progress| course.mark_if_finished(progress));
        }
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        match effects.operate(&self.sheet(context).0.form, input, &mut self.cursor) {
            Some((Some(lesson), _)) => effects.open(Route::Link(lesson.link())),
            Some((None, _)) => effects.back(),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let ((sheet, medals), unit) = (self.sheet(context), context.metrics.unit);
        sheet.draw_with(painter, text!("mode-learn"), &self.cursor, |painter, dy| {
            for (medal, mut row) in medals {
                row.cut_right(12 * unit);
                painter.medal(medal, row.cut_right(15 * unit).moved(0, dy - unit), unit);
            }
        });
    }

    fn describe(&self, context: &Context) -> String {
        let (sheet, progress) = (self.sheet(context).0, context.store.progress());
        let focused = sheet.form.focused(&self.cursor).flatten();
        let (done, count) = self.course.count(progress);
        sentences([
            text!("mode-learn"),
            &text!("course-progress", done = done, count = count),
            &sheet.form.describe(&self.cursor),
            focused.map_or("", |lesson| medal::name(lesson.medal(progress))),
        ])
    }

    fn link(&self) -> Option<String> {
        Some(CoachLink { game: self.course.game, topic: Topic::Learn { lesson: None } }.write())
    }
}
