//! What a link of the coach opens, in one game.

use super::course::Course;
use super::course_page::CoursePage;
use super::exercise::Exercise;
use super::exercise_match::{Boards, ExerciseMatch, Source, State};
use super::{drill, puzzle};
use crate::bots::puzzles::Order;
use crate::formats::link::{CoachLink, Link, LinkError, Part, Topic, unknown};
use crate::pages::DrillsPage;
use crate::shell::{Context, Match, Opened};
use crate::store::{Damage, Save};
use crate::text::text;

/// Sets an exercise that only this game has, and fills in what its link left to chance.
pub type Trainer = fn(&mut Topic, &Context) -> Result<Exercise, LinkError>;

pub struct Coach {
    pub course: Course,
    pub boards: Boards,
    pub trainer: Option<Trainer>,
}

impl Coach {
    pub fn open(&self, mut link: CoachLink, context: &Context) -> Result<Opened, LinkError> {
        Ok(match link.topic {
            Topic::Learn { lesson: None } => Opened::Page(Box::new(CoursePage::new(self.course))),
            Topic::Drills { drill: None } => Opened::Page(Box::new(DrillsPage::new())),
            _ => {
                let source = self.source(&mut link, context)?;
                Opened::Match(Box::new(ExerciseMatch::new(link, source, self.boards, None)))
            }
        })
    }

    /// `None` if it is a save of another kind.
    pub fn restore(
        &self,
        save: &Save,
        context: &Context,
    ) -> Option<Result<Box<dyn Match>, Damage>> {
        let mode = save.head.mode.split_once('/')?.1;
        Topic::MODES.contains(&mode).then(|| {
            let mut lines = save.log.lines();
            let Ok(Link::Coach(mut link)) = lines.next().unwrap_or_default().parse() else {
                return Err(Damage::Log(1));
            };
            let source = self.source(&mut link, context).map_err(|_| Damage::Log(1))?;
            let state = lines.next_back().and_then(State::read).ok_or(Damage::Log(2))?;
            Ok(Box::new(ExerciseMatch::new(link, source, self.boards, Some(state))) as _)
        })
    }

    /// For its mode's card in the menu.
    pub fn note(&self, mode: &str, context: &Context) -> Option<String> {
        let progress = context.store.progress();
        match mode {
            "learn" => {
                let (done, count) = self.course.count(progress);
                (done > 0).then(|| format!("{done}/{count}"))
            }
            "puzzles" => {
                Some(text!("note-level", level = puzzle::level(self.course.game, progress)))
            }
            "drills" => {
                let due = progress.due(context.local_seconds()).count();
                (due > 0).then(|| text!("note-due", count = due))
            }
            _ => None,
        }
    }

    fn source(&self, link: &mut CoachLink, context: &Context) -> Result<Source, LinkError> {
        let (game, progress) = (self.course.game, context.store.progress());
        if link.game != game {
            return Err(unknown(Part::Game, link.game, &[game]));
        }
        let exercise = match (&mut link.topic, self.trainer) {
            (Topic::Learn { lesson }, _) => {
                let name = lesson.as_deref().unwrap_or_default();
                let found = self.course.lessons().find(|it| it.name().eq_ignore_ascii_case(name));
                let some = Vec::from_iter(self.course.lessons().take(3).map(|it| it.name()));
                found.ok_or_else(|| unknown(Part::Lesson, name, &some))?.exercise()
            }
            (Topic::Puzzles { seed, level }, _) => {
                let seed = seed.get_or_insert_with(|| context.fresh_seed_text());
                let level = *level.get_or_insert_with(|| puzzle::level(game, progress));
                return Ok(Source::Asked(context.jobs.ask(Order::new(game, seed, level)), level));
            }
            (Topic::Drills { drill: id }, _) => {
                let is_meant =
                    |it: &&crate::store::Drill| Some(it.id.to_string()) == *id && it.game == game;
                progress
                    .drills()
                    .iter()
                    .find(is_meant)
                    .and_then(drill::exercise)
                    .ok_or(LinkError::NoDrill)?
            }
            (topic, Some(trainer)) => trainer(topic, context)?,
            (topic, None) => return Err(unknown(Part::Mode, topic.mode(), &["learn", "puzzles"])),
        };
        Ok(Source::Ready(Box::new(exercise)))
    }
}
