//! Practice in play: its buttons, and how it is drawn.

use super::study::Study;
use super::view;
use crate::games::falling::{Places, Played, PracticeLog};
use crate::games::tetris::effects::Effects;
use crate::games::tetris::layout::Layout;
use crate::games::tetris::listing::LISTING;
use crate::rules::Change;
use crate::rules::tetris::Rate;
use crate::shell::{Context, Listing};
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::words::grouped;
use crate::ui::{Painter, Stage};

const TOOLS: &[Tool] = &[Tool::Undo, Tool::Redo, Tool::Edit, Tool::Hint, Tool::More];

/// The layout, with the tools' room taken out of its columns, and the tools' places.
fn layout(study: &Study, stage: &Stage, context: &Context) -> (Layout, Places) {
    let (metrics, mut layout) = (context.metrics, Layout::of(study.game().rules(), stage, context));
    let mut tools = Places::stack(TOOLS, &mut layout.solo.left, metrics);
    if study.has_pages() {
        layout.solo.right.cut_top(3 * metrics.unit);
        tools.extend(Places::stack(&[Tool::Previous, Tool::Next], &mut layout.solo.right, metrics));
    }
    let places = Places { tools, ..Places::of(&layout.solo, stage, context) };
    (layout, places)
}

impl Played for PracticeLog<Study> {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn apply(&mut self, _seat: usize, change: Change) {
        self.change(change);
    }

    fn tick(&mut self) -> bool {
        self.pass_tick();
        false
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        layout(self.study(), stage, context).1
    }
}

pub fn draw(
    painter: &mut Painter,
    study: &Study,
    effects: &Effects,
    stage: &Stage,
    context: &Context,
) {
    let layout = layout(study, stage, context).0;
    let (solo, game) = (&layout.solo, study.game());
    let mut figures = vec![(text!("lines"), game.lines().to_string())];
    if study.retries || context.settings().rates(false).any(|rate| rate == Rate::Faults) {
        figures.push((text!("faults"), game.figures().faults.to_string()));
    }
    // In a wide column the score takes a place, and a narrow one is too tight for the faults.
    let room = solo.left.h / (26 * context.metrics.unit);
    let room = if solo.is_wide { room.min(3) - 1 } else { room.min(1) };
    if let Ok(room) = usize::try_from(room) {
        figures.truncate(room);
        solo.draw_figures(painter, solo.left, &grouped(game.score()), &figures);
    }
    view::draw(painter, &layout, study, effects, context.settings().ghost);
    view::draw_words(painter, &layout, stage, study, context);
    effects.draw_in_front(painter, &solo.grid);
}
