//! The position of a Practice, its options, and the way back through each pair and edit.

use super::chain::Chain;
use crate::bots::puyo::{Form, Goal};
use crate::formats::puyo::read_field;
use crate::games::falling;
use crate::games::falling::editor::Kit;
use crate::rules::puyo::{Colour, Event, Field, Game, Puyo, Setup};
use crate::rules::random::Seed;
use crate::rules::tetris::Handling;
use crate::rules::{Button, Change};
use crate::shell::History;

pub const KIT: Kit = Kit {
    size: (Field::WIDTH, Field::HEIGHT),
    letters: "RGBYP",
    letters_a_piece: 2,
    first_paint: 'R',
    grey_key: "O",
    letters_name: "option-colours",
    grey_name: "editor-rock",
    queue_advice: "editor-pairing",
    steps_name: "tool-steps",
    has_hold: false,
};

#[derive(Clone)]
struct Position {
    game: Game,
    /// The field as it is being painted, if some of its puyos are in the air.
    sketch: Option<Field>,
    /// The field as the last pair landed.
    landed: Option<Field>,
    /// The step of the last edit, which a restart goes back to.
    edit: Option<usize>,
}

impl Position {
    fn of(game: Game) -> Position {
        Position { game, sketch: None, landed: None, edit: None }
    }
}

pub struct Study {
    now: Position,
    /// The position as each pair entered and after each edit, with no button down.
    history: History<Position>,
    handling: Handling,
    pub shows_numbers: bool,
    pub goal: Goal,
}

impl Study {
    pub fn new(game: Game) -> Study {
        let now = Position::of(game);
        Study {
            history: History::new(now.clone()),
            now,
            handling: Handling::default(),
            shows_numbers: true,
            goal: Goal::USUAL,
        }
    }

    pub fn game(&self) -> &Game {
        &self.now.game
    }

    /// The game's, but with painted puyos where they were put.
    pub fn field(&self) -> &Field {
        self.now.sketch.as_ref().unwrap_or(self.game().field())
    }

    /// The chain to step through: the one that the field holds, unless the last pair set off a
    /// longer one.
    pub fn chain_to_study(&self) -> Option<Chain> {
        let fired = self.now.landed.and_then(Chain::ready_on);
        let held = Chain::held_by(*self.game().field());
        fired.into_iter().chain(held).max_by_key(|chain| chain.links)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.now.game.take_events()
    }

    fn play(&mut self, act: impl FnOnce(&mut Game)) {
        let (had_pair, dealt) = (self.game().piece().is_some(), self.game().pairs_dealt());
        act(&mut self.now.game);
        if had_pair && self.game().piece().is_none() {
            (self.now.landed, self.now.sketch) = (Some(*self.game().field()), None);
        }
        if self.game().pairs_dealt() > dealt {
            self.remember();
        }
    }

    fn at_rest(&self) -> Position {
        let mut position = self.now.clone();
        // Soft drop goes first, or letting go of another button would lock a resting pair.
        for button in [Button::SoftDrop, Button::Left, Button::Right] {
            position.game.apply(Change::Release(button));
        }
        position.game.take_events();
        position
    }

    fn remember(&mut self) {
        if self.game().piece().is_some() {
            self.history.push(self.at_rest());
        }
    }

    /// What was built stays one undo away.
    fn start(&mut self, setup: Setup) {
        self.now = Position::of(Game::new(setup));
        self.remember();
    }

    fn restart(&mut self) {
        let Some(edit) = self.now.edit else { return self.start(*self.game().setup()) };
        self.now = self.history.taken()[edit].clone();
        self.history.push(self.now.clone());
    }

    fn undo(&mut self) {
        // With no pair in play, the last one is still the current step.
        if self.game().piece().is_some() || self.history.current().game.piece().is_none() {
            self.history.undo();
        }
        self.now = self.history.current().clone();
    }

    /// Makes a step of a new field and queue, or with `amends` adds them to the last.
    fn edit(&mut self, amends: bool, field: Field, chosen: &[Colour]) {
        if field == *self.field() && chosen == self.game().chosen_queue() {
            return;
        }
        let mut game = self.at_rest().game;
        game.set_position(field, chosen);
        let edit = Some(self.history.taken().len() - usize::from(amends));
        let sketch = (field != *game.field()).then_some(field);
        self.now = Position { game, sketch, landed: None, edit };
        if amends { self.history.amend(self.at_rest()) } else { self.history.push(self.at_rest()) }
    }

    fn paint(&mut self, amends: bool, letter: &str, cells: &[&str]) -> Option<()> {
        let puyo =
            if letter == "." { None } else { Some(Puyo::from_letter(letter.parse().ok()?)?) };
        let (mut field, chosen) = (*self.field(), self.game().chosen_queue().to_vec());
        for cell in cells {
            let (x, y) = KIT.read_cell(cell)?;
            field.set(x, y, puyo);
        }
        self.edit(amends, field, &chosen);
        Some(())
    }
}

impl falling::Study for Study {
    fn apply(&mut self, change: Change) {
        self.play(|game| game.apply(change));
    }

    fn tick(&mut self) {
        self.play(Game::tick);
    }

    fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
        self.now.game.set_handling(handling);
    }

    fn perform(&mut self, words: &[&str]) -> Option<()> {
        let setup = *self.game().setup();
        match *words {
            ["undo"] => self.undo(),
            ["redo"] => {
                self.history.redo();
                self.now = self.history.current().clone();
            }
            ["colours", count] => {
                let colours = count.parse().ok().filter(|it| Setup::COLOURS.contains(it))?;
                let now = &self.history.current().game;
                let placed = now.pairs_dealt().saturating_sub(1).try_into().ok()?;
                self.now =
                    Position::of(Game::taken_up(Setup { colours, ..setup }, *now.field(), placed));
                self.history.amend(self.now.clone());
            }
            ["restart"] => self.restart(),
            ["new", seed] => self.start(Setup { seed: Seed(seed.parse().ok()?), ..setup }),
            ["open", link] => self.start(Setup { field: read_field(link).ok()?, ..setup }),
            [stroke @ ("paint" | "drag"), letter, ref cells @ ..] => {
                self.paint(stroke == "drag", letter, cells)?
            }
            ["clear"] => {
                let chosen = self.game().chosen_queue().to_vec();
                self.edit(false, Field::default(), &chosen);
            }
            ["queue", letters] => {
                let colour = |letter| Colour::ALL.into_iter().find(|it| it.letter() == letter);
                let chosen = letters.chars().map(colour).collect::<Option<Vec<_>>>()?;
                self.edit(false, *self.field(), &chosen);
            }
            ["settle"] => self.now.sketch = None,
            ["numbers"] => self.shows_numbers ^= true,
            ["goal", form, links] => {
                let links = links.parse().ok().filter(|it| Goal::LINKS.contains(it))?;
                self.goal = Goal { form: Form::named(form)?, links };
            }
            _ => return None,
        }
        self.now.game.set_handling(self.handling);
        self.forget_events();
        Some(())
    }

    fn forget_events(&mut self) {
        self.now.game.take_events();
    }
}
