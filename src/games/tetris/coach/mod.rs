//! Tetris's part of the coach: its exercises on screen, and the trainers of openers and finesse.

mod finesse;
mod opener_page;
mod openers;
mod shape;
mod task;

pub use opener_page::OpenerPage;

use crate::formats::link::{LinkError, Topic};
use crate::games::coach::{Coach, Course, Exercise};
use crate::games::falling::FieldBoard;
use crate::shell::Context;

pub const COACH: Coach = Coach {
    course: Course { game: "tetris", file: include_str!("../../../../assets/courses/tetris.txt") },
    boards: |exercise| Box::new(FieldBoard::new(Box::new(task::Stack::new(exercise)))),
    trainer: Some(train),
};

fn train(topic: &mut Topic, context: &Context) -> Result<Exercise, LinkError> {
    match topic {
        Topic::Openers { opener, seed } => {
            openers::exercise(opener.as_deref().unwrap_or_default(), seed, context)
        }
        Topic::Fumen(pages) => openers::of_fumen(pages, context),
        Topic::Finesse { places } => finesse::exercise(places, context),
        _ => unreachable!("the coach sets the rest itself"),
    }
}
