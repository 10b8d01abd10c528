//! One [`Study`] as a match, seen in play or from one of its pages.

use super::deal::{dealt, setup_of};
use super::edited::sketched_chain;
use super::play::{self, Aid, shown_chain};
use super::steps::StepsPage;
use super::study::Study;
use super::tools::ToolsPage;
use crate::audio::{Music, Sound, Tune};
use crate::bots::puyo::{Goal, Question, first_in_reach};
use crate::formats::link::{Link, PuyoLink};
use crate::formats::puyo::{is_meant, puyop_link, read_field};
use crate::games::falling::editor::Editor;
use crate::games::falling::{Controls, PracticeLog};
use crate::games::puyo::animation::Animation;
use crate::games::puyo::wording;
use crate::platform::Input;
use crate::rules::puyo::{Event, Game, Piece};
use crate::rules::{Button, Turn};
use crate::shell::{Choice, Context, Dialog, Effects, Facts, Match, Request};
use crate::store::{Damage, Save, SaveHead};
use crate::text::text;
use crate::ui::Painter;
use crate::ui::keys::{Action, Tool};
use crate::ui::words::{grouped, sentences};

enum Panel {
    Edit(Editor),
    Steps(StepsPage),
    Tools(ToolsPage),
}

pub struct Practice {
    link: String,
    key: u64,
    log: PracticeLog<Study>,
    controls: Controls,
    animation: Animation,
    aid: Aid,
    panel: Option<Panel>,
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

    pub fn restore(Save { head, log }: &Save) -> Result<Practice, Damage> {
        let mut lines = log.lines();
        let text = lines.next().unwrap_or_default();
        let Ok(Link::Puyo(link)) = text.parse() else { return Err(Damage::Log(1)) };
        let study =
            Study::new(lines.next().and_then(|line| dealt(&link, line)).ok_or(Damage::Log(2))?);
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
        let animation = Animation::new(log.study().game());
        Practice {
            link,
            key,
            log,
            controls: Controls::for_practice(),
            animation,
            aid: Aid::None,
            panel: None,
        }
    }

    fn game(&self) -> &Game {
        self.log.study().game()
    }

    fn say(&mut self, news: &str) {
        self.animation.report = sentences([news, &self.animation.report]);
    }

    fn go(&mut self, step: &str) {
        self.log.perform(step);
        self.panel.take_if(|panel| matches!(panel, Panel::Steps(_)));
        self.start_afresh();
    }

    /// No held button, hint or motion outlives the position that it belonged to.
    fn start_afresh(&mut self) {
        self.controls.forget_presses();
        (self.animation, self.aid) = (Animation::new(self.game()), Aid::None);
        match &mut self.panel {
            Some(Panel::Edit(editor)) => editor.catch_up(&self.log),
            // Only in the editor do puyos hang in the air.
            _ if self.log.study().field() != self.log.study().game().field() => {
                self.log.perform("settle")
            }
            _ => {}
        }
    }

    fn show(&mut self, panel: Option<Panel>) {
        if let Some(Panel::Edit(_)) = std::mem::replace(&mut self.panel, panel) {
            self.start_afresh();
        }
    }
}

impl Match for Practice {
    fn facts(&self) -> Facts {
        let panel = self.panel.as_ref().map(|panel| match panel {
            Panel::Edit(_) => Tool::Edit,
            Panel::Steps(_) => Tool::Steps,
            Panel::Tools(_) => Tool::More,
        });
        // A field that is being painted may yet get room for a pair.
        Facts { panel, ..self.log.facts(self.game().is_lost() && panel != Some(Tool::Edit)) }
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
            self.log.study().game(),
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
        let Some(ranked) = job.answer() else { return };
        let (game, goal) = (self.log.study().game(), self.log.study().goal);
        let Some(((best, _), piece)) = first_in_reach(&ranked, game, 0).zip(game.piece()) else {
            (self.aid, self.animation.report) = (Aid::None, text!("hint-none").to_owned());
            return;
        };
        let mut after = *game.field();
        after.place(Piece { x: best.x, facing: best.facing, ..piece });
        self.aid = Aid::Hint(best, goal.lacking(&after));
        self.animation.report = wording::hint(best, Some(goal).filter(|&it| it != Goal::USUAL));
    }

    fn watch(&mut self, input: &Input, context: &Context) -> bool {
        self.panel.is_none() && self.controls.watch(input, &mut self.log, context)
    }

    /// The buttons that Puyo has no use for work its tools, for a gamepad's sake.
    fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let choice = match &mut self.panel {
            _ if *input == Input::Copy => return Some(Choice::Tool(Tool::Copy)),
            None => {
                return match context.action(input) {
                    Some(Action::Play(Button::Hold)) => Some(Choice::Tool(Tool::Undo)),
                    Some(Action::Play(Button::Turn(Turn::Half))) => Some(Choice::Tool(Tool::Hint)),
                    _ => self.controls.handle(input, &mut self.log, context, effects),
                };
            }
            Some(Panel::Edit(editor)) => {
                match editor.handle(input, &mut self.log, context, effects)? {
                    Tool::Edit => Choice::Resume,
                    Tool::Hint => Choice::Tool(Tool::Hint),
                    tool => return Some(Choice::Tool(tool)),
                }
            }
            Some(Panel::Steps(page)) => {
                page.handle(input, context, effects).then_some(Choice::Resume)?
            }
            Some(Panel::Tools(page)) => page.handle(input, &mut self.log, context, effects)?,
        };
        self.show(None);
        Some(choice)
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
                if let Some(question) = Question::hint_toward(self.log.study().goal, self.game()) {
                    self.aid = Aid::Thinking(context.jobs.ask(question));
                }
            }
            Choice::Tool(Tool::New) => self.go(&format!("new {}", context.seed(None).0)),
            Choice::Tool(Tool::Copy) => {
                effects.copy(Request::Copy(puyop_link(self.game().field())), text!("link-copied"))
            }
            Choice::Tool(Tool::Paste) => effects.request(Request::Paste),
            Choice::Tool(Tool::Edit) => {
                self.show(Some(Panel::Edit(Editor::new(&self.log, context))))
            }
            Choice::Tool(Tool::Steps | Tool::Previous | Tool::Next) => {
                match self.log.study().chain_to_study() {
                    Some(chain) => self.show(Some(Panel::Steps(StepsPage::new(chain)))),
                    None => effects.warn(text!("no-chain")),
                }
            }
            Choice::Tool(Tool::More) => {
                // The goal may be about to change.
                self.aid = Aid::None;
                self.show(Some(Panel::Tools(ToolsPage::new())));
                return false;
            }
            _ => {}
        }
        true
    }

    fn close_panel(&mut self) {
        self.show(None);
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
        let choices = [Tool::New, Tool::Copy, Tool::More]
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
            choices: [Tool::Undo, Tool::More].map(|tool| (Choice::Tool(tool), tool.name())).into(),
            ..Dialog::default()
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let study = self.log.study();
        match &self.panel {
            Some(Panel::Edit(editor)) => editor.draw(painter, &self.log, context),
            Some(Panel::Steps(page)) => page.draw(painter, context),
            Some(Panel::Tools(page)) => page.draw(painter, study, context),
            None => self.controls.draw(painter, &self.log, context, |painter, stage| {
                play::draw(painter, study, &self.animation, &self.aid, stage, context)
            }),
        }
    }

    fn describe(&self, context: &Context) -> String {
        let study = self.log.study();
        let (own, chain) = match &self.panel {
            Some(Panel::Edit(editor)) => {
                (editor.describe(&self.log, context), sketched_chain(study))
            }
            Some(Panel::Steps(page)) => (page.describe(context), None),
            Some(Panel::Tools(page)) => (page.describe(study, context), None),
            None => (
                self.controls.describe(&self.animation.report, &self.log, context),
                shown_chain(study).filter(|_| self.controls.is_running()),
            ),
        };
        sentences([own, chain.map(|chain| chain.words()[1].clone()).unwrap_or_default()])
    }

    fn board(&self) -> String {
        match &self.panel {
            Some(Panel::Edit(_)) => wording::rows(self.log.study().field(), None),
            Some(Panel::Steps(page)) => wording::rows(&page.field(), None),
            _ => wording::board(self.game(), self.controls.obeys_keys()),
        }
    }

    fn progress(&self) -> String {
        text!("pair-count", count = self.game().pairs_dealt().saturating_sub(1))
    }

    fn music(&self, _tunes: &[Tune]) -> Music {
        self.controls.music(Tune::Study)
    }

    fn is_moving(&self, _context: &Context) -> bool {
        let is_waiting =
            (self.game().piece().is_some() || self.game().is_lost()) && self.controls.is_idle();
        self.controls.is_running() && !is_waiting || self.animation.is_moving()
    }
}
