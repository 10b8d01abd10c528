//! What a falling-block game gives its controls.

use super::solo::Solo;
use crate::rules::{Button, Change};
use crate::shell::{Context, Listing};
use crate::ui::keys::{Legend, Tool};
use crate::ui::{Grid, Metrics, Rect, Stage};

/// Where a game put the things that its controls need to know about.
#[derive(Default)]
pub struct Places {
    /// Each person's field.
    pub grids: Vec<Grid>,
    /// Room for the whole legend of keys.
    pub legend: Option<Rect>,
    /// The buttons of its tools.
    pub tools: Vec<(Tool, Rect)>,
}

impl Places {
    pub fn of(solo: &Solo, stage: &Stage, context: &Context) -> Places {
        let legend = Legend::place_beside(solo.right, stage, context.metrics.unit);
        Places { grids: vec![solo.grid], legend, tools: Vec::new() }
    }

    /// Cuts buttons for `tools` off the top of `column`, two abreast if it is short and wide.
    pub fn stack(tools: &[Tool], column: &mut Rect, metrics: Metrics) -> Vec<(Tool, Rect)> {
        let (gap, count) = (3 * metrics.unit, tools.len() as i32);
        let is_short = column.h < count * metrics.target;
        let across = if is_short && column.w >= 2 * metrics.target + gap { 2 } else { 1 };
        let step = (column.h / ((count + across - 1) / across)).min(metrics.target + gap);
        let mut places = Vec::new();
        for tools in tools.chunks(across as usize) {
            let row = Rect { h: step.min(metrics.target), ..column.cut_top(step) };
            for (index, &tool) in (0..).zip(tools) {
                places.push((tool, row.column(index, across, gap)));
            }
        }
        places
    }
}

/// What [`Controls`](super::Controls) steer.
pub trait Played {
    /// Of the first seat's game.
    fn listing(&self) -> &'static Listing;

    /// The buttons that do something.
    fn buttons(&self) -> &'static [Button] {
        self.listing().buttons
    }

    /// The seats that have people at them come first.
    fn people(&self) -> usize {
        1
    }

    /// Two people, or one in a lesson, may well be new to their keys.
    fn may_hide_legend(&self) -> bool {
        self.people() == 1
    }

    /// The one that a lesson asks for next.
    fn wanted_button(&self) -> Option<Button> {
        None
    }

    fn apply(&mut self, seat: usize, change: Change);

    /// Says whether a new round has begun, which gets a countdown.
    fn tick(&mut self) -> bool {
        false
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places;
}
