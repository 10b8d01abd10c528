//! One game of Tetris, as a session runs it.

use super::effects::Effects;
use super::layout::Layout;
use super::sounds::sounds_of;
use super::{LISTING, view, wording};
use crate::audio::Sound;
use crate::formats::link::Start;
use crate::screens::catalogue::Listing;

use crate::rules::Change;
use crate::rules::tetris::{Button, Event, Game, Mode, Setup, Status};
use crate::screens::Context;
use crate::screens::dialog::{Choice, Dialog};
use crate::screens::session::{Places, Round};
use crate::store::Entry;
use crate::ui::{Painter, Stage};

pub struct TetrisRound {
    start: Start<Mode>,
    game: Game,
    effects: Effects,
    was_in_danger: bool,
    /// The entry made at the win, which a game played on replaces, and its place in the table.
    recorded: Option<Entry>,
    place: Option<usize>,
    report: String,
}

impl TetrisRound {
    pub fn new(start: Start<Mode>, context: &Context) -> TetrisRound {
        let mut setup = Setup::new(start.mode, context.seed(start.seed.as_deref()));
        setup.level = start.level.unwrap_or(setup.level);
        setup.handling = context.settings().handling;
        let game = Game::new(setup);
        let report = wording::report(&[], &game);
        TetrisRound {
            start,
            game,
            effects: Effects::default(),
            was_in_danger: false,
            recorded: None,
            place: None,
            report,
        }
    }

    fn layout(&self, stage: &Stage, context: &Context) -> Layout {
        let previews = self.start.mode.previews().min(context.settings().previews.into());
        Layout::new(context.metrics, stage, self.start.mode.has_hold(), previews)
    }

    fn record(&mut self, context: &mut Context) {
        let game = &self.game;
        let entry = Entry {
            lines: Some(game.lines()),
            ..context.entry(game.score(), game.level(), game.ticks())
        };
        self.place = context.store.record(&self.table(), entry, self.recorded.replace(entry));
    }
}

impl Round for TetrisRound {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn mode(&self) -> &'static str {
        self.start.mode.name()
    }

    fn buttons(&self) -> &'static [Button] {
        let without_hold = LISTING.buttons.strip_suffix(&[Button::Hold]);
        without_hold.filter(|_| !self.start.mode.has_hold()).unwrap_or(LISTING.buttons)
    }

    fn again(&self, context: &Context) -> Box<dyn Round> {
        Box::new(TetrisRound::new(self.start.clone(), context))
    }

    fn apply(&mut self, _seat: usize, change: Change) {
        self.game.apply(change);
    }

    fn tick(&mut self) {
        self.game.tick();
    }

    fn follow_events(&mut self, context: &mut Context) -> bool {
        self.game.set_handling(context.settings().handling);
        self.effects.advance(context.now, context.reduces_motion());
        let events = self.game.take_events();
        context.sounds.extend(sounds_of(&events));
        let has_locked = events.iter().any(|event| matches!(event, Event::Locked(_)));
        if has_locked {
            self.report = wording::report(&events, &self.game);
            let is_in_danger = view::is_in_danger(&self.game);
            if is_in_danger && !self.was_in_danger && !self.is_over() {
                context.sounds.push(Sound::Danger);
            }
            self.was_in_danger = is_in_danger;
        }
        for event in events {
            // A game played on is stored at each new level too, in case the window is closed.
            let is_milestone = matches!(event, Event::LevelUp(_)) && self.recorded.is_some();
            if is_milestone || matches!(event, Event::Won | Event::Lost) {
                self.record(context);
            }
            self.effects.add(event);
        }
        has_locked
    }

    fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    fn result(&self, context: &Context) -> Dialog {
        let game = &self.game;
        let figures = vec![
            ("Score", game.score()),
            ("Lines", game.lines().into()),
            ("Level", game.level().into()),
        ];
        let mut dialog = Dialog::game_over(figures, self.place, context);
        if game.status() == Status::Won {
            dialog.title = "You win!";
            dialog.choices.insert(0, (Choice::PlayOn, "Play on"));
        }
        dialog
    }

    fn play_on(&mut self) {
        self.game.play_on();
        self.report = wording::report(&[], &self.game);
    }

    fn save(&mut self, context: &mut Context) {
        if self.recorded.is_some_and(|entry| entry.score < self.game.score()) {
            self.record(context);
        }
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        Places::of(&self.layout(stage, context).solo, stage, context)
    }

    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, is_waiting: bool) {
        let (layout, game) = (self.layout(stage, context), &self.game);
        let upcoming = game.piece().filter(|_| is_waiting).map(|piece| piece.kind());
        view::draw_sides(painter, &layout, game, upcoming);
        let grid = layout.solo.grid;
        view::draw_field(painter, &grid, game, &self.effects);
        if let Some(piece) = game.piece().filter(|_| !is_waiting) {
            if context.settings().ghost {
                view::draw_ghost(painter, &grid, game.field().landing(piece), &self.effects);
            }
            view::draw_falling(painter, &grid, piece, game.lock_percent());
        }
        self.effects.draw_in_front(painter, &grid);
    }

    fn report(&self) -> String {
        self.report.clone()
    }

    fn board(&self, obeys_keys: bool) -> String {
        wording::board(self.game.field(), self.game.piece().filter(|_| obeys_keys))
    }

    fn is_moving(&self) -> bool {
        self.effects.is_moving()
    }
}
