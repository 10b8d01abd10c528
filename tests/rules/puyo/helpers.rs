//! Games from pictures, and pictures from games.
//!
//! A picture is rows from the top down, resting on the floor. Lower case is the falling pair.

pub use quadcade::rules::puyo::{Colour, Event, Field, Game, Mode, Pair, Piece, Puyo, Setup};
pub use quadcade::rules::random::Seed;
pub use quadcade::rules::versus::Contender;
pub use quadcade::rules::{Button, Change, Facing, Turn};

pub const CLOCKWISE: Button = Button::Turn(Turn::Clockwise);
pub const ANTICLOCKWISE: Button = Button::Turn(Turn::Anticlockwise);
pub const SECOND: u32 = 60;

pub fn field(rows: &[&str]) -> Field {
    Field::from_rows(rows).unwrap()
}

/// A game on `field`, at 16 ticks a row if it is for two players.
pub fn game_on(mode: Mode, field: Field) -> Game {
    let mut setup = Setup::new(mode, Seed(1));
    setup.field = field;
    Game::new(setup)
}

/// `colours` are the pivot's letter and the partner's.
pub fn piece(colours: &str, facing: Facing, (x, y): (i32, i32)) -> Piece {
    let colour = |index| {
        let letter = char::from(colours.as_bytes()[index]).to_ascii_uppercase();
        Colour::ALL.into_iter().find(|colour| colour.letter() == letter).unwrap()
    };
    Piece { pair: Pair { pivot: colour(0), partner: colour(1) }, x, y, facing }
}

/// A seat of a two-player game in the pictured position, with the partner on the side `facing`.
pub fn scene(facing: Facing, rows: &[&str]) -> Game {
    let mut falling = Vec::new();
    for (y, row) in (0..).zip(rows.iter().rev()) {
        let letters = (0..).zip(row.chars()).filter(|(_, letter)| letter.is_lowercase());
        falling.extend(letters.map(|(x, letter)| (letter, (x, y))));
    }
    if matches!(facing, Facing::Down | Facing::Left) {
        falling.reverse();
    }
    let stack = Vec::from_iter(rows.iter().map(|row| row.replace(char::is_lowercase, ".")));
    let mut game =
        game_on(Mode::TwoPlayers, field(&Vec::from_iter(stack.iter().map(String::as_str))));
    assert!(game.set_piece(piece(
        &String::from_iter([falling[0].0, falling[1].0]),
        facing,
        falling[0].1
    )));
    assert_eq!(game.picture(), rows, "not a pair so turned, on a settled field");
    game
}

/// `top` over enough of `row` to make `height` rows.
pub fn raised<'a>(top: &[&'a str], row: &'a str, height: usize) -> Vec<&'a str> {
    [top, &vec![row; height - top.len()]].concat()
}

/// A seat whose pair, resting at the left wall, sets off one to five links of plain fours.
pub fn stairs(links: usize) -> Game {
    let row = |start: &str, steps: &str| format!("{:.<6}", [start, steps].concat());
    let steps = &"RGBYR"[..links];
    let rows = [row(".", &steps[1..]), row(".", steps), row("p", steps), row("r", steps)];
    scene(Facing::Up, &rows.each_ref().map(String::as_str)[usize::from(links == 1)..])
}

/// What a player's hands and eyes do to a game.
pub trait Play {
    fn tap(&mut self, button: Button);
    fn wait(&mut self, ticks: u32);
    fn falling(&self) -> Piece;
    /// The field and the falling pair, up to the highest of them.
    fn picture(&self) -> Vec<String>;
    /// Lets ticks pass until `is_done`, and returns how many did.
    fn ticks_until(&mut self, is_done: impl Fn(&Game) -> bool) -> u32;
    /// Hard-drops the pair, and returns all that happens until the next one or the end.
    fn finish_turn(&mut self) -> Vec<Event>;
    /// Plays a turn with an upright pair put on top of column `x`, so that no drop is paid.
    fn put(&mut self, colours: &str, x: i32) -> Vec<Event>;
    /// Makes `count` rocks ready to fall.
    fn receive(&mut self, count: u32);
    /// Lets time pass with the pair kept at the entry.
    fn hover(&mut self, ticks: u32);
}

impl Play for Game {
    fn tap(&mut self, button: Button) {
        self.apply(Change::Press(button));
        self.apply(Change::Release(button));
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    fn falling(&self) -> Piece {
        self.piece().expect("no pair is falling")
    }

    fn picture(&self) -> Vec<String> {
        let pair = self.falling().cells();
        let letter = |x, y| match pair.iter().find(|cell| (cell.0, cell.1) == (x, y)) {
            Some((_, _, colour)) => colour.letter().to_ascii_lowercase(),
            None => self.field().get(x, y).map_or('.', Puyo::letter),
        };
        let height = (self.field().to_rows().len() as i32).max(pair[0].1.max(pair[1].1) + 1);
        (0..height).rev().map(|y| (0..Field::WIDTH).map(|x| letter(x, y)).collect()).collect()
    }

    fn ticks_until(&mut self, is_done: impl Fn(&Game) -> bool) -> u32 {
        let start = self.ticks();
        while !is_done(self) {
            assert!(!self.is_lost() && self.ticks() - start < 10_000, "it never happens");
            self.tick();
        }
        self.ticks() - start
    }

    fn finish_turn(&mut self) -> Vec<Event> {
        self.take_events();
        self.tap(Button::HardDrop);
        self.ticks_until(|game| game.piece().is_some() || game.is_lost());
        self.take_events()
    }

    fn put(&mut self, colours: &str, x: i32) -> Vec<Event> {
        assert!(self.set_piece(piece(colours, Facing::Up, (x, self.field().height(x)))));
        self.finish_turn()
    }

    fn receive(&mut self, count: u32) {
        self.tray_mut().gather(count);
        self.tray_mut().release();
    }

    fn hover(&mut self, ticks: u32) {
        for _ in 0..ticks {
            assert!(self.set_piece(Piece::spawn(self.falling().pair)));
            self.tick();
        }
    }
}

pub fn has_locked(game: &Game) -> bool {
    game.piece().is_none()
}

pub fn rocks_on(field: &Field) -> usize {
    field.to_rows().concat().matches('#').count()
}
