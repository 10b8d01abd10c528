//! `quadcade bench puyo`: the longest chain of a player who follows every hint in Practice.

use std::time::{Duration, Instant};

use nanoserde::SerJson;

use super::{Fault, SeedText, count, hundredths, show_progress, within};
use crate::bots::jobs::Jobs;
use crate::bots::puyo::{Choice, Form, Goal, Player, Question, first_in_reach};
use crate::bots::thinking::Thinking;
use crate::rules::Button;
use crate::rules::puyo::{Event, Game, Mode, Piece, Setup};
use crate::rules::random::Seed;

const PAIRS: usize = 50;

#[derive(Clone, Copy)]
enum Budget {
    /// What the hint has in Practice.
    Usual,
    Time(Duration),
    Nodes(u32),
    /// The computer at this level, under gravity, with nobody to play against.
    Level(u32),
}

#[derive(SerJson)]
struct Record {
    game: u32,
    seed: String,
    moves: Vec<(String, i32, String)>,
    best_chain: u32,
    /// Whether a chain as long as the goal went off with its form standing.
    reached: bool,
    lost: bool,
}

#[derive(SerJson)]
struct Summary {
    games: u32,
    mean_best_chain: f64,
    share_reached: f64,
    ms_a_move: f64,
}

#[derive(clap::Args)]
pub struct Options {
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 40, value_parser = count())]
    games: u32,
    #[command(flatten)]
    seed: SeedText,
    /// Milliseconds for each move, in place of the hint's own budget
    #[arg(long, value_name = "T", value_parser = count())]
    ms: Option<u32>,
    /// Nodes for each move, in place of the hint's own budget
    #[arg(long, value_name = "N", value_parser = count(), conflicts_with = "ms")]
    nodes: Option<u32>,
    /// The computer at this level, left in peace, in place of the hint
    #[arg(long, value_name = "L", value_parser = within(Mode::Computer.levels()), conflicts_with_all = ["ms", "nodes"])]
    level: Option<u32>,
    /// The form that the hint builds: free, stairs, sandwich or gtr
    #[arg(long, value_name = "F", default_value = "free", value_parser = read_form, conflicts_with = "level")]
    form: Form,
    /// The length of chain that the hint aims at
    #[arg(long, value_name = "N", default_value_t = Goal::USUAL.links, value_parser = within(Goal::LINKS), conflicts_with = "level")]
    links: u32,
}

fn read_form(name: &str) -> Result<Form, &'static str> {
    Form::named(name).ok_or("it takes free, stairs, sandwich or gtr")
}

pub(super) fn run(
    Options { games, seed, ms, nodes, level, form, links }: Options,
) -> Result<String, Fault> {
    let budget = match (ms, nodes) {
        (Some(ms), _) => Budget::Time(Duration::from_millis(ms.into())),
        (_, Some(nodes)) => Budget::Nodes(nodes),
        (None, None) => level.map_or(Budget::Usual, Budget::Level),
    };

    let (goal, mut reached) = (Goal { form, links }, 0);
    let (mut lines, mut links, mut moves, mut thinking) = (String::new(), 0, 0, Duration::ZERO);
    for game in 1..=games {
        let record = play(game, format!("{}-{game}", seed.text), goal, budget, &mut thinking);
        links += record.best_chain;
        reached += u32::from(record.reached);
        moves += record.moves.len();
        lines += &(record.serialize_json() + "\n");
        show_progress(game, games);
    }
    let summary = Summary {
        games,
        mean_best_chain: hundredths(f64::from(links) / f64::from(games)),
        share_reached: hundredths(f64::from(reached) / f64::from(games)),
        ms_a_move: hundredths(1000.0 * thinking.as_secs_f64() / moves as f64),
    };
    Ok(lines + &summary.serialize_json() + "\n")
}

fn play(number: u32, seed: String, goal: Goal, budget: Budget, thinking: &mut Duration) -> Record {
    let mut setup = Setup::new(Mode::Practice, Seed::from_text(&seed));
    if let Budget::Level(level) = budget {
        setup = Setup { level, ..Setup::new(Mode::Computer, setup.seed) };
    }
    let (mut player, mut game, mut moves) =
        (Player::new(setup.level, setup.seed.branch(u64::MAX)), Game::new(setup), Vec::new());
    let mut reached = false;
    while (moves.len() < PAIRS || game.piece().is_none()) && !game.is_lost() {
        // Only the usual goal is measured by its longest chain.
        if reached && goal != Goal::USUAL && game.piece().is_some() {
            break;
        }
        let start = Instant::now();
        let changes = match budget {
            Budget::Level(_) => player.act(&game, None, &Jobs::answered_at_once()),
            _ => follow_hint(&game, goal, budget).iter().flat_map(|button| button.tap()).collect(),
        };
        *thinking += start.elapsed();
        let is_ticking = game.piece().is_none() || matches!(budget, Budget::Level(_));
        for step in changes.into_iter().map(Some).chain(is_ticking.then_some(None)) {
            let falling = game.piece();
            match step {
                Some(change) => game.apply(change),
                None => game.tick(),
            }
            if game.take_events().iter().any(|event| matches!(event, Event::Locked(_))) {
                moves.extend(falling.map(describe));
                reached |= goal.is_reached_by(game.field());
            }
        }
    }
    Record {
        game: number,
        seed,
        moves,
        best_chain: game.best_chain(),
        reached,
        lost: game.is_lost(),
    }
}

/// The taps for the falling pair, if there is one.
fn follow_hint(game: &Game, goal: Goal, budget: Budget) -> Vec<Button> {
    let (start, Some(mut question)) = (Instant::now(), Question::hint_toward(goal, game)) else {
        return Vec::new();
    };
    let time;
    (question.nodes, time) = match budget {
        // Stopping a little early leaves time for the last slice.
        Budget::Time(time) => (u32::MAX, time - Duration::from_micros(400)),
        Budget::Nodes(nodes) => (nodes, Duration::MAX),
        _ => (question.nodes, Duration::MAX),
    };
    let mut choice = Choice::begin(question);
    while !choice.think() && start.elapsed() < time {}
    let taps = first_in_reach(&choice.answer(), game, 0).map_or(Vec::new(), |(_, taps)| taps);
    [taps, vec![Button::HardDrop]].concat()
}

pub fn describe(Piece { pair, x, facing, .. }: Piece) -> (String, i32, String) {
    let side = ["up", "right", "down", "left"][facing as usize];
    (format!("{}{}", pair.pivot.letter(), pair.partner.letter()), x + 1, side.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn by_default_every_move_is_the_hint_of_practice() {
        let options = Options {
            games: 1,
            seed: SeedText { text: "7".into() },
            ms: None,
            nodes: None,
            level: None,
            form: Goal::USUAL.form,
            links: Goal::USUAL.links,
        };
        let output = run(options).ok().unwrap();

        let mut game = Game::new(Setup::new(Mode::Practice, Seed::from_text("7-1")));
        let mut moves = Vec::new();
        for _ in 0..PAIRS {
            let ranked = crate::bots::thinking::decide::<Choice>(Question::hint(&game).unwrap());
            let (_, taps) = first_in_reach(&ranked, &game, 0).unwrap();
            taps.iter().flat_map(|button| button.tap()).for_each(|change| game.apply(change));
            moves.extend(game.piece().map(describe));
            game.apply(crate::rules::Change::Press(Button::HardDrop));
            while game.piece().is_none() && !game.is_lost() {
                game.tick();
            }
        }
        assert!(output.contains(&moves.serialize_json()), "{output}");
    }
}
