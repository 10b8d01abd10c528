//! What a falling-block game gives the session that runs it.

use super::solo::Solo;
use crate::rules::{Button, Change};
use crate::screens::catalogue::Listing;
use crate::screens::dialog::{Choice, Dialog};
use crate::screens::{Context, Goto};
use crate::ui::keys::{Legend, Tool};
use crate::ui::{Grid, Metrics, Painter, Rect, Stage};

/// Where a game put the things that the session needs to know about.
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

/// One game, with its rules, look and sounds.
pub trait Round {
    fn listing(&self) -> &'static Listing;

    /// The mode's name in links.
    fn mode(&self) -> &'static str;

    /// The buttons that do something.
    fn buttons(&self) -> &'static [Button] {
        self.listing().buttons
    }

    /// The people who play: one or two.
    fn players(&self) -> usize {
        1
    }

    fn has_countdown(&self) -> bool {
        true
    }

    /// Whether it was taken up in mid-game, and so opens paused.
    fn is_resumed(&self) -> bool {
        false
    }

    /// The same link's game, from its start.
    fn again(&self, context: &Context) -> Box<dyn Round>;

    fn apply(&mut self, seat: usize, change: Change);

    fn tick(&mut self);

    /// Does one frame's share of long work.
    fn think(&mut self) {}

    /// Sets up a match's next round if it is due, and says so, to be given a countdown.
    fn begins_next_round(&mut self) -> bool {
        false
    }

    /// Turns what has happened into sound, motion and records. Says whether the first player's
    /// piece locked.
    fn follow_events(&mut self, context: &mut Context) -> bool;

    fn use_tool(&mut self, _tool: Tool, _context: &mut Context) {}

    /// Takes in pasted text, or says what is wrong with it.
    fn paste(&mut self, _text: &str) -> Result<(), String> {
        Ok(())
    }

    /// Whether nothing will happen until the player does something.
    fn awaits_input(&self) -> bool {
        false
    }

    fn is_over(&self) -> bool;

    /// What to show while it is paused.
    fn paused(&self) -> Dialog {
        Dialog::paused()
    }

    /// What to show once it is over.
    fn result(&self, context: &Context) -> Dialog;

    /// Continues after a result that offered to.
    fn play_on(&mut self) {}

    /// Stores what would be lost if the player never came back.
    fn save(&mut self, _context: &mut Context) {}

    /// The player has chosen to go.
    fn leave(&mut self, _context: &mut Context) {}

    /// The screen behind a choice that only its own dialogs offer.
    fn open(&self, _choice: Choice, _context: &mut Context) -> Option<Goto> {
        None
    }

    /// A screen that it opened has closed.
    fn return_to(&self, _context: &mut Context) {}

    fn places(&self, stage: &Stage, context: &Context) -> Places;

    /// While `is_waiting` for the countdown, the first piece has not yet entered.
    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, is_waiting: bool);

    /// The last event, for a screen reader.
    fn report(&self) -> String;

    fn board(&self, obeys_keys: bool) -> String;

    /// How many of the coming ticks would change nothing in sight, with no input.
    fn still_ticks(&self) -> u32 {
        0
    }

    /// Whether an effect is still playing out.
    fn is_moving(&self) -> bool;
}
