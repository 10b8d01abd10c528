//! Each game's medals and achievements, and what the next ones take.

use crate::formats::link;
use crate::platform::Input;
use crate::shell::{Context, Effects, Game, Games, Reward, Screen, trophies};
use crate::store::Scores;
use crate::text::text;
use crate::ui::words::{self, sentences};
use crate::ui::{Cursor, Painter, Rect, Sheet, Style, Tone};

struct Trophy {
    /// 0 if it is yet to be earned.
    medal: u32,
    title: &'static str,
    details: String,
}

fn trophies_of(game: &dyn Game, context: &Context) -> Vec<Trophy> {
    let (listing, store) = (game.listing(), &context.store);
    let medals = listing.modes().filter_map(|mode| {
        let table = link::write(listing.name, mode.name, []);
        let (marks, medal) = (game.medals(&table)?, trophies::best_medal(game, &table, store));
        let next =
            marks.get(medal as usize).map(|&mark| words::result(mark, Scores::is_timed(&table)));
        let details = next.map_or(text!("medal-gold").to_owned(), |mark| {
            text!("medal-next", medal = medal + 1, mark = mark)
        });
        Some(Trophy { medal, title: text!(mode.title), details })
    });
    let achievements = game.achievements().iter().map(|it| {
        let reward = it.reward.map(|reward| match reward {
            Reward::Skin(_) => text!("unlocks-skin", name = reward.name()),
            Reward::Scene(_) => text!("unlocks-scene", name = reward.name()),
        });
        let details = sentences([text!(it.task), &reward.unwrap_or_default()]);
        Trophy {
            medal: 3 * u32::from(trophies::has(game, it, store)),
            title: text!(it.title),
            details,
        }
    });
    achievements.chain(medals).collect()
}

pub struct TrophiesPage {
    /// Each game's title and trophies.
    games: Vec<(&'static str, Vec<Trophy>)>,
    cursor: Cursor,
}

impl TrophiesPage {
    pub fn new(games: Games, context: &Context) -> TrophiesPage {
        let games =
            games.iter().map(|&game| (text!(game.listing().title), trophies_of(game, context)));
        TrophiesPage { games: games.filter(|it| !it.1.is_empty()).collect(), cursor: Cursor::on(0) }
    }

    fn sheet<'a>(&'a self, context: &'a Context) -> (Sheet<'a, ()>, Vec<(&'a Trophy, Rect)>) {
        let (mut sheet, unit, mut places) = (context.sheet(()), context.metrics.unit, Vec::new());
        let (columns, mut counted) = (sheet.columns(3), 0);
        let count: usize = self.games.iter().map(|it| it.1.len()).sum();
        for (title, trophies) in &self.games {
            for (index, trophy) in trophies.iter().enumerate() {
                let column = counted * columns.len() / count;
                let is_first = index == 0 || column > (counted - 1) * columns.len() / count;
                sheet.go_to(&columns, column);
                counted += 1;
                sheet.paragraph(if is_first { title } else { "" }, Tone::Accent);
                let lines = context
                    .atlas
                    .wrap(&trophy.details, sheet.column.w - 26 * unit, Style::measure(unit))
                    .len();
                places.push((trophy, sheet.take((15 + 12 * lines as i32) * unit)));
            }
        }
        (sheet, places)
    }
}

impl Screen for TrophiesPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let form = self.sheet(context).0.form;
        if effects.operate(&form, input, &mut self.cursor).is_some() {
            effects.back();
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let ((sheet, places), unit) = (self.sheet(context), context.metrics.unit);
        sheet.draw_with(painter, text!("trophies"), &self.cursor, |painter, dy| {
            let theme = painter.theme;
            for (trophy, place) in places {
                painter.panel(place.moved(0, dy));
                let mut inside = place.moved(0, dy).inset(2 * unit);
                let badge = inside.cut_left(22 * unit).moved(-unit, 0);
                painter.blob(badge.centered(15 * unit, 15 * unit), theme.button);
                painter.medal(trophy.medal, badge, unit);
                let color = if trophy.medal > 0 { theme.accent } else { theme.text };
                painter.text(trophy.title, inside.cut_top(11 * unit), Style::text(unit, color));
                painter.paragraph(&trophy.details, &mut inside, Style::text(unit, theme.dim_text));
            }
        });
    }

    fn describe(&self, context: &Context) -> String {
        let words = |it: &Trophy| {
            sentences([it.title, if it.medal > 0 { text!("earned") } else { "" }, &it.details])
        };
        let games = self
            .games
            .iter()
            .map(|(title, all)| sentences([title.to_string(), sentences(all.iter().map(words))]));
        sentences([
            self.sheet(context).0.describe(text!("trophies"), &self.cursor),
            sentences(games),
        ])
    }
}
