//! The position of a Practice, and the way back through each pair.

use crate::formats::puyo::read_field;
use crate::games::falling;
use crate::rules::puyo::{Event, Game, Setup};
use crate::rules::random::Seed;
use crate::rules::tetris::Handling;
use crate::rules::{Button, Change};
use crate::shell::History;

pub struct Study {
    pub game: Game,
    /// The game as each pair entered, with no button down.
    history: History<Game>,
    handling: Handling,
}

impl Study {
    pub fn new(game: Game) -> Study {
        Study { history: History::new(game.clone()), game, handling: Handling::default() }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.game.take_events()
    }

    fn remember(&mut self) {
        if self.game.piece().is_some() {
            let mut game = self.game.clone();
            // Soft drop goes first, or letting go of another button would lock a resting pair.
            for button in [Button::SoftDrop, Button::Left, Button::Right] {
                game.apply(Change::Release(button));
            }
            game.take_events();
            self.history.push(game);
        }
    }

    /// What was built stays one undo away.
    fn start(&mut self, setup: Setup) {
        self.game = Game::new(setup);
        self.remember();
    }
}

impl falling::Study for Study {
    fn apply(&mut self, change: Change) {
        self.game.apply(change);
    }

    fn tick(&mut self) {
        let dealt = self.game.pairs_dealt();
        self.game.tick();
        if self.game.pairs_dealt() > dealt {
            self.remember();
        }
    }

    fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
        self.game.set_handling(handling);
    }

    fn perform(&mut self, words: &[&str]) -> Option<()> {
        let setup = *self.game.setup();
        match *words {
            [step @ ("undo" | "redo")] => {
                // With no pair in play, the last one is still the current step.
                _ = if step == "redo" {
                    self.history.redo()
                } else {
                    self.game.piece().is_some() && self.history.undo()
                };
                self.game = self.history.current().clone();
            }
            ["colours", count] => {
                let colours = count.parse().ok().filter(|it| Setup::COLOURS.contains(it))?;
                let now = self.history.current();
                let placed = now.pairs_dealt().saturating_sub(1).try_into().ok()?;
                self.game = Game::taken_up(Setup { colours, ..setup }, *now.field(), placed);
                self.history.amend(self.game.clone());
            }
            ["restart"] => self.start(setup),
            ["new", seed] => self.start(Setup { seed: Seed(seed.parse().ok()?), ..setup }),
            ["open", link] => self.start(Setup { field: read_field(link).ok()?, ..setup }),
            _ => return None,
        }
        self.game.set_handling(self.handling);
        self.forget_events();
        Some(())
    }

    fn forget_events(&mut self) {
        self.game.take_events();
    }
}
