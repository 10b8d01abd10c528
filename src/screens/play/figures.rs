//! A page of all that a game has counted, with its splits and the chart of its mode.

use super::origin::table;
use super::scene::splits;
use super::wording;
use crate::platform::Input;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::play::{Game, Mode, Play};
use crate::screens::records::chart;
use crate::screens::{Context, Goto, Screen, page, tetris::rates};
use crate::ui::words::{grouped, ratio, stopwatch};
use crate::ui::{Cursor, Form, Metrics, Painter, Rect, Style};

const ROW_UNITS: i32 = 14;

type Rows = Vec<(String, String)>;

pub struct FiguresPage {
    /// Each is a panel with a heading.
    groups: Vec<(String, Rows)>,
    table: Option<String>,
    cursor: Cursor,
}

fn rows<const N: usize>(rows: [(&str, String); N]) -> Rows {
    rows.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn groups_of(game: &Game) -> Vec<(&'static str, Rows)> {
    let count = |count: u32| grouped(count.into());
    let (time, score) = (("Time", stopwatch(game.ticks())), ("Score", grouped(game.score())));
    match game {
        Game::Puyo(game) => {
            let pace = ratio(
                u64::from(game.pairs_dealt()) * u64::from(TICKS_PER_SECOND),
                game.ticks().into(),
            );
            let (chain, popped) =
                (("Best chain", count(game.best_chain())), ("Popped", count(game.popped())));
            vec![(
                "Play",
                rows([
                    time,
                    score,
                    ("Pairs", count(game.pairs_dealt())),
                    ("Pairs a second", pace),
                    chain,
                    popped,
                ]),
            )]
        }
        Game::Tetris(game) => {
            let (figures, [pace, keys, faults]) = (game.figures(), rates(game));
            let [singles, doubles, triples, quads] = figures.clears.map(count);
            let play = [
                time,
                score,
                ("Lines", count(game.lines())),
                ("Pieces", count(figures.pieces)),
                ("Pieces a second", pace),
                ("Keys a piece", keys),
                ("Finesse faults", faults),
            ];
            let clears = [
                ("Singles", singles),
                ("Doubles", doubles),
                ("Triples", triples),
                ("Quads", quads),
                ("T-spins", count(figures.spins)),
                ("Perfect clears", count(figures.perfect_clears)),
                ("Best combo", count(figures.best_combo)),
            ];
            vec![("Play", rows(play)), ("Clears", rows(clears))]
        }
    }
}

fn split_rows(play: &Play, rivals: &[u64]) -> Rows {
    let Mode::Tetris(mode) = play.setup().mode else { return Rows::new() };
    let (is_timed, step) = (mode.is_timed(), mode.split_every() as usize);
    let unit = if mode.time_limit().is_some() { "s" } else { "lines" };
    let row = |(index, &ours): (usize, &u64)| {
        let gap = rivals
            .get(index)
            .map(|&theirs| format!(" ({})", wording::gap(ours, theirs, is_timed).0));
        (
            format!("{} {unit}", step * (index + 1)),
            wording::result_text(ours, is_timed) + &gap.unwrap_or_default(),
        )
    };
    splits(play).iter().enumerate().map(row).collect()
}

impl FiguresPage {
    /// `rival` names whose splits `rival_splits` are.
    pub fn new(play: &Play, rival_splits: &[u64], rival: &str) -> FiguresPage {
        let (mut groups, is_versus) = (Vec::new(), play.setup().mode.is_versus());
        for (seat, game) in play.games().iter().enumerate() {
            for (heading, rows) in groups_of(game) {
                let whose = if is_versus {
                    wording::name(play, seat).to_owned() + ": "
                } else {
                    String::new()
                };
                groups.push((whose + heading, rows));
            }
        }
        let heading = if rival_splits.is_empty() {
            "Splits".to_owned()
        } else {
            format!("Splits against {rival}")
        };
        groups.extend(
            Some((heading, split_rows(play, rival_splits))).filter(|(_, rows)| !rows.is_empty()),
        );
        groups[0].1.push((wording::seed(play), String::new()));
        FiguresPage {
            groups,
            table: (!is_versus).then(|| table(play.setup())),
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
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let is_chosen =
            context.operate(&self.form(context.metrics), input, &mut self.cursor).is_some();
        (is_chosen || page::is_back_key(input)).then_some(Goto::Back)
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
        page::draw(painter, "Figures", &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let mut text = "Figures. ".to_owned();
        for (heading, rows) in &self.groups {
            text += &format!("{heading}: ");
            for (name, value) in rows {
                text += format!("{name} {value}").trim_ascii_end();
                text += ". ";
            }
        }
        text + &self.form(context.metrics).describe(&self.cursor) + "."
    }
}
