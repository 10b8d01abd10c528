//! A page of all that a game has counted, with its splits and the chart of its mode.

use super::scene::splits;
use super::wording;
use crate::formats::link::table_of;
use crate::formats::replay;
use crate::pages::chart;
use crate::platform::Input;
use crate::rules::play::{Event, Game, Mode, Play, Playback, Replay};
use crate::rules::{TICKS_PER_SECOND, puyo, tetris};
use crate::shell::{Context, Effects, Route, Screen};
use crate::text::text;
use crate::ui::words::{self, grouped, ratio, sentences, stopwatch};
use crate::ui::{Cursor, Form, Metrics, Painter, Rect, Style, page};

const ROW_UNITS: i32 = 14;

type Rows = Vec<(String, String)>;

struct FiguresPage {
    /// Each is a panel with a heading.
    groups: Vec<(String, Rows)>,
    table: Option<String>,
    cursor: Cursor,
}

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
pub fn open(data: &str) -> Option<Box<dyn Screen>> {
    let mut words = data.strip_prefix("figures ")?.split(' ');
    let (recorded, is_race) = (replay::read(words.next()?).ok()?, words.next()? == "true");
    let splits = Vec::from_iter(words.filter_map(|split| split.parse().ok()));
    Some(Box::new(FiguresPage::new(&recorded, &splits, is_race)))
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
        (text!("lines"), sum(tetris::Game::lines)),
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
    let Mode::Tetris(mode) = play.setup().mode else { return Rows::new() };
    let (is_timed, step) = (mode.is_timed(), mode.split_every() as usize);
    let mark = if mode.time_limit().is_some() { "seconds" } else { "line-count" };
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

impl FiguresPage {
    fn new(recorded: &Replay, rival_splits: &[u64], is_race: bool) -> FiguresPage {
        let (play, rounds) = &rounds_of(recorded);
        let (mut groups, is_versus) = (Vec::new(), play.setup().mode.is_versus());
        for seat in 0..play.games().len() {
            for (heading, rows) in
                groups_of(&Vec::from_iter(rounds.iter().map(|games| &games[seat])))
            {
                let whose =
                    text!("figures-of", name = wording::name(play, seat), heading = heading);
                groups.push((if is_versus { whose } else { heading.to_owned() }, rows));
            }
        }
        let heading = match is_race {
            _ if rival_splits.is_empty() => text!("splits"),
            true => text!("splits-ghost"),
            false => text!("splits-best"),
        };
        groups.extend(
            Some((heading.to_owned(), split_rows(play, rival_splits)))
                .filter(|(_, rows)| !rows.is_empty()),
        );
        groups[0].1.push((wording::seed(play), String::new()));
        FiguresPage {
            groups,
            table: (!is_versus).then(|| table_of(play.setup())),
            cursor: Cursor::on(0),
        }
    }

    /// Each group's panel, and then the chart's. Each goes into the column that is shortest so far.
    fn panels(&self, metrics: Metrics) -> Vec<Rect> {
        let (area, gap) = (page::column(metrics, 520), 5 * metrics.unit);
        let count = (area.w / (130 * metrics.unit)).clamp(1, 3);
        let mut columns = Vec::from_iter((0..count).map(|index| area.column(index, count, gap)));
        let heights = self.groups.iter().map(|(_, rows)| (rows.len() as i32 + 1) * ROW_UNITS + 8);
        let place = |units: i32| {
            let shortest = (0..columns.len()).min_by_key(|&index| columns[index].y).unwrap_or(0);
            let panel = Rect { h: units * metrics.unit, ..columns[shortest] };
            columns[shortest].y = panel.bottom() + gap;
            panel
        };
        heights.chain(self.table.as_ref().map(|_| chart::HEIGHT_UNITS)).map(place).collect()
    }

    fn form(&self, metrics: Metrics) -> Form<()> {
        let mut form = page::form(metrics, ());
        let bottom = self.panels(metrics).iter().map(|panel| panel.bottom()).max();
        form.end_scrolling(bottom.unwrap_or(0) + 6 * metrics.unit);
        form
    }
}

impl Screen for FiguresPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        if effects.operate(&self.form(context.metrics), input, &mut self.cursor).is_some() {
            effects.back();
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, form) = (context.metrics.unit, painter.theme, self.form(context.metrics));
        let mut panels = self
            .panels(context.metrics)
            .into_iter()
            .map(|it| it.moved(0, -form.scroll(&self.cursor)));
        for ((heading, rows), panel) in self.groups.iter().zip(&mut panels) {
            painter.panel(panel);
            let mut lines = panel.inset_by(6 * unit, 4 * unit);
            painter.text(heading, lines.cut_top(ROW_UNITS * unit), Style::text(unit, theme.accent));
            for (name, value) in rows {
                let (line, dim) =
                    (lines.cut_top(ROW_UNITS * unit), Style::text(unit, theme.dim_text));
                painter.text(&painter.shortened(name, line.w, dim), line, dim);
                painter.text(value, line, Style::text(unit, theme.text).right());
            }
        }
        if let Some((table, panel)) = self.table.as_ref().zip(panels.next()) {
            chart::draw(painter, panel, &context.store, table);
        }
        page::draw(painter, text!("figures"), &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let group = |(heading, rows): &(String, Rows)| {
            format!(
                "{heading}: {}",
                sentences(rows.iter().map(|(name, value)| format!("{name} {value}")))
            )
        };
        let focus = self.form(context.metrics).describe(&self.cursor);
        sentences([text!("figures"), &sentences(self.groups.iter().map(group)), &focus])
    }
}
