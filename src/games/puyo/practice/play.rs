//! Practice in play: its buttons, and how it is drawn.

use super::chain::Chain;
use super::study::Study;
use super::view;
use crate::bots::jobs::Job;
use crate::bots::puyo::Choice;
use crate::games::falling::{Places, Played, PracticeLog};
use crate::games::puyo::animation::Animation;
use crate::games::puyo::field_picture::FieldPicture;
use crate::games::puyo::listing::LISTING;
use crate::games::puyo::view::{draw_game, layout};
use crate::rules::Change;
use crate::rules::puyo::{Colour, Placement, Puyo};
use crate::shell::{Context, Listing};
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::words::grouped;
use crate::ui::{Painter, Stage};

const TOOLS: &[Tool] = &[Tool::Undo, Tool::Redo, Tool::Hint, Tool::Steps, Tool::Edit, Tool::More];

/// What lies over the field.
pub enum Aid {
    None,
    Resumed,
    Thinking(Job<Choice>),
    /// With the cells that its form would still lack.
    Hint(Placement, Vec<(i32, i32, Option<Colour>)>),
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
        let (mut solo, _) = layout(stage, context);
        let tools = Places::stack(TOOLS, &mut solo.left, context.metrics);
        Places { tools, legend: None, ..Places::of(&solo, stage, context) }
    }
}

/// One that has gone off counts itself.
pub fn shown_chain(study: &Study) -> Option<Chain> {
    let game = study.game();
    let is_shown = study.shows_numbers && game.links() == 0 && !game.is_lost();
    is_shown.then(|| Chain::held_by(*game.field()))?
}

pub fn draw(
    painter: &mut Painter,
    study: &Study,
    animation: &Animation,
    aid: &Aid,
    stage: &Stage,
    context: &Context,
) {
    let ((solo, next), game, dim) = (layout(stage, context), study.game(), painter.theme.dim_text);
    let figures = [(text!("chain"), game.best_chain().to_string())];
    solo.draw_figures(painter, solo.right, &grouped(game.score()), &figures);
    let (grid, shows_aids) = (solo.grid, context.settings().ghost);
    let picture = FieldPicture { grid, game, animation, shows_pair: true, shows_aids };
    draw_game(painter, &picture, next, context);
    if let Some(chain) = shown_chain(study) {
        view::draw_numbers(painter, grid, &chain, animation);
        view::draw_caption(painter, &solo, stage, &chain);
        // A hint may want the same cells.
        if !matches!(aid, Aid::Hint(..)) {
            view::draw_trigger(painter, grid, &chain);
        }
    }
    match aid {
        Aid::Hint(placement, lacking) => {
            for &(x, y, colour) in lacking {
                let square = grid.square(x, y);
                match colour {
                    Some(colour) => view::draw_faint(painter, square, Puyo::Coloured(colour)),
                    None => painter.border(square.inset(grid.cell / 4), dim),
                }
            }
            picture.draw_hint(painter, *placement);
        }
        Aid::Thinking(_) => grid.draw_banner(painter, text!("thinking"), dim),
        Aid::Resumed => grid.draw_banner(painter, text!("resumed"), dim),
        Aid::None => {}
    }
}
