//! The first screen.

use super::help::Help;
use super::scores::ScoreTables;
use super::settings::SettingsPage;
use super::sound_buttons::{SoundButton, add_settings_row};
use super::{Context, Goto, Screen, tetris, titles};
use crate::audio::Music;
use crate::formats::link::Start;
use crate::platform::Input;
use crate::rules::tetris::Mode;
use crate::ui::keys::Device;
use crate::ui::words::grouped;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style};

const LOGO: &str = include_str!("../../assets/sprites/logo.txt");
const LOGO_CELLS: (i32, i32) = (39, 6);

#[derive(Clone, Copy)]
enum Choice {
    Play(Mode),
    Level,
    Help,
    Scores,
    Settings,
    Sound(SoundButton),
}

pub struct Menu {
    cursor: Cursor,
    marathon_level: u32,
}

struct Layout {
    logo: Rect,
    picture: Rect,
    title: Rect,
    choices: Rect,
    hint: Rect,
}

fn row_gap(metrics: Metrics) -> i32 {
    metrics.unit * if metrics.safe.h < 200 * metrics.unit { 2 } else { 3 }
}

fn card_height(metrics: Metrics) -> i32 {
    metrics.target.max(metrics.safe.h / 9).clamp(28 * metrics.unit, 36 * metrics.unit)
}

impl Layout {
    fn new(metrics: Metrics) -> Layout {
        let unit = metrics.unit;
        let choices_height = 2 * card_height(metrics) + 3 * metrics.target + 4 * row_gap(metrics);
        let room = metrics.safe.inset(6 * unit);
        let is_wide = room.w >= 270 * unit && room.w > room.h;
        let (widest, tallest) = if is_wide { (340, 310) } else { (190, 400) };
        let mut area = room.centered(room.w.min(widest * unit), room.h.min(tallest * unit));
        let spare = area.h - choices_height;
        let hint = area.cut_bottom(if spare > 140 * unit { 22 * unit } else { 0 });
        let logo_height = |width: i32| width / LOGO_CELLS.0 * LOGO_CELLS.1 + 6 * unit;
        let title_height = if spare > 20 * unit { 22 * unit } else { 0 };

        let mut logo = Rect::default();
        if !is_wide || spare > 110 * unit {
            logo = area.cut_top(logo_height(area.w));
        }
        let mut picture = if is_wide {
            let left = area.cut_left(area.w * 3 / 7);
            area.cut_left(10 * unit);
            area = area.centered(area.w, title_height + choices_height);
            left
        } else {
            area.cut_top(area.h - title_height - choices_height)
        };
        if logo.h == 0 {
            logo = picture.cut_top(logo_height(picture.w));
        }
        Layout { logo, picture, title: area.cut_top(title_height), choices: area, hint }
    }
}

impl Menu {
    pub fn new() -> Menu {
        Menu { cursor: Cursor::on(0), marathon_level: 1 }
    }

    fn form(&self, context: &Context) -> Form<Choice> {
        let metrics = context.metrics;
        let mut form = Form::new(metrics);
        let mut column = Layout::new(metrics).choices;
        let mut row = |height| {
            let row = column.cut_top(height + row_gap(metrics));
            Rect { h: height, ..row }
        };
        for &mode in Mode::ALL {
            let look = Look::Card(tetris::summary(mode).to_owned());
            form.add(Choice::Play(mode), row(card_height(metrics)), tetris::title(mode), look);
            if mode == Mode::Marathon {
                let look = Look::Stepper(self.marathon_level.to_string());
                form.add(Choice::Level, row(metrics.target), "Marathon level", look);
            }
        }
        let pages = row(metrics.target);
        form.add(Choice::Help, pages.column(0, 2, 3 * metrics.unit), "How to play", Look::Button);
        form.add(Choice::Scores, pages.column(1, 2, 3 * metrics.unit), "High scores", Look::Button);
        add_settings_row(&mut form, row(metrics.target), Choice::Settings, Choice::Sound, context);
        form
    }

    fn focused_mode(&self, form: &Form<Choice>) -> Mode {
        match form.focused(&self.cursor) {
            Some(Choice::Play(mode)) => mode,
            _ => Mode::Marathon,
        }
    }
}

impl Screen for Menu {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let (choice, step) = context.operate(&self.form(context), input, &mut self.cursor)?;
        Some(Goto::Open(match choice {
            Choice::Play(mode) => {
                let level = (mode == Mode::Marathon).then_some(self.marathon_level);
                return Some(tetris::play(Start { level, ..Start::new(mode) }, context));
            }
            Choice::Level => {
                let levels = *Mode::Marathon.start_levels().end() as i32;
                self.marathon_level =
                    (self.marathon_level as i32 - 1 + step).rem_euclid(levels) as u32 + 1;
                return None;
            }
            Choice::Help => Box::new(Help::new(tetris::LESSONS, context)),
            Choice::Scores => Box::new(ScoreTables::new(None, context)),
            Choice::Settings => Box::new(SettingsPage::new()),
            Choice::Sound(button) => {
                button.toggle(context);
                return None;
            }
        }))
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme) = (context.metrics.unit, painter.theme);
        let Layout { logo, picture, title, hint, .. } = Layout::new(context.metrics);
        let form = self.form(context);

        let cell = logo.w / LOGO_CELLS.0;
        let letters = logo.centered(cell * LOGO_CELLS.0, 0);
        painter.lettering(LOGO, letters.x, logo.y + 2 * unit, cell);
        tetris::draw_poster(painter, picture.inset_by(0, 3 * unit));
        if title.h > 0 {
            let mut line = Rect { h: title.h - 4 * unit, ..title };
            let name = Style::display(2 * unit, theme.text);
            painter.raised_text(
                titles::TETRIS,
                line.cut_left(painter.width(titles::TETRIS, name) + 4 * unit),
                name,
            );
            if let Some(best) =
                context.store.scores().table(&tetris::table(self.focused_mode(&form))).first()
            {
                painter.text(
                    &format!("Best {}", grouped(best.score)),
                    line,
                    Style::text(unit, theme.dim_text).right(),
                );
            }
        }
        form.draw(painter, &self.cursor);
        if hint.h > 0 {
            let line = Rect { y: hint.y + 8 * unit, h: 14 * unit, ..hint };
            let words = match context.device {
                Device::Keyboard => "Arrows move · Enter chooses",
                Device::Gamepad => "A chooses · B goes back",
                Device::Touch => "",
            };
            painter.text(words, line, Style::text(unit, theme.dim_text).centered());
        }
    }

    fn music(&self, _context: &Context) -> Music {
        Music::Off
    }

    fn describe(&self, context: &Context) -> String {
        format!("Menu. {}. {}.", titles::TETRIS, self.form(context).describe(&self.cursor))
    }
}
