//! How the analysis board looks, and what it says to a screen reader.

use super::state::AnalysisScreen;
use crate::formats::pgn;
use crate::games::chess::board_view::{BoardView, SLIDE_MS};
use crate::games::chess::hand::PROMOTIONS;
use crate::games::chess::layout::BoardPlace;
use crate::games::chess::{arrows, wording};
use crate::rules::chess::{Move, Side, Square};
use crate::shell::Context;
use crate::text::text;
use crate::ui::words::sentences;
use crate::ui::{Painter, Rect, Style};

/// The opacity of the arrow of each of the engine's lines.
const ARROWS: [f32; 3] = [0.95, 0.65, 0.45];

impl AnalysisScreen {
    /// Whose move it is, or how the line has ended.
    fn state_words(&self) -> String {
        match self.game.ending() {
            _ if self.hand.promoting.is_some() => text!("promote").to_owned(),
            Some(ending) => wording::reason(ending).to_owned(),
            None => {
                text!("side-to-move", side = wording::side(self.game.position().side_to_move()))
            }
        }
    }

    /// The clock that the file gives for the move, and how far the engine has looked.
    fn figures(&self) -> [String; 2] {
        let clock = self.study.tree().note(self.at).command("clk");
        let clock = clock.map(|clock| {
            text!("analysis-clock", clock = clock.strip_prefix("0:").unwrap_or(clock))
        });
        let depth = match self.engine.depth {
            _ if self.engine.is_off => text!("engine-off").to_owned(),
            0 => String::new(),
            depth => text!("analysis-depth", depth = depth),
        };
        [clock.unwrap_or_default(), depth]
    }

    pub(super) fn show(&self, painter: &mut Painter, context: &Context) {
        let (layout, unit, theme) = (self.layout(context), painter.metrics.unit, painter.theme);
        let board = BoardView {
            place: layout.board,
            position: self.game.position(),
            hand: &self.hand,
            last_move: self.game.moves().last().copied().filter(|&m| m != Move::NULL),
            slide: context.progress(self.slid_at - 20.0, SLIDE_MS),
            hint: None,
            shows_focus: self.is_keyed,
        };
        self.draw_bar(painter, layout.bar);
        board.draw(painter);
        if self.hand.selected.is_none() {
            self.draw_arrows(painter, layout.board);
        }
        let score = match self.game.ending() {
            Some(_) => pgn::result(&self.game).replace("1/2", "½"),
            None => self.engine.advice.first().map(|best| best.score.clone()).unwrap_or_default(),
        };
        painter.heading(&score, layout.top.middle, theme.text);

        let (mut status, dim) =
            (layout.status.inset_by(unit, 0), Style::text(unit, theme.dim_text));
        let [clock, depth] = self.figures();
        painter.text(&depth, status.cut_right(painter.width(&depth, dim) + 3 * unit), dim.right());
        let state = match self.study.players() {
            _ if self.game.ending().is_some() || self.hand.promoting.is_some() => {
                self.state_words()
            }
            _ if !clock.is_empty() => clock,
            Some([first, second]) if self.game.moves().is_empty() => {
                text!("past-game", first = first, second = second)
            }
            _ => self.state_words(),
        };
        painter.text(
            &painter.shortened(&state, status.w, dim),
            status,
            Style::text(unit, theme.accent),
        );

        for (advice, mut row) in self.engine.advice.iter().zip(layout.lines) {
            let (chip, plain) =
                (row.cut_left(27 * unit).inset_by(0, unit), Style::text(unit, theme.text));
            painter.rounded(chip, theme.button);
            painter.text(&advice.score, chip, plain.centered());
            row.cut_left(3 * unit);
            painter.text(context.atlas.wrap(&advice.moves, row.w, plain)[0], row, plain);
        }
        self.list.draw(painter, layout.moves, self.at, &context.atlas);
        if self.list.is_empty() {
            painter.paragraph(text!("analysis-advice"), &mut layout.moves.inset(4 * unit), dim);
        }
        self.buttons(context).draw(painter, &self.cursor);
    }

    /// White's share grows from White's side.
    fn draw_bar(&self, painter: &mut Painter, bar: Rect) {
        let (theme, unit) = (painter.theme, painter.metrics.unit);
        let lead = match self.game.ending().map(|ending| ending.winner()) {
            _ if self.engine.is_off => return,
            Some(winner) => winner.map_or(0.0, |side| if side == Side::White { 1.0 } else { -1.0 }),
            None => self.engine.lead,
        };
        let (mut black, height) = (bar, (bar.h as f32 * (1.0 + lead) / 2.0) as i32);
        let white = if self.is_flipped { black.cut_top(height) } else { black.cut_bottom(height) };
        painter.border(bar.inset(-unit), theme.edge);
        painter.fill(white, theme.chessmen[0]);
        painter.fill(black, theme.chessmen[1].mixed(theme.chessmen[0], 0.15));
        painter.fill(bar.centered(bar.w + 2 * unit, unit), theme.accent);
    }

    /// The engine's, over those that the file draws with `[%cal Ge2e4,Rd1h5]`.
    fn draw_arrows(&self, painter: &mut Painter, board: BoardPlace) {
        let theme = painter.theme;
        for arrow in self.study.tree().note(self.at).command("cal").unwrap_or_default().split(',') {
            if let [_, a @ b'a'..=b'h', b @ b'1'..=b'8', c @ b'a'..=b'h', d @ b'1'..=b'8'] =
                *arrow.as_bytes()
            {
                let (from, to) = (Square::new(a - b'a', b - b'1'), Square::new(c - b'a', d - b'1'));
                arrows::between(painter, board, from, to, theme.marks[0].faded(0.8));
            }
        }
        for (advice, opacity) in self.engine.advice.iter().zip(ARROWS).rev() {
            arrows::draw(painter, board, advice.first, theme.accent.faded(opacity));
        }
    }

    pub(super) fn tell(&self) -> String {
        let (game, tree) = (&self.game, self.study.tree());
        let mut parts = Vec::from_iter(game.moves().last().map(|&m| {
            let before = game.position_at(game.moves().len() - 1);
            wording::announce(before, m)
        }));
        parts.extend(tree.branch(self.at).map(|_| text!("analysis-in-variation").to_owned()));
        parts.push(self.comment());
        if self.is_running {
            parts.push(match self.hand.promoting {
                Some((_, index)) => {
                    text!("promote-status", role = wording::role(PROMOTIONS[index]))
                }
                None => self.state_words(),
            });
            parts.push(wording::hand(&self.hand, game.position()));
            parts.extend(self.figures());
            parts.extend((1..).zip(&self.engine.advice).map(|(number, advice)| {
                text!(
                    "analysis-line",
                    number = number,
                    score = &advice.score,
                    moves = &advice.moves
                )
            }));
        }
        sentences(parts)
    }
}
