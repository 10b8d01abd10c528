//! The computer's levels at real presses: each against the one below, and the highest alone.

use nanoserde::SerJson;

use super::{Fault, Seed, SeedText, count, per, within};
use crate::bots::jobs::Jobs;
use crate::bots::tetris::Player;
use crate::cli::bench::show_progress;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::tetris::{Game, Mode, Setup};
use crate::rules::versus::{Contender, Duel, Outcome};

const HIGHEST: u32 = Player::HIGHEST_LEVEL;
/// A round that lasts this long counts as a draw.
const LONGEST_ROUND_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

#[derive(SerJson)]
struct Rung {
    level: u32,
    against: u32,
    rounds: u32,
    wins: u32,
    mean_seconds: f64,
}

#[derive(SerJson)]
struct Run {
    level: u32,
    pieces: u32,
    lost: bool,
    pieces_a_second: f64,
    attack_a_piece: f64,
    highest_stack: i32,
}

fn act(player: &mut Player, game: &mut Game, rival: Option<&Game>) {
    player
        .act(game, rival, &Jobs::answered_at_once())
        .into_iter()
        .for_each(|change| game.apply(change));
    game.take_events();
}

#[derive(clap::Args)]
pub struct LadderOptions {
    /// Only this level
    #[arg(long, value_name = "L", value_parser = within(2..=HIGHEST))]
    level: Option<u32>,
    /// Rounds for each level
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    rounds: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn ladder(
    LadderOptions { level, rounds, seed }: LadderOptions,
) -> Result<String, Fault> {
    let (levels, seed) = (level.map_or(2..=HIGHEST, |it| it..=it), seed.value());

    let (mut lines, mut done, total) = (String::new(), 0, levels.clone().count() as u32 * rounds);
    for level in levels {
        let (mut wins, mut seconds) = (0, 0.0);
        for round in 1..=rounds {
            let duel = play([level, level - 1], seed.branch(level.into()).branch(round.into()));
            wins += u32::from(duel.outcome() == Some(Outcome::Winner(0)));
            seconds += per(duel.seats[0].ticks(), TICKS_PER_SECOND);
            done += 1;
            show_progress(done, total);
        }
        let mean_seconds = per(seconds, rounds).round();
        lines += &(Rung { level, against: level - 1, rounds, wins, mean_seconds }.serialize_json()
            + "\n");
    }
    Ok(lines)
}

fn play(levels: [u32; 2], seed: Seed) -> Duel<Game> {
    let setup = Setup::new(Mode::Computer, seed);
    let mut duel = Duel { seats: [Game::new(setup), Game::new(setup)] };
    let mut players = levels.map(|level| Player::new(level, seed.branch(!u64::from(level))));
    while duel.outcome().is_none() && duel.seats[0].ticks() < LONGEST_ROUND_TICKS {
        let [first, second] = &mut duel.seats;
        act(&mut players[0], first, Some(second));
        act(&mut players[1], second, Some(first));
        duel.tick();
    }
    duel
}

#[derive(clap::Args)]
pub struct SurvivalOptions {
    /// The computer's level
    #[arg(long, value_name = "L", default_value_t = HIGHEST, value_parser = within(1..=HIGHEST))]
    level: u32,
    /// Pieces to last for
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = count())]
    pieces: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn survival(options: SurvivalOptions) -> Result<String, Fault> {
    let (level, wanted, seed) = (options.level, options.pieces, options.seed.value());
    let mut game = Game::new(Setup::new(Mode::Computer, seed));
    let mut player = Player::new(level, seed);
    let (mut pieces, mut highest_stack) = (0, 0);
    while pieces < wanted && !game.has_lost() {
        act(&mut player, &mut game, None);
        game.tick();
        if game.figures().pieces > pieces {
            pieces = game.figures().pieces;
            highest_stack = highest_stack.max(game.field().height());
            if pieces.is_multiple_of(100) {
                show_progress(pieces, wanted);
            }
        }
    }
    show_progress(wanted, wanted);
    let run = Run {
        level,
        pieces,
        lost: game.has_lost(),
        pieces_a_second: per(f64::from(pieces) * f64::from(TICKS_PER_SECOND), game.ticks()),
        attack_a_piece: per(game.figures().attack, pieces),
        highest_stack,
    };
    Ok(run.serialize_json() + "\n")
}
