//! The first screen: a tile for each game.

use super::modes::Modes;
use crate::audio::Music;
use crate::platform::Input;
use crate::screens::catalogue::{GAMES, title_of};
use crate::screens::records::RecordsPage;
use crate::screens::settings::SettingsPage;
use crate::screens::sound_buttons::{SoundButton, add_settings_row};
use crate::screens::tetris::Demo;
use crate::screens::{Context, Goto, Screen, import};
use crate::ui::keys::Device;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, Style};

const LOGO: &str = include_str!("../../../assets/sprites/logo.txt");
const LOGO_CELLS: (i32, i32) = (39, 6);

#[derive(Clone, Copy)]
enum Choice {
    Game(usize),
    Continue,
    Scores,
    Settings,
    Sound(SoundButton),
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
    fn new(context: &Context) -> Layout {
        let metrics = context.metrics;
        let Metrics { unit, target, .. } = metrics;
        let (room, gap, games) = (metrics.safe.inset(6 * unit), 4 * unit, GAMES.len() as i32);
        let is_wide = room.w > room.h && room.w >= 250 * unit;
        let (columns, widest) = if is_wide { (games, (125 * games).max(330)) } else { (2, 260) };
        let rows = (games + columns - 1) / columns;
        let width = room.w.min(widest * unit);
        let logo_cell = (width / LOGO_CELLS.0).min(room.h / 32).max(1);
        let banner = context.store.latest_unfinished("").map_or(0, |_| target + gap);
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
    cursor: Cursor,
    /// It plays in the first tile, in place of that poster.
    demo: Demo,
}

impl Home {
    /// An unfinished game has the focus, so that one press brings it back.
    pub fn new(context: &Context) -> Home {
        Home {
            cursor: Cursor::on(context.store.latest_unfinished("").map_or(0, |_| GAMES.len())),
            demo: Demo::new(context),
        }
    }

    fn form(context: &Context) -> Form<Choice> {
        let layout = Layout::new(context);
        let mut form = Form::new(context.metrics);
        for (index, tile) in layout.tiles.into_iter().enumerate() {
            form.add(Choice::Game(index), tile, GAMES[index].title, Look::Tile);
        }
        if let Some(mode) = context.store.latest_unfinished("") {
            form.add(
                Choice::Continue,
                layout.unfinished,
                &format!("Continue {}", title_of(mode)),
                Look::Button,
            );
        }
        form.add(Choice::Scores, layout.scores, "High scores", Look::Button);
        add_settings_row(&mut form, layout.settings, Choice::Settings, Choice::Sound, context);
        form
    }
}

impl Screen for Home {
    fn think(&mut self, context: &mut Context) {
        if self.is_moving(context) {
            self.demo.advance(context.now);
        }
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.demo.is_playing() && !context.reduces_motion()
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        if let Input::Paste(text) = input {
            return import::open(text.clone(), context);
        }
        Some(Goto::Open(match context.operate(&Self::form(context), input, &mut self.cursor)?.0 {
            Choice::Game(index) => Box::new(Modes::new(GAMES[index], context)),
            Choice::Continue => {
                return Some(Goto::Play(context.store.link_to_resume("")?));
            }
            Choice::Scores => Box::new(RecordsPage::new("", context)),
            Choice::Settings => Box::new(SettingsPage::new(None)),
            Choice::Sound(button) => {
                button.toggle(context);
                return None;
            }
        }))
    }

    fn return_to(&mut self, context: &mut Context) {
        context.clear_address();
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let unit = context.metrics.unit;
        let Layout { logo, tiles, hint, .. } = Layout::new(context);
        painter.lettering(LOGO, logo.x, logo.y, logo.w / LOGO_CELLS.0);
        Self::form(context).draw(painter, &self.cursor);
        for (index, (game, tile)) in GAMES.iter().zip(tiles).enumerate() {
            match Look::tile_picture(tile, unit) {
                area if index == 0 && area.h > 24 * unit && !context.reduces_motion() => {
                    self.demo.draw(painter, area)
                }
                area => game.draw_poster(painter, area),
            }
        }
        let words = match context.device {
            _ if hint.h == 0 => "",
            Device::Keyboard => "Arrows move · Enter chooses",
            Device::Gamepad => "A chooses · B goes back",
            Device::Touch => "",
        };
        painter.text(
            words,
            hint.moved(0, 4 * unit),
            Style::text(unit, painter.theme.dim_text).centered(),
        );
    }

    fn describe(&self, context: &Context) -> String {
        format!("Menu. {}.", Self::form(context).describe(&self.cursor))
    }

    fn music(&self, _context: &Context) -> Music {
        Music::Off
    }

    fn is_menu(&self) -> bool {
        true
    }
}
