//! Plays the pairs of a task of Puyo.

use super::press::Press;
use crate::bots::puyo::Routes;
use crate::rules::Button;
use crate::rules::exercise::Standing;
use crate::rules::exercise::puyo::Run;
use crate::rules::puyo::Placement;

/// From where the pair is now, the hard drop included.
pub fn presses(run: &Run, placement: Placement) -> Option<Vec<Press>> {
    let routes = Routes::new(run.game(), 0);
    Some(routes.to(placement)?.iter().chain([&Button::HardDrop]).copied().map(Press::tap).collect())
}

/// Plays the pair and its chain at once, and says whether the place was within reach.
pub fn make(run: &mut Run, placement: Placement) -> bool {
    let presses = presses(run, placement).filter(|_| run.standing() == Standing::Open);
    presses.iter().flatten().flat_map(|it| it.button.tap()).for_each(|it| _ = run.apply(it));
    while run.standing() == Standing::Open && run.game().piece().is_none() && !run.game().is_lost()
    {
        run.tick();
    }
    presses.is_some()
}
