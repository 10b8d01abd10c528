//! The position, as the editor sees it.

use super::study::{KIT, Study};
use super::view;
use crate::games::falling::PracticeLog;
use crate::games::falling::editor::{EMPTY, Edited, Frame, Kit};
use crate::games::tetris::effects::Effects;
use crate::games::tetris::layout::Layout;
use crate::games::tetris::view::draw_preview;
use crate::rules::tetris::{Block, Kind, Mode, Rules};
use crate::shell::Context;
use crate::text::text;
use crate::ui::{Painter, Rect, Stage};

fn layout(stage: &Stage, context: &Context) -> Layout {
    Layout::of(&Rules::of(Mode::Practice), stage, context)
}

impl Edited for PracticeLog<Study> {
    fn kit(&self) -> &'static Kit {
        &KIT
    }

    fn letter_at(&self, (x, y): (i32, i32)) -> char {
        self.study().game().field().rows()[y as usize][x as usize].map_or(EMPTY, Block::letter)
    }

    fn queue(&self) -> String {
        self.study().game().chosen_queue().into_iter().map(Kind::letter).collect()
    }

    fn held(&self) -> char {
        self.study().game().held().map_or(EMPTY, Kind::letter)
    }

    fn edit(&mut self, step: &str) {
        self.perform(step);
    }

    fn name(&self, letter: char) -> String {
        Kind::from_letter(letter).map_or(text!("editor-grey-cell").to_owned(), |_| letter.into())
    }

    fn frame(&self, stage: &Stage, context: &Context) -> Frame {
        let Layout { solo, next, hold, .. } = layout(stage, context);
        Frame { solo, next, hold }
    }

    fn draw_position(&self, painter: &mut Painter, stage: &Stage, context: &Context) {
        let layout = layout(stage, context);
        view::draw(painter, &layout, self.study(), &Effects::default(), false);
        view::draw_words(painter, &layout, stage, self.study(), context);
    }

    fn draw_paint(&self, painter: &mut Painter, face: Rect, letter: char) {
        let cell = ((face.w - 6 * painter.metrics.unit) / 4).min(face.h / 3);
        match Kind::from_letter(letter) {
            Some(kind) => draw_preview(painter, face, cell, kind, true),
            None => painter.block(face.centered(2 * cell, 2 * cell), Block::Garbage),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::fumen::Page;
    use crate::games::falling::editor::tests::check_buttons;
    use crate::games::tetris::practice::pages::Bookmark;
    use crate::rules::random::Seed;
    use crate::rules::tetris::{Field, Setup};

    #[test]
    fn buttons_are_finger_sized_and_apart_in_play_and_in_the_editor() {
        let pages = Bookmark::new(vec![Page::new(Field::default()); 2], 0);
        let study = Study::new(Setup::new(Mode::Practice, Seed(1)), Some(pages));
        check_buttons(&PracticeLog::new(study, String::new()));
    }
}
