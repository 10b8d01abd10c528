//! A game's characters, to be beaten one after another.

use crate::formats::link;
use crate::platform::Input;
use crate::shell::{Context, Effects, Game, Route, Screen, trophies};
use crate::store::Verdict;
use crate::text::text;
use crate::ui::{Cursor, Feeling, Icon, Look, Painter, Rect, Rival, Sheet, Tone};

pub struct LadderPage {
    game: &'static dyn Game,
    cursor: Cursor,
}

impl LadderPage {
    /// The first that is yet to be beaten has the focus.
    pub fn new(game: &'static dyn Game, context: &Context) -> LadderPage {
        let mut page = LadderPage { game, cursor: Cursor::default() };
        let levels = trophies::levels(game);
        page.cursor = Cursor::on(
            (1..levels).find(|&it| page.wins(it, context) == 0).unwrap_or(levels) as usize,
        );
        page
    }

    /// Against perfect play, a draw is as good as it gets.
    fn wins(&self, level: u32, context: &Context) -> u32 {
        let verdict = if self.game.is_unbeatable(level) { Verdict::Drawn } else { Verdict::Won };
        trophies::count_against(self.game.listing().name, level, verdict, &context.store)
    }

    /// With the place of each level's face. The back button chooses no level.
    fn sheet<'a>(&self, context: &'a Context) -> (Sheet<'a, Option<u32>>, Vec<Rect>) {
        let (mut sheet, levels, unit) =
            (context.sheet(None), trophies::levels(self.game), context.metrics.unit);
        let beaten = (1..=levels).filter(|&level| self.wins(level, context) > 0).count();
        sheet.paragraph(
            &text!(
                "ladder-progress",
                game = text!(self.game.listing().title),
                beaten = beaten,
                count = levels
            ),
            Tone::Dim,
        );
        let columns = sheet.columns(if levels > 4 { 2 } else { 1 });
        let face = |level: u32| {
            sheet.go_to(&columns, (level as usize - 1) * columns.len() / levels as usize);
            let details = match (self.wins(level, context), self.game.is_unbeatable(level)) {
                (0, true) => text!("ladder-draw", level = level),
                (wins, _) => text!("ladder-wins", level = level, wins = wins),
            };
            let face = sheet.column.cut_left(32 * unit);
            let row = sheet.control(
                Some(level),
                Rival::of(level, levels).name(),
                Look::Detailed(details),
            );
            sheet.column = Rect { x: face.x, w: sheet.column.w + face.w, ..sheet.column };
            Rect { x: face.x, w: 28 * unit, ..row }
        };
        let faces = (1..=levels).map(face).collect();
        (sheet, faces)
    }
}

impl Screen for LadderPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        match effects.operate(&self.sheet(context).0.form, input, &mut self.cursor) {
            Some((Some(level), _)) => effects.open(Route::Link(link::write(
                self.game.listing().name,
                "computer",
                [("level", level.to_string())],
            ))),
            Some((None, _)) => effects.back(),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let ((sheet, faces), unit) = (self.sheet(context), context.metrics.unit);
        let (focused, levels) = (sheet.form.focused(&self.cursor).flatten(), faces.len() as u32);
        sheet.draw_with(painter, text!("ladder"), &self.cursor, |painter, dy| {
            for (level, face) in (1..).zip(faces) {
                let (is_beaten, mut face) = (self.wins(level, context) > 0, face.moved(0, dy));
                let feeling = match focused == Some(level) {
                    true => Feeling::Glad,
                    false if is_beaten => Feeling::Worried,
                    false => Feeling::Calm,
                };
                painter.rival(Rival::of(level, levels), feeling, face);
                if is_beaten {
                    let badge = face.cut_bottom(11 * unit).cut_right(11 * unit);
                    painter.blob(badge, painter.theme.accent);
                    painter.icon(Icon::TICK, badge, unit, painter.theme.on_accent);
                }
            }
        });
    }

    fn describe(&self, context: &Context) -> String {
        self.sheet(context).0.describe(text!("ladder"), &self.cursor)
    }
}
