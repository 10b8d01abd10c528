//! `quadcade verify`: a replay's result, simulated afresh.

use std::path::Path;

use nanoserde::SerJson;

use super::Fault;
use super::input::read_text;
use crate::formats::link::{ChessLink, Link};
use crate::formats::pgn;
use crate::formats::replay::{self, MAX_REPLAY_BYTES};
use crate::platform;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::live::BoardGame;
use crate::rules::play::{Game, Play, Replay};
use crate::rules::tetris::Status;
use crate::rules::tictactoe;
use crate::store::Save;

#[derive(Default, SerJson)]
struct Report {
    game: String,
    mode: String,
    seed: String,
    rules_version: u8,
    status: String,
    ticks: u32,
    seconds: f64,
    pieces: u32,
    /// In a match, the rounds won by each seat. The rest is of the first seat's last round.
    rounds: Option<Vec<u32>>,
    /// In a match between machines, the name at each seat, and the winner's.
    players: Option<Vec<String>>,
    winner: Option<String>,
    score: u64,
    level: u32,
    lines: Option<u32>,
    presses: Option<u32>,
    finesse_faults: Option<u32>,
    best_chain: Option<u32>,
    field: Vec<String>,
}

/// For a game on a board.
#[derive(SerJson)]
struct BoardReport {
    game: String,
    plies: usize,
    /// `1-0` if the side that began has won, `0-1`, `1/2-1/2`, or `*`.
    result: String,
}

/// Reading such a link plays its moves, and refuses one that the rules don't allow.
fn board_report(link: Link) -> Option<BoardReport> {
    let (plies, result) = match &link {
        Link::Chess(ChessLink { game: Some(game), .. }) => (game.moves().len(), pgn::result(game)),
        Link::TicTacToe(link) if !link.moves.is_empty() => {
            let result = match BoardGame::marks(&link.moves).outcome() {
                Some(tictactoe::Outcome::Win { mark, .. }) => ["1-0", "0-1"][mark as usize],
                Some(tictactoe::Outcome::Draw) => "1/2-1/2",
                None => "*",
            };
            (link.moves.len(), result)
        }
        _ => return None,
    };
    Some(BoardReport { game: link.game()?.to_owned(), plies, result: result.to_owned() })
}

pub(super) fn run(source: String) -> Result<String, Fault> {
    if source.contains("moves=")
        && let Some(report) = board_report(source.parse().map_err(Fault::of)?)
    {
        return Ok(report.serialize_json() + "\n");
    }
    Ok(report(&read(source)?.simulate()).serialize_json() + "\n")
}

fn read(source: String) -> Result<Replay, Fault> {
    let path = Path::new(&source);
    // An unfinished game has further parts beside its head.
    if let (Some(folder), Some(name), true) = (path.parent(), path.file_stem(), path.is_file())
        && let Some(save) =
            Save::peek(platform::storage_in(folder.into()).as_ref(), &name.to_string_lossy())
    {
        return save.and_then(|save| Ok(save.replay()?)).map_err(Fault::of);
    }
    let is_link = replay::is_meant(&source) && !source.ends_with(".txt") || source.contains('#');
    let text =
        if is_link && !path.is_file() { source } else { read_text(&source, MAX_REPLAY_BYTES)? };
    replay::read(&text).map_err(Fault::of)
}

fn report(play: &Play) -> Report {
    let (setup, first) = (play.setup(), &play.games()[0]);
    let (game, mode) = setup.names();
    let status = match play.status() {
        Status::Playing => "unfinished",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    let players = setup
        .online
        .as_ref()
        .map(|online| Vec::from_iter(online.players.iter().map(|it| it.name.clone())));
    let report = Report {
        game: game.to_owned(),
        mode: mode.to_owned(),
        seed: setup.seed.clone(),
        rules_version: setup.rules.version(),
        status: status.to_owned(),
        ticks: play.ticks(),
        seconds: (u64::from(play.ticks()) * 100 / u64::from(TICKS_PER_SECOND)) as f64 / 100.0,
        pieces: play.pieces(),
        rounds: setup.mode.is_versus().then(|| play.series().wins.clone()),
        winner: players
            .as_ref()
            .zip(play.series().winner())
            .map(|(names, seat)| names[seat].clone()),
        players,
        score: first.score(),
        level: first.level(),
        ..Report::default()
    };
    match first {
        Game::Tetris(game) => Report {
            lines: Some(game.lines()),
            presses: Some(game.figures().presses),
            finesse_faults: Some(game.figures().faults),
            field: game.field().to_rows(),
            ..report
        },
        Game::Puyo(game) => {
            Report { best_chain: Some(game.best_chain()), field: game.field().to_rows(), ..report }
        }
    }
}
