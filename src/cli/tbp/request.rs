//! The messages that a frontend sends.

use super::moves::{self, read_kind, text};
use crate::bots::tetris::{Hold, Placement, Situation};
use crate::formats::json::Json;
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
        let message = Json::parse(line).map_err(|cause| format!("bad JSON: {cause}"))?;
        Ok(match text(message.get("type")).as_str() {
            "" => return Err("a message is an object with a type".to_owned()),
            "rules" => Request::Rules,
            "start" => Request::Start(Box::new(read_start(message)?)),
            "stop" => Request::Stop,
            "suggest" => Request::Suggest,
            "play" => Request::Play(moves::read(message.get("move").ok_or("play needs a move")?)?),
            "new_piece" => Request::NewPiece(read_kind(message.get("piece"))?),
            "quit" => Request::Quit,
            _ => Request::Unknown,
        })
    }
}

fn read_start(message: Json) -> Result<Start, String> {
    let given = |name| message.get(name).filter(|&value| !is_null(value));
    let queue = read_kinds(given("queue"), "queue")?;
    let randomizer = given("randomizer").filter(|it| text(it.get("type")) == "seven_bag");
    let bag = randomizer.map(|it| read_kinds(it.get("bag_state"), "bag_state")).transpose()?;
    let streak = given("combo").map_or(Some(0), Json::integer);
    let back_to_back = given("back_to_back").map_or(Some(false), Json::read);
    let situation = Situation {
        board: (&read_field(given("board"))?).into(),
        queue,
        // A full bag says no more than one that is used up.
        bag: bag.filter(|bag| bag.len() < Kind::ALL.len()).unwrap_or_default(),
        held: given("hold").map(|kind| read_kind(Some(kind))).transpose()?,
        hold: Hold::Now,
        has_spins: true,
        back_to_back: back_to_back.ok_or("back_to_back is true or false")?,
        streak: streak.ok_or("combo is a whole number from 0")?,
        incoming: 0,
    };
    Ok(Start { situation, has_bags: randomizer.is_some() })
}

fn read_kinds(list: Option<Json>, name: &str) -> Result<Vec<Kind>, String> {
    let items = list.and_then(Json::items).filter(|items| items.len() <= MAX_QUEUE);
    let items = items.ok_or_else(|| format!("{name} is a list of at most {MAX_QUEUE} pieces"))?;
    items.into_iter().map(|item| read_kind(Some(item))).collect()
}

/// Rows that are left out at the top are empty.
fn read_field(board: Option<Json>) -> Result<Field, String> {
    let read_row = |row: Json| -> Option<String> {
        let letter =
            |cell| if is_null(cell) { Some('.') } else { cell.read::<String>().and(Some('#')) };
        row.items()?.into_iter().map(letter).collect()
    };
    let rows = board.and_then(Json::items);
    let rows: Option<Vec<_>> = rows.and_then(|rows| rows.into_iter().rev().map(read_row).collect());
    let field =
        rows.and_then(|rows| Field::from_rows(&Vec::from_iter(rows.iter().map(|row| &**row))).ok());
    field.ok_or_else(|| "board is 40 lists of 10 cells, each null or a letter".to_owned())
}

fn is_null(json: Json) -> bool {
    Json::parse("null") == Ok(json)
}
