//! The links of the Puyo simulators: puyop.com, Ishikawa Puyo and its mirror, and Puyo Nexus.
//!
//! Each has a field's cells from the top row down, less the empty ones at the start. In the short
//! form a digit holds two cells as 8 x left + right, and two digits for each move may follow a `_`.

use super::text::{after_host, percent_decoded};
use crate::rules::Facing;
use crate::rules::puyo::{Colour, Field, FieldError, Pair, Piece, Puyo};

const PUYOP: &[&str] = &["puyop.com"];
const ISHIKAWA: &[&str] = &["ishikawapuyo.net", "ips.karou.jp"];
const NEXUS: &[&str] = &["puyonexus.com"];

const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
const CELLS: &[u8; 7] = b".RGBYP#";
/// Its other digits are puyos that this game lacks.
const NEXUS_CELLS: &[u8; 9] = b".#??RBYGP";
const FACINGS: [Facing; 4] = [Facing::Up, Facing::Right, Facing::Down, Facing::Left];
const WIDTH: usize = Field::WIDTH as usize;

/// Why a simulator's link can't be read. Rows count from 1, at the top.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum SiteError {
    NoField,
    NotADigit(usize, char),
    NotAPuyo(usize, char),
    /// This move, from 1, is no pair in a place on the field.
    NotAMove(usize),
    OtherWidth,
    Rows(FieldError),
}

/// The address at which puyop.com shows `field`.
pub fn link(field: &Field) -> String {
    format!("https://www.puyop.com/s/{}", digits(field))
}

/// The part of that address which holds the field.
pub(super) fn digits(field: &Field) -> String {
    let code = |x, y| {
        let letter = field.get(x, y).map_or('.', Puyo::letter);
        CELLS.iter().position(|&cell| char::from(cell) == letter).unwrap_or(0)
    };
    let mut digits = String::new();
    for y in (0..Field::HEIGHT).rev() {
        for x in (0..Field::WIDTH).step_by(2) {
            digits.push(DIGITS[8 * code(x, y) + code(x + 1, y)].into());
        }
    }
    digits.trim_start_matches('0').to_owned()
}

pub(super) fn is_link(text: &str) -> bool {
    after_host(text, &[PUYOP, ISHIKAWA, NEXUS].concat()).is_some()
}

/// Reads a whole link, or puyop's digits alone.
pub(super) fn read(text: &str) -> Result<Field, SiteError> {
    let text = percent_decoded(text.trim_ascii());
    let query =
        |path: &'_ str| path.split_once('?').map(|it| it.1.to_owned()).ok_or(SiteError::NoField);
    if let Some(path) = after_host(&text, NEXUS) {
        return nexus(&query(path)?);
    }
    if let Some(path) = after_host(&text, ISHIKAWA) {
        return with_moves(&query(path)?, '~', ishikawa_move);
    }
    let code = after_host(&text, PUYOP).map_or(Some(&*text), |path| path.strip_prefix("/s/"));
    with_moves(code.ok_or(SiteError::NoField)?, '=', puyop_move)
}

fn nexus(query: &str) -> Result<Field, SiteError> {
    let option = |name| query.split(['&', '#']).find_map(|pair| pair.strip_prefix(name));
    if option("w=").is_some_and(|width| width != "6") {
        return Err(SiteError::OtherWidth);
    }
    field(option("chain=").ok_or(SiteError::NoField)?, |value| Some([*NEXUS_CELLS.get(value)?]))
}

/// The pair's colours, and its column and facing unless it has yet to be placed.
type Move = ([usize; 2], Option<[usize; 2]>);

fn puyop_move(pair: usize, place: usize) -> Option<Move> {
    let place = if place == 0 { None } else { Some([(place / 8).checked_sub(1)?, place / 2 % 4]) };
    Some(([pair / 5, pair % 5], place))
}

fn ishikawa_move(pair: usize, place: usize) -> Option<Move> {
    let place = (place != 1).then_some([place / 2 % 6, place / 12]);
    pair.is_multiple_of(2).then_some(([pair / 2 % 6, pair / 12], place))
}

/// After `long_mark`, a digit is one cell. The last move's chain is left for the player to see.
fn with_moves(
    code: &str,
    long_mark: char,
    read_move: fn(usize, usize) -> Option<Move>,
) -> Result<Field, SiteError> {
    let code = code.split(['?', '#', '&']).next().unwrap_or_default().trim_end_matches('/');
    let mut parts = code.split('_');
    let (cells, moves) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let mut field = match cells.strip_prefix(long_mark) {
        Some(cells) => field(cells, |value| Some([*CELLS.get(value)?]))?,
        None => field(cells, |value| Some([*CELLS.get(value / 8)?, *CELLS.get(value % 8)?]))?,
    };
    for (number, digits) in (1..).zip(moves.as_bytes().chunks(2)) {
        let value = |index: usize| value_of(char::from(*digits.get(index)?));
        let read = value(0).zip(value(1)).and_then(|(pair, place)| read_move(pair, place));
        let (colours, Some(place)) = read.ok_or(SiteError::NotAMove(number))? else { break };
        field.resolve();
        field.place(piece(colours, place).ok_or(SiteError::NotAMove(number))?);
    }
    Ok(field)
}

fn piece([pivot, partner]: [usize; 2], [x, facing]: [usize; 2]) -> Option<Piece> {
    let pair = Pair { pivot: *Colour::ALL.get(pivot)?, partner: *Colour::ALL.get(partner)? };
    let piece = Piece { x: x as i32, facing: *FACINGS.get(facing)?, ..Piece::spawn(pair) };
    Field::default().fits(piece).then_some(piece)
}

fn value_of(digit: char) -> Option<usize> {
    DIGITS.iter().position(|&known| char::from(known) == digit)
}

/// `cells` gives the letters of the `N` cells that a digit holds.
fn field<const N: usize>(
    digits: &str,
    cells: fn(usize) -> Option<[u8; N]>,
) -> Result<Field, SiteError> {
    let count = N * digits.chars().count();
    let mut letters = ".".repeat(count.next_multiple_of(WIDTH) - count);
    for digit in digits.chars() {
        let row = 1 + letters.len() / WIDTH;
        let held = cells(value_of(digit).ok_or(SiteError::NotADigit(row, digit))?);
        let held =
            held.filter(|held| !held.contains(&b'?')).ok_or(SiteError::NotAPuyo(row, digit))?;
        letters.extend(held.map(char::from));
    }
    let rows = (0..letters.len()).step_by(WIDTH).map(|start| &letters[start..start + WIDTH]);
    // Some sites write out every empty row.
    let rows = Vec::from_iter(rows.skip_while(|row| *row == "......"));
    Field::from_rows(&rows).map_err(SiteError::Rows)
}
