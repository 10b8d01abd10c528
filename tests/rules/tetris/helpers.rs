//! Games from pictures, and pictures from games.
//!
//! A picture is rows from the top down, resting on the floor. `X` is a block, and four lower-case
//! letters are the falling piece.

use quadcade::rules::random::Seed;
use quadcade::rules::tetris::{
    Button, Clear, Event, Facing, Field, Game, Handling, Kind, Mode, Piece, Rule, Setup, Turn,
};

pub const CLOCKWISE: Button = Button::Turn(Turn::Clockwise);
pub const ANTICLOCKWISE: Button = Button::Turn(Turn::Anticlockwise);
pub const HALF_TURN: Button = Button::Turn(Turn::Half);

pub const BUTTONS: [Button; 8] = [
    Button::Left,
    Button::Right,
    Button::SoftDrop,
    CLOCKWISE,
    ANTICLOCKWISE,
    HALF_TURN,
    Button::Hold,
    Button::HardDrop,
];

/// A row that an upright I at the right wall completes.
pub const WELL: &str = "XXXXXXXXX.";

pub fn marathon(level: u32) -> Setup {
    setup(Mode::Marathon, level)
}

pub fn classic(level: u32) -> Setup {
    setup(Mode::Classic, level)
}

pub fn setup(mode: Mode, level: u32) -> Setup {
    let mut setup = Setup::new(mode, Seed(1));
    setup.level = level;
    setup
}

pub fn field(rows: &[&str]) -> Field {
    Field::from_rows(rows).unwrap()
}

/// The piece whose lowest cell (the leftmost, if there are several) is (x, y).
pub fn piece_at(kind: Kind, facing: Facing, (x, y): (i32, i32)) -> Piece {
    let piece = (0..facing as u8).fold(Piece::spawn(kind), |it, _| it.turned(Turn::Clockwise));
    let (from_x, from_y) = piece.cells()[0];
    piece.moved(x - from_x, y - from_y)
}

/// A level 1 Marathon in the pictured position.
pub fn scene(facing: Facing, rows: &[&str]) -> Game {
    scene_in(marathon(1), facing, rows)
}

pub fn scene_in(setup: Setup, facing: Facing, rows: &[&str]) -> Game {
    let mut letters = Vec::new();
    for (y, row) in (0..).zip(rows.iter().rev()) {
        let falling = (0..).zip(row.chars()).filter(|(_, letter)| letter.is_lowercase());
        letters.extend(falling.map(|(x, letter)| (letter, (x, y))));
    }
    let piece = piece_at(Kind::from_letter(letters[0].0).unwrap(), facing, letters[0].1);
    assert!(letters.iter().map(|&(_, cell)| cell).eq(piece.cells()), "not a piece so turned");

    let stack: Vec<String> = rows.iter().map(|row| row.replace(char::is_lowercase, ".")).collect();
    let mut game = Game::on_field(setup, field(&Vec::from_iter(stack.iter().map(String::as_str))));
    assert!(game.set_piece(piece));
    game
}

/// A level 1 Marathon on an empty field, with a T just come in.
pub fn falling_t(handling: Handling) -> Game {
    let mut game = Game::new(marathon(1));
    game.set_handling(handling);
    assert!(game.set_piece(piece_at(Kind::T, Facing::Up, (3, 19))));
    game
}

/// What a player's hands and eyes do to a game.
pub trait Play {
    fn tap(&mut self, button: Button);
    fn wait(&mut self, ticks: u32);
    fn falling(&self) -> Piece;
    /// The stack and the falling piece, up to the highest of them.
    fn picture(&self) -> Vec<String>;
    /// Hard-drops the falling piece, and returns what its lock achieved.
    fn drop_piece(&mut self) -> Option<Clear>;
    /// Locks a piece that is put straight on [`piece_at`]'s cell.
    fn put(&mut self, kind: Kind, facing: Facing, at: (i32, i32)) -> Option<Clear>;
    /// Fills an empty field's two lowest rows with Os.
    fn clear_two_lines(&mut self) -> Clear;
    /// Lets ticks pass until a piece locks, and returns how many did.
    fn ticks_until_lock(&mut self) -> u32;
    /// Whether a piece has locked since the events were last taken.
    fn has_locked(&mut self) -> bool;
}

impl Play for Game {
    fn tap(&mut self, button: Button) {
        self.press(button);
        self.release(button);
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    fn falling(&self) -> Piece {
        self.piece().expect("the game is over")
    }

    fn picture(&self) -> Vec<String> {
        let piece = self.falling();
        let letter = |x, y| match (piece.cells().contains(&(x, y)), self.field().is_free(x, y)) {
            (true, _) => piece.kind().letter().to_ascii_lowercase(),
            (false, true) => '.',
            (false, false) => 'X',
        };
        let height = self.field().height().max(piece.cells()[3].1 + 1);
        (0..height).rev().map(|y| (0..Field::WIDTH).map(|x| letter(x, y)).collect()).collect()
    }

    fn drop_piece(&mut self) -> Option<Clear> {
        self.take_events();
        self.tap(Button::HardDrop);
        self.take_events().into_iter().find_map(|event| match event {
            Event::Cleared(clear) => Some(clear),
            _ => None,
        })
    }

    fn put(&mut self, kind: Kind, facing: Facing, at: (i32, i32)) -> Option<Clear> {
        assert!(self.set_piece(piece_at(kind, facing, at)), "{kind:?} does not fit at {at:?}");
        self.drop_piece()
    }

    fn clear_two_lines(&mut self) -> Clear {
        (0..5).find_map(|index| self.put(Kind::O, Facing::Up, (2 * index, 0))).unwrap()
    }

    fn ticks_until_lock(&mut self) -> u32 {
        assert!(!self.has_locked(), "it has locked already");
        let locks = |_: &u32| {
            self.tick();
            self.has_locked()
        };
        (1..10_000).find(locks).expect("it never locks")
    }

    fn has_locked(&mut self) -> bool {
        self.take_events().iter().any(|event| matches!(event, Event::Locked(_)))
    }
}

/// A custom game at level 1.
pub fn custom(changes: &[(Rule, u32)]) -> Setup {
    let mut setup = setup(Mode::Custom, 1);
    setup.rules = changes.iter().fold(setup.rules, |rules, &(rule, value)| rules.with(rule, value));
    setup
}
