//! One game's modes in their groups, each with the options that govern it.

use super::modes_layout::{HEADING_UNITS, places};
use super::records::LATEST;
use crate::formats::link;
use crate::formats::text::percent_encoded;
use crate::platform::Input;
use crate::shell::{
    Context, Effects, Game, Group, Listing, MenuOption, ModeListing, Request, Route, Screen,
    Values, trophies,
};
use crate::store::{SaveHead, Scores};
use crate::text::text;
use crate::ui::words::{self, sentences};
use crate::ui::{Cursor, Form, Icon, Look, Metrics, Painter, Rect, Style, page};

/// The mode whose seed is the date.
const DAILY: &str = "daily";

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Continue,
    Mode(&'static Group, &'static ModeListing),
    /// With the name of its group or its mode, and whether it is a mode's.
    Option(&'static str, &'static MenuOption, bool),
    Seed,
    Code,
    Replays,
    Ladder,
    Trophies,
    Help,
    Scores,
    OpenFile,
    /// One of the game's own, by its title and its data.
    Page(&'static str, &'static str),
}

/// A heading, and its rows of choices.
type Section = (&'static str, Vec<Vec<Choice>>);

pub struct Modes {
    game: &'static dyn Game,
    listing: &'static Listing,
    had_unfinished: bool,
    cursor: Cursor,
}

fn height(row: &[Choice], Metrics { unit, target, .. }: Metrics) -> i32 {
    2 * unit
        + if matches!(row, [Choice::Continue | Choice::Mode(..)]) {
            target.max(28 * unit)
        } else {
            target
        }
}

impl Modes {
    pub fn new(game: &'static dyn Game, context: &Context) -> Modes {
        let mut modes = Modes {
            game,
            listing: game.listing(),
            had_unfinished: false,
            cursor: Cursor::default(),
        };
        modes.had_unfinished = modes.latest(context).is_some();
        let choices = modes.sections(context).into_iter().flat_map(|(_, rows)| rows.concat());
        modes.cursor =
            Cursor::on(1 + choices.take_while(|it| matches!(it, Choice::Option(..))).count());
        modes
    }

    fn latest<'a>(&self, context: &'a Context) -> Option<&'a SaveHead> {
        context
            .store
            .unfinished()
            .find(|head| head.mode.split('/').next() == Some(self.listing.name))
    }

    fn key(&self, scope: &str, option: &MenuOption) -> String {
        format!("{}/{scope}/{}", self.listing.name, option.name)
    }

    /// The option's values, and the index of the one that was left chosen.
    fn values(
        &self,
        scope: &str,
        option: &MenuOption,
        context: &Context,
    ) -> (Vec<(String, String)>, usize) {
        let (values, chosen) =
            (option.values.list(), context.settings().options.get(&self.key(scope, option)));
        let find = |wanted: &str| values.iter().position(|(value, _)| value == wanted);
        let index = chosen.and_then(|chosen| find(chosen)).or(find(option.usual)).unwrap_or(0);
        (values, index)
    }

    fn link(&self, group: &Group, mode: &ModeListing, context: &Context) -> String {
        let scoped = [(group.name, group.options), (mode.name, mode.options)];
        let options = scoped.into_iter().flat_map(|(scope, options)| {
            options.iter().map(move |option| {
                let (mut values, index) = self.values(scope, option, context);
                (option.name, values.swap_remove(index).0)
            })
        });
        let takes_seed = mode.name != DAILY && !self.listing.buttons.is_empty();
        let seed = takes_seed.then(|| ("seed", percent_encoded(&context.typed_seed)));
        link::write(self.listing.name, mode.name, options.chain(seed))
    }

    /// A group's options stand under its heading, and a mode's own under that mode.
    fn sections(&self, context: &Context) -> Vec<Section> {
        let mut sections =
            Vec::from_iter(self.latest(context).map(|_| ("", vec![vec![Choice::Continue]])));
        for group in self.listing.groups {
            let mut choices = Vec::from_iter(
                group.options.iter().map(|it| Choice::Option(group.name, it, false)),
            );
            for mode in group.modes {
                choices.push(Choice::Mode(group, mode));
                choices.extend(mode.options.iter().map(|it| Choice::Option(mode.name, it, true)));
            }
            choices.extend(group.modes.iter().any(ModeListing::is_online).then_some(Choice::Code));
            choices.extend((group.name == Group::LEARN.name).then_some(Choice::Help));
            sections.push((
                text!(group.title),
                choices.into_iter().map(|choice| vec![choice]).collect(),
            ));
        }
        let mut more = vec![vec![Choice::Scores, Choice::Replays]];
        more.extend(
            (trophies::levels(self.game) > 0).then(|| vec![Choice::Ladder, Choice::Trophies]),
        );
        more.extend(self.game.pages().iter().map(|&(title, data)| vec![Choice::Page(title, data)]));
        more.extend((!self.listing.buttons.is_empty()).then(|| vec![Choice::Seed]));
        more.extend(self.listing.opens_files.then(|| vec![Choice::OpenFile]));
        sections.push((text!("group-more"), more));
        sections
    }

    /// That a game waits, or else the best result, or for the Daily its streak.
    fn note(&self, group: &Group, mode: &ModeListing, context: &Context) -> String {
        if let Some(note) = self.game.note(mode.name, context) {
            return note;
        }
        let (link, streak) =
            (self.link(group, mode, context), context.store.charts().streak(context.today()));
        let table = self.game.table(&link).unwrap_or_default();
        match context.store.scores().table(&table).first() {
            _ if self.game.resumes(&link, context).is_some() => text!("unfinished").to_owned(),
            _ if mode.name == DAILY && streak > 0 => text!("note-streak", days = streak),
            Some(best) => text!(
                "note-best",
                result = words::result(best.result(&table), Scores::is_timed(&table))
            ),
            None => String::new(),
        }
    }

    fn control(&self, choice: Choice, width: i32, context: &Context) -> (&'static str, Look) {
        match choice {
            Choice::Continue => {
                let head = self.latest(context);
                let name = head.and_then(|head| head.mode.split('/').nth(1));
                let mode = self.listing.modes().find(|mode| Some(mode.name) == name);
                let summary = match head.is_some_and(|head| head.sets_record(context.today())) {
                    true => text!("continue-summary"),
                    false => text!("sets-no-record"),
                };
                let note = mode.map_or("", |mode| text!(mode.title)).to_owned();
                (text!("continue"), Look::Card { icon: Icon::PLAY, summary, note })
            }
            Choice::Mode(group, mode) => {
                let (summary, note) = (text!(mode.summary), self.note(group, mode, context));
                (text!(mode.title), Look::Card { icon: mode.icon, summary, note })
            }
            Choice::Option(scope, option, _) => {
                let (mut values, index) = self.values(scope, option, context);
                (text!(option.label), Look::Stepper(values.swap_remove(index).1))
            }
            Choice::Seed if context.typed_seed.is_empty() => (text!("set-seed"), Look::Button),
            Choice::Seed => {
                let (unit, words) =
                    (context.metrics.unit, text!("seed-is", seed = &context.typed_seed));
                let shown = context.atlas.shortened(&words, width - 6 * unit, Style::measure(unit));
                (text!("change-seed"), Look::Slot(shown))
            }
            Choice::Page(title, _) => (text!(title), Look::Button),
            Choice::OpenFile => (text!("open-file"), Look::Button),
            Choice::Code => (text!("enter-code"), Look::Button),
            Choice::Replays => (text!("replays"), Look::Button),
            Choice::Ladder => (text!("ladder"), Look::Button),
            Choice::Trophies => (text!("trophies"), Look::Button),
            Choice::Help => (text!("help"), Look::Button),
            Choice::Scores | Choice::Back => (text!("high-scores"), Look::Button),
        }
    }

    /// With the headings, and the poster's place.
    fn form(&self, context: &Context) -> (Form<Choice>, Vec<(&'static str, Rect)>, Rect) {
        let (metrics, unit, sections) =
            (context.metrics, context.metrics.unit, self.sections(context));
        let heading = |title: &str| if title.is_empty() { 0 } else { HEADING_UNITS * unit };
        let total = |(title, rows): &Section| {
            heading(title) + rows.iter().map(|row| height(row, metrics)).sum::<i32>()
        };
        let (tops, poster) = places(&Vec::from_iter(sections.iter().map(total)), metrics);
        let (mut form, mut headings, mut bottom) =
            (page::form(metrics, Choice::Back), Vec::new(), 0);
        for ((title, rows), mut column) in sections.into_iter().zip(tops) {
            headings.push((title, column.cut_top(heading(title))));
            for row in rows {
                let mut line = Rect {
                    h: height(&row, metrics) - 2 * unit,
                    ..column.cut_top(height(&row, metrics))
                };
                line.cut_left(if matches!(row[0], Choice::Option(.., true)) {
                    5 * unit
                } else {
                    0
                });
                for (index, &choice) in (0..).zip(&row) {
                    let place = line.column(index, row.len() as i32, 2 * unit);
                    let (label, look) = self.control(choice, place.w, context);
                    form.add(choice, place, label, look);
                }
            }
            bottom = column.y.max(bottom);
        }
        form.end_scrolling(bottom + 2 * unit);
        (form.in_listed_order(), headings, poster)
    }
}

impl Screen for Modes {
    /// When Continue comes or goes, the focus stays on what it was on.
    fn advance(&mut self, context: &Context, _effects: &mut Effects) {
        let has_unfinished = self.latest(context).is_some();
        let had_unfinished = std::mem::replace(&mut self.had_unfinished, has_unfinished);
        self.cursor.shift_focus(i32::from(has_unfinished) - i32::from(had_unfinished));
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let Some((choice, step)) = effects.operate(&self.form(context).0, input, &mut self.cursor)
        else {
            return;
        };
        let name = self.listing.name.to_owned();
        match choice {
            Choice::Back => effects.back(),
            Choice::Continue => {
                self.latest(context).into_iter().for_each(|head| effects.open(Route::Save(head.id)))
            }
            Choice::Mode(group, mode) => {
                effects.open(self.game.route(self.link(group, mode, context)))
            }
            Choice::Option(scope, option, _) => {
                let (key, (values, index)) =
                    (self.key(scope, option), self.values(scope, option, context));
                let (index, count) = (index as i32 + step, values.len() as i32);
                let is_named = matches!(option.values, Values::Named(_));
                let index =
                    if is_named { index.rem_euclid(count) } else { index.clamp(0, count - 1) };
                let value = values[index as usize].0.clone();
                effects.change_settings(move |settings| {
                    _ = settings.options.insert(key.clone(), value.clone())
                });
            }
            Choice::Page(_, data) => effects.open(Route::Page(name, data.to_owned())),
            Choice::OpenFile => effects.request(Request::OpenFile),
            Choice::Seed => effects.open(Route::Seed),
            Choice::Code => effects.open(Route::Code),
            Choice::Replays if self.listing.buttons.is_empty() => {
                effects.open(Route::PastGames(name))
            }
            Choice::Replays => effects.open(Route::Scores(LATEST.to_owned())),
            Choice::Ladder => effects.open(Route::Ladder(name)),
            Choice::Trophies => effects.open(Route::Trophies),
            Choice::Help => effects.open(Route::Help(name)),
            Choice::Scores => effects.open(Route::Scores(name)),
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (form, headings, poster) = self.form(context);
        self.listing.draw_poster(painter, poster);
        for (title, place) in headings {
            let style = Style::display(context.metrics.unit, painter.theme.accent);
            painter.text(title, place.moved(0, -form.scroll(&self.cursor)), style);
        }
        form.draw_scrolling(painter, &self.cursor);
        for (choice, mut card) in form.places(&self.cursor) {
            let Choice::Mode(group, mode) = choice else { continue };
            let table = self.game.table(&self.link(group, mode, context)).unwrap_or_default();
            let (medal, unit) =
                (trophies::best_medal(self.game, &table, &context.store), context.metrics.unit);
            // In the place of the mode's icon.
            painter.medal(medal, card.cut_left(21 * unit).moved(0, -7 * unit), unit);
        }
        page::draw_title_bar(painter, text!(self.listing.title));
        form.draw(painter, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        sentences([
            text!("menu"),
            text!(self.listing.title),
            &self.form(context).0.describe(&self.cursor),
        ])
    }
}
