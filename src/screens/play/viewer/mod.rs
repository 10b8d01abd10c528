//! The replay viewer: watching, seeking, and taking a game further.

mod layout;
mod reel;
mod show;

use super::figures::FiguresPage;
use super::review::ReviewPage;
use super::{open_replay, wording};
use crate::formats::replay::{self, Purpose};
use crate::formats::text::percent_encoded;
use crate::platform::{Input, Pointer, PointerPhase};
use crate::rules::TICKS_PER_SECOND;
use crate::rules::play::{Mode, Replay};
use crate::screens::sound_buttons::SoundButton;
use crate::screens::{Context, Goto, Request, Screen, import, page};
use crate::ui::keys::{self, Action, Command, Tool};
use crate::ui::{Cursor, Form, Icon, Look, Painter, Rect};
use layout::{Layout, track};
use reel::Reel;

/// How far a key moves along the seek bar.
const SKIP_TICKS: i64 = 5 * TICKS_PER_SECOND as i64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Back,
    Sound(SoundButton),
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
    pub fn new(replay: Replay, context: &mut Context) -> Viewer {
        let mut viewer = Viewer { reel: Reel::new(replay), cursor: Cursor::on(0), dragging: None };
        viewer.reel.run(context.now);
        viewer.return_to(context);
        viewer
    }

    fn link(&self) -> String {
        replay::write(self.reel.timeline.replay())
    }

    fn uses(&self) -> Vec<(Choice, &'static str)> {
        let mode = self.reel.play().setup().mode;
        let uses = [
            (!mode.is_versus()).then_some((Choice::Race, "Race")),
            matches!(mode, Mode::Tetris(_)).then_some((Choice::Review, "Review")),
            Some((Choice::TakeOver, "Play on")),
            Some((Choice::CopyLink, "Copy link")),
        ];
        uses.into_iter().flatten().collect()
    }

    fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.metrics, self.uses().len())
    }

    fn form(&self, layout: &Layout, context: &Context) -> Form<Choice> {
        let (mut form, stage) = (Form::new(context.metrics), &layout.stage);
        let [previous, toggle, next, speed] = layout.transport;
        let (label, icon) =
            if self.reel.is_running() { ("Pause", Icon::PAUSE) } else { ("Play", Icon::PLAY) };
        form.add(Choice::Toggle, toggle, label, Look::Icon(icon));
        form.add(Choice::Previous, previous, "Previous piece", Look::Icon(Icon::PREVIOUS));
        form.add(Choice::Next, next, "Next piece", Look::Icon(Icon::NEXT));
        form.add(Choice::Speed, speed, "Speed", Look::Slot(self.reel.speed().to_owned()));
        form.add(Choice::Seek, layout.seek, "Seek bar", Look::Custom);
        for ((choice, label), place) in self.uses().into_iter().zip(&layout.uses) {
            let is_cramped = choice == Choice::CopyLink && place.w < 42 * context.metrics.unit;
            form.add(choice, *place, if is_cramped { "Share" } else { label }, Look::Button);
        }
        form.add(Choice::Back, stage.music, "Back", Look::Icon(Icon::BACK));
        SoundButton::Effects.add_to(
            &mut form,
            Choice::Sound(SoundButton::Effects),
            stage.effects,
            context,
        );
        form.add(Choice::Figures, stage.restart, "Figures", Look::Icon(Icon::CHART));
        form.add(Choice::Save, stage.pause, "Save as a file", Look::Icon(Icon::SAVE));
        form
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Option<Goto> {
        match choice {
            Choice::Back => return Some(Goto::Back),
            Choice::Sound(button) => button.toggle(context),
            Choice::Toggle | Choice::Seek if self.reel.is_running() => self.reel.pause(),
            Choice::Toggle | Choice::Seek => self.reel.run(context.now),
            Choice::Previous | Choice::Next => self.reel.step(choice == Choice::Next),
            Choice::Speed => self.reel.change_speed(),
            Choice::CopyLink => context.hand_over(
                Request::CopyLink(self.link()),
                "Link copied. Whoever opens it can watch this game.",
            ),
            Choice::Save => {
                let setup = self.reel.play().setup();
                let ((game, mode), mut seed) =
                    (setup.mode.names(), percent_encoded(&setup.seed).replace('%', ""));
                seed.truncate(24);
                let name = format!("{game}-{mode}-{seed}-replay.txt");
                context.requests.push(Request::Save { name, text: self.link() + "\n" });
            }
            Choice::Figures => {
                self.reel.pause();
                return Some(Goto::Open(Box::new(FiguresPage::new(
                    self.reel.timeline.end().play(),
                    &[],
                    "",
                ))));
            }
            Choice::TakeOver if self.reel.play().is_over() => context
                .notices
                .push("The game is over here. Go back a piece or more first.".to_owned()),
            Choice::TakeOver => {
                self.reel.pause();
                return Some(Goto::Open(open_replay(
                    Purpose::Continue,
                    self.reel.so_far(),
                    context,
                )));
            }
            Choice::Review => {
                self.reel.pause();
                return Some(Goto::Open(Box::new(ReviewPage::new(self.reel.timeline.clone()))));
            }
            Choice::Race => {
                return Some(Goto::Begin(open_replay(
                    Purpose::Race,
                    self.reel.timeline.replay().clone(),
                    context,
                )));
            }
        }
        None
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
    fn advance(&mut self, context: &mut Context) {
        self.reel.advance(context);
    }

    fn return_to(&mut self, context: &mut Context) {
        context.show_link(self.link());
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        let layout = self.layout(context);
        let form = self.form(&layout, context);
        let now = i64::from(self.reel.play().ticks());
        let mut choice = page::is_back_key(input).then_some(Choice::Back);
        match input {
            Input::Pointer(pointer) if self.drag(*pointer, layout.seek, context) => return None,
            Input::FocusLost => {
                self.dragging = None;
                self.reel.pause();
            }
            Input::Copy => choice = Some(Choice::CopyLink),
            Input::Paste(text) => return import::open(text.clone(), context),
            Input::KeyDown { key, repeat } => {
                let action = keys::pad_tool(key).or(context.bindings.action(key));
                match (key.as_str(), action, keys::command(key)) {
                    (_, _, Some(Command::Move { dx, dy: 0 }))
                        if form.focused(&self.cursor) == Some(Choice::Seek) =>
                    {
                        self.reel.seek(now + i64::from(dx) * SKIP_TICKS);
                        return None;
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
        let choice = choice.or_else(|| Some(context.operate(&form, input, &mut self.cursor)?.0));
        self.choose(choice?, context)
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        let layout = self.layout(context);
        let form = self.form(&layout, context);
        self.reel.scene.draw(painter, self.reel.play(), &layout.stage, context, false);
        self.draw_title(painter, &layout, context);
        self.draw_seek_bar(painter, layout.seek, form.focused(&self.cursor) == Some(Choice::Seek));
        form.draw(painter, &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        self.tell(context)
    }

    fn board(&self) -> String {
        wording::board(self.reel.play(), false)
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.reel.is_running() || self.reel.scene.is_moving()
    }
}
