//! Puzzles, at a level that follows the player.

use super::exercise::{Exercise, Series, Tries};
use super::wording;
use crate::bots::puzzles::Theme;
use crate::formats::link::{CoachLink, Topic};
use crate::pages::today::DAYS_PUZZLE;
use crate::rules::exercise::Task;
use crate::shell::{Context, Dialog};
use crate::store::Progress;
use crate::text::text;

/// Skill is counted in tenths of a level. With these steps it settles where a player solves a
/// little over half at the first try.
const STEP_UP: u32 = 4;
const STEP_DOWN: u32 = 5;

pub struct Puzzle {
    pub game: &'static str,
    pub level: u32,
    pub theme: Option<Theme>,
    /// The day whose puzzle it is, if that is today.
    pub day: Option<u32>,
}

fn skill_name(game: &str) -> String {
    format!("{game}/puzzles")
}

/// The level that suits the player.
pub fn level(game: &str, progress: &Progress) -> u32 {
    (CoachLink::LEVELS.start() + progress.mark(&skill_name(game)) / 10)
        .min(*CoachLink::LEVELS.end())
}

impl Puzzle {
    pub fn exercise(self, task: Task) -> Exercise {
        let (level, words) = (self.level, wording::puzzle(&task));
        Exercise::new(
            move || [text!("puzzle-title", level = level), text!(words).to_owned()],
            task,
            self,
        )
    }

    fn change_skill(&self, change: impl Fn(u32) -> u32, progress: &mut Progress, now: i64) {
        let (name, most) = (skill_name(self.game), 10 * CoachLink::LEVELS.end() - 1);
        progress.set_skill(&name, change(progress.mark(&name).min(most)).min(most), now);
    }
}

/// A friend's puzzle of another level says nothing if it goes as that level would suggest.
impl Series for Puzzle {
    fn stumble(&self, tries: Tries, _made: usize, progress: &mut Progress, now: i64) {
        if tries == Tries::default() && self.level <= level(self.game, progress) {
            self.change_skill(|skill| skill.saturating_sub(STEP_DOWN), progress, now);
        }
    }

    fn solve(&self, tries: Tries, progress: &mut Progress, now: i64) {
        self.day.into_iter().for_each(|day| progress.set_skill(DAYS_PUZZLE, day, now));
        if tries == Tries::default() {
            progress.award(&format!("{}/best", skill_name(self.game)), self.level);
        }
        if tries == Tries::default() && self.level >= level(self.game, progress) {
            self.change_skill(|skill| skill + STEP_UP, progress, now);
        }
    }

    fn result(&self, tries: Tries, context: &Context) -> Dialog {
        let own = level(self.game, context.store.progress());
        Dialog {
            title: text!("solved"),
            figures: vec![(text!("your-level"), own.to_string())],
            remark: self.theme.map(|theme| theme.to_string()).unwrap_or_default(),
            footnote: if tries == Tries::default() { text!("first-try") } else { "" }.to_owned(),
            ..Dialog::default()
        }
    }

    fn next(&self, _context: &Context) -> Option<String> {
        Some(
            CoachLink { game: self.game, topic: Topic::Puzzles { seed: None, level: None } }
                .write(),
        )
    }
}
