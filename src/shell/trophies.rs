//! Achievements, medals and the ladder, which follow from the scores and results.

use super::achievement::{Achievement, Reward};
use super::game::Game;
use super::listing::Records;
use crate::formats::link::Parts;
use crate::store::{Scores, Store, Verdict};

/// The mark that keeps an achievement, since the score that earned it can leave its table.
pub fn mark_of(game: &dyn Game, achievement: &Achievement) -> String {
    format!("{}/{}", game.listing().name, achievement.title)
}

pub fn has(game: &dyn Game, achievement: &Achievement, store: &Store) -> bool {
    store.progress().mark(&mark_of(game, achievement)) > 0 || (achievement.is_earned)(store)
}

/// For each of the game's achievements.
pub fn earned(game: &dyn Game, store: &Store) -> Vec<bool> {
    game.achievements().iter().map(|it| has(game, it, store)).collect()
}

/// One that no achievement gives is there from the start.
pub fn is_unlocked(reward: Reward, games: &[&dyn Game], store: &Store) -> bool {
    games.iter().all(|&game| {
        game.achievements().iter().all(|it| it.reward != Some(reward) || has(game, it, store))
    })
}

/// From 1 for bronze to 3, or 0. `marks` are the results that earn each.
pub fn medal(marks: [u64; 3], table: &str, result: u64) -> u32 {
    let is_timed = Scores::is_timed(table);
    marks.iter().filter(|&&mark| if is_timed { result <= mark } else { result >= mark }).count()
        as u32
}

/// That of the best result in `table`.
pub fn best_medal(game: &dyn Game, table: &str, store: &Store) -> u32 {
    let best = store.scores().table(table).first().map(|best| best.result(table));
    game.medals(table).zip(best).map_or(0, |(marks, best)| medal(marks, table, best))
}

/// How many the computer has in `game`.
pub fn levels(game: &dyn Game) -> u32 {
    let levels = game.listing().modes().map(|mode| match mode.records {
        Records::Tallies { levels } => levels,
        _ => 0,
    });
    levels.max().unwrap_or(0)
}

/// The games against one level of the computer that ended so, with no help. `game` is its name.
pub fn count_against(game: &str, level: u32, verdict: Verdict, store: &Store) -> u32 {
    let is_against = |name: &&str| {
        Parts::of(name).is_ok_and(|parts| {
            let has = |option: &str, value: &str| {
                parts.options().any(|it| it.0 == option && it.1 == value)
            };
            parts.game == game
                && parts.mode_name() == "computer"
                && has("level", &level.to_string())
                && !has("help", "1")
        })
    };
    let names = store.results().names().into_iter().filter(is_against);
    names
        .map(|name| store.results().tally(name).counts[verdict as usize])
        .fold(0, u32::saturating_add)
}
