//! One exercise in play: the tutor watches the tries, takes back a miss, and gives hints.

use super::board::{Aid, Board};
use super::card::Card;
use super::exercise::{Exercise, Guide, Tries};
use super::wording;
use crate::audio::Sound;
use crate::formats::task::Lines;
use crate::games::review::Subject;
use crate::rules::exercise::{Miss, Standing};
use crate::shell::{Choice, Context, Dialog, Effect, Effects, Route};
use crate::text::text;
use crate::ui::keys::Tool;

/// A miss, or the end of a showing, stays in sight so long.
const LINGER_MS: f64 = 1100.0;
/// After so many misses, the hint comes unasked.
const MISSES_TO_HINT: u32 = 3;

enum Phase {
    Trying,
    Judging(Box<dyn Subject>),
    /// Then so many words of the moves are `kept`.
    Lingering {
        until: f64,
        kept: usize,
        names_presses: bool,
    },
    Showing,
    Solved,
}

pub struct Tutor {
    exercise: Exercise,
    pub board: Box<dyn Board>,
    pub card: Card,
    pub tries: Tries,
    phase: Phase,
    /// A hint lasts for one move.
    is_hinting: bool,
    /// Those of the last position in which the player was to move.
    pub moves: Vec<String>,
}

impl Tutor {
    pub fn new(exercise: Exercise, board: Box<dyn Board>) -> Tutor {
        let [title, words] = (exercise.wording)();
        let card = Card { title, words, prompt: wording::goal(&exercise.task), ..Card::default() };
        let (tries, is_hinting, moves) = Default::default();
        let mut tutor =
            Tutor { exercise, board, card, tries, phase: Phase::Trying, is_hinting, moves };
        tutor.board.set_aid(tutor.aid());
        tutor
    }

    pub fn reword(&mut self, context: &Context) {
        [self.card.title, self.card.words] = (self.exercise.wording)();
        self.say("", false);
        self.show_card(context);
    }

    /// Goes to where a saved one stood.
    pub fn take_up(&mut self, moves: &[String], tries: Tries, is_solved: bool) {
        self.board.go_to(moves);
        (self.moves, self.tries) = (self.board.moves(), tries);
        self.phase = if is_solved { Phase::Solved } else { Phase::Trying };
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solved)
    }

    /// Whether it has something to do with no input.
    pub fn is_busy(&self) -> bool {
        !matches!(self.phase, Phase::Trying | Phase::Solved)
    }

    fn aid(&self) -> Aid {
        match (&self.phase, self.exercise.guide) {
            (Phase::Showing, _) => Aid::Show,
            (_, Guide::Presses) => Aid::Presses,
            _ if self.is_hinting => Aid::Presses,
            (_, Guide::Outlines) => Aid::Outline,
            (_, Guide::None) => Aid::None,
        }
    }

    fn say(&mut self, news: &str, is_bad: bool) {
        (self.card.news, self.card.is_bad_news) = (news.to_owned(), is_bad);
    }

    /// Keeps so many words of the moves.
    fn go_back(&mut self, kept: usize) {
        self.moves.truncate(kept);
        self.board.go_to(&self.moves);
        (self.phase, self.is_hinting) = (Phase::Trying, false);
    }

    fn last_turn(&self) -> usize {
        self.moves.len().saturating_sub(1) / self.board.words_a_turn() * self.board.words_a_turn()
    }

    pub fn restart(&mut self) {
        self.go_back(0);
        self.say("", false);
    }

    pub fn advance(&mut self, context: &Context, effects: &mut Effects) {
        self.board.set_aid(self.aid());
        self.board.advance(context, effects);
        match (&self.phase, self.board.standing()) {
            (Phase::Trying, Standing::Open) => self.follow_moves(),
            (Phase::Trying, Standing::Met) => self.solve(context, effects),
            (Phase::Trying, Standing::Missed(miss)) => {
                let is_one_move = matches!(
                    miss,
                    Miss::Misplaced
                        | Miss::CoversCell
                        | Miss::Misplayed { .. }
                        | Miss::WrongMove
                        | Miss::Stalemate
                );
                self.miss(&wording::miss(miss), is_one_move, context, effects);
            }
            (Phase::Trying, Standing::Unjudged) => match self.board.review() {
                Some(review) if !self.repeats_mistake() => self.phase = Phase::Judging(review),
                _ => self.miss(text!("miss-same-move"), true, context, effects),
            },
            (Phase::Showing, standing) if standing != Standing::Open => {
                self.linger(0, context);
                self.say(text!("now-you-try"), false);
            }
            (&Phase::Lingering { until, kept, names_presses }, _) if context.now >= until => {
                self.go_back(kept);
                self.is_hinting = names_presses;
                if self.tries.misses >= MISSES_TO_HINT && self.card.is_bad_news {
                    self.hint(context, effects);
                }
            }
            _ => {}
        }
        self.board.set_aid(self.aid());
        self.show_card(context);
    }

    /// A piece that took too many presses is tried again with the right ones named.
    fn linger(&mut self, kept: usize, context: &Context) {
        let names_presses =
            matches!(self.board.standing(), Standing::Missed(Miss::Misplayed { .. }));
        self.phase = Phase::Lingering { until: context.now + LINGER_MS, kept, names_presses };
    }

    fn show_card(&mut self, context: &Context) {
        let advice = self.board.advice(context);
        self.card.prompt =
            if advice.is_empty() { wording::goal(&self.exercise.task) } else { advice };
        self.board.set_card(&self.card);
    }

    /// Whether the move is the one that a drill's game had.
    fn repeats_mistake(&self) -> bool {
        Lines(&self.exercise.source).value("played").is_some_and(|it| self.board.is_first_move(it))
    }

    fn follow_moves(&mut self) {
        let moves = self.board.moves();
        if moves.len() != self.moves.len() {
            (self.moves, self.is_hinting) = (moves, false);
            self.say("", false);
        }
    }

    pub fn think(&mut self, context: &Context, effects: &mut Effects) {
        let Phase::Judging(review) = &mut self.phase else { return };
        review.advance(&context.jobs);
        match review.remarks().first().map(|it| it.reason.filter(|_| it.is_fault())) {
            Some(Some(reason)) => self.miss(&reason.to_string(), true, context, effects),
            Some(None) => self.solve(context, effects),
            None => self.say(text!("try-judging"), false),
        }
    }

    fn solve(&mut self, context: &Context, effects: &mut Effects) {
        let (series, tries, now) =
            (self.exercise.series.clone(), self.tries, context.local_seconds());
        effects.change_progress(move |progress| series.solve(tries, progress, now));
        effects.sounds.push(Sound::Win);
        (self.moves, self.phase) = (self.board.moves(), Phase::Solved);
        self.say("", false);
    }

    fn stumble(&self, context: &Context, effects: &mut Effects) {
        let (series, tries, made) = (self.exercise.series.clone(), self.tries, self.moves.len());
        let now = context.local_seconds();
        effects.change_progress(move |progress| series.stumble(tries, made, progress, now));
    }

    /// A wrong move is taken back, and a try that ran out starts again.
    fn miss(&mut self, why: &str, is_one_move: bool, context: &Context, effects: &mut Effects) {
        // Several moves can come within one frame.
        self.moves = self.board.moves();
        self.moves.truncate(self.last_turn());
        self.stumble(context, effects);
        self.tries.misses += 1;
        self.moves.truncate(if is_one_move { usize::MAX } else { 0 });
        self.linger(self.moves.len(), context);
        self.say(why, true);
        effects.sounds.push(Sound::Refuse);
    }

    /// From the last position that the solution goes on from.
    fn hint(&mut self, context: &Context, effects: &mut Effects) {
        let made = self.moves.len();
        self.go_back(made);
        while !self.board.is_on_course() && !self.moves.is_empty() {
            self.go_back(self.last_turn());
        }
        if self.moves.len() < made {
            self.say(text!("hint-went-back"), false);
        }
        self.stumble(context, effects);
        (self.tries.has_hint, self.is_hinting) = (true, true);
    }

    /// Says whether it is one of its own.
    pub fn use_tool(&mut self, tool: Tool, context: &Context, effects: &mut Effects) -> bool {
        match tool {
            _ if self.is_solved() => return false,
            Tool::Hint => self.hint(context, effects),
            Tool::Undo => {
                let is_trying = matches!(self.phase, Phase::Trying);
                self.go_back(if is_trying { self.last_turn() } else { self.moves.len() });
                self.say("", false);
                effects.sounds.push(Sound::Undo);
            }
            Tool::Show => {
                self.stumble(context, effects);
                self.go_back(0);
                (self.tries.was_shown, self.phase) = (true, Phase::Showing);
                self.say(text!("watch"), false);
            }
            _ => return false,
        }
        true
    }

    pub fn result(&self, context: &Context) -> Dialog {
        let next =
            self.exercise.series.next(context).map(|_| (Choice::PlayOn, text!("exercise-next")));
        Dialog {
            choices: next.into_iter().collect(),
            ..self.exercise.series.result(self.tries, context)
        }
    }

    pub fn go_on(&self, context: &Context, effects: &mut Effects) {
        let next = self.exercise.series.next(context).map(Route::Link);
        effects.push(next.map_or(Effect::Back, Effect::Replace));
    }
}
