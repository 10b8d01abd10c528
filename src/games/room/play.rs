//! The frame around a room's match: its top bar, its menu and its result.

use super::wording;
use crate::formats::link::RoomGame;
use crate::games::match_view::MatchView;
use crate::net::{Contest, Match, Room};
use crate::platform::{Input, Pointer, PointerPhase};
use crate::rules::versus::Outcome;
use crate::shell::{Choice, Context, Dialog, Effects, Place, QUIET_MS, SoundButton};
use crate::text::text;
use crate::ui::keys::Action;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Icon, Look, Painter, page};

pub type MatchViews = fn(&Contest) -> Box<dyn MatchView>;

/// The end is left in sight for so long before the result comes.
const RESULT_DELAY_MS: f64 = 800.0;
/// If a log is lacking for so long after the end, its author has gone, and the host's word stands.
const LOGS_PATIENCE_MS: f64 = 10_000.0;

pub struct Play {
    /// As it was when it was first seen.
    game: Match,
    pub view: Box<dyn MatchView>,
    /// On the top bar, or in the result.
    cursor: Cursor,
    /// Those that have ended.
    rounds: usize,
    /// When the host ended it.
    called_at: Option<f64>,
    /// With when it was known.
    pub outcome: Option<(Outcome, f64)>,
    /// Presses that were meant for the game count for nothing until then.
    quiet_until: f64,
}

impl Play {
    pub fn new(contest: &Contest, views: MatchViews) -> Play {
        Play {
            game: contest.game.clone(),
            view: views(contest),
            cursor: Cursor::default(),
            rounds: contest.game.ends.len(),
            called_at: None,
            outcome: None,
            quiet_until: 0.0,
        }
    }

    pub fn is_of(&self, contest: &Contest) -> bool {
        contest.is(&self.game)
    }

    /// Says whether a round or the match has just ended.
    pub fn follow(
        &mut self,
        contest: &mut Contest,
        is_on_top: bool,
        context: &Context,
        effects: &mut Effects,
    ) -> bool {
        self.view.follow(contest, is_on_top && self.outcome.is_none(), context, effects);
        let has_ended = std::mem::replace(&mut self.rounds, contest.game.ends.len()) != self.rounds;
        let Some(called) = contest.game.outcome().filter(|_| self.outcome.is_none()) else {
            return has_ended;
        };
        let is_overdue =
            context.now - *self.called_at.get_or_insert(context.now) > LOGS_PATIENCE_MS;
        self.outcome =
            contest.outcome().or(is_overdue.then_some(called)).map(|it| (it, context.now));
        if self.outcome.is_some() {
            (self.cursor, self.quiet_until) = (Cursor::on(0), context.now + QUIET_MS);
        }
        has_ended || self.outcome.is_some()
    }

    fn top_bar(&self, contest: &Contest, context: &Context) -> Form<Choice> {
        let (bar, mut form) = (self.view.top_bar(context), Form::new(context.metrics));
        form.add(Choice::Leave, bar.back, text!("back"), Look::Icon(Icon::BACK));
        SoundButton::Mute.add_to(&mut form, Choice::Sound(SoundButton::Mute), bar.mute, context);
        match contest.has_targets() {
            true => {
                form.add(Choice::Target, bar.restart, text!("target"), Look::Icon(Icon::TARGET))
            }
            false => form.add(Choice::Phrases, bar.restart, text!("say"), Look::Icon(Icon::SPEECH)),
        }
        form.add(Choice::Pause, bar.pause, text!("menu"), Look::Icon(Icon::MENU));
        form
    }

    /// It stands where a pause would, but the match goes on.
    pub fn menu(&self, room: &Room, contest: &Contest, context: &Context) -> Dialog {
        let mut choices = vec![(Choice::Resume, text!("resume"))];
        choices.extend(
            self.view.choices(contest).into_iter().filter(|_| contest.can_act(context.now)),
        );
        choices.extend([(Choice::Phrases, text!("say")), (Choice::Lobby, text!("room"))]);
        choices.extend(
            contest
                .seat
                .filter(|_| room.is_playing())
                .map(|seat| (Choice::Resign(seat), text!("resign"))),
        );
        choices
            .extend([(Choice::Settings, text!("settings")), (Choice::Leave, text!("leave-room"))]);
        Dialog {
            title: text!("menu"),
            remark: text!("match-goes-on").to_owned(),
            choices,
            ..Dialog::default()
        }
    }

    fn result(&self, room: &Room, contest: &Contest, context: &Context) -> Option<Dialog> {
        let ((outcome, _), place) = (self.outcome?, self.view.result_place(context));
        let title = match (outcome, contest.seat) {
            (Outcome::Draw, _) => text!("draw"),
            (_, None) => text!("finished"),
            (Outcome::Winner(seat), Some(own)) if seat == own => text!("you-win"),
            _ => text!("game-over"),
        };
        let is_seated =
            room.state.iter().flat_map(|state| state.seated()).any(|it| it.id == room.me);
        let is_whole = contest.outcome().is_some();
        let has_review = is_whole && contest.game.options.game != RoomGame::TicTacToe;
        let is_row = matches!(place, Place::Row(_));
        // A row has room for three words, and a review steps through the game as well.
        let has_replay = is_whole && !(has_review && is_row);
        let choices = [
            (is_seated, Choice::Restart, text!("rematch")),
            (!is_row, Choice::Lobby, text!("room")),
            (!is_row, Choice::Phrases, text!("say")),
            (has_review, Choice::Review, text!("review")),
            (has_replay, Choice::Replay, text!("replay")),
            (is_whole, Choice::Share, text!("share")),
        ];
        let icons = is_row.then(|| self.view.top_bar(context)).map_or_else(Vec::new, |bar| {
            vec![
                (Choice::Lobby, text!("room"), Icon::BACK, bar.back),
                (Choice::Phrases, text!("say"), Icon::SPEECH, bar.pause),
            ]
        });
        let rivals = contest
            .game
            .seats
            .iter()
            .map(|seat| &seat.member)
            .filter(|it| it.id != room.me && it.computer.is_none());
        let news = rivals.rev().find_map(|it| {
            // A forfeit has a line of its own, which says more.
            let has_left =
                room.state.as_ref()?.member(it.id).is_none() && contest.game.forfeits.is_empty();
            let note = room
                .phrase_of(it.id)
                .map(wording::phrase)
                .or(room.is_ready(it.id).then(|| text!("member-ready")))
                .or(has_left.then(|| text!("out-left")))?;
            Some(text!("seat-note", name = &it.name, note = note))
        });
        Some(Dialog {
            title,
            remark: wording::verdict(outcome, contest),
            table: self.view.figures(contest),
            footnote: news
                .or(wording::forfeit(contest))
                .unwrap_or_else(|| self.view.ending(contest)),
            choices: choices
                .into_iter()
                .filter(|it| it.0)
                .map(|(_, choice, label)| (choice, label))
                .collect(),
            place,
            icons,
            ..Dialog::default()
        })
    }

    pub fn has_shown_result(&self, context: &Context) -> bool {
        self.outcome.is_some_and(|(_, since)| context.now > since + 3.0 * RESULT_DELAY_MS)
    }

    fn arrival(&self, context: &Context) -> f32 {
        let shown_at = self.outcome.map_or(f64::MAX, |(_, since)| since + RESULT_DELAY_MS);
        if context.now < shown_at { 0.0 } else { context.progress(shown_at, 250.0) }
    }

    /// `is_stray` is what the view made of `input` as it watched.
    pub fn handle(
        &mut self,
        input: &Input,
        is_stray: bool,
        room: &mut Room,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        if let Some(result) = self.result(room, room.contest.as_ref()?, context) {
            let is_press =
                matches!(input, Input::Pointer(Pointer { phase: PointerPhase::Down, .. }));
            if context.now < self.quiet_until && (is_stray || is_press) {
                self.quiet_until = context.now + if is_stray { QUIET_MS } else { QUIET_MS / 2.0 };
                return None;
            }
            return page::is_back_key(input)
                .then_some(Choice::Lobby)
                .or_else(|| result.handle(input, &mut self.cursor, context, effects));
        }
        let contest = room.contest.as_mut()?;
        if let Input::Pointer(pointer) = input {
            let bar = self.top_bar(contest, context);
            let chosen = effects.operate(&bar, input, &mut self.cursor);
            self.cursor.unfocus_unless_pressed();
            if chosen.is_some()
                || pointer.phase == PointerPhase::Down && bar.is_at(pointer.x, pointer.y)
            {
                return chosen.map(|(choice, _)| choice);
            }
        }
        self.view.handle(input, contest, context, effects).or(match context.action(input) {
            Some(Action::Pause) => Some(Choice::Pause),
            Some(Action::Restart) if contest.has_targets() => Some(Choice::Target),
            Some(Action::Play(_)) => None,
            _ => page::is_back_key(input).then_some(Choice::Pause),
        })
    }

    /// While `is_on_top`, nothing lies over it.
    pub fn draw(
        &self,
        painter: &mut Painter,
        is_on_top: bool,
        room: &Room,
        contest: &Contest,
        context: &Context,
    ) {
        self.view.draw(painter, contest, &wording::notes(room, contest), context);
        match self.result(room, contest, context) {
            _ if !is_on_top => {}
            Some(result) => result.draw(painter, context, &self.cursor, self.arrival(context)),
            None => self.top_bar(contest, context).draw(painter, &self.cursor),
        }
    }

    pub fn describe(&self, room: &Room, contest: &Contest, context: &Context) -> String {
        if let Some(result) = self.result(room, contest, context) {
            return result.describe(context, &self.cursor);
        }
        let notes = wording::notes(room, contest)
            .into_iter()
            .enumerate()
            .filter(|(_, note)| !note.is_empty());
        let notes =
            notes.map(|(seat, note)| text!("seat-note", name = contest.name(seat), note = note));
        sentences([sentences(notes), self.view.describe(contest, context)])
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        self.view.is_moving(context) || self.outcome.is_some() && self.arrival(context) < 1.0
    }
}
