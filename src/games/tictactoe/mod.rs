//! Tic-tac-toe on screen.

mod cells;
mod layout;
mod listing;
mod live;
mod round;
mod screen;
mod view;

use super::trophies;
use crate::formats::link::{Link, LinkError};
use crate::rules::tictactoe::Mark;
use crate::shell::{Achievement, Context, Game, Listing, Match, Opened};
use crate::store::{Damage, Save, SaveId, id_of};
use crate::ui::scenery::Scene;
pub use live::LiveTicTacToe;
use screen::TicTacToeScreen;

pub struct TicTacToe;

impl Game for TicTacToe {
    fn listing(&self) -> &'static Listing {
        &listing::LISTING
    }

    fn scenes(&self) -> &'static [Scene] {
        &[Scene::Chalk]
    }

    fn achievements(&self) -> &'static [Achievement] {
        trophies::TIC_TAC_TOE
    }

    fn is_unbeatable(&self, level: u32) -> bool {
        level == 3
    }

    fn open(&self, link: &str, _context: &Context) -> Result<Opened, LinkError> {
        let Link::TicTacToe(link) = link.parse()? else {
            unreachable!("the shell sends each link to its own game")
        };
        Ok(Opened::Match(Box::new(TicTacToeScreen::begin(link, Mark::X))))
    }

    fn resumes(&self, link: &str, context: &Context) -> Option<SaveId> {
        let Ok(Link::TicTacToe(link)) = link.parse() else { return None };
        context.store.unfinished_with(id_of(&link.write())).map(|head| head.id)
    }

    fn restore(&self, save: &Save, _context: &Context) -> Result<Box<dyn Match>, Damage> {
        Ok(Box::new(TicTacToeScreen::restore(save)?))
    }
}
