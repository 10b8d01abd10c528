//! What a falling-block game gives the session that runs it.

use super::dialog::Dialog;
use crate::audio::Tune;
use crate::rules::{Button, Change};
use crate::screens::Context;

use crate::ui::{Painter, Rect, Stage};

/// Where a game put the things that the session needs to know about.
pub struct Places {
    pub field: Rect,
    /// The side of one of the field's cells.
    pub cell: i32,
    pub legend: Option<Rect>,
}

/// One game, with its rules, look and sounds.
pub trait Round {
    /// The game and its mode: `Tetris Marathon`.
    fn title(&self) -> String;

    fn tune(&self) -> Tune;

    /// The buttons that do something, in the legend's order.
    fn buttons(&self) -> &'static [Button];

    /// The same link's game, from its start.
    fn again(&self, context: &Context) -> Box<dyn Round>;

    fn apply(&mut self, change: Change);

    fn tick(&mut self);

    /// Turns what has happened into sound, motion and records. Says whether a piece locked.
    fn follow_events(&mut self, context: &mut Context) -> bool;

    fn is_over(&self) -> bool;

    /// What to show once it is over.
    fn result(&self, context: &Context) -> Dialog;

    /// Continues after a result that offered to.
    fn play_on(&mut self);

    /// Stores what would be lost if the player never came back.
    fn save(&mut self, context: &mut Context);

    /// The name of its high scores.
    fn table(&self) -> String;

    fn places(&self, stage: &Stage, context: &Context) -> Places;

    /// While `is_waiting` for the countdown, the first piece has not yet entered.
    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, is_waiting: bool);

    /// The last event, for a screen reader.
    fn report(&self) -> &str;

    fn board(&self, obeys_keys: bool) -> String;

    /// Whether an effect is still playing out.
    fn is_moving(&self) -> bool;
}
