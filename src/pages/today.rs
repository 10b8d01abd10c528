//! The day's three tasks: the Daily, a puzzle, and the drills that are due.

use crate::formats::link::{CoachLink, Topic};
use crate::formats::replay::{self, Purpose};
use crate::platform::Input;
use crate::shell::{Context, Effects, Games, Request, Route, Screen, title_of};
use crate::store::{Date, Finished};
use crate::text::text;
use crate::ui::words::{self, grouped, sentences};
use crate::ui::{Cursor, Icon, Look, Painter, Rect, Sheet, Style, Tone};

const DAILY: &str = "tetris/daily";
const PUZZLE_LEVEL: u32 = 3;
/// The mark that holds the last day whose puzzle was solved.
pub const DAYS_PUZZLE: &str = "days-puzzle";

/// The same for everyone, and of each game in turn. `day` is in days since 1970.
pub fn puzzle_of(day: i64) -> CoachLink {
    let game = CoachLink::GAMES[day.rem_euclid(CoachLink::GAMES.len() as i64) as usize];
    CoachLink {
        game,
        topic: Topic::Puzzles { seed: Some(date(day).to_string()), level: Some(PUZZLE_LEVEL) },
    }
}

fn date(day: i64) -> Date {
    Date::at(86_400 * day)
}

/// Whether the Daily, the puzzle and the drills are done. An empty deck counts once the others do.
pub fn done(context: &Context) -> [bool; 3] {
    let (progress, today) = (context.store.progress(), context.today());
    let has_played = context.store.charts().has_played_daily(today);
    let has_solved = i64::from(progress.mark(DAYS_PUZZLE)) == today;
    let is_due = progress.due(context.local_seconds()).next().is_some();
    [has_played, has_solved, !is_due && (!progress.drills().is_empty() || has_played && has_solved)]
}

/// Today's best.
fn daily(context: &Context) -> Option<&Finished> {
    let is_todays = |it: &&Finished| {
        it.table == DAILY
            && !it.sets_no_record
            && it.entry.time.div_euclid(86_400) == context.today()
            // Yesterday's may have ended after midnight.
            && context.store.replay_of(it).is_ok_and(|it| it.setup().seed == date(context.today()).to_string())
    };
    context
        .store
        .replays()
        .iter()
        .filter(is_todays)
        .max_by_key(|it| it.entry.score)
        .filter(|_| done(context)[0])
}

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Task(usize),
    Share,
    Trophies,
}

pub struct TodayPage {
    games: Games,
    cursor: Cursor,
}

impl TodayPage {
    pub fn new(games: Games, context: &Context) -> TodayPage {
        TodayPage {
            games,
            cursor: Cursor::on(1 + done(context).iter().take_while(|&&it| it).count()),
        }
    }

    /// Each task's link, its title, and how it stands.
    fn tasks(&self, context: &Context) -> [(String, String, String); 3] {
        let (puzzle, [_, is_solved, _]) = (puzzle_of(context.today()).write(), done(context));
        let due = context.store.progress().due(context.local_seconds()).count();
        let score = match daily(context) {
            Some(game) => text!("today-score", score = grouped(game.entry.score)),
            None if done(context)[0] => text!("done").to_owned(),
            None => text!("today-daily").to_owned(),
        };
        [
            (DAILY.to_owned(), title_of(self.games, DAILY), score),
            (
                puzzle.clone(),
                title_of(self.games, &puzzle),
                if is_solved { text!("solved") } else { text!("today-puzzle") }.to_owned(),
            ),
            (
                "drills".to_owned(),
                text!("mode-drills").to_owned(),
                text!("today-drills", count = due),
            ),
        ]
    }

    /// A few lines, and a link to race the Daily or else to the day's tasks.
    fn shared(&self, context: &Context) -> String {
        let streak = context.store.charts().streak(context.today());
        let mut lines = vec![text!("today-heading", date = words::date(date(context.today())))];
        for ((_, title, state), is_done) in self.tasks(context).into_iter().zip(done(context)) {
            lines.push(if is_done {
                format!("✅ {title}: {state}")
            } else {
                format!("⬜ {title}")
            });
        }
        lines.extend((streak > 0).then(|| text!("today-streak", days = streak)));
        let race = daily(context).and_then(|game| context.store.replay_of(game).ok());
        lines.push(
            context.site.address_of(
                &race.map_or("today".to_owned(), |it| replay::link(Purpose::Race, &it)),
            ),
        );
        lines.join("\n")
    }

    /// With the places of the streak and of each task.
    fn sheet<'a>(&self, context: &'a Context) -> (Sheet<'a, Choice>, Rect, [Rect; 3]) {
        let (mut sheet, mut index) = (context.sheet(Choice::Back), 0..);
        let streak = sheet.take(
            context.metrics.unit
                * if context.metrics.safe.h > 300 * context.metrics.unit { 64 } else { 40 },
        );
        let rows = self.tasks(context).map(|(_, title, state)| {
            sheet.control(Choice::Task(index.next().unwrap_or(0)), &title, Look::Detailed(state))
        });
        sheet.buttons(&[(Choice::Share, text!("share")), (Choice::Trophies, text!("trophies"))]);
        sheet.paragraph(
            if done(context) == [true; 3] { text!("today-all-done") } else { "" },
            Tone::Accent,
        );
        (sheet, streak, rows)
    }
}

impl Screen for TodayPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        match effects.operate(&self.sheet(context).0.form, input, &mut self.cursor).map(|it| it.0) {
            Some(Choice::Back) => effects.back(),
            Some(Choice::Task(index)) => {
                effects.open(Route::Link(self.tasks(context)[index].0.clone()))
            }
            Some(Choice::Share) => {
                effects.copy(Request::Copy(self.shared(context)), text!("today-copied"))
            }
            Some(Choice::Trophies) => effects.open(Route::Trophies),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let ((sheet, place, rows), unit) = (self.sheet(context), context.metrics.unit);
        let streak = context.store.charts().streak(context.today());
        sheet.draw_with(painter, text!("today"), &self.cursor, |painter, dy| {
            let (theme, mut place) = (painter.theme, place.moved(0, dy));
            let days = text!("today-streak", days = streak);
            painter.heading(&days, place.cut_bottom(14 * unit), theme.text);
            painter.text(
                &words::date(date(context.today())),
                place.cut_top(10 * unit),
                Style::text(unit, theme.dim_text).centered(),
            );
            for day in 0..7 {
                let star = place.column(day, 7, 0);
                let color = if (day as u32) < streak { theme.accent } else { theme.edge };
                painter.icon(Icon::STAR, star, (star.w.min(star.h) / 11).max(1), color);
            }
            for (mut row, _) in rows.into_iter().zip(done(context)).filter(|it| it.1) {
                painter.medal(2, row.cut_right(23 * unit).moved(0, dy - unit), unit);
            }
        });
    }

    fn describe(&self, context: &Context) -> String {
        let (streak, count) = (
            context.store.charts().streak(context.today()),
            done(context).iter().filter(|&&it| it).count(),
        );
        let own = sentences([
            text!("today"),
            &text!("today-status", done = count),
            &text!("today-streak", days = streak),
        ]);
        self.sheet(context).0.describe(&own, &self.cursor)
    }

    fn link(&self) -> Option<String> {
        Some("today".to_owned())
    }
}
