//! The review's page.

use std::rc::Rc;

use super::layout::Layout;
use super::{graph, placement};
use crate::bots::review::{Fault, Moves, Reason, Review, aim_of};
use crate::bots::tetris::Aim;
use crate::formats::replay::{self, Purpose};
use crate::platform::Input;
use crate::rules::play::{Mode, Timeline};
use crate::shell::{Context, Effects, Route, Screen};
use crate::text::text;
use crate::ui::keys::{self, Command};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Painter, Rect, page};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Back,
    Fault(usize),
    TryAgain,
}

struct ReviewPage {
    timeline: Rc<Timeline>,
    aim: Aim,
    review: Review<Moves>,
    /// The rank of the fault that is shown.
    shown: usize,
    cursor: Cursor,
}

/// The review of the replay in `link`.
pub fn open(link: &str, context: &Context) -> Option<Box<dyn Screen>> {
    let timeline = Rc::new(Timeline::new(replay::read(link).ok()?));
    let Mode::Tetris(mode) = timeline.replay().setup().mode else { return None };
    let aim = aim_of(mode, &timeline.replay().setup().tetris);
    let review = Review::new(aim, Moves::of(timeline.clone()), &context.jobs);
    Some(Box::new(ReviewPage { timeline, aim, review, shown: 0, cursor: Cursor::on(0) }))
}

fn message_of(reason: Reason) -> &'static str {
    match reason {
        Reason::TopsOut => "fault-tops-out",
        Reason::MissesPerfectClear => "fault-misses-perfect-clear",
        Reason::MissesSpinTriple => "fault-misses-spin-triple",
        Reason::MissesSpinDouble => "fault-misses-spin-double",
        Reason::BlocksWell => "fault-blocks-well",
        Reason::MakesHole => "fault-makes-hole",
        Reason::MissesQuad => "fault-misses-quad",
        Reason::MissesSpinSingle => "fault-misses-spin-single",
        Reason::CoversHole => "fault-covers-hole",
        Reason::LeavesHoleClosed => "fault-leaves-hole-closed",
        Reason::BreaksBackToBack => "fault-breaks-back-to-back",
        Reason::MissesClear => "fault-misses-clear",
        Reason::WastesT => "fault-wastes-t",
        Reason::BuildsTooHigh => "fault-builds-too-high",
        Reason::LeavesRoughSurface => "fault-leaves-rough-surface",
    }
}

impl ReviewPage {
    fn faults(&self) -> &[Fault] {
        if self.review.is_done() { self.review.faults() } else { &[] }
    }

    fn pieces(&self) -> usize {
        self.timeline.end().play().pieces() as usize
    }

    fn heading(&self) -> &'static str {
        match self.aim {
            Aim::Attack => text!("review-attack"),
            Aim::Survival => text!("review-safety"),
            Aim::Speed => text!("review-speed"),
            Aim::Score => text!("review-score"),
        }
    }

    /// The progress, or what was found.
    fn verdict(&self) -> String {
        let tenths = (10 * self.review.worths().len() / self.pieces().max(1)).min(9);
        match self.faults().get(self.shown) {
            _ if !self.review.is_done() => text!("reviewing", percent = 10 * tenths),
            Some(Fault { reason, played, .. }) => {
                text!(
                    message_of(*reason),
                    piece = played.placement.piece.kind().letter().to_string()
                )
            }
            None if self.pieces() == 0 => text!("review-empty").to_owned(),
            None => text!("review-clean").to_owned(),
        }
    }

    fn form(&self, layout: &Layout, context: &Context) -> Form<Choice> {
        let (mut form, faults) = (page::form(context.metrics, Choice::Back), self.faults());
        for (rank, fault) in faults.iter().enumerate() {
            let tab =
                layout.tabs.column(rank as i32, faults.len() as i32, 2 * context.metrics.unit);
            form.add(
                Choice::Fault(rank),
                tab,
                &text!("piece-number", number = fault.index + 1),
                Look::Button,
            );
        }
        if !faults.is_empty() {
            form.add(Choice::TryAgain, layout.button, text!("try-again"), Look::Button);
        }
        form
    }
}

impl Screen for ReviewPage {
    fn think(&mut self, context: &Context) {
        if !self.review.is_done() {
            self.review.advance(&context.jobs);
            if !self.faults().is_empty() {
                self.cursor = Cursor::on(1);
            }
        }
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let form = self.form(&Layout::new(context.metrics), context);
        let chosen = effects.operate(&form, input, &mut self.cursor).map(|(choice, _)| choice);
        // A tab shows its fault as soon as a key moves along to it.
        let is_steering = matches!(input, Input::KeyDown { key, .. } if matches!(keys::command(key), Some(Command::Move { dy: 0, .. })));
        match chosen.or(form
            .focused(&self.cursor)
            .filter(|it| is_steering && matches!(it, Choice::Fault(_))))
        {
            Some(Choice::Fault(rank)) => self.shown = rank,
            Some(Choice::TryAgain) => {
                let Some(fault) = self.faults().get(self.shown) else { return };
                let before =
                    self.timeline.replay().up_to(&self.timeline.at_moment(fault.played.moment));
                effects.open(Route::Text(replay::link(Purpose::Continue, &before)));
            }
            Some(Choice::Back) => effects.back(),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let (unit, theme, layout) =
            (context.metrics.unit, painter.theme, Layout::new(context.metrics));
        let marks = Vec::from_iter(self.faults().iter().map(|fault| fault.index));
        let panel = if marks.is_empty() { layout.lone_graph } else { layout.graph };
        graph::draw(
            painter,
            panel,
            self.heading(),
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
                kind if kind == fault.played.placement.piece.kind() => text!("better").to_owned(),
                kind => text!("better-piece", piece = kind.letter().to_string()),
            };
            let [yours, better] = [0, 1].map(|side| layout.fields.column(side, 2, 4 * unit));
            placement::draw(
                painter,
                yours,
                fault,
                fault.played.placement,
                text!("yours"),
                theme.danger,
            );
            placement::draw(painter, better, fault, fault.better, &label, theme.accent);
            let mut tab = layout.tabs.column(self.shown as i32, marks.len() as i32, 2 * unit);
            painter.fill(tab.cut_bottom(unit).moved(0, 2 * unit), theme.accent);
        }
        page::draw(painter, text!("review"), &self.form(&layout, context), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let fault = self.faults().get(self.shown).map(|fault| {
            text!(
                "review-status",
                number = fault.index + 1,
                rank = self.shown + 1,
                count = self.faults().len()
            )
        });
        let focus = self.form(&Layout::new(context.metrics), context).describe(&self.cursor);
        sentences([
            text!("review"),
            self.heading(),
            &fault.unwrap_or_default(),
            &self.verdict(),
            &focus,
        ])
    }
}
