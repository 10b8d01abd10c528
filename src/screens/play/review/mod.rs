//! The review of a game of Tetris: its graph, its costliest placements, and trying one again.

mod graph;
mod layout;
mod placement;

use std::rc::Rc;

use super::open_replay;
use crate::bots::review::{Fault, Moves, Review, aim_of};
use crate::bots::tetris::Aim;
use crate::formats::replay::Purpose;
use crate::platform::Input;
use crate::rules::play::{Mode, Timeline};
use crate::screens::{Context, Goto, Screen, page};
use crate::ui::keys::{self, Command};
use crate::ui::{Cursor, Form, Look, Painter, Rect};
use layout::Layout;

/// Nothing else moves on this page, so it takes most of a frame.
const NODES_A_FRAME: u32 = 14_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Back,
    Fault(usize),
    TryAgain,
}

pub struct ReviewPage {
    timeline: Rc<Timeline>,
    aim: Aim,
    review: Review<Moves>,
    /// The rank of the fault that is shown.
    shown: usize,
    cursor: Cursor,
}

impl ReviewPage {
    pub fn new(timeline: Rc<Timeline>) -> ReviewPage {
        let aim = match timeline.replay().setup().mode {
            Mode::Tetris(mode) => aim_of(mode),
            Mode::Puyo(_) => Aim::Survival,
        };
        ReviewPage {
            review: Review::new(aim, Moves::of(timeline.clone())),
            timeline,
            aim,
            shown: 0,
            cursor: Cursor::on(0),
        }
    }

    fn faults(&self) -> &[Fault] {
        if self.review.is_done() { self.review.faults() } else { &[] }
    }

    fn pieces(&self) -> usize {
        self.timeline.end().play().pieces() as usize
    }

    fn heading(&self) -> String {
        let aim = match self.aim {
            Aim::Attack => "attack",
            Aim::Survival => "safety",
            Aim::Speed => "speed",
            Aim::Score => "score",
        };
        format!("Your stack, rated for {aim}")
    }

    /// The progress, or what was found.
    fn verdict(&self) -> String {
        match self.faults().get(self.shown) {
            _ if !self.review.is_done() => format!(
                "Reviewing: {}%",
                10 * (10 * self.review.worths().len() / self.pieces().max(1)).min(9)
            ),
            Some(fault) => {
                format!("Your {} {}", fault.played.placement.piece.kind().letter(), fault.reason)
            }
            None if self.pieces() == 0 => "No piece was placed".to_owned(),
            None => "No costly placement".to_owned(),
        }
    }

    fn form(&self, layout: &Layout, context: &Context) -> Form<Choice> {
        let (mut form, faults) = (page::form(context.metrics, Choice::Back), self.faults());
        for (rank, fault) in faults.iter().enumerate() {
            let tab =
                layout.tabs.column(rank as i32, faults.len() as i32, 2 * context.metrics.unit);
            form.add(Choice::Fault(rank), tab, &format!("Piece {}", fault.index + 1), Look::Button);
        }
        if !faults.is_empty() {
            form.add(Choice::TryAgain, layout.button, "Try it again from here", Look::Button);
        }
        form
    }
}

impl Screen for ReviewPage {
    fn think(&mut self, _context: &mut Context) {
        if !self.review.is_done() {
            self.review.think(NODES_A_FRAME);
            if !self.faults().is_empty() {
                self.cursor = Cursor::on(1);
            }
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let form = self.form(&Layout::new(context.metrics), context);
        let chosen = context.operate(&form, input, &mut self.cursor).map(|(choice, _)| choice);
        // A tab shows its fault as soon as a key moves along to it.
        let is_steering = matches!(input, Input::KeyDown { key, .. } if matches!(keys::command(key), Some(Command::Move { dy: 0, .. })));
        match chosen.or(form
            .focused(&self.cursor)
            .filter(|it| is_steering && matches!(it, Choice::Fault(_))))
        {
            Some(Choice::Fault(rank)) => self.shown = rank,
            Some(Choice::TryAgain) => {
                let entry = self.timeline.at_moment(self.faults().get(self.shown)?.played.moment);
                return Some(Goto::Open(open_replay(
                    Purpose::Continue,
                    self.timeline.replay().up_to(&entry),
                    context,
                )));
            }
            Some(Choice::Back) => return Some(Goto::Back),
            None => {}
        }
        page::is_back_key(input).then_some(Goto::Back)
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, layout) =
            (context.metrics.unit, painter.theme, Layout::new(context.metrics));
        let marks = Vec::from_iter(self.faults().iter().map(|fault| fault.index));
        let panel = if marks.is_empty() { layout.lone_graph } else { layout.graph };
        graph::draw(
            painter,
            panel,
            &self.heading(),
            self.review.worths(),
            self.pieces(),
            &marks,
            self.shown,
        );
        let line = if marks.is_empty() {
            Rect { y: panel.bottom() + 6 * unit, h: 16 * unit, ..panel }
        } else {
            layout.verdict
        };
        painter.heading(&self.verdict(), line, theme.text);
        if let Some(fault) = self.faults().get(self.shown) {
            let label = match fault.better.piece.kind() {
                kind if kind == fault.played.placement.piece.kind() => "Better".to_owned(),
                kind => format!("Better: the {}", kind.letter()),
            };
            let [yours, better] = [0, 1].map(|side| layout.fields.column(side, 2, 4 * unit));
            placement::draw(painter, yours, fault, fault.played.placement, "Yours", theme.danger);
            placement::draw(painter, better, fault, fault.better, &label, theme.accent);
            let mut tab = layout.tabs.column(self.shown as i32, marks.len() as i32, 2 * unit);
            painter.fill(tab.cut_bottom(unit).moved(0, 2 * unit), theme.accent);
        }
        page::draw(painter, "Review", &self.form(&layout, context), &self.cursor);
    }

    fn is_page(&self) -> bool {
        true
    }

    fn describe(&self, context: &Context) -> String {
        let fault = self.faults().get(self.shown).map(|fault| {
            format!(
                "Piece {}, fault {} of {}. ",
                fault.index + 1,
                self.shown + 1,
                self.faults().len()
            )
        });
        let focus = self.form(&Layout::new(context.metrics), context).describe(&self.cursor);
        format!(
            "Review. {}. {}{}. {focus}.",
            self.heading(),
            fault.unwrap_or_default(),
            self.verdict()
        )
    }

    fn is_moving(&self, _context: &Context) -> bool {
        !self.review.is_done()
    }
}
