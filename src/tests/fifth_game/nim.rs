//! All that a folder in `games` would hold for Nim.

use super::rules::Pile;
use crate::formats::link::{LinkError, Parts};
use crate::games::turns::{self, Turns};
use crate::platform::Input;
use crate::shell::{
    Choice, Context, Dialog, Effects, Facts, Game, Group, Listing, Match, ModeListing, Opened,
    Outcome, Records,
};
use crate::store::{Damage, Save, SaveHead, SaveId, id_of};
use crate::text::text;
use crate::ui::Painter;
use crate::ui::keys::Tool;

pub const MESSAGES: &str = "nim-title = Nim\nnim-left = { $count } left\n";
const LINK: &str = "nim/two-players";
const LISTING: Listing = Listing {
    name: "nim",
    title: "nim-title",
    groups: &[Group {
        modes: &[ModeListing {
            records: Records::Tallies { levels: 0 },
            ..ModeListing::TWO_PLAYERS
        }],
        ..Group::VERSUS
    }],
    posters: &["#######"],
    lessons: &[],
    diagram: |painter, picture, area| painter.diagram(picture, area),
    tunes: &[],
    opens_files: false,
    buttons: &[],
};

pub struct Nim;

struct Table(Turns<Pile>);

fn begin() -> Box<Table> {
    let mut turns = Turns::new(Pile::default(), None, Vec::new());
    turns.note(LINK);
    Box::new(Table(turns))
}

impl Game for Nim {
    fn listing(&self) -> &'static Listing {
        &LISTING
    }

    fn open(&self, link: &str, _context: &Context) -> Result<Opened, LinkError> {
        Parts::of(link)?.mode(&["two-players"], |name| name)?;
        Ok(Opened::Match(begin()))
    }

    fn resumes(&self, link: &str, context: &Context) -> Option<SaveId> {
        context.store.unfinished_with(id_of(link)).map(|head| head.id)
    }

    fn restore(&self, save: &Save, _context: &Context) -> Result<Box<dyn Match>, Damage> {
        let mut table = begin();
        table.0.restore(save, 1)?;
        Ok(table)
    }
}

impl Match for Table {
    fn facts(&self) -> Facts {
        self.0.facts("two-players")
    }

    fn link(&self) -> String {
        LINK.to_owned()
    }

    fn take_log(&mut self, is_stopping: bool) -> Option<String> {
        self.0.take_log(is_stopping)
    }

    fn outcome(&self, _context: &Context) -> Outcome<'_> {
        Outcome {
            tally: self.0.verdict().map(|verdict| (self.link(), verdict)),
            ..Outcome::default()
        }
    }

    fn restart(&mut self, _context: &Context) -> Option<Box<dyn Match>> {
        Some(begin())
    }

    fn set_running(&mut self, is_running: bool, context: &Context) {
        self.0.set_running(is_running, context);
    }

    fn advance(&mut self, context: &Context, _effects: &mut Effects) {
        self.0.advance(context);
    }

    fn watch(&mut self, input: &Input, _context: &Context) -> bool {
        turns::is_move_key(input)
    }

    fn handle(
        &mut self,
        input: &Input,
        _context: &Context,
        effects: &mut Effects,
    ) -> Option<Choice> {
        let Input::KeyDown { key, .. } = input else { return None };
        self.0.play(key.strip_prefix("Digit")?, effects);
        Some(Choice::Stay)
    }

    fn choose(&mut self, choice: Choice, _context: &Context, effects: &mut Effects) -> bool {
        choice == Choice::Tool(Tool::Undo) && self.0.travel(Tool::Undo, effects)
    }

    fn paused(&self) -> Dialog {
        Dialog::default()
    }

    fn result(&self, _head: &SaveHead, _context: &Context) -> Dialog {
        Dialog {
            title: [text!("first-wins"), text!("second-wins")][(self.0.moves() + 1) % 2],
            ..Dialog::default()
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        painter.diagram(&self.board(), context.metrics.safe);
    }

    fn describe(&self, _context: &Context) -> String {
        self.progress()
    }

    fn board(&self) -> String {
        format!("{:.<7}", "#".repeat(self.0.board().left()))
    }

    fn progress(&self) -> String {
        text!("nim-left", count = self.0.board().left())
    }

    fn is_moving(&self, _context: &Context) -> bool {
        false
    }
}
