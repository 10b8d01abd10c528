//! One field of either game, as it is seen and heard.

use super::match_layout::SeatLayout;
use super::solo::Solo;
use crate::audio::Sound;
use crate::rules::play::{Event, Game};
use crate::shell::{Context, Listing};
use crate::ui::scenery::Mood;
use crate::ui::{Painter, Stage};

/// Makes the view of a field.
pub type Views = fn(&Game) -> Box<dyn FieldView>;

/// It is always given a field of the game that it was made for. While `is_waiting` for the
/// countdown, the first piece has not yet entered.
pub trait FieldView {
    fn listing(&self) -> &'static Listing;

    /// Takes in its own seat's events, and returns their sounds.
    fn take_in(
        &mut self,
        game: &Game,
        events: &[&Event],
        is_person: bool,
        context: &Context,
    ) -> Vec<Sound>;

    fn solo_layout(&self, game: &Game, stage: &Stage, context: &Context) -> Solo;

    fn draw_solo(
        &self,
        painter: &mut Painter,
        game: &Game,
        stage: &Stage,
        context: &Context,
        is_waiting: bool,
    );

    fn draw_seat(
        &self,
        painter: &mut Painter,
        game: &Game,
        seat: &SeatLayout,
        context: &Context,
        is_waiting: bool,
    );

    /// The last event, for a screen reader.
    fn report(&self) -> &str;

    /// Makes the report anew, after a change of language.
    fn reword(&mut self, game: &Game);

    fn board(&self, game: &Game, shows_piece: bool) -> String;

    fn mood(&self, game: &Game) -> Mood;

    fn is_moving(&self) -> bool;

    /// How many of the coming ticks would leave `game`, played alone, looking as it does.
    fn still_ticks(&self, _game: &Game) -> u32 {
        0
    }
}
