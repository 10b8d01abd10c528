//! What the screen keeps beside the study.

use super::comment::CommentPage;
use super::editor::Editor;
use super::engine::Engine;
use super::layout::Layout;
use super::move_list::{MoveList, move_text};
use super::study::{Study, key_of};
use super::tools::{self, Action};
use crate::formats::link::AnalysisLink;
use crate::formats::pgn::Tree;
use crate::games::chess::hand::Hand;
use crate::games::chess::panel_view;
use crate::rules::chess::{Game, Side, Square};
use crate::shell::Context;
use crate::store::{Damage, Save};
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::{Cursor, Form, Icon, Look, Sheet};

pub enum Panel {
    Tools(Cursor),
    Comment(CommentPage),
    Editor(Box<Editor>),
}

pub struct AnalysisScreen {
    pub(super) study: Study,
    pub(super) key: u64,
    /// The node on show, and the game that leads to it.
    pub(super) at: usize,
    pub(super) game: Game,
    pub(super) list: MoveList,
    pub(super) engine: Engine,
    pub(super) hand: Hand,
    pub(super) panel: Option<Panel>,
    /// The FEN that was left unfinished in the editor, if any.
    pub(super) draft: String,
    /// On the buttons.
    pub(super) cursor: Cursor,
    pub(super) is_flipped: bool,
    /// Whether keys were used last, so that their square is marked.
    pub(super) is_keyed: bool,
    pub(super) is_running: bool,
    /// Whether the player has made anything here.
    pub(super) is_begun: bool,
    /// The state as it was last handed over to be saved.
    pub(super) saved_state: String,
    /// Whether a key has just opened the panel, so that its letter is not for typing.
    pub(super) skips_letter: bool,
    /// Pixels of the wheel that have not yet made a step.
    pub(super) wheeled: i32,
    /// When the move on show began to slide.
    pub(super) slid_at: f64,
}

impl AnalysisScreen {
    pub fn begin(link: &AnalysisLink) -> AnalysisScreen {
        let mut screen = AnalysisScreen::new(Study::begin(&link.record), key_of(link));
        screen.is_flipped = link.side == Side::Black;
        screen.go_to_ply(link.ply.unwrap_or(usize::MAX));
        screen
    }

    /// A state that makes no sense costs only the place in the game.
    pub fn restore(Save { head, log }: &Save) -> Result<AnalysisScreen, Damage> {
        let mut screen = AnalysisScreen::new(Study::restore(log)?, head.key);
        let mut lines = head.state.splitn(3, '\n');
        let view = lines.next().unwrap_or_default();
        let node = view.split(' ').next().and_then(|node| node.parse().ok());
        screen.go_to(node.filter(|&node| screen.study.tree().has(node)).unwrap_or(Tree::ROOT));
        (screen.is_flipped, screen.engine.is_off) =
            (view.contains("flipped"), view.contains("quiet"));
        screen.draft = lines.next().unwrap_or_default().to_owned();
        screen.panel = lines
            .next()
            .map(|it| Panel::Comment(CommentPage::new(it.replace(char::is_control, " "))));
        (screen.is_begun, screen.saved_state) = (head.is_listed, screen.state_text());
        Ok(screen)
    }

    fn new(study: Study, key: u64) -> AnalysisScreen {
        AnalysisScreen {
            key,
            at: Tree::ROOT,
            game: Game::new(study.start()),
            list: MoveList::new(study.tree(), study.start()),
            study,
            engine: Engine::default(),
            hand: Hand::new(Square::new(4, 1)),
            panel: None,
            draft: String::new(),
            cursor: Cursor::default(),
            is_flipped: false,
            is_keyed: false,
            is_running: false,
            is_begun: false,
            saved_state: String::new(),
            skips_letter: false,
            wheeled: 0,
            slid_at: f64::MIN,
        }
    }

    /// The node and the view, then the editor's draft, then the comment if one is being typed.
    pub(super) fn state_text(&self) -> String {
        let word = |is_so, word| if is_so { word } else { "" };
        let view = [word(self.is_flipped, " flipped"), word(self.engine.is_off, " quiet")].concat();
        let mut state = format!("{}{view}\n{}", self.at, self.draft);
        if let Some(Panel::Comment(page)) = &self.panel {
            state.extend(["\n", &page.text]);
        }
        state
    }

    pub(super) fn go_to(&mut self, node: usize) {
        let game = self.study.tree().game(self.study.start(), node);
        if game != self.game {
            self.engine.reset();
        }
        (self.at, self.game, self.slid_at) = (node, game, f64::MIN);
        self.hand.let_go();
    }

    /// On the main line, or to its end.
    pub(super) fn go_to_ply(&mut self, ply: usize) {
        let tree = self.study.tree();
        let nodes = tree.path(tree.end(Tree::ROOT));
        self.go_to(nodes.into_iter().take(ply).next_back().unwrap_or(Tree::ROOT));
    }

    /// The move on show, with its number and marks.
    pub(super) fn move_name(&self) -> String {
        match self.game.moves().len().checked_sub(1) {
            Some(ply) => move_text(self.study.tree(), self.at, self.game.position_at(ply), true),
            None => text!("analysis-start").to_owned(),
        }
    }

    /// All that is said of the move on show.
    pub(super) fn comment(&self) -> String {
        let note = self.study.tree().note(self.at);
        format!("{} {}", note.before, note.words()).trim().to_owned()
    }

    pub(super) fn layout(&self, context: &Context) -> Layout {
        Layout::new(context.metrics, self.is_flipped, !self.engine.is_off)
    }

    pub(super) fn tools<'a>(&self, context: &'a Context) -> Sheet<'a, Action> {
        tools::sheet(
            &self.move_name(),
            self.study.tree().note(self.at),
            !self.engine.is_off,
            context,
        )
    }

    /// The row of buttons, and the engine's lines.
    pub(super) fn buttons(&self, context: &Context) -> Form<Action> {
        let layout = self.layout(context);
        let tools = [
            (Tool::Undo, Icon::UNDO),
            (Tool::More, Icon::MENU),
            (Tool::Flip, Icon::FLIP),
            (Tool::Previous, Icon::PREVIOUS),
            (Tool::Next, Icon::NEXT),
        ];
        let tools = tools.map(|(tool, icon)| (Action::Tool(tool), tool.name(), icon));
        let mut form = panel_view::buttons(layout.buttons, &tools, context);
        for (index, place) in layout.lines.into_iter().enumerate() {
            form.add(Action::Line(index), place, "", Look::Custom);
        }
        form
    }
}
