//! One game's modes and options.

use std::cell::RefCell;
use std::rc::Rc;

use super::layout;
use super::seed::SeedPage;
use crate::audio::Music;
use crate::formats::text::percent_encoded;
use crate::platform::Input;
use crate::screens::catalogue::{GAMES, Listing, names_of, title_of};
use crate::screens::help::Help;
use crate::screens::play::result_text;
use crate::screens::records::{LATEST, RecordsPage};
use crate::screens::{Context, Goto, Screen, import, page};
use crate::store::Scores;
use crate::ui::{Cursor, Form, Look, Painter, Rect, Style};

/// The mode whose seed is the date.
const DAILY: &str = "daily";

#[derive(Clone, Copy)]
pub enum Choice {
    Back,
    Continue,
    Mode(usize),
    Dial(usize),
    Seed,
    Replays,
    Help,
    Scores,
}

pub struct Modes {
    game: &'static Listing,
    /// The index of each dial's value.
    values: Vec<usize>,
    seed: Rc<RefCell<String>>,
    had_unfinished: bool,
    cursor: Cursor,
}

impl Modes {
    pub fn new(game: &'static Listing, context: &Context) -> Modes {
        let values = game.dials.iter().map(|dial| dial.usual).collect();
        let had_unfinished = context.store.latest_unfinished(game.name).is_some();
        Modes { game, values, seed: Rc::default(), had_unfinished, cursor: Cursor::on(1) }
    }

    fn value(&self, dial: usize) -> &'static str {
        self.game.dials[dial].values.split(' ').nth(self.values[dial]).unwrap_or_default()
    }

    fn link(&self, mode: &str) -> String {
        let mut link = format!("{}/{mode}?", self.game.name);
        for (index, dial) in
            self.game.dials.iter().enumerate().filter(|(_, dial)| dial.modes.contains(&mode))
        {
            link += &format!("{}={}&", dial.option, self.value(index));
        }
        if !self.seed.borrow().is_empty() && mode != DAILY {
            link += &format!("seed={}", percent_encoded(&self.seed.borrow()));
        }
        link
    }

    /// The choices in order, a row at a time.
    fn rows(&self, context: &Context) -> Vec<Vec<Choice>> {
        let mut rows = Vec::from_iter(
            context.store.latest_unfinished(self.game.name).map(|_| vec![Choice::Continue]),
        );
        for (index, mode) in self.game.modes.iter().enumerate() {
            rows.push(vec![Choice::Mode(index)]);
            let dials = self
                .game
                .dials
                .iter()
                .enumerate()
                .filter(|(_, dial)| dial.modes.last() == Some(&mode.name));
            rows.extend(dials.map(|(index, _)| vec![Choice::Dial(index)]));
        }
        if !self.game.buttons.is_empty() {
            rows.push(vec![Choice::Seed, Choice::Replays]);
        }
        rows.push(vec![Choice::Help, Choice::Scores]);
        rows
    }

    /// That a game waits, or else the best result, or for the Daily its streak.
    fn note(&self, mode: &str, context: &Context) -> String {
        let streak = context.store.history().streak(context.today());
        let (key, table) = names_of(&self.link(mode), context);
        match context.store.scores().table(&table).first() {
            _ if context.store.has_unfinished(&key) => "Unfinished".to_owned(),
            _ if mode == DAILY && streak > 0 => format!("Streak {streak}"),
            Some(best) => {
                format!("Best {}", result_text(best.result(&table), Scores::is_timed(&table)))
            }
            None => String::new(),
        }
    }

    fn control(&self, choice: Choice, width: i32, context: &Context) -> (&'static str, Look) {
        match choice {
            Choice::Continue => {
                let note = context
                    .store
                    .latest_unfinished(self.game.name)
                    .map(title_of)
                    .unwrap_or_default();
                let note = note.trim_start_matches(self.game.title).trim_ascii().to_owned();
                ("Continue", Look::Card { summary: "Your unfinished game", note })
            }
            Choice::Mode(index) => {
                let mode = &self.game.modes[index];
                (
                    mode.title,
                    Look::Card { summary: mode.summary, note: self.note(mode.name, context) },
                )
            }
            Choice::Dial(index) => {
                let value = self.value(index);
                let title = GAMES.iter().find(|game| game.name == value).map(|game| game.title);
                let value = title.unwrap_or(if value == "0" { "Off" } else { value });
                (self.game.dials[index].label, Look::Stepper(value.to_owned()))
            }
            Choice::Seed if self.seed.borrow().is_empty() => ("Set a seed", Look::Button),
            Choice::Seed => {
                let (unit, words) = (context.metrics.unit, format!("Seed {}", self.seed.borrow()));
                (
                    "Change",
                    Look::Slot(context.atlas.shortened(
                        &words,
                        width - 6 * unit,
                        Style::measure(unit),
                    )),
                )
            }
            Choice::Replays => ("Replays", Look::Button),
            Choice::Help => ("How to play", Look::Button),
            Choice::Scores | Choice::Back => ("High scores", Look::Button),
        }
    }

    /// With the poster's place.
    fn form(&self, context: &Context) -> (Form<Choice>, Rect) {
        let (mut form, gap) = (page::form(context.metrics, Choice::Back), 3 * context.metrics.unit);
        let rows = self.rows(context);
        let (poster, places) = layout::places(&rows, context.metrics);
        for (row, place) in rows.iter().zip(&places) {
            for (index, &choice) in (0..).zip(row) {
                let place = place.column(index, row.len() as i32, gap);
                let (label, look) = self.control(choice, place.w, context);
                form.add(choice, place, label, look);
            }
        }
        form.end_scrolling(places.iter().map(|place| place.bottom()).max().unwrap_or(0) + gap);
        let is_split = places.iter().any(|place| place.x != places[0].x);
        (if is_split { form.in_listed_order() } else { form }, poster)
    }
}

impl Screen for Modes {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        if let Input::Paste(text) = input {
            return import::open(text.clone(), context);
        }
        if page::is_back_key(input) {
            return Some(Goto::Back);
        }
        Some(match context.operate(&self.form(context).0, input, &mut self.cursor)? {
            (Choice::Back, _) => Goto::Back,
            (Choice::Continue, _) => Goto::Play(context.store.link_to_resume(self.game.name)?),
            (Choice::Mode(index), _) => Goto::Play(self.link(self.game.modes[index].name)),
            (Choice::Dial(index), step) => {
                let count = self.game.dials[index].values.split(' ').count() as i32;
                self.values[index] = (self.values[index] as i32 + step).rem_euclid(count) as usize;
                return None;
            }
            (Choice::Seed, _) => Goto::Open(Box::new(SeedPage::new(self.seed.clone()))),
            (Choice::Replays, _) => Goto::Open(Box::new(RecordsPage::new(LATEST, context))),
            (Choice::Help, _) => Goto::Open(Box::new(Help::new(self.game, context))),
            (Choice::Scores, _) => Goto::Open(Box::new(RecordsPage::new(self.game.name, context))),
        })
    }

    fn return_to(&mut self, context: &mut Context) {
        context.clear_address();
        // Continue has come or gone, and the focus stays on what it was on.
        let has_unfinished = context.store.latest_unfinished(self.game.name).is_some();
        let shift = i32::from(has_unfinished)
            - i32::from(std::mem::replace(&mut self.had_unfinished, has_unfinished));
        self.cursor.shift_focus(shift);
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (form, poster) = self.form(context);
        self.game.draw_poster(painter, poster);
        page::draw(painter, self.game.title, &form, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        format!("Menu. {}. {}.", self.game.title, self.form(context).0.describe(&self.cursor))
    }

    fn music(&self, _context: &Context) -> Music {
        self.game.tune.map_or(Music::Off, Music::Ready)
    }

    fn is_menu(&self) -> bool {
        true
    }
}
