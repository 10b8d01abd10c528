//! What is being analysed: a game as it was opened, the edits made to it, and their log.
//!
//! An edit is a line that names a node: `move 4 g1f3`, `promote 5`, `delete 5`, `mark 5 2` or
//! `comment 5 TEXT`. `start 0 FEN` begins afresh from a position.

use crate::formats::link::{AnalysisLink, analysis_link};
use crate::formats::pgn::{self, Record, Tree};
use crate::formats::{PgnFault, fen, san};
use crate::games::chess::board::{record_in, record_line};
use crate::rules::chess::{Game, Position};
use crate::shell::History;
use crate::store::{Damage, SaveHead, SaveId, Store, id_of};

/// The marks that judge a move, of which it has one at most.
pub const JUDGEMENTS: std::ops::RangeInclusive<u8> = 1..=6;

pub struct Study {
    opened: Record,
    /// After an empty one for the start.
    edits: History<String>,
    /// `opened` with the edits. Its `game` is only for the start and the result.
    edited: Record,
    /// The lines that the log still lacks.
    pub unsaved: String,
}

/// By which a link finds the analysis that it began.
pub fn key_of(AnalysisLink { record, .. }: &AnalysisLink) -> u64 {
    id_of(&format!("{} {}", record.tags.len(), pgn::write(record)))
}

/// A link with only moves leads to an analysis whose main line is just those, as its address does.
/// Any other leads to the one that it began.
pub fn resumed_by(link: &AnalysisLink, store: &Store) -> Option<SaveId> {
    let (key, game) = (key_of(link), &link.record.game);
    let is_plain = *link.record == Record::of(game.clone());
    if is_plain && *game == Game::new(Position::start()) {
        return store.unfinished_with(key).map(|head| head.id);
    }
    let is_meant = |head: &&SaveHead| {
        let study = store.open_save(head.id).ok().and_then(|it| Study::restore(&it.save.log).ok());
        study.is_some_and(|study| {
            is_plain && study.main_line() == *game
                || head.key == key
                    && study.start() == *game.start()
                    && (!is_plain || game.moves().is_empty())
        })
    };
    let mode = analysis_link(&Game::new(Position::start()));
    store.unfinished().filter(|head| head.mode == mode).find(is_meant).map(|head| head.id)
}

fn node_in(edit: &str) -> Option<usize> {
    edit.split(' ').nth(1)?.parse().ok()
}

impl Study {
    pub fn begin(record: &Record) -> Study {
        let line = record_line(record);
        // The edits name nodes, which must be numbered as a reload will number them.
        let mut study = Study::new(record_in(&line).unwrap_or_else(|| record.clone()));
        study.unsaved = format!("{}\n{line}\n", analysis_link(&Game::new(Position::start())));
        study
    }

    pub fn restore(log: &str) -> Result<Study, Damage> {
        let mut lines = (1..).zip(log.lines()).skip(1);
        let opened = lines.next().and_then(|(_, line)| record_in(line));
        let mut study = Study::new(opened.ok_or(Damage::Log(2))?);
        for (number, line) in lines {
            study.step(line).ok_or(Damage::Log(number))?;
        }
        study.unsaved.clear();
        Ok(study)
    }

    fn new(mut opened: Record) -> Study {
        opened.tree.follow(opened.game.moves());
        Study {
            edited: opened.clone(),
            opened,
            edits: History::new(String::new()),
            unsaved: String::new(),
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.edited.tree
    }

    pub fn start(&self) -> Position {
        *self.edited.game.start()
    }

    /// A result that was not reached on the board stays, whatever is tried after it.
    pub fn main_line(&self) -> Game {
        let (tree, played) = (self.tree(), &self.edited.game);
        let mut game = tree.game(self.start(), tree.end(Tree::ROOT));
        if let Some(ending) = played.ending().filter(|&it| Some(it) != played.ending_on_board()) {
            game.record_ending(ending);
        }
        game
    }

    pub fn record(&self) -> Record {
        Record { game: self.main_line(), ..self.edited.clone() }
    }

    /// The two players, if the game names either.
    pub fn players(&self) -> Option<[&str; 2]> {
        let players = ["White", "Black"].map(|side| self.edited.tag(side).unwrap_or("?"));
        (players != ["?"; 2]).then_some(players)
    }

    /// Makes an edit, `undo` or `redo`. It returns the node to look at, unless it can't be made.
    pub fn step(&mut self, line: &str) -> Option<usize> {
        let node = match line {
            "undo" => {
                let node = node_in(self.edits.current())?;
                self.edits.undo();
                self.replay();
                node
            }
            "redo" => apply(self.edits.redo().then_some(&mut self.edited)?, self.edits.current())?,
            _ => apply(&mut self.edited, line).inspect(|_| self.edits.push(line.to_owned()))?,
        };
        self.unsaved.extend([line, "\n"]);
        Some(node)
    }

    /// Whether the game could still be read from a file after `edit`.
    pub fn has_room_for(&self, edit: &str) -> Result<(), PgnFault> {
        let mut trial = self.edited.clone();
        apply(&mut trial, edit);
        trial.tree.check()
    }

    fn replay(&mut self) {
        self.edited = self.opened.clone();
        self.edits.taken().iter().for_each(|edit| _ = apply(&mut self.edited, edit));
    }
}

fn apply(record: &mut Record, edit: &str) -> Option<usize> {
    let (tree, mut words) = (&mut record.tree, edit.splitn(3, ' '));
    let node = node_in(edit).filter(|&node| tree.has(node))?;
    match (words.next()?, words.nth(1).unwrap_or_default()) {
        ("move", m) => {
            let m = san::read(tree.game(*record.game.start(), node).position(), m).ok()?;
            return Some(tree.add(node, m));
        }
        ("promote", _) => tree.promote(tree.branch(node)?),
        ("delete", _) if node != Tree::ROOT => {
            tree.remove(node);
            return Some(tree.parent(node));
        }
        ("mark", mark) if node != Tree::ROOT => {
            let (mark, marks) = (mark.parse::<u8>().ok()?, &mut tree.note_mut(node).marks);
            marks.retain(|known| !JUDGEMENTS.contains(known));
            marks.splice(..0, JUDGEMENTS.contains(&mark).then_some(mark));
        }
        ("comment", words) => {
            tree.note_mut(node).before.clear();
            tree.note_mut(node).set_words(words);
        }
        ("start", position) if node == Tree::ROOT => {
            *record = Record::of(Game::new(fen::read(position).ok()?))
        }
        _ => return None,
    }
    Some(node)
}
