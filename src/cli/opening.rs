//! What the window opens with: a link, a replay's file, or a game of chess as a file or a FEN.

use std::path::Path;

use super::Fault;
use super::input::read_text;
use crate::formats::link::Link;
use crate::formats::text::quoted;
use crate::formats::{fen, pgn, replay};
use crate::platform::{self, Input};

pub(super) fn read(word: &str) -> Result<Input, Fault> {
    let Err(error) = word.parse::<Link>() else { return Ok(Input::Link(word.to_owned())) };
    if word == "-" || Path::new(word).is_file() || word.to_ascii_lowercase().ends_with(".pgn") {
        let text = read_text(word, pgn::MAX_PGN_BYTES)?;
        return if replay::is_meant(&text) { recorded(text) } else { chess(text) };
    }
    if fen::is_meant(word) {
        return chess(word.to_owned());
    }
    if !word.contains(['/', '?', '#']) {
        return Err(Fault::WrongCall(format!("{} is neither a command nor a link", quoted(word))));
    }
    if !platform::has_display() {
        return Err(Fault::WrongCall(format!("bad link: {error}")));
    }
    // A bad link still opens the menu, with its message.
    eprintln!("quadcade: bad link: {error}");
    Ok(Input::Link(word.to_owned()))
}

fn recorded(text: String) -> Result<Input, Fault> {
    replay::read(&text).map_err(|error| Fault::Failed(error.to_string()))?;
    Ok(Input::File(text.into_bytes()))
}

/// Refuses here what the window would refuse. Of several games, each is checked when it is picked.
fn chess(text: String) -> Result<Input, Fault> {
    let checked = match fen::is_meant(&text) {
        true => fen::read(&text).map(drop),
        false => pgn::index(&text)
            .and_then(|games| if games.len() > 1 { Ok(()) } else { pgn::read(&text).map(drop) }),
    };
    checked.map_err(|error| Fault::Failed(error.to_string()))?;
    Ok(Input::File(text.into_bytes()))
}
