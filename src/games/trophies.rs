//! What there is to earn in each game.

use crate::rules::TICKS_PER_SECOND;
use crate::shell::{Achievement, Reward, trophies};
use crate::store::{Entry, Scenery, Skin, Store, Verdict};

const SECOND: u64 = TICKS_PER_SECOND as u64;

/// Each mode's usual table, with the results that earn bronze, silver and gold.
const MEDALS: [(&str, [u64; 3]); 10] = [
    ("tetris/marathon", [30_000, 150_000, 350_000]),
    ("tetris/sprint", [180 * SECOND, 90 * SECOND, 50 * SECOND]),
    ("tetris/ultra", [4000, 12_000, 30_000]),
    ("tetris/dig", [90 * SECOND, 45 * SECOND, 25 * SECOND]),
    ("tetris/survival", [60, 120, 240]),
    ("tetris/master", [5000, 40_000, 200_000]),
    ("tetris/daily", [8000, 20_000, 35_000]),
    ("tetris/classic", [5000, 30_000, 100_000]),
    ("puyo/endless", [10_000, 50_000, 200_000]),
    ("puyo/rocks", [5000, 25_000, 100_000]),
];

pub fn medals(table: &str) -> Option<[u64; 3]> {
    MEDALS.iter().find(|it| it.0 == table).map(|it| it.1)
}

/// Whether a high score or a recent game passes `test`, in any table whose name starts so.
fn has_score(store: &Store, prefix: &str, test: fn(&Entry) -> bool) -> bool {
    let mut recent = store.replays().iter().filter(|game| !game.sets_no_record);
    recent.any(|game| game.table.starts_with(prefix) && test(&game.entry))
        || store
            .scores()
            .tables()
            .any(|(name, entries)| name.starts_with(prefix) && entries.iter().any(test))
}

fn has_beaten(store: &Store, game: &str, level: u32) -> bool {
    trophies::count_against(game, level, Verdict::Won, store) > 0
}

const fn achievement(
    title: &'static str,
    task: &'static str,
    reward: Option<Reward>,
    is_earned: fn(&Store) -> bool,
) -> Achievement {
    Achievement { title, task, is_earned, reward }
}

pub const TETRIS: &[Achievement] = &[
    achievement(
        "trophy-bricklayer",
        "trophy-bricklayer-task",
        Some(Reward::Skin(Skin::Brick)),
        |store| {
            store.training().weeks(false).values().map(|week| u64::from(week.lines)).sum::<u64>()
                >= 500
        },
    ),
    achievement(
        "trophy-sprinter",
        "trophy-sprinter-task",
        Some(Reward::Skin(Skin::Gem)),
        |store| {
            store
                .scores()
                .table("tetris/sprint")
                .first()
                .is_some_and(|it| u64::from(it.ticks) < 120 * SECOND)
        },
    ),
    achievement(
        "trophy-long-run",
        "trophy-long-run-task",
        Some(Reward::Scene(Scenery::Storm)),
        |store| has_score(store, "tetris/marathon", |it| it.lines >= Some(150)),
    ),
    achievement(
        "trophy-regular",
        "trophy-regular-task",
        Some(Reward::Scene(Scenery::Dunes)),
        |store| store.charts().results("tetris/daily").len() >= 7,
    ),
    achievement("trophy-graduate", "trophy-graduate-task", None, |store| {
        store.progress().mark("tetris/learn") > 0
    }),
    achievement("trophy-champion", "trophy-champion-task", None, |store| {
        has_beaten(store, "tetris", 8)
    }),
];

pub const PUYO: &[Achievement] = &[
    achievement(
        "trophy-lucky-seven",
        "trophy-lucky-seven-task",
        Some(Reward::Scene(Scenery::Blossom)),
        |store| {
            ["puyo/endless", "puyo/rocks"]
                .iter()
                .any(|table| has_score(store, table, |it| it.chain >= Some(7)))
        },
    ),
    achievement("trophy-graduate", "trophy-graduate-task", None, |store| {
        store.progress().mark("puyo/learn") > 0
    }),
    achievement("trophy-champion", "trophy-champion-task", None, |store| {
        has_beaten(store, "puyo", 5)
    }),
];

pub const CHESS: &[Achievement] = &[
    achievement(
        "trophy-club-player",
        "trophy-club-player-task",
        Some(Reward::Skin(Skin::Neon)),
        |store| (3..=8).any(|level| has_beaten(store, "chess", level)),
    ),
    achievement(
        "trophy-tactician",
        "trophy-tactician-task",
        Some(Reward::Scene(Scenery::Nebula)),
        |store| store.progress().mark("chess/puzzles/best") >= 5,
    ),
    achievement("trophy-graduate", "trophy-graduate-task", None, |store| {
        store.progress().mark("chess/learn") > 0
    }),
    achievement("trophy-champion", "trophy-champion-task", None, |store| {
        has_beaten(store, "chess", 8)
    }),
];

pub const TIC_TAC_TOE: &[Achievement] =
    &[achievement("trophy-stalwart", "trophy-stalwart-task", None, |store| {
        trophies::count_against("tictactoe", 3, Verdict::Drawn, store) > 0
    })];
