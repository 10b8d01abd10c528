//! A drill of the deck as an exercise.

use super::exercise::{Exercise, Series, Tries};
use crate::formats::task;
use crate::pages::drill_link;
use crate::shell::{Context, Dialog};
use crate::store::{Drill, Progress};
use crate::text::{FaultKind, text};

struct Deck(u64);

/// `None` if its task is damaged.
pub fn exercise(drill: &Drill) -> Option<Exercise> {
    let task = task::read(&drill.game, &drill.task).ok()?;
    let kind = drill.kind.clone();
    let wording = move || {
        [text!("drill").to_owned(), text!("drill-words", kind = FaultKind::title_of(&kind))]
    };
    let exercise = Exercise::new(wording, task, Deck(drill.id));
    Some(Exercise { source: drill.task.clone(), ..exercise })
}

impl Series for Deck {
    fn stumble(&self, tries: Tries, _made: usize, progress: &mut Progress, now: i64) {
        if tries == Tries::default() {
            progress.grade(self.0, false, now);
        }
    }

    fn solve(&self, tries: Tries, progress: &mut Progress, now: i64) {
        if tries == Tries::default() {
            progress.grade(self.0, true, now);
        }
    }

    fn result(&self, _tries: Tries, context: &Context) -> Dialog {
        let (progress, now) = (context.store.progress(), context.local_seconds());
        let drill = progress.drills().iter().find(|drill| drill.id == self.0);
        Dialog {
            title: text!("solved"),
            figures: vec![(text!("drills-due"), progress.due(now).count().to_string())],
            remark: match drill.and_then(|drill| drill.days_left(now)) {
                Some(days) => text!("drill-returns", days = days),
                None => text!("learned").to_owned(),
            },
            ..Dialog::default()
        }
    }

    fn next(&self, context: &Context) -> Option<String> {
        context.store.progress().due(context.local_seconds()).next().map(drill_link)
    }
}
