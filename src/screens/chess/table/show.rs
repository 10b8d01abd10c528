//! How the chess screen looks, and what it says to a screen reader.

use super::{Table, View};
use crate::formats::san;
use crate::rules::chess::Side;
use crate::screens::chess::board_view::BoardView;
use crate::screens::chess::hand::PROMOTIONS;
use crate::screens::chess::{LISTING, panel_view, share, wording};
use crate::screens::dialog::LOST;
use crate::screens::{Context, page, sentence};
use crate::ui::{Painter, Style};

const SLIDE_MS: f64 = 170.0;

impl Table {
    pub(super) fn slide(&self, context: &Context) -> f32 {
        context.progress(self.slid_at - 20.0, SLIDE_MS)
    }

    /// The state of the game, and a second line about the last thing that happened.
    fn message(&self) -> (String, String) {
        let (game, ply) = (self.sitting.game(), self.shown_ply());
        let last = ply
            .checked_sub(1)
            .map(|ply| wording::label(game.position_at(ply), self.sitting.played[ply].m));
        let remark = match (self.sitting.hint, game.ending()) {
            _ if !self.news.is_empty() => self.news.to_owned(),
            _ if self.looking_back.is_some() => last.unwrap_or_default().to_owned(),
            (Some(hint), _) => format!("Hint: {}", san::write(game.position(), hint)),
            (_, Some(ending)) => wording::reason(ending).to_owned(),
            _ => last.unwrap_or_default().to_owned(),
        };
        let state = match game.ending() {
            _ if self.looking_back.is_some() => "Looking back".to_owned(),
            Some(ending) => wording::verdict(ending).to_owned(),
            None if self.hand.promoting.is_some() => "Promote to".to_owned(),
            None if self.sitting.is_computers_turn() => "Thinking".to_owned(),
            None if self.sitting.is_thinking() => "Finding a hint".to_owned(),
            None => format!("{} to move", game.position().side_to_move().name()),
        };
        (state, remark)
    }

    pub(super) fn show(&self, painter: &mut Painter, context: &Context) {
        if self.view == View::Share {
            return page::draw(painter, share::TITLE, &share::form(context.metrics), &self.cursor);
        }
        let (unit, theme, layout) = (context.metrics.unit, painter.theme, self.layout(context));
        let (ply, position) = (self.shown_ply(), self.shown_position());
        let (state, remark) = self.message();
        let mut lines = layout
            .message
            .centered(layout.message.w, unit * if remark.is_empty() { 11 } else { 22 });
        painter.heading(&state, lines.cut_top(11 * unit), theme.text);
        painter.text(&remark, lines, Style::text(unit, theme.accent).centered());

        let near = if self.is_flipped { Side::Black } else { Side::White };
        for (strip, side) in layout.players.into_iter().zip([near.other(), near]) {
            panel_view::draw_player(painter, strip, &self.sitting, side, &position, ply);
        }
        panel_view::draw_moves(painter, layout.moves, &self.sitting, ply);
        self.buttons(context).draw(
            painter,
            &if self.view == View::Board { self.cursor } else { Default::default() },
        );
        let board = BoardView {
            place: layout.board,
            position: &position,
            hand: &self.hand,
            last_move: ply.checked_sub(1).map(|ply| self.sitting.played[ply].m),
            slide: self.slide(context),
            hint: self.sitting.hint.filter(|_| self.looking_back.is_none()),
            shows_focus: self.is_keyed
                && self.sitting.hint.is_none_or(|hint| hint.from() != self.hand.focus),
        };
        board.draw(painter);
        if let Some(dialog) = self.dialog() {
            let arrival =
                if self.view == View::Result { self.result_arrival(context) } else { 1.0 };
            dialog.draw(painter, context, &self.cursor, arrival);
        }
    }

    pub(super) fn tell(&self, context: &Context) -> String {
        let (game, position) = (self.sitting.game(), self.shown_position());
        let mut parts = vec![format!("{}.", LISTING.mode_title(self.sitting.start.mode.name()))];
        if self.view == View::Share {
            let focus = share::form(context.metrics).describe(&self.cursor);
            return format!("{} Paused. {}. {focus}.", parts[0], share::TITLE);
        }
        if let Some(ply) = self.shown_ply().checked_sub(1) {
            let played = &self.sitting.played[ply];
            parts.push(wording::announce(game.position_at(ply), played.m, &played.san));
        }
        if let Some(dialog) = self.dialog() {
            parts.push(dialog.describe(context, &self.cursor));
            return parts.join(" ");
        }
        let winner = game.ending().and_then(|ending| ending.winner());
        if winner.is_some() && winner == self.sitting.computer() {
            parts.push(sentence(LOST));
        }
        let (state, remark) = self.message();
        parts.push(match self.hand.promoting {
            Some((_, index)) => format!("{state} {}.", wording::role(PROMOTIONS[index])),
            None => format!("{state}."),
        });
        parts.extend((!remark.is_empty()).then(|| format!("{remark}.")));
        if let Some(square) = self.hand.selected {
            let mut targets: Vec<_> =
                self.hand.moves(&position).iter().map(|m| m.to().to_string()).collect();
            targets.dedup();
            let targets = if targets.is_empty() { "nowhere".to_owned() } else { targets.join(" ") };
            parts.push(format!(
                "Selected {}, to go to {targets}.",
                wording::square(&position, square)
            ));
        }
        parts.push(format!("{}.", wording::square(&position, self.hand.focus)));
        parts.join(" ")
    }
}
