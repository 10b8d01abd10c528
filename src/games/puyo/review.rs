//! How the review shows a pair: on its field beside the previews, and then each link that it pops.

use crate::bots::puyo::Verdict;
use crate::bots::review::puyo::{Dropped, with_pair};
use crate::bots::review::{Remark, Review};
use crate::bots::solving::puyo::make;
use crate::formats::task::{self, write_placements};
use crate::games::review::{Frame, Shown};
use crate::rules::exercise;
use crate::rules::exercise::puyo::{Goal, Run, Task};
use crate::rules::puyo::{Field, Pair, Placement, Puyo};
use crate::text::text;
use crate::ui::{Grid, Painter, Pose, Rect, Style};

struct Picture {
    field: Field,
    /// The field without the puyos that are pointed out.
    rest: Field,
    is_popping: bool,
    previews: Vec<Pair>,
    waiting: u32,
}

impl Picture {
    fn draw(&self, painter: &mut Painter, mut area: Rect) {
        let (unit, theme) = (painter.metrics.unit, painter.theme);
        area = area.inset(2 * unit);
        let cell = (area.w / (Field::WIDTH + 2)).min(area.h / Field::HEIGHT).max(1);
        let mut field =
            Rect { y: area.y, ..area.centered((Field::WIDTH + 2) * cell, Field::HEIGHT * cell) };
        let mut side = field.cut_right(2 * cell).inset_by(cell / 2, 0);
        side.cut_top(field.cut_top(cell).h);
        let grid = Grid { field, cell };
        painter.well(field, cell, theme.edge);
        for (x, y) in (0..Field::WIDTH).flat_map(|x| (0..Field::HEIGHT).map(move |y| (x, y))) {
            let Some(puyo) = self.field.get(x, y) else { continue };
            let is_marked = self.rest.get(x, y).is_none();
            let is_popping = is_marked && self.is_popping;
            let glow = if is_popping { 0.45 } else { 0.0 };
            painter.puyo(
                grid.square(x, y),
                puyo,
                Pose { glow, is_popping, ..Pose::in_field(&self.field, x, y) },
            );
            if is_marked && !is_popping {
                painter.outline(grid.square(x, y), (cell / 10).max(1), theme.text);
            }
        }
        for pair in &self.previews {
            for colour in [pair.partner, pair.pivot] {
                painter.puyo(side.cut_top(side.w), Puyo::Coloured(colour), Pose::default());
            }
            side.cut_top(cell / 2);
        }
        if self.waiting > 0 {
            let count = side.cut_bottom(9 * unit).inset_by(-cell / 4, 0);
            painter.text(
                &self.waiting.to_string(),
                count,
                Style::text(unit, theme.danger).centered(),
            );
            painter.puyo(side.cut_bottom(side.w), Puyo::Rock, Pose::default());
        }
    }
}

fn frames(played: &Dropped, line: &[Placement]) -> Vec<Frame> {
    let (mut field, mut frames) = (played.field, Vec::new());
    for (step, (&placement, &pair)) in line.iter().zip(&played.pairs).enumerate() {
        let mut add = |caption, field: Field, rest, is_popping| {
            let previews = played.pairs[step + 1..].to_vec();
            let picture = Picture { field, rest, is_popping, previews, waiting: played.waiting };
            let draw = Box::new(move |painter: &mut Painter, area| picture.draw(painter, area));
            frames.push(Frame { caption, board: field.to_rows().join("\n"), draw });
        };
        let before = field;
        field = with_pair(before, pair, placement);
        add(text!("step-pair", column = placement.x + 1), field, before, false);
        for number in 1.. {
            let (Some(link), whole) = (field.link(number), field) else { break };
            field.remove(&link);
            add(text!("step-link", number = number), whole, field, true);
            field.settle();
        }
    }
    frames
}

impl Shown for Dropped {
    fn name(&self) -> String {
        text!("pair-number", number = self.place.number)
    }

    fn lines(&self, verdict: &Verdict, _remark: &Remark) -> [Vec<Frame>; 2] {
        [frames(self, &[self.placement]), frames(self, &self.better(verdict))]
    }

    fn drill(&self, verdict: &Verdict) -> Option<String> {
        let (better, field) = (*self.better(verdict).first()?, self.field);
        let task = Task {
            field,
            pairs: self.pairs.to_vec(),
            rocks: self.waiting,
            goal: Goal::Sound,
            solution: vec![better],
        };
        let differs = with_pair(field, self.pairs[0], better)
            != with_pair(field, self.pairs[0], self.placement);
        (differs && make(&mut Run::new(task.clone()), better)).then_some(())?;
        let lines = task::write(&exercise::Task::Puyo(task));
        Some(format!("played {}\n{lines}", write_placements(&[self.placement])))
    }

    fn about(_review: &Review<Dropped>) -> Vec<String> {
        vec![text!("review-chains").to_owned()]
    }
}
