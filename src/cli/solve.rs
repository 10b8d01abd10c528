//! `quadcade solve`

use clap::value_parser;

use super::progress::show_progress;
use super::{Fault, fumen};
use crate::bots::tetris::perfect::{Counter, MAX_ROWS, TooHard, pieces_to_fill};
use crate::bots::tetris::{Board, Conditions, Hold};
use crate::formats::pattern::{self, PatternError};
use crate::rules::tetris::{Block, Field, Kind, Rule};

/// The tables' room to grow may double this.
const MOST_BYTES: usize = 512 << 20;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The field: a fumen's data, link or file, or - for standard input
    fumen: String,
    /// The queues, as solution-finder writes them, such as '*p7' or 'T,[SZO]p2'
    pattern: String,
    /// The most lines to clear
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_ROWS)))]
    lines: u32,
}

pub(super) fn run(Options { fumen, pattern, lines }: Options) -> Result<String, Fault> {
    let refusal = |error: PatternError| Fault::Failed(format!("bad pattern: {error}"));
    let pattern = pattern::read(&pattern).map_err(refusal)?;
    let mut field = read_field(&fumen)?;
    let full = field.clear_full_rows().len() as u32;
    let (board, length) = (Board::from(&field), pattern.length());
    let mut heights = (field.height() as u32..=lines.saturating_sub(full)).rev();
    let fill = |rows| Some((rows, pieces_to_fill(&board, rows).filter(|&it| it <= length)?));
    let Some((rows, needed)) = heights.find_map(fill) else {
        let queues = pattern.queues(length).map_err(refusal)?.len();
        let cause = format!("No number of pieces up to {length} fills any height up to {lines}.");
        return Ok(format!("{cause}\n0/{queues}\n"));
    };

    let usual = Conditions::default();
    let conditions = Conditions { rules: usual.rules.with(Rule::Spins, 0), ..usual };
    let mut counter =
        Counter::new(conditions, Hold::Now, board, rows, MOST_BYTES).expect("pieces fill the rows");
    // One piece may stay in the hold, and none after it plays any part.
    let queues = pattern.queues(needed + 1).map_err(refusal)?;
    let (total, mut solved) = (queues.len() as u32, 0);
    for (done, queue) in (0..).zip(queues) {
        if done % (total / 100 + 1) == 0 {
            show_progress(done, total);
        }
        solved += u32::from(counter.clears(&queue).map_err(|TooHard| too_hard(&queue))?);
    }
    show_progress(1, 1);
    let note = match rows + full {
        height if height < lines => {
            format!("The height is {height}, since these pieces can't fill {lines}.\n")
        }
        _ => String::new(),
    };
    Ok(format!("{note}{solved}/{total}\n"))
}

/// The first page, with its piece if that locks.
fn read_field(source: &str) -> Result<Field, Fault> {
    let mut page = fumen::read(source)?.swap_remove(0);
    for (x, y) in page.piece.filter(|_| page.locks).into_iter().flat_map(|piece| piece.cells()) {
        page.field.set(x, y, Some(Block::Garbage));
    }
    Ok(page.field)
}

fn too_hard(queue: &[Kind]) -> Fault {
    show_progress(1, 1);
    let letters = String::from_iter(queue.iter().map(|kind| kind.letter()));
    let megabytes = MOST_BYTES >> 20;
    Fault::Failed(format!("the search for {letters} needs over {megabytes} MB; try fewer lines"))
}
