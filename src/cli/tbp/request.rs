//! A line from a frontend, read into a checked request.

use serde_json::Value;

use super::messages::{self, Letter, Randomizer, ToBot, Whole, from_json};
use super::moves;
use crate::bots::tetris::{Hold, Placement, Situation};
use crate::rules::tetris::{Field, Kind};

pub const MAX_QUEUE: usize = 10_000;

pub enum Request {
    Rules,
    Start(Box<Start>),
    Stop,
    Suggest,
    Play(Placement),
    NewPiece(Kind),
    Quit,
    /// The protocol has these ignored, as it has unknown attributes.
    Unknown,
}

pub struct Start {
    pub situation: Situation,
    /// Whether the pieces come in bags of seven.
    pub has_bags: bool,
}

impl Request {
    pub fn read(line: &str) -> Result<Request, String> {
        let message: Value =
            serde_json::from_str(line).map_err(|cause| format!("bad JSON: {cause}"))?;
        // serde would also take a list that starts with the type.
        if message["type"].as_str().is_none_or(str::is_empty) {
            return Err("a message is an object with a type".to_owned());
        }
        Ok(match from_json(&message)? {
            ToBot::Rules { .. } => Request::Rules,
            ToBot::Start(start) => Request::Start(Box::new(read_start(start)?)),
            ToBot::Stop => Request::Stop,
            ToBot::Suggest => Request::Suggest,
            ToBot::Play { r#move } => Request::Play(moves::read(r#move)?),
            ToBot::NewPiece { piece: Letter(kind) } => Request::NewPiece(kind),
            ToBot::Quit => Request::Quit,
            ToBot::Unknown => Request::Unknown,
        })
    }
}

fn read_start(start: messages::Start) -> Result<Start, String> {
    let bag = match &start.randomizer {
        Some(Randomizer::SevenBag { bag_state }) => Some(read_kinds(bag_state, "bag_state")?),
        Some(Randomizer::Unknown) | None => None,
    };
    let has_bags = bag.is_some();
    let streak = start.combo.map_or(Ok(0), |Whole(combo)| combo.try_into());
    let situation = Situation {
        board: (&read_field(&start.board)?).into(),
        queue: read_kinds(&start.queue, "queue")?,
        // A full bag says no more than one that is used up.
        bag: bag.filter(|bag| bag.len() < Kind::ALL.len()).unwrap_or_default(),
        held: start.hold.map(|Letter(kind)| kind),
        hold: Hold::Now,
        difficult: start.back_to_back.unwrap_or(false).into(),
        garbage: start
            .board
            .iter()
            .take_while(|row| row.iter().flatten().any(|cell| cell == "G"))
            .count() as u32,
        streak: streak.map_err(|_| "combo is a whole number from 0")?,
        ..Situation::default()
    };
    Ok(Start { situation, has_bags })
}

fn read_kinds(letters: &[Letter], name: &str) -> Result<Vec<Kind>, String> {
    if letters.len() > MAX_QUEUE {
        return Err(format!("{name} is a list of at most {MAX_QUEUE} pieces"));
    }
    Ok(letters.iter().map(|&Letter(kind)| kind).collect())
}

/// Rows that are left out at the top are empty.
fn read_field(board: &[Vec<Option<String>>]) -> Result<Field, String> {
    let letter = |cell: &Option<String>| if cell.is_some() { '#' } else { '.' };
    let rows: Vec<String> =
        board.iter().rev().map(|row| row.iter().map(letter).collect()).collect();
    Field::from_rows(&Vec::from_iter(rows.iter().map(String::as_str)))
        .map_err(|_| "board is 40 lists of 10 cells, each null or a letter".to_owned())
}
