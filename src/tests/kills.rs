//! The arcade on real files, killed at random while it saves.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use crate::platform::open_storage;
use crate::rig::Rig;
use crate::rules::random::{Random, Seed};
use crate::store::{Entry, Scores, Store};

const NAME: &str = "tests::kills::every_score_reported_saved_outlives_a_kill";
const ROLE: &str = "QUADCADE_TEST_ROLE";
const KILLS: u32 = 500;
const TABLE: &str = "tetris/marathon";

/// Finds what the last player left, and then loses games until it is killed. It prints each score
/// once the screen has told of it. Each is raised to a new best, so that it must be in the table.
fn play_until_killed() -> ! {
    let mut store = Store::open(open_storage());
    assert_eq!(store.take_notices(), []);
    let found = Vec::from_iter(store.scores().table(TABLE).iter().map(|it| it.score.to_string()));
    let mut rig = Rig::on(open_storage());
    rig.start(TABLE);
    assert!(!rig.app.status().contains("damaged"), "{}", rig.app.status());
    println!("\nfound {}", found.join(" "));
    loop {
        rig.tap("KeyR");
        rig.count_down();
        rig.lose();
        let store = &mut rig.app.context.store;
        let (best, newest) = (store.scores().table(TABLE)[0].score, store.newest().unwrap());
        store.record(TABLE, Entry { score: best + 1, ..newest }, Some(newest));
        assert!(store.has_saved_scores());
        println!("saved {}", best + 1);
    }
}

fn half_written_files(folder: &Path) -> usize {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().starts_with(".writing")).count()
}

#[test]
fn every_score_reported_saved_outlives_a_kill() {
    if env::var_os(ROLE).is_some() {
        play_until_killed();
    }
    let (folder, mut random) = (tempfile::tempdir().unwrap(), Random::new(Seed(1)));
    let mut reported = Vec::<u64>::new();
    for kill in 0..=KILLS {
        let mut player = Command::new(env::current_exe().unwrap())
            .args(["--exact", NAME, "--nocapture"])
            .env(ROLE, "player")
            .env("QUADCADE_SEED", kill.to_string())
            .env("QUADCADE_DATA_DIR", folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(player.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut next = |word| lines.find_map(|line| Some(line.strip_prefix(word)?.to_owned()));
        let found = next("found ").expect("the player could not start");
        // Waiting for a score first makes the test as telling on a slow disk as on a quick one.
        let first = (kill % 2 == 0).then(|| next("saved ").expect("the player could not save"));
        thread::sleep(Duration::from_micros(random.below(20_000).into()));
        assert_eq!(player.try_wait().unwrap(), None, "the player failed by itself");
        player.kill().unwrap();
        player.wait().unwrap();

        // A score may be missing only if ten better ones have pushed it out.
        let found = Vec::from_iter(found.split_whitespace().map(|score| score.parse().unwrap()));
        let last_place = found.get(Scores::PLACES - 1).copied().unwrap_or(0);
        for score in reported.iter().filter(|&&score| score > last_place) {
            assert!(found.contains(score), "{score} is not in {found:?} after kill {kill}");
        }
        let saved = first.into_iter().chain(std::iter::from_fn(|| next("saved ")));
        reported.extend(saved.map(|score| score.parse::<u64>().unwrap()));
    }
    let cut_short = half_written_files(folder.path());
    println!("{} scores were reported, and {cut_short} kills cut a file short", reported.len());
    assert!(cut_short > 0, "no kill came while a file was being written");
}
