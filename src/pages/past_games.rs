//! The games of one board that were played in rooms.

use crate::formats::text::player_name;
use crate::platform::Input;
use crate::shell::{Context, Effects, Route, Screen};
use crate::text::text;
use crate::ui::words;
use crate::ui::{Cursor, Look, Painter, Sheet, Tone};

pub struct PastGames {
    game: String,
    cursor: Cursor,
}

impl PastGames {
    pub fn new(game: &str) -> PastGames {
        PastGames { game: game.to_owned(), cursor: Cursor::on(1) }
    }

    /// Each row chooses its game's index in the store.
    fn sheet<'a>(&self, context: &'a Context) -> Sheet<'a, Option<usize>> {
        let mut sheet = context.sheet(None);
        let games = context.store.past_games().iter().enumerate();
        let mut games = games.filter(|(_, past)| past.game == self.game).peekable();
        sheet.paragraph(
            if games.peek().is_none() { text!("past-games-none") } else { "" },
            Tone::Dim,
        );
        for (index, past) in games {
            let [first, second] = past.players.each_ref().map(|name| player_name(name));
            let details =
                [player_name(&past.result), words::date(past.date())].join(text!("comma"));
            sheet.control(
                Some(index),
                &text!("past-game", first = first, second = second),
                Look::Detailed(details),
            );
        }
        sheet
    }
}

impl Screen for PastGames {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        match effects.operate(&self.sheet(context).form, input, &mut self.cursor) {
            Some((Some(index), _)) => {
                effects.open(Route::Text(context.store.past_games()[index].text.clone()))
            }
            Some((None, _)) => effects.back(),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.sheet(context).draw(painter, text!("replays"), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        self.sheet(context).describe(text!("replays"), &self.cursor)
    }
}
