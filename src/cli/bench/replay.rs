//! `quadcade bench replay`: the size of a replay's link, and the cost of verifying and seeking.

use std::hint::black_box;
use std::time::Instant;

use nanoserde::SerJson;

use super::{Fault, SeedText, count, hundredths};
use crate::bots::jobs::Jobs;
use crate::bots::tetris::Player;
use crate::formats::replay;
use crate::rules::play::{Action, Game, Mode, Recording, Replay, Setup, Timeline};
use crate::rules::random::{Random, Seed};
use crate::rules::{TICKS_PER_SECOND, tetris};

/// About one and a half pieces a second, with every column tapped and none held.
const LEVEL: u32 = 6;
const RUNS: usize = 11;
const SEEKS: u32 = 1000;

#[derive(SerJson)]
struct Record {
    mode: String,
    pieces: u32,
    seconds: u32,
    steps: usize,
    link_characters: usize,
    /// Reading the link and simulating it: the median of the runs.
    verify_ms: f64,
    slowest_seek_ms: f64,
    /// The steps, and the copies of the game that seeking keeps.
    timeline_kilobytes: usize,
}

#[derive(clap::Args)]
pub struct Options {
    /// The length of the shorter games, of which 144 at most are played
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count())]
    minutes: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(Options { minutes, seed }: Options) -> Result<String, Fault> {
    let ticks = minutes.min(144) * 60 * TICKS_PER_SECOND;
    // Practice is the one mode that neither ends nor speeds up.
    let games = [
        (tetris::Mode::Sprint, ticks),
        (tetris::Mode::Practice, ticks),
        (tetris::Mode::Practice, 10 * ticks),
    ];
    Ok(games
        .map(|(mode, ticks)| measure(&record(mode, &seed.text, ticks)).serialize_json() + "\n")
        .concat())
}

fn record(mode: tetris::Mode, seed: &str, ticks: u32) -> Replay {
    let mut recording = Recording::new(Setup::new(Mode::Tetris(mode), seed));
    let mut player = Player::new(LEVEL, Seed::from_text(seed));
    while let [Game::Tetris(game)] = recording.play().games()
        && !recording.play().is_over()
        && game.ticks() < ticks
    {
        player
            .act(game, None, &Jobs::answered_at_once())
            .into_iter()
            .for_each(|change| recording.apply(Action::Change(0, change)));
        recording.tick();
        recording.take_events();
    }
    recording.replay().clone()
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64() * 1000.0
}

fn measure(game: &Replay) -> Record {
    let (link, timeline) = (replay::write(game), Timeline::new(game.clone()));
    let mut runs =
        [(); RUNS].map(|()| milliseconds(|| replay::read(&link).map(|it| it.simulate())));
    runs.sort_by(f64::total_cmp);
    let mut random = Random::new(Seed(0));
    let seek = |_| {
        let tick = random.below(game.ticks());
        milliseconds(|| timeline.at_tick(tick))
    };
    Record {
        mode: game.setup().mode.names().1.to_owned(),
        pieces: timeline.end().play().pieces(),
        seconds: game.ticks() / TICKS_PER_SECOND,
        steps: game.steps().len(),
        link_characters: link.len(),
        verify_ms: hundredths(runs[RUNS / 2]),
        slowest_seek_ms: hundredths((0..SEEKS).map(seek).fold(0.0, f64::max)),
        timeline_kilobytes: timeline.bytes() / 1000,
    }
}
