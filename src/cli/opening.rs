//! What the window opens with: a link, a replay's file, or a game of chess as a file or a FEN.

use std::path::Path;

use super::Fault;
use super::input::read_text;
use crate::formats::chess_text::ChessText;
use crate::formats::link::Link;
use crate::formats::text::quoted;
use crate::formats::{fen, pgn, replay};
use crate::platform::{self, Input};

/// A bad file is refused here, before the window opens.
pub(super) fn read(word: &str) -> Result<Input, Fault> {
    let Err(error) = word.parse::<Link>() else {
        return Ok(Input::Link(word.to_owned()));
    };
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
    replay::read(&text).map_err(Fault::of)?;
    Ok(Input::File(text.into_bytes()))
}

fn chess(text: String) -> Result<Input, Fault> {
    ChessText::read(&text).map_err(Fault::of)?;
    Ok(Input::File(text.into_bytes()))
}
