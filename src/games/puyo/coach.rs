//! Puyo's part of the coach: a task on screen.

use super::animation::Animation;
use super::field_picture::{FieldPicture, HEADROOM};
use super::listing::LISTING;
use super::{side_view, wording};
use crate::audio::Sound;
use crate::bots::review::puyo::Dropped;
use crate::bots::review::{Review, Turn};
use crate::bots::solving::{Press, puyo as solving};
use crate::formats::task::{read_placements, write_placements};
use crate::games::coach::{Coach, Course, Exercise};
use crate::games::falling::solo::{LABEL_UNITS, Solo, draw_box};
use crate::games::falling::{FieldBoard, FieldTask};
use crate::games::review::Subject;
use crate::rules::exercise::puyo::Run;
use crate::rules::exercise::{Standing, Task};
use crate::rules::puyo::{Event, Field, Placement, Puyo};
use crate::rules::tetris::Handling;
use crate::rules::{Change, play};
use crate::shell::{Context, Listing};
use crate::text::text;
use crate::ui::{Painter, Pose, Rect, Stage};

const MOST_PREVIEWS: usize = 4;

pub const COACH: Coach = Coach {
    course: Course { game: "puyo", file: include_str!("../../../assets/courses/puyo.txt") },
    boards: |exercise| Box::new(FieldBoard::new(Box::new(Pile::new(exercise)))),
    trainer: None,
};

struct Pile {
    start: Run,
    run: Run,
    /// The first pair's, for its review.
    turn: Turn,
    /// Those that are yet to be seen and heard.
    events: Vec<Event>,
    animation: Animation,
}

fn game_of(run: &Run) -> play::Game {
    play::Game::Puyo(run.game().clone())
}

impl Pile {
    fn new(exercise: &Exercise) -> Pile {
        let Task::Puyo(task) = &exercise.task else { unreachable!("each game sets its own tasks") };
        Pile::at(Run::new(task.clone()))
    }

    fn at(start: Run) -> Pile {
        let turn = Turn::new(Default::default(), 0, &game_of(&start));
        Pile {
            run: start.clone(),
            start,
            turn,
            events: Vec::new(),
            animation: Animation::default(),
        }
    }

    fn has_pair(&self) -> bool {
        self.run.standing() == Standing::Open && self.run.game().piece().is_some()
    }

    fn target(&self) -> Option<Placement> {
        let next = self.run.task().solution.get(self.run.moves().len());
        next.copied().filter(|_| self.has_pair() && self.run.follows_solution())
    }

    fn follow(&mut self, events: Vec<Event>) {
        for event in events {
            if self.run.moves().len() == 1 {
                self.turn.take_in(play::Event::Puyo(event.clone()), &game_of(&self.run));
            }
            self.events.push(event);
        }
    }

    /// With the box for the coming pairs, and the side of a puyo in it.
    fn full_layout(&self, stage: &Stage, context: &Context) -> (Solo, Option<Rect>, i32) {
        let (unit, count) =
            (context.metrics.unit, (self.run.task().pairs.len() - 1).min(MOST_PREVIEWS) as i32);
        let mut solo = Solo::new(context.metrics, stage, Field::WIDTH, Field::VISIBLE, HEADROOM);
        let head = (LABEL_UNITS + 2) * unit;
        let side = (solo.grid.cell * 3 / 4)
            .min(solo.right.w * 2 / 3)
            .min((solo.right.h - head) / 10)
            .max(1);
        let next = (count > 0).then(|| solo.right.cut_top(head + count * side * 5 / 2));
        (solo, next, side)
    }
}

impl FieldTask for Pile {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn standing(&self) -> Standing {
        self.run.standing()
    }

    fn moves(&self) -> Vec<String> {
        self.run.moves().iter().map(|&placement| write_placements(&[placement])).collect()
    }

    fn go_to(&mut self, moves: &[String]) {
        *self = Pile::at(self.start.clone());
        let placements = read_placements(&moves.join(" ")).unwrap_or_default();
        _ = placements.into_iter().all(|placement| solving::make(&mut self.run, placement));
    }

    fn is_first_move(&self, word: &str) -> bool {
        let mut run = self.start.clone();
        read_placements(word).into_iter().flatten().for_each(|it| _ = solving::make(&mut run, it));
        run.moves() == self.run.moves()
    }

    fn is_on_course(&self) -> bool {
        self.target().is_some()
    }

    fn presses(&self) -> Vec<Press> {
        self.target()
            .and_then(|placement| solving::presses(&self.run, placement))
            .unwrap_or_default()
    }

    fn next_move(&self) -> String {
        self.target().map(|placement| wording::hint(placement, None)).unwrap_or_default()
    }

    fn review(&self) -> Option<Box<dyn Subject>> {
        Some(Box::new(Review::new(vec![Dropped::of(&self.turn)?])))
    }

    fn set_handling(&mut self, handling: Handling) {
        self.run.set_handling(handling);
    }

    fn apply(&mut self, change: Change) {
        let events = self.run.apply(change);
        self.follow(events);
    }

    fn tick(&mut self) {
        let events = self.run.tick();
        self.follow(events);
    }

    fn take_in(&mut self, context: &Context) -> Vec<Sound> {
        self.animation.follow(&std::mem::take(&mut self.events), self.run.game(), true, context)
    }

    fn layout(&self, stage: &Stage, context: &Context) -> Solo {
        self.full_layout(stage, context).0
    }

    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, shows_outline: bool) {
        let ((Solo { grid, .. }, next, side), game) =
            (self.full_layout(stage, context), self.run.game());
        if let Some(next) = next {
            let mut inside = draw_box(painter, next, text!("queue-next"));
            for pair in self.run.upcoming().iter().take(MOST_PREVIEWS) {
                let mut place = inside.cut_top(side * 5 / 2).centered(side, 2 * side);
                for colour in [pair.partner, pair.pivot] {
                    painter.puyo(place.cut_top(side), Puyo::Coloured(colour), Pose::default());
                }
            }
        }
        side_view::draw_tray(painter, grid, game);
        let (shows_pair, shows_aids) = (self.has_pair(), context.settings().ghost);
        let picture =
            FieldPicture { grid, game, animation: &self.animation, shows_pair, shows_aids };
        picture.draw(painter);
        self.target()
            .filter(|_| shows_outline)
            .into_iter()
            .for_each(|it| picture.draw_hint(painter, it));
    }

    fn report(&self) -> String {
        self.animation.report.clone()
    }

    fn picture(&self) -> String {
        wording::board(self.run.game(), self.has_pair())
    }

    fn is_moving(&self) -> bool {
        self.run.standing() == Standing::Open && !self.has_pair() || self.animation.is_moving()
    }
}
