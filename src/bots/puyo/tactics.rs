//! When to fire, given what the rival's field shows.

use super::board::{Board, ENTRY, WIDTH};
use super::levels::Level;
use super::search::Aim;
use super::triggers;
use crate::rules::puyo::{Field, Game, Setup, target_points};
use crate::rules::tetris;

const LINK_TICKS: u32 = 70;
/// Fewer rocks than this are dug out rather than answered, if there is room for them.
const HARMFUL_ROCKS: u32 = 12;

#[derive(Clone, Copy)]
pub enum Rival<'a> {
    None,
    Puyo(&'a Game),
    Tetris(&'a tetris::Game),
}

/// Whether its stack, with the garbage that waits, fills half the field.
fn is_half_buried(game: &tetris::Game) -> bool {
    (game.field().height() as u32).saturating_add(game.incoming())
        >= tetris::Field::VISIBLE as u32 / 2
}

/// For the size of an attack, a rival who plays Tetris, or none, counts as an empty field.
pub fn aim(level: &Level, own: &Game, rival: Rival) -> Aim {
    let (rival, is_hurt) = match rival {
        Rival::None => (None, false),
        Rival::Puyo(game) => (Some(game), false),
        Rival::Tetris(game) => (None, is_half_buried(game)),
    };
    let stand_in =
        rival.is_none().then(|| Game::new(Setup { field: Field::default(), ..*own.setup() }));
    let rival = rival.or(stand_in.as_ref()).unwrap_or(own);
    let mut aim = Aim { links: level.links.unwrap_or(u32::MAX), score: u32::MAX, pairs: u32::MAX };
    let target = target_points(own.ticks());
    // A link that is popping is still on the field, though it has been counted and paid.
    let mut field = *rival.field();
    if let Some(link) = rival.popping() {
        field.remove(link);
        field.settle();
    }
    let mut aftermath = Board::new(&field);
    let chain = aftermath.resolve_scored(rival.links());
    let coming = own.tray().total() + chain.score / target;
    let (incoming, outgoing) =
        (coming.saturating_sub(rival.tray().total()), rival.tray().total().saturating_sub(coming));

    let room = rocks_to_bury(&Board::new(own.field()));
    if level.counters && incoming > 0 && incoming >= HARMFUL_ROCKS.min(room.saturating_sub(12)) {
        // Rocks fall after the first pair to land once the rival's chain has ended.
        let ticks =
            if own.tray().ready() > 0 { 0 } else { (chain.links - rival.links()) * LINK_TICKS };
        aim.pairs = 1 + ticks / level.pair_ticks();
        aim.links = u32::MAX;
        aim.score = (incoming + rocks_to_bury(&aftermath) + answer(&aftermath) / target) * target;
    } else if level.finishes
        && (level.links.is_some()
            || is_hurt
            || aftermath.rocks().count() + outgoing as i32 >= HARMFUL_ROCKS as i32)
    {
        // A level that has no length in mind builds on for as long as the rival is unhurt.
        let lethal = rocks_to_bury(&aftermath) + incoming + answer(&aftermath) / target;
        aim.score = lethal.saturating_sub(outgoing).max(HARMFUL_ROCKS) * target;
    }
    aim
}

/// The rocks that would block the entry.
fn rocks_to_bury(board: &Board) -> u32 {
    (Field::VISIBLE - board.heights()[ENTRY]).max(0) as u32 * WIDTH as u32
}

/// The points that a board could answer with, after growing while a chain pops against it.
fn answer(board: &Board) -> u32 {
    let mut best = 0;
    triggers::for_each(board, triggers::span(&board.heights(), 11), |mut trigger| {
        best = best.max(trigger.board.resolve_scored(0).score);
    });
    2 * best + 2000 * u32::from(board.rocks().count() < 12)
}
