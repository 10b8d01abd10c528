//! The board on which a move is tried again.

use crate::audio::Sound;
use crate::bots::review::Review;
use crate::bots::review::chess::Ply;
use crate::formats::fen;
use crate::formats::link;
use crate::formats::text::percent_encoded;
use crate::games::chess::board::sounds_of;
use crate::games::chess::board_view::BoardView;
use crate::games::chess::hand::{Hand, Pick};
use crate::games::chess::layout::Layout;
use crate::games::chess::wording;
use crate::games::review::{Subject, Trial};
use crate::platform::Input;
use crate::rules::chess::{Move, Position, Side};
use crate::shell::{Context, Effects, Route};
use crate::text::text;
use crate::ui::{Painter, Style, TopBar};

pub struct BoardTrial {
    ply: Ply,
    hand: Hand,
    made: Option<Move>,
    is_keyed: bool,
}

impl BoardTrial {
    pub fn new(ply: Ply) -> BoardTrial {
        BoardTrial { hand: Hand::new(ply.played.from()), ply, made: None, is_keyed: false }
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.metrics, self.ply.before().side_to_move() == Side::Black)
    }

    fn position(&self) -> Position {
        self.made.map_or(*self.ply.before(), |m| self.ply.before().after(m))
    }
}

impl Trial for BoardTrial {
    fn restart(&mut self, _context: &Context) {
        *self = BoardTrial::new(self.ply.clone());
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let (board, position) = (self.layout(context).board, self.ply.before());
        self.is_keyed |= matches!(input, Input::KeyDown { .. });
        let pick = if self.made.is_some() {
            Pick::Nothing
        } else {
            self.hand.take(input, board, position)
        };
        match pick {
            Pick::Nothing => {}
            Pick::Refused => effects.sounds.push(Sound::Refuse),
            Pick::Move(m) | Pick::Dropped(m) => {
                effects.sounds.extend(sounds_of(position, m));
                self.made = Some(m);
            }
        }
    }

    fn comparison(&self) -> Option<Box<dyn Subject>> {
        let again = Ply { played: self.made?, ..self.ply.clone() };
        Some(Box::new(Review::new(vec![self.ply.clone(), again])))
    }

    fn play_on(&self) -> Option<Route> {
        let position = self.ply.before();
        let side = position.side_to_move().name().to_lowercase();
        Some(Route::Link(link::write(
            "chess",
            "computer",
            [("side", side), ("fen", percent_encoded(&fen::write(position)))],
        )))
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        self.layout(context).top
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let layout = self.layout(context);
        let view = BoardView {
            place: layout.board,
            position: &self.position(),
            hand: &self.hand,
            last_move: self.made.or(self.ply.last_move()),
            slide: 1.0,
            hint: None,
            shows_focus: self.is_keyed,
        };
        view.draw(painter);
        let style = Style::text(painter.metrics.unit, painter.theme.text).centered();
        painter.text(text!("try-prompt"), layout.message, style);
    }

    fn describe(&self) -> String {
        wording::hand(&self.hand, self.ply.before())
    }

    fn board(&self) -> String {
        wording::board(&self.position())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        false
    }
}
