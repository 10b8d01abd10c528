//! The deck of the player's own mistakes, and which kinds are getting rarer.

use crate::formats::link::{CoachLink, Topic};
use crate::formats::task;
use crate::platform::Input;
use crate::shell::{Context, Effect, Effects, Route, Screen};
use crate::store::{Drill, Reviewed};
use crate::text::{FaultKind, text};
use crate::ui::words::{self, sentences};
use crate::ui::{Cursor, Look, Painter, Rect, Sheet, Style, Tone};

/// The latest so many reviews of a game are set against as many before them.
const MOST_COMPARED: usize = 10;

pub fn drill_link(drill: &Drill) -> String {
    let game = CoachLink::GAMES
        .into_iter()
        .find(|&game| game == drill.game)
        .unwrap_or(CoachLink::GAMES[0]);
    CoachLink { game, topic: Topic::Drills { drill: Some(drill.id.to_string()) } }.write()
}

/// How often one kind of mistake was made, in hundredths for each 100 moves.
struct Trend {
    kind: FaultKind,
    before: Option<u64>,
    lately: u64,
}

impl Trend {
    fn of(kind: FaultKind, reviews: &[Reviewed]) -> Option<Trend> {
        let reviews = Vec::from_iter(reviews.iter().filter(|it| it.game == kind.game));
        let (lately, rest) = reviews.split_at(reviews.len().div_ceil(2).min(MOST_COMPARED));
        let rate = |reviews: &[&Reviewed]| {
            let moves: u64 = reviews.iter().map(|it| u64::from(it.moves)).sum();
            let faults =
                reviews.iter().flat_map(|it| &it.faults).filter(|it| it.kind == kind.name());
            (10_000 * faults.map(|it| u64::from(it.count)).sum::<u64>()).checked_div(moves)
        };
        let trend = Trend {
            kind,
            before: rate(&rest[..rest.len().min(MOST_COMPARED)]),
            lately: rate(lately)?,
        };
        (trend.lately > 0 || trend.before > Some(0)).then_some(trend)
    }

    /// A change of under a tenth is none.
    fn way(&self) -> &'static str {
        match self.before {
            None => "",
            Some(before) if 10 * self.lately < 9 * before => text!("trend-shrinking"),
            Some(before) if 10 * self.lately > 11 * before => text!("trend-growing"),
            Some(_) => text!("trend-steady"),
        }
    }

    fn figures(&self) -> String {
        let rates =
            self.before.into_iter().chain([self.lately]).map(|it| words::tenths((it + 5) / 10));
        Vec::from_iter(rates).join(" → ")
    }

    fn draw(&self, painter: &mut Painter, mut area: Rect, most: u64) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        let (top, mut rest) = (area.cut_top(11 * unit), area);
        let color = if self.way() == text!("trend-growing") { theme.danger } else { theme.accent };
        painter.text(self.kind.title(), top, Style::text(unit, theme.text));
        painter.text(self.way(), top, Style::text(unit, color).right());
        painter.text(
            &self.figures(),
            rest.cut_right(66 * unit),
            Style::text(unit, theme.dim_text).right(),
        );
        rest.cut_top(2 * unit);
        for (rate, color) in [(self.before.unwrap_or(0), theme.edge), (self.lately, color)] {
            let bar = rest.cut_top(4 * unit);
            painter.fill(
                Rect { w: bar.w * (100 * rate / most) as i32 / 100, h: 3 * unit, ..bar },
                color,
            );
        }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Start,
}

pub struct DrillsPage {
    cursor: Cursor,
}

impl DrillsPage {
    pub fn new() -> DrillsPage {
        DrillsPage { cursor: Cursor::on(1) }
    }

    fn sheet(context: &Context) -> (Sheet<'_, Choice>, Vec<(Trend, Rect)>) {
        let (mut sheet, progress, now) =
            (context.sheet(Choice::Back), context.store.progress(), context.local_seconds());
        let waits = || progress.drills().iter().filter_map(|drill| drill.days_left(now));
        let (due, all, open) =
            (progress.due(now).count(), progress.drills().len(), waits().count());
        match waits().min() {
            _ if all == 0 => sheet.paragraph(text!("drills-none"), Tone::Plain),
            Some(0) => {
                _ = sheet.control(Choice::Start, &text!("drills-start", count = due), Look::Button)
            }
            Some(days) => sheet.paragraph(&text!("drills-next", days = days), Tone::Plain),
            None => sheet.paragraph(text!("drills-all-learned"), Tone::Plain),
        }
        if all > 0 {
            sheet.paragraph(&text!("drills-deck", open = open, learned = all - open), Tone::Dim);
        }
        let (mut trends, mut game) = (Vec::new(), "");
        for trend in
            FaultKind::ALL.into_iter().filter_map(|kind| Trend::of(kind, progress.reviews()))
        {
            if std::mem::replace(&mut game, trend.kind.game) != game {
                let title = crate::text::message(&format!("{game}-title"), &[]);
                sheet.paragraph(&text!("drills-trends", game = title), Tone::Accent);
            }
            trends.push((trend, sheet.take(22 * context.metrics.unit)));
        }
        (sheet, trends)
    }
}

impl Screen for DrillsPage {
    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        let is_damaged = |drill: &&Drill| {
            !CoachLink::GAMES.contains(&drill.game.as_str())
                || task::read(&drill.game, &drill.task).is_err()
        };
        // It would stay at the top of the deck for ever.
        let first = context.store.progress().due(context.local_seconds()).next();
        if let Some(&Drill { id, .. }) = first.filter(is_damaged) {
            effects.change_progress(move |progress| progress.remove_drill(id));
            effects.push(Effect::Warn(text!("drill-damaged").to_owned()));
        }
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let form = DrillsPage::sheet(context).0.form;
        if form.focused(&self.cursor).is_none() {
            self.cursor = Cursor::on(0);
        }
        let first = context.store.progress().due(context.local_seconds()).next();
        match (effects.operate(&form, input, &mut self.cursor), first) {
            (Some((Choice::Start, _)), Some(drill)) => effects.open(Route::Link(drill_link(drill))),
            (Some(_), _) => effects.back(),
            (None, _) => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (sheet, trends) = DrillsPage::sheet(context);
        let most =
            trends.iter().map(|(it, _)| it.lately.max(it.before.unwrap_or(0))).max().unwrap_or(1);
        sheet.draw_with(painter, text!("mode-drills"), &self.cursor, |painter, dy| {
            trends.iter().for_each(|(trend, place)| trend.draw(painter, place.moved(0, dy), most));
        });
    }

    fn describe(&self, context: &Context) -> String {
        let (sheet, trends) = DrillsPage::sheet(context);
        let trends = trends
            .iter()
            .map(|(it, _)| format!("{} {} {}", it.kind.title(), it.figures(), it.way()));
        sentences([sheet.describe(text!("mode-drills"), &self.cursor)].into_iter().chain(trends))
    }

    fn link(&self) -> Option<String> {
        Some("drills".to_owned())
    }
}
