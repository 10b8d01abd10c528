//! What a game gives the coach: the place where one task is played.

use super::card::Card;
use crate::games::review::Subject;
use crate::platform::Input;
use crate::rules::exercise::Standing;
use crate::shell::{Choice, Context, Effects};
use crate::ui::{Painter, TopBar};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    None,
    /// The solution's next move is marked.
    Outline,
    /// And the next press is named.
    Presses,
    /// The solution plays itself.
    Show,
}

pub trait Board {
    fn standing(&self) -> Standing;

    /// Those made so far, in the words of a task's solution.
    fn moves(&self) -> Vec<String>;

    /// Starts again, and makes as many of `moves` as can be made.
    fn go_to(&mut self, moves: &[String]);

    /// The words from one turn of the player's to the next.
    fn words_a_turn(&self) -> usize {
        1
    }

    /// Whether the first move came to the same as `word`.
    fn is_first_move(&self, word: &str) -> bool;

    /// Whether the rest of the solution still leads to the goal.
    fn is_on_course(&self) -> bool;

    fn set_aid(&mut self, aid: Aid);

    /// What the aid shows, in words.
    fn advice(&self, context: &Context) -> String;

    /// For a move that is [`Standing::Unjudged`].
    fn review(&self) -> Option<Box<dyn Subject>>;

    fn set_running(&mut self, is_running: bool, context: &Context);

    fn set_card(&mut self, card: &Card);

    fn advance(&mut self, context: &Context, effects: &mut Effects);

    /// See [`Match::watch`](crate::shell::Match::watch).
    fn watch(&mut self, input: &Input, context: &Context) -> bool;

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects)
    -> Option<Choice>;

    fn top_bar(&self, context: &Context) -> TopBar;

    fn draw(&self, painter: &mut Painter, context: &Context);

    /// The last event, for a screen reader.
    fn report(&self) -> String;

    /// For `#board`.
    fn picture(&self) -> String;

    fn is_moving(&self, context: &Context) -> bool;
}
