//! Practice: no gravity, undo, hints, and fields in and out as puyop links.

use super::animation::Animation;
use super::field_picture::FieldPicture;
use super::listing::LISTING;
use super::study::Study;
use super::view::{draw_game, layout};
use super::wording;
use crate::audio::{Music, Sound};
use crate::bots::jobs::Job;
use crate::bots::puyo::{self, Question, first_in_reach};
use crate::formats::link::{Link, PuyoLink};
use crate::formats::puyo::{is_meant, puyop_link, read_field};
use crate::games::falling::{Controls, Places, Played, PracticeLog};
use crate::platform::Input;
use crate::rules::puyo::{Event, Game, Mode, Placement, Setup};
use crate::rules::random::Seed;
use crate::rules::{Button, Change, Turn};
use crate::shell::{Choice, Context, Dialog, Effects, Facts, Match, Request};
use crate::store::{Damage, Save, SaveHead};
use crate::text::text;
use crate::ui::keys::{Action, Tool};
use crate::ui::words::{grouped, sentences};
use crate::ui::{Painter, Stage};

const TOOLS: &[Tool] = &[Tool::Undo, Tool::Redo, Tool::Hint, Tool::New, Tool::Copy, Tool::Paste];

/// What lies over the field.
enum Aid {
    None,
    Resumed,
    Thinking(Job<puyo::Choice>),
    Hint(Placement),
}

pub struct Practice {
    link: String,
    key: u64,
    log: PracticeLog<Study>,
    controls: Controls,
    animation: Animation,
    aid: Aid,
}

fn setup_of(link: &PuyoLink, seed: Seed) -> Setup {
    let usual = Setup::new(Mode::Practice, seed);
    Setup {
        colours: link.colours.unwrap_or(usual.colours),
        field: link.field.unwrap_or_default(),
        ..usual
    }
}

impl Practice {
    pub fn begin(link: PuyoLink, context: &Context) -> Practice {
        let (text, seed) = (link.write(), context.seed(link.seed.as_deref()));
        let study = Study::new(Game::new(setup_of(&link, seed)));
        Practice::new(
            text.clone(),
            link.practice_key(),
            PracticeLog::new(study, format!("{text}\ndeal {}\n", seed.0)),
        )
    }

    /// The second line has the seed, and may have the number of pairs that had been placed.
    pub fn restore(Save { head, log }: &Save) -> Result<Practice, Damage> {
        let mut lines = log.lines();
        let text = lines.next().unwrap_or_default();
        let Ok(Link::Puyo(link)) = text.parse() else { return Err(Damage::Log(1)) };
        let dealt = |line: &str| {
            let mut numbers = line.strip_prefix("deal ")?.split(' ');
            let setup = setup_of(&link, Seed(numbers.next()?.parse().ok()?));
            numbers.next().map_or(Some(Game::new(setup)), |placed| {
                Some(Game::taken_up(setup, setup.field, placed.parse().ok()?))
            })
        };
        let study = Study::new(lines.next().and_then(dealt).ok_or(Damage::Log(2))?);
        let mut practice = Practice::new(
            text.to_owned(),
            head.key,
            PracticeLog::restore(study, log, head.is_listed)?,
        );
        if head.is_listed {
            practice.say(text!("left-off"));
            practice.aid = Aid::Resumed;
        }
        Ok(practice)
    }

    fn new(link: String, key: u64, log: PracticeLog<Study>) -> Practice {
        let animation = Animation::new(&log.study().game);
        Practice { link, key, log, controls: Controls::for_practice(), animation, aid: Aid::None }
    }

    fn game(&self) -> &Game {
        &self.log.study().game
    }

    fn say(&mut self, news: &str) {
        self.animation.report = sentences([news, &self.animation.report]);
    }

    fn go(&mut self, step: &str) {
        self.log.perform(step);
        self.controls.forget_presses();
        (self.animation, self.aid) = (Animation::new(self.game()), Aid::None);
    }
}

impl Played for PracticeLog<Study> {
    fn buttons(&self) -> &'static [Button] {
        LISTING.buttons
    }

    fn apply(&mut self, _seat: usize, change: Change) {
        self.change(change);
    }

    fn tick(&mut self) -> bool {
        self.pass_tick();
        false
    }

    fn places(&self, stage: &Stage, context: &Context) -> Places {
        let (mut solo, _) = layout(stage, context);
        let tools = Places::stack(TOOLS, &mut solo.left, context.metrics);
        Places { tools, legend: None, ..Places::of(&solo, stage, context) }
    }
}

impl Match for Practice {
    fn facts(&self) -> Facts {
        self.log.facts(self.game().is_lost())
    }

    fn head(&self) -> SaveHead {
        SaveHead { key: self.key, ..SaveHead::default() }
    }

    fn link(&self) -> String {
        self.link.clone()
    }

    fn take_log(&mut self, is_stopping: bool) -> Option<String> {
        self.log.take(is_stopping)
    }

    /// A position that the first release stored has its colours only in the link that began it.
    fn follow_link(&mut self, link: &str, _context: &Context) {
        if let Ok(Link::Puyo(link)) = link.parse()
            && link.setup().colours != self.game().setup().colours
        {
            self.go(&format!("colours {}", link.setup().colours));
            self.say(text!("left-off"));
        }
    }

    /// With the same field and the same pairs.
    fn restart(&mut self, _context: &Context) -> Option<Box<dyn Match>> {
        self.go("restart");
        None
    }

    fn set_running(&mut self, is_running: bool, context: &Context) {
        self.controls.set_running(is_running, &mut self.log, context);
    }

    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        self.log.set_handling(context.settings().handling);
        self.controls.advance(&mut self.log, context, effects);
        let events = self.log.unlogged().take_events();
        effects.sounds.extend(self.animation.follow(
            &events,
            &self.log.study().game,
            true,
            context,
        ));
        if events.iter().any(|event| matches!(event, Event::Locked(_))) {
            self.aid = Aid::None;
            self.controls.end_stroke();
            self.log.mark_move();
        } else if events.contains(&Event::Entered) && self.facts().is_begun {
            self.log.mark_move();
        }
    }

    fn think(&mut self, _context: &Context, _effects: &mut Effects) {
        let Aid::Thinking(job) = &self.aid else { return };
        if let Some(ranked) = job.answer() {
            self.aid = first_in_reach(&ranked, self.game(), 0)
                .map_or(Aid::None, |(best, _)| Aid::Hint(best));
        }
        if let Aid::Hint(Placement { x, facing }) = self.aid {
            let messages = ["hint-above", "hint-right", "hint-below", "hint-left"];
            self.animation.report = text!(messages[facing as usize], column = x + 1);
        }
    }

    fn watch(&mut self, input: &Input, context: &Context) -> bool {
        self.controls.watch(input, &mut self.log, context)
    }

    /// The buttons that Puyo has no use for work its tools, for a gamepad's sake.
    fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        match context.action(input) {
            Some(Action::Play(Button::Hold)) => Some(Choice::Tool(Tool::Undo)),
            Some(Action::Play(Button::Turn(Turn::Half))) => Some(Choice::Tool(Tool::Hint)),
            _ => self.controls.handle(input, &mut self.log, context, effects),
        }
    }

    fn choose(&mut self, choice: Choice, context: &Context, effects: &mut Effects) -> bool {
        match choice {
            Choice::Tool(Tool::Undo) => {
                self.go("undo");
                self.say(text!("undone"));
                effects.sounds.push(Sound::Undo);
            }
            Choice::Tool(Tool::Redo) => self.go("redo"),
            Choice::Tool(Tool::Hint) => {
                if let Some(question) = Question::hint(self.game()) {
                    self.aid = Aid::Thinking(context.jobs.ask(question));
                }
            }
            Choice::Tool(Tool::New) => self.go(&format!("new {}", context.seed(None).0)),
            Choice::Tool(Tool::Copy) => {
                effects.copy(Request::Copy(puyop_link(self.game().field())), text!("link-copied"))
            }
            Choice::Tool(Tool::Paste) => effects.request(Request::Paste),
            _ => {}
        }
        true
    }

    fn paste(&mut self, text: &str, effects: &mut Effects) -> bool {
        match read_field(text) {
            Ok(field) => self.go(&format!("open {}", puyop_link(&field))),
            Err(_) if !is_meant(text) => return false,
            Err(cause) => effects.warn(text!("bad-field", cause = cause.to_string())),
        }
        true
    }

    /// With the tools that a gamepad has no button for.
    fn paused(&self) -> Dialog {
        let choices = [Tool::New, Tool::Copy, Tool::Paste]
            .map(|tool| (Choice::Tool(tool), tool.name()))
            .into();
        Dialog { choices, ..Dialog::default() }
    }

    fn result(&self, _head: &SaveHead, _context: &Context) -> Dialog {
        Dialog {
            title: text!("game-over"),
            figures: vec![
                (text!("score"), grouped(self.game().score())),
                (text!("best-chain"), self.game().best_chain().to_string()),
            ],
            remark: text!("column-full").to_owned(),
            choices: vec![(Choice::Tool(Tool::Undo), Tool::Undo.name())],
            ..Dialog::default()
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.controls.draw(painter, &self.log, context, |painter, stage| {
            let ((solo, next), game, dim) =
                (layout(stage, context), self.game(), painter.theme.dim_text);
            solo.draw_figures(
                painter,
                solo.right,
                &grouped(game.score()),
                &[(text!("chain"), game.best_chain().to_string())],
            );
            let shows_aids = context.settings().ghost;
            let view = FieldPicture {
                grid: solo.grid,
                game,
                animation: &self.animation,
                shows_pair: true,
                shows_aids,
            };
            draw_game(painter, &view, next, context);
            match self.aid {
                Aid::Hint(placement) => view.draw_hint(painter, placement),
                Aid::Thinking(_) => view.grid.draw_banner(painter, text!("thinking"), dim),
                Aid::Resumed => view.grid.draw_banner(painter, text!("resumed"), dim),
                Aid::None => {}
            }
        });
    }

    fn describe(&self, context: &Context) -> String {
        self.controls.describe(&self.animation.report, &self.log, context)
    }

    fn board(&self) -> String {
        wording::board(self.game(), self.controls.obeys_keys())
    }

    fn progress(&self) -> String {
        text!("pair-count", count = self.game().pairs_dealt().saturating_sub(1))
    }

    fn music(&self) -> Music {
        self.controls.music(LISTING.tune)
    }

    fn is_moving(&self, _context: &Context) -> bool {
        let is_waiting =
            (self.game().piece().is_some() || self.game().is_lost()) && self.controls.is_idle();
        self.controls.is_running() && !is_waiting || self.animation.is_moving()
    }
}
