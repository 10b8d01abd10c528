//! `quadcade review`: what the review's screen finds, as a line of JSON for each move.

use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use super::Fault;
use super::input::read_text;
use crate::bots::review::chess::{Ply, opening};
use crate::bots::review::puyo::Dropped;
use crate::bots::review::tetris::Placed;
use crate::bots::review::{
    Finding, Kind, Mark, Move, Remark, Review, Verdict, accuracy, findings, turns,
};
use crate::bots::tetris::Placement;
use crate::formats::chess_text::ChessText;
use crate::formats::link::{ChessLink, Link};
use crate::formats::{pgn, replay, san};
use crate::rules::chess::Game;
use crate::rules::play::{Mode, Replay};
use crate::rules::puyo;
use crate::text::text;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A replay or a PGN, as a file or a link, or - for standard input
    #[arg(value_name = "FILE|LINK", required = true)]
    source: Vec<String>,
    /// The seat of a replay, from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    seat: usize,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    own: Value,
    standing: f64,
    loss: f64,
    mark: Mark,
    reason: Option<String>,
    finding: Option<Kind>,
    /// Its place among those that the screen shows for its player, from 1.
    rank: Option<usize>,
}

pub(super) fn run(Options { source, seat }: Options) -> Result<String, Fault> {
    // A link that was broken over lines, and pasted without quotes, comes as several words.
    let source = source.concat();
    let is_link = !Path::new(&source).is_file()
        && (source.contains(['#', '?']) || replay::is_meant(&source) && !source.ends_with(".txt"));
    let text = if is_link {
        source
    } else {
        read_text(&source, pgn::MAX_PGN_BYTES.max(replay::MAX_REPLAY_BYTES))?
    };
    if replay::is_meant(&text) {
        return of_replay(&replay::read(&text).map_err(Fault::of)?, seat);
    }
    let bad_pgn = |error| Fault::Failed(format!("bad PGN: {error}"));
    let game = match text.trim().parse() {
        Ok(Link::Chess(ChessLink { game: Some(game), .. })) => *game,
        _ if ChessText::is_meant(&text) => match ChessText::read(&text).map_err(bad_pgn)? {
            ChessText::One(record) => record.game,
            ChessText::Many(games) => {
                let first = games.first().ok_or_else(|| Fault::of("the PGN holds no game"))?;
                pgn::read_listed(&text, first).map_err(bad_pgn)?.game
            }
        },
        Err(error) if is_link => return Err(Fault::Failed(format!("bad link: {error}"))),
        _ => return Err(Fault::of("that is neither a replay nor a game of chess")),
    };
    Ok(of_chess(game))
}

fn of_chess(game: Game) -> String {
    let name = opening(&game).map(|id| text!(id));
    let review = Review::finished(Ply::all(game));
    let accuracies = [0, 1].map(|seat| accuracy(&review.remarks, seat).map(tenths));
    lines(&review, |ply, verdict| {
        let (before, best) = (ply.before(), &verdict.best.moves);
        json!({
            "ply": ply.index + 1,
            "move": ply.played.to_string(),
            "san": san::write(before, ply.played),
            "best": best.first().map(ToString::to_string),
            "line": Vec::from_iter(best.iter().map(ToString::to_string)),
            "accuracy": accuracies[before.side_to_move() as usize],
            "opening": name,
        })
    })
}

fn of_replay(recorded: &Replay, seat: usize) -> Result<String, Fault> {
    let seats = recorded.setup().seats();
    if !(1..=seats).contains(&seat) {
        return Err(Fault::WrongCall(format!("--seat must be from 1 to {seats} for this replay")));
    }
    let turns = turns(recorded, seat - 1);
    Ok(match recorded.setup().seat(seat - 1).0 {
        Mode::Tetris(_) => {
            let review = Review::finished(turns.iter().filter_map(Placed::of).collect());
            let write = |it: &Placement| json!({ "piece": it.piece.kind().letter(), "cells": it.piece.cells().map(|(x, y)| [x + 1, y + 1]) });
            lines(&review, |played, verdict| {
                let line = Vec::from_iter(verdict.line.iter().map(write));
                json!({ "piece": played.place.number, "move": write(&played.placement), "best": line.first(), "line": line })
            })
        }
        Mode::Puyo(_) => {
            let review = Review::finished(turns.iter().filter_map(Dropped::of).collect());
            lines(&review, |played, verdict| {
                let write = |(at, pair): (puyo::Placement, puyo::Pair)| {
                    let colours =
                        String::from_iter([pair.pivot, pair.partner].map(|it| it.letter()));
                    let side = ["up", "right", "down", "left"][at.facing as usize];
                    json!([colours, at.x + 1, side])
                };
                let line =
                    Vec::from_iter(played.better(verdict).into_iter().zip(played.pairs).map(write));
                let own = write((played.placement, played.pairs[0]));
                json!({ "pair": played.place.number, "move": own, "best": line.first().unwrap_or(&own), "line": line })
            })
        }
    })
}

fn tenths(points: f32) -> f64 {
    (f64::from(points) * 10.0).round() / 10.0
}

/// `own` gives the members that only this game has.
fn lines<M: Move>(review: &Review<M>, own: impl Fn(&M, &Verdict<M>) -> Value) -> String {
    let mut seats = Vec::from_iter(review.remarks.iter().map(|it| it.place.seat));
    seats.sort_unstable();
    seats.dedup();
    let shown: Vec<(Finding, usize)> = seats
        .into_iter()
        .flat_map(|seat| findings(&review.remarks, seat).into_iter().zip(1..))
        .collect();
    let line = |(index, remark): (usize, &Remark)| {
        let found = shown.iter().find(|(finding, _)| finding.index == index);
        let line = Line {
            own: own(&review.moves[index], &review.verdicts[index]),
            standing: tenths(remark.standing),
            loss: tenths(remark.loss),
            mark: remark.mark(),
            reason: remark.reason.map(|reason| reason.to_string()),
            finding: found.map(|(finding, _)| finding.kind),
            rank: found.map(|&(_, rank)| rank),
        };
        serde_json::to_string(&line).expect("it is plain data") + "\n"
    };
    review.remarks.iter().enumerate().map(line).collect()
}
