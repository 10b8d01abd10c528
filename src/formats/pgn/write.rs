//! PGN's export format, which every chess program reads.

use super::note::append;
use super::{Record, Step, TIME_FORFEIT, Tree, USUAL_TAGS};
use crate::formats::{fen, san};
use crate::rules::chess::{Ending, Game, Position, Side};

const LINE_WIDTH: usize = 79;

/// Writes the seven usual tags, the record's others, and the moves with their annotations.
///
/// The result and the starting position come from the game, whatever the tags say.
pub fn write(record: &Record) -> String {
    let (game, mut text) = (&record.game, String::new());
    for name in &USUAL_TAGS[..6] {
        let unknown = if *name == "Date" { "????.??.??" } else { "?" };
        push_tag(&mut text, name, record.tag(name).unwrap_or(unknown));
    }
    push_tag(&mut text, "Result", result(game));
    if *game.start() != Position::start() {
        push_tag(&mut text, "SetUp", "1");
        push_tag(&mut text, "FEN", &fen::write(game.start()));
    }
    // How a game ended is stale once it has been played on to another result.
    let is_stale = record.tag("Result").is_some_and(|recorded| recorded != result(game));
    match (game.ending(), record.tag("Termination")) {
        (Some(Ending::Timeout { .. }), _) => push_tag(&mut text, "Termination", TIME_FORFEIT),
        (_, Some(how)) if !is_stale => push_tag(&mut text, "Termination", how),
        _ => {}
    }
    for (name, value) in &record.tags {
        let mut settled = USUAL_TAGS.iter().chain(&["SetUp", "Termination", "PlyCount"]);
        if !name.is_empty() && !settled.any(|known| known.eq_ignore_ascii_case(name)) {
            push_tag(&mut text, name, value);
        }
    }
    format!("{text}\n{}\n\n", annotated(game, record.tree.clone()))
}

fn push_tag(text: &mut String, name: &str, value: &str) {
    let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let value = value.replace('\\', r"\\").replace('"', "\\\"").replace(char::is_control, " ");
    *text += &format!("[{name} \"{value}\"]\n");
}

/// The numbered moves and the result, in lines of under 80 characters.
pub fn movetext(game: &Game) -> String {
    annotated(game, Tree::default())
}

fn annotated(game: &Game, mut tree: Tree) -> String {
    tree.follow(game.moves());
    let mut lines = Lines::default();
    lines.comment(&tree.note(Tree::ROOT).comment);
    let mut is_interrupted = true;
    for step in tree.steps(*game.start()) {
        let Step::Move(node, position) = step else {
            lines.word(if step == Step::Open { "(" } else { ")" });
            is_interrupted = true;
            continue;
        };
        let (note, is_white) = (tree.note(node), position.side_to_move() == Side::White);
        lines.comment(&note.before);
        if is_white || is_interrupted || !note.before.is_empty() {
            let dots = if is_white { "." } else { "..." };
            lines.word(&format!("{}{dots}", position.fullmove_number()));
        }
        lines.word(&san::write(&position, tree.move_at(node)));
        note.marks.iter().for_each(|mark| lines.word(&format!("${mark}")));
        lines.comment(&note.comment);
        is_interrupted = !note.comment.is_empty();
    }
    lines.word(result(game));
    lines.text
}

#[derive(Default)]
struct Lines {
    text: String,
    /// Where the last line starts.
    start: usize,
    /// Whether the next word follows with no space, as it does just inside a bracket.
    is_tight: bool,
}

impl Lines {
    fn word(&mut self, word: &str) {
        self.is_tight |= word == ")";
        self.push(word, "");
        self.is_tight = word == "(";
    }

    /// A new line would begin with `lead`.
    fn push(&mut self, word: &str, lead: &str) {
        let width = self.text.len() - self.start;
        if width > 0 && width + 1 + word.len() > LINE_WIDTH {
            // An opening bracket goes with its first word.
            let is_carried = self.is_tight && self.text.ends_with(" (");
            self.text.truncate(self.text.len() - if is_carried { " (".len() } else { 0 });
            self.end_line();
            self.text += if is_carried { "(" } else { lead };
        } else if width > 0 && !self.is_tight {
            self.text.push(' ');
        }
        self.text += word;
        self.is_tight = false;
    }

    fn end_line(&mut self) {
        self.text.push('\n');
        self.start = self.text.len();
    }

    /// PGN has no escape for `}`, so a comment that has one takes its other form: lines after `;`.
    fn comment(&mut self, comment: &str) {
        let (mut clean, has_brace) = (String::new(), comment.contains('}'));
        append(&mut clean, comment);
        if clean.is_empty() {
            return;
        }
        let whole = if has_brace { format!("; {clean}") } else { format!("{{ {clean} }}") };
        // Other programs look for tags and escapes at the start of a line, and for whole commands.
        let (mut start, mut last) = (0, 0);
        for (at, _) in whole.match_indices(' ').chain([(whole.len(), "")]) {
            let is_held = whole[at..].starts_with(" [")
                || whole[at..].starts_with(" %")
                || whole[last..].starts_with("[%") && at < whole.len();
            if !is_held {
                self.push(&whole[start..at], if has_brace && start > 0 { "; " } else { "" });
                start = at + 1;
            }
            last = at + 1;
        }
        if has_brace {
            self.end_line();
        }
    }
}

/// `1-0`, `0-1`, `1/2-1/2`, or `*` for a game that goes on.
pub fn result(game: &Game) -> &'static str {
    match game.ending().map(Ending::winner) {
        Some(Some(Side::White)) => "1-0",
        Some(Some(Side::Black)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
    }
}
