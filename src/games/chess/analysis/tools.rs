//! The page with everything that can be done on the analysis board.

use super::study::JUDGEMENTS;
use crate::formats::pgn::Note;
use crate::shell::Context;
use crate::text::text;
use crate::ui::keys::Tool;
use crate::ui::words::switch;
use crate::ui::{Look, Sheet, Tone};

/// The key for a new game writes a note here, since an analysis has no use for it.
pub const COMMENT: Tool = Tool::New;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Tool(Tool),
    Close,
    /// Plays the first move of this one of the engine's lines.
    Line(usize),
    Mark,
    NextVariation,
    Promote,
    Delete,
    Play,
    Share,
}

/// `name` and `note` are those of the move on show.
pub fn sheet<'a>(
    name: &str,
    note: &Note,
    has_engine: bool,
    context: &'a Context,
) -> Sheet<'a, Action> {
    let mut sheet = context.sheet(Action::Close);
    let mark = note.marks.iter().find(|&mark| JUDGEMENTS.contains(mark));
    sheet.paragraph(name, Tone::Accent);
    sheet.control(Action::Tool(COMMENT), text!("comment"), Look::Link);
    sheet.stepper(
        Action::Mark,
        text!("mark"),
        mark.map_or(text!("no-mark").to_owned(), |&it| Note::sign(it)),
    );
    for (action, label) in [
        (Action::NextVariation, text!("next-variation")),
        (Action::Promote, text!("promote-variation")),
        (Action::Delete, text!("delete-from-here")),
    ] {
        sheet.control(action, label, Look::Button);
    }
    sheet.stepper(Action::Tool(Tool::Hint), text!("engine"), switch(has_engine));
    sheet.buttons(&[
        (Action::Tool(Tool::Edit), text!("edit-position")),
        (Action::Play, text!("play-from-here")),
    ]);
    sheet.buttons(&[
        (Action::Share, text!("pgn-and-fen")),
        (Action::Tool(Tool::Redo), Tool::Redo.name()),
    ]);
    // All of it, where the list has room for only a part.
    sheet.paragraph(&note.before, Tone::Dim);
    sheet.paragraph(&note.words(), Tone::Dim);
    sheet
}
