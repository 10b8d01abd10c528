//! The comment that gives a page's hold and queue.

use crate::rules::tetris::Kind;

/// A comment of the form `#Q=[hold](current)next`, such as `#Q=[I](T)SZO`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    /// The piece that is put aside.
    pub held: Option<Kind>,
    /// The current piece, then those that follow.
    pub queue: Vec<Kind>,
    /// What follows the pieces and a `;`. It becomes the comment once they are used up.
    pub remark: String,
}

impl Quiz {
    /// The quiz that `comment` is, if it is one.
    pub fn read(comment: &str) -> Option<Quiz> {
        let mut rest = comment.strip_prefix("#Q=")?;
        let mut pieces_after = |marks: &str| {
            for mark in marks.chars() {
                rest = rest.trim_ascii_start().strip_prefix(mark)?;
            }
            let mut pieces = Vec::new();
            while let Some(kind) =
                rest.trim_ascii_start().chars().next().and_then(Kind::from_letter)
            {
                pieces.push(kind);
                rest = &rest.trim_ascii_start()[1..];
            }
            Some(pieces)
        };
        let (held, mut queue, next) = (pieces_after("[")?, pieces_after("](")?, pieces_after(")")?);
        if held.len() > 1 || queue.len() > 1 {
            return None;
        }
        let mut held = held.first().copied();
        if queue.is_empty() {
            queue.extend(held.take());
        }
        queue.extend(next);
        let remark = rest.trim_ascii_start();
        Some(Quiz { held, queue, remark: remark.strip_prefix(';').unwrap_or(remark).to_owned() })
    }

    /// The quiz as a comment. With no pieces left, that is its remark alone.
    pub fn comment(&self) -> String {
        let (held, current, next) = match (self.held, self.queue.split_first()) {
            (held, Some((&current, next))) => (held, current, next),
            (Some(held), None) => (None, held, &[][..]),
            (None, None) => return self.remark.clone(),
        };
        let held = String::from_iter(held.map(Kind::letter));
        let next = String::from_iter(next.iter().map(|kind| kind.letter()));
        let mut comment = format!("#Q=[{held}]({}){next}", current.letter());
        if !self.remark.is_empty() {
            comment.push(';');
            comment += &self.remark;
        }
        comment
    }

    /// Uses up a piece of this kind, by way of the hold if need be. If none is at hand, nothing
    /// changes.
    pub fn play(&mut self, kind: Kind) {
        let (held, used) = match (self.held, &self.queue[..]) {
            (held, &[current, ..]) if current == kind => (held, 1),
            (Some(held), &[current, ..]) if held == kind => (Some(current), 1),
            (Some(held), []) if held == kind => (None, 0),
            (None, &[current, next, ..]) if next == kind => (Some(current), 2),
            _ => return,
        };
        self.held = held;
        self.queue = self.queue[used..].to_vec();
    }
}
