//! Two windows share one store and act at random. Nothing is lost unless the player confirms it.
//!
//! The model is what a fresh window would find. Every game that was listed must still be there,
//! with all its moves, or have been finished or given up; every score must stay, or be outranked.

use std::collections::{BTreeMap, BTreeSet};

use super::keeping::fill;
use crate::platform::{Input, MemoryStorage};
use crate::rig::Rig;
use crate::rules::random::{Random, Seed};
use crate::shell::Route;
use crate::store::{Entry, SaveId, Store};

const LINKS: [&str; 10] = [
    "tetris/marathon",
    "tetris/marathon?seed=1",
    "tetris/classic",
    "tetris/practice",
    "puyo/endless",
    "puyo/practice",
    "chess/two-players",
    "chess/two-players?moves=e2e4",
    "tictactoe/two-players",
    "tictactoe/computer",
];
const PRESSES: [&str; 12] = [
    "Space",
    "Space Space Space Space",
    "KeyA KeyA Space KeyD KeyD KeyD Space",
    "KeyA KeyA KeyA KeyA Space KeyD Space KeyD KeyD KeyD KeyD Space",
    "Enter",
    "Enter ArrowUp Enter ArrowDown ArrowRight",
    "Digit1 Digit5",
    "Digit2 Digit3 Digit9",
    "KeyP",
    "KeyU",
    "Escape",
    "KeyC",
];

#[derive(Default)]
struct Model {
    logs: BTreeMap<SaveId, String>,
    scores: Vec<(String, Entry)>,
    /// The scores whose replays open.
    watchable: BTreeSet<Option<u64>>,
}

/// From a copy, since opening a store may write to it.
fn open_copy(storage: &MemoryStorage) -> Store {
    let copy = MemoryStorage::default();
    copy.documents.borrow_mut().clone_from(&storage.documents.borrow());
    Store::open(Box::new(copy))
}

impl Model {
    fn of(store: &Store) -> Model {
        let log = |id| (id, store.open_save(id).unwrap().save.log);
        let tables = store.scores().tables();
        let scores = Vec::from_iter(
            tables.flat_map(|(name, all)| all.iter().map(move |&it| (name.to_owned(), it))),
        );
        let opens = |(table, entry): &&(String, Entry)| {
            store.finished(table, *entry).is_some_and(|it| store.replay_of(it).is_ok())
        };
        let watchable = scores.iter().filter(opens).map(|(_, entry)| entry.game).collect();
        Model { logs: store.unfinished().map(|head| log(head.id)).collect(), scores, watchable }
    }

    /// `released` is the game that the player has just finished or given up, if any.
    fn check(&self, now: &Model, store: &Store, released: Option<SaveId>) {
        for (id, log) in self.logs.iter().filter(|(id, _)| Some(**id) != released) {
            assert!(
                now.logs.get(id).is_some_and(|later| later.starts_with(log)),
                "a game was lost: {log}"
            );
        }
        for score @ (table, entry) in &self.scores {
            let is_kept = now.scores.contains(score);
            let is_bettered =
                now.scores.iter().any(|(_, it)| it.game == entry.game && it.score >= entry.score);
            assert!(
                is_kept || is_bettered || !store.scores().would_rank(table, *entry),
                "{score:?} was lost"
            );
            let had_replay = is_kept && self.watchable.contains(&entry.game);
            assert!(
                !had_replay || now.watchable.contains(&entry.game),
                "the replay of {score:?} was lost"
            );
        }
    }
}

fn game_on_show(rig: &Rig) -> Option<SaveId> {
    rig.path
        .iter()
        .rev()
        .find_map(|route| if let Route::Save(id) = route { Some(*id) } else { None })
}

fn has_ended(rig: &Rig) -> bool {
    rig.find("Play again").is_some()
}

/// Does one thing, and returns the game that it may have ended.
fn act(rig: &mut Rig, random: &mut Random, backups: &mut Vec<String>) -> Option<SaveId> {
    let (shown, mut pick) = (game_on_show(rig), |count: usize| random.below(count as u32) as usize);
    match pick(40) {
        0..4 => rig.start(LINKS[pick(LINKS.len())]),
        4..7 => rig.reload(),
        7 if rig.path.len() > 1 => rig.go_back(),
        8 | 9 => rig.send([Input::FocusLost]),
        10 => backups.push(rig.app.context.store.export()),
        11 if !backups.is_empty() => {
            rig.send([Input::File(backups[pick(backups.len())].clone().into())])
        }
        12 => fill(&rig.storage, pick(600)),
        13 | 14 => rig.storage.quota.set(None),
        15 => {
            rig.hold("KeyR", 800.0);
            return shown;
        }
        16 => {
            rig.start("games");
            let first = rig.app.context.store.unfinished().next()?.id;
            rig.tap("ArrowRight Enter ArrowDown");
            rig.wait(600.0);
            rig.tap("Enter");
            return Some(first);
        }
        _ => {
            // One key at a time, so that none goes on into the result.
            for key in PRESSES[pick(PRESSES.len())].split(' ') {
                let is_choosing =
                    rig.app.status().contains("Paused") || game_on_show(rig).is_none();
                rig.tap(if is_choosing { "Escape" } else { key });
                rig.now += 500.0;
                rig.send([]);
                if has_ended(rig) {
                    break;
                }
            }
        }
    }
    None
}

#[test]
fn no_game_or_score_is_lost_without_a_confirmation() {
    let (mut most_games, mut most_scores, mut forks) = (0, 0, 0);
    for seed in 0..12 {
        let (storage, random) = (MemoryStorage::default(), &mut Random::new(Seed(seed)));
        let mut rigs = [0; 2].map(|_| Rig::with(storage.clone()));
        let (mut model, mut backups, mut window) = (Model::default(), Vec::new(), 0);
        for step in 0..250 {
            window = if random.below(5) == 0 { 1 - window } else { window };
            if random.below(25) == 0 {
                rigs[window] = rigs[1 - window].duplicate();
            }
            let rig = &mut rigs[window];
            let given_up = act(rig, random, &mut backups);
            let released = given_up.or(game_on_show(rig).filter(|_| has_ended(rig)));
            let store = open_copy(&storage);
            let now = Model::of(&store);
            println!("seed {seed}, step {step}, window {window}: {}", rig.app.status());
            model.check(&now, &store, released);
            forks += usize::from(rig.app.status().contains("Both games are kept"));
            (most_games, most_scores) =
                (most_games.max(now.logs.len()), most_scores.max(now.scores.len()));
            model = now;
        }
    }
    assert!(most_games >= 5 && most_scores >= 2 && forks > 0, "{most_games} {most_scores} {forks}");
}
