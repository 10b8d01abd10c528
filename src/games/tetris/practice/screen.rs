//! One [`Study`] as a match, seen in play, in the editor, or from the page of tools or the solver's.

use super::pages::{self, Bookmark};
use super::play;
use super::solver::SolverPage;
use super::study::Study;
use super::tools::ToolsPage;
use crate::audio::{Music, Sound, Tune};
use crate::formats::fumen;
use crate::formats::link::{Link, TetrisLink};
use crate::games::falling::editor::Editor;
use crate::games::falling::{Controls, PracticeLog};
use crate::games::tetris::sounds::sounds_of;
use crate::games::tetris::{effects, wording};
use crate::platform::Input;
use crate::rules::random::Seed;
use crate::rules::tetris::{Event, Mode, Setup};
use crate::shell::{Choice, Context, Dialog, Effects, Facts, Match, Request};
use crate::store::{Damage, Save, SaveHead};
use crate::text::text;
use crate::ui::Painter;
use crate::ui::keys::Tool;
use crate::ui::words::{grouped, sentences};

enum Panel {
    Edit(Editor),
    Tools(ToolsPage),
    Solver(Box<SolverPage>),
}

pub struct Practice {
    link: String,
    key: u64,
    log: PracticeLog<Study>,
    controls: Controls,
    panel: Option<Panel>,
    motion: effects::Effects,
    /// The last event, for a screen reader.
    report: String,
}

fn study_of(link: TetrisLink, seed: Seed) -> Study {
    let usual = Setup::new(Mode::Practice, seed);
    let bookmark =
        link.fumen.map(|pages| Bookmark::new(pages, link.page.unwrap_or(1) as usize - 1));
    Study::new(
        Setup { level: link.level.unwrap_or(usual.level), rules: link.rules, ..usual },
        bookmark,
    )
}

impl Practice {
    pub fn begin(link: TetrisLink, context: &Context) -> Practice {
        let (text, key, seed) =
            (link.write(), link.practice_key(), context.seed(link.seed.as_deref()));
        let log = PracticeLog::new(study_of(link, seed), format!("{text}\ndeal {}\n", seed.0));
        Practice::new(text, key, log)
    }

    pub fn restore(Save { head, log }: &Save) -> Result<Practice, Damage> {
        let mut lines = log.lines();
        let text = lines.next().unwrap_or_default();
        let Ok(Link::Tetris(link)) = text.parse() else { return Err(Damage::Log(1)) };
        let seed = lines
            .next()
            .and_then(|line| line.strip_prefix("deal ")?.parse().ok())
            .ok_or(Damage::Log(2))?;
        let mut log = PracticeLog::restore(study_of(link, Seed(seed)), log, head.is_listed)?;
        if head.is_listed {
            log.unlogged().note = text!("left-off").to_owned();
        }
        Ok(Practice::new(text.to_owned(), head.key, log))
    }

    fn new(link: String, key: u64, log: PracticeLog<Study>) -> Practice {
        let (controls, motion, report) = (
            Controls::for_practice(),
            Default::default(),
            wording::report(&[], log.study().game()),
        );
        Practice { link, key, log, controls, panel: None, motion, report }
    }

    /// No held button or effect outlives the position that it belonged to.
    fn go(&mut self, step: &str) {
        self.log.perform(step);
        self.controls.forget_presses();
        (self.motion, self.report) =
            (Default::default(), wording::report(&[], self.log.study().game()));
        match &mut self.panel {
            Some(Panel::Edit(editor)) => editor.catch_up(&self.log),
            Some(Panel::Solver(page)) => **page = SolverPage::new(self.log.study().game()),
            Some(Panel::Tools(_)) | None => {}
        }
    }
}

impl Match for Practice {
    fn facts(&self) -> Facts {
        let panel = self.panel.as_ref().map(|panel| match panel {
            Panel::Edit(_) => Tool::Edit,
            Panel::Tools(_) => Tool::More,
            Panel::Solver(_) => Tool::Solve,
        });
        let study = self.log.study();
        Facts {
            panel,
            is_timed: study.is_timed() && !study.is_lost(),
            ..self.log.facts(study.is_lost())
        }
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
        self.motion.advance(context.now, context.is_calm());
        let events = std::mem::take(&mut self.log.unlogged().events);
        effects.sounds.extend(sounds_of(&events));
        if events.iter().any(|event| matches!(event, Event::Locked(_))) {
            self.report = wording::report(&events, self.log.study().game());
        }
        for event in events {
            let is_taken_back =
                self.log.study().retries && matches!(event, Event::Misplayed { .. });
            effects.sounds.extend(is_taken_back.then_some(Sound::Undo));
            if is_taken_back || matches!(event, Event::Locked(_)) {
                self.controls.end_stroke();
            }
            if matches!(event, Event::Locked(_) | Event::Held) {
                self.log.mark_move();
            }
            self.motion.add(event);
        }
    }

    fn think(&mut self, context: &Context, _effects: &mut Effects) {
        if let Some(Panel::Solver(page)) = &mut self.panel {
            page.think(&context.jobs);
        }
        self.log.unlogged().take_hint();
    }

    fn watch(&mut self, input: &Input, context: &Context) -> bool {
        self.panel.is_none() && self.controls.watch(input, &mut self.log, context)
    }

    fn handle(
        &mut self,
        input: &Input,
        context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let choice = match &mut self.panel {
            _ if *input == Input::Copy => return Some(Choice::Tool(Tool::Copy)),
            None => return self.controls.handle(input, &mut self.log, context, effects),
            Some(Panel::Tools(page)) => page.handle(input, &mut self.log, context, effects)?,
            Some(Panel::Solver(page)) => page.handle(input, &mut self.log, context, effects)?,
            Some(Panel::Edit(editor)) => {
                match editor.handle(input, &mut self.log, context, effects)? {
                    Tool::Edit => Choice::Resume,
                    tool => return Some(Choice::Tool(tool)),
                }
            }
        };
        self.panel = None;
        Some(choice)
    }

    fn choose(&mut self, choice: Choice, context: &Context, effects: &mut Effects) -> bool {
        let Choice::Tool(tool) = choice else { return false };
        match tool {
            Tool::Edit => self.panel = Some(Panel::Edit(Editor::new(&self.log, context))),
            Tool::More => self.panel = Some(Panel::Tools(ToolsPage::new())),
            Tool::Solve => {
                self.panel = Some(Panel::Solver(Box::new(SolverPage::new(self.log.study().game()))))
            }
            Tool::Copy => {
                let (pages, _) = pages::shared(self.log.study().history(), self.log.study().game());
                effects.copy(Request::Copy(fumen::write(&pages)), text!("fumen-copied"));
            }
            Tool::Paste => effects.request(Request::Paste),
            Tool::Hint => self.log.unlogged().ask_for_hint(&context.jobs),
            Tool::Undo | Tool::Redo => {
                self.go(if tool == Tool::Undo { "undo" } else { "redo" });
                effects.sounds.push(if tool == Tool::Undo { Sound::Undo } else { Sound::Lock });
            }
            Tool::New => self.go(&format!("new {}", context.seed(None).0)),
            Tool::Previous => self.go("previous"),
            Tool::Next => self.go("next"),
            Tool::Garbage => self.log.perform("garbage"),
            Tool::Flip | Tool::Steps | Tool::Show => {}
        }
        !matches!(tool, Tool::More | Tool::Solve)
    }

    fn close_panel(&mut self) {
        self.panel = None;
    }

    fn paste(&mut self, text: &str, effects: &mut Effects) -> bool {
        let read = match text.parse() {
            Ok(Link::Tetris(TetrisLink { fumen: Some(pages), page, .. })) => {
                Ok((pages, page.unwrap_or(1)))
            }
            _ => fumen::read(text).map(|pages| (pages, 1)),
        };
        match read {
            Ok((pages, page)) => self.go(&format!("open {} {}", page - 1, fumen::write(&pages))),
            Err(_) if !fumen::is_meant(text) => return false,
            Err(cause) => effects.warn(text!("bad-fumen", cause = cause.to_string())),
        }
        true
    }

    fn paused(&self) -> Dialog {
        Dialog { choices: vec![(Choice::Tool(Tool::More), Tool::More.name())], ..Dialog::default() }
    }

    fn result(&self, _head: &SaveHead, _context: &Context) -> Dialog {
        let game = self.log.study().game();
        let figures = vec![
            (text!("score"), grouped(game.score())),
            (text!("lines"), game.lines().to_string()),
        ];
        let choices = [Tool::Undo, Tool::More].map(|tool| (Choice::Tool(tool), tool.name())).into();
        Dialog { title: text!("game-over"), figures, choices, ..Dialog::default() }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let study = self.log.study();
        match &self.panel {
            Some(Panel::Edit(editor)) => editor.draw(painter, &self.log, context),
            Some(Panel::Tools(page)) => page.draw(painter, study, context),
            Some(Panel::Solver(page)) => page.draw(painter, study.game(), context),
            None => self.controls.draw(painter, &self.log, context, |painter, stage| {
                play::draw(painter, study, &self.motion, stage, context)
            }),
        }
    }

    fn describe(&self, context: &Context) -> String {
        let study = self.log.study();
        let waiting = Some(study.game().incoming())
            .filter(|&rows| rows > 0)
            .map(|rows| text!("rows-waiting", count = rows));
        match &self.panel {
            Some(Panel::Edit(editor)) => editor.describe(&self.log, context),
            Some(Panel::Tools(page)) => page.describe(study, context),
            Some(Panel::Solver(page)) => page.describe(study.game(), context),
            None => self.controls.describe(
                &sentences([
                    &study.advice(),
                    &study.page_words(),
                    &self.report,
                    &waiting.unwrap_or_default(),
                ]),
                &self.log,
                context,
            ),
        }
    }

    fn board(&self) -> String {
        let game = self.log.study().game();
        match self.panel {
            Some(Panel::Tools(_)) => String::new(),
            _ => game.field().picture(game.piece().filter(|_| self.controls.obeys_keys())),
        }
    }

    fn progress(&self) -> String {
        text!("piece-count", count = self.log.study().game().figures().pieces)
    }

    fn music(&self, _tunes: &[Tune]) -> Music {
        self.controls.music(Tune::Study)
    }

    fn is_moving(&self, _context: &Context) -> bool {
        let (study, game) = (self.log.study(), self.log.study().game());
        let is_waiting =
            !study.is_timed() && self.controls.is_idle() && game.incoming() == game.incoming_due();
        self.controls.is_running() && !is_waiting || self.motion.is_moving()
    }
}
