//! A page of all that a game has counted, with its splits and the chart of its mode.

use super::cards::{Card, CardsPage, Rows};
use super::coaching::Breakdown;
use super::scene::splits;
use super::wording;
use crate::formats::link::table_of;
use crate::formats::replay;
use crate::rules::play::{Event, Game, Play, Playback, Replay};
use crate::rules::tetris::Rate;
use crate::rules::{TICKS_PER_SECOND, puyo, tetris};
use crate::shell::{Context, Route, Screen};
use crate::text::text;
use crate::ui::rates;
use crate::ui::words::{self, grouped, ratio, stopwatch};

fn rows<const N: usize>(rows: [(&str, String); N]) -> Rows {
    rows.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

/// `rival_splits` are a ghost's, or else the best game's.
pub fn route(recorded: &Replay, rival_splits: &[u64], is_race: bool) -> Route {
    let splits = String::from_iter(rival_splits.iter().map(|split| format!(" {split}")));
    let data = format!("figures {} {is_race}{splits}", replay::write(recorded));
    Route::Page(recorded.setup().mode.names().0.to_owned(), data)
}

/// The page of a [`route`].
pub fn open(data: &str, context: &Context) -> Option<Box<dyn Screen>> {
    let mut words = data.strip_prefix("figures ")?.split(' ');
    let (recorded, is_race) = (replay::read(words.next()?).ok()?, words.next()? == "true");
    let splits = Vec::from_iter(words.filter_map(|split| split.parse().ok()));
    Some(Box::new(CardsPage::new(text!("figures"), cards(&recorded, &splits, is_race, context))))
}

/// The game at its end, and each seat's field at the end of each round.
fn rounds_of(recorded: &Replay) -> (Play, Vec<Vec<Game>>) {
    let (mut playback, mut rounds) = (Playback::new(recorded), Vec::new());
    while playback.advance(recorded) {
        if playback.take_events().iter().any(|(_, event)| matches!(event, Event::RoundEnded(_))) {
            rounds.push(playback.play().games().to_vec());
        }
    }
    rounds.extend(playback.play().outcome().is_none().then(|| playback.play().games().to_vec()));
    (playback.play().clone(), rounds)
}

/// Of one seat, over all its rounds.
fn groups_of(rounds: &[&Game]) -> Vec<(&'static str, Rows)> {
    let ticks: u32 = rounds.iter().map(|game| game.ticks()).sum();
    let pace = |count: u64| ratio(count * u64::from(TICKS_PER_SECOND), ticks.into());
    let (time, score) = (
        (text!("time"), stopwatch(ticks)),
        (text!("score"), grouped(rounds.iter().map(|game| game.score()).sum())),
    );
    if let Game::Puyo(_) = rounds[0] {
        let each = |count: fn(&puyo::Game) -> u32| {
            rounds.iter().filter_map(move |game| {
                if let Game::Puyo(it) = game { Some(u64::from(count(it))) } else { None }
            })
        };
        let pairs = each(puyo::Game::pairs_dealt).sum();
        let play = [
            time,
            score,
            (text!("figure-pairs"), grouped(pairs)),
            (text!("figure-pair-pace"), pace(pairs)),
            (text!("best-chain"), grouped(each(puyo::Game::best_chain).max().unwrap_or(0))),
            (text!("figure-popped"), grouped(each(puyo::Game::popped).sum())),
        ];
        return vec![(text!("figures-play"), rows(play))];
    }
    let each = |count: fn(&tetris::Game) -> u32| {
        rounds.iter().filter_map(move |game| {
            if let Game::Tetris(it) = game { Some(u64::from(count(it))) } else { None }
        })
    };
    let (sum, pieces) = (|count| grouped(each(count).sum()), each(|it| it.figures().pieces).sum());
    let play = [
        time,
        score,
        (text!("lines"), sum(|it| it.totals().lines)),
        (text!("figure-pieces"), grouped(pieces)),
        (text!("figure-pace"), pace(pieces)),
        (text!("figure-keys"), ratio(each(|it| it.figures().presses).sum(), pieces)),
        (text!("figure-faults"), sum(|it| it.figures().faults)),
    ];
    let clears = [
        (text!("figure-singles"), sum(|it| it.figures().clears[0])),
        (text!("figure-doubles"), sum(|it| it.figures().clears[1])),
        (text!("figure-triples"), sum(|it| it.figures().clears[2])),
        (text!("figure-quads"), sum(|it| it.figures().clears[3])),
        (text!("figure-spins"), sum(|it| it.figures().spins)),
        (text!("figure-perfect"), sum(|it| it.figures().perfect_clears)),
        (text!("figure-combo"), grouped(each(|it| it.figures().best_combo).max().unwrap_or(0))),
    ];
    vec![(text!("figures-play"), rows(play)), (text!("figures-clears"), rows(clears))]
}

fn split_rows(play: &Play, rivals: &[u64]) -> Rows {
    let rules = play.setup().tetris;
    let (is_timed, step) = (rules.is_timed(), rules.split_every() as usize);
    let mark = if rules.splits_by_time() { "seconds" } else { "line-count" };
    let row = |(index, &ours): (usize, &u64)| {
        let gap = rivals
            .get(index)
            .map(|&theirs| format!(" ({})", wording::gap(ours, theirs, is_timed).0));
        (
            text!(mark, count = step * (index + 1)),
            words::result(ours, is_timed) + &gap.unwrap_or_default(),
        )
    };
    splits(play).iter().enumerate().map(row).collect()
}

/// The best game of `table` whose replay is kept, other than `recorded` itself.
fn best_besides(recorded: &Replay, table: &str, context: &Context) -> Option<Replay> {
    let store = &context.store;
    let mut replays = store
        .scores()
        .table(table)
        .iter()
        .filter_map(|&entry| store.replay_of(store.finished(table, entry)?).ok());
    replays.find(|best| best != recorded)
}

fn cards(recorded: &Replay, rival_splits: &[u64], is_race: bool, context: &Context) -> Vec<Card> {
    let ((play, rounds), mut cards) = (&rounds_of(recorded), Vec::new());
    let (is_versus, table) = (play.setup().mode.is_versus(), table_of(play.setup()));
    for seat in 0..play.games().len() {
        let mut groups = groups_of(&Vec::from_iter(rounds.iter().map(|games| &games[seat])));
        groups[0].1.extend((seat == 0).then(|| (wording::seed(play), String::new())));
        let attack =
            |totals| rows(Rate::OF_VERSUS.map(|it| (rates::name(it), rates::value(it, totals))));
        groups.extend(
            play.totals(seat).filter(|_| is_versus).map(|it| (text!("group-versus"), attack(it))),
        );
        for (heading, rows) in groups {
            let whose = text!("figures-of", name = wording::name(play, seat), heading = heading);
            cards.push(Card::Rows(if is_versus { whose } else { heading.to_owned() }, rows));
        }
    }
    let heading = match is_race {
        _ if rival_splits.is_empty() => text!("splits"),
        true => text!("splits-ghost"),
        false => text!("splits-best"),
    };
    let breakdown = Breakdown::of(recorded);
    if !is_versus {
        let best = best_besides(recorded, &table, context).map(|best| Breakdown::of(&best));
        cards.extend(breakdown.pace_card(best.as_ref()));
        cards.push(Card::Rows(heading.to_owned(), split_rows(play, rival_splits)));
        cards.push(breakdown.time_card());
        cards.extend(wording::is_ranked(play).then_some(Card::Results(table)));
    }
    cards.push(breakdown.faults_card());
    cards
}
