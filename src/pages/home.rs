//! The first screen: a tile for each game.

use super::today;
use crate::platform::Input;
use crate::shell::{
    Context, Demo, Effects, Games, Route, Screen, SoundButton, add_settings_row, title_of,
};
use crate::text::text;
use crate::ui::keys::Device;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style};

const LOGO: &str = include_str!("../../assets/sprites/logo.txt");
const LOGO_CELLS: (i32, i32) = (39, 6);

#[derive(Clone, Copy)]
enum Choice {
    Game(usize),
    Continue,
    Unfinished,
    Lesson(&'static str),
    Skip,
    Scores,
    Today,
    Settings,
    Sound(SoundButton),
}

/// With storage full, the list is also where room is made.
fn has_unfinished(context: &Context) -> bool {
    context.store.unfinished().next().is_some() || context.store.is_full()
}

/// The mark that is set once the first lesson has been skipped.
const WELCOMED: &str = "welcomed";

fn is_first_visit(context: &Context) -> bool {
    context.store.is_empty()
        && !context.store.is_full()
        && *context.store.progress() == Default::default()
}

struct Layout {
    logo: Rect,
    tiles: Vec<Rect>,
    unfinished: Rect,
    scores: Rect,
    settings: Rect,
    hint: Rect,
}

impl Layout {
    fn new(games: i32, context: &Context) -> Layout {
        let metrics = context.metrics;
        let Metrics { unit, target, .. } = metrics;
        let (room, gap) = (metrics.safe.inset(6 * unit), 4 * unit);
        let is_wide = room.w > room.h && room.w >= 250 * unit;
        let (columns, widest) = if is_wide { (games, (125 * games).max(330)) } else { (2, 260) };
        let rows = (games + columns - 1) / columns;
        let width = room.w.min(widest * unit);
        let logo_cell = (width / LOGO_CELLS.0).min(room.h / 32).max(1);
        let banner =
            if has_unfinished(context) || is_first_visit(context) { target + gap } else { 0 };
        let footer = banner + if is_wide { target } else { 2 * target + gap };
        let hint_height = if room.h >= 260 * unit { 22 * unit } else { 0 };
        let others = (LOGO_CELLS.1 + 1) * logo_cell + 2 * gap + footer + hint_height;
        let tile_height =
            ((room.h - others) / rows).min((width / columns * 17 / 10).min(190 * unit));

        let mut area = room.centered(width, others + rows * tile_height);
        let logo = area
            .cut_top((LOGO_CELLS.1 + 1) * logo_cell + gap)
            .centered(LOGO_CELLS.0 * logo_cell, LOGO_CELLS.1 * logo_cell);
        let hint = area.cut_bottom(hint_height);
        let grid = area.cut_top(rows * tile_height + gap);
        let tile =
            |index| {
                Rect { h: tile_height - gap, ..grid.moved(0, index / columns * tile_height) }
                    .column(index % columns, columns, gap)
            };
        let unfinished = Rect { h: target, ..area.cut_top(banner) };
        let (scores, settings) = if is_wide {
            (area.column(0, 2, gap), area.column(1, 2, gap))
        } else {
            (area.cut_top(target), area.cut_bottom(target))
        };
        Layout { logo, tiles: (0..games).map(tile).collect(), unfinished, scores, settings, hint }
    }
}

pub struct Home {
    games: Games,
    cursor: Cursor,
    demos: Vec<Option<Box<dyn Demo>>>,
}

impl Home {
    /// An unfinished game has the focus, so that one press brings it back.
    pub fn new(games: Games, context: &Context) -> Home {
        let cursor = Cursor::on(context.store.unfinished().next().map_or(0, |_| games.len()));
        Home { games, cursor, demos: games.iter().map(|game| game.demo(context)).collect() }
    }

    fn form(&self, context: &Context) -> Form<Choice> {
        let (metrics, mut layout) =
            (context.metrics, Layout::new(self.games.len() as i32, context));
        let (mut form, unit) = (Form::new(metrics), metrics.unit);
        for (index, (game, tile)) in self.games.iter().zip(layout.tiles).enumerate() {
            form.add(Choice::Game(index), tile, text!(game.listing().title), Look::Tile);
        }
        let count = context.store.unfinished().count();
        let mut all = if context.store.is_full() {
            text!("storage-full").to_owned()
        } else {
            text!("all-games", count = count)
        };
        if let Some(head) = context.store.unfinished().next() {
            let mut rest = layout.unfinished;
            layout.unfinished = rest.cut_right((rest.w / 4).min(80 * unit));
            rest.cut_right(3 * unit);
            let fits = |label: &String, place: Rect| {
                context.atlas.width(label, Style::measure(unit)) + 4 * unit <= place.w
            };
            let title = title_of(self.games, &head.mode);
            let labels = match head.sets_record(context.today()) {
                true => [text!("continue-game", title = &title), title],
                false => [
                    text!("continue-no-record", title = &title),
                    text!("continue-no-record-short").to_owned(),
                ],
            };
            let label = labels.into_iter().find(|label| fits(label, rest));
            form.add(
                Choice::Continue,
                rest,
                label.as_deref().unwrap_or(text!("continue")),
                Look::Button,
            );
            if !fits(&all, layout.unfinished) {
                all = if context.store.is_full() {
                    text!("full").to_owned()
                } else {
                    count.to_string()
                };
            }
        }
        if has_unfinished(context) {
            form.add(
                Choice::Unfinished,
                layout.unfinished,
                text!("unfinished-games"),
                Look::Slot(all),
            );
        }
        if let Some(link) = self
            .games
            .iter()
            .find_map(|game| game.first_lesson())
            .filter(|_| is_first_visit(context))
        {
            let skip = layout.unfinished.cut_right((layout.unfinished.w / 4).min(80 * unit));
            layout.unfinished.cut_right(3 * unit);
            let is_roomy = layout.unfinished.w >= 170 * unit;
            let label = if is_roomy { text!("welcome") } else { text!("welcome-short") };
            form.add(Choice::Lesson(link), layout.unfinished, label, Look::Button);
            form.add(Choice::Skip, skip, text!("skip"), Look::Button);
        }
        let [scores, tasks] = [0, 1].map(|index| layout.scores.column(index, 2, 3 * unit));
        form.add(Choice::Scores, scores, text!("high-scores"), Look::Button);
        // With no drill due, one task is done before the day has begun.
        let label = match today::done(context) {
            [false, false, _] => text!("today").to_owned(),
            done => text!("today-count", done = done.iter().filter(|&&it| it).count()),
        };
        form.add(Choice::Today, tasks, &label, Look::Button);
        add_settings_row(&mut form, layout.settings, Choice::Settings, Choice::Sound, context);
        form
    }
}

impl Screen for Home {
    fn think(&mut self, context: &Context) {
        if self.is_moving(context) {
            self.demos.iter_mut().flatten().for_each(|demo| demo.advance(context.now));
        }
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.demos.iter().flatten().any(|demo| demo.is_playing()) && !context.reduces_motion()
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let Some((choice, _)) = effects.operate(&self.form(context), input, &mut self.cursor)
        else {
            return;
        };
        match choice {
            Choice::Game(index) => {
                effects.open(Route::Modes(self.games[index].listing().name.into()))
            }
            Choice::Continue => context
                .store
                .unfinished()
                .take(1)
                .for_each(|head| effects.open(Route::Save(head.id))),
            Choice::Unfinished => effects.open(Route::Games),
            Choice::Lesson(link) => {
                self.cursor = Cursor::on(0);
                effects.open(Route::Link(link.to_owned()));
            }
            Choice::Skip => {
                effects.change_progress(|progress| progress.award(WELCOMED, 1));
                self.cursor = Cursor::on(0);
            }
            Choice::Scores => effects.open(Route::Scores(String::new())),
            Choice::Today => effects.open(Route::Today),
            Choice::Settings => effects.open(Route::Settings(None)),
            Choice::Sound(button) => effects.change_settings(button.toggle(context)),
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let unit = context.metrics.unit;
        let Layout { logo, tiles, hint, .. } = Layout::new(self.games.len() as i32, context);
        painter.lettering(LOGO, logo.x, logo.y, logo.w / LOGO_CELLS.0);
        self.form(context).draw(painter, &self.cursor);
        for ((game, demo), tile) in self.games.iter().zip(&self.demos).zip(tiles) {
            match (Look::tile_picture(tile, unit), demo) {
                (area, Some(demo)) if area.h > 24 * unit && !context.reduces_motion() => {
                    demo.draw(painter, area)
                }
                (area, _) => game.listing().draw_poster(painter, area),
            }
        }
        let words = match context.device {
            _ if hint.h == 0 => "",
            Device::Keyboard => text!("menu-keys"),
            Device::Gamepad => text!("menu-pad"),
            Device::Touch => "",
        };
        painter.text(
            words,
            hint.moved(0, 4 * unit),
            Style::text(unit, painter.theme.dim_text).centered(),
        );
    }

    fn describe(&self, context: &Context) -> String {
        sentences([text!("menu"), &self.form(context).describe(&self.cursor)])
    }
}
