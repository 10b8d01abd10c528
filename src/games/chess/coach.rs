//! Chess's part of the coach: a task on its board.

use std::rc::Rc;

use super::board::sounds_of;
use super::board_view::{BoardView, SLIDE_MS};
use super::flourish::Flourish;
use super::hand::{Hand, Pick};
use super::layout::BoardPlace;
use super::{arrows, wording};
use crate::audio::Sound;
use crate::bots::review::Review;
use crate::bots::review::chess::Ply;
use crate::formats::task::{read_moves, write_moves};
use crate::games::coach::{Aid, Board, Card, Coach, Course, Exercise};
use crate::games::review::Subject;
use crate::games::turns;
use crate::platform::Input;
use crate::rules::chess::{Game, Move, Side};
use crate::rules::exercise::chess::Run;
use crate::rules::exercise::{Standing, Task};
use crate::shell::{Choice, Context, Effects};
use crate::text::text;
use crate::ui::keys::{self, Command, Tool};
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Look, Metrics, Painter, Rect, TopBar};

const REPLY_MS: f64 = 450.0;
const SHOWN_MOVE_MS: f64 = 800.0;

pub const COACH: Coach = Coach {
    course: Course { game: "chess", file: include_str!("../../../assets/courses/chess.txt") },
    boards: |exercise| Box::new(TaskBoard::new(exercise)),
    trainer: None,
};

struct Layout {
    board: BoardPlace,
    top: TopBar,
    card: Rect,
    buttons: Rect,
}

struct TaskBoard {
    run: Run,
    hand: Hand,
    card: Card,
    aid: Aid,
    cursor: Cursor,
    is_keyed: bool,
    is_running: bool,
    /// The time of the last move, or `None` if the board has just been set.
    moved_at: Option<f64>,
    is_sliding: bool,
    flourish: Option<Flourish>,
    /// The last move, for a screen reader.
    report: String,
}

impl TaskBoard {
    fn new(exercise: &Exercise) -> TaskBoard {
        let Task::Chess(task) = &exercise.task else {
            unreachable!("each game sets its own tasks")
        };
        TaskBoard {
            hand: Hand::new(task.position.king(task.position.side_to_move())),
            run: Run::new(task.clone()),
            card: Card::default(),
            aid: Aid::None,
            cursor: Cursor::default(),
            is_keyed: false,
            is_running: false,
            moved_at: None,
            is_sliding: false,
            flourish: None,
            report: String::new(),
        }
    }

    fn is_players_turn(&self) -> bool {
        self.run.standing() == Standing::Open && self.run.moves().len().is_multiple_of(2)
    }

    fn target(&self) -> Option<Move> {
        let next = self.run.task().solution.get(self.run.moves().len());
        next.copied().filter(|_| self.is_players_turn() && self.run.follows_solution())
    }

    fn play(&mut self, m: Move, slides: bool, context: &Context, effects: &mut Effects) {
        let before = *self.run.position();
        self.run.play(m);
        if m != Move::NULL {
            effects.sounds.extend(sounds_of(&before, m));
            self.flourish = Flourish::of(&before, m, context);
            self.report = wording::announce(&before, m);
            (self.moved_at, self.is_sliding) = (Some(context.now), slides);
        }
    }

    fn layout(&self, context: &Context) -> Layout {
        let metrics @ Metrics { unit, target, safe, .. } = context.metrics;
        let (gap, margin) = (2 * unit, if safe.h >= 300 * unit { 11 * unit } else { 0 });
        let height = |width| self.card.height(width, &context.atlas, metrics);
        let mut room = safe.inset(gap.max(safe.h / 60 * i32::from(safe.w > safe.h)));
        let (mut column, rect);
        if safe.w > safe.h {
            room.cut_bottom(margin);
            let side = room.h.min(room.w - 128 * unit).max(8) / 8 * 8;
            column = room.centered(room.w.min(side + 170 * unit), side.max(room.h.min(190 * unit)));
            rect = column.cut_left(side).centered(side, side);
            column.cut_left(2 * gap);
        } else {
            let others = 2 * target + height(room.w) + margin + 4 * gap;
            let side = safe.w.min(room.h - others).max(8) / 8 * 8;
            column = room.centered(room.w, side + others);
            let y = column.y + target + height(room.w) + 3 * gap;
            rect = Rect { y, ..safe.centered(side, side) };
        }
        let (top, buttons) =
            (TopBar::over(column.cut_top(target), metrics), column.cut_bottom(target));
        let card = Rect { h: height(column.w), ..column.moved(0, gap) };
        let is_flipped = self.run.task().position.side_to_move() == Side::Black;
        Layout { board: BoardPlace { rect, is_flipped, margin }, top, card, buttons }
    }

    fn buttons(&self, context: &Context) -> Form<Tool> {
        let (mut form, row) = (Form::new(context.metrics), self.layout(context).buttons);
        for (index, tool) in (0..).zip([Tool::Hint, Tool::Show, Tool::Undo]) {
            form.add(
                tool,
                row.column(index, 3, 2 * context.metrics.unit),
                tool.name(),
                Look::Button,
            );
        }
        form
    }

    fn slide(&self, context: &Context) -> f32 {
        self.moved_at
            .filter(|_| self.is_sliding)
            .map_or(1.0, |since| context.progress(since, SLIDE_MS))
    }
}

impl Board for TaskBoard {
    fn standing(&self) -> Standing {
        self.run.standing()
    }

    fn moves(&self) -> Vec<String> {
        write_moves(&self.run.task().position, self.run.moves())
            .split_whitespace()
            .map(str::to_owned)
            .collect()
    }

    fn go_to(&mut self, moves: &[String]) {
        self.run = Run::new(self.run.task().clone());
        let moves = read_moves(self.run.position(), &moves.join(" ")).unwrap_or_default();
        moves.into_iter().for_each(|m| self.run.play(m));
        self.hand.cancel();
        (self.moved_at, self.is_sliding, self.report) = Default::default();
    }

    fn words_a_turn(&self) -> usize {
        2
    }

    fn is_first_move(&self, word: &str) -> bool {
        read_moves(&self.run.task().position, word).is_some_and(|moves| moves == self.run.moves())
    }

    fn is_on_course(&self) -> bool {
        self.run.follows_solution()
    }

    fn set_aid(&mut self, aid: Aid) {
        self.aid = aid;
    }

    fn advice(&self, _context: &Context) -> String {
        let words = |m| text!("hint-move", san = wording::notation(self.run.position(), m));
        self.target().filter(|_| self.aid == Aid::Presses).map(words).unwrap_or_default()
    }

    fn review(&self) -> Option<Box<dyn Subject>> {
        let game = Rc::new(Game::new(self.run.task().position));
        Some(Box::new(Review::new(vec![Ply {
            game,
            index: 0,
            played: *self.run.moves().first()?,
        }])))
    }

    fn set_running(&mut self, is_running: bool, _context: &Context) {
        self.is_running = is_running;
        self.hand.cancel();
    }

    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        let waited = context.now - *self.moved_at.get_or_insert(context.now);
        let due = match self.run.moves().len() % 2 {
            _ if !self.is_running => None,
            0 => self.target().filter(|_| self.aid == Aid::Show && waited >= SHOWN_MOVE_MS),
            _ => self.run.reply().filter(|&reply| reply == Move::NULL || waited >= REPLY_MS),
        };
        due.into_iter().for_each(|m| self.play(m, true, context, effects));
    }

    fn set_card(&mut self, card: &Card) {
        self.card.clone_from(card);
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
        if let Input::KeyDown { key, repeat } = input {
            self.is_keyed = true;
            match turns::choice_of(key, *repeat, context) {
                _ if keys::command(key) == Some(Command::Back) && self.hand.cancel() => {
                    return Some(Choice::Stay);
                }
                None => {}
                choice => return choice,
            }
        }
        if self.is_players_turn() && self.aid != Aid::Show {
            match self.hand.take(input, self.layout(context).board, self.run.position()) {
                Pick::Nothing => {}
                Pick::Refused => effects.sounds.push(Sound::Refuse),
                Pick::Move(m) => self.play(m, true, context, effects),
                Pick::Dropped(m) => self.play(m, false, context, effects),
            }
        }
        matches!(input, Input::Pointer(_)).then_some(())?;
        let chosen = effects.operate(&self.buttons(context), input, &mut self.cursor);
        self.cursor.unfocus_unless_pressed();
        chosen.map(|(tool, _)| Choice::Tool(tool))
    }

    fn top_bar(&self, context: &Context) -> TopBar {
        self.layout(context).top
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let layout = self.layout(context);
        self.card.draw(painter, layout.card, &context.atlas);
        self.buttons(context).draw(painter, &self.cursor);
        let view = BoardView {
            place: layout.board,
            position: self.run.position(),
            hand: &self.hand,
            last_move: self.run.moves().iter().copied().rfind(|&m| m != Move::NULL),
            slide: self.slide(context),
            hint: None,
            shows_focus: self.is_keyed,
        };
        view.draw(painter);
        self.flourish.iter().for_each(|it| it.draw(painter, layout.board, context));
        if let Some(m) =
            self.target().filter(|_| self.aid > Aid::None && self.hand.promoting.is_none())
        {
            arrows::draw(painter, layout.board, m, painter.theme.accent.faded(0.85));
        }
    }

    fn report(&self) -> String {
        sentences([&self.report, &wording::hand(&self.hand, self.run.position())])
    }

    fn picture(&self) -> String {
        wording::board(self.run.position())
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.is_running && self.run.standing() == Standing::Open && !self.is_players_turn()
            || self.slide(context) < 1.0
            || self.flourish.as_ref().is_some_and(|it| it.is_moving(context))
    }
}
