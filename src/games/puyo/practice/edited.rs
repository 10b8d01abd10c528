//! The position, as the editor sees it.

use super::chain::Chain;
use super::study::{KIT, Study};
use super::view;
use crate::games::falling::PracticeLog;
use crate::games::falling::editor::{EMPTY, Edited, Frame, Kit};
use crate::games::falling::solo::draw_box;
use crate::games::puyo::animation::Animation;
use crate::games::puyo::view::layout;
use crate::games::puyo::{side_view, wording};
use crate::rules::puyo::Puyo;
use crate::shell::Context;
use crate::text::text;
use crate::ui::{Painter, Pose, Rect, Stage};

/// With puyos where they were painted.
pub fn sketched_chain(study: &Study) -> Option<Chain> {
    study.shows_numbers.then(|| Chain::held_by(*study.field()))?
}

impl Edited for PracticeLog<Study> {
    fn kit(&self) -> &'static Kit {
        &KIT
    }

    fn letter_at(&self, (x, y): (i32, i32)) -> char {
        self.study().field().get(x, y).map_or(EMPTY, Puyo::letter)
    }

    fn queue(&self) -> String {
        self.study().game().chosen_queue().iter().map(|colour| colour.letter()).collect()
    }

    fn edit(&mut self, step: &str) {
        self.perform(step);
    }

    fn name(&self, letter: char) -> String {
        Puyo::from_letter(letter).map_or("", wording::name).to_owned()
    }

    fn frame(&self, stage: &Stage, context: &Context) -> Frame {
        let (solo, next) = layout(stage, context);
        Frame { solo, next: Some(next), hold: None }
    }

    /// The falling pair heads the queue, and so leaves the whole field free to paint.
    fn draw_position(&self, painter: &mut Painter, stage: &Stage, context: &Context) {
        let ((solo, next), study) = (layout(stage, context), self.study());
        let inside = draw_box(painter, next, text!("queue-next"));
        side_view::draw_previews(painter, inside, study.game(), true, 2);
        view::draw_still(painter, solo.grid, study.field(), None);
        if let Some(chain) = sketched_chain(study) {
            view::draw_numbers(painter, solo.grid, &chain, &Animation::at_rest());
            view::draw_trigger(painter, solo.grid, &chain);
            view::draw_caption(painter, &solo, stage, &chain);
        }
    }

    fn draw_paint(&self, painter: &mut Painter, face: Rect, letter: char) {
        let side = face.w.min(face.h) * 4 / 5;
        if let Some(puyo) = Puyo::from_letter(letter) {
            painter.puyo(face.centered(side, side), puyo, Pose::default());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::falling::editor::tests::check_buttons;
    use crate::rules::puyo::{Game, Mode, Setup};
    use crate::rules::random::Seed;

    #[test]
    fn buttons_are_finger_sized_and_apart_in_play_and_in_the_editor() {
        let study = Study::new(Game::new(Setup::new(Mode::Practice, Seed(1))));
        check_buttons(&PracticeLog::new(study, String::new()));
    }
}
