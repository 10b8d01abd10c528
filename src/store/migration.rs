//! Makes saved games of the three kinds of document in which the first release kept them:
//! `games`, `positions` and `game-ID`.

use nanoserde::SerJson;
use serde::Deserialize;
use serde_with::As;

use super::date::Date;
use super::error::{Damage, StoreError};
use super::json::{self, Whole};
use super::save::{Save, SaveHead, id_of};
use super::scores::Entry;
use super::{document, replays};
use crate::formats::link::PuyoLink;
use crate::formats::replay;
use crate::rules::play::Mode;
use crate::rules::{puyo, tetris};

pub const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Games {
    games: Vec<BoardGame>,
}

#[derive(Deserialize)]
struct BoardGame {
    link: String,
    #[serde(with = "As::<Whole>")]
    white_ms: u32,
    #[serde(with = "As::<Whole>")]
    black_ms: u32,
    counted: bool,
    /// For tic-tac-toe, the first mark and the cells, as in `X519`.
    pgn: String,
    #[serde(default, with = "As::<Whole>")]
    order: u32,
}

#[derive(Deserialize)]
struct Positions {
    positions: Vec<Position>,
}

#[derive(Deserialize)]
struct Position {
    #[serde(with = "As::<Whole>")]
    id: u32,
    link: String,
}

#[derive(Deserialize)]
struct Recorded {
    link: String,
    entry: Option<Entry>,
}

/// The old list of replays, which has the order of the `game-ID` documents.
#[derive(Default, Deserialize)]
pub struct OldIndex {
    unfinished: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    #[serde(with = "As::<Whole>")]
    id: u32,
    #[serde(default, with = "As::<Whole>")]
    order: u32,
}

pub fn is_old(name: &str) -> bool {
    let is_recorded = name.strip_prefix("game-").is_some_and(|id| id.parse::<u32>().is_ok());
    is_recorded || name == "games" || name == "positions"
}

/// The games in the old document `name`, whose version has been checked. Their ids come from their
/// content, so doing it twice gives the same games.
pub fn saves_in(name: &str, text: &str, index: &OldIndex) -> Result<Vec<Save>, StoreError> {
    let mut saves = match name {
        "games" => {
            let Games { games } = json::read(text)?;
            document::check_count(&games, "games", document::MAX_TABLES)?;
            games.into_iter().map(board_game).collect()
        }
        "positions" => {
            let Positions { positions } = json::read(text)?;
            document::check_count(&positions, "positions", document::MAX_TABLES)?;
            (1..).zip(positions).map(|(place, position)| practice(position, place)).collect()
        }
        _ => {
            let listed = index.unfinished.iter().find(|game| format!("game-{}", game.id) == name);
            vec![recorded(text, listed.map_or(0, |game| game.order))?]
        }
    };
    for save in &mut saves {
        document::check_mode(&save.head.mode)?;
        (save.head.id, save.head.is_listed) =
            (id_of(&format!("{}{}", save.head.key, save.log)), true);
    }
    Ok(saves)
}

fn head_of(link: &str, order: i64) -> SaveHead {
    let mode = link.split('?').next().unwrap_or_default().to_owned();
    SaveHead { mode, key: id_of(link), order, ..SaveHead::default() }
}

fn board_game(BoardGame { link, white_ms, black_ms, counted, pgn, order }: BoardGame) -> Save {
    let mut head = SaveHead { is_counted: counted, ..head_of(&link, order.into()) };
    if !link.starts_with("chess/") {
        let lines = String::from_iter(pgn.chars().flat_map(|letter| [letter, '\n']));
        return Save { head, log: format!("{link}\n{lines}") };
    }
    let is_given = link.contains("fen=") || link.contains("moves=");
    head.record_until = (is_given && head.mode == "chess/computer").then_some(0);
    head.state = format!("{white_ms} {black_ms}");
    Save { head, log: format!("{link}\npgn {}\n", pgn.serialize_json()) }
}

fn practice(Position { id, link }: Position, place: i64) -> Save {
    let head = SaveHead { key: id.into(), ..head_of(&link, -place) };
    let log = match link.split_once("&deal=") {
        Some((link, deal)) => format!("{link}{}\ndeal {}\n", colours(id), deal.replace(',', " ")),
        None => format!("{link}\ndeal {id}\n"),
    };
    Save { head, log }
}

/// Only a Puyo Practice's id tells its colours, and only if the menu began it.
fn colours(id: u32) -> String {
    let link = |colours| PuyoLink { colours: Some(colours), ..PuyoLink::new(puyo::Mode::Practice) };
    let found = puyo::Setup::COLOURS
        .into_iter()
        .find(|&colours| link(colours).practice_key() == u64::from(id));
    found.map(|colours| format!("&colours={colours}")).unwrap_or_default()
}

fn recorded(text: &str, order: u32) -> Result<Save, StoreError> {
    let (Recorded { link, entry }, replay) = (json::read(text)?, replays::from_json(text)?);
    if link.contains('\n') {
        return Err(Damage::Log(1).into());
    }
    let setup = replay.setup();
    let (game, mode) = setup.mode.names();
    let record_until = match setup.mode {
        _ if link.starts_with("continue/") => Some(0),
        Mode::Tetris(tetris::Mode::Daily) => {
            Some(Date::day_of(&setup.seed).map_or(0, |day| day + 1))
        }
        _ => None,
    };
    let mode = format!("{game}/{mode}");
    let head = SaveHead { mode, entry, record_until, ..head_of(&link, order.into()) };
    Ok(Save { head, log: format!("{link}\n{}\n", replay::write(&replay)) })
}
