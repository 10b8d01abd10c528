//! What each button and key of the analysis board does.

use super::comment::CommentPage;
use super::editor::Editor;
use super::move_list::MoveList;
use super::state::{AnalysisScreen, Panel};
use super::tools::{Action, COMMENT};
use crate::audio::Sound;
use crate::formats::fen;
use crate::formats::link::ChessLink;
use crate::formats::pgn::{self, Tree};
use crate::games::chess::board::sounds_of;
use crate::games::chess::share;
use crate::rules::chess::{Game, Mode, Move};
use crate::shell::{Context, Effect, Effects, Request, Route};
use crate::text::text;
use crate::ui::Cursor;
use crate::ui::keys::Tool;

/// None, and then from `!!` down to `??`.
const MARKS: [u8; 7] = [0, 3, 1, 5, 6, 2, 4];

impl AnalysisScreen {
    /// See [`Study`](super::study::Study) for the lines. It says whether the edit was made.
    pub(super) fn edit(&mut self, line: &str, effects: &mut Effects) -> bool {
        if let Err(cause) = self.study.has_room_for(line) {
            effects.warn(text!("analysis-refused", cause = cause.to_string()));
            return false;
        }
        let Some(node) = self.study.step(line) else { return false };
        (self.list, self.is_begun) = (MoveList::new(self.study.tree(), self.study.start()), true);
        self.go_to(node);
        true
    }

    /// A move that is there already is only followed.
    pub(super) fn play(&mut self, m: Move, context: &Context, effects: &mut Effects) {
        let sounds = sounds_of(self.game.position(), m);
        match self.study.tree().find(self.at, m) {
            Some(node) => self.go_to(node),
            None if self.edit(&format!("move {} {m}", self.at), effects) => {}
            None => return,
        }
        effects.sounds.extend(sounds);
        self.slid_at = context.now;
    }

    pub(super) fn look_at(&mut self, node: usize, context: &Context, effects: &mut Effects) {
        if node != self.at {
            let is_next = self.study.tree().children(self.at).contains(&node);
            self.go_to(node);
            self.slid_at = if is_next { context.now } else { f64::MIN };
            effects.sounds.push(Sound::MenuMove);
        }
    }

    /// A comment is kept however its page is left, unless there is no room for it.
    pub(super) fn leave_panel(&mut self, effects: &mut Effects) {
        if let Some(Panel::Comment(page)) = self.panel.take()
            && page.text.trim() != self.comment()
        {
            self.edit(&format!("comment {} {}", self.at, page.text), effects);
        }
    }

    /// The next alternative to the move on show, or else to the first move of its variation.
    fn next_variation(&self) -> Option<usize> {
        let tree = self.study.tree();
        let has_others = self.at != Tree::ROOT && tree.children(tree.parent(self.at)).len() > 1;
        let Some(node) = has_others.then_some(self.at).or(tree.branch(self.at)) else {
            return tree.children(self.at).get(1).copied();
        };
        let others = tree.children(tree.parent(node));
        others.iter().cycle().skip_while(|&&other| other != node).nth(1).copied()
    }

    /// `step` is a stepper's. Steppers leave the tools open.
    pub(super) fn perform(
        &mut self,
        action: Action,
        step: i32,
        context: &Context,
        effects: &mut Effects,
    ) {
        match (action, &self.panel) {
            // A reload asks again for the page that it has just restored.
            (Action::Tool(COMMENT), Some(Panel::Comment(_))) => return,
            (Action::Mark | Action::Tool(Tool::Hint), _) => {}
            _ => self.leave_panel(effects),
        }
        let (tree, at) = (self.study.tree(), self.at);
        let mut tell = |news: &str| effects.push(Effect::Tell(news.to_owned()));
        match action {
            Action::Close => {}
            Action::Tool(tool) => self.use_tool(tool, context, effects),
            Action::Line(index) => {
                if let Some(advice) = self.engine.advice.get(index) {
                    self.play(advice.first, context, effects);
                }
            }
            Action::NextVariation => match self.next_variation() {
                Some(node) => self.look_at(node, context, effects),
                None => tell(text!("no-variations")),
            },
            Action::Mark | Action::Promote | Action::Delete if at == Tree::ROOT => {
                tell(text!("no-move-yet"))
            }
            Action::Mark => {
                let now =
                    MARKS.iter().position(|mark| *mark > 0 && tree.note(at).marks.contains(mark));
                let next = (now.unwrap_or(0) as i32 + step).rem_euclid(MARKS.len() as i32);
                self.edit(&format!("mark {at} {}", MARKS[next as usize]), effects);
            }
            Action::Promote if tree.branch(at).is_none() => tell(text!("not-in-variation")),
            Action::Promote => _ = self.edit(&format!("promote {at}"), effects),
            Action::Delete => {
                tell(text!("analysis-deleted"));
                self.edit(&format!("delete {at}"), effects);
            }
            Action::Play => {
                let (mut link, position) = (ChessLink::new(Mode::Computer), *self.game.position());
                let level = context.settings().options.get("chess/computer/level");
                link.level = level.and_then(|it| it.parse().ok()).unwrap_or(link.level);
                link.side = position.side_to_move();
                effects.open(Route::Link(link.write_with(Some(&Game::new(position)))));
            }
            Action::Share => effects.open(share::analysis_route(
                &pgn::write(&self.study.record()),
                self.game.position(),
            )),
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &Context, effects: &mut Effects) {
        let tree = self.study.tree();
        match tool {
            Tool::Undo | Tool::Redo => {
                let is_made = self.edit(if tool == Tool::Undo { "undo" } else { "redo" }, effects);
                effects.sounds.push(if is_made { Sound::Undo } else { Sound::Refuse });
            }
            Tool::Hint => {
                self.engine.is_off ^= true;
                self.engine.reset();
            }
            Tool::Flip => self.is_flipped ^= true,
            Tool::Previous => self.look_at(tree.parent(self.at), context, effects),
            Tool::Next => self.look_at(
                tree.children(self.at).first().map_or(self.at, |&next| next),
                context,
                effects,
            ),
            Tool::Copy => {
                effects.copy(Request::Copy(pgn::write(&self.study.record())), text!("pgn-copied"))
            }
            Tool::More => self.panel = Some(Panel::Tools(Cursor::on(1))),
            COMMENT => self.panel = Some(Panel::Comment(CommentPage::new(self.comment()))),
            Tool::Edit => {
                let shown = fen::write(self.game.position());
                let fen = if self.draft.is_empty() { &shown } else { &self.draft };
                self.panel = Some(Panel::Editor(Box::new(Editor::new(fen, self.is_flipped))));
            }
            Tool::Paste | Tool::Garbage | Tool::Steps | Tool::Show | Tool::Solve => {}
        }
    }
}
