//! What is kept of a match that has ended: its tally, and its replay or its games.

use crate::formats::link::{self, board_link};
use crate::formats::pgn::{self, Record};
use crate::formats::replay;
use crate::games::review::Address;
use crate::net::Contest;
use crate::platform;
use crate::rules::live::{BoardGame, Table};
use crate::rules::versus::Outcome;
use crate::shell::{Context, ModeListing, Route};
use crate::store::{Date, Finished, PastGame, Verdict};

/// A watcher's match is not counted.
pub fn count(verdict: Verdict, contest: &Contest, context: &mut Context) {
    let Some(seat) = contest.seat else { return };
    let game = contest.game.seats[seat].member.game(contest.game.options.game);
    let tally = link::write(game.name(), ModeListing::ONLINE.name, []);
    context.store.count_result(&tally, verdict, context.local_seconds());
}

pub fn keep(outcome: Outcome, contest: &Contest, context: &mut Context) {
    let verdict = match outcome {
        _ if contest.seat.is_some_and(|seat| contest.game.forfeit(seat).is_some()) => Verdict::Lost,
        Outcome::Draw => Verdict::Drawn,
        Outcome::Winner(seat) if contest.seat == Some(seat) => Verdict::Won,
        Outcome::Winner(_) => Verdict::Lost,
    };
    count(verdict, contest, context);
    let Some(finished) = contest.finished() else { return };
    if let Some(replay) = &finished.replay {
        let (play, is_versus) = (replay.simulate(), contest.game.options.game.is_versus());
        if let Some(totals) = contest.seat.and(play.totals(0)).filter(|totals| totals.pieces > 0) {
            context.store.count_training(totals, is_versus, context.local_seconds());
        }
        let mut game = Finished::of(&play);
        game.entry = game.entry.made_now(platform::fresh_number() >> 16);
        context.store.keep_replay(game, replay, None);
    }
    for table in &finished.boards {
        context.store.keep_past_game(&past_game(table, contest, context));
    }
}

fn past_game(table: &Table, contest: &Contest, context: &Context) -> PastGame {
    let (players, time) = (
        [table.first, 1 - table.first].map(|seat| contest.name(seat).to_owned()),
        context.local_seconds(),
    );
    let text = match &table.game {
        BoardGame::Chess(game) => {
            let date = Date::at(time).to_string().replace('-', ".");
            let tags = ["White", "Black", "Date"]
                .map(str::to_owned)
                .into_iter()
                .zip(players.clone().into_iter().chain([date]));
            pgn::write(&Record { tags: tags.collect(), ..Record::of(*game.clone()) })
        }
        BoardGame::TicTacToe(_) => board_link(&table.game),
    };
    let result = match table.outcome {
        Some(Outcome::Winner(seat)) => ["1-0", "0-1"][table.side_of(seat)],
        _ => "1/2-1/2",
    };
    PastGame {
        game: contest.game.options.game.name().to_owned(),
        time,
        players,
        result: result.to_owned(),
        text,
    }
}

/// What opens the match again, or its last game on a board.
pub fn replay_text(contest: &Contest, context: &Context) -> Option<String> {
    let finished = contest.finished()?;
    finished
        .replay
        .as_ref()
        .map(replay::write)
        .or(finished.boards.last().map(|table| past_game(table, contest, context).text))
}

/// The review of the player's own seat, in the match or in its last game of chess.
pub fn review(contest: &Contest, context: &Context) -> Option<Route> {
    let finished = contest.finished()?;
    let of_board = |table: &Table| {
        let side = contest.seat.map_or(0, |seat| table.side_of(seat));
        let address = Address::new(side, past_game(table, contest, context).text);
        Address { is_own: contest.seat.is_some(), ..address }.route("chess")
    };
    finished.replay.as_ref().map(Address::of_replay).or(finished.boards.last().map(of_board))
}

pub fn share_link(contest: &Contest) -> Option<String> {
    contest.finished()?.links().pop()
}
