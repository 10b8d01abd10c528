//! The links of the coach: courses, puzzles and the trainers of Tetris.

use std::ops::RangeInclusive;

use super::error::{LinkError, Part};
use super::parts::{Parts, number, unknown, write};
use crate::formats::fumen::{self, Page};
use crate::formats::text::percent_encoded;

/// Something that the coach sets, in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoachLink {
    /// Its name in links.
    pub game: &'static str,
    /// What is asked for.
    pub topic: Topic,
}

/// With a `None`, the coach chooses, or offers a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Topic {
    Learn {
        lesson: Option<String>,
    },
    Puzzles {
        seed: Option<String>,
        level: Option<u32>,
    },
    Openers {
        opener: Option<String>,
        seed: Option<String>,
    },
    /// The pieces of a fumen, to be learned as an opener is.
    Fumen(Vec<Page>),
    Finesse {
        places: Option<String>,
    },
    Drills {
        drill: Option<String>,
    },
}

impl Topic {
    /// Their names in links.
    pub const MODES: [&str; 5] = ["learn", "puzzles", "openers", "finesse", "drills"];

    /// One of [`Topic::MODES`].
    pub fn mode(&self) -> &'static str {
        Topic::MODES[match self {
            Topic::Learn { .. } => 0,
            Topic::Puzzles { .. } => 1,
            Topic::Openers { .. } | Topic::Fumen(_) => 2,
            Topic::Finesse { .. } => 3,
            Topic::Drills { .. } => 4,
        }]
    }
}

impl CoachLink {
    /// Those that have a coach.
    pub const GAMES: [&str; 3] = ["tetris", "puyo", "chess"];
    /// Of puzzles.
    pub const LEVELS: RangeInclusive<u32> = 1..=8;

    /// `None` if it is a link of another kind.
    pub(super) fn read(parts: &Parts) -> Option<Result<CoachLink, LinkError>> {
        let game = CoachLink::GAMES.into_iter().find(|&game| game == parts.game)?;
        let mode = parts.mode_name().to_ascii_lowercase();
        let known: &[&str] = match (mode.as_str(), game) {
            ("learn", _) => &["lesson", "seed"],
            ("drills", _) => &["drill", "seed"],
            ("puzzles", _) => &["seed", "level"],
            ("openers", "tetris") => &["opener", "seed", "fumen"],
            ("finesse", "tetris") => &["places", "seed"],
            _ => return None,
        };
        Some(read_topic(&mode, known, parts).map(|topic| CoachLink { game, topic }))
    }

    /// The text that reads as this link.
    pub fn write(&self) -> String {
        let text = |it: &Option<String>| percent_encoded(it.as_deref().unwrap_or_default());
        let options = match &self.topic {
            Topic::Learn { lesson } => vec![("lesson", text(lesson))],
            Topic::Puzzles { seed, level } => {
                vec![("seed", text(seed)), ("level", text(&level.map(|it| it.to_string())))]
            }
            Topic::Openers { opener, seed } => vec![("opener", text(opener)), ("seed", text(seed))],
            // A question mark in a fumen only breaks its lines.
            Topic::Fumen(pages) => vec![("fumen", fumen::write(pages).replace('?', ""))],
            Topic::Finesse { places } => vec![("places", text(places))],
            Topic::Drills { drill } => vec![("drill", text(drill))],
        };
        write(self.game, self.topic.mode(), options)
    }
}

fn read_topic(mode: &str, known: &[&'static str], parts: &Parts) -> Result<Topic, LinkError> {
    if let Some((name, _)) = parts.options().find(|(name, _)| !known.contains(&name.as_str())) {
        return Err(unknown(Part::Option, &name, known));
    }
    let value = |wanted| {
        parts.options().filter(|(name, it)| name == wanted && !it.is_empty()).last().map(|it| it.1)
    };
    let seed = value("seed");
    Ok(match (mode, value("fumen")) {
        ("learn", _) => Topic::Learn { lesson: value("lesson") },
        ("puzzles", _) => {
            let level = value("level").map(|it| number("level", &it, CoachLink::LEVELS));
            Topic::Puzzles { seed, level: level.transpose()? }
        }
        (_, Some(data)) => Topic::Fumen(fumen::read(&data).map_err(LinkError::Fumen)?),
        ("openers", _) => Topic::Openers { opener: value("opener"), seed },
        ("drills", _) => Topic::Drills { drill: value("drill") },
        _ => Topic::Finesse { places: value("places") },
    })
}
