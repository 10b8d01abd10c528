//! A [`Task`] as lines of text, as the courses and the stored drills have it.
//! `docs/contributing/lessons.md` describes the lines.

use std::ops::RangeInclusive;

use super::link::{Parts, rules, unless};
use super::{fen, san};
use crate::rules::Facing;
use crate::rules::chess::{Move, Position};
use crate::rules::exercise::{Task, chess, puyo, tetris};
use crate::rules::puyo::{Pair, Placement, Puyo};
use crate::rules::tetris::{Field, Kind, Mode, Piece, Rule, Rules, Turn};

/// Of pieces, pairs or moves.
const MOST_STEPS: usize = 64;
const COUNTS: RangeInclusive<u32> = 1..=MOST_STEPS as u32;
const FACINGS: &str = "nesw";

/// The name of the line that is wrong or missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadLine(pub &'static str);

#[derive(Clone, Copy)]
pub struct Lines<'a>(pub &'a str);

impl<'a> Lines<'a> {
    /// What follows `name` on its line.
    pub fn value(self, name: &str) -> Option<&'a str> {
        let (_, value) =
            self.0.lines().filter_map(|it| it.split_once(' ')).find(|it| it.0 == name)?;
        Some(value.trim())
    }

    fn read<T>(
        self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, BadLine> {
        read(self.value(name).unwrap_or_default()).ok_or(BadLine(name))
    }

    /// A goal with no number has 1.
    fn goal<G: Copy, const N: usize>(self, goals: Goals<G, N>) -> Result<G, BadLine> {
        self.read("goal", |goal| {
            let (name, count) = goal.split_once(' ').unwrap_or((goal, "1"));
            let count = count.parse().ok().filter(|it| COUNTS.contains(it))?;
            goals(count).into_iter().find(|it| it.0 == name).map(|it| it.1)
        })
    }

    /// Those of its picture.
    pub fn rows(self) -> Vec<&'a str> {
        self.0.lines().filter(|line| !line.is_empty() && !line.contains(' ')).collect()
    }
}

/// A game's goals by their names, with this number in those that take one.
type Goals<G, const N: usize> = fn(u32) -> [(&'static str, G); N];

#[rustfmt::skip]
const TETRIS_GOALS: Goals<tetris::Goal, 12> = |count| {
    use tetris::Goal::*;
    [
        ("lines", Lines(count)), ("quad", Quad), ("spin", Spin(count)), ("mini", Mini),
        ("back-to-back", BackToBack), ("combo", Combo(count)), ("perfect-clear", PerfectClear),
        ("dig", Dig), ("no-holes", NoHoles), ("build", Build), ("finesse", Finesse), ("sound", Sound),
    ]
};
const PUYO_GOALS: Goals<puyo::Goal, 5> = |count| {
    use puyo::Goal::*;
    [
        ("chain", Chain(count)),
        ("all-clear", AllClear),
        ("dig", Dig),
        ("answer", Answer),
        ("sound", Sound),
    ]
};
const CHESS_GOALS: Goals<chess::Goal, 4> = |count| {
    use chess::Goal::*;
    [("line", Line), ("mate", Mate(count)), ("captures", Captures(count)), ("sound", Sound)]
};

fn goal_words<G: PartialEq, const N: usize>(goal: G, goals: Goals<G, N>) -> String {
    let words = |count| {
        let (name, _) = goals(count).into_iter().find(|it| it.1 == goal)?;
        Some(if count == 1 { name.to_owned() } else { format!("{name} {count}") })
    };
    COUNTS.into_iter().find_map(words).unwrap_or_default()
}

fn words<T>(text: &str, read: impl FnMut(&str) -> Option<T>) -> Option<Vec<T>> {
    let words: Vec<T> = text.split_whitespace().map(read).collect::<Option<_>>()?;
    (words.len() <= MOST_STEPS).then_some(words)
}

fn some<T>(list: Vec<T>) -> Option<Vec<T>> {
    (1..=MOST_STEPS).contains(&list.len()).then_some(list)
}

fn facing(letter: char) -> Option<Facing> {
    Some(Facing::ALL[FACINGS.find(letter)?])
}

fn letter(facing: Facing) -> char {
    char::from(FACINGS.as_bytes()[facing as usize])
}

/// `game` is its name in links.
pub fn read(game: &str, text: &str) -> Result<Task, BadLine> {
    match game {
        "tetris" => read_tetris(Lines(text)).map(Task::Tetris),
        "puyo" => read_puyo(Lines(text)).map(Task::Puyo),
        _ => read_chess(Lines(text)).map(Task::Chess),
    }
}

fn read_tetris(lines: Lines) -> Result<tetris::Task, BadLine> {
    let kinds = |text: &str| text.chars().map(Kind::from_letter).collect::<Option<Vec<_>>>();
    let field = Field::from_rows(&lines.rows()).map_err(|_| BadLine("field"))?;
    let demands = |what| lines.value("demand").is_some_and(|it| it.split(' ').any(|it| it == what));
    Ok(tetris::Task {
        rules: lines.read("rules", |options| {
            let parts = Parts::of(&format!("tetris/custom?{options}")).ok()?;
            Some(rules_of_task(&rules::read(Mode::Custom, &parts).ok()?))
        })?,
        held: lines.read("held", kinds)?.pop(),
        queue: lines.read("queue", |text| some(kinds(text)?))?,
        goal: lines.goal(TETRIS_GOALS)?,
        is_exact: demands("shape"),
        needs_finesse: demands("finesse"),
        solution: lines.read("solution", |text| some(read_pieces(&field, text)?))?,
        field,
    })
}

/// As much of a game's `rules` as decides where a piece can go.
pub fn rules_of_task(rules: &Rules) -> Rules {
    let kept = [Rule::Hold, Rule::Kicks, Rule::Spins];
    let usual = Rules::of(Mode::Practice).in_family(rules[Rule::Family]);
    kept.into_iter().fold(usual, |task, rule| task.with(rule, rules[rule]))
}

/// Each as `Ts3.1`: its kind, the way that it points, its leftmost column and its lowest row. With
/// no row, it is dropped from above.
pub fn read_pieces(field: &Field, text: &str) -> Option<Vec<Piece>> {
    let mut field = field.clone();
    words(text, |word| {
        let mut letters = word.chars();
        let (mut piece, facing) =
            (Piece::spawn(Kind::from_letter(letters.next()?)?), facing(letters.next()?)?);
        while piece.facing() != facing {
            piece = piece.turned(Turn::Clockwise);
        }
        let (column, row) = letters.as_str().split_once('.').unzip();
        let column: u8 = column.unwrap_or(letters.as_str()).parse().ok()?;
        let bottom =
            row.map_or(Some(field.height()), |it| Some(i32::from(it.parse::<u8>().ok()?) - 1))?;
        piece = piece.moved(i32::from(column) - piece.column(), bottom - piece.bottom());
        field.fits(piece).then_some(())?;
        piece = field.landing(piece);
        field.place(piece);
        field.clear_full_rows();
        Some(piece)
    })
}

pub fn write_pieces(pieces: &[Piece]) -> String {
    let word = |it: &Piece| {
        format!("{}{}{}.{}", it.kind().letter(), letter(it.facing()), it.column(), it.bottom() + 1)
    };
    Vec::from_iter(pieces.iter().map(word)).join(" ")
}

fn read_puyo(lines: Lines) -> Result<puyo::Task, BadLine> {
    let pair = |word: &str| match Vec::from_iter(word.chars().map(Puyo::from_letter))[..] {
        [Some(Puyo::Coloured(pivot)), Some(Puyo::Coloured(partner))] => {
            Some(Pair { pivot, partner })
        }
        _ => None,
    };
    Ok(puyo::Task {
        field: crate::rules::puyo::Field::from_rows(&lines.rows()).map_err(|_| BadLine("field"))?,
        pairs: lines.read("pairs", |text| some(words(text, pair)?))?,
        rocks: lines.read("rocks", |it| if it.is_empty() { Some(0) } else { it.parse().ok() })?,
        goal: lines.goal(PUYO_GOALS)?,
        solution: lines.read("solution", |text| some(read_placements(text)?))?,
    })
}

/// Each as `3n`: the pivot's column, and the partner's side.
pub fn read_placements(text: &str) -> Option<Vec<Placement>> {
    words(text, |word| Placement::all().find(|&it| write_placements(&[it]) == word))
}

pub fn write_placements(placements: &[Placement]) -> String {
    Vec::from_iter(placements.iter().map(|it| format!("{}{}", it.x + 1, letter(it.facing))))
        .join(" ")
}

fn read_chess(lines: Lines) -> Result<chess::Task, BadLine> {
    let position = lines.read("fen", |text| fen::read(text).ok())?;
    let ends_with_solver = |moves: &Vec<Move>| moves.len() % 2 == 1 && moves[0] != Move::NULL;
    Ok(chess::Task {
        goal: lines.goal(CHESS_GOALS)?,
        solution: lines
            .read("solution", |it| read_moves(&position, it).filter(ends_with_solver))?,
        position,
    })
}

/// In algebraic notation, with `--` for a pass.
pub fn read_moves(position: &Position, text: &str) -> Option<Vec<Move>> {
    let mut position = *position;
    words(text, |word| {
        let m = san::read_recorded(&position, word).ok()?;
        position = position.after(m);
        Some(m)
    })
}

pub fn write_moves(position: &Position, moves: &[Move]) -> String {
    let mut position = *position;
    let word = |&m: &Move| {
        let word = san::write(&position, m);
        position = position.after(m);
        word
    };
    Vec::from_iter(moves.iter().map(word)).join(" ")
}

/// The lines that [`read`] reads. Those that would be empty are left out.
pub fn write(task: &Task) -> String {
    let (lines, rows) = match task {
        Task::Tetris(task) => {
            let letters = |kinds: &[Kind]| String::from_iter(kinds.iter().map(|it| it.letter()));
            let options = rules::options(Mode::Custom, &task.rules).into_iter();
            let options = Vec::from_iter(options.map(|(name, it)| format!("{name}={it}")));
            let demands = [(task.is_exact, "shape "), (task.needs_finesse, "finesse")];
            let lines = vec![
                ("goal", goal_words(task.goal, TETRIS_GOALS)),
                ("rules", options.join("&")),
                ("demand", demands.iter().filter(|it| it.0).map(|it| it.1).collect()),
                ("held", letters(task.held.as_slice())),
                ("queue", letters(&task.queue)),
                ("solution", write_pieces(&task.solution)),
            ];
            (lines, task.field.to_rows())
        }
        Task::Puyo(task) => {
            let pair = |it: &Pair| String::from_iter([it.pivot.letter(), it.partner.letter()]);
            let lines = vec![
                ("goal", goal_words(task.goal, PUYO_GOALS)),
                ("rocks", unless(task.rocks, 0)),
                ("pairs", Vec::from_iter(task.pairs.iter().map(pair)).join(" ")),
                ("solution", write_placements(&task.solution)),
            ];
            (lines, task.field.to_rows())
        }
        Task::Chess(task) => {
            let lines = vec![
                ("goal", goal_words(task.goal, CHESS_GOALS)),
                ("fen", fen::write(&task.position)),
                ("solution", write_moves(&task.position, &task.solution)),
            ];
            (lines, Vec::new())
        }
    };
    let lines =
        lines.into_iter().filter(|it| !it.1.is_empty()).map(|(name, it)| format!("{name} {it}"));
    Vec::from_iter(lines.chain(rows)).join("\n")
}
