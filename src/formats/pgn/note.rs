//! What an annotator says of one move: comments, marks such as `!?`, and the clock.

/// Signs and the numbers that PGN has for them. One that begins another comes after it, and the
/// first of each number is one that the pixel type can draw.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 22] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2), ("+/=", 14), ("=/+", 15),
    ("+/-", 16), ("-/+", 17), ("+-", 18), ("-+", 19), ("+=", 14), ("=+", 15), ("=", 10), ("~", 13),
    ("∞", 13), ("⩲", 14), ("⩱", 15), ("±", 16), ("∓", 17), ("□", 7),
];
const NOVELTY: u8 = 146;

/// The annotation of a move, or of the position that a game starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// The comment that leads up to the move.
    pub before: String,
    /// The comment after it, with any commands such as `[%clk 0:04:57]`.
    pub comment: String,
    /// Numeric annotation glyphs: 1 is `!`.
    pub marks: Vec<u8>,
}

/// Adds `text` to a comment, which is one line with single spaces.
pub(super) fn append(comment: &mut String, text: &str) {
    for word in text.split(|letter: char| letter.is_whitespace() || letter.is_control()) {
        if !word.is_empty() {
            comment.extend([if comment.is_empty() { "" } else { " " }, word]);
        }
    }
}

/// A comment's words, and its commands.
fn split(mut comment: &str) -> (String, Vec<&str>) {
    let (mut words, mut commands) = (String::new(), Vec::new());
    while let Some(start) = comment.find("[%")
        && let Some(length) = comment[start..].find(']')
    {
        append(&mut words, &comment[..start]);
        commands.push(&comment[start..=start + length]);
        comment = &comment[start + length + 1..];
    }
    append(&mut words, comment);
    (words, commands)
}

impl Note {
    /// The comment, without its commands.
    pub fn words(&self) -> String {
        split(&self.comment).0
    }

    /// Replaces the words of the comment, and leaves its commands.
    pub fn set_words(&mut self, words: &str) {
        self.comment = split(&self.comment).1.join(" ");
        append(&mut self.comment, words);
    }

    /// What follows the name in a command: `0:04:57`, for `clk`.
    pub fn command(&self, name: &str) -> Option<&str> {
        let mut commands = split(&self.comment).1.into_iter();
        commands
            .find_map(|it| Some(it[2..it.len() - 1].strip_prefix(name)?.strip_prefix(' ')?.trim()))
    }

    /// Notes the time that was left after the move.
    pub fn add_clock(&mut self, seconds: u32) {
        let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
        append(&mut self.comment, &format!("[%clk {hours}:{minutes:02}:{seconds:02}]"));
    }

    /// A mark as it is printed in a book, or else as `$140`.
    pub fn sign(mark: u8) -> String {
        match SIGNS.iter().find(|sign| sign.1 == mark) {
            _ if mark == NOVELTY => "N".to_owned(),
            Some((sign, _)) if sign.is_ascii() => (*sign).to_owned(),
            _ => format!("${mark}"),
        }
    }

    /// Adds the marks that `$14`, `!?` or `+/-` stands for.
    pub(super) fn add_signs(&mut self, signs: &str) {
        match signs.strip_prefix('$') {
            Some(number) => number.parse().into_iter().for_each(|mark| self.add_mark(mark)),
            None if matches!(signs, "N" | "TN") => self.add_mark(NOVELTY),
            None => {
                let mut rest = signs;
                while let Some(first) = rest.chars().next() {
                    let found = SIGNS.iter().find(|sign| rest.starts_with(sign.0));
                    found.into_iter().for_each(|sign| self.add_mark(sign.1));
                    rest = &rest[found.map_or(first.len_utf8(), |sign| sign.0.len())..];
                }
            }
        }
    }

    fn add_mark(&mut self, mark: u8) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }
}
