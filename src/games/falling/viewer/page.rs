//! The viewer's controls.

use super::layout::{Layout, track};
use super::reel::Reel;
use super::show;
use crate::formats::replay::{self, Purpose};
use crate::formats::text::percent_encoded;
use crate::games::falling::field_view::Views;
use crate::games::falling::figures;
use crate::games::review::Address;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::rules::TICKS_PER_SECOND;
use crate::rules::play::Replay;
use crate::shell::{Context, Effects, Request, Route, Screen, SoundButton};
use crate::text::text;
use crate::ui::keys::{self, Action, Command, Tool};
use crate::ui::scenery::Mood;
use crate::ui::words::sentences;
use crate::ui::{Cursor, Form, Icon, Look, Painter, Rect, TopBar};

/// How far a key moves along the seek bar.
const SKIP_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Back,
    Mute,
    Save,
    Figures,
    Seek,
    Previous,
    Toggle,
    Next,
    Speed,
    TakeOver,
    Race,
    Review,
    CopyLink,
}

pub struct Viewer {
    reel: Reel,
    cursor: Cursor,
    /// The pointer that holds the seek bar.
    dragging: Option<u32>,
}

impl Viewer {
    pub fn new(replay: Replay, views: Views, context: &Context) -> Viewer {
        let mut viewer =
            Viewer { reel: Reel::new(replay, views), cursor: Cursor::on(0), dragging: None };
        viewer.reel.run(context.now);
        viewer
    }

    fn uses(&self) -> Vec<(Choice, &'static str)> {
        let mode = self.reel.play().setup().mode;
        let is_local = self.reel.play().setup().online.is_none();
        let uses = [
            (!mode.is_versus()).then_some((Choice::Race, text!("race"))),
            Some((Choice::Review, text!("review"))),
            is_local.then_some((Choice::TakeOver, text!("play-on"))),
            Some((Choice::CopyLink, text!("copy-link"))),
        ];
        uses.into_iter().flatten().collect()
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.metrics, self.uses().len())
    }

    fn form(&self, layout: &Layout, context: &Context) -> Form<Choice> {
        let (mut form, stage) = (Form::new(context.metrics), &layout.stage);
        let [previous, toggle, next, speed] = layout.transport;
        let (label, icon) = if self.reel.is_running() {
            (text!("key-pause"), Icon::PAUSE)
        } else {
            (text!("viewer-play"), Icon::PLAY)
        };
        form.add(Choice::Toggle, toggle, label, Look::Icon(icon));
        form.add(Choice::Previous, previous, text!("previous-piece"), Look::Icon(Icon::PREVIOUS));
        form.add(Choice::Next, next, text!("next-piece"), Look::Icon(Icon::NEXT));
        form.add(Choice::Speed, speed, text!("speed"), Look::Slot(self.reel.speed().to_owned()));
        form.add(Choice::Seek, layout.seek, text!("seek-bar"), Look::Custom);
        for ((choice, label), place) in self.uses().into_iter().zip(&layout.uses) {
            let is_cramped = choice == Choice::CopyLink && place.w < 42 * context.metrics.unit;
            form.add(
                choice,
                *place,
                if is_cramped { text!("share-short") } else { label },
                Look::Button,
            );
        }
        form.add(Choice::Back, stage.top.back, text!("back"), Look::Icon(Icon::BACK));
        SoundButton::Mute.add_to(&mut form, Choice::Mute, stage.top.mute, context);
        form.add(Choice::Figures, stage.top.restart, text!("figures"), Look::Icon(Icon::CHART));
        form.add(Choice::Save, stage.top.pause, text!("save-replay"), Look::Icon(Icon::SAVE));
        form
    }

    fn choose(&mut self, choice: Choice, context: &Context, effects: &mut Effects) {
        if matches!(choice, Choice::Figures | Choice::TakeOver | Choice::Review | Choice::Race) {
            self.reel.pause();
        }
        let recorded = self.reel.timeline.replay();
        let ((game, mode), link) = (recorded.setup().names(), || replay::write(recorded));
        match choice {
            Choice::Back => effects.back(),
            Choice::Mute => effects.change_settings(SoundButton::Mute.toggle(context)),
            Choice::Toggle | Choice::Seek if self.reel.is_running() => self.reel.pause(),
            Choice::Toggle | Choice::Seek => self.reel.run(context.now),
            Choice::Previous | Choice::Next => self.reel.step(choice == Choice::Next),
            Choice::Speed => self.reel.change_speed(),
            Choice::CopyLink => effects.copy(Request::CopyLink(link()), text!("replay-copied")),
            Choice::Save => {
                let mut seed = percent_encoded(&recorded.setup().seed).replace('%', "");
                seed.truncate(24);
                let name = format!("{game}-{mode}-{seed}-replay.txt");
                effects.request(Request::Save { name, text: link() + "\n" });
            }
            Choice::Figures => effects.open(figures::route(recorded, &[], false)),
            Choice::TakeOver if self.reel.play().is_over() => effects.warn(text!("over-here")),
            Choice::TakeOver => {
                effects.open(Route::Text(replay::link(Purpose::Continue, &self.reel.so_far())))
            }
            Choice::Review => effects.open(Address::of_replay(recorded)),
            Choice::Race => effects.open(Route::Text(replay::link(Purpose::Race, recorded))),
        }
    }

    /// Says whether the pointer was the seek bar's.
    fn drag(&mut self, pointer: Pointer, seek: Rect, context: &Context) -> bool {
        if pointer.phase == PointerPhase::Down && seek.contains(pointer.x, pointer.y) {
            self.dragging = Some(pointer.id);
        }
        if self.dragging != Some(pointer.id) {
            return false;
        }
        if matches!(pointer.phase, PointerPhase::Up | PointerPhase::Cancel) {
            self.dragging = None;
        } else {
            let track = track(seek, context.metrics.unit);
            self.reel.seek(
                i64::from(pointer.x - track.x) * i64::from(self.reel.length())
                    / i64::from(track.w.max(1)),
            );
        }
        true
    }
}

impl Screen for Viewer {
    fn advance(&mut self, context: &Context, effects: &mut Effects) {
        self.reel.advance(context, effects);
    }

    fn link(&self) -> Option<String> {
        Some(replay::write(self.reel.timeline.replay()))
    }

    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        let layout = self.layout(context);
        let form = self.form(&layout, context);
        let now = i64::from(self.reel.play().ticks());
        let mut choice = None;
        match input {
            Input::Pointer(pointer) if self.drag(*pointer, layout.seek, context) => return,
            Input::FocusLost => {
                self.dragging = None;
                self.reel.pause();
            }
            Input::Copy => choice = Some(Choice::CopyLink),
            Input::KeyDown { key, repeat } => {
                let action = keys::pad_tool(key).or(context.bindings.action(key));
                match (key.as_str(), action, keys::command(key)) {
                    (_, _, Some(Command::Move { dx, dy: 0 }))
                        if form.focused(&self.cursor) == Some(Choice::Seek) =>
                    {
                        self.reel.seek(now + i64::from(dx) * SKIP_TICKS);
                        return;
                    }
                    ("Home", ..) | (_, Some(Action::Restart), None) => self.reel.seek(0),
                    ("End", ..) => self.reel.seek(i64::MAX),
                    (_, Some(Action::Tool(Tool::Previous)), None) => {
                        choice = Some(Choice::Previous)
                    }
                    (_, Some(Action::Tool(Tool::Next)), None) => choice = Some(Choice::Next),
                    ("Space", ..) | (_, Some(Action::Pause), None) if !repeat => {
                        choice = Some(Choice::Toggle)
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        if let Some(choice) =
            choice.or_else(|| Some(effects.operate(&form, input, &mut self.cursor)?.0))
        {
            self.choose(choice, context, effects);
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let layout = self.layout(context);
        let form = self.form(&layout, context);
        self.reel.scene.draw(painter, self.reel.play(), None, &layout.stage, context, false);
        show::draw_title(painter, &self.reel, &layout, context);
        show::draw_seek_bar(
            painter,
            &self.reel,
            layout.seek,
            form.focused(&self.cursor) == Some(Choice::Seek),
        );
        form.draw(painter, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        let focus = self.form(&self.layout(context), context).describe(&self.cursor);
        sentences([show::describe(&self.reel), focus])
    }

    fn board(&self) -> String {
        self.reel.scene.board(self.reel.play(), false)
    }

    fn top_bar(&self, context: &Context) -> Option<TopBar> {
        Some(TopBar::new(context.metrics))
    }

    fn game(&self) -> Option<&'static str> {
        Some(self.reel.scene.listing(0).name)
    }

    fn mood(&self) -> Mood {
        let mood = Mood { is_solo: false, ..self.reel.scene.mood(self.reel.play()) };
        // Their pulses would come fast enough to count as flashing.
        if self.reel.is_hurried() { Mood { danger: 0.0, energy: 0.0, ..mood } } else { mood }
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.reel.is_running() || self.reel.scene.is_moving()
    }
}
