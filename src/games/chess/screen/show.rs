//! How the chess screen looks, and what it says to a screen reader.

use super::state::ChessScreen;
use crate::games::chess::board::material_lead;
use crate::games::chess::board_view::{BoardView, SLIDE_MS};
use crate::games::chess::hand::PROMOTIONS;
use crate::games::chess::{panel_view, wording};
use crate::rules::chess::{Move, Side};
use crate::shell::Context;
use crate::store::Scenery;
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Feeling, Painter, Rival};

impl ChessScreen {
    pub(super) fn slide(&self, context: &Context) -> f32 {
        context.progress(self.slid_at - 20.0, SLIDE_MS)
    }

    /// The state of the game, and a second line about the last thing that happened.
    fn message(&self) -> (String, String) {
        let (game, ply) = (self.session.game(), self.shown_ply());
        let last = ply
            .checked_sub(1)
            .map(|ply| wording::label(game.position_at(ply), self.session.played()[ply].m));
        let remark = match (self.session.hint, game.ending()) {
            _ if self.hand.promoting.is_some() => String::new(),
            _ if !self.news.is_empty() => self.news.to_owned(),
            _ if self.looking_back.is_some() => last.unwrap_or_default().to_owned(),
            _ if self.hand.premove.is_some() => text!("premove").to_owned(),
            (Some(hint), _) => text!("hint-move", san = wording::notation(game.position(), hint)),
            (_, Some(ending)) => wording::reason(ending).to_owned(),
            _ => last.unwrap_or_default().to_owned(),
        };
        let state = match game.ending() {
            _ if self.looking_back.is_some() => text!("looking-back").to_owned(),
            Some(ending) => wording::verdict(ending).to_owned(),
            None if self.hand.promoting.is_some() => text!("promote").to_owned(),
            None if self.session.turns.is_computers_turn() => text!("thinking").to_owned(),
            None if self.session.is_thinking() => text!("finding-hint").to_owned(),
            None => text!("side-to-move", side = wording::side(game.position().side_to_move())),
        };
        (state, remark)
    }

    /// The computer's, which goes by the material and by check.
    fn face(&self, side: Side, context: &Context) -> Option<(Rival, Feeling)> {
        let (position, winner) =
            (self.shown_position(), self.session.game().ending().and_then(|it| it.winner()));
        let feeling = match material_lead(position, side) {
            _ if winner == Some(side) => Feeling::Glad,
            _ if winner.is_some() || position.is_check() && position.side_to_move() == side => {
                Feeling::Hurt
            }
            2.. => Feeling::Glad,
            ..=-2 => Feeling::Worried,
            _ => Feeling::Calm,
        };
        let is_shown =
            self.session.computer() == Some(side) && context.settings().scenery != Scenery::Off;
        is_shown.then(|| (self.session.rival(), feeling))
    }

    pub(super) fn show(&self, painter: &mut Painter, context: &Context) {
        let (layout, turns) = (self.layout(context), &self.session.turns);
        let (ply, position) = (self.shown_ply(), self.shown_position());
        let (state, remark) = self.message();
        let is_unranked = remark.is_empty()
            && self.hand.promoting.is_none()
            && self.session.head.record_until.is_some();
        let remark = if is_unranked { text!("no-record") } else { &remark };
        panel_view::draw_message(painter, layout.message, &state, remark);

        let near = if self.is_flipped { Side::Black } else { Side::White };
        for (strip, side) in layout.players.into_iter().zip([near.other(), near]) {
            let (name, clock) =
                (&self.session.name(side), turns.clocks.map(|left| left[side as usize]));
            panel_view::draw_player(
                painter,
                strip,
                turns.board(),
                panel_view::Player { side, name, face: self.face(side, context), clock },
                ply,
            );
        }
        panel_view::draw_moves(painter, layout.moves, turns.board(), ply);
        self.buttons(context).draw(painter, &self.cursor);
        let last_move = ply.checked_sub(1).map(|ply| self.session.played()[ply].m);
        let board = BoardView {
            place: layout.board,
            position,
            hand: &self.hand,
            last_move: last_move.filter(|&m| m != Move::NULL),
            slide: self.slide(context),
            hint: self.session.hint.or(self.hand.premove).filter(|_| self.looking_back.is_none()),
            shows_focus: self.is_keyed
                && self.session.hint.is_none_or(|hint| hint.from() != self.hand.focus),
        };
        board.draw(painter);
        self.flourish.iter().for_each(|it| it.draw(painter, layout.board, context));
    }

    pub(super) fn tell(&self) -> String {
        let (game, position) = (self.session.game(), self.shown_position());
        let mut parts = Vec::from_iter(self.shown_ply().checked_sub(1).map(|ply| {
            let played = &self.session.played()[ply];
            wording::announce(game.position_at(ply), played.m)
        }));
        if !self.session.turns.is_running() {
            return sentences(parts);
        }
        let winner = game.ending().and_then(|ending| ending.winner());
        parts.extend(
            (winner.is_some() && winner == self.session.computer())
                .then(|| text!("game-over").to_owned()),
        );
        let (state, remark) = self.message();
        parts.push(match self.hand.promoting {
            Some((_, index)) => text!("promote-status", role = wording::role(PROMOTIONS[index])),
            None => state,
        });
        parts.push(remark);
        parts.push(wording::hand(&self.hand, position));
        sentences(parts)
    }
}
