//! A game as the menu lists it. Its titles and texts are ids in the catalogue of messages.

use crate::audio::Tune;
use crate::rules::Button;
use crate::text::text;
use crate::ui::{Icon, Painter, Rect, Rival};

pub struct Listing {
    /// Its name in links.
    pub name: &'static str,
    pub title: &'static str,
    pub groups: &'static [Group],
    /// Pictures of it in play, in different shapes.
    pub posters: &'static [&'static str],
    pub lessons: &'static [Lesson],
    /// Draws a poster, a lesson's picture or a board.
    pub diagram: fn(&mut Painter, &str, Rect),
    /// The first opens a game, and the others follow as its level rises.
    pub tunes: &'static [Tune],
    /// None, for a board game.
    pub buttons: &'static [Button],
    /// Whether its page offers to open a file.
    pub opens_files: bool,
}

/// Modes of one kind, with the options that they all have.
pub struct Group {
    /// By which its options are remembered.
    pub name: &'static str,
    pub title: &'static str,
    pub options: &'static [MenuOption],
    pub modes: &'static [ModeListing],
}

impl Group {
    pub const PLAY: Group = Group { name: "play", title: "group-play", options: &[], modes: &[] };
    pub const VERSUS: Group = Group { name: "versus", title: "group-versus", ..Group::PLAY };
    pub const LEARN: Group = Group { name: "learn", title: "group-learn", ..Group::PLAY };
}

pub struct ModeListing {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub icon: Icon,
    pub records: Records,
    pub options: &'static [MenuOption],
}

impl ModeListing {
    pub const COMPUTER: ModeListing = ModeListing {
        name: "computer",
        title: "mode-computer",
        summary: "mode-computer-summary",
        icon: Icon::CHIP,
        records: Records::None,
        options: &[],
    };
    pub const TWO_PLAYERS: ModeListing = ModeListing {
        name: "two-players",
        title: "mode-two-players",
        summary: "mode-two-players-summary",
        icon: Icon::PEOPLE,
        ..ModeListing::COMPUTER
    };
    pub const ONLINE: ModeListing = ModeListing {
        name: "online",
        title: "mode-online",
        summary: "mode-online-summary",
        icon: Icon::GLOBE,
        records: Records::Tallies { levels: 0 },
        options: &[],
    };
    pub const PRACTICE: ModeListing = ModeListing {
        name: "practice",
        title: "mode-practice",
        summary: "mode-practice-summary",
        icon: Icon::HINT,
        ..ModeListing::COMPUTER
    };
    pub const LEARN: ModeListing = ModeListing {
        name: "learn",
        title: "mode-learn",
        summary: "mode-learn-summary",
        icon: Icon::BOOK,
        ..ModeListing::COMPUTER
    };
    pub const PUZZLES: ModeListing = ModeListing {
        name: "puzzles",
        title: "mode-puzzles",
        summary: "mode-puzzles-summary",
        icon: Icon::PUZZLE,
        ..ModeListing::COMPUTER
    };
    pub const DRILLS: ModeListing = ModeListing {
        name: "drills",
        title: "mode-drills",
        summary: "mode-drills-summary",
        icon: Icon::TARGET,
        ..ModeListing::COMPUTER
    };

    pub fn is_online(&self) -> bool {
        self.name == ModeListing::ONLINE.name
    }
}

/// What a mode keeps of its finished games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Records {
    None,
    /// The ten best, each with the figure of this name beside its points.
    Scores {
        counted: &'static str,
    },
    /// Wins, draws and losses, for each of the computer's levels if there are any.
    Tallies {
        levels: u32,
    },
}

/// An option of a link, as a stepper.
pub struct MenuOption {
    /// Its name in links.
    pub name: &'static str,
    pub label: &'static str,
    pub values: Values,
    pub usual: &'static str,
}

impl MenuOption {
    pub const ROUNDS: MenuOption = MenuOption {
        name: "rounds",
        label: "rounds-to-win",
        values: Values::Range(1, 99),
        usual: "2",
    };

    pub const fn computer_level(levels: u32, usual: &'static str) -> MenuOption {
        let values = Values::Rivals(levels);
        MenuOption { name: "level", label: "option-computer-level", values, usual }
    }
}

pub enum Values {
    Range(u32, u32),
    /// The computer's levels, from 1 to this.
    Rivals(u32),
    /// 0 shows as Off.
    Numbers(&'static [u32]),
    /// Each with its label.
    Named(&'static [(&'static str, &'static str)]),
    /// Those of [`Values::list`], which a game works out itself.
    Made(fn() -> Vec<(String, String)>),
}

impl Values {
    /// Each as a link has it, and as it is shown.
    pub fn list(&self) -> Vec<(String, String)> {
        let number = |number: u32| match number {
            0 => ("0".to_owned(), text!("off").to_owned()),
            _ => (number.to_string(), number.to_string()),
        };
        match *self {
            Values::Range(first, last) => (first..=last).map(number).collect(),
            Values::Rivals(levels) => {
                let shown = |level| {
                    text!("rival-level", level = level, name = Rival::of(level, levels).name())
                };
                (1..=levels).map(|level| (level.to_string(), shown(level))).collect()
            }
            Values::Numbers(numbers) => numbers.iter().copied().map(number).collect(),
            Values::Made(list) => list(),
            Values::Named(named) => {
                named.iter().map(|it| (it.0.into(), text!(it.1).into())).collect()
            }
        }
    }
}

/// A rule, with a small field that shows it.
pub struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    /// Rows of text, for the game's own diagram.
    pub picture: &'static str,
}

impl Listing {
    pub fn modes(&self) -> impl Iterator<Item = &'static ModeListing> {
        self.groups.iter().flat_map(|group| group.modes)
    }

    pub fn mode_title(&self, name: &str) -> String {
        let mode =
            self.modes().find(|mode| mode.name == name).map_or(name, |mode| text!(mode.title));
        text!("game-and-mode", game = text!(self.title), mode = mode)
    }

    /// The poster that is nearest to `area` in shape, unless there is hardly room.
    pub fn draw_poster(&self, painter: &mut Painter, area: Rect) {
        let rows = |poster: &str| poster.split_ascii_whitespace().count() as i32;
        let columns =
            |poster: &str| poster.split_ascii_whitespace().next().map_or(1, str::len) as i32;
        let misfit = |poster: &&&str| (rows(poster) * area.w - columns(poster) * area.h).abs();
        if let Some(poster) =
            self.posters.iter().min_by_key(misfit).filter(|_| area.h > 24 * painter.metrics.unit)
        {
            (self.diagram)(painter, poster, area);
        }
    }
}
