//! A task of Tetris on screen.

use crate::audio::Sound;
use crate::bots::review::tetris::Placed;
use crate::bots::review::{Review, Turn};
use crate::bots::solving::{Press, tetris as solving};
use crate::bots::tetris::Aim;
use crate::formats::task::{Lines, read_pieces, write_pieces};
use crate::games::coach::{Exercise, press_words};
use crate::games::falling::solo::Solo;
use crate::games::falling::{FieldTask, finesse_words};
use crate::games::review::Subject;
use crate::games::tetris::effects::Effects;
use crate::games::tetris::layout::Layout;
use crate::games::tetris::listing::LISTING;
use crate::games::tetris::sounds::sounds_of;
use crate::games::tetris::{view, wording};
use crate::rules::exercise::tetris::Run;
use crate::rules::exercise::{Standing, Task};
use crate::rules::tetris::{Event, Handling, Kind, Piece};
use crate::rules::{Button, Change, play};
use crate::shell::{Context, Listing};
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Painter, Stage};

const MOST_PREVIEWS: usize = 5;

pub struct Stack {
    start: Run,
    run: Run,
    /// What a drill's game was played for.
    aim: Option<Aim>,
    /// The rest of the solution, unless the player has left it.
    plan: Option<Vec<Piece>>,
    /// Those that are yet to be seen and heard, and those of the last piece to lock.
    events: Vec<Event>,
    last_lock: Vec<Event>,
    effects: Effects,
}

impl Stack {
    pub fn new(exercise: &Exercise) -> Stack {
        let Task::Tetris(task) = &exercise.task else {
            unreachable!("each game sets its own tasks")
        };
        let start = Run::new(task.clone());
        let aim = Lines(&exercise.source).value("aim").and_then(Aim::named);
        let (events, last_lock, effects) = Default::default();
        Stack {
            plan: solving::plan(&start),
            run: start.clone(),
            start,
            aim,
            events,
            last_lock,
            effects,
        }
    }

    fn target(&self) -> Option<Piece> {
        self.plan.as_ref()?.first().copied()
    }

    fn piece(&self) -> Option<Piece> {
        self.run.game().piece().filter(|_| self.run.standing() == Standing::Open)
    }

    fn full_layout(&self, stage: &Stage, context: &Context) -> Layout {
        let task = self.run.task();
        Layout::new(
            context.metrics,
            stage,
            task.rules.has_hold(),
            (task.queue.len() - 1).min(MOST_PREVIEWS),
        )
    }

    fn follow(&mut self, events: Vec<Event>) {
        if let Some(lock) = events.iter().position(|it| matches!(it, Event::Locked(_))) {
            (self.last_lock, self.plan) = (events[lock..].to_vec(), solving::plan(&self.run));
        }
        self.events.extend(events);
    }
}

impl FieldTask for Stack {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn standing(&self) -> Standing {
        self.run.standing()
    }

    fn moves(&self) -> Vec<String> {
        self.run.moves().iter().map(|&piece| write_pieces(&[piece])).collect()
    }

    fn go_to(&mut self, moves: &[String]) {
        self.run = self.start.clone();
        for word in moves {
            let (mut next, read) = (self.run.clone(), read_pieces(self.run.game().field(), word));
            match read.as_deref() {
                Some(&[piece]) if solving::make(&mut next, piece) => self.run = next,
                _ => break,
            }
        }
        (self.events, self.last_lock, self.effects) = Default::default();
        self.plan = solving::plan(&self.run);
    }

    fn is_first_move(&self, word: &str) -> bool {
        let cells = |pieces: &[Piece]| pieces.first().map(|it| it.cells());
        read_pieces(&self.start.task().field, word)
            .is_some_and(|it| cells(&it) == cells(self.run.moves()))
    }

    fn is_on_course(&self) -> bool {
        self.plan.is_some()
    }

    fn presses(&self) -> Vec<Press> {
        self.target().and_then(|piece| solving::presses(&self.run, piece)).unwrap_or_default()
    }

    /// The presses of finesse are those for a piece that has yet to move.
    fn next_button(&self) -> Option<Button> {
        if self.run.task().needs_finesse {
            return None;
        }
        Some(self.presses().first()?.button)
    }

    fn next_move(&self) -> String {
        let words = |it: Piece| {
            text!("hint-place", piece = it.kind().letter().to_string(), column = it.column())
        };
        self.target().map(words).unwrap_or_default()
    }

    /// With finesse, all of a piece's presses are named at once.
    fn advice(&self, context: &Context) -> String {
        match self.target() {
            Some(piece) if self.run.task().needs_finesse => {
                finesse_words(piece).join(text!("comma"))
            }
            _ => self.presses().first().map(|&it| press_words(it, context)).unwrap_or_default(),
        }
    }

    fn review(&self) -> Option<Box<dyn Subject>> {
        let game = |run: &Run| play::Game::Tetris(run.game().clone());
        let mut turn = Turn::new(Default::default(), 0, &game(&self.start));
        self.last_lock
            .iter()
            .for_each(|it| turn.take_in(play::Event::Tetris(it.clone()), &game(&self.run)));
        let mut placed = Placed::of(&turn)?;
        placed.aim = self.aim.unwrap_or(placed.aim);
        // The pieces after the task's are none that the player could see.
        placed.situation.queue.truncate(self.start.task().queue.len());
        placed.situation.bag.clear();
        Some(Box::new(Review::new(vec![placed])))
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
        self.effects.advance(context.now, context.is_calm());
        let sounds = sounds_of(&self.events);
        self.events.drain(..).for_each(|event| self.effects.add(event));
        sounds
    }

    fn layout(&self, stage: &Stage, context: &Context) -> Solo {
        self.full_layout(stage, context).solo
    }

    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, shows_outline: bool) {
        let (layout, game) = (self.full_layout(stage, context), self.run.game());
        let grid = &layout.solo.grid;
        view::draw_boxes(painter, &layout, game, self.run.upcoming());
        view::draw_field(painter, grid, game, &self.effects);
        if let Some(target) = self.target().filter(|_| shows_outline) {
            view::draw_target(painter, grid, target);
        }
        if let Some(piece) = self.piece() {
            if context.settings().ghost {
                view::draw_ghost(painter, grid, game.field().landing(piece), &self.effects);
            }
            view::draw_falling(painter, grid, piece, 0);
        }
        self.effects.draw_in_front(painter, grid);
    }

    fn report(&self) -> String {
        let game = self.run.game();
        let queue = String::from_iter(game.chosen_queue().into_iter().map(Kind::letter));
        let pieces = (!queue.is_empty()).then(|| text!("pieces-left", queue = queue));
        let held = game.held().map(|it| text!("piece-held", piece = it.letter().to_string()));
        let clears = self.last_lock.iter().filter_map(|event| match event {
            Event::Cleared(clear) => Some(wording::phrases(clear).join(text!("comma"))),
            _ => None,
        });
        sentences(clears.chain(pieces).chain(held))
    }

    fn picture(&self) -> String {
        self.run.game().field().picture(self.piece())
    }

    fn is_moving(&self) -> bool {
        self.effects.is_moving()
    }
}
