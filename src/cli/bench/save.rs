//! `quadcade bench save`: what it costs to save one piece, early and late in a long game.

use std::time::Instant;

use nanoserde::SerJson;

use super::Fault;
use super::options::SeedText;
use crate::bots::jobs::Jobs;
use crate::bots::tetris::Player;
use crate::formats::replay;
use crate::platform;
use crate::rules::play::{Action, Game, Mode, Recording, Setup};
use crate::rules::random::Seed;
use crate::rules::{TICKS_PER_SECOND, tetris};
use crate::store::{Save, SaveHead, Store};

/// The last makes a replay of about 1 MB.
const MINUTES: [u32; 3] = [10, 100, 640];
const LEVEL: u32 = 6;
/// The pieces before each mark that are timed: enough to fill several parts of the log.
const SAMPLE: usize = 800;

#[derive(SerJson)]
struct Record {
    minutes: u32,
    pieces: u32,
    link_characters: usize,
    mean_microseconds: u64,
    slowest_microseconds: u64,
    /// The mean over that of the first line.
    ratio: f64,
}

/// It saves to real files in a folder of its own, as the game does after every piece.
pub(super) fn run(seed: SeedText) -> Result<String, Fault> {
    let folder = std::env::temp_dir().join(format!("quadcade-bench-{}", std::process::id()));
    let failed = |cause: std::io::Error| Fault::Failed(format!("{}: {cause}", folder.display()));
    std::fs::create_dir(&folder).map_err(failed)?;
    let mut store = Store::open(platform::storage_in(folder.clone()));
    let records = measure(&mut store, &seed.text);
    std::fs::remove_dir_all(&folder).map_err(failed)?;
    match store.take_notices().pop() {
        Some(trouble) => Err(Fault::Failed(trouble.to_string())),
        None => Ok(records.iter().map(|record| record.serialize_json() + "\n").collect()),
    }
}

fn measure(store: &mut Store, seed: &str) -> Vec<Record> {
    // Practice is the one mode that neither ends nor speeds up.
    let mut recording = Recording::new(Setup::new(Mode::Tetris(tetris::Mode::Practice), seed));
    let mut player = Player::new(LEVEL, Seed::from_text(seed));
    let head = SaveHead { is_listed: true, ..SaveHead::default() };
    let mut game = store.new_save(Save { head, log: String::new() });
    let (mut mark, mut times, mut records) = ((0, 0), Vec::new(), Vec::<Record>::new());
    for minutes in MINUTES {
        while let [Game::Tetris(field)] = recording.play().games()
            && !recording.play().is_over()
            && field.ticks() < minutes * 60 * TICKS_PER_SECOND
        {
            player
                .act(field, None, &Jobs::answered_at_once())
                .into_iter()
                .for_each(|it| recording.apply(Action::Change(0, it)));
            recording.tick();
            if recording.take_events().iter().any(|(_, event)| event.is_lock()) {
                let (began, recorded) = (Instant::now(), recording.replay());
                game.save.log += &(replay::write_since(recorded, mark) + "\n");
                store.keep_save(&mut game);
                mark = replay::mark(recorded);
                times.push(began.elapsed().as_micros() as u64);
            }
        }
        let sample = &times[times.len().saturating_sub(SAMPLE)..];
        let mean = sample.iter().sum::<u64>() / sample.len().max(1) as u64;
        let first = records.first().map_or(mean, |record| record.mean_microseconds);
        records.push(Record {
            minutes: recording.play().ticks() / (60 * TICKS_PER_SECOND),
            pieces: recording.play().pieces(),
            link_characters: replay::write(recording.replay()).len(),
            mean_microseconds: mean,
            slowest_microseconds: sample.iter().copied().max().unwrap_or(0),
            ratio: super::hundredths(mean as f64 / first as f64),
        });
    }
    records
}
