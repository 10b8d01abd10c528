//! A room's match of chess, with premoves and offers.

use super::board::{ChessBoard, sounds_of};
use super::board_view::{BoardView, SLIDE_MS};
use super::flourish::Flourish;
use super::hand::{Hand, PROMOTIONS, Pick};
use super::layout::Layout;
use super::panel_view::{self, Player};
use super::wording;
use crate::audio::Sound;
use crate::formats::pgn::Record;
use crate::games::match_view::{MatchView, sound_of, table_of, verdict};
use crate::games::turns;
use crate::net::Contest;
use crate::platform::{Input, PointerPhase};
use crate::rules::TICKS_PER_SECOND;
use crate::rules::chess::{Game, Position, Side, Square};
use crate::rules::live::{BoardGame, Offer};
use crate::shell::{Choice, Context, Effects, Place};
use crate::text::text;
use crate::ui::keys::{self, Command, Tool};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Icon, Look, Painter, Style, TopBar};

/// The buttons change with an offer, and a press that comes sooner was meant for the old ones.
const ANSWER_AFTER_MS: f64 = 500.0;

pub struct LiveChess {
    round: u8,
    board: ChessBoard,
    hand: Hand,
    /// On the buttons.
    cursor: Cursor,
    is_flipped: bool,
    /// Whether keys were used last, so that their square is marked.
    is_keyed: bool,
    slid_at: f64,
    flourish: Option<Flourish>,
    offer: Option<(usize, Offer)>,
    offered_at: f64,
    was_declined: bool,
}

fn game_of(contest: &Contest) -> &Game {
    let BoardGame::Chess(game) = &table_of(contest).game else {
        unreachable!("it is a match of chess")
    };
    game
}

/// The other seat's offer.
fn offer_to_answer(contest: &Contest) -> Option<Offer> {
    table_of(contest)
        .offer
        .filter(|(maker, _)| contest.seat == Some(1 - maker))
        .map(|(_, offer)| offer)
}

impl LiveChess {
    pub fn new(contest: &Contest) -> LiveChess {
        let is_flipped = contest.seat.is_some_and(|seat| table_of(contest).side_of(seat) == 1);
        LiveChess {
            round: contest.game.round,
            board: ChessBoard::new(Record::of(game_of(contest).clone())),
            hand: Hand::new(Square::new(4, if is_flipped { 6 } else { 1 })),
            cursor: Cursor::default(),
            is_flipped,
            is_keyed: false,
            slid_at: f64::MIN,
            flourish: None,
            offer: None,
            offered_at: f64::MIN,
            was_declined: false,
        }
    }

    fn game(&self) -> &Game {
        &self.board.record.game
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.metrics, self.is_flipped)
    }

    fn buttons(&self, contest: &Contest, context: &Context) -> Form<Choice> {
        let flip = (Choice::Tool(Tool::Flip), Tool::Flip.name(), Icon::FLIP);
        let buttons = match offer_to_answer(contest) {
            _ if contest.game.outcome().is_some() => Vec::new(),
            _ if !contest.can_act(context.now) => vec![flip],
            Some(_) => vec![
                (Choice::Decline, text!("decline"), Icon::CROSS),
                (Choice::Accept, text!("accept"), Icon::TICK),
            ],
            None => vec![
                (Choice::TakeBack, text!("take-back"), Icon::UNDO),
                (Choice::Draw, text!("chess-draw"), Icon::PEOPLE),
                flip,
            ],
        };
        let (row, mut form) = (self.layout(context).buttons, Form::new(context.metrics));
        for (index, &(choice, label, icon)) in (0..).zip(&buttons) {
            form.add(
                choice,
                row.column(index, buttons.len() as i32, 2 * context.metrics.unit),
                label,
                Look::Captioned(icon),
            );
        }
        form
    }

    fn pick(
        &mut self,
        contest: &mut Contest,
        context: &Context,
        effects: &mut Effects,
        pick: impl FnOnce(&mut Hand, &Position) -> Pick,
    ) {
        if !contest.can_act(context.now) {
            return;
        }
        match pick(&mut self.hand, self.board.record.game.position()) {
            Pick::Nothing => {}
            Pick::Refused => effects.sounds.push(Sound::Refuse),
            Pick::Move(m) | Pick::Dropped(m) if self.hand.is_early => self.hand.premove = Some(m),
            picked @ (Pick::Move(m) | Pick::Dropped(m)) => {
                contest.play(BoardGame::code_of(m), context.now);
                self.catch_up(contest, context, effects);
                if picked == Pick::Dropped(m) {
                    self.slid_at = f64::MIN;
                }
            }
        }
    }

    fn catch_up(&mut self, contest: &Contest, context: &Context, effects: &mut Effects) {
        let (game, table, known) = (game_of(contest), table_of(contest), self.game().moves().len());
        self.hand.is_early = contest.seat != Some(table.to_move());
        if self.offer != table.offer {
            self.was_declined = table.offer.is_none()
                && self.offer.is_some_and(|(maker, _)| contest.seat == Some(maker));
            (self.offer, self.offered_at) = (table.offer, context.now);
            effects.sounds.extend(offer_to_answer(contest).map(|_| Sound::Count));
        }
        if game == self.game() {
            return;
        }
        self.was_declined = false;
        match game.moves().last().filter(|_| game.moves().len() > known) {
            Some(&m) => {
                effects.sounds.extend(sounds_of(game.position_at(game.moves().len() - 1), m));
                (self.slid_at, self.flourish) = (context.now, Flourish::of_last(game, context));
            }
            None => _ = self.hand.cancel(),
        }
        effects.sounds.extend((game.moves().len() < known).then_some(Sound::Undo));
        effects.sounds.extend(table.outcome.map(|outcome| sound_of(outcome, contest)));
        self.board = ChessBoard::new(Record::of(game.clone()));
        self.hand.hold_on(game.position());
    }

    /// The state of the game, and a second line.
    fn message(&self, contest: &Contest) -> (String, &'static str) {
        let (game, plies) = (self.game(), self.game().moves().len());
        let state = match (game.ending().zip(table_of(contest).outcome), self.hand.promoting) {
            (Some((ending, outcome)), _) => {
                return (verdict(outcome, contest), wording::reason(ending));
            }
            (_, Some(_)) => text!("promote").to_owned(),
            _ => text!("side-to-move", side = wording::side(game.position().side_to_move())),
        };
        let remark = match (self.offer, offer_to_answer(contest)) {
            (_, Some(Offer::Draw)) => text!("draw-to-answer"),
            (_, Some(Offer::TakeBack)) => text!("take-back-to-answer"),
            (Some((_, Offer::Draw)), _) => text!("draw-offered"),
            (Some((_, Offer::TakeBack)), _) => text!("take-back-offered"),
            _ if self.hand.premove.is_some() => text!("premove"),
            _ if self.was_declined => text!("offer-declined"),
            _ => {
                game.moves().last().map_or("", |&m| wording::label(game.position_at(plies - 1), m))
            }
        };
        match contest.seat {
            None if remark.is_empty() => (state, text!("watching")),
            Some(_) if remark.is_empty() && !self.hand.is_early => (state, text!("your-turn")),
            _ => (state, remark),
        }
    }
}

impl MatchView for LiveChess {
    fn follow(
        &mut self,
        contest: &mut Contest,
        _is_on_top: bool,
        context: &Context,
        effects: &mut Effects,
    ) {
        if self.round != contest.game.round {
            *self = LiveChess::new(contest);
        }
        self.catch_up(contest, context, effects);
        if let Some(m) = self.hand.take_premove(self.board.record.game.position()) {
            contest.play(BoardGame::code_of(m), context.now);
            self.catch_up(contest, context, effects);
        }
    }

    fn watch(&mut self, input: &Input, _contest: &mut Contest, _context: &Context) -> bool {
        turns::is_move_key(input)
    }

    fn handle(
        &mut self,
        input: &Input,
        contest: &mut Contest,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let place = self.layout(context).board;
        let choice = match *input {
            Input::KeyDown { ref key, repeat } => {
                self.is_keyed = true;
                match (turns::choice_of(key, repeat, context), keys::command(key)) {
                    (_, Some(Command::Back)) if self.hand.cancel() => {}
                    (Some(Choice::Tool(Tool::Undo)), _) => return Some(Choice::TakeBack),
                    (Some(Choice::Tool(Tool::Flip)), _) => self.is_flipped ^= true,
                    (choice @ Some(_), _) | (choice, None) => return choice,
                    (_, Some(Command::Move { dx, dy })) => self.hand.steer(dx, dy, place),
                    _ if repeat => {}
                    _ => self.pick(contest, context, effects, Hand::confirm),
                }
                Choice::Stay
            }
            Input::Pointer(pointer) => {
                if pointer.phase == PointerPhase::Down {
                    (self.is_keyed, self.hand.premove) = (false, None);
                }
                self.pick(contest, context, effects, |hand, position| {
                    hand.point(pointer, place, position)
                });
                let chosen = self.buttons(contest, context).handle(input, &mut self.cursor);
                self.cursor.unfocus_unless_pressed();
                chosen.filter(|_| context.now > self.offered_at + ANSWER_AFTER_MS)?.0
            }
            _ => return None,
        };
        self.is_flipped ^= choice == Choice::Tool(Tool::Flip);
        Some(choice)
    }

    fn choices(&self, contest: &Contest) -> Vec<(Choice, &'static str)> {
        match offer_to_answer(contest) {
            Some(_) => vec![(Choice::Accept, text!("accept")), (Choice::Decline, text!("decline"))],
            None => {
                vec![(Choice::Draw, text!("offer-draw")), (Choice::TakeBack, text!("take-back"))]
            }
        }
    }

    fn result_place(&self, context: &Context) -> Place {
        Place::Row(self.layout(context).buttons)
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        self.layout(context).top
    }

    fn draw(&self, painter: &mut Painter, contest: &Contest, notes: &[&str], context: &Context) {
        let (layout, table, plies) =
            (self.layout(context), table_of(contest), self.game().moves().len());
        let (state, remark) = self.message(contest);
        let state =
            painter.shortened(&state, layout.message.w, Style::measure(context.metrics.unit));
        panel_view::draw_message(painter, layout.message, &state, remark);
        let near = if self.is_flipped { Side::Black } else { Side::White };
        for (strip, side) in layout.players.into_iter().zip([near.other(), near]) {
            let seat = (table.first + side as usize) % 2;
            let left = table.time_left(seat, contest.tick_at(context.now));
            let clock = left.map(|ticks| 1000.0 * f64::from(ticks) / f64::from(TICKS_PER_SECOND));
            panel_view::draw_player(
                painter,
                strip,
                &self.board,
                Player { side, name: contest.name(seat), face: None, clock },
                plies,
            );
            if !notes[seat].is_empty() {
                let (mut plate, style) =
                    (strip, Style::text(context.metrics.unit, painter.theme.accent));
                plate.cut_right(if clock.is_some() { 48 * style.scale } else { 0 });
                let plate = plate.cut_right(painter.width(notes[seat], style) + 6 * style.scale);
                painter.cover(plate);
                painter.text(notes[seat], plate, style.centered());
            }
        }
        panel_view::draw_moves(painter, layout.moves, &self.board, plies);
        self.buttons(contest, context).draw(painter, &self.cursor);
        let board = BoardView {
            place: layout.board,
            position: self.game().position(),
            hand: &self.hand,
            last_move: self.game().moves().last().copied(),
            slide: context.progress(self.slid_at - 20.0, SLIDE_MS),
            hint: self.hand.premove,
            shows_focus: self.is_keyed && contest.seat.is_some(),
        };
        board.draw(painter);
        self.flourish.iter().for_each(|it| it.draw(painter, layout.board, context));
    }

    fn describe(&self, contest: &Contest, _context: &Context) -> String {
        let (game, (state, remark)) = (self.game(), self.message(contest));
        let last = self
            .board
            .played
            .last()
            .map(|it| wording::announce(game.position_at(game.moves().len() - 1), it.m));
        let own = contest.seat.map(|seat| {
            text!("you-are", side = wording::side(Side::ALL[table_of(contest).side_of(seat)]))
        });
        let hand = match self.hand.promoting {
            Some((_, index)) => text!("promote-status", role = wording::role(PROMOTIONS[index])),
            None => wording::hand(&self.hand, game.position()),
        };
        sentences([&own.unwrap_or_default(), &last.unwrap_or_default(), &state, remark, &hand])
    }

    fn ending(&self, _contest: &Contest) -> String {
        self.game().ending().map_or("", wording::reason).to_owned()
    }

    fn board(&self) -> String {
        wording::board(self.game().position())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.progress(self.slid_at, SLIDE_MS) < 1.0
            || self.flourish.as_ref().is_some_and(|it| it.is_moving(context))
    }
}
