//! The chess screen's state. `input` works it, and `show` has how it looks and reads.

mod dialogs;
mod input;
mod show;

use super::hand::Hand;
use super::layout::Layout;
use super::share::{self, Item};
use super::sitting::Sitting;
use crate::audio::Sound;
use crate::platform::Input;
use crate::rules::chess::{Position, Side, Square};
use crate::screens::dialog::Choice;
use crate::screens::{Context, Goto, Screen, import};
use crate::ui::keys::Tool;
use crate::ui::{Cursor, Form, Icon, Look, Painter};

/// The result waits this long, so that the last move is seen.
const RESULT_DELAY_MS: f64 = 700.0;
const RESULT_FADE_MS: f64 = 200.0;
/// A page that is closed gets no last frame, so running clocks are stored this often.
const CLOCK_SAVE_MS: f64 = 1000.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum View {
    Board,
    /// The clocks and the computer wait in this and the next.
    Paused,
    Share,
    Result,
}

#[derive(Clone, Copy)]
enum Button {
    Back,
    Pause,
    Tool(Tool),
}

pub struct Table {
    sitting: Sitting,
    hand: Hand,
    view: View,
    cursor: Cursor,
    is_flipped: bool,
    /// Whether keys were used last, so that their square is marked.
    is_keyed: bool,
    /// The plies on show, while the player looks back through the game.
    looking_back: Option<usize>,
    /// Pixels of the wheel that have not yet made a step.
    wheeled: i32,
    /// When the move on show began to slide.
    slid_at: f64,
    clock_read_at: f64,
    clocks_saved_at: f64,
    /// Since the focus was lost, another window may have played this game on.
    was_away: bool,
    /// What would end the game has been chosen once, and waits to be chosen again.
    asking: Option<Choice>,
    /// The plies and whether it was over, when the screen last caught up with the game.
    known: (usize, bool),
    /// A word on the last thing that the player asked for.
    news: &'static str,
}

impl Table {
    pub fn new(sitting: Sitting, context: &Context) -> Table {
        // A game that came by link is seen from the side that is to answer it.
        let answering = sitting
            .start
            .game
            .as_ref()
            .filter(|_| !sitting.is_over())
            .map(|game| game.position().side_to_move());
        let is_flipped = sitting.computer().map(Side::other).or(answering) == Some(Side::Black);
        Table {
            hand: Hand::new(Square::new(4, if is_flipped { 6 } else { 1 })),
            view: View::Board,
            cursor: Cursor::default(),
            is_flipped,
            is_keyed: false,
            looking_back: None,
            wheeled: 0,
            slid_at: f64::MIN,
            clock_read_at: context.now,
            known: (sitting.played.len(), sitting.is_over()),
            news: if sitting.is_stored() { "Game resumed" } else { "" },
            was_away: false,
            asking: None,
            clocks_saved_at: context.now,
            sitting,
        }
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.metrics, self.is_flipped)
    }

    fn shown_ply(&self) -> usize {
        self.looking_back.unwrap_or(self.sitting.played.len())
    }

    fn shown_position(&self) -> Position {
        self.sitting.game().position_at(self.shown_ply()).to_owned()
    }

    fn buttons(&self, context: &Context) -> Form<Button> {
        let Layout { back, pause, buttons, .. } = self.layout(context);
        let mut form = Form::new(context.metrics);
        form.add(Button::Back, back, "Back", Look::Icon(Icon::BACK));
        form.add(Button::Pause, pause, "Pause", Look::Icon(Icon::PAUSE));
        let tools = [
            (Tool::Undo, Icon::UNDO),
            (Tool::Hint, Icon::HINT),
            (Tool::Flip, Icon::FLIP),
            (Tool::Previous, Icon::PREVIOUS),
            (Tool::Next, Icon::NEXT),
        ];
        for (index, (tool, icon)) in (0..).zip(tools) {
            form.add(
                Button::Tool(tool),
                buttons.column(index, 5, 2 * context.metrics.unit),
                tool.name(),
                Look::Captioned(icon),
            );
        }
        form
    }

    fn turn_to(&mut self, view: View) {
        self.hand.let_go();
        (self.view, self.asking) = (view, None);
        self.cursor = match view {
            View::Board => Cursor::default(),
            View::Share => Cursor::on(1),
            View::Paused | View::Result => Cursor::on(0),
        };
    }

    fn look_at(&mut self, ply: usize, context: &mut Context) {
        let ply = ply.min(self.sitting.played.len());
        self.slid_at = if ply == self.shown_ply() + 1 { context.now } else { f64::MIN };
        context.sounds.extend((ply != self.shown_ply()).then_some(Sound::MenuMove));
        self.looking_back = Some(ply).filter(|&ply| ply < self.sitting.played.len());
        self.hand.let_go();
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) {
        match tool {
            Tool::Undo => self.sitting.undo(context),
            Tool::Hint => {
                self.looking_back = None;
                self.sitting.ask_for_hint(context);
            }
            Tool::Flip => self.is_flipped ^= true,
            Tool::Previous => self.look_at(self.shown_ply().saturating_sub(1), context),
            Tool::Next => self.look_at(self.shown_ply() + 1, context),
            Tool::Copy => share::act(Item::CopyPgn, &self.sitting, &self.shown_position(), context),
            _ => {}
        }
    }

    /// Follows a move, an undo or the end, whoever made it.
    fn catch_up(&mut self, context: &Context) {
        let now = (self.sitting.played.len(), self.sitting.is_over());
        let (plies, was_over) = std::mem::replace(&mut self.known, now);
        if now == (plies, was_over) {
            return;
        }
        self.slid_at = if now.0 > plies { context.now } else { f64::MIN };
        (self.looking_back, self.news) = (None, if now.0 < plies { "Taken back" } else { "" });
        self.turn_to(if now.1 { View::Result } else { View::Board });
    }

    /// A game that is over shows its result instead.
    fn pause(&mut self, context: &mut Context) {
        self.save_clocks(context);
        self.turn_to(if self.sitting.is_over() { View::Result } else { View::Paused });
    }

    /// Moves are stored as they are made; this is for the time since.
    fn save_clocks(&mut self, context: &mut Context) {
        self.clocks_saved_at = context.now;
        if self.sitting.is_clock_running() {
            self.sitting.save(context);
        }
    }

    /// Takes up the stored game if it has been played on elsewhere, and says whether it had.
    fn follow_other_window(&mut self, context: &mut Context) -> bool {
        let is_stale = self.sitting.is_stale(context);
        if is_stale {
            *self =
                Table::new(Sitting::resume_or_begin(self.sitting.start.clone(), context), context);
        }
        is_stale
    }

    fn result_arrival(&self, context: &Context) -> f32 {
        context.progress(self.sitting.changed_at + RESULT_DELAY_MS, RESULT_FADE_MS)
    }
}

impl Screen for Table {
    fn advance(&mut self, context: &mut Context) {
        // A stall, or a wall clock that jumps, costs a player a second at most.
        let passed =
            (context.now - std::mem::replace(&mut self.clock_read_at, context.now)).min(1000.0);
        if self.view == View::Board {
            self.sitting.spend_time(passed, context);
            if context.now - self.clocks_saved_at >= CLOCK_SAVE_MS {
                self.save_clocks(context);
            }
            self.catch_up(context);
        }
    }

    fn think(&mut self, context: &mut Context) {
        if self.view == View::Board {
            self.sitting.think(context);
            self.catch_up(context);
        }
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        if std::mem::replace(&mut self.was_away, *input == Input::FocusLost)
            && self.follow_other_window(context)
        {
            return None;
        }
        let goto = match (input, self.view) {
            (Input::Paste(text), _) => {
                self.save_clocks(context);
                import::open(text.clone(), context)
            }
            (_, View::Board) => self.handle_on_board(input, context),
            (_, View::Share) => {
                self.handle_in_share(input, context);
                None
            }
            (_, View::Paused | View::Result) => self.handle_in_dialog(input, context),
        };
        self.catch_up(context);
        goto
    }

    fn return_to(&mut self, context: &mut Context) {
        self.follow_other_window(context);
        self.clock_read_at = context.now;
        self.sitting.show_link(context);
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.show(painter, context);
    }

    fn describe(&self, context: &Context) -> String {
        self.tell(context)
    }

    fn board(&self) -> String {
        super::wording::board(&self.shown_position())
    }

    fn is_moving(&self, context: &Context) -> bool {
        let is_busy = self.sitting.is_thinking() || self.sitting.is_clock_running();
        match self.view {
            View::Board => is_busy || self.slide(context) < 1.0,
            View::Paused | View::Share => false,
            View::Result => self.result_arrival(context) < 1.0,
        }
    }
}
