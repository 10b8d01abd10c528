//! What the window opens with: a link, a file, a FEN or another site's address.

use std::path::Path;

use super::Fault;
use super::input::read_text;
use crate::formats::chess_text::ChessText;
use crate::formats::link::{Code, Link};
use crate::formats::text::quoted;
use crate::formats::{pgn, puyo, replay};
use crate::platform::{self, Input};
use crate::store::Backup;

/// A bad file is refused here, before the window opens.
pub(super) fn read(word: &str) -> Result<Input, Fault> {
    if Code::read(word).is_some() {
        return Ok(Input::Paste(word.to_owned()));
    }
    let error = match word.parse::<Link>() {
        // The address of another site has no fragment either.
        Ok(Link::Menu) if puyo::is_meant(word) || ChessText::is_meant(word) => {
            return checked(word.to_owned());
        }
        Ok(_) => return Ok(Input::Link(word.to_owned())),
        Err(error) => error,
    };
    if word == "-" || Path::new(word).is_file() || word.to_ascii_lowercase().ends_with(".pgn") {
        return checked(read_text(word, pgn::MAX_PGN_BYTES)?);
    }
    if puyo::is_meant(word) || ChessText::is_meant(word) && word.contains('/') {
        return checked(word.to_owned());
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

/// Anything that can be pasted can be named.
fn checked(text: String) -> Result<Input, Fault> {
    if replay::is_meant(&text) {
        replay::read(&text).map_err(Fault::of)?;
    } else if puyo::is_meant(&text) {
        puyo::read_field(&text).map_err(Fault::of)?;
    } else if !Backup::is_meant(&text)
        && !matches!(text.parse::<Link>(), Ok(link) if link != Link::Menu)
    {
        ChessText::read(&text).map_err(Fault::of)?;
    }
    Ok(Input::File(text.into_bytes()))
}
