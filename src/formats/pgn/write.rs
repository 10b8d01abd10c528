//! PGN's export format, which every chess program reads.

use super::{Record, TIME_FORFEIT, USUAL_TAGS};
use crate::formats::{fen, san};
use crate::rules::chess::{Ending, Game, Position, Side};

const LINE_WIDTH: usize = 79;

/// Writes the seven usual tags, the record's others, and the moves.
///
/// The result and the starting position come from the game, whatever the tags say.
pub fn write(record: &Record) -> String {
    let (game, mut text) = (&record.game, String::new());
    for name in &USUAL_TAGS[..6] {
        let unknown = if *name == "Date" { "????.??.??" } else { "?" };
        push_tag(&mut text, name, record.tag(name).unwrap_or(unknown));
    }
    push_tag(&mut text, "Result", result(game));
    if *game.start() != Position::start() {
        push_tag(&mut text, "SetUp", "1");
        push_tag(&mut text, "FEN", &fen::write(game.start()));
    }
    // How a game ended is stale once it has been played on to another result.
    let is_stale = record.tag("Result").is_some_and(|recorded| recorded != result(game));
    match (game.ending(), record.tag("Termination")) {
        (Some(Ending::Timeout { .. }), _) => push_tag(&mut text, "Termination", TIME_FORFEIT),
        (_, Some(how)) if !is_stale => push_tag(&mut text, "Termination", how),
        _ => {}
    }
    for (name, value) in &record.tags {
        let mut settled = USUAL_TAGS.iter().chain(&["SetUp", "Termination", "PlyCount"]);
        if !name.is_empty() && !settled.any(|known| known.eq_ignore_ascii_case(name)) {
            push_tag(&mut text, name, value);
        }
    }
    format!("{text}\n{}\n\n", movetext(game))
}

fn push_tag(text: &mut String, name: &str, value: &str) {
    let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let value = value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ");
    *text += &format!("[{name} \"{value}\"]\n");
}

/// The numbered moves and the result, in lines of under 80 characters.
pub fn movetext(game: &Game) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    let mut push_word = |word: &str| {
        if text.len() - line_start + 1 + word.len() > LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text += word;
    };
    for (ply, &m) in game.moves().iter().enumerate() {
        let position = game.position_at(ply);
        let is_white = position.side_to_move() == Side::White;
        if is_white || ply == 0 {
            let dots = if is_white { "." } else { "..." };
            push_word(&format!("{}{dots}", position.fullmove_number()));
        }
        push_word(&san::write(position, m));
    }
    push_word(result(game));
    text
}

/// `1-0`, `0-1`, `1/2-1/2`, or `*` for a game that goes on.
pub fn result(game: &Game) -> &'static str {
    match game.ending().map(Ending::winner) {
        Some(Some(Side::White)) => "1-0",
        Some(Some(Side::Black)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
    }
}
