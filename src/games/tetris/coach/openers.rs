//! The opener trainer: a shape is built with outlines, then without, until it is learned.

use super::shape::Shape;
use crate::bots::solving::tetris::plan;
use crate::formats::fumen::{self, Page};
use crate::formats::link::{CoachLink, LinkError, Part, Topic, unknown};
use crate::formats::task::Lines;
use crate::games::coach::{Exercise, Guide, Series, Tries, entries};
use crate::rules::exercise::Task;
use crate::rules::exercise::tetris::{self, Goal, Run};
use crate::rules::random::Seed;
use crate::rules::tetris::{Field, Game, Kind, Mode, Setup};
use crate::shell::{Context, Dialog};
use crate::store::{Progress, id_of};
use crate::text::text;

const FILE: &str = include_str!("../../../../assets/courses/openers.txt");
/// The outlines go after the first so many clean builds, and it is learned after the second.
const OUTLINED: u32 = 2;
pub const LEARNED: u32 = 5;
/// Of a fumen's pages.
const MOST_PIECES: usize = 64;

#[derive(Clone, Copy)]
pub struct Opener {
    /// Of its name.
    pub id: &'static str,
    lines: &'static str,
}

pub fn all() -> impl Iterator<Item = Opener> {
    entries(FILE).map(|(id, lines)| Opener { id, lines })
}

/// The first that a game with this seed deals.
pub fn bag(seed: &str) -> Vec<Kind> {
    Game::new(Setup::new(Mode::Practice, Seed::from_text(seed))).known_queue()
}

fn mirrored(row: &str) -> String {
    let swap = |letter| "SZJL".find(letter).map_or(letter, |index| char::from(b"ZSLJ"[index]));
    row.chars().rev().map(swap).collect()
}

impl Opener {
    /// In links.
    pub fn name(self) -> &'static str {
        self.id.trim_start_matches("opener-")
    }

    /// Its forms, as rows of text.
    pub fn pictures(self) -> impl Iterator<Item = Vec<&'static str>> {
        self.lines.split("\n\n").map(|form| Lines(form).rows()).filter(|rows| !rows.is_empty())
    }

    /// The first of its forms, or of their mirror images, that `bag` can build.
    pub fn task(self, bag: &[Kind]) -> Option<tetris::Task> {
        let goal = if Lines(self.lines).value("goal") == Some("spin 2") {
            Goal::Spin(2)
        } else {
            Goal::Build
        };
        let build = |rows: &[&str]| Shape::of(&Field::from_rows(rows).ok()?)?.task(bag, goal);
        self.pictures().find_map(|rows| {
            let other = Vec::from_iter(rows.iter().map(|row| mirrored(row)));
            build(&rows).or_else(|| build(&Vec::from_iter(other.iter().map(String::as_str))))
        })
    }

    pub fn link(self, seed: Option<String>) -> String {
        CoachLink {
            game: "tetris",
            topic: Topic::Openers { opener: Some(self.name().to_owned()), seed },
        }
        .write()
    }
}

struct Drilling {
    /// The name of its count of clean builds.
    skill: String,
    again: String,
}

impl Drilling {
    fn exercise(self, title: &'static str, task: tetris::Task, progress: &Progress) -> Exercise {
        let is_outlined = progress.mark(&self.skill) < OUTLINED;
        let words = if is_outlined { "opener-outlined" } else { "opener-by-heart" };
        let wording = move || [title, words].map(|id| text!(id).to_owned());
        let guide = if is_outlined { Guide::Outlines } else { Guide::None };
        Exercise { guide, ..Exercise::new(wording, Task::Tetris(task), self) }
    }
}

impl Series for Drilling {
    fn stumble(&self, tries: Tries, _made: usize, progress: &mut Progress, now: i64) {
        if tries.is_clean() {
            progress.set_skill(&self.skill, progress.mark(&self.skill).saturating_sub(1), now);
        }
    }

    fn solve(&self, tries: Tries, progress: &mut Progress, now: i64) {
        if tries == Tries::default() {
            progress.set_skill(
                &self.skill,
                LEARNED.min(progress.mark(&self.skill).saturating_add(1)),
                now,
            );
        }
    }

    fn result(&self, _tries: Tries, context: &Context) -> Dialog {
        let builds = context.store.progress().mark(&self.skill).min(LEARNED);
        Dialog {
            title: if builds == LEARNED { text!("learned") } else { text!("opener-built") },
            figures: vec![(text!("opener-clean-builds"), format!("{builds}/{LEARNED}"))],
            footnote: if builds == OUTLINED { text!("opener-no-outlines") } else { "" }.to_owned(),
            ..Dialog::default()
        }
    }

    fn next(&self, _context: &Context) -> Option<String> {
        Some(self.again.clone())
    }
}

/// If the seed's bag can't build it, the seed is changed to one whose bag can.
pub fn exercise(
    name: &str,
    seed: &mut Option<String>,
    context: &Context,
) -> Result<Exercise, LinkError> {
    let opener = all().find(|it| it.name().eq_ignore_ascii_case(name));
    let opener = opener
        .ok_or_else(|| unknown(Part::Opener, name, &Vec::from_iter(all().map(Opener::name))))?;
    let seed = seed.get_or_insert_with(|| context.fresh_seed_text());
    let task = loop {
        match opener.task(&bag(seed)) {
            Some(task) => break task,
            None => *seed = (Seed::from_text(seed).branch(0).0 as u32).to_string(),
        }
    };
    let drilling = Drilling { skill: opener.id.to_owned(), again: opener.link(None) };
    Ok(drilling.exercise(opener.id, task, context.store.progress()))
}

/// The pieces that the pages place one after another, from the first page that has one.
fn played(pages: &[Page]) -> Option<tetris::Task> {
    let mut pages = pages.iter().skip_while(|page| page.piece.is_none()).peekable();
    let start = pages.peek()?.field.clone();
    let mut field = start.clone();
    let follow = |page: &Page| {
        let piece = page.piece.filter(|&it| page.locks && page.field == field && field.fits(it))?;
        field.place(piece);
        field.clear_full_rows();
        Some(piece)
    };
    let solution = Vec::from_iter(pages.take(MOST_PIECES).map_while(follow));
    let queue = Vec::from_iter(solution.iter().map(|it| it.kind()));
    let task =
        tetris::Task { is_exact: true, ..tetris::Task::new(start, queue, Goal::Build, solution) };
    (!task.queue.is_empty() && plan(&Run::new(task.clone())).is_some()).then_some(task)
}

/// Of the pieces that its pages place, or else of its first page's coloured blocks.
pub fn of_fumen(pages: &[Page], context: &Context) -> Result<Exercise, LinkError> {
    let task = played(pages).or_else(|| Shape::of(&pages.first()?.field)?.own_task());
    let again = CoachLink { game: "tetris", topic: Topic::Fumen(pages.to_vec()) }.write();
    let drilling = Drilling { skill: format!("fumen-{}", id_of(&fumen::write(pages))), again };
    Ok(drilling.exercise(
        "opener-own",
        task.ok_or(LinkError::NothingToBuild)?,
        context.store.progress(),
    ))
}
