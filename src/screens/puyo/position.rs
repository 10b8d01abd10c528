//! A position of Practice as it is stored: a link to its field, and where the deal has come to.

use crate::formats::link::{Link, Start};
use crate::formats::puyo::puyop_link;
use crate::rules::puyo::{Game, Mode, Setup};
use crate::rules::random::Seed;

const DEAL: &str = "&deal=";

/// The same for every link that opens the same practice.
pub fn id_of(start: &Start<Mode>, setup: &Setup) -> u32 {
    let text = puyop_link(&setup.field) + " " + start.seed.as_deref().unwrap_or_default();
    Seed::from_text(&text).branch(setup.colours.into()).0 as u32
}

/// `game` has a pair in play.
pub fn write(game: &Game) -> String {
    let link = puyop_link(game.field());
    let digits = link.rsplit('/').next().unwrap_or_default();
    format!(
        "puyo/practice?field={digits}{DEAL}{},{}",
        game.setup().seed.0,
        (game.pairs_dealt() - 1) as u16
    )
}

pub fn read(text: &str, mut setup: Setup) -> Option<Game> {
    let (link, deal) = text.split_once(DEAL)?;
    let (seed, placed) = deal.split_once(',')?;
    let Ok(Link::Puyo(start)) = link.parse() else { return None };
    setup.seed = Seed(seed.parse().ok()?);
    Some(Game::taken_up(setup, start.field?, placed.parse().ok()?)).filter(|game| !game.is_lost())
}
