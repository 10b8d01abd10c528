//! What the screen keeps beside the game.

use crate::audio::Sound;
use crate::games::chess::flourish::Flourish;
use crate::games::chess::hand::Hand;
use crate::games::chess::layout::Layout;
use crate::games::chess::panel_view;
use crate::games::chess::session::ChessSession;
use crate::rules::chess::{Position, Side, Square};
use crate::shell::{Context, Effects};
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::{Cursor, Form, Icon};

pub struct ChessScreen {
    pub(super) session: ChessSession,
    pub(super) hand: Hand,
    /// On the tools' buttons.
    pub(super) cursor: Cursor,
    pub(super) is_flipped: bool,
    /// Whether keys were used last, so that their square is marked.
    pub(super) is_keyed: bool,
    /// The plies on show, while the player looks back through the game.
    pub(super) looking_back: Option<usize>,
    /// Pixels of the wheel that have not yet made a step.
    pub(super) wheeled: i32,
    /// When the move on show began to slide.
    pub(super) slid_at: f64,
    pub(super) flourish: Option<Flourish>,
    /// The plies when the screen last caught up with the game.
    known: usize,
    /// A word on the last thing that the player asked for.
    pub(super) news: &'static str,
}

impl ChessScreen {
    pub fn new(session: ChessSession) -> ChessScreen {
        let mut screen = ChessScreen {
            hand: Hand::new(Square::new(4, 1)),
            cursor: Cursor::default(),
            is_flipped: false,
            is_keyed: false,
            looking_back: None,
            wheeled: 0,
            slid_at: f64::MIN,
            flourish: None,
            known: session.played().len(),
            news: if session.head.is_listed { text!("game-resumed") } else { "" },
            session,
        };
        screen.face_the_player();
        screen
    }

    /// A game that came by link is seen from the side that is to answer it.
    pub(super) fn face_the_player(&mut self) {
        let answering = self.session.answering().filter(|_| !self.session.turns.is_over());
        self.is_flipped =
            self.session.computer().map(Side::other).or(answering) == Some(Side::Black);
        self.hand = Hand::new(Square::new(4, if self.is_flipped { 6 } else { 1 }));
    }

    pub(super) fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.metrics, self.is_flipped)
    }

    pub(super) fn shown_ply(&self) -> usize {
        self.looking_back.unwrap_or(self.session.played().len())
    }

    pub(super) fn shown_position(&self) -> &Position {
        self.session.game().position_at(self.shown_ply())
    }

    pub(super) fn buttons(&self, context: &Context) -> Form<Tool> {
        let button = |tool: Tool, icon| (tool, tool.name(), icon);
        let buttons = [
            button(Tool::Undo, Icon::UNDO),
            match self.session.turns.is_over() {
                true => (Tool::Edit, text!("analyse"), Icon::CHART),
                false => button(Tool::Hint, Icon::HINT),
            },
            button(Tool::Flip, Icon::FLIP),
            button(Tool::Previous, Icon::PREVIOUS),
            button(Tool::Next, Icon::NEXT),
        ];
        panel_view::buttons(self.layout(context).buttons, &buttons, context)
    }

    pub(super) fn look_at(&mut self, ply: usize, context: &Context, effects: &mut Effects) {
        let ply = ply.min(self.session.played().len());
        self.slid_at = if ply == self.shown_ply() + 1 { context.now } else { f64::MIN };
        effects.sounds.extend((ply != self.shown_ply()).then_some(Sound::MenuMove));
        self.looking_back = Some(ply).filter(|&ply| ply < self.session.played().len());
        self.hand.let_go();
    }

    /// Follows a move or an undo, whoever made it.
    pub(super) fn catch_up(&mut self, context: &Context) {
        let plies = self.session.played().len();
        let before = std::mem::replace(&mut self.known, plies);
        self.hand.is_early = self.session.turns.is_computers_turn();
        if plies != before {
            self.slid_at = if plies > before { context.now } else { f64::MIN };
            self.flourish =
                (plies > before).then(|| Flourish::of_last(self.session.game(), context)).flatten();
            (self.looking_back, self.news) =
                (None, if plies < before { text!("taken-back") } else { "" });
            self.hand.hold_on(self.session.game().position());
        }
        if plies < before || self.session.turns.is_over() {
            self.hand.cancel();
        }
    }

    /// The engine's opinion would spoil a game against the computer that is still going on.
    pub(super) fn may_analyse(&self) -> bool {
        self.session.computer().is_none() || self.session.turns.is_over()
    }
}
