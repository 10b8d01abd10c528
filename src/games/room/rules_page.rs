//! The page on which the host sets the game and its rules, and the others read them.

use super::visit::SharedClient;
use super::wording;
use crate::formats::link::{Link, RoomGame, RoomOptions};
use crate::games::falling::rule_words;
use crate::platform::Input;
use crate::rules::live::Clock;
use crate::rules::play::Setup;
use crate::rules::puyo;
use crate::rules::tetris::{Mode, Rule, Rules};
use crate::shell::{Context, Effects, Screen};
use crate::text::text;
use crate::ui::{Cursor, Painter, Sheet, Style, Tone, stepped};

/// Minutes and seconds, in order.
const CLOCKS: [(u8, u8); 11] =
    [(0, 0), (1, 0), (2, 1), (3, 0), (3, 2), (5, 0), (5, 3), (10, 0), (10, 5), (15, 10), (30, 0)];

#[derive(Clone, Copy)]
enum Item {
    Back,
    Game,
    Rounds,
    Level,
    Colours,
    Clock,
    Rules,
}

pub struct RulesPage {
    client: SharedClient,
    cursor: Cursor,
}

fn level(options: &RoomOptions) -> u8 {
    options.level.unwrap_or(Setup::new(options.game.mode(), "").level as u8)
}

/// Each with its name and any level: the two families, and the player's saved games.
fn rule_sets(context: &Context) -> Vec<(String, Rules, Option<u32>)> {
    let family = |family| {
        (rule_words::value(Rule::Family, family), Rules::of(Mode::Custom).in_family(family), None)
    };
    let saved = context.settings().customs.iter().filter_map(|(name, link)| match link.parse() {
        Ok(Link::Tetris(link)) => Some((name.clone(), link.rules, link.level)),
        _ => None,
    });
    let mut sets = vec![family(0), family(Rules::LEAGUE)];
    for set in saved {
        sets.extend(sets.iter().all(|known| known.1 != set.1).then_some(set));
    }
    sets
}

fn change(options: &mut RoomOptions, item: Item, step: i32, context: &Context) {
    let narrow = |range: std::ops::RangeInclusive<u32>| *range.start() as u8..=*range.end() as u8;
    match item {
        Item::Back => {}
        Item::Rules => {
            let sets = rule_sets(context);
            let next =
                sets.iter().position(|set| set.1 == options.rules).map_or(0, |it| it as i32 + step);
            let (_, rules, level) = sets[next.rem_euclid(sets.len() as i32) as usize];
            if rules.make_a_race() {
                options.game = RoomGame::Race;
            }
            options.rules = rules;
            if options.game != RoomGame::Puyo {
                options.level = level.map(|level| level as u8);
            }
        }
        Item::Game => {
            let game = RoomGame::ALL
                [(options.game as i32 + step).rem_euclid(RoomGame::ALL.len() as i32) as usize];
            *options = RoomOptions {
                colours: options.colours,
                clock: options.clock,
                rules: options.rules,
                ..RoomOptions::new(game)
            };
        }
        Item::Rounds => options.rounds = stepped(options.rounds, step, narrow(Setup::ROUNDS)),
        Item::Level => {
            options.level =
                Some(stepped(level(options), step, narrow(options.game.mode().levels())))
        }
        Item::Colours => options.colours = stepped(options.colours, step, puyo::Setup::COLOURS),
        Item::Clock => {
            let now = options.clock.map_or((0, 0), |it| (it.minutes, it.increment));
            let mut clocks = CLOCKS.into_iter();
            let next =
                if step > 0 { clocks.find(|&it| it > now) } else { clocks.rfind(|&it| it < now) };
            let (minutes, increment) = next.unwrap_or(now);
            options.clock = (minutes > 0).then_some(Clock { minutes, increment });
        }
    }
}

impl RulesPage {
    pub fn new(client: SharedClient) -> RulesPage {
        RulesPage { client, cursor: Cursor::on(1) }
    }

    fn sheet<'a>(&self, context: &'a Context) -> Sheet<'a, Item> {
        let (mut sheet, room) = (context.sheet(Item::Back), &self.client.borrow().room);
        let Some(state) = &room.state else { return sheet };
        let options = &state.options;
        sheet.stepper(Item::Game, text!("game"), wording::game(options.game));
        sheet.stepper(Item::Rounds, text!("rounds-to-win"), options.rounds);
        if options.game.is_versus() {
            sheet.stepper(Item::Level, text!("level"), level(options));
            sheet.stepper(Item::Colours, text!("puyo-colours"), options.colours);
        }
        if !options.game.is_on_a_board() {
            let set = rule_sets(context).into_iter().find(|set| set.1 == options.rules);
            let (name, unit) =
                (set.map_or(text!("tetris-custom").to_owned(), |set| set.0), context.metrics.unit);
            sheet.stepper(
                Item::Rules,
                text!("tetris-rules"),
                context.atlas.shortened(
                    &name,
                    sheet.column.w / 2 - 24 * unit,
                    Style::measure(unit),
                ),
            );
            sheet.paragraph(&wording::tetris_rules(options), Tone::Plain);
        }
        if options.game == RoomGame::Chess {
            sheet.stepper(Item::Clock, text!("room-clock"), wording::clock(options.clock));
        }
        let about =
            ["about-versus", "about-versus", "about-race", "about-chess", "about-tictactoe"];
        sheet.paragraph(text!(about[options.game as usize]), Tone::Dim);
        sheet.paragraph(if room.is_host() { "" } else { text!("only-the-host") }, Tone::Accent);
        sheet
    }
}

impl Screen for RulesPage {
    fn handle(&mut self, input: &Input, context: &Context, effects: &mut Effects) {
        match effects.operate(&self.sheet(context).form, input, &mut self.cursor) {
            Some((Item::Back, _)) => effects.back(),
            Some((item, step)) => self
                .client
                .borrow_mut()
                .room
                .edit(|state| change(&mut state.options, item, step, context)),
            None => {}
        }
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        self.sheet(context).draw(painter, text!("rules"), &self.cursor);
    }

    fn describe(&self, context: &Context) -> String {
        self.sheet(context).describe(text!("rules"), &self.cursor)
    }
}
