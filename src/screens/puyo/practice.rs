//! Practice: no gravity, undo, hints, and fields in and out as puyop links.

use super::animation::Animation;
use super::field_view::FieldView;
use super::view::{draw_game, layout};
use super::{LISTING, position, wording};
use crate::audio::Sound;
use crate::bots::puyo::Adviser;
use crate::formats::link::Start;
use crate::formats::puyo::{puyop_link, read_field};
use crate::rules::puyo::{Event, Game, Mode, Placement, Setup};
use crate::rules::random::Seed;
use crate::rules::{Button, Change, Turn};
use crate::screens::catalogue::Listing;
use crate::screens::dialog::{Choice, Dialog, LOST};
use crate::screens::place::Place;
use crate::screens::session::{Places, Round};
use crate::screens::{Context, Request};
use crate::ui::keys::Tool;
use crate::ui::words::grouped;
use crate::ui::{Painter, Stage};

/// Pairs that can be taken back.
const MOST_UNDONE: usize = 2000;

const TOOLS: &[Tool] = &[Tool::Undo, Tool::Hint, Tool::New, Tool::Copy, Tool::Paste];

enum Hint {
    None,
    Thinking(Box<Adviser>),
    Shown(Placement),
}

pub struct Practice {
    game: Game,
    animation: Animation,
    /// The game as each pair entered, the current one last.
    history: Vec<Game>,
    hint: Hint,
    /// A tool that a gamepad's spare button asked for.
    wanted: Option<Tool>,
    place: Place,
    /// Whether the history has changed since the position was stored.
    has_changed: bool,
    /// Whether it opened on a stored position, and is still there.
    is_as_left: bool,
    /// What the first restart deals, though the stored position had other pairs.
    links_seed: Option<Seed>,
}

impl Practice {
    /// Opens where the same link was left. With no redo, an undo must not lead away from there.
    pub fn open(start: &Start<Mode>, context: &mut Context) -> Practice {
        let mut setup = Setup::new(start.mode, context.seed(start.seed.as_deref()));
        setup.colours = start.colours.unwrap_or(setup.colours);
        setup.field = start.field.unwrap_or_default();
        let place = Place::new(position::id_of(start, &setup), context);
        let left = place.left_at(context).and_then(|text| position::read(&text, setup));
        let is_as_left = left.is_some();
        let game = left.unwrap_or_else(|| Game::new(setup));
        let mut practice = Practice::new(game, Vec::new(), place);
        if is_as_left {
            practice.animation.report.insert_str(0, "Where you left off. ");
        }
        let links_seed = start.seed.as_ref().map(|_| setup.seed);
        Practice { has_changed: false, is_as_left, links_seed, ..practice }
    }

    fn new(game: Game, history: Vec<Game>, place: Place) -> Practice {
        let mut practice = Practice {
            animation: Animation::new(&game),
            game,
            history,
            hint: Hint::None,
            wanted: None,
            place,
            has_changed: false,
            is_as_left: false,
            links_seed: None,
        };
        practice.remember();
        practice
    }

    /// Goes on to `game`, with this position one undo away.
    fn then(&self, game: Game) -> Practice {
        Practice::new(game, self.history.clone(), self.place.clone())
    }

    /// Notes the game as a pair enters, with no button down.
    fn remember(&mut self) {
        if self.game.piece().is_none() {
            return;
        }
        let mut game = self.game.clone();
        game.take_events();
        // Soft drop goes first, or letting go of another button would lock a resting pair.
        for button in [Button::SoftDrop, Button::Left, Button::Right] {
            game.apply(Change::Release(button));
        }
        self.history.drain(..self.history.len().saturating_sub(MOST_UNDONE));
        self.history.push(game);
        self.has_changed = true;
    }

    fn undo(&mut self) {
        if self.game.piece().is_some() && self.history.len() > 1 {
            self.history.pop();
        }
        let Some(earlier) = self.history.last() else { return };
        (self.game, self.has_changed) = (earlier.clone(), true);
        (self.animation, self.hint) = (Animation::new(&self.game), Hint::None);
        self.animation.report.insert_str(0, "Undone. ");
    }
}

impl Round for Practice {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn mode(&self) -> &'static str {
        Mode::Practice.name()
    }

    fn has_countdown(&self) -> bool {
        false
    }

    /// With the same field and the same pairs. What was built stays one undo away.
    fn again(&self, _context: &Context) -> Box<dyn Round> {
        let mut setup = *self.game.setup();
        setup.seed = self.links_seed.unwrap_or(setup.seed);
        Box::new(self.then(Game::new(setup)))
    }

    fn apply(&mut self, _seat: usize, change: Change) {
        match change {
            Change::Press(Button::Hold) => self.wanted = Some(Tool::Undo),
            Change::Press(Button::Turn(Turn::Half)) => self.wanted = Some(Tool::Hint),
            _ => self.game.apply(change),
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) {
        match tool {
            Tool::Undo => {
                self.undo();
                context.sounds.push(Sound::Undo);
            }
            Tool::Hint if self.game.piece().is_some() => {
                self.hint = Hint::Thinking(Box::new(Adviser::new(&self.game)))
            }
            Tool::New => {
                let mut setup = *self.game.setup();
                setup.seed = context.seed(None);
                *self = self.then(Game::new(setup));
            }
            Tool::Copy => {
                context.hand_over(Request::Copy(puyop_link(self.game.field())), "Link copied.");
            }
            Tool::Paste => context.requests.push(Request::Paste),
            _ => {}
        }
    }

    /// The old field stays one undo away.
    fn paste(&mut self, text: &str) -> Result<(), String> {
        let mut setup = *self.game.setup();
        setup.field = read_field(text).map_err(|error| format!("That is not a field: {error}."))?;
        *self = self.then(Game::new(setup));
        Ok(())
    }

    fn tick(&mut self) {
        let dealt = self.game.pairs_dealt();
        self.game.tick();
        if self.game.pairs_dealt() > dealt {
            self.remember();
        }
    }

    fn think(&mut self) {
        let Hint::Thinking(adviser) = &mut self.hint else { return };
        if !adviser.think() {
            return;
        }
        self.hint = adviser.best().map_or(Hint::None, Hint::Shown);
        if let Hint::Shown(Placement { x, facing }) = self.hint {
            let side = ["above", "to the right", "below", "to the left"][facing as usize];
            self.animation.report = format!("Hint: column {}, with the partner {side}.", x + 1);
        }
    }

    fn follow_events(&mut self, context: &mut Context) -> bool {
        self.game.set_handling(context.settings().handling);
        let events = self.game.take_events();
        self.animation.follow(&events, &self.game, true, context);
        let has_locked = events.iter().any(|event| matches!(event, Event::Locked(_)));
        if has_locked {
            self.hint = Hint::None;
        }
        if let Some(tool) = self.wanted.take() {
            self.use_tool(tool, context);
        }
        if let (true, Some(game)) = (std::mem::take(&mut self.has_changed), self.history.last()) {
            self.is_as_left = false;
            self.place.keep(position::write(game), context);
        }
        has_locked
    }

    fn awaits_input(&self) -> bool {
        self.game.piece().is_some() && !matches!(self.hint, Hint::Thinking(_))
    }

    fn is_over(&self) -> bool {
        self.game.is_lost()
    }

    /// With the tools that a gamepad has no button for.
    fn paused(&self) -> Dialog {
        let mut dialog = Dialog::paused();
        for tool in [Tool::Paste, Tool::Copy, Tool::New] {
            dialog.choices.insert(2, (Choice::Tool(tool), tool.name()));
        }
        dialog
    }

    fn return_to(&self, context: &mut Context) {
        self.place.show_link(context);
    }

    fn result(&self, _context: &Context) -> Dialog {
        let mut choices = vec![
            (Choice::Tool(Tool::Undo), "Undo"),
            (Choice::Restart, "Restart"),
            (Choice::Menu, "Menu"),
        ];
        choices.drain(..usize::from(self.history.is_empty()));
        let figures = vec![
            ("Score", grouped(self.game.score())),
            ("Best chain", self.game.best_chain().to_string()),
        ];
        Dialog {
            title: LOST,
            figures,
            remark: "Column 3 is full".to_owned(),
            choices,
            ..Dialog::default()
        }
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        let (mut solo, _) = layout(stage, context);
        let tools = Places::stack(TOOLS, &mut solo.left, context.metrics);
        Places { tools, legend: None, ..Places::of(&solo, stage, context) }
    }

    fn draw(&self, painter: &mut Painter, stage: &Stage, context: &Context, _is_waiting: bool) {
        let ((solo, next), game) = (layout(stage, context), &self.game);
        solo.draw_figures(
            painter,
            solo.right,
            &grouped(game.score()),
            &[("CHAIN", game.best_chain().to_string())],
        );
        let view = FieldView {
            grid: solo.grid,
            game,
            animation: &self.animation,
            shows_pair: true,
            shows_aids: context.settings().ghost,
        };
        draw_game(painter, &view, next, context);
        match self.hint {
            Hint::Shown(placement) => view.draw_hint(painter, placement),
            Hint::Thinking(_) => view.grid.draw_banner(painter, "Thinking", painter.theme.dim_text),
            Hint::None if self.is_as_left => {
                view.grid.draw_banner(painter, "Resumed", painter.theme.dim_text)
            }
            Hint::None => {}
        }
    }

    fn report(&self) -> String {
        self.animation.report.clone()
    }

    fn board(&self, obeys_keys: bool) -> String {
        wording::board(&self.game, obeys_keys)
    }

    fn is_moving(&self) -> bool {
        self.animation.is_moving()
    }
}
