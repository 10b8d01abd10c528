//! A task as the coach sets it, and what comes of playing it.

use std::rc::Rc;

use crate::rules::exercise::Task;
use crate::shell::{Context, Dialog};
use crate::store::Progress;

/// The aid that is given unasked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guide {
    None,
    Outlines,
    Presses,
}

/// The trouble that an exercise has given.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tries {
    pub misses: u32,
    pub has_hint: bool,
    pub was_shown: bool,
    /// It was solved just before.
    pub is_repeat: bool,
}

impl Tries {
    pub fn is_clean(self) -> bool {
        self == Tries { is_repeat: self.is_repeat, ..Tries::default() }
    }
}

/// What an exercise is one of: a course, the puzzles, the drills or a trainer. `now` is in seconds
/// on the player's own clock.
pub trait Series {
    /// A miss, a hint or a showing, after so many good moves. `tries` are from before it.
    fn stumble(&self, _tries: Tries, _made: usize, _progress: &mut Progress, _now: i64) {}

    fn solve(&self, tries: Tries, progress: &mut Progress, now: i64);

    /// All but its choices.
    fn result(&self, tries: Tries, context: &Context) -> Dialog;

    /// The link of the next exercise, if there is one.
    fn next(&self, context: &Context) -> Option<String>;
}

pub struct Exercise {
    /// Its title and its words, in the language of the moment.
    pub wording: Box<dyn Fn() -> [String; 2]>,
    pub guide: Guide,
    pub task: Task,
    /// The lines that the task was read from, which may have more for its game.
    pub source: String,
    pub series: Rc<dyn Series>,
}

impl Exercise {
    pub fn new(
        wording: impl Fn() -> [String; 2] + 'static,
        task: Task,
        series: impl Series + 'static,
    ) -> Exercise {
        let (guide, source) = (Guide::None, String::new());
        Exercise { wording: Box::new(wording), guide, task, source, series: Rc::new(series) }
    }
}
