//! `quadcade bench tetris-review`: whether a review finds one early blunder in a weak level's lost
//! game, and leaves the top level's play alone.

use nanoserde::SerJson;

use super::{Fault, SeedText, count, within};
use crate::bots::review::tetris::Placed;
use crate::bots::tetris::{Aim, Player, Search, Situation, buttons_to};
use crate::cli::bench::planting::{Summary, faults, play};
use crate::cli::bench::show_progress;
use crate::rules::Button;
use crate::rules::play::{self, Setup};
use crate::rules::random::Random;
use crate::rules::tetris::{Game, Mode, Status};

/// The blunder is the first that can be made from a piece in this range on.
const EARLY_PIECES: (u32, u32) = (8, 20);
const LAST_EARLY_PIECE: u32 = 30;
const SEALED_CELLS: i32 = 4;
/// A weak game that lasts longer is passed over, as is one that is won.
const LONGEST_WEAK_GAME: u32 = 500;
const MOST_TRIES_A_GAME: u32 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// What the games are played for
    #[arg(long, value_name = "A", value_enum, default_value_t = Aim::Attack)]
    aim: Aim,
    /// The level that blunders
    #[arg(long, value_name = "L", default_value_t = 2, value_parser = within(1..=Player::HIGHEST_LEVEL))]
    level: u32,
    /// Lost games to review, and games of the top level
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    games: u32,
    /// The most pieces in a game of the top level
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    pieces: u32,
    #[command(flatten)]
    seed: SeedText,
}

/// `pressure` is the rival's level, or the level of gravity.
fn setup(aim: Aim, seed: &str, pressure: u32) -> Setup {
    let mode = match aim {
        Aim::Attack => Mode::Computer,
        Aim::Survival => Mode::Marathon,
        Aim::Speed => Mode::Sprint,
        Aim::Score => Mode::Ultra,
    };
    let mode = play::Mode::Tetris(mode);
    Setup { level: pressure.min(*mode.levels().end()), ..Setup::new(mode, seed) }
}

pub(super) fn run(Options { aim, level, games, pieces, seed }: Options) -> Result<String, Fault> {
    let (mut summary, mut random) = (Summary::default(), Random::new(seed.value()));
    for index in 0..u64::from(games) * u64::from(MOST_TRIES_A_GAME) {
        let seed = format!("{:x}", seed.value().branch(index).0);
        let from = EARLY_PIECES.0 + random.below(EARLY_PIECES.1 - EARLY_PIECES.0);
        let mut plant = |game: &play::Game, number| match game {
            play::Game::Tetris(game) if (from..=LAST_EARLY_PIECE).contains(&number) => {
                blunder(game, &mut random)
            }
            _ => None,
        };
        let (weak, planted) =
            play(setup(aim, &seed, level), [level; 2], LONGEST_WEAK_GAME, &mut plant);
        let (Some(planted), Status::Lost) = (planted, weak.simulate().status()) else { continue };
        let (top, _) =
            play(setup(aim, &seed, 5), [Player::HIGHEST_LEVEL; 2], pieces, &mut |_, _| None);
        summary.add(planted, &faults(&weak, Placed::of), &faults(&top, Placed::of));
        show_progress(summary.games, games);
        if summary.games == games {
            break;
        }
    }
    Ok(summary.serialize_json() + "\n")
}

/// Any placement that seals off enough cells. The evaluation has no say in which.
fn blunder(game: &Game, random: &mut Random) -> Option<Vec<Button>> {
    let mut placements = Search::glance(&Situation::of(game), Aim::Survival.values());
    placements.retain(|placement| {
        let mut field = game.field().clone();
        field.place(placement.piece);
        field.clear_full_rows();
        field.sealed_cells() >= game.field().sealed_cells() + SEALED_CELLS
    });
    buttons_to(game, *placements.get(random.below(placements.len() as u32) as usize)?)
}
