//! A match in a room, as one of the games shows it and takes its player's presses.

use crate::audio::{Music, Sound};
use crate::net::Contest;
use crate::platform::Input;
use crate::rules::live::Table;
use crate::rules::versus::Outcome;
use crate::shell::{Choice, Context, Effects, Place};
use crate::text::text;
use crate::ui::scenery::Mood;
use crate::ui::{Painter, TopBar};

/// It is always given the match that it was made for.
pub trait MatchView {
    /// Turns what has happened into sound and motion. While `is_on_top`, nothing lies over it.
    fn follow(
        &mut self,
        contest: &mut Contest,
        is_on_top: bool,
        context: &Context,
        effects: &mut Effects,
    );

    /// Sees every input, also under a dialog. Says whether it is a press that a result must not
    /// take for a choice.
    fn watch(&mut self, input: &Input, contest: &mut Contest, context: &Context) -> bool;

    /// With no choice, the room looks for its own keys.
    fn handle(
        &mut self,
        input: &Input,
        contest: &mut Contest,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice>;

    /// What it adds to the menu.
    fn choices(&self, _contest: &Contest) -> Vec<(Choice, &'static str)> {
        Vec::new()
    }

    /// A board shows its own result, and stays in sight.
    fn result_place(&self, context: &Context) -> Place;

    fn top_bar(&self, context: &Context) -> TopBar;

    /// `notes` has a few words or none for each seat, such as that it is reconnecting.
    fn draw(&self, painter: &mut Painter, contest: &Contest, notes: &[&str], context: &Context);

    /// For `#status`.
    fn describe(&self, contest: &Contest, context: &Context) -> String;

    /// How the last round ended, if there is more to say than who won.
    fn ending(&self, _contest: &Contest) -> String {
        String::new()
    }

    /// Each seat's figures, for [`Dialog::table`](crate::shell::Dialog::table).
    fn figures(&self, _contest: &Contest) -> Vec<Vec<String>> {
        Vec::new()
    }

    /// For `#board`.
    fn board(&self) -> String;

    fn mood(&self) -> Mood {
        Mood::default()
    }

    fn music(&self) -> Music {
        Music::Off
    }

    /// Whether ten frames a second would be too few.
    fn is_moving(&self, context: &Context) -> bool;
}

/// For the end of a round.
pub fn sound_of(outcome: Outcome, contest: &Contest) -> Sound {
    match outcome {
        Outcome::Draw => Sound::Draw,
        Outcome::Winner(seat) if contest.seat.is_none_or(|own| own == seat) => Sound::Win,
        Outcome::Winner(_) => Sound::GameOver,
    }
}

/// Who has won the round, or the match if that is over.
pub fn verdict(round: Outcome, contest: &Contest) -> String {
    match (contest.game.outcome(), round) {
        (Some(Outcome::Winner(seat)), _) if contest.seat == Some(seat) => {
            text!("you-win").to_owned()
        }
        (Some(Outcome::Winner(seat)), _) => text!("wins", name = contest.name(seat)),
        (Some(Outcome::Draw), _) | (_, Outcome::Draw) => text!("draw").to_owned(),
        (_, Outcome::Winner(seat)) => text!("wins-round", name = contest.name(seat)),
    }
}

pub fn table_of(contest: &Contest) -> &Table {
    contest.round().table().expect("it is a match on a board")
}
