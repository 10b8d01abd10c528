//! Practice in play, as a session runs it.

use std::cell::RefCell;
use std::rc::Rc;

use super::study::Study;
use super::view;
use crate::audio::Sound;
use crate::rules::Change;
use crate::rules::tetris::{Event, Game, Mode};
use crate::screens::catalogue::Listing;
use crate::screens::dialog::{Choice, Dialog, LOST};
use crate::screens::session::{Places, Round};
use crate::screens::tetris::effects::Effects;
use crate::screens::tetris::layout::Layout;
use crate::screens::tetris::sounds::sounds_of;
use crate::screens::tetris::{LISTING, wording};
use crate::screens::{Context, sentence};
use crate::ui::keys::Tool;
use crate::ui::words::grouped;
use crate::ui::{Painter, Stage};

const TOOLS: &[Tool] = &[Tool::Undo, Tool::Redo, Tool::Edit, Tool::Hint, Tool::More];

pub struct PracticeRound {
    study: Rc<RefCell<Study>>,
    effects: Effects,
    report: String,
}

impl PracticeRound {
    pub fn new(study: Rc<RefCell<Study>>) -> PracticeRound {
        study.borrow_mut().let_go();
        let report = wording::report(&[], study.borrow().game());
        PracticeRound { study, effects: Effects::default(), report }
    }

    /// The layout, with the tools' room taken out of its columns, and the tools' places.
    fn layout(&self, stage: &Stage, context: &Context) -> (Layout, Places) {
        let (metrics, mut layout) = (context.metrics, Layout::of(Mode::Practice, stage, context));
        let mut tools = Places::stack(TOOLS, &mut layout.solo.left, metrics);
        if self.study.borrow().has_pages() {
            layout.solo.right.cut_top(3 * metrics.unit);
            let pager = [Tool::Previous, Tool::Next];
            tools.extend(Places::stack(&pager, &mut layout.solo.right, metrics));
        }
        let places = Places { tools, ..Places::of(&layout.solo, stage, context) };
        (layout, places)
    }
}

impl Round for PracticeRound {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn mode(&self) -> &'static str {
        Mode::Practice.name()
    }

    fn has_countdown(&self) -> bool {
        false
    }

    fn again(&self, _context: &Context) -> Box<dyn Round> {
        self.study.borrow_mut().restart();
        Box::new(PracticeRound::new(self.study.clone()))
    }

    fn apply(&mut self, _seat: usize, change: Change) {
        self.study.borrow_mut().play(|game| game.apply(change));
    }

    fn tick(&mut self) {
        self.study.borrow_mut().play(Game::tick);
    }

    fn follow_events(&mut self, context: &mut Context) -> bool {
        let mut study = self.study.borrow_mut();
        study.play(|game| game.set_handling(context.settings().handling));
        self.effects.advance(context.now, context.reduces_motion());
        let events = std::mem::take(&mut study.events);
        context.sounds.extend(sounds_of(&events));
        let has_locked = events.iter().any(|event| matches!(event, Event::Locked(_)));
        if has_locked {
            self.report = wording::report(&events, study.game());
        }
        let is_taken_back =
            study.retries && events.iter().any(|event| matches!(event, Event::Misplayed { .. }));
        if is_taken_back {
            context.sounds.push(Sound::Undo);
        }
        for event in events {
            self.effects.add(event);
        }
        has_locked || is_taken_back
    }

    fn use_tool(&mut self, tool: Tool, _context: &mut Context) {
        self.study.borrow_mut().wanted = Some(tool);
    }

    fn paused(&self) -> Dialog {
        let mut dialog = Dialog::paused();
        dialog.choices.insert(1, (Choice::Tool(Tool::More), Tool::More.name()));
        dialog
    }

    fn awaits_input(&self) -> bool {
        !self.study.borrow().has_gravity()
    }

    fn is_over(&self) -> bool {
        self.study.borrow().is_lost()
    }

    fn result(&self, _context: &Context) -> Dialog {
        let study = self.study.borrow();
        let figures = vec![
            ("Score", grouped(study.game().score())),
            ("Lines", study.game().lines().to_string()),
        ];
        let choices = vec![
            (Choice::Tool(Tool::Undo), "Undo"),
            (Choice::Restart, "Restart"),
            (Choice::Tool(Tool::More), Tool::More.name()),
            (Choice::Menu, "Menu"),
        ];
        Dialog { title: LOST, figures, choices, ..Dialog::default() }
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        self.layout(stage, context).1
    }

    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, _is_waiting: bool) {
        let (layout, study) = (self.layout(stage, context).0, self.study.borrow());
        let (solo, game) = (&layout.solo, study.game());
        let figures =
            [("LINES", game.lines().to_string()), ("FAULTS", game.figures().faults.to_string())];
        // In a wide column the score takes a place, and a narrow one is too tight for FAULTS.
        let room = solo.left.h / (26 * context.metrics.unit);
        let room = if solo.is_wide { room.min(3) - 1 } else { room.min(1) };
        if let Some(figures) = figures.get(..room as usize) {
            solo.draw_figures(painter, solo.left, &grouped(game.score()), figures);
        }
        view::draw(painter, &layout, &study, &self.effects, context.settings().ghost);
        view::draw_words(painter, &layout, stage, &study, context);
        self.effects.draw_in_front(painter, &solo.grid);
    }

    fn report(&self) -> String {
        let study = self.study.borrow();
        let page = study.page_words();
        let parts = [&study.note, page.trim_ascii(), &self.report];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()).map(sentence)).join(" ")
    }

    fn board(&self, obeys_keys: bool) -> String {
        let study = self.study.borrow();
        wording::board(study.game().field(), study.game().piece().filter(|_| obeys_keys))
    }

    fn is_moving(&self) -> bool {
        self.effects.is_moving()
    }
}
