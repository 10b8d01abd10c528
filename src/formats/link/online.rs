//! The link `GAME/online`, which opens a room, and the options that a room has.

use serde::{Deserialize, Serialize};

use super::chess::{chess_link, read_clock};
use super::error::{LinkError, Part};
use super::parts::{Parts, number, unknown};
use super::rules;
use super::tictactoe::TicTacToeLink;
use crate::rules::live::{BoardGame, Clock};
use crate::rules::play::{Mode, Setup};
use crate::rules::tetris::{Rule, Rules};
use crate::rules::versus::MAX_SEATS;
use crate::rules::{puyo, tetris};

const MOST_SEED_BYTES: usize = 200;

/// What a room plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[allow(missing_docs)]
pub enum RoomGame {
    Tetris,
    Puyo,
    /// Tetris to a goal, with no attacks.
    Race,
    Chess,
    TicTacToe,
}

impl RoomGame {
    /// All five.
    pub const ALL: [RoomGame; 5] =
        [RoomGame::Tetris, RoomGame::Puyo, RoomGame::Race, RoomGame::Chess, RoomGame::TicTacToe];

    /// The name in links of the game that it is a way to play.
    pub fn name(self) -> &'static str {
        ["tetris", "puyo", "tetris", "chess", "tictactoe"][self as usize]
    }

    /// Whether it is played by turns.
    pub fn is_on_a_board(self) -> bool {
        matches!(self, RoomGame::Chess | RoomGame::TicTacToe)
    }

    /// Whether each player chooses between Tetris and Puyo.
    pub fn is_versus(self) -> bool {
        matches!(self, RoomGame::Tetris | RoomGame::Puyo)
    }

    /// The most who play.
    pub fn seats(self) -> usize {
        if self.is_on_a_board() { 2 } else { MAX_SEATS }
    }

    /// The computer's highest level.
    pub fn levels(self) -> u8 {
        [8, 5, 8, 8, 3][self as usize]
    }

    /// The mode of one of its fields.
    pub fn mode(self) -> Mode {
        match self {
            RoomGame::Puyo => Mode::Puyo(puyo::Mode::TwoPlayers),
            _ => Mode::Tetris(tetris::Mode::TwoPlayers),
        }
    }
}

/// The game and the rules that a room's host has set.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct RoomOptions {
    /// What is played.
    pub game: RoomGame,
    /// The rounds that win a match.
    pub rounds: u8,
    /// The speed of that game's fields. The other game has its usual one.
    pub(crate) level: Option<u8>,
    /// Tetris's.
    pub rules: Rules,
    /// Puyo's.
    pub colours: u8,
    /// Whether those who join begin with the other of Tetris and Puyo.
    pub is_mixed: bool,
    /// Empty for new pieces in every match.
    pub seed: String,
    pub(crate) clock: Option<Clock>,
    /// Whether the host begins the first game on a board.
    pub host_begins: bool,
}

impl RoomOptions {
    /// The usual rules of `game`.
    pub fn new(game: RoomGame) -> RoomOptions {
        let rounds = if game.is_versus() { 2 } else { 1 };
        RoomOptions {
            game,
            rounds,
            level: None,
            rules: Rules::of(tetris::Mode::Custom),
            colours: 4,
            is_mixed: false,
            seed: String::new(),
            clock: None,
            host_begins: true,
        }
    }

    /// The rules that a field of Tetris gets. Only a race has a goal, and that always.
    pub fn tetris_rules(&self) -> Rules {
        let rules = self.rules;
        match self.game {
            RoomGame::Race if rules.make_a_race() => rules,
            RoomGame::Race => rules.with(Rule::Lines, 40),
            _ => rules.with(Rule::Lines, 0).with(Rule::Dig, 0).with(Rule::Seconds, 0),
        }
    }

    /// For options that came from another machine.
    pub fn are_sound(&self) -> bool {
        Setup::ROUNDS.contains(&self.rounds.into())
            && self.level.is_none_or(|level| self.game.mode().levels().contains(&level.into()))
            && puyo::Setup::COLOURS.contains(&self.colours)
            && self.rules.are_sound()
            && self.seed.len() <= MOST_SEED_BYTES
            && self.clock.is_none_or(|clock| clock.minutes > 0)
    }

    pub(super) fn read(game: RoomGame, parts: &Parts) -> Result<RoomOptions, LinkError> {
        let known: &[_] = match game {
            RoomGame::Chess => &["rounds", "clock", "side"],
            RoomGame::TicTacToe => &["rounds"],
            RoomGame::Puyo => &["rounds", "seed", "level", "colours", "colors", "rival"],
            _ => &["rounds", "seed", "level", "rival", "race"],
        };
        let (mut options, mut rounds) = (RoomOptions::new(game), None);
        let is_rule = |name: &str| {
            game == RoomGame::Tetris && rules::names(tetris::Mode::Custom).any(|it| it == name)
        };
        if game == RoomGame::Tetris {
            options.rules = rules::read(tetris::Mode::Custom, parts)?;
        }
        if options.rules.make_a_race() {
            options.game = RoomGame::Race;
        }
        for (name, value) in parts.options().filter(|(name, _)| !is_rule(name)) {
            let number = |range| number(&name, &value, range).map(|number| number as u8);
            let choice = |part, names: [&'static str; 2]| {
                let place = names.iter().position(|known| known.eq_ignore_ascii_case(value.trim()));
                place.map(|place| names[place]).ok_or_else(|| unknown(part, &value, &names))
            };
            match name.as_str() {
                _ if !known.contains(&name.as_str()) => {
                    return Err(unknown(Part::Option, &name, known));
                }
                "rounds" => rounds = Some(number(Setup::ROUNDS)?),
                "seed" => options.seed = value.chars().take(MOST_SEED_BYTES / 4).collect(),
                "level" => options.level = Some(number(game.mode().levels())?),
                "rival" => {
                    options.is_mixed = choice(Part::Rival, ["tetris", "puyo"])? != game.name()
                }
                "race" if number(0..=1)? == 1 => options.game = RoomGame::Race,
                "race" => {}
                "side" => options.host_begins = choice(Part::Side, ["white", "black"])? == "white",
                "clock" => options.clock = read_clock(&value)?,
                _ => options.colours = number(3..=5)?,
            }
        }
        options.rounds = rounds.unwrap_or(RoomOptions::new(options.game).rounds);
        Ok(options)
    }
}

/// The link that shows a game that was played on a board.
pub fn board_link(game: &BoardGame) -> String {
    match game {
        BoardGame::Chess(game) => chess_link(game),
        BoardGame::TicTacToe(cells) => TicTacToeLink::of_moves(cells).write(),
    }
}
