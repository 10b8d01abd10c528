//! The links of Tetris and Puyo.

use super::error::{LinkError, Part};
use super::parts::{Parts, number, unknown, unless, write};
use super::rules;
use crate::formats::text::percent_encoded;
use crate::formats::{fumen, puyo_sites};
use crate::rules::play::{Mode, Setup};
use crate::rules::random::Seed;
use crate::rules::{puyo, tetris};

/// A mode of Tetris, with the options that its link gave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TetrisLink {
    /// The way to play.
    pub mode: tetris::Mode,
    /// The mode's, with the link's changes.
    pub rules: tetris::Rules,
    /// Those that win a match.
    pub rounds: Option<u32>,
    /// Any text. Without it each game is different.
    pub seed: Option<String>,
    /// Within the mode's range.
    pub level: Option<u32>,
    /// In a match, whether the rival plays Puyo.
    pub is_mixed: bool,
    /// In Practice, the pages to start from: at least one.
    pub fumen: Option<Vec<fumen::Page>>,
    /// The one of them to show first, from 1.
    pub page: Option<u32>,
}

impl TetrisLink {
    /// The mode with no options.
    pub fn new(mode: tetris::Mode) -> TetrisLink {
        TetrisLink {
            mode,
            rules: tetris::Rules::of(mode),
            rounds: None,
            seed: None,
            level: None,
            is_mixed: false,
            fumen: None,
            page: None,
        }
    }

    pub(super) fn read(parts: &Parts) -> Result<TetrisLink, LinkError> {
        let mut link = TetrisLink::new(parts.mode(tetris::Mode::ALL, tetris::Mode::name)?);
        link.rules = rules::read(link.mode, parts)?;
        for (name, value) in parts.options() {
            match name.as_str() {
                "seed" => link.seed = Some(value).filter(|seed| !seed.is_empty()),
                "level" => link.level = Some(number(&name, &value, link.mode.start_levels())?),
                "rival" => link.is_mixed = is_other_game(&value, Mode::Tetris(link.mode))?,
                "fumen" | "page" if link.mode != tetris::Mode::Practice => {
                    return Err(LinkError::MisplacedFumen);
                }
                "fumen" => link.fumen = Some(fumen::read(&value).map_err(LinkError::Fumen)?),
                "page" => link.page = Some(number(&name, &value, 1..=fumen::MAX_PAGES as u32)?),
                "rounds" if link.mode.is_versus() => {
                    link.rounds = Some(number(&name, &value, Setup::ROUNDS)?)
                }
                _ if rules::names(link.mode).any(|rule| rule == name) => {}
                _ => {
                    let mut known = vec!["seed", "level"];
                    known.extend(match link.mode {
                        tetris::Mode::Practice => &["fumen", "page"][..],
                        mode if mode.is_versus() => &["rival", "rounds"],
                        _ => &[],
                    });
                    // A custom game has more than a line can list.
                    known.extend(rules::names(link.mode).take(9));
                    return Err(unknown(Part::Option, &name, &known));
                }
            }
        }
        Ok(link)
    }

    /// The game that it begins. Its seed is empty if the link gave none.
    pub fn setup(&self) -> Setup {
        let usual = Setup::new(Mode::Tetris(self.mode), self.seed.as_deref().unwrap_or_default());
        let (level, rounds_to_win) =
            (self.level.unwrap_or(usual.level), self.rounds.unwrap_or(usual.rounds_to_win));
        Setup { level, rounds_to_win, tetris: self.rules, is_mixed: self.is_mixed, ..usual }
    }

    /// The same for every link that opens the same Practice.
    pub fn practice_key(&self) -> u64 {
        let pages = fumen::write(self.fumen.as_deref().unwrap_or_default());
        let family = if self.rules.are_league() { " league" } else { "" };
        let text = pages + self.seed.as_deref().unwrap_or_default() + family;
        (Seed::from_text(&text).branch(self.page.unwrap_or(1).into()).0 as u32).into()
    }

    /// The link as text.
    pub fn write(&self) -> String {
        // A question mark in a fumen only breaks its lines.
        let pages = self.fumen.as_ref().map(|pages| fumen::write(pages).replace('?', ""));
        let page = self.page.map(|page| page.to_string());
        with(
            &self.setup(),
            [("page", page.unwrap_or_default()), ("fumen", pages.unwrap_or_default())],
        )
    }
}

/// A mode of Puyo, with the options that its link gave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuyoLink {
    /// The rules to play by.
    pub mode: puyo::Mode,
    /// Any text. Without it each game is different.
    pub seed: Option<String>,
    /// Within the mode's range.
    pub level: Option<u32>,
    /// Those that win a match.
    pub rounds: Option<u32>,
    /// Three to five.
    pub colours: Option<u8>,
    /// In a match, whether the rival plays Tetris.
    pub is_mixed: bool,
    /// In Practice, what is there at the start.
    pub field: Option<puyo::Field>,
}

impl PuyoLink {
    /// The mode with no options.
    pub fn new(mode: puyo::Mode) -> PuyoLink {
        PuyoLink {
            mode,
            rounds: None,
            seed: None,
            level: None,
            colours: None,
            is_mixed: false,
            field: None,
        }
    }

    pub(super) fn read(parts: &Parts) -> Result<PuyoLink, LinkError> {
        let mut link = PuyoLink::new(parts.mode(puyo::Mode::ALL, puyo::Mode::name)?);
        let (fewest, most) = puyo::Setup::COLOURS.into_inner();
        for (name, value) in parts.options() {
            match name.as_str() {
                "seed" => link.seed = Some(value).filter(|seed| !seed.is_empty()),
                "level" => link.level = Some(number(&name, &value, link.mode.levels())?),
                "colours" | "colors" => {
                    link.colours = Some(number(&name, &value, fewest.into()..=most.into())? as u8)
                }
                "rival" => link.is_mixed = is_other_game(&value, Mode::Puyo(link.mode))?,
                "rounds" if link.mode.is_versus() => {
                    link.rounds = Some(number(&name, &value, Setup::ROUNDS)?)
                }
                "field" if link.mode != puyo::Mode::Practice => {
                    return Err(LinkError::MisplacedField);
                }
                "field" => link.field = Some(puyo_sites::read(&value).map_err(LinkError::Field)?),
                _ => {
                    let known = ["seed", "level", "colours", "rival", "field"];
                    return Err(unknown(Part::Option, &name, &known));
                }
            }
        }
        Ok(link)
    }

    /// The game that it begins. Its seed is empty if the link gave none.
    pub fn setup(&self) -> Setup {
        let usual = Setup::new(Mode::Puyo(self.mode), self.seed.as_deref().unwrap_or_default());
        let (level, colours) =
            (self.level.unwrap_or(usual.level), self.colours.unwrap_or(usual.colours));
        let rounds_to_win = self.rounds.unwrap_or(usual.rounds_to_win);
        Setup { level, colours, rounds_to_win, is_mixed: self.is_mixed, ..usual }
    }

    /// The same for every link that opens the same Practice.
    pub fn practice_key(&self) -> u64 {
        let field = puyo_sites::link(&self.field.unwrap_or_default());
        let text = field + " " + self.seed.as_deref().unwrap_or_default();
        (Seed::from_text(&text).branch(self.setup().colours.into()).0 as u32).into()
    }

    /// The link as text.
    pub fn write(&self) -> String {
        with(
            &self.setup(),
            [("field", self.field.as_ref().map(puyo_sites::digits).unwrap_or_default())],
        )
    }
}

fn is_other_game(rival: &str, mode: Mode) -> Result<bool, LinkError> {
    const GAMES: [&str; 2] = ["tetris", "puyo"];
    match GAMES.iter().find(|game| game.eq_ignore_ascii_case(rival.trim_ascii())) {
        _ if !mode.is_versus() => Err(LinkError::MisplacedRival),
        Some(&game) => Ok(game != mode.names().0),
        None => Err(unknown(Part::Rival, rival, &GAMES)),
    }
}

fn options(setup: &Setup) -> Vec<(&'static str, String)> {
    let usual = Setup::new(setup.mode, "");
    let mut options = vec![
        ("seed", percent_encoded(&setup.seed)),
        ("level", unless(setup.level, usual.level)),
        ("colours", unless(setup.colours, usual.colours)),
        ("rival", unless(setup.seat(1).0.names().0, setup.mode.names().0)),
        ("rounds", unless(setup.rounds_to_win, usual.rounds_to_win)),
    ];
    if let Mode::Tetris(mode) = setup.mode {
        options.extend(rules::options(mode, &setup.tetris));
    }
    options
}

fn with<const N: usize>(setup: &Setup, more: [(&'static str, String); N]) -> String {
    let (game, mode) = setup.mode.names();
    write(game, mode, options(setup).into_iter().chain(more))
}

/// The one link that begins `setup`.
pub fn of_setup(setup: &Setup) -> String {
    with(setup, [])
}

/// The name of a game's records. An option that makes them easier has a table of its own.
pub fn table_of(setup: &Setup) -> String {
    if setup.online.is_some() {
        return write(setup.names().0, setup.names().1, []);
    }
    let dividing = match setup.mode {
        Mode::Tetris(tetris::Mode::Ultra | tetris::Mode::Daily | tetris::Mode::Custom) => "level",
        mode if mode.is_versus() => "rival",
        _ => "colours",
    };
    let (game, mode) = setup.mode.names();
    let divides =
        |name| name == dividing || !["seed", "level", "colours", "rival", "rounds"].contains(&name);
    write(game, mode, options(setup).into_iter().filter(|(name, _)| divides(name)))
}

/// Whether the table of that name has the quickest game first, not the highest score.
pub fn is_timed(table: &str) -> bool {
    let link = Parts::of(table).ok().filter(|parts| parts.game == "tetris");
    link.and_then(|parts| TetrisLink::read(&parts).ok()).is_some_and(|link| link.rules.is_timed())
}
