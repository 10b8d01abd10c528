//! The moves as running text, with their comments, and each variation indented under its move.

use crate::formats::pgn::{Note, Step, Tree};
use crate::games::chess::analysis::study::JUDGEMENTS;
use crate::games::chess::wording;
use crate::rules::chess::{Position, Side};
use crate::ui::{Atlas, Painter, Rect, Style};

const ROW_UNITS: i32 = 13;
const INDENT_UNITS: i32 = 6;
const MOST_INDENTS: i32 = 5;
/// Of a long game, only the words within a block or two of the move on show are laid out.
const BLOCK_WORDS: usize = 600;
/// Of one word, more than fill any list.
const MOST_LETTERS: usize = 2000;

struct Word {
    text: String,
    node: usize,
    is_move: bool,
    depth: i32,
    starts_row: bool,
}

#[derive(Default)]
pub struct MoveList(Vec<Word>);

/// `12...Nf6!? +/=`, or without its number.
pub fn move_text(tree: &Tree, node: usize, before: &Position, is_numbered: bool) -> String {
    let mut text = if is_numbered { wording::move_number(before) } else { String::new() };
    text += &wording::notation(before, tree.move_at(node));
    for &mark in &tree.note(node).marks {
        text.extend([if JUDGEMENTS.contains(&mark) { "" } else { " " }, &Note::sign(mark)]);
    }
    text
}

impl MoveList {
    pub fn new(tree: &Tree, start: Position) -> MoveList {
        let (mut list, mut depth, mut is_interrupted) = (MoveList::default(), 0, true);
        list.add_comment(&tree.note(Tree::ROOT).words(), Tree::ROOT, 0);
        for step in tree.steps(start) {
            let Step::Move(node, before) = step else {
                depth += if step == Step::Open { 1 } else { -1 };
                is_interrupted = true;
                continue;
            };
            let (first, note) = (list.0.len(), tree.note(node));
            list.add_comment(&note.before, node, depth);
            let is_numbered = is_interrupted
                || before.side_to_move() == Side::White
                || list.0.last().is_some_and(|word| !word.is_move);
            let text = move_text(tree, node, &before, is_numbered);
            list.0.push(Word { text, node, is_move: true, depth, starts_row: false });
            list.0[first].starts_row = std::mem::take(&mut is_interrupted);
            list.add_comment(&note.words(), node, depth);
        }
        list
    }

    fn add_comment(&mut self, comment: &str, node: usize, depth: i32) {
        let word = |text: &str| Word {
            text: text.to_owned(),
            node,
            is_move: false,
            depth,
            starts_row: false,
        };
        self.0.extend(comment.split_whitespace().map(word));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The words that are in sight while `shown` is, each with its place. One that is longer than a
    /// row, as a sentence of Japanese is, has a part in each of several.
    fn places(
        &self,
        area: Rect,
        shown: usize,
        atlas: &Atlas,
        unit: i32,
    ) -> Vec<(&Word, &str, Rect)> {
        let (inner, height) = (area.inset(2 * unit), ROW_UNITS * unit);
        let current =
            self.0.iter().position(|word| word.node == shown && word.is_move).unwrap_or(0);
        let first = (current / BLOCK_WORDS).saturating_sub(1) * BLOCK_WORDS;
        let (mut places, mut x, mut row, mut current_row) = (Vec::new(), 0, -1, 0);
        for (index, word) in self.0.iter().enumerate().skip(first).take(3 * BLOCK_WORDS) {
            let indent = word.depth.min(MOST_INDENTS) * INDENT_UNITS * unit;
            let (style, seen) = (Style::measure(unit), word.text.char_indices().nth(MOST_LETTERS));
            let text = &word.text[..seen.map_or(word.text.len(), |it| it.0)];
            for (part, text) in
                atlas.wrap(text, inner.w - indent - 4 * unit, style).into_iter().enumerate()
            {
                let width = atlas.width(text, style) + 4 * unit;
                if word.starts_row || part > 0 || row < 0 || x + width > inner.w {
                    (x, row) = (indent, row + 1);
                }
                current_row = if index == current { row } else { current_row };
                places.push((word, text, Rect::new(inner.x + x, row * height, width, height)));
                x += width;
            }
        }
        let rows = inner.h / height;
        let top = (current_row - rows / 3).min(row + 1 - rows).max(0) * height;
        places.retain(|(.., place)| (top..top + rows * height).contains(&place.y));
        places.iter_mut().for_each(|(.., place)| place.y += inner.y - top);
        places
    }

    /// The node whose move or comment is at (x, y).
    pub fn node_at(
        &self,
        area: Rect,
        shown: usize,
        atlas: &Atlas,
        unit: i32,
        (x, y): (i32, i32),
    ) -> Option<usize> {
        let mut places = self.places(area, shown, atlas, unit).into_iter();
        places.find(|(.., place)| place.contains(x, y)).map(|(word, ..)| word.node)
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, shown: usize, atlas: &Atlas) {
        let (unit, theme, mut last_y) = (painter.metrics.unit, painter.theme, None);
        painter.panel(area);
        for (word, text, place) in self.places(area, shown, atlas, unit) {
            if last_y.replace(place.y) != Some(place.y) {
                for level in 0..word.depth.min(MOST_INDENTS) {
                    let x = area.x + (5 + level * INDENT_UNITS) * unit;
                    painter.fill(Rect { x, w: unit, ..place }, theme.edge);
                }
                // A tick on the line tells one variation from the next.
                if word.starts_row && word.depth > 0 {
                    painter.fill(
                        Rect::new(place.x - 2 * unit, place.y + 6 * unit, 2 * unit, unit),
                        theme.edge,
                    );
                }
            }
            let is_shown = word.is_move && word.node == shown;
            if is_shown {
                painter.rounded(place, theme.accent);
            }
            let ink = if word.is_move { theme.text } else { theme.dim_text };
            let (style, room) = (
                Style::text(unit, if is_shown { theme.on_accent } else { ink }),
                place.inset_by(2 * unit, 0),
            );
            painter.text(text, room, style);
        }
    }
}
