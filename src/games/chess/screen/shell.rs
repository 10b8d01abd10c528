//! What the screen gives the shell.

use super::state::ChessScreen;
use crate::formats::link::{AnalysisLink, Link, chess_link};
use crate::formats::pgn;
use crate::games::chess::board_view::SLIDE_MS;
use crate::games::chess::flourish::Flourish;
use crate::games::chess::{share, wording};
use crate::games::review::Address;
use crate::games::turns;
use crate::platform::Input;
use crate::rules::chess::Side;
use crate::shell::{Choice, Context, Dialog, Effects, Facts, Match, Outcome, Request, Route};
use crate::store::{Date, SaveHead};
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::{Painter, TopBar};

fn resignation(seat: usize) -> &'static str {
    [text!("white-resigns"), text!("black-resigns")][seat]
}

impl Match for ChessScreen {
    fn facts(&self) -> Facts {
        self.session.turns.facts(self.session.mode().name())
    }

    fn head(&self) -> SaveHead {
        self.session.head.clone()
    }

    fn link(&self) -> String {
        self.session.link()
    }

    fn share_link(&self) -> String {
        chess_link(self.session.game())
    }

    fn take_log(&mut self, is_stopping: bool) -> Option<String> {
        self.session.turns.take_log(is_stopping)
    }

    fn state(&self) -> String {
        self.session.clocks_text()
    }

    fn follow_link(&mut self, link: &str, context: &Context) {
        if let Ok(Link::Chess(link)) = link.parse() {
            self.session.follow_link(&link);
            self.face_the_player();
            self.catch_up(context);
        }
    }

    fn outcome(&self, _context: &Context) -> Outcome<'_> {
        Outcome { tally: self.session.tally(), ..Outcome::default() }
    }

    fn is_helped(&self) -> bool {
        self.session.is_helped()
    }

    fn restart(&mut self, _context: &Context) -> Option<Box<dyn Match>> {
        Some(Box::new(ChessScreen::new(self.session.again())))
    }

    fn set_running(&mut self, is_running: bool, context: &Context) {
        self.session.turns.set_running(is_running, context);
        self.hand.cancel();
    }

    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        if self.session.turns.advance(context) {
            self.session.step(
                &format!("flag {}", self.session.game().position().side_to_move().name()),
                effects,
            );
        }
        self.catch_up(context);
        if let Some(m) = self.hand.take_premove(self.session.game().position()) {
            self.session.play(m, effects);
            self.catch_up(context);
        }
    }

    fn think(&mut self, context: &Context, effects: &mut Effects) {
        if self.session.turns.is_running() {
            self.session.think(context, effects);
        }
    }

    fn watch(&mut self, input: &Input, _context: &Context) -> bool {
        turns::is_move_key(input)
    }

    fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        self.handle_on_board(input, context, effects)
    }

    fn choose(&mut self, choice: Choice, context: &Context, effects: &mut Effects) -> bool {
        let record = || self.session.export(&Date::at(context.local_seconds()).to_string());
        let pgn = || pgn::write(&record());
        match choice {
            Choice::Resign(seat) => {
                self.session.step(&format!("resign {}", Side::ALL[seat].name()), effects)
            }
            Choice::Draw if self.session.agrees_to_draw() => self.session.step("draw", effects),
            Choice::Draw => self.news = text!("draw-declined"),
            Choice::Tool(tool @ (Tool::Undo | Tool::Redo)) => {
                if self.session.turns.travel(tool, effects) {
                    self.session.stop_thinking();
                }
            }
            Choice::Tool(Tool::Hint) => {
                self.looking_back = None;
                self.session.ask_for_hint(context);
            }
            Choice::Tool(Tool::Flip) => self.is_flipped ^= true,
            Choice::Tool(Tool::Previous) => {
                self.look_at(self.shown_ply().saturating_sub(1), context, effects)
            }
            Choice::Tool(Tool::Next) => self.look_at(self.shown_ply() + 1, context, effects),
            Choice::Review => {
                let seat =
                    self.session.player().map_or(usize::from(self.is_flipped), |it| it as usize);
                let is_own = self.session.player().is_some();
                effects.open(Address { is_own, ..Address::new(seat, pgn()) }.route("chess"));
                return false;
            }
            Choice::Tool(Tool::Copy) => effects.copy(Request::Copy(pgn()), text!("pgn-copied")),
            Choice::Tool(Tool::More) => {
                effects.open(share::route(&pgn(), self.shown_ply()));
                // The player comes back to the result.
                return !self.session.turns.is_over();
            }
            Choice::Tool(Tool::Edit) if self.may_analyse() => {
                let mut link = AnalysisLink::new(record());
                (link.side, link.ply) =
                    (Side::ALL[usize::from(self.is_flipped)], self.looking_back);
                effects.open(Route::Link(link.write()));
            }
            _ => return false,
        }
        true
    }

    /// The computer is asked about a draw anyway.
    fn question(&self, choice: Choice) -> Option<(&'static str, &'static str)> {
        match choice {
            Choice::Resign(seat) => Some((text!("ask-resign"), resignation(seat))),
            Choice::Draw if self.session.computer().is_none() => {
                Some((text!("ask-draw"), text!("agree-draw")))
            }
            _ => None,
        }
    }

    fn paused(&self) -> Dialog {
        let draw = if self.session.computer().is_some() {
            text!("offer-draw")
        } else {
            text!("agree-draw")
        };
        let sides = Side::ALL
            .into_iter()
            .filter(|&side| self.session.player().is_none_or(|player| player == side));
        let mut choices = vec![(Choice::Tool(Tool::More), text!("share")), (Choice::Draw, draw)];
        choices
            .extend(sides.map(|side| (Choice::Resign(side as usize), resignation(side as usize))));
        let study =
            [(Choice::Review, text!("review")), (Choice::Tool(Tool::Edit), text!("analyse"))];
        choices.extend(study.into_iter().filter(|_| self.may_analyse()));
        Dialog { choices, ..Dialog::default() }
    }

    fn result(&self, _head: &SaveHead, _context: &Context) -> Dialog {
        let Some(ending) = self.session.game().ending() else { return Dialog::default() };
        let (verdict, reason) = (wording::verdict(ending), wording::reason(ending).to_owned());
        let is_helped = self.session.is_helped();
        let (title, remark, footnote) = match ending.winner().zip(self.session.computer()) {
            Some((winner, computer)) => (
                if winner == computer { text!("game-over") } else { text!("you-win") },
                if is_helped {
                    text!("verdict-with-help", verdict = verdict)
                } else {
                    verdict.to_owned()
                },
                reason,
            ),
            None => (verdict, reason, if is_helped { text!("with-help") } else { "" }.to_owned()),
        };
        let choices = vec![
            (Choice::Review, text!("review")),
            (Choice::Resume, text!("see-board")),
            (Choice::Tool(Tool::More), text!("pgn-and-fen")),
            (Choice::Tool(Tool::Edit), text!("analyse")),
        ];
        let is_triumph = ending.winner().is_some()
            && ending.winner() == self.session.computer().map(Side::other);
        Dialog { title, remark, footnote, choices, is_triumph, ..Dialog::default() }
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        self.layout(context).top
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.show(painter, context);
    }

    fn describe(&self, _context: &Context) -> String {
        self.tell()
    }

    fn board(&self) -> String {
        wording::board(self.shown_position())
    }

    fn progress(&self) -> String {
        wording::progress(self.session.game().position())
    }

    fn is_moving(&self, context: &Context) -> bool {
        let turns = &self.session.turns;
        turns.is_waiting()
            || turns.is_running() && turns.is_clock_running()
            || self.slide(context) < 1.0
            || self.flourish.as_ref().is_some_and(|it| it.is_moving(context))
    }

    fn still_until(&self) -> f64 {
        self.session
            .turns
            .still_until(self.flourish.as_ref().map_or(self.slid_at + SLIDE_MS, Flourish::ends_at))
    }
}
