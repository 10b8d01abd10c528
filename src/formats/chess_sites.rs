//! The addresses of lichess.org and chess.com that hold a position or a game.

use super::text::{after_host, percent_decoded, quoted};
use super::{NotationError, fen};

/// The FEN or the PGN in `text`, if it is an address of either site.
pub fn read(text: &str) -> Option<Result<String, NotationError>> {
    let address = after_host(text, &["lichess.org", "chess.com"])?;
    let address = address.split('#').next().unwrap_or_default();
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let option = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
    if let Some(notation) = option("pgn=").or(option("fen=")) {
        return Some(Ok(percent_decoded(&notation.replace('+', " "))));
    }
    let board = path.strip_prefix("/analysis/").or(path.strip_prefix("/editor/"));
    let board = percent_decoded(board.unwrap_or_default());
    Some(match board.split_once('/') {
        Some(("pgn", moves)) => Ok(moves.replace(['_', '+'], " ")),
        Some(("standard" | "fromPosition", position)) => Ok(position.to_owned()),
        Some((variant, rest)) if rest.matches('/').count() >= 7 => {
            Err(NotationError::Variant(quoted(variant)))
        }
        _ if fen::is_meant(&board) => Ok(board),
        _ => Err(NotationError::OnlyAnAddress),
    })
}
