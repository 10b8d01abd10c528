//! `quadcade bench puyo-review`: whether a review finds the one pair that spoils a chain of the top
//! level's, and leaves its other games alone.

use nanoserde::SerJson;

use super::planting::{Summary, faults, play};
use super::{Fault, SeedText, count, show_progress};
use crate::bots::puyo::{Board, first_in_reach, held_chain};
use crate::bots::review::puyo::Dropped;
use crate::rules::Button;
use crate::rules::play::{self, Setup};
use crate::rules::puyo::{Game, Mode, Placement};
use crate::rules::random::Random;

const PAIRS: u32 = 45;
/// It plays on after the fault, which the top level would often mend at once.
const WEAK_LEVEL: u32 = 3;
const LEAST_LINKS: u32 = 5;
const MOST_TRIES_A_GAME: u32 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// Games with a planted fault, and as many without
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    games: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(Options { games, seed }: Options) -> Result<String, Fault> {
    let (mut summary, mut random) = (Summary::default(), Random::new(seed.value()));
    let level = *Mode::Computer.levels().end();
    for index in 0..u64::from(games) * u64::from(MOST_TRIES_A_GAME) {
        let seed = format!("{:x}", seed.value().branch(index).0);
        let setup = Setup::new(play::Mode::Puyo(Mode::Endless), &seed);
        let mut plant = |game: &play::Game, _| match game {
            play::Game::Puyo(game) => spoil(game, &mut random),
            play::Game::Tetris(_) => None,
        };
        let (spoiled, Some(planted)) = play(setup.clone(), [level, WEAK_LEVEL], PAIRS, &mut plant)
        else {
            continue;
        };
        let (clean, _) = play(setup, [level; 2], PAIRS, &mut |_, _| None);
        summary.add(planted, &faults(&spoiled, Dropped::of), &faults(&clean, Dropped::of));
        show_progress(summary.games, games);
        if summary.games == games {
            break;
        }
    }
    Ok(summary.serialize_json() + "\n")
}

/// Any placement that fires less than half of the field's chain, and leaves less than half ready.
fn spoil(game: &Game, random: &mut Random) -> Option<Vec<Button>> {
    let (board, pair) = (Board::new(game.field()), game.piece()?.pair);
    let held = Some(held_chain(&board)).filter(|&links| links >= LEAST_LINKS)?;
    let mut placements = Vec::from_iter(Placement::all().filter(|&placement| {
        let mut after = board;
        after.place(pair, placement);
        2 * after.resolve().max(held_chain(&after)) < held && !after.is_lost()
    }));
    random.shuffle(&mut placements);
    let (_, buttons) = first_in_reach(&placements, game, 0)?;
    Some([buttons, vec![Button::HardDrop]].concat())
}
