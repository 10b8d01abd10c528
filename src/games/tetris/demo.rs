//! The bot playing quietly in the menu, for a while.

use crate::bots::jobs::Jobs;
use crate::bots::tetris::Player;
use crate::rules::tetris::{Button, Field, Game, Mode, Setup};
use crate::rules::{Change, TICKS_PER_SECOND};
use crate::shell::{Context, Demo, Ticker};
use crate::ui::{Grid, Painter, Rect};

const LEVEL: u32 = 6;
const LENGTH_TICKS: u32 = 15 * TICKS_PER_SECOND;
/// Enough to show the stack that it builds, in a tile that is wide and low.
const LEAST_ROWS: i32 = 9;
const STACK: [&str; 4] = ["JJ.T...SS.", "OOTTTZSSL.", "OOLLZZJJL.", "ZZSLZOOJL."];

pub struct BotDemo {
    game: Game,
    /// Made at the first tick, so that the first frame doesn't wait for it, and dropped at the last.
    player: Option<Player>,
    jobs: Jobs,
    ticker: Option<Ticker>,
    /// A hard drop would be over before it was seen, so the piece is hurried down instead.
    is_landing: bool,
}

impl BotDemo {
    pub fn new(context: &Context) -> BotDemo {
        let mut setup = Setup::new(Mode::Practice, context.seed(None));
        setup.handling.soft_drop = 60;
        let game = Game::on_field(setup, Field::from_rows(&STACK).unwrap_or_default());
        BotDemo { game, player: None, jobs: context.jobs.clone(), ticker: None, is_landing: false }
    }

    fn steer(&mut self) {
        let game = &mut self.game;
        if !self.is_landing {
            for change in self
                .player
                .get_or_insert_with(|| Player::new(LEVEL, game.setup().seed))
                .act(game, None, &self.jobs)
            {
                self.is_landing |= change == Change::Press(Button::HardDrop);
                game.apply(if self.is_landing { Change::Press(Button::SoftDrop) } else { change });
            }
        } else if game.lock_percent() > 10 {
            self.is_landing = false;
            game.release(Button::SoftDrop);
            game.press(Button::HardDrop);
        }
    }
}

impl Demo for BotDemo {
    fn is_playing(&self) -> bool {
        self.game.piece().is_some() && self.game.figures().last_lock_at < LENGTH_TICKS
    }

    fn advance(&mut self, now: f64) {
        let ticks = self.ticker.get_or_insert(Ticker::starting_at(now)).advance(now);
        for _ in 0..ticks.min(3) {
            self.steer();
            self.game.tick();
            self.game.take_events();
            if !self.is_playing() {
                self.player = None;
                return;
            }
        }
    }

    /// The foot of the field, as large as fits in `area`.
    fn draw(&self, painter: &mut Painter, area: Rect) {
        let inner = area.inset(2 * painter.metrics.unit);
        let cell = (inner.w / Field::WIDTH).min(inner.h / LEAST_ROWS).max(1);
        let rows = (inner.h / cell).min(Field::VISIBLE);
        let grid = Grid { field: area.centered(Field::WIDTH * cell, rows * cell), cell };
        painter.well(grid.field, cell, painter.theme.edge);
        let mut field = self.game.field().clone();
        self.game.piece().into_iter().for_each(|piece| field.place(piece));
        for (y, row) in (0..rows).zip(field.rows()) {
            for (x, block) in (0..).zip(row) {
                block.iter().for_each(|&block| painter.block(grid.square(x, y), block));
            }
        }
    }
}
