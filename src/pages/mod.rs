//! The menu and its pages. They are handed the games as data.

mod drills;
mod help;
mod home;
mod ladder;
mod modes;
mod modes_layout;
mod offered_settings;
mod past_games;
mod records;
mod settings;
pub mod today;
mod trophies;
mod typing;
mod unfinished;

use crate::shell::{Context, Games, Route, Screen, game_of};
use crate::ui::keys::Device;
use typing::{Subject, TypingPage};

pub use drills::{DrillsPage, drill_link};
pub use records::chart;

/// The page of `route`, if it names one of these.
pub fn open(route: &Route, games: Games, context: &Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Home => Box::new(home::Home::new(games, context)),
        Route::Modes(game) => Box::new(modes::Modes::new(game_of(games, game)?, context)),
        Route::Help(game) => Box::new(help::Help::new(game_of(games, game)?.listing(), context)),
        Route::Seed => Box::new(TypingPage::new(Subject::Seed, context)),
        Route::Name => Box::new(TypingPage::new(Subject::Name, context)),
        Route::Code => Box::new(TypingPage::new(Subject::Code, context)),
        Route::Brokers => Box::new(TypingPage::new(Subject::Brokers, context)),
        Route::PastGames(game) => Box::new(past_games::PastGames::new(game)),
        Route::Games => Box::new(unfinished::UnfinishedPage::new(games, context)),
        Route::Drills => Box::new(DrillsPage::new()),
        Route::Today => Box::new(today::TodayPage::new(games, context)),
        Route::Trophies => Box::new(trophies::TrophiesPage::new(games, context)),
        Route::Ladder(game) => Box::new(ladder::LadderPage::new(game_of(games, game)?, context)),
        Route::Scores(prefix) => Box::new(records::RecordsPage::new(games, prefix, context)),
        Route::Settings(game) => {
            let tune = game
                .as_ref()
                .and_then(|game| game_of(games, game)?.listing().tunes.first().copied());
            Box::new(settings::SettingsPage::new(games, tune))
        }
        Route::Keys => Box::new(settings::KeysPage::new(Device::Keyboard)),
        Route::Gamepad => Box::new(settings::KeysPage::new(Device::Gamepad)),
        Route::PadSetup(name) => Box::new(settings::PadSetupPage::new(name.clone())),
        Route::TouchButtons => Box::new(settings::TouchPage::new()),
        Route::Figures => Box::new(settings::FiguresPage::new()),
        Route::CustomName => Box::new(TypingPage::new(Subject::Custom, context)),
        Route::Handling => Box::new(settings::HandlingPage::new(context)),
        Route::OfferedSettings => Box::new(offered_settings::OfferedSettings::new(context)?),
        _ => return None,
    })
}
