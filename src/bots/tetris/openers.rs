//! Known ways to stack the first bag.

use std::sync::LazyLock;

use super::board::Board;
use super::placements::Placements;
use super::situation::{Hold, Situation};
use super::spot::{Placement, Spot};
use crate::rules::tetris::{Field, Kind};

const PICTURES: &str = include_str!("../../../assets/openings/tetris.txt");

/// By kind, the cells that its piece fills.
type Opener = [Board; 7];

static OPENERS: LazyLock<Vec<Opener>> = LazyLock::new(|| {
    let lines = Vec::from_iter(PICTURES.lines().filter(|line| !line.starts_with('#')));
    let pictures = lines.split(|line| line.is_empty()).filter(|rows| !rows.is_empty());
    pictures.flat_map(|rows| [read(rows, false), read(rows, true)]).collect()
});

fn read(rows: &[&str], is_mirrored: bool) -> Opener {
    let letters = if is_mirrored { *b"IOTZSLJ" } else { *b"IOTSZJL" };
    letters.map(|letter| {
        let mut columns = [0; Field::WIDTH as usize];
        for row in rows {
            for (column, cell) in columns.iter_mut().zip(row.bytes()) {
                *column = *column << 1 | u32::from(cell == letter);
            }
        }
        if is_mirrored {
            columns.reverse();
        }
        Board::of(columns)
    })
}

/// The next placement of the first opener that the board is a part of and the known pieces finish.
pub fn next(situation: &Situation) -> Option<Placement> {
    let (board, rules) = (&situation.board, &situation.conditions.rules);
    let applies = board.height() <= 4 && situation.incoming == 0 && situation.hold == Hold::Now;
    (applies && rules.has_spins()).then_some(())?;
    let ((queue, _), spare) = (situation.known_pieces(), situation.root().0.spare);
    let mut placements = Placements::new(situation.conditions);
    let mut begun = OPENERS.iter().filter(|opener| {
        let placed = opener.iter().filter(|piece| holds(board, piece));
        placed.map(|piece| piece.blocks_in(u32::MAX)).sum::<i32>() == board.blocks_in(u32::MAX)
    });
    begun
        .find_map(|opener| finish(opener, board, spare, &queue, &mut placements)?.pop())
        .map(Placement::from)
}

fn holds(board: &Board, part: &Board) -> bool {
    board.columns().iter().zip(part.columns()).all(|(column, part)| column & part == *part)
}

/// The placements that are still to be made, last first.
fn finish(
    opener: &Opener,
    board: &Board,
    spare: Option<Kind>,
    queue: &[Kind],
    placements: &mut Placements,
) -> Option<Vec<Spot>> {
    if opener.iter().all(|piece| holds(board, piece)) {
        return Some(Vec::new());
    }
    let (&next, later) = queue.split_first()?;
    [(Some(next), spare), (spare, Some(next))].into_iter().find_map(|(kind, spare)| {
        let mut wanted = None;
        placements.find(board, kind?).for_each(|spot| {
            wanted = wanted.or(Some(spot)
                .filter(|&spot| Board::default().after(spot) == opener[spot.kind as usize]));
        });
        let mut rest = finish(opener, &board.after(wanted?), spare, later, placements)?;
        rest.extend(wanted);
        Some(rest)
    })
}
