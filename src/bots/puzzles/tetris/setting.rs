//! Draws tasks of one kind until one is proved.

use super::{clears, digs, painting, spins};
use crate::bots::puzzles::pause::pause;
use crate::bots::tetris::{Conditions, Placement, Placements, buttons_to};
use crate::rules::Button;
use crate::rules::exercise::Standing;
use crate::rules::exercise::tetris::{Goal, Run, Task};
use crate::rules::random::Random;
use crate::rules::tetris::Spin;

pub async fn set(level: u32, random: &mut Random) -> Task {
    let placements = &mut Box::new(Placements::new(Conditions::default()));
    // The rows are drawn once, or those that are easiest to draw a task for would come up most.
    let (kind, rows) = (random.below(3), spins::rows(level, random));
    loop {
        pause().await;
        let task = match kind {
            0 => clears::draw(level, random),
            1 => spins::draw(level, rows, placements, random),
            _ => digs::draw(level, placements, random),
        };
        let Some(mut task) = task else { continue };
        painting::paint(&mut task.field, random);
        if play(&task) == Standing::Met && !solves_itself(&task) {
            return task;
        }
    }
}

fn tap(run: &mut Run, buttons: &[Button]) {
    buttons.iter().flat_map(|button| button.tap()).for_each(|change| _ = run.apply(change));
}

/// How a try stands once the whole solution is played by real presses. It is open if a piece is
/// out of reach, or is not needed.
pub fn play(task: &Task) -> Standing {
    let mut run = Run::new(task.clone());
    for (number, &piece) in (1..).zip(&task.solution) {
        let spins = number == task.solution.len() && matches!(task.goal, Goal::Spin(_));
        let to = |spin| buttons_to(run.game(), Placement { piece, spin });
        let buttons = to(if spins { Spin::Full } else { Spin::None });
        match buttons.filter(|_| run.standing() == Standing::Open) {
            Some(buttons) => tap(&mut run, &buttons),
            None => return Standing::Open,
        }
    }
    run.standing()
}

fn solves_itself(task: &Task) -> bool {
    let mut run = Run::new(task.clone());
    task.queue.iter().for_each(|_| tap(&mut run, &[Button::HardDrop]));
    run.standing() == Standing::Met
}
