//! `quadcade bench puyo`: the longest chain of a player who follows every hint in Practice.

use std::time::{Duration, Instant};

use nanoserde::SerJson;

use super::{Fault, SeedText, count, hundredths, show_progress};
use crate::bots::puyo::Adviser;
use crate::rules::puyo::{Game, Mode, Piece, Setup};
use crate::rules::random::Seed;
use crate::rules::{Button, Change};

const PAIRS: usize = 50;
const NODES_BETWEEN_LOOKS_AT_THE_CLOCK: u32 = 100;

#[derive(Clone, Copy)]
enum Budget {
    /// What the hint has in Practice.
    Usual,
    Time(Duration),
    Nodes(u32),
}

#[derive(SerJson)]
struct Record {
    game: u32,
    seed: String,
    moves: Vec<(String, i32, String)>,
    best_chain: u32,
    lost: bool,
}

#[derive(SerJson)]
struct Summary {
    games: u32,
    mean_best_chain: f64,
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
}

pub(super) fn run(Options { games, seed, ms, nodes }: Options) -> Result<String, Fault> {
    let budget = match (ms, nodes) {
        (Some(ms), _) => Budget::Time(Duration::from_millis(ms.into())),
        (_, Some(nodes)) => Budget::Nodes(nodes),
        (None, None) => Budget::Usual,
    };

    let (mut lines, mut links, mut moves, mut thinking) = (String::new(), 0, 0, Duration::ZERO);
    for game in 1..=games {
        let record = play(game, format!("{}-{game}", seed.text), budget, &mut thinking);
        links += record.best_chain;
        moves += record.moves.len();
        lines += &(record.serialize_json() + "\n");
        show_progress(game, games);
    }
    let summary = Summary {
        games,
        mean_best_chain: hundredths(f64::from(links) / f64::from(games)),
        ms_a_move: hundredths(1000.0 * thinking.as_secs_f64() / moves as f64),
    };
    Ok(lines + &summary.serialize_json() + "\n")
}

fn play(number: u32, seed: String, budget: Budget, thinking: &mut Duration) -> Record {
    let mut game = Game::new(Setup::new(Mode::Practice, Seed::from_text(&seed)));
    let mut moves = Vec::new();
    while moves.len() < PAIRS && !game.is_lost() {
        let start = Instant::now();
        let taps = decide(&game, budget);
        *thinking += start.elapsed();
        for button in taps {
            game.apply(Change::Press(button));
            game.apply(Change::Release(button));
        }
        moves.extend(game.piece().map(describe));
        game.apply(Change::Press(Button::HardDrop));
        while game.piece().is_none() && !game.is_lost() {
            game.tick();
        }
    }
    Record { game: number, seed, moves, best_chain: game.best_chain(), lost: game.is_lost() }
}

fn decide(game: &Game, budget: Budget) -> Vec<Button> {
    let start = Instant::now();
    let mut adviser = Adviser::new(game);
    match budget {
        Budget::Usual => while !adviser.think() {},
        Budget::Time(time) => {
            // Stopping a little early leaves time for the last slice.
            let time = time - Duration::from_micros(200);
            while adviser.search_on(NODES_BETWEEN_LOOKS_AT_THE_CLOCK) && start.elapsed() < time {}
        }
        Budget::Nodes(nodes) => _ = adviser.search_on(nodes),
    }
    adviser.best().and_then(|best| adviser.taps_to(best)).unwrap_or_default().to_vec()
}

fn describe(Piece { pair, x, facing, .. }: Piece) -> (String, i32, String) {
    let side = ["up", "right", "down", "left"][facing as usize];
    (format!("{}{}", pair.pivot.letter(), pair.partner.letter()), x + 1, side.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn by_default_every_move_is_the_hint_of_practice() {
        let options =
            Options { games: 1, seed: SeedText { text: "7".into() }, ms: None, nodes: None };
        let output = run(options).ok().unwrap();

        let mut game = Game::new(Setup::new(Mode::Practice, Seed::from_text("7-1")));
        let mut moves = Vec::new();
        for _ in 0..PAIRS {
            let mut adviser = Adviser::new(&game);
            while !adviser.think() {}
            let taps = adviser.taps_to(adviser.best().unwrap()).unwrap();
            taps.iter().flat_map(|button| button.tap()).for_each(|change| game.apply(change));
            moves.extend(game.piece().map(describe));
            game.apply(Change::Press(Button::HardDrop));
            while game.piece().is_none() && !game.is_lost() {
                game.tick();
            }
        }
        assert!(output.contains(&moves.serialize_json()), "{output}");
    }
}
