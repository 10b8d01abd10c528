//! `quadcade bench puyo-levels`: each level of the computer against the one below.

use nanoserde::SerJson;

use super::{Fault, SeedText, count, hundredths, show_progress};
use crate::bots::jobs::Jobs;
use crate::bots::puyo::Player;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::puyo::{Game, Mode, Setup};
use crate::rules::random::Seed;
use crate::rules::versus::{Duel, Outcome};

/// A round that lasts this long counts as a draw.
const LONGEST_ROUND_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND;

#[derive(SerJson)]
struct Record {
    level: u32,
    against: u32,
    rounds: u32,
    wins: u32,
    mean_best_chain: f64,
    mean_seconds: f64,
}

#[derive(clap::Args)]
pub struct Options {
    /// Rounds for each level
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    rounds: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(Options { rounds, seed }: Options) -> Result<String, Fault> {
    let seed = seed.value();
    let mut lines = String::new();
    let (lowest, highest) = Mode::Computer.levels().into_inner();
    for against in lowest..highest {
        let (level, mut wins, mut links, mut seconds) = (against + 1, 0, 0.0, 0.0);
        for round in 1..=rounds {
            let duel = play([level, against], seed.branch(level.into()).branch(round.into()));
            wins += u32::from(duel.outcome() == Some(Outcome::Winner(0)));
            links += f64::from(duel.seats[0].best_chain());
            seconds += f64::from(duel.seats[0].ticks()) / f64::from(TICKS_PER_SECOND);
            show_progress((against - lowest) * rounds + round, (highest - lowest) * rounds);
        }
        let [mean_best_chain, mean_seconds] =
            [links, seconds].map(|sum| hundredths(sum / f64::from(rounds)));
        let record = Record { level, against, rounds, wins, mean_best_chain, mean_seconds };
        lines += &(record.serialize_json() + "\n");
    }
    Ok(lines)
}

/// Both seats have the gravity of the first one's level.
fn play(levels: [u32; 2], seed: Seed) -> Duel<Game> {
    let mut setup = Setup::new(Mode::Computer, seed);
    setup.level = levels[0];
    let mut duel = Duel { seats: [Game::new(setup), Game::new(setup)] };
    let mut players = levels.map(|level| Player::new(level, seed.branch(!u64::from(level))));
    while duel.outcome().is_none() && duel.seats[0].ticks() < LONGEST_ROUND_TICKS {
        let presses = [0, 1].map(|seat| {
            players[seat].act(
                &duel.seats[seat],
                Some(&duel.seats[1 - seat]),
                &Jobs::answered_at_once(),
            )
        });
        for (game, changes) in duel.seats.iter_mut().zip(presses) {
            changes.into_iter().for_each(|change| game.apply(change));
            game.take_events();
        }
        duel.tick();
    }
    duel
}
